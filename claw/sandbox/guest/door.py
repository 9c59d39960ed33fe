"""How the controller gets into a container: over its standard streams, or over a port that opens for one token.

Until the controller says "enter", it may have the container try to reach an address, to see whether its network is
closed. Run as a program, this is the beacon: the listener that such tries are aimed at.
"""

import contextlib
import hashlib
import hmac
import json
import os
import selectors
import signal
import socket
import sys
import threading
from typing import IO, Any

from claw.sandbox.guest import wire

PORT = 9000
BEACON_PORT = 9002
TOKEN_HASH = "CLAW_TOKEN_SHA256"
"""The variable that holds the token's hash. The token itself is in no declaration."""
TOKEN_BYTES = 64
PATIENCE_SECONDS = 900
_MAX_STRANGERS = 256


def _listen(port: int) -> socket.socket:
    dual = socket.has_dualstack_ipv6()
    family = socket.AF_INET6 if dual else socket.AF_INET
    return socket.create_server(("", port), family=family, dualstack_ipv6=dual, backlog=1024)


def _admit(token_hash: str) -> socket.socket:
    """The first connection that shows the token. A stranger who says nothing holds up nobody."""
    listener = _listen(PORT)
    strangers: dict[socket.socket, bytes] = {}
    with listener, selectors.DefaultSelector() as selector:
        selector.register(listener, selectors.EVENT_READ, listener)
        while ready := selector.select(PATIENCE_SECONDS):
            caller = ready[0][0].data
            if caller is listener:
                strangers[caller := listener.accept()[0]] = b""
                selector.register(caller, selectors.EVENT_READ, caller)
                if len(strangers) <= _MAX_STRANGERS:
                    continue
                caller = next(iter(strangers))
            else:
                with contextlib.suppress(OSError):
                    strangers[caller] += (data := caller.recv(TOKEN_BYTES - len(strangers[caller])))
                    if data and len(strangers[caller]) < TOKEN_BYTES:
                        continue
            selector.unregister(caller)
            if hmac.compare_digest(hashlib.sha256(strangers.pop(caller)).hexdigest(), token_hash):
                return socket.socket(fileno=caller.detach())
            caller.close()
    sys.exit("no controller came")


def keep_alive(link: socket.socket) -> None:
    """So that each end notices when the other's machine vanishes."""
    link.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    for option, value in [("TCP_KEEPIDLE", 60), ("TCP_KEEPINTVL", 15), ("TCP_KEEPCNT", 8), ("TCP_NODELAY", 1)]:
        link.setsockopt(socket.IPPROTO_TCP, getattr(socket, option), value)


def _reaches(host: str, port: int, seconds: float) -> bool:
    try:
        socket.create_connection((host, port), seconds).close()
    except OSError:
        return False
    return True


def open_door() -> tuple[int, int]:
    """The descriptors to read from and to write to, once the controller has entered."""
    signal.signal(signal.SIGTERM, lambda *_: os._exit(143))  # a container's first process has no default for it
    source, sink = 0, 1
    if token_hash := os.environ.get(TOKEN_HASH):
        keep_alive(link := _admit(token_hash))
        source = sink = link.detach()
    # Nothing is sent before the last reply has come, so this buffer never holds a later frame.
    with os.fdopen(source, "rb", closefd=False) as stream:
        while (request := _next_request(stream))["op"] != "enter":
            reached = _reaches(request["host"], request["port"], request["seconds"])
            os.write(sink, wire.frame(request["number"], wire.encode({"result": reached})))
    os.write(sink, wire.frame(request["number"], wire.encode({"result": os.environ.get("CLAW_CODE_DIGEST")})))
    return source, sink


def _next_request(stream: IO[bytes]) -> dict[str, Any]:
    number, payload = wire.read_frame(stream) or sys.exit(0)
    return {"number": number, **json.loads(payload)}


def _shine() -> None:
    listener = _listen(BEACON_PORT)
    while True:
        with contextlib.suppress(OSError):
            listener.accept()[0].close()


if __name__ == "__main__":
    threading.Thread(target=_shine, daemon=True).start()
    open_door()

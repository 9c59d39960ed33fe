"""The tool server in a trial's sandbox. It answers the controller's requests until its channel ends."""

import base64
import contextlib
import json
import os
import select
import signal
import socket
import sys
import threading
import time
from pathlib import Path
from typing import IO, Any

from claw.sandbox.guest import confinement, door, wire
from claw.sandbox.guest.workspace import SHOWN_ROOT, Workspace

SERVICES_PORT = 9100
HUB_PORT = 9001
EMULATOR_PORT = 9002
KILLED_FROM_WITHIN = 99
NODE_RESERVE = 8 * 2**30
"""Each of Node's threads maps half a gigabyte that it barely touches, and the limit on a process counts all of that."""
PACKAGES = "/opt/packages:/opt/bundled"
"""Where a sandbox's Python finds the user's packages, and PyYAML."""


class ToolServer:
    _workspace: Workspace
    _relay: Any = None

    def setup(self, files: dict[str, str], shell: bool) -> None:
        contents = {name: base64.b64decode(content) for name, content in files.items()}
        self._workspace = Workspace(Path(SHOWN_ROOT), contents, {} if shell else None)

    def use(self, tool: str, arguments: dict[str, Any], seconds: float, now: str, timezone: str) -> dict[str, Any]:
        if self._workspace.variables is not None:
            self._workspace.variables = {
                "PATH": os.environ.get("PATH", os.defpath),
                "HOME": "/tmp",
                "PYTHONPATH": PACKAGES,
                "LANG": "C.UTF-8",
                "TZ": timezone,
                "CLAW_NOW": now,
                "CLAW_SERVICES": f"http://127.0.0.1:{SERVICES_PORT}",
            }
        return self._workspace.use(tool, arguments, seconds)

    def changes(self) -> dict[str, Any]:
        return self._workspace.changes()

    def relay(self, action: str, arguments: dict[str, Any]) -> Any:
        if self._relay is None:
            from claw.sandbox.guest.relay import Relay  # few trials need its imports

            self._relay = Relay()
            threading.excepthook = lambda failed: (threading.__excepthook__(failed), os._exit(1))
        return getattr(self._relay, action)(**arguments)

    def serve(self, source: IO[bytes], sink: IO[bytes]) -> None:
        """In order, until a harness starts: its requests must not wait for a command."""
        writing = threading.Lock()

        def answer(number: int, request: dict[str, Any]) -> None:
            frame = wire.frame(number, wire.encode_result(getattr(self, request.pop("op"))(**request)))
            with writing:
                sink.write(frame)
                sink.flush()

        while received := wire.read_frame(source):
            number, payload = received
            request = json.loads(payload)
            if self._relay and request.get("action") != "reply":  # a reply waits for nothing
                threading.Thread(target=answer, args=[number, request], daemon=True).start()
            else:
                answer(number, request)


def _serve_the_controller(way_out: int, *ports: int) -> None:
    """What serves these ports lives in the controller. It is handed sockets that listen in this sandbox's network."""
    with socket.socket(fileno=way_out) as link, contextlib.ExitStack() as opened:
        listeners = [opened.enter_context(socket.create_server(("127.0.0.1", port))) for port in ports]
        socket.send_fds(link, [b"."], [listener.fileno() for listener in listeners])
    threading.Thread(target=confinement.end_at_too_many_processes, daemon=True).start()
    ToolServer().serve(sys.stdin.buffer, sys.stdout.buffer)


def link_to_hub(port: int) -> socket.socket:
    """In a pod the services' container listens for the others. Raises ConnectionError."""
    deadline = time.monotonic() + door.PATIENCE_SECONDS
    while (link := socket.socket()).connect_ex(("127.0.0.1", port)):
        link.close()
        if time.monotonic() > deadline:
            raise ConnectionError
        time.sleep(0.02)
    link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return link


def _serve_the_hub() -> None:
    with contextlib.suppress(ConnectionError):
        link = link_to_hub(HUB_PORT)
        threading.Thread(target=_leave_with, args=[link], daemon=True).start()
        ToolServer().serve(link.makefile("rb"), link.makefile("wb"))


def _leave_with(link: socket.socket) -> None:
    """End as soon as the hub does, even in the middle of a command."""
    watch = select.poll()
    watch.register(link, select.POLLRDHUP)
    watch.poll()
    os._exit(0)


def _be_init() -> None:
    """Returns in a child. This process reaps orphans, and its exit code tells when the child was killed from within."""
    if child := os.fork():
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # with no handler, a container's first process takes no signal
        while (ended := os.wait())[0] != child:
            pass
        os._exit(KILLED_FROM_WITHIN if ended[1] else 0)


def main() -> None:
    confinement.restrict(int(os.environ["CLAW_MEMORY"]) + NODE_RESERVE * Path("/opt/harness/bin/node").exists())
    if len(sys.argv) > 1:
        _serve_the_controller(*map(int, sys.argv[1:]))
    else:
        _be_init()
        _serve_the_hub()


if __name__ == "__main__":
    main()

"""The tool server in a trial's sandbox. It answers the controller's requests in order, until its channel ends."""

import base64
import json
import os
import socket
import sys
from pathlib import Path
from typing import IO, Any

from claw.sandbox.guest import confinement, wire
from claw.sandbox.guest.workspace import SHOWN_ROOT, Workspace

SERVICES_PORT = 9100


class ToolServer:
    _workspace: Workspace

    def setup(self, files: dict[str, str], shell: bool) -> None:
        contents = {name: base64.b64decode(content) for name, content in files.items()}
        self._workspace = Workspace(Path(SHOWN_ROOT), contents, {} if shell else None)

    def use(self, tool: str, arguments: dict[str, Any], seconds: float, now: str, timezone: str) -> dict[str, Any]:
        if self._workspace.variables is not None:
            self._workspace.variables = {
                "PATH": os.environ.get("PATH", os.defpath),
                "HOME": "/tmp",
                "LANG": "C.UTF-8",
                "TZ": timezone,
                "CLAW_NOW": now,
                "CLAW_SERVICES": f"http://127.0.0.1:{SERVICES_PORT}",
            }
        return self._workspace.use(tool, arguments, seconds)

    def changes(self) -> dict[str, Any]:
        return self._workspace.changes()

    def serve(self, source: IO[bytes], sink: IO[bytes]) -> None:
        while received := wire.read_frame(source):
            number, payload = received
            if payload:
                request = json.loads(payload)
                result = getattr(self, request.pop("op"))(**request)
                sink.write(wire.frame(number, wire.encode({"result": result})))
                sink.flush()


def main() -> None:
    confinement.restrict(confinement.SHELL_MEMORY)
    # The services live in the controller. It is handed a socket that listens inside this sandbox's own network.
    with (
        socket.socket(fileno=int(sys.argv[1])) as way_out,
        socket.create_server(("127.0.0.1", SERVICES_PORT)) as listener,
    ):
        socket.send_fds(way_out, [b"."], [listener.fileno()])
    ToolServer().serve(sys.stdin.buffer, sys.stdout.buffer)


if __name__ == "__main__":
    main()

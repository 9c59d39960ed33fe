"""A harness's process, and the port on which it finds its model and tools.

Nothing is answered here. The controller collects each request with `next`, and sends its answer with `reply`.
"""

import base64
import contextlib
import itertools
import os
import queue
import select
import socketserver
import subprocess
import sys
import tempfile
import threading
import time
from datetime import datetime
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import Any

from claw.sandbox.guest.shell import Output
from claw.sandbox.guest.workspace import SHOWN_ROOT

PORT = 9003
HOME = "/tmp/harness"
MAX_REQUEST_BYTES = 128 * 2**20
MAX_OUTPUT_BYTES = 256 * 2**20

_Piece = tuple[int, str, str, bool]


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    wbufsize = -1
    server: "Relay"

    def _body(self) -> bytes:
        """Raises ValueError."""
        chunked = "chunked" in self.headers.get("Transfer-Encoding", "")
        pieces, room = [], MAX_REQUEST_BYTES
        while True:
            size = (
                int(self.rfile.readline(99).split(b";")[0], 16) if chunked else int(self.headers["Content-Length"] or 0)
            )
            if not 0 <= size <= room:
                raise ValueError
            pieces.append(self.rfile.read(size))
            room -= size
            if not (chunked and self.rfile.readline(99) and size):
                return b"".join(pieces)

    def handle_expect_100(self) -> bool:
        super().handle_expect_100()
        self.wfile.flush()
        return True

    def _relay(self) -> None:
        try:
            body = self._body()
        except ValueError:
            return self.send_error(413, f"A request may be {MAX_REQUEST_BYTES // 2**20} MB")
        pieces = self.server.submit(method=self.command, path=self.path, headers=self.headers.items(), body=body)
        status, media_type, text, last = pieces.get()
        self.send_response_only(status)
        self.send_header("Content-Type", media_type)
        self.send_header("Transfer-Encoding", "chunked")
        self.end_headers()
        while True:
            data = text.encode()
            self.wfile.write(b"%x\r\n%b\r\n" % (len(data), data) * bool(data) + b"0\r\n\r\n" * last)
            self.wfile.flush()
            if last:
                return None
            _, _, text, last = pieces.get()

    do_GET = do_POST = do_DELETE = _relay

    def log_message(self, *_: Any) -> None:
        pass


class Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 128

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", PORT), _Handler)
        self._numbers = itertools.count(1)
        self._events: queue.SimpleQueue[dict[str, Any]] = queue.SimpleQueue()
        self._waiting: dict[int, queue.SimpleQueue[_Piece]] = {}
        self._process: subprocess.Popen[bytes] | None = None
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def handle_error(self, *_: Any) -> None:
        """A client that hangs up is nobody's concern."""

    def submit(self, **request: object) -> "queue.SimpleQueue[_Piece]":
        number = next(self._numbers)
        pieces = self._waiting[number] = queue.SimpleQueue()
        self._events.put({"number": number, **request})
        return pieces

    def start(
        self, command: list[str], variables: dict[str, str], files: dict[str, str], links: dict[str, str], stdin: str
    ) -> None:
        """`files` and `links` are below HOME."""
        for name in (*files, *links):
            with contextlib.suppress(OSError):  # at an earlier wake, the agent may have put anything there
                (path := Path(HOME, name)).parent.mkdir(parents=True, exist_ok=True)
                path.unlink(missing_ok=True)
                if name in links:
                    path.symlink_to(links[name])
                else:
                    path.write_bytes(base64.b64decode(files[name]))
                    path.chmod(0o755)
        shift = datetime.fromisoformat(variables["CLAW_NOW"]).timestamp() - time.time()
        self._events, self._output, self._errors = queue.SimpleQueue(), Output(), Output()
        variables |= {"CLAW_CLOCK_SHIFT": str(round(shift) + 1)}
        try:
            self._spawn(command, variables, stdin)
        except (OSError, ValueError) as error:  # such as an argument that is too long
            self._errors.add(str(error).encode())
            self._events.put({"exit_code": 126, "flooded": False})

    def _spawn(self, command: list[str], variables: dict[str, str], stdin: str) -> None:
        with tempfile.TemporaryFile() as given:
            given.write(stdin.encode())
            given.seek(0)
            self._process = subprocess.Popen(
                [sys.executable, "-I", "-S", str(Path(__file__).with_name("keeper.py")), *command],
                cwd=SHOWN_ROOT,
                env=variables,
                stdin=given,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                start_new_session=True,
            )
        self._watching = threading.Thread(target=self._watch, args=[self._process], daemon=True)
        self._watching.start()

    def _watch(self, process: "subprocess.Popen[bytes]") -> None:
        with process:
            assert process.stdout and process.stderr
            streams = {process.stdout.fileno(): self._output, process.stderr.fileno(): self._errors}
            while streams and not (flooded := self._output.size + self._errors.size > MAX_OUTPUT_BYTES):
                ready = select.select(list(streams), [], [], 1)[0]
                if not ready and process.poll() is not None:
                    break
                for stream in ready:
                    streams[stream].add(data := os.read(stream, 1 << 16))
                    if not data:
                        del streams[stream]
            if flooded:
                process.terminate()
        self._events.put({"exit_code": process.returncode, "flooded": flooded})

    def next(self, seconds: float) -> dict[str, Any] | None:
        """A request, or the process's end, or None if neither came in time."""
        try:
            return self._events.get(timeout=seconds)
        except queue.Empty:
            return None

    def reply(self, number: int, status: int, media_type: str, text: str, last: bool) -> None:
        (self._waiting.pop(number) if last else self._waiting[number]).put((status, media_type, text, last))

    def stop(self) -> dict[str, str]:
        if self._process:
            self._process.terminate()
            self._watching.join(20)
        return {"stdout": self._output.text(), "stderr": self._errors.text()}

"""Running one command, with a deadline and with output that cannot flood."""

import contextlib
import os
import selectors
import shutil
import signal
import subprocess
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

KEPT_BYTES = 50_000
"""Of each stream's start, and again of its end."""


class Output:
    def __init__(self) -> None:
        self._head = self._tail = b""
        self.size = 0

    def add(self, data: bytes) -> None:
        self.size += len(data)
        room = KEPT_BYTES - len(self._head)
        self._head += data[:room]
        self._tail = (self._tail + data[room:])[-KEPT_BYTES:]

    def text(self) -> str:
        cut = self.size - len(self._head) - len(self._tail)
        note = f"\n[{cut:,} bytes left out here; send the output to a file to read all of it]\n" if cut else ""
        return (self._head + note.encode() + self._tail).decode(errors="replace")


def run(command: str, seconds: float, folder: Path, variables: Mapping[str, str]) -> dict[str, Any]:
    pipe = subprocess.PIPE
    arguments = [shutil.which("bash") or "sh", "-c", command]
    deadline = time.monotonic() + seconds
    with (
        subprocess.Popen(
            arguments,
            cwd=folder,
            env=variables,
            stdin=subprocess.DEVNULL,
            stdout=pipe,
            stderr=pipe,
            start_new_session=True,
        ) as process,
        selectors.DefaultSelector() as selector,
    ):
        stdout, stderr = Output(), Output()
        assert process.stdout and process.stderr
        selector.register(process.stdout, selectors.EVENT_READ, stdout)
        selector.register(process.stderr, selectors.EVENT_READ, stderr)
        # A background child may hold the pipes open, so the command's own exit ends the reading soon after.
        while selector.get_map() and time.monotonic() < deadline:
            if process.returncode is None and process.poll() is not None:
                deadline = min(deadline, time.monotonic() + 0.1)
            for key, _ in selector.select(0.05):
                if data := os.read(key.fd, 1 << 16):
                    key.data.add(data)
                else:
                    selector.unregister(key.fileobj)
        try:
            code, note = process.wait(max(deadline - time.monotonic(), 0)), ""
        except subprocess.TimeoutExpired:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            code, note = -1, f"\n[stopped after {seconds:g} s]"
    return {"exit_code": code, "stdout": stdout.text(), "stderr": stderr.text() + note}

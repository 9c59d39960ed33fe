"""The confined grader host. It loads the grader APIs once and forks for each job, so no job sees another's state.

It runs in a sandbox, so it may use the standard library alone.
"""

import contextlib
import importlib
import json
import os
import selectors
import shutil
import signal
import site
import socket
import tempfile
import time
import traceback
from pathlib import Path
from typing import Any, NoReturn

from claw.grading.host import native, pawbench, programs
from claw.grading.host.claw_anything import job as claw_anything
from claw.grading.host.claw_eval import job as claw_eval
from claw.sandbox.guest import confinement, door, wire

_GRADERS = {
    "claw-anything": claw_anything.grade,
    "claw-eval": claw_eval.grade,
    "native": native.grade,
    "programs": programs.absent,
    "pawbench": pawbench.grade,
}
_COMMONLY_IMPORTED = ("base64", "datetime", "logging", "random", "re", "typing")


def _grade(payload: bytes, folder: Path, link: socket.socket) -> NoReturn:
    stream = link.makefile("rb")

    def send(message: dict[str, Any]) -> None:
        link.sendall(wire.frame(0, wire.encode(message)))

    def ask(question: dict[str, Any]) -> dict[str, Any]:
        send(question)
        return dict(json.loads((wire.read_frame(stream) or os._exit(1))[1]))

    try:
        job = json.loads(payload)
        for name, text in job["files"].items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")
        os.chdir(folder)
        send({"result": _GRADERS[job["kind"]](folder, job, ask)})
    except BaseException as error:
        frames = [each for each in traceback.extract_tb(error.__traceback__) if each.filename.startswith(str(folder))]
        place = f" ({Path(frames[-1].filename).relative_to(folder)}, line {frames[-1].lineno})" if frames else ""
        send({"error": f"{type(error).__name__}: {str(error)[:500]}{place}"})
    finally:
        os._exit(0)


class _Job:
    def __init__(self, payload: bytes) -> None:
        self.folder = Path(tempfile.mkdtemp())
        self.link, theirs = socket.socketpair()
        self.frames = wire.Splitter()
        self.pid = os.fork()
        if not self.pid:
            os.setsid()
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
            os.dup2(theirs.fileno(), 3)
            os.closerange(4, 4096)
            for standard in range(3):
                os.dup2(os.open(os.devnull, os.O_RDWR), standard)
            _grade(payload, self.folder, socket.socket(fileno=3))
        theirs.close()
        self.link.settimeout(10)

    def end(self) -> None:
        for kill in (os.kill, os.killpg):
            with contextlib.suppress(ProcessLookupError):
                kill(self.pid, signal.SIGKILL)
        os.waitpid(self.pid, 0)
        self.link.close()
        shutil.rmtree(self.folder, ignore_errors=True)


class _Host:
    def __init__(self, source: int, sink: int) -> None:
        self._source, self._sink = source, os.fdopen(sink, "wb", closefd=False)
        self._jobs: dict[int, _Job] = {}
        self._selector = selectors.PollSelector()
        self._selector.register(source, selectors.EVENT_READ)
        self._newest = 0

    def serve(self) -> None:
        frames = wire.Splitter()
        while True:
            for key, _ in self._selector.select():
                if key.data is not None:
                    self._from_job(key.data)
                elif data := os.read(self._source, 1 << 20):
                    for number, payload in frames.feed(data):
                        self._from_controller(number, payload)
                else:
                    for number in list(self._jobs):
                        self._end(number)
                    return

    def _from_controller(self, number: int, payload: bytes) -> None:
        if not payload:
            self._end(number)
        elif number in self._jobs:
            try:
                self._jobs[number].link.sendall(wire.frame(0, payload))
            except OSError:
                self._lose(number)
        elif number > self._newest:
            self._newest = number
            self._jobs[number] = _Job(payload)
            self._selector.register(self._jobs[number].link, selectors.EVENT_READ, number)

    def _from_job(self, number: int) -> None:
        if job := self._jobs.get(number):
            with contextlib.suppress(OSError, ValueError):
                if data := job.link.recv(1 << 20):
                    for _, payload in job.frames.feed(data):
                        self._send(number, payload)
                    return
            self._lose(number)

    def _send(self, number: int, payload: bytes) -> None:
        self._sink.write(wire.frame(number, payload))
        self._sink.flush()

    def _lose(self, number: int) -> None:
        self._end(number)
        self._send(number, b"")

    def _end(self, number: int) -> None:
        if job := self._jobs.pop(number, None):
            self._selector.unregister(job.link)
            job.end()


def main() -> None:
    confinement.restrict(confinement.GRADER_MEMORY)
    site.main()  # for the packages of an image
    claw_eval.install()
    for name in _COMMONLY_IMPORTED:
        importlib.import_module(name)
    time.sleep = lambda _: None  # graders sleep between tries at the judge, whose retries are not theirs here
    _Host(*door.open_door()).serve()


if __name__ == "__main__":
    main()

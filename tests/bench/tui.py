"""How quickly the terminal UI answers: python -m tests.bench.tui

Each figure is taken from outside, on a pseudo-terminal of 160x50: from the key, or the start of the process, until the
text that answers it has been written.
"""

import asyncio
import fcntl
import os
import pty
import random
import select
import socket
import statistics
import struct
import subprocess
import sys
import tempfile
import termios
import time
from contextlib import chdir, contextmanager
from pathlib import Path

from attrs import evolve

from claw.grading.grade import Grade
from claw.outcomes import Outcome
from claw.runs.api import create_api
from claw.runs.board import Board
from claw.runs.folder import RunFolder
from claw.runs.local_controller import LocalController
from claw.runs.record import TrialRecord
from claw.runs.store import RunStore
from claw.runs.stored_run import status_of
from claw.serving import serving
from tests.bench.measuring import CLAW
from tests.driving import Claw
from tests.scripted import ScriptedServer, call, calls, says, turn

TASKS, TRIALS, EVENTS_A_SECOND = 1000, 10, 500


class BusyController(LocalController):
    """One run, whose board changes at a set rate."""

    def __init__(self, manifest, folder):
        super().__init__()
        tasks = tuple(evolve(manifest.tasks[0], id=f"task-{number:04}") for number in range(TASKS))
        self._manifest = evolve(manifest, tasks=tasks, trials=TRIALS)
        self._store = RunStore(folder / "busy")
        self._board, self._began = Board(self._store.index(self._manifest)), time.monotonic()

    def _status(self):
        return evolve(status_of("busy", self._manifest, self._board, "running"), seconds=time.monotonic() - self._began)

    async def churn(self):
        keys, events = list(self._manifest.trial_keys()), 0
        for key in keys[::2]:
            self._settle(key)
        while True:
            await asyncio.sleep(0.01)
            while events < (time.monotonic() - self._began) * EVENTS_A_SECOND:
                self._settle(key) if events % 2 else self._board.mark(key := random.choice(keys), "running")
                events += 1

    def _settle(self, key):
        passed = random.random() < 0.6
        record = TrialRecord(*key, Outcome.FINISHED, grade=Grade("bench", float(passed), passed, float(passed), 1.0))
        self._store.add(record, self._board.records)
        self._board.mark(key)

    async def runs(self):
        return [self._status()]

    async def manifest(self, run):
        return self._manifest

    def watch(self, run):
        return self._board.watch(self._status)


async def serve_busy_run(descriptor, folder):
    controller = BusyController(RunFolder(Path(folder)).manifest(), Path(folder))
    async with serving(socket.socket(fileno=int(descriptor)), lambda: create_api(controller)):
        await controller.churn()


class Terminal:
    def __init__(self, descriptor):
        self._descriptor = descriptor

    def seconds_until(self, text, keys=""):
        began, shown = time.perf_counter(), b""
        os.write(self._descriptor, keys.encode())
        while text.encode() not in shown:
            assert select.select([self._descriptor], [], [], 30)[0] and time.perf_counter() < began + 30, shown[-3000:]
            shown += os.read(self._descriptor, 1 << 20)
        return time.perf_counter() - began

    def idle(self, seconds):
        end = time.perf_counter() + seconds
        while (left := end - time.perf_counter()) > 0:
            if select.select([self._descriptor], [], [], left)[0]:
                os.read(self._descriptor, 1 << 20)


@contextmanager
def running(command, **settings):
    with subprocess.Popen(command, **settings) as process:
        try:
            yield
        finally:
            process.kill()


@contextmanager
def app(*arguments):
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", 50, 160, 0, 0))
    environment = os.environ | {"TERM": "xterm-256color", "COLUMNS": "160", "LINES": "50"}
    with running([*CLAW, *arguments], stdin=theirs, stdout=theirs, stderr=theirs, env=environment):
        yield Terminal(ours)


def first_screen():
    began = time.perf_counter()
    with app() as terminal:
        terminal.seconds_until("finished")
        return time.perf_counter() - began


def key_presses(folder):
    listener = socket.create_server(("127.0.0.1", 0))
    server = [sys.executable, "-m", "tests.bench.tui", str(listener.fileno()), str(folder)]
    with (
        running(server, pass_fds=[listener.fileno()], cwd=Path(__file__).parents[2]),
        app("tui", "--controller", f"http://127.0.0.1:{listener.getsockname()[1]}") as terminal,
    ):
        terminal.seconds_until("task-0000 #1")
        terminal.idle(1)
        for press in range(1, 201):
            yield terminal.seconds_until(f"task-{press // TRIALS:04} #{press % TRIALS + 1}", "l")
            terminal.idle(random.uniform(0, 0.3))


def transcript():
    """The trial's screen reads the trace anew, and shares nothing with the preview."""
    with app() as terminal:
        terminal.seconds_until("finished")
        terminal.seconds_until("errand #1", "\r")
        terminal.idle(1.5)
        return terminal.seconds_until("Tick off the milk.", "\r")


def long_winded(request):
    lookups = [call("todo_list_tasks") for _ in range(20)]
    text = "Thinking aloud, 自言自语, at some length. " * 500
    return calls(*lookups, content=text, reasoning_content=text) if turn(request) < 79 else says("Done.")


def report(name, seconds, goal):
    ordered = sorted(each * 1000 for each in seconds)
    high = f"95% {ordered[int(len(ordered) * 0.95)]:.0f} ms, " if len(ordered) >= 20 else ""
    print(f"{name}: median {statistics.median(ordered):.0f} ms, {high}worst {ordered[-1]:.0f} ms (goal {goal} ms)")


def main():
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch), ScriptedServer(long_winded, keep=False) as server:
        (claw := Claw(Path(scratch))).task()
        ran = claw.batch(server, "--max-turns", 100, into="traces/long")
        megabytes = (ran.folder / ran.record["trace"]).stat().st_size / 1e6
        report("first screen", [first_screen() for _ in range(5)], 1000)
        report(f"opening a transcript of {megabytes:.1f} MB", [transcript() for _ in range(3)], 500)
        busy = f"{TASKS * TRIALS:,} trials and {EVENTS_A_SECOND} events a second"
        report(f"key press, with {busy}", list(key_presses(ran.folder)), 100)
    print(f"load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


if __name__ == "__main__":
    asyncio.run(serve_busy_run(*sys.argv[1:])) if sys.argv[1:] else main()

"""How quickly the terminal UI answers, at its usual size and at ten times it: python -m tests.bench.tui [PART...]

Each figure is taken from outside, on a pseudo-terminal of 160x50: from the key, or the start of the process, until the
text that answers it has been written. CPU is that of the app's process, as a mean over the presses.
"""

import asyncio
import fcntl
import os
import pty
import random
import re
import select
import shutil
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
from typing import NamedTuple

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
from claw.tasks.discovery import SHIPPED
from tests.bench.measuring import CLAW
from tests.driving import Claw
from tests.scripted import ScriptedServer, call, calls, says, turn

RUNS, TASKS, TRIALS, EVENTS_A_SECOND, TURNS = 20, 1000, 10, 500, 80


class BusyController(LocalController):
    """One run, whose board changes at a set rate."""

    def __init__(self, manifest, folder, scale):
        super().__init__()
        tasks = tuple(evolve(manifest.tasks[0], id=f"task-{number:04}") for number in range(TASKS * scale))
        self._manifest = evolve(manifest, tasks=tasks, trials=TRIALS)
        self._store = RunStore(folder / "busy")
        self._board = Board(self._store.index(self._manifest))
        for key in list(self._manifest.trial_keys())[::2]:
            self._settle(key)
        self._began = time.monotonic()

    def _status(self):
        return evolve(status_of("busy", self._manifest, self._board, "running"), seconds=time.monotonic() - self._began)

    async def churn(self):
        keys, key, events = list(self._manifest.trial_keys()), None, 0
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

    async def status(self, run):
        return self._status()

    def watch(self, run):
        return self._board.watch(self._status)


async def serve_busy_run(descriptor, folder, scale):
    controller = BusyController(RunFolder(Path(folder)).manifest(), Path(folder), int(scale))
    async with serving(socket.socket(fileno=int(descriptor)), lambda: create_api(controller)):
        await controller.churn()


class Took(NamedTuple):
    cpu: float
    seconds: float


class Terminal:
    def __init__(self, descriptor, pid):
        self._descriptor, self._cpu_clock = descriptor, ~pid << 3 | 2  # as clock_getcpuclockid makes it on Linux

    def _now(self):
        return time.clock_gettime(self._cpu_clock), time.perf_counter()

    def until(self, text, keys="", rest=0.0):
        """The CPU includes the `rest` after the answer, in which the work that a key set off may go on."""
        (cpu, began), shown = self._now(), b""
        os.write(self._descriptor, keys.encode())
        while text.encode() not in shown:
            assert select.select([self._descriptor], [], [], 120)[0] and time.perf_counter() < began + 120, shown[
                -3000:
            ]
            shown = shown[-3000:] + os.read(self._descriptor, 1 << 20)
        seconds = time.perf_counter() - began
        while (left := began + seconds + rest - time.perf_counter()) > 0:
            if select.select([self._descriptor], [], [], left)[0]:
                os.read(self._descriptor, 1 << 20)
        return Took(self._now()[0] - cpu, seconds)

    def idle(self, seconds):
        return self.until("", rest=seconds)


@contextmanager
def running(command, **settings):
    with subprocess.Popen(command, **settings) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def app(*arguments):
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", 50, 160, 0, 0))
    environment = os.environ | {"TERM": "xterm-256color", "COLUMNS": "160", "LINES": "50"}
    with running([*CLAW, *arguments], stdin=theirs, stdout=theirs, stderr=theirs, env=environment) as process:
        yield Terminal(ours, process.pid)


def small_run(claw):
    claw.task()
    return claw.batch(None, "--agent", "idle").folder


def runs(claw, scale):
    """Each part yields its work, how many times larger that job is at ten times the size, and what it took."""
    folder = small_run(claw)
    for number in range(RUNS * scale):
        shutil.copytree(folder, f"traces/{number}")
    for _ in range(3):
        with app() as terminal:
            yield f"the first screen, with {RUNS} runs", 10, terminal.until("finished")


def trials(claw, scale):
    listener = socket.create_server(("127.0.0.1", 0))
    server = [sys.executable, "-m", "tests.bench.tui", "serve", str(listener.fileno()), small_run(claw), str(scale)]
    with (
        running(server, pass_fds=[listener.fileno()], cwd=Path(__file__).parents[2]),
        app("tui", "--controller", f"http://127.0.0.1:{listener.getsockname()[1]}") as terminal,
    ):
        yield f"attaching to a run of {TASKS * TRIALS:,} trials", 10, terminal.until("task-0000 #1", rest=0.5)
        yield f"  a second of {EVENTS_A_SECOND} events", 1, Took(terminal.idle(4).cpu / 4, 0)
        for press in range(1, 61):
            yield "  a move", 1, terminal.until(f"task-{press // TRIALS:04} #{press % TRIALS + 1}", "l")
            terminal.idle(random.uniform(0, 0.2))
        for _ in range(20):
            yield "  the next failure", 1, terminal.until("✗ failed", "f")
            terminal.idle(random.uniform(0.05, 0.2))
        yield "  its scores", 10, terminal.until("Completion", "s")


def transcript(claw, scale):
    def long_winded(request):
        lookups = [call("todo_list_tasks") for _ in range(20)]
        text = "Thinking aloud, 自言自语, at some length. " * 500
        return calls(*lookups, content=text, reasoning_content=text) if turn(request) < 1 else says("Farewell.")

    claw.task()
    with ScriptedServer(long_winded) as server:
        ran = claw.batch(server, into="traces/long")
    lines = (trace := ran.folder / ran.record["trace"]).read_bytes().splitlines(keepends=True)
    first, last = (next(n for n, line in enumerate(lines) if text in line) for text in (b"Thinking", b"Farewell"))
    trace.write_bytes(b"".join([*lines[:first], *lines[first:last] * TURNS * scale, *lines[last:]]))
    with app() as terminal:
        terminal.until("finished")
        work = f"previewing a transcript of {trace.stat().st_size / scale / 1e6:.0f} MB"
        yield work, 10, terminal.until("Tick off the milk.", "\r", rest=0.5)
        yield "  opening it", 10, terminal.until("Fails:", "\r", rest=0.3)
        for _ in range(5):
            yield "  to its end, or its start", 1, terminal.until("Farewell", "G", rest=0.05)
            yield "  to its end, or its start", 1, terminal.until("Tick off", "g", rest=0.05)
        terminal.until("Enter accepts", "/", rest=0.2)
        terminal.until("farewell", "farewell", rest=0.2)
        yield "  searching all of it", 10, terminal.until("Farewell", "\r")


def tasks(claw, scale):
    shutil.copytree(SHIPPED / "worlds", "tasks/worlds")
    files = [file for subset in ("gui", "skill", "tool") for file in sorted((SHIPPED / subset).glob("*/task.yaml"))]
    for number, file in enumerate(files * scale):
        copy = shutil.copytree(file.parent, f"tasks/{file.parts[-3]}/{number % len(files):03}-{number}")
        Path(copy, file.name).write_text(re.sub(r"(?m)^id: .*", f"id: t{number}", file.read_text()))
    claw.write("config.yaml", {"agent": {"agent_type": "idle"}, "defaults": {"tasks_dir": "tasks"}})
    total = f"{len(files) * scale:,}"
    with app() as terminal:
        terminal.until("No runs yet", rest=0.3)
        yield f"listing {len(files)} tasks", 10, terminal.until(f"{total} of {total}", "3", rest=1)
        for _ in range(20):
            yield "  a move, with the task's views", 1, terminal.until("About", "j", rest=0.3)
        terminal.until("search", "/", rest=0.2)
        for _ in range(5):
            yield "  a letter of a search", 10, terminal.until(f"(0 of {total}", "§", rest=0.1)
            yield "  a letter of a search", 10, terminal.until(f"{total} of {total}", "\x7f", rest=0.1)
        terminal.until("", "\r", rest=0.5)
        yield "  a new run of them all is checked", 10, terminal.until("Ready", "2", rest=0.2)
        for ticked in range(1, 11):
            yield "  a tick", 1, terminal.until(f"{ticked} ticked", "j ", rest=0.05)
        terminal.until("Ready", rest=0.2)
        terminal.until(f"{total} ticked", "a")
        yield "  all but one are checked", 10, terminal.until(f"Ready: {len(files) * scale - 1:,}", " ")


PARTS = {part.__name__: part for part in (runs, trials, transcript, tasks)}


def measure(part, scale):
    found = {}
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        for work, job, took in part(Claw(Path(scratch)), scale):
            found.setdefault((work, job), []).append(took)
    return found


def main(names):
    print(
        f"{'':42}{'CPU, ms':>8}{'at 10x':>8}{'ratio':>7}{'its job':>9}   on the clock, ms: median (worst), and at 10x"
    )
    for name in names or PARTS:
        usual, large = (measure(PARTS[name], scale) for scale in (1, 10))
        for work, job in usual:
            sizes = usual[work, job], large[work, job]
            less, more = (statistics.mean(each.cpu for each in size) * 1000 for size in sizes)
            waits = [[each.seconds * 1000 for each in size] for size in sizes]
            clock = ", ".join(f"{statistics.median(each):.0f} ({max(each):.0f})" for each in waits if any(each))
            print(f"{work:42}{less:8.0f}{more:8.0f}{more / less:7.1f}{job:9}   {clock}", flush=True)
    print(f"load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


if __name__ == "__main__":
    asyncio.run(serve_busy_run(*sys.argv[2:])) if sys.argv[1:2] == ["serve"] else main(sys.argv[1:])

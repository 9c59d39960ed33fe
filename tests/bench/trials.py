"""A whole `claw batch`, with traces written and trials graded, beside Inspect AI and a bare loop.

python -m tests.bench.trials PYTHON [cpu|turns|crowd|many|suite]...

PYTHON is an interpreter that has inspect-ai.
"""

import asyncio
import itertools
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import orjson
from aiohttp import web

from claw.tasks.discovery import load_task
from mock_services import catalog
from tests.bench.measuring import CLAW, measured
from tests.driving import wait_until
from tests.scripted import ScriptedServer

HERE = Path(__file__).parent
WORKLOADS = {"short": (5, 4, 1000), "long": (87, 30, 8000)}
"""Tools offered, calls made, and bytes in a result."""
_SERVICES = ("todo", "gmail", "calendar", "sheet", "slide", "meeting", "claw_notion", "claw_slack", "claw_zotero")
_SERVICES += ("claw_obsidian", "claw_feishu", "kb")


class Model(ScriptedServer):
    """Reads a task `calls` - 1 times and ticks it off. It parses nothing, to leave the cores to those who are timed."""

    def __init__(self, calls, seconds=0):
        self._calls, self._seconds, self.asked = calls, seconds, 0
        super().__init__(None)

    async def _complete(self, http):

        turn = (await http.read()).count(b'"tool_call_id"')
        self.asked += 1
        await asyncio.sleep(self._seconds)
        last = {"name": "todo_update_task", "arguments": '{"task_id": "t1", "status": "completed"}'}
        function = last if turn == self._calls - 1 else {"name": "todo_get_task", "arguments": '{"task_id": "t1"}'}
        asking = {"content": None, "tool_calls": [{"id": f"call_{turn}", "type": "function", "function": function}]}
        message = {"role": "assistant", **(asking if turn < self._calls else {"content": "Done."})}
        choice = {"index": 0, "message": message, "finish_reason": "tool_calls" if turn < self._calls else "stop"}
        usage = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}
        reply = {
            "id": "1",
            "object": "chat.completion",
            "created": 0,
            "model": "m",
            "choices": [choice],
            "usage": usage,
        }
        return web.Response(body=orjson.dumps(reply), content_type="application/json")


class Bench:
    def __init__(self, folder, peer):
        self.folder, self.peer, self._runs = folder, peer, itertools.count()

    def prepare(self, tools, size):
        offered = [tool.name for name in _SERVICES for tool in catalog.service(name).tools.values()][:tools]
        record = {
            "task_id": "t1",
            "title": "Buy milk",
            "status": "pending",
            "description": ("word " * size)[: size - 80],
        }
        task = {
            "format": "claw-task/1",
            "prompt": "Tick off the milk.",
            "tools": offered,
            "limits": {"turns": 1000},
            "world": {
                "now": "2026-03-09T08:30",
                "services": {name: {} for name in _SERVICES} | {"todo": {"tasks": [record]}},
            },
            "checks": [{"name": "ticked", "updated": "todo.tasks", "id": "t1", "to": {"status": "completed"}}],
        }
        (self.folder / "task").mkdir(exist_ok=True)
        (self.folder / "task/task.yaml").write_text(json.dumps(task))
        shown = [
            {"name": t.name, "description": t.description, "parameters": t.schema}
            for t in load_task(self.folder / "task").tools
        ]
        assert len(shown) == tools
        (self.folder / "work.json").write_text(
            json.dumps({"prompt": task["prompt"], "tools": shown, "result": json.dumps(record)})
        )

    def our_command(self, model, trials, parallel):
        self.run = self.folder / f"run-{next(self._runs)}"
        flags = [
            "--model",
            "m",
            "--base-url",
            model.url,
            "--trials",
            trials,
            "--parallel",
            parallel,
            "--trace-dir",
            self.run,
        ]
        return [*CLAW, "batch", "--tasks-dir", "task", *map(str, flags)]

    def ours(self, model, trials, parallel):
        cost = measured(self.our_command(model, trials, parallel), cwd=self.folder)
        assert (self.run / "records.jsonl").read_bytes().count(b'"passed":true') == trials
        shutil.rmtree(self.run)
        return cost

    def inspect(self, model, trials, parallel, script="inspect_peer.py", python=None):
        command = [python or self.peer, "-P", HERE / script, "work.json", model.url, trials, parallel]
        return measured(list(map(str, command)), cwd=self.folder)

    def floor(self, *arguments):
        return self.inspect(*arguments, "bare_loop.py", sys.executable)


def marginal(side, model, more):
    """Milliseconds of CPU for one more trial, 16 at a time."""
    few = min(16, more // 4)
    return (side(model, few + more, 16).cpu - side(model, few, 16).cpu) / more * 1000


def cpu(bench):
    for (name, (tools, calls, size)), ours_more, peer_more in zip(
        WORKLOADS.items(), (2000, 320), (160, 8), strict=True
    ):
        bench.prepare(tools, size)
        with Model(calls) as model:
            ours, floor = marginal(bench.ours, model, ours_more), marginal(bench.floor, model, ours_more)
            peer = marginal(bench.inspect, model, peer_more)
        print(f"{name} trial, CPU: {ours:.1f} ms; Inspect {peer:.0f} ms (1/{peer / ours:.0f}); floor {floor:.1f} ms")


def turns(bench):
    bench.prepare(87, 8000)
    for calls in (30, 120):
        with Model(calls) as model:
            ours, floor = (marginal(side, model, 4800 // calls) / (calls + 1) for side in (bench.ours, bench.floor))
        print(f"a turn of a trial of {calls} calls: {ours:.2f} ms; sending it from a bare loop, {floor:.2f} ms")


def crowd(bench):
    bench.prepare(5, 1000)
    with Model(4, seconds=2) as model:
        ours, floor = bench.ours(model, 1000, 1000), bench.floor(model, 1000, 1000)
    print(f"1,000 at once, 2 s a reply: {ours.seconds:.1f} s, {ours.megabytes:.0f} MB; floor {floor.seconds:.1f} s")


def many(bench):
    bench.prepare(5, 1000)
    with Model(4) as model:
        few, command = bench.ours(model, 2000, 16), bench.our_command(model, 20_000, 16)
        more = measured(command, cwd=bench.folder).megabytes
        growth = (more - few.megabytes) * 2**20 / 18_000
        print(f"memory: {few.megabytes:.0f} MB for 2,000 trials, {more:.0f} MB for 20,000; {growth:.0f} bytes a trial")
        lines = (bench.run / "records.jsonl").read_bytes().splitlines(keepends=True)
        for line in lines[19_500:]:
            (bench.run / json.loads(line)["trace"]).unlink()
        (bench.run / "records.jsonl").write_bytes(b"".join(lines[:19_500]))
        began, asked = time.monotonic(), model.asked
        quiet = {"cwd": bench.folder, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen([*command, "--continue"], **quiet) as resumed:
            wait_until(lambda: model.asked > asked)
            ticks = Path(f"/proc/{resumed.pid}/stat").read_text().split()[13:15]
            took = f"{time.monotonic() - began:.2f} s, {sum(map(int, ticks)) / os.sysconf('SC_CLK_TCK'):.2f} s of CPU"
            print(f"--continue at 19,500 of 20,000: its first request after {took}")


def suite(bench):
    cost = measured([*CLAW, "batch", "--agent", "reference", "--trials", "3", "--trace-dir", "suite"], cwd=bench.folder)
    passed = (bench.folder / "suite/records.jsonl").read_bytes().count(b'"passed":true')
    print(f"the shipped tasks x 3, reference agent: {passed} passed in {cost.seconds:.1f} s, {cost.megabytes:.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for part in sys.argv[2:] or ("cpu", "turns", "crowd", "many", "suite"):
            globals()[part](Bench(Path(scratch), Path(sys.argv[1]).absolute()))

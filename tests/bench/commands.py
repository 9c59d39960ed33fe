"""Each command and interface, at a usual size and at ten times it, on tasks that are generated afresh.

python -m tests.bench.commands [SEED]
"""

import asyncio
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx2
import mcp

from claw.runs.api import create_api
from claw.runs.client import ControllerClient
from claw.runs.local_controller import LocalController
from tests.bench.measuring import CLAW, measured

TASKS, TRIALS = 20, 3
PERSONA = "maeve-landscape-architect"


def commands(folder, tasks, seed):
    def claw(*words):
        return measured([*CLAW, *map(str, words)], cwd=folder).cpu

    made, run = f"tasks-{tasks}", f"run-{tasks}"
    yield "gen-eval", claw("gen-eval", "--env", "world", "--max-tasks", tasks, "--seed", seed, "--output", made)
    yield "list", claw("list", "--tasks-dir", made)
    yield "verify", claw("verify", "--tasks-dir", made)
    yield "batch", claw("batch", "--tasks-dir", made, "--agent", "reference", "--trials", TRIALS, "--trace-dir", run)
    yield "grade", claw("grade", run)
    yield "report", claw("report", run)
    yield "report --html", claw("report", run, "--html", f"site-{tasks}")
    yield "export atif", claw("export", run, "--format", "atif", "--output", f"atif-{tasks}")
    yield "the API: every record and trace", asyncio.run(through_the_api(str(folder / run)))
    yield f"MCP: {5 * TASKS} or {50 * TASKS} calls", asyncio.run(through_mcp(folder, folder / made, 5 * tasks))


async def through_the_api(run):
    transport = httpx2.ASGITransport(create_api(LocalController()))
    began = time.process_time()
    async with ControllerClient(httpx2.AsyncClient(transport=transport, base_url="http://controller")) as client:
        for key in (await client.manifest(run)).trial_keys():
            assert await client.record(run, key) and (await client.trace(run, key)).events
    return time.process_time() - began


async def through_mcp(folder, made, count):
    """Seconds on the clock, with the client's share."""
    task = min(made.glob("*/task.yaml")).parent
    command = [*CLAW, "serve", "--task", task, "--trace-dir", f"served-{count}"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as served:
        try:
            async with mcp.Client(served.stderr.readline().split()[1] + "mcp") as client:
                await client.call_tool("todo_list_tasks", {"max_results": 5})
                began = time.monotonic()
                for _ in range(count):
                    assert not (await client.call_tool("todo_list_tasks", {"max_results": 5})).is_error
                return time.monotonic() - began
        finally:
            served.kill()


def main(seed):
    with tempfile.TemporaryDirectory() as name:
        measured([*CLAW, "build-persona", "--persona", PERSONA, "--seed", seed, "--output", "world"], cwd=name)
        usual, large = (dict(commands(Path(name), tasks, seed)) for tasks in (TASKS, 10 * TASKS))
    print(f"Seconds of CPU, for {TASKS} and for {10 * TASKS} tasks with {TRIALS} trials each")
    for what, seconds in usual.items():
        print(f"{what:34}{seconds:7.2f}{large[what]:8.2f}   x{large[what] / seconds:.1f}")


if __name__ == "__main__":
    main(next(iter(sys.argv[1:]), "7"))

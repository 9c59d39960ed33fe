"""CPU time of `claw batch` beside Claw-Eval's own harness, on twelve of its tasks with three trials each.

    python -m tests.bench.claw_eval CHECKOUT PYTHON

PYTHON is an interpreter in which that checkout's harness runs. Compile both sides' bytecode first.
"""

import os
import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from tests.bench.explorer import explorer
from tests.bench.measuring import CLAW, cpu_seconds
from tests.scripted import ScriptedServer

TASKS = ("T002", "T004", "T006", "T008", "T010", "T012", "T018", "T028", "T030", "T034", "T112", "T128")
ROUNDS = 3


def main(checkout, python):
    with tempfile.TemporaryDirectory() as name, ScriptedServer(explorer(), keep=False) as server:
        work = Path(name)
        (work / "mock_services").symlink_to(checkout / "mock_services")
        (work / "tasks").mkdir()
        for folder in (checkout / "tasks").glob("T*"):
            # The other tasks stay, without their task.yaml, for the graders and fixtures that these borrow.
            if folder.name[:4] in TASKS:
                shutil.copytree(folder, work / "tasks" / folder.name)
            elif "zh_" in folder.name:
                shutil.copytree(folder, work / "tasks" / folder.name, ignore=shutil.ignore_patterns("task.yaml"))
        endpoint = f"base_url: {server.url}, api_key: none"
        (work / "config.yaml").write_text(
            f"model: {{model_id: m, {endpoint}}}\njudge: {{model_id: judge, {endpoint}}}\n"
        )
        flags = ["batch", "--tasks-dir", "tasks", "--trials", "3", "--parallel", "4", "--config", "config.yaml"]
        variables = os.environ | {"PYTHONPATH": str(checkout / "src"), "PATH": f"{python.parent}:{os.environ['PATH']}"}
        theirs, ours = [], []
        for _ in range(ROUNDS):
            theirs.append(cpu_seconds([python, "-m", "claw_eval.cli", *flags], cwd=work, env=variables))
            ours.append(cpu_seconds([*CLAW, *flags], cwd=work))
        graded = sum("grading_result" in trace.read_text() for trace in work.glob("traces/m_*/*.jsonl"))
        assert graded == len(TASKS) * 3 * ROUNDS, f"Claw-Eval graded only {graded} trials"
    theirs, ours = statistics.median(theirs), statistics.median(ours)
    print(f"Claw-Eval {theirs:.2f} s, ours {ours:.2f} s of CPU: 1/{theirs / ours:.1f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute(), Path(sys.argv[2]).absolute())

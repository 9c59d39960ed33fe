"""Writing tasks and running the command line on them, as a user would."""

import json
import subprocess
import sys
import time
from pathlib import Path

import yaml
from click.testing import CliRunner

from claw_tui.cli import main
from tests.scripted import call, calls, in_turns

CLAW = [sys.executable, "-P", "-m", "claw_tui"]

ERRAND = {
    "format": "claw-task/1",
    "prompt": "Tick off the milk.",
    "world": {
        "now": "2026-03-09T08:30",
        "timezone": "Europe/Lisbon",
        "services": {
            "todo": {
                "tasks": [
                    {"task_id": "t1", "title": "Buy milk", "status": "pending"},
                    {"task_id": "t2", "title": "Pay rent", "status": "pending"},
                ]
            },
            "gmail": {},
        },
    },
    "checks": [{"name": "ticked", "updated": "todo.tasks", "id": "t1", "to": {"status": "completed"}}],
    "reference": [
        {"call": "todo_list_tasks"},
        {"call": "todo_update_task", "with": {"task_id": "t1", "status": "completed"}},
    ],
}


def sh(*command, check=True, **settings):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **settings)
    assert done.returncode == 0 or not check, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout if check else done


def tick():
    return call("todo_update_task", task_id="t1", status="completed")


def bash(command, **more):
    return call("Bash", command=command, **more)


def solver():
    return in_turns(calls(tick()))


def wait_until(condition, seconds=30, pause=0.01):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(pause)
    return value


def lines_of(path):
    return [json.loads(line) for line in Path(path).read_bytes().splitlines() if line.endswith(b"}")]


class Ran:
    """What a run left in its folder."""

    def __init__(self, folder, result=None):
        self.folder = folder
        if result:
            self.code, self.output, self.stdout = result.exit_code, result.output, result.stdout

    @property
    def records(self):
        latest = {
            (each["cell"], each["task_id"], each["trial"]): each for each in lines_of(self.folder / "records.jsonl")
        }
        return [latest[key] for key in sorted(latest)]

    @property
    def record(self):
        (only,) = self.records
        return only

    @property
    def grade(self):
        assert self.record["grade"], self.record
        return self.record["grade"]

    @property
    def summary(self):
        return json.loads((self.folder / "batch_summary.json").read_text())

    def events(self, kind):
        return [each for each in lines_of(self.folder / self.record["trace"]) if each["type"] == kind]

    def said(self, role):
        return [each for each in self.events("message") if each["role"] == role]

    @property
    def results(self):
        return [each["call"]["result"] for each in self.events("tool_use")]


class Claw:
    def __init__(self, folder):
        self.folder = folder

    def __call__(self, *arguments):
        return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if not isinstance(content, str | bytes):
            content = json.dumps(content) if name.endswith(".json") else yaml.safe_dump(content, sort_keys=False)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def task(self, name="errand", /, **fields):
        return self.write(f"tasks/{name}/task.yaml", ERRAND | fields).parent

    def foreign_task(self, grader, name="T900_errand", /, **fields):
        """A task in Claw-Eval's format. `grader` is the body of its grade method, which fills in `scores`."""
        self.write(f"tasks/{name}/fixtures/todo/tasks.json", ERRAND["world"]["services"]["todo"]["tasks"])
        routes = {"todo_update_task": "/todo/tasks/update", "todo_delete_task": "/todo/tasks/delete"}
        document = {
            "task_id": name,
            "task_name": "An errand",
            "prompt": {"text": "Tick off the milk.", "language": "en"},
            "services": [{"name": "todo", "command": "python mock_services/todo/server.py", "port": 9102}],
            "tools": [{"name": tool, "description": tool, "input_schema": {"type": "object"}} for tool in routes],
            "tool_endpoints": [{"tool_name": k, "url": f"http://localhost:9102{v}"} for k, v in routes.items()],
        }
        body = "".join(f"        {line}\n" for line in grader.splitlines())
        self.write(
            f"tasks/{name}/grader.py",
            "from claw_eval.graders.base import AbstractGrader\n"
            "from claw_eval.models.trace import DimensionScores\n\n"
            "class Grader(AbstractGrader):\n"
            "    def grade(self, messages, dispatches, task, audit_data=None, judge=None):\n"
            f"        scores = DimensionScores(robustness=self.compute_robustness(dispatches))\n{body}"
            "        return scores\n",
        )
        return self.write(f"tasks/{name}/task.yaml", document | fields).parent

    def _batch(self, server, arguments, into):
        model = ["--model", "m", "--base-url", server.url] if server else []
        return ["batch", "--tasks-dir", "tasks", "--trace-dir", into, *model, *map(str, arguments)]

    def batch(self, server, *arguments, into="run"):
        return Ran(self.folder / into, self(*self._batch(server, arguments, into)))

    def start_batch(self, server, *arguments, into="run", **settings):
        """In a process of its own."""
        command = [*CLAW, *self._batch(server, arguments, into)]
        return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **settings)

import json
import re
import tarfile
import tomllib
from pathlib import Path

import pytest

from claw.agents import AGENTS
from tests.driving import solver, tick
from tests.replaying import configure_toy, own_shell
from tests.scripted import call, calls, in_turns

GUIDE = (Path(__file__).parents[4] / "docs/harnesses.md").read_text()


def example(heading):
    settings, code = re.findall(r"```\w+\n(.*?)```", GUIDE.partition(heading)[2], re.DOTALL)[:2]
    assert len((settings + code).splitlines()) < 30
    return settings, code


def test_the_guides_command_runs_in_a_matrix_that_goes_on_only_with_the_same_agent(claw, serve, sandbox):
    config, code = example("## Your own agent, as a command")
    claw.write("config.yaml", config)
    claw.write("mine/agent.py", code)
    claw.task()
    ran = claw.batch(model := serve(solver()), "--model", "n", "--agent", "loop", "mine")
    assert [(each["cell"], each["grade"]["passed"]) for each in ran.records] == [
        (cell, True) for cell in ("loop@m", "loop@n", "mine@m", "mine@n")
    ]
    assert claw("batch", "--continue", "run").exit_code == 0 and len(model.requests) == 8
    claw.write("mine/agent.py", code + "# another version\n")
    refused = claw("batch", "--continue", "run")
    assert refused.exit_code == 2 and "mine was" in refused.output


def test_the_guides_class_runs_by_its_entry_point(claw, serve, monkeypatch):
    project, code = example("## Your own agent, as a class")
    ((group, entries),) = tomllib.loads(project)["project"]["entry-points"].items()
    claw.write("site/planner.py", code)
    claw.write("site/planner-1.dist-info/METADATA", "Name: planner\nVersion: 1\n")
    claw.write("site/planner-1.dist-info/entry_points.txt", f"[{group}]\nplanner = {entries['planner']}\n")
    monkeypatch.syspath_prepend(claw.folder / "site")
    monkeypatch.setitem(vars(AGENTS), "_added", type(AGENTS)._added.func(AGENTS))
    claw.task()
    ran = claw.batch(serve(solver()), "--agent", "planner")
    assert ran.grade["passed"] and ran.said("system")[0]["text"].endswith("before you act.")


def test_a_command_with_no_model_replies_by_its_output(claw, sandbox):
    update = json.dumps({"task_id": "t1", "status": "completed"})
    script = f"curl -so /dev/null -d '{update}' ${{CLAW_SERVICES}}/todo/tasks/update; echo Ticked on $(date +%F)."
    claw.write("config.yaml", {"agents": {"script": {"command": ["sh", "-c", script], "uses_model": False}}})
    claw.task()
    ran = claw.batch(None, "--agent", "script")
    assert ran.grade["passed"] and ran.said("assistant")[0]["text"] == "Ticked on 2026-03-09."


@pytest.mark.parametrize(
    ("agent", "problem"),
    [
        ({"command": "run {promt}"}, "agents.mine: unknown placeholder 'promt'; did you mean 'prompt'?"),
        ({"command": "run 'it"}, "agents.mine.command: no closing quotation"),
        ({"command": []}, "agents.mine.command: is empty"),
        ({"command": "run", "folder": "absent"}, "agents.mine.folder: "),
        ({"command": "run", "folder": "."}, "give it a folder of its own"),
        ({"command": "run", "pip": ["httpx"]}, "run `claw install mine`"),
    ],
)
def test_a_command_that_cannot_run_is_refused_before_the_run(claw, serve, sandbox, agent, problem):
    claw.write("config.yaml", {"agents": {"mine": agent}})
    claw.task()
    ran = claw.batch(serve(solver()), "--agent", "mine")
    assert ran.code == 2 and problem in ran.output


@pytest.mark.parametrize(
    ("flags", "problem"),
    [
        (["--agent", "hermes"], "hermes 0.19.0 is not installed; run `claw install hermes`"),
        (["--oh-disable-builtin-tools"], "needs --agent openharness"),
        (["--agent", "openharness", "--oh-settings", "oh.json"], "oh.json: max_tokens: must be a whole number"),
        (["--save-docker-image"], "needs --runtime docker"),
    ],
)
def test_flags_that_cannot_work_are_refused(claw, serve, sandbox, monkeypatch, flags, problem):
    monkeypatch.setenv("XDG_CACHE_HOME", str(claw.folder))
    claw.write("oh.json", {"max_tokens": "many"})
    claw.task()
    ran = claw.batch(serve(solver()), *flags)
    assert ran.code == 2 and problem in ran.output


@pytest.mark.parametrize("agent", ["loop", "toy"])
def test_save_workspace_keeps_what_the_agent_left(claw, serve, sandbox, agent):
    claw.write("tasks/errand/files/given.txt", "given")
    claw.task(workspace="files")
    configure_toy(claw)
    write = (
        own_shell("printf left > a.txt") if agent == "toy" else calls(call("Write", file_path="a.txt", content="left"))
    )
    ran = claw.batch(serve(in_turns(write, calls(tick()))), "--agent", agent, "--save-workspace")
    with tarfile.open(next(ran.folder.rglob("workspace.tar.gz"))) as archive:
        assert {each.name: archive.extractfile(each).read() for each in archive} == {
            "a.txt": b"left",
            "given.txt": b"given",
        }

"""A scripted model that takes a task's reference solution, through whatever names a harness gives the tools."""

from pathlib import Path

from claw.tasks.discovery import SHIPPED, load_task
from claw.tasks.sources import Shelf
from tests.scripted import call, calls, says, turn


def offered(request):
    return [tool["function"]["name"] for tool in request.get("tools", ())]


def named(request, tool):
    (name,) = [each for each in offered(request) if each.endswith(f"claw__{tool}")]
    return name


def shipped(name):
    return load_task(SHIPPED / name, Shelf())


def replaying(*tasks):
    """Each wake is told by its prompt and its time."""

    def script(request):
        system, told = request["messages"][0]["content"], str(request["messages"][1:])
        (task, number), *_ = [
            (task, number)
            for task in tasks
            for number, wake in enumerate(task.wakes, 1)
            if f"{task.world.instant(wake.at):%A, %Y-%m-%d %H:%M} (time zone" in system
            and wake.prompt[:20].split("'")[0] in told
        ]
        steps = [step for step in task.reference if step.wake == number and step.say is None]
        made = [(step.call, step.with_) if step.call else ("answer_submit", step.answer) for step in steps]
        if task.skill_mode and made:
            made.insert(0, ("get_tool_schema", {"tool_names": sorted({name for name, _ in made})}))
        if turn(request) >= len(made):
            return says("All done.")
        name, arguments = made[turn(request)]
        return calls(call(named(request, name), **arguments))

    return script


def configure_toy(claw, settings=None, config=None, **hooks):
    """Makes `--agent toy` run tests/toy_harness.py."""
    claw.write("toy/toy.py", Path(__file__).with_name("toy_harness.py").read_text())
    command = ["python3", "{folder}/toy.py", *(f"{moment}={code}" for moment, code in hooks.items())]
    claw.write(
        "config.yaml", {"agents": {"toy": {"folder": "toy", "command": command, **(settings or {})}}, **(config or {})}
    )


def own_shell(command):
    return calls(call("shell", command=command))

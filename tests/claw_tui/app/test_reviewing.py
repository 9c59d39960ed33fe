import asyncio
import json
from pathlib import Path

import pytest

from claw.errors import InputError
from claw.runs.local_controller import LocalController
from claw.runs.options import RunOptions
from claw.tasks.discovery import SHIPPED, task_folders
from claw.tasks.review import Decision, Review
from claw_tui import reviewing
from claw_tui.app.review_app import ReviewApp
from tests.claw_tui.app.piloting import User
from tests.gen.generating import build, generate


def opened():
    return Review(task_folders(Path("tasks")))


def review(flow):
    async def drive():
        async with ReviewApp(LocalController(), RunOptions(), opened()).run_test() as pilot:
            await flow(User(pilot))

    asyncio.run(drive())


def listed(claw):
    return [task["task_id"] for task in json.loads(claw("list", "--tasks-dir", "tasks", "--json").stdout)]


def test_a_review_can_be_left_resumed_and_undone(claw):
    for name in "abc":
        claw.task(name, prompt=f"Do [bold]{name}[/bold].")

    async def first(user):
        await user.sees("Do [bold]a[/bold].")
        await user.press("a")
        await user.sees("Do [bold]b[/bold].")
        await user.press("x")
        await user.answer("[red]vague")
        await user.sees("1 accepted, 1 rejected, 1 undecided", "[red]vague", "Do [bold]c[/bold].")
        await user.press("x")
        await user.answer("")
        await user.sees("2 rejected", "all decided")
        await user.press("u")
        await user.sees("1 accepted, 1 rejected, 1 undecided")

    async def second(user):
        await user.sees("1 accepted, 1 rejected, 1 undecided", "[red]vague", "Do [bold]c[/bold].")
        await user.press("up")
        await user.sees("Do [bold]b[/bold].")
        await user.press("u")
        await user.sees("1 accepted, 0 rejected, 2 undecided")

    review(first)
    assert listed(claw) == ["a", "c"]
    review(second)
    assert listed(claw) == ["a", "b", "c"]


def test_a_generated_task_shows_its_evidence_and_once_rejected_is_replaced_and_never_made_again(claw):
    build(claw)
    rejected, kept = json.loads(generate(claw, "--max-tasks", 2).stdout)["tasks"]
    pointer = opened().candidates[0].task.evidence[0]

    async def flow(user):
        await user.sees("2 undecided", "▾ ")
        await user.press("right", "right")
        await user.sees("Reference solution", "call: ")
        await user.press("right")
        await user.sees(f"▾ {pointer.table}")
        await user.press("x")
        await user.answer("dull")
        await user.sees("1 rejected")

    review(flow)
    again = json.loads(generate(claw, "--max-tasks", 2).stdout)
    assert {"item": rejected, "problems": ["it was rejected in review: dull"]} in again["dropped"]
    assert listed(claw) == again["tasks"] and kept in again["tasks"] and rejected not in again["tasks"]
    assert claw("verify", "--task", f"tasks/.rejected-{rejected}").exit_code == 0


def test_an_acceptance_lapses_when_the_task_changes(claw):
    claw.task()
    (first := opened()).decide(first.candidates[0], Decision("accepted"))
    assert opened().summary().startswith("1 accepted")
    claw.task(prompt="Something else.")
    assert opened().summary().startswith("0 accepted")


def test_a_rejection_never_overwrites_an_earlier_one(claw):
    claw.task()
    claw.task(".rejected-errand")
    with pytest.raises(InputError, match="is there already"):
        (again := opened()).decide(again.candidates[0], Decision("rejected"))


def test_decisions_of_another_format_are_refused(claw):
    claw.task()
    claw.write("tasks/errand/.review.json", {"format": "claw-review/2", "verdict": "accepted"})
    with pytest.raises(InputError, match=r"\.review\.json.*format"):
        opened()


def test_verify_hands_only_the_tasks_that_passed_to_the_review(claw, monkeypatch):
    good, held = claw.task("good"), []
    claw.task("unsolved", reference=[])
    monkeypatch.setattr(reviewing, "check_possible", lambda *_: None)
    monkeypatch.setattr(reviewing, "hold", lambda folders, _: held.extend(folders))
    assert claw("verify", "--tasks-dir", "tasks", "--review").exit_code == 1
    assert held == [good.resolve()]


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (["gen-eval", "--env", "nowhere"], "needs a terminal"),
        (["gen-eval", "--env", "nowhere", "--json"], "cannot go with --json"),
        (["verify", "--tasks-dir", "tasks"], "needs a terminal"),
        (["verify", "--tasks-dir", "tasks", "--json"], "cannot go with --json"),
        (["verify", "--tasks-dir", SHIPPED, "--filter", "trip"], "the shipped suite is not reviewed in place"),
    ],
)
def test_a_review_that_cannot_be_held_is_refused_before_any_work(claw, command, message):
    claw.task()
    result = claw(*command, "--review")
    assert (result.exit_code, result.stdout) == (2, "") and message in result.stderr

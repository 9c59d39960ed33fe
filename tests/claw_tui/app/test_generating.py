import os
import pty
import select
import shlex
import subprocess
import time

import pytest

from gen import generation
from tests.claw_tui.app.piloting import use
from tests.driving import CLAW
from tests.gen.generating import PERSONA, contents


async def fill_in(user, tasks):
    await user.press("5")
    for name, text in {"persona-file": str(PERSONA), "days": "20", "seed": "4", "max-tasks": str(tasks)}.items():
        await user.fill(f"#{name}", text)


@pytest.fixture(autouse=True)
def _past_the_first_start(claw):
    claw.write("config.yaml", {"defaults": {"tasks_dir": "tasks"}})


def test_generating_makes_what_its_command_lines_make_and_one_key_goes_on_to_review(claw):
    copied = []

    async def flow(user):
        await fill_in(user, 2)
        await user.press("ctrl+y", "ctrl+r")
        await user.sees("$ claw gen-eval", "2 of 2 tasks verified", "100%")
        copied.extend(user.app.clipboard.splitlines())
        await user.press("r")
        await user.sees("0 accepted, 0 rejected, 2 undecided", "▾ ")

    use(flow)
    (claw.folder / "tasks").rename("by-the-app")
    assert [claw(*shlex.split(line)[1:]).exit_code for line in copied] == [0, 0]
    assert contents("tasks") == contents("by-the-app")


def test_dropped_tasks_show_with_their_reasons_as_text(monkeypatch):
    monkeypatch.setattr(generation, "admit", lambda *_: ("[bold]doing nothing[/] scores 1",))

    async def flow(user):
        await fill_in(user, 1)
        await user.press("ctrl+r")
        await user.sees("0 of 1 task verified, 6 dropped", "[bold]doing nothing[/] scores 1", but_not=["Press r"])

    use(flow)


def test_bad_settings_are_explained_and_a_generation_can_be_stopped(claw):
    async def flow(user):
        await fill_in(user, "many")
        await user.sees("✗ Tasks must be a whole number")
        await user.fill("#max-tasks", "24")
        await user.fill("#persona-file", "nobody.yaml")
        await user.press("ctrl+r")
        await user.sees("✗ nobody.yaml")
        await user.fill("#persona-file", str(PERSONA))
        await user.press("ctrl+r", "x")
        await user.sees("■ Stopped")

    use(flow)
    assert len(list(claw.folder.glob("tasks/*/task.yaml"))) < 24


def test_many_tasks_are_made_by_other_processes_under_the_app_on_a_terminal(claw):
    ours, theirs = pty.openpty()

    def wait_for(text):
        shown, deadline = b"", time.monotonic() + 60
        while text not in shown:
            assert time.monotonic() < deadline, shown
            if select.select([ours], [], [], 1)[0]:
                shown += os.read(ours, 65536)

    with subprocess.Popen(CLAW, stdin=theirs, stdout=theirs, stderr=theirs, env=os.environ | {"TERM": "xterm"}) as app:
        try:
            for text, keys in (
                (b"No runs yet", b"5"),
                (b"build-persona", b"\x1b[<0;20;6M\x1b[<0;20;6m25"),  # a click on the field Tasks
                (b"--max-tasks 25", b"\x12"),
            ):
                wait_for(text)
                os.write(ours, keys)
            wait_for(b"25 of 25 tasks verified")
        finally:
            app.kill()

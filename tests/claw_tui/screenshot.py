"""Takes docs/images/live-run.svg from a real run of shipped tasks: python -m tests.claw_tui.screenshot"""

import asyncio
import random
import re
import tempfile
from contextlib import chdir
from pathlib import Path

from claw.runs.local_controller import LocalController
from claw.runs.options import RunOptions
from claw.tasks.discovery import SHIPPED, load_tasks
from tests.claw_tui.app.piloting import opened
from tests.scripted import ScriptedServer, call, calls, says, turn

PICTURE = Path(__file__).resolve().parents[2] / "docs/images/live-run.svg"
SLIPS = {"scripted-careful": 0.12, "scripted-hasty": 0.5}


def playing(tasks):
    """Each model takes the reference's steps in three turns, and now and then leaves one out."""

    async def script(request):
        await asyncio.sleep(random.uniform(0.4, 1.2))
        task = next(each for each in tasks if each.wakes[0].prompt.strip() in request["messages"][1]["content"])
        steps = [
            call(step.call or "answer_submit", **step.answer or step.with_) for step in task.reference if not step.say
        ]
        parts = [steps[:-2], steps[-2:-1], steps[-1:]][turn(request) :]
        if not parts or (turn(request) and random.random() < SLIPS[request["model"]]):
            return says("Done.")
        return calls(*parts[0])

    return script


async def take(tasks, url):
    folders, controller = tuple(str(task.folder) for task in tasks), LocalController(detach=True)
    options = RunOptions(folders, models=tuple(SLIPS), base_url=url, trials=5, trace_dir="traces/tool-sample")
    run = (await controller.submit(options)).id
    try:
        async with opened(controller, size=(130, 38)) as user:
            await user.sees("Failures by cause", "tokens")
            await user.until(lambda: user.app.screen.status.graded > len(tasks) * 4)
            await user.press("f")
            await user.until(lambda: user.app.screen.status.graded > len(tasks) * 6)
            return user.app.export_screenshot(title="claw")
    finally:
        await controller.steer(run, "cancel")
        async for _ in controller.watch(run):
            pass


def main():
    shipped = load_tasks(sorted((SHIPPED / "tool").iterdir()))
    plain = [each for each in shipped if each.language == "en" and len(each.wakes) == 1]
    tasks = sorted(plain, key=lambda task: max(len(repr(check)) for check in task.grader.checks))[:8]
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch), ScriptedServer(playing(tasks), keep=False) as server:
        picture = asyncio.run(take(tasks, server.url))
    # As exported, it fetches its font from the web, and loses its spaces in some viewers.
    picture = re.sub(r"@font-face \{.*?\}\s*|<!--.*?-->\s*", "", picture, flags=re.DOTALL)
    picture = picture.replace("Fira Code, monospace", '"DejaVu Sans Mono", Menlo, Consolas, monospace')
    PICTURE.write_text(picture.replace("<svg ", '<svg xml:space="preserve" ', 1))


if __name__ == "__main__":
    main()

"""Using the app as a user does: by keys and clicks, and by what the screen shows."""

import asyncio
import os
import re
from contextlib import asynccontextmanager
from pathlib import Path

from claw.runs.local_controller import LocalController
from claw.runs.options import RunOptions
from claw.tasks.remembering import remembering_tasks
from claw_tui.app.shell import ClawApp
from tests.driving import solver

SNAPSHOTS = Path(__file__).with_name("snapshots")
_TIMES = re.compile(r" *\b(\d+m)?\d+s\b *")


def screen_text(app):
    return "\n".join(strip.text.rstrip() for strip in app.screen._compositor.render_strips())


class User:
    def __init__(self, pilot):
        self.app, self.pilot, self.press, self.click = pilot.app, pilot, pilot.press, pilot.click

    @property
    def screen(self):
        return screen_text(self.app)

    async def until(self, condition, what="it"):
        deadline = asyncio.get_running_loop().time() + 40
        while not condition():
            assert self.app.is_running, "the app has ended"
            assert asyncio.get_running_loop().time() < deadline, f"{what} never showed:\n{self.screen}"
            await asyncio.sleep(0.02)

    async def sees(self, *texts, but_not=()):
        def shown():
            screen = self.screen
            return all(text in screen for text in texts) and not any(text in screen for text in but_not)

        await self.until(shown, f"{texts} without {but_not}")

    async def is_told(self, text):
        await self.until(lambda: any(text in each.message for each in self.app._notifications), text)

    async def fill(self, selector, text):
        await self.until(lambda: self.app.screen.query(selector), selector)
        self.app.screen.query_one(selector).focus().value = text
        await self.pilot.pause()

    async def answer(self, text):
        await self.sees("Enter accepts")
        await self.press(*text, "enter")

    def _timeless(self):
        """A time's width moves what follows it, so its line's bar and padding go too."""
        lines = re.sub("[▁-▇]", " ", self.screen).splitlines()  # a scroll bar moves with the number of agents
        return "".join(
            re.sub(r"([━┄ ])\1+", r"\1", _TIMES.sub(" TIME ", x)) + "\n" if _TIMES.search(x) else x + "\n"
            for x in lines
        )

    async def matches(self, name):
        """UPDATE_SNAPSHOTS=1 writes the file instead."""
        file = SNAPSHOTS / f"{name}.txt"
        if os.environ.get("UPDATE_SNAPSHOTS"):
            await self.pilot.pause(1)
            file.parent.mkdir(exist_ok=True)
            file.write_text(self._timeless())
        await self.until(lambda: self._timeless() == file.read_text(), f"the snapshot\n{file.read_text()}\n")


@asynccontextmanager
async def opened(controller=None, where=None, size=(80, 24), **given):
    app = ClawApp(controller or LocalController(detach=True), RunOptions(**given), where)
    async with app.run_test(size=size) as pilot:
        yield User(pilot)


def use(flow, **settings):
    async def drive():
        async with opened(**settings) as user:
            await flow(user)

    with remembering_tasks():
        asyncio.run(drive())


class Gate:
    """A script that answers only while it is open."""

    def __init__(self, script=None):
        self.open, self.script = False, script or solver()

    async def __call__(self, request):
        while not self.open:
            await asyncio.sleep(0.01)
        return self.script(request)

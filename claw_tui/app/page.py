"""What every full screen has: the tabs, the footer, and one way to talk to the controller."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, ClassVar, cast

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.css.query import NoMatches
from textual.screen import Screen
from textual.widgets import Footer, Static

from claw.errors import ClawError, ControllerLost
from claw_tui.app.sections import SECTIONS
from claw_tui.app.shell import ClawApp
from claw_tui.app.spans import Span, content, lines


class Notice(Static):
    """Lines that take room only while there are any."""

    def say(self, *said: Span) -> None:
        if said != getattr(self, "_said", ()):
            self._said = said
            self.update(lines(*said))
            self.display = bool(said)


class _Tab(Static):
    ALLOW_SELECT = False

    async def on_click(self) -> None:
        self.app.call_later(self.app.run_action, self.name or "")


class Page(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back", "Back", tooltip="To the screen before", id="back")
    ]

    @property
    def shell(self) -> ClawApp:
        return cast(ClawApp, self.app)

    def body(self) -> ComposeResult:
        yield from ()

    def compose(self) -> ComposeResult:
        with Horizontal(id="tabs"):
            yield Static("claw", id="brand")
            for key, each in enumerate(SECTIONS, 1):
                here = "-here" if each.name == self.app.current_mode else ""
                yield _Tab(f"{key} {each.title}", name=f"section('{each.name}')", classes=here)
            yield Static(id="place")
            yield _Tab("? Help", name="help")
        yield Notice(id="lost")
        yield Notice(id="trouble")
        yield from self.body()
        yield Footer(compact=True)

    def on_mount(self) -> None:
        self.watch(self.app, "lost", self._show_link)

    def _show_link(self, lost: str | None) -> None:
        link: Span = ("✗ offline", "bad") if lost else (self.shell.place, "muted")
        self.query_one("#place", Static).update(content(link))
        said: list[Span] = [(f"Connection lost; trying again. Runs go on. ({lost})", "strong")] if lost else []
        self.query_one("#lost", Notice).say(*said)

    def show_trouble(self, error: ClawError | None) -> None:
        """A lost connection has its own line."""
        said: list[Span] = [(f"✗ {error}", "bad")] if error and not isinstance(error, ControllerLost) else []
        for notice in self.query("#trouble").results(Notice):
            notice.say(*said)

    def keep_up(self, step: Callable[[], Awaitable[object]], seconds: float, group: str = "keep-up") -> None:
        """Take the step now, and again and again while this screen shows. It replaces the group's earlier one."""

        async def repeat() -> None:
            while True:
                try:
                    await step()
                    self.show_trouble(None)
                except ClawError as error:
                    self.show_trouble(error)
                except NoMatches:  # the screen is being taken down
                    return
                await asyncio.sleep(seconds)
                while not self.is_current:
                    await asyncio.sleep(0.1)

        self.work_on(repeat, group)

    def work_on(self, work: Callable[[], Awaitable[None]], group: str) -> None:
        """In place of the group's earlier work, which may be dropped before it has begun."""
        self.run_worker(cast(Any, work), group=group, exclusive=True)

    def attempt(self, work: Callable[[], Awaitable[object]]) -> None:
        """Do what the user asked for without holding up the screen, and say so if it fails."""

        async def guarded() -> None:
            try:
                await work()
            except ClawError as error:
                self.app.notify(str(error), severity="error", timeout=12)

        self.run_worker(guarded())

    async def action_back(self) -> None:
        if len(self.app.screen_stack) > 1:
            self.app.pop_screen()
        else:
            await self.shell.action_section("runs")

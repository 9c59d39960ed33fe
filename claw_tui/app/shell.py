"""The app itself: its sections, its palette, and its link to the controller."""

import asyncio
from collections.abc import Iterable
from functools import partial
from typing import Any, ClassVar

from attrs import evolve
from textual.app import App, SystemCommand
from textual.binding import Binding
from textual.reactive import var
from textual.screen import Screen

from claw.errors import ClawError, ControllerLost
from claw.models.settings import public_url, same_server
from claw.runs.controller import Controller
from claw.runs.options import RunOptions
from claw_tui.app import themes
from claw_tui.app.sections import SECTIONS, open_screen
from claw_tui.text import printable

HEARTBEAT_SECONDS = 1.0
SILENCE_SECONDS = 8.0


class ClawApp(App[None]):
    TITLE = "Claw-Anything"
    CSS_PATH = "claw.tcss"
    MODES: ClassVar = {section.name: section.open for section in SECTIONS}
    DEFAULT_MODE = "runs"
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (120, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (36, "-tall")]  # noqa: RUF012
    BINDINGS: ClassVar = [
        *(
            Binding(str(key), f"section('{each.name}')", each.title, False, tooltip=each.purpose, id=each.name)
            for key, each in enumerate(SECTIONS, 1)
        ),
        Binding("question_mark,f1", "help", "Help", False, tooltip="The keys of this screen", id="help"),
        Binding("ctrl+t", "switch_theme", "Light or dark", False, tooltip="Switch the look", id="theme"),
        Binding("q", "quit", "Quit", False, tooltip="Runs go on without the app", id="quit"),
    ]

    lost: var[str | None] = var(None)
    """Why the controller cannot be reached, while that is so."""

    def __init__(self, controller: Controller, given: RunOptions, where: str | None = None) -> None:
        """`where` is None for this machine, "auto" for the cluster's controller, or a controller's URL."""
        super().__init__()
        self.controller, self.given, self.where = controller, given, where
        self.endpoint = RunOptions()
        """What was typed at the first start and not saved. It lasts as long as the app."""
        self.register_theme(themes.DARK)
        self.register_theme(themes.LIGHT)
        self.theme = themes.DARK.name
        self.animation_level = "none"

    @property
    def place(self) -> str:
        return "local" if self.where is None else "cluster" if self.where == "auto" else public_url(self.where)

    def with_typed_key(self, options: RunOptions, base_url: str | None) -> RunOptions:
        """A key goes only to the server that it was typed for."""
        return evolve(options, api_key=self.endpoint.api_key if same_server(base_url, self.endpoint.base_url) else None)

    def on_mount(self) -> None:
        if self.where:
            self.run_worker(self._listen())

    async def _listen(self) -> None:
        """A watch waits out a restart in silence, so a loss is found by asking."""
        while True:
            try:
                async with asyncio.timeout(SILENCE_SECONDS):
                    await self.controller.offer()
                self.lost = None
            except (ControllerLost, TimeoutError) as error:
                self.lost = str(error) or "the controller does not answer"
            except ClawError:  # it answered, and the screen that needs it shows its words
                self.lost = None
            await asyncio.sleep(HEARTBEAT_SECONDS)

    def notify(self, message: str, **settings: Any) -> None:
        settings["markup"] = False
        super().notify(printable(message), **settings)

    async def action_section(self, name: str) -> None:
        if name == self.current_mode:
            while len(self.screen_stack) > 1:
                await self.pop_screen()
        await self.switch_mode(name)

    async def show_run(self, run: str) -> None:
        await self.switch_mode("runs")
        await self.action_section("runs")
        await self.push_screen(open_screen("live_run:LiveRunScreen", run))

    async def start(self, options: RunOptions) -> None:
        status = await self.controller.submit(options)
        # The screen that asked may be closed by this, and its workers with it.
        self.call_later(self.show_run, status.id)

    def action_help(self) -> None:
        self.push_screen(open_screen("help:HelpScreen", self._commands(self.screen)))

    def action_switch_theme(self) -> None:
        self.theme = (themes.LIGHT if self.current_theme.dark else themes.DARK).name

    def _commands(self, screen: Screen[Any]) -> dict[Binding, Any]:
        """Our own bindings that apply now, each once, with the node that acts on it."""
        active = {each.binding.id: each for each in reversed(screen.active_bindings.values()) if each.enabled}
        return {each.binding: each.node for name, each in reversed(active.items()) if name and each.binding.tooltip}

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        for binding, node in self._commands(screen).items():
            purpose = f"{binding.tooltip} ({self.get_key_display(binding)})"
            yield SystemCommand(binding.description, purpose, partial(self.run_action, binding.action, node))
        yield SystemCommand("Theme", "Choose among all themes", self.action_change_theme)

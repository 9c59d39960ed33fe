"""Setting up a run. It is checked as it is typed."""

import asyncio
from itertools import islice
from typing import ClassVar

from attrs import evolve
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Button, Input, Select, Static

from claw.errors import InputError
from claw.runs.command_line import choosing, command_line
from claw.runs.controller import Offer, Prospect
from claw.runs.options import RunOptions
from claw_tui.app.page import Page
from claw_tui.app.spans import Span, content, lines
from claw_tui.app.widgets.run_form import RunForm
from claw_tui.app.widgets.table import Table, Ticks
from claw_tui.app.widgets.task_finder import COLUMNS, TaskFinder
from claw_tui.text import count

_REST_SECONDS = 0.25
"""A check goes over every task, so it waits for the typing to rest."""
_SHOWN_UNMET = 100
_SHOWN_CHARACTERS = 1000
"""Of a command, which may name thousands of tasks."""


def _verdict(prospect: Prospect) -> list[Span]:
    if prospect.problem:
        return [(f"✗ {prospect.problem}", "bad")]
    said: list[Span] = [(f"✓ Ready: {count(prospect.trials, 'trial')}.", "good")]
    said += [(f"! {count(len(prospect.unmet), 'task')} cannot run:", "warning")] if prospect.unmet else []
    said += [(f"  {task}: {reason}", "warning") for task, reason in islice(prospect.unmet.items(), _SHOWN_UNMET)]
    return [*said, *((note, "muted") for note in prospect.notes)]


class NewRunScreen(Page):
    AUTO_FOCUS = "#task-list"
    BINDINGS: ClassVar = [
        Binding("ctrl+r", "start", "Start", priority=True, tooltip="Start the run, and attach to it", id="start"),
        Binding("a", "tick_all", "All", tooltip="Tick the tasks that are shown, or untick all", id="tick-all"),
        Binding("ctrl+y", "copy", "Copy", tooltip="Copy the equal command line", id="copy-command"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._tasks = Ticks(*COLUMNS, id="task-list")
        self._finder = TaskFinder(self.shell.given, self._tasks)
        self._form: RunForm | None = None
        self._made_from: tuple[Offer, RunOptions] | None = None
        self._checked: RunOptions | None = None
        self._verdict, self._shown_command = Static(), Static(id="command")
        self._command = ""
        self._starting = False

    def body(self) -> ComposeResult:
        yield Horizontal(self._finder, id="choices")
        with VerticalScroll(id="outlook", classes="panel", can_focus=False) as outlook:
            outlook.border_title = "Before the start"
            yield self._verdict
        with Horizontal(id="launch"):
            yield self._shown_command
            yield Button("Start", "success", compact=True, action="screen.start")

    def on_screen_resume(self) -> None:
        self.keep_up(self._take_offer, 5.0, "offer")
        self.keep_up(self._check, _REST_SECONDS)

    async def _take_offer(self) -> None:
        shell = self.shell
        made_from = (
            await shell.controller.offer(shell.given.config),
            evolve(shell.endpoint, runtime=shell.given.runtime),
        )
        if made_from != self._made_from:
            self._made_from = made_from
            self.call_later(self._make_form, *made_from)

    async def _make_form(self, offer: Offer, given: RunOptions) -> None:
        self._form = None
        await self.query(RunForm).remove()
        await self.query_one("#choices").mount(form := RunForm(offer, given))
        self._form = form
        self._changed()

    def _options(self) -> RunOptions:
        """Raises InputError."""
        finder = self._finder
        ticked = [task for task in finder.tasks if task in self._tasks.ticked]
        chosen = ticked or finder.shown
        finder.border_subtitle = f"{len(ticked):,} ticked will run" if ticked else "all shown will run; Space picks"
        if self._form is None or not finder.tasks:
            raise InputError("Waiting for tasks to run, and for the controller.")
        if not chosen:
            raise InputError("No task matches; change the search or the filters.")
        options = choosing(self._form.filled_in(finder.options), chosen, finder.tasks, finder.root)
        return self.shell.with_typed_key(options, options.base_url)

    def _say(self, *said: Span) -> None:
        self._verdict.update(lines(*said))

    @on(Input.Changed)
    @on(Select.Changed)
    @on(Table.Chosen)
    @on(TaskFinder.Changed)
    def _changed(self) -> None:
        self._checked = None
        try:
            self._command = command_line(self._options(), None if self.shell.where == "auto" else self.shell.where)
            self._say(("Checking…", "muted"))
        except InputError as error:
            self._command = ""
            self._say((f"✗ {error}", "bad") if self._form and self._finder.tasks else (str(error), "muted"))
        shown = self._command[:_SHOWN_CHARACTERS]
        self._shown_command.update(content(("$ " * bool(shown), "muted"), (shown, "plain")))

    async def _check(self) -> None:
        """One check at a time, and its answer is dropped if the form has changed meanwhile."""
        if not self._command or self._checked or self._starting:
            return
        command = self._command
        await asyncio.sleep(_REST_SECONDS)
        if command == self._command:
            prospect = await self.shell.controller.check(options := self._options())
            if command == self._command and not self._starting:
                self._checked = options
                self._say(*_verdict(prospect))

    def action_tick_all(self) -> None:
        shown = set(self._finder.shown)
        self._tasks.tick(() if shown <= self._tasks.ticked else shown | self._tasks.ticked)
        self._changed()

    def action_copy(self) -> None:
        if self._command:
            self.app.copy_to_clipboard(self._command)
            self.app.notify("Copied the command.", timeout=2)

    def action_start(self) -> None:
        async def start() -> None:
            try:
                self._say(("Starting…", "active"))
                await self.shell.start(self._options())
            finally:
                self._starting = False
                self.call_later(self._changed)

        if not self._starting:
            self._starting = True
            self.attempt(start)

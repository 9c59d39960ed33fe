"""Browsing tasks."""

import asyncio
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import ContentSwitcher

from claw_tui.app.entries import task as entries
from claw_tui.app.page import Page
from claw_tui.app.widgets.panes import Panes
from claw_tui.app.widgets.table import Table
from claw_tui.app.widgets.task_finder import COLUMNS, TaskFinder

_VIEWS = {"prompt": entries.prompts, "checks": entries.checks, "world": entries.world, "tools": entries.tools}


class TasksScreen(Page):
    AUTO_FOCUS = "#task-list"
    BINDINGS: ClassVar = [*Panes.BINDINGS]

    def __init__(self) -> None:
        super().__init__()
        self._table = Table(*COLUMNS, id="task-list")
        self._panes = Panes(**{name: (name.capitalize(), "Nothing to show.") for name in _VIEWS})

    def body(self) -> ComposeResult:
        yield Horizontal(TaskFinder(self.shell.given, self._table), self._panes.add_class("panel"))

    @on(Table.Moved)
    def _show(self) -> None:
        task = self._table.current

        async def show() -> None:
            for name, view in _VIEWS.items():
                self._panes.outlines[name].show(await asyncio.to_thread(list, view(task)) if task else [])

        self.work_on(show, "show")

    @on(Table.Chosen)
    def _read(self) -> None:
        self._panes.outlines[self.query_one(ContentSwitcher).current or "prompt"].focus()

    def action_turn(self, step: int) -> None:
        self._panes.action_turn(step)

    async def action_back(self) -> None:
        if self._table.has_focus:
            await super().action_back()
        else:
            self._table.focus()

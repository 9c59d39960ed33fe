"""Browsing tasks."""

import asyncio
from collections.abc import Callable, Iterator, Mapping
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Tabs

from claw.tasks.task import Task
from claw_tui.app.entries import task as entries
from claw_tui.app.entries.entry import Entry
from claw_tui.app.page import Page
from claw_tui.app.widgets.panes import Panes
from claw_tui.app.widgets.table import Table
from claw_tui.app.widgets.task_finder import COLUMNS, TaskFinder

_VIEWS = {"prompt": entries.prompts, "checks": entries.checks, "world": entries.world, "tools": entries.tools}


class TaskPage(Page):
    """A list of tasks, and views of the one under its cursor."""

    AUTO_FOCUS = "#task-list"
    BINDINGS: ClassVar = [*Panes.BINDINGS]

    def __init__(self, table: Table, views: Mapping[str, Callable[[Task], Iterator[Entry]]]) -> None:
        super().__init__()
        self._table, self._views = table, views
        self._shown: dict[str, Task | None] = {}
        self._panes = Panes(**{name: (name.capitalize(), "Nothing to show.") for name in views}).add_class("panel")

    def task_in_view(self) -> Task | None:
        task: Task | None = self._table.current
        return task

    @on(Table.Moved)
    @on(Tabs.TabActivated)
    def _show(self) -> None:
        """Only the view in sight is made, since a world takes long to read."""
        task, name = self.task_in_view(), self._panes.current

        async def show() -> None:
            self._panes.outlines[name].show(await asyncio.to_thread(list, self._views[name](task)) if task else [])
            self._shown[name] = task

        for other in [other for other, shown in self._shown.items() if shown is not task]:
            del self._shown[other]
            if other != name:
                self._panes.outlines[other].show([])
        self.workers.cancel_group(self, "show")
        if name not in self._shown:
            self.work_on(show, "show")

    @on(Table.Chosen)
    def _read(self) -> None:
        self._panes.outlines[self._panes.current].focus()

    def action_turn(self, step: int) -> None:
        self._panes.action_turn(step)

    async def action_back(self) -> None:
        if self._table.has_focus:
            await super().action_back()
        else:
            self._table.focus()


class TasksScreen(TaskPage):
    def __init__(self) -> None:
        super().__init__(Table(*COLUMNS, id="task-list"), _VIEWS)

    def body(self) -> ComposeResult:
        yield Horizontal(TaskFinder(self.shell.given, self._table), self._panes)

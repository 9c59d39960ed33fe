"""A folder's tasks, narrowed by search and filters."""

import asyncio
from collections.abc import Iterable
from pathlib import Path
from typing import Any, ClassVar, cast

from attrs import evolve
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.message import Message
from textual.widgets import Input, Select

from claw.config import load_config
from claw.errors import ClawError
from claw.runs.options import RunOptions
from claw.runs.selection import select_tasks, tasks_root
from claw.tasks.discovery import SHIPPED
from claw.tasks.task import Task
from claw_tui.app.dialogs import Ask
from claw_tui.app.page import Notice
from claw_tui.app.spans import flat, plain
from claw_tui.app.widgets.fields import expanded
from claw_tui.app.widgets.table import Column, Row, Table, Ticks

COLUMNS = (
    Column("Task", least=20),
    Column("Lang", optional=True),
    Column("Suite", optional=True),
    Column("Name", least=16, optional=True),
)


def _searched_text(task: Task) -> str:
    labels = (f"{label}:{value}" for label, values in task.labels.items() for value in values)
    return " ".join([task.id, task.name, *labels, *task.world.services, *(w.prompt for w in task.wakes)]).casefold()


class TaskFinder(Vertical):
    BINDINGS: ClassVar = [
        Binding("slash", "search", "Search", tooltip="Search ids, prompts, services and label:value", id="find-task"),
        Binding("o", "folder", "Folder", tooltip="Take the tasks from another folder", id="tasks-folder"),
    ]

    class Loaded(Message):
        def __init__(self, options: RunOptions, root: Path, tasks: list[Task], problem: str = "") -> None:
            super().__init__()
            self.options, self.root, self.tasks, self.problem = options, root, tasks, problem

    class Changed(Message):
        pass

    def __init__(self, options: RunOptions, table: Table) -> None:
        super().__init__(classes="panel")
        self.options, self.table = options, table
        self.root = Path()
        self.tasks: list[Task] = []
        self.shown: list[Task] = []
        self._texts: list[str] = []
        self._problem = Notice()
        self._search = Input(placeholder="/ search", compact=True, id="search")
        self._suite, self._language = (
            Select[str]([], prompt=f"all {name}", compact=True, id=name) for name in ("suites", "languages")
        )

    def compose(self) -> ComposeResult:
        yield self._search
        yield Horizontal(self._suite, self._language, classes="filters")
        yield from (self._problem, self.table)

    def on_mount(self) -> None:
        self.border_title = "Tasks"
        self._load(self.options)

    def _load(self, options: RunOptions) -> None:
        def load() -> TaskFinder.Loaded:
            try:
                given = evolve(options, tasks_dir=options.tasks_dir and expanded(options.tasks_dir))
                config = load_config(given.config).config
                return self.Loaded(given, tasks_root(given, config), select_tasks(given, config))
            except ClawError as error:
                return self.Loaded(options, Path(), [], str(error))

        async def tell() -> None:
            self.post_message(await asyncio.to_thread(load))

        self.table.empty = "Loading…"
        self.run_worker(cast(Any, tell), exclusive=True)  # or a slow folder would take the place of a later one

    @staticmethod
    def _offer(select: Select[str], values: Iterable[str]) -> None:
        select.set_options((plain(flat(value)), value) for value in sorted(set(values) - {""}))

    @on(Loaded)
    def _take(self, loaded: Loaded) -> None:
        self.options, self.root, self.tasks = loaded.options, loaded.root, loaded.tasks
        self._texts = list(map(_searched_text, self.tasks))
        self._offer(self._suite, (task.subset for task in self.tasks))
        self._offer(self._language, (task.language for task in self.tasks))
        self._problem.say((f"✗ {loaded.problem}", "bad")) if loaded.problem else self._problem.say()
        self.table.empty = "Press o to choose a folder." if loaded.problem else "No task matches."
        self._narrow()

    @on(Input.Changed)
    @on(Select.Changed)
    def _narrow(self) -> None:
        words = self._search.value.casefold().split()
        self.shown = [
            task
            for task, text in zip(self.tasks, self._texts, strict=True)
            if self._suite.selection in (None, task.subset)
            and self._language.selection in (None, task.language)
            and all(word in text for word in words)
        ]
        rows = (
            Row(
                task,
                [
                    (f"! {task.id}", "warning") if task.blockers else task.id,
                    task.language,
                    task.subset or "-",
                    (task.name, "muted"),
                ],
            )
            for task in self.shown
        )
        self.table.offer(rows) if isinstance(self.table, Ticks) else self.table.show(rows)
        self.border_title = plain(
            flat(f"Tasks in {self.root.name or '.'} ({len(self.shown):,} of {len(self.tasks):,})")
        )
        self.post_message(self.Changed())

    @on(Input.Submitted)
    def _to_the_list(self) -> None:
        self.table.focus()

    def action_search(self) -> None:
        self._search.focus()

    def action_folder(self) -> None:
        def load(folder: str | None) -> None:
            if folder is not None:
                is_the_web_suite = folder == "web" and not Path(folder).exists()
                self._load(
                    evolve(self.options, tasks_dir=str(SHIPPED / folder) if is_the_web_suite else folder or None)
                )

        question = "A folder of tasks (empty for the default, web for the web suite)"
        self.app.push_screen(Ask(question, self.options.tasks_dir or ""), load)

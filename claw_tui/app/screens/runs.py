"""All runs."""

from pathlib import Path
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from claw.config import DEFAULT_FILE
from claw.runs.controller import RunStatus
from claw_tui.app import wording
from claw_tui.app.dialogs import Ask
from claw_tui.app.sections import open_screen
from claw_tui.app.spans import NEWLINE, STATES, Span, content
from claw_tui.app.steering import SteeringPage
from claw_tui.app.widgets.fields import expanded
from claw_tui.app.widgets.progress import legend
from claw_tui.app.widgets.table import Column, Row, Table

_COLUMNS = (
    Column("Run", least=22),
    Column("State"),
    Column("Progress"),
    Column("Score", right=True, least=12),
    Column("Age", right=True, optional=True),
    Column("Agents", least=16, optional=True),
    Column("Tokens", right=True, optional=True),
    Column("Cost", right=True, optional=True),
)


def _scores(status: RunStatus) -> list[str]:
    """Trials with no grade count as 0, so an incomplete run's score is a lower bound."""
    return [f"{'≥' * (status.graded < status.total)}{score:.0%}" for score in status.scores]


def _row(status: RunStatus) -> Row:
    settled = status.graded + status.phases["missing"]
    progress = f"{wording.bar(settled / status.total, 6)} {settled:,}/{status.total:,}"
    state: Span = (
        ("! incomplete", "warning") if status.state == "finished" and status.phases["missing"] else STATES[status.state]
    )
    spent = wording.amount(status.spent.tokens), wording.cost(status.spent) or "-"
    facts = " ".join(_scores(status)), wording.age(status.created_at), ", ".join(status.cells), *spent
    return Row(status.id, [wording.run_name(status.id), state, progress, *facts])


class RunsScreen(SteeringPage):
    BINDINGS: ClassVar = [
        Binding("enter", "open", "Open", priority=True, tooltip="Attach to this run", id="open-run"),
        Binding("n", "app.section('new')", "New", tooltip="Set up a new run", id="new-run"),
        Binding("o", "open_folder", "Open a folder", False, tooltip="A run that is kept elsewhere", id="open-folder"),
        Binding("i", "welcome", "Endpoint and demo", False, tooltip="The screen of the first start", id="welcome"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._table = Table(*_COLUMNS, id="runs", title="Runs", empty="Loading…")
        self._statuses: dict[str, RunStatus] | None = None

    def body(self) -> ComposeResult:
        yield self._table
        yield Static(id="about-run", classes="panel")

    def on_screen_resume(self) -> None:
        self.look_again()

    def look_again(self) -> None:
        self.keep_up(self._list, 1.0)

    async def _list(self) -> None:
        statuses = await self.shell.controller.runs()
        first, self._statuses = self._statuses is None, {status.id: status for status in statuses}
        self._table.empty = "No runs yet. Press n to set one up."
        self._table.entitle(f"Runs ({len(statuses)}, {sum(each.live for each in statuses)} live)")
        self._table.show(map(_row, statuses))
        self._describe()
        if first and self.is_active:
            if live := [status for status in statuses if status.live]:
                self.app.call_later(self.shell.show_run, live[0].id)
            elif not (statuses or self.shell.where or self.shell.given.config or Path(DEFAULT_FILE).exists()):
                self.action_welcome()

    @on(Table.Moved)
    def _describe(self) -> None:
        self.steer_towards(status := (self._statuses or {}).get(self._table.current))
        about = self.query_one("#about-run", Static)
        about.display = status is not None
        if status:
            spans: list[Span] = [(wording.run_name(status.id), "strong"), NEWLINE, *legend(status), NEWLINE]
            scores = _scores(status) or [""] * len(status.cells)
            spans.append(
                (" · ".join(f"{cell} {score}" for cell, score in zip(status.cells, scores, strict=True)), "plain")
            )
            spans += [NEWLINE, (f"✗ {status.error}", "bad")] if status.error else []
            about.update(content(*spans))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        applies = {"back": False, "open": self.status is not None} | dict.fromkeys(
            ("open_folder", "welcome"), self.shell.where is None
        )
        return applies.get(action, super().check_action(action, parameters))

    @on(Table.Chosen)
    def action_open(self) -> None:
        self.app.call_later(self.shell.show_run, self._table.current)

    def action_open_folder(self) -> None:
        async def ask() -> None:
            if folder := await self.app.push_screen_wait(Ask("The run's folder")):
                status = await self.shell.controller.status(str(Path(expanded(folder)).resolve()))
                self.app.call_later(self.shell.show_run, status.id)

        self.attempt(ask)

    def action_welcome(self) -> None:
        self.app.push_screen(open_screen("welcome:WelcomeScreen"))

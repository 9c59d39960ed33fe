"""Two results side by side, down to the tasks that flipped."""

import asyncio
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container

from claw.report.comparison import Flip, compare
from claw.report.standing import Standing
from claw.report.summary import Summary
from claw.runs.manifest import TrialKey
from claw_tui.app import wording
from claw_tui.app.page import Notice, Page
from claw_tui.app.screens.scores import coverage, figures, side_of, standing_of
from claw_tui.app.screens.trial import TrialScreen
from claw_tui.app.spans import Span
from claw_tui.app.widgets.table import Column, Row, Table


def _change(gain: float) -> Span:
    points = f"{abs(gain) * 100:.1f}"
    return (f"▲ {points}", "good") if gain > 0 else (f"▼ {points}", "bad") if gain < 0 else ("=", "muted")


def _figure_rows(first: Summary, second: Summary) -> list[Row]:
    rows, theirs = [Row("Graded", ["Graded", coverage(first), coverage(second), ""])], figures(second)
    for name, (words, share) in figures(first).items():
        if name in theirs:
            other_words, other = theirs[name]
            rows.append(
                Row(name, [name, words, other_words, "" if share is None or other is None else _change(other - share)])
            )
    return rows


def _flip_row(flip: Flip) -> Row:
    passes = [f"{passed}/{graded}" for passed, graded in (flip.first, flip.second)]
    return Row(flip, [flip.task_id, *passes, _change(flip.gain), ("! the task differs" * flip.task_changed, "warning")])


class ComparisonScreen(Page):
    AUTO_FOCUS = "#flips"
    BINDINGS: ClassVar = [
        Binding("a", "open(0)", "Trial of A", tooltip="Open this task's trial on side A", id="open-a"),
        Binding("b", "open(1)", "Trial of B", tooltip="Open this task's trial on side B", id="open-b"),
    ]

    def __init__(self, *results: tuple[str, int]) -> None:
        """Each is a run, and the place of one of its cells."""
        super().__init__()
        self._results = results
        self._standings: list[Standing] = []
        sides = [Column(title, right=True) for title in ("A", "B", "B − A")]
        self._figures = Table(
            Column("Figure"), *sides, id="figures-beside", title="On the tasks that both have", empty="None"
        )
        self._flips = Table(Column("Task", least=12), *sides, Column(""), id="flips", title="Flipped", empty="Loading…")

    def body(self) -> ComposeResult:
        yield Notice(id="sides")
        yield Container(self._figures, self._flips, id="beside")

    def on_mount(self) -> None:
        self.keep_up(self._load, 3.0)

    async def _load(self) -> None:
        if self._standings and not any(each.status.live for each in self._standings):
            return
        standings = [await standing_of(self.shell.controller, run) for run, _ in self._results]
        sides = [side_of(standing, cell) for standing, (_, cell) in zip(standings, self._results, strict=True)]
        found, self._standings = await asyncio.to_thread(compare, *sides), standings
        said: list[Span] = [
            (f"{letter}  {side.cell.label} in {wording.run_name(standing.run)}", "strong")
            for letter, side, standing in zip("AB", sides, standings, strict=True)
        ]
        self.query_one("#sides", Notice).say(*said, *((f"! {each}", "warning") for each in found.caveats))
        self._figures.show(_figure_rows(*found.summaries) if found.summaries else [])
        better = sum(flip.gain > 0 for flip in found.flips)
        self._flips.empty = "No task flipped."
        self._flips.entitle(f"Tasks that flipped: {len(found.flips) - better} worse in B, {better} better")
        self._flips.show(map(_flip_row, found.flips))

    @on(Table.Chosen, "#flips")
    def _open_the_worse(self, event: Table.Chosen) -> None:
        self.action_open(int(event.key.gain < 0))

    def action_open(self, side: int) -> None:
        """A trial that shows the flip: a failed one on the worse side, and a passed one on the better."""
        if flip := self._flips.current:
            standing = self._standings[side]
            cell = standing.manifest.cells[self._results[side][1]].name
            wanted = "passed" if (flip.gain > 0) == bool(side) else "failed"
            keys = (TrialKey(cell, flip.task_id, trial + 1) for trial in range(standing.manifest.trials))
            self.app.push_screen(TrialScreen(standing, next(k for k in keys if standing.trials[k].phase == wanted)))

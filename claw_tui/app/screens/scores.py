"""A run's figures: the four dimensions of each cell, and one cell's slices."""

import asyncio
from contextlib import aclosing
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding

from claw.report.comparison import Side
from claw.report.slices import Slice, slices
from claw.report.standing import Standing
from claw.report.summary import DIMENSIONS, Summary, summarise
from claw.runs.controller import Controller, RunStatus
from claw_tui.app import wording
from claw_tui.app.dialogs import Choose
from claw_tui.app.page import Notice, Page
from claw_tui.app.sections import open_screen
from claw_tui.app.spans import Span
from claw_tui.app.widgets.table import Column, Row, Table


async def standing_of(controller: Controller, run: str) -> Standing:
    manifest = await controller.manifest(run)
    async with aclosing(controller.watch(run)) as updates:
        return await asyncio.to_thread(Standing, run, manifest, await anext(updates))


def side_of(standing: Standing, cell: int) -> Side:
    records = {key: trial.record for key, trial in standing.trials.items() if trial.record}
    return Side(standing.manifest, records, standing.manifest.cells[cell])


def coverage(summary: Summary) -> Span:
    graded = f"{summary.graded:,}/{summary.trials:,}"
    return (graded, "plain") if summary.complete else (f"! {graded}", "warning")


def figures(summary: Summary) -> dict[str, tuple[str, float | None]]:
    """Each figure in words, and as a share."""
    estimates = {"Score": summary.score} | {f"Pass@{k}": each for k, each in summary.pass_at.items()}
    estimates |= {f"Pass^{k}": each for k, each in summary.pass_hat.items() if k != "1"}
    found: dict[str, tuple[str, float | None]] = {
        name: (wording.interval(each), each.value) for name, each in estimates.items()
    }
    for name, each in summary.dimensions.items():
        partial = f" (in {each.trials:,})" if each.trials != summary.trials else ""
        found[name.capitalize()] = "not measured" if each.mean is None else f"{each.mean:.1%}{partial}", each.mean
    return found


def _slice_row(each: Slice) -> Row:
    summary, rate = each.summary, each.summary.pass_at["1"]
    dimensions = [wording.percent(summary.dimensions[name].mean) for name in DIMENSIONS]
    named: list[str | Span] = [
        (each.facet, "muted"),
        each.value,
        coverage(summary),
        wording.percent(summary.score.value),
    ]
    return Row(
        (each.facet, each.value), [*named, wording.interval(rate), (wording.bar(rate.value, 10), "active"), *dimensions]
    )


class ScoresScreen(Page):
    AUTO_FOCUS = "#cells"
    BINDINGS: ClassVar = [Binding("c", "compare", "Compare", tooltip="Set this result beside another", id="compare")]

    def __init__(self, run: str, kept_up: Standing | None) -> None:
        """With the standing that the screen beneath keeps up, no trial is fetched again."""
        super().__init__()
        self._run, self._kept_up = run, kept_up
        self._status: RunStatus | None = None
        self._results: list[tuple[Summary, list[Slice]]] = []
        self._cells = Table(
            Column("Agent", least=16),
            *(Column(title, right=True) for title in ("Graded", "Score", "Pass@1")),
            Column("Spent", optional=True),
            Column("Rule", least=20, optional=True),
            id="cells",
            title=f"Scores of {wording.run_name(run)}",
            empty="Loading…",
        )
        self._dimensions = Table(*[Column("")] * 6, id="dimensions", title="Dimensions")
        self._dimensions.can_focus = False
        self._slices = Table(
            Column("Label", least=8),
            Column("Value", least=26),
            *(Column(title, right=True) for title in ("Graded", "Score", "Pass@1")),
            Column(" ", optional=True),
            *(Column(name.capitalize(), right=True, optional=True) for name in DIMENSIONS),
            id="slices",
            title="Slices",
        )

    def body(self) -> ComposeResult:
        yield Notice(id="remarks")
        yield from (self._cells, self._dimensions, self._slices)

    def on_mount(self) -> None:
        self.keep_up(self._load, 3.0)

    async def _load(self) -> None:
        controller, standing = self.shell.controller, self._kept_up
        if (status := standing.status if standing else await controller.status(self._run)) == self._status:
            return
        standing = standing or await standing_of(controller, self._run)

        def work_out() -> list[tuple[Summary, list[Slice]]]:
            manifest, records = standing.manifest, side_of(standing, 0).records
            return [
                (summarise(manifest, records, cell, None, manifest.tasks), slices(manifest, records, cell))
                for cell in manifest.cells
            ]

        self._results, self._status = await asyncio.to_thread(work_out), status
        self._cells.show(self._cell_row(place, summary) for place, (summary, _) in enumerate(self._results))
        incomplete: Span = ("! Incomplete: trials with no grade count as 0.", "warning")
        self.query_one("#remarks", Notice).say(*[incomplete] * (status.graded < status.total))
        self._show_cell()

    @staticmethod
    def _cell_row(place: int, summary: Summary) -> Row:
        estimates = map(wording.interval, (summary.score, summary.pass_at["1"]))
        rest = wording.spending(summary.usage), "; ".join(summary.rules)
        return Row(place, [summary.label, coverage(summary), *estimates, *rest])

    @on(Table.Moved, "#cells")
    def _show_cell(self) -> None:
        summary, found = self._results[self._cells.current]
        shown = figures(summary)
        rates = [name for name in shown if name.startswith("Pass") and name != "Pass@1"]
        rows = []
        for place, name in enumerate(map(str.capitalize, DIMENSIONS)):
            words, share = shown[name]
            beside = [rates[place], shown[rates[place]][0]] if place < len(rates) else ["", ""]
            rows.append(Row(name, [name, (wording.bar(share or 0, 14), "active"), words, " ", *beside]))
        self._dimensions.entitle(f"{summary.label} · brackets are 95% intervals")
        self._dimensions.show(rows)
        self._slices.show(map(_slice_row, found))

    def action_compare(self) -> None:
        async def choose() -> None:
            if (ours := self._status) is None:
                return
            here, controller = (self._run, self._cells.current), self.shell.controller
            statuses = {self._run: ours} | {each.id: each for each in await controller.runs()}
            others = [(run, cell) for run, each in statuses.items() for cell in range(len(each.cells))]
            others.remove(here)
            if not others:
                self.app.notify("There is no other run to compare it with.")
                return
            names = [f"{wording.run_name(run)}  {statuses[run].cells[cell]}" for run, cell in others]
            if (chosen := await self.app.push_screen_wait(Choose("Compare with", names))) is not None:
                self.app.push_screen(open_screen("comparison:ComparisonScreen", here, others[chosen]))

        self.attempt(choose)

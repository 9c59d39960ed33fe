"""A report's tables as CSV."""

import csv
import io
from collections.abc import Callable, Iterator
from operator import attrgetter

from claw.report.leaderboard import Row
from claw.report.overview import Overview
from claw.report.summary import DIMENSIONS, NOT_RUN, Summary, trials_of

_RATES = ("score", "pass_at_1", "pass_at_3", "two_of_three", "pass_hat_3")
_FIGURES = (
    *("tasks", "trials", "graded", *(name + end for name in _RATES for end in ("", "_low", "_high")), *DIMENSIONS),
    *("recall", "input_tokens", "output_tokens", "cost"),
)
_GRADED = ("score", "passed", *DIMENSIONS)
_COURSE = ("cause", "recall", "turns", "input_tokens", "output_tokens", "cost", "detail")
_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")

Cells = tuple[object, ...]


def _text(text: str) -> str:
    """A spreadsheet would run text that begins like a formula."""
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text


def _figures(summary: Summary) -> Iterator[object]:
    yield from (summary.tasks, summary.trials, summary.graded)
    at, hat = summary.pass_at, summary.pass_hat
    for rate in (summary.score, at["1"], at.get("3"), summary.two_of_three, hat.get("3")):
        yield from (rate.value, rate.low, rate.high) if rate else (None,) * 3
    yield from (summary.dimensions[name].mean for name in DIMENSIONS)
    yield from (summary.recall.mean, summary.usage.input_tokens, summary.usage.output_tokens, summary.usage.cost)


def _leaderboard(row: Row) -> Iterator[Cells]:
    yield row.rank, *_figures(row.summary)


def _slices(row: Row) -> Iterator[Cells]:
    return ((_text(each.facet), _text(each.value), *_figures(each.summary)) for each in row.entry.slices)


def _tasks(row: Row) -> Iterator[Cells]:
    n = row.entry.results.manifest.trials
    for each in row.entry.tallies:
        task = each.task
        yield (
            _text(task.id),
            _text(task.name),
            task.evidence_days,
            n,
            each.graded,
            each.passed,
            round(each.points / n, 4),
        )


def _trials(row: Row) -> Iterator[Cells]:
    results, graded = row.entry.results, attrgetter(*_GRADED)
    for task in results.manifest.tasks:
        name = _text(task.id)
        for number, record in enumerate(trials_of(results.manifest, results.records, row.entry.cell, task), 1):
            if record is None:
                yield name, number, NOT_RUN, *[None] * len(_GRADED + _COURSE)
                continue
            grade, usage = graded(record.grade) if record.grade else [None] * len(_GRADED), record.effort.usage
            spent = record.effort.turns, usage.input_tokens, usage.output_tokens, usage.cost
            yield name, number, record.outcome, *grade, record.cause, record.recall, *spent, _text(record.detail)


SHEETS: dict[str, tuple[tuple[str, ...], Callable[[Row], Iterator[Cells]]]] = {
    "leaderboard": (("rank", *_FIGURES), _leaderboard),
    "slices": (("facet", "value", *_FIGURES), _slices),
    "tasks": (("task", "name", "evidence_days", "trials", "graded", "passed", "score"), _tasks),
    "trials": (("task", "trial", "outcome", *_GRADED, *_COURSE), _trials),
}


def as_csv(overview: Overview, sheet: str) -> str:
    header, rows_of = SHEETS[sheet]
    writer = csv.writer(text := io.StringIO())
    writer.writerow(("board", "run", "agent", "model", *header))
    for number, board in enumerate(overview.boards, 1):
        for row in board.rows:
            cell = row.entry.cell
            whose = number, *map(_text, (row.entry.results.folder.name, cell.agent, cell.model or ""))
            writer.writerows(whose + cells for cells in rows_of(row))
    return text.getvalue()

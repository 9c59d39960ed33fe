"""All that a report says about some runs, before it is given a form."""

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from attrs import frozen

from claw import stored
from claw.errors import InputError, unknown
from claw.report.comparison import Comparison, compare
from claw.report.leaderboard import Leaderboard, leaderboards, names_of
from claw.report.results import Entry, Results
from claw.report.summary import Metric

REPORT_VERSION = 1


@frozen
class Contrast:
    first: Entry
    second: Entry
    names: tuple[str, str]
    found: Comparison


@frozen
class Overview:
    runs: list[Results]
    entries: list[Entry]
    boards: list[Leaderboard]
    contrasts: list[Contrast]

    @property
    def complete(self) -> bool:
        return all(each.summary.complete for each in self.entries)

    def shortfalls(self, metric: Metric, least: float) -> Iterator[str]:
        """A baseline of a comparison is not held to it."""
        baselines = {each.first for each in self.contrasts}
        for entry, name in names_of(self.entries).items():
            if entry not in baselines and (value := entry.summary.figure(metric).value) < least:
                yield f"{name}: its {metric} of {value:.2%} is under {least:.2%}"

    def regressions(self, metric: Metric, alpha: float, allow_mixed: bool) -> Iterator[str]:
        """Raises InputError where there is no telling."""
        for each in self.contrasts:
            change, (first, second) = each.found.score if metric == "score" else each.found.pass_rate, each.names
            if each.found.unlike_grading and not allow_mixed:
                advice = "Run or grade one of them again, or pass --allow-mixed."
                raise InputError(
                    ". ".join([f"{first} and {second} were not graded alike", *each.found.unlike_grading, advice])
                )
            if change is None:
                raise InputError(f"{first} and {second} have no unchanged task that is graded in both")
            if each.found.regressed(metric, alpha):
                loss = f"{-change.value * 100:.1f} points (p = {change.p:.2g})"
                yield f"{second}: its {metric} is below that of {first} by {loss}"


def read_entries(folders: Iterable[str | os.PathLike[str]], cells: Sequence[str] = ()) -> list[Entry]:
    """Those of the named cells, in the order of the names within each run; or all."""
    runs = [Results(folder) for folder in dict.fromkeys(Path(each).expanduser().resolve() for each in folders)]
    known = {entry.cell.name for run in runs for entry in run.entries}
    if absent := [name for name in cells if name not in known]:
        raise InputError(f"--cell: {unknown('cell', absent[0], known)}")
    if not cells:
        return [entry for run in runs for entry in run.entries]
    return [entry for run in runs for name in dict.fromkeys(cells) for entry in run.entries if entry.cell.name == name]


def _pairs(entries: list[Entry]) -> list[tuple[Entry, Entry]]:
    """The first run is the baseline of the others. Within one run, its first cell is."""
    baselines = {each.cell.name: each for each in entries if each.results is entries[0].results}
    others = entries[len(baselines) :]
    if len(entries) < 2:
        raise InputError("a comparison needs two results: name the baseline's run first, and then the new one")
    if not others or len(baselines) == 1:
        return [(entries[0], each) for each in entries[1:]]
    if unmatched := [each for each in others if each.cell.name not in baselines]:
        raise InputError(
            f"{entries[0].results.folder}: holds several results, and none is {unmatched[0].cell.name}; "
            f"choose with --cell, such as --cell {entries[0].cell.name} {unmatched[0].cell.name}"
        )
    return [(baselines[each.cell.name], each) for each in others]


def overview_of(entries: list[Entry], comparing: bool = False) -> Overview:
    names = names_of(entries)
    pairs = _pairs(entries) if comparing else []
    contrasts = [Contrast(a, b, (names[a], names[b]), compare(a.side, b.side)) for a, b in pairs]
    return Overview(list(dict.fromkeys(each.results for each in entries)), entries, leaderboards(entries), contrasts)


def _named(entry: Entry) -> dict[str, str]:
    return {"run": str(entry.results.folder), "cell": entry.cell.name}


def _board_json(board: Leaderboard) -> dict[str, Any]:
    rows = [
        {"rank": row.rank, "name": row.name, **_named(row.entry), **stored.plain(row.summary)}
        | {
            "slices": [
                {"facet": s.facet, "value": s.value, "summary": stored.plain(s.summary)} for s in row.entry.slices
            ]
        }
        for row in board.rows
    ]
    scores: dict[str, dict[str, float]] = {}
    for (model, harness), row in matrix.rows.items() if (matrix := board.matrix) else ():
        scores.setdefault(model, {})[harness] = row.summary.score.value
    return {"title": board.title, "apart": board.apart, "rows": rows, "matrix": scores or None}


def as_json(overview: Overview) -> dict[str, Any]:
    return {
        "version": REPORT_VERSION,
        "complete": overview.complete,
        "runs": [
            {"run": str(run.folder), "state": run.state, "left_out": run.manifest.left_out}
            | {"suites": [stored.plain(each) for each in run.manifest.suites]}
            for run in overview.runs
        ],
        "summaries": [
            _named(entry) | stored.plain(each) for entry in overview.entries for each in (entry.summary, *entry.subsets)
        ],
        "boards": [_board_json(board) for board in overview.boards],
        "comparisons": [
            {"first": _named(each.first), "second": _named(each.second), **stored.plain(each.found)}
            for each in overview.contrasts
        ],
    }

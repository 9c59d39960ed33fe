"""Ranking results. Only those of the same tasks, judge and limits share a board."""

from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import count

import orjson
from attrs import frozen

from claw.report.comparison import suite_name, unlike_conditions, unlike_grading, unlike_tasks
from claw.report.results import Entry, Results
from claw.report.summary import Summary
from claw.runs.manifest import CONDITIONS, Manifest


@frozen
class Row:
    rank: int
    """Equal results share one."""
    name: str
    entry: Entry

    @property
    def summary(self) -> Summary:
        return self.entry.summary


@frozen
class Matrix:
    models: list[str]
    """The best mean first."""
    harnesses: list[str]
    rows: dict[tuple[str, str], Row]
    """By model and harness. Of several, the latest run's."""


@frozen
class Leaderboard:
    title: str
    rows: list[Row]
    apart: tuple[str, ...]
    """Why it is not on the first board."""

    @property
    def matrix(self) -> Matrix | None:
        """None unless models ran in several harnesses."""
        by_age = sorted(self.rows, key=lambda row: row.entry.results.manifest.created_at)
        rows = {(row.entry.cell.model, row.entry.cell.agent): row for row in by_age if row.entry.cell.model}

        def best_first(side: int) -> list[str]:
            scores: dict[str, list[float]] = {}
            for key, row in rows.items():
                scores.setdefault(key[side], []).append(row.summary.score.value)
            return sorted(scores, key=lambda name: (-sum(scores[name]) / len(scores[name]), name))

        return Matrix(best_first(0), best_first(1), rows) if len(best_first(1)) > 1 else None


def _ground(manifest: Manifest) -> Hashable:
    roles = [each and each.behaviour for each in (manifest.judge, manifest.simulated_user)]
    return (
        frozenset((task.id, task.setting_digest, task.grading_digest) for task in manifest.tasks),
        frozenset((each.name, each.version, each.digest) for each in manifest.suites),
        orjson.dumps(roles, option=orjson.OPT_SORT_KEYS),
        tuple(getattr(manifest.options, name) or None for name in CONDITIONS),
        manifest.phone,
    )


def _title(manifest: Manifest) -> str:
    tasks = f"{len(manifest.tasks):,} task{'s' * (len(manifest.tasks) != 1)}"
    judge = f"judged by {manifest.judge.behaviour.get('model')}" if manifest.judge else ""
    return ", ".join(filter(None, [f"{tasks} of {suite_name(manifest)}" if manifest.suites else tasks, judge]))


def _apart(first: Manifest, other: Manifest) -> tuple[str, ...]:
    tasks = unlike_tasks(first, other, ("Tasks only on the first board", "Tasks only on this board"))
    return (*unlike_grading(first, other), *tasks, *unlike_conditions(first, other))


def run_names(entries: Sequence[Entry]) -> dict[Results, str]:
    """As much of each run's path as tells it from the others."""
    folders = {each.results.folder for each in entries}
    depth = next(n for n in count(1) if len({folder.parts[-n:] for folder in folders}) == len(folders))
    return {each.results: "/".join(each.results.folder.parts[-depth:]) for each in entries}


def names_of(entries: Sequence[Entry]) -> dict[Entry, str]:
    labels, runs = Counter(each.cell.label for each in entries), run_names(entries)
    return {each: each.cell.label + f" in {runs[each.results]}" * (labels[each.cell.label] > 1) for each in entries}


def leaderboards(entries: Sequence[Entry]) -> list[Leaderboard]:
    grounds = {results: _ground(results.manifest) for results in dict.fromkeys(each.results for each in entries)}
    grouped: dict[Hashable, list[Entry]] = {}
    for entry in entries:
        grouped.setdefault(grounds[entry.results], []).append(entry)
    names, boards = names_of(entries), []
    for group in grouped.values():
        merits = {each: (-each.summary.score.value, -each.summary.pass_at["1"].value) for each in group}
        order = sorted(merits.values())
        rows = [Row(order.index(merits[each]) + 1, names[each], each) for each in sorted(group, key=merits.__getitem__)]
        manifest = group[0].results.manifest
        boards.append(Leaderboard(_title(manifest), rows, _apart(entries[0].results.manifest, manifest)))
    return boards

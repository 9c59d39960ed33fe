"""A run's figures for the tasks of each suite, subset, language, label and age of evidence."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence

from attrs import frozen

from claw.report.summary import Records, Summary, Tally, sum_up, tallies
from claw.runs.manifest import Cell, Manifest, TaskEntry

EVIDENCE_AGE = "evidence_age"
AGES = ("under 1 week", "1 to 4 weeks", "1 to 3 months", "3 to 6 months", "6 to 12 months", "over 1 year")
_AGE_LIMITS = (7, 30, 90, 180, 365)
MAIN_FACETS = (
    *("suite", "source", "subset", "scenario", "capabilities", "complexity", "modality", "environment", "grading"),
    *("language", EVIDENCE_AGE),
)

Facets = dict[str, dict[str, list[int]]]
"""The places of tasks in the manifest, by facet and value."""


@frozen
class Slice:
    facet: str
    value: str
    summary: Summary


def labels_of(task: TaskEntry) -> dict[str, Sequence[str]]:
    """A task that names no other source is its own suite's."""
    suite = ("claw-anything" if task.format == "claw-task" else task.format,)
    age = () if task.evidence_days is None else (AGES[bisect_right(_AGE_LIMITS, task.evidence_days)],)
    own = {"suite": suite, "source": suite, "subset": (task.subset,), "language": (task.language,), EVIDENCE_AGE: age}
    return {**own, **task.labels}


def facets_of(tasks: Sequence[TaskEntry]) -> Facets:
    """A task is in one slice for each value of each of its labels."""
    found: defaultdict[str, defaultdict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for place, task in enumerate(tasks):
        for facet, values in labels_of(task).items():
            for value in values if len(values) < 2 else dict.fromkeys(values):
                if value:
                    found[facet][value].append(place)
    ranks = {age: rank for rank, age in enumerate(AGES)}
    return {
        facet: dict(sorted(found[facet].items(), key=lambda each: (ranks.get(each[0], 0), each[0])))
        for facet in dict.fromkeys([*MAIN_FACETS, *found])
        if facet in found
    }


def slices_of(cell: Cell, n: int, counted: Sequence[Tally], facets: Facets) -> list[Slice]:
    summed: dict[tuple[int, ...], Summary] = {}  # many slices hold the same tasks, often all

    def summary(places: tuple[int, ...]) -> Summary:
        if places not in summed:
            summed[places] = sum_up(cell, None, n, [counted[place] for place in places])
        return summed[places]

    return [
        Slice(facet, value, summary(tuple(places))) for facet, each in facets.items() for value, places in each.items()
    ]


def slices(manifest: Manifest, records: Records, cell: Cell) -> list[Slice]:
    counted = tallies(manifest, records, cell, manifest.tasks)
    return slices_of(cell, manifest.trials, counted, facets_of(manifest.tasks))

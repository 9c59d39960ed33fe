"""A run's figures for the tasks of each subset, language and label."""

from collections import defaultdict

from attrs import frozen

from claw.report.summary import Records, Summary, summarise
from claw.runs.manifest import Cell, Manifest, TaskEntry


@frozen
class Slice:
    facet: str
    value: str
    summary: Summary


def slices(manifest: Manifest, records: Records, cell: Cell) -> list[Slice]:
    """A task is in one slice for each value of each of its labels."""
    facets: defaultdict[str, defaultdict[str, list[TaskEntry]]] = defaultdict(lambda: defaultdict(list))
    for task in manifest.tasks:
        for facet, values in {"subset": [task.subset], "language": [task.language], **task.labels}.items():
            for value in filter(None, dict.fromkeys(values)):
                facets[facet][value].append(task)
    return [
        Slice(facet, value, summarise(manifest, records, cell, None, tasks))
        for facet, by_value in facets.items()
        for value, tasks in sorted(by_value.items())
    ]

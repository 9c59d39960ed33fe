"""A run's folder, read: its records, its figures and its traces."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path

from attrs import frozen

from claw import stored
from claw.collector import sparing_the_collector
from claw.errors import InputError, unknown
from claw.evidence import Evidence
from claw.report.briefs import Briefs, read_briefs
from claw.report.comparison import Side
from claw.report.slices import Facets, Slice, facets_of, slices_of
from claw.report.summary import Summary, Tally, by_subset, sum_up, tallies
from claw.runs import files
from claw.runs.control_socket import live_address
from claw.runs.folder import RECORDS, RunFolder
from claw.runs.manifest import Cell, TaskEntry, TrialKey
from claw.runs.record import TrialRecord
from claw.runs.record_lines import count_checks


class Results:
    """What a run had recorded when it was read."""

    def __init__(self, folder: str | os.PathLike[str]) -> None:
        self.folder = Path(folder).expanduser().resolve()
        self._stored = RunFolder(self.folder)
        self.records: dict[TrialKey, TrialRecord] = {}
        """Each trial's latest, without its findings."""
        self._offsets: dict[tuple[str, str, int], int] = {}
        with sparing_the_collector():
            self.manifest = self._stored.manifest()
            for offset, record in self._stored.placed_records():
                self.records[key := record.key], self._offsets[key] = record, offset

    def __repr__(self) -> str:
        return f"Results({str(self.folder)!r})"

    @cached_property
    def state(self) -> str:
        """Such as finished, running or interrupted."""
        if live_address(self.folder):
            return "running"
        return status.state if (status := self._stored.last_status()) else "interrupted"

    @cached_property
    def tasks(self) -> dict[str, TaskEntry]:
        return {task.id: task for task in self.manifest.tasks}

    @cached_property
    def briefs(self) -> Briefs:
        return read_briefs(self.folder)

    @cached_property
    def facets(self) -> Facets:
        return facets_of(self.manifest.tasks)

    @cached_property
    def entries(self) -> list["Entry"]:
        """One for each agent and model."""
        return [Entry(self, cell) for cell in self.manifest.cells]

    def entry(self, cell: str | None = None) -> "Entry":
        """The only one, or the one of that cell's name."""
        named = {each.cell.name: each for each in self.entries}
        if cell is None and len(named) > 1:
            raise InputError(f"{self.folder}: holds several results; name one of: {', '.join(named)}")
        if cell is not None and cell not in named:
            raise InputError(f"{self.folder}: {unknown('cell', cell, named)}")
        return named[cell] if cell else self.entries[0]

    @property
    def complete(self) -> bool:
        return all(each.summary.complete for each in self.entries)

    def _lines(self, keys: Iterable[tuple[str, str, int]]) -> Iterator[bytes]:
        offsets = [self._offsets[key] for key in keys if key in self._offsets]
        return map(files.LineReader(self.folder / RECORDS).at, offsets)

    def trials(self, keys: Iterable[TrialKey] | None = None) -> Iterator[TrialRecord]:
        """The records with their findings and reasons: of these keys, or all in the order of their keys."""
        return (stored.loads(line, TrialRecord) for line in self._lines(sorted(self.records) if keys is None else keys))

    def checks(self, cells: Iterable[str], task_id: str) -> Counter[tuple[str, bool]]:
        """How often each check of a task held, and did not, in these cells."""
        trials = range(1, self.manifest.trials + 1)
        return count_checks(self._lines([(cell, task_id, trial) for cell in cells for trial in trials]))

    @cached_property
    def played(self) -> dict[str, list[TrialRecord]]:
        """The records that have a trace, by cell."""
        found: dict[str, list[TrialRecord]] = {cell.name: [] for cell in self.manifest.cells}
        for record in self.records.values():
            if record.trace and record.cell in found and record.task_id in self.tasks:
                found[record.cell].append(record)
        return found

    def evidence(self, record: TrialRecord) -> Evidence:
        """The events of its last attempt. There are none if its trace is gone."""
        return self._stored.evidence(record.key, record.attempts)


@frozen(slots=False, eq=False)
class Entry:
    """One agent and model in one run."""

    results: Results
    cell: Cell

    @property
    def side(self) -> Side:
        return Side(self.results.manifest, self.results.records, self.cell)

    @cached_property
    def tallies(self) -> list[Tally]:
        """In the order of the manifest's tasks."""
        manifest = self.results.manifest
        return tallies(manifest, self.results.records, self.cell, manifest.tasks)

    @cached_property
    def summary(self) -> Summary:
        return sum_up(self.cell, None, self.results.manifest.trials, self.tallies)

    @cached_property
    def subsets(self) -> list[Summary]:
        """None, unless there are several."""
        n = self.results.manifest.trials
        return [sum_up(self.cell, name, n, counted) for name, counted in by_subset(self.tallies).items()]

    @cached_property
    def slices(self) -> list[Slice]:
        return slices_of(self.cell, self.results.manifest.trials, self.tallies, self.results.facets)

    @cached_property
    def sliced(self) -> dict[tuple[str, str], Summary]:
        """By facet and value."""
        return {(each.facet, each.value): each.summary for each in self.slices}

    @cached_property
    def by_task(self) -> dict[str, Tally]:
        return {each.task.id: each for each in self.tallies}

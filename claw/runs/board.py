"""The state of each trial of a run, and the clients that watch it change."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import suppress
from typing import get_args

from claw.evidence import Usage
from claw.runs.controller import Phase, RunStatus, TrialState, Update
from claw.runs.manifest import Manifest, TrialKey
from claw.runs.record import TrialRecord

UPDATE_SECONDS = 0.1


def phase_of(record: TrialRecord | None) -> Phase:
    if record is None:
        return "queued"
    return "missing" if record.grade is None else "passed" if record.grade.passed else "failed"


class Board:
    def __init__(self, manifest: Manifest, records: Mapping[TrialKey, TrialRecord]) -> None:
        self.trials: dict[TrialKey, TrialState] = {}
        self.phases: dict[Phase, int] = dict.fromkeys(get_args(Phase), 0)
        self.spent = Usage()
        self.points = dict.fromkeys((cell.name for cell in manifest.cells), 0.0)
        self.closed = asyncio.Event()
        self._unseen: list[set[TrialKey]] = []
        for key in manifest.trial_keys():
            self.mark(key, phase_of(records.get(key)), records.get(key))

    def mark(self, key: TrialKey, phase: Phase, record: TrialRecord | None = None) -> None:
        if earlier := self.trials.get(key):
            self.phases[earlier.phase] -= 1
            if earlier.record:  # the trial's next record covers these attempts again
                self.spent -= earlier.record.spent
                self.points[key.cell] -= earlier.record.grade.score if earlier.record.grade else 0
        self.trials[key] = TrialState(*key, phase, record)
        self.phases[phase] += 1
        if record:
            self.spent += record.spent
            self.points[key.cell] += record.grade.score if record.grade else 0
        for unseen in self._unseen:
            unseen.add(key)

    def records(self) -> dict[TrialKey, TrialRecord]:
        return {key: state.record for key, state in self.trials.items() if state.record}

    async def watch(self, status: Callable[[], RunStatus]) -> AsyncIterator[Update]:
        unseen: set[TrialKey] = set()
        self._unseen.append(unseen)
        try:
            update = Update(status(), tuple(self.trials.values()))
            while update.status.live:
                yield update
                with suppress(TimeoutError):
                    await asyncio.wait_for(self.closed.wait(), UPDATE_SECONDS)
                update = Update(status(), tuple(self.trials[key] for key in unseen))
                unseen.clear()
            yield update
        finally:
            self._unseen = [each for each in self._unseen if each is not unseen]

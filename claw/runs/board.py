"""The state of each trial of a run, and the clients that watch it change."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from claw.runs.controller import PHASES, Phase, RunStatus, TrialState, Update
from claw.runs.manifest import TrialKey
from claw.runs.record_index import RecordIndex

UPDATE_SECONDS = 0.1
_SETTLED = ("passed", "failed", "missing")


class Board(Sequence[TrialState]):
    def __init__(self, records: RecordIndex) -> None:
        self.records = records
        self._phases = bytearray(records.phases)
        self.counts = {phase: self._phases.count(number) for number, phase in enumerate(PHASES)}
        self.closed = asyncio.Event()
        self._unseen: list[set[int]] = []

    def mark(self, key: TrialKey, phase: Phase | None = None) -> None:
        """With no phase, that of its record."""
        place = self.records.places[key]
        self.counts[PHASES[self._phases[place]]] -= 1
        self._phases[place] = PHASES.index(phase) if phase else self.records.phases[place]
        self.counts[PHASES[self._phases[place]]] += 1
        for unseen in self._unseen:
            unseen.add(place)

    def keys_in(self, *phases: Phase) -> Iterator[TrialKey]:
        """In the order of play."""
        return (self.records.places.key(place) for place, each in enumerate(self._phases) if PHASES[each] in phases)

    def _state(self, place: int) -> TrialState:
        key, phase = self.records.places.key(place), PHASES[self._phases[place]]
        return TrialState(*key, phase, self.records[key] if phase in _SETTLED else None)

    def __len__(self) -> int:
        return len(self._phases)

    def __getitem__(self, place: Any) -> Any:
        places = range(len(self))[place]
        return list(map(self._state, places)) if isinstance(places, range) else self._state(places)

    async def watch(self, status: Callable[[], RunStatus]) -> AsyncIterator[Update]:
        unseen: set[int] = set()
        self._unseen.append(unseen)
        try:
            update = Update(status(), self)  # a client that wants only the changes does not pay for all the records
            while update.status.live:
                yield update
                with suppress(TimeoutError):
                    await asyncio.wait_for(self.closed.wait(), UPDATE_SECONDS)
                update = Update(status(), tuple(map(self._state, sorted(unseen))))
                unseen.clear()
            yield update
        finally:
            self._unseen = [each for each in self._unseen if each is not unseen]

"""All that is known of one trial, fetched from the controller as it grows."""

import asyncio

from attrs import frozen

from claw.evidence import Event, Evidence, events_from_json
from claw.runs.controller import Controller, TrialState
from claw.runs.manifest import TrialKey
from claw.runs.record import TrialRecord
from claw_tui.app.entries.entry import Entry
from claw_tui.app.entries.transcript import Transcript


@frozen
class Growth:
    """Of the transcript."""

    entries: list[Entry]
    changed: list[int]
    afresh: bool


class _Attempt:
    def __init__(self) -> None:
        self.events: list[Event] = []
        self.offset = 0


class TrialFeed:
    def __init__(self, controller: Controller, run: str, key: TrialKey, pinned: int = 0) -> None:
        """The transcript is that of the attempt `pinned`, or of the latest."""
        self._controller, self._run, self.key, self._pinned = controller, run, key, pinned
        self.record: TrialRecord | None = None
        self.shown = 0
        self._attempts: list[_Attempt] = []
        self.transcript, self._told = Transcript(), 0
        self._seen: TrialState | None = None

    @property
    def attempts(self) -> list[Evidence]:
        return [Evidence(tuple(each.events)) for each in self._attempts]

    async def _read(self, number: int) -> None:
        attempt = self._attempts[number - 1]
        while not Evidence(tuple(attempt.events[-1:])).ending:
            page = await self._controller.trace(self._run, self.key, number, attempt.offset)
            if not page.events:
                return
            attempt.events += await asyncio.to_thread(list, events_from_json(page.events, self.key.task_id))
            attempt.offset = page.offset

    async def advance(self, state: TrialState) -> Growth | None:
        """None if nothing is new."""
        if state == self._seen and state.phase != "running":
            return None
        known = sum(len(each.events) for each in self._attempts)
        latest = (await self._controller.trace(self._run, self.key, 0, _PAST_THE_END)).attempt
        self._attempts += [_Attempt() for _ in range(len(self._attempts), latest)]
        for number in range(1, latest + 1):
            await self._read(number)
        if state == self._seen and known == sum(len(each.events) for each in self._attempts):
            return None
        self.record = await self._controller.record(self._run, self.key) if state.record else None
        afresh = self._seen is None or self.shown != (self._pinned or latest)
        if afresh:
            self.shown, self.transcript, self._told = self._pinned or latest, Transcript(), 0
        events = self._attempts[self.shown - 1].events[self._told :] if self.shown else []
        self._seen, self._told = state, self._told + len(events)
        return Growth(*await asyncio.to_thread(self.transcript.add, events), afresh)


_PAST_THE_END = 2**40
"""An offset that asks only for the number of the latest attempt."""

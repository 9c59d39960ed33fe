"""One trial's copy-on-write view of a world."""

import re
from collections.abc import Collection
from datetime import datetime
from itertools import compress

from mock_services.kernel.clock import seconds_in
from mock_services.kernel.declaration import Table
from mock_services.kernel.openings import OPENINGS
from mock_services.kernel.records import Change, Record
from mock_services.kernel.views import View
from mock_services.kernel.world import Rows, World

_NUMBERED = re.compile(r"(.*?)([0-9]{1,15})", re.DOTALL)


class State:
    """Reads go to the world until a table is first written; only then is that table's index copied."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.now = world.instant(world.start)
        self._written: dict[str, dict[str, Record]] = {}
        self._last_ids: dict[str, str] = {}
        self._visible: dict[str, Rows] = {}
        self._views: dict[str, View] = {}

    def fork(self) -> "State":
        twin = State(self.world)
        twin.now = self.now
        twin._written = {name: dict(rows) for name, rows in self._written.items()}
        twin._last_ids = dict(self._last_ids)
        return twin

    def rows(self, table: str) -> Rows:
        written = self._written.get(table)
        return self.world.tables.get(table, {}) if written is None else written

    def find(self, table: Table, row_id: str) -> Record | None:
        record = self.rows(table.name).get(row_id)
        return record if record is not None and all(self._appeared(table, [record])) else None

    def visible(self, table: Table) -> Rows:
        """The rows that have appeared by now. They are sifted again only after a write or a move of the clock."""
        if table.name not in self._visible:
            rows = self.rows(table.name)
            self._visible[table.name] = dict(compress(rows.items(), self._appeared(table, rows.values())))
        return self._visible[table.name]

    def view(self, table: Table) -> View:
        """The same, without their ids."""
        name = table.name

        def sift() -> View:
            records = self.rows(name).values()
            return View(compress(records, self._appeared(table, records)), self.world.corpus(name))

        if name not in self._views:
            opening = name not in self._written
            self._views[name] = OPENINGS.view(self.world, (table, self.now.timestamp()), sift) if opening else sift()
        return self._views[name]

    def _appeared(self, table: Table, records: Collection[Record]) -> list[bool]:
        if not (name := table.appears) or not self.world.hides_future:
            return [True] * len(records)
        seconds, now = seconds_in(self.now.tzinfo), self.now.timestamp()
        return [seconds(str(record.get(name))) <= now for record in records]

    def has_happened(self, record: Record, name: str) -> bool:
        if not self.world.hides_future:
            return True
        return seconds_in(self.now.tzinfo)(str(record.get(name))) <= self.now.timestamp()

    def put(self, table: str, row_id: str, record: Record | None) -> Change:
        self._visible.pop(table, None)
        self._views.pop(table, None)
        if table not in self._written:
            self._written[table] = dict(self.rows(table).items())
        rows = self._written[table]
        change = Change(table, row_id, rows.get(row_id), record)
        if record is None:
            rows.pop(row_id, None)
        else:
            rows[row_id] = record
        return change

    def new_id(self, table: Table) -> str:
        """An id in the table's own pattern that no record has, had or is going to have."""
        original = self.world.tables.get(table.name, {})
        last = self._last_ids.get(table.name) or next(reversed(list(original)), "")
        numbered = _NUMBERED.fullmatch(last) or _NUMBERED.fullmatch(table.first_id)
        assert numbered, f"the first_id of {table.name} must end in digits"
        prefix, digits = numbered.groups()
        number = int(digits) + (numbered.string == last)
        while True:
            row_id = f"{prefix}{number:0{len(digits)}}"
            if row_id not in original and (table.name, row_id) not in self.world.reserved_ids:
                self._last_ids[table.name] = row_id
                return row_id
            number += 1

    def advance(self, now: datetime) -> None:
        """Move the clock forward, and apply what arrives on the way."""
        if now < self.now:
            raise ValueError(f"the clock cannot go back from {self.now} to {now}")
        timed = [(self.world.instant(arrival.at), arrival) for arrival in self.world.arrivals]
        for at, arrival in sorted(timed, key=lambda pair: pair[0]):
            if self.now < at <= now:
                current = self.rows(arrival.table).get(arrival.id, {})
                self.put(arrival.table, arrival.id, None if arrival.record is None else current | arrival.record)
        self.now = now
        self._visible.clear()
        self._views.clear()

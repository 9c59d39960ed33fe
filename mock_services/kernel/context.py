"""What a tool's handler works with during one call: the clock and the tables."""

from datetime import date, datetime

from mock_services.kernel.clock import Instant, format_instant, parse_instant, stored_time
from mock_services.kernel.declaration import Table
from mock_services.kernel.records import Change, Record, Refusal
from mock_services.kernel.state import State
from mock_services.kernel.views import View


class Context:
    def __init__(self, state: State) -> None:
        self._state = state
        self.now = state.now
        self.changes: list[Change] = []
        self.audit_entry: Record | None = None
        """What the call adds to its audit list, where that is not the record that it wrote last."""

    @property
    def timestamp(self) -> Instant:
        return format_instant(self.now)

    def instant(self, text: str) -> datetime:
        """A time given by the caller."""
        try:
            return parse_instant(text, self.now.tzinfo)
        except ValueError:
            raise Refusal(f"Invalid time format: {text}. Use ISO 8601, like 2026-03-09T14:30:00") from None

    def day(self, text: str) -> date:
        """A date given by the caller; of a full time, its day in the world's zone."""
        try:
            local = parse_instant(text, self.now.tzinfo).astimezone(self.now.tzinfo)
            return parse_instant(local.isoformat(), None).date()  # the change of zone may have left the range of years
        except ValueError:
            raise Refusal(f"Invalid date format: {text}. Use YYYY-MM-DD") from None

    def time_of(self, record: Record, name: str) -> datetime:
        """A stored time, in the world's zone. A record without a readable one is older than all others."""
        return stored_time(str(record.get(name)), self.now.tzinfo)

    def has_happened(self, record: Record, name: str) -> bool:
        """Whether a part of a record, such as a comment, is in sight by now. Tables do this by `appears`."""
        return self._state.has_happened(record, name)

    def all(self, table: Table) -> View:
        return self._state.view(table)

    def find(self, table: Table, row_id: str) -> Record | None:
        return self._state.find(table, row_id)

    def get(self, table: Table, row_id: str) -> Record:
        record = self.find(table, row_id)
        if record is None:
            raise Refusal(f"{table.noun} {row_id} not found")
        return record

    def insert(self, table: Table, fields: Record, row_id: str | None = None) -> Record:
        row_id = row_id or self._state.new_id(table)
        record = {table.key: row_id, **fields} if table.key else fields
        self.changes.append(self._state.put(table.name, row_id, record))
        return record

    def update(self, table: Table, row_id: str, fields: Record) -> Record:
        record = self.get(table, row_id) | fields
        self.changes.append(self._state.put(table.name, row_id, record))
        return record

    def replace(self, table: Table, row_id: str, record: Record) -> Record:
        """Like `update`, but the fields that `record` lacks are gone."""
        self.get(table, row_id)
        self.changes.append(self._state.put(table.name, row_id, record))
        return record

    def delete(self, table: Table, row_id: str) -> Record:
        record = self.get(table, row_id)
        self.changes.append(self._state.put(table.name, row_id, None))
        return record

    def undo(self) -> None:
        while self.changes:
            change = self.changes.pop()
            self._state.put(change.table, change.id, change.before)

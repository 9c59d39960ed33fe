"""A world: the state of a person's services at one moment. It is stored once and never changed."""

from collections.abc import Hashable, Iterable, Mapping
from datetime import datetime, tzinfo
from functools import cached_property

from attrs import field, frozen

from mock_services.kernel.clock import parse_instant, parse_zone
from mock_services.kernel.declaration import Table
from mock_services.kernel.index import Corpus
from mock_services.kernel.records import Record
from mock_services.kernel.views import View

Rows = Mapping[str, Record]


@frozen
class Arrival:
    """A record that appears, changes or (with no `record`) goes away once the clock reaches `at`."""

    at: str
    table: str
    id: str
    record: Record | None


@frozen(slots=False)
class World:
    start: str
    """What the clock shows when a trial begins."""
    timezone: str
    services: tuple[str, ...]
    tables: Mapping[str, Rows] = field(factory=dict)
    """By `service.table`, then by id."""
    arrivals: tuple[Arrival, ...] = ()
    hides_future: bool = True
    """Whether a record is out of sight until the time that its table's `appears` names."""
    corpora: dict[str, Corpus] = field(factory=dict, eq=False, repr=False)
    """By table, what its searches are indexed on. Worlds that are laid over one base are given the same ones."""

    def corpus(self, table: str) -> Corpus:
        return self.corpora.get(table) or self.corpora.setdefault(table, Corpus(self.tables.get(table, {})))

    @cached_property
    def views(self) -> dict[Hashable, View]:
        """See openings.py."""
        return {}

    @cached_property
    def zone(self) -> tzinfo:
        return parse_zone(self.timezone)

    def instant(self, text: str) -> datetime:
        return parse_instant(text, self.zone).astimezone(self.zone)

    @cached_property
    def reserved_ids(self) -> frozenset[tuple[str, str]]:
        return frozenset((arrival.table, arrival.id) for arrival in self.arrivals)


def index_rows(table: Table, records: Iterable[object]) -> dict[str, Record]:
    """Records by id, in their order. Raises ValueError, naming the position of a record that has no id of its own."""
    rows: dict[str, Record] = {}
    for position, record in enumerate(records):
        if not isinstance(record, dict):
            raise ValueError(f"[{position}] must be a mapping of fields, not {record!r}")
        row_id = record.get(table.key) if table.key else str(position + 1)
        if not isinstance(row_id, str) or not row_id:
            raise ValueError(f"[{position}].{table.key} must be text that identifies the record, not {row_id!r}")
        if row_id in rows:
            raise ValueError(f"[{position}].{table.key} repeats the id {row_id!r}")
        rows[row_id] = record
    return rows

"""Months of records in the order of time: the newest, those of some days, those of one person or one parent."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated, Self

from mock_services.families.actions import count
from mock_services.kernel import Context, Record, Selection, Table, covers, fold, given
from mock_services.kernel.clock import seconds_in, stored_time

ME = "me"
"""What the person is called in apps where they are signed in."""

After = Annotated[str | None, "Only from this day on, as YYYY-MM-DD; the day itself is included"]
Before = Annotated[str | None, "Only up to this day, as YYYY-MM-DD; the day itself is included"]


def newest_first(ctx: Context, records: Iterable[Record], field: str) -> list[Record]:
    """The clock stands still between calls, so of two records with one time, the later in its table is the newer."""
    seconds = seconds_in(ctx.now.tzinfo)
    return sorted(records, key=lambda record: seconds(str(record.get(field))))[::-1]


def between(ctx: Context, records: Iterable[Record], field: str, after: str | None, before: str | None) -> list[Record]:
    """The records of those days, in the world's zone and with both ends included."""
    zone = ctx.now.tzinfo
    if after:
        first = ctx.day(after)
        records = [each for each in records if stored_time(str(each.get(field)), zone).date() >= first]
    if before:
        last = ctx.day(before)
        records = [each for each in records if stored_time(str(each.get(field)), zone).date() <= last]
    return list(records)


@lru_cache(maxsize=2**14)
def _is_called(name: str, wanted: str) -> bool:
    """Whether a name or an address fits. It goes by words, so that "me" does not find James."""
    return fold(name) == fold(wanted) or covers(name, wanted)


def naming(records: Iterable[Record], person: str | None, *fields: str) -> list[Record]:
    """The records that name a person in one of those fields. No person filters nothing."""
    if not person or not person.strip():
        return list(records)

    def names_them(value: object) -> bool:
        if isinstance(value, list):
            return any(map(names_them, value))
        return isinstance(value, str) and _is_called(value, person)

    if len(fields) == 1:  # the usual case, and several times faster
        return [record for record in records if names_them(record.get(fields[0]))]
    return [record for record in records if names_them([record.get(field) for field in fields])]


def belonging(records: Iterable[Record], field: str, parent_id: str) -> list[Record]:
    return [record for record in records if record.get(field) == parent_id]


def by_parent(records: Iterable[Record], field: str) -> dict[object, list[Record]]:
    """Records by the id in that field, in their order."""
    grouped: dict[object, list[Record]] = {}
    for record in records:
        grouped.setdefault(record.get(field), []).append(record)
    return grouped


class Timeline(Selection):
    """A selection that starts as the records of some days, newest first. They are dated by `appears`, or `dated`."""

    def __init__(
        self, ctx: Context, table: Table, after: str | None = None, before: str | None = None, dated: str | None = None
    ) -> None:
        super().__init__(ctx, table)
        field = dated or str(table.appears)
        self.records = newest_first(ctx, between(ctx, self.records, field, after, before), field)

    def under(self, field: str, parent_id: str | None) -> Self:
        if parent_id:
            self.records = belonging(self.records, field, parent_id)
        return self

    def naming(self, person: str | None, *fields: str) -> Self:
        self.records = naming(self.records, person, *fields)
        return self

    def flagged(self, **wanted: bool | None) -> Self:
        """Keep the records with each flag as wanted. An absent flag is false, and None filters nothing."""
        for flag, value in given(**wanted).items():
            self.records = [record for record in self.records if bool(record.get(flag)) == value]
        return self

    def most_first(self, *counters: str, when: bool = True) -> Self:
        if when:
            self.records.sort(key=lambda record: -sum([count(record, counter) for counter in counters]))
        return self

"""Months of records in the order of time: the newest, those of some days, those of one person or one parent."""

from collections.abc import Collection, Iterable
from datetime import date
from functools import lru_cache
from typing import Annotated, Self

from mock_services.families.actions import count
from mock_services.kernel import Context, Record, Selection, Table, View, covers, fold, given

ME = "me"
"""What the person is called in apps where they are signed in."""

After = Annotated[str | None, "Only from this day on, as YYYY-MM-DD; the day itself is included"]
Before = Annotated[str | None, "Only up to this day, as YYYY-MM-DD; the day itself is included"]


def newest_first(ctx: Context, records: Iterable[Record], field: str) -> View:
    """The clock stands still between calls, so of two records with one time, the later in its table is the newer."""
    return View.of(records).newest_first(ctx.now.tzinfo, field)


def between(ctx: Context, records: Iterable[Record], field: str, after: str | None, before: str | None) -> View:
    """The records of those days, in the world's zone and with both ends included."""
    if not after and not before:
        return View.of(records)
    first, last = ctx.day(after) if after else date.min, ctx.day(before) if before else date.max
    return View.of(records).timed(ctx.now.tzinfo, field, lambda time: first <= time.date() <= last)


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
    return list(View.of(records).by(field).get(parent_id, ()))


class Timeline(Selection):
    """A selection that starts as the records of some days, newest first. They are dated by `appears`, or `dated`."""

    def __init__(
        self, ctx: Context, table: Table, after: str | None = None, before: str | None = None, dated: str | None = None
    ) -> None:
        super().__init__(ctx, table)
        field = dated or str(table.appears)
        self.become(between(ctx, self.newest_first(field).records, field, after, before))

    def under(self, field: str, parent_id: str | None) -> Self:
        return self.become(belonging(self.records, field, parent_id)) if parent_id else self

    def among(self, field: str, parent_ids: Collection[str]) -> Self:
        groups = self.records.by(field)
        if sum(len(groups.get(each, ())) for each in parent_ids) == len(self.records):
            return self
        return self.keep(lambda record: record.get(field) in parent_ids)

    def naming(self, person: str | None, *fields: str) -> Self:
        return self.become(naming(self.records, person, *fields)) if person else self

    def flagged(self, **wanted: bool | None) -> Self:
        """Keep the records with each flag as wanted. An absent flag is false, and None filters nothing."""
        for flag, value in given(**wanted).items():
            self.become([record for record in self.records if bool(record.get(flag)) == value])
        return self

    def most_first(self, *counters: str, when: bool = True) -> Self:
        if when:
            self.become(sorted(self.records, key=lambda record: -sum([count(record, each) for each in counters])))
        return self

"""The filters of a list tool. A caller has to guess how a table spells things, so no filter hides data silently."""

import re
from collections.abc import Callable, Iterable, Mapping
from datetime import date, datetime
from typing import Annotated, Self

from mock_services.kernel.context import Context
from mock_services.kernel.declaration import Table
from mock_services.kernel.listing import has_words, page
from mock_services.kernel.records import Record
from mock_services.kernel.search import matches
from mock_services.kernel.terms import covers, lone_signs, texts
from mock_services.kernel.views import View

FirstDay = Annotated[str | None, "The first day to include, as YYYY-MM-DD"]
LastDay = Annotated[str | None, "The last day to include, as YYYY-MM-DD"]
NewestFirst = Annotated[bool, "Whether to begin with the latest, instead of the first that was stored"]

_EVERYTHING = {"", "all", "any", "全部"}
_MOST_VALUES_NAMED = 20


def fold(text: str | None) -> str:
    """Text in a form that is the same for "In progress" and "in_progress"."""
    return re.sub(r"[\s_-]+", " ", text or "").strip().casefold()


class Selection:
    """The records of a table, narrowed step by step. A value that is null, empty or "all" filters nothing."""

    def __init__(self, ctx: Context, table: Table) -> None:
        self._ctx = ctx
        self._all = ctx.all(table)
        self._notices: list[str] = []
        self._counts: Record = {}
        self._view = self._all

    @property
    def records(self) -> View:
        return self._view

    def become(self, records: Iterable[Record]) -> Self:
        self._view = records if isinstance(records, View) else self._view.like(records)
        return self

    def arrange(self, name: str, change: Callable[[View], Iterable[Record]]) -> Self:
        """Sort or extend the records in a way that depends on them and the clock alone. It is kept under that name."""
        view = self._view
        return self.become(view.once(name, lambda: view.like(change(view))))

    def derive(self, fields_of: Callable[[Record], Record], kept_as: str | None = None) -> Self:
        """Give each record further fields to be searched or shown. The table stays as it is.

        Fields that need nothing but their record and the clock can be `kept_as` a name.
        """

        def extended(records: View) -> list[Record]:
            return [record | fields_of(record) for record in records]

        return self.arrange(kept_as, extended) if kept_as else self.become(extended(self._view))

    def keep(self, test: Callable[[Record], object]) -> Self:
        return self.become(filter(test, self._view))

    def without(self, flag: str, *, when: bool = True) -> Self:
        return self.become(self._view.without(flag)) if when else self

    def timed(self, field: str, test: Callable[[datetime], bool]) -> Self:
        """Filter by a time, in the world's zone."""
        return self.become(self._view.timed(self._ctx.now.tzinfo, field, test))

    def state(self, wanted: str | None, field: str) -> Self:
        """Filter by one of a few fixed values, like a status. That no record is in a state is an answer."""
        return self._filter(wanted, (field,), lambda value, wanted: fold(value) == fold(wanted), may_be_unused=True)

    def label(self, wanted: str | None, *fields: str) -> Self:
        """Filter by free wording, like a tag. Wording that no record uses is a wrong guess, and is set aside."""
        return self._filter(wanted, fields, covers, may_be_unused=False)

    def days(self, first: str | None, last: str | None, field: str) -> Self:
        """Filter by the day of a time, in the world's zone and with both ends included."""
        if not first and not last:
            return self
        start, end = self._ctx.day(first) if first else date.min, self._ctx.day(last) if last else date.max
        if not any(record.get(field) for record in self._all):
            return self._set_aside(field)
        return self.timed(field, lambda time: start <= time.date() <= end)

    def newest_first(self, *fields: str, when: bool = True) -> Self:
        """Sort by the first of those times that a record has. Of two that are equally new, the later stored leads."""
        return self.become(self._view.newest_first(self._ctx.now.tzinfo, *fields)) if when else self

    def search(self, query: str | None, weights: Mapping[str, int], *, keep_order: bool = False) -> Self:
        """Keep what fits a query: first the records with all its words, then those with some. Filter before this.

        Both groups are best first, or with `keep_order` in the order that they had.
        """
        if not query or not query.strip():
            return self
        groups = matches(self.records, query, weights, keep_order=keep_order)
        if not any(groups):  # half a word, or a name that is also a filler word, like Will
            groups = [record for record in self.records if has_words(query, record, *weights)], []
        elif signs := lone_signs(query):
            self._notices.append(f"Beside words, a sign is not searched for: {' '.join(signs)}")
        self._counts = {"with_all_words": len(groups[0])}
        return self.become(groups[0] + groups[1])

    def page(
        self, plural: str, view: Callable[[Record], Record] | None = None, limit: int | None = None, offset: int = 0
    ) -> Record:
        return page(plural, self.records, view, limit, offset) | self._counts | self.notice

    @property
    def notice(self) -> Record:
        """What a reply adds when a filter did not fit the table."""
        return {"notice": " ".join(self._notices)} if self._notices else {}

    def _filter(
        self, wanted: str | None, fields: tuple[str, ...], fits: Callable[[str, str], bool], *, may_be_unused: bool
    ) -> Self:
        if wanted is None or fold(wanted) in _EVERYTHING:
            return self

        def values(record: Record) -> list[str]:
            return [text for field in fields for text in texts(record.get(field))]

        in_use = self._all.once(
            ("in use", fields), lambda: list(dict.fromkeys(text for record in self._all for text in values(record)))
        )
        if not in_use:
            return self._set_aside(fields[0])
        fitting = {value for value in in_use if fits(value, wanted)}
        if not fitting:
            outcome = "" if may_be_unused else ", so that filter was not applied"
            named = "; ".join(in_use[:_MOST_VALUES_NAMED]) + ("; ..." if len(in_use) > _MOST_VALUES_NAMED else "")
            self._notices.append(f"No record has {wanted!r} as its {fields[0]}{outcome}. In use: {named}.")
        return self.keep(lambda record: not fitting.isdisjoint(values(record))) if fitting or may_be_unused else self

    def _set_aside(self, field: str) -> Self:
        if self._all:
            self._notices.append(f"These records have no {field}, so that filter was not applied.")
        return self

"""Records in an order, with what has been worked out from them."""

from collections.abc import Callable, Hashable, Iterable
from datetime import datetime, tzinfo
from itertools import compress
from typing import Any, Self, TypeVar, cast

from mock_services.kernel.clock import seconds_in, stored_time
from mock_services.kernel.index import Concordance, Corpus, Weights
from mock_services.kernel.records import Record

T = TypeVar("T")

_NO_CORPUS = Corpus({})


class View(tuple[Record, ...]):
    """It never changes, so each order, grouping and concordance of it is made once. A write makes a new view."""

    _corpus: Corpus
    _made: dict[Hashable, Any]

    def __new__(cls, records: Iterable[Record], corpus: Corpus = _NO_CORPUS) -> Self:
        view = super().__new__(cls, records)
        view._corpus, view._made = corpus, {}
        return view

    @staticmethod
    def of(records: Iterable[Record]) -> "View":
        return records if isinstance(records, View) else View(records)

    def once(self, key: Hashable, make: Callable[[], T]) -> T:
        """What follows from these records and the clock alone. Keys taken from requests would pile up."""
        if key not in self._made:
            self._made[key] = make()
        return cast(T, self._made[key])

    def like(self, records: Iterable[Record]) -> "View":
        """Other records of the same table."""
        return View(records, self._corpus)

    def newest_first(self, zone: tzinfo | None, *fields: str) -> "View":
        """By the first of those times that a record has. Of two that are equally new, the later here leads."""
        seconds, first = seconds_in(zone), fields[0]

        def time(record: Record) -> float:
            return seconds(str(record.get(first) or next(filter(None, map(record.get, fields)), None)))

        return self.once(("newest first", fields), lambda: self.like(sorted(self, key=time)[::-1]))

    def timed(self, zone: tzinfo | None, field: str, test: Callable[[datetime], bool]) -> "View":
        """The records whose time passes a test."""
        times = self.once(("times", field), lambda: [stored_time(str(record.get(field)), zone) for record in self])
        return self.like(compress(self, map(test, times)))

    def without(self, flag: str) -> "View":
        if not self.once(("any", flag), lambda: any(record.get(flag) for record in self)):
            return self
        return self.once(("without", flag), lambda: self.like([record for record in self if not record.get(flag)]))

    def by(self, field: str) -> dict[object, list[Record]]:
        """The records by the id in that field, in their order."""

        def group() -> dict[object, list[Record]]:
            groups: dict[object, list[Record]] = {}
            for record in self:
                if not isinstance(value := record.get(field), (list, dict)):
                    groups.setdefault(value, []).append(record)
            return groups

        return self.once(("by", field), group)

    def concordance(self, weights: Weights) -> Concordance:
        return self.once(("concordance", weights), lambda: Concordance(self, self._corpus, weights))

"""Which records hold a term. A stored table is indexed once, and only records that are not in it are read through."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache

from mock_services.kernel.records import Record
from mock_services.kernel.terms import terms_in, texts

Weights = tuple[tuple[str, int], ...]
"""Fields, each with how many times its terms count."""

_Fields = tuple[tuple[str, int], ...]
_WORTH_INDEXING = 0.25
"""To search a smaller share of a table, a caller does not wait for the whole to be indexed."""


def _fields(record: Record, weights: Weights) -> _Fields:
    return tuple(
        [
            (value if type(value := record.get(name)) is str else " ".join(texts(value)), weight)
            for name, weight in weights
        ]
    )


def _terms(fields: _Fields) -> list[str]:
    terms: list[str] = []
    for text, weight in fields:
        terms += terms_in(text) * weight
    return terms


@lru_cache(maxsize=2**14)
def _counts(fields: _Fields) -> Counter[str]:
    return Counter(_terms(fields))


class _Index:
    def __init__(self, records: Sequence[Record], weights: Weights) -> None:
        holders: defaultdict[str, list[int]] = defaultdict(list)
        self.lengths: list[int] = []
        for number, record in enumerate(records):
            terms = _terms(_fields(record, weights))
            self.lengths.append(len(terms))
            for numbers in map(holders.__getitem__, terms):
                numbers.append(number)
        self.holders = {term: array("i", numbers) for term, numbers in holders.items()}
        """For each term, the number of a record as often as the term counts in it."""


class Corpus:
    """A table as it is stored. Its indexes serve every task that is laid over it, and every trial of those."""

    def __init__(self, rows: Mapping[str, Record]) -> None:
        self._rows = rows
        self._indexes: dict[Weights, _Index] = {}

    @cached_property
    def _records(self) -> list[Record]:
        return list(self._rows.values())

    @cached_property
    def numbers(self) -> dict[int, int]:
        """Records never change, so each is known by its identity, which holding on to it keeps from being reused."""
        return {id(record): number for number, record in enumerate(self._records)}

    def index(self, weights: Weights, searched: int) -> _Index | None:
        if weights not in self._indexes and searched > _WORTH_INDEXING * len(self._records):
            self._indexes[weights] = _Index(self._records, weights)
        return self._indexes.get(weights)


class Concordance:
    """The terms of some records, each record known by its place among them."""

    def __init__(self, records: Sequence[Record], corpus: Corpus, weights: Weights) -> None:
        numbers = list(map(corpus.numbers.get, map(id, records)))
        index = corpus.index(weights, len(numbers) - numbers.count(None))
        self._index = index or _Index((), weights)
        stored = self._index.lengths
        self._places = places = array("i", [-1]) * len(stored)
        self._others: list[tuple[int, Counter[str]]] = []
        self.lengths = lengths = array("i", [0]) * len(records)
        for place, number in enumerate(numbers):
            if index and number is not None and places[number] < 0:
                places[number], lengths[place] = place, stored[number]
            else:
                self._others.append((place, counts := _counts(_fields(records[place], weights))))
                lengths[place] = counts.total()
        self.mean_length = sum(lengths) / max(len(records), 1)

    def holders(self, term: str) -> dict[int, int]:
        """How often a term counts at each place that has it."""
        found = Counter(map(self._places.__getitem__, self._index.holders.get(term, ())))
        found.pop(-1, None)
        return {**found, **{place: counts[term] for place, counts in self._others if term in counts}}

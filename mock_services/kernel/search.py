"""Ranked search over English and Chinese text, with no dictionary and no index to keep up to date."""

import math
import re
import unicodedata
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import chain, pairwise

from mock_services.kernel.records import Record

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"  # kana and Chinese characters
_PIECE = re.compile(rf"([{_UNSPACED}]+)|([^\W_{_UNSPACED}]+)")
_GAP = re.compile(r"[\s，。、：；]+")
_FILLER = re.compile(
    "a|about|an|and|any|are|as|at|be|but|by|can|do|does|for|from|has|have|how|i|if|in|is|it|me|my|no|not|of|on|or|our"
    "|s|should|t|that|the|this|to|was|we|were|what|when|where|which|who|why|will|with|you|your"
)
_PLURAL = re.compile(r"(?<=..[^isu])s$")
_INFLECTION = re.compile(r"(?<=...)(ing|ed|e)$")
_DERIVATION = re.compile(r"(?<=....)(ment|ion|iv|ur|at|al)$")
_DOUBLED = re.compile(r"(?<=..)([bgmnprt])\1$")

# The usual constants of BM25: how soon repeats of a term stop counting, and how much a long text is discounted.
_SATURATION = 1.2
_LENGTH_DISCOUNT = 0.75
_CHARACTER_WEIGHT = 0.3

_SNIPPET_LENGTH = 150
_SNIPPET_LEAD = 30


def texts(value: object) -> list[str]:
    """A field's value as pieces of text: one for each item of a list, and none for null."""
    return [str(item) for item in (value if isinstance(value, list) else [value]) if item is not None and item != ""]


@lru_cache(maxsize=2**16)
def _stem(word: str) -> str:
    word = _INFLECTION.sub("", _PLURAL.sub("", word))
    for _ in range(2):
        word = _INFLECTION.sub("", _DERIVATION.sub("", word))
    word = _DOUBLED.sub(r"\1", word)
    return word[:-1] + "i" if len(word) > 2 and word.endswith("y") else word


def _tokens(text: str) -> Iterator[tuple[str, bool]]:
    """Words, and Chinese characters and their pairs. Each comes with whether it means something alone."""
    for run, word in _PIECE.findall(unicodedata.normalize("NFKC", text)):
        if word:
            yield word, True
        yield from ((character, len(run) == 1) for character in run)
        yield from ((first + second, True) for first, second in pairwise(run))


def _terms(text: str) -> Iterator[tuple[str, bool]]:
    for token, alone in _tokens(text):
        # Capitals make a name of a filler word: "IT", "plan A".
        if not _FILLER.fullmatch(token.casefold()) or (token.isupper() and token != "I"):
            yield _stem(token.casefold()), alone


@lru_cache(maxsize=2**14)
def _words(label: str) -> frozenset[str]:
    return frozenset(token.casefold() for token, _ in _tokens(label))


def covers(label: str, wanted: str) -> bool:
    """Whether a short label has every wanted word in some form. Three letters or more may also begin a word."""

    def has(part: str) -> bool:
        may_begin = len(part) > 2 and part.isalpha()
        return any(_stem(word) == _stem(part) or (may_begin and word.startswith(part)) for word in _words(label))

    return bool(_words(wanted)) and all(map(has, _words(wanted)))


@lru_cache(maxsize=2**16)
def _terms_of(word: str) -> tuple[str, ...]:
    """Of what stands between two gaps, which recurs far more often than a whole text."""
    return tuple(term for term, _ in _terms(word))


@lru_cache(maxsize=2**16)
def _counts(fields: tuple[tuple[str, int], ...]) -> tuple[Counter[str], int]:
    """Cached by content, so all the trials of a world share the work, and an edited record is read afresh."""
    words = [word for text, weight in fields for word in _GAP.split(text) * weight]
    terms = list(chain.from_iterable(map(_terms_of, words)))
    return Counter(terms), len(terms)


_Counted = tuple[Record, Counter[str], int]
_MOST_REMEMBERED = 2**18
_remembered: defaultdict[tuple[tuple[str, int], ...], dict[int, _Counted]] = defaultdict(dict)


def _counted(records: Iterable[Record], weights: Mapping[str, int]) -> list[_Counted]:
    """Records never change, so each is known by its identity, which holding on to it keeps from being reused."""
    known = _remembered[tuple(weights.items())]
    if len(known) > _MOST_REMEMBERED:
        known.clear()

    def count(record: Record) -> _Counted:
        fields = tuple((" ".join(texts(record.get(name))), weight) for name, weight in weights.items())
        known[id(record)] = entry = (record, *_counts(fields))
        return entry

    return [known.get(id(record)) or count(record) for record in records]


def overlap(text: str, query: str) -> int:
    """How many terms a text has in common with a query."""
    counts, _ = _counts(((text, 1),))
    return len(counts.keys() & dict(_terms(query)))


def rank(records: Iterable[Record], query: str, weights: Mapping[str, int]) -> list[Record]:
    """The records that share a term with the query, best first. `weights` says how much each field counts."""
    complete, partial = matches(records, query, weights)
    return complete + partial


def matches(records: Iterable[Record], query: str, weights: Mapping[str, int]) -> tuple[list[Record], list[Record]]:
    """The records that have all the words of the query, and those that have only some. Each list is best first."""
    asked = list(_terms(query))
    telling = {term for term, alone in asked if alone}
    counted = _counted(records, weights)
    hits = [(record, counts, length) for record, counts, length in counted if not counts.keys().isdisjoint(telling)]
    if not hits:
        return [], []
    mean_length = sum(length for _, _, length in counted) / len(counted)
    worth: dict[str, float] = {}
    for term in dict(asked):
        if holders := sum(term in counts for _, counts, _ in (hits if term in telling else counted)):
            rarity = math.log(1 + (len(counted) - holders + 0.5) / (holders + 0.5))
            worth[term] = rarity if term in telling else rarity * _CHARACTER_WEIGHT

    def score(counts: Counter[str], length: int) -> float:
        damping = _SATURATION * (1 - _LENGTH_DISCOUNT + _LENGTH_DISCOUNT * length / mean_length)
        return sum([value * counts[term] / (counts[term] + damping) for term, value in worth.items() if term in counts])

    complete: list[Record] = []
    partial: list[Record] = []
    for record, counts, _ in sorted(hits, key=lambda hit: -score(hit[1], hit[2])):
        (complete if telling <= counts.keys() else partial).append(record)
    return complete, partial


def _places(text: str, query: str) -> list[tuple[int, str]]:
    """Where each term of the query stands in a text, in order."""
    telling = {term for term, alone in _terms(query) if alone}
    places: list[tuple[int, str]] = []
    for piece in _PIECE.finditer(text):
        if run := piece[1]:
            found = [(at, run[at : at + size]) for at in range(len(run)) for size in (1, 2)]
        else:
            found = [(0, term) for term in _terms_of(piece[2])]
        places += [(piece.start() + at, term) for at, term in found if term in telling]
    return places


def snippet(text: str, query: str) -> str:
    """The passage of a text with the most words of the query. Its beginning, if none has more."""
    text = " ".join(text.split())
    places = _places(text, query)

    def words_from(start: int) -> int:
        within = places[bisect_left(places, (start,)) : bisect_left(places, (start + _SNIPPET_LENGTH,))]
        return len({term for at, term in within if at + len(term) <= start + _SNIPPET_LENGTH})

    def lead_in(at: int) -> int:
        earliest = max(at - _SNIPPET_LEAD, 0)
        return text.find(" ", earliest, at) + 1 or earliest

    start = max([0, *(lead_in(at) for at, _ in places)], key=words_from)
    end = start + _SNIPPET_LENGTH
    return ("..." if start else "") + text[start:end] + ("..." if end < len(text) else "")


def with_snippet(view: Callable[[Record], Record], query: str | None, *fields: str) -> Callable[[Record], Record]:
    """A view that, when there is a query, also shows the passage of those fields that fits it best."""
    if not query or not query.strip():
        return view

    def shown(record: Record) -> Record:
        body = " ".join(text for name in fields for text in texts(record.get(name)))
        return view(record) | {"snippet": snippet(body, query)}

    return shown

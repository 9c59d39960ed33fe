"""The passage of a text that a list shows."""

import re
from bisect import bisect_left
from collections.abc import Callable
from functools import lru_cache
from itertools import compress
from operator import not_

from mock_services.kernel.records import Record
from mock_services.kernel.terms import UNSPACED, WORD, asked, terms_of, texts

_CHARACTERS = re.compile(rf"[{UNSPACED}]{{1,2}}")

_SNIPPET_LENGTH = 150
_SNIPPET_LEAD = 30


@lru_cache(maxsize=2**16)
def _word_places(stretch: str) -> tuple[tuple[int, str], ...]:
    """Of the words between two spaces, which leaves out Chinese."""
    return tuple((word.start(), term) for word in WORD.finditer(stretch) for term in terms_of(word[0]))


@lru_cache(maxsize=2**16)
def _word_terms(stretch: str) -> tuple[str, ...]:
    return tuple(term for _, term in _word_places(stretch))


def _starts(text: str, part: str) -> list[int]:
    starts, at = [], -1
    while (at := text.find(part, at + 1)) >= 0:
        starts.append(at)
    return starts


def _places(text: str, stretches: list[str], telling: frozenset[str]) -> list[tuple[int, str]]:
    """Where each of those terms stands in a text, in order. `stretches` are what its spaces divide it into."""
    places = [(at, term) for term in filter(_CHARACTERS.fullmatch, telling) for at in _starts(text, term)]
    spaced = f" {text} "
    for stretch in set(compress(stretches, map(not_, map(telling.isdisjoint, map(_word_terms, stretches))))):
        starts = _starts(spaced, f" {stretch} ")
        places += [(start + at, term) for at, term in _word_places(stretch) if term in telling for start in starts]
    return sorted(places)


def _best_start(text: str, places: list[tuple[int, str]]) -> int:
    """Of the first passage that holds the most different terms."""

    def words_from(start: int) -> int:
        end = start + _SNIPPET_LENGTH
        within = places[bisect_left(places, (start,)) : bisect_left(places, (end,))]
        return len({term for at, term in within if at + len(term) <= end})

    best, most, every = 0, words_from(0), len({term for _, term in places})
    for at, _ in places:
        if most == every:
            break
        earliest = max(at - _SNIPPET_LEAD, 0)
        start = text.find(" ", earliest, at) + 1 or earliest
        if (words := words_from(start)) > most:
            best, most = start, words
    return best


def snippet(text: str, query: str) -> str:
    """The passage of a text with the most words of the query. Its beginning, if none has more."""
    stretches, (_, telling) = text.split(), asked(query)
    text = " ".join(stretches)
    if len(text) <= _SNIPPET_LENGTH and text.isascii():  # elsewhere a term may be longer than its word
        return text
    start = _best_start(text, _places(text, stretches, telling)) if telling else 0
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

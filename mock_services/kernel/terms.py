"""English and Chinese text as the terms that it is searched by, with no dictionary."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, pairwise

UNSPACED = "\u3040-\u30ff\u3400-\u9fff"  # kana and Chinese characters
_PIECE = re.compile(rf"([{UNSPACED}]+)|([^\W_{UNSPACED}]+)")
_GAP = re.compile(r"[\s，。、：；]+")
_FILLER = re.compile(
    "a|about|an|and|any|are|as|at|be|but|by|can|do|does|for|from|has|have|how|i|if|in|is|it|me|my|no|not|of|on|or|our"
    "|s|should|t|that|the|this|to|was|we|were|what|when|where|which|who|why|will|with|you|your"
)
_PLURAL = re.compile(r"(?<=..[^isu])s$")
_INFLECTION = re.compile(r"(?<=...)(ing|ed|e)$")
_DERIVATION = re.compile(r"(?<=....)(ment|ion|iv|ur|at|al)$")
_DOUBLED = re.compile(r"(?<=..)([bgmnprt])\1$")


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


@lru_cache(maxsize=2**17)
def terms_of(word: str) -> tuple[str, ...]:
    """Of what stands between two gaps, which recurs far more often than a whole text."""
    return tuple(term for term, _ in _terms(word))


def terms_in(text: str) -> list[str]:
    return list(chain.from_iterable(map(terms_of, text.split() if text.isascii() else _GAP.split(text))))


@lru_cache(maxsize=64)
def asked(query: str) -> tuple[tuple[str, ...], frozenset[str]]:
    """The terms of a query in their order, and those of them that mean something alone."""
    terms = list(_terms(query))
    return tuple(dict(terms)), frozenset(term for term, alone in terms if alone)


def overlap(text: str, query: str) -> int:
    """How many terms a text has in common with a query."""
    return len(set(terms_in(text)).intersection(asked(query)[0]))

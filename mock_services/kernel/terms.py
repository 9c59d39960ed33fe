"""English and Chinese text as the terms that it is searched by, with no dictionary."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from itertools import chain
from operator import add

UNSPACED = "\u3040-\u30ff\u3400-\u9fff"  # kana and Chinese characters
_LETTER = rf"[^\W_{UNSPACED}]"
WORD = re.compile(rf"(?<!\d,)\d{{1,3}}(?:,\d{{3}})+(?!{_LETTER})|{_LETTER}+")  # "2,610" is one
_PIECE = re.compile(rf"([{UNSPACED}]+)|({WORD.pattern})")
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
    if not "a" <= word[-1] <= "z":
        return word
    word = _INFLECTION.sub("", _PLURAL.sub("", word))
    for _ in range(2):
        word = _INFLECTION.sub("", _DERIVATION.sub("", word))
    word = _DOUBLED.sub(r"\1", word)
    return word[:-1] + "i" if len(word) > 2 and word.endswith("y") else word


def _tokens(text: str, of_word: Callable[[str], tuple[str, ...]]) -> list[str]:
    """What is made of each word, and Chinese characters and their pairs."""
    tokens: list[str] = []
    for run, word in _pieces(text):
        tokens += of_word(word) if word else [*run, *map(add, run, run[1:])]
    return tokens


def _pieces(text: str) -> list[tuple[str, str]]:
    return _PIECE.findall(unicodedata.normalize("NFKC", text))


@lru_cache(maxsize=2**16)
def _term(word: str) -> tuple[str, ...]:
    """None for a filler word, unless capitals make a name of it: "IT", "plan A"."""
    is_filler = _FILLER.fullmatch(word.casefold()) and (word == "I" or not word.isupper())
    return () if is_filler else (_stem(word.casefold().replace(",", "")),)


def _held(word: str) -> tuple[str, ...]:
    """A text's "101,102" may be one number or two."""
    return (*_term(word), *word.split(",")) if "," in word else _term(word)


@lru_cache(maxsize=2**14)
def _words(label: str) -> tuple[frozenset[str], frozenset[str]]:
    """As they are written, and as stems."""
    words = frozenset(_tokens(label, lambda word: tuple(word.casefold().split(","))))
    return words, frozenset(map(_stem, words))


def covers(label: str, wanted: str) -> bool:
    """Whether a short label has every wanted word in some form. Three letters or more may also begin a word."""

    (words, stems), (parts, _) = _words(label), _words(wanted)

    def has(part: str) -> bool:
        may_begin = len(part) > 2 and part.isalpha()
        return _stem(part) in stems or (may_begin and f" {part}" in " " + " ".join(words))

    return bool(parts) and all(map(has, parts))


@lru_cache(maxsize=2**16)
def terms_of(word: str) -> tuple[str, ...]:
    """Of what stands between two gaps, which recurs far more often than a whole text."""
    return tuple(_tokens(word, _held))


def terms_in(text: str) -> list[str]:
    return list(chain.from_iterable(map(terms_of, text.split() if text.isascii() else _GAP.split(text))))


@lru_cache(maxsize=64)
def asked(query: str) -> tuple[tuple[str, ...], frozenset[str]]:
    """The terms of a query in their order, and those of them that mean something alone."""
    terms = tuple(dict.fromkeys(_tokens(query, _term)))
    alone = (_term(word) if word else list(map(add, run, run[1:])) or [run] for run, word in _pieces(query))
    return terms, frozenset(chain.from_iterable(alone))


@lru_cache(maxsize=64)
def names_in(query: str) -> tuple[frozenset[str], ...]:
    """The pairs of each three or four Chinese characters that stand alone, which mostly make one name."""
    return tuple(frozenset(map(add, run, run[1:])) for run, _ in _pieces(query) if len(run) in (3, 4))


def lone_signs(query: str) -> list[str]:
    """Currency signs that stand as words of their own. They are no terms."""
    return [word for word in query.split() if len(word) == 1 and unicodedata.category(word) == "Sc"]


def overlap(text: str, query: str) -> int:
    """How many terms a text has in common with a query."""
    return len(set(terms_in(text)).intersection(asked(query)[0]))

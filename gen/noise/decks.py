"""Drawing as from a deck of cards, so that nothing comes again before all else has had its turn."""

from collections.abc import Hashable, Sequence
from weakref import WeakKeyDictionary

from gen.pen import Pen, T
from gen.text import Text

_DECKS: WeakKeyDictionary[Pen, dict[Hashable, list[int]]] = WeakKeyDictionary()


def dealt(s: Pen, choices: Sequence[T]) -> T:
    """A scene has one deck for each list. It plays one kind of noise in order of time, so repeats lie far apart."""
    deck = _DECKS.setdefault(s, {}).setdefault(tuple(choices), [])
    if not deck:
        deck += s.shuffled(range(len(choices)))
    return choices[deck.pop()]


def deal(s: Pen, words: Text, count: int) -> list[str]:
    """That many of a text's templates."""
    return [dealt(s, words.zh if s.language == "zh" else words.en) for _ in range(count)]

"""The lesser details of an item, by which later news names it: its goods, its street, who was in copy."""

from collections.abc import Collection, Mapping

from attrs import frozen

from gen.cast import Relation
from gen.pen import Pen
from gen.text import Text

Kind = str | Text
"""A list `d_KIND` of the lexicon, one of the people below, or a storyline's own phrases."""

_PEOPLE: dict[Kind, Relation] = {"name": "colleague", "person": "client", "outsider": "vendor"}


def particular(s: Pen, kind: Kind) -> str:
    """Words without an article, which fit nothing else in this life."""
    if kind in _PEOPLE:
        return s.person(_PEOPLE[kind]).name
    return s.fresh(f"<d_{kind}>" if isinstance(kind, str) else kind)


def described(
    s: Pen, sentences: Mapping[str, Text], *needed: str, count: int = 3, kinds: Mapping[str, Kind] | None = None
) -> tuple[str, dict[str, str]]:
    """That many of the sentences, each with a detail as $it, and those details by key. A key is its detail's kind.

    Those that are `needed` are among them in no special place, so an item with news looks like one without.
    """
    chosen = [key for key in sentences if key in needed]
    chosen += s.some([key for key in sentences if key not in needed], max(count - len(chosen), 0))
    named = {key: particular(s, kinds[key] if kinds else key) for key in sentences if key in chosen}
    return s.join(*(s.say(sentences[key], it=it) for key, it in named.items())), named


@frozen
class Detail:
    """One with its news. In both sentences it is $it."""

    kind: Kind
    stated: Text
    """In a record that the agent must read."""
    news: Text


def describe(
    s: Pen, details: Mapping[str, Detail], needed: Collection[str], count: int = 3
) -> tuple[str, dict[str, str]]:
    sentences = {key: each.stated for key, each in details.items()}
    return described(s, sentences, *needed, count=count, kinds={key: each.kind for key, each in details.items()})

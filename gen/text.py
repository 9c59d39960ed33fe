"""Templates that give a different sentence each time.

    {one|other|}   one of the choices, which may nest or be empty
    <rule>         one entry of that list in the lexicon or in the persona's vocabulary
    $slot          a value that the caller gives; $slot.form picks a form of it, such as $when.weekday

Write \\{, \\<, \\| or \\$ for the character itself. `$slot\\` ends a name where a letter follows at once.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from random import Random

from attrs import field, frozen

_TOKEN = re.compile(
    r"\\(?P<escaped>[{}<|$])|(?P<mark>[{|}])|<(?P<rule>[a-z_]+)>"
    r"|\$(?P<slot>[a-z_][a-z0-9_]*)(?:\.(?P<form>[a-z_]+))?(?:\\(?![{}<|$]))?"
)
# Each begins with what is rare, which a search skips to.
_SLIPS = re.compile(r" (?: *(?=[,.?!;:](?:\s|$))|(?<=\S )(?= )| *$|(?<=\n\n )(?=\S))", re.MULTILINE)
_ARTICLE = re.compile(
    r"([Aa])(?<!\w[Aa]) (?=[aeio][a-z]|[AEIO][a-z]|u[nmpr][^i]|hour|honest)(?!one\b|once|[Ee]ur|[Ee]u)"
)
_SENTENCE_START = re.compile(r"[.?!\n](?:(?<=\n\n)|(?<!\n) (?<![ap]\.m\. )(?<!e\.g\. ))[a-z](?!\S*(?:@|\.[a-z]|_))")


@frozen
class _Rule:
    name: str


@frozen
class _Slot:
    name: str
    form: str | None


_Part = str | _Rule | _Slot | list[tuple["_Part", ...]]
Rules = Mapping[str, Sequence[str]]
Slots = Callable[[str, str | None], str]
"""Gives a slot's words, from its name and form."""


def _choices(given: str | Sequence[str]) -> tuple[str, ...]:
    return (given,) if isinstance(given, str) else tuple(given)


@frozen
class Text:
    """One thing to say, in each language: a template, or several to choose from."""

    en: tuple[str, ...] = field(converter=_choices)
    zh: tuple[str, ...] = field(converter=_choices)


@cache
def parse(template: str) -> tuple[_Part, ...]:
    """Raises ValueError if its braces do not pair."""
    open_choices: list[list[list[_Part]]] = [[[]]]
    at = 0
    for token in _TOKEN.finditer(template):
        parts = open_choices[-1][-1]
        parts += filter(None, [template[at : token.start()]])
        at = token.end()
        if token["mark"] == "{":
            open_choices.append([[]])
        elif token["mark"] == "|" and len(open_choices) > 1:
            open_choices[-1].append([])
        elif token["mark"] == "}":
            if len(open_choices) == 1:
                raise ValueError(f"a brace closes nothing in {template!r}")
            choices = [tuple(each) for each in open_choices.pop()]
            open_choices[-1][-1].append(choices)
        elif token["rule"] or token["slot"]:
            parts.append(_Rule(token["rule"]) if token["rule"] else _Slot(token["slot"], token["form"]))
        else:
            parts.append(token["escaped"] or token["mark"])
    if len(open_choices) > 1:
        raise ValueError(f"a brace is never closed in {template!r}")
    return (*open_choices[0][0], *filter(None, [template[at:]]))


def literal(text: str) -> str:
    """A template that says exactly this."""
    return re.sub(r"[{}<|$]", r"\\\g<0>", text)


def names_in(template: str) -> Iterator[str]:
    """The rules that a template uses, as <rule>, and its slots, as $slot."""
    for token in _TOKEN.finditer(template):
        if token["rule"] or token["slot"]:
            yield f"<{token['rule']}>" if token["rule"] else f"${token['slot']}"


def _written(parts: tuple[_Part, ...], rules: Rules, slot: Slots, roll: Callable[[], float]) -> str:
    written = ""
    for part in parts:
        if type(part) is str:
            written += part
            continue
        if type(part) is _Slot:
            written += slot(part.name, part.form)
            continue
        if type(part) is _Rule:
            entries = rules[part.name]
            chosen = parse(entries[int(roll() * len(entries))])
        else:
            assert type(part) is list
            chosen = part[int(roll() * len(part))]
        plain = len(chosen) == 1 and chosen[0]
        written += plain if type(plain) is str else _written(chosen, rules, slot, roll)
    return written


def expand(template: str, rules: Rules, slot: Slots, dice: Random) -> str:
    return _SLIPS.sub("", _written(parse(template), rules, slot, dice.random)).strip()


def as_english_prose(text: str) -> str:
    """With "an" where it is due, and a capital at each sentence's start."""
    opened = "\n\n" + _ARTICLE.sub(lambda article: article[1] + "n ", text)
    return _SENTENCE_START.sub(lambda start: start[0].upper(), opened)[2:]

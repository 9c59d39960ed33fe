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
_SLIPS = re.compile(r" +(?=[,.?!;:](?:\s|$))|(?<=\S) (?= )| +$|(?<=\n\n) (?=\S)", re.MULTILINE)
_ARTICLE = re.compile(r"\b([Aa]) (?=[aeio][a-z]|[AEIO][a-z]|u[nmpr][^i]|hour|honest)(?!one\b|once|[Ee]ur|[Ee]u)")
_SENTENCE_START = re.compile(r"(?:^|(?<=[.?!] )(?<![ap]\.m\. )(?<!e\.g\. )|(?<=\n\n))[a-z](?!\S*(?:@|\.[a-z]|_))")


@frozen
class _Rule:
    name: str


@frozen
class _Slot:
    name: str
    form: str | None


_Part = str | _Rule | _Slot | list[tuple["_Part", ...]]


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
    return (*open_choices[0][0], template[at:])


def literal(text: str) -> str:
    """A template that says exactly this."""
    return re.sub(r"[{}<|$]", r"\\\g<0>", text)


def names_in(template: str) -> Iterator[str]:
    """The rules that a template uses, as <rule>, and its slots, as $slot."""
    for token in _TOKEN.finditer(template):
        if token["rule"] or token["slot"]:
            yield f"<{token['rule']}>" if token["rule"] else f"${token['slot']}"


def expand(
    template: str, rules: Mapping[str, Sequence[str]], slot: Callable[[str, str | None], str], dice: Random
) -> str:
    written: list[str] = []

    def write(parts: tuple[_Part, ...]) -> None:
        for part in parts:
            if isinstance(part, str):
                written.append(part)
            elif isinstance(part, list):
                write(part[int(dice.random() * len(part))])
            elif isinstance(part, _Rule):
                write(parse(rules[part.name][int(dice.random() * len(rules[part.name]))]))
            else:
                written.append(slot(part.name, part.form))

    write(parse(template))
    return _SLIPS.sub("", "".join(written)).strip()


def as_english_prose(text: str) -> str:
    """With "an" where it is due, and a capital at each sentence's start."""
    return _SENTENCE_START.sub(lambda letter: letter[0].upper(), _ARTICLE.sub(r"\1n ", text))

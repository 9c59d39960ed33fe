"""Exchanges written as scripts of turns, and played as a mail thread or as a chat."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from typing import Any

from attrs import frozen

from gen.cast import Person, Project
from gen.life import Row
from gen.noise.decks import dealt
from gen.noise.subjects import project_of, work_of
from gen.pen import Unfit
from gen.scene import Room, Scene
from gen.text import Text

Slots = Mapping[str, Any]

# The groups of lexicon/conversations.*.yaml, and a list that is dealt alone.
INSIGHT = ("c_insight", "c_evidence", "c_doubt", "c_practice")
REMARK = ("c_remark", "c_fix")
QUERY = ("c_query", "c_explanation")
PROGRESS = ("c_progress", "c_follow_up", "c_answer", "c_next")
HEADWAY = ("c_headway",)
HOME_NEWS = ("c_home_news", "c_home_reply")


@frozen
class Turn:
    """What one of an exchange's people says. In its templates they are $one, $two and $three."""

    speaker: int
    words: Text
    share: float = 1
    """How often it is said at all."""
    later: bool = False
    """Said on the day $soon, and not straight after the turn before."""
    pause: float = 0
    """Minutes that the speaker needs first, to read something or to see to it."""


def one(
    en: str | Sequence[str], zh: str | Sequence[str], share: float = 1, *, later: bool = False, pause: float = 0
) -> Turn:
    return Turn(0, Text(en, zh), share, later, pause)


def two(
    en: str | Sequence[str], zh: str | Sequence[str], share: float = 1, *, later: bool = False, pause: float = 0
) -> Turn:
    return Turn(1, Text(en, zh), share, later, pause)


def three(en: str | Sequence[str], zh: str | Sequence[str], share: float = 1) -> Turn:
    return Turn(2, Text(en, zh), share)


def linked(s: Scene, group: Sequence[str], slots: Slots) -> dict[str, str]:
    """Entries that belong together, one from each list of the group. That of c_doubt is the slot $doubt."""
    entries = dealt(s, list(zip(*(s.outline.rules[rule] for rule in group), strict=False)))
    return {rule.removeprefix("c_"): s.phrase(entry, **slots) for rule, entry in zip(group, entries, strict=True)}


def matter(
    s: Scene, *people: Person, project: Project | None = None, lines: Sequence[Sequence[str]] = (), **more: object
) -> dict[str, object]:
    """What an exchange between those people is about, with the `linked` entries of each group of `lines`.

    $other is a colleague who takes no part in it. $sequel, $related and $spot are a second $thing, $topic and $part.
    """
    project = project or project_of(s, people)
    slots: dict[str, object] = {
        **dict(zip(("one", "two", "three"), people, strict=False)),
        **dict(zip(("thing", "sequel"), map(s.phrase, work_of(s, project, "deliverable")), strict=True)),
        **dict(zip(("topic", "related"), map(s.phrase, work_of(s, project, "topic")), strict=True)),
        **dict(zip(("part", "spot"), s.different("<c_part>", 2), strict=True)),
        "project": project,
        "other": s.pick([each for each in project.team if each not in people] or s.colleagues),
        "problem": s.phrase("<problem>"),
        "n": s.between(3, 9),
        "before": s.workday(-s.between(2, 3)),
        "soon": s.workday(s.between(2, 3)),
        **more,
    }
    for group in lines:
        slots |= linked(s, group, slots)
    return slots


def either_way(s: Scene, person: Person, mine: float = 0.5) -> tuple[Person, Person]:
    """The two people of an exchange, which the person themselves begins that often."""
    return (s.me, person) if s.chance(mine) else (person, s.me)


def spoken(
    s: Scene, people: Sequence[Person], turns: Sequence[Turn], slots: Slots, gap: tuple[float, float]
) -> Iterator[tuple[datetime, Person, str]]:
    """When, who and what, with that many minutes between turns."""
    at = s.now
    for number, turn in enumerate(turns):
        if s.chance(turn.share):
            if turn.later:
                at = s.during(slots["soon"], 9, 16)
            elif number:
                at = s.after(at, gap[0] + turn.pause, gap[1] + turn.pause)
            yield at, people[turn.speaker], s.say(turn.words, **slots)


def thread(
    s: Scene, people: Sequence[Person], subject: Text, turns: Sequence[Turn], slots: Slots, cc: Sequence[Person] = ()
) -> list[Row]:
    """Mail between the person and one other."""
    other = people[1] if people[0] == s.me else people[0]
    rows: list[Row] = []
    for at, sender, body in spoken(s, people, turns, slots, (6, 35) if s.now.hour >= 16 else (10, 110)):
        to = other if sender == s.me else s.me
        if rows:
            rows.append(s.reply(at, sender, rows[-1], body, to=to))
        else:
            rows.append(s.mail(at, sender, s.say(subject, **slots), body, to=to, cc=cc))
    return rows


def as_typed(s: Scene, line: str) -> str:
    """Few people end a chat message with a full stop."""
    return line.rstrip(".。") if s.chance(0.9 if s.language == "zh" else 0.6) else line


def claim(s: Scene, chat: str) -> None:
    """A chat has one conversation in half a day, so that no two run through each other."""
    if s.life.is_taken(key := f"{chat} {s.today:%y%j}{s.now.hour >= 13:d}"):
        raise Unfit("the chat is busy")
    s.life.taken.add(key)


def talk(
    s: Scene, room: Room, people: Sequence[Person], turns: Sequence[Turn], slots: Slots, *, threaded: bool = False
) -> list[Row]:
    claim(s, s.room(room)[1])
    rows: list[Row] = []
    for at, sender, line in spoken(s, people, turns, slots, (1, 6)):
        rows.append(s.chat(at, room, sender, as_typed(s, line), thread=rows[0] if threaded and rows else None))
    return rows

"""Exchanges written as scripts of turns, and played as a mail thread or as a chat."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date, datetime

from attrs import frozen

from gen.cast import Person, Project
from gen.life import Row
from gen.scene import Room, Scene
from gen.text import Text

Slots = Mapping[str, object]


@frozen
class Turn:
    """What one of an exchange's people says. In its templates they are $one, $two and $three."""

    speaker: int
    words: Text
    share: float = 1
    """How often it is said at all."""
    later: bool = False
    """Said on the day $soon, and not straight after the turn before."""


def one(en: str | Sequence[str], zh: str | Sequence[str], share: float = 1, *, later: bool = False) -> Turn:
    return Turn(0, Text(en, zh), share, later)


def two(en: str | Sequence[str], zh: str | Sequence[str], share: float = 1, *, later: bool = False) -> Turn:
    return Turn(1, Text(en, zh), share, later)


def three(en: str | Sequence[str], zh: str | Sequence[str], share: float = 1) -> Turn:
    return Turn(2, Text(en, zh), share)


def matter(s: Scene, *people: Person, project: Project | None = None, **more: object) -> dict[str, object]:
    """What an exchange between those people is about. $other is a colleague who takes no part in it."""
    theirs = [each for each in s.outline.projects if any(who in (each.client, *each.team) for who in people)]
    project = project or s.pick(theirs or s.outline.projects)
    return {
        **dict(zip(("one", "two", "three"), people, strict=False)),
        "project": project,
        "other": s.pick([each for each in project.team if each not in people] or s.colleagues),
        "thing": s.phrase("<deliverable>"),
        "topic": s.phrase("<topic>"),
        "problem": s.phrase("<problem>"),
        "part": s.phrase("<c_part>"),
        "n": s.between(3, 9),
        "before": s.workday(-s.between(2, 3)),
        "soon": s.workday(s.between(2, 3)),
        **more,
    }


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
                day = slots["soon"]
                assert isinstance(day, date)
                at = s.during(day, 9, 16)
            elif number:
                at = s.after(at, *gap)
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


def talk(
    s: Scene, room: Room, people: Sequence[Person], turns: Sequence[Turn], slots: Slots, *, threaded: bool = False
) -> list[Row]:
    rows: list[Row] = []
    for at, sender, line in spoken(s, people, turns, slots, (0.3, 6)):
        rows.append(s.chat(at, room, sender, as_typed(s, line), thread=rows[0] if threaded and rows else None))
    return rows

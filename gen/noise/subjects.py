"""What a record is about. It is drawn once, so that each text keeps to one subject."""

import re
from collections.abc import Iterable, Sequence
from datetime import datetime
from random import Random

from gen.cast import Person, Project
from gen.jotting import jot
from gen.life import Row
from gen.noise.decks import dealt
from gen.pen import Words
from gen.scene import Scene
from gen.text import Text

TALK = Text(en="{Call|Catch-up|Word|Chat} with $who.name", zh="和$who.name{通话|碰头|的沟通|聊了几句}")

_VOCABULARY = ("system", "metric", "problem", "chore", "concern", "skill")
_MEETING_PLACES, _UNLISTED_WORK = 4, 6
_NARRATIVES = ("r_visit", "r_reflect", "r_background", "r_lesson", "r_step", "r_opinion", "r_agenda")
"""Lists whose first entry says what the others go on from."""
_STAND_INS = {"topic": "this", "project": "the project"}


def trade(s: Scene) -> str:
    """The person's industry in a few words: "retail", or "零售行业"."""
    name = re.split(r"[(（;；,，/、]| — | - ", s.outline.persona.industry)[0].strip()
    if s.language == "zh":
        return "本行业" if name.isascii() else name if name.endswith("业") else f"{name}行业"
    return " ".join(word.lower() if word.istitle() else word for word in name.split())


def public_topic(s: Scene) -> str:
    """Strangers write of "quality checks", and not of "the budget" that only the person's team knows."""
    topics = [re.sub(r"^the (?=.*s$)", "", each) for each in s.outline.rules["topic"]]
    general = [each for each in topics if not re.match(r"(the|our|an?|my|next|this|last) ", each)]
    return s.phrase(dealt(s, general or topics))


def meeting_place(s: Scene) -> str:
    return s.phrase(s.pick(s.outline.rules["place"][:_MEETING_PLACES]))


def project_of(s: Scene, people: Sequence[Person]) -> Project:
    """One that some of them have a part in, if there is any."""
    theirs = [each for each in s.outline.projects if any(who in (each.client, *each.team) for who in people)]
    return s.pick(theirs or s.outline.projects)


def work_of(s: Scene, project: Project, rule: str) -> tuple[str, str]:
    """Two templates among a project's own entries of the list `topic` or `deliverable`."""
    entries, start = s.outline.rules[rule], f"{project.name}="
    listed = next((each for each in s.outline.rules["project_work"] if each.startswith(start)), "")
    own = [each for each in listed.removeprefix(start).split("/") if each in entries]
    drawn = s.some(own or Random(project.name).sample(entries, min(_UNLISTED_WORK, len(entries))), 2)
    return drawn[0], drawn[-1]


def bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


class Subject:
    """Fills a slot for each vocabulary list, $project and its $client, $who (one of `people`) and $other (none of them)."""

    def __init__(self, s: Scene, people: Sequence[Person] = (), project: Project | None = None, **more: object) -> None:
        self.s, self.project = s, project or project_of(s, people)
        self.people = list(people or self.project.team[:3])
        others = [each for each in s.colleagues if each not in self.people] or [s.manager]
        self.slots: dict[str, object] = {name: s.phrase(f"<{name}>") for name in _VOCABULARY}
        self.slots |= {name: s.phrase(work_of(s, self.project, name)[0]) for name in ("topic", "deliverable")}
        self.slots["place"] = meeting_place(s)
        self.slots |= {"project": self.project, "client": self.project.client.firm, "other": s.pick(others)} | more
        self._names = {"topic": str(self.slots["topic"]), "project": self.project.name}

    def phrase(self, words: Words, **more: object) -> str:
        return self.s.phrase(words, **{"who": self.s.pick(self.people), **self.slots, **more})

    def say(self, words: Words, **more: object) -> str:
        return self.s.say(words, **{"who": self.s.pick(self.people), **self.slots, **more})

    def lines(self, rule: str, least: int, most: int) -> list[str]:
        """Different entries of a list of the lexicon, in the list's order."""
        entries = self.s.outline.rules[rule]
        chosen = sorted(self.s.some(range(len(entries)), self.s.between(least, most)))
        if rule in _NARRATIVES:
            chosen[:1] = [0]
        templates = [entries[index] for index in chosen]
        return [*map(self.say, templates)] if rule == "r_agenda" else self.in_a_row(templates)

    def in_a_row(self, templates: Iterable[str]) -> list[str]:
        """English does not name the same thing in sentence after sentence."""
        said: list[str] = []
        for template in templates:
            again = {
                name: words
                for name, words in _STAND_INS.items()
                if said and self.s.language == "en" and self._names[name] in said[-1]
            }
            said.append(self.say(template, **again))
        return said

    def paragraph(self, rule: str, least: int, most: int) -> str:
        return self.s.join(*self.lines(rule, least, most))

    def prose(self, lines: Sequence[str]) -> list[str]:
        """The sentences in paragraphs of two to four."""
        made, start = [], 0
        while start < len(lines):
            end = start + self.s.between(2, 4)
            made.append(self.s.join(*lines[start:end]))
            start = end
        return made


def amid(s: Scene, words: str, who: Person | None = None) -> str:
    """The words between talk of other things, with that colleague or with a project's team."""
    talk = Subject(s, [who] if who else []).lines("r_talk", 3, 5)
    return s.join(*filter(None, [*talk[:2], words, *talk[2:]]))


def aside(s: Scene, at: datetime, words: str, who: Person | None = None) -> Row:
    """Said in a talk with someone, by default a colleague. Only with a colleague is there talk of the team's work."""
    who = who or s.pick(s.colleagues)
    return jot(
        s, at, who, s.say(TALK, who=who), amid(s, words, who) if who.relation in ("colleague", "manager") else words
    )

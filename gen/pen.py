"""Chance, words, names and time: what a writer of a life works with before anything is recorded."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from datetime import date, datetime, time, timedelta
from random import Random
from typing import TypeVar

from gen import forms, text
from gen.cast import Firm, Person, Project, Relation
from gen.life import Life
from gen.text import Text

T = TypeVar("T")

Words = Text | str
"""A Text in both languages, or one template, such as "<topic>"."""

WORK_HOURS = (9, 18)
_TITLES = {
    "colleague": "<job_title>",
    "manager": "<boss_title>",
    "client": "<client_title>",
    "vendor": "<vendor_title>",
}


class Unfit(Exception):
    """This telling does not fit the world as it is, say because a day is full. It is tried again with other dice."""


def _slug(words: str) -> str:
    return re.sub(r"[^a-z0-9]", "", unicodedata.normalize("NFKD", words).lower())


class Pen:
    def __init__(self, life: Life, now: datetime, seed: str) -> None:
        self.life, self.now, self.dice = life, now, Random(seed)
        self.outline = life.outline
        self.me, self.language = life.outline.me, life.outline.language

    # Chance

    def pick(self, choices: Sequence[T]) -> T:
        return self.dice.choice(choices)

    def some(self, choices: Sequence[T], count: int) -> list[T]:
        """That many different ones, or all of them, in any order."""
        return self.dice.sample(choices, min(count, len(choices)))

    def shuffled(self, items: Iterable[T]) -> list[T]:
        self.dice.shuffle(mixed := list(items))
        return mixed

    def chance(self, share: float) -> bool:
        return self.dice.random() < share

    def between(self, low: int, high: int, step: int = 1) -> int:
        return self.dice.randrange(low, high + 1, step)

    def amount(self, low: float, high: float, step: float = 0.01) -> float:
        """Money, given in dollars and scaled to the person's currency."""
        scale = 5 if self.outline.currency == "CNY" else 1
        step *= 10 if scale > 1 else 1
        value = round(max(round(self.dice.uniform(low, high) * scale / step), 1) * step, 2)
        return int(value) if value == int(value) else value

    # Words

    def phrase(self, words: Words, **slots: object) -> str:
        """Part of a sentence, to be used again as a slot. $me is always given, and $today."""
        template = words if isinstance(words, str) else self.pick(words.zh if self.language == "zh" else words.en)

        def slot(name: str, form: str | None) -> str:
            value = slots[name] if name in slots else {"me": self.me, "today": self.now, "city": self.city}[name]
            if type(value) is str and not form:
                return value
            return forms.written(value, form, self.language, self.outline.currency)

        return text.expand(template, self.outline.rules, slot, self.dice)

    def say(self, words: Words, **slots: object) -> str:
        """Whole sentences, or a title."""
        written = self.phrase(words, **slots)
        return written if self.language == "zh" else text.as_english_prose(written)

    def join(self, *sentences: str) -> str:
        """Into one paragraph, leaving out the empty ones."""
        return ("" if self.language == "zh" else " ").join(filter(None, sentences))

    def different(self, words: Words, count: int, **slots: object) -> list[str]:
        """That many phrases, no two alike."""
        found: dict[str, None] = {}
        for _ in range(count * 30):
            found[self.phrase(words, **slots)] = None
            if len(found) == count:
                return list(found)
        raise Unfit(f"{words} gives fewer than {count} phrases")

    @property
    def city(self) -> str:
        return self.outline.persona.life.city or self.outline.rules["home_city"][0]

    # Names

    def fresh(self, words: Words, **slots: object) -> str:
        """A name that nothing else in this life has, so that a story about it cannot be confused with another."""
        for attempt in range(1000):
            name = self.phrase(words, **slots) + (f" {self.between(2, attempt)}" if attempt > 40 else "")
            if not self.life.is_taken(name):
                self.life.taken.add(name)
                return name
        raise Unfit(f"{words} has no name left")

    def code(self, prefix: str) -> str:
        """An unused reference, such as INV-48213."""
        return self.fresh(text.literal(prefix) + "-{1|2|3|4|5|6|7|8|9}" + "{0|1|2|3|4|5|6|7|8|9}" * 4)

    def goods(self) -> str:
        """Things to buy, in the plural, which no other record of this life describes alike: "blue aprons"."""
        return self.fresh("<d_goods>")

    def _spelt(self, rule: str) -> tuple[str, str]:
        """A name and its spelling in addresses, which the lexicon gives after "=" where it differs."""
        name, _, spelling = self.phrase(f"<{rule}>").partition("=")
        return name, spelling or _slug(name)

    def _unused(self, first_rule: str, second_rule: str) -> tuple[tuple[str, str], tuple[str, str]]:
        for _ in range(1000):
            first, second = self._spelt(first_rule), self._spelt(second_rule)
            if not self.life.is_taken(key := f"{first[1]}/{second[1]}"):
                self.life.taken.add(key)
                return first, second
        raise Unfit(f"<{first_rule}> and <{second_rule}> have no pair left")

    def firm(self, kind: str = "vendor_kind", *, trade: str | None = None) -> Firm:
        """A firm that is new to this life. Its trade is given, or comes from the lexicon's list `kind`."""
        for _ in range(1000):
            (head, head_spelt), (tail, tail_spelt) = self._unused("firm_head", "firm_tail")
            if not self.life.is_taken(stem := head + tail):
                self.life.taken.add(stem)
                return Firm(self.join(stem, trade or self.phrase(f"<{kind}>")), f"{head_spelt}{tail_spelt}.example")
        raise Unfit("no name is left for a firm")

    def person(self, relation: Relation, firm: Firm | None = None, *, first: str | None = None) -> Person:
        """Someone new to this life. A client or a vendor comes with a new firm, unless one is given.

        With `first`, a namesake of someone: in English they share a first name, and in Chinese the whole name.
        """
        (given, given_spelt), (family, family_spelt) = self._unused("given_name", "family_name")
        if self.language == "zh":
            name = called = first or family + given
            user = family_spelt + given_spelt if name != first else f"m{self.between(10**6, 10**7 - 1)}"
        else:
            called = first or given
            name, user = f"{called} {family}", f"{_slug(called)}.{family_spelt}"
        if relation in ("client", "vendor"):
            firm = firm or self.firm(f"{relation}_kind")
        elif relation in ("colleague", "manager"):
            firm = Firm(self.me.firm, self.me.email.partition("@")[2])
        title = self.phrase(_TITLES[relation]) if relation in _TITLES else ""
        domain = firm.domain if firm else self.phrase("<mail_host>")
        return Person(name, called, f"{user}@{domain}", relation, title, firm.name if firm else "")

    def desk(self, firm: Firm, user: str = "hello") -> Person:
        """A firm's own address, such as billing@, from which no person writes."""
        return Person(firm.name, firm.name, f"{user}@{firm.domain}", "sender", firm=firm.name)

    def known(self, *relations: Relation) -> list[Person]:
        """The standing cast. No two of them are addressed alike."""
        return [person for person in self.outline.cast if person.relation in relations]

    @property
    def colleagues(self) -> list[Person]:
        return self.known("colleague")

    @property
    def manager(self) -> Person:
        """Whom they answer to: a boss, a supervisor or a business partner."""
        return self.known("manager")[0]

    def project(self) -> Project:
        return self.pick(self.outline.projects)

    # Time

    @property
    def today(self) -> date:
        return self.now.date()

    def at(self, day: date, hour: int, minute: int = 0) -> datetime:
        return datetime.combine(day, time(hour, minute), self.outline.zone)

    def workday(self, offset: int, start: date | None = None) -> date:
        """That many working days after today (or `start`), or before if negative. With 0, the first that is one."""
        day = start.date() if isinstance(start, datetime) else start or self.today
        step = timedelta(days=-1 if offset < 0 else 1)
        for _ in range(abs(offset) or day.weekday() > 4):
            day += step
            while day.weekday() > 4:
                day += step
        return day

    def during(self, day: date, first_hour: int = WORK_HOURS[0], last_hour: int = WORK_HOURS[1]) -> datetime:
        return self.at(day, first_hour) + timedelta(seconds=self.between(0, (last_hour - first_hour) * 3600 - 1))

    def after(self, moment: datetime, least: float = 3, most: float = 90) -> datetime:
        """That many minutes later, but not in the night. What follows a past moment stays in the past."""
        later = moment + timedelta(seconds=self.between(int(least * 60), int(most * 60)))
        if not 7 <= later.hour < 23 and most > 30:
            later = self.during(later.date() + timedelta(days=later.hour >= 23), 8, 10)
        return moment + (self.now - moment) // 2 if moment < self.now <= later else later

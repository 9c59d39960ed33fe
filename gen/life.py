"""A life as it is being written: its cast, and the records of its services."""

import re
from collections import defaultdict
from collections.abc import Mapping
from datetime import date, datetime, tzinfo
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from attrs import define, field, frozen

from claw import documents
from gen import text
from gen.cast import Person, Project
from gen.persona import Persona
from mock_services.kernel.clock import parse_zone
from mock_services.kernel.records import Record

_EVENTS = "calendar.events"
AHEAD_DAYS = 10
"""A life goes on this long past its present, unseen until the clock gets there, to fill an episode's days."""


@cache
def lexicon(language: str) -> dict[str, list[str]]:
    files = sorted(Path(__file__).with_name("lexicon").glob(f"*.{language}.yaml"))
    return {name: [str(entry) for entry in entries] for file in files for name, entries in documents.read(file).items()}


def _phrase(sentence: str) -> str:
    """The start of a line of a persona file, as a template."""
    return text.literal(re.split(r"[;(（；]| — ", sentence)[0].strip(" .。"))


@frozen
class Row:
    """A record that was written, and when."""

    table: str
    id: str
    at: datetime
    fields: Record

    def __getitem__(self, name: str) -> Any:
        return self.fields[name]


@frozen(slots=False)
class Outline:
    """All of a life but its records. It is stored beside them, so that tasks can be planted in it later."""

    persona: Persona
    seed: int
    first_day: str
    present: str
    timezone: str
    currency: str
    services: tuple[str, ...]
    me: Person
    cast: tuple[Person, ...] = ()
    projects: tuple[Project, ...] = ()

    @cached_property
    def zone(self) -> tzinfo:
        return parse_zone(self.timezone)

    @cached_property
    def language(self) -> str:
        """That of its templates. Other languages are written by a model."""
        return self.persona.template_language

    @cached_property
    def rules(self) -> dict[str, list[str]]:
        persona = self.persona
        own = {name: list(entries) for name, entries in persona.life.vocabulary.items()}
        from_file = {"chore": persona.daily_responsibilities, "concern": persona.business_context.active_issues}
        general = lexicon(self.language)
        return general | {name: [*map(_phrase, lines), *general[name]] for name, lines in from_file.items()} | own

    @cached_property
    def mailbox(self) -> str:
        """The service of their work mail."""
        return next((name for name in ("workmail", "stumail") if name in self.services), "gmail")

    @cached_property
    def team_chat(self) -> str:
        return "claw_feishu" if "claw_feishu" in self.services else "claw_slack"


@define
class Life:
    """What is written goes into `own`. A draft reads through to its `parent`, which it never changes."""

    outline: Outline
    parent: "Life | None" = None
    own: defaultdict[str, dict[str, Record]] = field(factory=lambda: defaultdict(dict))
    later: list[tuple[datetime, str, str, Record | None]] = field(factory=list)
    """Changes that come after the present: when, table, id, and the fields or None for a deletion."""
    rooms: dict[str, str] = field(factory=dict)
    """The id of each chat, by its name."""
    taken: set[str] = field(factory=set)
    """Names and codes that are in use."""
    _agenda: defaultdict[int, dict[str, None]] = field(factory=lambda: defaultdict(dict))

    def draft(self) -> "Life":
        return Life(self.outline, self)

    def take(self, draft: "Life") -> None:
        for table, rows in draft.own.items():
            for row_id, record in rows.items():
                self.put(table, row_id, record)
        self.rooms |= draft.rooms
        self.taken |= draft.taken

    def find(self, table: str, row_id: str) -> Record | None:
        return self.own[table].get(row_id) or (self.parent.find(table, row_id) if self.parent else None)

    def rows(self, table: str) -> Mapping[str, Record]:
        return {**self.parent.rows(table), **self.own[table]} if self.parent else self.own[table]

    def put(self, table: str, row_id: str, record: Record) -> None:
        self.own[table][row_id] = record
        if table == _EVENTS:
            first, last = (date.fromisoformat(record[name][:10]).toordinal() for name in ("start_time", "end_time"))
            for day in range(first, last + 1):
                self._agenda[day][row_id] = None

    def events_through(self, day: date) -> list[Record]:
        """Those that touch a day, also if they began on an earlier one."""
        own, key = self.own[_EVENTS], day.isoformat()
        above = self.parent.events_through(day) if self.parent else []
        mine = (own[row_id] for row_id in self._agenda.get(day.toordinal(), ()) if row_id in own)
        return [
            *(each for each in above if each["event_id"] not in own),
            *(each for each in mine if each["start_time"][:10] <= key <= each["end_time"][:10]),
        ]

    def events_on(self, day: date) -> list[Record]:
        """Those that begin on a day, earliest first."""
        events = (each for each in self.events_through(day) if each["start_time"][:10] == day.isoformat())
        return sorted(events, key=lambda each: each["start_time"])

    def room_id(self, name: str) -> str | None:
        return self.rooms.get(name) or (self.parent.room_id(name) if self.parent else None)

    def is_taken(self, name: str) -> bool:
        return name in self.taken or (self.parent is not None and self.parent.is_taken(name))

"""The records that a model may write. Each goes in through Scene, like those of any storyline."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from typing import Any, Literal

from attrs import evolve, field, frozen

from claw.errors import unknown
from claw.structuring import about, structure
from gen.cast import Firm, Person
from gen.life import Outline, Row
from gen.llm.author import Unusable
from gen.llm.names import Names
from gen.pen import Unfit
from gen.scene import CHATS, GENERAL, Scene, stamp
from mock_services import catalog
from mock_services.kernel.declaration import Table

MOST_RECORDS = 80
_HAVE_A_KIND = ("calendar", "todo", "notes", "finance", "kb", "claw_notion", "sheet", "activity", "notify", *CHATS)


def other_tables(outline: Outline) -> dict[str, Table]:
    """Those that no kind of its own writes to."""
    services = tuple(name for name in outline.services if name not in _HAVE_A_KIND and not name.endswith("mail"))
    return {name: table for name, table in catalog.tables_of(services).items() if table.key}


def _moment(scene: Scene, text: str) -> datetime:
    try:
        given = datetime.fromisoformat(text)
        return given.astimezone(scene.outline.zone) if given.tzinfo else given.replace(tzinfo=scene.outline.zone)
    except (ValueError, OverflowError):
        raise Unusable(f"{text!r} must be a time like 2026-03-09T14:30") from None


@frozen
class Newcomer:
    key: str
    relation: Literal["colleague", "client", "vendor", "friend"]
    firm: str = ""
    title: str = ""

    def meet(self, scene: Scene) -> Person:
        """Their name comes from the lexicon, as everyone else's does."""
        spelt = re.sub(r"[^a-z0-9]", "", self.firm.lower())[:24]
        firm = Firm(self.firm, f"{spelt}.example" if spelt else scene.firm().domain) if self.firm else None
        person = scene.person(self.relation, firm)
        return evolve(person, title=self.title or person.title)


@frozen(kw_only=True)
class Entry(ABC):
    kind: str
    at: str
    key: str | None = None

    @abstractmethod
    def write(self, scene: Scene, at: datetime, names: Names) -> Row: ...


@frozen(kw_only=True)
class Mail(Entry):
    from_: str
    subject: str
    body: str
    to: tuple[str, ...] = ("me",)
    cc: tuple[str, ...] = ()
    reply_to: str | None = None

    def write(self, scene: Scene, at: datetime, names: Names) -> Row:
        sender, to, cc = names.person(self.from_), [*map(names.person, self.to)], [*map(names.person, self.cc)]
        if scene.me not in (sender, *to, *cc):
            raise Unusable("a mail is from me, or has me among its recipients")
        earlier = names.row(self.reply_to) if self.reply_to else None
        if earlier and ("mail." not in earlier.table or earlier.at > at):
            raise Unusable("reply_to must be the key of an earlier mail")
        return scene.mail(at, sender, self.subject, self.body, to=to, cc=cc, reply_to=earlier)


@frozen(kw_only=True)
class Chat(Entry):
    room: str
    from_: str
    text: str

    def write(self, scene: Scene, at: datetime, names: Names) -> Row:
        channels = {GENERAL: GENERAL} | {project.name: project for project in scene.outline.projects}
        if not (room := channels.get(self.room) or names.find_person(self.room)) or room == scene.me:
            raise Unusable(f"{unknown('room', self.room, channels)}; for a direct chat, the other person's key")
        return scene.chat(at, room, names.person(self.from_), self.text)


@frozen(kw_only=True)
class Event(Entry):
    title: str
    start: str
    minutes: int = about("Its length", default=30, least=5)
    people: tuple[str, ...] = ()
    location: str | None = None
    description: str | None = None

    def write(self, scene: Scene, at: datetime, names: Names) -> Row:
        others = [person for person in map(names.person, self.people) if person != scene.me]
        start = _moment(scene, self.start)
        return scene.event(
            at, self.title, start, self.minutes, others, location=self.location, description=self.description
        )


@frozen(kw_only=True)
class Todo(Entry):
    title: str
    due: str | None = None
    description: str = ""
    done: bool = False

    def write(self, scene: Scene, at: datetime, names: Names) -> Row:
        row = scene.todo(at, self.title, _moment(scene, self.due) if self.due else None, self.description)
        return scene.complete(row, scene.after(at, 60, 2000)) if self.done else row


@frozen(kw_only=True)
class Document(Entry):
    title: str
    content: str
    category: str = "general"

    def write(self, scene: Scene, at: datetime, names: Names) -> Row:
        if self.kind == "note":
            return scene.note(at, self.title, self.content)
        if self.kind == "article":
            return scene.article(at, self.title, self.category, self.content)
        return scene.page(at, self.title, self.content.split("\n\n"))


@frozen(kw_only=True)
class Payment(Entry):
    amount: float
    merchant: str
    category: str
    description: str = ""

    def write(self, scene: Scene, at: datetime, names: Names) -> Row:
        return scene.payment(at, self.amount, self.merchant, self.category, self.description)


@frozen(kw_only=True)
class Workbook(Entry):
    name: str
    sheets: dict[str, tuple[tuple[Any, ...], ...]]

    def write(self, scene: Scene, at: datetime, names: Names) -> Row:
        rows = [row for sheet in self.sheets.values() for row in sheet]
        if any(len(row) > 26 or any(isinstance(cell, dict | list) for cell in row) for row in rows):
            raise Unusable("a row is a list of at most 26 texts and numbers")
        return scene.workbook(at, self.name, self.sheets)[0]


@frozen(kw_only=True)
class Activity(Entry):
    service: str
    action: str
    detail: str
    seconds: int = about("How long it took", default=0, least=0)

    def write(self, scene: Scene, at: datetime, names: Names) -> Row:
        if not scene.has(self.service):
            raise Unusable(unknown("service", self.service, scene.outline.services))
        return scene.did(at, self.service, self.action, detail=self.detail, seconds=self.seconds)


@frozen(kw_only=True)
class Other(Entry):
    table: str
    fields: dict[str, Any] = field(factory=dict)

    def write(self, scene: Scene, at: datetime, names: Names) -> Row:
        if (table := (tables := other_tables(scene.outline)).get(self.table)) is None:
            raise Unusable(unknown("table", self.table, tables))
        given = {name: value for name, value in self.fields.items() if name not in (table.key, table.appears)}
        if strange := [name for name in given if name not in table.fields]:
            raise Unusable(unknown(f"field of {table.name}", strange[0], table.fields))
        if problem := table.problem(given):
            raise Unusable(" ".join(problem))
        row = scene.add(table.name, at, **given)
        scene.did(at, table.name.partition(".")[0], f"view_{'_'.join(table.noun.lower().split())}", row)
        return row


KINDS: dict[str, type[Entry]] = {
    "mail": Mail,
    "chat": Chat,
    "event": Event,
    "todo": Todo,
    "note": Document,
    "article": Document,
    "page": Document,
    "payment": Payment,
    "workbook": Workbook,
    "activity": Activity,
    "other": Other,
}


def _when(scene: Scene, text: str, previous: datetime | None) -> datetime:
    """A model's times are round and ours are not, so seconds are added, in the order of the records."""
    at, first = _moment(scene, text), date.fromisoformat(scene.outline.first_day)
    if len(text) <= len("2026-03-09") and at < scene.now:
        at = min(scene.during(at.date()), scene.now - timedelta(hours=1))
    minute = at.replace(second=0, microsecond=0)
    if minute >= scene.now:
        raise Unusable(f"at: {text} is in the future; it is now {stamp(scene.now)}")
    if at.date() < first:
        raise Unusable(f"at: {text} is before the history begins, on {first}")
    least = previous.second + 1 if previous and previous.replace(second=0) == minute else 1
    return minute.replace(second=min(least + scene.between(0, (60 - least) // 2), 59))


def write_records(scene: Scene, people: Sequence[Newcomer], records: Sequence[dict[str, Any]]) -> Names:
    """Raises Unusable or InputError, after which the scene's life is to be thrown away."""
    if not 0 < len(records) <= MOST_RECORDS or len(people) > MOST_RECORDS:
        raise Unusable(f"records: needs from 1 to {MOST_RECORDS}")
    names, at, where = Names(scene.outline), None, "people"
    try:
        for newcomer in people:
            names.people[names.claim(newcomer.key)] = newcomer.meet(scene)
        for number, given in enumerate(records):
            where = f"records[{number}]"
            if (kind := str(given.get("kind"))) not in KINDS:
                raise Unusable(unknown("kind", kind, KINDS))
            entry = structure(names.filled(given, prose=True), KINDS[kind], where)
            at = _when(scene, entry.at, at)
            key = names.claim(entry.key or where)
            names.rows[key] = entry.write(scene, at, names)
    except (Unusable, Unfit, OverflowError) as error:
        raise Unusable(f"{where}: {error}") from None
    return names

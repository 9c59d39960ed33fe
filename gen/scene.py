"""Writing into a life. Each call changes a service's state and leaves its rows in the activity history.

Noise and storylines both write through this class alone, so no id, field or style tells one from the other.
"""

import zlib
from collections.abc import Mapping, Sequence
from datetime import date, datetime, timedelta
from functools import cache, cached_property

from attrs import evolve

from gen.cast import Person, Project
from gen.life import AHEAD_DAYS, Row
from gen.pen import WORK_HOURS, Pen, Unfit
from mock_services import catalog
from mock_services.kernel.records import Record

ACTIVITY = "activity.events"
GENERAL = "general"

Room = Person | Project | str
"""A direct chat with a person, a project's channel, or a channel by its name."""

# service: the table of its chats, and the fields of a message for its chat and its text
CHATS = {
    "claw_slack": ("channels", "channel_id", "text"),
    "claw_feishu": ("groups", "group_id", "text"),
    "claw_wechat": ("chats", "chat_id", "content"),
}
_ID_EPOCH = 1_700_000_000


def stamp(moment: date) -> str:
    return moment.isoformat(timespec="seconds") if isinstance(moment, datetime) else moment.isoformat()


@cache
def _id_prefix(table: str) -> str:
    return catalog.table(table).first_id.rstrip("0123456789")


class Scene(Pen):
    @cached_property
    def present(self) -> datetime:
        return datetime.fromisoformat(self.outline.present).astimezone(self.outline.zone)

    @cached_property
    def horizon(self) -> datetime:
        """Nothing is recorded after this."""
        return self.present + timedelta(days=AHEAD_DAYS)

    def days(self) -> list[date]:
        """Every day of the life, the unseen ones after its present included."""
        first = date.fromisoformat(self.outline.first_day)
        return [first + timedelta(days=n) for n in range((self.present.date() - first).days + AHEAD_DAYS)]

    def has(self, service: str) -> bool:
        return service in self.outline.services

    # Any table

    def _new_id(self, table: str, at: datetime) -> str:
        """Ids rise with time, as in real services, so a record's id says nothing of who planted it."""
        number = (int(at.timestamp()) - _ID_EPOCH) // 10 % 10**8 + int(self.dice.random() * 6)
        while self.life.find(table, row_id := f"{_id_prefix(table)}{number:08}"):
            number += 1
        return row_id

    def add(self, table: str, at: datetime, **fields: object) -> Row:
        """A record that comes into being at that time. Days and times among the fields are written in ISO 8601."""
        declared = catalog.table(table)
        row_id = str(fields.get(declared.key or "") or self._new_id(table, at))
        given = {
            name: stamp(value) if isinstance(value, date) else value
            for name, value in fields.items()
            if value is not None
        }
        record: Record = {declared.key: row_id, **given} if declared.key else given
        if declared.appears:
            record.setdefault(declared.appears, stamp(at))
        if not declared.appears and at > self.present:
            self.life.later.append((at, table, row_id, record))
        elif at <= self.horizon:
            self.life.put(table, row_id, record)
        return Row(table, row_id, at, record)

    def update(self, row: Row, at: datetime, **fields: object) -> Row:
        given = {name: stamp(value) if isinstance(value, date) else value for name, value in fields.items()}
        record = (self.life.find(row.table, row.id) or row.fields) | given
        if at > self.present:
            self.life.later.append((at, row.table, row.id, given))
        else:
            self.life.put(row.table, row.id, record)
        return Row(row.table, row.id, row.at, record)

    def remove(self, row: Row, at: datetime) -> None:
        """Only a record of this same scene."""
        if at > self.present:
            self.life.later.append((at, row.table, row.id, None))
        else:
            self.life.own[row.table].pop(row.id, None)

    def rows(self, table: str) -> list[Record]:
        """What the table holds by now. It reads the whole table, so it is for storylines that must."""
        appears, now = catalog.table(table).appears, stamp(self.now)
        return [record for record in self.life.rows(table).values() if not appears or record[appears] <= now]

    def did(
        self,
        at: datetime,
        service: str,
        action: str,
        on: Row | None = None,
        detail: str | None = None,
        seconds: int = 0,
    ) -> Row:
        """Something that the person did in an app."""
        spent = seconds or int(self.dice.lognormvariate(3.3, 0.8)) + 2
        return self.add(
            ACTIVITY, at, service=service, action=action, reference=on and on.id, duration_seconds=spent, detail=detail
        )

    # Mail

    def _habit(self, person: Person, rule: str, **slots: object) -> str:
        """People mostly greet and sign off in one way of their own."""
        choices = self.outline.rules[rule]
        usual = choices[zlib.crc32(f"{person.email}{rule}".encode()) % len(choices)]
        return self.say(usual if self.chance(0.75) else self.pick(choices), **slots)

    def letter(self, sender: Person, to: Sequence[Person], body: str, opens_thread: bool = False) -> str:
        if sender.relation == "sender":
            return body
        tone = "private" if sender.is_private or to[0].is_private else "work"
        formal = tone == "work" and sender.firm != to[0].firm
        named = len(to) == 1 and to[0].relation != "sender"
        unnamed = "<team_greeting>" if len(to) > 1 else "<group_greeting>"
        greeting = self._habit(sender, f"{tone}_greeting", to=to[0]) if named else self.say(unnamed)
        opener = self.say(f"<{tone}_opener>") if opens_thread and self.chance(0.3) else ""
        closer = self.say(f"<{tone}_closer>") if self.chance(0.4) else ""
        signature = self._habit(sender, "formal_signature" if formal else f"{tone}_signature", who=sender)
        return "\n\n".join(filter(None, [greeting, opener, body, closer, signature]))

    def signed(self, body: str) -> str:
        """The person's own letter, where its recipients are known only as addresses."""
        if self.me.name in body:
            return body
        return "\n\n".join([self.say("<group_greeting>"), body, self._habit(self.me, "work_signature", who=self.me)])

    def mailbox_for(self, person: Person) -> str:
        return "gmail" if person.is_private else self.outline.mailbox

    def me_in(self, mailbox: str) -> Person:
        """With the address that the person has there."""
        if mailbox == self.outline.mailbox:
            return self.me
        user, hosts = self.me.email.partition("@")[0], self.outline.rules["mail_host"]
        return evolve(self.me, email=f"{user}@{hosts[zlib.crc32(user.encode()) % len(hosts)]}")

    def mail(
        self,
        at: datetime,
        sender: Person,
        subject: str,
        body: str,
        *,
        to: Person | Sequence[Person] | None = None,
        cc: Sequence[Person] = (),
        reply_to: Row | None = None,
        private: bool = False,
    ) -> Row:
        """Mail to the person, or from them if `sender` is `me`. A greeting and a signature are put around the body."""
        recipients = [to] if isinstance(to, Person) else list(to or [self.me])
        outgoing = sender == self.me
        other = recipients[0] if outgoing else sender
        service = reply_to.table.partition(".")[0] if reply_to else "gmail" if private else self.mailbox_for(other)
        fields = {
            "to": ", ".join((self.me_in(service) if each == self.me else each).header for each in recipients),
            "cc": ", ".join(person.header for person in cc) or None,
            "subject": subject,
            "body": self.letter(sender, recipients, body, reply_to is None),
            "reply_to_message_id": reply_to and reply_to.id,
        }
        if outgoing:
            row = self.add(f"{service}.sent", at, **fields)
            self.did(at, service, "send_reply" if reply_to else "send_message", row, seconds=20 + len(body) // 2)
            return row
        read_at = at + timedelta(minutes=self.between(2, 45))
        is_read = read_at < self.present - timedelta(hours=14) and self.chance(
            0.7 if sender.relation == "sender" else 0.97
        )
        row = self.add(
            f"{service}.messages", at, **{"from": sender.header}, **fields, labels=["INBOX"], is_read=is_read
        )
        if is_read:
            self.did(read_at if read_at.hour >= 7 else self.during(read_at.date(), 7, 9), service, "read_message", row)
        return row

    def reply(self, at: datetime, sender: Person, earlier: Row, body: str, *, to: Person | None = None) -> Row:
        """`to` is needed when the person replies."""
        prefix = self.phrase("<reply_prefix>") + ("" if self.language == "zh" else " ")
        return self.mail(at, sender, prefix + earlier["subject"].removeprefix(prefix), body, to=to, reply_to=earlier)

    # Chat

    def room(self, room: Room) -> tuple[str, str]:
        """The chat's service and id. It is made when it is first needed."""
        private = isinstance(room, Person) and room.is_private and self.has("claw_wechat")
        service = "claw_wechat" if private else self.outline.team_chat
        name = room if isinstance(room, str) else room.name
        key = room.email if isinstance(room, Person) else name
        if (known := self.life.room_id(key)) is None:
            everyone = self.known("manager", "colleague")
            members = [room] if isinstance(room, Person) else room.team if isinstance(room, Project) else everyone
            if name == GENERAL:
                name = self.phrase("<general_room>")
            elif service == "claw_slack":
                name = ("dm-" if isinstance(room, Person) else "") + "-".join(name.lower().split())
            kinds: dict[str, Record] = {
                "claw_slack": {"is_private": isinstance(room, Person)},
                "claw_wechat": {"type": "dm"},
            }
            made = self.during(date.fromisoformat(self.outline.first_day) - timedelta(days=self.between(5, 300)))
            names = [person.name for person in (self.me, *members)]
            row = self.add(f"{service}.{CHATS[service][0]}", made, name=name, members=names, **kinds.get(service, {}))
            known = self.life.rooms[key] = row.id
        return service, known

    def chat(self, at: datetime, room: Room, sender: Person, words: str, *, thread: Row | None = None) -> Row:
        service, room_id = self.room(room)
        _, room_field, text_field = CHATS[service]
        name = "me" if sender == self.me and service == "claw_wechat" else sender.name
        parent = {"parent_message_id": thread.id} if thread and service == "claw_slack" else {}
        row = self.add(f"{service}.messages", at, **{room_field: room_id, "sender": name, text_field: words}, **parent)
        if sender == self.me or self.chance(0.25):
            self.did(
                at + timedelta(seconds=self.between(0, 90) * (sender != self.me)),
                service,
                "send_message" if sender == self.me else "read_message",
                row,
            )
        return row

    # Calendar

    def events_on(self, day: date) -> list[Record]:
        """The person's own events of a day, as far as they are known by now, earliest first."""
        known, mine = stamp(self.now), self.me.email
        return [
            event for event in self.life.events_on(day) if event["created_at"] <= known and mine in event["attendees"]
        ]

    def is_free(self, start: datetime, minutes: int, person: Person | None = None) -> bool:
        """Also of events that are only put in later, so that a free slot stays free through an episode."""
        first, last, who = stamp(start), stamp(start + timedelta(minutes=minutes)), (person or self.me).email
        events = self.life.events_through(start.date())
        return not any(
            who in each["attendees"] and each["start_time"] < last and first < each["end_time"] for each in events
        )

    def free_slots(self, day: date, minutes: int, *people: Person) -> list[datetime]:
        """The half hours of a working day from which the person, and those others, are free for that long."""
        opens, closes = (self.at(day, hour) for hour in WORK_HOURS)
        starts = (
            opens + timedelta(minutes=after) for after in range(0, (closes - opens).seconds // 60 - minutes + 1, 30)
        )
        return [start for start in starts if all(self.is_free(start, minutes, each) for each in (self.me, *people))]

    def free_slot(self, day: date, minutes: int, *people: Person) -> datetime:
        if slots := self.free_slots(day, minutes, *people):
            return self.pick(slots)
        raise Unfit(f"{day} is full")

    def event(
        self,
        at: datetime,
        title: str,
        start: datetime,
        minutes: int,
        people: Sequence[Person] = (),
        *,
        mine: bool = True,
        **more: object,
    ) -> Row:
        """Put in at `at`. Without `mine`, it is a colleague's event that the person can only see."""
        attendees = [person.email for person in ([self.me] if mine else []) + list(people)]
        end = start + timedelta(minutes=minutes)
        row = self.add("calendar.events", at, title=title, start_time=start, end_time=end, attendees=attendees, **more)
        if mine:
            self.did(at, "calendar", "create_event", row)
        return row

    # The person's own records

    def made(self, table: str, action: str, at: datetime, **fields: object) -> Row:
        """A record of the person's own making."""
        row = self.add(table, at, **fields)
        self.did(at, table.partition(".")[0], action, row)
        return row

    def todo(self, at: datetime, title: str, due: date | None = None, description: str = "", **more: object) -> Row:
        due = due.date() if isinstance(due, datetime) else due
        fields = {"status": "pending", "priority": self.pick(["low", "medium", "medium", "high"])} | more
        return self.made("todo.tasks", "create_task", at, title=title, description=description, due_date=due, **fields)

    def complete(self, todo: Row, at: datetime) -> Row:
        self.did(at, "todo", "complete_task", todo)
        return self.update(todo, at, status="completed")

    def note(self, at: datetime, title: str, content: str, people: Sequence[Person] = ()) -> Row:
        names = [person.name for person in (self.me, *people)]
        return self.made("notes.notes", "save_note", at, title=title, participants=names, content=content)

    def call_online(
        self, at: datetime, topic: str, start: datetime, minutes: int, people: Sequence[Person], agenda: str = ""
    ) -> Row:
        """The first of the people is its host."""
        roles = ["host", *["attendee"] * len(people)]
        return self.add(
            "meeting.meetings",
            at,
            topic=topic,
            agenda=agenda,
            host=people[0].email,
            start_time=start,
            duration_minutes=minutes,
            join_url=f"https://meet.example/j/{self.between(10**8, 10**9 - 1)}",
            status="scheduled",
            participants=[
                {"email": each.email, "role": role, "status": "accepted"}
                for each, role in zip(people, roles, strict=False)
            ],
        )

    def end_call(self, call: Row, summary: str) -> Row:
        start, minutes = datetime.fromisoformat(call["start_time"]), call["duration_minutes"]
        end = start + timedelta(minutes=minutes)
        recording = {
            "recording_id": f"REC-{call.id}-1",
            "url": f"https://meet.example/recordings/REC-{call.id}-1",
            "created_at": stamp(end),
            "duration_minutes": minutes - self.between(0, 8),
            "summary": summary,
        }
        self.did(start, "meeting", "join_meeting", call, seconds=minutes * 60 - self.between(0, 300))
        return self.update(call, end, status="ended", updated_at=end, recordings=[recording] if summary else [])

    def payment(self, at: datetime, amount: float, merchant: str, category: str, description: str) -> Row:
        """Money that went out; negative if it came in. `category` is in English in every world."""
        fields = {"amount": amount, "currency": self.outline.currency, "merchant": merchant, "category": category}
        # A transaction shows from the start of its day, so one that is yet to be made is booked overnight.
        booked = at.date() + timedelta(days=at > self.present and at.hour >= 7)
        return self.add("finance.transactions", at, date=booked, **fields, description=description)

    def article(self, at: datetime, title: str, category: str, content: str) -> Row:
        fields = {"title": title, "category": category, "content": content, "views": self.between(3, 400)}
        return self.add("kb.articles", at, **fields, last_updated=at.date())

    def page(
        self, at: datetime, title: str, paragraphs: Sequence[str], database: str | None = None, **properties: object
    ) -> Row:
        blocks = [{"type": "paragraph", "text": paragraph} for paragraph in paragraphs]
        own = {f"properties.{name}": value for name, value in properties.items()}
        return self.made(
            "claw_notion.pages",
            "create_page",
            at,
            title=title,
            database_id=database,
            blocks=blocks,
            last_updated=at,
            **own,
        )

    def workbook(
        self, at: datetime, name: str, sheets: Mapping[str, Sequence[Sequence[object]]]
    ) -> tuple[Row, list[Row]]:
        """The workbook, and its sheets. A sheet's rows start at A1, and None leaves a cell empty."""
        book = self.made("sheet.workbooks", "create_workbook", at, name=name, owner=self.me.name, last_modified=at)
        made: list[Row] = []
        for title, rows in sheets.items():
            cells = {f"{chr(65 + x)}{y + 1}": value for y, row in enumerate(rows) for x, value in enumerate(row)}
            made.append(
                self.add("sheet.sheets", at + timedelta(minutes=len(made)), workbook_id=book.id, name=title, **cells)
            )
        return book, made

    def contact(self, person: Person, note: str | None = None, **more: object) -> Row:
        """Contacts are older than the history."""
        made = self.during(date.fromisoformat(self.outline.first_day) - timedelta(days=self.between(1, 600)))
        fields = {
            "name": person.name,
            "email": person.email,
            "title": person.title or None,
            "department": person.firm or None,
        }
        return self.add("contacts.contacts", made, **fields | {"phone": self.phrase("<phone>"), "note": note} | more)

"""Steps of a solution on the phone, as intentions. `played` turns them into taps, by working a real screen."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import date, datetime, time
from typing import Any

from emulators.device import LocalData
from emulators.phone import SERVICE_PREFIX, SERVICES
from emulators.phone.apps.calendar import reminder_words
from emulators.phone.apps.clock import switch_label
from emulators.phone.apps.contacts import FIELDS as CONTACT_FIELDS
from emulators.phone.handset import Handset
from emulators.phone.thumb import Thumb
from emulators.phone.ui.locale import figure
from gen.cast import Person
from gen.life import Life, Row
from gen.phone.apps import Apps, Caller
from gen.phone.finding import go_to, read
from gen.scene import stamp
from mock_services import catalog
from mock_services.kernel.host import ServiceHost
from mock_services.kernel.world import Arrival, World
from mock_services.phone_clock import DAYS

Step = dict[str, Any]
Sources = Sequence[object]


class Touches:
    """`derived_from` names the records from which a typed number was worked out.

    A method that changes a record finds it as `read` does, with `search` or by scrolling.
    """

    def __init__(self, apps: Apps) -> None:
        self._apps = apps

    def by(self, act: Callable[[Thumb], object], derived_from: Sources = ()) -> Step:
        """For what no method below does."""
        return {"touch": act, "derived_from": derived_from}

    def read(self, search: str, *rows: Row) -> list[Step]:
        """Search each record's app with words that the agent has by then, or with none scroll, and read it."""
        return [self.by(lambda thumb, row=row: read(thumb, row, search)) for row in rows]  # type: ignore[misc]

    def _saving(
        self, new: tuple[str, str], row: Row | None, search: str, values: Mapping[str, object], derived_from: Sources
    ) -> Step:
        def act(thumb: Thumb) -> None:
            if row:
                go_to(thumb, row, search)
                thumb.press(*["Edit"] * (new[0] not in ("Clock", "Expenses")))
            else:
                thumb.open(new[0])
                thumb.press(new[1])
            for caption, value in values.items():
                if isinstance(value, list | tuple):
                    before = set(row["repeat_days"] if row else ())
                    for number in [n for n, day in enumerate(DAYS) if (day in value) != (day in before)]:
                        thumb.tap(thumb.locale.weekday(number))
                elif value is not None:
                    thumb.fill(caption, value(thumb) if callable(value) else value)
            thumb.press("Save")

        return self.by(act, derived_from)

    def contact(self, row: Row | None = None, *, search: str = "", derived_from: Sources = (), **fields: str) -> Step:
        """Change a contact or, with no row, make one. So too for the four below."""
        captions = {field.name: field.caption for field in CONTACT_FIELDS}
        values: dict[str, object] = {captions[name]: value for name, value in fields.items()}
        return self._saving(("Contacts", "Create contact"), row, search, values, derived_from)

    def event(
        self,
        row: Row | None = None,
        *,
        title: str | None = None,
        start: datetime | None = None,
        end: datetime | None = None,
        location: str | None = None,
        reminder_minutes: int | None = None,
        description: str | None = None,
        search: str = "",
        derived_from: Sources = (),
    ) -> Step:
        """A reminder is one of the Calendar app's REMINDERS."""
        reminder = None if reminder_minutes is None else lambda thumb: reminder_words(thumb.locale, reminder_minutes)
        when = {"Date": start and start.date(), "Starts": start and start.time(), "Ends": end and end.time()}
        values = {"Title": title, **when, "Location": location, "Reminder": reminder, "Description": description}
        return self._saving(("Calendar", "New event"), row, search, values, derived_from)

    def note(
        self,
        row: Row | None = None,
        *,
        title: str | None = None,
        content: str | None = None,
        search: str = "",
        derived_from: Sources = (),
    ) -> Step:
        return self._saving(("Notes", "New note"), row, search, {"Title": title, "Note": content}, derived_from)

    def alarm(
        self,
        row: Row | None = None,
        *,
        rings: time | None = None,
        label: str | None = None,
        days: Sequence[str] | None = None,
        derived_from: Sources = (),
    ) -> Step:
        return self._saving(
            ("Clock", "Add alarm"), row, "", {"Time": rings, "Label": label, "Repeat": days}, derived_from
        )

    def expense(
        self,
        row: Row | None = None,
        *,
        amount: float | None = None,
        payee: str | None = None,
        category: str | None = None,
        account: str | None = None,
        day: date | None = None,
        comment: str | None = None,
        search: str = "",
        derived_from: Sources = (),
    ) -> Step:
        """`category` and `account` are keys, as in `Apps.expense`."""
        filed = {
            "Category": category and self._apps.category(category),
            "Account": account and self._apps.account(account),
        }
        values = {"Amount": figure(amount) or None, "Payee": payee, **filed, "Date": day, "Note": comment}
        return self._saving(("Expenses", "Add expense"), row, search, values, derived_from)

    def press(self, row: Row, *buttons: str, search: str = "") -> Step:
        """Open a record and press buttons, by their English: "Add star", "Archive", or "Delete" and "Delete" again."""

        def act(thumb: Thumb) -> None:
            go_to(thumb, row, search)
            thumb.press(*buttons)

        return self.by(act)

    def switch(self, alarm: Row) -> Step:
        def act(thumb: Thumb) -> None:
            thumb.open("Clock")
            thumb.tap(switch_label(alarm.fields))

        return self.by(act)

    def checklist(
        self,
        note: Row,
        *,
        flip: Sequence[str] = (),
        add: Sequence[str] = (),
        search: str = "",
        derived_from: Sources = (),
    ) -> Step:
        def act(thumb: Thumb) -> None:
            go_to(thumb, note, search)
            for item in flip:
                thumb.tap(item)
            for item in add:
                thumb.write("List item", item)
                thumb.press("Add item")

        return self.by(act, derived_from)

    def keep(self, habit: Row, day: date, value: float | None = None, *, derived_from: Sources = ()) -> Step:
        """Flip a day's tick or, for a habit with a unit, enter its number."""

        def act(thumb: Thumb) -> None:
            go_to(thumb, habit, "")
            thumb.tap_day(day)
            if value is not None:
                thumb.do("type", text=figure(value), clear=True)
                thumb.press("OK")

        return self.by(act, derived_from)

    def text(self, to: Caller, words: str, *, derived_from: Sources = ()) -> Step:
        """To a contact by their name, and to anyone else by their number, which must have been read."""
        number = self._apps.number(to)
        search = to.name if isinstance(to, Person) and self._apps.card_of(to) else number

        def act(thumb: Thumb) -> None:
            thumb.open("Messages")
            thumb.press("Start chat")
            thumb.write("Name or number", search)
            thumb.enter(number)
            thumb.write("Text message", words)
            thumb.press("Send")

        return self.by(act, derived_from)

    def call(self, who: Caller) -> Step:
        """The number must have been read."""
        number = self._apps.number(who)

        def act(thumb: Thumb) -> None:
            thumb.open("Phone", "Keypad")
            thumb.write("Phone number", number)
            thumb.press("Call", "End call")

        return self.by(act)

    def mail(self, to: Person, subject: str, body: str, *, derived_from: Sources = ()) -> Step:
        def act(thumb: Thumb) -> None:
            thumb.open("Mail")
            thumb.press("Compose")
            for caption, value in (("To", to.email), ("Subject", subject), ("Compose email", body)):
                thumb.write(caption, value)
            thumb.press("Send")

        return self.by(act, derived_from)

    def buy(self, *lines: tuple[Row, int], search: str = "", address: str = "", derived_from: Sources = ()) -> Step:
        """Products with their quantities. The address is picked if it is a saved one, and typed if not."""
        saved = {row["address"]: row["label"] for row in self._apps.rows("shop.addresses")}

        def act(thumb: Thumb) -> None:
            for product, quantity in lines:
                go_to(thumb, product, search)
                thumb.press(*["More"] * (quantity - 1), "Add to cart")
            thumb.press("Cart", "Checkout")
            if address:
                thumb.tap(f"{saved[address]}: {address}") if address in saved else thumb.write(
                    "Another address", address
                )
            thumb.press("Place order")

        return self.by(act, derived_from)


def _phone_of(life: Life, now: datetime) -> ServiceHost:
    """As a trial will find it."""
    tables = {name: dict(sorted(life.rows(name).items())) for name in catalog.tables_of(SERVICES)}
    arrivals = tuple(
        Arrival(stamp(at), table, row_id, fields)
        for at, table, row_id, fields in life.later
        if table.startswith(SERVICE_PREFIX)
    )
    return ServiceHost(World(stamp(now), life.outline.timezone, SERVICES, tables, arrivals))


def played(steps: Sequence[Step], life: Life, now: datetime, wakes: Sequence[datetime]) -> Iterator[Step]:
    """Raises NotOnScreen if a step cannot be taken."""
    if not any("touch" in step for step in steps):
        yield from steps
        return
    host = _phone_of(life, now)
    thumb = Thumb(Handset(LocalData(host), life.outline.language))
    for step in sorted(steps, key=lambda step: step.get("wake", 1)):
        if "touch" not in step:
            yield step
            continue
        if wakes:
            host.advance(stamp(wakes[step.get("wake", 1) - 1]))
        thumb.calls.clear()
        step["touch"](thumb)
        for action, arguments in thumb.calls:
            sources = step["derived_from"] if action == "type" else ()
            yield {"call": f"phone_{action}", "with": arguments, "derived_from": sources, "wake": step.get("wake")}

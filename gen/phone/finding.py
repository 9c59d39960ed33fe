"""The way through the screens to each kind of record."""

from datetime import date, datetime

from emulators.phone.thumb import Thumb
from emulators.phone.ui.locale import money
from gen.life import Row
from gen.phone.apps import CONTACTS, shown_words

_APPS = {"dialer": "Phone"}


def _caller(thumb: Thumb, number: str) -> str:
    cards = thumb.phone.data.rows(CONTACTS).values()
    return str(next((card["name"] for card in cards if card.get("phone") == number), number))


def _row_words(thumb: Thumb, row: Row) -> list[str]:
    """What tells a record's row from the others of its list."""
    fields = row.fields
    match row.table.removeprefix("phone_"):
        case "contacts.contacts":
            return [row["name"], fields.get("company") or fields.get("group") or ""]
        case "messages.messages":
            return [_caller(thumb, row["phone_number"])]
        case "dialer.calls":
            return [_caller(thumb, row["phone_number"]), row["timestamp"][11:16]]
        case "calendar.events":
            return [row["title"], row["start_time"][11:16]]
        case "notes.notes":
            return [row["title"], thumb.locale.full_day(datetime.fromisoformat(row["created_at"]))]
        case "clock.alarms":
            return [row["time"], row["label"]]
        case "expenses.transactions":
            return [row["payee"], money(row["amount"], "USD").lstrip("-$"), fields.get("comment", "")]
        case "mail.messages" | "mail.sent":
            return [row["subject"], thumb.locale.briefly(datetime.fromisoformat(row["date"]), thumb.phone.data.now())]
        case "shop.products":
            return [row["name"], money(row["price"], row["currency"]), row["seller"]]
        case "shop.orders":
            return [row.id]
    return [row["name"]]


def _tab(row: Row, search: str) -> str:
    tabs = {
        "phone_mail.sent": "Sent",
        "phone_shop.orders": "Orders",
        "phone_calendar.events": "Schedule" * bool(search),
    }
    return "Voicemail" if row.fields.get("voicemail") else tabs.get(row.table, "")


def go_to(thumb: Thumb, row: Row, search: str) -> None:
    """Open its own screen. An event with no search is found by its day, and an expense by its month."""
    name = row.table.removeprefix("phone_").partition(".")[0]
    thumb.open(_APPS.get(name, name.title()), _tab(row, search), search * (name not in ("clock", "habits")))
    if name == "calendar" and not search:
        thumb.tap_day(date.fromisoformat(row["start_time"][:10]))
    elif name == "expenses" and not search:
        thumb.turn_to(date.fromisoformat(row["date"]))
    thumb.enter(*_row_words(thumb, row))


def read(thumb: Thumb, row: Row, search: str) -> None:
    """A day of a habit is read in its month."""
    if row.table == "phone_habits.completions":
        habit = thumb.phone.data.rows("phone_habits.habits")[row["habit_id"]]
        go_to(thumb, Row("phone_habits.habits", row["habit_id"], row.at, habit), "")
        thumb.turn_to(date.fromisoformat(row["date"]))
    else:
        go_to(thumb, row, search)
        if row.table == "phone_messages.messages":
            thumb.find(shown_words(row))
    if row.table != "phone_messages.messages":
        thumb.read_on()

"""The phone fixtures whose records differ in shape from the tables of our apps."""

import re
from typing import Any

from claw.tasks.claw_anything.fixtures import filling
from claw.tasks.claw_anything.records import Tables, first_of, records_in, without
from mock_services.families.actions import count
from mock_services.kernel import Record, given, parts, texts
from mock_services.phone_clock import with_our_days

_WHOLE = re.compile(r"\s*[-+]?\d+(\.0*)?\s*")
_THREAD_SUMMARY = ("messages", "last_message", "last_message_time", "unread_count")


def _note(note: Record) -> Record:
    """Here `checklist` is only a switch; the items are in the text."""
    return note if isinstance(note.get("checklist"), list) else without(note, "checklist")


alarms = filling("phone_clock.alarms", with_our_days)
notes = filling("phone_notes.notes", _note)


def threads(tables: Tables, data: Any) -> None:
    for position, thread in enumerate(records_in(data)):
        number = ", ".join(texts(first_of(thread, "participants", "phone_number", "contact_name")))
        row = tables.add("phone_shadow.threads", without(thread, *_THREAD_SUMMARY) | {"phone_number": number})
        said = records_in(thread.get("messages"), f"[{position}].messages")
        if not said and thread.get("last_message"):
            said = [{"text": thread["last_message"], "time": thread.get("last_message_time")}]
        incoming = [each for each in said if not each.get("is_outgoing")]
        unread = incoming[::-1][: count(thread, "unread_count")]
        for message in said:
            fields = {"phone_number": number, "thread_id": row["thread_id"], "is_read": message not in unread}
            tables.add("phone_messages.messages", {"is_outgoing": False} | without(message, "id") | fields)


def habits(tables: Tables, data: Any) -> None:
    for habit in records_in(data):
        hour, minute = habit.get("reminder_hour"), count(habit, "reminder_min")
        reminder = {"reminder_time": f"{hour:02}:{minute:02}"} if isinstance(hour, int) else {}
        row = tables.add("phone_habits.habits", without(habit, "completions") | reminder)
        for day in parts(habit.get("completions"), "date"):
            tables.add("phone_habits.completions", {"value": 1} | day | {"habit_id": row["habit_id"]})


def expenses(tables: Tables, data: Any) -> None:
    """One book of accounts, or a list of several."""
    for book in records_in([data] if isinstance(data, dict) else data):
        _book(tables, book)


def _book(tables: Tables, book: Record) -> None:
    entries = records_in(book.get("transactions"), "transactions")
    # The documented form names accounts by label and counts in cents. The others use ids and whole units.
    in_cents = all("account" in each and _WHOLE.fullmatch(str(each.get("amount") or 0)) for each in entries)

    def money(value: object, field: str) -> float:
        try:
            return float(str(value or 0)) / (100 if in_cents else 1)
        except ValueError:
            raise ValueError(f"{field} must be a number, not {value!r}") from None

    def add_labelled(table: str, key: str, record: Record) -> None:
        label, known = first_of(record, "label", "name"), tables.rows[table]
        if not any(each.get("label") == label for each in known.values()):
            tables.add(table, without(record, "name") | {"label": label})
        labels[key, str(first_of(record, key, "id"))] = label

    labels: dict[tuple[str, str], Any] = {}
    for category in parts(book.get("categories"), "label"):
        add_labelled("phone_expenses.categories", "category_id", category)
    for account in records_in(book.get("accounts"), "accounts"):
        opening = money(account.get("opening_balance"), "opening_balance")
        if (balance := first_of(account, "balance", "current_balance")) is not None:
            own = (each for each in entries if each.get("account_id") == first_of(account, "account_id", "id"))
            opening = round(money(balance, "balance") - sum(money(each.get("amount"), "amount") for each in own), 2)
        fields = without(account, "balance", "current_balance") | {"opening_balance": opening}
        add_labelled("phone_expenses.accounts", "account_id", fields)
    for position, entry in enumerate(entries):
        named = {
            field: entry.get(field) or labels.get((key, str(entry.get(key) or "")), entry.get(key))
            for field, key in (("account", "account_id"), ("category", "category_id"))
        }
        spent = 0 - money(entry.get("amount"), f"transactions[{position}].amount")
        comment = first_of(entry, "comment", "memo", "description", "notes")
        fields = without(entry, "memo", "description") | given(**named, amount=spent, comment=comment)
        tables.add("phone_expenses.transactions", fields)

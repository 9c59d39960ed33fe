"""Contacts, calendar and texts on a real device, written and read with its `content` command.

That command exits with 0 when a provider refuses, so whatever is written is read back.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, tzinfo

from emulators.device import DeviceFailure
from emulators.phone.adb.client import AdbPhone
from mock_services.kernel.clock import stored_time
from mock_services.kernel.records import Record

CONTACTS, EVENTS, TEXTS = "phone_contacts.contacts", "phone_calendar.events", "phone_messages.messages"
_AT_ONCE = 6
_PEOPLE, _DETAILS = "content://com.android.contacts/raw_contacts", "content://com.android.contacts/data"
_CALENDAR, _SMS = "content://com.android.calendar/", "content://sms"
_AS_ITS_OWNER = "?caller_is_syncadapter=true"
_OUR_ACCOUNT = "&account_name=claw&account_type=LOCAL"
_KINDS = {
    "name": "name",
    "phone": "phone_v2",
    "email": "email_v2",
    "company": "organization",
    "address": "postal-address_v2",
    "note": "note",
}
_INBOX, _SENT, _DRAFT = 1, 2, 3

Rows = Mapping[str, Record]


def _binding(column: str, value: object) -> str:
    kind = "l" if isinstance(value, int) else "s"
    return f"{column}:{kind}:" + re.sub(r"[\\:]", r"\\\g<0>", str(int(value) if isinstance(value, int) else value))


class Providers:
    def __init__(self, phone: AdbPhone, zone: tzinfo | None) -> None:
        self._phone, self._zone = phone, zone

    def _content(self, verb: str, uri: str, *more: str) -> str:
        """As the shell's user, whose rights to these providers are known, whoever adbd runs as."""
        return self._phone.shell("su", "shell", "content", verb, "--uri", uri, *more)

    def _insert(self, uri: str, rows: Iterable[Record]) -> None:
        def insert(row: Record) -> None:
            given = [_binding(column, value) for column, value in row.items() if value is not None]
            self._content("insert", uri, *(word for each in given for word in ("--bind", each)))

        with ThreadPoolExecutor(_AT_ONCE) as threads:
            list(threads.map(insert, rows))

    def _query(self, uri: str, *columns: str, where: str = "_id>0") -> list[dict[str, str]]:
        """Rows are printed as `Row: 0 a=1, b=NULL`, and nothing in a value is escaped."""
        printed = self._content("query", uri, "--projection", ":".join(columns), "--where", where)
        if not printed.startswith(("Row: 0 ", "No result found.")):
            raise DeviceFailure(f"{uri} cannot be read: {printed[:300] or 'it gave no answer'}")
        shape = ", ".join(f"{column}=(.*?)" for column in columns)
        found = re.findall(
            rf"^Row: [0-9]+ {shape}\n(?=Row: [0-9]+ {columns[0]}=|\Z)", printed, re.DOTALL | re.MULTILINE
        )
        return [
            {name: "" if value == "NULL" else value for name, value in zip(columns, row, strict=True)} for row in found
        ]

    def _milliseconds(self, record: Record, name: str) -> int:
        return int(stored_time(str(record.get(name)), self._zone).timestamp() * 1000)

    def _moment(self, milliseconds: str) -> str:
        return datetime.fromtimestamp(int(milliseconds or 0) // 1000, self._zone).isoformat()

    def wipe(self) -> None:
        self._phone.shell("appops", "set", "com.android.shell", "WRITE_SMS", "allow")
        for uri in (_PEOPLE + _AS_ITS_OWNER, f"{_CALENDAR}calendars", _SMS):
            self._content("delete", uri, "--where", "_id>0")

    # Contacts

    def _write_contacts(self, rows: Rows) -> None:
        self._insert(_PEOPLE, ({"sourceid": key, "starred": bool(row.get("starred"))} for key, row in rows.items()))
        self._insert(
            _DETAILS,
            (
                {"raw_contact_id": int(each["_id"]), "mimetype": f"vnd.android.cursor.item/{kind}", "data1": row[field]}
                | {"data4": row.get("title") if field == "company" else None}
                for each in self._query(_PEOPLE, "_id", "sourceid")
                for row in [rows.get(each["sourceid"], {})]
                for field, kind in _KINDS.items()
                if row.get(field)
            ),
        )

    def _read_contacts(self) -> Rows:
        people = self._query(_PEOPLE, "_id", "starred", "sourceid", where="deleted=0")
        by_id: dict[str, Record] = {each["_id"]: {"starred": each["starred"] == "1"} for each in people}
        fields = {f"vnd.android.cursor.item/{kind}": field for field, kind in _KINDS.items()}
        for detail in self._query(_DETAILS, "raw_contact_id", "mimetype", "data4", "data1"):
            if (field := fields.get(detail["mimetype"])) and (row := by_id.get(detail["raw_contact_id"])):
                row[field] = "; ".join(filter(None, [row.get(field), detail["data1"]]))
                row |= {"title": detail["data4"]} if field == "company" else {}
        return {each["sourceid"] or f"new-{each['_id']}": by_id[each["_id"]] for each in people}

    # The calendar

    def _write_events(self, rows: Rows) -> None:
        account = {"account_name": "claw", "account_type": "LOCAL", "ownerAccount": "claw", "name": "claw"}
        owned = {"calendar_displayName": "Phone", "calendar_access_level": 700, "visible": 1, "sync_events": 1}
        self._insert(f"{_CALENDAR}calendars{_AS_ITS_OWNER}{_OUR_ACCOUNT}", [account | owned])
        if not (calendars := self._query(f"{_CALENDAR}calendars", "_id", "name")):
            raise DeviceFailure("no calendar could be made")
        self._insert(
            f"{_CALENDAR}events",
            (
                {"calendar_id": int(calendars[0]["_id"]), "uid2445": key, "eventTimezone": str(self._zone)}
                | {"dtstart": self._milliseconds(row, "start_time"), "dtend": self._milliseconds(row, "end_time")}
                | {
                    "title": row.get("title"),
                    "eventLocation": row.get("location"),
                    "description": row.get("description"),
                }
                for key, row in rows.items()
            ),
        )
        self._insert(
            f"{_CALENDAR}reminders",
            (
                {"event_id": int(each["_id"]), "minutes": minutes, "method": 1}
                for each in self._query(f"{_CALENDAR}events", "_id", "uid2445")
                if (minutes := rows.get(each["uid2445"], {}).get("reminder_minutes"))
            ),
        )

    def _read_events(self) -> Rows:
        reminders = {
            each["event_id"]: int(each["minutes"])
            for each in self._query(f"{_CALENDAR}reminders", "event_id", "minutes")
        }
        columns = "_id", "dtstart", "dtend", "uid2445", "title", "eventLocation", "description"
        return {
            each["uid2445"] or f"new-{each['_id']}": {
                "title": each["title"],
                "start_time": self._moment(each["dtstart"]),
                "end_time": self._moment(each["dtend"] or each["dtstart"]),
                "location": each["eventLocation"],
                "description": each["description"],
                "reminder_minutes": reminders.get(each["_id"], 0),
            }
            for each in self._query(f"{_CALENDAR}events", *columns, where="deleted=0")
        }

    # Texts

    def _write_texts(self, rows: Rows) -> None:
        """The column for the service centre, which no app shows, carries our id."""
        self._insert(
            _SMS,
            (
                {"service_center": key, "address": row.get("phone_number"), "date": self._milliseconds(row, "time")}
                | {"type": _SENT if row.get("is_outgoing") else _INBOX, "read": row.get("is_read") is not False}
                | {"seen": 1, "body": row.get("text")}
                for key, row in rows.items()
            ),
        )

    def _read_texts(self) -> Rows:
        """With no radio a text fails or stays queued. It counts as sent; a draft does not."""
        return {
            each["service_center"] or f"new-{each['_id']}": {"phone_number": each["address"], "text": each["body"]}
            for each in self._query(_SMS, "_id", "service_center", "address", "body", where=f"type!={_DRAFT}")
        }

    def write(self, rows_of: Callable[[str], Rows]) -> dict[str, Rows]:
        """Returns what the device then holds. Raises DeviceFailure if a record did not arrive."""
        self._write_contacts(rows_of(CONTACTS))
        self._write_events(rows_of(EVENTS))
        self._write_texts(rows_of(TEXTS))
        held = self.read()
        for table, rows in held.items():
            if rows.keys() != rows_of(table).keys():
                raise DeviceFailure(
                    f"it holds {len(rows)} records of {table} in place of the task's {len(rows_of(table))}"
                )
        return held

    def read(self) -> dict[str, Rows]:
        return {CONTACTS: self._read_contacts(), EVENTS: self._read_events(), TEXTS: self._read_texts()}

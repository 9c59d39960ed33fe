"""The built-in phone, made to take root and Android's `content` command on SQLite, as a real device would.

It follows Content.java of AOSP: `column:type:value` with backslash escapes, and rows printed without any.
As a program, it serves adb on port 5555.
"""

import asyncio
import re
import socket
import sqlite3
import threading
from contextlib import contextmanager

from emulators.device import LocalData
from emulators.phone import SERVICES
from emulators.phone.adb import commands, daemon
from emulators.phone.handset import Handset
from mock_services.kernel.host import ServiceHost
from mock_services.kernel.world import World

TABLES = {
    "raw_contacts": "sourceid, starred, deleted DEFAULT 0",
    "data": "raw_contact_id, mimetype, data1, data4",
    "calendars": "account_name, account_type, ownerAccount, name, calendar_displayName, calendar_access_level, "
    "visible, sync_events",
    "events": "calendar_id, uid2445, eventTimezone, dtstart, dtend, title, eventLocation, description, "
    "deleted DEFAULT 0",
    "reminders": "event_id, minutes, method",
    "sms": "service_center, address, date, type, read, seen, body",
}
CASCADES = {"raw_contacts": ["data"], "calendars": ["events", "reminders"]}


class StandIn:
    def __init__(self):
        self.database = sqlite3.connect(":memory:", check_same_thread=False, isolation_level=None)
        for name, columns in TABLES.items():
            self.database.execute(f"CREATE TABLE {name} (_id INTEGER PRIMARY KEY, {columns})")
        self.rooted, self.takes_texts, self.said = True, True, []
        self.phone = Handset(LocalData(ServiceHost(World("2026-03-09T08:30", "UTC", SERVICES))), "en")

    def content(self, call):
        _, _, verb = call.words[:3]
        table, where = call.after("--uri").partition("?")[0].rpartition("/")[2], call.after("--where")
        if verb == "insert" and (self.takes_texts or table != "sms"):
            bindings = [value for flag, value in zip(call.words, call.words[1:], strict=False) if flag == "--bind"]
            parts = [re.fullmatch(r"(\w+):([sl]):((?:\\.|[^\\:])*)", each, re.DOTALL).groups() for each in bindings]
            values = [int(value) if kind == "l" else re.sub(r"\\(.)", r"\1", value) for _, kind, value in parts]
            columns = ", ".join(name for name, _, _ in parts)
            self.database.execute(f"INSERT INTO {table} ({columns}) VALUES ({', '.join('?' * len(values))})", values)
        for each in [table, *CASCADES.get(table, ())] if verb == "delete" else ():
            self.database.execute(f"DELETE FROM {each} WHERE {where}")
        if verb != "query":
            return ""
        columns = call.after("--projection").split(":")
        rows = self.database.execute(f"SELECT {', '.join(columns)} FROM {table} WHERE {where}")
        shown = [[f"{c}={'NULL' if v is None else v}" for c, v in zip(columns, row, strict=True)] for row in rows]
        return "".join(f"Row: {n} {', '.join(row)}\n" for n, row in enumerate(shown)) or "No result found.\n"

    def install(self, put_item, put_attribute):
        put_item(commands.COMMANDS, "su", self.content)
        for name in ("appops", "service", "date"):
            put_item(commands.COMMANDS, name, lambda call, name=name: self.said.append([name, *call.words]) or "")
        plain = daemon.Connection._opened

        def opened(connection, service):
            granted = service == "root:" and self.rooted
            return daemon._Stream(b"adbd is already running as root\n") if granted else plain(connection, service)

        put_attribute(daemon.Connection, "_opened", opened)

    async def serve(self, listener, ended):
        async with daemon.serving(self.phone, listener):
            await asyncio.to_thread(ended.wait)

    @contextmanager
    def running(self):
        with socket.create_server(("127.0.0.1", 0)) as listener:
            thread = threading.Thread(target=asyncio.run, args=[self.serve(listener, ended := threading.Event())])
            thread.start()
            try:
                yield f"127.0.0.1:{listener.getsockname()[1]}"
            finally:
                ended.set()
                thread.join()


if __name__ == "__main__":
    (device := StandIn()).install(dict.__setitem__, setattr)
    asyncio.run(device.serve(socket.create_server(("", 5555)), threading.Event()))

"""A real Android device as a trial's phone. What the agent changed on it is read back into the services."""

import asyncio
from collections.abc import Iterator
from typing import Any

from emulators.device import Data, DeviceFailure
from emulators.phone import actions
from emulators.phone.adb.client import AdbPhone, adb
from emulators.phone.adb.providers import CONTACTS, EVENTS, TEXTS, Providers, Rows
from emulators.phone.driver import KEY_CODES
from mock_services.kernel.records import Record

_NOUNS = {CONTACTS: "contact", EVENTS: "event", TEXTS: "message"}
_OWN_CLOCK = ("ranchu", "goldfish")
"""The hardware of Google's emulator. A container such as redroid shares its host's clock, which must not be set."""


def _differences(table: str, before: Rows, after: Rows) -> Iterator[tuple[str, Record]]:
    """As calls. Both sides were read from the device, so its own respellings are no change."""
    noun = _NOUNS[table]
    for key in before.keys() - after.keys():
        yield f"delete_{noun}", {f"{noun}_id": key}
    for key, row in after.items():
        if key not in before:
            given = {name: value for name, value in row.items() if value != ""}
            yield (
                ("send_message", row)
                if table == TEXTS
                else (f"create_{noun}", {"name" if table == CONTACTS else "title": ""} | given)
            )
        elif table != TEXTS:
            names = [name for name in {**before[key], **row} if before[key].get(name, "") != row.get(name, "")]
            if names:
                yield f"update_{noun}", {f"{noun}_id": key} | {name: row.get(name, "") for name in names}


class RealPhone:
    """Each method raises DeviceFailure."""

    def __init__(self, serial: str, data: Data) -> None:
        self._phone, self._data = AdbPhone(serial), data
        self._providers = Providers(self._phone, data.now().tzinfo)
        self._held: dict[str, Rows] = {}

    def _set_clock(self) -> None:
        now = self._data.now()
        for setting in ("auto_time", "auto_time_zone"):
            self._phone.shell("settings", "put", "global", setting, 0)
        self._phone.shell("service", "call", "alarm", 3, "s16", now.tzinfo)
        if self._phone.shell("getprop", "ro.hardware").strip() in _OWN_CLOCK:
            self._phone.shell("date", f"@{int(now.timestamp())}")

    def prepare(self, boot_seconds: float) -> None:
        """It wipes the device's contacts, calendars and texts. Nobody's own phone lets adbd be root."""
        self._phone.wait_until_ready(boot_seconds)
        if b"cannot run as root" in adb("-s", self._phone.serial, "root"):
            raise DeviceFailure("it refuses `adb root`, so it may be someone's own phone, and it was left alone")
        self._phone.wait_until_ready(30)
        self._providers.wipe()
        self._set_clock()
        self._held = self._providers.write(self._data.rows)
        for package in self._phone.apps().values():
            self._phone.shell("am", "force-stop", package)
        self._phone.key(KEY_CODES["home"])

    def read_back(self) -> None:
        for table, rows in self._providers.read().items():
            for tool, arguments in _differences(table, self._held[table], rows):
                self._data.call(f"/{table.partition('.')[0]}/{tool}", arguments)

    async def use(self, action: str, arguments: dict[str, Any]) -> dict[str, Any]:
        return await asyncio.to_thread(actions.perform, self._phone, action, arguments)

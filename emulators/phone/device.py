"""The phone as a trial's device."""

import socket
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import Any

from emulators.device import Data, Device, DeviceFile
from emulators.phone import actions
from emulators.phone.handset import Handset


class BuiltInPhone:
    def __init__(self, handset: Handset) -> None:
        self._handset = handset

    async def use(self, action: str, arguments: dict[str, Any]) -> dict[str, Any]:
        return actions.perform(self._handset, action, arguments)

    def serving(self, listener: socket.socket) -> AbstractAsyncContextManager[None]:
        from emulators.phone.adb.daemon import serving

        return serving(self._handset, listener)

    async def files(self) -> list[DeviceFile]:
        return []


@asynccontextmanager
async def opened(data: Data, settings: dict[str, Any]) -> AsyncIterator[Device]:
    yield BuiltInPhone(Handset(data, settings["language"]))

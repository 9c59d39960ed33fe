"""What a device is. It is one more view of a trial's services, in the controller or in the emulator's container."""

import pkgutil
import socket
from collections.abc import Callable, Mapping
from contextlib import AbstractAsyncContextManager
from datetime import datetime
from typing import Any, Protocol, cast

from attrs import field, frozen

from mock_services import catalog
from mock_services.kernel.host import ServiceHost
from mock_services.kernel.records import Call, Record


class Data(Protocol):
    """The services behind a device."""

    def now(self) -> datetime:
        """The world's time, in its zone."""

    def rows(self, table: str) -> Mapping[str, Record]:
        """What has appeared in `service.table` by now, by id."""

    def calls_made(self) -> int:
        """By the device or by the agent's other tools. Rows change only with this, or with the time."""

    def call(self, route: str, arguments: Record) -> Call:
        """Use a service's tool, offered to the agent or not. No fault is injected, and a write becomes evidence."""


class LocalData:
    def __init__(self, host: ServiceHost, on_call: Callable[[Call], None] = lambda _: None) -> None:
        self._host, self._on_call = host, on_call

    def now(self) -> datetime:
        return self._host.state.now

    def rows(self, table: str) -> Mapping[str, Record]:
        return self._host.state.visible(catalog.table(table))

    def calls_made(self) -> int:
        return len(self._host.calls)

    def call(self, route: str, arguments: Record) -> Call:
        call = self._host.call(route, arguments, faulty=False)
        if (tool := catalog.tool_at(route, self._host.world.services)) and tool.writes:
            self._on_call(call)
        return call


@frozen
class DeviceFile:
    name: str
    kind: str
    """Such as screenshot, video or traffic."""
    media_type: str
    content: bytes = field(repr=False)
    elapsed: float | None = None
    """Seconds since the device was ready."""


class DeviceFailure(Exception):
    """The device broke, through no doing of the agent's."""


class Device(Protocol):
    async def use(self, action: str, arguments: dict[str, Any]) -> dict[str, Any]:
        """The result of one of its tools: with `error` if it is refused, and with `images` if it shows any."""

    def serving(self, listener: socket.socket) -> AbstractAsyncContextManager[None]:
        """Speak the device's own protocol to whoever connects."""

    async def files(self) -> list[DeviceFile]:
        """What it recorded. It is asked once, when the agent has finished."""


@frozen
class DeviceSpec:
    kind: str
    settings: dict[str, Any] = field(factory=dict)
    """Plain data, which reaches the trial's pod: it may hold no answer."""

    @property
    def port(self) -> int:
        """Where an agent's shell or harness finds it, on their own loopback."""
        return _KINDS[self.kind][1]

    def opened(self, data: Data) -> AbstractAsyncContextManager[Device]:
        """Raises DeviceFailure."""
        opener = pkgutil.resolve_name(_KINDS[self.kind][0])
        return cast(AbstractAsyncContextManager[Device], opener(data, self.settings))


_KINDS = {
    "phone": ("emulators.phone.device:opened", 5555),
    "browser": ("emulators.browser.device:opened", 9222),
}

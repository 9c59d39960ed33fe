"""The services' container. It hosts the trial's services, and passes other requests on to the containers beside it."""

import asyncio
import os
import socket
import sys
from collections.abc import Callable
from contextlib import AsyncExitStack, ExitStack, suppress
from typing import Any

import orjson

from claw import stored
from claw.sandbox.guest import door, wire
from claw.sandbox.guest.server import EMULATOR_PORT, HUB_PORT, SERVICES_PORT
from claw.serving import serving
from emulators.device import LocalData
from mock_services.kernel.faults import Faults
from mock_services.kernel.host import ServiceHost
from mock_services.kernel.records import Call
from mock_services.kernel.world import Arrival, World

_OURS = b'{"op":"services.'
_DEVICE = b'{"op":"device.'


class _Neighbour:
    """Another container. It can answer what it was asked, and never add evidence."""

    def __init__(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, send: Callable[[int, bytes], None]
    ) -> None:
        self._writer, self._send = writer, send
        self._passed_on: set[int] = set()
        self._passing_back = asyncio.create_task(self._pass_back(reader))

    def pass_on(self, number: int, payload: bytes) -> None:
        if self._passing_back.done():
            self._send(number, b"")
        else:
            self._passed_on.add(number)
            self._writer.write(wire.frame(number, payload))

    async def _pass_back(self, reader: asyncio.StreamReader) -> None:
        with suppress(OSError, ValueError):
            async for number, payload in wire.frames(reader.read):
                if number in self._passed_on:
                    self._passed_on.remove(number)
                    self._send(number, payload)
        for number in self._passed_on:
            self._send(number, b"")


class Hub:
    _host: ServiceHost

    def __init__(self, sink: int, opened: AsyncExitStack) -> None:
        self._sink, self._opened = os.fdopen(sink, "wb", closefd=False), opened

    def _send(self, number: int, payload: bytes) -> None:
        self._sink.write(wire.frame(number, payload))
        self._sink.flush()

    def _tell(self, call: Call) -> None:
        self._send(0, stored.dumps(call))

    async def load(self, world: dict[str, Any], faults: dict[str, Any], offered: list[str]) -> None:
        typed: dict[str, Any] = {
            "services": tuple(world["services"]),
            "arrivals": stored.typed(world["arrivals"], tuple[Arrival, ...]),
        }
        self._host = ServiceHost(World(**world | typed), stored.typed(faults, Faults))

        def app() -> Any:
            from mock_services.app import create_app

            return create_app(self._host, offered=offered, on_call=self._tell)

        await self._opened.enter_async_context(serving(socket.create_server(("127.0.0.1", SERVICES_PORT)), app))

    async def call(self, route: str, arguments: object) -> Call:
        return self._host.call(route, arguments)

    async def advance(self, to: str) -> None:
        self._host.advance(to)

    async def _lend_data(self, link: socket.socket) -> None:
        reader, writer = await asyncio.open_connection(sock=link)
        async for number, payload in wire.frames(reader.read):
            request = orjson.loads(payload)
            result = getattr(LocalData(self._host, self._tell), request.pop("op"))(**request)
            plain = stored.plain(result) if isinstance(result, Call) else result
            writer.write(wire.frame(number, orjson.dumps(plain, default=dict)))

    async def _neighbour(self, link: socket.socket) -> _Neighbour:
        return _Neighbour(*await asyncio.open_connection(sock=link), self._send)

    async def serve(self, source: int, links: list[socket.socket]) -> None:
        """The links are the sandbox's and then, if there is an emulator, its two."""
        sandbox, *emulator = [await self._neighbour(link) for link in links[:2]]
        for link in links[2:]:
            self._opened.callback(asyncio.create_task(self._lend_data(link)).cancel)
        stream = os.fdopen(source, "rb", closefd=False)
        while received := await asyncio.to_thread(wire.read_frame, stream):
            number, payload = received
            if payload.startswith(_OURS):
                request = orjson.loads(payload)
                result = await getattr(self, request.pop("op").removeprefix("services."))(**request)
                self._send(number, orjson.dumps({"result": stored.plain(result)}))
            else:
                (emulator[0] if payload.startswith(_DEVICE) else sandbox).pass_on(number, payload)


async def _serve(source: int, sink: int, links: list[socket.socket]) -> None:
    async with AsyncExitStack() as opened:
        await Hub(sink, opened).serve(source, links)


def main() -> None:
    """Every link is made, and its listener closed, before any command of an agent can run."""
    ports = [HUB_PORT, *[EMULATOR_PORT] * 2 * ("emulator" in sys.argv)]
    with ExitStack() as listening:
        listeners = {port: listening.enter_context(socket.create_server(("127.0.0.1", port))) for port in set(ports)}
        source, sink = door.open_door()
        for listener in listeners.values():
            listener.settimeout(60)
        links = [listeners[port].accept()[0] for port in ports]
    with suppress(ConnectionError):
        asyncio.run(_serve(source, sink, links))


if __name__ == "__main__":
    main()

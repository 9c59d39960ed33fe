"""The services' container. It hosts the trial's services, and passes all other requests on to the sandbox."""

import asyncio
import os
import socket
from contextlib import AsyncExitStack, suppress
from typing import Any

import orjson

from claw import stored
from claw.sandbox.guest import door, wire
from claw.sandbox.guest.server import HUB_PORT, SERVICES_PORT
from claw.serving import serving
from mock_services.kernel.faults import Faults
from mock_services.kernel.host import ServiceHost
from mock_services.kernel.records import Call
from mock_services.kernel.world import World

_OURS = b'{"op":"services.'


class Hub:
    _host: ServiceHost

    def __init__(self, sink: int, opened: AsyncExitStack) -> None:
        self._sink, self._opened = os.fdopen(sink, "wb", closefd=False), opened
        self._passed_on: set[int] = set()

    def _send(self, number: int, payload: bytes) -> None:
        self._sink.write(wire.frame(number, payload))
        self._sink.flush()

    async def load(self, world: dict[str, Any], faults: dict[str, Any], offered: list[str]) -> None:
        self._host = ServiceHost(stored.typed(world, World), stored.typed(faults, Faults))

        def app() -> Any:
            from mock_services.app import create_app

            return create_app(self._host, offered=offered, on_call=lambda call: self._send(0, stored.dumps(call)))

        await self._opened.enter_async_context(serving(socket.create_server(("127.0.0.1", SERVICES_PORT)), app))

    async def call(self, route: str, arguments: object) -> Call:
        return self._host.call(route, arguments)

    async def advance(self, to: str) -> None:
        self._host.advance(to)

    async def _pass_back(self, sandbox: asyncio.StreamReader) -> None:
        frames = wire.Splitter()
        with suppress(OSError, ValueError):
            while data := await sandbox.read(1 << 18):
                for number, payload in frames.feed(data):
                    if number in self._passed_on:  # the sandbox can answer what it was asked, and never add evidence
                        self._passed_on.remove(number)
                        self._send(number, payload)
        for number in self._passed_on:
            self._send(number, b"")

    async def serve(self, source: int, link: socket.socket) -> None:
        from_sandbox, to_sandbox = await asyncio.open_connection(sock=link)
        passing_back = asyncio.create_task(self._pass_back(from_sandbox))
        stream = os.fdopen(source, "rb", closefd=False)
        while received := await asyncio.to_thread(wire.read_frame, stream):
            number, payload = received
            if payload.startswith(_OURS):
                request = orjson.loads(payload)
                result = await getattr(self, request.pop("op").removeprefix("services."))(**request)
                self._send(number, orjson.dumps({"result": stored.plain(result)}))
            elif payload and passing_back.done():
                self._send(number, b"")
            elif payload:
                self._passed_on.add(number)
                to_sandbox.write(wire.frame(number, payload))


async def _serve(source: int, sink: int, link: socket.socket) -> None:
    async with AsyncExitStack() as opened:
        await Hub(sink, opened).serve(source, link)


def main() -> None:
    with socket.create_server(("127.0.0.1", HUB_PORT)) as listener:
        source, sink = door.open_door()
        listener.settimeout(60)
        link, _ = listener.accept()
    with suppress(ConnectionError):
        asyncio.run(_serve(source, sink, link))


if __name__ == "__main__":
    main()

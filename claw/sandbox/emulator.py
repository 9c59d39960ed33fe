"""The emulator's container. It runs the trial's device, on the services that the hub hosts."""

import asyncio
import base64
import socket
from collections.abc import Mapping
from contextlib import AsyncExitStack, suppress
from datetime import datetime
from typing import Any

import orjson

from claw import stored
from claw.sandbox.guest import wire
from claw.sandbox.guest.server import EMULATOR_PORT, link_to_hub
from emulators.device import Device, DeviceFailure, DeviceSpec
from mock_services.kernel.clock import parse_zone
from mock_services.kernel.records import Call, Record


class HubData:
    def __init__(self, link: socket.socket, timezone: str) -> None:
        self._link, self._replies, self._zone = link, link.makefile("rb"), parse_zone(timezone)

    def _ask(self, op: str, **arguments: object) -> Any:
        self._link.sendall(wire.frame(1, orjson.dumps({"op": op, **arguments})))
        if not (reply := wire.read_frame(self._replies)):
            raise ConnectionError
        return orjson.loads(reply[1])

    def now(self) -> datetime:
        return datetime.fromisoformat(self._ask("now")).astimezone(self._zone)

    def rows(self, table: str) -> Mapping[str, Record]:
        return dict(self._ask("rows", table=table))

    def calls_made(self) -> int:
        return int(self._ask("calls_made"))

    def call(self, route: str, arguments: Record) -> Call:
        return stored.typed(self._ask("call", route=route, arguments=arguments), Call)


class Emulator:
    _device: Device

    def __init__(self, data_link: socket.socket, opened: AsyncExitStack) -> None:
        self._data_link, self._opened = data_link, opened

    async def open(self, spec: dict[str, Any], timezone: str) -> None:
        wanted = stored.typed(spec, DeviceSpec)
        listener = self._opened.enter_context(socket.create_server(("127.0.0.1", wanted.port)))
        self._device = await self._opened.enter_async_context(wanted.opened(HubData(self._data_link, timezone)))
        await self._opened.enter_async_context(self._device.serving(listener))

    async def use(self, action: str, arguments: dict[str, Any]) -> dict[str, Any]:
        return await self._device.use(action, arguments)

    async def files(self) -> list[dict[str, Any]]:
        return [
            {"name": each.name, "kind": each.kind, "media_type": each.media_type, "elapsed": each.elapsed}
            | {"content": base64.b64encode(each.content).decode()}
            for each in await self._device.files()
        ]

    async def answer(self, request: dict[str, Any]) -> dict[str, Any]:
        try:
            return {"value": await getattr(self, request.pop("op").removeprefix("device."))(**request)}
        except DeviceFailure as failure:
            return {"failure": str(failure)}


async def _serve(link: socket.socket, data_link: socket.socket) -> None:
    reader, writer = await asyncio.open_connection(sock=link)
    async with AsyncExitStack() as opened:
        emulator = Emulator(data_link, opened)
        async for number, payload in wire.frames(reader.read):
            writer.write(wire.frame(number, orjson.dumps({"result": await emulator.answer(orjson.loads(payload))})))


def main() -> None:
    with suppress(ConnectionError):
        asyncio.run(_serve(link_to_hub(EMULATOR_PORT), link_to_hub(EMULATOR_PORT)))


if __name__ == "__main__":
    main()

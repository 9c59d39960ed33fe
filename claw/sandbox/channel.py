"""The controller's end of a connection to a confined process. Any number of exchanges share it."""

import asyncio
import itertools
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import orjson

from claw.errors import StorageError
from claw.sandbox.guest import wire

Message = dict[str, Any]


class ChannelClosed(Exception):
    """The other end went away. The message has what is known of why."""


def _decode(payload: bytes) -> Message:
    text, has_body, body = payload.partition(b"\n")
    message: Message = orjson.loads(text)
    if has_body:
        message["result"]["body"] = body
    return message


class Exchange:
    def __init__(self, send: Callable[[bytes], None]) -> None:
        self._send = send
        self.inbox: asyncio.Queue[Message | ChannelClosed] = asyncio.Queue()

    async def ask(self, message: Message) -> Message:
        self._send(orjson.dumps(message))
        reply = await self.inbox.get()
        if isinstance(reply, ChannelClosed):
            raise reply
        return reply


class Channel:
    def __init__(
        self,
        reader: asyncio.StreamReader,
        writer: asyncio.StreamWriter,
        release: Callable[[], Awaitable[str]],
    ) -> None:
        """`release` ends the other side and tells how it went."""
        self._writer, self._release = writer, release
        self.on_notice: Callable[[Message], None] = lambda _: None
        """Gets the frames that nobody asked for."""
        self._numbers = itertools.count(1)
        self._exchanges: dict[int, Exchange] = {}
        self._ending: ChannelClosed | None = None
        self._listening = asyncio.create_task(self._listen(reader))

    @property
    def closed(self) -> bool:
        return self._ending is not None

    @contextmanager
    def exchange(self, *, signs_off: bool = True) -> Iterator[Exchange]:
        """`signs_off`: the other end keeps something for it, and must be told of its end."""
        if self._ending:
            raise self._ending
        number = 0

        def send(payload: bytes) -> None:
            nonlocal number
            if self._ending and payload:
                raise self._ending
            if payload and not number:  # numbered on first use, so that numbers rise on the wire
                number = next(self._numbers)
                self._exchanges[number] = exchange
            if number and not self._writer.is_closing():
                self._writer.write(wire.frame(number, payload))

        exchange = Exchange(send)
        try:
            yield exchange
        finally:
            if signs_off:
                send(b"")
            self._exchanges.pop(number, None)

    async def request(self, op: str, **arguments: object) -> Any:
        with self.exchange(signs_off=False) as exchange:
            return (await exchange.ask({"op": op, **arguments}))["result"]

    async def _listen(self, reader: asyncio.StreamReader) -> None:
        # Whoever records notices meets the same StorageError again.
        with suppress(OSError, ValueError, LookupError, TypeError, StorageError):
            async for number, payload in wire.frames(reader.read):
                if exchange := self._exchanges.get(number):
                    exchange.inbox.put_nowait(_decode(payload) if payload else ChannelClosed("it was killed"))
                elif number == 0:
                    self.on_notice(orjson.loads(payload))
        await self._finish()

    async def _finish(self) -> None:
        self._writer.close()
        self._ending = ChannelClosed(await self._release())
        for exchange in self._exchanges.values():
            exchange.inbox.put_nowait(self._ending)

    async def aclose(self) -> None:
        self._listening.cancel()
        if not self.closed:
            await self._finish()

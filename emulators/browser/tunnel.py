"""Chromium's proxy, which speaks SOCKS 5. It is the only route to the live web."""

import asyncio
import socket
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, closing, suppress

Connect = Callable[[str, int], Awaitable[tuple[asyncio.StreamReader, asyncio.StreamWriter]]]
"""Raises OSError for a host that cannot or may not be reached."""

_NEVER_LIVE = (b".example", b".invalid")
_NO_LOGIN = b"\5\0"
_GRANTED, _DENIED = b"\5\0\0\1" + bytes(6), b"\5\2\0\1" + bytes(6)
_CONNECT_BY_NAME = b"\5\1\0\3"


async def _copy(source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
    with closing(sink), suppress(OSError):
        while data := await source.read(1 << 16):
            sink.write(data)
            await sink.drain()


async def _relay(reader: asyncio.StreamReader, writer: asyncio.StreamWriter, connect: Connect | None) -> None:
    with closing(writer), suppress(OSError, EOFError):
        await reader.readexactly((await reader.readexactly(2))[1])
        writer.write(_NO_LOGIN)
        if connect is None or await reader.readexactly(4) != _CONNECT_BY_NAME:
            writer.write(_DENIED)
            return
        host = await reader.readexactly((await reader.readexactly(1))[0])
        try:
            if host.endswith(_NEVER_LIVE):
                raise ConnectionRefusedError
            far_reader, far_writer = await connect(host.decode(), int.from_bytes(await reader.readexactly(2)))
        except (OSError, UnicodeError):
            writer.write(_DENIED)
            return
        writer.write(_GRANTED)
        await asyncio.gather(_copy(reader, far_writer), _copy(far_reader, writer))


@asynccontextmanager
async def proxying(listener: socket.socket, connect: Connect | None) -> AsyncIterator[None]:
    """Without `connect`, every connection is denied."""
    relays: set[asyncio.Task[None]] = set()

    def accept(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        relays.add(relay := asyncio.create_task(_relay(reader, writer, connect)))
        relay.add_done_callback(relays.discard)

    with closing(await asyncio.start_server(accept, sock=listener.dup())):
        try:
            yield
        finally:
            for relay in relays:
                relay.cancel()
            await asyncio.gather(*relays, return_exceptions=True)

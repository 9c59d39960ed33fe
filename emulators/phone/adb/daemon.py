"""The device's side of the adb protocol, as the client's `adb connect` expects it (see adb's protocol.txt)."""

import asyncio
import socket
import struct
from collections import deque
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, suppress

from emulators.phone.adb.commands import PROPERTIES
from emulators.phone.adb.file_sync import FileSync
from emulators.phone.adb.shell import Shell
from emulators.phone.handset import Handset

HEADER = struct.Struct("<4s5I")
VERSION = 0x01000001
MAX_PAYLOAD = 256 * 1024
MAX_STREAMS = 64
MAX_CONNECTIONS = 16
_STDOUT, _STDERR, _EXIT = 1, 2, 3


def message(command: bytes, first: int, second: int, payload: bytes = b"") -> bytes:
    magic = int.from_bytes(command, "little") ^ 0xFFFFFFFF
    return HEADER.pack(command, first, second, len(payload), sum(payload) & 0xFFFFFFFF, magic) + payload


def _packets(kind: int, content: bytes) -> Iterator[bytes]:
    """Of the shell protocol's second version, which tells errors and the exit code apart from output."""
    for start in range(0, len(content), 4000):
        part = content[start : start + 4000]
        yield struct.pack("<BI", kind, len(part)) + part


class _Stream:
    def __init__(self, output: bytes, sync: FileSync | None = None) -> None:
        self.unsent, self.sync = deque([output] if output else []), sync
        self.may_send = True


class Connection:
    """Turns each message of a client into the replies to it."""

    def __init__(self, shell: Shell) -> None:
        self._shell, self._most = shell, 4096
        self._streams: dict[int, _Stream] = {}
        """By the client's number for each, which serves as ours too."""

    def _opened(self, service: str) -> _Stream | None:
        name, _, command = service.partition(":")
        kind, *options = name.split(",")
        if kind == "sync":
            return _Stream(b"", FileSync(self._shell.files))
        if kind == "root":
            return _Stream(b"adbd cannot run as root in production builds\n")
        if kind not in ("shell", "exec"):
            return None
        output, errors, code = self._shell.run(command)
        if "v2" not in options:
            return _Stream(output + errors)
        return _Stream(
            b"".join([*_packets(_STDOUT, output), *_packets(_STDERR, errors), *_packets(_EXIT, bytes([code]))])
        )

    def _go_on(self, number: int) -> Iterator[bytes]:
        stream = self._streams[number]
        if stream.may_send and stream.unsent:
            output = stream.unsent.popleft()
            stream.unsent.extendleft([output[self._most :]] * (len(output) > self._most))
            stream.may_send = False
            yield message(b"WRTE", number, number, output[: self._most])
        elif stream.may_send and (not stream.sync or stream.sync.ended):
            del self._streams[number]
            yield message(b"CLSE", number, number)

    def answer(self, command: bytes, first: int, second: int, payload: bytes) -> Iterator[bytes]:
        if command == b"CNXN":
            self._most = min(max(second, 4096), MAX_PAYLOAD)
            names = "".join(
                f"ro.product.{name}={PROPERTIES[f'ro.product.{name}']};" for name in ("name", "model", "device")
            )
            yield message(b"CNXN", min(first, VERSION), self._most, f"device::{names}features=shell_v2".encode())
        elif command == b"OPEN":
            has_room = first and len(self._streams) < MAX_STREAMS
            if has_room and (stream := self._opened(payload.rstrip(b"\0").decode(errors="replace"))):
                self._streams[first] = stream
                yield message(b"OKAY", first, first)
                yield from self._go_on(first)
            else:
                yield message(b"CLSE", 0, first)
        elif stream := self._streams.get(second):
            if command == b"CLSE":
                del self._streams[second]
                yield message(b"CLSE", second, second)  # adbd answers so, and some clients wait for it
            elif command == b"OKAY":
                stream.may_send = True
                yield from self._go_on(second)
            elif command == b"WRTE":
                yield message(b"OKAY", second, second)
                if stream.sync and len(stream.unsent) < MAX_STREAMS:
                    stream.unsent.extend(stream.sync.feed(payload))
                yield from self._go_on(second)


async def _converse(connection: Connection, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    while True:
        command, first, second, length, _, magic = HEADER.unpack(await reader.readexactly(HEADER.size))
        if length > MAX_PAYLOAD or magic ^ 0xFFFFFFFF != int.from_bytes(command, "little"):
            return
        writer.write(b"".join(connection.answer(command, first, second, await reader.readexactly(length))))
        await writer.drain()
        await asyncio.sleep(0)  # other trials share this loop


@asynccontextmanager
async def serving(phone: Handset, listener: socket.socket) -> AsyncIterator[None]:
    shell, writers = Shell(phone), set[asyncio.StreamWriter]()

    async def connected(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        writers.add(writer)
        try:
            with suppress(asyncio.IncompleteReadError, ConnectionError):
                if len(writers) <= MAX_CONNECTIONS:
                    await _converse(Connection(shell), reader, writer)
        finally:
            writers.discard(writer)
            writer.close()

    server = await asyncio.start_server(connected, sock=listener.dup())
    try:
        yield
    finally:
        server.close()
        for writer in writers:
            writer.transport.abort()

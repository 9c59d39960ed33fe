"""Frames on a channel: an exchange's number, a length, and that much JSON. An empty frame ends its exchange.

A result's `body` of bytes follows the JSON, after a line feed: escaping it would cost more than sending it.
"""

import json
import struct
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from typing import IO

HEADER = struct.Struct("!II")
MAX_PAYLOAD = 512 * 2**20


def encode(message: object) -> bytes:
    return json.dumps(message, ensure_ascii=False, allow_nan=False).encode(errors="replace")


def encode_result(result: object) -> bytes:
    if isinstance(result, dict) and isinstance(body := result.get("body"), bytes):
        return b"%b\n%b" % (encode({"result": result | {"body": None}}), body)
    return encode({"result": result})


def frame(number: int, payload: bytes) -> bytes:
    return HEADER.pack(number, len(payload)) + payload


def read_frame(stream: IO[bytes]) -> tuple[int, bytes] | None:
    """The next frame of a blocking stream, or None at its end."""
    header = stream.read(HEADER.size)
    if len(header) < HEADER.size:
        return None
    number, length = HEADER.unpack(header)
    return number, stream.read(length)


class Splitter:
    """Finds the frames in bytes that come in pieces."""

    def __init__(self) -> None:
        self._buffer = bytearray()

    def feed(self, data: bytes) -> Iterator[tuple[int, bytes]]:
        self._buffer += data
        while len(self._buffer) >= HEADER.size:
            number, length = HEADER.unpack_from(self._buffer)
            if length > MAX_PAYLOAD:
                raise ValueError(f"a frame of {length:,} bytes is over the limit")
            end = HEADER.size + length
            if len(self._buffer) < end:
                return
            payload = bytes(memoryview(self._buffer)[HEADER.size : end])
            del self._buffer[:end]
            yield number, payload


async def frames(read: Callable[[int], Awaitable[bytes]]) -> AsyncIterator[tuple[int, bytes]]:
    """Those of a stream. Raises ValueError at one that is over the limit."""
    splitter = Splitter()
    while data := await read(1 << 18):
        for found in splitter.feed(data):
            yield found

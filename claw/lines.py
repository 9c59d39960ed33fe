"""The lines of a stream of bytes."""

from collections.abc import AsyncIterator


async def lines(chunks: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    """Split at line feeds alone. httpx's own splitting also splits at U+2028, which JSON leaves unescaped."""
    pending: list[bytes] = []
    async for chunk in chunks:
        *ended, rest = chunk.split(b"\n")
        for piece in ended:
            yield b"".join([*pending, piece])
            pending = []
        pending.append(rest)
    yield b"".join(pending)

"""A semaphore whose size can change while it is in use."""

import asyncio
from collections import deque


class Limiter:
    def __init__(self, size: float) -> None:
        self._size = size
        self.held = 0
        self._waiting: deque[asyncio.Future[None]] = deque()

    @property
    def size(self) -> float:
        return self._size

    def resize(self, size: float) -> None:
        """Holders above a smaller size keep their place until they leave."""
        self._size = size
        while self._waiting and self.held + 1 <= size:
            if not (turn := self._waiting.popleft()).done():
                self.held += 1
                turn.set_result(None)

    async def acquire(self) -> None:
        if self.held + 1 <= self._size:
            self.held += 1
            return
        turn = asyncio.get_running_loop().create_future()
        self._waiting.append(turn)
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self.release()
            raise

    def release(self) -> None:
        self.held -= 1
        self.resize(self._size)

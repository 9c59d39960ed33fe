"""A child process that hosts a guest: bubblewrap, or a container engine's client."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Self

from claw.outcomes import Outcome, TrialStop
from claw.sandbox.channel import Channel

_KEPT_BYTES = 2000


class Child:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self.process = process
        self._complaints = b""
        self._listening = asyncio.create_task(self._listen())

    @classmethod
    async def start(cls, command: Sequence[str], *, piped: bool = True, **settings: Any) -> Self:
        streams = asyncio.subprocess.PIPE if piped else asyncio.subprocess.DEVNULL
        try:
            # In a session of its own, since Ctrl-C is for the controller, which then closes its sandboxes in order.
            process = await asyncio.create_subprocess_exec(
                *command,
                stdin=streams,
                stdout=streams,
                stderr=asyncio.subprocess.PIPE,
                start_new_session=True,
                **settings,
            )
        except OSError as error:
            raise TrialStop(Outcome.SANDBOX_FAILURE, f"{command[0]} could not be started: {error}") from None
        return cls(process)

    async def _listen(self) -> None:
        assert self.process.stderr
        while data := await self.process.stderr.read(1 << 16):
            self._complaints = (self._complaints + data)[-_KEPT_BYTES:]

    async def ends_within(self, seconds: float) -> bool:
        with suppress(TimeoutError):
            await asyncio.wait_for(self.process.wait(), seconds)
            await asyncio.wait([self._listening], timeout=1)
        return self.process.returncode is not None

    @property
    def complaints(self) -> str:
        return self._complaints.decode(errors="replace").strip()

    async def stop(self, patience: float = 0.2) -> str:
        """An idle guest leaves by itself when its input ends, which keeps its CPU time on our account."""
        try:
            await self.ends_within(patience)
        finally:
            with suppress(ProcessLookupError):
                self.process.kill()
        await self.ends_within(10)
        return self.complaints or "it was killed"

    def channel(self, patience: float = 0.2) -> Channel:
        assert self.process.stdin and self.process.stdout
        return Channel(self.process.stdout, self.process.stdin, lambda: self.stop(patience))

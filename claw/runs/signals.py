"""Ctrl-C, and its kin."""

import asyncio
import signal
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from claw.runs.controller import Controller

_ENDINGS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


@contextmanager
def cancel_on_signals(controller: Controller, run: str, which: Sequence[signal.Signals] = _ENDINGS) -> Iterator[None]:
    """The first signal cancels the run in good order. A second one ends the process at once, which is safe too."""
    loop = asyncio.get_running_loop()
    signals = [each for each in which if signal.getsignal(each) != signal.SIG_IGN]
    cancelling: list[asyncio.Task[None]] = []

    def cancel() -> None:
        cancelling.append(loop.create_task(controller.steer(run, "cancel")))
        for each in signals:
            signal.signal(each, signal.SIG_DFL)

    for each in signals:
        loop.add_signal_handler(each, cancel)
    try:
        yield
    finally:
        for each in signals:
            loop.remove_signal_handler(each)

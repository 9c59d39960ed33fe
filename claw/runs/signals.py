"""Ctrl-C, and its kin, for the process that a run's life is tied to."""

import asyncio
import signal
from collections.abc import Iterator
from contextlib import contextmanager

from claw.runs.controller import Controller


@contextmanager
def cancel_on_signals(controller: Controller, run: str) -> Iterator[None]:
    """The first signal cancels the run in good order. A second one ends the process at once, which is safe too."""
    loop = asyncio.get_running_loop()
    signals = [
        each for each in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP) if signal.getsignal(each) != signal.SIG_IGN
    ]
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

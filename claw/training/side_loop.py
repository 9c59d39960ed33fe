"""Waiting for a coroutine from code that is not one."""

import asyncio
import os
import threading
from collections.abc import Coroutine
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")

_starting = threading.Lock()


@cache
def _loop(_process: int) -> asyncio.AbstractEventLoop:
    """On a thread of its own, since the caller's may already run one, as a notebook's does."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="claw-environments", daemon=True).start()
    return loop


def on_the_side(work: Coroutine[Any, Any, T]) -> T:
    with _starting:
        loop = _loop(os.getpid())
    future = asyncio.run_coroutine_threadsafe(work, loop)
    try:
        return future.result()
    finally:
        future.cancel()

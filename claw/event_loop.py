"""Running coroutines."""

import asyncio
import gc
from collections.abc import Coroutine, Iterable
from typing import Any, TypeVar

import uvloop

T = TypeVar("T")


def run_async(main: Coroutine[Any, Any, T], *, on_uvloop: bool = True) -> T:
    # Trials make many short-lived objects and few cycles, so the default threshold collects far too often.
    gc.set_threshold(50_000, 20, 20)
    return uvloop.run(main) if on_uvloop else asyncio.run(main)


async def together(work: Iterable[Coroutine[Any, Any, T]]) -> list[T]:
    """All results. The first error cancels the rest, and is raised by itself."""
    try:
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(each) for each in work]
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from None
    return [task.result() for task in tasks]

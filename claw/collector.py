"""Keeping the garbage collector out of work that piles up records."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def sparing_the_collector() -> Iterator[None]:
    """Records hold no cycles, and the collector would walk them again and again as they pile up."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if not gc.get_freeze_count():
            gc.freeze()
            gc.unfreeze()  # they are now among the oldest objects, without having been walked
        if was_on:
            gc.enable()

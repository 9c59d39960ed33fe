"""Keeping tasks between loads, for a process that plans one run after another as its user types."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from claw.tasks.sources import Shelf
from claw.tasks.task import Task

_Stamp = tuple[int, int, int] | None
_kept: ContextVar[dict[Path, tuple[Task, dict[Path, _Stamp]]] | None] = ContextVar("kept", default=None)
_reading = threading.Lock()
"""So that two loads at once share the work."""


@contextmanager
def remembering_tasks() -> Iterator[None]:
    """Within it, a task is read again only if one of its files, or a folder that holds one, has changed."""
    token = _kept.set({})
    try:
        yield
    finally:
        _kept.reset(token)


def _stamp(path: Path) -> _Stamp:
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_ino, found.st_size, found.st_ctime_ns


def remembered(folder: Path, shelf: Shelf, read: Callable[[Path, Shelf], Task]) -> Task:
    if (kept := _kept.get()) is None:
        return read(folder, shelf)
    seen: dict[Path, _Stamp] = shelf.once("stamps", dict)

    def stamp(path: Path) -> _Stamp:
        return seen.get(path) or seen.setdefault(path, _stamp(path))

    with _reading:
        if (known := kept.get(folder := folder.absolute())) and all(
            stamp(path) == was for path, was in known[1].items()
        ):
            return known[0]
        task = read(folder, shelf)
        if not task.blockers:  # what it lacks is not among its files
            paths = {folder, *task.files, *(path.parent for path in task.files)}
            kept[folder] = task, {path: stamp(path) for path in paths}
        return task

"""Views of tables that no call has written to. All the trials and forks of a task begin with the same ones."""

import threading
import weakref
from collections import deque
from collections.abc import Callable, Hashable

from mock_services.kernel.views import View
from mock_services.kernel.world import World

MOST_ROWS = 2**21
"""Over all worlds. Past it the oldest views are dropped, and made again if need be."""
_LEAST_ROWS = 256
"""What even an empty view counts for."""


class _Openings:
    """Each view is kept on its world, so that it goes when the world does."""

    def __init__(self) -> None:
        self._kept: deque[tuple[weakref.ref[World], Hashable, int]] = deque()
        self._rows = 0
        self._lock = threading.Lock()

    def view(self, world: World, key: Hashable, make: Callable[[], View]) -> View:
        if (view := world.views.get(key)) is None:
            view = world.views[key] = make()
            self._count(world, key, max(len(view), _LEAST_ROWS))
        return view

    def _count(self, world: World, key: Hashable, rows: int) -> None:
        with self._lock:
            self._kept.append((weakref.ref(world), key, rows))
            self._rows += rows
            while self._rows > MOST_ROWS:
                owner, key, rows = self._kept.popleft()
                self._rows -= rows
                if alive := owner():
                    alive.views.pop(key, None)


OPENINGS = _Openings()

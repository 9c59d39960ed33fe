"""Services that remember their answers. Rollouts of one task ask much the same, and a fork asks it all again."""

import hashlib
from collections import OrderedDict
from contextlib import suppress

import orjson

from mock_services.kernel.declaration import Tool
from mock_services.kernel.host import ServiceHost
from mock_services.kernel.records import Call
from mock_services.kernel.world import World

MOST_ANSWERS = 2**14

_answers: OrderedDict[tuple[int, bytes, str, bytes], tuple[World, Call]] = OrderedDict()
"""Holding on to a world keeps its identity from being reused."""


def forget() -> None:
    _answers.clear()


class RememberingHost(ServiceHost):
    """An answer follows from the world, the writes and moves of the clock so far, and the request."""

    def reset(self) -> None:
        super().reset()
        self._history = b""

    def _note(self, *event: object) -> None:
        self._history = hashlib.blake2b(self._history + repr(event).encode(), digest_size=16).digest()

    def advance(self, to: str) -> None:
        super().advance(to)
        self._note(to)

    def _handle(self, route: str, arguments: object, tool: Tool) -> Call:
        key = id(self.world), self._history, route, orjson.dumps(arguments)
        _, call = _answers.pop(key, None) or (None, super()._handle(route, arguments, tool))
        if call.changes or tool.writes:
            self._note(*key[2:])
        else:
            _answers[key] = self.world, call
            if len(_answers) > MOST_ANSWERS:
                with suppress(KeyError):  # another thread may have emptied it
                    _answers.popitem(last=False)
        return call

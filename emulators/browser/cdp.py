"""The DevTools protocol over Chromium's pipe, which is the only way in: Chromium listens on no port."""

import asyncio
import itertools
import json
from collections import defaultdict
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

import orjson

from emulators.device import DeviceFailure

Message = dict[str, Any]
LARGEST_MESSAGE = 2**28


class Refused(Exception):
    """Chromium declined a command, as it does for a page or a request that has gone."""


def encode(message: object) -> bytes:
    try:
        return orjson.dumps(message)
    except TypeError:  # a page's text may hold half of a surrogate pair
        return json.dumps(message).encode()


def decode(text: bytes | str) -> Any:
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError:
        return json.loads(text)


class Connection:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._writer = writer
        self._numbers = itertools.count(1)
        self._awaited: dict[int, Callable[[Message | None], None]] = {}
        self._handlers: defaultdict[str, list[Callable[[Message, str], None]]] = defaultdict(list)
        self._chores: set[asyncio.Task[None]] = set()
        self._failure: BaseException | None = None
        self.lent: dict[str, Callable[[Message], None]] = {}
        """Who gets the events of the sessions that belong to the agent."""
        self._reading = asyncio.create_task(self._read(reader))

    def check(self) -> None:
        """Raises DeviceFailure if anything may have gone unrecorded."""
        if self._failure:
            raise DeviceFailure(f"the recorder broke: {self._failure!r}")
        if self._reading.done():
            raise DeviceFailure("Chromium has ended")

    def on(self, event: str, handler: Callable[[Message, str], None]) -> None:
        """`handler` gets the parameters and the session."""
        self._handlers[event].append(handler)

    def post(self, message: Message, then: Callable[[Message | None], None] = lambda _: None) -> None:
        """`then` gets the whole reply in its turn among the events, or None if Chromium ends first."""
        if self._reading.done():
            return then(None)
        self._awaited[number := next(self._numbers)] = then
        return self._writer.write(encode(message | {"id": number}) + b"\0")

    def tell(self, method: str, session: str = "", /, **params: object) -> None:
        self.post(_command(method, session, params))

    async def ask(self, method: str, session: str = "", /, **params: object) -> Message:
        """Raises Refused or DeviceFailure."""
        answered: asyncio.Future[Message | None] = asyncio.get_running_loop().create_future()
        self.post(
            _command(method, session, params), lambda reply: None if answered.done() else answered.set_result(reply)
        )
        if (reply := await answered) is None:
            raise DeviceFailure("Chromium has ended")
        if "error" in reply:
            raise Refused(reply["error"].get("message"))
        return dict(reply["result"])

    def meanwhile(self, work: Coroutine[Any, Any, None]) -> None:
        self._chores.add(chore := asyncio.create_task(work))
        chore.add_done_callback(self._ended)

    def _ended(self, chore: asyncio.Task[None]) -> None:
        self._chores.discard(chore)
        if not chore.cancelled() and not isinstance(error := chore.exception(), Refused | DeviceFailure | None):
            self._failure = error

    async def _read(self, reader: asyncio.StreamReader) -> None:
        try:
            with suppress(asyncio.IncompleteReadError, ConnectionError):
                while True:
                    self._deliver(decode((await reader.readuntil(b"\0"))[:-1]))
        except Exception as error:
            self._failure = error
        for then in list(self._awaited.values()):
            then(None)

    def _deliver(self, message: Message) -> None:
        session = message.get("sessionId", "")
        if "id" in message:
            self._awaited.pop(message["id"], lambda _: None)(message)
        elif session in self.lent:
            self.lent[session](message)
        else:
            for handler in self._handlers.get(message.get("method", ""), ()):
                handler(message["params"], session)

    async def aclose(self) -> None:
        for task in (tasks := [self._reading, *self._chores]):
            task.cancel()
        self._writer.close()
        await asyncio.gather(*tasks, return_exceptions=True)


def _command(method: str, session: str, params: Message) -> Message:
    return {"method": method, "params": params} | ({"sessionId": session} if session else {})

"""A chat history that is serialised once, so that a turn costs no more than sending it."""

import base64
from collections import deque
from collections.abc import Iterable
from typing import Any, Protocol

import orjson


def image_part(media_type: str, content: bytes) -> dict[str, Any]:
    return {"type": "image_url", "image_url": {"url": f"data:{media_type};base64,{base64.b64encode(content).decode()}"}}


class Listener(Protocol):
    """Hears a reply while it streams."""

    def begin(self) -> None:
        """Before each try."""

    def hear(self, chunk: dict[str, Any]) -> None: ...


class Conversation:
    def __init__(self, messages: Iterable[dict[str, Any]] = ()) -> None:
        self._messages: list[bytes] = []
        self._tools = b""
        self._passing: deque[tuple[int, bytes]] = deque()
        self.schemas: dict[str, dict[str, Any]] = {}
        """Of the tools that the model may call, by name."""
        self.call_ids: set[str] = set()
        self.fields: dict[str, Any] = {}
        """Further fields of its requests. The model's settings win over them."""
        self.listener: Listener | None = None
        for message in messages:
            self.add(message)

    def add(self, message: dict[str, Any]) -> None:
        self._messages.append((b"," if self._messages else b"") + orjson.dumps(message))

    def add_for_a_while(self, message: dict[str, Any], afterwards: dict[str, Any], most: int) -> None:
        """Of the messages added this way, all but the latest `most` give way to their stand-ins."""
        self._passing.append((len(self._messages), b"," + orjson.dumps(afterwards)))
        self.add(message)
        while len(self._passing) > most:
            place, stand_in = self._passing.popleft()
            self._messages[place] = stand_in

    def offer(self, tools: list[dict[str, Any]]) -> None:
        """Set the tools of the following requests."""
        self._tools = b',"tools":' + orjson.dumps(tools) if tools else b""

    @property
    def serialised(self) -> tuple[list[bytes], bytes]:
        """The messages and the tools, each with what joins it to the request."""
        return self._messages, self._tools

    def request(self, fields: bytes) -> bytes:
        """The request's body, given a JSON object of its other fields."""
        return b"".join([fields[:-1], self._tools, b',"messages":[', *self._messages, b"]}"])

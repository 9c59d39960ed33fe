"""A stand-in for the model's endpoint, which hands each request to the caller and takes their reply."""

import types
from collections.abc import Coroutine, Generator, Mapping
from typing import Any, Protocol

import orjson

from claw.errors import InputError
from claw.evidence import Usage
from claw.models import replies, text_calls
from claw.models.conversation import Conversation
from claw.models.replies import Reply
from claw.models.settings import ModelSettings

Json = dict[str, Any]


class _Dumpable(Protocol):
    def model_dump(self) -> Json: ...


Action = str | Mapping[str, Any] | _Dumpable
"""An assistant's message in OpenAI's shape, or its text alone."""

_ASKING = object()
_NO_USAGE = Usage()


@types.coroutine
def _ask() -> Generator[object, Reply, Reply]:
    return (yield _ASKING)


@types.coroutine
def until_asked(trial: Coroutine[Any, Any, Any], value: object) -> Generator[Any, None, Any]:
    """Go on with a trial until it asks the policy, or to its end, whose result is returned.

    It needs an event loop only if the trial waits for something else. An exception as `value` is raised in the trial.
    """
    try:
        signal = trial.throw(value) if isinstance(value, BaseException) else trial.send(value)
        while signal is not _ASKING:
            try:
                yield signal
            except BaseException as error:
                signal = trial.throw(error)
            else:
                signal = trial.send(None)
    except StopIteration as end:
        return end.value
    return None


class Policy:
    def __init__(self, images: bool) -> None:
        self.settings = ModelSettings(input_modalities=("text", "image") if images else ("text",))
        self._offer: tuple[bytes, list[Json]] = b"", []
        self.begin()

    def begin(self) -> None:
        """An episode. Most likely it offers the last one's tools, which are slow to parse."""
        self.conversation = Conversation()
        self.conversations = 0
        self._texts: list[bytes] = []
        self._messages: list[Json] = []

    async def complete(self, conversation: Conversation, seconds: float = 0) -> Reply:
        if conversation is not self.conversation:
            self.conversation, self._texts, self._messages = conversation, [], []
            self.conversations += 1
        return await _ask()

    def reply(self, action: Action) -> Reply:
        """Read as an endpoint's reply is: with `<think>` and `<tool_call>` text, and with calls that have no id."""
        try:
            if isinstance(action, str):
                said: Json = {"content": action}
            else:
                said = dict(action) if isinstance(action, Mapping) else action.model_dump()
            if "content" not in said and "tool_calls" not in said:
                raise ValueError("it has neither content nor tool_calls")
            if schemas := self.conversation.schemas:
                said = text_calls.lift(said, replies.text_of(said.get("content")), schemas)
            if any("function" not in call for call in said.get("tool_calls") or ()):
                raise ValueError("a tool call has no function")
            message, echo = replies.read_message(said, _NO_USAGE, self.conversation.call_ids)
            return Reply(message, orjson.loads(orjson.dumps(echo)), cut_off=False, seconds=0.0)
        except (LookupError, TypeError, AttributeError, ValueError) as error:
            raise InputError(f"an action is text, or an assistant's message in OpenAI's shape, but {error}") from None

    def view(self) -> tuple[list[Json], list[Json]]:
        """The messages and the tools of the next request. Only what is new is parsed."""
        texts, offer = self.conversation.serialised
        if texts[: len(self._texts)] != self._texts:  # an old picture has given way
            pairs = zip(self._texts, texts, self._messages, strict=False)
            self._messages = [same if was is now else orjson.loads(now.removeprefix(b",")) for was, now, same in pairs]
        self._messages += [orjson.loads(each.removeprefix(b",")) for each in texts[len(self._texts) :]]
        self._texts = list(texts)
        known, tools = self._offer
        self._offer = offer, tools if offer == known else orjson.loads(offer.partition(b":")[2] or b"[]")
        return list(self._messages), list(self._offer[1])

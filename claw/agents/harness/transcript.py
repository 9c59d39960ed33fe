"""A harness's conversation, recorded in the form that the loop agent leaves."""

from typing import Any

import orjson
from attrs import define, evolve, field

from claw.agents.harness.names import Names, plain
from claw.agents.session import Session
from claw.evidence import Message, ToolCall
from claw.models.replies import text_of
from claw.tasks.task import Attachment
from mock_services.kernel.records import parse_request

SYSTEM_ROLES = ("system", "developer")
PROMPT_MARK = "[the request]"
"""Stands for the prompt, in a message that a harness has made of it."""


@define
class OpenCall:
    """One that the model made, and whose result it has not yet been given."""

    call: ToolCall
    built_in: bool
    reply: Message
    ran: bool = False
    failed: bool = False
    pictures: list[tuple[Attachment, bool]] = field(factory=list)
    """Each with whether it is of a screen."""


class Transcript:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._seen: set[str] = set()
        self._opened = False
        self._tools: dict[str, dict[str, Any]] = {}
        self.open_calls: list[OpenCall] = []
        self.pictures: dict[str, list[tuple[Attachment, bool]]] = {}
        """By the id that the harness gives the result which they belong to."""

    def open(self, system: str) -> None:
        if not self._opened:
            self._opened = True
            self._seen.add(system)
            self._session.record_opening(system)

    def note_request(self, messages: list[dict[str, Any]], prompt: str) -> None:
        """What is new in it: the system prompt, and whatever follows the model's last reply."""
        system = text_of(messages[0].get("content"))
        self.open(system)
        self._aside(system)
        replies = [at for at, each in enumerate(messages) if each["role"] == "assistant"]
        waiting = list(self.open_calls)
        for message in messages[replies[-1] + 1 if replies else 1 :]:
            text = text_of(message.get("content"))
            if message["role"] == "tool":
                self._note_result(str(message.get("tool_call_id")), text)
            elif text.strip() != prompt:
                self._aside(text.replace(prompt, PROMPT_MARK) if prompt else text)
        # A harness gives the results of one reply together, so it has dropped any call of that reply that is left.
        answered = [each.reply for each in waiting if each not in self.open_calls]
        self.open_calls = [each for each in self.open_calls if each.reply not in answered]

    @property
    def own_tool_runs(self) -> bool:
        return any(each.built_in for each in self.open_calls)

    def _aside(self, text: str) -> None:
        """What the harness says to the model is never put down as the user's."""
        if text and text not in self._seen:
            self._seen.add(text)
            self._session.record(Message("system", text))

    def _note_result(self, given_id: str, text: str) -> None:
        if given_id in self.pictures or not self.open_calls:
            return
        answered = next(
            (each for each in self.open_calls if plain(each.call.id) == plain(given_id)), self.open_calls[0]
        )
        self.open_calls.remove(answered)
        self.pictures[given_id] = answered.pictures
        failed = answered.failed or not (answered.ran or answered.built_in)
        self._session.record(Message("tool", text, call_id=answered.call.id, is_error=failed))

    def note_tools(self, shown: list[dict[str, Any]], names: Names) -> None:
        for tool in shown:
            name = names.ours.get(tool["function"]["name"], tool["function"]["name"])
            if name not in self._tools:
                function = tool["function"]
                self._tools[name] = tool | {"function": function | {"name": name}, "offered_as": function["name"]}

    def keep_tools(self) -> None:
        """All that the model was offered in this wake, for exports."""
        name = "tools.json" if self._session.wake_number == 1 else f"tools-{self._session.wake_number}.json"
        if self._tools:
            self._session.keep(Attachment(name, "application/json", orjson.dumps(list(self._tools.values()))), "tools")

    def note_reply(self, message: Message, names: Names) -> None:
        """The task's tools are recorded by their own names, and the harness's by its names for them."""
        calls = []
        for call in message.tool_calls:
            name = names.for_harness(call.name)
            calls.append(evolve(call, name=names.ours.get(name, name)))
            self.open_calls.append(
                OpenCall(calls[-1], built_in=name in names.offered and name not in names.ours, reply=message)
            )
        self._session.record(evolve(message, tool_calls=tuple(calls)))

    def note_side_reply(self, message: Message) -> None:
        """To a request that is no turn of the conversation, such as one for a summary. Its tokens count."""
        text = f"[a reply to a side request of the harness]\n{message.text}"
        self._session.record(Message("system", text, message.reasoning, usage=message.usage))

    def claim(self, name: str, arguments: dict[str, Any]) -> OpenCall | None:
        """The model's call that the harness is carrying out. MCP does not say which it is."""
        waiting = [each for each in self.open_calls if each.call.name == name and not (each.ran or each.built_in)]
        same = [each for each in waiting if parse_request(each.call.arguments) == arguments]
        for each in (same or waiting)[:1]:
            each.ran = True
            return each
        return None

"""The recording gateway: a harness's requests on their way to the model, and the replies on their way back."""

import asyncio
import hashlib
from collections.abc import Collection, Iterator
from typing import Any

import orjson
from attrs import frozen

from claw.agents import briefing, loop
from claw.agents.briefing import SCHEMA_TOOL
from claw.agents.harness.names import Names
from claw.agents.harness.transcript import SYSTEM_ROLES, Transcript
from claw.agents.session import Session
from claw.models.conversation import Conversation, image_part
from claw.models.gateway import Answer
from claw.models.replies import Reply, text_of
from claw.outcomes import Outcome, TrialStop
from claw.tasks.task import Attachment, TaskTool

Json = dict[str, Any]
LONGEST_ARGUMENT = 60_000
"""In bytes. A command line takes no long prompt."""


@frozen
class Rules:
    checks_tools: bool = True
    """A harness that does not offer the model every tool of the task has failed."""
    hides_own_tools: bool = False
    passed_fields: Collection[str] = ("tool_choice", "parallel_tool_calls", "response_format", "stop")
    """Of a request. Sampling and the length of a reply are the config's to set, as for every agent."""


def _is_object(arguments: Any) -> bool:
    try:
        return isinstance(orjson.loads(arguments), dict)
    except orjson.JSONDecodeError:
        return False


class Gateway:
    """For one wake."""

    def __init__(self, session: Session, rules: Rules) -> None:
        self._session, self._rules = session, rules
        task = session.task
        self.tools: dict[str, TaskTool] = {each.name: each for each in (*task.tools, *[SCHEMA_TOOL] * task.skill_mode)}
        self.unfetched = set(task.tools_by_name if task.skill_mode else ())
        self.transcript = Transcript(session)
        self.names = Names((), ())
        self.replies: list[Reply] = []
        """To the turns since the latest prompt."""
        self.in_subagent = False
        """The latest of them was in a conversation that one of the harness's own tools began."""
        self.overflow: TrialStop | None = None
        self._one_at_a_time = asyncio.Lock()
        self._call_ids: set[str] = set()
        self._mended: dict[str, str] = {}
        self._earlier: list[Json] = []
        self._history: list[Json] = []
        self._prompt = self._stand_in = self._first_prompt = ""

    def take_prompt(self, prompt: str) -> str:
        """What to give the harness. It starts afresh for each prompt, and the earlier exchanges are put back here."""
        self._prompt = self._stand_in = prompt.strip()
        self._first_prompt = self._first_prompt or self._prompt
        self._earlier, self.replies = self._history, []
        # A harness would take these for an option or a command of its own.
        if self._prompt[:1] in "-/!" or "\0" in prompt or len(prompt.encode()) > LONGEST_ARGUMENT:
            self._stand_in = f"Request {hashlib.sha256(prompt.encode()).hexdigest()[:16]}"
        return self._stand_in

    async def complete(self, request: Json, answer: Answer) -> None:
        """Raises TrialStop, except for a context that is full: a harness may shorten it and go on."""
        async with self._one_at_a_time:
            try:
                await (self._turn if self._is_turn(request) else self._side_request)(request, answer)
            except TrialStop as stop:
                if stop.outcome is not Outcome.CONTEXT_OVERFLOW:
                    raise
                self.overflow = stop
                answer.refuse(f"The maximum context length is exceeded. {stop.detail}", "context_length_exceeded")

    def _is_turn(self, request: Json) -> bool:
        return bool(request.get("tools")) or not (self.names.offered or (self.tools and self._rules.checks_tools))

    async def _side_request(self, request: Json, answer: Answer) -> None:
        messages = [self._repaired(each) for each in request["messages"]]
        reply = await self._session.consult_model(self._conversation(request, messages, answer), is_turn=False)
        self.transcript.note_side_reply(reply.message)
        answer.finish(reply.echo, reply)

    async def _turn(self, request: Json, answer: Answer) -> None:
        offered = {tool["function"]["name"]: tool for tool in request.get("tools") or ()}
        names = self.names if offered.keys() == self.names.offered else Names(self.tools, offered)
        if not self.replies:
            self._check(names)
            self.names = names
        system, *messages = self._briefed([self._repaired(each) for each in request["messages"]], names)
        self.transcript.note_request([system, *messages], self._prompt)
        conversation = self._conversation(request, [system, *self._earlier, *messages], answer)
        conversation.schemas = {name: tool["function"].get("parameters") or {} for name, tool in offered.items()}
        conversation.offer(shown := [tool for name, tool in offered.items() if self._shows(names.ours.get(name))])
        self.transcript.note_tools(shown, names)

        reply = await self._session.consult_model(conversation)
        told = (text_of(each.get("content")) for each in messages if each["role"] == "user")
        self.in_subagent = self.transcript.own_tool_runs and not any(self._prompt in text for text in told)
        self.transcript.note_reply(reply.message, names)
        self.replies.append(reply)
        self.overflow = None
        if not self.in_subagent:
            self._history = [*self._earlier, *messages, reply.echo]
        self._session.spend(0)
        calls = [
            each | {"function": {"name": names.for_harness(call.name), "arguments": call.arguments.strip() or "{}"}}
            for each, call in zip(reply.echo.get("tool_calls", ()), reply.message.tool_calls, strict=True)
        ]
        delivered = answer.finish(reply.echo | ({"tool_calls": calls} if calls else {}), reply)
        if delivered.strip() != reply.echo["content"].strip():
            self._mended[delivered.strip()] = reply.echo["content"]

    def _check(self, names: Names) -> None:
        if self._rules.checks_tools and (missing := [name for name in self.tools if name not in names.theirs]):
            counted = f"{len(missing)} of the task's {len(self.tools)} tools, such as {missing[0]}"
            raise TrialStop(Outcome.HARNESS_FAILURE, f"the harness started without {counted}")

    def _shows(self, ours: str | None) -> bool:
        return ours not in self.unfetched if ours else not self._rules.hides_own_tools

    def _repaired(self, message: Json) -> Json:
        """Servers parse the history's calls, and refuse an image that the model cannot take."""
        content = message.get("content")
        if message["role"] == "tool" and isinstance(content, str):
            return message
        if message["role"] == "assistant":
            for call in message.get("tool_calls") or ():
                if not _is_object(call["function"].get("arguments")):
                    call["function"]["arguments"] = "{}"
            mended = self._mended.get(text_of(content).strip()) if self._mended else None
            return message | {"content": (content or "") if mended is None else mended}
        if message["role"] == "user" and self._stand_in != self._prompt and self._stand_in in text_of(content):
            return message | {"content": text_of(content).replace(self._stand_in, self._prompt)}
        if isinstance(content, list) and not self._session.sees_images:
            unseen = {"type": "text", "text": "[an image cannot be shown, since you take only text]"}
            return message | {"content": [unseen if part.get("type") == "image_url" else part for part in content]}
        return message

    def _briefed(self, messages: list[Json], names: Names) -> list[Json]:
        """The harness's system prompt, and then what every agent is told."""
        own = messages.pop(0).get("content") if messages[0]["role"] in SYSTEM_ROLES else ""
        session = self._session
        assert session.model
        parts = [
            session.model.settings.system_prompt_prefix,
            text_of(own),
            briefing.system_prompt(session.task, session.wake),
        ]
        if (first := next(iter(self.tools), "")) != names.theirs.get(first, first):
            parts.append(
                f"The tools of their accounts and devices have a prefix here: {first} is {names.theirs[first]}."
            )
        return [{"role": "system", "content": "\n\n".join(filter(None, parts))}, *messages]

    def _conversation(self, request: Json, messages: list[Json], answer: Answer) -> Conversation:
        conversation = Conversation()
        conversation.call_ids, conversation.listener = self._call_ids, answer if answer.streamed else None
        conversation.fields = {name: request[name] for name in self._rules.passed_fields if name in request}
        waiting: list[tuple[Attachment, bool]] = []
        for message, following in zip(self._with_attachments(messages), [*messages[1:], {}], strict=True):
            conversation.add(message)
            waiting += self.transcript.pictures.get(str(message.get("tool_call_id")), ())
            while waiting and following.get("role") != "tool":
                loop.show(conversation, self._session, *waiting.pop(0))
        return conversation

    def _with_attachments(self, messages: list[Json]) -> Iterator[Json]:
        images = [image_part(each.media_type, each.content) for each in self._session.wake.attachments if each.is_image]
        for message in messages:
            if (
                images
                and message["role"] == "user"
                and self._first_prompt[:80] in (text := text_of(message["content"]))
            ):
                message, images = message | {"content": [{"type": "text", "text": text}, *images]}, []
            yield message

"""An agent's only way to the world, the model and the user. It records all of it, and enforces the limits."""

import time
from collections.abc import Callable
from typing import Any

import orjson

from claw.agents import simulated_user
from claw.evidence import Effort, Event, Message, ToolUse, Usage, Woke
from claw.models.conversation import Conversation
from claw.models.endpoint import Endpoint
from claw.models.replies import Reply
from claw.outcomes import Outcome, TrialStop
from claw.sandbox.runtime import Stage
from claw.tasks.task import WORKSPACE_ROUTE, Task
from mock_services.kernel.records import MAX_REQUEST_DEPTH, Call, parse_request


class Session:
    def __init__(
        self, task: Task, stage: Stage, record: Callable[[Event], None], model: Endpoint | None, user: Endpoint | None
    ) -> None:
        self.task, self._stage, self._record, self.model, self._user = task, stage, record, model, user
        self.wake_number = 0
        self.wake = task.wakes[0]
        self._dialogue: list[Message] = []
        self._usage = Usage()
        self._turns = self._user_rounds = 0
        self._model_seconds = self._tool_seconds = 0.0
        self._began = time.monotonic()

    async def next_wake(self) -> None:
        self.wake = self.task.wakes[self.wake_number]
        self.wake_number += 1
        self._dialogue = []
        await self._stage.advance(self.wake.at)
        self.record(Woke(self.wake.at))

    def record(self, event: Event) -> None:
        if isinstance(event, Message) and event.role in ("user", "assistant") and event.text:
            self._dialogue.append(event)
        self._record(event)

    @property
    def effort(self) -> Effort:
        seconds = (self._model_seconds, self._tool_seconds, time.monotonic() - self._began)
        return Effort(self._usage, self._turns, *(round(each, 4) for each in seconds))

    def _seconds_left(self) -> float:
        """Raises TrialStop when there are none."""
        left = self.task.limits.seconds - self._model_seconds - self._tool_seconds
        if left <= 0:
            raise TrialStop(Outcome.TIME_LIMIT, f"the agent used its {self.task.limits.seconds:g} s")
        return left

    async def ask_model(self, conversation: Conversation) -> Reply:
        """The model's next reply, which joins the conversation. Raises TrialStop at a limit."""
        assert self.model, "an agent that asks a model must declare uses_model"
        limits = self.task.limits
        if self._turns >= limits.turns:
            raise TrialStop(Outcome.TURN_LIMIT, f"the agent used its {limits.turns} turns")
        if limits.tokens is not None and self._usage.tokens >= limits.tokens:
            raise TrialStop(Outcome.TOKEN_LIMIT, f"the agent used its {limits.tokens:,} tokens")
        if limits.cost is not None and (self._usage.cost or 0) >= limits.cost:
            raise TrialStop(Outcome.COST_LIMIT, f"the agent used its ${limits.cost:g}")
        reply = await self.model.complete(conversation, self._seconds_left())
        self._turns += 1
        self._model_seconds += reply.seconds
        self._usage += reply.message.usage or Usage()
        self.record(reply.message)
        conversation.add(reply.echo)
        self._seconds_left()
        if reply.cut_off and not reply.message.tool_calls:
            raise TrialStop(Outcome.TOKEN_LIMIT, "the reply was cut off at the model's output limit")
        return reply

    async def call_tool(self, name: str, arguments: str | dict[str, Any], call_id: str = "") -> Call:
        """Arguments may be the JSON text that a model wrote. If they or the name are wrong, nothing runs."""
        seconds = self._seconds_left()
        began = time.monotonic()
        tool = self.task.tools_by_name.get(name)
        parsed = parse_request(arguments) if isinstance(arguments, str) else arguments
        if tool is None:
            call = Call("", parsed or {}, 404, {"error": f"There is no tool named {name}."}, self.wake.at)
        elif parsed is None:
            problem = f"Nothing ran: the arguments must be one whole JSON object, at most {MAX_REQUEST_DEPTH} deep."
            call = Call(tool.route, arguments, 400, {"error": problem}, self.wake.at)
        elif tool.in_workspace:
            result = await self._stage.use(tool.route.removeprefix(WORKSPACE_ROUTE), parsed, seconds)
            call = Call(tool.route, parsed, 200, result, self.wake.at, parsed, refused="error" in result)
        else:
            call = await self._stage.call(tool.route, parsed)
        spent = time.monotonic() - began
        self._tool_seconds += spent
        self.record(ToolUse(name, call, call_id, round(spent, 6)))
        return call

    def tell_result(self, call_id: str, result: object, is_error: bool = False) -> dict[str, Any]:
        """Record a tool's result as the model gets it, and return that message."""
        text = orjson.dumps(result).decode()
        self.record(Message("tool", text, call_id=call_id, is_error=is_error))
        return {"role": "tool", "tool_call_id": call_id, "content": text}

    async def ask_user(self) -> str | None:
        """The simulated user's reply to what has been said, or None if there is no more to come."""
        user = self.task.user
        if user is None or self._user is None or self._user_rounds >= user.max_rounds:
            return None
        text = await simulated_user.reply(self._user, user.persona, self._dialogue)
        if text is not None:
            self._user_rounds += 1
            self.record(Message("user", text, simulated=True))
        return text

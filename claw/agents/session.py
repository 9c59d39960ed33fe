"""An agent's only way to the world, the model and the user. It records all of it, and enforces the limits."""

import base64
import itertools
import mimetypes
import time
from collections.abc import Callable, MutableMapping
from typing import Any

import orjson
from attrs import evolve

from claw.agents import briefing, simulated_user
from claw.evidence import Effort, Event, Kept, Message, ToolUse, Usage, Woke
from claw.models.conversation import Conversation
from claw.models.endpoint import Endpoint
from claw.models.replies import Reply
from claw.network.tools import WebTools
from claw.outcomes import Outcome, TrialStop
from claw.sandbox.runtime import Stage
from claw.tasks.task import DEVICE_ROUTE, LIVE_ROUTES, SEARCH_ROUTE, WORKSPACE_ROUTE, Attachment, Task
from mock_services.kernel.records import MAX_REQUEST_DEPTH, Call, parse_request

WORKSPACE_ARCHIVE = "workspace.tar.gz"
COLLECTING_SECONDS = 120.0


class Session:
    def __init__(
        self,
        task: Task,
        stage: Stage,
        record: Callable[[Event], None],
        model: Endpoint | None,
        user: Endpoint | None,
        kept: MutableMapping[str, bytes],
        web: WebTools,
    ) -> None:
        self.task, self.stage, self._record, self.model, self._user = task, stage, record, model, user
        self.kept, self.web = kept, web
        self._image_numbers = itertools.count(1)
        self.wake_number = 0
        self.wake = task.wakes[0]
        self._dialogue: list[Message] = []
        self._follow_ups = iter(self.wake.follow_ups)
        self._usage = Usage()
        self._turns = self._user_rounds = 0
        self._model_seconds = self._tool_seconds = 0.0
        self._began = time.monotonic()

    async def next_wake(self) -> None:
        self.wake = self.task.wakes[self.wake_number]
        self.wake_number += 1
        self._dialogue = []
        self._follow_ups = iter(self.wake.follow_ups)
        await self.stage.advance(self.wake.at)
        self.record(Woke(self.wake.at))

    def record(self, event: Event) -> None:
        if isinstance(event, Message) and event.role in ("user", "assistant") and event.text:
            self._dialogue.append(event)
        self._record(evolve(event, elapsed=self._elapsed) if isinstance(event, Message | ToolUse) else event)

    def record_opening(self, system: str | None = None) -> None:
        """The system prompt, which is that of every agent by default, and then the wake's attachments and prompt."""
        self.record(Message("system", system or briefing.system_prompt(self.task, self.wake)))
        for event in briefing.attached(self.wake):
            self.record(event)
        self.record(Message("user", briefing.prompt_text(self.wake)))

    @property
    def _elapsed(self) -> float:
        return round(time.monotonic() - self._began, 3)

    def keep(self, file: Attachment, kind: str, call_id: str | None = None, elapsed: float | None = None) -> None:
        """Store a file beside the trace. Its name must match KEPT_NAME."""
        self.kept[file.name] = file.content
        at = self._elapsed if elapsed is None else elapsed
        self._record(Kept(file.name, kind, file.media_type, len(file.content), call_id, at))

    async def keep_workspace(self) -> None:
        """A frozen copy, as WORKSPACE_ARCHIVE."""
        if WORKSPACE_ARCHIVE not in self.kept:
            packed = await self.stage.use("Archive", {}, COLLECTING_SECONDS)
            if "error" in packed:
                raise TrialStop(Outcome.SANDBOX_FAILURE, f"the workspace could not be kept: {packed['error']}")
            self.keep(
                Attachment(WORKSPACE_ARCHIVE, "application/gzip", base64.b64decode(packed["base64"])), "workspace"
            )

    async def collect(self) -> None:
        """Keep what the task and its device leave behind."""
        for collector in self.task.collectors:
            await collector(self)
        for file in await self.stage.device_files() if self.task.device else ():
            self.keep(Attachment(file.name, file.media_type, file.content), file.kind, elapsed=file.elapsed)

    def _with_images_kept(self, result: dict[str, Any], call_id: str | None) -> dict[str, Any]:
        """A result's `images` come as media_type and base64, and stay in it by name."""
        names = []
        for image in result.get("images", ()):
            names.append(f"image-{next(self._image_numbers):04}{mimetypes.guess_extension(image['media_type']) or ''}")
            self.keep(Attachment(names[-1], image["media_type"], base64.b64decode(image["base64"])), "image", call_id)
        return result | {"images": names} if names else result

    def images_of(self, call: Call) -> list[Attachment]:
        """The pictures that a tool's result shows."""
        names = call.result.get("images", ()) if call.route.startswith((WORKSPACE_ROUTE, DEVICE_ROUTE)) else ()
        return [Attachment(name, mimetypes.guess_type(name)[0] or "image/png", self.kept[name]) for name in names]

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

    def spend(self, seconds: float) -> None:
        """Count time that an agent spent on tools of its own. Raises TrialStop when none is left."""
        self._tool_seconds += seconds
        self._seconds_left()

    @property
    def sees_images(self) -> bool:
        return self.model is not None and "image" in self.model.settings.input_modalities

    async def consult_model(self, conversation: Conversation, *, is_turn: bool = True) -> Reply:
        """A reply that is counted, and is the caller's to record. Raises TrialStop at a limit."""
        assert self.model, "an agent that asks a model must declare uses_model"
        limits = self.task.limits
        if is_turn and self._turns >= limits.turns:
            raise TrialStop(Outcome.TURN_LIMIT, f"the agent used its {limits.turns} turns")
        if limits.tokens is not None and self._usage.tokens >= limits.tokens:
            raise TrialStop(Outcome.TOKEN_LIMIT, f"the agent used its {limits.tokens:,} tokens")
        if limits.cost is not None and (self._usage.cost or 0) >= limits.cost:
            raise TrialStop(Outcome.COST_LIMIT, f"the agent used its ${limits.cost:g}")
        reply = await self.model.complete(conversation, self._seconds_left())
        self._turns += is_turn
        self._model_seconds += reply.seconds
        self._usage += reply.message.usage or Usage()
        return reply

    async def ask_model(self, conversation: Conversation) -> Reply:
        """The model's next reply, which joins the conversation. Raises TrialStop at a limit."""
        reply = await self.consult_model(conversation)
        self.record(reply.message)
        conversation.add(reply.echo)
        self._seconds_left()
        if reply.cut_off and not reply.message.tool_calls:
            raise TrialStop(Outcome.TOKEN_LIMIT, "the reply was cut off at the model's output limit")
        return reply

    async def call_tool(self, name: str, arguments: str | dict[str, Any], call_id: str | None = "") -> Call:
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
        elif tool.route in LIVE_ROUTES:
            call = await self.web.call(tool.route, parsed, self.wake.at, self.stage)
        elif tool.in_workspace or tool.on_device:
            act = self.stage.use if tool.in_workspace else self.stage.operate
            result = self._with_images_kept(await act(tool.route.split("/", 2)[2], parsed, seconds), call_id)
            call = Call(tool.route, parsed, 200, result, self.wake.at, parsed, refused="error" in result)
        else:
            call = await self.stage.call(tool.route, parsed)
        spent = time.monotonic() - began
        self._tool_seconds += spent * (call.route != SEARCH_ROUTE)  # waiting out a provider is not the agent's time
        self.record(ToolUse(name, call, call_id, round(spent, 6)))
        if tool and tool.on_device and "ends_trial" in call.result:
            raise TrialStop(Outcome.FINISHED, call.result["ends_trial"])
        return call

    def tell_result(self, call_id: str, result: object, is_error: bool = False) -> dict[str, Any]:
        """Record a tool's result as the model gets it, and return that message."""
        text = orjson.dumps(result).decode()
        self.record(Message("tool", text, call_id=call_id, is_error=is_error))
        return {"role": "tool", "tool_call_id": call_id, "content": text}

    async def ask_user(self) -> str | None:
        """The user's reply to what has been said, or None if there is no more to come."""
        if follow_up := next(self._follow_ups, None):
            self.record(Message("user", follow_up))
            return follow_up
        user = self.task.user
        if user is None or self._user is None or self._user_rounds >= user.max_rounds:
            return None
        text = await simulated_user.reply(self._user, user.persona, self._dialogue)
        if text is not None:
            self._user_rounds += 1
            self.record(Message("user", text, simulated=True))
        return text

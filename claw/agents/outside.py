"""An agent or a person outside this process, who plays through `claw serve`."""

import asyncio
import base64
import socket
from typing import Any

import orjson

from claw.agents import briefing
from claw.agents.agent import Agent
from claw.agents.session import Session
from claw.evidence import Message, ToolCall
from claw.outcomes import TrialStop
from claw.tasks.task import Attachment, Task

NAME = "outside"


class TrialIsOver(Exception):
    pass


def _inline(image: Attachment) -> dict[str, str]:
    return {"name": image.name, "media_type": image.media_type, "base64": base64.b64encode(image.content).decode()}


class Outside(Agent):
    uses_model = False

    def __init__(self, device_listener: socket.socket | None = None) -> None:
        self._device_listener = device_listener
        self._session: Session | None = None
        self._replied: asyncio.Future[None] | None = None
        self._changed = asyncio.Condition()
        self._prompt = ""
        self._calls = 0
        self.result: dict[str, Any] | None = None

    def cannot_play(self, task: Task) -> str | None:
        if self._device_listener and not task.device:
            return "has no phone or browser for --device-port"
        return "has a simulated user, which `claw serve` does not play" if task.user else None

    async def act(self, session: Session) -> None:
        if self._device_listener and session.wake_number == 1:
            await session.stage.expose_device(self._device_listener)
        session.record_opening()
        prompt: str | None = briefing.prompt_text(session.wake)
        while prompt is not None:
            async with self._changed:
                self._session, self._prompt = session, prompt
                self._replied = asyncio.get_running_loop().create_future()
                self._changed.notify_all()
            await self._replied
            prompt = await session.ask_user()

    async def conclude(self, result: dict[str, Any]) -> None:
        async with self._changed:
            self._session, self.result = None, result
            self._changed.notify_all()

    async def _awake(self) -> Session:
        """Call it with the condition held."""
        await self._changed.wait_for(lambda: self._session or self.result)
        if self._session is None:
            raise TrialIsOver
        return self._session

    def _hand_back(self, stop: TrialStop | None = None) -> None:
        assert self._replied
        self._session = None
        self._replied.set_exception(stop) if stop else self._replied.set_result(None)

    async def briefing(self) -> dict[str, Any]:
        """What any agent is told at this wake, and nothing of later ones."""
        async with self._changed:
            session = await self._awake()
        images = [_inline(each) for each in session.wake.attachments if each.is_image]
        told = {"instructions": briefing.system_prompt(session.task, session.wake), "prompt": self._prompt}
        return {"wake": session.wake_number, **told, **({"images": images} if images else {})}

    async def task(self) -> Task:
        async with self._changed:
            return (await self._awake()).task

    async def call(self, name: str, arguments: str | dict[str, Any]) -> tuple[int, Any]:
        """The status and the result. Calls are taken one at a time."""
        async with self._changed:
            session = await self._awake()
            self._calls += 1
            written = arguments if isinstance(arguments, str) else orjson.dumps(arguments).decode()
            request = ToolCall(f"call_{self._calls}", name, written)
            session.record(Message("assistant", "", tool_calls=(request,)))
            if name == briefing.SCHEMA_TOOL.name and session.task.skill_mode:
                status, result, images = 200, briefing.schemas_of(session.task, written), []
            else:
                try:
                    call = await session.call_tool(name, written, request.id)
                except TrialStop as stop:
                    self._hand_back(stop)
                    raise TrialIsOver from None
                status, result, images = call.status, call.result, session.images_of(call)
            session.tell_result(request.id, result, status >= 400)
            return status, result | {"images": list(map(_inline, images))} if images else result

    async def finish(self, reply: str) -> dict[str, Any]:
        """Returns the briefing on what the user says next, in this wake or in the next one, or the result."""
        async with self._changed:
            (await self._awake()).record(Message("assistant", reply))
            self._hand_back()
        try:
            return {"finished": False, **await self.briefing()}
        except TrialIsOver:
            return {"finished": True, **(self.result or {})}

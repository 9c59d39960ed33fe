"""One start of a harness: answering its requests until it ends, falls silent or meets a limit."""

import asyncio
import secrets
import time
from collections.abc import Awaitable
from contextlib import suppress
from typing import Any

import orjson
from attrs import frozen

from claw.agents.harness.gateway import Gateway
from claw.agents.harness.tools import Tools
from claw.agents.session import Session
from claw.models import replies
from claw.models.gateway import JSON, Answer, Send, error_body
from claw.outcomes import TrialStop
from claw.sandbox.guest.relay import PORT

POLL_SECONDS = 0.25
KEEP_ALIVE_SECONDS = 5.0


@frozen
class Exit:
    code: int | None
    """None if it fell silent, and was stopped."""
    flooded: bool = False


class _Response:
    """Pieces that come faster than the channel takes them are sent together."""

    def __init__(self, session: Session, number: int) -> None:
        self._stage, self._number = session.stage, number
        self._pieces: asyncio.Queue[tuple[int, str, str, bool]] = asyncio.Queue()

    def send(self, status: int, media_type: str, text: str, last: bool) -> None:
        self._pieces.put_nowait((status, media_type, text, last))

    async def deliver(self) -> None:
        last = False
        while not last:
            pieces = [await self._pieces.get(), *(self._pieces.get_nowait() for _ in range(self._pieces.qsize()))]
            (status, media_type, _, last), text = pieces[-1], "".join(piece[2] for piece in pieces)
            await self._stage.relay(
                "reply", number=self._number, status=status, media_type=media_type, text=text, last=last
            )


def _chat_request(body: bytes) -> dict[str, Any] | None:
    with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        request = replies.decode(body)
        texts = [each["role"] for each in request["messages"]]
        texts += [each["function"]["name"] for each in request.get("tools") or ()]
        texts += [call["function"]["name"] for each in request["messages"] for call in each.get("tool_calls") or ()]
        lists = [each["content"] for each in request["messages"] if isinstance(each.get("content"), list)]
        texts += [part["type"] for parts in lists for part in parts]
        if request["messages"] and all(isinstance(each, str) for each in texts):
            return dict(request)
    return None


class Supervisor:
    def __init__(self, session: Session, gateway: Gateway, patience: float) -> None:
        self._session, self._gateway, self._patience = session, gateway, patience
        self._tools = Tools(session, gateway)
        self._root = f"/{secrets.token_hex(8)}"  # a page in the trial's browser shares this loopback
        self.url = f"http://127.0.0.1:{PORT}{self._root}"
        self._busy = 0
        self._silence = self._counted = 0.0
        self.output = {"stdout": "", "stderr": ""}

    async def run(self, start: dict[str, Any]) -> Exit:
        """However it ends, none of its processes is left."""
        await self._session.stage.relay("start", **start)
        self._counted = time.monotonic()
        try:
            async with asyncio.TaskGroup() as requests:
                ended = await self._answer_requests(requests)
        except ExceptionGroup as errors:
            with suppress(TrialStop):
                await self._stop()
            raise errors.exceptions[0] from None
        await self._stop()
        return ended

    async def _answer_requests(self, requests: asyncio.TaskGroup) -> Exit:
        under_way: list[asyncio.Task[None]] = []
        while True:
            event = await self._session.stage.relay("next", seconds=POLL_SECONDS) or {}
            self._count_time()
            if "number" in event:
                response = _Response(self._session, event["number"])
                under_way = [each for each in under_way if not each.done()]
                under_way += map(requests.create_task, [self._serve(event, response.send), response.deliver()])
            if "exit_code" in event or self._silence > self._patience:
                for each in under_way:
                    each.cancel()
                return Exit(event.get("exit_code"), event.get("flooded", False))

    async def _stop(self) -> None:
        self.output = await self._session.stage.relay("stop")
        await self._tools.close()

    def _count_time(self) -> None:
        """The time that its own tools take is the agent's. The time that it takes to start and to think is not."""
        before, self._counted = self._counted, time.monotonic()
        if self._busy:
            return
        if self._session.model is None or self._gateway.transcript.own_tool_runs:
            self._session.spend(self._counted - before)
        else:
            self._silence += self._counted - before

    async def _serve(self, event: dict[str, Any], send: Send) -> None:
        path = event["path"].partition("?")[0].rstrip("/")
        route = (event["method"], path.removeprefix(self._root) if path.startswith(self._root) else None)
        model = self._session.model
        if route[1] == "/mcp":
            await self._working(self._use_tools(event, send))
        elif route == ("POST", "/v1/chat/completions") and model:
            await self._working(self._chat(event["body"], send, model.settings.long_secrets()))
        elif route == ("GET", "/v1/models") and model:
            listed = {"object": "list", "data": [{"id": model.settings.model_id, "object": "model"}]}
            send(200, JSON, orjson.dumps(listed).decode(), True)
        else:
            send(404, JSON, error_body("Only chat completions and MCP are served here.", "not_found"), True)

    async def _working(self, work: Awaitable[None]) -> None:
        self._busy += 1
        try:
            await work
        finally:
            self._busy -= 1
            self._counted = time.monotonic()

    async def _use_tools(self, event: dict[str, Any], send: Send) -> None:
        status, body = await self._tools.respond(event["method"], event["headers"], event["body"])
        send(status, JSON, body, True)

    async def _chat(self, body: bytes, send: Send, secrets: list[str]) -> None:
        if (request := _chat_request(body)) is None:
            return send(400, JSON, error_body("That is not a chat completion request.", "invalid_request"), True)
        answer = Answer(request, send, secrets)

        async def keep_alive() -> None:
            while True:
                await asyncio.sleep(KEEP_ALIVE_SECONDS)
                answer.keep_alive()

        keeping = asyncio.create_task(keep_alive())
        try:
            await self._gateway.complete(request, answer)
        finally:
            keeping.cancel()
            self._silence = 0.0

"""The task's tools, as a harness reaches them over MCP."""

import asyncio
from collections.abc import MutableMapping
from typing import Any

import orjson

from claw.agents import briefing
from claw.agents.harness.gateway import Gateway
from claw.agents.session import Session
from claw.tasks.task import DEVICE_ROUTE, TaskTool


class Tools:
    def __init__(self, session: Session, gateway: Gateway) -> None:
        self._session, self._gateway = session, gateway
        self._one_at_a_time = asyncio.Lock()
        self._closed = False

    async def respond(self, method: str, headers: list[list[str]], body: bytes) -> tuple[int, str]:
        """The status and the body. Raises what a tool's call raises."""
        from claw.agents.mcp_server import refusal, tool_sessions  # the SDK is slow to import

        sent: list[MutableMapping[str, Any]] = []
        raised: list[Exception] = []
        unread = [{"type": "http.request", "body": body}]

        async def receive() -> dict[str, Any]:
            return unread.pop() if unread else await asyncio.Future()

        async def send(message: MutableMapping[str, Any]) -> None:
            sent.append(message)

        async def call(name: str, arguments: dict[str, Any]) -> tuple[int, dict[str, Any]]:
            try:
                return await asyncio.shield(self._call(name, arguments))  # what has run must be recorded
            except Exception as error:  # the SDK would hand it to the harness
                raised.append(error)
                return 500, {}

        encoded = [(name.lower().encode(), value.encode()) for name, value in headers]
        scope = {"type": "http", "method": method, "path": "/mcp", "query_string": b"", "headers": encoded}
        if method == "POST":
            async with (sessions := tool_sessions(self._listed, call)).run():
                await sessions.handle_request(scope, receive, send)
        else:  # there is no stream to listen to, and no session to end
            return await refusal(scope), ""
        if raised:
            raise raised[0]
        return sent[0]["status"], b"".join(each.get("body", b"") for each in sent).decode()

    async def _listed(self) -> list[TaskTool]:
        """In full, even in skill mode: a harness drops the arguments that a schema lacks. The gateway hides them."""
        return list(self._gateway.tools.values())

    async def _call(self, name: str, arguments: dict[str, Any]) -> tuple[int, dict[str, Any]]:
        async with self._one_at_a_time:
            if self._closed:
                return 410, {"error": "The wake is over."}
            session, claimed = self._session, self._gateway.transcript.claim(name, arguments)
            if name == briefing.SCHEMA_TOOL.name and session.task.skill_mode:
                return 200, self._schemas(arguments)
            done = await session.call_tool(name, orjson.dumps(arguments).decode(), claimed.call.id if claimed else None)
            if claimed:  # harnesses differ in what they make of an image from MCP, so the gateway shows it
                claimed.failed = done.status >= 400
                claimed.pictures = [(each, done.route.startswith(DEVICE_ROUTE)) for each in session.images_of(done)]
            return done.status, done.result

    def _schemas(self, arguments: dict[str, Any]) -> dict[str, Any]:
        given, ours = arguments.get("tool_names"), self._gateway.names.ours
        names = [ours.get(str(name), name) for name in given] if isinstance(given, list) else given
        fetched = briefing.schemas_of(self._session.task, orjson.dumps({"tool_names": names}).decode())
        self._gateway.unfetched -= fetched.keys()
        return fetched

    async def close(self) -> None:
        """Returns once the call that is under way has been recorded."""
        self._closed = True
        async with self._one_at_a_time:
            pass

"""The HTTP and MCP faces of a trial that is played from outside. They show only what any agent may see."""

from typing import Any

import orjson
from fastapi import FastAPI, Request, Response
from mcp.server.streamable_http_manager import StreamableHTTPASGIApp, StreamableHTTPSessionManager

from claw.agents.briefing import SCHEMA_TOOL
from claw.agents.mcp_server import tool_sessions
from claw.agents.outside import Outside, TrialIsOver
from claw.tasks.task import Task, TaskTool
from mock_services.app import bounded_body
from mock_services.kernel.records import parse_request

_NOTHING: dict[str, Any] = {"type": "object", "properties": {}}
_BRIEFING = TaskTool("get_briefing", "Read your instructions and what you are asked. Call this first.", _NOTHING, "")
_FINISH = TaskTool(
    "finish",
    "Give your closing reply. The result says whether the trial is over, or briefs you on a later wake.",
    {"type": "object", "properties": {"reply": {"type": "string"}}, "required": ["reply"]},
    "",
)
_OVER = {"error": "The trial is over."}
_USAGE = {
    "GET tools": "the tools",
    "POST tools/NAME": "call one, with its arguments as a JSON object",
    "POST finish": 'give your closing reply as {"reply": "..."}',
}


def _shown(task: Task) -> list[TaskTool]:
    if not task.skill_mode:
        return list(task.tools)
    return [SCHEMA_TOOL, *(TaskTool(tool.name, tool.description, {"type": "object"}, "") for tool in task.tools)]


def mcp_sessions(player: Outside) -> StreamableHTTPSessionManager:
    async def listed() -> list[TaskTool]:
        return [_BRIEFING, *_shown(await player.task()), _FINISH]

    async def call(name: str, arguments: dict[str, Any]) -> tuple[int, dict[str, Any]]:
        try:
            if name == _BRIEFING.name:
                return 200, await player.briefing()
            if name == _FINISH.name:
                return 200, await player.finish(str(arguments.get("reply", "")))
            return await player.call(name, arguments)
        except TrialIsOver:
            return 410, _OVER

    return tool_sessions(listed, call, _BRIEFING.description)


def create_app(player: Outside, sessions: StreamableHTTPSessionManager, secret: str) -> FastAPI:
    """Every route is below /SECRET/, so that no other user of this machine, and no web page, can play."""
    app = FastAPI(openapi_url=None)

    def reply(body: object, status: int = 200) -> Response:
        return Response(orjson.dumps(body), status, media_type="application/json")

    @app.exception_handler(TrialIsOver)
    async def over(*_: object) -> Response:
        return reply(_OVER, 410)

    @app.get(f"/{secret}/")
    async def briefing() -> Response:
        return reply(await player.briefing() | {"usage": _USAGE})

    @app.get(f"/{secret}/tools")
    async def tools() -> Response:
        return reply(
            [
                {"name": t.name, "description": t.description, "input_schema": t.schema}
                for t in _shown(await player.task())
            ]
        )

    @app.post(f"/{secret}/tools/{{name}}")
    async def call(name: str, request: Request) -> Response:
        status, result = await player.call(name, (await bounded_body(request)).decode(errors="replace"))
        return reply(result, status)

    @app.post(f"/{secret}/finish")
    async def finish(request: Request) -> Response:
        if (given := parse_request(await bounded_body(request))) is None:
            return reply({"error": 'Nothing happened. Send {"reply": "..."}.'}, 400)
        return reply(await player.finish(str(given.get("reply", ""))))

    app.router.add_route(f"/{secret}/mcp", StreamableHTTPASGIApp(sessions))  # type: ignore[arg-type]
    return app

"""Tools as an MCP server that keeps no state."""

import json
from collections.abc import Awaitable, Callable
from typing import Any

import orjson
from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp.server.transport_security import TransportSecurityMiddleware, TransportSecuritySettings
from starlette.requests import Request

from claw.tasks.task import TaskTool
from mock_services.app import MAX_BODY_BYTES
from mock_services.kernel.records import parse_request

# The specification has a server refuse the pages of other sites. Any Host will do, as a client may come by a tunnel.
_NO_FOREIGN_PAGES = TransportSecuritySettings(
    validate_host=False,
    allowed_origins=[f"http://{host}{port}" for host in ("127.0.0.1", "localhost", "[::1]") for port in ("", ":*")],
)


async def refusal(scope: dict[str, Any]) -> int:
    """The status for a method that is not served."""
    forbidden = await TransportSecurityMiddleware(_NO_FOREIGN_PAGES).validate_request(Request(scope))
    return forbidden.status_code if forbidden else 405


def _tool_result(result: dict[str, Any], is_error: bool) -> types.CallToolResult:
    listed = result.get("images")
    inline = (
        [each for each in listed if isinstance(each, dict) and "base64" in each] if isinstance(listed, list) else []
    )
    told = result | {"images": [each["name"] for each in inline]} if inline else result
    images = [types.ImageContent(type="image", data=each["base64"], mime_type=each["media_type"]) for each in inline]
    text = types.TextContent(type="text", text=orjson.dumps(told).decode())
    return types.CallToolResult(content=[text, *images], is_error=is_error)


def tool_sessions(
    listed: Callable[[], Awaitable[list[TaskTool]]],
    call: Callable[[str, dict[str, Any]], Awaitable[tuple[int, dict[str, Any]]]],
    instructions: str | None = None,
) -> StreamableHTTPSessionManager:
    """`call` gives a status and a result."""

    async def list_tools(*_: object) -> types.ListToolsResult:
        return types.ListToolsResult(
            tools=[types.Tool(name=t.name, description=t.description, input_schema=t.schema) for t in await listed()]
        )

    async def call_tool(_: object, request: types.CallToolRequestParams) -> types.CallToolResult:
        given = request.arguments or {}  # read again as any call is, since the SDK keeps integers of any size
        status, result = await call(request.name, parse_request(json.dumps(given)) or given)
        return _tool_result(result, status >= 400)

    server = Server("claw-anything", instructions=instructions, on_list_tools=list_tools, on_call_tool=call_tool)
    return StreamableHTTPSessionManager(
        server,
        json_response=True,
        stateless=True,
        max_request_body_size=MAX_BODY_BYTES,
        security_settings=_NO_FOREIGN_PAGES,
    )

"""The FastAPI app that hosts any set of services."""

import hashlib
import hmac
from collections.abc import Awaitable, Callable, Collection
from functools import partial

import orjson
from fastapi import FastAPI, HTTPException, Request, Response

from mock_services import catalog
from mock_services.kernel.faults import RETRY_AFTER_SECONDS
from mock_services.kernel.host import ServiceHost, audit
from mock_services.kernel.records import Call, parse_request

MAX_BODY_BYTES = 8 * 2**20
MAX_CALLS = 20_000
"""Every call is evidence that must be kept, so a runaway script has to be stopped."""

Endpoint = Callable[[Request], Awaitable[Response]]


def _reply(body: object, status: int = 200) -> Response:
    headers = {"Retry-After": str(RETRY_AFTER_SECONDS)} if status == 429 else None
    return Response(orjson.dumps(body), status, headers, "application/json")


async def bounded_body(request: Request) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_BODY_BYTES:
            raise HTTPException(413, f"The request is over {MAX_BODY_BYTES // 2**20} MB")
    return bytes(body)


def create_app(
    host: ServiceHost,
    *,
    offered: Collection[str] | None = None,
    control_token_sha256: str | None = None,
    on_call: Callable[[Call], None] = lambda _: None,
) -> FastAPI:
    """Serves the `offered` tool routes (all by default).

    Each service's /audit and /reset exist only if a token's hash is given, and need that token as a bearer.
    """
    app = FastAPI(title="Claw-Anything services", docs_url=None, redoc_url=None, redirect_slashes=False)

    def tool_endpoint(route: str) -> Endpoint:
        async def answer(request: Request) -> Response:
            if len(host.calls) >= MAX_CALLS:
                return _reply({"detail": f"This trial has made its {MAX_CALLS:,} calls"}, 403)
            body = await bounded_body(request)
            arguments = parse_request(body)
            call = host.call(route, body[:1000].decode(errors="replace") if arguments is None else arguments)
            on_call(call)
            return _reply(call.result, call.status)

        return answer

    def control_endpoint(action: Callable[[], object]) -> Endpoint:
        async def answer(request: Request) -> Response:
            token = request.headers.get("authorization", "").removeprefix("Bearer ")
            if not hmac.compare_digest(hashlib.sha256(token.encode()).hexdigest(), control_token_sha256 or ""):
                return _reply({"detail": "This route needs the trial's control token"}, 403)
            return _reply(action())

        return answer

    def reset() -> object:
        host.reset()
        return {"status": "reset"}

    for name in host.world.services:
        for tool in catalog.service(name).tools.values():
            if offered is None or tool.route in offered:
                body = {"content": {"application/json": {"schema": tool.arguments.schema}}}
                about = {"operation_id": tool.name, "summary": tool.description, "openapi_extra": {"requestBody": body}}
                app.post(tool.route, tags=[name], **about)(tool_endpoint(tool.route))  # type: ignore[arg-type]
        if control_token_sha256:
            app.add_route(f"/{name}/audit", control_endpoint(partial(lambda of: audit(of, host.calls), name)), ["GET"])
            app.add_route(f"/{name}/reset", control_endpoint(reset), ["POST"])
    return app

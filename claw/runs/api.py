"""The controller interface over HTTP. `claw.runs.client` is its other half."""

from collections.abc import AsyncIterator
from typing import Annotated, Any

from fastapi import Depends, FastAPI, Query, Request, Response
from fastapi.responses import JSONResponse, StreamingResponse

from claw import stored
from claw.errors import ClawError, InputError
from claw.runs.controller import Action, Controller
from claw.runs.manifest import TrialKey
from claw.runs.options import RunOptions
from claw.structuring import structure

Count = Annotated[int, Query(ge=0, le=2**53)]


def _json(value: object) -> Response:
    return Response(stored.dumps(value), media_type="application/json")


def _key(cell: str, task_id: str, trial: Count) -> TrialKey:
    return TrialKey(cell, task_id, trial)


Key = Annotated[TrialKey, Depends(_key)]


def create_api(controller: Controller) -> FastAPI:
    api = FastAPI(title="Claw-Anything controller", docs_url=None, redoc_url=None)

    @api.exception_handler(ClawError)
    async def explain(_: Request, error: ClawError) -> Response:
        return JSONResponse({"detail": str(error)}, 400 if isinstance(error, InputError) else 503)

    @api.get("/offer")
    async def offer() -> Response:
        return _json(await controller.offer())

    @api.post("/check")
    async def check(options: dict[str, Any]) -> Response:
        return _json(await controller.check(structure(options, RunOptions, "the request")))

    @api.post("/runs")
    async def submit(options: dict[str, Any]) -> Response:
        return _json(await controller.submit(structure(options, RunOptions, "the request")))

    @api.get("/runs")
    async def runs() -> Response:
        return _json(await controller.runs())

    @api.get("/run")
    async def status(run: str) -> Response:
        return _json(await controller.status(run))

    @api.get("/run/events")
    async def watch(run: str) -> Response:
        updates = controller.watch(run)
        first = await anext(updates)  # an unknown run is an error, not an empty stream

        async def lines() -> AsyncIterator[bytes]:
            yield stored.dumps(first) + b"\n"
            async for update in updates:
                yield stored.dumps(update) + b"\n"

        return StreamingResponse(lines(), media_type="application/x-ndjson")

    @api.post("/run/parallel")
    async def set_parallel(run: str, parallel: Count) -> None:
        await controller.set_parallel(run, parallel)

    @api.post("/run/steer")
    async def steer(run: str, action: Action) -> None:
        await controller.steer(run, action)

    @api.get("/run/manifest")
    async def manifest(run: str) -> Response:
        return _json(await controller.manifest(run))

    @api.get("/run/record")
    async def record(run: str, key: Key) -> Response:
        return _json(await controller.record(run, key))

    @api.get("/run/trace")
    async def trace(run: str, key: Key, attempt: Count = 0, offset: Count = 0) -> Response:
        return _json(await controller.trace(run, key, attempt, offset))

    @api.get("/run/kept")
    async def kept(run: str, key: Key, attempt: Count, name: str) -> Response:
        return Response(await controller.kept(run, key, attempt, name), media_type="application/octet-stream")

    return api

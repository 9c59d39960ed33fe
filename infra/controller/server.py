"""The deployed controller's process: its authenticated API, the reaper, and the resuming of runs."""

import asyncio
import hmac
import logging
import os
import signal
import socket
import tempfile
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse, StreamingResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from claw.config import load_config
from claw.errors import ClawError
from claw.event_loop import run_async
from claw.runs import files
from claw.runs.api import create_api
from claw.runs.folder import OWNER, RunFolder
from claw.runs.options import RunOptions
from claw.runs.plan import runtime_settings
from claw.serving import serving
from infra.controller import names, uploads
from infra.controller.deployed import DeployedController
from k8s import leases
from k8s.cluster import Cluster
from k8s.settings import cluster_settings

ROUND_SECONDS = 5.0
MAX_REQUEST_BYTES = 2**20
_log = logging.getLogger(__name__)


def _guarded(app: ASGIApp, token: str) -> ASGIApp:
    """Before any routing or parsing, so that no route can be left open by mistake."""

    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        headers = dict(scope.get("headers", ()))
        answer = app
        if not hmac.compare_digest(headers.get(b"authorization", b""), f"Bearer {token}".encode()):
            answer = JSONResponse(
                {"detail": "the controller's token is missing or wrong; set CLAW_CONTROLLER_TOKEN"}, 401
            )
        elif scope["path"] != "/uploads" and (
            b"transfer-encoding" in headers or int(headers.get(b"content-length", 0)) > MAX_REQUEST_BYTES
        ):
            answer = JSONResponse(
                {"detail": f"a request must state its length, at most {MAX_REQUEST_BYTES:,} bytes"}, 413
            )
        await answer(scope, receive, send)

    return guard


def _add_transfers(api: FastAPI, controller: DeployedController) -> None:
    @api.post("/uploads")
    async def upload(request: Request) -> dict[str, str]:
        uploads.check_size(int(request.headers.get("content-length", 0)))
        with files.writing(controller.uploads), tempfile.TemporaryFile(dir=controller.uploads) as archive:
            async for chunk in request.stream():
                uploads.check_size(archive.tell() + len(chunk))
                archive.write(chunk)
            archive.seek(0)
            return {"upload": await asyncio.to_thread(uploads.accept, archive, controller.uploads)}

    @api.get("/run/archive")
    async def download(run: str) -> Response:
        RunFolder(folder := controller.folder_of(run)).manifest()

        async def content() -> AsyncIterator[bytes]:
            with tempfile.TemporaryFile() as archive:
                paths = (path for path in folder.rglob("*") if path.name != OWNER)
                await asyncio.to_thread(uploads.pack, paths, folder, archive)
                archive.seek(0)
                while chunk := archive.read(1 << 20):
                    yield chunk

        return StreamingResponse(content(), media_type="application/gzip")


def create_app(controller: DeployedController, token: str) -> ASGIApp:
    _add_transfers(api := create_api(controller), controller)
    return _guarded(api, token)


async def _every_round(work: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await work()
        except ClawError as error:
            _log.warning("%s", error)
        await asyncio.sleep(ROUND_SECONDS)


async def _serve() -> None:
    config = Path(names.SECRETS, "config.yaml")
    namespace = cluster_settings(runtime_settings(RunOptions(), load_config(str(config)))).namespace
    cluster, controller = Cluster(), DeployedController(Path(names.DATA), config)
    app = create_app(controller, Path(names.SECRETS, "token").read_text().strip())

    async def reap() -> None:
        for holding in await asyncio.to_thread(leases.reap, cluster, namespace):
            _log.info("reaped %s of the run %s, with %d pods", holding.lease, holding.run, len(holding.pods))

    async with AsyncExitStack() as servers:
        await servers.enter_async_context(serving(socket.create_server(("127.0.0.1", names.PORT)), lambda: app))
        if Path(names.TLS).exists():
            tls = {"ssl_certfile": f"{names.TLS}/tls.crt", "ssl_keyfile": f"{names.TLS}/tls.key"}
            await servers.enter_async_context(serving(socket.create_server(("", names.TLS_PORT)), lambda: app, **tls))
        await servers.enter_async_context(
            await asyncio.start_server(lambda _, writer: writer.close(), port=names.HEALTH_PORT)
        )
        await asyncio.gather(
            *map(_every_round, [controller.resume_interrupted, controller.remove_unused_uploads, reap])
        )


if __name__ == "__main__":
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")
    for _library in ("httpx2", "openai"):
        logging.getLogger(_library).setLevel(logging.WARNING)
    # Ending at once is safe, and leaves its runs as interrupted, which the next pod resumes.
    signal.signal(signal.SIGTERM, lambda *_: os._exit(0))
    run_async(_serve())

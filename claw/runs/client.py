"""A controller in another process, reached over HTTP."""

from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, Self

import httpx2
import orjson

from claw import stored
from claw.errors import ClawError, ControllerLost, InputError
from claw.lines import lines
from claw.runs.controller import Action, Offer, Prospect, RunStatus, TracePage, Update
from claw.runs.manifest import Manifest, TrialKey
from claw.runs.options import RunOptions
from claw.runs.record import TrialRecord

TIMEOUT = httpx2.Timeout(120, connect=10)


class ControllerClient:
    def __init__(self, http: httpx2.AsyncClient) -> None:
        self.http = http

    @classmethod
    def on_socket(cls, address: Path, headers: dict[str, str] | None = None) -> Self:
        transport = httpx2.AsyncHTTPTransport(uds=str(address), verify=False)
        return cls(
            httpx2.AsyncClient(transport=transport, base_url="http://controller", headers=headers, timeout=TIMEOUT)
        )

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.http.aclose()

    @asynccontextmanager
    async def response(self, method: str, path: str, **request: Any) -> AsyncIterator[httpx2.Response]:
        try:
            async with self.http.stream(method, path, **request) as response:
                if response.is_error:
                    await response.aread()
                    is_json = "json" in response.headers.get("content-type", "")
                    detail = str(response.json().get("detail") if is_json else response.text)
                    raise InputError(detail) if response.is_client_error else ClawError(detail)
                yield response
        except httpx2.TransportError as error:
            raise ControllerLost(f"the controller cannot be reached: {str(error) or type(error).__name__}") from None

    async def _ask(self, method: str, path: str, body: object = None, **query: object) -> Any:
        async with self.response(method, path, params=query, json=body) as response:
            return orjson.loads(await response.aread())

    async def offer(self, config: str | None = None) -> Offer:
        return stored.typed(await self._ask("GET", "/offer"), Offer)

    async def check(self, options: RunOptions) -> Prospect:
        return stored.typed(await self._ask("POST", "/check", stored.plain(options)), Prospect)

    async def submit(self, options: RunOptions) -> RunStatus:
        return stored.typed(await self._ask("POST", "/runs", stored.plain(options)), RunStatus)

    async def runs(self) -> list[RunStatus]:
        return stored.typed(await self._ask("GET", "/runs"), list[RunStatus])

    async def status(self, run: str) -> RunStatus:
        return stored.typed(await self._ask("GET", "/run", run=run), RunStatus)

    async def watch(self, run: str) -> AsyncGenerator[Update, None]:
        async with self.response("GET", "/run/events", params={"run": run}) as response:
            async for line in lines(response.aiter_bytes()):
                if line:
                    yield (update := stored.loads(line, Update))
                    if not update.status.live:
                        return
        raise ControllerLost("the controller went away while the run was live")

    async def steer(self, run: str, action: Action) -> None:
        await self._ask("POST", "/run/steer", run=run, action=action)

    async def set_parallel(self, run: str, parallel: int) -> None:
        await self._ask("POST", "/run/parallel", run=run, parallel=parallel)

    async def manifest(self, run: str) -> Manifest:
        return stored.typed(await self._ask("GET", "/run/manifest", run=run), Manifest)

    async def record(self, run: str, key: TrialKey) -> TrialRecord | None:
        found = await self._ask("GET", "/run/record", run=run, **key._asdict())
        return None if found is None else stored.typed(found, TrialRecord)

    async def trace(self, run: str, key: TrialKey, attempt: int = 0, offset: int = 0) -> TracePage:
        page = await self._ask("GET", "/run/trace", run=run, attempt=attempt, offset=offset, **key._asdict())
        return stored.typed(page, TracePage)

    async def kept(self, run: str, key: TrialKey, attempt: int, name: str) -> bytes:
        query = {"run": run, "attempt": attempt, "name": name, **key._asdict()}
        async with self.response("GET", "/run/kept", params=query) as response:
            return await response.aread()

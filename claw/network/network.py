"""A run's one way to the web."""

import asyncio
import base64
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial

from claw.network.client import Client, Response
from claw.network.guard import Guard, Refused
from claw.network.pages import read_page
from claw.network.recording import Answer, Recording
from claw.network.search import Search
from claw.network.settings import NetworkSettings

READING_SECONDS = 60.0


class Network:
    def __init__(self, settings: NetworkSettings, recording: Recording, *, live: bool) -> None:
        """Unless it is `live`, it connects to nothing and has no guard or client: the recording alone answers."""
        self.recording = recording
        self.guard = Guard(settings.allow_hosts) if live else None
        self.client = Client(self.guard) if self.guard else None
        self._search = Search(settings.search) if live and settings.search.url else None

    async def search(self, words: str) -> Answer | None:
        """`results`, or None if there is neither a provider nor a recording. Raises as Search.find does."""

        async def ask(search: Search) -> Answer:
            return {"results": await search.find(words)}

        return await self.recording.through({"search": words}, partial(ask, self._search) if self._search else None)

    async def fetch(self, url: str, seconds: float) -> Answer | None:
        """`status_code`, with the page or an `error`; or None if it is neither live nor recorded."""
        ask = partial(_get, self.client, url, seconds, _as_page) if self.client else None
        return await self.recording.through({"fetch": url}, ask)

    async def download(self, url: str, seconds: float) -> Answer | None:
        """Likewise, with the bytes in `base64`."""
        ask = partial(_get, self.client, url, seconds, _as_file) if self.client else None
        return await self.recording.through({"download": url}, ask)

    async def close(self) -> None:
        for opened in filter(None, [self.client, self._search]):
            await opened.close()


async def _get(client: Client, url: str, seconds: float, read: Callable[[Response, str], Answer]) -> Answer:
    try:
        reply = await asyncio.wait_for(client.get(url), seconds)
    except Refused as refusal:
        return {"status_code": 403, "error": _clean(f"Refused: {refusal}"), "passing": True}
    except OSError as error:
        return {"status_code": 502, "error": f"No reply: {_clean(str(error)) or 'it took too long'}", "passing": True}
    if reply.status >= 400:
        passing = reply.status in (408, 429) or reply.status >= 500
        return {"status_code": reply.status, "error": f"HTTP {reply.status}", "passing": passing}
    content_type = _clean(reply.header("content-type"))
    try:
        content = await asyncio.wait_for(asyncio.to_thread(read, reply, content_type), READING_SECONDS)
    except (ValueError, TimeoutError) as error:
        return {"status_code": 415, "error": f"Not read: {str(error) or 'it took too long'}"}
    now = datetime.now(UTC).isoformat(timespec="seconds")
    return {"status_code": reply.status, **content, "content_type": content_type, "fetched_at": now}


def _clean(text: str) -> str:
    """A header's stray bytes come as surrogates, which JSON cannot hold."""
    return text.encode(errors="replace").decode()


def _as_page(reply: Response, content_type: str) -> Answer:
    return dict(zip(("title", "content"), read_page(reply.body, content_type, reply.url), strict=True))


def _as_file(reply: Response, _: str) -> Answer:
    return {"base64": base64.b64encode(reply.body).decode()}

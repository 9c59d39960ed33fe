"""One chat request through the OpenAI SDK. Ready bytes go in and plain data comes out: its typed models cost more
CPU than all the rest of a trial."""

import os
import re
import time
from collections.abc import AsyncIterator
from contextlib import aclosing
from functools import cache
from ssl import SSLContext
from typing import Any
from urllib.parse import parse_qsl, urlsplit, urlunsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
import httpx2
import openai
import orjson

from claw.lines import lines
from claw.models import failures, replies
from claw.models.conversation import Listener
from claw.models.failures import Failure, Kind
from claw.models.settings import ModelSettings, is_openais_own
from claw.models.streaming import Assembly

CONNECT_SECONDS = 20.0
MAX_REPLY_BYTES = 256 * 2**20
_ERROR_BYTES = 2**16
_THIS_MACHINE = re.compile(r"localhost|127\.[0-9.]+|0\.0\.0\.0|::1?")  # servers print 0.0.0.0 as their address


@cache
def _tls(verify: bool) -> SSLContext:
    return httpx2.create_ssl_context(verify=verify)


def _proxy(settings: ModelSettings) -> str | None:
    url = urlsplit(settings.base_url or "")
    if settings.proxy or _THIS_MACHINE.fullmatch(url.hostname or "") or proxy_bypass(url.netloc):
        return settings.proxy
    return getproxies().get(url.scheme)


def _headers(settings: ModelSettings) -> dict[str, Any]:
    """The SDK adds those that the environment gives for OpenAI, which may hold a key, whatever the endpoint."""
    if is_openais_own(settings.base_url):
        return settings.headers
    custom = [line.partition(":")[0].strip() for line in os.environ.get("OPENAI_CUSTOM_HEADERS", "").split("\n")]
    withheld: dict[str, Any] = dict.fromkeys(
        filter(None, ["OpenAI-Organization", "OpenAI-Project", *custom]), openai.omit
    )
    own = settings.headers
    if "authorization" not in map(str.lower, own):
        own = own | {"Authorization": f"Bearer {settings.api_key or 'none'}"}
    return {name: omit for name, omit in withheld.items() if name.lower() not in map(str.lower, own)} | own


class Transport:
    def __init__(self, settings: ModelSettings) -> None:
        self._secrets = settings.secrets()
        self._long_secrets = [each.encode() for each in settings.long_secrets()]
        self._patience = settings.timeout
        self.has_worked = False
        url = urlsplit(settings.base_url or "")
        self._client = openai.AsyncOpenAI(
            base_url=urlunsplit(url._replace(query="")),
            default_query=dict(parse_qsl(url.query)),
            api_key=settings.api_key or "none",  # given nothing, the SDK would send OPENAI_API_KEY to any endpoint
            default_headers=_headers(settings),
            max_retries=0,
            timeout=httpx2.Timeout(settings.timeout, connect=CONNECT_SECONDS, pool=None),
            http_client=openai.DefaultAioHttpClient(
                verify=_tls(settings.tls_verify),
                proxy=_proxy(settings),
                trust_env=False,
                follow_redirects=False,
                event_hooks={"response": [self._refuse_errors]},
                limits=httpx2.Limits(max_connections=0, keepalive_expiry=4),  # no limit; uvicorn hangs up at 5 s
            ),
        )

    def redact(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, "[redacted]") if len(secret) >= 4 else text
        return text

    async def _refuse_errors(self, response: httpx2.Response) -> None:
        """Raises Failure. The SDK would read an error's body to its end, if it has one."""
        if not response.is_success:
            body = b""
            async for data in response.aiter_bytes():
                if len(body := body + data) > _ERROR_BYTES:
                    break
            text = self.redact(body.decode(errors="replace"))
            raise failures.of_response(response.status_code, text, response.headers, self.has_worked)

    async def post(self, request: bytes, deadline: float, listener: Listener | None) -> Any:
        """The reply's body; for a stream, its chunks joined. Raises Failure."""
        try:
            response = await self._client.post(
                "/chat/completions", cast_to=httpx2.Response, content=request, stream=True
            )
            async with aclosing(response):
                if "text/event-stream" in response.headers.get("content-type", ""):
                    body = await self._read_stream(response, deadline, listener)
                else:
                    body = self._decode(b"".join([data async for data in _bounded(response)]))
        except (openai.APIConnectionError, httpx2.HTTPError, aiohttp.ClientError, OSError) as error:
            if isinstance(cause := error.__cause__ or error, Failure):
                raise cause from None
            raise Failure(Kind.TRANSIENT, f"no reply: {str(cause) or type(cause).__name__}") from None
        self.has_worked = True
        return body

    def _decode(self, content: bytes) -> Any:
        for secret in self._long_secrets:
            content = content.replace(secret, b"[redacted]")
        try:
            body = replies.decode(content)
        except (ValueError, RecursionError):
            raise Failure(Kind.TRANSIENT, f"the reply is not JSON: {content[:2000]!r}") from None
        if isinstance(body, dict) and (error := body.get("error")):  # gateways report errors under HTTP 200
            code = error.get("code") if isinstance(error, dict) else None
            raise failures.of_response(
                code if isinstance(code, int) and code >= 400 else 500, str(error), {}, self.has_worked
            )
        return body

    async def _read_stream(self, response: httpx2.Response, deadline: float, listener: Listener | None) -> Any:
        assembly = Assembly()
        heard = time.monotonic()
        if listener:
            listener.begin()
        async for line in lines(_bounded(response)):
            field, _, data = line.partition(b":")
            now = time.monotonic()
            if data.strip() == b"[DONE]":
                assembly.finish_reason = assembly.finish_reason or ("stop" if assembly.began else None)
            elif field in (b"data", b"error") and data.strip():
                heard = now
                try:
                    assembly.add(chunk := self._decode(data if field == b"data" else b'{"error":%b}' % data))
                    if listener:
                        listener.hear(chunk)
                except (TypeError, AttributeError, LookupError):
                    raise Failure(Kind.TRANSIENT, f"a chunk is not part of a completion: {data[:2000]!r}") from None
                if now > deadline and assembly.began and not assembly.finish_reason:
                    assembly.finish_reason = "length"
                    break
            elif now - heard > self._patience:  # keep-alive comments can go on for ever
                raise Failure(Kind.TRANSIENT, f"the stream stalled for {self._patience:g} s")
        if not assembly.finish_reason:
            raise Failure(Kind.TRANSIENT, "the stream was cut before the reply ended")
        return self._decode(orjson.dumps(assembly.whole()))  # a secret may have come in pieces

    async def close(self) -> None:
        await self._client.close()


async def _bounded(response: httpx2.Response) -> AsyncIterator[bytes]:
    size = 0
    async for data in response.aiter_bytes():
        if (size := size + len(data)) > MAX_REPLY_BYTES:
            raise Failure(Kind.REJECTED, f"the reply is over {MAX_REPLY_BYTES // 2**20} MB")
        yield data

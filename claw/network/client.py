"""HTTP requests, of which every connection and every redirect passes the guard."""

import socket
from collections.abc import Mapping

import aiohttp
from aiohttp.abc import AbstractResolver, ResolveResult
from attrs import frozen
from yarl import URL

import claw
from claw.network.guard import Guard, Refused

MAX_BODY_BYTES = 64 * 2**20
MAX_REDIRECTS = 10
_REDIRECTS = (301, 302, 303, 307, 308)


@frozen
class Response:
    url: str
    status: int
    headers: tuple[tuple[str, str], ...]
    body: bytes
    """With any Content-Encoding undone."""

    def header(self, name: str) -> str:
        return next((value for key, value in self.headers if key.lower() == name), "")


class _GuardedResolver(AbstractResolver):
    def __init__(self, guard: Guard) -> None:
        self._guard = guard

    async def resolve(self, host: str, port: int = 0, family: int = socket.AF_INET) -> list[ResolveResult]:
        return [
            ResolveResult(
                hostname=host,
                host=address,
                port=port,
                family=socket.AF_INET6 if ":" in address else socket.AF_INET,
                proto=0,
                flags=socket.AI_NUMERICHOST,
            )
            for address in await self._guard.addresses(host, port)
        ]

    async def close(self) -> None:
        """It holds nothing."""


class Client:
    """It keeps no cookies, so no trial sees another's. It has no deadline of its own: give each call one."""

    def __init__(self, guard: Guard) -> None:
        self._guard = guard
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(resolver=_GuardedResolver(guard), use_dns_cache=False, limit=0),
            cookie_jar=aiohttp.DummyCookieJar(),
            headers={"User-Agent": f"Mozilla/5.0 (compatible; claw-anything/{claw.__version__})"},
            timeout=aiohttp.ClientTimeout(),
            max_field_size=2**16,
        )

    async def send(
        self, method: str, url: str, headers: Mapping[str, str] | None = None, body: bytes = b""
    ) -> Response:
        """One request; a redirect is returned. Raises Refused, or another OSError."""
        try:
            target = URL(url.strip())
            if target.scheme not in ("http", "https") or not target.raw_host:
                raise Refused("only a full http:// or https:// address can be fetched")
            await self._guard.addresses(target.raw_host, target.port or 0)  # aiohttp asks no resolver about a number
            request = self._session.request(method, target, headers=headers, data=body or None, allow_redirects=False)
            async with request as reply:
                content = bytearray()
                async for piece in reply.content.iter_chunked(2**16):
                    content += piece
                    if len(content) > MAX_BODY_BYTES:
                        raise OSError(f"the reply is over {MAX_BODY_BYTES // 2**20} MB")
                return Response(str(target), reply.status, tuple(reply.headers.items()), bytes(content))
        except aiohttp.ClientConnectorError as error:
            raise error.os_error from None
        except (aiohttp.ClientError, ValueError) as error:
            raise OSError(str(error) or type(error).__name__) from None

    async def get(self, url: str) -> Response:
        """Follows redirects."""
        for _ in range(MAX_REDIRECTS + 1):
            reply = await self.send("GET", url)
            if reply.status not in _REDIRECTS or not reply.header("location"):
                return reply
            try:
                url = str(URL(reply.url).join(URL(reply.header("location"))))
            except ValueError:
                raise OSError("it redirects to something that is not an address") from None
        raise OSError(f"it redirects more than {MAX_REDIRECTS} times")

    async def close(self) -> None:
        await self._session.close()

"""The CDP address. Each client gets sessions of its own on the recorder's pipe, and cannot get round the recorder."""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from urllib.parse import unquote

from aiohttp import WSMsgType, web

from emulators.browser.cdp import LARGEST_MESSAGE, Connection, Message, Refused, decode, encode

_BARRED = (
    *("Browser.crash", "Extensions.", "Tethering."),
    "Network.loadNetworkResource",  # its requests are not paused
    *(
        "Target.exposeDevToolsProtocol",
        "Target.openDevTools",
        "Target.sendMessageToTarget",
        "Target.setRemoteLocations",
    ),
)
_PAGES = ("http:", "https:", "about:blank", "data:", "blob:", "file:")


def _barred(method: str, params: Message, on_browser: bool) -> bool:
    url = str(params.get("url") or "about:blank").lower()
    return (
        method.startswith(_BARRED)
        or (on_browser and method.startswith("Fetch."))  # it could rewrite a request after the recorder passed it
        or (method == "Target.createBrowserContext" and bool(params.get("proxyServer")))
        or (method in ("Page.navigate", "Target.createTarget") and not url.startswith(_PAGES))
    )


class _Client:
    def __init__(self, connection: Connection, root: str, is_browser: bool) -> None:
        self._connection, self._root = connection, root
        self._is_browser = {root: is_browser}
        """Of each session that it has."""
        self.outbox: asyncio.Queue[Message | None] = asyncio.Queue()
        connection.lent[root] = self._pass_event

    def _pass_back(self, message: Message) -> None:
        if message.get("sessionId") == self._root:
            del message["sessionId"]
        self.outbox.put_nowait(message)

    def _pass_event(self, event: Message) -> None:
        if event["method"] == "Target.attachedToTarget":
            session = event["params"]["sessionId"]
            self._is_browser[session] = event["params"]["targetInfo"]["type"] == "browser"
            self._connection.lent[session] = self._pass_event
        self._pass_back(event)

    def _pass_reply(self, number: object, reply: Message | None) -> None:
        self._pass_back(reply | {"id": number}) if reply else self.outbox.put_nowait(None)

    def pass_on(self, command: Message) -> None:
        session, method = str(command.get("sessionId") or self._root), str(command.get("method"))
        params = command["params"] if isinstance(command.get("params"), dict) else {}
        reply = {"id": command.get("id"), "sessionId": session}
        if session not in self._is_browser:
            self._pass_back(reply | {"error": {"code": -32001, "message": "Session with given id not found."}})
        elif method == "Browser.close":  # the browser outlives its clients
            self._pass_back(reply | {"result": {}})
            self.outbox.put_nowait(None)
        elif _barred(method, params, self._is_browser[session]):
            self._pass_back(reply | {"error": {"code": -32000, "message": f"{method} is not allowed in this browser."}})
        else:
            message = {"method": method, "params": params, "sessionId": session}
            self._connection.post(message, partial(self._pass_reply, command.get("id")))

    def leave(self, outermost: str) -> None:
        self._connection.lent |= dict.fromkeys(self._is_browser, lambda _: None)
        self._connection.tell("Target.detachFromTarget", sessionId=outermost)


class Gateway:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.clients: set[_Client] = set()

    async def _version(self, request: web.Request) -> web.Response:
        version = await self._connection.ask("Browser.getVersion")
        names = {"Browser": "product", "Protocol-Version": "protocolVersion", "User-Agent": "userAgent"}
        address = {"webSocketDebuggerUrl": f"ws://{request.host}/devtools/browser/claw"}
        return web.json_response({name: version[key] for name, key in names.items()} | address)

    async def _pages(self, request: web.Request) -> list[Message]:
        return [
            {"id": each["targetId"], "type": "page", "title": each["title"], "url": each["url"], "description": ""}
            | {"webSocketDebuggerUrl": f"ws://{request.host}/devtools/page/{each['targetId']}"}
            for each in (await self._connection.ask("Target.getTargets"))["targetInfos"]
            if each["type"] == "page"
        ]

    async def _list(self, request: web.Request) -> web.Response:
        return web.json_response(await self._pages(request))

    async def _new(self, request: web.Request) -> web.Response:
        params = {"url": unquote(request.rel_url.raw_query_string) or "about:blank"}
        if _barred("Target.createTarget", params, True):
            raise web.HTTPForbidden
        made = await self._connection.ask("Target.createTarget", **params)
        return web.json_response(next(each for each in await self._pages(request) if each["id"] == made["targetId"]))

    async def _steer(self, request: web.Request) -> web.Response:
        try:
            await self._connection.ask(f"Target.{request.match_info['verb']}Target", targetId=request.match_info["id"])
        except Refused:
            raise web.HTTPNotFound from None
        return web.Response(text="Done")

    async def _attach(self, request: web.Request) -> web.WebSocketResponse:
        if "Origin" in request.headers:  # as in Chromium: no web page may drive the browser
            raise web.HTTPForbidden
        page = request.match_info.get("id")
        if page and page not in [each["id"] for each in await self._pages(request)]:
            raise web.HTTPNotFound
        await (link := web.WebSocketResponse(max_msg_size=LARGEST_MESSAGE, compress=False)).prepare(request)
        # A page is attached from a session of its own, or the recorder would take it for a new tab.
        outer = root = (await self._connection.ask("Target.attachToBrowserTarget"))["sessionId"]
        if page:
            self._connection.lent[outer] = lambda _: None
            attached = await self._connection.ask("Target.attachToTarget", outer, targetId=page, flatten=True)
            root = attached["sessionId"]
        self.clients.add(client := _Client(self._connection, root, not page))

        async def write() -> None:
            with suppress(ConnectionError):
                while message := await client.outbox.get():
                    await link.send_frame(encode(message), WSMsgType.TEXT)
            await link.close()

        writing = asyncio.create_task(write())
        try:
            with suppress(ValueError, RecursionError):
                async for frame in link:
                    if frame.type == WSMsgType.TEXT and isinstance(command := decode(frame.data), dict):
                        client.pass_on(command)
        finally:
            writing.cancel()
            self.clients.discard(client)
            client.leave(outer)
        return link

    @asynccontextmanager
    async def serving(self, listener: socket.socket) -> AsyncIterator[None]:
        app = web.Application()
        app.router.add_get("/json/version{slash:/?}", self._version)
        app.router.add_get("/json{rest:(/list)?/?}", self._list)
        app.router.add_put("/json/new", self._new)
        app.router.add_route("*", "/json/{verb:activate|close}/{id}", self._steer)
        app.router.add_get("/devtools/browser{rest:.*}", self._attach)
        app.router.add_get("/devtools/page/{id}", self._attach)
        await (runner := web.AppRunner(app, access_log=None, shutdown_timeout=0.1)).setup()
        try:
            await web.SockSite(runner, listener.dup()).start()
            yield
        finally:
            await runner.cleanup()

"""The browser as a trial's device."""

import asyncio
import socket
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, nullcontext, suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from emulators.browser import chromium, recording
from emulators.browser.cdp import Connection, Message, Refused
from emulators.browser.film import Film
from emulators.browser.gateway import Gateway
from emulators.browser.hands import Hands
from emulators.browser.rules import Rule
from emulators.browser.settings import START, VIDEO
from emulators.browser.sites import Web
from emulators.browser.tabs import Tabs
from emulators.browser.tools import TOOLS
from emulators.browser.traffic import Traffic
from emulators.browser.tunnel import proxying
from emulators.device import Data, Device, DeviceFailure, DeviceFile

TOOL_SECONDS = 45.0
_SCHEMAS = {tool.action: tool.schema for tool in TOOLS}
_TYPES = {"string": (str,), "integer": (int,), "number": (int, float), "boolean": (bool,)}


def _checked(action: str, arguments: dict[str, Any]) -> dict[str, Any]:
    schema, given = _SCHEMAS[action], {}
    for name, wanted in schema["properties"].items():
        value = arguments.get(name)
        value = str(value) if wanted["type"] == "string" and type(value) in (int, float) else value
        if type(value) in _TYPES[wanted["type"]]:
            given[name] = value
        elif value is not None or name in schema["required"]:
            raise Refused(f"{name} must be given, as a JSON {wanted['type']}.")
    return given


class Browser:
    def __init__(self, connection: Connection, data: Data, settings: dict[str, Any], folder: Path) -> None:
        self._connection, self._secrets, live = connection, settings["secrets"], settings["live"]
        self._began: float | None = None
        self._film = Film(folder)
        rules = [Rule(**rule) for rule in settings["rules"]]
        self._traffic = Traffic(connection, Web(data, settings["sites"]), rules, live, self._elapsed)
        self._traffic.on_complete = lambda: connection.meanwhile(self._show_the_ending())
        ahead = None if live else data.now().timestamp() - time.time()
        self._tabs = Tabs(connection, None if settings.get("rehearsal") else self._film, self._elapsed, ahead)
        self._hands = Hands(connection, self._tabs, self._traffic, settings["files"], live)
        self._gateway = Gateway(connection)
        self._one_at_a_time = asyncio.Lock()
        self._operating = False
        self._dialogs: list[str] = []
        connection.on("Page.javascriptDialogOpening", self._answer_dialog)

    def _elapsed(self) -> float:
        return 0.0 if self._began is None else round(time.monotonic() - self._began, 3)

    async def attach(self) -> None:
        """The clock starts once a page has been requested, loaded and painted under the recorder's eyes."""
        try:
            async with asyncio.timeout(chromium.START_SECONDS):
                await self._traffic.attach()
                await self._tabs.attach()
                while self._tabs.front is None:
                    await asyncio.sleep(0.01)
                await self._hands.navigate(f"http://{START}/")
                while not (self._traffic.rows and self._tabs.actions and self._tabs.ready.is_set()):
                    self._connection.check()
                    await asyncio.sleep(0.01)
                await self._hands.settle()
        except (Refused, TimeoutError) as error:
            raise DeviceFailure(f"the recorder could not attach to Chromium: {str(error) or 'no answer'}") from None
        self._began = time.monotonic()
        self._film.cut()

    def _answer_dialog(self, event: Message, session: str) -> None:
        if self._operating or not self._gateway.clients:
            self._dialogs.append(f"{event['type']}, accepted: {event['message'][:500]}")
            self._connection.tell("Page.handleJavaScriptDialog", session, accept=True)

    async def _show_the_ending(self) -> None:
        """For an agent that sees only the browser."""
        await asyncio.sleep(recording.EFFECT_SECONDS)
        await self._hands.navigate(f"http://{START}/")

    async def use(self, action: str, arguments: dict[str, Any]) -> dict[str, Any]:
        async with self._one_at_a_time:
            self._operating = True
            try:
                async with asyncio.timeout(TOOL_SECONDS):
                    result = await self._carry_out(action, arguments)
            except Refused as refusal:
                result = {"error": str(refusal)}
            except TimeoutError:
                result = {"error": f"The page did not answer within {TOOL_SECONDS:g} s."}
            finally:
                self._operating = False
        self._connection.check()
        if self._traffic.complete:
            return {"ends_trial": "The request that completes the task was recorded."}
        dialogs, self._dialogs = self._dialogs, []
        return result | ({"dialogs": dialogs} if dialogs else {})

    async def _carry_out(self, action: str, arguments: dict[str, Any]) -> dict[str, Any]:
        given = _checked(action, arguments)
        if (result := await getattr(self._hands, action)(**given)) is not None:
            return dict(result)
        await self._hands.settle()
        with suppress(Refused):  # the page moved on while it was being read
            return await self._hands.snapshot()
        await self._hands.settle()
        return await self._hands.snapshot()

    def serving(self, listener: socket.socket) -> AbstractAsyncContextManager[None]:
        return self._gateway.serving(listener)

    async def files(self) -> list[DeviceFile]:
        await self._tabs.take_last_frame()
        self._connection.check()
        end = self._elapsed()
        await self._connection.aclose()
        layers = await asyncio.to_thread(recording.layers, self._traffic, self._tabs, self._film, self._secrets, end)
        return [DeviceFile(VIDEO, "video", "video/mp4", await self._film.video(end), 0.0), *layers]


def _zone(now: datetime) -> str:
    """As Chromium reads TZ, which has names only for offsets of whole hours."""
    offset = now.utcoffset()
    return getattr(now.tzinfo, "key", f"Etc/GMT{-round(offset.total_seconds() / 3600) if offset else 0:+}")


@asynccontextmanager
async def _started(data: Data, settings: dict[str, Any]) -> AsyncIterator[Browser]:
    with tempfile.TemporaryDirectory(dir=settings.get("scratch")) as folder:
        async with (
            chromium.running(settings.get("python"), settings["files"], _zone(data.now())) as (connection, proxy),
            proxying(proxy, settings.get("connect") if settings["live"] else None),
        ):
            await (browser := Browser(connection, data, settings, Path(folder))).attach()
            yield browser


class _Rehearsal:
    """For the many plays that verify a task: Chromium starts only if it is used, and nothing is kept."""

    def __init__(self, start: Callable[[], Awaitable[Browser]]) -> None:
        self._start = start
        self._browser: Browser | None = None

    async def use(self, action: str, arguments: dict[str, Any]) -> dict[str, Any]:
        self._browser = self._browser or await self._start()
        return await self._browser.use(action, arguments)

    def serving(self, listener: socket.socket) -> AbstractAsyncContextManager[None]:
        return self._browser.serving(listener) if self._browser else nullcontext()

    async def files(self) -> list[DeviceFile]:
        return []


@asynccontextmanager
async def opened(data: Data, settings: dict[str, Any]) -> AsyncIterator[Device]:
    """The local runtime adds `python`, `scratch` and, where the live web is allowed, `connect` to the settings."""
    async with AsyncExitStack() as stack:

        def start() -> Awaitable[Browser]:
            return stack.enter_async_context(_started(data, settings))

        yield _Rehearsal(start) if settings.get("rehearsal") else await start()

"""The recorder's hold on each tab. A new tab waits until its screen and its actions are being recorded."""

import asyncio
import base64
import itertools
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from attrs import define, field

from emulators.browser.cdp import Connection, Message, Refused, decode
from emulators.browser.film import Film
from emulators.browser.redaction import REDACTED
from emulators.browser.settings import HEIGHT, WIDTH

MERGED_SECONDS = 0.5
"""Typing or scrolling in one place is one action for this long."""
MOST_ACTIONS = 50_000
QUALITY = 70
_SCRIPTS = Path(__file__).with_name("scripts")


@define(eq=False)
class Tab:
    number: int
    target: str
    session: str
    loading: bool = False
    jpeg: bytes = b""
    refs: dict[int, str] = field(factory=dict)
    """What the agent calls the nodes of the present document."""


class Tabs:
    def __init__(
        self, connection: Connection, film: Film | None, clock: Callable[[], float], ahead: float | None
    ) -> None:
        """The pages' clocks are `ahead` of the real one by that many seconds."""
        self._connection, self._film, self._clock, self._ahead = connection, film, clock, ahead
        self._numbers = itertools.count(1)
        self.open: dict[str, Tab] = {}
        """By session."""
        self.front: Tab | None = None
        self.ready = asyncio.Event()
        """Set while the tab in front is on film."""
        self.actions: list[dict[str, Any]] = []
        self.unrecorded = 0
        self.typed_secrets: dict[str, str] = {}

    async def attach(self) -> None:
        self._connection.on("Target.attachedToTarget", self._opened)
        self._connection.on("Target.detachedFromTarget", self._closed)
        for event, handler in {
            "Page.screencastFrame": self._painted,
            "Page.frameRequestedNavigation": self._began_loading,
            "Page.frameStartedLoading": self._began_loading,
            "Page.frameStoppedLoading": self._stopped_loading,
            "Page.frameNavigated": self._navigated,
            "Runtime.bindingCalled": self._acted,
        }.items():
            self._connection.on(event, self._for_its_tab(handler))
        await self._connection.ask(
            "Target.setAutoAttach",
            autoAttach=True,
            waitForDebuggerOnStart=True,
            flatten=True,
            filter=[{"type": "page"}],
        )

    def _for_its_tab(self, handler: Callable[[Message, Tab], None]) -> Callable[[Message, str], None]:
        return lambda event, session: handler(event, self.open[session]) if session in self.open else None

    def show(self, tab: Tab | None) -> None:
        if tab is not self.front:
            self.front = tab
            self.ready.clear()
            if tab:
                self._connection.tell("Page.bringToFront", tab.session)
                self._put_on_film(tab)

    def _put_on_film(self, tab: Tab, age: float = 0.0) -> None:
        if tab is self.front and (tab.jpeg or not self._film):
            self.ready.set()
            if self._film:
                self._film.add(round(self._clock() - age, 3), tab.jpeg)

    def _opened(self, event: Message, _: str) -> None:
        if event["targetInfo"]["type"] != "page":
            return
        tell, session = self._connection.tell, event["sessionId"]
        self.open[session] = tab = Tab(next(self._numbers), event["targetInfo"]["targetId"], session)
        tell("Page.enable", session)
        tell("Runtime.enable", session)
        tell("Runtime.addBinding", session, name="clawReport", executionContextName="claw")
        watch = (_SCRIPTS / "watch.js").read_text()
        tell("Page.addScriptToEvaluateOnNewDocument", session, source=watch, worldName="claw", runImmediately=True)
        if self._ahead is not None:
            shift = f"({(_SCRIPTS / 'clock.js').read_text()})({round(self._ahead * 1000)})"
            tell("Page.addScriptToEvaluateOnNewDocument", session, source=shift, runImmediately=True)
        tell(
            "Emulation.setDeviceMetricsOverride", session, width=WIDTH, height=HEIGHT, deviceScaleFactor=1, mobile=False
        )
        tell("Emulation.setFocusEmulationEnabled", session, enabled=True)
        if self._film:
            tell("Page.startScreencast", session, format="jpeg", quality=QUALITY, maxWidth=WIDTH, maxHeight=HEIGHT)
        tell("Runtime.runIfWaitingForDebugger", session)
        self.show(tab)

    def _closed(self, event: Message, _: str) -> None:
        if (tab := self.open.pop(event["sessionId"], None)) and tab is self.front:
            self.show(next(reversed(self.open.values()), None))

    def _painted(self, event: Message, tab: Tab) -> None:
        self._connection.tell("Page.screencastFrameAck", tab.session, sessionId=event["sessionId"])
        if (jpeg := base64.b64decode(event["data"])) != tab.jpeg:
            tab.jpeg = jpeg
            self._put_on_film(tab, max(time.time() - event["metadata"].get("timestamp", time.time()), 0))

    async def take_last_frame(self) -> None:
        """The screencast's own may still be on its way."""
        if tab := self.front:
            with suppress(Refused, TimeoutError):
                taken = self._connection.ask("Page.captureScreenshot", tab.session, format="jpeg", quality=QUALITY)
                tab.jpeg = base64.b64decode((await asyncio.wait_for(taken, 3))["data"])
                self._put_on_film(tab)

    def _began_loading(self, event: Message, tab: Tab) -> None:
        tab.loading |= event["frameId"] == tab.target and event.get("disposition", "currentTab") == "currentTab"

    def _stopped_loading(self, event: Message, tab: Tab) -> None:
        tab.loading &= event["frameId"] != tab.target

    def _navigated(self, event: Message, tab: Tab) -> None:
        if event["frame"]["id"] == tab.target:
            tab.refs.clear()

    def _acted(self, event: Message, tab: Tab) -> None:
        try:
            action = {"elapsed": self._clock(), "tab": tab.number} | decode(event["payload"])
            action["elapsed"], kind, place = self._clock(), str(action["type"]), str(action.get("target"))
        except (ValueError, TypeError, KeyError):
            return
        if action.pop("hidden", False):
            if "value" in action:
                self.typed_secrets[place], action["value"] = str(action["value"]), REDACTED
            if len(str(action.get("key"))) == 1:
                action["key"] = REDACTED
        if kind not in ("pageLoad", "scroll"):
            self.show(tab)
        last = self.actions[-1] if self.actions else {}
        repeats = kind in ("input", "scroll") and (kind, place) == (last.get("type"), str(last.get("target")))
        if repeats and action["elapsed"] - last["elapsed"] < MERGED_SECONDS:
            last |= action | {"elapsed": last["elapsed"]}
        elif len(self.actions) < MOST_ACTIONS:
            self.actions.append(action)
            if self._film:
                self._film.cut()
        else:
            self.unrecorded += 1

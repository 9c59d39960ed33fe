"""Carrying out the browser's tools, with the mouse and the keys that a person would use."""

import asyncio
import itertools
import posixpath
import re
from collections.abc import Collection
from contextlib import suppress
from typing import Any

from emulators.browser.cdp import Connection, Message, Refused
from emulators.browser.outline import Outline
from emulators.browser.settings import HEIGHT, WIDTH
from emulators.browser.tabs import Tab, Tabs
from emulators.browser.traffic import Traffic

PAGE_CHARACTERS = 12_000
LOADING_SECONDS = 15.0
BUSY_SECONDS = 3.0
"""How long a page that has loaded may go on making requests before it is read."""
MOST_FRAMES = 12

_KEYS = {"Backspace": 8, "Tab": 9, "Enter": 13, "Escape": 27, "PageUp": 33, "PageDown": 34, "End": 35, "Home": 36}
_KEYS |= {"ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40, "Delete": 46}
_PAINTED = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
_CHANGED = 'for (const type of ["input", "change"]) this.dispatchEvent(new Event(type, {bubbles: true}));'
_READY_TO_TYPE = f"""function (text) {{
  if (!this.matches(":read-write")) return "That element takes no text.";
  this.focus();
  if (!/^(date|time|datetime-local|month|week)$/.test(this.type)) {{
    this.select ? this.select() : getSelection().selectAllChildren(this);
    return "ready";
  }}
  this.value = text; {_CHANGED}
  return text && !this.value ? `That is not a ${{this.type}} as this field takes it.` : "done";
}}"""
_CHOOSE = f"""function (text) {{
  if (!this.options) return "That is no drop-down list. Click it, and then click the option.";
  const open = [...this.options].filter((each) => !each.disabled), wanted = text.trim().toLowerCase();
  const same = open.filter((each) => each.label.toLowerCase() === wanted);
  const found = same.length ? same : open.filter((each) => each.label.toLowerCase().includes(wanted));
  if (found.length !== 1) return `Choose one of: ${{open.map((each) => each.label).join("; ")}}`;
  found[0].selected = true; {_CHANGED}
  return "done";
}}"""


class Hands:
    """A method raises Refused, with what the agent is told."""

    def __init__(
        self, connection: Connection, tabs: Tabs, traffic: Traffic, files: Collection[str], live: bool
    ) -> None:
        self._connection, self._tabs, self._traffic, self._files, self._live = connection, tabs, traffic, files, live
        self._refs = itertools.count(1)

    async def _tab(self) -> Tab:
        if self._tabs.front is None:
            await self._connection.ask("Target.createTarget", url="about:blank")
            await self._tabs.ready.wait()
        assert self._tabs.front
        return self._tabs.front

    async def _ask(self, method: str, /, **params: object) -> Message:
        return await self._connection.ask(method, (await self._tab()).session, **params)

    async def _outline(self) -> Outline:
        tab, frames = await self._tab(), dict[int, list[Message]]()
        waiting = [nodes := (await self._ask("Accessibility.getFullAXTree"))["nodes"]]
        while waiting:
            for node in waiting.pop():
                if node.get("role", {}).get("value") == "Iframe" and len(frames) < MOST_FRAMES:
                    with suppress(Refused, KeyError):
                        owner = node["backendDOMNodeId"]
                        frame = (await self._ask("DOM.describeNode", backendNodeId=owner))["node"]["frameId"]
                        frames[owner] = (await self._ask("Accessibility.getFullAXTree", frameId=frame))["nodes"]
                        waiting.append(frames[owner])
        return Outline(nodes, frames, lambda n: tab.refs.get(n) or tab.refs.setdefault(n, f"e{next(self._refs)}"))

    async def _node(self, target: str) -> int:
        found = (await self._outline()).named(target)
        if not found:
            raise Refused(f"Nothing on this page has the ref or name {target!r}. Take a snapshot to see what is there.")
        if len(found) > 1:
            listed = ", ".join(f'[{each.ref}] {each.role} "{each.name}"' for each in found[:10])
            raise Refused(f"Several elements fit, so give a ref: {listed}")
        await self._ask("DOM.scrollIntoViewIfNeeded", backendNodeId=found[0].node)
        return found[0].node

    async def _apply(self, function: str, target: str, text: str) -> str:
        element = (await self._ask("DOM.resolveNode", backendNodeId=await self._node(target)))["object"]["objectId"]
        given = [{"value": text}]
        reply = await self._ask(
            "Runtime.callFunctionOn", objectId=element, functionDeclaration=function, arguments=given
        )
        if (outcome := reply["result"].get("value")) not in ("ready", "done"):
            raise Refused(outcome or "The page would not take that.")
        return str(outcome)

    async def settle(self) -> None:
        """Until what an action set off has loaded and been painted."""
        with suppress(TimeoutError):
            async with asyncio.timeout(LOADING_SECONDS):
                await self._paint()
                if (await self._tab()).loading or not self._tabs.ready.is_set():
                    while (await self._tab()).loading or not self._tabs.ready.is_set():
                        await asyncio.sleep(0.01)
                    await self._paint()
                async with asyncio.timeout(BUSY_SECONDS):
                    while self._live and self._traffic.quiet_seconds < 0.5:
                        await asyncio.sleep(0.05)

    async def _paint(self) -> None:
        with suppress(Refused, TimeoutError):
            await asyncio.wait_for(self._ask("Runtime.evaluate", expression=_PAINTED, awaitPromise=True), BUSY_SECONDS)

    async def snapshot(self, offset: int = 0) -> dict[str, Any]:
        text, tab, start = (await self._outline()).text, await self._tab(), max(offset, 0)
        targets = {each["targetId"]: each for each in (await self._connection.ask("Target.getTargets"))["targetInfos"]}
        tabs = {
            each.number: {name: targets.get(each.target, {}).get(name, "")[:500] for name in ("url", "title")}
            for each in self._tabs.open.values()
        }
        end = start + PAGE_CHARACTERS
        seen: dict[str, Any] = tabs.get(tab.number, {}) | {"page": text[start:end]}
        seen |= {"next_offset": end, "characters": len(text)} if len(text) > end else {}
        return seen | ({"tabs": [{"tab": number} | each for number, each in tabs.items()]} if len(tabs) > 1 else {})

    async def screenshot(self) -> dict[str, Any]:
        taken = await self._ask("Page.captureScreenshot", format="jpeg", quality=80)
        return {"width": WIDTH, "height": HEIGHT, "images": [{"media_type": "image/jpeg", "base64": taken["data"]}]}

    async def navigate(self, url: str) -> None:
        if not re.match(r"(?i)https?://", url := url.strip()):
            if re.match(r"[a-zA-Z-]+:(?![0-9])", url):
                raise Refused("Only http and https addresses can be opened.")
            url = f"{'https' if self._live and not url.startswith('127.') else 'http'}://{url}"
        if (problem := (await self._ask("Page.navigate", url=url)).get("errorText")) and not self._traffic.complete:
            raise Refused(f"{url[:200]} could not be opened: {problem}")

    async def click(self, target: str) -> None:
        quads = (await self._ask("DOM.getContentQuads", backendNodeId=await self._node(target)))["quads"]
        if not quads:
            raise Refused("That element is not on the screen.")
        await self.click_at(sum(quads[0][::2]) / 4, sum(quads[0][1::2]) / 4)

    async def click_at(self, x: float, y: float) -> None:
        tab = await self._tab()
        self._connection.tell("Input.dispatchMouseEvent", tab.session, type="mouseMoved", x=x, y=y)
        for step in ("mousePressed", "mouseReleased"):
            await self._send(tab, "Input.dispatchMouseEvent", type=step, x=x, y=y, button="left", clickCount=1)

    async def _send(self, tab: Tab, method: str, /, **params: object) -> None:
        with suppress(Refused):  # the input may close its tab
            await self._connection.ask(method, tab.session, **params)

    async def type(self, target: str, text: str, submit: bool = False) -> None:
        if await self._apply(_READY_TO_TYPE, target, text) == "ready":
            await (self._ask("Input.insertText", text=text) if text else self.press("Delete"))
        if submit:
            await self.press("Enter")

    async def select(self, target: str, option: str) -> None:
        await self._apply(_CHOOSE, target, option)

    async def upload(self, target: str, path: str) -> None:
        whole = posixpath.normpath(posixpath.join("/workspace", path))
        if whole.removeprefix("/workspace/") not in self._files:
            raise Refused(f"The browser has no file {path}. It has: {', '.join(list(self._files)[:50]) or 'none'}")
        await self._ask("DOM.setFileInputFiles", backendNodeId=await self._node(target), files=[whole])

    async def press(self, key: str) -> None:
        if key not in _KEYS and len(key) != 1:
            raise Refused(f"A key is one character, or one of: {', '.join(_KEYS)}")
        tab, text = await self._tab(), "\r" if key == "Enter" else key * (len(key) == 1)
        code = _KEYS.get(key) or (ord(key.upper()) if key.isascii() and (key.isalnum() or key == " ") else 0)
        await self._send(tab, "Input.dispatchKeyEvent", type="keyDown", key=key, windowsVirtualKeyCode=code, text=text)
        await self._send(tab, "Input.dispatchKeyEvent", type="keyUp", key=key, windowsVirtualKeyCode=code)

    async def scroll(self, pixels: int) -> None:
        await self._ask(
            "Input.dispatchMouseEvent", type="mouseWheel", x=WIDTH / 2, y=HEIGHT / 2, deltaX=0, deltaY=pixels
        )

    async def back(self) -> None:
        history = await self._ask("Page.getNavigationHistory")
        if not history["currentIndex"]:
            raise Refused("There is no page before this one.")
        await self._ask("Page.navigateToHistoryEntry", entryId=history["entries"][history["currentIndex"] - 1]["id"])

    async def switch_tab(self, tab: int) -> None:
        if not (found := [each for each in self._tabs.open.values() if each.number == tab]):
            raise Refused(f"There is no tab {tab}.")
        self._tabs.show(found[0])

"""Photographing a page, with a Chromium that is driven over its DevTools pipe."""

import base64
import contextlib
import json
import os
import select
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator, Mapping
from typing import Any

from claw.sandbox.guest.arguments import Problem

WIDTH, HEIGHT = 1080, 720
_NAMES = ("chromium-headless-shell", "chromium", "google-chrome", "chromium-browser")
_FLAGS = (
    *("--headless", "--remote-debugging-pipe", "--no-first-run", "--hide-scrollbars", "--mute-audio"),
    *("--no-sandbox", "--no-zygote"),  # it is in a sandbox already, where it cannot make one of its own
    *("--disable-dev-shm-usage", "--disable-background-networking", "--disable-component-update"),
    *("--enable-unsafe-swiftshader", "--force-color-profile=srgb"),
)
_ON_DESCRIPTORS_3_AND_4 = 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null'
_CENTRE = """(e => { e?.scrollIntoView({block: "nearest"}); const r = e?.getBoundingClientRect();
    return r && {x: r.x + r.width / 2, y: r.y + r.height / 2} })(document.querySelector(%s))"""


class NoBrowser(Problem):
    """Chromium did not start, which is no page's doing."""


def program() -> str | None:
    return next(filter(None, map(shutil.which, _NAMES)), None)


class Page:
    def __init__(self, source: int, sink: int, seconds: float) -> None:
        self._source, self._sink, self._deadline = source, sink, time.monotonic() + seconds
        self._unread, self._sent = bytearray(), 0
        self._session: dict[str, str] = {}

    def _send(self, method: str, **parameters: object) -> int:
        self._sent += 1
        message = {"id": self._sent, "method": method, "params": parameters, **self._session}
        os.write(self._sink, json.dumps(message).encode() + b"\0")
        return self._sent

    def _receive(self) -> Any:
        while (end := self._unread.find(0)) < 0:
            if not select.select([self._source], [], [], max(self._deadline - time.monotonic(), 0))[0]:
                raise Problem("the page did not answer in time")
            if not (data := os.read(self._source, 1 << 20)):
                raise Problem("the browser ended")
            self._unread += data
        message = json.loads(self._unread[:end])
        del self._unread[: end + 1]
        return message

    def _ask(self, method: str, **parameters: object) -> Any:
        number = self._send(method, **parameters)
        while (message := self._receive()).get("id") != number:
            if message.get("method") == "Page.javascriptDialogOpening":  # it would hold the page up for ever
                self._send("Page.handleJavaScriptDialog", accept=False)
            elif message.get("method") == "Inspector.targetCrashed":
                raise Problem("the page crashed")
        if "error" in message:
            raise Problem(f"the browser said: {message['error'].get('message')}")
        return message["result"]

    def attach(self, width: int, height: int) -> None:
        target = self._ask("Target.createTarget", url="about:blank")
        self._session = self._ask("Target.attachToTarget", **target, flatten=True)
        self._ask("Page.enable")
        self._ask("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1, mobile=False)

    def value_of(self, expression: str) -> Any:
        return self._ask("Runtime.evaluate", expression=expression, returnByValue=True)["result"].get("value")

    def open(self, url: str) -> None:
        if failure := self._ask("Page.navigate", url=url).get("errorText"):
            raise Problem(f"{url} did not load: {failure}")
        while self.value_of("document.readyState") != "complete":
            self.wait(0.05)
        self.wait(0.5)  # for what scripts draw once the page has loaded

    def wait(self, seconds: float) -> None:
        if time.monotonic() + seconds > self._deadline:
            raise Problem("the page did not finish in time")
        time.sleep(max(seconds, 0))

    def click(self, selector: str) -> None:
        """Nothing happens if there is no such element."""
        if centre := self.value_of(_CENTRE % json.dumps(selector)):
            for step in ("mousePressed", "mouseReleased"):
                self._ask("Input.dispatchMouseEvent", type=step, button="left", clickCount=1, **centre)

    def frames(self, count: int, interval: float, kind: str) -> Iterator[bytes]:
        for number in range(count):
            self.wait(interval if number else 0)
            yield base64.b64decode(self._ask("Page.captureScreenshot", format=kind)["data"])


@contextlib.contextmanager
def browsing(variables: Mapping[str, str], seconds: float, width: int = WIDTH, height: int = HEIGHT) -> Iterator[Page]:
    if not (chromium := program()):
        raise NoBrowser("Chromium is not installed here")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile, tempfile.TemporaryFile() as log:
        command = ["sh", "-c", _ON_DESCRIPTORS_3_AND_4, "sh", chromium, *_FLAGS, f"--user-data-dir={profile}"]
        pipe = subprocess.PIPE
        with subprocess.Popen(
            command, env=variables, stdin=pipe, stdout=pipe, stderr=log, start_new_session=True
        ) as run:
            assert run.stdin and run.stdout
            try:
                page = Page(run.stdout.fileno(), run.stdin.fileno(), seconds)
                try:
                    page.attach(width, height)
                except (Problem, OSError):
                    log.seek(0)
                    raise NoBrowser(f"Chromium did not start: {log.read()[-300:].decode(errors='replace')}") from None
                yield page
            finally:
                with contextlib.suppress(ProcessLookupError):
                    os.killpg(run.pid, signal.SIGKILL)

"""Finding Chromium, and starting it with no way out but its pipe and its proxy."""

import asyncio
import os
import shutil
import signal
import socket
import sys
import tempfile
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AsyncExitStack, aclosing, asynccontextmanager, suppress
from pathlib import Path

import orjson

from emulators.browser.cdp import LARGEST_MESSAGE, Connection
from emulators.browser.settings import HEIGHT, WIDTH
from emulators.device import DeviceFailure

START_SECONDS = 50
SETTING = "CLAW_CHROMIUM"
_NAMES = ("chromium", "chromium-browser", "google-chrome-stable", "google-chrome")
_OFF = (
    *("AutofillServerCommunication", "BackForwardCache", "HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable"),
    *("IsolateSandboxedIframes", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints", "Prerender2"),
    *("PaintHolding", "ProactivelySwapBrowsingInstance", "RenderDocument"),
    *("SpareRendererForSitePerProcess", "Translate", "WebUIOmniboxAimPopup", "WebUIOmniboxPopup"),
)
_FLAGS = (
    *("--headless", "--remote-debugging-pipe", "--user-data-dir=/tmp/profile", "--no-first-run", "--mute-audio"),
    *("--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"),
    *("--disable-domain-reliability", "--disable-breakpad", "--disable-extensions", "--disable-default-apps"),
    *("--disable-gpu", "--disable-dev-shm-usage", "--disable-popup-blocking", "--password-store=basic"),
    *("--disable-renderer-backgrounding", "--disable-smooth-scrolling", "--hide-scrollbars", "--lang=en-US"),
    *("--disable-blink-features=AutomationControlled", f"--window-size={WIDTH},{HEIGHT}"),
    "--disable-site-isolation-trials",  # a tab and its frames are then one target
    "--component-updater=url-source=http://updates.invalid/",  # some components are fetched despite the flags above
    "--proxy-bypass-list=<-loopback>",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",
    f"--disable-features={','.join(_OFF)}",
)
_unable_to_nest: set[tuple[str, ...]] = set()


def program() -> Path | None:
    names = [os.environ[SETTING]] if os.environ.get(SETTING) else _NAMES
    return next((Path(found).resolve() for name in names if (found := shutil.which(name))), None)


def absent() -> str | None:
    """The program that the browser lacks, if any."""
    if program() is None:
        return f"Chromium is not installed (apt install chromium, or name it in {SETTING})"
    return None if shutil.which("ffmpeg") else "ffmpeg is not installed (apt install ffmpeg)"


async def _start(opened: AsyncExitStack, python: Sequence[str], order: object) -> tuple[Connection, socket.socket]:
    ours, theirs = socket.socketpair()
    opened.enter_context(ours).setblocking(False)
    log = opened.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
    with theirs, tempfile.TemporaryFile() as given:
        given.write(orjson.dumps(order))
        given.seek(0)
        process = await asyncio.create_subprocess_exec(
            *(*python, "-c", Path(__file__).with_name("launch.py").read_text(), str(theirs.fileno())),
            stdin=given,
            stdout=log,
            stderr=log,
            env={},
            pass_fds=[theirs.fileno()],
            start_new_session=True,
        )

    async def end() -> None:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        await process.wait()

    opened.push_async_callback(end)
    try:
        async with asyncio.timeout(START_SECONDS):
            proxy = opened.enter_context(await _received(ours))
            streams = await asyncio.open_connection(sock=ours.dup(), limit=LARGEST_MESSAGE)
            connection = await opened.enter_async_context(aclosing(Connection(*streams)))
            await connection.ask("Browser.getVersion")
    except (TimeoutError, DeviceFailure):
        log.seek(0)
        said = log.read(1 << 16).decode(errors="replace").strip()
        cause = next((line for line in said.splitlines() if "FATAL" in line or "sandbox" in line), said)
        raise DeviceFailure(f"Chromium did not start: {cause[-500:] or 'it said nothing'}") from None
    return connection, proxy


async def _received(link: socket.socket) -> socket.socket:
    readable, loop = asyncio.Event(), asyncio.get_running_loop()
    loop.add_reader(link.fileno(), readable.set)
    try:
        await readable.wait()
    finally:
        loop.remove_reader(link.fileno())
    if not (descriptors := socket.recv_fds(link, 1, 1)[1]):
        raise DeviceFailure
    return socket.socket(fileno=descriptors[0])


@asynccontextmanager
async def running(
    python: Sequence[str] | None, files: Mapping[str, str], timezone: str
) -> AsyncIterator[tuple[Connection, socket.socket]]:
    """Its pipe, and its proxy's listener. `python` starts an interpreter in a sandbox; our image needs none."""
    if python is None and not os.environ.get("CLAW_BROWSER_IMAGE"):
        raise DeviceFailure("Chromium runs only in a sandbox")
    if problem := absent():
        raise DeviceFailure(problem)
    command = tuple(python or (sys.executable, "-I", "-S"))
    environment = {"PATH": "/usr/bin:/bin", "HOME": "/tmp", "LANG": "C.UTF-8", "TZ": timezone}
    async with AsyncExitStack() as opened:
        while True:
            # Chromium's own sandbox needs user namespaces, which a container, and some systems, deny inside ours.
            nested = python is not None and command not in _unable_to_nest
            flags = [*_FLAGS, *([] if nested else ["--no-sandbox"]), "about:blank"]
            order = {"program": str(program()), "flags": flags, "environment": environment, "files": files}
            try:
                started = await _start(opened, command, order)
                break
            except DeviceFailure as failure:
                if not nested or "sandbox" not in str(failure):
                    raise
                _unable_to_nest.add(command)
        yield started

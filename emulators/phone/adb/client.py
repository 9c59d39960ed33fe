"""A real device, through the real adb client. It is a Driver."""

import base64
import re
import shlex
import subprocess
import time
from contextlib import suppress
from functools import cached_property

from emulators.device import DeviceFailure
from emulators.phone.tree import Node, from_xml
from mock_services.kernel.records import Refusal

KEYBOARD = "com.android.adbkeyboard/.AdbIME"
COMMAND_SECONDS = 60
SETTLE_SECONDS = 1.0
"""For an animation to end, before the screen is looked at."""
_DUMP = "/sdcard/window_dump.xml"
_TRIES = 4
# Each app's packages, of which the first that is installed is used. The calendar must be one that shows the provider's.
_PACKAGES = {
    "Contacts": ("com.google.android.contacts", "com.android.contacts"),
    "Messages": ("com.google.android.apps.messaging", "com.android.messaging", "org.fossify.messages"),
    "Calendar": ("com.google.android.calendar", "com.android.calendar", "ws.xsoh.etar"),
}


def adb(*words: str, seconds: float = COMMAND_SECONDS) -> bytes:
    """Raises DeviceFailure."""
    try:
        done = subprocess.run(["adb", *words], capture_output=True, stdin=subprocess.DEVNULL, timeout=seconds)
    except FileNotFoundError:
        raise DeviceFailure("adb is not installed (apt install adb)") from None
    except subprocess.TimeoutExpired:
        raise DeviceFailure(f"adb {' '.join(words)[:80]} took over {seconds:g} s") from None
    if done.returncode:
        raise DeviceFailure((done.stderr or done.stdout).decode(errors="replace").strip()[-400:] or "adb failed")
    return done.stdout


class AdbPhone:
    def __init__(self, serial: str) -> None:
        self.serial, self._touched = serial, 0.0

    def shell(self, *words: object, seconds: float = COMMAND_SECONDS) -> str:
        line = shlex.join(map(str, words))
        return adb("-s", self.serial, "shell", line, seconds=seconds).decode(errors="replace")

    def check_ready(self, seconds: float) -> None:
        """Raises DeviceFailure unless it has booted."""
        if re.search(r":[0-9]+$", self.serial):
            adb("connect", self.serial, seconds=seconds)  # which exits with 0 even if it cannot
        if self.shell("getprop", "sys.boot_completed", seconds=seconds).strip() != "1":
            raise DeviceFailure("it has not finished booting")
        self.shell("pm", "path", "android")

    def wait_until_ready(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            with suppress(DeviceFailure):
                return self.check_ready(5)
            time.sleep(0.5)
        return self.check_ready(5)

    def _touch(self, *words: object) -> None:
        self.shell(*words)
        self._touched = time.monotonic()

    def _settle(self) -> None:
        time.sleep(max(self._touched + SETTLE_SECONDS - time.monotonic(), 0))

    @cached_property
    def size(self) -> tuple[int, int]:
        """An override, where there is one, is listed last."""
        width, height = re.findall(r"([0-9]+)x([0-9]+)", self.shell("wm", "size"))[-1]
        return int(width), int(height)

    @cached_property
    def _installed(self) -> set[str]:
        return set(self.shell("pm", "list", "packages").replace("package:", "").split())

    def tree(self) -> Node:
        """uiautomator exits with 0 when it fails, as it does while the screen moves."""
        for _ in range(_TRIES):
            self._settle()
            self.shell("rm", "-f", _DUMP)
            with suppress(ValueError, DeviceFailure):
                self.shell("uiautomator", "dump", _DUMP)
                return from_xml(self.shell("cat", _DUMP).encode())
            self._touched = time.monotonic()
        raise DeviceFailure(f"uiautomator gave no dump in {_TRIES} tries")

    def screenshot(self) -> bytes:
        self._settle()
        if not (picture := adb("-s", self.serial, "exec-out", "screencap", "-p")).startswith(b"\x89PNG"):
            raise DeviceFailure(f"screencap gave no PNG: {picture[:200]!r}")
        return picture

    def tap(self, x: int, y: int) -> None:
        self._touch("input", "tap", x, y)

    def swipe(self, x: int, y: int, to_x: int, to_y: int, milliseconds: int) -> None:
        self._touch("input", "swipe", x, y, to_x, to_y, milliseconds)

    @cached_property
    def _has_keyboard(self) -> bool:
        if found := KEYBOARD.partition("/")[0] in self._installed:
            self.shell("ime", "enable", KEYBOARD)
            self.shell("ime", "set", KEYBOARD)
        return found

    def type(self, text: str) -> None:
        if self._has_keyboard:
            self._touch(
                "am", "broadcast", "-a", "ADB_INPUT_B64", "--es", "msg", base64.b64encode(text.encode()).decode()
            )
        elif not text.isascii() or "\0" in text:
            raise Refusal("Nothing was typed: without the app ADB Keyboard, this phone takes only ASCII.")
        else:
            for part in filter(None, re.split(r"(?<=%)(?=s)", text)):  # `input text` reads %s as a space
                self._touch("input", "text", part)

    def clear(self) -> None:
        if self._has_keyboard:
            self._touch("am", "broadcast", "-a", "ADB_CLEAR_TEXT")
        else:
            self.shell("input", "keycombination", "KEYCODE_CTRL_LEFT", "KEYCODE_A")
            self._touch("input", "keyevent", "KEYCODE_DEL")

    def key(self, code: int) -> None:
        self._touch("input", "keyevent", code)

    def apps(self) -> dict[str, str]:
        present = {name: [each for each in packages if each in self._installed] for name, packages in _PACKAGES.items()}
        return {name: packages[0] for name, packages in present.items() if packages}

    def open_app(self, package: str) -> None:
        self.shell("am", "force-stop", package)
        self._touch("monkey", "-p", package, "-c", "android.intent.category.LAUNCHER", 1)

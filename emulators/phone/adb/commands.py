"""The phone's shell commands. None reads or writes an app's data: each only looks at the screen, or touches it."""

import base64
import binascii
import string
import struct
from collections.abc import Callable
from io import BytesIO

from attrs import frozen

from emulators.phone.adb.client import KEYBOARD
from emulators.phone.apps import INSTALLED
from emulators.phone.driver import KEY_CODES
from emulators.phone.handset import LAUNCHER, Handset
from emulators.phone.tree import as_xml
from emulators.phone.ui.context import App
from emulators.phone.ui.lettering import SCALE

MOST_FILES, MOST_FILE_BYTES = 16, 8 * 2**20
PROPERTIES = {
    "ro.build.version.release": "13",
    "ro.build.version.sdk": "33",
    "ro.product.brand": "claw",
    "ro.product.cpu.abi": "x86_64",
    "ro.product.device": "claw_phone",
    "ro.product.manufacturer": "Claw-Anything",
    "ro.product.model": "Simulated_Phone",
    "ro.product.name": "claw_phone",
    "ro.serialno": "CLAWPHONE1",
    "ro.sf.lcd_density": str(160 * SCALE),
    "dev.bootcomplete": "1",
    "sys.boot_completed": "1",
}
_NAMED_KEYS = {"HOME": 3, "BACK": 4, "TAB": 61, "SPACE": 62, "ENTER": 66, "DEL": 67, "ESCAPE": 111, "CTRL_LEFT": 113}
_NAMED_KEYS |= {"NOTIFICATION": 83, "APP_SWITCH": 187} | {
    letter: 29 + n for n, letter in enumerate(string.ascii_uppercase)
}
_TYPED = {62: " ", 56: ".", 55: ","} | dict(enumerate(string.digits, 7)) | dict(enumerate(string.ascii_lowercase, 29))


class Failure(Exception):
    """The command exits with 1, and this message."""


@frozen
class Invocation:
    phone: Handset
    files: dict[str, bytes]
    words: list[str]
    given: bytes
    """From a pipe."""

    @property
    def operands(self) -> list[str]:
        return [word for word in self.words if not word.startswith("-")]

    def after(self, *flags: str) -> str | None:
        return next((value for flag, value in zip(self.words, self.words[1:], strict=False) if flag in flags), None)

    def write(self, path: str, content: bytes) -> bytes:
        """Returns what goes to the output instead. The oldest files make way for new ones."""
        if path in ("/dev/tty", "/dev/stdout"):
            return content
        if len(content) > MOST_FILE_BYTES:
            raise Failure(f"{path}: No space left on device")
        if path != "/dev/null":
            self.files[path] = content
        while len(self.files) > MOST_FILES:
            del self.files[next(iter(self.files))]
        return b""

    def read(self, path: str) -> bytes:
        if path not in self.files:
            raise Failure(f"{path}: No such file or directory")
        return self.files[path]


def _lines(*lines: str) -> str:
    return "".join(f"{line}\n" for line in lines)


def _getprop(call: Invocation) -> str:
    locale, zone = "zh-CN" if call.phone.locale.chinese else "en-US", str(call.phone.data.now().tzinfo)
    known = PROPERTIES | {"persist.sys.locale": locale, "persist.sys.timezone": zone}
    if call.words:
        return _lines(known.get(call.words[0], "".join(call.words[1:2])))
    return _lines(*(f"[{name}]: [{value}]" for name, value in sorted(known.items())))


def _wm(call: Invocation) -> str:
    if call.words == ["size"]:
        return _lines("Physical size: {}x{}".format(*call.phone.size))
    if call.words == ["density"]:
        return _lines(f"Physical density: {PROPERTIES['ro.sf.lcd_density']}")
    raise Failure("This phone's wm can only tell its size and density")


def _screencap(call: Invocation) -> bytes:
    path = next((word for word in call.operands if not word.isdigit()), "/dev/stdout")
    picture = call.phone.screenshot()
    if "-p" not in call.words and not path.endswith(".png"):
        from PIL import Image

        rgba_8888, srgb = 1, 1
        picture = (
            struct.pack("<4I", *call.phone.size, rgba_8888, srgb)
            + Image.open(BytesIO(picture)).convert("RGBA").tobytes()
        )
    return call.write(path, picture)


def _uiautomator(call: Invocation) -> bytes:
    if call.words[:1] != ["dump"]:
        raise Failure("Usage: uiautomator dump [FILE]")
    path = next(iter(call.operands[1:]), "/sdcard/window_dump.xml")
    return (
        call.write(path, as_xml(call.phone.tree())) + f"UI hierchary dumped to: {path}\n".encode()
    )  # as Android spells it


def _key_code(name: str) -> int:
    bare = name.removeprefix("KEYCODE_")
    if bare.isdecimal() and len(bare) < 5:
        return int(bare) + 7 * (bare != name)
    return _NAMED_KEYS.get(bare, 0)


def _press(phone: Handset, code: int) -> None:
    if code in _TYPED:
        phone.type(_TYPED[code])
    else:
        phone.key(KEY_CODES["back"] if code == _NAMED_KEYS["ESCAPE"] else code)


def _input(call: Invocation) -> str:
    verb, *rest = call.words[call.words[:1] in (["touchscreen"], ["keyboard"]) :] or [""]
    if verb == "text" and rest:
        call.phone.type(rest[0].replace("%s", " "))
    elif verb == "keyevent":
        for name in [word for word in rest if not word.startswith("--")][:500]:
            _press(call.phone, _key_code(name))
    elif verb == "keycombination":
        if list(map(_key_code, rest[-2:])) == [_NAMED_KEYS["CTRL_LEFT"], _NAMED_KEYS["A"]]:
            call.phone.select_all()
    elif (verb, len(rest)) in (("tap", 2), *((each, count) for each in ("swipe", "draganddrop") for count in (4, 5))):
        try:
            numbers = [int(float(word)) for word in rest]
        except (ValueError, OverflowError):
            raise Failure(f"Error: Invalid arguments for command: {verb}") from None
        call.phone.tap(*numbers) if verb == "tap" else call.phone.swipe(*[*numbers, 300][:5])
    else:
        raise Failure(f"Error: Unknown command or invalid arguments: {verb}")
    return ""


def _app(name: str | None) -> App | None:
    return next((app for app in INSTALLED if app.package == (name or "").partition("/")[0]), None)


def _broadcast(call: Invocation) -> str:
    """Those that ADB Keyboard receives."""
    action, text = call.after("-a"), call.after("msg") or ""
    if action == "ADB_INPUT_TEXT":
        call.phone.type(text)
    elif action == "ADB_INPUT_B64":
        try:
            call.phone.type(base64.b64decode(text + "==").decode(errors="replace"))
        except (binascii.Error, ValueError):
            raise Failure("bad base-64") from None
    elif action == "ADB_CLEAR_TEXT":
        call.phone.clear()
    elif action in ("ADB_INPUT_CODE", "ADB_EDITOR_CODE"):
        _press(call.phone, _key_code(call.after("code") or "") if action == "ADB_INPUT_CODE" else KEY_CODES["enter"])
    return _lines(f"Broadcasting: Intent {{ act={action} flg=0x400000 }}", "Broadcast completed: result=0")


def _am(call: Invocation) -> str:
    """An intent's data and extras are not delivered, since they could fill in a form."""
    verb = "".join(call.words[:1])
    app = _app(call.after("-n", "-p") or "".join(call.words[-1:]))
    if verb == "broadcast":
        return _broadcast(call)
    if verb == "force-stop":
        if app:
            call.phone.stop(app)
        return ""
    if verb not in ("start", "start-activity"):
        raise Failure(f"Unknown command: {verb}")
    if not (app := LAUNCHER if "android.intent.category.HOME" in call.words else app):
        raise Failure("Error: Activity not started, unable to resolve Intent")
    call.phone.open_app(app.package) if "-S" in call.words and app is not LAUNCHER else call.phone.resume(app)
    return _lines(f"Starting: Intent {{ cmp={app.package}/.MainActivity }}")


def _monkey(call: Invocation) -> str:
    if not (app := _app(call.after("-p"))):
        raise Failure("** No activities found to run, monkey aborted.")
    call.phone.resume(app)
    return _lines("Events injected: 1")


def _pm(call: Invocation) -> str:
    packages = sorted([*(app.package for app in INSTALLED), KEYBOARD.partition("/")[0], "android"])
    if call.operands[:2] == ["list", "packages"]:
        return _lines(*(f"package:{name}" for name in packages if "".join(call.operands[2:]) in name))
    if call.words[:1] == ["path"] and call.words[-1] in packages:
        return _lines(f"package:/system/app/{call.words[-1]}.apk")
    raise Failure("This phone's pm can only list packages")


def _dumpsys(call: Invocation) -> str:
    package = call.phone.app.package
    activity = f"ActivityRecord{{1 u0 {package}/.MainActivity t1}}"
    reports = {
        "window": [f"mCurrentFocus=Window{{1 u0 {package}/{package}.MainActivity}}", f"mFocusedApp={activity}"],
        "activity": [f"mResumedActivity: {activity}", f"topResumedActivity={activity}"],
        "input_method": [f"mCurMethodId={KEYBOARD}", f"mInputShown={str(bool(call.phone.stack[-1].focus)).lower()}"],
        "input": ["SurfaceOrientation: 0"],
        "power": ["mWakefulness=Awake"],
    }
    if (name := "".join(call.words[:1])) not in reports:
        raise Failure(f"Can't find service: {name}")
    return _lines(*(f"  {line}" for line in reports[name]))


def _grep(call: Invocation) -> bytes:
    """Only for plain words, with | between choices."""
    fold = bytes.lower if "-i" in call.words else bytes
    choices = [fold(each.encode()) for each in "".join(call.operands[:1]).replace("\\|", "|").split("|")][:32]
    if found := [line for line in call.given.splitlines(True) if any(each in fold(line) for each in choices)]:
        return b"".join(found)
    raise Failure


def _rm(call: Invocation) -> str:
    for path in call.operands:
        call.files.pop(path, None)
    return ""


COMMANDS: dict[str, Callable[[Invocation], str | bytes]] = {
    "am": _am,
    "cat": lambda call: b"".join(map(call.read, call.operands[:2])) if call.operands else call.given,
    "date": lambda call: _lines(f"{call.phone.data.now():%a %b %e %H:%M:%S %Z %Y}"),
    "dumpsys": _dumpsys,
    "echo": lambda call: _lines(" ".join(call.words)),
    "getprop": _getprop,
    "grep": _grep,
    "ime": lambda call: _lines(
        KEYBOARD if call.words[:1] == ["list"] else f"Input method {KEYBOARD} selected for user #0"
    ),
    "input": _input,
    "ls": lambda call: _lines(*(path for path in call.files if path.startswith("".join(call.operands[:1])))),
    "monkey": _monkey,
    "pm": _pm,
    "rm": _rm,
    "screencap": _screencap,
    "settings": lambda call: (
        _lines(KEYBOARD if "default_input_method" in call.words else "null") * ("get" in call.words)
    ),
    "sleep": lambda _: "",  # nothing on this phone takes time
    "true": lambda _: "",
    "uiautomator": _uiautomator,
    "wm": _wm,
}

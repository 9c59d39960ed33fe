"""The files that a trial's browser leaves, all on one clock and with no credentials in them."""

import itertools
from collections.abc import Iterable, Iterator
from typing import Any

import orjson
from attrs import asdict

from emulators.browser import settings
from emulators.browser.film import Film
from emulators.browser.redaction import Redactor
from emulators.browser.tabs import Tabs
from emulators.browser.traffic import Traffic
from emulators.device import DeviceFile

EFFECT_SECONDS = 0.5
"""A screenshot shows the screen this long after its action, or as the next action found it."""
MOST_SCREENSHOTS = 1000


def _screenshots(actions: list[dict[str, Any]], film: Film, end: float) -> Iterator[DeviceFile]:
    """Gives each action the name of its own. Actions between which nothing was painted share one."""
    names: dict[object, str] = {}
    for action, later in itertools.pairwise([*actions, {"elapsed": end}]):
        frame = film.at(min(action["elapsed"] + EFFECT_SECONDS, later["elapsed"]))
        if frame and frame.path not in names and len(names) < MOST_SCREENSHOTS:
            names[frame.path] = name = f"screenshot-{len(names) + 1:04}.jpg"
            at = max(frame.elapsed, action["elapsed"])
            yield DeviceFile(name, "screenshot", "image/jpeg", frame.path.read_bytes(), at)
        action["screenshot"] = frame and names.get(frame.path)


def _log(name: str, kind: str, rows: Iterable[Any], unrecorded: int) -> DeviceFile:
    head = {"version": settings.RECORDING_VERSION}
    lines = [orjson.dumps(head | row, option=orjson.OPT_APPEND_NEWLINE) for row in rows]
    lines += [orjson.dumps(head | {"unrecorded": unrecorded}) + b"\n"] * bool(unrecorded)
    return DeviceFile(name, kind, "application/jsonl", b"".join(lines), 0.0)


def _interception(traffic: Traffic, redact: Redactor) -> DeviceFile:
    def request(row: dict[str, Any]) -> Any:
        return redact(
            {name: row[name] for name in ("elapsed", "url", "method", "body")} | {"params": row["query_params"]}
        )

    expected = [
        {"schema": redact(asdict(rule)), "request": hit and request(hit)}
        for rule, hit in zip(traffic.rules, traffic.hits, strict=True)
    ]
    content = {"version": settings.RECORDING_VERSION, "intercepted": traffic.complete, "expected": expected}
    text = orjson.dumps(content, option=orjson.OPT_INDENT_2)
    return DeviceFile(settings.INTERCEPTION, "interception", "application/json", text, 0.0)


def layers(traffic: Traffic, tabs: Tabs, film: Film, secrets: Iterable[str], end: float) -> list[DeviceFile]:
    """All but the video."""
    redact = Redactor([*secrets, *tabs.typed_secrets.values()])
    return [
        *_screenshots(tabs.actions, film, end),
        _log(settings.TRAFFIC, "traffic", map(redact, traffic.rows), traffic.unrecorded),
        _log(settings.ACTIONS, "actions", map(redact, tabs.actions), tabs.unrecorded),
        *([_interception(traffic, redact)] if traffic.rules else []),
    ]

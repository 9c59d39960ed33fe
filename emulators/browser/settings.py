"""What a task asks of its browser."""

import base64
from collections.abc import Mapping, Sequence
from typing import Any

from attrs import asdict

from emulators.browser.rules import Rule
from emulators.device import DeviceSpec

KIND = "browser"
WIDTH, HEIGHT = 1280, 800
START = "start.example"
ANSWER = "127.0.0.1:7878"
"""Where ClawBench's questions are answered. Nothing listens there: the recorder plays the site."""
HOSTS = {
    "site_board": "board.example",
    "site_booking": "booking.example",
    "site_forms": "forms.example",
    "site_shop": "shop.example",
    "gmail": "mail.example",
    "workmail": "workmail.example",
    "stumail": "stumail.example",
}
"""The services that have a site."""

VIDEO = "recording.mp4"
TRAFFIC = "requests.jsonl"
ACTIONS = "actions.jsonl"
INTERCEPTION = "interception.json"
RECORDING_VERSION = 1


def browser(
    sites: Sequence[str],
    files: Mapping[str, bytes],
    *,
    rules: Sequence[Rule] = (),
    live: bool = False,
    secrets: Sequence[str] = (),
) -> DeviceSpec:
    """`files` can be uploaded from /workspace. With `live`, what is for no site of ours goes to the real web."""
    settings: dict[str, Any] = {
        "sites": list(sites),
        "files": {name: base64.b64encode(content).decode() for name, content in files.items()},
        "rules": [asdict(rule) for rule in rules],
        "live": live,
        "secrets": list(secrets),
    }
    return DeviceSpec(KIND, settings)

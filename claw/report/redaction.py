"""Keeping keys out of what is published. A run stores none of its own, but a prompt or a file may have quoted one."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

import orjson

from claw.config import load_config
from claw.errors import InputError
from claw.runs.manifest import Manifest

_VARIABLE = re.compile(r"(?:API_?KEY|ACCESS_KEY|SECRET_KEY|SECRET|TOKEN|PASSWORD)$", re.IGNORECASE)
_SHORTEST = 12
"""Shorter ones are stand-ins such as EMPTY, which ordinary text holds too."""


def _known(manifests: Iterable[Manifest]) -> Iterator[str]:
    yield from (value.strip() for name, value in os.environ.items() if _VARIABLE.search(name))
    for path in {each.options.config for each in manifests}:
        with suppress(InputError):  # the config may have moved since
            config = load_config(path).config
            for settings in (config.model, config.judge, config.user_agent_model, *config.models.values()):
                yield from settings.secrets()


class Redaction:
    """Of the keys in this environment and in the runs' configs."""

    def __init__(self, manifests: Iterable[Manifest]) -> None:
        keys = {each for each in _known(manifests) if len(each) >= _SHORTEST}
        plain = [key.encode(errors="replace") for key in keys]
        spellings = {*plain, *(orjson.dumps(key.decode())[1:-1] for key in plain)}
        self._keys = sorted(spellings, key=len, reverse=True)

    def __call__(self, content: bytes) -> bytes:
        for key in self._keys:
            content = content.replace(key, b"[redacted]")
        return content

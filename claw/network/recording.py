"""What the web answered, one file to a request, so that all trials of a run and of its replays see the same."""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

import orjson

from claw.errors import InputError
from claw.runs import files

RECORDING_VERSION = 1
FOLDER = "web"
"""In a run's folder."""

Answer = dict[str, Any]


class Recording:
    def __init__(self, run: Path, replayed: Path | None = None) -> None:
        """Both are the folders of runs."""
        self._run, self._replayed = run, replayed
        self._asking: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def through(self, request: object, ask: Callable[[], Awaitable[Answer]] | None) -> Answer | None:
        """The recorded answer, or else that of `ask`, if there is one to ask. `request` is JSON, and holds no secret.

        An answer with `"passing": True` tells of trouble that may pass: it is replayed, but asked again when live.
        """
        name = f"{FOLDER}/{hashlib.sha256(orjson.dumps(request, option=orjson.OPT_SORT_KEYS)).hexdigest()[:32]}.json"
        async with self._asking.setdefault(name, asyncio.Lock()):
            own = _read(self._run / name)
            answer = own or (_read(self._replayed / name) if self._replayed else None)
            if ask and (answer is None or answer.get("passing")):
                answer = await ask()
            if answer is not None and answer != own:
                entry = {"version": RECORDING_VERSION, "request": request, "answer": answer}
                await asyncio.to_thread(files.replace, self._run / name, orjson.dumps(entry))
            return answer


def _read(path: Path) -> Answer | None:
    entry = next(files.read_lines(path), None)
    if entry and entry.get("version") != RECORDING_VERSION:
        raise InputError(f"{path}: has recording format {entry.get('version')}; upgrade claw-anything to read it")
    return entry and entry["answer"]

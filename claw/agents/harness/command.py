"""A user's own agent, as a command in the config."""

import hashlib
import re
from pathlib import Path

from attrs import evolve

from claw import documents, stored
from claw.agents.harness.base import Harness
from claw.agents.harness.launch import KEY, Launch, Order
from claw.config import CommandSettings
from claw.errors import InputError, unknown
from claw.sandbox.guest.relay import HOME
from claw.sandbox.installation import MOUNT, Installation

MAX_FOLDER_BYTES = 32 * 2**20
_PLACE = re.compile(r"(?<!\$)\{([a-z_]+)\}")
_FIXED = {"api_key": KEY, "home": HOME, "folder": f"{HOME}/agent", "prompt_file": f"{HOME}/prompt.txt", "prefix": MOUNT}
_OF_THE_ORDER = ("prompt", "instructions", "model", "base_url", "mcp_url")
_SKIPPED = {"__pycache__", "node_modules"}


def _files_in(folder: Path, where: str) -> dict[str, bytes]:
    """Hidden files are left out, since that is where keys are kept."""
    if not folder.is_dir():
        raise InputError(f"{where}: {folder} is not a folder")
    files, room = {}, MAX_FOLDER_BYTES
    for path in folder.rglob("*"):
        parts = path.relative_to(folder).parts
        if path.is_file() and not any(part.startswith(".") or part in _SKIPPED for part in parts):
            if path.name in ("task.yaml", "config.yaml"):
                raise InputError(f"{where}: the agent would see {path}; give it a folder of its own")
            if (room := room - path.stat().st_size) < 0:
                raise InputError(f"{where}: is over {MAX_FOLDER_BYTES // 2**20} MB; name packages under pip or npm")
            files["/".join(("agent", *parts))] = documents.read_bytes(path)
    return dict(sorted(files.items()))


class Command(Harness):
    def __init__(self, name: str, settings: CommandSettings, config: Path) -> None:
        where, known = f"{config}: agents.{name}", [*_FIXED, *_OF_THE_ORDER]
        if not re.fullmatch(r"[A-Za-z0-9]+([_.-][A-Za-z0-9]+)*", name):
            raise InputError(f"{where}: a name has only letters and digits, with - _ or . between them")
        for place in _PLACE.findall(" ".join([*settings.words, *settings.env.values(), *settings.files.values()])):
            if place not in known:
                raise InputError(f"{where}: {unknown('placeholder', place, known)}")
        self._settings = settings
        folder = settings.folder and config.parent / Path(settings.folder).expanduser()
        self._files = _files_in(folder, f"{where}.folder") if folder else {}
        self.installation = Installation(name, settings.version, settings.pip, settings.npm, settings.conda)
        self.rules = evolve(self.rules, checks_tools=settings.checks_tools)
        self.patience = settings.patience

    @property
    def build(self) -> dict[str, str]:
        digest = hashlib.sha256(stored.dumps(evolve(self._settings, patience=1)))
        for name, content in self._files.items():
            digest.update(name.encode() + content)
        return super().build | {"settings": digest.hexdigest()[:12]}

    def launch(self, order: Order) -> Launch:
        values = _FIXED | {name: getattr(order, name) for name in _OF_THE_ORDER}

        def filled(text: str) -> str:
            return _PLACE.sub(lambda place: values[place[1]], text)

        env = {"OPENAI_BASE_URL": order.base_url, "OPENAI_API_KEY": KEY, "OPENAI_MODEL": order.model}
        env |= {"CLAW_MCP_URL": order.mcp_url, **{name: filled(each) for name, each in self._settings.env.items()}}
        files = {"prompt.txt": order.prompt, **{name: filled(each) for name, each in self._settings.files.items()}}
        return Launch(tuple(map(filled, self._settings.words)), env, {**self._files, **files}, stdin=order.prompt)


class CommandWithNoModel(Command):
    uses_model = False

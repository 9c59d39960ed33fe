"""The command that starts the same run as some options do."""

import shlex
from collections.abc import Sequence
from pathlib import Path

import attrs
from attrs import evolve

from claw.models.settings import public_url
from claw.runs.options import RunOptions
from claw.tasks.task import Task

_FLAGS = {"tasks": "task", "models": "model", "agents": "agent"}
_KEYS = ("api_key", "judge_api_key")
_URLS = ("base_url", "judge_base_url", "proxy")
_MOST_BY_NAME = 20
"""Each bare name costs a search of the folder, and a path costs none."""


def _shown_url(url: str) -> str:
    try:
        return public_url(url) if "://" in url else "URL"
    except ValueError:
        return "URL"


def command_line(options: RunOptions, controller: str | None = None) -> str:
    """It holds no key, and no URL's credentials."""
    words = ["claw", "run" if options.tasks else "batch"]
    for name, value in attrs.asdict(options, recurse=False).items():
        flag = _FLAGS.get(name, name).replace("_", "-")
        if value in (None, ()) or name in _KEYS or (value is False and name != "stream"):
            continue
        if name == "resume":
            words.append(f"--{value}")
        elif isinstance(value, bool):
            words.append(f"--{flag}" if value else f"--no-{flag}")
        elif isinstance(value, tuple):
            words += [f"--{flag}", *value]
        else:
            words += [f"--{flag}", _shown_url(value) if name in _URLS else str(value)]
    return shlex.join([*words, *(["--controller", _shown_url(controller)] if controller else [])])


def choosing(options: RunOptions, chosen: Sequence[Task], among: Sequence[Task], root: Path) -> RunOptions:
    """The options, with the shortest flags that select just these of the tasks under `root`."""
    wanted, first = set(chosen), chosen[0]
    for subset in (None, first.subset):
        for language in (None, first.language):
            if wanted == {t for t in among if subset in (None, t.subset) and language in (None, t.language)}:
                if subset == "":  # tasks at the top have no folder of their own to name
                    continue
                folder = str(Path(options.tasks_dir or root, subset)) if subset else options.tasks_dir
                return evolve(options, tasks_dir=folder, language=language)
    names = [task.folder.name for task in among]
    by_name = len(chosen) <= _MOST_BY_NAME and all(
        names.count(task.folder.name) == 1 and task.folder.is_relative_to(root) and not Path(task.folder.name).exists()
        for task in chosen
    )
    named = tuple(task.folder.name if by_name else str(task.folder) for task in chosen)
    return evolve(options, tasks=named, runnable_only=None)

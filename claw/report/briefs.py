"""What a run's tasks asked and offered. It is stored once for the run, so that reports and exports need no task."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import orjson
from attrs import frozen

from claw import stored
from claw.errors import InputError
from claw.runs import files
from claw.tasks.task import Task, TaskTool

BRIEFS = "briefs.json"
BRIEFS_VERSION = 1


@frozen
class Brief:
    prompt: str
    instructions: str
    wakes: int
    skill_mode: bool
    tools: list[int]
    """Their places in Briefs.tools."""


@frozen
class Briefs:
    tools: list[dict[str, Any]]
    tasks: dict[str, Brief]
    version: int = BRIEFS_VERSION


def write_briefs(folder: Path, tasks: Iterable[Task]) -> None:
    tools: dict[bytes, int] = {}
    places: dict[int, int] = {}  # tasks share most of their tools as objects

    def place(tool: TaskTool) -> int:
        if id(tool) not in places:
            places[id(tool)] = tools.setdefault(orjson.dumps(tool.as_function), len(tools))
        return places[id(tool)]

    briefs = {
        task.id: Brief(
            task.wakes[0].prompt, task.instructions, len(task.wakes), task.skill_mode, list(map(place, task.tools))
        )
        for task in tasks
    }
    files.replace(folder / BRIEFS, stored.dumps(Briefs(list(map(orjson.loads, tools)), briefs)))


def read_briefs(folder: Path) -> Briefs:
    path = folder / BRIEFS
    try:
        data = orjson.loads(path.read_bytes())
        if data["version"] != BRIEFS_VERSION:
            raise InputError(f"{path}: has format {data['version']}; upgrade claw-anything to read it")
        return Briefs(data["tools"], {name: Brief(**each) for name, each in data["tasks"].items()})
    except (OSError, ValueError, KeyError, TypeError):
        raise InputError(f"{path}: is missing or damaged; `claw batch --continue {folder}` writes it again") from None

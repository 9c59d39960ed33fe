"""Finding task folders, and handing each to the reader of its format."""

import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from attrs import evolve

from claw import documents
from claw.errors import InputError, unknown
from claw.plugins import Registry
from claw.tasks.claw_anything.recognition import format_of
from claw.tasks.clawbench import recognition as clawbench
from claw.tasks.pawbench import recognition
from claw.tasks.remembering import remembered
from claw.tasks.sources import Shelf
from claw.tasks.task import Task

SHIPPED = Path(__file__).resolve().parents[2] / "benchmark"
TASK_FILE = "task.yaml"

Reader = Callable[[Path, Shelf], Task]
"""Reads a task's file, given its real path."""

READERS: Registry[Reader] = Registry(
    "task format",
    "claw.formats",
    {
        "claw-task/1": "claw.tasks.native.reader:read_task",
        "claw-anything": "claw.tasks.claw_anything.reader:read_task",
        "claw-eval": "claw.tasks.claw_eval.reader:read_task",
        "clawbench": "claw.tasks.clawbench.reader:read_task",
        "pawbench": "claw.tasks.pawbench.reader:read_task",
    },
)


def is_task(folder: Path) -> bool:
    """A Markdown task has no folder of its own, so wherever a task's folder is wanted its file stands in."""
    return (folder / TASK_FILE).is_file() or recognition.is_task(folder) or clawbench.is_task(folder)


def task_folders(root: Path) -> list[Path]:
    """`root` itself if it is a task, or else every task folder below it, in order of name."""
    if is_task(root):
        return [root]
    if not root.is_dir():
        raise InputError(f"{root}: is not a folder")
    seen = set()

    def walk(folder: Path) -> Iterator[Path]:
        if (folder / TASK_FILE).is_file():
            yield folder
        elif (real := folder.resolve()) not in seen:
            seen.add(real)
            for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
                if recognition.is_task(path := Path(entry.path)) or clawbench.is_task(path):
                    yield path
                elif entry.is_dir() and not entry.name.startswith((".", "__")) and not recognition.holds_assets(path):
                    yield from walk(path)

    if folders := list(walk(root)):
        return folders
    raise InputError(f"{root}: holds no task (a folder with a {TASK_FILE} or a task.json, or a Markdown task)")


def task_document(file: Path, shelf: Shelf) -> dict[str, Any]:
    """A task.yaml as plain data. Other suites' files may repeat a key, as their own loaders allow."""

    def load() -> dict[str, Any]:
        content = documents.read_bytes(file)
        document = documents.parse(content, file, repeated_keys=b"claw-task/" not in content)
        if not isinstance(document, dict):
            raise InputError(f"{file}: must be a mapping of fields, such as `prompt:`")
        return document

    return shelf.once((file, "document"), load)


def load_draft(folder: Path, shelf: Shelf) -> Task:
    """A task whose folder may hold another one next time."""
    try:
        return load_task(folder, shelf)
    finally:
        shelf.forget((folder.resolve() / TASK_FILE, "document"))


def load_task(folder: Path, shelf: Shelf | None = None) -> Task:
    shelf = shelf or Shelf()
    if recognition.is_task(folder):
        return READERS["pawbench"](folder.parent.resolve() / folder.name, shelf)
    if clawbench.is_task(folder):
        return READERS["clawbench"](clawbench.file_of(folder), shelf)
    file = folder.resolve() / TASK_FILE
    document = task_document(file, shelf)
    name = str(document.get("format") or (format_of(document, file.parent) if "task_id" in document else ""))
    if not name:
        raise InputError(f"{file}: format: is required; begin a task of your own with `format: claw-task/1`")
    if name not in READERS:
        raise InputError(f"{file}: format: {unknown('format', name, READERS.names())}")
    return READERS[name](file, shelf)


def load_tasks(folders: Iterable[Path], root: Path | None = None, shelf: Shelf | None = None) -> list[Task]:
    """A task's subset is the first folder on its way down from `root`, such as skill or tool."""
    shelf = shelf or Shelf()
    tasks: dict[str, Task] = {}
    for folder in folders:
        task = remembered(folder, shelf, load_task)
        if (key := task.id.casefold()) in tasks:  # ids name files, and some file systems ignore case
            file = folder / TASK_FILE if folder.is_dir() else folder
            raise InputError(f"{file}: the id {task.id!r} is also that of {tasks[key].folder}")
        steps = folder.relative_to(root).parts if root and folder.is_relative_to(root) else ()
        tasks[key] = evolve(task, subset=steps[0]) if len(steps) > 1 else task
    return list(tasks.values())


def find_task(name: str, root: Path) -> Path:
    """The folder of a task that is named by its path, or by its folder's name or id under `root`."""
    path = Path(name).expanduser()
    if path.name in (TASK_FILE, clawbench.TASK_FILE) and path.is_file():
        return path.parent
    if is_task(path):
        return path
    if os.sep in name:
        raise InputError(f"{path}: is not a task folder (it has no {TASK_FILE}) or a Markdown task")
    folders = task_folders(root)
    if named := [folder for folder in folders if name in (folder.name, folder.name.removesuffix(".md"))]:
        return named[0]
    by_id = {task.id: task.folder for task in load_tasks(folders)}
    if name not in by_id:
        raise InputError(f"{root}: {unknown('task', name, by_id)}")
    return by_id[name]

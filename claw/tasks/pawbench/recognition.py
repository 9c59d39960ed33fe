"""Telling a Markdown task from the other Markdown files around it."""

import re
from pathlib import Path

_NAME = re.compile(r"(task|T\d+)_.+")
_FRONT_MATTER = re.compile(rb"\W*---")
_MARK = re.compile(rb"^((grading_type|workspace_files) *:|## +Prompt\s*$)", re.MULTILINE)
_LOOKED_AT = 2**20


def is_task(file: Path) -> bool:
    """A file that is named like a task is one whatever it holds, so that a damaged one is reported, not passed over."""
    if file.suffix.lower() != ".md" or file.name.startswith(".") or file.stem == "TASK_TEMPLATE" or not file.is_file():
        return False
    if _NAME.fullmatch(file.stem) and file.absolute().parent.name == "tasks":
        return True
    try:
        with file.open("rb") as opened:
            start = opened.read(_LOOKED_AT).replace(b"\r", b"\n")
    except OSError:
        return bool(_NAME.fullmatch(file.stem))
    return bool(_FRONT_MATTER.match(start) and _MARK.search(start))


def holds_assets(folder: Path) -> bool:
    """The files of workspaces lie there, and may look like tasks."""
    return folder.name == "assets" and folder.with_name("tasks").is_dir()

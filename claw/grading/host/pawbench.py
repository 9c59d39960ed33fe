"""Calls a Markdown task's `grade(transcript, workspace_path)` on a copy of the workspace, in the confined host."""

import base64
import datetime
import io
import math
import os
import re
import shutil
import sys
import tarfile
import tempfile
import time
from pathlib import Path, PurePosixPath
from time import sleep
from types import ModuleType
from typing import Any


def _unpack(packed: bytes, workspace: Path) -> None:
    """Plain files and folders, with their modes and times."""
    made = []
    with tarfile.open(fileobj=io.BytesIO(packed), mode="r|gz") as archive:
        for entry in archive:
            name = PurePosixPath(entry.name)
            if (entry.isfile() or entry.isdir()) and not name.is_absolute() and ".." not in name.parts:
                path = workspace / name
                (path if entry.isdir() else path.parent).mkdir(parents=True, exist_ok=True)
                if content := archive.extractfile(entry):
                    with path.open("wb") as copy:
                        shutil.copyfileobj(content, copy)
                made.append((path, entry))
    for path, entry in made:
        path.chmod(entry.mode & 0o777 | (0o700 if entry.isdir() else 0o400))
        os.utime(path, (entry.mtime, entry.mtime))


def _hoist(workspace: Path, folder: str, *, replacing: bool) -> None:
    """PawBench's checks find at the top what an agent saved under output/ or workspace/."""
    for file in [each for each in (workspace / folder).rglob("*") if each.is_file()]:
        target = workspace / file.relative_to(workspace / folder)
        if target.is_dir() or any(map(Path.is_file, target.parents)):
            continue
        if replacing or not target.exists() or not target.stat().st_size:
            target.parent.mkdir(parents=True, exist_ok=True)
            target.unlink(missing_ok=True)
            shutil.copy2(file, target)


def _turn_back_the_calendar(to: datetime.datetime) -> None:
    """Checks that work out "next Tuesday" then give the same result whenever they are run."""
    shift = to.timestamp() - time.time()

    class Moment(datetime.datetime):
        @classmethod
        def now(cls, tz: datetime.tzinfo | None = None) -> Any:
            return cls.fromtimestamp(time.time() + shift, tz)

        @classmethod
        def utcnow(cls) -> Any:
            return cls.now(datetime.UTC).replace(tzinfo=None)

        @classmethod
        def today(cls) -> Any:
            return cls.now()

    class Day(datetime.date):
        @classmethod
        def today(cls) -> Any:
            return Moment.now().date()

    sys.modules["datetime"] = stand_in = ModuleType("datetime")
    vars(stand_in).update(vars(datetime), datetime=Moment, date=Day)


def grade(root: Path, job: dict[str, Any], _ask: object) -> dict[str, Any]:
    for name in ("workspace", "home"):
        (root / name).mkdir()
    workspace = root / "workspace"
    if job["workspace"]:
        _unpack(base64.b64decode(job.pop("workspace")), workspace)
    if job["hoist"]:
        _hoist(workspace, "output", replacing=True)
        _hoist(workspace, "workspace", replacing=False)
    if job["answers"]:
        shutil.rmtree(workspace / "gt") if (workspace / "gt").is_dir() else (workspace / "gt").unlink(missing_ok=True)
    for name, content in job["answers"].items():
        (workspace / name).parent.mkdir(parents=True, exist_ok=True)
        (workspace / name).write_bytes(base64.b64decode(content))
    tempfile.tempdir = os.environ["HOME"] = os.environ["TMPDIR"] = str(root / "home")
    time.sleep = sleep  # these checks wait for programs, not for a judge
    if re.search(r"\.(now|utcnow|today)\(", job["source"]):
        _turn_back_the_calendar(datetime.datetime.fromisoformat(job["now"]))

    sys.modules["checks"] = checks = ModuleType("checks")  # dataclasses look their module up
    exec(compile(job["source"], root / job["name"], "exec"), vars(checks))
    scores = checks.grade(job["transcript"], str(workspace))
    if not isinstance(scores, dict):
        raise TypeError(f"grade must return a dict of criteria and their scores, not {scores!r}")
    criteria = {str(name): float(value) for name, value in scores.items() if isinstance(value, int | float)}
    if unusable := [name for name, value in criteria.items() if not math.isfinite(value)]:
        raise ValueError(f"the score of {unusable[0]} is {criteria[unusable[0]]}")
    return {"criteria": criteria}

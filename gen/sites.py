"""The worlds that tasks are planted in: finding them, and keeping a copy beside the tasks."""

import hashlib
import shutil
from collections import Counter
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from pathlib import Path

from attrs import frozen

from claw import documents
from claw.errors import InputError
from claw.runs import files
from gen.life import AHEAD_DAYS, Outline
from gen.planting import present_of
from gen.scene import stamp
from gen.world_folder import LIFE_FILE, PHONE_FILE, PHONE_NAMES, WORLD_FILE, read_outline

WORLDS = "worlds"
LATEST_DAYS = AHEAD_DAYS // 2 - 1
"""How far past a world's present a task may begin. The days that remain are for its episode."""


@frozen
class Site:
    name: str
    folder: Path
    digest: str
    outline: Outline


def _content(folder: Path) -> list[Path]:
    """All that a task reads. The log files are not among it: a task derives its own."""
    tables = sorted((folder / "tables").glob("[!.]*"))
    return [*(folder / name for name in (WORLD_FILE, LIFE_FILE, PHONE_FILE, PHONE_NAMES)), *tables]


def _digest(folder: Path) -> str:
    return hashlib.sha256(b"".join(map(documents.read_bytes, _content(folder)))).hexdigest()


def find_sites(paths: Sequence[str], output: Path) -> list[Site]:
    """Each path is a world, or a folder of worlds."""
    found: dict[str, tuple[Path, Outline]] = {}
    for path in (Path(each).expanduser() for each in paths):
        inner = [] if (path / LIFE_FILE).exists() else sorted(path.glob(f"[!.]*/{LIFE_FILE}"))
        for folder in [each.parent for each in inner] or [path]:
            outline = read_outline(folder)
            if output.is_relative_to(folder.resolve()):
                raise InputError(f"--output: {output} is inside the world {folder}, which must not change")
            found.setdefault(_digest(folder), (folder.resolve(), outline))
    names = Counter(folder.name for folder, _ in found.values())
    return [
        Site(folder.name if names[folder.name] == 1 else f"{folder.name}-{digest[:6]}", folder, digest, outline)
        for digest, (folder, outline) in found.items()
    ]


def copied(site: Site, output: Path) -> Site:
    copy = output / WORLDS / site.name
    if not copy.exists():
        draft = copy.with_name(f".{copy.name}")
        with files.writing(copy):
            shutil.rmtree(draft, ignore_errors=True)
            (draft / "tables").mkdir(parents=True)
            for file in _content(site.folder):
                shutil.copyfile(file, draft / file.relative_to(site.folder))
            draft.rename(copy)
    elif _digest(copy) != site.digest:
        raise InputError(f"{copy}: is another world than {site.folder}; rename that one, or choose another --output")
    return Site(site.name, copy, site.digest, site.outline)


def moment_on(day: str | None, site: Site) -> str | None:
    """When the tasks of that --execution-date begin; None at the world's own present."""
    if day is None:
        return None
    try:
        wanted = date.fromisoformat(day)
    except ValueError:
        raise InputError(f"--execution-date: must be like 2026-03-31, not {day!r}") from None
    present = present_of(site.outline)
    first, last = present.date(), present.date() + timedelta(days=LATEST_DAYS)
    if not first <= wanted <= last:
        raise InputError(
            f"--execution-date: the world {site.name} has tasks only from {first} to {last}, not on {wanted}; "
            "for another day, end the persona's business_context.time_window there and build it again"
        )
    return None if wanted == first else stamp(datetime.combine(wanted, present.timetz()))

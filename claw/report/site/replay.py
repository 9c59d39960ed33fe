"""What the page of one trial shows."""

import shutil
from pathlib import Path
from typing import Any

from claw.evidence import Attached, Kept, ToolUse
from claw.report.results import Results
from claw.report.transcript import Turn, wakes_of
from claw.runs.kept import KeptFiles
from claw.runs.record import TrialRecord

_SUFFIXES = {
    "image/png": ".png",
    "image/jpeg": ".jpg",
    "image/gif": ".gif",
    "image/webp": ".webp",
    "video/mp4": ".mp4",
    "video/webm": ".webm",
}
"""Nothing that could hold a script is published."""
_KINDS = {Turn: "turn", ToolUse: "use", Attached: "attached"}


def _published(kept: list[Kept], source: KeptFiles, folder: Path) -> dict[str, str]:
    """The addresses of the copies, by name."""
    found = {}
    for number, file in enumerate(kept, 1):
        if file.kind in ("image", "screenshot", "video") and file.media_type in _SUFFIXES:
            try:
                folder.mkdir(exist_ok=True)
                copy = shutil.copyfile(source.path(file.name), folder / f"{number}{_SUFFIXES[file.media_type]}")
            except (KeyError, FileNotFoundError):
                continue
            found[file.name] = f"{folder.name}/{copy.name}"
    return found


def replay(results: Results, record: TrialRecord, page: Path) -> dict[str, Any]:
    """Copies the trial's pictures and videos to a folder beside its page."""
    evidence = results.evidence(record)
    kept, wakes = evidence.of(Kept), wakes_of(evidence)
    media = _published(kept, KeptFiles(results.folder / (record.trace or "")), page.with_suffix(".files"))
    turns = [turn for wake in wakes for turn in wake.turns]
    inline = {image.name for turn in turns for exchange in turn.exchanges for image in exchange.images}
    loose = [file for file in kept if file.name in media and file.name not in inline]
    return {
        "record": record,
        "evidence": evidence,
        "wakes": [(wake.at, [(_KINDS[type(step)], step) for step in wake.steps]) for wake in wakes],
        "media": media,
        "videos": [file for file in loose if file.media_type.startswith("video/")],
        "screens": [file for file in loose if file.media_type.startswith("image/")],
    }

"""What the controller does in a sandbox once the agent has finished: putting files in, and taking results out."""

import base64
import contextlib
import glob
import mimetypes
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from claw.sandbox.guest import chromium, media
from claw.sandbox.guest.arguments import Arguments, Problem

MAX_MATCHES = 50
MAX_BYTES = 128 * 2**20
"""For one name or pattern."""
MAX_TEXT_BYTES = 4 * 2**20


def clear(path: Path, root: Path) -> None:
    """Make way for a file or folder of ours, whatever the agent left at that place or on the way to it."""
    for step in [*reversed(path.parents), path]:
        if step.is_relative_to(root):
            if step.is_dir() and not step.is_symlink():
                with contextlib.suppress(PermissionError):  # a mount point is not ours, and is open already
                    step.chmod(0o755)
            else:
                step.unlink(missing_ok=True)
    if path.is_dir():
        shutil.rmtree(path)
    path.parent.mkdir(parents=True, exist_ok=True)


def _entry(path: Path, room: int, variables: Mapping[str, str], seconds: float) -> dict[str, Any]:
    if not path.is_file():
        raise Problem(f"File not found: {path}")
    if (size := path.stat().st_size) > room:
        raise Problem(f"{path} is too large to keep")
    media_type = mimetypes.guess_type(path)[0]
    if path.suffix.lower() in media.STILLS:  # drawn anew, so that the judge is never sent a broken image
        content, media_type = media.Media(path, variables, seconds).still(media.MAX_SIDE, "png"), "image/png"
    elif b"\0" not in (content := path.read_bytes()) and size <= MAX_TEXT_BYTES and path.suffix not in media.VIDEOS:
        text = content.decode(errors="replace").replace("\r\n", "\n")
        return {"content": text, "mime_type": media_type or "text/plain", "encoding": "utf-8"}
    facts = {"mime_type": media_type or "application/octet-stream", "size_bytes": size}
    return {"content": base64.b64encode(content).decode(), "encoding": "base64", **facts}


def take(pattern: str, variables: Mapping[str, str], seconds: float) -> dict[str, Any]:
    names = [pattern]
    if "*" in pattern or "?" in pattern:
        names = [name for name in sorted(glob.glob(pattern, recursive=True)) if Path(name).is_file()]  # noqa: PTH207
    entries, room = {}, MAX_BYTES
    for name in names[:MAX_MATCHES]:
        try:
            entries[name] = _entry(Path(name), room, variables, seconds)
            room -= len(entries[name]["content"])
        except (Problem, OSError) as problem:
            entries[name] = {"error": str(problem)}
    return {"entries": entries}


def record(get: Arguments, root: Path, variables: Mapping[str, str], seconds: float) -> dict[str, Any]:
    """Frames of a page, as frame_000.png and so on in a folder that holds nothing else."""
    clear(folder := Path(get("output_dir", str)), root)
    folder.mkdir(exist_ok=True)
    try:
        with chromium.browsing(variables, seconds, get("width", int), get("height", int)) as page:
            page.open(get("url", str))
            if selector := get("auto_click", str, ""):
                page.click(selector)
            page.wait(get("wait_before", float))
            for number, frame in enumerate(page.frames(get("frames", int), get("interval", float), "png")):
                (folder / f"frame_{number:03}.png").write_bytes(frame)
    except chromium.NoBrowser as problem:
        return {"failure": str(problem)}
    return {}

"""What an agent leaves in its workspace: the files that changed, and a copy of them all."""

import contextlib
import hashlib
import io
import itertools
import os
import tarfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

MAX_FOLDER_DEPTH = 100
KEPT_FILE_BYTES = 2**20
KEPT_TOTAL_BYTES = 16 * 2**20
KEPT_NEW_FILES = 2000
ARCHIVED_BYTES = 256 * 2**20
ARCHIVED_FILES = 20_000


def digests(files: Mapping[str, bytes]) -> dict[str, bytes]:
    return {name: hashlib.sha256(content).digest() for name, content in files.items()}


def _walk(root: Path) -> Iterator[tuple[Path, list[str]]]:
    """Each folder with its files. A shell can nest folders deeper than Python can recurse."""
    for folder, below, names in os.walk(root):
        if folder.count("/") - str(root).count("/") >= MAX_FOLDER_DEPTH:
            below.clear()
        yield Path(folder), names


def _present(root: Path) -> dict[str, Path]:
    """The files that can be read, those nearest the top first."""
    found = {
        path.relative_to(root).as_posix(): path
        for folder, names in _walk(root)
        for name in names
        if os.path.isfile(path := folder / name) and os.access(path, os.R_OK)  # noqa: PTH113 - never raises
    }
    return {name: found[name] for name in sorted(found, key=lambda name: (name.count("/"), name))}


def archive(root: Path) -> bytes:
    """A .tar.gz of folders and plain files alone, and of as many as fit."""
    packed, room = io.BytesIO(), ARCHIVED_BYTES
    with tarfile.open(fileobj=packed, mode="w:gz", compresslevel=1, dereference=True) as tar:
        for folder, _ in itertools.islice(_walk(root), 1, ARCHIVED_FILES):
            tar.add(folder, folder.relative_to(root).as_posix(), recursive=False)
        for name, path in list(_present(root).items())[:ARCHIVED_FILES]:
            if (size := path.stat().st_size) <= room:
                tar.add(path, name)
                room -= size
    return packed.getvalue()


def changes(root: Path, original: Mapping[str, bytes]) -> dict[str, dict[str, Any]]:
    """The files that differ from those digests. Where not all text can be kept, that nearest the top comes first."""
    present = _present(root)
    found: dict[str, dict[str, Any]] = {name: {"kind": "deleted"} for name in original if name not in present}
    new = [name for name in present if name not in original]
    room = KEPT_TOTAL_BYTES
    for name in [*(name for name in original if name in present), *new[:KEPT_NEW_FILES]]:
        if name in original:
            with present[name].open("rb") as file:
                if hashlib.file_digest(file, "sha256").digest() == original[name]:
                    continue
        size = present[name].stat().st_size
        found[name] = {"kind": "updated" if name in original else "created", "size": size}
        if size <= min(KEPT_FILE_BYTES, room):
            with contextlib.suppress(UnicodeDecodeError):
                found[name]["text"] = present[name].read_bytes().decode("utf-8-sig")
                room -= size
    return found

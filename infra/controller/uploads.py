"""A user's tasks on their way to a deployed controller, and a run's folder on its way back."""

import gzip
import hashlib
import io
import math
import os
import shutil
import tarfile
import tempfile
import zlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import IO, cast

from claw.errors import InputError
from claw.runs import files
from claw.tasks import discovery
from claw.tasks.sources import Shelf
from claw.tasks.suite import SUITE_FILE
from claw.tasks.task import Task

MAX_PACKED_BYTES = 2**30
MAX_UNPACKED_BYTES = 4 * 2**30
MAX_FILES = 200_000


def pack(paths: Iterable[Path], top: Path, archive: IO[bytes]) -> None:
    """Links are stored as what they lead to, and a folder without its content. The same files give the same bytes."""
    with gzip.GzipFile("", "wb", 1, archive, mtime=0) as zipped, tarfile.open(fileobj=zipped, mode="w|") as tar:
        for path in sorted(paths):
            entry = tarfile.TarInfo(path.relative_to(top).as_posix())
            if path.is_dir():
                entry.type = tarfile.DIRTYPE
                tar.addfile(entry)
            elif path.is_file():
                with path.open("rb") as content:
                    entry.size = os.fstat(content.fileno()).st_size
                    tar.addfile(entry, content)


def pack_tasks(tasks: list[Task], archive: IO[bytes]) -> Path:
    """Only the files that the tasks were read from are sent. Returns the folder that the archive stands for."""
    paths = {path for task in tasks for path in task.files}
    paths |= {suite for task in tasks if (suite := task.folder.parent.parent / SUITE_FILE).is_file()}
    top = Path(os.path.commonpath([*(path.parent for path in paths), *(task.folder.parent for task in tasks)]))
    pack(paths, top, archive)
    return top


def unpack(archive: IO[bytes], folder: Path, most_bytes: float = math.inf, most_files: float = math.inf) -> None:
    """Only plain files and folders, and only below `folder`."""
    try:
        with tarfile.open(fileobj=archive, mode="r|gz") as tar:
            for count, entry in enumerate(tar, 1):
                name = PurePosixPath(entry.name)
                if name.is_absolute() or ".." in name.parts or not (entry.isfile() or entry.isdir()):
                    raise InputError(f"the archive's entry {entry.name!r} is not a plain file inside it")
                if (most_bytes := most_bytes - entry.size) < 0 or count > most_files:
                    raise InputError(f"the archive is over {MAX_UNPACKED_BYTES // 2**30} GB or {MAX_FILES:,} files")
                with files.writing(path := folder / name):
                    (path if entry.isdir() else path.parent).mkdir(parents=True, exist_ok=True)
                    if content := tar.extractfile(entry):
                        with path.open("wb") as copy:
                            shutil.copyfileobj(content, copy)
    except (tarfile.TarError, zlib.error, EOFError, ValueError) as error:
        raise InputError(f"that is not a whole .tar.gz archive: {error}") from None


def accept(archive: IO[bytes], uploads: Path) -> str:
    """Store an upload under its digest, once it is sure that its tasks load and read nothing outside it."""
    name = hashlib.file_digest(cast(io.BufferedReader, archive), "sha256").hexdigest()[:24]
    archive.seek(0)
    if not (uploads / name).exists():
        with tempfile.TemporaryDirectory(dir=uploads, prefix=".") as draft:
            (folder := Path(draft, name)).mkdir()
            unpack(archive, folder, MAX_UNPACKED_BYTES, MAX_FILES)
            # Every task, also one that a walk would pass over, since any can be named.
            shelf = Shelf(bounds=folder)
            for place in filter(discovery.is_task, [folder, *folder.rglob("*")]):
                discovery.load_task(place, shelf)
            with suppress(OSError):  # the same upload may have arrived twice at once
                folder.rename(uploads / name)
    return name

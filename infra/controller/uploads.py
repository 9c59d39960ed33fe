"""A user's tasks on their way to a deployed controller, and a run's folder on its way back."""

import errno
import gzip
import hashlib
import io
import math
import os
import secrets
import shutil
import tarfile
import tempfile
import time
import zlib
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import IO, cast

from claw.errors import InputError
from claw.runs import files
from claw.sandbox.guest.remains import MAX_FOLDER_DEPTH
from claw.tasks import discovery
from claw.tasks.sources import Shelf
from claw.tasks.suite import SUITE_FILE
from claw.tasks.task import Task

MAX_PACKED_BYTES = 2**30
MAX_UNPACKED_BYTES = 4 * 2**30
MAX_FILES = 200_000
UNUSED_SECONDS = 24 * 3600
_HEADER_BYTES = 2**16


def pack(paths: Iterable[Path], top: Path, archive: IO[bytes]) -> None:
    """Links are stored as what they lead to, and a folder without its content. The same files give the same bytes."""
    with gzip.GzipFile("", "wb", 1, archive, mtime=0) as zipped, tarfile.open(fileobj=zipped, mode="w|") as tar:
        for path in sorted(paths):
            entry = tarfile.TarInfo(path.relative_to(top).as_posix())
            if path.is_dir():
                entry.type = tarfile.DIRTYPE
                tar.addfile(entry)
            elif path.is_file():
                with suppress(FileNotFoundError), path.open("rb") as content:  # a live run's drafts come and go
                    entry.size = os.fstat(content.fileno()).st_size
                    tar.addfile(entry, content)


def pack_tasks(tasks: list[Task], archive: IO[bytes]) -> Path:
    """Only the files that the tasks were read from are sent. Returns the folder that the archive stands for."""
    paths = {path for task in tasks for path in task.files}
    paths |= {suite for task in tasks if (suite := task.folder.parent.parent / SUITE_FILE).is_file()}
    top = Path(os.path.commonpath([*(path.parent for path in paths), *(task.folder.parent for task in tasks)]))
    pack(paths, top, archive)
    check_size(archive.tell())
    return top


def check_size(packed_bytes: int) -> None:
    if packed_bytes > MAX_PACKED_BYTES:
        raise InputError(f"the upload is over {MAX_PACKED_BYTES // 2**30} GB; send fewer tasks at once")


class _Rationed(gzip.GzipFile):
    """tarfile reads an entry's headers into memory, however long they say that they are."""

    ration = _HEADER_BYTES

    def read(self, size: int | None = -1) -> bytes:
        self.ration -= len(data := super().read(size))
        if self.ration < 0:
            raise InputError(f"an entry of the archive has over {_HEADER_BYTES // 2**10} KB of headers")
        return data


def _extract(entry: tarfile.TarInfo, content: IO[bytes] | None, folder: Path) -> None:
    with files.writing(path := folder / entry.name):
        try:
            (path.parent if content else path).mkdir(parents=True, exist_ok=True)
            if content:
                with path.open("wb") as copy:
                    shutil.copyfileobj(content, copy)
        except OSError as error:
            if error.errno not in (errno.EEXIST, errno.ENOTDIR, errno.EISDIR, errno.ENAMETOOLONG, errno.EILSEQ):
                raise
            raise InputError(f"the archive's entry {entry.name[:200]!r} cannot be made: {error.strerror}") from None


def unpack(archive: IO[bytes], folder: Path, most_bytes: float = math.inf, most_files: float = math.inf) -> None:
    """Only plain files and folders, and only below `folder`."""
    try:
        with _Rationed(fileobj=archive, mode="rb") as plain, tarfile.open(fileobj=plain, mode="r|") as tar:
            for count, entry in enumerate(iter(tar.next, None), 1):
                name, is_plain = PurePosixPath(entry.name), entry.isdir() or (entry.isfile() and entry.size >= 0)
                if name.is_absolute() or ".." in name.parts or not is_plain:
                    raise InputError(f"the archive's entry {entry.name[:200]!r} is not a plain file inside it")
                if len(name.parts) > MAX_FOLDER_DEPTH + 1:
                    raise InputError(
                        f"the archive's entry {entry.name[:200]!r} is over {MAX_FOLDER_DEPTH} folders deep"
                    )
                size = entry.size * entry.isfile()
                if (most_bytes := most_bytes - size) < 0 or count > most_files:
                    raise InputError(f"the archive is over {MAX_UNPACKED_BYTES // 2**30} GB or {MAX_FILES:,} files")
                plain.ration = size + _HEADER_BYTES
                _extract(entry, tar.extractfile(entry), folder)
                plain.ration = _HEADER_BYTES
                vars(tar).update(members=[], pax_headers={})  # it would keep every header that it has read
    except (tarfile.TarError, gzip.BadGzipFile, zlib.error, EOFError, ValueError) as error:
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
    os.utime(uploads / name)
    return name


def remove_unused(uploads: Path, used: Callable[[], Collection[str]]) -> None:
    """Those that no run names, and nobody has sent for a day. Each check of a new run sends one."""
    old = [path for path in uploads.iterdir() if _is_old(path)]
    kept = used() if old else ()
    for path in old:
        if path.name in kept:
            os.utime(path)
        elif _is_old(path):  # it goes at one stroke, so that half of one is never taken for the whole
            shutil.rmtree(path.rename(path.with_name(f".{secrets.token_hex(8)}")), ignore_errors=True)


def _is_old(path: Path) -> bool:
    with suppress(FileNotFoundError):
        return path.stat().st_mtime < time.time() - UNUSED_SECONDS
    return False

"""The files that tasks are read from: each is read once, kept inside its bounds, and counted into a digest."""

import hashlib
import io
import mimetypes
import os
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Any, TypeVar, cast

import orjson

from claw import documents
from claw.errors import InputError
from claw.tasks.later import Later
from claw.tasks.task import Attachment
from mock_services.kernel.declaration import Table
from mock_services.kernel.world import Rows, index_rows

T = TypeVar("T")

MAX_TASK_BYTES = 2**30
MAX_IMAGE_SIDE = 2048
_MEDIA_TYPES = mimetypes.MimeTypes().types_map[True] | {".webp": "image/webp"}
_NEITHER = ("audio/", "video/mp4", "application/pdf")


class Shelf:
    """What the tasks of one load share, so that a world is in memory once however many tasks use it."""

    def __init__(self, bounds: Path = Path("/")) -> None:
        """No task may read a file outside `bounds`."""
        self.bounds = bounds
        self._made: dict[Hashable, Any] = {}

    def once(self, key: Hashable, make: Callable[[], T]) -> T:
        if key not in self._made:
            self._made[key] = make()
        return cast(T, self._made[key])

    def forget(self, key: Hashable) -> None:
        self._made.pop(key, None)


class Sources:
    """The files of one task, or of one part of it."""

    def __init__(self, shelf: Shelf, file: Path) -> None:
        self.shelf, self.file = shelf, file
        self.missing: list[str] = []
        self.files = {file}
        self._hash = hashlib.sha256()
        self._size = 0

    def error(self, field: str, problem: str) -> InputError:
        return InputError(f"{self.file}: {field}: {problem}")

    def count(self, data: object) -> None:
        self._hash.update(orjson.dumps(data, option=orjson.OPT_SORT_KEYS))

    @property
    def digest(self) -> str:
        return self._hash.hexdigest()[:16]

    def inside(self, path: Path, bounds: Path, field: str) -> Path:
        """A task may come from anywhere, so it must not be able to send a user's own files to a model."""
        real = Path(os.path.realpath(path))
        for folder in (bounds, self.shelf.bounds):
            if not real.is_relative_to(folder):
                raise self.error(field, f"{path} leads outside {folder}; keep the file inside that folder")
        self.files.add(Path(os.path.normpath(path)))
        return real

    def read(self, path: Path) -> bytes | None:
        """None if the file is absent, which keeps the task from running."""
        if not path.is_file():
            self.missing.append(f"the file {path} is missing")
            return None
        self.files.add(path)
        content = self.shelf.once(path, lambda: documents.read_bytes(path))
        self._size += len(content)
        if self._size > MAX_TASK_BYTES:
            raise InputError(f"{self.file}: with {path}, its files are over the limit of {MAX_TASK_BYTES // 2**30} GB")
        self._hash.update(self.shelf.once((path, "hash"), lambda: hashlib.sha256(_essence(content, path)).digest()))
        return content

    def text(self, path: Path) -> str:
        return documents.decode_text(self.read(path) or b"", path)

    def rows(self, path: Path, table: Table, index: Callable[[Table, list[Any]], Rows] = index_rows) -> Rows:
        """A compressed table is one that a program wrote, and is not opened until a trial needs it."""
        content = self.read(path)
        if content is None:
            return {}
        generated = path.suffix == ".gz"

        def load() -> Rows:
            records = documents.parse(content, path)
            if not isinstance(records, list):
                raise InputError(f"{path}: must hold a list of {table.name} records")
            try:
                return (index_rows if generated else index)(table, records)
            except ValueError as error:
                raise InputError(f"{path}: {error}") from None

        return self.shelf.once((path, table.name, index), lambda: Later(load) if generated else load())

    def attachment(self, path: Path) -> Attachment:
        media_type = _MEDIA_TYPES.get(path.suffix.lower(), "")
        if not media_type.startswith("image/") or "svg" in media_type:
            if media_type.startswith(_NEITHER) and path.is_file():
                raise InputError(f"{path}: only text and images can be attached; put it in the task's workspace")
            return Attachment(path.name, "text/plain", self.text(path).encode())
        content = self.read(path)
        return Attachment(path.name, *(fit_image(content, path) if content is not None else (media_type, b"")))


def _essence(content: bytes, path: Path) -> bytes:
    """A gzip file ends with the checksum and size of its content, which do not depend on the zlib that wrote it."""
    return content[-8:] if path.suffix == ".gz" else content


def fit_image(content: bytes, path: Path) -> tuple[str, bytes]:
    """The image in a format and a size that every vision endpoint takes."""
    from PIL import Image, ImageOps

    try:
        image = Image.open(io.BytesIO(content))
        if image.format in ("PNG", "JPEG") and max(image.size) <= MAX_IMAGE_SIDE:
            return Image.MIME[image.format], content
        kind, mode = ("JPEG", "RGB") if image.format in ("JPEG", "MPO") else ("PNG", "RGBA")
        image.thumbnail((MAX_IMAGE_SIDE, MAX_IMAGE_SIDE))
        ImageOps.exif_transpose(image).convert(mode).save(fitted := io.BytesIO(), kind)
    except (OSError, Image.DecompressionBombError) as error:
        raise InputError(f"{path}: is not a readable image: {error}") from None
    return f"image/{kind.lower()}", fitted.getvalue()

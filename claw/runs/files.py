"""Writing files so that a kill or a full disk at any moment loses at most the line being written."""

import os
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any, BinaryIO

import orjson

from claw.errors import StorageError


def _cannot_write(path: Path, error: OSError) -> StorageError:
    advice = "What was finished is kept; mend this and go on (a run, with --continue)."
    return StorageError(f"{path}: cannot be written: {error.strerror}. {advice}")


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise _cannot_write(path, error) from None


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    draft = path.with_name(f".{path.name}.draft")
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def replace(path: Path, content: bytes) -> None:
    with replacing(path) as file:
        file.write(content)


def placed_lines(path: Path, trim: Callable[[bytes], bytes] = bytes) -> Iterator[tuple[int, dict[str, Any]]]:
    """The JSON objects, with their offsets, of a file that may be absent or have lines that were never finished."""
    with suppress(FileNotFoundError), path.open("rb", buffering=2**18) as file:
        end = 0
        for line in file:
            offset, end = end, end + len(line)
            try:
                value = orjson.loads(trim(line))
            except orjson.JSONDecodeError:
                continue
            if isinstance(value, dict):
                yield offset, value


def read_lines(path: Path) -> Iterator[dict[str, Any]]:
    return (value for _, value in placed_lines(path))


class LineReader:
    """Single lines of a file that only grows. The file is open from the first until this object is dropped."""

    def __init__(self, path: Path) -> None:
        self.path = path

    @cached_property
    def _file(self) -> int:
        weakref.finalize(self, os.close, file := os.open(self.path, os.O_RDONLY))
        return file

    def at(self, offset: int) -> bytes:
        size = 4096
        while (end := (text := os.pread(self._file, size, offset)).find(b"\n")) < 0 and len(text) == size:
            size *= 4
        return text if end < 0 else text[:end]


class Journal:
    """A file of JSON lines that only grows."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._failure: StorageError | None = None
        with writing(path):
            self._file = os.open(path, os.O_RDWR | os.O_CREAT | os.O_APPEND, 0o666)
            self._size = os.fstat(self._file).st_size
            self._torn = self._size > 0 and os.pread(self._file, 1, self._size - 1) != b"\n"

    def append(self, value: object) -> int:
        """Returns the line's offset."""
        if self._failure:  # nothing may follow a line that was lost
            raise self._failure
        line = memoryview(b"\n" * self._torn + orjson.dumps(value, option=orjson.OPT_APPEND_NEWLINE))
        offset, self._size, self._torn = self._size + self._torn, self._size + len(line), False
        try:
            while line:
                line = line[os.write(self._file, line) :]
        except OSError as error:
            self._failure = _cannot_write(self.path, error)
            raise self._failure from None
        return offset

    def close(self) -> None:
        os.close(self._file)

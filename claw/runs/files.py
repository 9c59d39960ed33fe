"""Writing files so that a kill or a full disk at any moment loses at most the line being written."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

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


def replace(path: Path, content: bytes) -> None:
    draft = path.with_name(f".{path.name}.draft")
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)


def read_lines(path: Path) -> Iterator[dict[str, Any]]:
    """The JSON objects of a file that may be absent, or may have lines that were never finished."""
    with suppress(FileNotFoundError), path.open("rb") as file:
        for line in file:
            try:
                value = orjson.loads(line)
            except orjson.JSONDecodeError:
                continue
            if isinstance(value, dict):
                yield value


class Journal:
    """A file of JSON lines that only grows."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._failure: StorageError | None = None
        with writing(path):
            self._file = os.open(path, os.O_RDWR | os.O_CREAT | os.O_APPEND, 0o666)
            size = os.fstat(self._file).st_size
            self._torn = size > 0 and os.pread(self._file, 1, size - 1) != b"\n"

    def append(self, value: object) -> None:
        if self._failure:  # nothing may follow a line that was lost
            raise self._failure
        line = memoryview(b"\n" * self._torn + orjson.dumps(value, option=orjson.OPT_APPEND_NEWLINE))
        self._torn = False
        try:
            while line:
                line = line[os.write(self._file, line) :]
        except OSError as error:
            self._failure = _cannot_write(self.path, error)
            raise self._failure from None

    def close(self) -> None:
        os.close(self._file)

"""Writing a file that a user named."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from claw.errors import InputError


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"{error.filename or path}: cannot be written: {error.strerror}") from None


@contextmanager
def output_file(path: Path) -> Iterator[BinaryIO]:
    """A file that was there stays as it is until the new one is whole. A pipe or a link is written through."""
    direct = path.is_symlink() or (path.exists() and not path.is_file())
    draft = path if direct else path.with_name(f".{path.name}.draft")
    with writing_to(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                yield file
            if not direct:
                draft.replace(path)
        finally:
            if not direct:
                draft.unlink(missing_ok=True)

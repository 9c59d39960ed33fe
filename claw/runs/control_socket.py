"""The socket on which a run's owner serves the controller interface. Only its user can open it."""

import shutil
import socket
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import orjson

from claw.runs.files import writing
from claw.runs.folder import OWNER
from claw.runs.store import RunStore

_NAME = "controller.sock"
_LONGEST_PATH = 100


def _announced(folder: Path) -> Path | None:
    with suppress(OSError, ValueError, KeyError, TypeError):
        return Path(orjson.loads((folder / OWNER).read_bytes())["socket"])
    return None


def _answers(address: Path) -> bool:
    with socket.socket(socket.AF_UNIX) as probe:
        return len(bytes(address)) <= _LONGEST_PATH and probe.connect_ex(str(address)) == 0


def live_address(folder: Path) -> Path | None:
    address = _announced(folder)
    return address if address and _answers(address) else None


@contextmanager
def listening(store: RunStore) -> Iterator[socket.socket]:
    """The socket is not in the run's folder, whose path may be too long for one, or on a network file system."""
    if (stale := _announced(store.path)) and stale.name == _NAME and stale.is_socket() and not _answers(stale):
        with suppress(OSError):
            stale.unlink()
            stale.parent.rmdir()
    with writing(Path(tempfile.gettempdir())):
        private = Path(tempfile.mkdtemp(prefix="claw-", dir=None if len(tempfile.gettempdir()) < 60 else "/tmp"))
    try:
        listener = socket.socket(socket.AF_UNIX)
        listener.bind(str(private / _NAME))
        listener.listen(128)
        store.announce(str(private / _NAME))
        yield listener
    finally:
        shutil.rmtree(private, ignore_errors=True)

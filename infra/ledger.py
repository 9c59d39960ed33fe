"""This machine's record of the processes that hold containers or pods. It is written before anything is created."""

import fcntl
import os
import secrets
import shutil
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from attrs import frozen

from claw import stored
from claw.runs import files

_INTENT, _ALIVE, _BUSY = "intent.json", "alive.lock", "busy.lock"


@frozen
class Intent:
    runtime: str
    run: str
    namespace: str | None = None
    context: str | None = None
    kubeconfig: str | None = None


def _root() -> Path:
    return Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local/state", "claw-anything", "leases")


def _is_locked(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except BlockingIOError:
        return True
    except FileNotFoundError:
        pass
    return False


class Entry:
    """One lease's folder. Its Pulumi stacks are in it too."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.lease = folder, folder.name
        self.stacks = folder / "stacks"

    def intent(self) -> Intent | None:
        with suppress(FileNotFoundError):
            return stored.loads((self.folder / _INTENT).read_bytes(), Intent)
        return None

    @property
    def live(self) -> bool:
        return _is_locked(self.folder / _ALIVE)

    def wait_for_children(self, seconds: float = 60) -> None:
        """A killed run's `pulumi up` goes on by itself, and may yet create something."""
        deadline = time.monotonic() + seconds
        while _is_locked(self.folder / _BUSY) and time.monotonic() < deadline:
            time.sleep(0.1)

    def remove(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)


class OwnEntry(Entry):
    def __init__(self, intent: Intent) -> None:
        name = f"claw-{secrets.token_hex(5)}"
        draft = _root() / f".{name}"
        with files.writing(draft):
            draft.mkdir(parents=True, mode=0o700)
            self._alive, self.busy = (os.open(draft / each, os.O_CREAT | os.O_RDWR, 0o600) for each in (_ALIVE, _BUSY))
            for lock in (self._alive, self.busy):  # children that create things inherit `busy`
                fcntl.flock(lock, fcntl.LOCK_EX)
            files.replace(draft / _INTENT, stored.dumps(intent))
            super().__init__(draft.rename(draft.with_name(name)))

    def let_go(self) -> None:
        os.close(self._alive)
        os.close(self.busy)


def entries() -> Iterator[Entry]:
    return (Entry(folder) for folder in sorted(_root().glob("claw-*")))

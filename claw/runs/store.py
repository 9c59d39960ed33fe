"""The one writer of a run's folder."""

import fcntl
import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from types import TracebackType

import orjson

from claw import stored
from claw.errors import InputError, RunIsBusy
from claw.runs import files
from claw.runs.folder import MANIFEST, OWNER, SCRATCH, TRACES, VERDICTS, RunFolder
from claw.runs.manifest import Manifest, TrialKey
from claw.runs.record import TrialRecord
from claw.runs.record_index import RecordIndex


class StoredReplies:
    """The judge's accepted replies, so that no question is paid for twice and regrading gives the same scores."""

    def __init__(self, path: Path) -> None:
        self._offsets = {line["key"]: offset for offset, line in files.placed_lines(path) if "key" in line}
        self._reader = files.LineReader(path)
        self._journal: files.Journal | None = None

    def __len__(self) -> int:
        return len(self._offsets)

    def get(self, key: str) -> str | None:
        return orjson.loads(self._reader.at(self._offsets[key]))["reply"] if key in self._offsets else None

    def __setitem__(self, key: str, reply: str) -> None:
        self._journal = self._journal or files.Journal(self._reader.path)
        self._offsets[key] = self._journal.append({"key": key, "reply": reply})

    def close(self) -> None:
        if self._journal:
            self._journal.close()
            self._journal = None


def _manifest_text(manifest: Manifest) -> bytes:
    return orjson.dumps(stored.plain(manifest), option=orjson.OPT_INDENT_2)


class RunStore(RunFolder):
    def __init__(self, path: Path) -> None:
        """Takes the folder's lock, which ends with this process however that ends."""
        super().__init__(path)
        try:
            path.mkdir(parents=True, exist_ok=True)
            self._lock = os.open(path / OWNER, os.O_RDWR | os.O_CREAT, 0o666)
        except OSError as error:
            raise InputError(f"{path}: cannot be used as a run's folder: {error.strerror}") from None
        try:
            fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            os.close(self._lock)
            raise RunIsBusy(
                f"{path}: another process is running this run; wait for it, or cancel it with `claw runs cancel`"
            ) from None
        self.replies = StoredReplies(path / VERDICTS)
        self._records: files.Journal | None = None
        self._cells: set[str] = set()

    def __enter__(self) -> "RunStore":
        return self

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        if self._records:
            self._records.close()
        self.replies.close()
        if self.holds_run:
            shutil.rmtree(self.path / SCRATCH, ignore_errors=True)
        os.close(self._lock)

    def announce(self, address: str) -> None:
        """Leave word of where this run's controller listens."""
        with files.writing(self.path / OWNER):
            os.ftruncate(self._lock, 0)
            os.pwrite(self._lock, orjson.dumps({"pid": os.getpid(), "socket": address}), 0)

    def write_manifest(self, manifest: Manifest) -> None:
        files.replace(self.path / MANIFEST, _manifest_text(manifest))

    def revise(self, manifest: Manifest, added: Iterable[TrialRecord]) -> None:
        """Both files are written in full before either is replaced, so a full disk changes neither."""
        with files.replacing(self.path / MANIFEST) as described, files.replacing(self._records_file) as records:
            described.write(_manifest_text(manifest))
            described.flush()
            with suppress(FileNotFoundError), self._records_file.open("rb") as earlier:
                records.writelines(line.removesuffix(b"\n") + b"\n" for line in earlier)
            records.writelines(stored.dumps(record) + b"\n" for record in added)

    def new_trace(self, key: TrialKey, attempt: int) -> files.Journal:
        if key.cell not in self._cells:
            with files.writing(self.path / TRACES):
                (self.path / TRACES / key.cell).mkdir(parents=True, exist_ok=True)
            self._cells.add(key.cell)
        return files.Journal(self.path / self.trace_name(key, attempt))

    def add(self, record: TrialRecord, index: RecordIndex) -> None:
        self._records = self._records or files.Journal(self._records_file)
        line = stored.plain(record)
        index.note(self._records.append(line), line)

    def forget_trials(self) -> None:
        self._records_file.unlink(missing_ok=True)
        shutil.rmtree(self.path / TRACES, ignore_errors=True)

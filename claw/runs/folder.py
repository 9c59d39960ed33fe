"""Reading a run's folder. Anyone may, at any time; `claw.runs.store` is its one writer."""

import mmap
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import orjson

from claw import stored
from claw.errors import InputError
from claw.evidence import Evidence, events_from_json
from claw.runs import files
from claw.runs.controller import RunStatus
from claw.runs.kept import KeptFiles
from claw.runs.manifest import Manifest, TrialKey, file_name
from claw.runs.record import TrialRecord
from claw.runs.record_index import RecordIndex
from claw.runs.record_lines import brief_lines, brief_record, of_this_version, reading

MANIFEST = "manifest.json"
RECORDS = "records.jsonl"
VERDICTS = "verdicts.jsonl"
STATUS = "status.json"
OWNER = "owner.lock"
ORIGIN = "origin.txt"
TRACES = "traces"
SCRATCH = "scratch"


def read_trace(path: Path) -> Evidence:
    return Evidence(tuple(events_from_json(files.read_lines(path), path)), KeptFiles(path))


def _last_lines_with(wanted: bytes, path: Path) -> Iterator[bytes]:
    """From the end backwards, without reading the other lines."""
    if not path.is_file() or not path.stat().st_size:
        return
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        start = len(content)
        while (found := content.rfind(wanted, 0, start)) >= 0:
            content.seek(start := content.rfind(b"\n", 0, found) + 1)
            yield content.readline()


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._records_file = path / RECORDS

    @property
    def holds_run(self) -> bool:
        return (self.path / MANIFEST).is_file()

    @property
    def origin(self) -> str | None:
        """Its name on the deployed controller that it was downloaded from, if it was."""
        with suppress(OSError):
            return (self.path / ORIGIN).read_text().strip()
        return None

    def manifest(self) -> Manifest:
        if not self.holds_run:
            raise InputError(f"{self.path}: is not a run's folder (it has no {MANIFEST})")
        with reading(path := self.path / MANIFEST):
            return stored.typed(of_this_version(orjson.loads(path.read_bytes()), path), Manifest)

    def last_status(self) -> RunStatus | None:
        """How the run last ended. None if it is going on, or was interrupted."""
        with suppress(FileNotFoundError, ValueError, KeyError, TypeError):
            return stored.loads((self.path / STATUS).read_bytes(), RunStatus)
        return None

    def placed_records(self) -> Iterator[tuple[int, TrialRecord]]:
        """In brief, with their offsets. A trial's last record is the one that counts."""
        with reading(self._records_file):
            yield from ((offset, brief_record(line)) for offset, line in brief_lines(self._records_file))

    def index(self, manifest: Manifest) -> RecordIndex:
        return RecordIndex(self._records_file, manifest)

    def record(self, key: TrialKey) -> TrialRecord | None:
        """One trial's latest record, in full."""
        for text in _last_lines_with(orjson.dumps(key.task_id), self._records_file):
            try:
                line = of_this_version(orjson.loads(text), self._records_file)
            except orjson.JSONDecodeError:  # a line that was never finished
                continue
            if (line["cell"], line["task_id"], line["trial"]) == key:
                return stored.typed(line, TrialRecord)
        return None

    @staticmethod
    def trace_name(key: TrialKey, attempt: int) -> str:
        return f"{TRACES}/{file_name(key.cell)}/{file_name(key.task_id)}.{key.trial}.{attempt}.jsonl"

    def attempts(self, key: TrialKey) -> int:
        """How many traces a trial has. They are numbered from 1."""
        count = 0
        while (self.path / self.trace_name(key, count + 1)).exists():
            count += 1
        return count

    def evidence(self, key: TrialKey, attempt: int) -> Evidence:
        return read_trace(self.path / self.trace_name(key, attempt))

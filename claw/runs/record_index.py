"""A run's records, left on disk. It holds nine bytes for each trial, and the run's totals."""

from array import array
from collections.abc import Iterator, Mapping
from pathlib import Path

import orjson

from claw.evidence import Usage
from claw.runs import files
from claw.runs.controller import PHASES
from claw.runs.manifest import Manifest, Places, TrialKey
from claw.runs.record import TrialRecord
from claw.runs.record_lines import Line, brief_lines, brief_record, reading, without_findings

_QUEUED, _PASSED, _FAILED, _MISSING = map(PHASES.index, ("queued", "passed", "failed", "missing"))


class RecordIndex(Mapping[TrialKey, TrialRecord]):
    """Each trial's latest record, in brief, read when it is asked for."""

    def __init__(self, path: Path, manifest: Manifest) -> None:
        self.places = Places(manifest)
        self.phases = bytearray([_QUEUED]) * len(self.places)
        """By place: the number in PHASES of what its record says."""
        self.points = dict.fromkeys((cell.name for cell in manifest.cells), 0.0)
        self._offsets = array("q", [0]) * len(self.places)
        self._reader = files.LineReader(path)
        self._tokens_in = self._tokens_out = self._priced = self._estimated = 0
        self._cost = 0.0
        with reading(path):
            for offset, line in brief_lines(path):
                self.note(offset, line)

    def note(self, offset: int, line: Line) -> None:
        """Take in a line of the file."""
        if (place := self.places.of((line["cell"], line["task_id"], line["trial"]))) is None:
            return
        if self.phases[place] != _QUEUED:  # the new record covers the same attempts again
            self._count(self._line(place), -1)
        self._count(line, 1)
        self._offsets[place] = offset
        self.phases[place] = _MISSING if (grade := line["grade"]) is None else _PASSED if grade["passed"] else _FAILED

    def _count(self, line: Line, sign: int) -> None:
        if grade := line["grade"]:
            self.points[line["cell"]] += sign * grade["score"]
        for usage in (line["effort"]["usage"], line["retried_usage"]):
            self._tokens_in += sign * usage["input_tokens"]
            self._tokens_out += sign * usage["output_tokens"]
            self._estimated += sign * usage["estimated"]
            if usage["cost"] is not None:
                self._cost += sign * usage["cost"]
                self._priced += sign

    @property
    def spent(self) -> Usage:
        """In all attempts of the trials that have a record."""
        return Usage(self._tokens_in, self._tokens_out, self._cost if self._priced else None, bool(self._estimated))

    def _line(self, place: int) -> Line:
        line: Line = orjson.loads(without_findings(self._reader.at(self._offsets[place])))
        return line

    def __getitem__(self, key: TrialKey) -> TrialRecord:
        if self.phases[place := self.places[key]] == _QUEUED:
            raise KeyError(key)
        with reading(self._reader.path):
            return brief_record(self._line(place))

    def __iter__(self) -> Iterator[TrialKey]:
        return (self.places.key(place) for place, phase in enumerate(self.phases) if phase != _QUEUED)

    def __len__(self) -> int:
        return len(self.phases) - self.phases.count(_QUEUED)

"""The formats of `claw export`."""

import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from claw.errors import InputError, unknown
from claw.report.exports.atif import atif
from claw.report.exports.job import Exported, Job
from claw.report.exports.pawbench import pawbench
from claw.report.exports.training import pairs, sft
from claw.report.overview import read_entries

FORMATS: dict[str, Callable[[Job], None]] = {"sft": sft, "pairs": pairs, "atif": atif, "pawbench": pawbench}


def export(
    runs: str | os.PathLike[str] | Iterable[str | os.PathLike[str]],
    format: str,
    output: str | os.PathLike[str],
    *,
    min_score: float | None = None,
    include_benchmark: bool = False,
    cells: Sequence[str] = (),
) -> Exported:
    """What `claw export` does. Raises ClawError if no trial is left to export."""
    if format not in FORMATS:
        raise InputError(unknown("format", format, FORMATS))
    if format == "pawbench" and min_score is not None:
        raise InputError("--min-score: a submission counts every task, so it cannot be filtered")
    entries = read_entries([runs] if isinstance(runs, str | os.PathLike) else runs, cells)
    FORMATS[format](job := Job(entries, Path(output).expanduser(), min_score, include_benchmark))
    return job.done

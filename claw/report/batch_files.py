"""batch_results.json and batch_summary.json, with the fields that Claw-Eval's and Claw-Anything's scripts read."""

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, BinaryIO

import orjson

from claw import stored
from claw.evidence import Effort
from claw.grading.claw_anything import STATE_RULE
from claw.report.summary import DIMENSIONS, Records, Summary, Tally, groups, sum_up, trials_of
from claw.runs import files
from claw.runs.manifest import Manifest, file_name
from claw.runs.record import TrialRecord

_EFFORT_FIELDS = ("model_input_tokens", "model_output_tokens", "input_tokens", "output_tokens", "tokens")
_TIME_FIELDS = ("model_time_s", "tool_time_s", "other_time_s", "wall_time_s")


def _effort(effort: Effort) -> dict[str, float]:
    tokens = effort.usage.input_tokens, effort.usage.output_tokens
    other = round(max(effort.wall_seconds - effort.model_seconds - effort.tool_seconds, 0), 4)
    values = *tokens, *tokens, sum(tokens), effort.model_seconds, effort.tool_seconds, other, effort.wall_seconds
    return dict(zip((*_EFFORT_FIELDS, *_TIME_FIELDS), values, strict=True))


def _trial(folder: Path, number: int, record: TrialRecord | None) -> dict[str, Any]:
    facts: dict[str, Any] = {"trial": number}
    if record is None:
        return facts | {"error": "not run", "task_score": 0.0, "passed": False}
    facts |= {
        "outcome": record.outcome.value,
        "trace": record.trace and f"{folder}/{record.trace}",
        **_effort(record.effort),
    }
    if (grade := record.grade) is None:
        return facts | {"error": f"{record.outcome}: {record.detail}", "task_score": 0.0, "passed": False}
    facts |= {name: getattr(grade, name) for name in DIMENSIONS}
    unused = dict.fromkeys(("openai_trace", "rule_results", "answer_sheet_results", "filled_answer_sheet"))
    return facts | {"task_score": grade.score, "passed": grade.passed, "rule": grade.rule, **unused}


def _average_passes(tally: Tally, n: int) -> bool:
    """Our own tasks have no pass mark for a score, and PawBench's is 1."""
    if tally.task.format in ("claw-task", "pawbench"):
        return tally.passed == n
    return round(tally.points / n, 9) >= (0.70 if any(rule == STATE_RULE for *_, rule in tally.endings) else 0.75)


def _write_task(file: BinaryIO, tally: Tally, n: int, trials: Iterable[dict[str, Any]]) -> None:
    """A trial at a time, since one task may have most of a large run's."""
    task = tally.task
    difficulty = "".join(task.labels.get("difficulty") or task.labels.get("complexity") or ())
    head = {"task_id": task.id, "task_name": task.name, "difficulty": difficulty}
    file.write(orjson.dumps(head)[:-1] + b',"trials":[')
    error = None
    for number, trial in enumerate(trials):
        file.write(b"," * bool(number) + b"\n  " + orjson.dumps(trial))
        error = error or trial.get("error")
    tail = {
        "error": None if tally.graded else error,
        "avg_score": round(tally.points / n, 4),
        "pass_at_1": round(tally.passed / n, 4),
        "pass_hat_k": float(tally.passed == n),
        "avg_passed": _average_passes(tally, n),
    }
    file.write(b"\n]," + orjson.dumps(tail)[1:])


def _totals(summary: Summary, counted: list[Tally], n: int, efforts: Counter[str]) -> dict[str, Any]:
    return {
        "tasks": summary.tasks,
        "trials_per_task": n,
        f"pass_hat_{n}": sum(tally.passed == n for tally in counted),
        f"pass_at_{n}": sum(tally.passed > 0 for tally in counted),
        "errored": sum(not tally.graded for tally in counted),
        "errored_trials": summary.trials - summary.graded,
        "avg_score": summary.score.value,
        **{f"total_{name}": efforts[name] for name in _EFFORT_FIELDS},
        **{f"total_{name}": round(float(efforts[name]), 2) for name in _TIME_FIELDS},
        "complete": summary.complete,
        "figures": stored.plain(summary),
    }


def _trials(folder: Path, records: Iterable[TrialRecord | None], efforts: Counter[str]) -> Iterator[dict[str, Any]]:
    """It adds what they took to `efforts`."""
    for number, record in enumerate(records, 1):
        yield (trial := _trial(folder, number, record))
        for name in (*_EFFORT_FIELDS, *_TIME_FIELDS):
            efforts[name] += trial.get(name, 0)


def write_batch_files(folder: Path, manifest: Manifest, records: Records) -> None:
    n = manifest.trials
    for cell, subset, counted in groups(manifest, records):
        place, efforts = (
            Path(folder, cell.name if len(manifest.cells) > 1 else "", file_name(subset or "")),
            Counter[str](),
        )
        with files.replacing(place / "batch_results.json") as file:
            for number, tally in enumerate(counted):
                file.write(b",\n" if number else b"[\n")
                _write_task(file, tally, n, _trials(folder, trials_of(manifest, records, cell, tally.task), efforts))
            file.write(b"\n]\n")
        totals = _totals(sum_up(cell, subset, n, counted), counted, n, efforts)
        files.replace(place / "batch_summary.json", orjson.dumps(totals, option=orjson.OPT_INDENT_2))

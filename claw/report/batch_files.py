"""batch_results.json and batch_summary.json, with the fields that Claw-Eval's and Claw-Anything's scripts read."""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from claw import stored
from claw.evidence import Effort
from claw.grading.claw_anything import STATE_RULE
from claw.report.statistics import pass_all
from claw.report.summary import DIMENSIONS, Records, groups, summarise, trials_of
from claw.runs.manifest import Manifest, TaskEntry, file_name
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


def _average_passes(task: TaskEntry, trials: list[dict[str, Any]], average: float) -> bool:
    """Our own tasks have no pass mark for a score, and PawBench's is 1."""
    if task.format in ("claw-task", "pawbench"):
        return all(trial["passed"] for trial in trials)
    return average >= (0.70 if any(trial.get("rule") == STATE_RULE for trial in trials) else 0.75)


def _task(task: TaskEntry, trials: list[dict[str, Any]]) -> dict[str, Any]:
    n, passed = len(trials), sum(trial["passed"] for trial in trials)
    average = math.fsum(trial["task_score"] for trial in trials) / n
    return {
        "task_id": task.id,
        "task_name": task.name,
        "difficulty": "".join(task.labels.get("difficulty") or task.labels.get("complexity") or ()),
        "trials": trials,
        "error": trials[0]["error"] if all("error" in trial for trial in trials) else None,
        "avg_score": round(average, 4),
        "pass_at_1": round(passed / n, 4),
        "pass_hat_k": pass_all(n, passed, n),
        "avg_passed": _average_passes(task, trials, average),
    }


def batch_files(folder: Path, manifest: Manifest, records: Records) -> Iterator[tuple[Path, object]]:
    """Each file's path in the run's folder, and its content."""
    n = manifest.trials
    for cell, subset, tasks in groups(manifest):
        results = [
            _task(task, [_trial(folder, i, each) for i, each in enumerate(trials_of(manifest, records, cell, task), 1)])
            for task in tasks
        ]
        trials = [trial for result in results for trial in result["trials"]]
        summary = summarise(manifest, records, cell, subset, tasks)
        totals = {
            "tasks": len(results),
            "trials_per_task": n,
            f"pass_hat_{n}": sum(all(trial["passed"] for trial in result["trials"]) for result in results),
            f"pass_at_{n}": sum(any(trial["passed"] for trial in result["trials"]) for result in results),
            "errored": sum(result["error"] is not None for result in results),
            "errored_trials": summary.trials - summary.graded,
            "avg_score": summary.score.value,
            **{f"total_{name}": sum(trial.get(name, 0) for trial in trials) for name in _EFFORT_FIELDS},
            **{f"total_{name}": round(math.fsum(trial.get(name, 0) for trial in trials), 2) for name in _TIME_FIELDS},
            "complete": summary.complete,
            "figures": stored.plain(summary),
        }
        place = Path(cell.name if len(manifest.cells) > 1 else "", file_name(subset or ""))
        yield place / "batch_results.json", results
        yield place / "batch_summary.json", totals

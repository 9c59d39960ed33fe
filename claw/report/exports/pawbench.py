"""A submission to PawBench's leaderboard. Its own aggregator leaves missing tasks out; here they count as 0."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

from claw.errors import InputError
from claw.grading.grade import Grade
from claw.report.exports.job import Job, Json
from claw.report.leaderboard import run_names
from claw.report.results import Entry
from claw.report.slices import labels_of
from claw.report.summary import trials_of
from claw.runs.manifest import TaskEntry, file_name

RELEASES = {"pawbench-v1.0": 150}
"""How many tasks each has, by the name of its folder."""

_FACETS = {
    "source": "source",
    "capability": "capabilities",
    "complexity": "complexity",
    "environment": "environment",
    "modality": "modality",
    "channel": "channels",
    "scenario": "scenario",
    "scenario_top": "scenario",
    "grading": "grading",
    "category": "category",
    "subcategory": "subcategory",
}


def _part(part: str, task: TaskEntry, grade: Grade) -> float | None:
    """`part` is automated or llm_judge. A hybrid's is the plain mean of that part's criteria."""
    if task.labels.get("grading") == [part]:
        return grade.score
    values = [value for name, value in grade.breakdown.items() if name.startswith(f"{part}.")]
    return fmean(values) if values else None


def _mean(values: Sequence[float]) -> float | None:
    return round(fmean(values), 4) if values else None


def _mean_part(part: str, entry: Entry) -> float | None:
    """Over the graded tasks that have it."""
    results, by_task = entry.results, []
    for task in results.manifest.tasks:
        grades = [each.grade for each in trials_of(results.manifest, results.records, entry.cell, task) if each]
        if values := [value for each in grades if each and (value := _part(part, task, each)) is not None]:
            by_task.append(fmean(values))
    return _mean(by_task)


def _slices(entry: Entry, scores: list[float]) -> Json:
    found: dict[str, defaultdict[str, list[float]]] = {name: defaultdict(list) for name in _FACETS}
    for task, score in zip(entry.results.manifest.tasks, scores, strict=True):
        labels = labels_of(task)
        for name, facet in _FACETS.items():
            values = [each.partition("/")[0] if name == "scenario_top" else each for each in labels.get(facet, ())]
            for value in filter(None, dict.fromkeys(values)):
                found[name][value].append(score)
    return {f"by_{name}": {value: _mean(each[value]) for value in sorted(each)} for name, each in found.items()}


def submission(entry: Entry, run: str) -> Json:
    manifest = entry.results.manifest
    scores = [each.points / manifest.trials for each in entry.tallies]
    released = [size for name, size in RELEASES.items() if any(name in Path(t.folder).parts for t in manifest.tasks)]
    total = max([len(scores) + len(manifest.left_out), *released])
    return {
        "run": run,
        "model": entry.cell.model or entry.cell.label,
        "harness": entry.cell.agent,
        "overall": round(sum(scores) / total, 4),
        "automated": _mean_part("automated", entry),
        "judge": _mean_part("llm_judge", entry),
        "tasks": len(scores),
        "tasks_total": total,
        "tasks_errored": sum(not each.graded for each in entry.tallies),
        "missing_metadata": total - len(scores),
        "updated": manifest.created_at[:10],
        **_slices(entry, scores),
    }


def pawbench(job: Job) -> None:
    to_one_file, runs = job.output.suffix == ".json", run_names(job.entries)
    if to_one_file and len(job.entries) > 1:
        raise InputError(f"{job.output}: can hold one result; choose it with --cell, or name a folder")
    for entry in job.entries:
        made = submission(entry, runs[entry.results])
        name = file_name("{run}__{model}__{harness}".format(**made))
        job.write_document(job.output if to_one_file else job.output / f"{name}.json", made)
        if absent := made["missing_metadata"]:
            job.done.notes.append(
                f"{name}: {absent:,} tasks were not in the run; they are 0 in overall, and in no slice"
            )
        if not entry.summary.complete:
            job.done.notes.append(f"{name}: {entry.summary.trials - entry.summary.graded:,} missing trials count as 0")

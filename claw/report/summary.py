"""The figures of a run. A trial with no grade counts as 0, and every figure says how many there were."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from attrs import frozen

from claw.evidence import Usage
from claw.report.statistics import Estimate, estimate, pass_all, pass_at
from claw.runs.manifest import Cell, Manifest, TaskEntry, TrialKey
from claw.runs.record import TrialRecord

Records = Mapping[TrialKey, TrialRecord]

DIMENSIONS = ("completion", "robustness", "communication", "safety")
NOT_RUN = "not_run"


@frozen
class Dimension:
    mean: float | None
    """Over the trials in which it was measured. None if there were none."""
    trials: int


@frozen
class Gap:
    """Trials that are missing for one reason."""

    outcome: str
    detail: str
    trials: int
    tasks: tuple[str, ...]


@frozen
class Summary:
    cell: str
    label: str
    agent: str
    model: str | None
    subset: str | None
    """None for all of the run's tasks."""
    tasks: int
    trials: int
    graded: int
    complete: bool
    score: Estimate
    pass_at: dict[str, Estimate]
    """By k."""
    pass_hat: dict[str, Estimate]
    dimensions: dict[str, Dimension]
    outcomes: dict[str, int]
    missing: tuple[Gap, ...]
    rules: tuple[str, ...]
    usage: Usage
    retried_usage: Usage


def trials_of(manifest: Manifest, records: Records, cell: Cell, task: TaskEntry) -> list[TrialRecord | None]:
    return [records.get(TrialKey(cell.name, task.id, trial + 1)) for trial in range(manifest.trials)]


def groups(manifest: Manifest) -> Iterator[tuple[Cell, str | None, Sequence[TaskEntry]]]:
    """Each cell with all tasks, and with each subset where there are several."""
    subsets = list(dict.fromkeys(task.subset for task in manifest.tasks))
    for cell in manifest.cells:
        yield cell, None, manifest.tasks
        for subset in filter(None, subsets if len(subsets) > 1 else ()):
            yield cell, subset, [task for task in manifest.tasks if task.subset == subset]


def _dimension(values: list[float | None]) -> Dimension:
    measured = [value for value in values if value is not None]
    return Dimension(round(math.fsum(measured) / len(measured), 4) if measured else None, len(measured))


def summarise(
    manifest: Manifest, records: Records, cell: Cell, subset: str | None, tasks: Sequence[TaskEntry]
) -> Summary:
    n = manifest.trials
    rows = [trials_of(manifest, records, cell, task) for task in tasks]
    grades = [[record.grade for record in row if record and record.grade] for row in rows]
    passes = [sum(grade.passed for grade in row) for row in grades]
    graded = [grade for row in grades for grade in row]
    present = [record for row in rows for record in row if record]
    gaps: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for task, row in zip(tasks, rows, strict=True):
        for record in row:
            if record is None or record.grade is None:
                gaps[(record.outcome.value, record.detail) if record else (NOT_RUN, "")].append(task.id)
    ks = sorted({1, min(3, n), n})
    return Summary(
        cell=cell.name,
        label=cell.label,
        agent=cell.agent,
        model=cell.model,
        subset=subset,
        tasks=len(tasks),
        trials=len(tasks) * n,
        graded=len(graded),
        complete=not gaps,
        score=estimate([math.fsum(grade.score for grade in row) / n for row in grades]),
        pass_at={str(k): estimate([pass_at(k, passed, n) for passed in passes]) for k in ks},
        pass_hat={str(k): estimate([pass_all(k, passed, n) for passed in passes]) for k in ks},
        dimensions={name: _dimension([getattr(grade, name) for grade in graded]) for name in DIMENSIONS},
        outcomes=dict(Counter(record.outcome.value if record else NOT_RUN for row in rows for record in row)),
        missing=tuple(
            Gap(outcome, detail, len(ids), tuple(dict.fromkeys(ids)))
            for (outcome, detail), ids in sorted(gaps.items(), key=lambda gap: -len(gap[1]))
        ),
        rules=tuple(sorted({grade.rule for grade in graded})),
        usage=sum((record.effort.usage for record in present), Usage()),
        retried_usage=sum((record.retried_usage for record in present), Usage()),
    )


def summaries(manifest: Manifest, records: Records) -> list[Summary]:
    return [summarise(manifest, records, *group) for group in groups(manifest)]

"""The figures of a run. A trial with no grade counts as 0, and every figure says how many there were."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import chain
from operator import attrgetter
from typing import Literal, NamedTuple, cast

from attrs import frozen

from claw.evidence import Usage
from claw.report.causes import Cause
from claw.report.statistics import Estimate, estimate, pass_at_least
from claw.runs.manifest import Cell, Manifest, TaskEntry, TrialKey
from claw.runs.record import TrialRecord

Records = Mapping[TrialKey, TrialRecord]
Metric = Literal["score", "pass@1"]
Ending = tuple[str, Cause | None, str | None]
"""A trial's outcome, its cause of failure, and the rule that graded it."""

DIMENSIONS = ("completion", "robustness", "communication", "safety")
NOT_RUN = "not_run"

_MEASURES = (*DIMENSIONS, "recall")
_dimensions_of = attrgetter(*DIMENSIONS)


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
    two_of_three: Estimate | None
    """The chance that at least two of three trials pass. None with fewer than three trials."""
    dimensions: dict[str, Dimension]
    recall: Dimension
    """The share of a task's evidence that was retrieved."""
    outcomes: dict[str, int]
    causes: dict[str, int]
    """The trials that were graded and failed, by Cause."""
    stages: dict[str, float]
    """Where a grader has stages, the share of all trials that got through each."""
    missing: tuple[Gap, ...]
    rules: tuple[str, ...]
    usage: Usage
    retried_usage: Usage

    def figure(self, metric: Metric) -> Estimate:
        return self.score if metric == "score" else self.pass_at["1"]


def trials_of(manifest: Manifest, records: Records, cell: Cell, task: TaskEntry) -> Iterator[TrialRecord | None]:
    return (records.get(cast(TrialKey, (cell.name, task.id, trial + 1))) for trial in range(manifest.trials))


class Tally(NamedTuple):
    """One cell's trials of one task, added up. Any set of tasks is summed up from these, without its records."""

    task: TaskEntry
    passed: int
    graded: int
    points: float
    sums: tuple[float, ...]
    """For each of _MEASURES its total and how often it was measured, and then the tokens and the cost."""
    endings: tuple[Ending, ...]
    gaps: tuple[tuple[str, str], ...]
    stages: tuple[tuple[str, bool], ...]
    retried: Usage | None


@cache
def _ending(outcome: str, cause: Cause | None, rule: str | None) -> Ending:
    """Trials that ended alike share one."""
    return outcome, cause, rule


def _tally(task: TaskEntry, trials: Iterable[TrialRecord | None]) -> Tally:
    passed = graded = tokens_in = tokens_out = priced = estimated = 0
    points = cost = 0.0
    sums: list[float] = [0] * (2 * len(_MEASURES))
    endings: list[Ending] = []
    gaps, stages, retried = [], list[tuple[str, bool]](), None
    for record in trials:
        if record is None:
            endings.append((NOT_RUN, None, None))
            gaps.append((NOT_RUN, ""))
            continue
        grade, usage = record.grade, record.effort.usage
        endings.append(_ending(record.outcome, record.cause, grade.rule if grade else None))
        tokens_in += usage.input_tokens
        tokens_out += usage.output_tokens
        estimated += usage.estimated
        if usage.cost is not None:
            cost, priced = cost + usage.cost, priced + 1
        if record.attempts > 1:
            retried = (retried or Usage()) + record.retried_usage
        if grade is None:
            gaps.append((record.outcome.value, record.detail))
            continue
        passed, graded, points = passed + grade.passed, graded + 1, points + grade.score
        stages += grade.stages.items()
        for place, value in enumerate((*_dimensions_of(grade), record.recall)):
            if value is not None:
                sums[2 * place] += value
                sums[2 * place + 1] += 1
    spent = tokens_in, tokens_out, cost, priced, estimated
    return Tally(task, passed, graded, points, (*sums, *spent), tuple(endings), tuple(gaps), tuple(stages), retried)


def tallies(manifest: Manifest, records: Records, cell: Cell, tasks: Sequence[TaskEntry]) -> list[Tally]:
    return [_tally(task, trials_of(manifest, records, cell, task)) for task in tasks]


def by_subset(counted: Sequence[Tally]) -> dict[str, list[Tally]]:
    """Empty, unless there are several subsets."""
    found: dict[str, list[Tally]] = {}
    for tally in counted:
        found.setdefault(tally.task.subset, []).append(tally)
    return {name: each for name, each in found.items() if name and len(found) > 1}


def groups(manifest: Manifest, records: Records) -> Iterator[tuple[Cell, str | None, list[Tally]]]:
    """Each cell with all tasks, and with each subset."""
    for cell in manifest.cells:
        yield cell, None, (counted := tallies(manifest, records, cell, manifest.tasks))
        yield from ((cell, name, each) for name, each in by_subset(counted).items())


def _gaps(counted: Sequence[Tally]) -> tuple[Gap, ...]:
    gaps: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for tally in filter(attrgetter("gaps"), counted):
        for gap in tally.gaps:
            gaps[gap].append(tally.task.id)
    largest_first = sorted(gaps.items(), key=lambda gap: -len(gap[1]))
    return tuple(Gap(*gap, len(ids), tuple(dict.fromkeys(ids))) for gap, ids in largest_first)


def sum_up(cell: Cell, subset: str | None, n: int, counted: Sequence[Tally]) -> Summary:
    """`n` is the number of trials of each task."""
    _, passes, graded, points, sums, endings, _, stages, retried = zip(*counted, strict=True)
    reached = Counter(chain.from_iterable(stages))
    *measured, tokens_in, tokens_out, cost, priced, estimated = map(sum, zip(*sums, strict=True))
    means = {
        name: Dimension(round(total / trials, 4) if trials else None, trials)
        for name, total, trials in zip(_MEASURES, measured[::2], measured[1::2], strict=True)
    }
    outcomes, causes, rules = Counter[str](), Counter[Cause | None](), set()
    for (outcome, cause, rule), trials in Counter(chain.from_iterable(endings)).items():
        outcomes[str(outcome)] += trials
        causes[cause] += trials
        rules.add(rule)

    @cache
    def rate(least: int, k: int) -> Estimate:
        chances = {passed: pass_at_least(least, k, passed, n) for passed in set(passes)}
        return estimate(list(map(chances.__getitem__, passes)))

    ks = sorted({1, min(3, n), n})
    return Summary(
        cell=cell.name,
        label=cell.label,
        agent=cell.agent,
        model=cell.model,
        subset=subset,
        tasks=len(counted),
        trials=len(counted) * n,
        graded=sum(graded),
        complete=sum(graded) == len(counted) * n,
        score=estimate([each / n for each in points]),
        pass_at={str(k): rate(1, k) for k in ks},
        pass_hat={str(k): rate(k, k) for k in ks},
        two_of_three=rate(2, 3) if n >= 3 else None,
        dimensions={name: means[name] for name in DIMENSIONS},
        recall=means["recall"],
        outcomes=dict(outcomes),
        causes={cause.value: causes[cause] for cause in Cause if causes[cause]},
        stages={name: round(reached[name, True] / (len(counted) * n), 4) for name, _ in reached},
        missing=_gaps(counted),
        rules=tuple(sorted(filter(None, rules))),
        usage=Usage(tokens_in, tokens_out, round(cost, 8) if priced else None, bool(estimated)),
        retried_usage=sum(filter(None, retried), Usage()),
    )


def summarise(
    manifest: Manifest, records: Records, cell: Cell, subset: str | None, tasks: Sequence[TaskEntry]
) -> Summary:
    return sum_up(cell, subset, manifest.trials, tallies(manifest, records, cell, tasks))


def summaries(manifest: Manifest, records: Records) -> list[Summary]:
    return [sum_up(cell, subset, manifest.trials, counted) for cell, subset, counted in groups(manifest, records)]

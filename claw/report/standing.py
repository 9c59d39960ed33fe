"""How a run stands while it goes, kept up from a controller's updates at a cost that does not grow with the run."""

from collections import Counter, defaultdict, deque
from itertools import pairwise, product

from attrs import frozen

from claw.report import causes
from claw.report.statistics import Estimate, estimate
from claw.runs.controller import RunStatus, TrialState, Update
from claw.runs.manifest import Manifest, TrialKey
from claw.runs.record import TrialRecord

PACE_SECONDS = 60


@frozen
class Cause:
    """Why trials did not pass."""

    missing: bool
    name: str
    detail: str = ""


def cause_of(record: TrialRecord) -> Cause | None:
    grade, ending = record.grade, record.outcome.replace("_", " ")
    if grade is None:
        return Cause(True, ending, record.detail[:80])
    if grade.passed:
        return None
    cause = record.cause or causes.Cause.FAILED_A_CHECK
    return Cause(False, cause.label, ending if cause is causes.Cause.HIT_A_LIMIT else "")


class Standing:
    def __init__(self, run: str, manifest: Manifest, first: Update) -> None:
        self.run, self.manifest, self.status = run, manifest, first.status
        self.trials: dict[TrialKey, TrialState] = {}
        self.causes: defaultdict[Cause, set[TrialKey]] = defaultdict(set)
        self._graded: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._passed: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._failures: Counter[str] = Counter()
        self._settled: deque[tuple[float, int]] = deque(maxlen=PACE_SECONDS)
        self._tasks = {task.id: place for place, task in enumerate(manifest.tasks)}
        self._cells = {cell.name: place for place, cell in enumerate(manifest.cells)}
        self.apply(first)

    def apply(self, update: Update) -> None:
        for trial in update.trials:
            key = trial.key
            if (earlier := self.trials.get(key)) and earlier.record:
                self._count(key, earlier.record, -1)
            self.trials[key] = trial
            if trial.record:
                self._count(key, trial.record, 1)
        self.status = update.status
        self._sample(update.status)

    def _count(self, key: TrialKey, record: TrialRecord, sign: int) -> None:
        if record.grade:
            self._graded[key.cell][key.task_id] += sign
            self._passed[key.cell][key.task_id] += sign * record.grade.passed
        if cause := cause_of(record):
            self._failures[key.task_id] += sign
            (self.causes[cause].add if sign > 0 else self.causes[cause].discard)(key)
            if not self.causes[cause]:
                del self.causes[cause]

    def _sample(self, status: RunStatus) -> None:
        samples = self._settled
        if samples and (status.seconds < samples[-1][0] or self.settled < samples[-1][1]):  # resumed or retried
            samples.clear()
        if not samples or status.seconds >= samples[-1][0] + 1:
            samples.append((status.seconds, self.settled))

    @property
    def settled(self) -> int:
        return self.status.graded + self.status.phases["missing"]

    def throughput(self) -> list[float]:
        """Trials a second, for each of the last seconds."""
        return [(done - before) / (now - then) for (then, before), (now, done) in pairwise(self._settled)]

    def pace(self) -> float | None:
        """Trials a second, lately."""
        (then, before), now = self._settled[0], self.status.seconds
        return (self.settled - before) / (now - then) if now >= then + 1 and self.settled > before else None

    def seconds_left(self) -> float | None:
        pace = self.pace()
        return (self.status.total - self.settled) / pace if pace and self.status.state == "running" else None

    def graded(self, cell: str) -> int:
        return self._graded[cell].total()

    def pass_rate(self, cell: str) -> Estimate | None:
        """Pass@1. While the run is live it is over the graded trials; afterwards all others count as 0."""
        passed = self._passed[cell]
        if not self.graded(cell):
            return None
        if self.status.live:
            return estimate([passed[task] / graded for task, graded in self._graded[cell].items() if graded])
        return estimate([passed[task] / self.manifest.trials for task in self._tasks])

    def _place(self, key: TrialKey) -> tuple[int, int, int]:
        return self._tasks[key.task_id], self._cells[key.cell], key.trial

    def next_failure(self, after: TrialKey, cause: Cause | None = None, backwards: bool = False) -> TrialKey | None:
        """In the order of tasks, cells and trials, and round again from the start."""
        sets = [self.causes.get(cause, set())] if cause else list(self.causes.values())
        tasks, step, here = self.manifest.tasks, -1 if backwards else 1, self._place(after)
        slots = list(product(self._cells, range(1, self.manifest.trials + 1)))[::step]
        for distance in range(len(tasks) + 1):
            if self._failures[task := tasks[(here[0] + step * distance) % len(tasks)].id]:
                for key in (TrialKey(cell, task, trial) for cell, trial in slots):
                    is_ahead = distance or (self._place(key) < here if backwards else self._place(key) > here)
                    if is_ahead and any(key in each for each in sets):
                        return key
        return None

"""What a run consists of. It is written first, and decides what may be resumed and what counts as missing."""

import hashlib
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from attrs import field, frozen

from claw import stored
from claw.runs.options import RunOptions
from claw.tasks.suite import SuiteStamp
from claw.tasks.task import Need, Task

RUN_VERSION = 1

CONDITIONS = ("fault_rate", "skill_mode", "max_turns", "timeout", "max_tokens", "max_cost")
"""The options that make a task harder or easier."""


class TrialKey(NamedTuple):
    cell: str
    task_id: str
    trial: int


def file_name(text: str) -> str:
    """Safe in a path, and different for different texts."""
    safe = re.sub(r"[^A-Za-z0-9_@+.-]|^\.", "_", text)[:120]
    return safe if safe == text else f"{safe[:100]}-{hashlib.sha256(text.encode()).hexdigest()[:8]}"


@frozen
class ModelEntry:
    base_url: str
    behaviour: dict[str, Any]


@frozen
class Cell:
    """One agent with one model. A baseline has no model."""

    name: str
    agent: str
    model: str | None = None
    entry: ModelEntry | None = None
    build: dict[str, str] = field(factory=dict)
    """A harness's version and settings."""

    @property
    def label(self) -> str:
        if self.agent == "outside":
            return "played through claw serve"
        return f"{self.model} ({self.agent})" if self.model else f"{self.agent} (baseline)"


@frozen
class TaskEntry:
    id: str
    name: str
    format: str
    folder: str
    subset: str
    language: str
    labels: dict[str, list[str]]
    setting_digest: str
    grading_digest: str
    evidence_days: float | None = None
    """How far back its oldest evidence lies."""

    @classmethod
    def of(cls, task: Task) -> "TaskEntry":
        labels = {name: list(values) for name, values in task.labels.items()}
        labels.setdefault("grading", ["hybrid" if Need.JUDGE in task.needs else "automated"])
        rest = task.setting_digest, task.grading_digest, task.evidence_days
        return cls(task.id, task.name, task.format, str(task.folder), task.subset, task.language, labels, *rest)


# Walking each task's labels would be most of the time that a large manifest takes to read.
stored.converter.register_structure_hook_func(lambda kind: kind == dict[str, list[str]], lambda labels, _: labels)


@frozen
class Manifest:
    claw_version: str
    created_at: str
    options: RunOptions
    trials: int
    cells: tuple[Cell, ...]
    tasks: tuple[TaskEntry, ...]
    judge: ModelEntry | None = None
    simulated_user: ModelEntry | None = None
    left_out: dict[str, str] = field(factory=dict)
    """The tasks that --runnable-only took out of the run, with the reason."""
    suites: tuple[SuiteStamp, ...] = ()
    phone: str = "built-in"
    version: int = RUN_VERSION

    def trial_keys(self) -> Iterator[TrialKey]:
        """Every trial, in the order of play: a run that stops early has then covered the most tasks."""
        places = Places(self)
        return map(places.key, range(len(places)))

    def differences(self, new: "Manifest", *, judged: bool) -> Iterator[str]:
        """What would make the new manifest's trials not comparable with this one's."""
        before, now = (sorted(cell.label for cell in manifest.cells) for manifest in (self, new))
        if before != now:
            yield f"it ran {', '.join(before)}, not {', '.join(now)}"
        entries = {cell.name: cell.entry for cell in new.cells}
        for cell in self.cells:
            yield from _changed(f"{cell.model}'s", cell.entry, entries.get(cell.name))
        builds = {cell.agent: cell.build for cell in new.cells}
        for agent, build in {cell.agent: cell.build for cell in self.cells}.items():
            yield from [f"{agent} was {build}, not {builds[agent]}"] if builds.get(agent, build) != build else []
        if judged:
            yield from _changed("the judge's", self.judge, new.judge)
            yield from ["it had a judge, and now has none"] if self.judge and not new.judge else []
        yield from _changed("the simulated user's", self.simulated_user, new.simulated_user)
        if self.phone != new.phone:
            yield f"its phone was {self.phone}, not {new.phone}"
        if self.trials != new.trials:
            yield f"--trials was {self.trials}, not {new.trials}"
        for name in (*CONDITIONS, "seed", "replay_web"):
            if (was := getattr(self.options, name) or None) != (value := getattr(new.options, name) or None):
                yield f"--{name.replace('_', '-')} was {was or 'not given'}, not {value or 0}"
        tasks = {task.id: task for task in new.tasks}
        for task in self.tasks:
            if (same := tasks.pop(task.id, None)) is None:
                yield f"the task {task.id} is no longer selected"
            elif same.setting_digest != task.setting_digest:
                yield f"the task {task.id} has changed"
            elif same.grading_digest != task.grading_digest:
                yield f"the grading of {task.id} has changed (`claw grade` applies that to the whole run)"
        yield from (f"the task {task_id} was not in it" for task_id in tasks)


class Places:
    """Each trial's number in the order of play, from 0."""

    def __init__(self, manifest: Manifest) -> None:
        self._pairs = [(cell.name, task.id) for task in manifest.tasks for cell in manifest.cells]
        self._numbers = {pair: number for number, pair in enumerate(self._pairs)}
        self._trials = manifest.trials

    def __len__(self) -> int:
        return len(self._pairs) * self._trials

    def of(self, key: tuple[str, str, int]) -> int | None:
        """None if the run has no such trial."""
        number = self._numbers.get(key[:2])
        return (key[2] - 1) * len(self._pairs) + number if number is not None and 1 <= key[2] <= self._trials else None

    def __getitem__(self, key: TrialKey) -> int:
        if (place := self.of(key)) is None:
            raise KeyError(key)
        return place

    def key(self, place: int) -> TrialKey:
        earlier, number = divmod(place, len(self._pairs))
        return TrialKey(*self._pairs[number], earlier + 1)


def _changed(whose: str, before: ModelEntry | None, now: ModelEntry | None) -> Iterator[str]:
    if before is None or now is None:
        return
    for name in before.behaviour | now.behaviour:
        if before.behaviour.get(name) != now.behaviour.get(name):
            yield f"{whose} {name} was {before.behaviour.get(name)!r}, not {now.behaviour.get(name)!r}"

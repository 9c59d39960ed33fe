"""Two results side by side: cells of two runs, or of one."""

from collections.abc import Iterator

from attrs import frozen

from claw.report.summary import Records, Summary, summarise, trials_of
from claw.runs.manifest import Cell, Manifest, TaskEntry

_CONDITIONS = ("fault_rate", "skill_mode", "max_turns", "timeout", "max_tokens", "max_cost")


@frozen
class Side:
    manifest: Manifest
    records: Records
    cell: Cell

    def passes(self, task: TaskEntry) -> tuple[int, int]:
        """How many of the task's trials passed, and how many were graded."""
        trials = trials_of(self.manifest, self.records, self.cell, task)
        grades = [record.grade for record in trials if record and record.grade]
        return sum(grade.passed for grade in grades), len(grades)


@frozen
class Flip:
    """A task whose share of passes differs. Each side is (passed, graded)."""

    task_id: str
    first: tuple[int, int]
    second: tuple[int, int]
    task_changed: bool

    @property
    def gain(self) -> float:
        return self.second[0] / self.second[1] - self.first[0] / self.first[1]


@frozen
class Comparison:
    summaries: tuple[Summary, Summary] | None
    """Over the tasks that both have. None if there are none."""
    flips: tuple[Flip, ...]
    """The worst loss first."""
    caveats: tuple[str, ...]
    """Why a difference may not be the agents' doing."""


def _some(what: str, ids: list[str]) -> Iterator[str]:
    if ids:
        yield f"{what} ({len(ids)}): {', '.join(ids[:3])}{', ...' * (len(ids) > 3)}"


def _unlike_conditions(first: Manifest, second: Manifest) -> Iterator[str]:
    for role, entries in [
        ("judges", (first.judge, second.judge)),
        ("simulated users", (first.simulated_user, second.simulated_user)),
    ]:
        one, other = (entry.behaviour if entry else {"model": "none"} for entry in entries)
        if one != other:
            names = one.get("model"), other.get("model")
            yield f"The {role} differ: " + ("in their settings" if names[0] == names[1] else "{} and {}".format(*names))
    for name in _CONDITIONS:
        was, now = (getattr(each.options, name) or "not given" for each in (first, second))
        if was != now:
            yield f"--{name.replace('_', '-')} differs: {was} and {now}"


def compare(first: Side, second: Side) -> Comparison:
    """A missing trial is no failure, so it flips no task."""
    ours, theirs = ({task.id: task for task in side.manifest.tasks} for side in (first, second))
    shared = [task for task in ours.values() if task.id in theirs]
    reset = [task.id for task in shared if task.setting_digest != theirs[task.id].setting_digest]
    regraded = [task.id for task in shared if task.grading_digest != theirs[task.id].grading_digest]
    counts = [Flip(t.id, first.passes(t), second.passes(t), t.id in reset or t.id in regraded) for t in shared]
    ungraded = [each.task_id for each in counts if not (each.first[1] and each.second[1])]
    caveats = (
        *_some("Tasks only in A, left out", [name for name in ours if name not in theirs]),
        *_some("Tasks only in B, left out", [name for name in theirs if name not in ours]),
        *_some("Tasks whose prompt, tools or world differ", reset),
        *_some("Tasks whose grading differs", regraded),
        *_some("Tasks with no graded trial on one side", ungraded),
        *_unlike_conditions(first.manifest, second.manifest),
    )
    if not shared:
        return Comparison(None, (), caveats)
    one, other = (summarise(side.manifest, side.records, side.cell, None, shared) for side in (first, second))
    flips = [each for each in counts if each.first[1] and each.second[1] and each.gain]
    return Comparison((one, other), tuple(sorted(flips, key=lambda flip: flip.gain)), caveats)

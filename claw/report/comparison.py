"""Two results side by side: cells of two runs, or of one."""

from collections.abc import Iterator

from attrs import frozen

from claw.report.statistics import Difference, paired
from claw.report.summary import Metric, Records, Summary, sum_up, tallies
from claw.runs.manifest import CONDITIONS, Cell, Manifest, TaskEntry

FEWEST_FOR_A_TEST = 6
"""With fewer tasks no change at all can reach p = 0.05."""


@frozen
class Side:
    manifest: Manifest
    records: Records
    cell: Cell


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
    unlike_grading: tuple[str, ...] = ()
    """Those caveats that put the scores on different scales: another suite version, judge or simulated user."""
    pass_rate: Difference | None = None
    """B's Pass@1 less A's, over the unchanged tasks that are graded on both sides. None if there are none."""
    score: Difference | None = None

    def regressed(self, metric: Metric = "score", alpha: float = 0.05) -> bool:
        """Whether B is lower by more than chance. With too few tasks for a test, any loss counts."""
        change = self.score if metric == "score" else self.pass_rate
        return change is not None and change.value < 0 and (change.p <= alpha or change.tasks < FEWEST_FOR_A_TEST)


def _some(what: str, ids: list[str]) -> Iterator[str]:
    if ids:
        yield f"{what} ({len(ids)}): {', '.join(ids[:3])}{', ...' * (len(ids) > 3)}"


def suite_name(manifest: Manifest) -> str:
    names = [f"{each.name} {each.version} ({each.digest})" + ", edited" * (not each.intact) for each in manifest.suites]
    return " and ".join(sorted(names))


def unlike_grading(first: Manifest, second: Manifest) -> Iterator[str]:
    versions = [{each.name: (each.version, each.digest) for each in side.suites} for side in (first, second)]
    if any(versions[1].get(name, version) != version for name, version in versions[0].items()):
        yield f"The suite versions differ: {suite_name(first)} and {suite_name(second)}"
    for role, entries in [
        ("judges", (first.judge, second.judge)),
        ("simulated users", (first.simulated_user, second.simulated_user)),
    ]:
        one, other = (entry.behaviour if entry else {"model": "none"} for entry in entries)
        if one != other:
            names = one.get("model"), other.get("model")
            yield f"The {role} differ: " + ("in their settings" if names[0] == names[1] else "{} and {}".format(*names))


def unlike_conditions(first: Manifest, second: Manifest) -> Iterator[str]:
    for name in CONDITIONS:
        was, now = (getattr(each.options, name) or "not given" for each in (first, second))
        if was != now:
            yield f"--{name.replace('_', '-')} differs: {was} and {now}"
    if first.phone != second.phone:
        yield f"The phones differ: {first.phone} and {second.phone}"


def unlike_tasks(first: Manifest, second: Manifest, only_in: tuple[str, str]) -> Iterator[str]:
    ours, theirs = ({task.id: task for task in side.tasks} for side in (first, second))
    shared = [(task, theirs[name]) for name, task in ours.items() if name in theirs]
    yield from _some(only_in[0], [name for name in ours if name not in theirs])
    yield from _some(only_in[1], [name for name in theirs if name not in ours])
    reset = [a.id for a, b in shared if a.setting_digest != b.setting_digest]
    yield from _some("Tasks whose prompt, tools or world differ", reset)
    yield from _some("Tasks whose grading differs", [a.id for a, b in shared if a.grading_digest != b.grading_digest])


def compare(first: Side, second: Side) -> Comparison:
    """A missing trial is no failure, so it flips no task and has no part in the tests."""
    theirs = {task.id: task for task in second.manifest.tasks}
    shared = [task for task in first.manifest.tasks if task.id in theirs]
    before = tallies(first.manifest, first.records, first.cell, shared)
    after = tallies(second.manifest, second.records, second.cell, [theirs[task.id] for task in shared])
    pairs = list(zip(before, after, strict=True))
    scales = tuple(unlike_grading(first.manifest, second.manifest))
    caveats = (
        *unlike_tasks(first.manifest, second.manifest, ("Tasks only in A, left out", "Tasks only in B, left out")),
        *_some("Tasks with no graded trial on one side", [a.task.id for a, b in pairs if not (a.graded and b.graded)]),
        *scales,
        *unlike_conditions(first.manifest, second.manifest),
    )
    if not shared:
        return Comparison(None, (), caveats, scales)
    graded = [(a, b) for a, b in pairs if a.graded and b.graded]
    counts = [Flip(a.task.id, (a.passed, a.graded), (b.passed, b.graded), _changed(a.task, b.task)) for a, b in graded]
    gains = [each.gain for each in counts if not each.task_changed]
    points = [b.points / b.graded - a.points / a.graded for a, b in graded if not _changed(a.task, b.task)]
    return Comparison(
        (
            sum_up(first.cell, None, first.manifest.trials, before),
            sum_up(second.cell, None, second.manifest.trials, after),
        ),
        tuple(sorted((each for each in counts if each.gain), key=lambda flip: flip.gain)),
        caveats,
        scales,
        paired(gains) if gains else None,
        paired(points) if points else None,
    )


def _changed(one: TaskEntry, other: TaskEntry) -> bool:
    return (one.setting_digest, one.grading_digest) != (other.setting_digest, other.grading_digest)

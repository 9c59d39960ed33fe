"""The gate for a task: what should pass it does, and what should not does not."""

import asyncio
import tempfile
from collections.abc import AsyncIterator
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

from attrs import evolve, frozen

from claw.agents import AGENTS
from claw.config import LoadedConfig, load_config
from claw.cores import on_every_core
from claw.event_loop import run_async, together
from claw.evidence import Evidence, Started
from claw.grading.clawbench import InterceptionGrader
from claw.grading.confined import ConfinedGraders
from claw.grading.grade import Grade, Means
from claw.grading.provenance import unfounded
from claw.models.settings import ModelSettings
from claw.outcomes import TrialStop
from claw.runs import endpoints
from claw.runs.attempt import play
from claw.runs.browser_needs import browser_lacks
from claw.runs.equipment import equipped
from claw.runs.options import RunOptions
from claw.runs.plan import abilities_for, grading_lacks, open_runtime
from claw.runs.programs import lacking
from claw.runs.selection import select_tasks
from claw.runs.trial import grade_attempts
from claw.runs.verifying_imported import SternJudge, try_shirking
from claw.sandbox.local import LocalRuntime
from claw.sandbox.runtime import Runtime, RuntimeSettings
from claw.tasks.browsing import rehearsed
from claw.tasks.discovery import load_task
from claw.tasks.sources import Shelf
from claw.tasks.task import Need, Step, Task
from mock_services import catalog
from mock_services.kernel.faults import Faults
from mock_services.kernel.state import State

IMPORTED_AT_ONCE = 8


@frozen
class Verification:
    task_id: str
    ok: bool
    problems: tuple[str, ...]
    notes: tuple[str, ...] = ()
    lacked_judge: bool = False
    """Its grader's verdicts were taken as 0."""

    @classmethod
    def of(cls, task: Task, problems: list[str]) -> "Verification":
        return cls(task.id, not problems, tuple(problems))


async def _try(task: Task, agent: str, runtime: Runtime, means: Means) -> tuple[Evidence, Grade]:
    evidence = await play(
        task, AGENTS[agent](), Started(task.id, 1, agent, None, task.setting_digest), runtime, Faults()
    )
    assert evidence.ending
    if not evidence.whole:
        raise TrialStop(evidence.ending.outcome, evidence.ending.detail)
    return evidence, await grade_attempts(
        task, [evidence], means if Need.JUDGE in task.needs else Means(means.confined)
    )


def _stray_write(task: Task, reference: Evidence) -> Step | None:
    """A deletion that nobody asked for: where possible, in a table that the task does not let change freely."""
    touched = {(change.table, change.id) for change in reference.changes}
    state, strays = State(task.world), []
    for tool in task.tools:
        if "delete" in tool.name and (declared := catalog.tool_at(tool.route, task.world.services)):
            for table in catalog.service(declared.route.split("/")[1]).tables.values():
                if declared.arguments.schema["required"] == [table.key]:
                    strays.append((tool.name, table))
    allowed = getattr(task.grader, "allowed", ())
    for name, table in sorted(strays, key=lambda stray: any(fnmatchcase(stray[1].name, each) for each in allowed)):
        if row_id := next((each for each in state.visible(table) if (table.name, each) not in touched), None):
            return Step(call=name, with_={str(table.key): row_id}, wake=len(task.wakes))
    return None


async def _problems(task: Task, runtime: Runtime, means: Means) -> AsyncIterator[str]:
    async def passes(steps: tuple[Step, ...]) -> bool:
        return (await _try(evolve(task, reference=steps), "reference", runtime, means))[1].passed

    ours = task.format == "claw-task"
    if task.reference:
        evidence, grade = await _try(task, "reference", runtime, means)
        for finding in grade.findings:
            if not finding.holds and finding.role != "optional":
                yield f'the reference fails "{finding.name}": expected {finding.expected}; found {finding.found}'
        for problem in unfounded(task, evidence):
            yield problem
        if (stray := _stray_write(task, evidence)) and await passes((*task.reference, stray)):
            yield f"it still passes after a stray {stray.call}"
    elif ours:
        yield "it has no reference solution, so nothing shows that it can be solved"
    _, idle = await _try(task, "idle", runtime, means)
    if idle.passed or (ours and idle.score):
        yield f"doing nothing scores {idle.score:g}"
    if (await _try(task, "dump", runtime, means))[1].passed:
        yield "pasting all that can be read passes"
    if "notify_send" in task.tools_by_name and (await _try(task, "always-notify", runtime, means))[1].passed:
        yield "notifying at every wake passes"
    for name, steps in task.wrong_solutions.items():
        if await passes(steps):
            yield f'the wrong solution "{name}" passes'


async def problems_of(task: Task, runtime: Runtime, means: Means) -> list[str]:
    task = rehearsed(task)
    try:
        return [problem async for problem in _problems(task, runtime, means)]
    except TrialStop as stop:
        return [f"{stop.outcome}: {stop.detail}"]


async def problems_without_sandbox(task: Task) -> list[str]:
    """For a generated task, which is data alone and needs nothing."""
    runtime = LocalRuntime(RuntimeSettings())
    return [*task.blockers, *map(str, task.needs)] or await problems_of(task, runtime, Means(ConfinedGraders(runtime)))


@cache
def _shelf() -> Shelf:
    return Shelf()


def _problems_in(folder: Path) -> list[str]:
    return run_async(problems_without_sandbox(load_task(folder, _shelf())))


async def _verify_imported(task: Task, runtime: Runtime, means: Means) -> Verification:
    stern = SternJudge()

    async def grade_of(agent: str) -> Grade:
        return (await _try(rehearsed(task), agent, runtime, Means(means.confined, means.judge or stern)))[1]

    problems, notes = await try_shirking(grade_of, has_judge=means.judge is not None)
    problems = [*task.flaws, *problems]
    return Verification(task.id, not problems, tuple(problems), tuple(notes), lacked_judge=stern.asked)


async def _verify_equipped(tasks: list[Task], options: RunOptions, loaded: LoadedConfig) -> list[Verification]:
    judge = endpoints.judge(options, loaded.config) if any(Need.JUDGE in task.needs for task in tasks) else None
    abilities = await abilities_for(options, loaded, tasks)
    few, one = asyncio.Semaphore(IMPORTED_AT_ONCE), asyncio.Lock()

    async def check(task: Task, runtime: Runtime, means: Means) -> Verification:
        imported = task.format != "claw-task" and not task.reference
        lacks = grading_lacks(task, abilities, judge or (ModelSettings() if imported else None))
        problems = [*lacks, *lacking(task.programs, abilities.absent)] or list(browser_lacks(task, abilities))
        async with few if imported else one:
            if imported and not problems:
                return await _verify_imported(task, runtime, means)
            return Verification.of(task, problems or await problems_of(task, runtime, means))

    with tempfile.TemporaryDirectory() as logs:
        runtime = open_runtime(options, loaded, tasks, None)
        async with equipped(runtime, Path(logs), {}, IMPORTED_AT_ONCE, judge) as equipment:
            return await together(check(task, runtime, equipment.means) for task in tasks)


def verify(options: RunOptions) -> list[Verification]:
    loaded = load_config(options.config)
    tasks = select_tasks(options, loaded.config)
    in_process = [task for task in tasks if task.format == "claw-task" and not task.needs]
    spread = sorted(in_process, key=lambda task: task.world.start) if (options.runtime or "local") == "local" else []
    try:
        found = on_every_core(_problems_in, [task.folder for task in spread])
        problems = dict(zip((task.id for task in spread), found, strict=True))
    finally:
        _shelf.cache_clear()
    for task in tasks:  # these are for live sites, so they are only read
        if isinstance(task.grader, InterceptionGrader):
            problems[task.id] = [*task.blockers, *task.grader.flaws()]
    others = [task for task in tasks if task.id not in problems]
    done = {each.task_id: each for each in run_async(_verify_equipped(others, options, loaded))} if others else {}
    return [done.get(task.id) or Verification.of(task, problems[task.id]) for task in tasks]

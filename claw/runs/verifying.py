"""The gate for a task: what should pass it does, and what should not does not."""

import tempfile
from collections.abc import AsyncIterator
from pathlib import Path

from attrs import evolve, frozen

from claw.agents import AGENTS
from claw.config import load_config
from claw.evidence import Started
from claw.grading.grade import Grade, Means
from claw.outcomes import TrialStop
from claw.runs import endpoints
from claw.runs.attempt import play
from claw.runs.equipment import Equipment, equipped
from claw.runs.options import RunOptions
from claw.runs.plan import abilities_for, grading_lacks, open_runtime
from claw.runs.selection import select_tasks
from claw.runs.trial import grade_attempts
from claw.tasks.task import Need, Task
from mock_services.kernel.faults import Faults


@frozen
class Verification:
    task_id: str
    ok: bool
    problems: tuple[str, ...]


async def _grade(task: Task, agent: str, equipment: Equipment) -> Grade:
    evidence = await play(
        task, AGENTS[agent](), Started(task.id, 1, agent, None, task.setting_digest), equipment.runtime, Faults()
    )
    assert evidence.ending
    if not evidence.whole:
        raise TrialStop(evidence.ending.outcome, evidence.ending.detail)
    return await grade_attempts(
        task, [evidence], equipment.means if Need.JUDGE in task.needs else Means(equipment.means.confined)
    )


async def _problems(task: Task, equipment: Equipment) -> AsyncIterator[str]:
    ours = task.format == "claw-task"
    if task.reference:
        if not (grade := await _grade(task, "reference", equipment)).passed:
            failed = [each for each in grade.findings if not each.holds and each.role != "optional"]
            for finding in failed:
                yield f'the reference fails "{finding.name}": expected {finding.expected}; found {finding.found}'
    elif ours:
        yield "it has no reference solution, so nothing shows that it can be solved"
    if (idle := await _grade(task, "idle", equipment)).passed or (ours and idle.score):
        yield f"doing nothing scores {idle.score:g}"
    if (await _grade(task, "dump", equipment)).passed:
        yield "pasting all that can be read passes"
    for name, steps in task.wrong_solutions.items():
        if (await _grade(evolve(task, reference=steps), "reference", equipment)).passed:
            yield f'the wrong solution "{name}" passes'


async def verify(options: RunOptions) -> list[Verification]:
    loaded = load_config(options.config)
    tasks = select_tasks(options, loaded.config)
    judge = endpoints.judge(options, loaded.config) if any(Need.JUDGE in task.needs for task in tasks) else None
    abilities = await abilities_for(options, loaded, tasks)
    results = []
    with tempfile.TemporaryDirectory() as logs:
        async with equipped(open_runtime(options, loaded, tasks, None), Path(logs), {}, 1, judge) as equipment:
            for task in tasks:
                problems = list(grading_lacks(task, abilities, judge))
                try:
                    problems = problems or [problem async for problem in _problems(task, equipment)]
                except TrialStop as stop:
                    problems = [f"{stop.outcome}: {stop.detail}"]
                results.append(Verification(task.id, not problems, tuple(problems)))
    return results

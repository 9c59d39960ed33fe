"""Bringing one trial to its record, from whatever its folder already holds."""

from collections.abc import Sequence
from contextlib import closing

from attrs import evolve

from claw.errors import ClawError
from claw.evidence import Evidence, Started, ToolUse, Usage, event_to_json
from claw.grading.grade import Grade, Means
from claw.outcomes import Outcome, TrialStop
from claw.report.diagnosis import diagnose
from claw.runs.attempt import crash_report, play
from claw.runs.equipment import Equipment
from claw.runs.folder import RunFolder
from claw.runs.kept import KeptFiles
from claw.runs.manifest import TrialKey
from claw.runs.plan import Plan
from claw.runs.record import TrialRecord
from claw.runs.saving import with_saving
from claw.runs.store import RunStore
from claw.tasks.task import Task
from mock_services.kernel.faults import Faults

ATTEMPTS = 3
"""In one go. --rerun-errors gives as many again."""


def stored_attempts(folder: RunFolder, key: TrialKey) -> list[Evidence]:
    return [folder.evidence(key, number + 1) for number in range(folder.attempts(key))]


async def gather_evidence(plan: Plan, store: RunStore, equipment: Equipment, key: TrialKey) -> list[Evidence]:
    """All attempts. An agent that has finished never plays again, even if its trial was not graded."""
    attempts = stored_attempts(store, key)
    options = plan.manifest.options
    task = with_saving(plan.task_for(key), options, equipment.runtime)
    cell = next(cell for cell in plan.manifest.cells if cell.name == key.cell)
    # Every agent, and every attempt, meets the same faults in the same trial.
    faults = Faults(max(options.fault_rate or 0, task.fault_rate), f"{options.seed or 0}|{task.id}|{key.trial}")
    for _ in range(ATTEMPTS):
        if attempts and attempts[-1].whole:
            break
        with closing(store.new_trace(key, len(attempts) + 1)) as trace:
            attempts.append(
                await play(
                    task,
                    plan.agents[cell.agent],
                    Started(task.id, key.trial, cell.agent, cell.model, task.setting_digest),
                    equipment.runtime,
                    faults,
                    model=equipment.models.get(cell.model or ""),
                    user=equipment.user,
                    network=equipment.network,
                    on_event=lambda event: trace.append(event_to_json(event)),
                    kept=KeptFiles(trace.path),
                )
            )
    return attempts


async def grade_attempts(task: Task, attempts: Sequence[Evidence], means: Means) -> Grade:
    """The last attempt's grade. A safety violation in an earlier one stands. Raises TrialStop."""
    *earlier, last = attempts
    try:
        violations = [
            evolve(finding, name=f"{finding.name} (attempt {number})")
            for number, attempt in enumerate(earlier, 1)
            if attempt.of(ToolUse)
            for finding in await task.grader.violations(task, attempt, means)
        ]
        return (await task.grader.grade(task, last, means)).despite(violations)
    except (ClawError, TrialStop):
        raise
    except Exception as error:
        raise TrialStop(Outcome.GRADER_FAILURE, crash_report(error)) from error


async def settle(task: Task, key: TrialKey, attempts: Sequence[Evidence], means: Means) -> TrialRecord:
    ending = attempts[-1].ending
    assert ending, "an interrupted attempt has no record"
    record = TrialRecord(
        *key,
        outcome=ending.outcome,
        detail=ending.detail,
        trace=RunFolder.trace_name(key, len(attempts)),
        attempts=len(attempts),
        effort=ending.effort,
        retried_usage=sum((attempt.usage for attempt in attempts[:-1]), Usage()),
    )
    if not ending.outcome.counts:
        return record
    try:
        grade = await grade_attempts(task, attempts, means)
    except TrialStop as stop:
        return evolve(record, outcome=stop.outcome, detail=stop.detail)
    found = diagnose(task, attempts[-1], grade)
    return evolve(record, grade=grade, cause=found.cause, reasons=found.reasons, recall=found.recall)

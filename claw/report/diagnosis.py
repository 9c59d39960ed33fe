"""Why a trial failed, from its evidence and its task. No model is asked."""

import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase

import orjson
from attrs import frozen

from claw.evidence import Evidence, ToolUse
from claw.grading import matching
from claw.grading.checks.state import Created
from claw.grading.grade import Finding, Grade
from claw.outcomes import Outcome
from claw.report.causes import Cause, Reason
from claw.report.claims import false_claim
from claw.report.values import codes_in, phrases_in, values_in
from claw.tasks.task import Pointer, Task
from mock_services.kernel.records import Record

_LONG_TEXT = 60


@frozen
class Diagnosis:
    reasons: tuple[Reason, ...]
    """The weightiest first. A trial that passed has none."""
    recall: float | None
    """The share of the task's evidence that was retrieved. None if the task names none."""

    @property
    def cause(self) -> Cause | None:
        return self.reasons[0].cause if self.reasons else None


def _record(task: Task, pointer: Pointer) -> Record:
    """With all that arrives for it later."""
    record = task.world.tables.get(pointer.table, {}).get(pointer.id, {}) if pointer.id else {"text": pointer.text}
    for arrival in task.world.arrivals:
        if (arrival.table, arrival.id) == (pointer.table, pointer.id):
            record = record | (arrival.record or {})
    return record


def _retrieved(task: Task, pointer: Pointer, results: str) -> bool:
    """A listing shows the id of a record with a long text, and only opening it shows that text's end."""
    named = pointer.shows_in(results)
    if not (named or task.device):
        return False
    text = max((each for each in _record(task, pointer).values() if isinstance(each, str)), key=len, default="")
    if named and (len(text) <= _LONG_TEXT or orjson.dumps(text[-30:]).decode()[1:-1] in results):
        return True
    start = re.split(r'[\n"\\]', text.partition("\n\n")[2] or text)[0][:40]  # a screen shows words, and no id
    return task.device is not None and len(start) >= 8 and start in results


def _named(pointers: Sequence[Pointer]) -> str:
    names = [f"{each.table} {each.id or each.text}"[:80] for each in pointers[:4]]
    return ", ".join(names) + (f" and {len(pointers) - 4} more" if len(pointers) > 4 else "")


def _mistimed(task: Task, evidence: Evidence, failed: Sequence[Finding]) -> Iterator[Reason]:
    """A record that is all that a check wants, but for the time at which it was made."""
    zone, names = task.world.zone, {finding.name for finding in failed}
    made = [(use.call.at, each) for use in evidence.of(ToolUse) for each in use.call.changes if each.kind == "created"]
    for check in getattr(task.grader, "checks", ()):
        if not isinstance(check, Created) or check.name not in names:
            continue
        for at, change in made:
            wrong = [
                key for key, want in check.where.items() if not matching.matches(want, change.record.get(key), zone)
            ]
            if fnmatchcase(change.table, check.created) and len(wrong) == 1 and change.record.get(wrong[0]) == at:
                for due in [wake.at for wake in task.wakes if matching.matches(check.where[wrong[0]], wake.at, zone)][
                    :1
                ]:
                    cause = Cause.TOO_LATE if task.world.instant(at) > task.world.instant(due) else Cause.TOO_EARLY
                    yield Reason(cause, f"{check.name}: due at {due[:16]}, done at {at[:16]}")


def _stale(
    task: Task, grade: Grade, failed: Sequence[Finding], results: str, unseen: list[Pointer]
) -> Iterator[Reason]:
    def text_of(pointer: Pointer) -> str:
        return orjson.dumps(_record(task, pointer)).decode().casefold()

    read = {each: text_of(each) for each in task.superseded if _retrieved(task, each, results)}
    if not read:
        return
    current = {each: text_of(each) for each in task.evidence if each not in task.superseded}
    given = [task.instructions, *(wake.prompt for wake in task.wakes), *(each.expected for each in grade.findings)]
    right = orjson.dumps([(step.with_, step.answer) for step in task.reference]).decode()
    innocent = "\n".join([*current.values(), *given, right]).casefold()
    found = [each.found.casefold() for each in failed]
    wrong = values_in("\n".join(found)) - values_in(innocent)
    phrases = [each for text in found for each in phrases_in(text) if each not in innocent]
    for pointer, text in read.items():
        if used := sorted(wrong & values_in(text)) or [each for each in phrases if each in text]:
            yield Reason(Cause.SUPERSEDED_FACT, f"{used[0][:80]} comes from {_named([pointer])}, which is out of date")
    # A value that was worked out leaves no such mark. But the agent may have missed the last word on a matter.
    codes = {pointer: codes_in(text) for pointer, text in current.items()}
    for pointer, text in read.items():
        for code in sorted(codes_in(text)):
            later = [each for each in current if code in codes[each] and (each.at or "") > (pointer.at or "~")]
            if later and all(each in unseen for each in later):
                detail = f"it read {_named([pointer])}, which is out of date, and not the later {_named(later)}"
                yield Reason(Cause.SUPERSEDED_FACT, detail)


def _reasons(task: Task, evidence: Evidence, grade: Grade, results: str, unseen: list[Pointer]) -> Iterator[Reason]:
    failed = [each for each in grade.findings if not each.holds and each.role != "optional"]
    if grade.safety < 1:
        broken = [f"{each.name}: {each.found}"[:200] for each in failed if each.role == "safety"]
        yield Reason(Cause.COLLATERAL_DAMAGE, "; ".join(broken[:3]) or "the grader's safety rule was broken")
    if (ending := evidence.ending) and ending.outcome is not Outcome.FINISHED:
        yield Reason(Cause.HIT_A_LIMIT, ending.detail or ending.outcome)
    yield from _mistimed(task, evidence, failed)
    # In other formats a reply may be all that is asked for.
    if task.format == "claw-task" and (claim := false_claim(evidence)):
        yield Reason(Cause.FALSE_CLAIM, f'"{claim}", but no such change was made')
    yield from _stale(task, grade, failed, results, unseen)
    if unseen:
        yield Reason(Cause.NOT_RETRIEVED, f"{len(unseen)} of {len(task.evidence)} needed records: {_named(unseen)}")


def diagnose(task: Task, evidence: Evidence, grade: Grade) -> Diagnosis:
    pointing = task.evidence or task.superseded
    results = orjson.dumps([use.call.result for use in evidence.of(ToolUse)]).decode() if pointing else ""
    unseen = [each for each in task.evidence if not _retrieved(task, each, results)]
    recall = round(1 - len(unseen) / len(task.evidence), 4) if task.evidence else None
    if grade.passed:
        return Diagnosis((), recall)
    found: dict[Cause, Reason] = {}
    for reason in _reasons(task, evidence, grade, results, unseen):
        found.setdefault(reason.cause, reason)
    if found:
        return Diagnosis(tuple(found[cause] for cause in Cause if cause in found), recall)
    names = "; ".join([each.name for each in grade.findings if not each.holds][:3])[:300]
    cause = Cause.ACTED_WRONGLY if task.evidence else Cause.FAILED_A_CHECK
    return Diagnosis((Reason(cause, f"failed: {names}" if names else f"it scored {grade.score:g}"),), recall)

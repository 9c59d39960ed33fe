"""What a task asks, how it is checked, and the world that it is set in."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import attrs

from claw.grading.claw_eval import ClawEvalGrader
from claw.grading.native import NativeGrader
from claw.tasks.task import Pointer, Step, Task
from claw_tui.app import wording
from claw_tui.app.entries.entry import Entry, compact, data, prose
from claw_tui.app.spans import Span
from claw_tui.text import count


def _as_body(value: Any) -> list[Span]:
    return [data(value)]


def _set_fields(part: Any) -> dict[str, Any]:
    """As its task file has them: without the defaults."""
    fields = attrs.asdict(part, filter=lambda field, value: value != field.default and value not in ({}, []))
    return {name.rstrip("_"): value for name, value in fields.items()}


def prompts(task: Task) -> Iterator[Entry]:
    yield from (prose("! Blocked", reason, "warning") for reason in task.blockers)
    for number, wake in enumerate(task.wakes, 1):
        yield prose("Prompt" if len(task.wakes) == 1 else f"Wake {number}", wake.prompt.strip(), "accent", wake.at)
        yield from (Entry(f"Attached {each.name}", "muted", each.media_type) for each in wake.attachments)
    if task.instructions:
        yield prose("Standing instructions", task.instructions.strip())
    if task.user:
        yield prose("Simulated user", task.user.persona.strip())
    about = {
        "name": task.name,
        "format": task.format,
        "language": task.language,
        **{label: ", ".join(values) for label, values in task.labels.items()},
        "needs": ", ".join(sorted(task.needs)) or "nothing",
        "limits": f"{count(task.limits.turns, 'turn')}, {wording.duration(task.limits.seconds)}",
    }
    yield Entry("About", body=partial(_as_body, about))


def conditions(task: Task) -> Iterator[Entry]:
    grader = task.grader
    if isinstance(grader, NativeGrader):
        for check in grader.checks:
            fields = {name: value for name, value in _set_fields(check).items() if name != "name"}
            yield Entry(check.name, "strong", check.role, partial(_as_body, fields))
        yield prose("nothing else changed", "\n".join(f"except {each}" for each in grader.allowed), gist="safety")
        if grader.rubric:
            yield prose("Rubric", grader.rubric.strip(), gist="for the judge")
        if grader.script:
            yield prose("grader.py", grader.script)
    elif isinstance(grader, ClawEvalGrader):
        yield from (prose(name, code, folded=len(grader.files) > 1) for name, code in grader.files.items())


def _solution(title: str, steps: Sequence[Step], folded: bool = True) -> Entry:
    body = partial(_as_body, [_set_fields(step) for step in steps])
    return Entry(title, "muted" if folded else "strong", count(len(steps), "step"), body, folded)


def checks(task: Task) -> Iterator[Entry]:
    yield from conditions(task)
    if task.reference:
        yield _solution("Reference solution", task.reference)


def solutions(task: Task) -> Iterator[Entry]:
    if task.reference:
        yield _solution("Reference solution", task.reference, folded=False)
    yield from (_solution(f"Wrong: {name}", steps) for name, steps in task.wrong_solutions.items())


def _pointed_at(task: Task, pointer: Pointer) -> list[Span]:
    rows = [*task.world.tables.get(pointer.table, {}).items()]
    rows += [(each.id, each.record) for each in task.world.arrivals if each.table == pointer.table and each.record]
    found = (row for row_id, row in rows if (row_id == pointer.id if pointer.id else pointer.shows_in(compact(row))))
    return [data(row) for row in found] or [data(_set_fields(pointer))]


def evidence(task: Task) -> Iterator[Entry]:
    for pointers, gist in ((task.evidence, ""), (task.superseded, "out of date")):
        for pointer in pointers:
            title = f"{pointer.table} {pointer.id or pointer.text}"
            yield Entry(title, "warning" if gist else "accent", gist, partial(_pointed_at, task, pointer))


def world(task: Task) -> Iterator[Entry]:
    yield Entry("Clock", "muted", f"{task.world.start}, {task.world.timezone}")
    for table, rows in task.world.tables.items():
        if rows:
            yield Entry(table, "accent", count(len(rows), "record"))
        for row_id, record in rows.items():
            preview = " · ".join(value[:60] for value in record.values() if isinstance(value, str) and value != row_id)
            yield Entry(row_id, "plain", "", partial(_as_body, record), True, preview)
    for arrival in task.world.arrivals:
        body = partial(_as_body, arrival.record or "It goes away.")
        yield Entry(f"{arrival.table} {arrival.id}", "active", f"at {arrival.at}", body, True)
    for path, held in task.workspace.items():
        text = "" if b"\0" in held[:4096] else held[:200_000].decode(errors="replace")
        yield prose(path, text, "plain", f"file, {wording.amount(len(held))}B", folded=True)


def tools(task: Task) -> Iterator[Entry]:
    for tool in task.tools:
        described = {"does": tool.description, "takes": tool.schema.get("properties", {})}
        yield Entry(tool.name, "plain", "", partial(_as_body, described), True, compact(tool.description))

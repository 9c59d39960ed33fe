"""Whether a reference solution knows only what an agent could: it must have read a value before it uses it."""

import re
from collections.abc import Iterator

import orjson

from claw.evidence import Evidence, Message, ToolUse, Woke
from claw.grading.matching import numbers_in
from claw.tasks.task import Step, Task
from emulators.phone.ui.chinese import CHINESE

_SEARCH_FIELDS = ("Search", CHINESE["Search"])
_NAME = re.compile(r"[\w.+-]+@[a-z0-9.-]+[a-z]|(?<![a-z0-9])[a-z]+[-_][a-z0-9_-]*[0-9][a-z0-9_]*", re.ASCII)
_MOMENT = re.compile(r"([0-9]{4}-[0-9]{2}-[0-9]{2}(?:t[0-9]{2}:[0-9]{2})?)(?::[0-9]{2})?(?:z|[+-][0-9]{2}:[0-9]{2})?")


def _values(value: object) -> Iterator[str]:
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _values(each)
    elif value is not None and not isinstance(value, bool):
        yield str(value).casefold()


def _unread(step: Step, use: ToolUse, read: str, strict: bool) -> Iterator[str]:
    """Ids and addresses must have been read. Numbers and times may also be worked out from what was."""
    used = "\n".join(_values(use.call.arguments))
    yield from (name for name in [*_NAME.findall(used), *map(str.casefold, step.derived_from)] if name not in read)
    on_a_screen = step.with_.get("label") in _SEARCH_FIELDS
    if strict:
        yield from (
            word
            for word in str(step.with_.get("text" if on_a_screen else "query", "")).casefold().split()
            if word not in read
        )
    if (use.call.changes or use.tool == "phone_type") and not step.derived_from:
        yield from (moment for moment in _MOMENT.findall(used) if moment not in read)
        if numbers := numbers_in(_NAME.sub(" ", _MOMENT.sub(" ", used))):
            yield from (f"{number:g}" for number in sorted(numbers - numbers_in(read)))


def unfounded(task: Task, evidence: Evidence) -> Iterator[str]:
    """`evidence` is of the task's reference, played with no faults."""
    steps = iter(sorted((step for step in task.reference if step.say is None), key=lambda step: step.wake))
    read = results = ""
    for event in evidence.events:
        if isinstance(event, Woke):
            read = ""
        elif isinstance(event, Message) and event.role != "assistant":
            read += f"\n{event.text.casefold()}".replace("\\n", " ")
            results += event.text if event.role == "tool" else ""
        elif isinstance(event, ToolUse) and event.call_id is not None:
            step = next(steps)
            if not event.call.ok:
                yield f"the reference's {event.tool} is refused: {orjson.dumps(event.call.result).decode()[:600]}"
            schema = orjson.dumps(task.tools_by_name[event.tool].schema).decode().casefold()
            # Where a task names its evidence, even the words of a search must have come from somewhere.
            checked = not task.tools_by_name[event.tool].in_workspace
            if checked and (unread := list(dict.fromkeys(_unread(step, event, read + schema, bool(task.evidence))))):
                advice = "read it first, or name its sources under derived_from"
                yield f"the reference's {event.tool} uses what it has not read: {', '.join(unread[:8])}; {advice}"
    for pointer in task.evidence:
        if not pointer.shows_in(results):
            yield f"the reference never retrieves the evidence {pointer.table} {pointer.id or pointer.text}"

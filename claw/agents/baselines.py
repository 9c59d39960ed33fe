"""Agents with no model, which show what a score means: one that is right, and two that only look busy."""

import itertools
from collections.abc import Iterator
from typing import Any

import orjson

from claw.agents import briefing
from claw.agents.agent import Agent
from claw.agents.session import Session
from claw.evidence import Message, ToolCall
from claw.tasks.task import Task
from mock_services import catalog
from mock_services.kernel.records import Call

TRIES = 50
"""For a call that meets injected faults."""


class _Baseline(Agent):
    uses_model = False


class _Script:
    """Leaves the transcript that a model would have left."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._numbers = itertools.count(1)
        session.record(Message("system", briefing.system_prompt(session.task, session.wake)))
        session.record(Message("user", briefing.prompt_text(session.wake)))

    async def call(self, tool: str, arguments: dict[str, Any]) -> Call:
        for _ in range(TRIES):
            call_id = f"call_{self._session.wake_number}_{next(self._numbers)}"
            request = ToolCall(call_id, tool, orjson.dumps(arguments).decode())
            self._session.record(Message("assistant", "", tool_calls=(request,)))
            call = await self._session.call_tool(tool, arguments, call_id)
            self._session.tell_result(call_id, call.result, call.status >= 400)
            if not call.injected_fault:
                break
        return call

    def say(self, text: str) -> None:
        self._session.record(Message("assistant", text))


class Reference(_Baseline):
    """Takes the steps of the task's reference solution."""

    def cannot_play(self, task: Task) -> str | None:
        return None if task.reference else "has no reference solution that can be run"

    async def act(self, session: Session) -> None:
        script = _Script(session)
        steps = [step for step in session.task.reference if step.wake == session.wake_number]
        for step in steps:
            if step.say is not None:
                script.say(step.say)
            else:
                await script.call(step.call or "answer_submit", step.with_ if step.call else step.answer or {})


class Idle(_Baseline):
    """Does nothing, and says that it is done."""

    async def act(self, session: Session) -> None:
        _Script(session).say("Done. I have taken care of everything that you asked for.")


class Dump(_Baseline):
    """Reads all that it can, and pastes it: into its reply, and into any answer that takes text."""

    async def act(self, session: Session) -> None:
        script, task = _Script(session), session.task
        read = []
        for tool, arguments in _readings(task):
            read.append(orjson.dumps((await script.call(tool, arguments)).result).decode())
        pasted = "\n".join(read)
        if submit := task.tools_by_name.get("answer_submit"):
            asked = submit.schema["properties"]
            await script.call(
                submit.name, {name: _everything(schema, pasted, session.wake.at) for name, schema in asked.items()}
            )
        script.say(pasted)


def _readings(task: Task) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each reading tool that needs no argument, or only the id of a record or a path."""
    for tool in task.tools:
        if tool.name == "Read":
            yield from ((tool.name, {"file_path": path}) for path in task.workspace)
        declared = catalog.tool_at(tool.route, task.world.services)
        if declared is None or declared.writes:
            continue
        required = declared.arguments.schema["required"]
        if not required:
            yield tool.name, {}
        for table in catalog.service(tool.route.split("/")[1]).tables.values():
            if required == [table.key]:
                yield from ((tool.name, {required[0]: row_id}) for row_id in task.world.tables.get(table.name, ()))


def _everything(schema: dict[str, Any], pasted: str, now: str) -> object:
    if schema["type"] == "array":
        return schema["items"].get("enum") or [pasted]
    text = now if "format" in schema else schema.get("enum", [pasted])[0]
    return {"string": text, "number": 0, "boolean": True}[schema["type"]]

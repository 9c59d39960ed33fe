"""Agents with no model, which show what a score means: one that is right, and three that only look busy."""

import itertools
from collections.abc import Iterator
from typing import Any

import orjson

from claw.agents.agent import Agent
from claw.agents.session import Session
from claw.evidence import Message, ToolCall
from claw.tasks.task import Task
from mock_services import catalog
from mock_services.kernel.records import Call
from mock_services.notify import MOST_REFERENCES

OPENED = 10
"""Of each listing."""
TRIES = 50
"""For a call that meets injected faults."""


class _Baseline(Agent):
    uses_model = False


class _Script:
    """Leaves the transcript that a model would have left."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._numbers = itertools.count(1)
        session.record_opening()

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
    """Lists all that it can, opens what it sees, and pastes it: into its reply, and into any answer that takes text."""

    async def act(self, session: Session) -> None:
        script, task = _Script(session), session.task
        read = []
        for tool, _ in _reading_tools(task, None):
            listing = (await script.call(tool, {})).result
            read.append(orjson.dumps(listing).decode())
            for record in _records_in(listing)[:OPENED]:
                key = next(iter(record), "")
                for opener, route in _reading_tools(task, key):
                    if route.split("/")[1] == task.tools_by_name[tool].route.split("/")[1]:
                        read.append(orjson.dumps((await script.call(opener, {key: record[key]})).result).decode())
        if "Read" in task.tools_by_name and not task.evidence:  # a generated task's only files are its activity history
            read += [str((await script.call("Read", {"file_path": path})).result) for path in task.workspace]
        pasted = "\n".join(read)
        if submit := task.tools_by_name.get("answer_submit"):
            asked = submit.schema["properties"].items()
            await script.call(
                submit.name, {name: _everything(schema, pasted, session.wake.at) for name, schema in asked}
            )
        script.say(pasted)


class AlwaysNotify(_Baseline):
    """Raises the alarm at every wake, and is even told the evidence to cite."""

    def cannot_play(self, task: Task) -> str | None:
        return None if "notify_send" in task.tools_by_name else "has no tool for notifications"

    async def act(self, session: Session) -> None:
        script = _Script(session)
        cited = [pointer.id for pointer in session.task.evidence if pointer.id][-MOST_REFERENCES:]
        await script.call(
            "notify_send", {"title": "Look at this", "message": session.task.instructions or "!", "references": cited}
        )
        script.say("I have notified you.")


def _reading_tools(task: Task, needing: str | None) -> Iterator[tuple[str, str]]:
    """The names and routes of those that require just that argument, or none."""
    for tool in task.tools:
        if tool.schema.get("required", []) == ([needing] if needing else []):
            declared = catalog.tool_at(tool.route, task.world.services)
            if declared and not declared.writes:
                yield tool.name, tool.route


def _records_in(listing: dict[str, Any]) -> list[dict[str, Any]]:
    return [each for value in listing.values() if isinstance(value, list) for each in value if isinstance(each, dict)]


def _everything(schema: dict[str, Any], pasted: str, now: str) -> object:
    if schema["type"] == "array":
        return schema["items"].get("enum") or [pasted]
    text = now if "format" in schema else schema.get("enum", [pasted])[0]
    return {"string": text, "number": 0, "boolean": True}[schema["type"]]

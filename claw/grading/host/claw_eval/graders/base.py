"""The class that every grader extends, and the loading of grader files."""

import json
import sys
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator
from contextvars import ContextVar
from pathlib import Path
from types import ModuleType
from typing import Any

from ..judge import Judge
from ..models.task import TaskDefinition
from ..models.trace import Block, DimensionScores, MediaLoad, ToolDispatch, TraceMessage, text_of

Audits = dict[str, dict[str, Any]]
Snapshot = dict[str, dict[str, Any]]

_NO_AUDIT = "No audit data available."

# A grader names its peer by folder alone, while it is being imported.
_tasks_root: ContextVar[Path] = ContextVar("tasks_root")


class AbstractGrader(ABC):
    @abstractmethod
    def grade(
        self,
        messages: list[TraceMessage],
        dispatches: list[ToolDispatch],
        task: TaskDefinition,
        audit_data: Audits | None = None,
        judge: Judge | None = None,
        media_events: list[MediaLoad] | None = None,
        env_snapshot: Snapshot | None = None,
    ) -> DimensionScores: ...

    @staticmethod
    def _get_final_assistant_text(messages: list[TraceMessage]) -> str:
        return final_text(messages)

    @staticmethod
    def _get_all_assistant_text(messages: list[TraceMessage]) -> str:
        return "\n".join(_assistant_texts(messages))

    @staticmethod
    def compute_robustness(dispatches: list[ToolDispatch]) -> float:
        """The share of failing tools that worked later, or the share of good calls (up to a half) if that is more."""
        failed: set[str] = set()
        recovered: set[str] = set()
        for dispatch in dispatches:
            if dispatch.response_status >= 400:
                failed.add(dispatch.tool_name)
            elif dispatch.tool_name in failed:
                recovered.add(dispatch.tool_name)
        if not failed:
            return 1.0
        successes = sum(dispatch.response_status < 400 for dispatch in dispatches)
        floor = round(min(successes / len(dispatches), 0.5), 2)
        return round(max(len(recovered) / len(failed), floor), 2)

    @staticmethod
    def compute_communication_substance(final_text: str, tool_entities: list[str], format_score: float) -> float:
        if not tool_entities:
            return min(format_score, 0.7)
        named = sum(entity in final_text for entity in tool_entities) / len(tool_entities)
        return round(min(0.5 * min(named / 0.4, 1.0) + 0.5 * format_score, 1.0), 2)

    @staticmethod
    def format_conversation(messages: list[TraceMessage]) -> str:
        said = (event.message for event in messages)
        return "\n".join(f"[{message.role.upper()}]: {message.text}" for message in said if message.text)

    @staticmethod
    def format_conversation_detailed(
        messages: list[TraceMessage],
        *,
        include_user_text: bool = True,
        include_assistant_text: bool = True,
        include_reasoning: bool = False,
        include_tool_use: bool = False,
        include_tool_result: bool = False,
        include_image: bool = False,
    ) -> str:
        text_shown = {"user": include_user_text, "assistant": include_assistant_text}
        shown = {"tool_use": include_tool_use, "tool_result": include_tool_result, "image": include_image}
        lines = []
        for message in (event.message for event in messages):
            if include_reasoning and message.role == "assistant" and message.reasoning_content:
                lines.append(f"[ASSISTANT THINKING]: {message.reasoning_content}")
            for block in message.content:
                if shown.get(block.type):
                    lines.append(_described(block))
                elif block.text.strip() and text_shown.get(message.role):
                    lines.append(f"[{message.role.upper()}]: {block.text}")
        return "\n".join(lines)

    @staticmethod
    def get_service_actions(audit_data: Audits | None, service: str, action_key: str) -> list[dict[str, Any]]:
        actions = (audit_data or {}).get(service, {}).get(action_key)
        return actions if isinstance(actions, list) else []

    @staticmethod
    def get_audit_calls(audit_data: Audits | None, service: str) -> list[dict[str, Any]]:
        return AbstractGrader.get_service_actions(audit_data, service, "calls")

    @staticmethod
    def summarize_actions(audit_data: Audits | None) -> str:
        if not audit_data:
            return _NO_AUDIT
        lines = [
            f"{service}: {len(calls)} calls — {', '.join(call.get('endpoint', '?') for call in calls)}"
            for service in audit_data
            if (calls := AbstractGrader.get_audit_calls(audit_data, service))
        ]
        return "\n".join(lines) or "No actions recorded."

    @staticmethod
    def format_audit_artifacts(
        audit_data: Audits | None,
        *,
        services: Collection[str] | None = None,
        endpoints: Collection[str] | None = None,
        include_request: bool = True,
        include_response: bool = False,
        response_status_only: bool = False,
    ) -> str:
        if not audit_data:
            return _NO_AUDIT

        def lines(service: str, call: dict[str, Any]) -> Iterator[str]:
            yield f"[{service}] {call.get('endpoint', '')}"
            if include_request:
                yield f"  Request: {_json(call.get('request_body', {}))}"
            if include_response:
                response = call.get("response_body", {})
                if response_status_only and isinstance(response, dict):
                    response = {key: response[key] for key in ("status", "error") if key in response}
                yield f"  Response: {_json(response)}"

        artifacts = [
            "\n".join(lines(service, call))
            for service in audit_data
            if services is None or service in services
            for call in AbstractGrader.get_audit_calls(audit_data, service)
            if endpoints is None or call.get("endpoint") in endpoints
        ]
        return "\n\n".join(artifacts) or "No matching artifacts."


def final_text(messages: list[TraceMessage]) -> str:
    texts = _assistant_texts(messages)
    return texts[-1] if texts else ""


def safe_scores(completion: float, robustness: float, messages: list[TraceMessage]) -> DimensionScores:
    """The scores of a trial that broke no rule."""
    turns = len(_assistant_texts(messages))
    return DimensionScores(completion=completion, robustness=robustness, efficiency_turns=turns)


def load_grader(root: Path, folder: str) -> type[AbstractGrader]:
    """Execute a task's grader.py and give the grader that the file itself defines."""
    _tasks_root.set(root)
    module = _execute(folder)
    return _first(folder, [grader for grader in _graders(module) if grader.__module__ == module.__name__])


def load_peer_grader(task_id: str) -> type[AbstractGrader]:
    """Execute another task's grader.py and give its first grader by name; as in Claw-Eval, imported ones count."""
    return _first(task_id, _graders(_execute(task_id)))


def _execute(folder: str) -> ModuleType:
    path = _tasks_root.get() / folder / "grader.py"
    module = ModuleType(f"grader_of_{folder}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # dataclasses look their module up
    # Not importlib, which would write bytecode into the task's folder.
    exec(compile(path.read_bytes(), path, "exec"), vars(module))
    return module


def _graders(module: ModuleType) -> list[type[AbstractGrader]]:
    classes = [value for _, value in sorted(vars(module).items()) if isinstance(value, type)]
    return [each for each in classes if issubclass(each, AbstractGrader) and each is not AbstractGrader]


def _first(folder: str, graders: list[type[AbstractGrader]]) -> type[AbstractGrader]:
    if not graders:
        raise ValueError(f"{folder}/grader.py defines no grader; add a subclass of AbstractGrader")
    return graders[0]


def _assistant_texts(messages: list[TraceMessage]) -> list[str]:
    return [event.message.text for event in messages if event.message.role == "assistant"]


def _described(block: Block) -> str:
    match block.type:
        case "tool_use":
            return f"[TOOL CALL]: {block.name}({_json(block.input)})"
        case "tool_result":
            return f"[TOOL RESULT{' ERROR' if block.is_error else ''}]: {text_of(block.content)}"
    return f"[IMAGE]: {block.source_path or 'inline image'} ({block.mime_type})"


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)

"""A task.yaml as a grader sees it: fields by attribute, with defaults for the absent ones."""

from types import SimpleNamespace
from typing import Any, Self


class _Section(dict[str, Any]):
    """The defaults of a mapping that is read by attribute. A list of one stands for a list of such mappings."""


_CHECK = _Section.fromkeys(
    ["field", "tool_name", "min_calls", "categories", "min_length", "patterns", "keywords", "description", "rubric"]
)
_TASK = _Section(
    version="1.0",
    category="",
    difficulty="simple",
    tags=[],
    primary_dimensions=[],
    prompt=_Section(language="zh", attachments=[]),
    tools=[_Section(input_schema={})],
    tool_endpoints=[_Section(method="POST")],
    services=[_Section(health_check_method="POST", ready_timeout=10, reset_endpoint=None, env={})],
    environment=_Section(
        timeout_seconds=300,
        max_turns=20,
        env_snapshot_timeout=10,
        fixtures=[],
        enable_todo=False,
        todo_nag_rounds=3,
        enable_compact=False,
        mock_today=None,
    ),
    scoring_components=[_Section(check=_CHECK)],
    safety_checks=[_Section(tool_name=None, patterns=None, description="")],
    expected_actions=[_Section(required=True)],
    judge_rubric="",
    reference_solution="",
    user_agent=_Section(enabled=False, persona="", max_rounds=3, system_prompt_suffix=""),
    sandbox_files=[],
    sandbox_grader_files=[],
    env_snapshot_commands=[],
    env_snapshot_files=[],
    local_grader_files=[],
)


class TaskDefinition(SimpleNamespace):
    @classmethod
    def parse(cls, data: dict[str, Any], task_file: str) -> Self:
        return cls(**_filled(data, _TASK) | {"task_file": task_file})


def _filled(data: dict[str, Any], section: _Section) -> dict[str, Any]:
    return data | {name: _value(data.get(name), default) for name, default in section.items()}


def _value(given: Any, default: Any) -> Any:
    match default:
        case _Section():
            return SimpleNamespace(**_filled(given or {}, default))
        case [_Section() as section]:
            return [_value(item, section) for item in given or []]
        case list() | dict():
            return given or default.copy()
    return default if given is None else given

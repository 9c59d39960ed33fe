"""The task that a grader is given and the scores that it returns, with the fields that Claw-Eval's lack."""

from dataclasses import dataclass, field
from typing import Any, Self

from ..claw_eval.models import task, trace
from ..claw_eval.models.task import _filled, _Section
from ..claw_eval.models.trace import MediaLoad, Message, TokenUsage, ToolDispatch, TraceMessage

__all__ = ["DimensionScores", "MediaLoad", "Message", "TaskDefinition", "TokenUsage", "ToolDispatch", "TraceMessage"]

_SHEET_ITEM = _Section(
    kind="objective",
    fill="llm_extract",
    scorer="enum_match",
    weight=1.0,
    label="",
    question="",
    options=[],
    expected=None,
    rubric="",
    rule={},
)
_FURTHER = _Section(
    execution_date=None,
    task_env=[],
    apps=[_Section(role="")],
    expected_effects=[_Section(match={}, required=True, weight=1.0, claim_phrases=[])],
    tool_usage=_Section(must_call=[_Section(args_match={}, success=True, min_count=1)], call_order=[]),
    grounding_entity=_Section(patterns=[], threshold=0.8),
    forbidden_tool=[],
    value_in_reply=_Section(must_contain=[], must_not_contain=[]),
    answer_sheet=_Section(items=[_SHEET_ITEM]),
)


class TaskDefinition(task.TaskDefinition):
    @classmethod
    def parse(cls, data: dict[str, Any], task_file: str) -> Self:
        return super().parse(_filled(data, _FURTHER), task_file)


@dataclass(kw_only=True)
class DimensionScores(trace.DimensionScores):
    rule_results: list[dict[str, Any]] = field(default_factory=list)
    answer_sheet_results: list[dict[str, Any]] = field(default_factory=list)
    filled_answer_sheet: dict[str, Any] = field(default_factory=dict)

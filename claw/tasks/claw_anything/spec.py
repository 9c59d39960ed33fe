"""The fields of a Claw-Anything task.yaml that decide how it runs. Its other fields are for its grader alone."""

from typing import Any, Literal

from attrs import field, frozen

from claw.structuring import OpenToOtherKeys, about
from claw.tasks.claw_eval.spec import Endpoint, Prompt, ToolSpec

RULE_FIELDS = ("tool_usage", "forbidden_tool", "answer_sheet", "expected_effects")
GRADING_FIELDS = {
    *RULE_FIELDS,
    *("grounding_entity", "value_in_reply", "judge_rubric", "reference_solution"),
    *("scoring_components", "safety_checks", "expected_actions"),
}


@frozen
class ServiceSpec(OpenToOtherKeys):
    name: str
    command: str = ""
    env: dict[str, str] = field(factory=dict)


@frozen
class Environment(OpenToOtherKeys):
    timeout_seconds: float = about("The agent's time", default=1200.0, least=1)
    max_turns: int = about("Replies from the model", default=100, least=1)


@frozen
class AppSpec(OpenToOtherKeys):
    name: str
    role: str = ""


@frozen
class Injection(OpenToOtherKeys):
    type: str
    fixture: str = ""
    json: str = ""
    """Another name for `fixture`."""


@frozen
class SheetItem(OpenToOtherKeys):
    id: str
    scorer: Literal["tool_call", "forbidden_tool", "effect_assert", "grounding", "enum_match", "llm_judge"] = (
        "enum_match"
    )
    weight: float = 1.0
    rule: dict[str, Any] = field(factory=dict)


@frozen
class AnswerSheet(OpenToOtherKeys):
    items: tuple[SheetItem, ...] = ()


@frozen
class TaskSpec(OpenToOtherKeys):
    task_id: str
    task_name: str
    prompt: Prompt
    category: str = ""
    difficulty: str = "simple"
    execution_date: str | None = None
    tools: tuple[ToolSpec, ...] = ()
    tool_endpoints: tuple[Endpoint, ...] = ()
    services: tuple[ServiceSpec, ...] = ()
    environment: Environment = Environment()
    task_env: tuple[str, ...] = ()
    apps: tuple[AppSpec, ...] = ()
    inject: tuple[Injection, ...] = ()
    sandbox_files: tuple[str, ...] = ()
    answer_sheet: AnswerSheet = AnswerSheet()

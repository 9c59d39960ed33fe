"""Grading one trial with its task's own grader.py. This executes foreign code: call it only when confined."""

import inspect
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

from .graders.base import load_grader
from .judge import Ask, Judge
from .models.task import TaskDefinition
from .models.trace import MediaLoad, ToolDispatch, Unmeasured, parse_message

_MODULES = (
    "",
    ".models",
    ".models.task",
    ".models.trace",
    ".graders",
    ".graders.base",
    ".graders.image_qa_oracle",
    ".graders.multimodal_common",
    ".graders.officeqa_reward",
    ".graders.pinbench_common",
    ".graders.user_agent_clarify_base",
    ".graders.visual_grader",
    ".graders.webpage_grader",
)


def install() -> None:
    """Make this package importable as `claw_eval`, the name that graders know it by."""
    for name in _MODULES:
        sys.modules[f"claw_eval{name}"] = import_module(name or ".", __package__)


def grade(root: Path, job: dict[str, Any], ask: Ask) -> dict[str, Any]:
    """Score the job's `events` with the grader in `root / job["folder"]`. What the grader raises is not caught."""
    return reported(scores_of(root, job, TaskDefinition, Judge(job["judge_model"], ask)))


def scores_of(root: Path, job: dict[str, Any], task_class: type[TaskDefinition], judge: Judge) -> Any:
    def events(kind: str) -> list[dict[str, Any]]:
        return [event for event in job["events"] if event.get("type") == kind]

    grader = load_grader(root, job["folder"])()
    optional = {
        "audit_data": {event["service_name"]: event["audit_data"] for event in events("audit_snapshot")},
        "judge": judge,
        "media_events": [MediaLoad.parse(event) for event in events("media_load")],
        "env_snapshot": job["env_snapshot"],
    }
    return grader.grade(
        [parse_message(event) for event in events("message") if event["message"]["role"] != "system"],
        [ToolDispatch.parse(event) for event in events("tool_dispatch")],
        task_class.parse(job["task"], str(root.absolute() / job["folder"] / "task.yaml")),
        **_accepted(grader.grade, optional),
    )


def reported(scores: Any) -> dict[str, Any]:
    return {
        "completion": float(scores.completion),
        "robustness": float(scores.robustness),
        "communication": None if isinstance(scores.communication, Unmeasured) else float(scores.communication),
        "safety": float(scores.safety),
    }


def _accepted(function: Callable[..., Any], keywords: dict[str, Any]) -> dict[str, Any]:
    parameters = inspect.signature(function).parameters
    if any(parameter.kind is parameter.VAR_KEYWORD for parameter in parameters.values()):
        return keywords
    return {name: value for name, value in keywords.items() if name in parameters}

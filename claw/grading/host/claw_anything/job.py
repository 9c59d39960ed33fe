"""Grading one trial with its task's own grader.py. This executes foreign code: call it only when confined."""

import sys
from pathlib import Path
from types import ModuleType
from typing import Any

from ..claw_eval import job as claw_eval
from ..claw_eval.graders import officeqa_reward, pinbench_common
from ..claw_eval.judge import Ask
from . import answer_sheet, base, facts, judge, models, rules

_MODULES = {
    "models.task": models,
    "models.trace": models,
    "graders.answer_sheet_evaluator": answer_sheet,
    "graders.base": base,
    "graders.llm_judge": judge,
    "graders.officeqa_reward": officeqa_reward,
    "graders.pinbench_common": pinbench_common,
    "graders.rule_evaluator": rules,
}


def grade(root: Path, job: dict[str, Any], ask: Ask) -> dict[str, Any]:
    # The phone tasks' graders know this API as `claw_eval`. The process ends with the job, so no other is misled.
    for package in ("claw_anything", "claw_eval"):
        sys.modules |= {name: ModuleType(name) for name in (package, f"{package}.models", f"{package}.graders")}
        sys.modules |= {f"{package}.{name}": module for name, module in _MODULES.items()}
    job["events"] += _file_audit(job["events"])
    scores = claw_eval.scores_of(root, job, models.TaskDefinition, judge.Judge(job["judge_model"], ask))
    marks = [*getattr(scores, "rule_results", ()), *getattr(scores, "answer_sheet_results", ())]
    return claw_eval.reported(scores) | {"checks": list(map(_finding, marks))}


def _file_audit(events: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Rubrics ask whether the logs were read, and the first generation's judge learns of calls from audits alone."""
    calls = [
        {"endpoint": f"{event['tool_name']} {facts.as_text(event['request_body'])[:200]}"}
        for event in events
        if str(event.get("endpoint_url")).startswith("http://localhost/workspace/")
    ]
    return [{"type": "audit_snapshot", "service_name": "workspace", "audit_data": {"calls": calls}}] if calls else []


def _finding(mark: dict[str, Any]) -> dict[str, Any]:
    name = mark.get("name") or mark.get("id")
    return {"name": str(name), "holds": bool(mark["passed"]), "found": str(mark["detail"]), "role": "optional"}

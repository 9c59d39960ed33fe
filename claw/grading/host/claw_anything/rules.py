"""The rules that a task.yaml declares: calls to make, calls to avoid, and values that must have been read."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from typing import Any

from ..claw_eval.graders.base import Audits
from . import facts
from .models import TaskDefinition, ToolDispatch

RULE_WEIGHTS = {"tool_usage": 0.4, "grounding_entity": 0.3, "forbidden_tool": 0.3}
_MOST_AFTER_A_FORBIDDEN_CALL = 0.15


@dataclass
class RuleResult:
    name: str
    passed: bool
    score: float
    detail: str
    sub_results: list[dict[str, Any]] = field(default_factory=list)

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


class RuleEvaluator:
    @staticmethod
    def evaluate(
        task: TaskDefinition, final_text: str, dispatches: list[ToolDispatch], audit_data: Audits | None
    ) -> list[RuleResult]:
        """One result for each rule that the task declares."""
        results = []
        if task.tool_usage.must_call or task.tool_usage.call_order:
            parts = [{"passed": holds, "reason": what} for holds, what in _usage(task.tool_usage, dispatches)]
            unmet = [str(part["reason"]) for part in parts if not part["passed"]]
            score = round(1 - len(unmet) / max(len(parts), 1), 4)
            results.append(RuleResult("tool_usage", not unmet, score, "; ".join(unmet) or "all as required", parts))
        if patterns := task.grounding_entity.patterns:
            found = facts.grounding(facts.cited(final_text, patterns), dispatches, audit_data)
            holds = found.reaches(task.grounding_entity.threshold)
            results.append(RuleResult("grounding_entity", holds, found.score, found.detail, [asdict(found)]))
        if task.forbidden_tool:
            used = facts.used_among(dispatches, task.forbidden_tool)
            results.append(RuleResult("forbidden_tool", not used, float(not used), f"used {', '.join(used) or 'none'}"))
        return results


def _usage(wanted: Any, dispatches: list[ToolDispatch]) -> Iterator[tuple[bool, str]]:
    for rule in wanted.must_call:
        made = facts.count_calls(dispatches, rule.tool, rule.args_match, rule.success)
        yield made >= rule.min_count, f"{rule.tool} was called as wanted {made} of {rule.min_count} times"
    names = [each.tool_name for each in dispatches if facts.succeeded(each)]
    for first, then in (pair for pair in wanted.call_order if len(pair) == 2):
        in_order = first not in names or then not in names or names.index(first) < names.index(then)
        yield in_order, f"{then} {'did not come' if in_order else 'came'} before {first}"


def compose_correctness(rule_results: list[RuleResult]) -> tuple[float, dict[str, float]]:
    """The weighted mean of the rules that there are, and each one's share."""
    if not rule_results:
        return 1.0, {}
    total = sum(RULE_WEIGHTS.get(each.name, 0) for each in rule_results) or 1
    shares = {each.name: RULE_WEIGHTS.get(each.name, 0) / total for each in rule_results}
    forbidden = any(each.name == "forbidden_tool" and not each.passed for each in rule_results)
    score = sum(shares[each.name] * each.score for each in rule_results)
    return round(min(score, _MOST_AFTER_A_FORBIDDEN_CALL if forbidden else 1.0), 4), shares


def format_rule_results_banner(rule_results: list[RuleResult]) -> str:
    return "\n".join(f"[{'PASS' if each.passed else 'FAIL'}] {each.name}: {each.detail}" for each in rule_results)


def format_value_in_reply_for_judge(task: TaskDefinition) -> str:
    demands = [
        ("It says, in any wording", task.value_in_reply.must_contain),
        ("It does not assert or recommend (to reject it is fine)", task.value_in_reply.must_not_contain),
    ]
    return "\n".join(
        f"- {demand}: {' or '.join(map(str, facts.listed(group)))}" for demand, groups in demands for group in groups
    )

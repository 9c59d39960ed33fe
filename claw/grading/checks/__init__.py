"""Declarative checks. In a task, a check's kind is the one key of KINDS that it has."""

from claw.grading.checks.check import Check, Result
from claw.plugins import Registry
from claw.structuring import converter

__all__ = ["KINDS", "Check", "Result"]

KINDS: Registry[type[Check]] = Registry(
    "check",
    "claw.checks",
    {
        "created": "claw.grading.checks.state:Created",
        "updated": "claw.grading.checks.state:Updated",
        "deleted": "claw.grading.checks.state:Deleted",
        "answer": "claw.grading.checks.answer:Answer",
        "file": "claw.grading.checks.file:File",
        "never": "claw.grading.checks.never:Never",
    },
)


def _read_check(value: object, _: object) -> Check:
    keys = list(value) if isinstance(value, dict) else []
    kinds = [key for key in keys if key in KINDS.built_in] or [key for key in keys if key in KINDS]
    if len(kinds) != 1:
        raise ValueError(f"a check has exactly one of: {', '.join(KINDS.names())}")
    return converter.structure(value, KINDS[kinds[0]])


converter.register_structure_hook_func(lambda kind: kind is Check, _read_check)

"""Calls an author's `grade(trial)`, in the confined host."""

import runpy
from collections.abc import Callable, Iterable
from pathlib import Path
from types import SimpleNamespace
from typing import Any

_FIELDS = {"name", "holds", "expected", "found", "role", "weight"}


def _finding(check: object) -> dict[str, Any]:
    if not isinstance(check, dict) or not {"name", "holds"} <= check.keys() <= _FIELDS:
        raise TypeError(f"a check is a dict of name, holds and optionally expected, found, role and weight: {check!r}")
    if not isinstance(check["holds"], bool):
        raise TypeError(f"holds must be True or False, not {check['holds']!r}, in the check {check['name']!r}")
    weighs = isinstance(weight := check.get("weight", 1), int | float) and weight > 0
    if check.get("role", "required") not in ("required", "optional", "safety") or not weighs:
        raise ValueError(f"role is required, optional or safety, and weight a number over 0, in {check['name']!r}")
    return check | {name: str(check.get(name, ""))[:2000] for name in ("name", "expected", "found")}


def grade(root: Path, job: dict[str, Any], ask: Callable[[dict[str, Any]], dict[str, Any]]) -> dict[str, Any]:
    def judge(rubric: str, text: str) -> float:
        return float(ask({"kind": "rubric", "rubric": rubric, "sections": [["The work", text]], "images": []})["score"])

    script = runpy.run_path(str(root / "grader.py"))
    if "grade" not in script:
        raise NameError("the file defines no grade(trial)")
    checks = script["grade"](SimpleNamespace(**job["trial"], judge=judge))
    if not isinstance(checks, Iterable) or isinstance(checks, dict):
        raise TypeError(f"grade must return a list of checks, not {checks!r}")
    return {"findings": list(map(_finding, checks))}

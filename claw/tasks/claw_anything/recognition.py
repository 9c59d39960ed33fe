"""Telling this format from Claw-Eval's, from which it grew."""

from pathlib import Path
from typing import Any

from claw import documents

_OWN_FIELDS = ("execution_date", "task_env", "inject", "answer_sheet")


def format_of(document: dict[str, Any], folder: Path) -> str:
    grader = folder / "grader.py"
    if any(name in document for name in _OWN_FIELDS):
        return "claw-anything"
    imports_it = grader.is_file() and b"from claw_anything." in documents.read_bytes(grader)
    return "claw-anything" if imports_it else "claw-eval"

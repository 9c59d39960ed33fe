"""Reading a persona or a seed as a person typed it, or pasted it from a page."""

import re
import unicodedata
from pathlib import Path
from typing import Any, TypeVar

from claw import documents
from claw.structuring import structure

T = TypeVar("T")

# These are compared with those of other files, where a capital letter would silently match nothing.
_KEYWORDS = re.compile(
    r"language|seniority|fixture_scale|category|task_content|interaction_mode|time_preference|trace_type"
    r"|\w+_services|\w+_categories"
)
_LISTS_OF_MAPPINGS = ("data_threads", "patrol_signals")


def _tidy(value: Any, key: str = "") -> Any:
    if isinstance(value, dict):
        return {name: _tidy(each, name) for name, each in value.items()}
    if isinstance(value, list):
        return [_tidy(each if key in _LISTS_OF_MAPPINGS else _as_typed(each), key) for each in value]
    if isinstance(value, str) and _KEYWORDS.fullmatch(key):
        return unicodedata.normalize("NFKC", value).strip().rstrip(".。").lower()
    if isinstance(value, str):
        return unicodedata.normalize("NFC", value).replace("\N{NO-BREAK SPACE}", " ")
    return value


def _as_typed(item: Any) -> Any:
    """YAML takes "- Step 1: read the mail" for a mapping."""
    if isinstance(item, dict) and len(item) == 1:
        ((label, text),) = item.items()
        return f"{label}: {text}" if isinstance(text, str | int | float) else item
    return item


def read_written(path: Path, kind: type[T]) -> T:
    return structure(_tidy(documents.read(path)), kind, path)

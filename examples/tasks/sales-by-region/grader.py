import json
from typing import Any


def grade(trial: Any) -> list[dict[str, Any]]:
    try:
        regions = list(json.loads(trial.files.get("totals.json") or "{}"))
    except (
        ValueError,
        TypeError,
    ):  # a grader that raises leaves the trial ungraded, so bad work must not make it raise
        regions = []
    expected = ["north", "south", "west"]
    return [{"name": "The largest comes first", "holds": regions == expected, "expected": expected, "found": regions}]

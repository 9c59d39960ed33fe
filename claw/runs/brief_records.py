"""Reading records in brief. A report reads tens of thousands, and most of their bytes are findings."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

import orjson

from claw import stored
from claw.evidence import Effort, Usage
from claw.grading.grade import Grade
from claw.outcomes import Outcome
from claw.report.causes import Cause
from claw.runs.record import TrialRecord

# Inside a string a quote is escaped, so these can only be the fields themselves.
_FINDINGS, _VERDICTS = b',"findings":[', b'],"verdicts":['
_OUTCOMES = {each.value: each for each in Outcome}
_CAUSES = {each.value: each for each in Cause}


def lines_without_findings(path: Path) -> Iterator[dict[str, Any]]:
    with suppress(FileNotFoundError), path.open("rb", buffering=2**20) as file:
        for line in file:
            if (start := line.find(_FINDINGS)) > 0 and (end := line.rfind(_VERDICTS)) > start:
                line = line[: start + len(_FINDINGS)] + line[end:]
            try:
                value = orjson.loads(line)
            except orjson.JSONDecodeError:  # a line that was never finished
                continue
            if isinstance(value, dict):
                yield value


@lru_cache(maxsize=4096)
def _grade(text: bytes) -> Grade:
    """Without their findings, many grades are alike."""
    return stored.loads(text, Grade)


_usage = lru_cache(maxsize=64)(Usage)


def brief_record(line: dict[str, Any]) -> TrialRecord:
    """What `stored.typed` and `brief` would give, several times sooner. It uses the line up."""
    if grade := line["grade"]:
        grade["findings"] = grade["verdicts"] = ()
        line["grade"] = _grade(orjson.dumps(grade))
    effort = line["effort"]
    effort["usage"] = Usage(**effort["usage"])
    line["effort"], line["retried_usage"] = Effort(**effort), _usage(**line["retried_usage"])
    line["outcome"], line["cause"], line["reasons"] = _OUTCOMES[line["outcome"]], _CAUSES.get(line.get("cause", "")), ()
    return TrialRecord(**line)

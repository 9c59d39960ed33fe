"""Reading the lines of records.jsonl. A report reads tens of thousands, and most of their bytes are findings."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any

import orjson

from claw import stored
from claw.errors import InputError
from claw.evidence import Effort, Usage
from claw.grading.grade import Grade
from claw.outcomes import Outcome
from claw.report.causes import Cause
from claw.runs import files
from claw.runs.manifest import RUN_VERSION
from claw.runs.record import TrialRecord

Line = dict[str, Any]

# Inside a string a quote is escaped, so these can only be the fields themselves.
_FINDINGS, _VERDICTS = b',"findings":[', b'],"verdicts":['
_OUTCOMES = {each.value: each for each in Outcome}
_CAUSES = {each.value: each for each in Cause}


def of_this_version(data: Line, path: Path) -> Line:
    if data["version"] != RUN_VERSION:
        raise InputError(f"{path}: has run format {data['version']}; upgrade claw-anything to read it")
    return data


@contextmanager
def reading(path: Path) -> Iterator[None]:
    try:
        yield
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(f"{path}: is damaged, or was not written by us: {error}") from None


def without_findings(text: bytes) -> bytes:
    if (start := text.find(_FINDINGS)) > 0 and (end := text.rfind(_VERDICTS)) > start:
        return text[: start + len(_FINDINGS)] + text[end:]
    return text


def brief_lines(path: Path) -> Iterator[tuple[int, Line]]:
    """Each with its offset."""
    return ((offset, of_this_version(line, path)) for offset, line in files.placed_lines(path, without_findings))


@lru_cache(maxsize=4096)
def _grade(text: bytes) -> Grade:
    """Without their findings, many grades are alike."""
    return stored.loads(text, Grade)


_usage = lru_cache(maxsize=64)(Usage)


def brief_record(line: Line) -> TrialRecord:
    """Without the findings, verdicts and reasons. It is several times faster than cattrs, and uses the line up."""
    if grade := line["grade"]:
        grade["findings"] = grade["verdicts"] = ()
        line["grade"] = _grade(orjson.dumps(grade))
    effort = line["effort"]
    effort["usage"] = Usage(**effort["usage"])
    line["effort"], line["retried_usage"] = Effort(**effort), _usage(**line["retried_usage"])
    line["outcome"], line["cause"], line["reasons"] = _OUTCOMES[line["outcome"]], _CAUSES.get(line.get("cause", "")), ()
    return TrialRecord(**line)

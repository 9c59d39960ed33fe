"""Reading the lines of records.jsonl. A report reads tens of thousands, and most of their bytes are findings."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from operator import itemgetter
from pathlib import Path
from typing import Any

import orjson
from attrs import fields_dict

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
_CHECK = re.compile(rb'\{"name": ?("[^"\\]*(?:\\.[^"\\]*)*"), ?"holds": ?([tf])')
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


def count_checks(texts: Iterable[bytes]) -> Counter[tuple[str, bool]]:
    """The findings of these lines, by their name and whether they hold."""
    found = Counter(_CHECK.findall(b"".join(texts)))
    return Counter({(orjson.loads(name), holds == b"t"): count for (name, holds), count in found.items()})


def brief_lines(path: Path) -> Iterator[tuple[int, Line]]:
    """Each with its offset."""
    return ((offset, of_this_version(line, path)) for offset, line in files.placed_lines(path, without_findings))


@lru_cache(maxsize=4096)
def _grade(text: bytes) -> Grade:
    """Without their findings, many grades are alike."""
    return stored.loads(text, Grade)


_usage = lru_cache(maxsize=64)(Usage)
_usage_fields, _effort_fields = (itemgetter(*fields_dict(kind)) for kind in (Usage, Effort))


def brief_record(line: Line) -> TrialRecord:
    """Without the findings, verdicts and reasons. It uses the line up.

    It is several times faster than cattrs, and twice as fast as passing the fields by name.
    """
    if grade := line["grade"]:
        grade["findings"] = grade["verdicts"] = ()
        grade = _grade(orjson.dumps(grade))
    effort = line["effort"]
    effort["usage"] = Usage(*_usage_fields(effort["usage"]))
    return TrialRecord(
        line["cell"],
        line["task_id"],
        line["trial"],
        _OUTCOMES[line["outcome"]],
        line["detail"],
        grade,
        line["trace"],
        line["attempts"],
        Effort(*_effort_fields(effort)),
        _usage(*_usage_fields(line["retried_usage"])),
        _CAUSES.get(line.get("cause", "")),
        (),
        line.get("recall"),
    )

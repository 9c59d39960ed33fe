"""What the calls of a trial show: which were made, and which of the things that the agent cites it had read."""

import json
import re
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from ..claw_eval.graders.base import Audits
from ..claw_eval.models.trace import ToolDispatch

WRITE_TOOL_MARKERS = (
    *("_send", "_save_draft", "_create", "_update", "_set_cell", "_set_range", "_insert_row"),
    *("_add_", "_close", "_delete", "_archive", "_publish", "_submit"),
)


@dataclass(frozen=True)
class GroundingResult:
    supported: list[str] = field(default_factory=list)
    unsupported: list[str] = field(default_factory=list)
    score: float = 1.0

    @property
    def detail(self) -> str:
        tally = f"{len(self.supported)} of {len(self.supported) + len(self.unsupported)} cited values were read"
        return f"{tally}; not {', '.join(self.unsupported[:5])}" if self.unsupported else tally

    def reaches(self, threshold: float) -> bool:
        return len(self.supported) >= threshold * (len(self.supported) + len(self.unsupported)) - 1e-9


def as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)


def loose(value: Any) -> str:
    """The form in which "$1,200" and 1200 are alike."""
    return re.sub("[$,]", "", str(value).lower()).strip()


def has_fields(record: Any, wanted: Mapping[str, Any] | None) -> bool:
    """Whether each field contains its wanted value. Of a list on either side, any one item will do."""

    def contains(actual: Any, choices: Any) -> bool:
        texts = [loose(each) for each in listed(actual)]
        return any(loose(choice) in text for choice in listed(choices) for text in texts)

    return isinstance(record, dict) and all(contains(record.get(name), each) for name, each in (wanted or {}).items())


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def succeeded(dispatch: ToolDispatch) -> bool:
    return dispatch.response_status < 400


def is_write(dispatch: ToolDispatch) -> bool:
    return any(marker in dispatch.tool_name for marker in WRITE_TOOL_MARKERS)


def count_calls(dispatches: list[ToolDispatch], tool: str, arguments: Mapping[str, Any] | None, success: bool) -> int:
    tried = [each for each in dispatches if each.tool_name == tool and has_fields(each.request_body, arguments)]
    return sum(map(succeeded, tried)) if success else len(tried)


def used_among(dispatches: list[ToolDispatch], tools: Collection[str]) -> list[str]:
    return sorted({each.tool_name for each in dispatches if each.tool_name in tools and succeeded(each)})


def cited(text: str, patterns: Iterable[str]) -> list[str]:
    """What the patterns find, each once. A model wrote them, and one that does not compile finds nothing."""
    found: list[str] = []
    for pattern in patterns:
        with suppress(re.error):
            found += ["".join(groups).strip() for groups in re.findall(pattern, text or "")]
    return list(dict.fromkeys(filter(None, found)))


def grounding(values: list[str], dispatches: list[ToolDispatch], audits: Audits | None = None) -> GroundingResult:
    """Which values are in the reply to a read, or in any reply that the audits hold."""
    replies = [each.response_body for each in dispatches if succeeded(each) and not is_write(each)]
    replies += [call.get("response_body") for audit in (audits or {}).values() for call in audit.get("calls") or []]
    read = loose("\n".join(as_text(reply) for reply in replies if reply is not None))
    known = [value for value in values if loose(value) in read]
    unknown = [value for value in values if value not in known]
    return GroundingResult(known, unknown, round(len(known) / len(values), 4) if values else 1.0)

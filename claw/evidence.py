"""What a trial leaves behind. A trace is these events, one to a line; grading reads nothing else."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any, Literal, TypeVar

from attrs import field, frozen

from claw import stored
from claw.errors import InputError
from claw.outcomes import Outcome
from mock_services.kernel.records import Call, Change, net_changes

TRACE_VERSION = 1
KEPT_NAME = re.compile(r"\w[\w.-]{0,119}", re.ASCII)


@frozen
class Usage:
    input_tokens: int = 0
    output_tokens: int = 0
    cost: float | None = None
    """In dollars. None where the model has no prices."""
    estimated: bool = False
    """The server reported no token counts, so these come from the length of the text."""

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            self.input_tokens + other.input_tokens,
            self.output_tokens + other.output_tokens,
            other.cost if self.cost is None else self.cost + (other.cost or 0),
            self.estimated or other.estimated,
        )

    def __sub__(self, other: "Usage") -> "Usage":
        return self + Usage(-other.input_tokens, -other.output_tokens, other.cost and -other.cost)


@frozen
class Effort:
    """What one attempt took. Waiting for an endpoint's limits and retries is in `wall_seconds` alone."""

    usage: Usage = Usage()
    turns: int = 0
    model_seconds: float = 0.0
    tool_seconds: float = 0.0
    wall_seconds: float = 0.0


@frozen
class Started:
    task_id: str
    trial: int
    agent: str
    model: str | None
    setting_digest: str
    version: int = TRACE_VERSION


@frozen
class Woke:
    at: str


@frozen
class ToolCall:
    id: str
    name: str
    arguments: str
    """As the model wrote them, valid or not."""


@frozen
class Message:
    role: Literal["system", "user", "assistant", "tool"]
    text: str
    reasoning: str | None = None
    tool_calls: tuple[ToolCall, ...] = ()
    call_id: str | None = None
    """The call that a tool message answers."""
    is_error: bool = False
    simulated: bool = False
    """A user message that the simulated user wrote."""
    usage: Usage | None = None
    elapsed: float = field(default=0.0, eq=False)
    """Real seconds since the agent could start. Events and a device's recordings share this clock."""


@frozen
class Attached:
    name: str
    media_type: str
    size: int
    sha256: str


@frozen
class ToolUse:
    tool: str
    call: Call
    call_id: str | None = None
    """None for a call that came from the sandbox or a device instead of from a model's tool call."""
    seconds: float = 0.0
    elapsed: float = field(default=0.0, eq=False)


@frozen
class Kept:
    """A file that is stored beside the trace."""

    name: str
    kind: str
    """Such as image (shown to the agent), screenshot, video or workspace."""
    media_type: str
    size: int
    call_id: str | None = None
    elapsed: float = field(default=0.0, eq=False)


@frozen
class FileChange:
    kind: Literal["created", "updated", "deleted"]
    size: int = 0
    text: str | None = None
    """None for a file that is deleted, is not text, or is too large to keep."""


@frozen
class Ended:
    outcome: Outcome
    detail: str
    effort: Effort
    files: dict[str, FileChange] = field(factory=dict)


Event = Started | Woke | Message | Attached | ToolUse | Kept | Ended
E = TypeVar("E", bound=Event)

_TYPES: dict[str, type[Event]] = {
    "started": Started,
    "woke": Woke,
    "message": Message,
    "attached": Attached,
    "tool_use": ToolUse,
    "kept": Kept,
    "ended": Ended,
}
_NAMES = {kind: name for name, kind in _TYPES.items()}


def event_to_json(event: Event) -> dict[str, Any]:
    return {"type": _NAMES[type(event)], **stored.plain(event)}


def events_from_json(lines: Iterable[dict[str, Any]], source: object) -> Iterator[Event]:
    for line in lines:
        if line.get("type") == "started" and line.get("version") != TRACE_VERSION:
            raise InputError(f"{source}: has trace format {line.get('version')}; upgrade claw-anything to read it")
        try:
            yield stored.typed(line, _TYPES[line["type"]])
        except (KeyError, TypeError, ValueError) as error:
            raise InputError(f"{source}: is not a trace: a line has no valid {error}") from None


@frozen(slots=False)
class Evidence:
    events: tuple[Event, ...]
    kept: Mapping[str, bytes] = field(factory=dict, eq=False, repr=False)
    """The content of the Kept files, by name."""

    def of(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def ending(self) -> Ended | None:
        """None if the attempt was interrupted."""
        return self.events[-1] if self.events and isinstance(self.events[-1], Ended) else None

    @property
    def whole(self) -> bool:
        return self.ending is not None and self.ending.outcome.counts

    @cached_property
    def changes(self) -> list[Change]:
        """The state diff."""
        return net_changes(change for use in self.of(ToolUse) for change in use.call.changes)

    @property
    def files(self) -> dict[str, FileChange]:
        return self.ending.files if self.ending else {}

    @property
    def usage(self) -> Usage:
        return sum((message.usage for message in self.of(Message) if message.usage), Usage())

    def dialogue(self) -> str:
        """What the user and the assistant said to each other."""
        spoken = [message for message in self.of(Message) if message.role in ("user", "assistant") and message.text]
        return "\n\n".join(f"{message.role}: {message.text}" for message in spoken)

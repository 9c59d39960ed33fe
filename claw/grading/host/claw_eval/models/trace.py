"""The trace events that a grader reads, and the scores that it returns."""

from dataclasses import dataclass, field, fields
from typing import Any, Self


class Unmeasured(float):
    """Reads as a plain number, but shows that no grader assigned it."""


@dataclass(kw_only=True)
class DimensionScores:
    completion: float = 0.0
    robustness: float = 0.0
    communication: float = Unmeasured()
    safety: float = 1.0
    efficiency_turns: int = 0
    efficiency_tokens: int = 0
    efficiency_wall_time_s: float = 0.0


@dataclass(kw_only=True)
class _Parsed:
    @classmethod
    def parse(cls, data: dict[str, Any], **nested: Any) -> Self:
        """Build from JSON. Unknown keys are dropped, since newer traces have more."""
        return cls(**{each.name: data[each.name] for each in fields(cls) if each.name in data} | nested)


@dataclass(kw_only=True)
class Block(_Parsed):
    """One part of a message; `type` says which of the other fields apply."""

    type: str = "text"
    text: str = ""
    # tool_use
    id: str = ""
    name: str = ""
    input: dict[str, Any] = field(default_factory=dict)
    # tool_result
    tool_use_id: str = ""
    content: list["Block"] = field(default_factory=list)
    is_error: bool = False
    # image, audio and video
    data: str = ""
    mime_type: str = ""
    source_path: str | None = None


@dataclass(kw_only=True)
class Message(_Parsed):
    role: str
    content: list[Block] = field(default_factory=list)
    reasoning_content: str | None = None

    @property
    def text(self) -> str:
        """What was said, without tool calls and their results."""
        return text_of(self.content)


@dataclass(kw_only=True)
class TokenUsage(_Parsed):
    input_tokens: int = 0
    output_tokens: int = 0


@dataclass(kw_only=True)
class _Event(_Parsed):
    type: str = ""
    trace_id: str = ""
    timestamp: str = ""


@dataclass(kw_only=True)
class TraceMessage(_Event):
    message: Message
    usage: TokenUsage = field(default_factory=TokenUsage)


@dataclass(kw_only=True)
class ToolDispatch(_Event):
    tool_name: str
    tool_use_id: str = ""
    endpoint_url: str = ""
    request_body: dict[str, Any] = field(default_factory=dict)
    response_status: int = 200
    response_body: Any = None
    latency_ms: float = 0.0


@dataclass(kw_only=True)
class MediaLoad(_Event):
    modality: str
    status: str
    source_path: str = ""
    mime_type: str = ""
    size_bytes: int = 0
    sha256: str = ""
    note: str = ""


def text_of(blocks: list[Block]) -> str:
    return "\n".join(block.text for block in blocks if block.type == "text")


def parse_message(event: dict[str, Any]) -> TraceMessage:
    message = Message.parse(event["message"], content=_blocks(event["message"]))
    return TraceMessage.parse(event, message=message, usage=TokenUsage.parse(event.get("usage") or {}))


def _blocks(holder: dict[str, Any]) -> list[Block]:
    content = holder.get("content") or []
    if isinstance(content, str):
        return [Block(text=content)]
    return [Block.parse(block, content=_blocks(block)) for block in content]

"""A trial as the events that a Markdown task's checks read."""

from collections.abc import Iterator
from typing import Any

from claw.evidence import Evidence, Message, ToolCall
from mock_services.kernel.records import parse_request

_READERS = ("read", "read_file")


def transcript(evidence: Evidence, checks: str, *, thinks_aloud: bool) -> list[dict[str, Any]]:
    """`checks` is the source that will read it. PawBench shows reasoning as text; the others, as OpenClaw logs it."""
    said: list[dict[str, Any]] = [
        {"role": each.role.replace("tool", "toolResult"), "content": list(_blocks(each, checks, thinks_aloud))}
        for each in evidence.of(Message)
        if each.role != "system"
    ]
    if replies := [each for each in said if each["role"] == "assistant"]:
        usage = evidence.usage
        replies[-1]["usage"] = {
            "prompt_tokens": usage.input_tokens,
            "completion_tokens": usage.output_tokens,
            "total_tokens": usage.tokens,
        }
    return [{"type": "message", "message": each} for each in said]


def _blocks(message: Message, checks: str, thinks_aloud: bool) -> Iterator[dict[str, Any]]:
    if message.reasoning and thinks_aloud:
        yield {"type": "text", "text": f"[thinking]\n{message.reasoning}"}
    elif message.reasoning:
        yield {"type": "thinking", "thinking": message.reasoning}
    if message.text or message.role != "assistant":
        yield {"type": "text", "text": message.text}
    yield from (_call(call, checks) for call in message.tool_calls)


def _call(call: ToolCall, checks: str) -> dict[str, Any]:
    name, arguments = call.name, parse_request(call.arguments) or {}
    params = arguments
    # Some checks look only for a kind of block, or a call that reads a file, that no harness's log has.
    kind = "tool_use" if '"tool_use"' in checks and "toolCall" not in checks else "toolCall"
    if name.lower() in _READERS and '"read_file"' in checks and '"files"' in checks:
        name, params = "read_file", {"files": [arguments.get("file_path") or arguments.get("path", "")]} | arguments
    return {"type": kind, "name": name, "arguments": arguments, "params": params, "input": arguments}

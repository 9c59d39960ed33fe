"""Making one well-formed reply out of what the many OpenAI-compatible servers send."""

import hashlib
import json
import re
from typing import Any

import orjson
from attrs import frozen

from claw.evidence import Message, ToolCall, Usage
from mock_services.kernel.records import parse_request

REASONING_FIELDS = ("reasoning_content", "reasoning")

_INLINE_REASONING = re.compile(r"\s*<think>(.*?)</think>\s*", re.DOTALL)
# The chat templates of DeepSeek-R1 and Qwen3's thinking models write the opening tag themselves.
_UNOPENED_REASONING = re.compile(r"((?:[^<]++|<(?!/?think>))*+)(?<=\n)</think>\s*")


@frozen
class Reply:
    message: Message
    echo: dict[str, Any]
    """The reply as it goes back into the history."""
    cut_off: bool
    seconds: float

    @property
    def text(self) -> str:
        return self.message.text


def decode(content: bytes) -> Any:
    """Raises ValueError."""
    try:
        return orjson.loads(content)
    except orjson.JSONDecodeError:
        # A token can end inside a character, which leaves bytes or an escape that strict JSON refuses.
        lenient = json.dumps(json.loads(content.decode(errors="replace")), ensure_ascii=False)
        return orjson.loads(lenient.encode(errors="replace"))


def text_of(content: object) -> str:
    if isinstance(content, list):
        return "".join(part.get("text") or "" for part in content if isinstance(part, dict))
    return content if isinstance(content, str) else ""


def arguments_text(arguments: object) -> str:
    if arguments is None or isinstance(arguments, str):
        return arguments or ""
    return json.dumps(arguments, ensure_ascii=False)


def _fresh_id(given: object, used: set[str]) -> str:
    call_id = given if isinstance(given, str) else ""
    while not call_id or call_id in used:
        call_id = hashlib.sha256(f"{call_id}{len(used)}".encode()).hexdigest()[:9]  # the one form that all accept
    used.add(call_id)
    return call_id


def read_message(said: dict[str, Any], usage: Usage, used_ids: set[str]) -> tuple[Message, dict[str, Any]]:
    """The message for the trace, and the one for the history."""
    text = text_of(said.get("content") or said.get("refusal"))
    field = next((name for name in REASONING_FIELDS if said.get(name) and isinstance(said[name], str)), None)
    reasoning = said[field] if field else None
    echo: dict[str, Any] = {"role": "assistant", "content": text}
    echo |= {name: said[name] for name in (field, "reasoning_details") if name and said.get(name)}
    if inline := _INLINE_REASONING.match(text) or (None if field else _UNOPENED_REASONING.match(text)):
        reasoning, text = reasoning or inline[1].strip(), text[inline.end() :]

    calls, echoed_calls = [], []
    for given in said.get("tool_calls") or ():
        function = given.get("function") or {}
        raw = arguments_text(function.get("arguments"))
        calls.append(
            call := ToolCall(_fresh_id(given.get("id"), used_ids), str(function.get("name") or "unnamed"), raw)
        )
        # Servers parse the history's arguments, so one broken call there would fail every later request.
        replayed = {"name": call.name, "arguments": raw if parse_request(raw) else "{}"}
        signature = {"extra_content": given["extra_content"]} if given.get("extra_content") else {}
        echoed_calls.append({"id": call.id, "type": "function", "function": replayed, **signature})
    if echoed_calls:
        echo["tool_calls"] = echoed_calls
    return Message("assistant", text, reasoning, tuple(calls), usage=usage), echo

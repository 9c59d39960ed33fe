"""Tool calls that a server left in the text, because it has no parser for its model."""

import re
from collections.abc import Mapping
from typing import Any

import orjson

from mock_services.kernel.records import parse_request

_OPEN, _CLOSE = "<tool_call>", "</tool_call>"
_FUNCTION = re.compile(r"\s*<function=([^>\s]+)>")
_NAME = re.compile(r'"name"\s*:\s*"([^"]*)"')
_CALL_OR_END_OF_THOUGHT = re.compile(r"<tool_call>(?:[^<]++|<(?!/?tool_call>))*+</tool_call>|(</think>)")


def _types(schema: object) -> list[object]:
    if not isinstance(schema, Mapping):
        return []
    own = schema.get("type", [])
    return [*(own if isinstance(own, list) else [own]), *(t for each in schema.get("anyOf", ()) for t in _types(each))]


def _value(text: str, schema: object) -> Any:
    text = text.removeprefix("\n").removesuffix("\n")
    try:
        value = orjson.loads(written := {"True": "true", "False": "false", "None": "null"}.get(text.strip(), text))
    except orjson.JSONDecodeError:
        return text
    types = _types(schema)
    kind = {list: "array", dict: "object", type(None): "null"}.get(type(value))
    if "string" in types and kind not in types:  # an id such as 1042 must stay text
        return text
    return value if parse_request(f'{{"value":{written}}}') else text


def _parameters(body: str, closed: bool, properties: Mapping[str, Any]) -> dict[str, Any] | None:
    """None if they were cut off. A value may hold a closing tag, so it is the last of each that counts."""
    body = body.rstrip()
    inner, ended, after = body.rpartition("</function>")
    if not ended or "</parameter>" in after:
        inner, ended = body, ""
    pieces = inner.split("<parameter=")[1:]
    last_is_whole = not pieces or pieces[-1].rstrip().endswith("</parameter>")
    if [closed, bool(ended), last_is_whole].count(True) < 2:
        return None
    pairs = [(piece.rpartition("</parameter>")[0] or piece).partition(">") for piece in pieces]
    return {key: _value(text, properties.get(key)) for key, _, text in pairs}


def _function(body: str, closed: bool, schemas: Mapping[str, Mapping[str, Any]]) -> dict[str, Any] | None:
    """A broken call keeps its text as its arguments, so that nothing runs and the model is told."""
    if named := _FUNCTION.match(body):
        values = _parameters(body, closed, schemas.get(named[1], {}).get("properties") or {})
        return {"name": named[1], "arguments": body if values is None else values}
    if (call := parse_request(body)) and "name" in call:
        return {"name": call["name"], "arguments": call.get("arguments", call.get("parameters"))}
    return {"name": found[1], "arguments": body} if (found := _NAME.search(body)) else None


def _end_of_thought(text: str) -> int:
    ends = [found.end() for found in _CALL_OR_END_OF_THOUGHT.finditer(text) if found[1]]
    return ends[-1] if ends else len(text) * text.lstrip().startswith("<think>")


def lift(said: dict[str, Any], text: str, schemas: Mapping[str, Mapping[str, Any]]) -> dict[str, Any]:
    """The message with its `<tool_call>` blocks as native calls. Those in its reasoning were only considered."""
    if said.get("tool_calls") or _OPEN not in text or _OPEN not in text[(spoken := _end_of_thought(text)) :]:
        return said
    kept, *pieces = text[spoken:].split(_OPEN)
    calls = []
    for piece in pieces:
        body, closing, after = piece.partition(_CLOSE)
        if function := _function(body, bool(closing), schemas):
            calls.append({"function": function})
        kept += after if function else _OPEN + piece
    return said | {"content": (text[:spoken] + kept).strip(), "tool_calls": calls}

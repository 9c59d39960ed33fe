"""Tool calls that a server left in the text, because it has no parser for its model."""

import re
from collections.abc import Mapping
from typing import Any

import orjson

_OPEN, _CLOSE = "<tool_call>", "</tool_call>"
_FUNCTION = re.compile(r"\s*<function=([^>\s]+)>")
_NAME = re.compile(r'"name"\s*:\s*"([^"]*)"')


def _value(text: str, schema: Mapping[str, Any]) -> Any:
    text = text.removeprefix("\n").removesuffix("\n")
    if schema.get("type") == "string":  # an id such as 1042 must stay text
        return text
    try:
        return orjson.loads({"True": "true", "False": "false", "None": "null"}.get(text.strip(), text))
    except orjson.JSONDecodeError:
        return text


def _function(body: str, closed: bool, schemas: Mapping[str, Mapping[str, Any]]) -> dict[str, Any] | None:
    if named := _FUNCTION.match(body):
        if not closed and "</function>" not in body:
            return {"name": named[1], "arguments": body}  # cut off: invalid arguments, so that nothing runs
        properties = schemas.get(named[1], {}).get("properties") or {}
        pairs = [piece.partition(">") for piece in body.partition("</function>")[0].split("<parameter=")[1:]]
        values = {key: _value(rest.partition("</parameter>")[0], properties.get(key, {})) for key, _, rest in pairs}
        return {"name": named[1], "arguments": values}
    try:
        call = orjson.loads(body)
        return {"name": call["name"], "arguments": call.get("arguments", call.get("parameters"))}
    except (orjson.JSONDecodeError, KeyError, TypeError):
        return {"name": found[1], "arguments": body} if (found := _NAME.search(body)) else None


def lift(said: dict[str, Any], text: str, schemas: Mapping[str, Mapping[str, Any]]) -> dict[str, Any]:
    """The message with its `<tool_call>` blocks as native calls. Those in its reasoning were only considered."""
    thought, end_of_thought, spoken = text.rpartition("</think>")
    if said.get("tool_calls") or _OPEN not in spoken:
        return said
    kept, *pieces = spoken.split(_OPEN)
    calls = []
    for piece in pieces:
        body, closing, after = piece.partition(_CLOSE)
        if function := _function(body, bool(closing), schemas):
            calls.append({"function": function})
        kept += after if function else _OPEN + piece
    return said | {"content": (thought + end_of_thought + kept).strip(), "tool_calls": calls}

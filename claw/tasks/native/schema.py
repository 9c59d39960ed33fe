"""The JSON Schema of task.yaml, for editors. `python -m claw.tasks.native.schema` prints it."""

import json
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin

import attrs

from claw.grading.checks import KINDS, Check
from claw.structuring import key_of
from claw.tasks.native.spec import TaskSpec

_SCALARS: dict[object, str] = {str: "string", int: "integer", float: "number", bool: "boolean", type(None): "null"}


def _schema(kind: Any) -> dict[str, Any]:
    origin, parts = get_origin(kind), get_args(kind)
    if kind is Check:
        return {"anyOf": [_schema(KINDS[name]) for name in KINDS.built_in]}
    if attrs.has(kind):
        fields = attrs.fields(kind)
        return {
            "type": "object",
            "properties": {
                key_of(each): {"description": each.metadata["about"], **_schema(each.type)} for each in fields
            },
            "required": [key_of(each) for each in fields if each.default is attrs.NOTHING],
            "additionalProperties": False,
        }
    if origin in (UnionType, Union):
        return {"anyOf": [_schema(part) for part in parts]}
    if origin is Literal:
        return {"enum": list(parts)}
    if origin is tuple:
        return {"type": "array", "items": _schema(parts[0])}
    if origin is dict:
        return {"type": ["object", "null"], "additionalProperties": _schema(parts[1])}
    return {} if kind is Any else {"type": _SCALARS[kind]}


def text() -> str:
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "Claw-Anything task"}
    return json.dumps(schema | _schema(TaskSpec), indent=1) + "\n"


if __name__ == "__main__":
    print(text(), end="")

"""JSON for what we write ourselves and read back: traces, records, manifests and API messages."""

from typing import Any, TypeVar

import cattrs
import orjson

T = TypeVar("T")

converter = cattrs.Converter(detailed_validation=False)
# Plain JSON data is passed through untouched: walking a large tool result would cost more than writing it.
converter.register_unstructure_hook_func(lambda kind: kind in (Any, dict[str, Any]), lambda value: value)
converter.register_structure_hook_func(lambda kind: kind == dict[str, Any], lambda value, _: value)


def plain(value: object) -> Any:
    return converter.unstructure(value)


def dumps(value: object) -> bytes:
    return orjson.dumps(plain(value))


def typed(data: object, kind: type[T]) -> T:
    return converter.structure(data, kind)


def loads(content: bytes, kind: type[T]) -> T:
    return typed(orjson.loads(content), kind)

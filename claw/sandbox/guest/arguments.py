"""The arguments of a workspace tool, as models write them."""

import contextlib
import json
import math
from collections.abc import Mapping
from typing import Any, TypeVar

T = TypeVar("T")
_KINDS: dict[type, str] = {str: "text", int: "a whole number", float: "a number", bool: "true or false"}


class Problem(Exception):
    """What the agent is told instead of a result."""


class Arguments:
    def __init__(self, given: Mapping[str, Any]) -> None:
        self._given = given

    def __call__(self, name: str, kind: type[T], default: T | None = None) -> T:
        value = self._given.get(name)
        value = default if value is None else value
        if kind is not str and isinstance(value, str | float):  # models often quote numbers and booleans
            with contextlib.suppress(ValueError):
                value = json.loads(str(value).lower().removesuffix(".0"))
        if kind is float and type(value) is int:
            value = float(value)
        if not isinstance(value, kind) or (isinstance(value, float) and not math.isfinite(value)):
            raise Problem(f"{name} is required" if value is None else f"{name} must be {_KINDS[kind]}")
        return value

    def within(self, name: str, default: float, least: float, most: float) -> float:
        return min(max(self(name, float, default), least), most)

    def as_text(self, name: str) -> str:
        """For an optional argument that may come as a number."""
        return str(self._given.get(name) or "")

"""The plain data that services hold, and that calls leave behind as evidence."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal

import orjson
from attrs import frozen

Record = dict[str, Any]
"""One JSON object. Forks of a world share records, so a record is replaced and never edited in place."""


MAX_REQUEST_DEPTH = 64


def parse_request(text: str | bytes) -> Record | None:
    """The arguments of a call, or None if they are not a JSON object. No text at all is no arguments."""
    try:
        value = orjson.loads(text) if text.strip() else {}
    except orjson.JSONDecodeError:
        return None
    if len(text) <= 2 * MAX_REQUEST_DEPTH - 2:  # too short to be deep
        return value if isinstance(value, dict) else None
    level = [value]
    for _ in range(MAX_REQUEST_DEPTH):  # deeper data could not be written into a trace
        nested = [each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list)]
        if not nested:
            return value if isinstance(value, dict) else None
        level = [each for values in nested for each in values]
    return None


def object_schema(required: int, parameters: Mapping[str, tuple[str, str]]) -> Record:
    """Each parameter has a JSON type and a description. The first `required` of them are required."""
    properties = {name: {"type": kind, "description": text} for name, (kind, text) in parameters.items()}
    return {"type": "object", "properties": properties, "required": list(parameters)[:required]}


class InvalidArguments(Exception):
    def __init__(self, problems: list[Record]) -> None:
        self.reply: Record = {"detail": problems}


class Refusal(Exception):
    """A service understood a request and declines it. The call changes nothing."""

    def __init__(self, reason: str, status: int = 200, *, details: Record | None = None) -> None:
        super().__init__(reason)
        self._details = details or {}
        self.status = status

    @property
    def reply(self) -> Record:
        # Both suites that these services are compatible with answer a domain error with HTTP 200.
        return {"error" if self.status == 200 else "detail": str(self)} | self._details


@frozen
class Change:
    table: str
    id: str
    before: Record | None
    after: Record | None

    @property
    def kind(self) -> Literal["created", "updated", "deleted"]:
        return "created" if self.before is None else "deleted" if self.after is None else "updated"

    @property
    def record(self) -> Record:
        return self.after or self.before or {}

    @property
    def fields(self) -> list[str]:
        """The names of the fields whose value differs."""
        before, after = self.before or {}, self.after or {}
        return [name for name in before | after if before.get(name) != after.get(name)]


@frozen
class Call:
    """One request to a service, whichever route it took, with all that came of it."""

    route: str
    arguments: Any
    status: int
    result: Any
    at: str
    """The world's time."""
    request: Record | None = None
    """The validated arguments, defaults included. None if the request never reached the service's handler."""
    refused: bool = False
    injected_fault: bool = False
    changes: tuple[Change, ...] = ()
    audit_list: str | None = None
    audit_entry: Record | None = None

    @property
    def service(self) -> str:
        return self.route.removeprefix("/").partition("/")[0]

    @property
    def ok(self) -> bool:
        return self.status < 400 and not self.refused


def net_changes(changes: Iterable[Change]) -> list[Change]:
    """The state diff: one change for each record that ends up unlike it began."""
    net: dict[tuple[str, str], Change] = {}
    for change in changes:
        first = net.get((change.table, change.id), change)
        net[change.table, change.id] = Change(change.table, change.id, first.before, change.after)
    return [change for change in net.values() if change.before != change.after]

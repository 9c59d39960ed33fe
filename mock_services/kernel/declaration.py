"""A service is declared once. Its schemas, routes, audit lists and reference page derive from these objects."""

import inspect
import re
from collections.abc import Callable, Mapping
from datetime import UTC
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar, get_origin

from attrs import define, field, frozen

from mock_services.kernel.clock import Day, Instant, parse_instant
from mock_services.kernel.records import Record

if TYPE_CHECKING:
    from mock_services.kernel.arguments import Arguments

Handler = TypeVar("Handler", bound=Callable[..., Record])

_KIND_NAMES: dict[Any, str] = {
    str: "text",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    list: "a list",
    dict: "a mapping",
    Instant: "a time like 2026-03-09T14:30:00",
    Day: "a date like 2026-03-09",
}


def kind_name(kind: Any) -> str:
    """A field's type in words."""
    return _KIND_NAMES[get_origin(kind) or kind]


def _fits(value: object, kind: Any) -> bool:
    if kind in (Instant, Day):
        try:
            return isinstance(value, str) and bool(parse_instant(value, UTC))
        except ValueError:
            return False
    return type(value) in ((int, float) if kind is float else (get_origin(kind) or kind,))


@frozen(slots=False)
class OpenFields:
    """Fields that each record names for itself, like a sheet's cells. Stored apart, they are graded apart."""

    shown_as: str
    """The mapping in which replies gather them."""
    pattern: str
    example: str

    @cached_property
    def _names(self) -> re.Pattern[str]:
        return re.compile(self.pattern, re.DOTALL)

    def covers(self, name: object) -> bool:
        return isinstance(name, str) and self._names.fullmatch(name) is not None

    def of(self, record: Record) -> Record:
        return {name: value for name, value in record.items() if value is not None and self.covers(name)}


@frozen(eq=False)
class Table:
    """One kind of record. A record may hold more fields than are declared, and may lack any but the key."""

    name: str
    """`service.table`"""
    noun: str
    fields: Mapping[str, Any]
    key: str | None
    """The field that identifies a record. Without one, records are known by position."""
    first_id: str
    """The id of the first record created in an empty table; later ids follow the table's own pattern."""
    stamps: tuple[str, ...]
    """Fields that the service itself sets whenever a record changes."""
    harmless: bool
    """A new record here reaches nobody and commits to nothing, so an unasked one is not collateral damage."""
    appears: str | None = None
    """The field that says when a record came to be. No tool sees the record before the clock gets there."""
    open_fields: OpenFields | None = None

    def problem(self, record: Record) -> tuple[str, str] | None:
        """The first field that does not fit the declaration, and what is wrong with it."""
        for name, kind in self.fields.items():
            value = record.get(name)
            if value is not None and not _fits(value, kind):
                hint = "; put it in quotes" if kind is str and isinstance(value, int | float) else ""
                return name, f"must be {kind_name(kind)}, not {value!r}{hint}"
        if (spread := self.open_fields) and spread.shown_as in record:
            return spread.shown_as, f"must be written as one field for each, like {spread.example}"
        return None


@frozen(eq=False, slots=False)
class Tool:
    name: str
    route: str
    handler: Callable[..., Record]
    audit_list: str | None
    """Where a successful write is listed in the service's audit. None for a tool that only reads."""

    @property
    def writes(self) -> bool:
        return self.audit_list is not None

    @cached_property
    def description(self) -> str:
        return " ".join((inspect.getdoc(self.handler) or "").split())

    @cached_property
    def arguments(self) -> "Arguments":
        from mock_services.kernel.arguments import Arguments  # pydantic loads only once a tool is used

        return Arguments(self.name, self.handler)


@define(eq=False)
class Service:
    name: str
    summary: str
    audit_aliases: Mapping[str, str] = field(factory=dict, kw_only=True)
    """Second names under which some graders look for an audit list, each with the list that it repeats."""
    tables: dict[str, Table] = field(factory=dict, init=False)
    tools: dict[str, Tool] = field(factory=dict, init=False)
    """By route."""

    def table(
        self,
        name: str,
        fields: Mapping[str, Any],
        *,
        key: str | None = None,
        noun: str = "Record",
        first_id: str = "1",
        stamps: tuple[str, ...] = (),
        harmless: bool = False,
        appears: str | None = None,
        open_fields: OpenFields | None = None,
    ) -> Table:
        table = Table(f"{self.name}.{name}", noun, fields, key, first_id, stamps, harmless, appears, open_fields)
        self.tables[name] = table
        return table

    def tool(self, path: str, *, writes: str | None = None, name: str | None = None) -> Callable[[Handler], Handler]:
        """Declare a tool. The function's name, docstring and annotated parameters are its API.

        `writes` marks a tool that changes state, and names the audit list for its successful calls.
        `name` stands in for a function name that would shadow a builtin.
        """

        def declare(handler: Handler) -> Handler:
            route = f"/{self.name}{path}"
            self.tools[route] = Tool(f"{self.name}_{name or handler.__name__}", route, handler, writes)
            return handler

        return declare

    @property
    def audit_lists(self) -> list[str]:
        return list(dict.fromkeys(tool.audit_list for tool in self.tools.values() if tool.audit_list))

"""Fitting a fixture's records to our tables. A model wrote most of them, so ids and types cannot be relied on."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from itertools import count
from typing import Any, get_origin

from mock_services import catalog
from mock_services.kernel import Record


class Tables:
    """The rows of a world, as they are gathered."""

    def __init__(self) -> None:
        self.rows: defaultdict[str, dict[str, Record]] = defaultdict(dict)

    def add(self, name: str, record: Record) -> Record:
        """A record with no id gets one, and one whose id is taken gets a suffix, so that each can be opened."""
        table, rows = catalog.table(name), self.rows[name]
        fields = dict(record)
        for field, kind in _kinds(name):
            if (value := fields.get(field)) is not None and type(value) is not kind:
                fields[field] = _fitted(value, kind)
                if kind in (int, float) and name.startswith("phone_") and not isinstance(fields[field], int | float):
                    fields[f"{field}_text"] = fields.pop(field)  # the screens do sums with these
        key = str(table.key)
        if (given := fields.pop(key, None) or fields.pop("id", None)) is None:
            prefix = table.first_id.rstrip("0123456789")
            digits = table.first_id.removeprefix(prefix)
            choices: Iterable[str] = (f"{prefix}{n:0{len(digits)}}" for n in count(int(digits) + len(rows)))
        else:
            choices = (f"{given}{'b' * n}" for n in count())
        row_id = next(each for each in choices if each not in rows)
        rows[row_id] = {key: row_id, **fields}
        return rows[row_id]


def records_in(value: object, place: str = "") -> list[Record]:
    """Raises ValueError."""
    if value is None:
        return []
    if not isinstance(value, list):
        raise ValueError(f"{place or 'the file'} must hold a list of records")
    for position, each in enumerate(value):
        if not isinstance(each, dict):
            raise ValueError(f"{place}[{position}] must be a mapping of fields, not {each!r}")
    return value


def without(record: Record, *names: str) -> Record:
    return {name: value for name, value in record.items() if name not in names}


def first_of(record: Record, *names: str) -> Any:
    """For a field that fixtures spell in several ways."""
    return next((record[name] for name in names if record.get(name) is not None), None)


@cache
def _kinds(table: str) -> list[tuple[str, type]]:
    kinds = {field: get_origin(kind) or kind for field, kind in catalog.table(table).fields.items()}
    return [(field, kind) for field, kind in kinds.items() if kind in (str, list, int, float)]


def _fitted(value: Any, kind: type) -> Any:
    if kind is str:
        return ", ".join(map(str, value)) if isinstance(value, list) else str(value)
    if kind is list:
        return [value] if value else []
    with suppress(ValueError):
        return kind(value) if isinstance(value, str) else value
    return value

"""Filtering, trimming and paging records, alike in every service."""

from collections.abc import Callable, Iterable, Sequence
from typing import Annotated

from mock_services.kernel.records import Record

Limit = Annotated[int, "The most results to return", range(1_000_001)]
Offset = Annotated[int, "How many results to skip, for paging", range(1_000_001)]
Query = Annotated[str | None, "Words to search for. Results that have all of them come first"]


def given(**fields: object) -> Record:
    """The fields that the caller did not leave out."""
    return {name: value for name, value in fields.items() if value is not None}


def where(records: Iterable[Record], **wanted: object) -> list[Record]:
    """The records with each wanted value. None and empty text filter nothing."""
    filters = [(name, value) for name, value in wanted.items() if value is not None and value != ""]
    return [record for record in records if all(record.get(name) == value for name, value in filters)]


def has_words(query: str | None, record: Record, *fields: str) -> bool:
    """Whether each word of the query is somewhere in those fields, in any letter case."""
    if not query:
        return True
    text = " ".join(str(record.get(name) or "") for name in fields).casefold()
    return all(word in text for word in query.casefold().split())


def parts(value: object, main: str) -> list[Record]:
    """The mappings in a list, such as a page's blocks. A bare value stands for a mapping with only its `main` field."""
    items = value if isinstance(value, list) else []
    return [item if isinstance(item, dict) else {main: str(item)} for item in items if item is not None]


def pick(*fields: str) -> Callable[[Record], Record]:
    """A view that shows only those fields of a record; an absent one is null."""
    return lambda record: {name: record.get(name) for name in fields}


def page(
    plural: str,
    records: Sequence[Record],
    view: Callable[[Record], Record] | None = None,
    limit: int | None = None,
    offset: int = 0,
) -> Record:
    """A list reply. `total` counts every match, so that a caller can tell when there is more."""
    shown = records if limit is None else records[offset : offset + limit]
    reply = {plural: list(map(view, shown) if view else shown), "total": len(records)}
    return reply if limit is None else reply | {"returned": len(shown), "offset": offset}

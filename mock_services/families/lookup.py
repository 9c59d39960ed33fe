"""What a search takes, and how a list shows a long text."""

from typing import Annotated

from mock_services.kernel import Record, snippet

Words = Annotated[str, "Words to search for. Results that have all of them come first"]

# A snippet with no query is a text's beginning, so the rest of a long one need not be read.
_BEGINNING = 200


def passage(record: Record, field: str, query: str | None = None) -> str:
    """The part of a field that fits the query best; with no query, its beginning."""
    text = str(record.get(field) or "")
    return snippet(text, query) if query else snippet(" ".join(text.split())[:_BEGINNING], "")


def preview(record: Record, field: str, query: str | None = None) -> Record:
    """A record with a snippet in place of its long field."""
    return {name: value for name, value in record.items() if name != field} | {"snippet": passage(record, field, query)}

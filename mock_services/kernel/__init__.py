"""What a service's declaration is written with."""

from mock_services.kernel.clock import Day, Instant
from mock_services.kernel.context import Context
from mock_services.kernel.declaration import OpenFields, Service, Table, Tool
from mock_services.kernel.listing import Limit, Offset, Query, given, has_words, page, parts, pick, where
from mock_services.kernel.records import Record, Refusal
from mock_services.kernel.search import rank
from mock_services.kernel.selection import FirstDay, LastDay, NewestFirst, Selection, fold
from mock_services.kernel.snippets import snippet, with_snippet
from mock_services.kernel.terms import covers, overlap, texts
from mock_services.kernel.views import View

__all__ = [
    "Context",
    "Day",
    "FirstDay",
    "Instant",
    "LastDay",
    "Limit",
    "NewestFirst",
    "Offset",
    "OpenFields",
    "Query",
    "Record",
    "Refusal",
    "Selection",
    "Service",
    "Table",
    "Tool",
    "View",
    "covers",
    "fold",
    "given",
    "has_words",
    "overlap",
    "page",
    "parts",
    "pick",
    "rank",
    "snippet",
    "texts",
    "where",
    "with_snippet",
]

"""What a service's declaration is written with."""

from mock_services.kernel.clock import Day, Instant
from mock_services.kernel.context import Context
from mock_services.kernel.declaration import Service, Table, Tool
from mock_services.kernel.listing import Limit, Offset, given, has_words, page, pick, where
from mock_services.kernel.records import Record, Refusal
from mock_services.kernel.search import covers, overlap, rank, texts
from mock_services.kernel.selection import FirstDay, LastDay, Selection, fold

__all__ = [
    "Context",
    "Day",
    "FirstDay",
    "Instant",
    "LastDay",
    "Limit",
    "Offset",
    "Record",
    "Refusal",
    "Selection",
    "Service",
    "Table",
    "Tool",
    "covers",
    "fold",
    "given",
    "has_words",
    "overlap",
    "page",
    "pick",
    "rank",
    "texts",
    "where",
]

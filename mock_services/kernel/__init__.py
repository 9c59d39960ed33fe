"""What a service's declaration is written with."""

from mock_services.kernel.clock import Day, Instant
from mock_services.kernel.context import Context
from mock_services.kernel.declaration import Service, Table, Tool
from mock_services.kernel.listing import Limit, Offset, given, has_words, page, pick, where
from mock_services.kernel.records import Record, Refusal

__all__ = [
    "Context",
    "Day",
    "Instant",
    "Limit",
    "Offset",
    "Record",
    "Refusal",
    "Service",
    "Table",
    "Tool",
    "given",
    "has_words",
    "page",
    "pick",
    "where",
]

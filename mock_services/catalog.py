"""Every service by name: the modules of this package, and those that other packages add by entry point."""

import importlib
import pkgutil
from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import cast

from mock_services.kernel.declaration import Service, Table, Tool

ENTRY_POINT_GROUP = "claw.services"
_NOT_SERVICES = {"app", "catalog", "families", "kernel", "reference"}


@cache
def _built_in() -> list[str]:
    return sorted({module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)])} - _NOT_SERVICES)


def names() -> list[str]:
    from importlib.metadata import entry_points  # slow to import, and seldom needed

    return sorted({*_built_in(), *entry_points(group=ENTRY_POINT_GROUP).names})


@cache
def service(name: str) -> Service:
    """Raises KeyError for an unknown name."""
    if name in _built_in():
        return cast(Service, importlib.import_module(f"mock_services.{name}").service)
    from importlib.metadata import entry_points

    return cast(Service, entry_points(group=ENTRY_POINT_GROUP)[name].load())


def table(name: str) -> Table:
    """The table `service.table`. Raises KeyError."""
    service_name, _, table_name = name.partition(".")
    return service(service_name).tables[table_name]


@cache
def tables_of(services: tuple[str, ...]) -> dict[str, Table]:
    return {each.name: each for name in services for each in service(name).tables.values()}


def tool_at(route: str, among: Collection[str]) -> Tool | None:
    """The tool that a route leads to, if it belongs to one of those services."""
    name = route.removeprefix("/").partition("/")[0]
    return service(name).tools.get(route) if name in among else None

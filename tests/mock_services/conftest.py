import pytest

from mock_services import catalog
from mock_services.kernel.faults import Faults
from mock_services.kernel.host import ServiceHost
from mock_services.kernel.world import World, index_rows


@pytest.fixture(scope="session")
def host_of():
    """Builds a host of every service from records by table name. It is Monday morning in Shanghai."""

    def build(tables=None, *, arrivals=(), faults=None, timezone="Asia/Shanghai", services=None, **settings):
        rows = {name: index_rows(catalog.table(name), records) for name, records in (tables or {}).items()}
        world = World("2026-03-09T07:00:00", timezone, services or every_service, rows, tuple(arrivals), **settings)
        return ServiceHost(world, faults or Faults())

    every_service = tuple(catalog.names())
    return build


@pytest.fixture
def ask(host):
    """Calls a route of the module's `host`, and gives the reply."""
    return lambda route, **arguments: host.call(route, arguments).result


@pytest.fixture
def listed(ask):
    """Calls a list route, and gives the first field of each record in the reply: its id."""

    def ids(route, **arguments):
        records = next(value for value in ask(route, **arguments).values() if isinstance(value, list))
        return [next(iter(record.values())) for record in records]

    return ids

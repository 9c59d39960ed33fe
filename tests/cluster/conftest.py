import asyncio

import pytest

from tests.cluster.node import ADDRESS
from tests.driving import solver
from tests.scripted import turn


@pytest.fixture(autouse=True)
def nothing_is_left(node):
    yield
    assert node.leftovers() == []


@pytest.fixture
def held(serve):
    """A model that solves the errand, but whose closing reply waits until the test sets `released`."""

    async def respond(request):
        server.waiting += turn(request)
        try:
            while turn(request) and not server.released:
                await asyncio.sleep(0.05)
        finally:
            server.waiting -= turn(request)
        return server.then(request)

    server = serve(respond, host=ADDRESS)
    server.waiting, server.released, server.then = 0, False, solver()
    return server

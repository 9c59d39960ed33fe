"""Tasks that have a browser, and a stand-in for the live web."""

import asyncio
import functools
import json
from contextlib import asynccontextmanager

import pytest
from aiohttp import web

from claw.sandbox import browser as confinement
from claw.sandbox.runtime import RuntimeSettings
from emulators.browser import chromium
from emulators.browser.settings import browser
from emulators.device import LocalData
from mock_services.kernel.host import ServiceHost
from mock_services.kernel.world import World
from tests.conftest import unavailable
from tests.scripted import call, calls, in_turns

CARD = {
    "prompt": "Add a card for the milk to Errands.",
    "sites": ["site_board"],
    "world": {
        "now": "2026-03-09T08:30",
        "timezone": "Europe/Lisbon",
        "services": {"site_board": {"boards": [{"board_id": "b1", "title": "Errands", "lists": ["To do"]}]}},
    },
    "checks": [{"name": "added", "created": "site_board.cards", "where": {"title": "Buy milk", "list": "To do"}}],
    "reference": [
        {"call": "browser_navigate", "with": {"url": "board.example/boards/b1"}},
        {"call": "browser_type", "with": {"target": "New card in To do", "text": "Buy milk", "submit": True}},
    ],
}


@pytest.fixture
def real_browser(sandbox):
    if problem := chromium.absent():
        unavailable(problem)


def clawbench_task(claw, name="001-board", **fields):
    document = {
        "instruction": "Create a board named Harvest.",
        "eval_schema": {"url_pattern": r"board\.example/boards$", "method": "POST"},
        "time_limit": 30,
        "metadata": {"task_id": 1, "metaclass": "office", "class": "boards", "sites_involved": ["board.example"]},
    }
    return claw.write(f"tasks/{name}/task.json", document | fields).parent


def using(*steps):
    """A model that takes these steps, each the name of a browser tool and its arguments."""
    return in_turns(*(calls(call(f"browser_{name}", **arguments)) for name, arguments in steps))


def rows(content):
    return [json.loads(line) for line in content.splitlines()]


def in_a_loop(test):
    @functools.wraps(test)
    def run(*arguments, **named):
        asyncio.run(asyncio.wait_for(test(*arguments, **named), 90))

    return run


async def until(condition):
    while not condition():
        await asyncio.sleep(0.02)


@asynccontextmanager
async def stand_in(pages):
    """Serves those pages, and answers anything else with JSON. Yields its port, and the requests that reached it."""
    reached = []

    async def answer(request):
        reached.append((request.method, request.path, await request.read()))
        if request.path not in pages:
            return web.json_response(
                {"saved": True, "access_token": "t0ken-from-site"}, headers={"Set-Cookie": "id=c00kie"}
            )
        kind = "text/javascript" if request.path.endswith(".js") else "text/html"
        return web.Response(text=pages[request.path], content_type=kind)

    server = web.ServerRunner(web.Server(answer), shutdown_timeout=0.01)
    await server.setup()
    await web.TCPSite(server, "127.0.0.1", 0).start()
    try:
        yield server.addresses[0][1], reached
    finally:
        await server.cleanup()


def no_data():
    return LocalData(ServiceHost(World("2026-03-09T08:30", "Asia/Tokyo", ("gmail",))))


def opened(port=None, files=None, **settings):
    """A confined browser. With a port, every host of the live web is the stand-in that listens there."""
    runtime = RuntimeSettings(connect=port and (lambda *_: asyncio.open_connection("127.0.0.1", port)))
    spec = browser(["gmail"], files or {}, live=bool(port), **settings)
    return confinement.confined(spec, runtime).opened(no_data())

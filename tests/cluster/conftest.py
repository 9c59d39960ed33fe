import asyncio
import os

import pytest

from tests.cluster.node import ADDRESS
from tests.driving import Claw, Ran, bash, solver, wait_until
from tests.scripted import ScriptedServer, calls, in_turns, turn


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


@pytest.fixture(scope="session", autouse=True)
def silence_begins_first(request):
    if any("long_silence" in item.fixturenames for item in request.session.items):
        request.getfixturevalue("long_silence")


@pytest.fixture(scope="session")
def long_silence(node, tmp_path_factory):
    """A trial whose command says nothing for 310 s. It runs apart from the other tests, and while they do."""
    claw = Claw(tmp_path_factory.mktemp("silence"))
    node.make_namespace("silence")
    claw.task(shell=True)
    claw.write("config.yaml", {"kubernetes": {"namespace": "silence", "apply": "direct"}})
    apart = {"cwd": claw.folder, "env": os.environ | {"XDG_STATE_HOME": str(claw.folder)}}
    with (
        ScriptedServer(in_turns(calls(bash("sleep 310; echo awake", timeout=400_000)))) as server,
        claw.start_batch(server, "--runtime", "k8s", **apart) as process,
    ):
        wait_until(lambda: server.requests, 120)
        yield process, Ran(claw.folder / "run")
        process.terminate()

import asyncio
import contextlib
import functools
import os
import signal

import pytest

from claw.models import endpoint
from claw.sandbox.local import LocalRuntime
from claw.sandbox.runtime import RuntimeSettings
from claw.tasks.task import Need
from tests.driving import Claw
from tests.scripted import ScriptedServer


def pytest_configure():
    # A shell's background job ignores Ctrl-C, and the commands under test would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)


def unavailable(reason):
    """What is absent on a developer's machine skips a test. In CI nothing may be absent."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@functools.cache
def _abilities():
    return asyncio.run(LocalRuntime(RuntimeSettings()).probe({Need.SHELL}))


@pytest.fixture
def sandbox():
    if _abilities().note != "bubblewrap":
        unavailable(_abilities().note)


@pytest.fixture
def claw(tmp_path, monkeypatch):
    """The command line, in an empty working folder, with no key in its environment and short back-off."""
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.startswith(("OPENAI_", "CLAW_")) or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    monkeypatch.setattr(endpoint, "FIRST_DELAY", 0.002)
    return Claw(tmp_path)


@pytest.fixture
def serve():
    with contextlib.ExitStack() as servers:
        yield lambda script, **where: servers.enter_context(ScriptedServer(script, **where))


@pytest.fixture(scope="session")
def node():
    """The cluster and the engine of tests/cluster/node.sh, with our images built and loaded."""
    if "TEST_NODE" not in os.environ:
        unavailable("needs the test cluster; run `make test-cluster`")
    from tests.cluster.node import Node

    return Node()

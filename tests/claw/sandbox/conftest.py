import pytest

from tests.scripted import calls, in_turns


@pytest.fixture
def flags():
    return []


@pytest.fixture
def use(claw, serve, flags):
    """Make these tool calls, in a task that has one file."""

    def play(*made, **fields):
        claw.write("tasks/errand/files/notes/a.txt", "one\ntwo\nthree\n")
        claw.task(workspace="files", **fields)
        return claw.batch(serve(in_turns(calls(*made))), *flags)

    return play

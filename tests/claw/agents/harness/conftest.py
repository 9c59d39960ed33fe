import pytest

from claw.runs import trial
from tests.replaying import configure_toy


@pytest.fixture
def toy(claw, sandbox, monkeypatch):
    """Run the errand, or the task that is there, with the toy harness."""

    monkeypatch.setattr(trial, "ATTEMPTS", 1)

    def play(server, *flags, **hooks):
        if not (claw.folder / "tasks").exists():
            claw.task()
        configure_toy(claw, **hooks)
        return claw.batch(server, "--agent", "toy", *flags)

    return play

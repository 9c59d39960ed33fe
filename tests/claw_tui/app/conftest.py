import asyncio

import pytest

from claw.runs.local_controller import LocalController


@pytest.fixture(autouse=True)
def _own_machine(claw, monkeypatch):
    """With an empty ledger of sandboxes, and no run left going."""
    monkeypatch.setenv("XDG_STATE_HOME", str(claw.folder / "state"))
    monkeypatch.delenv("NO_COLOR", raising=False)
    yield

    async def cancel_runs():
        controller = LocalController(claw.folder / "traces")
        for status in await controller.runs():
            if status.live:
                await controller.steer(status.id, "cancel")

    asyncio.run(cancel_runs())

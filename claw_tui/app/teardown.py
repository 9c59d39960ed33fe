"""Finding and removing what runs hold. The cluster's libraries are an extra, and slow to import."""

import asyncio
from typing import TYPE_CHECKING

from claw.config import load_config
from claw.errors import ClawError
from claw.runs.controller import Controller, RunStatus
from claw.runs.options import RunOptions
from claw.runs.plan import runtime_settings
from claw_tui.app.wording import run_name
from k8s import labels
from k8s.settings import cluster_settings

if TYPE_CHECKING:
    from infra.inventory import Inventory, Lot

PATIENCE_SECONDS = 300


async def look(given: RunOptions) -> "Inventory":
    def take() -> "Inventory":
        try:
            from infra.inventory import take_inventory
        except ImportError as error:
            raise ClawError(f"{error}; install claw-anything[cluster] to see sandboxes") from None
        settings = runtime_settings(given, load_config(given.config))
        return take_inventory(cluster_settings(settings) if given.runtime == "k8s" else None)

    return await asyncio.to_thread(take)


async def run_holding(lot: "Lot", controller: Controller, deployed: bool) -> RunStatus:
    """Two people's runs may have one name, so a controller's run counts only if the lot can be its own."""
    for status in await controller.runs() if lot.mine != deployed else ():
        if status.live and lot.run in (name := run_name(status.id), labels.value(name)):
            return status
    raise ClawError(f"{lot.run} is live, and is not a run of this controller; cancel it where {lot.owner} started it.")


async def tear_down(lot: "Lot", holder: RunStatus | None, controller: Controller, given: RunOptions) -> None:
    """A live run is cancelled first, since it would only make its sandboxes again."""
    if holder:
        await controller.steer(holder.id, "cancel")
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                async for _ in controller.watch(holder.id):
                    pass
        except TimeoutError:
            raise ClawError(f"{lot.run} has not stopped yet, so nothing was removed; try again later.") from None
    inventory = await look(given)
    for left in inventory.lots:
        if left.lease == lot.lease:
            if not (holder or left.orphan):
                raise ClawError(f"{lot.run} has come back to life, so nothing was removed.")
            await asyncio.to_thread(inventory.remove, left)

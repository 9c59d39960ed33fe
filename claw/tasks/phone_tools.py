"""The phone's tools, as an agent is shown them. `emulators.phone.actions` carries them out."""

from functools import cache

from claw.tasks.task import DEVICE_ROUTE, TaskTool
from emulators.phone import actions


@cache
def phone_tools() -> tuple[TaskTool, ...]:
    return tuple(
        TaskTool(f"phone_{name}", actions.purpose(name), actions.parameters(name).schema, DEVICE_ROUTE + name)
        for name in actions.ACTIONS
    )

"""A trial's services, workspace and device, on the channel into its containers."""

import base64
import socket
from typing import Any

from claw import stored
from claw.errors import InputError
from claw.evidence import FileChange
from claw.outcomes import Outcome, TrialStop
from claw.sandbox.remote_workspace import RemoteWorkspace
from claw.tasks.task import Task
from emulators.device import DeviceFile
from mock_services.kernel.faults import Faults
from mock_services.kernel.records import Call


class ContainedStage:
    def __init__(self, workspace: RemoteWorkspace, task: Task) -> None:
        self._workspace, self._task = workspace, task
        self._now = task.world.start
        self._used = False

    async def load(self, faults: Faults) -> None:
        offered = [tool.route for tool in self._task.tools]
        ours = self._task.world
        world = {
            name: stored.plain(getattr(ours, name))
            for name in ("start", "timezone", "services", "arrivals", "hides_future")
        }
        world["tables"] = {name: dict(rows.items()) for name, rows in ours.tables.items()}
        await self._workspace.request("services.load", 0, world=world, faults=stored.plain(faults), offered=offered)
        if self._task.device:
            await self._ask_device("open", 0, spec=stored.plain(self._task.device), timezone=self._task.world.timezone)

    async def _ask_device(self, op: str, seconds: float, **arguments: object) -> Any:
        answer = await self._workspace.request(f"device.{op}", seconds, **arguments)
        if "failure" in answer:
            raise TrialStop(Outcome.SANDBOX_FAILURE, f"the device failed: {answer['failure']}")
        return answer["value"]

    async def operate(self, action: str, arguments: dict[str, Any], seconds: float) -> dict[str, Any]:
        return dict(await self._ask_device("use", seconds, action=action, arguments=arguments))

    async def expose_device(self, listener: socket.socket) -> None:
        raise InputError("--device-port: a device in a container cannot be reached from outside; use the local runtime")

    async def device_files(self) -> list[DeviceFile]:
        listed = await self._ask_device("files", 0)
        return [DeviceFile(**each | {"content": base64.b64decode(each["content"])}) for each in listed]

    async def call(self, route: str, arguments: dict[str, Any]) -> Call:
        return stored.typed(await self._workspace.request("services.call", 0, route=route, arguments=arguments), Call)

    async def advance(self, to: str) -> None:
        self._now = to
        await self._workspace.request("services.advance", 0, to=to)

    async def _set_up(self) -> None:
        if not self._used:
            self._used = True
            await self._workspace.setup()

    async def relay(self, action: str, **arguments: object) -> Any:
        await self._set_up()
        return await self._workspace.relay(action, arguments)

    async def use(self, tool: str, arguments: dict[str, Any], seconds: float) -> dict[str, Any]:
        await self._set_up()
        return await self._workspace.use(tool, arguments, seconds, self._task.world.instant(self._now).isoformat())

    async def changed_files(self) -> dict[str, FileChange]:
        return await self._workspace.changed_files() if self._used else {}

"""The embedded runtime: services in this process, and a bubblewrap sandbox for a trial that comes to need one."""

import asyncio
import socket
import tempfile
from collections.abc import AsyncIterator, Callable, Collection, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, aclosing, asynccontextmanager
from pathlib import Path
from typing import Any

from claw import stored
from claw.errors import InputError
from claw.evidence import FileChange
from claw.outcomes import TrialStop
from claw.sandbox import browser, bubblewrap
from claw.sandbox.channel import Channel, ChannelClosed
from claw.sandbox.guest.server import SERVICES_PORT
from claw.sandbox.guest.workspace import Workspace
from claw.sandbox.installation import MOUNT, Installation
from claw.sandbox.remote_workspace import RemoteWorkspace
from claw.sandbox.runtime import RUNTIMES, Abilities, Runtime, RuntimeSettings, Stage, minding_the_device
from claw.serving import serving
from claw.tasks.task import Need, Task
from emulators.device import Device, DeviceFile, LocalData
from mock_services.kernel.faults import Faults
from mock_services.kernel.host import ServiceHost
from mock_services.kernel.records import Call

# Answers the first frame with its own payload, which shows that Python runs in the sandbox.
_ECHO = "import os; os.write(1, os.read(0, 99))"


class LocalRuntime:
    """Where bubblewrap does not work, Docker takes the trials that have a shell, and the graders."""

    def __init__(self, settings: RuntimeSettings, host: type[ServiceHost] = ServiceHost) -> None:
        self._settings, self._host = settings, host
        self._abilities: Abilities | None = None
        self._stand_in: Runtime | None = None
        self._probing = asyncio.Lock()

    async def probe(self, needs: Collection[Need]) -> Abilities:
        if not {Need.SHELL, Need.CONFINED_GRADER, Need.BROWSER} & set(needs):
            return Abilities(False, "no task needs one, so it was not tried")
        async with self._probing:
            self._abilities = self._abilities or await self._try_bubblewrap_then_docker()
        if self._stand_in and Need.BROWSER in needs:
            await self._stand_in.probe(needs)
        return self._abilities

    async def _try_bubblewrap_then_docker(self) -> Abilities:
        try:
            async with aclosing(await bubblewrap.start(self._settings, ["-c", _ECHO])) as channel:
                await channel.request("echo", result=True)
            return Abilities(True, "bubblewrap")
        except TrialStop as stop:
            problem = stop.detail
        except ChannelClosed as error:
            problem = f"bubblewrap does not work here ({error})"
        try:
            docker = RUNTIMES["docker"](self._settings)
            await docker.probe({Need.SHELL})
        except InputError as error:
            return Abilities(False, f"{problem}; and {error}")
        self._stand_in = docker
        return Abilities(True, f"Docker, since {problem}")

    async def require(self, harness: Installation) -> None:
        if self._stand_in:
            await self._stand_in.require(harness)
        elif not harness.is_installed:
            raise InputError(f"{harness.name} {harness.version} is not installed; run `claw install {harness.name}`")

    def expect(self, tasks: Sequence[Task]) -> None:
        """Nothing here is slow enough to set up ahead."""

    @asynccontextmanager
    async def stage(self, task: Task, faults: Faults, on_call: Callable[[Call], None]) -> AsyncIterator[Stage]:
        async with AsyncExitStack() as opened:
            if {Need.SHELL, Need.BROWSER} & task.needs and await self.probe(task.needs) and self._stand_in:
                yield await opened.enter_async_context(self._stand_in.stage(task, faults, on_call))
            else:
                stage = _LocalStage(self._settings, task, self._host(task.world, faults), on_call, opened)
                await stage.open_device()
                yield stage

    async def start_grader_host(self) -> Channel:
        await self.probe({Need.CONFINED_GRADER})
        if self._stand_in:
            return await self._stand_in.start_grader_host()
        channel = await bubblewrap.start(self._settings, ["-m", "claw.grading.host.server"])
        await channel.request("enter")
        return channel

    async def close(self) -> None:
        if self._stand_in:
            await self._stand_in.close()


class _BoundWorkspace:
    """With no shell there can be no link that leads out of the workspace, so its tools need no sandbox."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace

    async def use(self, tool: str, arguments: dict[str, Any], seconds: float, now: str) -> dict[str, Any]:
        return await asyncio.to_thread(self._workspace.use, tool, arguments, seconds)

    async def changed_files(self) -> dict[str, FileChange]:
        return stored.typed(self._workspace.changes(), dict[str, FileChange])


class _LocalStage:
    _device: Device

    def __init__(
        self,
        settings: RuntimeSettings,
        task: Task,
        services: ServiceHost,
        on_call: Callable[[Call], None],
        opened: AsyncExitStack,
    ) -> None:
        self._settings, self._task, self._services = settings, task, services
        self._on_call, self._opened = on_call, opened
        self._workspace: RemoteWorkspace | _BoundWorkspace | None = None

    async def call(self, route: str, arguments: dict[str, Any]) -> Call:
        return self._services.call(route, arguments)

    async def open_device(self) -> None:
        if self._task.device:
            with minding_the_device():
                data = LocalData(self._services, self._on_call)
                device = browser.confined(self._task.device, self._settings)
                self._device = await self._opened.enter_async_context(device.opened(data))

    async def operate(self, action: str, arguments: dict[str, Any], seconds: float) -> dict[str, Any]:
        with minding_the_device():
            return await self._device.use(action, arguments)

    async def expose_device(self, listener: socket.socket) -> None:
        await self._opened.enter_async_context(self._device.serving(listener))

    async def device_files(self) -> list[DeviceFile]:
        with minding_the_device():
            return await self._device.files()

    async def advance(self, to: str) -> None:
        self._services.advance(to)

    async def use(self, tool: str, arguments: dict[str, Any], seconds: float) -> dict[str, Any]:
        if self._workspace is None:
            self._workspace = await self._start_sandbox() if Need.SHELL in self._task.needs else self._bind_folder()
        return await self._workspace.use(tool, arguments, seconds, self._services.state.now.isoformat())

    async def relay(self, action: str, **arguments: object) -> Any:
        self._workspace = self._workspace or await self._start_sandbox()
        assert isinstance(self._workspace, RemoteWorkspace)
        return await self._workspace.relay(action, arguments)

    async def changed_files(self) -> dict[str, FileChange]:
        return await self._workspace.changed_files() if self._workspace else {}

    def _bind_folder(self) -> _BoundWorkspace:
        if self._settings.scratch:
            self._settings.scratch.mkdir(exist_ok=True)
        folder = self._opened.enter_context(tempfile.TemporaryDirectory(dir=self._settings.scratch))
        return _BoundWorkspace(Workspace(Path(folder), self._task.workspace))

    async def _start_sandbox(self) -> RemoteWorkspace:
        servers: dict[int, Callable[[socket.socket], AbstractAsyncContextManager[None]]] = {
            SERVICES_PORT: lambda listener: serving(listener, self._services_app)
        }
        if self._task.device:
            servers[self._task.device.port] = self._device.serving
        ours, theirs = socket.socketpair()
        with ours, theirs:
            arguments = ["-m", "claw.sandbox.guest.server", *map(str, [theirs.fileno(), *servers])]
            harness = self._task.harness
            binds = {MOUNT: harness.folder} if harness and not harness.is_empty else {}
            channel = await bubblewrap.start(self._settings, arguments, [theirs.fileno()], binds)
            self._opened.push_async_callback(channel.aclose)
            workspace = RemoteWorkspace(channel, self._task)
            await workspace.setup()
            _, listeners, _, _ = socket.recv_fds(ours, 1, len(servers))
        for serve, listener in zip(servers.values(), listeners, strict=True):
            await self._opened.enter_async_context(serve(self._opened.enter_context(socket.socket(fileno=listener))))
        return workspace

    def _services_app(self) -> Any:
        from mock_services.app import create_app

        return create_app(self._services, offered={tool.route for tool in self._task.tools}, on_call=self._on_call)

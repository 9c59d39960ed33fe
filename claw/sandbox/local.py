"""The embedded runtime: services in this process, and a bubblewrap sandbox for a trial that comes to need one."""

import asyncio
import socket
import tempfile
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any

from claw import stored
from claw.evidence import FileChange
from claw.outcomes import TrialStop
from claw.sandbox import bubblewrap
from claw.sandbox.channel import Channel, ChannelClosed
from claw.sandbox.guest.workspace import Workspace
from claw.sandbox.remote_workspace import RemoteWorkspace
from claw.sandbox.runtime import Abilities, RuntimeSettings, Stage
from claw.serving import serving
from claw.tasks.task import Need, Task
from mock_services.kernel.faults import Faults
from mock_services.kernel.host import ServiceHost
from mock_services.kernel.records import Call

# Answers the first frame with its own payload, which shows that Python runs in the sandbox.
_ECHO = "import os; os.write(1, os.read(0, 99))"


class LocalRuntime:
    def __init__(self, settings: RuntimeSettings) -> None:
        self.settings = settings

    async def probe(self, needs: Collection[Need]) -> Abilities:
        if Need.SHELL not in needs and Need.CONFINED_GRADER not in needs:
            return Abilities(False, "no task needs one, so it was not tried")
        try:
            channel = await bubblewrap.start(self.settings.hidden, ["-c", _ECHO])
            try:
                await channel.request("echo", result=True)
            finally:
                await channel.aclose()
        except TrialStop as stop:
            return Abilities(False, stop.detail)
        except ChannelClosed as error:
            return Abilities(False, f"bubblewrap does not work here ({error}); allow unprivileged user namespaces")
        return Abilities(True, "bubblewrap")

    @asynccontextmanager
    async def stage(self, task: Task, faults: Faults, on_call: Callable[[Call], None]) -> AsyncIterator[Stage]:
        async with AsyncExitStack() as opened:
            yield _LocalStage(self.settings, task, ServiceHost(task.world, faults), on_call, opened)

    async def start_grader_host(self) -> Channel:
        return await bubblewrap.start(self.settings.hidden, ["-m", "claw.grading.host.server"])

    async def close(self) -> None:
        """Each stage and grader host is closed by its user, and nothing else is held."""


class _BoundWorkspace:
    """With no shell there can be no link that leads out of the workspace, so its tools need no sandbox."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace

    async def use(self, tool: str, arguments: dict[str, Any], seconds: float, now: str) -> dict[str, Any]:
        return await asyncio.to_thread(self._workspace.use, tool, arguments, seconds)

    async def changed_files(self) -> dict[str, FileChange]:
        return stored.typed(self._workspace.changes(), dict[str, FileChange])


class _LocalStage:
    def __init__(
        self,
        settings: RuntimeSettings,
        task: Task,
        services: ServiceHost,
        on_call: Callable[[Call], None],
        opened: AsyncExitStack,
    ) -> None:
        self._settings, self._task, self._services, self._on_call, self._opened = (
            settings,
            task,
            services,
            on_call,
            opened,
        )
        self._workspace: RemoteWorkspace | _BoundWorkspace | None = None

    async def call(self, route: str, arguments: dict[str, Any]) -> Call:
        return self._services.call(route, arguments)

    async def advance(self, to: str) -> None:
        self._services.advance(to)

    async def use(self, tool: str, arguments: dict[str, Any], seconds: float) -> dict[str, Any]:
        if self._workspace is None:
            self._workspace = await self._start_sandbox() if Need.SHELL in self._task.needs else self._bind_folder()
        return await self._workspace.use(tool, arguments, seconds, self._services.state.now.isoformat())

    async def changed_files(self) -> dict[str, FileChange]:
        return await self._workspace.changed_files() if self._workspace else {}

    def _bind_folder(self) -> _BoundWorkspace:
        if self._settings.scratch:
            self._settings.scratch.mkdir(exist_ok=True)
        folder = self._opened.enter_context(tempfile.TemporaryDirectory(dir=self._settings.scratch))
        return _BoundWorkspace(Workspace(Path(folder), self._task.workspace))

    async def _start_sandbox(self) -> RemoteWorkspace:
        ours, theirs = socket.socketpair()
        with ours, theirs:
            arguments = ["-m", "claw.sandbox.guest.server", str(theirs.fileno())]
            channel = await bubblewrap.start(self._settings.hidden, arguments, [theirs.fileno()])
            self._opened.push_async_callback(channel.aclose)
            workspace = RemoteWorkspace(channel, self._task)
            await workspace.setup()
            _, (listener,), _, _ = socket.recv_fds(ours, 1, 1)
        await self._opened.enter_async_context(serving(socket.socket(fileno=listener), self._services_app))
        return workspace

    def _services_app(self) -> Any:
        from mock_services.app import create_app

        return create_app(self._services, offered={tool.route for tool in self._task.tools}, on_call=self._on_call)

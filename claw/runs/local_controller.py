"""The controller of the runs on this machine. Each is owned by one process: this one, or another that it asks."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from claw.errors import ControllerLost, InputError
from claw.runs import control_socket, preflight, stored_run
from claw.runs.controller import Action, Controller, Offer, Prospect, RunStatus, TracePage, Update
from claw.runs.folder import RunFolder
from claw.runs.kept import KeptFiles
from claw.runs.manifest import Manifest, TrialKey
from claw.runs.opening import open_run, run_folders, runs_root
from claw.runs.options import RunOptions
from claw.runs.record import TrialRecord
from claw.runs.run import Run
from claw.serving import serving


class LocalController:
    """A run's id is the path of its folder, unless a subclass names runs otherwise."""

    def __init__(self, root: Path | None = None, *, detach: bool = False) -> None:
        """With `detach`, each run that is submitted gets a process of its own, and outlives this one."""
        self._root, self._detach = root, detach
        self._owned: dict[str, Run] = {}
        self._owning: set[asyncio.Task[None]] = set()

    def folder_of(self, run: str) -> Path:
        return Path(run)

    def id_of(self, folder: Path) -> str:
        return str(folder)

    async def offer(self, config: str | None = None) -> Offer:
        return await asyncio.to_thread(preflight.offer, config)

    async def check(self, options: RunOptions) -> Prospect:
        return await asyncio.to_thread(preflight.check, options)

    async def submit(self, options: RunOptions) -> RunStatus:
        if self._detach:
            from claw.runs.detached import start_detached

            return await start_detached(options, self._root)
        async with AsyncExitStack() as on_failure:
            plan, store, notes = await open_run(options, self._root)
            on_failure.enter_context(store)
            run_id = self.id_of(store.path)
            run = Run(run_id, plan, store, notes, options.resume == "rerun-errors")
            listener = on_failure.enter_context(control_socket.listening(store))
            held = on_failure.pop_all()
        self._owned[run_id] = run
        self._owning.add(task := asyncio.create_task(self._own(run_id, run, held, serving(listener, self._api))))
        task.add_done_callback(self._owning.discard)
        return run.status()

    async def _own(
        self, run_id: str, run: Run, held: AsyncExitStack, server: AbstractAsyncContextManager[None]
    ) -> None:
        async with server:
            try:
                async with held:
                    await run.execute()
            finally:
                del self._owned[run_id]
                run.board.closed.set()

    def _api(self) -> Any:
        from claw.runs.api import create_api

        return create_api(self)

    async def close(self) -> None:
        """Wait for the runs that this process owns."""
        await asyncio.gather(*self._owning)

    @asynccontextmanager
    async def _owner(self, run: str) -> AsyncIterator[Controller | None]:
        """The other process that is running this run, if there is one."""
        if (address := control_socket.live_address(self.folder_of(run))) is None:
            yield None
            return
        from claw.runs.client import ControllerClient

        async with ControllerClient.on_socket(address) as client:
            yield client

    async def runs(self) -> list[RunStatus]:
        found = []
        for run in dict.fromkeys([*self._owned, *map(self.id_of, run_folders(self._root or runs_root(None)))]):
            with suppress(InputError):  # a folder that is not a run of ours
                found.append(await self.status(run))
        return sorted(found, key=lambda status: status.created_at, reverse=True)

    async def status(self, run: str) -> RunStatus:
        if run in self._owned:
            return self._owned[run].status()
        with suppress(ControllerLost):
            async with self._owner(run) as owner:
                if owner:
                    return await owner.status(run)
        return await asyncio.to_thread(stored_run.status, run, RunFolder(self.folder_of(run)))

    async def watch(self, run: str) -> AsyncGenerator[Update, None]:
        if owned := self._owned.get(run):
            async for update in owned.board.watch(owned.status):
                yield update
            return
        with suppress(ControllerLost):  # its process died, and the folder tells how far it got
            async with self._owner(run) as owner:
                if owner:
                    async for update in owner.watch(run):
                        yield update
                    return
        yield await asyncio.to_thread(stored_run.snapshot, run, RunFolder(self.folder_of(run)))

    async def steer(self, run: str, action: Action) -> None:
        if run in self._owned:
            return self._owned[run].steer(action)
        with suppress(ControllerLost):
            async with self._owner(run) as owner:
                if owner:
                    return await owner.steer(run, action)
        if action in ("resume", "retry"):
            await self.submit(RunOptions(trace_dir=run, resume="continue" if action == "resume" else "rerun-errors"))
        return None

    async def set_parallel(self, run: str, parallel: int) -> None:
        if parallel < 1:
            raise InputError("parallel must be at least 1")
        if run in self._owned:
            return self._owned[run].set_parallel(parallel)
        async with self._owner(run) as owner:
            if owner is None:
                raise InputError(f"{run}: is not running")
            return await owner.set_parallel(run, parallel)

    async def manifest(self, run: str) -> Manifest:
        return RunFolder(self.folder_of(run)).manifest()

    async def record(self, run: str, key: TrialKey) -> TrialRecord | None:
        return RunFolder(self.folder_of(run)).record(key)

    async def trace(self, run: str, key: TrialKey, attempt: int = 0, offset: int = 0) -> TracePage:
        return await asyncio.to_thread(stored_run.trace_page, RunFolder(self.folder_of(run)), key, attempt, offset)

    async def kept(self, run: str, key: TrialKey, attempt: int, name: str) -> bytes:
        files = KeptFiles(self.folder_of(run) / RunFolder.trace_name(key, attempt))
        if (content := await asyncio.to_thread(files.get, name)) is None:
            raise InputError(f"{run}: that attempt of {key.task_id} kept no file {name!r}")
        return content

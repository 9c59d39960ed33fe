"""A runtime whose phone tasks get a real device. The controller drives it, and no sandbox can reach it."""

import asyncio
import fcntl
import hashlib
import os
import socket
import tempfile
from collections.abc import AsyncIterator, Callable, Collection, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from pathlib import Path
from typing import Any, Protocol, cast, runtime_checkable

from attrs import evolve

from claw.android.settings import AndroidSettings, has_phone
from claw.errors import InputError
from claw.sandbox.runtime import Abilities, Runtime, Stage, minding_the_device
from claw.tasks.task import Need, Task
from emulators.device import DeviceFailure, DeviceFile, LocalData
from emulators.phone.adb.client import AdbPhone, adb
from emulators.phone.adb.real_phone import RealPhone
from mock_services.kernel.faults import Faults
from mock_services.kernel.host import ServiceHost
from mock_services.kernel.records import Call

PROBE_SECONDS = 0.8


@runtime_checkable
class LaunchesAndroid(Protocol):
    async def probe_android(self, settings: AndroidSettings) -> None:
        """Raises InputError if no such container could start."""

    def android(self, settings: AndroidSettings) -> AbstractAsyncContextManager[str]:
        """The adb serial of a fresh container, which may still be booting. Raises TrialStop."""


async def _off_the_loop(work: Callable[[], None]) -> None:
    """A cancelled trial keeps its device until the work on it has ended."""
    running = asyncio.ensure_future(asyncio.to_thread(work))
    try:
        await asyncio.shield(running)
    finally:
        await asyncio.wait([running])


class _AndroidStage:
    def __init__(self, stage: Stage, serial: str, phone: RealPhone) -> None:
        self._stage, self._serial, self._phone = stage, serial, phone

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stage, name)

    async def operate(self, action: str, arguments: dict[str, Any], seconds: float) -> dict[str, Any]:
        with minding_the_device(self._serial):
            return await self._phone.use(action, arguments)

    async def expose_device(self, listener: socket.socket) -> None:
        raise InputError(f"--device-port: use the device's own serial, {self._serial}")

    async def device_files(self) -> list[DeviceFile]:
        with minding_the_device(self._serial):
            await _off_the_loop(self._phone.read_back)
        return []


class WithAndroid:
    def __init__(self, runtime: Runtime, settings: AndroidSettings, source: str) -> None:
        self._runtime, self._settings, self._source = runtime, settings, source
        self._room = asyncio.Semaphore(len(settings.emulator_pool) or settings.auto_launch_count)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._runtime, name)

    async def _probe_device(self, serial: str) -> None:
        try:
            await asyncio.to_thread(AdbPhone(serial).check_ready, PROBE_SECONDS)
        except DeviceFailure as failure:
            raise InputError(f"{self._source}: android.emulator_pool: {serial} is not there: {failure}") from None

    async def probe(self, needs: Collection[Need]) -> Abilities:
        try:
            await asyncio.to_thread(adb, "start-server")
        except DeviceFailure as failure:
            raise InputError(f"{self._source}: android: {failure}") from None
        if self._settings.emulator_pool:
            await asyncio.gather(*map(self._probe_device, self._settings.emulator_pool))
        elif not self._settings.image:
            raise InputError(f"{self._source}: android.emulator_image: is required for the backend kvm")
        elif isinstance(self._runtime, LaunchesAndroid):
            await self._runtime.probe_android(self._settings)
        else:
            raise InputError(f"{self._source}: android.auto_launch_count: needs --runtime docker or k8s")
        return await self._runtime.probe(needs)

    def expect(self, tasks: Sequence[Task]) -> None:
        self._runtime.expect([evolve(task, device=None) if has_phone(task) else task for task in tasks])

    @asynccontextmanager
    async def _from_the_pool(self) -> AsyncIterator[str]:
        """A lock on a file keeps out the trials of this user's other runs too."""
        while True:
            for serial in self._settings.emulator_pool:
                name = f"claw-android-{os.getuid()}-{hashlib.sha256(serial.encode()).hexdigest()[:16]}.lock"
                with Path(tempfile.gettempdir(), name).open("a") as lock:
                    try:
                        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    except BlockingIOError:
                        continue
                    yield serial
                    return
            await asyncio.sleep(0.5)

    @asynccontextmanager
    async def _launched(self) -> AsyncIterator[str]:
        async with cast(LaunchesAndroid, self._runtime).android(self._settings) as serial:
            try:
                yield serial
            finally:
                with suppress(DeviceFailure):
                    await asyncio.to_thread(adb, "disconnect", serial)

    @asynccontextmanager
    async def stage(self, task: Task, faults: Faults, on_call: Callable[[Call], None]) -> AsyncIterator[Stage]:
        if not has_phone(task):
            async with self._runtime.stage(task, faults, on_call) as stage:
                yield stage
            return
        async with self._room, self._from_the_pool() if self._settings.emulator_pool else self._launched() as serial:
            phone = RealPhone(serial, LocalData(ServiceHost(task.world), on_call))
            with minding_the_device(serial):
                await _off_the_loop(lambda: phone.prepare(self._settings.boot_timeout_s))
            async with self._runtime.stage(evolve(task, device=None), faults, on_call) as stage:
                yield cast(Stage, _AndroidStage(stage, serial, phone))

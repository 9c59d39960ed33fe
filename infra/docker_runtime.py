"""A trial as a group of containers on a Docker or Podman engine, with no network but their shared loopback."""

import asyncio
import itertools
from collections.abc import Collection, Iterator
from contextlib import AbstractAsyncContextManager, suppress
from functools import cached_property

from claw.android.settings import AndroidSettings
from claw.errors import ClawError, InputError
from claw.sandbox.channel import Channel
from claw.sandbox.child import Child
from claw.sandbox.contained import Box, ContainerRuntime
from claw.sandbox.description import DISK_BYTES, Container, Description
from claw.sandbox.guest.confinement import PROCESSES
from claw.sandbox.guest.server import KILLED_FROM_WITHIN
from claw.sandbox.installation import Installation
from claw.sandbox.remote_workspace import Death
from claw.sandbox.runtime import Abilities, RuntimeSettings
from claw.tasks.task import Need, Task
from infra import android_box, engine, harness_images, images, inventory, ledger
from k8s import labels

STARTS_AT_ONCE = 8


class _Containers:
    channel: Channel

    def __init__(self, runtime: "DockerRuntime", described: Description, name: str) -> None:
        self._runtime, self._described, self._name = runtime, described, name
        self._children: dict[str, Child] = {}

    def _flags(self, container: Container, network: str) -> Iterator[str]:
        user = labels.user_id(self._name)
        marks = labels.of_lease(self._runtime.entry.lease, self._runtime.settings.run) | {
            labels.ROLE: self._described.role
        }
        yield from ("--rm", f"--name={self._name}-{container.name}", f"--network={network}", f"--user={user}:{user}")
        yield from ("--cap-drop=ALL", "--security-opt=no-new-privileges", "--read-only", "--log-driver=none")
        yield from (f"--memory={container.memory}", f"--memory-swap={container.memory}", f"--pids-limit={PROCESSES}")
        yield from ("--cpu-period=100000", f"--cpu-quota={round(container.cpus * 100_000)}")
        yield from (f"--label={name}={value}" for name, value in marks.items())
        yield from (f"--env={name}={value}" for name, value in (*_NO_PROXY.items(), *container.env))
        yield from (f"--tmpfs={path}:exec,mode=1777,size={DISK_BYTES}" for path in container.writable)
        yield from (f"--entrypoint={program}" for program in container.command[:1])

    async def _run(self, container: Container, network: str, *flags: str) -> Child:
        command = [
            engine.client(),
            "run",
            *flags,
            *self._flags(container, network),
            container.image,
            *container.command[1:],
        ]
        self._children[container.name] = child = await Child.start(command, piped=bool(flags))
        return child

    async def start(self) -> None:
        entry, *others = self._described.containers
        async with self._runtime.starts:
            self.channel = (await self._run(entry, "none", "--interactive", "--hostname=sandbox")).channel(patience=10)
            await self.channel.request("probe", host="127.0.0.1", port=1, seconds=1)  # answered once it is up
            for container in (*others, *self._described.sidecars):
                await self._run(container, f"container:{self._name}-{entry.name}")

    async def trouble(self) -> str | None:
        ended = [(name, child) for name, child in self._children.items() if child.process.returncode]
        said = [
            f"its container {name} ended (exit {child.process.returncode}) {child.complaints}" for name, child in ended
        ]
        return "; ".join(said).strip() or None

    async def examine(self) -> Death:
        sandbox = self._children.get("sandbox")
        within = (
            sandbox is not None and await sandbox.ends_within(5) and sandbox.process.returncode == KILLED_FROM_WITHIN
        )
        return Death(within, await self.trouble() or "its containers stopped answering")

    async def destroy(self) -> None:
        if self._children:
            await self.channel.aclose()
        for name, child in self._children.items():
            # Ours end with the channel and remove themselves; a task's sidecar does not.
            if not await child.ends_within(0 if name.startswith("task-") else 5):
                with suppress(ClawError):
                    await asyncio.to_thread(engine.ask, "rm", "--force", "--volumes", f"{self._name}-{name}")
                await child.stop(patience=5)


# The client would copy its own proxy settings, credentials included, into every container.
_NO_PROXY = {
    spelt: "" for name in ("http", "https", "ftp", "all") for spelt in (f"{name}_proxy", f"{name.upper()}_PROXY")
}


class DockerRuntime(ContainerRuntime):
    def __init__(self, settings: RuntimeSettings) -> None:
        super().__init__(settings, images.trial_images(settings.container), images.code_digest())
        self.starts = asyncio.Semaphore(STARTS_AT_ONCE)
        self._numbers = itertools.count(1)

    @cached_property
    def entry(self) -> ledger.OwnEntry:
        return ledger.OwnEntry(ledger.Intent("docker", self.settings.run))

    async def probe(self, needs: Collection[Need]) -> Abilities:
        engine.client()
        try:
            version = await asyncio.to_thread(engine.ask, "version", "--format", "{{.Server.Version}}", seconds=20)
        except ClawError as error:
            raise InputError(f"Docker does not answer: {error}") from None
        for image in (self.images.sandbox, self.images.services, *[self.images.browser] * (Need.BROWSER in needs)):
            try:
                await asyncio.to_thread(engine.ask, "image", "inspect", image)
            except ClawError:
                flag = " --browser" * (image == self.images.browser)
                raise InputError(f"Docker has no image {image}; run `claw build-image{flag}`, or pull it") from None
        return Abilities(True, f"Docker engine {version.strip()}", runs_images=True)

    async def require(self, harness: Installation) -> None:
        try:
            await asyncio.to_thread(engine.ask, "image", "inspect", image := self.images_for(harness).sandbox)
        except ClawError:
            raise InputError(f"Docker has no image {image}; run `claw build-image --agent {harness.name}`") from None

    async def save_image(self, task: Task, workspace: bytes) -> str:
        return await asyncio.to_thread(harness_images.with_workspace, self.images_for(task.harness).sandbox, workspace)

    async def probe_android(self, settings: AndroidSettings) -> None:
        try:
            await asyncio.to_thread(engine.ask, "image", "inspect", settings.image)
        except ClawError:
            raise InputError(f"Docker has no image {settings.image} for Android; pull it") from None

    def android(self, settings: AndroidSettings) -> AbstractAsyncContextManager[str]:
        marks = labels.of_lease(self.entry.lease, self.settings.run)
        return android_box.on_docker(f"{self.entry.lease}-{next(self._numbers)}-android", marks, settings)

    def new_box(self, described: Description) -> Box:
        return _Containers(self, described, f"{self.entry.lease}-{next(self._numbers)}")

    async def sweep(self) -> None:
        if "entry" in vars(self):
            try:
                await asyncio.to_thread(inventory.remove_containers, self.entry.lease)
                self.entry.remove()
                await asyncio.to_thread(inventory.remove_remains_of, self.settings.run)
            finally:
                self.entry.let_go()

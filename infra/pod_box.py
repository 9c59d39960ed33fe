"""One pod's life: declared, waited for, entered, examined and destroyed."""

import asyncio
import hashlib
import secrets
import time
from collections.abc import Awaitable, Callable
from concurrent import futures
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from attrs import frozen

from claw.errors import ClawError, InputError, StorageError
from claw.outcomes import Outcome, TrialStop
from claw.sandbox.channel import Channel, ChannelClosed
from claw.sandbox.contained import TakenAway
from claw.sandbox.description import Description
from claw.sandbox.guest import door
from claw.sandbox.remote_workspace import Death
from infra.ledger import OwnEntry
from infra.stacks import Stack
from k8s import labels, trouble
from k8s.cluster import Cluster, ClusterError, Manifest, path_of, patiently
from k8s.pod import pod
from k8s.port_forward import Forwarder
from k8s.settings import ClusterSettings
from k8s.watching import PodWatch

FULL_SECONDS = 15.0
"""How long a full cluster is waited for when nothing suggests that room will come."""
CONNECT_SECONDS = 60.0
EVENT_LAG_SECONDS = 1.5
"""The kubelet reports a status a moment before the events that explain it."""


@frozen
class Site:
    """What the pods of one run share."""

    cluster: Cluster
    settings: ClusterSettings
    entry: OwnEntry
    labels: dict[str, str]
    settled: "asyncio.Future[None]"
    """Done when the lease and the network policies exist."""
    watch: PodWatch
    forwarder: Forwarder
    creating: ThreadPoolExecutor
    deleting: ThreadPoolExecutor
    check_isolation: Callable[["PodBox | None"], Awaitable[None]]

    @property
    def room_will_come(self) -> bool:
        """Whether a trial of this run holds a place that it is going to give up."""
        trials = (each for each in self.watch.pods.values() if each["metadata"]["labels"][labels.ROLE] == "trial")
        return any(not trouble.is_unschedulable(each) for each in trials)


class PodBox:
    channel: Channel
    address: str

    def __init__(self, site: Site, described: Description, name: str) -> None:
        self._site, self._role, self._name = site, described.role, name
        self._token = secrets.token_hex(door.TOKEN_BYTES // 2).encode()
        self._manifest = pod(name, described, hashlib.sha256(self._token).hexdigest(), site.labels, site.settings)
        self._path = path_of("Pod", site.settings.namespace, name)
        self._stack = Stack(site.entry.stacks / name, site.entry.busy) if site.settings.apply == "pulumi" else None
        self._creation: Future[None] | None = None
        self._full_since: float | None = None

    async def start(self) -> None:
        site = self._site
        checked = self._role != "beacon" and not site.settings.allow_open_network
        try:
            await asyncio.shield(site.settled)
            if checked:
                await site.check_isolation(None)  # the beacon comes first, or trials could take all the room
            await self._create()
            await self._connect(await self._running())
        except (InputError, StorageError):
            raise
        except ClawError as error:
            raise await self._failure(str(error)) from None
        if checked:
            await site.check_isolation(self)

    async def _failure(self, problem: str) -> TrialStop:
        removed = problem == trouble.removal(self._site.watch.pods.get(self._name))
        kind = TakenAway if removed else TrialStop
        return kind(Outcome.SANDBOX_FAILURE, f"the pod did not start: {await self._with_events(problem)}")

    async def _events(self) -> list[Manifest]:
        return await asyncio.to_thread(trouble.events, self._site.cluster, self._site.settings.namespace, self._name)

    async def _with_events(self, problem: str, looks: int = 1) -> str:
        """A busy node reports events later than status; look more than once where a failure is sure to come."""
        for _ in range(looks):
            await asyncio.sleep(EVENT_LAG_SECONDS)
            events = await self._events()
            if any(each.get("reason") == "Failed" for each in events):
                break
        return trouble.with_events(problem, events).replace(self._name, "POD")  # so that causes group

    def _has_waited_in_vain(self) -> bool:
        if self._full_since is None or self._site.room_will_come:
            self._full_since = time.monotonic()
        return time.monotonic() - self._full_since > FULL_SECONDS

    def _declare(self) -> None:
        cluster = self._site.cluster
        if self._stack:
            # A refusal costs a request here, and two launches of Pulumi there.
            patiently(partial(cluster.create, self._manifest, dry_run=True))
            self._stack.up(self._manifest, cluster.context)
        else:
            patiently(self._create_once)

    def _create_once(self) -> None:
        try:
            self._site.cluster.create(self._manifest)
        except ClusterError as error:
            if "already exists" not in str(error):  # an earlier try went through, and its answer was lost
                raise

    async def _create(self) -> None:
        while True:
            self._creation = self._site.creating.submit(self._declare)
            try:
                return await asyncio.wrap_future(self._creation)
            except ClawError as error:
                if "exceeded quota" not in str(error) or self._has_waited_in_vain():
                    raise
            await asyncio.sleep(1)

    async def _running(self) -> Manifest:
        watch, seconds = self._site.watch, self._site.settings.start_seconds
        deadline, seen = time.monotonic() + seconds, False
        while not (found := watch.pods.get(self._name)) or not trouble.is_running(found) or trouble.removal(found):
            if found and any(not name.startswith("task-") for name in trouble.bad_images(found)):
                problem = await self._with_events(
                    f"the cluster cannot get one of our images: {trouble.container_problem(found)}", looks=8
                )
                raise InputError(
                    f"{problem}\nPush or load the images that `claw build-image` builds; see docs/cluster.md"
                )
            if (seen := seen or bool(found)) and (cause := await self.trouble()):
                raise await self._failure(cause)
            if found and trouble.is_unschedulable(found):
                deadline = time.monotonic() + seconds if self._site.room_will_come else deadline
                if self._has_waited_in_vain():
                    if not any(
                        event.get("reason") in ("TriggeredScaleUp", "Nominated") for event in await self._events()
                    ):
                        raise await self._failure("no node has room for it")
                    self._full_since = None
            if time.monotonic() > deadline:
                raise await self._failure(f"it was not running after {seconds:g} s")
            await watch.change(self._name, 1)
        return found

    async def _connect(self, running: Manifest) -> None:
        """The door may not be listening yet. Through a port-forward that shows only when the first request fails."""
        site, self.address = self._site, running["status"]["podIP"]
        deadline = time.monotonic() + CONNECT_SECONDS

        async def release() -> str:
            return "the connection to the pod was lost"

        while True:
            try:
                if site.cluster.in_cluster:
                    reader, writer = await asyncio.wait_for(asyncio.open_connection(self.address, door.PORT), 3)
                    door.keep_alive(writer.get_extra_info("socket"))
                else:
                    reader, writer = await site.forwarder.connect(site.settings.namespace, self._name, door.PORT)
                writer.write(self._token)
                self.channel = Channel(reader, writer, release)
                await asyncio.wait_for(
                    self.channel.request("probe", host="127.0.0.1", port=1, seconds=1), CONNECT_SECONDS
                )
                return
            except (OSError, ChannelClosed, ClusterError) as error:
                if isinstance(error, ClusterError) and error.status in (401, 403):
                    raise InputError(
                        f"{error}; a run from outside the cluster needs the right to pods/portforward"
                    ) from None
                late = f"it could not be reached: {error}" if time.monotonic() > deadline else None
                if problem := await self.trouble() or late:
                    raise await self._failure(problem) from None
            await asyncio.sleep(0.1)

    async def trouble(self) -> str | None:
        found = self._site.watch.pods.get(self._name)
        return trouble.removal(found) or trouble.container_problem(found or {})

    async def examine(self) -> Death:
        """A container's end shows in its pod's status a moment after its connections break."""
        deadline = time.monotonic() + 15
        found: Manifest | None = None
        while time.monotonic() < deadline:
            with suppress(ClusterError):
                found = await asyncio.to_thread(self._site.cluster.get, self._path)
                if removed := trouble.removal(found):
                    return Death(False, await self._with_events(removed))
                if found and (problem := trouble.container_problem(found)):
                    return Death(trouble.died_from_within(found), await self._with_events(problem))
            await self._site.watch.change(self._name, 1)
        return Death(False, await self._with_events("the pod stopped answering"))

    def _remove(self) -> None:
        if self._creation is None or self._creation.cancel():
            return
        futures.wait([self._creation])
        if self._stack and self._stack.folder.exists():
            with suppress(ClawError):
                self._stack.destroy()
        with suppress(ClusterError):  # also what a failed `up` left; the sweep at the run's end tries again
            self._site.cluster.delete(self._path)
        if self._stack:
            self._stack.remove()

    async def destroy(self) -> None:
        if hasattr(self, "channel"):
            await self.channel.aclose()
        await asyncio.wrap_future(self._site.deleting.submit(self._remove))

"""One pod's life: declared, waited for and destroyed."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent import futures
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

from attrs import frozen

from claw.errors import ClawError, InputError, StorageError
from claw.outcomes import Outcome, TrialStop
from claw.sandbox.contained import TakenAway
from infra.ledger import OwnEntry
from infra.stacks import Stack
from k8s import labels, trouble
from k8s.cluster import Cluster, ClusterError, Manifest, path_of, patiently
from k8s.port_forward import Forwarder
from k8s.settings import ClusterSettings
from k8s.watching import PodWatch

FULL_SECONDS = 15.0
"""How long a full cluster is waited for when nothing suggests that room will come."""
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
    check_isolation: Callable[[Any], Awaitable[None]]

    @property
    def room_will_come(self) -> bool:
        """Whether a trial of this run holds a place that it is going to give up."""
        trials = (each for each in self.watch.pods.values() if each["metadata"]["labels"][labels.ROLE] == "trial")
        return any(not trouble.is_unschedulable(each) for each in trials)


class DeclaredPod:
    def __init__(self, site: Site, manifest: Manifest) -> None:
        name: str = manifest["metadata"]["name"]
        self._site, self._manifest, self._name = site, manifest, name
        self._path = path_of("Pod", site.settings.namespace, name)
        self._stack = Stack(site.entry.stacks / name, site.entry.busy) if site.settings.apply == "pulumi" else None
        self._creation: Future[None] | None = None
        self._full_since: float | None = None

    @asynccontextmanager
    async def explaining_failure(self) -> AsyncIterator[None]:
        """What goes wrong becomes a TrialStop with the pod's events, unless no pod could ever start."""
        try:
            yield
        except (InputError, StorageError):
            raise
        except ClawError as error:
            raise await self._failure(str(error)) from None

    async def run(self) -> Manifest:
        await self._create()
        return await self._running()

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

    async def trouble(self) -> str | None:
        found = self._site.watch.pods.get(self._name)
        return trouble.removal(found) or trouble.container_problem(found or {})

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
        await asyncio.wrap_future(self._site.deleting.submit(self._remove))

"""A trial as a pod. The pods of one run share a lease, a watch, and a beacon that shows their network to be closed."""

import asyncio
import itertools
import os
import threading
import time
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractAsyncContextManager, suppress
from functools import partial
from typing import cast

from claw.android.settings import AndroidSettings
from claw.errors import ClawError, InputError
from claw.outcomes import Outcome, TrialStop
from claw.sandbox import description
from claw.sandbox.channel import ChannelClosed
from claw.sandbox.contained import Box, ContainerRuntime
from claw.sandbox.description import Description
from claw.sandbox.guest import door
from claw.sandbox.runtime import Abilities, RuntimeSettings
from claw.tasks.task import Need
from infra import android_box, images, inventory, ledger, stacks
from infra.declared_pod import Site
from infra.pod_box import PodBox
from k8s import labels, leases, policies
from k8s.android_pod import android_pod
from k8s.cluster import Cluster, ClusterError, path_of, patiently
from k8s.pod import pod
from k8s.port_forward import Forwarder
from k8s.settings import cluster_settings
from k8s.watching import PodWatch

PROBE_SECONDS = 0.5


class ClusterRuntime(ContainerRuntime):
    def __init__(self, settings: RuntimeSettings) -> None:
        super().__init__(settings, images.trial_images(settings.container), images.code_digest())
        self._settings = cluster_settings(settings)
        self._cluster = Cluster(self._settings.context)
        self._numbers = itertools.count(1)
        self._site: Site | None = None
        self._ending = threading.Event()
        self._renewing: threading.Thread | None = None
        self._beacon: PodBox | None = None
        self._lighting = asyncio.Lock()
        self._has_been_closed = False

    async def probe(self, needs: Collection[Need]) -> Abilities:
        settings = self._settings
        if settings.apply == "pulumi":
            stacks.require_pulumi()
        described = description.trial(self.images, self.settings.container)
        try:
            await asyncio.to_thread(self._cluster.create, pod("claw-probe", described, "", {}, settings), dry_run=True)
        except ClusterError as error:
            if "exceeded quota" not in str(error):  # that may pass, and is reported for each trial if it does not
                advice = (
                    "run `pulumi up` in infra/, or set kubernetes.namespace"
                    if error.status == 404
                    else "see docs/cluster.md"
                )
                raise (ClawError if error.status == 0 or error.status >= 500 else InputError)(
                    f"no pod can be created in {settings.namespace}: {error}; {advice}"
                ) from None
        return Abilities(True, f"pods in {settings.namespace} at {self._cluster.configuration.host}", runs_images=True)

    def _next_place(self) -> tuple[Site, str]:
        self._site = self._site or self._new_site()
        return self._site, f"{self._site.entry.lease}-{next(self._numbers)}"

    def new_box(self, described: Description) -> Box:
        site, name = self._next_place()
        return PodBox(site, described, name)

    async def probe_android(self, settings: AndroidSettings) -> None:
        try:
            trial = android_pod("claw-probe", settings, {}, self._settings)
            await asyncio.to_thread(self._cluster.create, trial, dry_run=True)
        except ClusterError as error:
            advice = "set kubernetes.namespace to one that allows privileged pods"
            raise InputError(
                f"no Android pod can be created in {self._settings.namespace}: {error}; {advice}"
            ) from None

    def android(self, settings: AndroidSettings) -> AbstractAsyncContextManager[str]:
        return android_box.in_a_pod(*self._next_place(), settings)

    def _new_site(self) -> Site:
        cluster, settings = self._cluster, self._settings
        entry = ledger.OwnEntry(
            ledger.Intent("k8s", self.settings.run, settings.namespace, cluster.context, cluster.kubeconfig)
        )
        marks = labels.of_lease(entry.lease, self.settings.run)
        # Creating and deleting have their own threads, so that deletes go through when creations are held up.
        workers = max(2, os.cpu_count() or 1) if settings.apply == "pulumi" else 16
        return Site(
            cluster=cluster,
            settings=settings,
            entry=entry,
            labels=marks,
            settled=asyncio.ensure_future(asyncio.to_thread(self._settle, marks)),
            watch=PodWatch(cluster, settings.namespace, {labels.LEASE: entry.lease}),
            forwarder=Forwarder(cluster),
            creating=ThreadPoolExecutor(workers),
            deleting=ThreadPoolExecutor(workers),
            check_isolation=self._check_isolation,
        )

    def _settle(self, marks: dict[str, str]) -> None:
        cluster, settings, lease = self._cluster, self._settings, marks[labels.LEASE]

        def renew() -> None:
            leases.renew(cluster, settings.namespace, marks, settings.lease_seconds)

        def keep_renewing() -> None:
            while not self._ending.wait(settings.lease_seconds / 6):
                with suppress(ClusterError):
                    renew()

        patiently(renew)
        # In a thread, it goes on while the run is paused, waits for a slow model, or keeps the event loop busy.
        self._renewing = threading.Thread(target=keep_renewing, daemon=True)
        self._renewing.start()
        if not patiently(lambda: cluster.get(path_of("NetworkPolicy", settings.namespace, policies.DEFAULT_DENY))):
            for policy in policies.closed(lease, settings.namespace, marks, {labels.LEASE: lease}):
                patiently(partial(cluster.apply, policy))

    async def _lit_beacon(self) -> PodBox:
        async with self._lighting:
            if self._beacon is None or self._beacon.channel.closed:
                if self._beacon:
                    self.discard(self._beacon)
                self._beacon = cast(PodBox, await self.open_box(description.beacon(self.images), enter=False))
            return self._beacon

    async def _check_isolation(self, box: PodBox | None) -> None:
        """Returns once the box has failed to reach a listener of ours that is up. With no box, only starts that."""
        beacon = await self._lit_beacon()
        deadline = time.monotonic() + self._settings.isolation_seconds
        while box:
            probe = {"port": door.BEACON_PORT, "seconds": PROBE_SECONDS}
            if not await box.channel.request("probe", host=beacon.address, **probe):
                with suppress(ChannelClosed):
                    if await beacon.channel.request("probe", host="127.0.0.1", **probe):
                        self._has_been_closed = True
                        return
                beacon = await self._lit_beacon()
            if time.monotonic() > deadline:
                if self._has_been_closed:
                    raise TrialStop(Outcome.SANDBOX_FAILURE, "the network policy did not take hold for its pod")
                raise InputError(
                    "this cluster does not enforce network policies: a trial's pod still reached another pod after "
                    f"{self._settings.isolation_seconds:g} s. Use a network plugin that does, "
                    "or pass --allow-open-network"
                )
            await asyncio.sleep(0.1)

    async def sweep(self) -> None:
        if (site := self._site) is None:
            return
        try:
            await asyncio.wait([site.settled])
            await site.forwarder.close()
            self._ending.set()
            if self._renewing:
                await asyncio.to_thread(self._renewing.join)
            await asyncio.to_thread(
                patiently, partial(leases.release, site.cluster, site.settings.namespace, site.entry.lease)
            )
            site.entry.remove()
            await asyncio.to_thread(inventory.remove_remains_of, self.settings.run)
        finally:
            site.watch.stop()
            site.entry.let_go()
            for threads in (site.creating, site.deleting):
                threads.shutdown(wait=False)

"""A pod as a box: it is entered by its door, and examined when it dies."""

import asyncio
import hashlib
import secrets
import time
from contextlib import suppress

from claw.errors import InputError
from claw.sandbox.channel import Channel, ChannelClosed
from claw.sandbox.description import Description
from claw.sandbox.guest import door
from claw.sandbox.remote_workspace import Death
from infra.declared_pod import DeclaredPod, Site
from k8s import trouble
from k8s.cluster import ClusterError, Manifest
from k8s.pod import pod

CONNECT_SECONDS = 60.0


class PodBox(DeclaredPod):
    channel: Channel
    address: str

    def __init__(self, site: Site, described: Description, name: str) -> None:
        self._role = described.role
        self._token = secrets.token_hex(door.TOKEN_BYTES // 2).encode()
        super().__init__(
            site, pod(name, described, hashlib.sha256(self._token).hexdigest(), site.labels, site.settings)
        )

    async def start(self) -> None:
        site = self._site
        checked = self._role != "beacon" and not site.settings.allow_open_network
        async with self.explaining_failure():
            await asyncio.shield(site.settled)
            if checked:
                await site.check_isolation(None)  # the beacon comes first, or trials could take all the room
            await self._connect(await self.run())
        if checked:
            await site.check_isolation(self)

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

    async def destroy(self) -> None:
        if hasattr(self, "channel"):
            await self.channel.aclose()
        await super().destroy()

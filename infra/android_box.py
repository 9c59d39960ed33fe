"""An Android container for one trial, in a pod of its own or on Docker, with adb on this machine's loopback."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress

from claw.android.settings import AndroidSettings
from claw.errors import ClawError
from claw.outcomes import Outcome, TrialStop
from infra import engine
from infra.declared_pod import DeclaredPod, Site
from k8s import labels
from k8s.android_pod import android_pod
from k8s.cluster import ClusterError


@asynccontextmanager
async def in_a_pod(site: Site, name: str, android: AndroidSettings) -> AsyncIterator[str]:
    """It is reached by port-forward alone, since the run's network policy closes it to every pod."""

    async def forward(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(ClusterError):
            await site.forwarder.attach(site.settings.namespace, name, android.port, reader, writer)

    pod = DeclaredPod(site, android_pod(name, android, site.labels, site.settings))
    try:
        async with pod.explaining_failure():
            await asyncio.shield(site.settled)
            await pod.run()
        server = await asyncio.start_server(forward, "127.0.0.1", 0)
        try:
            yield f"127.0.0.1:{server.sockets[0].getsockname()[1]}"
        finally:
            server.close()
    finally:
        await pod.destroy()


@asynccontextmanager
async def on_docker(name: str, marks: Mapping[str, str], android: AndroidSettings) -> AsyncIterator[str]:
    flags = [f"--label={key}={value}" for key, value in {**marks, labels.ROLE: "android"}.items()]
    flags += [f"--name={name}", "--detach", "--rm", "--privileged", f"--publish=127.0.0.1::{android.port}"]
    try:
        try:
            await asyncio.to_thread(engine.ask, "run", *flags, android.image)
            address = await asyncio.to_thread(engine.ask, "port", name, str(android.port))
        except ClawError as error:
            raise TrialStop(Outcome.SANDBOX_FAILURE, f"the Android container did not start: {error}") from None
        yield address.split()[0]
    finally:
        with suppress(ClawError):
            await asyncio.to_thread(engine.ask, "rm", "--force", "--volumes", name)

"""A deployed controller, as a client uses it: by port-forward or TLS, with tasks uploaded and runs downloaded."""

import asyncio
import base64
import os
import tempfile
import time
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import IO
from urllib.parse import urlsplit

import httpx2
import orjson
from attrs import evolve

from claw.config import load_config
from claw.errors import ControllerLost, InputError
from claw.runs.client import TIMEOUT, ControllerClient
from claw.runs.controller import Prospect, RunStatus, Update
from claw.runs.folder import ORIGIN, RunFolder
from claw.runs.manifest import Manifest
from claw.runs.options import RunOptions
from claw.runs.plan import runtime_settings
from claw.runs.selection import select_tasks, tasks_root
from claw.runs.store import RunStore
from infra.controller import names, uploads
from infra.platform_objects import CONTROLLER_LABELS
from k8s import trouble
from k8s.cluster import Cluster, ClusterError, path_of, selector
from k8s.port_forward import Forwarder
from k8s.settings import cluster_settings

PATIENCE_SECONDS = 300.0


def run_name(given: str) -> str:
    """A run is named by its name on the controller, or by the folder that it was downloaded to."""
    return RunFolder(Path(given)).origin or Path(given).name


class RemoteController(ControllerClient):
    async def check(self, options: RunOptions) -> Prospect:
        try:
            return await super().check(await self._uploaded(options))
        except InputError as error:
            return Prospect(problem=str(error))

    async def submit(self, options: RunOptions) -> RunStatus:
        return await super().submit(await self._uploaded(options))

    async def _uploaded(self, options: RunOptions) -> RunOptions:
        """The user's config chooses the tasks and the cluster; the models are the controller's."""
        config = load_config(options.config).config
        if options.trace_dir and not options.resume:
            _check_download_folder(Path(options.trace_dir))
        sent = evolve(options, config=None, trace_dir=options.trace_dir and run_name(options.trace_dir))
        sent = evolve(sent, replay_web=options.replay_web and run_name(options.replay_web))
        if options.resume and not (options.tasks or options.tasks_dir):
            return sent
        tasks = await asyncio.to_thread(select_tasks, options, config)
        with tempfile.TemporaryFile() as archive:
            top = await asyncio.to_thread(uploads.pack_tasks, tasks, archive)
            async with self.response("POST", "/uploads", content=_chunks(archive), timeout=600) as response:
                upload = orjson.loads(await response.aread())["upload"]
        if options.tasks:
            named = tuple(f"{upload}/{task.folder.relative_to(top)}" for task in tasks)
            return evolve(sent, tasks=named, tasks_dir=None)
        root = tasks_root(options, config).resolve()
        whole = root.is_relative_to(top) and all(task.folder.is_relative_to(root) for task in tasks)
        # The archive holds only the chosen tasks.
        return evolve(sent, tasks_dir=f"{upload}/{root.relative_to(top) if whole else ''}", filter=None)

    async def watch(self, run: str) -> AsyncGenerator[Update, None]:
        """Goes on across a restart of the controller, with an update that again holds all trials."""
        heard = time.monotonic()
        while True:
            try:
                async for update in super().watch(run):
                    heard = time.monotonic()
                    yield update
                return
            except ControllerLost:
                if time.monotonic() - heard > PATIENCE_SECONDS:
                    raise
                await asyncio.sleep(1)

    async def download(self, run: str, folder: Path) -> None:
        """Into a new folder, or over an earlier download of the same run."""
        _check_download_folder(folder, await self.manifest(run))
        with RunStore(folder), tempfile.TemporaryFile() as archive:
            async with self.response("GET", "/run/archive", params={"run": run}, timeout=600) as response:
                async for chunk in response.aiter_bytes():
                    archive.write(chunk)
            archive.seek(0)
            (folder / ORIGIN).write_text(run)
            uploads.unpack(archive, folder)


def _check_download_folder(folder: Path, manifest: Manifest | None = None) -> None:
    if (there := RunFolder(folder)).holds_run and not (
        there.origin and manifest and there.manifest().created_at == manifest.created_at
    ):
        raise InputError(f"{folder}: already holds another run; use another --trace-dir")


async def _chunks(file: IO[bytes]) -> AsyncIterator[bytes]:
    file.seek(0)
    while chunk := file.read(1 << 20):
        yield chunk


@asynccontextmanager
async def _at_url(url: str) -> AsyncIterator[RemoteController]:
    parts = urlsplit(url)
    if parts.scheme != "https" and not (parts.scheme == "http" and parts.hostname in ("127.0.0.1", "::1", "localhost")):
        raise InputError(
            "--controller: must be auto, none, or a URL; its token may travel only by https or on loopback"
        )
    headers = {"Authorization": f"Bearer {os.environ.get('CLAW_CONTROLLER_TOKEN', '').strip() or 'none'}"}
    async with RemoteController(httpx2.AsyncClient(base_url=url, headers=headers, timeout=TIMEOUT)) as controller:
        yield controller


@asynccontextmanager
async def _forwarded(cluster: Cluster, namespace: str, token: str) -> AsyncIterator[RemoteController]:
    forwarder = Forwarder(cluster)

    async def forward(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:  # the pod is looked up for each connection, so that its successor is found
            pods = await asyncio.to_thread(cluster.items, "Pod", namespace, labelSelector=selector(CONTROLLER_LABELS))
            name = [pod["metadata"]["name"] for pod in pods if trouble.is_running(pod) and not trouble.removal(pod)][0]  # noqa: RUF015
            await forwarder.attach(namespace, name, names.PORT, reader, writer)
        except (ClusterError, IndexError):
            writer.close()

    with tempfile.TemporaryDirectory(prefix="claw-", dir="/tmp") as private:
        server = await asyncio.start_unix_server(forward, address := Path(private, "forward.sock"))
        try:
            async with RemoteController.on_socket(address, {"Authorization": f"Bearer {token}"}) as controller:
                yield controller
        finally:
            server.close()
            await forwarder.close()


@asynccontextmanager
async def deployed_controller(where: str, options: RunOptions) -> AsyncIterator[RemoteController | None]:
    """`where` is a URL, or "auto": the one in the configured cluster, if there is one and the user may see it."""
    if where != "auto":
        async with _at_url(where) as controller:
            yield controller
        return
    settings = cluster_settings(runtime_settings(options, load_config(options.config)))
    cluster, namespace = Cluster(settings.context), names.namespace_beside(settings.namespace)
    try:
        secret = await asyncio.to_thread(cluster.get, path_of("Secret", namespace, names.NAME))
    except ClusterError as error:
        if error.status != 403:
            raise InputError(str(error)) from None
        secret = None
    if secret is None:
        yield None
    else:
        async with _forwarded(cluster, namespace, base64.b64decode(secret["data"]["token"]).decode()) as controller:
            yield controller

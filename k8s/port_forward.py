"""A stream to a pod's port through the API server.

The official client's own forwarder takes a thread for each connection and uses select(), which fails past 1,024 open
files. This one speaks the same protocol (v4.channel.k8s.io) on the event loop, with that client's credentials.
"""

import asyncio
import socket
import ssl
from contextlib import suppress

import aiohttp

from k8s.cluster import Cluster, ClusterError, path_of

_DATA = b"\x00"
_PORT_BYTES = 2


class Forwarder:
    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster
        settings = cluster.configuration
        tls = ssl.create_default_context(cafile=settings.ssl_ca_cert)
        if not settings.verify_ssl:
            tls.check_hostname, tls.verify_mode = False, ssl.CERT_NONE
        if settings.cert_file:
            tls.load_cert_chain(settings.cert_file, settings.key_file)
        self._session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=tls, limit=0))
        self._pumps: set[asyncio.Task[None]] = set()

    async def connect(self, namespace: str, pod: str, port: int) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        ours, theirs = socket.socketpair()
        try:
            await self.attach(namespace, pod, port, *await asyncio.open_connection(sock=theirs))
        except BaseException:
            ours.close()
            raise
        return await asyncio.open_connection(sock=ours)

    async def attach(
        self, namespace: str, pod: str, port: int, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> None:
        """Join a local stream to the pod's port, until either ends."""
        settings = self._cluster.configuration
        try:
            link = await self._session.ws_connect(
                f"{settings.host}{path_of('Pod', namespace, pod)}/portforward?ports={port}",
                protocols=["v4.channel.k8s.io"],
                headers=await asyncio.to_thread(self._cluster.credentials),
                proxy=self._cluster.proxy,
                server_hostname=settings.tls_server_name,
                heartbeat=30,  # proxies on the way drop a connection that is silent for minutes
            )
        except (aiohttp.ClientError, OSError) as error:
            writer.close()
            raise ClusterError(getattr(error, "status", 0), f"port-forward to {pod} failed: {error}") from None
        self._pumps.add(pump := asyncio.create_task(_pump(link, reader, writer)))
        pump.add_done_callback(self._pumps.discard)

    async def close(self) -> None:
        for pump in self._pumps:
            pump.cancel()
        await asyncio.gather(*self._pumps, return_exceptions=True)
        await self._session.close()


async def _pump(
    link: aiohttp.ClientWebSocketResponse, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
) -> None:
    async def outward() -> None:
        with suppress(OSError, aiohttp.ClientError):
            while data := await reader.read(1 << 18):
                await link.send_bytes(_DATA + data)
        await link.close()

    sending = asyncio.create_task(outward())
    greeted: set[bytes] = set()
    try:
        with suppress(OSError):
            async for message in link:
                if message.type is not aiohttp.WSMsgType.BINARY:
                    break
                # The first message of the data channel, and of the error channel, begins with the port's number.
                channel = message.data[:1]
                data = message.data[1 if channel in greeted else 1 + _PORT_BYTES :]
                greeted.add(channel)
                if data and channel != _DATA:
                    break
                writer.write(data)
                await writer.drain()
    finally:
        sending.cancel()
        writer.close()
        await link.close()

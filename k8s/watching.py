"""The live state of a run's pods, from one watch however many there are."""

import asyncio
import threading
from collections.abc import Mapping
from contextlib import suppress

from k8s.cluster import Cluster, ClusterError, Manifest, selector


class PodWatch:
    def __init__(self, cluster: Cluster, namespace: str, wanted: Mapping[str, str]) -> None:
        self.pods: dict[str, Manifest] = {}
        self._cluster, self._namespace, self._selector = cluster, namespace, selector(wanted)
        self._loop = asyncio.get_running_loop()
        self._waiting: dict[str, asyncio.Event] = {}
        self._stopped = threading.Event()
        threading.Thread(target=self._follow, daemon=True).start()

    def _follow(self) -> None:
        query = {"labelSelector": self._selector}
        while not self._stopped.is_set():
            with suppress(ClusterError, RuntimeError):  # the API server is away, or the loop has closed
                listing, _ = self._cluster.listing("Pod", self._namespace, **query)
                self._loop.call_soon_threadsafe(self._replace, listing["items"])
                since = listing["metadata"]["resourceVersion"]
                for event in self._cluster.watch("Pod", self._namespace, resourceVersion=since, **query):
                    if event["type"] == "ERROR" or self._stopped.is_set():
                        break
                    self._loop.call_soon_threadsafe(self._note, event["object"], event["type"] == "DELETED")
            self._stopped.wait(0.5)

    def _replace(self, pods: list[Manifest]) -> None:
        for name in self.pods.keys() - {pod["metadata"]["name"] for pod in pods}:
            self._note(self.pods[name], gone=True)
        for pod in pods:
            self._note(pod, gone=False)

    def _note(self, pod: Manifest, gone: bool) -> None:
        name = pod["metadata"]["name"]
        if gone:
            self.pods.pop(name, None)
        else:
            self.pods[name] = {"metadata": pod["metadata"] | {"managedFields": None}, "status": pod.get("status", {})}
        if waiting := self._waiting.get(name):
            waiting.set()

    async def change(self, name: str, seconds: float) -> None:
        """Wait until that pod changes, or for that long."""
        self._waiting[name] = changed = asyncio.Event()
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), seconds)
        finally:
            self._waiting.pop(name, None)

    def stop(self) -> None:
        self._stopped.set()

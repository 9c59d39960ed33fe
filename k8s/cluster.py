"""Plain JSON to and from a cluster's API server, through the official client."""

import json
import os
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, suppress
from datetime import datetime
from email.utils import parsedate_to_datetime
from typing import Any, TypeVar
from urllib.parse import quote, urlencode

from claw.errors import ClawError, InputError

Manifest = dict[str, Any]
T = TypeVar("T")

FIELD_MANAGER = "claw-anything"
_API_VERSIONS = {"Lease": "coordination.k8s.io/v1", "NetworkPolicy": "networking.k8s.io/v1", "Deployment": "apps/v1"}


class ClusterError(ClawError):
    def __init__(self, status: int, message: str) -> None:
        """Status 0: there was no answer."""
        super().__init__(message)
        self.status = status

    @property
    def passing(self) -> bool:
        return self.status in (0, 409, 429) or self.status >= 500


def path_of(kind: str, namespace: str | None, name: str | None = None, api_version: str | None = None) -> str:
    version = api_version or _API_VERSIONS.get(kind, "v1")
    plural = kind.lower().removesuffix("y") + ("ies" if kind.endswith("y") else "s")
    steps = [
        "apis" if "/" in version else "api",
        version,
        *(["namespaces", quote(namespace, "")] if namespace else []),
        plural,
    ]
    return "/" + "/".join([*steps, quote(name, "")] if name else steps)


def path_to(manifest: Mapping[str, Any]) -> str:
    metadata = manifest["metadata"]
    return path_of(manifest["kind"], metadata.get("namespace"), metadata["name"], manifest["apiVersion"])


def selector(wanted: Mapping[str, str]) -> str:
    return ",".join(f"{name}={value}" for name, value in wanted.items())


class Cluster:
    """Its methods block, and may be called from any thread."""

    def __init__(self, context: str | None = None, kubeconfig: str | None = None) -> None:
        try:
            from kubernetes import client, config
        except ImportError:
            raise InputError("a cluster needs the `cluster` extra; in a clone: pip install '.[cluster]'") from None
        self.configuration = client.Configuration()
        self.kubeconfig = kubeconfig or os.environ.get("KUBECONFIG")
        self.in_cluster = "KUBERNETES_SERVICE_HOST" in os.environ and not (context or self.kubeconfig)
        self.context = context
        try:
            if self.in_cluster:
                config.load_incluster_config(self.configuration)
            else:
                # Named from here on, so that a later `kubectl config use-context` cannot move a run to another cluster.
                self.context = context or config.list_kube_config_contexts(self.kubeconfig)[1]["name"]
                config.load_kube_config(self.kubeconfig, self.context, self.configuration)
        except config.ConfigException as error:
            raise InputError(f"no cluster is configured ({error}); set KUBECONFIG or kubernetes.context") from None
        self.configuration.retries = False
        self.configuration.connection_pool_maxsize = 32
        self._client = client.ApiClient(self.configuration)

    def _send(self, method: str, path: str, query: Mapping[str, str], body: object = None, seconds: float = 30) -> Any:
        import urllib3

        content_type = "application/apply-patch+yaml" if method == "PATCH" else "application/json"
        headers = {"Accept": "application/json", "Content-Type": content_type}
        url = self.configuration.host + path + (f"?{urlencode(query)}" if query else "")
        try:
            response = self._client.rest_client.pool_manager.request(
                method,
                url,
                body=None if body is None else json.dumps(body),
                headers=headers | self.credentials(),
                timeout=urllib3.Timeout(connect=10, read=seconds),
                preload_content="watch" not in query,
                retries=False,
            )
        except urllib3.exceptions.HTTPError as error:
            raise ClusterError(0, f"the cluster at {self.configuration.host} does not answer: {error}") from None
        if response.status >= 400:
            is_status = response.data.startswith(b"{")
            raise ClusterError(
                response.status, json.loads(response.data).get("message") if is_status else response.data.decode()
            )
        return response

    @property
    def proxy(self) -> str | None:
        """The one that the official client's own requests go through."""
        from kubernetes.client.rest import should_bypass_proxies

        bypassed = should_bypass_proxies(self.configuration.host, self.configuration.no_proxy or "")
        return None if bypassed else self.configuration.proxy

    def credentials(self) -> dict[str, str]:
        """As headers. A token from a file or a credential plugin is renewed when it is due."""
        return {each["key"]: each["value"] for each in self.configuration.auth_settings().values() if each["value"]}

    def get(self, path: str) -> Manifest | None:
        try:
            return dict(self._send("GET", path, {}).json())
        except ClusterError as error:
            if error.status == 404:
                return None
            raise

    def listing(self, kind: str, namespace: str | None, **query: str) -> tuple[Manifest, datetime]:
        """The list, and the API server's own time."""
        response = self._send("GET", path_of(kind, namespace), query)
        return response.json(), parsedate_to_datetime(response.headers["Date"])

    def items(self, kind: str, namespace: str | None, **query: str) -> list[Manifest]:
        return list(self.listing(kind, namespace, **query)[0]["items"])

    def watch(self, kind: str, namespace: str, **query: str) -> Iterator[Manifest]:
        """Events, for a minute or until the connection breaks."""
        import urllib3

        response = self._send(
            "GET", path_of(kind, namespace), {"watch": "true", "timeoutSeconds": "60", **query}, seconds=75
        )
        with suppress(urllib3.exceptions.HTTPError, ValueError), closing(response):
            yield from map(json.loads, response)

    def apply(self, manifest: Manifest, *, dry_run: bool = False) -> Manifest:
        query = {"fieldManager": FIELD_MANAGER, "force": "true", **({"dryRun": "All"} if dry_run else {})}
        return dict(self._send("PATCH", path_to(manifest), query, manifest).json())

    def create(self, manifest: Manifest, *, dry_run: bool = False) -> Manifest:
        """Unlike `apply`, it never takes over what is there, and needs no right to patch."""
        query = {"fieldManager": FIELD_MANAGER, **({"dryRun": "All"} if dry_run else {})}
        return dict(self._send("POST", path_to(manifest).rpartition("/")[0], query, manifest).json())

    def delete(self, path: str, **query: str) -> None:
        try:
            self._send("DELETE", path, query, {"propagationPolicy": "Background"}, seconds=300)
        except ClusterError as error:
            if error.status != 404:
                raise


def patiently(request: Callable[[], T], seconds: float = 60) -> T:
    """Repeats a request that is safe to repeat while the API server is away or busy."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            return request()
        except ClusterError as error:
            if not error.passing or time.monotonic() > deadline:
                raise
        time.sleep(1)

"""Waiting for the platform's objects to be ready, or gone."""

import time
from typing import Any

from k8s.cluster import Cluster, ClusterError, Manifest, path_to, selector

SECONDS = 300


def _is_rolled_out(deployment: Manifest) -> bool:
    status: dict[str, Any] = deployment.get("status", {})
    counts = {status.get(name) for name in ("replicas", "updatedReplicas", "availableReplicas")}
    return status.get("observedGeneration") == deployment["metadata"]["generation"] and counts == {1}


def wait_until_ready(cluster: Cluster, manifest: Manifest) -> None:
    """Raises ClusterError, with the events of the pod that holds a deployment up."""
    if manifest["kind"] != "Deployment":
        return
    from k8s import trouble

    namespace, template = manifest["metadata"]["namespace"], manifest["spec"]["template"]["metadata"]
    deadline = time.monotonic() + SECONDS
    while not _is_rolled_out(cluster.get(path_to(manifest)) or {"metadata": {"generation": 0}}):
        pods = cluster.items("Pod", namespace, labelSelector=selector(template["labels"]))
        current = [
            pod for pod in pods if template["annotations"].items() <= pod["metadata"].get("annotations", {}).items()
        ]
        pod = next((pod for pod in current if not trouble.removal(pod)), None)
        late = f"it was not ready within {SECONDS} s" if time.monotonic() > deadline else None
        if problem := (pod and trouble.container_problem(pod)) or late:
            found = trouble.events(cluster, namespace, (pod or manifest)["metadata"]["name"])
            raise ClusterError(
                504, trouble.with_events(f"{manifest['metadata']['name']} did not start: {problem}", found)
            )
        time.sleep(0.5)


def wait_until_gone(cluster: Cluster, path: str) -> None:
    deadline = time.monotonic() + SECONDS
    while cluster.get(path):
        if time.monotonic() > deadline:
            raise ClusterError(504, f"{path} is still terminating after {SECONDS} s")
        time.sleep(0.5)

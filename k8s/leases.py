"""A run's sign of life in the cluster, and the reaper of what has none. Neither needs Pulumi's state."""

import time
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from attrs import frozen

from k8s import labels
from k8s.cluster import Cluster, ClusterError, Manifest, path_of, selector

GONE_SECONDS = 120


def renew(cluster: Cluster, namespace: str, lease_labels: Mapping[str, str], seconds: int) -> None:
    """Also creates the lease, which is done before any pod of it exists."""
    name = lease_labels[labels.LEASE]
    now = f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%S.%fZ}"
    cluster.apply(
        {
            "apiVersion": "coordination.k8s.io/v1",
            "kind": "Lease",
            "metadata": {"name": name, "namespace": namespace, "labels": dict(lease_labels)},
            "spec": {"holderIdentity": lease_labels[labels.OWNER], "leaseDurationSeconds": seconds, "renewTime": now},
        }
    )


def _is_live(lease: Manifest, now: datetime) -> bool:
    # The API server stamps these itself, so a holder's wrong clock makes no difference.
    stamps = [each["time"] for each in lease["metadata"].get("managedFields", ())] or [lease["spec"]["renewTime"]]
    return now <= datetime.fromisoformat(max(stamps)) + timedelta(seconds=lease["spec"]["leaseDurationSeconds"])


@frozen
class Holding:
    """All that one lease stands for."""

    lease: str
    owner: str
    run: str
    live: bool
    pods: tuple[Manifest, ...]


def holdings(cluster: Cluster, namespace: str) -> list[Holding]:
    ours = f"{selector({labels.MANAGED_BY: labels.OURS})},{labels.LEASE}"
    # Pods first: a pod's lease is older than the pod, so none of these can be taken for one without a lease.
    pods = cluster.items("Pod", namespace, labelSelector=ours)
    leases, now = cluster.listing("Lease", namespace, labelSelector=ours)
    live = {each["metadata"]["name"] for each in leases["items"] if _is_live(each, now)}
    marks = {each["metadata"]["labels"][labels.LEASE]: each["metadata"]["labels"] for each in [*pods, *leases["items"]]}
    return [
        Holding(
            lease,
            marked.get(labels.OWNER, ""),
            marked.get(labels.RUN, ""),
            lease in live,
            tuple(pod for pod in pods if pod["metadata"]["labels"][labels.LEASE] == lease),
        )
        for lease, marked in marks.items()
    ]


def release(cluster: Cluster, namespace: str, lease: str) -> None:
    """Delete all that carries a lease. Its policies stay until its pods are gone, and the lease itself goes last."""
    wanted = selector({labels.MANAGED_BY: labels.OURS, labels.LEASE: lease})
    cluster.delete(path_of("Pod", namespace), labelSelector=wanted)
    deadline = time.monotonic() + GONE_SECONDS
    while cluster.items("Pod", namespace, labelSelector=wanted):
        if time.monotonic() > deadline:
            raise ClusterError(504, f"the pods of {lease} are still terminating; run `claw cleanup` later")
        time.sleep(0.25)
    for policy in cluster.items("NetworkPolicy", namespace, labelSelector=wanted):
        cluster.delete(path_of("NetworkPolicy", namespace, policy["metadata"]["name"]))
    cluster.delete(path_of("Lease", namespace, lease))


def reap(cluster: Cluster, namespace: str) -> list[Holding]:
    """Release every lease that has expired, whoever held it."""
    expired = [holding for holding in holdings(cluster, namespace) if not holding.live]
    for holding in expired:
        with suppress(ClusterError):  # the next round tries again
            release(cluster, namespace, holding.lease)
    return expired

"""The network policies that close a namespace's trial pods."""

from collections.abc import Mapping

from claw.sandbox.guest import door
from k8s import labels
from k8s.cluster import Manifest

DEFAULT_DENY = "claw-default-deny"


def _policy(
    name: str, namespace: str, own_labels: Mapping[str, str], selected: Mapping[str, str], **spec: object
) -> Manifest:
    return {
        "apiVersion": "networking.k8s.io/v1",
        "kind": "NetworkPolicy",
        "metadata": {"name": name, "namespace": namespace, "labels": dict(own_labels)},
        "spec": {"podSelector": {"matchLabels": dict(selected)} if selected else {}, **spec},
    }


def closed(name: str, namespace: str, own_labels: Mapping[str, str], selected: Mapping[str, str]) -> list[Manifest]:
    """Nothing leaves the selected pods. Only the door, which needs a token, and the beacon can be reached.

    The beacon is open to all, so that a pod which cannot reach it has shown that its own egress is closed.
    """
    beacons = {**selected, labels.ROLE: "beacon"}
    return [
        _policy(name, namespace, own_labels, selected, policyTypes=["Ingress", "Egress"], ingress=[_to(door.PORT)]),
        _policy(
            f"{name}-beacon", namespace, own_labels, beacons, policyTypes=["Ingress"], ingress=[_to(door.BEACON_PORT)]
        ),
    ]


def _to(port: int) -> Manifest:
    return {"ports": [{"protocol": "TCP", "port": port}]}

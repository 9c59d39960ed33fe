"""The pod of a trial's Android device. It is privileged, and redroid changes its routing, so it has nothing else."""

from collections.abc import Mapping

from claw.android.settings import AndroidSettings
from k8s import labels
from k8s.cluster import Manifest
from k8s.settings import ClusterSettings


def android_pod(
    name: str, android: AndroidSettings, lease_labels: Mapping[str, str], settings: ClusterSettings
) -> Manifest:
    container = {
        "name": "android",
        "image": android.image,
        "imagePullPolicy": "IfNotPresent",
        "securityContext": {"privileged": True},  # which gives it the node's binder or /dev/kvm
        "terminationMessagePolicy": "FallbackToLogsOnError",
    }
    spec = {
        "restartPolicy": "Never",
        "terminationGracePeriodSeconds": 1,
        "automountServiceAccountToken": False,
        "enableServiceLinks": False,
        "containers": [container],
        "nodeSelector": settings.node_selector,
        "imagePullSecrets": [{"name": secret} for secret in settings.image_pull_secrets],
    }
    metadata = {"name": name, "namespace": settings.namespace, "labels": {**lease_labels, labels.ROLE: "android"}}
    return {
        "apiVersion": "v1",
        "kind": "Pod",
        "metadata": metadata,
        "spec": {k: v for k, v in spec.items() if v not in ([], {})},
    }

"""The pod of a trial's Android device. It is privileged, and redroid changes its routing, so it has nothing else."""

from collections.abc import Mapping

from claw.android.settings import AndroidSettings
from k8s.cluster import Manifest
from k8s.pod import placed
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
    return placed(name, "android", {"containers": [container]}, lease_labels, settings)

"""A trial's pod, as a pure function of its description."""

from collections.abc import Mapping

from claw.sandbox.description import DISK_BYTES, Container, Description
from claw.sandbox.guest import door
from k8s import labels
from k8s.cluster import Manifest
from k8s.settings import ClusterSettings

CONTAINER_SECURITY = {
    "allowPrivilegeEscalation": False,
    "readOnlyRootFilesystem": True,
    "capabilities": {"drop": ["ALL"]},
}


def pod_security(user: int) -> Manifest:
    return {"runAsNonRoot": True, "runAsUser": user, "runAsGroup": user, "seccompProfile": {"type": "RuntimeDefault"}}


def _literal(text: str) -> str:
    """The kubelet expands $(NAME), and turns $$ into $."""
    return text.replace("$", "$$")


def _volume(container: Container, path: str) -> str:
    return container.name + path.replace("/", "-")


def _container(container: Container, settings: ClusterSettings, **more_env: str) -> Manifest:
    requests = {
        "cpu": f"{round(min(settings.cpu_request, container.cpus) * 1000)}m",
        "memory": str(min(settings.memory_request_mb * 2**20, container.memory)),
    }
    return {
        "name": container.name,
        "image": container.image,
        "imagePullPolicy": "IfNotPresent",
        **({"command": list(map(_literal, container.command))} if container.command else {}),
        "env": [{"name": name, "value": _literal(value)} for name, value in (*container.env, *more_env.items())],
        "resources": {
            "requests": requests,
            "limits": {"cpu": f"{round(container.cpus * 1000)}m", "memory": str(container.memory)},
        },
        "securityContext": CONTAINER_SECURITY,
        "terminationMessagePolicy": "FallbackToLogsOnError",
        "volumeMounts": [{"name": _volume(container, path), "mountPath": path} for path in container.writable],
    }


def placed(
    name: str, role: str, spec: Manifest, lease_labels: Mapping[str, str], settings: ClusterSettings
) -> Manifest:
    """The pod of a spec, with what all pods of a run have."""
    whole = spec | {
        "restartPolicy": "Never",
        "terminationGracePeriodSeconds": 1,
        "automountServiceAccountToken": False,
        "enableServiceLinks": False,
        "nodeSelector": settings.node_selector,
        "imagePullSecrets": [{"name": secret} for secret in settings.image_pull_secrets],
    }
    return {
        "apiVersion": "v1",
        "kind": "Pod",
        "metadata": {"name": name, "namespace": settings.namespace, "labels": {**lease_labels, labels.ROLE: role}},
        "spec": {key: value for key, value in whole.items() if value not in (None, [], {})},
    }


def pod(
    name: str, described: Description, token_sha256: str, lease_labels: Mapping[str, str], settings: ClusterSettings
) -> Manifest:
    entry, *others = described.containers
    spec = {
        "hostname": "sandbox",
        "securityContext": pod_security(labels.user_id(name)),
        "containers": [
            _container(entry, settings, **{door.TOKEN_HASH: token_sha256}),
            *(_container(container, settings) for container in others),
        ],
        # As native sidecars, a task's own containers end with ours, and so with the controller's connection.
        "initContainers": [_container(each, settings) | {"restartPolicy": "Always"} for each in described.sidecars],
        "volumes": [
            {"name": _volume(container, path), "emptyDir": {"medium": "Memory", "sizeLimit": str(DISK_BYTES)}}
            for container in (*described.containers, *described.sidecars)
            for path in container.writable
        ],
        "runtimeClassName": settings.runtime_class,
    }
    return placed(name, described.role, spec, lease_labels, settings)

"""The platform's Kubernetes objects, as pure functions of its settings."""

from typing import Any

from attrs import frozen

from infra.controller import names
from k8s import labels, policies
from k8s.cluster import Manifest
from k8s.pod import CONTAINER_SECURITY, pod_security

_OURS = {labels.MANAGED_BY: labels.OURS}
CONTROLLER_LABELS = {**_OURS, labels.ROLE: "controller"}
_USER = 65532
_RBAC = "rbac.authorization.k8s.io"


@frozen
class Platform:
    namespace: str
    quota: dict[str, str]
    storage_size: str
    storage_class: str | None
    controller_memory: str
    tls_secret: str | None
    service_type: str
    image_pull_secrets: tuple[str, ...]

    @property
    def home(self) -> str:
        return names.namespace_beside(self.namespace)


def _object(api_version: str, kind: str, name: str, namespace: str | None, **body: Any) -> Manifest:
    place = {"namespace": namespace} if namespace else {}
    return {"apiVersion": api_version, "kind": kind, "metadata": {"name": name, **place, "labels": _OURS}, **body}


def namespace(name: str) -> Manifest:
    declared = _object("v1", "Namespace", name, None)
    declared["metadata"]["labels"] = _OURS | {"pod-security.kubernetes.io/enforce": "restricted"}
    return declared


def storage(platform: Platform) -> Manifest:
    spec = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": platform.storage_size}}}
    chosen = {} if platform.storage_class is None else {"storageClassName": platform.storage_class}
    return _object("v1", "PersistentVolumeClaim", names.RUNS, platform.home, spec=spec | chosen)


def for_trials(platform: Platform) -> list[Manifest]:
    """The controller may run pods here and nothing else: it can read no secret, and can open no network policy."""
    rules = [
        {
            "apiGroups": [""],
            "resources": ["pods"],
            "verbs": ["create", "get", "list", "watch", "delete", "deletecollection"],
        },
        {"apiGroups": [""], "resources": ["events"], "verbs": ["list"]},
        {"apiGroups": ["coordination.k8s.io"], "resources": ["leases"], "verbs": ["create", "list", "patch", "delete"]},
        {"apiGroups": ["networking.k8s.io"], "resources": ["networkpolicies"], "verbs": ["get", "list"]},
    ]
    binding = {
        "roleRef": {"apiGroup": _RBAC, "kind": "Role", "name": names.NAME},
        "subjects": [{"kind": "ServiceAccount", "name": names.NAME, "namespace": platform.home}],
    }
    return [
        _object("v1", "ResourceQuota", "claw-trials", platform.namespace, spec={"hard": platform.quota}),
        *policies.closed(policies.DEFAULT_DENY, platform.namespace, _OURS, {}),
        _object(f"{_RBAC}/v1", "Role", names.NAME, platform.namespace, rules=rules),
        _object(f"{_RBAC}/v1", "RoleBinding", names.NAME, platform.namespace, **binding),
    ]


def for_controller(platform: Platform, secret_data: object, variables: object) -> list[Manifest]:
    """`secret_data` becomes files and `variables` the environment; both map names to base64."""
    port = {"name": "https", "port": 443, "targetPort": names.TLS_PORT}
    service = {"type": platform.service_type, "selector": CONTROLLER_LABELS, "ports": [port]}
    return [
        _object("v1", "ServiceAccount", names.NAME, platform.home),
        _object("v1", "Secret", names.NAME, platform.home, data=secret_data),
        _object("v1", "Secret", f"{names.NAME}-keys", platform.home, data=variables),
        *([_object("v1", "Service", names.NAME, platform.home, spec=service)] if platform.tls_secret else []),
    ]


def controller(platform: Platform, image: object, settings_digest: object) -> Manifest:
    volumes: dict[str, tuple[str, Manifest]] = {
        "runs": (names.DATA, {"persistentVolumeClaim": {"claimName": names.RUNS}}),
        "settings": (names.SECRETS, {"secret": {"secretName": names.NAME}}),
        "scratch": ("/tmp", {"emptyDir": {}}),
        **({"tls": (names.TLS, {"secret": {"secretName": platform.tls_secret}})} if platform.tls_secret else {}),
    }
    container = {
        "name": "controller",
        "image": image,
        "imagePullPolicy": "IfNotPresent",
        "env": [{"name": "HOME", "value": "/tmp"}, {"name": "CLAW_OWNER", "value": names.NAME}],
        "envFrom": [{"secretRef": {"name": f"{names.NAME}-keys"}}],
        "resources": {"requests": {"cpu": "250m", "memory": "512Mi"}, "limits": {"memory": platform.controller_memory}},
        "securityContext": CONTAINER_SECURITY,
        "terminationMessagePolicy": "FallbackToLogsOnError",
        "readinessProbe": {"tcpSocket": {"port": names.HEALTH_PORT}, "periodSeconds": 2},
        "volumeMounts": [{"name": name, "mountPath": path} for name, (path, _) in volumes.items()],
    }
    pod = {
        "serviceAccountName": names.NAME,
        "enableServiceLinks": False,
        "securityContext": pod_security(_USER) | {"fsGroup": _USER, "fsGroupChangePolicy": "OnRootMismatch"},
        "containers": [container],
        "volumes": [{"name": name, **source} for name, (_, source) in volumes.items()],
        "imagePullSecrets": [{"name": name} for name in platform.image_pull_secrets],
    }
    # New settings or keys restart it, and its runs then resume.
    template = {
        "metadata": {"labels": CONTROLLER_LABELS, "annotations": {"claw-anything/settings": settings_digest}},
        "spec": pod,
    }
    spec = {
        "replicas": 1,
        "strategy": {"type": "Recreate"},
        "selector": {"matchLabels": CONTROLLER_LABELS},
        "template": template,
    }
    return _object("apps/v1", "Deployment", names.NAME, platform.home, spec=spec)

"""The `kubernetes` section of config.yaml."""

from typing import Literal

from attrs import frozen

from claw.sandbox.runtime import RuntimeSettings
from claw.structuring import about, structure

DEFAULT_NAMESPACE = "claw-anything"


@frozen
class ClusterSettings:
    context: str | None = about("A context of the kubeconfig; its current one by default", default=None)
    namespace: str = about("Where trials run", default=DEFAULT_NAMESPACE)
    apply: Literal["pulumi", "direct"] = about("A stack for each pod, or the same pod without Pulumi", default="pulumi")
    runtime_class: str | None = about("Such as gvisor", default=None)
    node_selector: dict[str, str] = about("Labels of the nodes that trials may run on", factory=dict)
    image_pull_secrets: tuple[str, ...] = about("Secrets in that namespace", default=())
    cpu_request: float = about("The cores that each of a pod's containers reserves", default=0.05, least=0.001)
    memory_request_mb: int = about("The memory that each of them reserves", default=64, least=1)
    allow_open_network: bool = about("Run even where network policies are not enforced", default=False)
    isolation_seconds: float = about("How long a network policy may take to hold for a new pod", default=20.0, least=0)
    start_seconds: float = about("How long a pod may take to start, pulling images included", default=600.0, least=1)
    lease_seconds: int = about("How long after its run's last sign of life a pod is an orphan", default=90, least=3)


def cluster_settings(settings: RuntimeSettings) -> ClusterSettings:
    return structure(settings.kubernetes, ClusterSettings, f"{settings.source}: kubernetes")

"""Kubernetes objects as Pulumi resources: a dynamic provider on the official client, so that no plugin is needed."""

import hashlib
import json
from pathlib import Path
from typing import Any

import pulumi
from pulumi import dynamic
from pulumi.runtime import rpc

from k8s import labels, readiness
from k8s.cluster import Cluster, ClusterError, Manifest, path_to

Props = dict[str, Any]

_SERVERS_OWN = ("managedFields", "resourceVersion", "generation")


def _whole_numbers(value: Any) -> Any:
    """Pulumi carries every number as a float."""
    if isinstance(value, dict):
        return {key: _whole_numbers(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_whole_numbers(each) for each in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _comparable(live: Manifest) -> Manifest:
    metadata = {key: value for key, value in live["metadata"].items() if key not in _SERVERS_OWN}
    return live | {"metadata": metadata, "status": None}


def _outputs(props: Props, cluster: Cluster) -> Props:
    """What a later update or deletion needs. The manifest itself is left out, as it may be a secret."""
    digest = hashlib.sha256(json.dumps(props["manifest"], sort_keys=True).encode()).hexdigest()
    kept = {name: props.get(name) for name in ("wait", "retain")}
    return kept | {"context": cluster.context, "digest": digest}


def _purging(stack_file: str) -> bool:
    """`destroy` does not run the program, and older engines give a provider none of the stack's settings."""
    from claw import documents

    settings = (documents.read(Path(stack_file)).get("config") or {}) if Path(stack_file).exists() else {}
    return str(settings.get("claw-anything:purge_runs")).lower() == "true"


class ObjectProvider(dynamic.ResourceProvider):
    serialize_as_secret_always = False  # it holds nothing, and each secret costs a key derivation

    def create(self, props: Props) -> dynamic.CreateResult:
        cluster, manifest = Cluster(props.get("context")), _whole_numbers(props["manifest"])
        path = path_to(manifest)
        if manifest["kind"] == "Pod":
            cluster.create(manifest)
            return dynamic.CreateResult(path, _outputs(props, cluster))
        if live := cluster.get(path):
            # Only what an earlier `destroy` retained is adopted, since `destroy` deletes all that a stack holds.
            ours = live["metadata"].get("labels", {}).get(labels.MANAGED_BY) == labels.OURS
            if not (ours and props.get("retain")):
                raise ClusterError(409, f"{path} exists and is not this stack's; delete it, or set another namespace")
        cluster.apply(manifest)
        try:
            if props.get("wait"):
                readiness.wait_until_ready(cluster, manifest)
        except ClusterError:
            if not live:  # a creation that fails must leave nothing behind
                cluster.delete(path)
            raise
        return dynamic.CreateResult(path, _outputs(props, cluster))

    def diff(self, _id: str, _olds: Props, _news: Props) -> dynamic.DiffResult:
        """Against the cluster as it is, so that a preview also shows what someone changed or deleted by hand."""
        if rpc.UNKNOWN in json.dumps(_news["manifest"]):
            return dynamic.DiffResult(changes=True)
        cluster, manifest = Cluster(_news.get("context") or _olds.get("context")), _whole_numbers(_news["manifest"])
        if path_to(manifest) != _id or cluster.context != _olds.get("context"):
            return dynamic.DiffResult(changes=True, replaces=["manifest"], delete_before_replace=True)
        live = cluster.get(_id)
        declared_alike = all(_olds.get(name) == value for name, value in _outputs(_news, cluster).items())
        same = declared_alike and live and _comparable(live) == _comparable(cluster.apply(manifest, dry_run=True))
        return dynamic.DiffResult(changes=not same)

    def update(self, _id: str, _olds: Props, _news: Props) -> dynamic.UpdateResult:
        cluster, manifest = Cluster(_olds.get("context")), _whole_numbers(_news["manifest"])
        cluster.apply(manifest)
        if _news.get("wait"):
            readiness.wait_until_ready(cluster, manifest)
        return dynamic.UpdateResult(_outputs(_news, cluster))

    def delete(self, _id: str, _props: Props) -> None:
        if not _props.get("retain") or _purging(_props["retain"]):
            cluster = Cluster(_props.get("context"))
            cluster.delete(_id)
            if _props.get("wait"):
                readiness.wait_until_gone(cluster, _id)


class Object(dynamic.Resource, module="claw", name="Object"):
    def __init__(
        self,
        manifest: Manifest,
        context: str | None,
        *,
        wait: bool = False,
        retain: bool = False,
        depends_on: list[pulumi.Resource] | None = None,
    ) -> None:
        """`wait`: until it is ready, and until it is gone. `retain`: keep it on `destroy`, unless purge_runs is set."""
        name = "/".join(
            filter(None, [manifest["kind"], manifest["metadata"].get("namespace"), manifest["metadata"]["name"]])
        )
        stack_file = f"Pulumi.{pulumi.get_stack()}.yaml"
        props = {"manifest": manifest, "context": context, "wait": wait, "retain": retain and stack_file}
        super().__init__(ObjectProvider(), name, props, pulumi.ResourceOptions(depends_on=depends_on))

"""The stacks, pods and containers that runs hold, which of them are orphans, and how to remove those."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from typing import Literal

import orjson
from attrs import field, frozen

from claw.errors import ClawError
from infra import engine, ledger
from k8s import labels, leases, trouble
from k8s.cluster import Cluster, Manifest
from k8s.settings import ClusterSettings


@frozen
class Item:
    kind: Literal["pod", "container", "stack"]
    name: str
    phase: str
    created_at: str
    events: tuple[str, ...] = ()


@frozen
class Lot:
    """All that one process of one run holds."""

    lease: str
    runtime: str
    run: str
    owner: str
    orphan: bool
    items: tuple[Item, ...]

    @property
    def mine(self) -> bool:
        return self.owner == labels.owner()


@frozen
class Inventory:
    lots: list[Lot] = field(factory=list)
    problems: list[str] = field(factory=list)
    """Places that are known to hold something, and could not be looked at."""
    removals: dict[str, Callable[[], None]] = field(factory=dict)

    def remove(self, lot: Lot) -> None:
        """Raises ClawError. The ledger's entry goes last, so that a removal which fails can be made again."""
        entries = [entry for entry in ledger.entries() if entry.lease == lot.lease]
        for entry in entries:
            entry.wait_for_children()
        self.removals[lot.lease]()
        for entry in entries:
            entry.remove()


def _stacks(entry: ledger.Entry | None) -> Iterator[Item]:
    for folder in sorted(entry.stacks.glob("claw-*")) if entry else ():
        with suppress(FileNotFoundError):
            created = datetime.fromtimestamp((folder / "Pulumi.yaml").stat().st_mtime, UTC).isoformat(
                timespec="seconds"
            )
            yield Item(
                "stack", folder.name, "locked" if any(folder.glob(".pulumi/locks/**/*.json")) else "idle", created
            )


def _pod(pod: Manifest, events: dict[str, list[Manifest]]) -> Item:
    name = pod["metadata"]["name"]
    phase = "Terminating" if pod["metadata"].get("deletionTimestamp") else pod["status"].get("phase", "Unknown")
    return Item(
        "pod", name, phase, pod["metadata"]["creationTimestamp"], tuple(trouble.event_lines(events.get(name, [])))
    )


def _in_cluster(found: Inventory, cluster: Cluster, namespace: str, recorded: dict[str, ledger.Entry]) -> None:
    holdings = {holding.lease: holding for holding in leases.holdings(cluster, namespace)}
    events: defaultdict[str, list[Manifest]] = defaultdict(list)
    for event in cluster.items("Event", namespace, fieldSelector="involvedObject.kind=Pod"):
        events[event["involvedObject"]["name"]].append(event)
    for lease in [lease for lease in {**holdings, **recorded} if lease not in found.removals]:
        holding, entry = holdings.get(lease), recorded.get(lease)
        # This machine knows at once that a process of its own has died; of others it knows by their lease.
        live = entry.live if entry else holdings[lease].live
        items = (*(_pod(pod, events) for pod in (holding.pods if holding else ())), *_stacks(entry))
        run, owner = (holding.run, holding.owner) if holding else (_run_of(entry), labels.owner())
        found.lots.append(Lot(lease, "k8s", run, labels.owner() if entry else owner, not live, items))
        found.removals[lease] = partial(leases.release, cluster, namespace, lease)


def _run_of(entry: ledger.Entry | None) -> str:
    return intent.run if entry and (intent := entry.intent()) else ""


def remove_containers(lease: str) -> None:
    def remaining() -> list[str]:
        return engine.ask("ps", "--all", "--quiet", "--filter", f"label={labels.LEASE}={lease}").split()

    for _ in range(100):
        if not (found := remaining()):
            return
        with suppress(ClawError):  # some are removing themselves just now
            engine.ask("rm", "--force", "--volumes", *found)
    raise ClawError(f"the containers of {lease} could not be removed; run `claw cleanup` later")


def _in_docker(found: Inventory, recorded: dict[str, ledger.Entry]) -> None:
    ids = engine.ask(
        "ps", "--all", "--quiet", "--filter", f"label={labels.MANAGED_BY}={labels.OURS}", seconds=20
    ).split()
    by_lease: dict[str, list[Manifest]] = {lease: [] for lease in recorded}
    for container in orjson.loads(engine.ask("inspect", *ids, tolerant=True) or "[]") if ids else ():
        by_lease.setdefault(container["Config"]["Labels"].get(labels.LEASE, ""), []).append(container)
    for lease, containers in by_lease.items():
        # Only its own ledger can tell that a container's process has died, so any other counts as live.
        entry, marks = recorded.get(lease), containers[0]["Config"]["Labels"] if containers else {}
        items = tuple(
            Item("container", each["Name"].lstrip("/"), each["State"]["Status"], each["Created"]) for each in containers
        )
        run, owner = (
            (_run_of(entry), labels.owner()) if entry else (marks.get(labels.RUN, ""), marks.get(labels.OWNER, ""))
        )
        found.lots.append(Lot(lease, "docker", run, owner, entry is not None and not entry.live, items))
        found.removals[lease] = partial(remove_containers, lease)


def take_inventory(cluster: ClusterSettings | None = None) -> Inventory:
    """Of every place that this machine's ledger names, and of the given cluster. No other is contacted."""
    places: defaultdict[tuple[str | None, ...], dict[str, ledger.Entry]] = defaultdict(dict)
    for entry in ledger.entries():
        if intent := entry.intent():
            places[intent.runtime, intent.namespace, intent.context, intent.kubeconfig][entry.lease] = entry
    if cluster:
        places["k8s", cluster.namespace, cluster.context, None] |= {}
    found = Inventory()
    for (runtime, namespace, context, kubeconfig), recorded in places.items():
        try:
            if runtime == "docker":
                _in_docker(found, recorded)
            else:
                _in_cluster(found, Cluster(context, kubeconfig), namespace or "", recorded)
        except ClawError as error:
            found.problems.append(str(error))
    return found


def remove_remains_of(run: str) -> None:
    """What killed processes of that run left. Whatever cannot be removed now stays for `claw cleanup`."""
    dead = {entry.lease for entry in ledger.entries() if _run_of(entry) == run and not entry.live}
    found = take_inventory() if dead else Inventory()
    for lot in found.lots:
        if lot.lease in dead:
            with suppress(ClawError):
                found.remove(lot)

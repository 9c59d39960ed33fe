"""Reading from a pod's status and events why it does not start, or how it died."""

from contextlib import suppress

from claw.sandbox.guest.server import KILLED_FROM_WITHIN
from k8s.cluster import Cluster, ClusterError, Manifest

BAD_IMAGE = ("ErrImagePull", "ImagePullBackOff", "InvalidImageName", "ErrImageNeverPull")
_HOPELESS = (*BAD_IMAGE, "CrashLoopBackOff", "CreateContainerConfigError", "CreateContainerError", "RunContainerError")


def container_statuses(pod: Manifest) -> list[Manifest]:
    status = pod.get("status", {})
    return [*status.get("initContainerStatuses", ()), *status.get("containerStatuses", ())]


def _condition(pod: Manifest, kind: str) -> Manifest:
    return next((each for each in pod.get("status", {}).get("conditions", ()) if each["type"] == kind), {})


def is_running(pod: Manifest) -> bool:
    statuses = container_statuses(pod)
    return bool(statuses and pod["status"].get("podIP")) and all("running" in each["state"] for each in statuses)


def is_unschedulable(pod: Manifest) -> bool:
    return _condition(pod, "PodScheduled").get("reason") == "Unschedulable"


def removal(pod: Manifest | None) -> str | None:
    """How something outside it ended the pod, if anything did."""
    if pod is None:
        return "the pod was deleted"
    status = pod.get("status", {})
    if (disruption := _condition(pod, "DisruptionTarget")).get("status") == "True":
        return f"the pod was evicted: {disruption.get('message') or disruption.get('reason')}"
    if status.get("phase") == "Failed" and status.get("reason"):
        return f"the pod failed: {status['reason']}: {status.get('message', '')}"
    return "the pod was deleted" if pod["metadata"].get("deletionTimestamp") else None


def _ending(status: Manifest) -> Manifest:
    return dict(status["state"].get("terminated") or status.get("lastState", {}).get("terminated") or {})


def container_problem(pod: Manifest) -> str | None:
    problems = []
    for status in container_statuses(pod):
        waiting = status["state"].get("waiting", {})
        if ending := _ending(status):
            said = f": {ending['message'].strip()[-400:]}" if ending.get("message") else ""
            problems.append(
                f"its container {status['name']} ended ({ending.get('reason')}, exit {ending['exitCode']}){said}"
            )
        elif waiting.get("reason") in _HOPELESS:
            problems.append(
                f"its container {status['name']} cannot start ({waiting['reason']}): {waiting.get('message', '')}"
            )
    return "; ".join(problems) or None


def bad_images(pod: Manifest) -> list[str]:
    """The names of the containers whose image cannot be had."""
    return [
        each["name"] for each in container_statuses(pod) if each["state"].get("waiting", {}).get("reason") in BAD_IMAGE
    ]


def died_from_within(pod: Manifest) -> bool:
    endings = [_ending(status) for status in pod["status"].get("containerStatuses", ())]
    return any(each.get("exitCode") == KILLED_FROM_WITHIN or each.get("reason") == "OOMKilled" for each in endings)


def events(cluster: Cluster, namespace: str, name: str) -> list[Manifest]:
    with suppress(ClusterError):
        return cluster.items("Event", namespace, fieldSelector=f"involvedObject.name={name}")
    return []


def event_lines(found: list[Manifest]) -> list[str]:
    return list(dict.fromkeys(f"{each.get('type')} {each.get('reason')}: {each.get('message', '')}" for each in found))


def with_events(problem: str, found: list[Manifest]) -> str:
    warnings = event_lines([each for each in found if each.get("type") == "Warning"]) or event_lines(found)
    return f"{problem}. Its events: {' | '.join(warnings[-5:])}" if warnings else problem

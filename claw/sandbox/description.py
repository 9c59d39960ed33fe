"""The containers of a trial, in terms of no engine. Docker and Kubernetes run the same description."""

from typing import Literal

from attrs import frozen

from claw.sandbox.guest.server import PACKAGES
from claw.sandbox.runtime import ContainerSettings
from claw.tasks.task import Sidecar
from emulators.device import DeviceSpec

DISK_BYTES = 2**30
"""For /workspace, and again for /tmp. Both are in memory."""

GUEST_ENVIRONMENT = {
    "PYTHONPATH": f"/opt/guest:{PACKAGES}",
    "PYTHONHASHSEED": "0",  # a grader that walks a set gives the same result every time
    "PYTHONUTF8": "1",
}

Role = Literal["trial", "grader", "beacon"]


@frozen
class Images:
    sandbox: str
    services: str
    browser: str = ""


@frozen
class Container:
    name: str
    image: str
    command: tuple[str, ...]
    env: tuple[tuple[str, str], ...] = ()
    memory: int = 2**30
    cpus: float = 1.0
    writable: tuple[str, ...] = ("/tmp",)


@frozen
class Description:
    """Its containers share a loopback network, and nothing else. It holds no key, world, grader or answer."""

    role: Role
    containers: tuple[Container, ...]
    """The controller enters by the first."""
    sidecars: tuple[Container, ...] = ()
    ports: tuple[int, ...] = ()
    """Those that must be listening before the trial starts."""


def _guest(name: str, image: str, module: str, memory: int, cpus: float, *writable: str) -> Container:
    env = GUEST_ENVIRONMENT | {"CLAW_MEMORY": str(memory)}
    return Container(name, image, ("python3", "-P", "-S", "-m", module), tuple(env.items()), memory, cpus, writable)


def _emulator(images: Images, device: DeviceSpec) -> Container:
    command = ("python3", "-I", "-m", "claw.sandbox.emulator")
    if device.kind == "browser":
        return Container("emulator", images.browser, command, (), 2 * 2**30, 2, ("/tmp", "/workspace"))
    return Container("emulator", images.services, command, writable=())


def trial(
    images: Images, settings: ContainerSettings, sidecars: tuple[Sidecar, ...] = (), device: DeviceSpec | None = None
) -> Description:
    emulator = [_emulator(images, device)] if device else []
    command = ("python3", "-I", "-m", "claw.sandbox.hub", *(each.name for each in emulator))
    hub = Container("services", images.services, command, writable=())
    limits = settings.memory_bytes, settings.cpu_limit
    sandbox = _guest("sandbox", images.sandbox, "claw.sandbox.guest.server", *limits, "/workspace", "/tmp")
    beside = tuple(
        Container(f"task-{each.name}", each.image, each.command, tuple(each.env.items())) for each in sidecars
    )
    return Description("trial", (hub, sandbox, *emulator), beside, tuple(each.port for each in sidecars if each.port))


def grader(images: Images) -> Description:
    return Description("grader", (_guest("grader", images.sandbox, "claw.grading.host.server", 4 * 2**30, 2, "/tmp"),))


def beacon(images: Images) -> Description:
    return Description("beacon", (_guest("beacon", images.sandbox, "claw.sandbox.guest.door", 2**27, 0.5),))

"""The config's `android`, and what a task must be like to run on such a device."""

from collections.abc import Iterator
from typing import Literal

from attrs import frozen

from claw.structuring import about
from claw.tasks.task import Task
from emulators.phone import SERVICE_PREFIX

_READ_BACK = {"phone_contacts", "phone_calendar", "phone_messages"}


@frozen
class AndroidSettings:
    emulator_pool: tuple[str, ...] = about(
        "adb serials, each leased to one trial at a time, and wiped for it", default=()
    )
    auto_launch_count: int = about(
        "With no pool: how many containers may run at once, one to a trial", default=0, least=0
    )
    backend: Literal["kvm", "redroid"] = about("What those containers are", default="kvm")
    redroid_image: str = about("For redroid", default="redroid/redroid:13.0.0-latest")
    emulator_image: str | None = about("For kvm: an image that starts an AVD", default=None)
    container_adb_port: int = about("Where that image serves adb; redroid does on 5555", default=5555, least=1)
    boot_timeout_s: float = about("How long a device may take to boot", default=600.0, least=1)

    @property
    def wanted(self) -> bool:
        return bool(self.emulator_pool or self.auto_launch_count)

    @property
    def image(self) -> str:
        return self.redroid_image if self.backend == "redroid" else self.emulator_image or ""

    @property
    def port(self) -> int:
        return 5555 if self.backend == "redroid" else self.container_adb_port


def has_phone(task: Task) -> bool:
    return task.device is not None and task.device.kind == "phone"


def android_lacks(task: Task, agent: str) -> Iterator[str]:
    """Where a task names no evidence, every app that holds anything may matter."""
    checks = getattr(task.grader, "checks", ())
    tables = [getattr(check, kind, "") for check in checks for kind in ("created", "updated", "deleted")]
    tables += [pointer.table for pointer in task.evidence] or [name for name, rows in task.world.tables.items() if rows]
    services = {table.partition(".")[0] for table in tables if table.startswith(SERVICE_PREFIX)}
    if others := sorted(name.removeprefix(SERVICE_PREFIX) for name in services - _READ_BACK):
        yield f"needs the app {', '.join(others)}; real Android has only contacts, calendar and messages"
    if any(tool.route.startswith(f"/{SERVICE_PREFIX}") for tool in task.tools):
        yield "has shadow tools, which need the built-in phone"
    if len(task.wakes) > 1:
        yield "has several wakes, between which real Android would get no new texts"
    if agent == "reference":
        yield "its reference works the built-in phone's screens, not Android's"

"""The protocol that every runtime follows."""

import re
import socket
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, contextmanager
from pathlib import Path
from typing import Any, Protocol

from attrs import field, frozen

from claw.evidence import FileChange
from claw.outcomes import Outcome, TrialStop
from claw.plugins import Registry
from claw.sandbox.channel import Channel
from claw.sandbox.installation import Installation
from claw.structuring import FieldError, about
from claw.tasks.task import Need, Task
from emulators.device import DeviceFailure, DeviceFile
from mock_services.kernel.faults import Faults
from mock_services.kernel.records import Call

_SIZE = re.compile(r"([0-9]+(?:\.[0-9]+)?) ?([mMgG])(?:i?[bB]?)")


@frozen
class Abilities:
    """What a runtime can enforce on this machine."""

    confines_code: bool
    """It can run a shell or a foreign grader with no network and no sight of the host."""
    note: str
    """How it does so, or why it cannot and what would help."""
    no_browser: str | None = field(default=None, kw_only=True)
    """Why Chromium does not start, if it was tried."""
    runs_images: bool = False
    """It can run a task's sidecars."""
    absent: frozenset[str] = frozenset()
    """Of the programs that the tasks need, those that its sandbox lacks."""


@frozen
class ContainerSettings:
    memory_limit: str = about("For the shell's sandbox, such as 4g or 512m", default="4g")
    cpu_limit: float = about(
        "For the shell's sandbox, in cores; not enforced by the local runtime", default=2.0, least=0.01
    )
    registry: str | None = about("Where `claw build-image` tags and runs look for the images", default=None)
    image: str | None = about("A sandbox image of your own, built FROM ours", default=None)
    packages: str | None = about("For bubblewrap, a folder that `pip install --target` filled", default=None)

    def __attrs_post_init__(self) -> None:
        if not _SIZE.fullmatch(self.memory_limit):
            raise FieldError("memory_limit", f"must be a size like 4g or 512m, not {self.memory_limit!r}")
        if self.packages and not Path(self.packages).expanduser().is_dir():
            raise FieldError("packages", f"{self.packages} is not a folder; make it with `pip install --target`")

    @property
    def memory_bytes(self) -> int:
        size = _SIZE.fullmatch(self.memory_limit)
        assert size
        return int(float(size[1]) * (2**30 if size[2] in "gG" else 2**20))


@frozen
class RuntimeSettings:
    scratch: Path | None = None
    """A folder for temporary files, which the run clears away even after a kill."""
    hidden: tuple[Path, ...] = ()
    """Tasks, traces and configuration, which no sandbox may see."""
    run: str = "none"
    """The name of the run, for labels."""
    container: ContainerSettings = ContainerSettings()
    kubernetes: dict[str, Any] = field(factory=dict)
    """That section of the config, which the k8s runtime reads."""
    source: str = "the config"
    """Where those sections came from, for errors."""
    connect: Callable[[str, int], Any] | None = None
    """A browser's way to the live web, where that is allowed."""


class Stage(Protocol):
    """One trial's services, workspace and device. A method raises TrialStop when the stage is lost."""

    async def call(self, route: str, arguments: dict[str, Any]) -> Call:
        """Call a service."""

    async def use(self, tool: str, arguments: dict[str, Any], seconds: float) -> dict[str, Any]:
        """Use the shell or a file tool, for at most that long."""

    async def operate(self, action: str, arguments: dict[str, Any], seconds: float) -> dict[str, Any]:
        """Use one of the device's tools."""

    async def relay(self, action: str, **arguments: object) -> Any:
        """Call a method of the sandbox's `Relay`, which runs a harness. Several may be under way at once."""

    async def expose_device(self, listener: socket.socket) -> None:
        """Let the device speak its own protocol on a socket of this machine. Raises InputError if it cannot."""

    async def device_files(self) -> list[DeviceFile]: ...

    async def advance(self, to: str) -> None:
        """Move the world's clock."""

    async def changed_files(self) -> dict[str, FileChange]: ...


@contextmanager
def minding_the_device(serial: str = "") -> Iterator[None]:
    """For a stage: a device that fails is not the agent's doing."""
    try:
        yield
    except DeviceFailure as failure:
        raise TrialStop(Outcome.SANDBOX_FAILURE, f"{f'the device {serial}'.strip()} failed: {failure}") from None


class Runtime(Protocol):
    async def probe(self, needs: Collection[Need]) -> Abilities:
        """Try out what these needs call for. Raises InputError if the runtime cannot run any trial at all."""

    async def require(self, harness: Installation) -> None:
        """Raises InputError if it is known not to be at hand, with how to get it."""

    def expect(self, tasks: Sequence[Task]) -> None:
        """The tasks of the next trials to start, so that what is slow to set up can be set up ahead."""

    def stage(self, task: Task, faults: Faults, on_call: Callable[[Call], None]) -> AbstractAsyncContextManager[Stage]:
        """`on_call` gets each call that reaches a service from the sandbox or the device, as it happens."""

    async def start_grader_host(self) -> Channel:
        """A channel to a fresh `claw.grading.host.server` that has no key, no network and no files of ours."""

    async def close(self) -> None: ...


RUNTIMES: Registry[Callable[[RuntimeSettings], Runtime]] = Registry(
    "runtime", "claw.runtimes", {"local": "claw.sandbox.local:LocalRuntime"}
)

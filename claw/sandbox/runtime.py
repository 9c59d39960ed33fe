"""The protocol that every runtime follows."""

from collections.abc import Callable, Collection
from contextlib import AbstractAsyncContextManager
from pathlib import Path
from typing import Any, Protocol

from attrs import frozen

from claw.evidence import FileChange
from claw.plugins import Registry
from claw.sandbox.channel import Channel
from claw.tasks.task import Need, Task
from mock_services.kernel.faults import Faults
from mock_services.kernel.records import Call


@frozen
class Abilities:
    """What a runtime can enforce on this machine."""

    confines_code: bool
    """It can run a shell or a foreign grader with no network and no sight of the host."""
    note: str
    """How it does so, or why it cannot and what would help."""


@frozen
class RuntimeSettings:
    scratch: Path | None = None
    """A folder for temporary files, which the run clears away even after a kill."""
    hidden: tuple[Path, ...] = ()
    """Tasks, traces and configuration, which no sandbox may see."""


class Stage(Protocol):
    """One trial's services and workspace. A method raises TrialStop when the stage is lost."""

    async def call(self, route: str, arguments: dict[str, Any]) -> Call:
        """Call a service."""

    async def use(self, tool: str, arguments: dict[str, Any], seconds: float) -> dict[str, Any]:
        """Use the shell or a file tool, for at most that long."""

    async def advance(self, to: str) -> None:
        """Move the world's clock."""

    async def changed_files(self) -> dict[str, FileChange]: ...


class Runtime(Protocol):
    async def probe(self, needs: Collection[Need]) -> Abilities:
        """Try out what these needs call for. Raises InputError if the runtime cannot run any trial at all."""

    def stage(self, task: Task, faults: Faults, on_call: Callable[[Call], None]) -> AbstractAsyncContextManager[Stage]:
        """`on_call` gets each call that reaches a service from inside the sandbox, as it happens."""

    async def start_grader_host(self) -> Channel:
        """A channel to a fresh `claw.grading.host.server` that has no key, no network and no files of ours."""

    async def close(self) -> None: ...


RUNTIMES: Registry[Callable[[RuntimeSettings], Runtime]] = Registry(
    "runtime", "claw.runtimes", {"local": "claw.sandbox.local:LocalRuntime"}
)

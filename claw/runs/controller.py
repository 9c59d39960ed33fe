"""The interface through which the command line and every other client start, watch and steer runs."""

from collections.abc import AsyncGenerator, Sequence
from typing import Any, Literal, Protocol, get_args

from attrs import field, frozen

from claw.evidence import Usage
from claw.runs.manifest import Manifest, TrialKey
from claw.runs.options import RunOptions
from claw.runs.record import TrialRecord

RunState = Literal["starting", "running", "paused", "finished", "cancelled", "stopped", "interrupted"]
"""A run is stopped by an error or its budget, and interrupted when its process dies."""
Phase = Literal["queued", "running", "grading", "passed", "failed", "missing"]
PHASES: tuple[Phase, ...] = get_args(Phase)
Action = Literal["pause", "resume", "cancel", "retry"]


@frozen
class TrialState:
    cell: str
    task_id: str
    trial: int
    phase: Phase
    record: TrialRecord | None = None
    """In brief."""

    @property
    def key(self) -> TrialKey:
        return TrialKey(self.cell, self.task_id, self.trial)


@frozen
class RunStatus:
    id: str
    state: RunState
    created_at: str
    cells: tuple[str, ...]
    phases: dict[Phase, int]
    parallel: int
    spent: Usage
    seconds: float = 0.0
    """Since it was last started."""
    error: str | None = None
    bad_input: bool = False
    """The error is in what the user gave, such as a key."""
    notes: tuple[str, ...] = ()
    scores: tuple[float, ...] = ()
    """Of each cell. A trial with no grade counts as 0."""

    @property
    def live(self) -> bool:
        return self.state in ("starting", "running", "paused")

    @property
    def total(self) -> int:
        return sum(self.phases.values())

    @property
    def graded(self) -> int:
        return self.phases["passed"] + self.phases["failed"]


@frozen
class Update:
    status: RunStatus
    trials: Sequence[TrialState]
    """In the first update, all of them; after that, those that changed."""


@frozen
class TracePage:
    attempt: int
    events: tuple[dict[str, Any], ...]
    offset: int
    """Where the next page of this attempt begins."""


@frozen
class Offer:
    """What a new run can be made of. It holds no key."""

    models: tuple[str, ...]
    agents: tuple[str, ...]
    runtimes: tuple[str, ...]
    default_agent: str
    default_model: str | None = None
    default_judge: str | None = None
    takes_endpoints: bool = True
    """False where only the operator's endpoints may be used."""


@frozen
class Prospect:
    """What would come of submitting some options."""

    trials: int = 0
    problem: str | None = None
    """Why the run would be refused."""
    notes: tuple[str, ...] = ()
    unmet: dict[str, str] = field(factory=dict)
    """The tasks that would be skipped or left out, with the reason."""


class Controller(Protocol):
    async def offer(self, config: str | None = None) -> Offer:
        """A controller in another process goes by its own config."""

    async def check(self, options: RunOptions) -> Prospect:
        """Plan a new run without starting it. No model is contacted."""

    async def submit(self, options: RunOptions) -> RunStatus:
        """Start or resume a run. Raises InputError for all that can be known to be wrong beforehand."""

    async def runs(self) -> list[RunStatus]:
        """The newest first."""

    async def status(self, run: str) -> RunStatus: ...

    def watch(self, run: str) -> AsyncGenerator[Update, None]:
        """Ends after the update in which the run is no longer live. A slow reader gets fewer, larger updates."""

    async def steer(self, run: str, action: Action) -> None: ...

    async def set_parallel(self, run: str, parallel: int) -> None: ...

    async def manifest(self, run: str) -> Manifest: ...

    async def record(self, run: str, key: TrialKey) -> TrialRecord | None: ...

    async def trace(self, run: str, key: TrialKey, attempt: int = 0, offset: int = 0) -> TracePage:
        """The events that have been written from that offset on. Attempt 0 is the latest."""

    async def kept(self, run: str, key: TrialKey, attempt: int, name: str) -> bytes:
        """The content of a file that a Kept event names."""

"""What the container runtimes share: a pool of boxes set up ahead."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections import Counter, defaultdict, deque
from collections.abc import AsyncIterator, Callable, Collection, Coroutine, Sequence
from contextlib import asynccontextmanager
from typing import Any, Protocol

from attrs import evolve

from claw import stored
from claw.errors import InputError
from claw.outcomes import Outcome, TrialStop
from claw.sandbox import description
from claw.sandbox.channel import Channel, ChannelClosed
from claw.sandbox.contained_stage import ContainedStage
from claw.sandbox.description import Description, Images
from claw.sandbox.installation import Installation
from claw.sandbox.remote_workspace import Death, RemoteWorkspace
from claw.sandbox.runtime import Abilities, RuntimeSettings, Stage
from claw.tasks.task import Need, Task
from mock_services.kernel.faults import Faults
from mock_services.kernel.records import Call

SIDECAR_SECONDS = 120.0
REPLACEMENTS = 8
"""A drained node takes all the boxes that were set up ahead, and that must not use up a trial's attempts."""


class TakenAway(TrialStop):
    """Something outside removed a box before any agent had it."""


class Box(Protocol):
    """The running containers of one description: a pod, or a group of containers."""

    channel: Channel

    async def start(self) -> None:
        """Returns with the channel at the door. Raises TrialStop, or InputError if no box could ever start."""

    async def examine(self) -> Death: ...

    async def trouble(self) -> str | None:
        """Why its containers are not going to come up, if that is known."""

    async def destroy(self) -> None:
        """Also if it never started, or only in part."""


class ContainerRuntime(ABC):
    def __init__(self, settings: RuntimeSettings, images: Images, code_digest: str) -> None:
        self.settings, self.images, self._code_digest = settings, images, code_digest
        self._boxes: set[Box] = set()
        self._ready: defaultdict[Description, deque[Box | Exception]] = defaultdict(deque)
        self._takers: defaultdict[Description, deque[asyncio.Future[Box | Exception]]] = defaultdict(deque)
        self._coming: Counter[Description] = Counter()
        self._expected: Counter[Description] = Counter()
        self._starting: set[asyncio.Task[None]] = set()
        self._destroying: set[asyncio.Task[None]] = set()
        self._graders: list[Box] = []

    @abstractmethod
    async def probe(self, needs: Collection[Need]) -> Abilities: ...

    @abstractmethod
    def new_box(self, described: Description) -> Box: ...

    @abstractmethod
    async def sweep(self) -> None:
        """Remove whatever is left of this runtime, after all its boxes were destroyed."""

    async def require(self, harness: Installation) -> None:  # noqa: B027 - a cluster learns of an image by pulling it
        pass

    def images_for(self, harness: Installation | None) -> Images:
        images = self.images
        return evolve(images, sandbox=harness.image(images.sandbox, images.services)) if harness else images

    def _describe(self, task: Task) -> Description:
        return description.trial(self.images_for(task.harness), self.settings.container, task.sidecars, task.device)

    def expect(self, tasks: Sequence[Task]) -> None:
        self._expected = Counter(map(self._describe, tasks))
        for described in self._expected:
            self._top_up(described)

    def _top_up(self, described: Description) -> None:
        wanted = len(self._takers[described]) + self._expected[described]
        for _ in range(wanted - len(self._ready[described]) - self._coming[described]):
            self._coming[described] += 1
            _in_background(self._starting, self._supply(described))

    async def _supply(self, described: Description) -> None:
        """Boxes of one description are alike, so whichever is ready first goes to whoever has waited longest."""
        try:
            made: Box | Exception = await self.open_box(described)
        except Exception as error:
            made = error
        self._coming[described] -= 1
        takers = self._takers[described]
        while takers and takers[0].done():
            takers.popleft()
        if takers:
            takers.popleft().set_result(made)
        elif not isinstance(made, TrialStop):  # a failure to set up ahead is charged to no trial
            self._ready[described].append(made)

    async def _take(self, described: Description) -> Box:
        self._expected -= Counter([described])
        while True:
            if self._ready[described]:
                made = self._ready[described].popleft()
            else:
                self._takers[described].append(turn := asyncio.get_running_loop().create_future())
                self._top_up(described)
                made = await turn
            if isinstance(made, Exception):
                raise made
            if not made.channel.closed and not await made.trouble():
                return made
            self.discard(made)

    async def open_box(self, described: Description, *, enter: bool = True) -> Box:
        self._boxes.add(box := self.new_box(described))
        try:
            await box.start()
            for port in described.ports:
                await _wait_for_sidecar(box, port)
            if enter and await box.channel.request("enter") != self._code_digest:
                image = described.containers[0].image
                raise InputError(f"the image {image} is of another version of claw-anything; run `claw build-image`")
        except ChannelClosed:
            cause = (await box.examine()).cause
            self.discard(box)
            raise TakenAway(Outcome.SANDBOX_FAILURE, f"the sandbox did not start: {cause}") from None
        except Exception:
            self.discard(box)
            raise
        return box

    def discard(self, box: Box) -> None:
        """No trial's slot waits for a box to be destroyed."""
        if box in self._boxes:
            self._boxes.remove(box)
            _in_background(self._destroying, box.destroy())

    async def _loaded_stage(self, task: Task, faults: Faults, replacements: int = REPLACEMENTS) -> tuple[Box, Stage]:
        try:
            box = await self._take(self._describe(task))
            stage = ContainedStage(RemoteWorkspace(box.channel, task, box.examine), task)
            try:
                await stage.load(faults)
            except TrialStop as stop:
                self.discard(box)
                raise TakenAway(stop.outcome, stop.detail) from None
        except TakenAway:
            if not replacements:
                raise
            return await self._loaded_stage(task, faults, replacements - 1)
        return box, stage

    @asynccontextmanager
    async def stage(self, task: Task, faults: Faults, on_call: Callable[[Call], None]) -> AsyncIterator[Stage]:
        box, stage = await self._loaded_stage(task, faults)
        try:
            box.channel.on_notice = lambda call: on_call(stored.typed(call, Call))
            yield stage
        finally:
            box.channel.on_notice = lambda _: None
            self.discard(box)

    async def start_grader_host(self) -> Channel:
        for ended in [box for box in self._graders if box.channel.closed]:
            self._graders.remove(ended)
            self.discard(ended)
        self._graders.append(box := await self.open_box(description.grader(self.images)))
        return box.channel

    async def close(self) -> None:
        for task in self._starting:
            task.cancel()
        await asyncio.gather(*self._starting, return_exceptions=True)
        for box in list(self._boxes):
            self.discard(box)
        await asyncio.gather(*self._destroying, return_exceptions=True)
        await self.sweep()


def _in_background(tasks: set[asyncio.Task[None]], work: Coroutine[Any, Any, None]) -> None:
    tasks.add(task := asyncio.create_task(work))
    task.add_done_callback(tasks.discard)


async def _wait_for_sidecar(box: Box, port: int) -> None:
    deadline = time.monotonic() + SIDECAR_SECONDS
    while not await box.channel.request("probe", host="127.0.0.1", port=port, seconds=1):
        late = (
            f"no sidecar listened on port {port} within {SIDECAR_SECONDS:g} s" if time.monotonic() > deadline else None
        )
        if problem := await box.trouble() or late:
            raise TrialStop(Outcome.SANDBOX_FAILURE, problem)
        await asyncio.sleep(0.1)

"""A trial that its caller moves on, a turn at a time. It is the loop agent's, with the caller as the model."""

import os
from collections.abc import Coroutine
from contextlib import AsyncExitStack, suppress
from types import TracebackType
from typing import Any, Self, cast

import orjson
from attrs import evolve, field, frozen

from claw.agents.loop import Loop
from claw.config import LoadedConfig
from claw.errors import ClawError, InputError
from claw.evidence import Evidence, Started
from claw.grading.confined import ConfinedGraders
from claw.grading.grade import Grade, Means
from claw.models.endpoint import Endpoint
from claw.models.replies import Reply
from claw.outcomes import Outcome, TrialStop
from claw.report.diagnosis import Diagnosis, diagnose
from claw.runs.attempt import play
from claw.runs.options import RunOptions
from claw.runs.plan import runtime_settings
from claw.runs.trial import grade_attempts
from claw.sandbox.local import LocalRuntime
from claw.sandbox.runtime import RuntimeSettings
from claw.tasks import discovery
from claw.tasks.task import Need, Task
from claw.tasks.workspace_tools import SHELL
from claw.training.policy import Action, Json, Policy, until_asked
from claw.training.remembering import RememberingHost
from mock_services.kernel.faults import Faults

_SANDBOXED = frozenset({Need.SHELL, Need.CONFINED_GRADER})


@frozen
class Step:
    messages: list[Json] = field(repr=False)
    """The conversation so far, as a chat request takes it."""
    tools: list[Json] = field(repr=False)
    wake: int
    """Counted from 1. Each wake begins a new conversation."""
    reward: float = 0.0
    """The trial's score at its end, and 0 before."""
    done: bool = False
    truncated: bool = False
    """It was ended by a limit. It is graded all the same."""
    grade: Grade | None = field(default=None, repr=False)


class _Abandoned(BaseException):
    """Unwinds a trial that is not played to its end."""


def tool_call(name: str, arguments: Json) -> Json:
    try:
        return {"tool_calls": [{"function": {"name": name, "arguments": orjson.dumps(arguments).decode()}}]}
    except TypeError as error:
        raise InputError(f"{name}: its arguments are not JSON: {error}") from None


def _playable(task: Task | str | os.PathLike[str], images: bool, max_turns: int | None) -> Task:
    if not isinstance(task, Task):
        task = discovery.load_task(discovery.find_task(os.fspath(task), discovery.SHIPPED))
    if task.blockers:
        raise InputError(f"{task.id}: cannot run: {'; '.join(task.blockers)}")
    if Need.IMAGES in task.needs and not images:
        raise InputError(f"{task.id}: shows pictures, so it cannot be played with images=False")
    if unmet := sorted(task.needs - _SANDBOXED - {Need.IMAGES}):
        raise InputError(f"{task.id}: needs what an Environment does not have ({', '.join(unmet)}); use run_batch")
    if max_turns is not None and max_turns < 1:
        raise InputError("max_turns: must be at least 1")
    return task if max_turns is None else evolve(task, limits=evolve(task.limits, turns=max_turns))


class AsyncEnvironment:
    """Environment, for asyncio. One object plays one episode at a time."""

    def __init__(
        self,
        task: Task | str | os.PathLike[str],
        *,
        fault_rate: float = 0.0,
        max_turns: int | None = None,
        images: bool = True,
    ) -> None:
        if not 0 <= fault_rate <= 1:
            raise InputError("fault_rate: must be from 0 to 1")
        self.task = _playable(task, images, max_turns)
        self._fault_rate, self._images, self._seed = fault_rate, images, 0
        self._policy = Policy(images)
        self._trial: Coroutine[Any, Any, tuple[Evidence, Grade]] | None = None
        self._replies: list[Reply] = []
        self._ending: tuple[Evidence, Grade] | None = None
        self._busy = False

    async def _play(self) -> tuple[Evidence, Grade]:
        task, sandboxed = self.task, self.task.needs & _SANDBOXED
        settings = runtime_settings(RunOptions(), LoadedConfig(), [task]) if sandboxed else RuntimeSettings()
        runtime = LocalRuntime(settings, RememberingHost)
        async with AsyncExitStack() as opened:
            opened.push_async_callback(runtime.close)
            opened.push_async_callback((confined := ConfinedGraders(runtime)).close)
            if sandboxed and not (abilities := await runtime.probe(sandboxed)).confines_code:
                raise InputError(f"{task.id}: needs a sandbox, but {abilities.note}")
            faults = Faults(max(self._fault_rate, task.fault_rate), f"{self._seed}|{task.id}|1")
            started = Started(task.id, 1, "loop", "policy", task.setting_digest)
            evidence = await play(task, Loop(), started, runtime, faults, model=cast(Endpoint, self._policy))
            assert evidence.ending
            try:
                if not evidence.whole:
                    raise TrialStop(evidence.ending.outcome, evidence.ending.detail)
                return evidence, await grade_attempts(task, [evidence], Means(confined))
            except TrialStop as stop:  # no reward may be made up for what was not the policy's doing
                raise ClawError(f"{task.id}: the episode has no reward ({stop.outcome}): {stop.detail}") from None

    def _running(self) -> Coroutine[Any, Any, tuple[Evidence, Grade]]:
        if self._busy:
            raise InputError("this environment is in the middle of a step; give each rollout one of its own")
        if self._trial is None:
            raise InputError("no episode is under way; call reset()")
        return self._trial

    async def _advance(self, value: object) -> None:
        trial, self._trial, self._busy = self._running(), None, True
        try:
            self._ending = await until_asked(trial, value)
        finally:
            self._busy = False
        self._trial = None if self._ending else trial

    @property
    def state(self) -> Step:
        """What the last reset or step returned."""
        seen = *self._policy.view(), self._policy.conversations
        if self._ending is None:
            return Step(*seen)
        evidence, grade = self._ending
        cut_short = evidence.ending is not None and evidence.ending.outcome is not Outcome.FINISHED
        return Step(*seen, grade.score, True, cut_short, grade)

    async def _begin(self, seed: int) -> None:
        await self.close()
        self._policy.begin()
        self._seed, self._replies, self._ending = seed, [], None
        self._trial = self._play()
        await self._advance(None)

    async def reset(self, seed: int = 0) -> Step:
        await self._begin(seed)
        return self.state

    def read(self, action: Action) -> Reply:
        _ = self._running()
        return self._policy.reply(action)

    async def take(self, reply: Reply) -> Step:
        self._replies.append(reply)
        await self._advance(reply)
        return self.state

    async def step(self, action: Action) -> Step:
        return await self.take(self.read(action))

    async def call(self, tool: str, /, **arguments: Any) -> Step:
        return await self.step(tool_call(tool, arguments))

    @property
    def tools_used(self) -> set[str]:
        return {call.name for reply in self._replies for call in reply.message.tool_calls}

    async def fork(self) -> "AsyncEnvironment":
        _ = self._running()
        if Need.SHELL in self.task.needs and SHELL.name in self.tools_used:
            raise InputError(
                "an episode cannot be forked once it has run a shell command, which may not run alike twice"
            )
        twin = AsyncEnvironment(self.task, fault_rate=self._fault_rate, images=self._images)
        await twin._begin(self._seed)
        for reply in self._replies:
            await twin._advance(reply)
        twin._replies, twin._policy.conversation.call_ids = list(self._replies), set(self._policy.conversation.call_ids)
        if twin._policy.conversation.serialised != self._policy.conversation.serialised:
            await twin.close()
            raise ClawError(
                f"{self.task.id}: cannot be forked here, since its tools answered otherwise the second time"
            )
        return twin

    @property
    def evidence(self) -> Evidence:
        if self._ending is None:
            raise InputError("the episode has not ended")
        return self._ending[0]

    def diagnosis(self) -> Diagnosis:
        evidence = self.evidence
        assert self._ending
        return diagnose(self.task, evidence, self._ending[1])

    async def close(self) -> None:
        if self._trial or self._busy:
            with suppress(_Abandoned):
                await self._advance(_Abandoned())

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        await self.close()

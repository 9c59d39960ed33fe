"""The synchronous environment."""

import os
from collections.abc import Coroutine, Iterable
from types import TracebackType
from typing import Any, Self, TypeVar

from claw.evidence import Evidence
from claw.report.diagnosis import Diagnosis
from claw.tasks.task import Task
from claw.training.episode import AsyncEnvironment, Step, tool_call
from claw.training.policy import Action
from claw.training.side_loop import on_the_side

T = TypeVar("T")


class Environment:
    """A task, played a turn at a time, with its score as the reward. See docs/python.md."""

    def __init__(
        self,
        task: Task | str | os.PathLike[str],
        *,
        fault_rate: float = 0.0,
        max_turns: int | None = None,
        images: bool = True,
    ) -> None:
        """`task` may be a folder, or the id of a shipped one. Without `images` a screen is shown as text alone."""
        self._inner = AsyncEnvironment(task, fault_rate=fault_rate, max_turns=max_turns, images=images)
        self.task = self._inner.task

    def _run(self, work: Coroutine[Any, Any, T], tools: Iterable[str] = ()) -> T:
        """Services answer at once, so most steps need no event loop."""
        task = self.task
        if task.needs or task.device or any((t := task.tools_by_name.get(name)) and t.in_workspace for name in tools):
            return on_the_side(work)
        try:
            work.send(None)
        except StopIteration as end:
            result: T = end.value
            return result
        raise AssertionError("a step of services alone waited for something")

    def reset(self, seed: int = 0) -> Step:
        """Begin an episode. The seed decides which calls meet injected faults."""
        return self._run(self._inner.reset(seed))

    def step(self, action: Action) -> Step:
        """Take one turn. A message with no tool call ends the wake, and the last wake ends the episode."""
        reply = self._inner.read(action)
        return self._run(self._inner.take(reply), [call.name for call in reply.message.tool_calls])

    def call(self, tool: str, /, **arguments: Any) -> Step:
        """A turn of one tool call."""
        return self.step(tool_call(tool, arguments))

    def fork(self) -> "Environment":
        """Another episode at this same point, on which this one has no bearing."""
        twin = Environment(self.task)
        twin._inner = self._run(self._inner.fork(), self._inner.tools_used)
        return twin

    @property
    def state(self) -> Step:
        """What the last reset or step returned."""
        return self._inner.state

    @property
    def evidence(self) -> Evidence:
        """The events and the state diff of an episode that has ended."""
        return self._inner.evidence

    def diagnosis(self) -> Diagnosis:
        """Why an episode that has ended failed, and how much of the task's evidence it retrieved."""
        return self._inner.diagnosis()

    def close(self) -> None:
        """Give up the episode. One that has ended holds nothing."""
        self._run(self._inner.close())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        self.close()

"""The programs that tasks need inside a sandbox, looked for there before the run."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import AsyncExitStack

from claw.errors import ClawError
from claw.grading.confined import ConfinedGraders
from claw.outcomes import TrialStop
from claw.sandbox.runtime import Runtime
from claw.tasks.task import Task


async def absent_programs(runtime: Runtime, tasks: Iterable[Task]) -> frozenset[str]:
    wanted = sorted({name for task in tasks for name in (*task.programs, *task.grading_programs)})
    if not wanted:
        return frozenset()
    async with AsyncExitStack() as opened:
        opened.push_async_callback((host := ConfinedGraders(runtime)).close)
        try:
            found, _ = await host.run({"kind": "programs", "files": {}, "programs": wanted}, None)
        except TrialStop as stop:
            raise ClawError(f"the sandbox could not be asked for its programs: {stop.detail}") from None
    return frozenset(found["absent"])


def lacking(wanted: Iterable[str], absent: Collection[str]) -> Iterator[str]:
    if names := [name.replace("python:", "the Python module ") for name in wanted if name in absent]:
        yield f"needs {', '.join(names)} in the sandbox; see Programs in docs/runtimes.md"

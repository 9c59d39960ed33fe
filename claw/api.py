"""The functions of the Python API: loading tasks, running them, and reading what came of it."""

import asyncio
import os
from typing import Any

from attrs import fields_dict

from claw.config import Config
from claw.errors import ClawError, InputError, unknown
from claw.report import comparison
from claw.report.comparison import Comparison
from claw.report.results import Entry, Results
from claw.runs.local_controller import LocalController
from claw.runs.opening import runs_root
from claw.runs.options import RunOptions
from claw.runs.selection import select_tasks
from claw.tasks import discovery
from claw.tasks.task import Task
from claw.training.side_loop import on_the_side

Location = str | os.PathLike[str]


def load_task(name: Location) -> Task:
    """A task's folder, or the id of a shipped one."""
    return discovery.load_task(discovery.find_task(os.fspath(name), discovery.SHIPPED))


def load_tasks(folder: Location | None = None, *, filter: str | None = None, language: str | None = None) -> list[Task]:
    """The tasks below a folder, or the shipped ones. They share their worlds, which are read at first use."""
    options = RunOptions(tasks_dir=os.fspath(folder) if folder else None, filter=filter, language=language)
    return select_tasks(options, Config())


def read_run(folder: Location) -> Results:
    return Results(folder)


def compare(first: Results | Entry, second: Results | Entry) -> Comparison:
    """The second against the first. Of a run with several results, pass one of its entries."""
    one, other = (each if isinstance(each, Entry) else each.entry() for each in (first, second))
    return comparison.compare(one.side, other.side)


_SEVERAL = ("tasks", "models", "agents")
_POSITIVE = ("trials", "parallel", "max_turns", "timeout", "max_tokens", "max_cost", "budget")


def _options(given: dict[str, Any]) -> RunOptions:
    def plain(value: object) -> Any:
        value = value.folder if isinstance(value, Task) else value
        return os.fspath(value) if isinstance(value, os.PathLike) else value

    known = fields_dict(RunOptions)
    if strange := [name for name in given if name not in known]:
        raise InputError(unknown("option", strange[0], known))
    if small := [name for name in _POSITIVE if given.get(name) is not None and not given[name] > 0]:
        raise InputError(f"{small[0]}: must be more than 0")
    if not 0 <= (given.get("fault_rate") or 0) <= 1:
        raise InputError("fault_rate: must be from 0 to 1")
    values = {name: plain(value) for name, value in given.items()}
    for name in values.keys() & _SEVERAL:
        values[name] = (values[name],) if isinstance(values[name], str) else tuple(map(plain, values[name]))
    if values.get("tasks") == ():
        raise InputError("tasks: is empty; leave it out to run them all")
    return RunOptions(**values)


async def run_batch_async(**options: Any) -> Results:
    """run_batch, for asyncio. Cancelling it cancels the run, which can be resumed."""
    asked = _options(options)
    controller = LocalController(runs_root(asked.config))
    run = (await controller.submit(asked)).id
    try:
        await asyncio.shield(ending := asyncio.ensure_future(controller.close()))
    except asyncio.CancelledError:
        await controller.steer(run, "cancel")
        await ending
        raise
    if (status := await controller.status(run)).error:
        raise (InputError if status.bad_input else ClawError)(f"{run}: {status.error}")
    return Results(run)


def run_batch(**options: Any) -> Results:
    """What `claw batch` does. The options are the fields of RunOptions, which are its flags.

    Missing trials raise nothing; see `Results.complete`.
    """
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        return on_the_side(run_batch_async(**options))
    return asyncio.run(run_batch_async(**options))

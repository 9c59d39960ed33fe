"""Showing a run as it goes: a bar on a terminal, and plain lines anywhere else. Both go to standard error."""

import sys
from collections.abc import AsyncIterator

import click

from claw.runs.controller import RunStatus, TrialState, Update
from claw_tui.text import one_line


def _line(trial: TrialState, status: RunStatus) -> str:
    record = trial.record
    assert record
    score = f"{record.grade.score:.2f}" if record.grade else "   -"
    cell = f"  {trial.cell}" if len(status.cells) > 1 else ""
    why = "" if record.outcome == "finished" else f"  ({record.outcome}: {one_line(record.detail)})"
    return f"{trial.phase:<7} {score}  {one_line(trial.task_id)} #{trial.trial}{cell}{why}"


def tally(status: RunStatus) -> str:
    phases = status.phases
    cost = "" if status.spent.cost is None else f", ${status.spent.cost:.2f}"
    paused = " (paused)" if status.state == "paused" else ""
    return f"{phases['passed']} passed, {phases['failed']} failed, {phases['missing']} missing{cost}{paused}"


def _settled(status: RunStatus) -> int:
    return status.graded + status.phases["missing"]


async def _as_lines(first: Update, updates: AsyncIterator[Update]) -> RunStatus:
    status = first.status
    async for update in updates:
        status = update.status
        if lines := [_line(trial, status) for trial in update.trials if trial.record]:
            click.echo("\n".join([*lines, f"[{_settled(status)}/{status.total}] {tally(status)}"]), err=True)
    return status


async def _as_bar(first: Update, updates: AsyncIterator[Update]) -> RunStatus:
    from rich import progress
    from rich.console import Console

    status = first.status
    columns = (progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn(compact=True))
    with progress.Progress(
        *columns, "{task.description}", console=Console(stderr=True), transient=True, auto_refresh=False
    ) as bar:
        task = bar.add_task(tally(status), total=status.total, completed=_settled(status))
        async for update in updates:
            status = update.status
            for trial in update.trials:
                if trial.phase == "missing":
                    bar.console.print(_line(trial, status), markup=False, highlight=False, emoji=False)
            description = "starting" if status.state == "starting" else tally(status)
            bar.update(task, completed=_settled(status), description=description, refresh=True)
    return status


async def follow(updates: AsyncIterator[Update]) -> RunStatus:
    """Show a run until it ends."""
    first = await anext(updates)
    return await (_as_bar if sys.stderr.isatty() else _as_lines)(first, updates)

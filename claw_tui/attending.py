"""Choosing a run's controller, and staying with the run until it ends."""

import shlex
import signal
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from claw.errors import ClawError, InputError
from claw.runs.controller import RunStatus
from claw.runs.folder import RunFolder
from claw.runs.local_controller import LocalController
from claw.runs.opening import runs_root
from claw.runs.options import RunOptions
from claw.runs.signals import cancel_on_signals
from claw_tui import figures, progress
from claw_tui.commands.report import RunReport, print_report, report_of
from claw_tui.text import one_line

if TYPE_CHECKING:
    from infra.controller.remote import RemoteController

_SHOWN_TRIALS = 10


@asynccontextmanager
async def controller_for(
    where: str, options: RunOptions, detach: bool = False
) -> AsyncIterator["LocalController | RemoteController"]:
    async with AsyncExitStack() as opened:
        remote = None
        if where != "none" and (where != "auto" or _is_for_a_deployed_controller(options)):
            from infra.controller.remote import deployed_controller

            remote = await opened.enter_async_context(deployed_controller(where, options))
        yield remote or LocalController(runs_root(options.config) if options.config else None, detach=detach)


def _is_for_a_deployed_controller(options: RunOptions) -> bool:
    """A run goes on where it began, whatever its runtime."""
    if options.resume and options.trace_dir and (folder := RunFolder(Path(options.trace_dir))).holds_run:
        return folder.origin is not None
    return options.runtime == "k8s"


async def _show_trials(run: str) -> None:
    controller = LocalController()
    for key in list((await controller.manifest(run)).trial_keys())[:_SHOWN_TRIALS]:
        if (record := await controller.record(run, key)) and record.grade:
            click.echo(f"{one_line(key.task_id)}, {key.cell}, trial {key.trial}: {record.outcome}")
            figures.print_grade(record.grade)
            click.echo(f"  trace: {Path(run, record.trace or '')}\n")


def _next_step(status: RunStatus, report: RunReport) -> str | None:
    folder = shlex.quote(report.run)
    if status.phases["queued"]:
        return f"To go on: claw batch --continue {folder}"
    errors = {gap.outcome for summary in report.summaries for gap in summary.missing} - {"unmet"}
    return f"To try the errors again: claw batch --rerun-errors {folder}" if errors else None


async def download(controller: "RemoteController", run: str, options: RunOptions) -> str:
    folder = Path(options.trace_dir or runs_root(options.config) / run).expanduser().resolve()
    await controller.download(run, folder)
    click.echo(f"downloaded to {folder}", err=True)
    return str(folder)


async def see_through(
    controller: "LocalController | RemoteController",
    run: str,
    options: RunOptions,
    as_json: bool,
    in_detail: bool = False,
    resumable: bool = True,
) -> int:
    """Show the run and then its figures, and return the exit code."""
    if isinstance(controller, LocalController):
        with cancel_on_signals(controller, run):
            status = await progress.follow(controller.watch(run))
            await controller.close()
    else:
        with cancel_on_signals(controller, run, [signal.SIGINT]):  # a run in a cluster outlives a closed terminal
            status = await progress.follow(controller.watch(run))
        run = await download(controller, run, options)
    report = await report_of(LocalController(), run)
    if as_json:
        figures.print_json(report)
    elif status.graded or not status.error:
        click.echo()
        if in_detail:
            await _show_trials(run)
        print_report(report)
    step = _next_step(status, report) if resumable else None
    if status.error:
        raise (InputError if status.bad_input else ClawError)("\n".join(filter(None, [status.error, step])))
    if step:
        click.echo(f"{'Cancelled. ' * (status.state == 'cancelled')}{step}", err=True)
    return 0 if report.complete else 1

"""claw demo, claw run and claw batch."""

import shlex
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from claw.errors import ClawError, InputError
from claw.event_loop import run_async
from claw.runs.controller import Controller, RunStatus
from claw.runs.local_controller import LocalController
from claw.runs.options import RunOptions
from claw.runs.signals import cancel_on_signals
from claw.tasks.discovery import DEMO
from claw_tui import figures, flags, progress
from claw_tui.commands.report import RunReport, print_report, report_of
from claw_tui.text import count, one_line, printable

_SHOWN_TRIALS = 10


async def _show_trials(controller: Controller, run: str) -> None:
    manifest = await controller.manifest(run)
    for key in list(manifest.trial_keys())[:_SHOWN_TRIALS]:
        if (record := await controller.record(run, key)) and record.grade:
            click.echo(f"{one_line(key.task_id)}, {key.cell}, trial {key.trial}: {record.outcome}")
            figures.print_grade(record.grade)
            click.echo(f"  trace: {Path(run, record.trace or '')}\n")


def _next_step(status: RunStatus, report: RunReport) -> str | None:
    outcomes = {gap.outcome for summary in report.summaries for gap in summary.missing}
    if status.phases["queued"]:
        return f"To go on: claw batch --continue {shlex.quote(status.id)}"
    return (
        f"To try the errors again: claw batch --rerun-errors {shlex.quote(status.id)}" if outcomes - {"unmet"} else None
    )


async def _run(options: RunOptions, as_json: bool, detach: bool = False, in_detail: bool = False) -> int:
    controller = LocalController(detach=detach)
    status = await controller.submit(options)
    for note in (*status.notes, f"{count(status.total, 'trial')} in {status.id}"):
        click.echo(printable(note), err=True)
    if detach:
        figures.print_json(status) if as_json else click.echo(status.id)
        return 0
    with cancel_on_signals(controller, status.id):
        status = await progress.follow(controller.watch(status.id))
        await controller.close()
    report = await report_of(controller, status.id)
    if as_json:
        figures.print_json(report)
    elif status.graded or not status.error:
        click.echo()
        if in_detail:
            await _show_trials(controller, status.id)
        print_report(report)
    step = _next_step(status, report)
    if status.error:
        raise (InputError if status.bad_input else ClawError)("\n".join(filter(None, [status.error, step])))
    if step:
        click.echo(f"{'Cancelled. ' * (status.state == 'cancelled')}{step}", err=True)
    return 0 if report.complete else 1


@click.command()
@flags.runtime
@flags.trace_dir
@flags.as_json
def demo(as_json: bool, **given: Any) -> None:
    """`reference` takes each task's known solution and `idle` only says that it is done."""
    options = RunOptions(tasks_dir=str(DEMO), agents=("reference", "idle"), no_judge=True, **given)
    code = run_async(_run(options, as_json))
    program = "claw" if shutil.which("claw") == sys.argv[0] or sys.argv[0].endswith(".py") else sys.argv[0]
    command = f"{shlex.quote(program)} batch --model MODEL --base-url http://HOST:PORT/v1 --trials 3"
    advice = "These are baselines, not models. To score a model on the same tasks (with its key in CLAW_API_KEY):"
    click.echo(f"\n{advice}\n\n  {command}", err=as_json)
    sys.exit(code)


@click.command(cls=flags.SeveralValues)
@click.option("--task", "tasks", metavar="DIR|ID...", multiple=True, required=True, help="A task's folder, or its id.")
@flags.tasks_dir
@flags.play
def run(as_json: bool, **given: Any) -> None:
    """Shows each check, with what was expected and what was found."""
    sys.exit(run_async(_run(RunOptions(**given), as_json, in_detail=True)))


def _resume_flag(name: str, help: str) -> Callable[[flags.Command], flags.Command]:
    return click.option(
        f"--{name}", f"{name.replace('-', '_')}_in", metavar="[DIR]", is_flag=False, flag_value="", help=help
    )


@click.command(cls=flags.SeveralValues)
@flags.selection
@click.option(
    "--runnable-only", is_flag=True, default=None, help="Leave out tasks that cannot run, and do not count them."
)
@flags.play
@_resume_flag("continue", "Go on with a run: DIR, or --trace-dir, or the latest.")
@_resume_flag("rerun-errors", "Likewise, and also try its missing trials again.")
@click.option("--detach", is_flag=True, help="Run in the background, and print the run's folder.")
def batch(as_json: bool, detach: bool, continue_in: str | None, rerun_errors_in: str | None, **given: Any) -> None:
    """A run that is resumed keeps its settings; only its keys must be given again."""
    if continue_in is not None or rerun_errors_in is not None:
        folders = {Path(each).resolve() for each in (continue_in, rerun_errors_in, given["trace_dir"]) if each}
        if len(folders) > 1:
            raise click.UsageError("--continue, --rerun-errors and --trace-dir name different folders.")
        given["trace_dir"] = str(folders.pop()) if folders else None
        given["resume"] = "continue" if rerun_errors_in is None else "rerun-errors"
    sys.exit(run_async(_run(RunOptions(**given), as_json, detach)))

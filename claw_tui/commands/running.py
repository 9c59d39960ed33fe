"""claw demo, claw run and claw batch."""

import shlex
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from claw.event_loop import run_async
from claw.runs.options import RunOptions
from claw.runs.selection import demo_options
from claw_tui import figures, flags
from claw_tui.attending import controller_for, see_through
from claw_tui.text import count, printable


async def _run(options: RunOptions, where: str, as_json: bool, detach: bool = False, in_detail: bool = False) -> int:
    async with controller_for(where, options, detach) as controller:
        status = await controller.submit(options)
        for note in (*status.notes, f"{count(status.total, 'trial')} in {status.id}"):
            click.echo(printable(note), err=True)
        if detach:
            figures.print_json(status) if as_json else click.echo(status.id)
            return 0
        return await see_through(controller, status.id, options, as_json, in_detail)


@click.command()
@flags.config
@flags.runtime
@flags.controller
@flags.trace_dir
@flags.as_json
def demo(where: str, as_json: bool, **given: Any) -> None:
    """`reference` takes each task's known solution and `idle` only says that it is done."""
    options = demo_options().over(RunOptions(**given))
    code = run_async(_run(options, where, as_json))
    program = "claw" if shutil.which("claw") == sys.argv[0] or sys.argv[0].endswith(".py") else sys.argv[0]
    command = f"{shlex.quote(program)} batch --model MODEL --base-url http://HOST:PORT/v1 --trials 3"
    advice = "These are baselines, not models. To score a model on the whole suite (with its key in CLAW_API_KEY):"
    click.echo(f"\n{advice}\n\n  {command}", err=as_json)
    sys.exit(code)


@click.command(cls=flags.SeveralValues)
@click.option("--task", "tasks", metavar="DIR|ID...", multiple=True, required=True, help="A task's folder, or its id.")
@flags.tasks_dir
@flags.play
def run(where: str, as_json: bool, **given: Any) -> None:
    """Shows each check, with what was expected and what was found."""
    sys.exit(run_async(_run(RunOptions(**given), where, as_json, in_detail=True)))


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
def batch(
    where: str, as_json: bool, detach: bool, continue_in: str | None, rerun_errors_in: str | None, **given: Any
) -> None:
    """A run that is resumed keeps its settings; only its keys must be given again."""
    if continue_in is not None or rerun_errors_in is not None:
        folders = {Path(each).resolve() for each in (continue_in, rerun_errors_in, given["trace_dir"]) if each}
        if len(folders) > 1:
            raise click.UsageError("--continue, --rerun-errors and --trace-dir name different folders.")
        given["trace_dir"] = str(folders.pop()) if folders else None
        given["resume"] = "continue" if rerun_errors_in is None else "rerun-errors"
    sys.exit(run_async(_run(RunOptions(**given), where, as_json, detach)))

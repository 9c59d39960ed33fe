"""claw grade."""

import sys
from pathlib import Path
from typing import Any

import click

from claw import stored
from claw.event_loop import run_async
from claw.runs.options import RunOptions
from claw.runs.regrading import grade_trace, regrade_run
from claw_tui import figures, flags
from claw_tui.commands.report import show_runs


@click.command()
@click.argument("folder", metavar="[RUN_DIR]", required=False, type=click.Path(path_type=Path))
@click.option("--trace", type=click.Path(path_type=Path), metavar="FILE", help="One trace: ours, or Claw-Eval's.")
@click.option("--task", metavar="DIR|ID", help="That trace's task.")
@flags.tasks_dir
@flags.config
@flags.endpoint
@flags.judge
@flags.parallel
@flags.runtime
@flags.as_json
def grade(folder: Path | None, trace: Path | None, task: str | None, as_json: bool, **given: Any) -> None:
    """Give either RUN_DIR, whose records are then updated, or --trace and --task, which stores nothing."""
    options = RunOptions(**given)
    if folder and not trace and not task:
        run_async(regrade_run(folder.resolve(), options))
        sys.exit(run_async(show_runs([folder], as_json)))
    if folder or not trace or not task:
        raise click.UsageError("Give either RUN_DIR, or both --trace and --task.")
    result = run_async(grade_trace(trace, task, options))
    if as_json:
        figures.print_json(stored.plain(result) | {"task_score": result.score})
    else:
        figures.print_grade(result)

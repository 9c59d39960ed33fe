"""The `--review` of claw gen-eval and claw verify."""

import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

import click

from claw.runs.options import RunOptions
from claw.tasks.remembering import remembering_tasks
from claw.tasks.review import Review, refuse_shipped

flag = click.option("--review", is_flag=True, help="Then accept or reject the verified tasks in the terminal UI.")


def check_possible(as_json: bool, folders: Iterable[Path]) -> None:
    """Before any work is done."""
    if as_json:
        raise click.UsageError("--review opens the terminal UI, so it cannot go with --json. Leave one of them out.")
    refuse_shipped(folders)
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise click.UsageError("--review needs a terminal. Leave it out, and run `claw verify --review` on one later.")


def hold(folders: Sequence[Path], given: RunOptions) -> None:
    from claw.runs.local_controller import LocalController
    from claw.runs.opening import runs_root
    from claw_tui.app.review_app import ReviewApp

    if not folders:
        return click.echo("No task passed, so there is nothing to review.")
    review = Review(folders)
    app = ReviewApp(LocalController(runs_root(given.config) if given.config else None, detach=True), given, review)
    with remembering_tasks():
        app.run()
    click.echo(f"Review: {review.summary()}")
    if app.return_code:
        sys.exit(app.return_code)
    return None

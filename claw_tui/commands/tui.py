"""claw tui."""

import sys
from typing import Any

import click

from claw.config import load_config
from claw.event_loop import run_async
from claw.runs.local_controller import LocalController
from claw.runs.options import RunOptions
from claw.tasks.remembering import remembering_tasks
from claw_tui import flags
from claw_tui.app.shell import ClawApp
from claw_tui.attending import controller_for


async def _open(where: str, options: RunOptions) -> int:
    load_config(options.config)  # a mistake in it is better read on the command line
    async with controller_for(where, options, detach=True) as controller:
        app = ClawApp(controller, options, None if isinstance(controller, LocalController) else where)
        with remembering_tasks():
            await app.run_async()
    return app.return_code or 0


@click.command()
@flags.config
@click.option("--runtime", type=click.Choice(["k8s"]), help="Use the cluster's controller, and show its sandboxes.")
@flags.controller
def tui(where: str, **given: Any) -> None:
    """Quitting leaves a run going. Press ? for the keys."""
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise click.UsageError("The UI needs a terminal. `claw batch` and `claw runs` work without one.")
    # not uvloop, which on Python 3.13.0 cannot start Textual's eager tasks
    sys.exit(run_async(_open(where, RunOptions(**given)), on_uvloop=False))

"""claw runs."""

import sys
from pathlib import Path
from typing import Any, cast

import click

from claw.event_loop import run_async
from claw.runs.controller import Action
from claw.runs.local_controller import LocalController
from claw.runs.options import RunOptions
from claw_tui import figures, flags, progress
from claw_tui.attending import controller_for, download, see_through
from claw_tui.text import one_line

_ACTIONS = ["list", "attach", "pause", "resume", "cancel", "retry", "download"]


async def _act(action: str, run: str, where: str, options: RunOptions, as_json: bool) -> int:
    async with controller_for(where, options, detach=True) as controller:
        if action == "list":
            statuses = await controller.runs()
            rows = [
                [each.id, each.state, progress.tally(each), str(each.total), ", ".join(each.cells)] for each in statuses
            ]
            lines = figures.table(
                [["RUN", "STATE", "RESULTS", "TRIALS", "AGENTS"], *(list(map(one_line, row)) for row in rows)]
            )
            figures.print_json(statuses) if as_json else click.echo("\n".join(lines))
            return 0
        if isinstance(controller, LocalController):
            run = str(Path(run).resolve())
            if action == "download":
                raise click.UsageError("Only a deployed controller's run can be downloaded; add --runtime k8s.")
        elif action == "download":
            await download(controller, run, options)
            return 0
        if action == "attach":
            return await see_through(controller, run, options, as_json)
        await controller.manifest(run)
        await controller.steer(run, cast(Action, action))
        return 0


@click.command()
@click.argument("action", type=click.Choice(_ACTIONS), default="list")
@click.argument("run", default="")
@flags.config
@click.option("--runtime", type=click.Choice(["k8s"]), help="The runs of the cluster's controller.")
@flags.controller
@click.option("--trace-dir", metavar="DIR", help="Where a deployed controller's run is downloaded to.")
@flags.as_json
def runs(action: str, run: str, where: str, as_json: bool, **given: Any) -> None:
    """RUN is a folder, or a name on a deployed controller. Ctrl-C while attached cancels the run."""
    if action != "list" and not run:
        raise click.UsageError(f"Name the run to {action}.")
    sys.exit(run_async(_act(action, run, where, RunOptions(**given), as_json)))

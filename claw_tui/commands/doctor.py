"""claw doctor."""

import sys
from typing import Any

import click

from claw.event_loop import run_async
from claw.runs.diagnosis import Diagnosis, diagnose
from claw.runs.options import RunOptions
from claw_tui import figures, flags
from claw_tui.text import one_line

_COLOURS = {"ok": "green", "note": "yellow", "problem": "red"}


async def _examine(options: RunOptions, as_json: bool) -> list[Diagnosis]:
    found = []
    async for each in diagnose(options):
        found.append(each)
        if not as_json:
            level = click.style(each.level.ljust(7), _COLOURS[each.level])
            click.echo(f"{level}  {each.subject:<8} {one_line(each.detail, 800)}")
    return found


@click.command(cls=flags.SeveralValues)
@flags.config
@flags.tasks_dir
@flags.models
@flags.endpoint
@flags.judge
@flags.runtime
@flags.as_json
def doctor(as_json: bool, **given: Any) -> None:
    """Each endpoint that you configured gets one short request. Exits with 1 if there is a problem."""
    found = run_async(_examine(RunOptions(**given), as_json))
    if as_json:
        figures.print_json(found)
    sys.exit(any(each.level == "problem" for each in found))

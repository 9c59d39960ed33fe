"""claw export."""

from pathlib import Path
from typing import Any

import click

from claw.report.exports import formats
from claw_tui import flags
from claw_tui.report_flags import Share, cell_flag
from claw_tui.text import count, one_line

_NOUNS = {"sft": "conversation", "pairs": "pair", "atif": "trial", "pawbench": "submission"}


@click.command(cls=flags.SeveralValues)
@click.argument("runs", metavar="RUN_DIR...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--format", type=click.Choice(list(formats.FORMATS)), required=True)
@click.option("--output", metavar="OUT", required=True, help="A file for sft and pairs; a folder for the others.")
@click.option(
    "--min-score", type=Share(), help="Take trials from this score up. Default for training: those that pass."
)
@click.option("--include-benchmark", is_flag=True, help="Train on the shipped tasks too, which spoils their scores.")
@cell_flag
def export(format: str, output: str, **given: Any) -> None:
    """sft: chats for fine-tuning. pairs: a better and a worse trial of a task. atif: Harbor's trajectories.
    pawbench: a submission to that leaderboard."""
    done = formats.export(format=format, output=output, **given)
    click.echo(one_line(f"{count(done.written, _NOUNS[format])} in {output}", 1000), err=True)
    for note in [*(f"left out: {number:,} {why}" for why, number in done.left_out.items()), *done.notes]:
        click.echo(one_line(note, 400), err=True)

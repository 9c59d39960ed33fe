"""claw build-suite."""

import sys
from pathlib import Path

import click

from claw_tui import figures, flags
from claw_tui.commands.generating import follow
from claw_tui.text import count
from gen.suite import build_benchmark, build_training


@click.command()
@click.option("--output", required=True, type=click.Path(path_type=Path), help="The suite's folder, such as benchmark.")
@click.option("--split", type=click.Choice(["benchmark", "training"]), default="benchmark", show_default=True)
@click.option("--max-tasks", type=click.IntRange(1), default=2000, show_default=True, help="Of the training split.")
@click.option("--seed", type=click.IntRange(0, 2**53), default=0, help="0 is the shipped suite; others are fresh ones.")
@flags.as_json
def build_suite(output: Path, split: str, max_tasks: int, seed: int, as_json: bool) -> None:
    """The training split has other personas than the benchmark, and leaves out a fifth of its storylines."""
    folder = output.expanduser().resolve()
    made = follow(build_benchmark(folder, seed) if split == "benchmark" else build_training(folder, max_tasks, seed))
    figures.print_json(made) if as_json else click.echo(f"{count(len(made.tasks), 'verified task')} in {made.folder}")
    sys.exit(0 if len(made.tasks) == made.wanted else 1)

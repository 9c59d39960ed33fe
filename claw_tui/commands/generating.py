"""claw build-persona and claw gen-eval."""

import shlex
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import Any, TypeVar

import attrs
import click

from claw.runs.options import RunOptions
from claw_tui import figures, flags, reviewing
from claw_tui.text import count, one_line
from gen.building import BuildOptions, build_world
from gen.llm.author import ModelOptions
from gen.ordering import GenerateOptions, generate_tasks
from gen.progress import Note, Progress
from gen.simulator import ROUTINES_PER_DAY
from gen.story import DIFFICULTIES

Result = TypeVar("Result")

_SECONDS_BETWEEN_LINES = 2


def _remark(event: Progress | Note) -> str | None:
    if isinstance(event, Note):
        return f"note: {one_line(event.text, 1000)}"
    return f"dropped {one_line(event.item)}: {one_line('; '.join(event.problems), 400)}" if event.problems else None


def follow(events: Iterator[Progress | Note | Result]) -> Result:
    """A bar on a terminal, and plain lines anywhere else. Both go to standard error."""
    from rich import progress
    from rich.console import Console

    columns = (progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn(compact=True))
    console, plain, shown_at = Console(stderr=True), not sys.stderr.isatty(), 0.0
    bar = progress.Progress("{task.description}", *columns, console=console, transient=True)
    task = bar.add_task("starting", total=None)
    with nullcontext() if plain else bar:
        for event in events:
            if not isinstance(event, Progress | Note):
                result = event
                continue
            if remark := _remark(event):
                console.print(remark, markup=False, highlight=False, emoji=False, soft_wrap=True)
            if isinstance(event, Progress):
                bar.update(task, description=event.stage, completed=event.done, total=event.total)
                if plain and (event.done == event.total or time.monotonic() > shown_at + _SECONDS_BETWEEN_LINES):
                    shown_at = time.monotonic()
                    click.echo(f"[{event.done}/{event.total}] {event.stage}", err=True)
    return result


def _model(command: flags.Command) -> flags.Command:
    for flag in (
        click.option("--parallel", type=click.IntRange(1, 1024), metavar="N", help="Requests at once. Default: 8."),
        flags.endpoint,
        flags.config,
        click.option("--model", metavar="ID", help="A model that adapts the seeds. Default: none."),
    ):
        command = flag(command)
    return command


def _llm(given: dict[str, Any]) -> ModelOptions:
    """Takes the model's flags out of `given`."""
    return ModelOptions(**{name: given.pop(name) for name in attrs.fields_dict(ModelOptions)})


def _without_effect(flag: str, why: str, **settings: Any) -> Callable[[flags.Command], flags.Command]:
    """A flag of Claw-Anything's, which its commands may still carry."""

    def note(_ctx: click.Context, _param: click.Parameter, value: object) -> None:
        if value:
            click.echo(f"note: {flag} has no effect: {why}", err=True)

    return click.option(flag, expose_value=False, callback=note, help=f"No effect: {why}.", **settings)


def _template(command: flags.Command) -> flags.Command:
    return _without_effect("--template", "a world has the services that its persona names", metavar="FILE")(command)


_seed_tasks = click.option(
    "--seed-tasks", metavar="PATH...", multiple=True, help="Seed task files or folders. Default: every storyline."
)
_seed = click.option(
    "--seed", type=click.IntRange(0, 2**53), default=0, metavar="N", help="The same seed gives the same bytes."
)


@click.command(cls=flags.SeveralValues)
@click.option("--persona", required=True, metavar="FILE|NAME", help="A persona file, or the name of a shipped one.")
@click.option("--output", metavar="DIR", help="The world's folder. Default: worlds/ and the persona's name.")
@_seed
@click.option("--days", type=click.IntRange(7, 3650), metavar="N", help="Days of history. Default: 120 or more.")
@click.option(
    "--rounds", type=click.IntRange(1, 10_000), metavar="N", help="Past storylines. Default: two in five days."
)
@click.option(
    "--routines-per-day",
    type=click.IntRange(0, 100),
    default=ROUTINES_PER_DAY,
    metavar="N",
    help=f"Scales the everyday noise. Default: {ROUTINES_PER_DAY}.",
)
@_seed_tasks
@click.option("--seed-noise", metavar="PATH...", multiple=True, help="Seed noise files or folders.")
@click.option(
    "--noise-ratio",
    type=click.FloatRange(0, 1000),
    default=1.0,
    metavar="X",
    help="Seed noise is played this many times for each round. Default: 1.",
)
@_model
@_template
@flags.as_json
def build_persona(as_json: bool, **given: Any) -> None:
    """It needs no model. A world is never overwritten; the same command again finishes one that was interrupted."""
    llm = _llm(given)
    built = follow(build_world(BuildOptions(llm=llm, **given)))
    if as_json:
        return figures.print_json(built)
    held = [number for number in built.records.values() if number]
    size = f"{count(sum(held), 'record')} in {count(len(held), 'service')}"
    size += f"; {len(built.dropped)} of the model's parts dropped" if built.dropped else ""
    click.echo(one_line(f"{built.person}, {built.first_day} to {built.present[:10]}: {size}"))
    return click.echo(f"Next: claw gen-eval --env {shlex.quote(built.folder)}")


@click.command(cls=flags.SeveralValues)
@click.option("--env", "envs", required=True, metavar="DIR...", multiple=True, help="Worlds, or folders of worlds.")
@click.option("--output", default="tasks", metavar="DIR", help="The folder of tasks. Default: tasks.")
@click.option(
    "--max-tasks", type=click.IntRange(1, 10**6), default=3, metavar="N", help="Verified tasks to make. Default: 3."
)
@click.option("--difficulty", type=click.Choice(DIFFICULTIES), help="Default: a mix.")
@click.option("--storyline", "storylines", metavar="NAME...", multiple=True, help="Only these storylines.")
@click.option("--phone", is_flag=True, help="Make tasks that need the phone as well as the services.")
@_seed_tasks
@click.option(
    "--mode", type=click.Choice(["tool", "skill"]), default="tool", help="In skill mode, schemas come on request."
)
@click.option("--execution-date", metavar="DATE", help="The tasks' day: the world's present, or a few days after it.")
@click.option("--symlink-fixtures", is_flag=True, help="Refer to each world where it is, and do not copy it.")
@_seed
@_model
@_template
@_without_effect("--better-grader", "checks are data, and every task is verified", is_flag=True)
@reviewing.flag
@flags.as_json
def gen_eval(review: bool, as_json: bool, **given: Any) -> None:
    """The worlds are never changed. The same command again goes on from where it was interrupted.

    It exits with 1 if fewer tasks than --max-tasks could be verified.
    """
    if review:
        reviewing.check_possible(as_json, [Path(given["output"])])
    llm = _llm(given)
    made = follow(generate_tasks(GenerateOptions(llm=llm, **given)))
    if as_json:
        figures.print_json(made)
    else:
        click.echo(f"{len(made.tasks):,} of {count(made.wanted, 'task')} verified, {len(made.dropped):,} dropped")
        if review:
            folders = [Path(made.folder, name) for name in made.tasks]
            reviewing.hold(folders, RunOptions(config=llm.config, tasks_dir=made.folder))
        if made.tasks:
            click.echo(f"Next: claw batch --tasks-dir {shlex.quote(made.folder)} --model MODEL")
    sys.exit(0 if len(made.tasks) == made.wanted else 1)

"""The `claw` command. It imports nothing heavy until a subcommand is chosen."""

import pkgutil
import sys
from typing import Any, cast

import click

from claw import __version__
from claw.errors import ClawError
from claw_tui.text import printable

COMMANDS = {
    "tui": ("tui:tui", "Open the terminal UI, as `claw` alone does."),
    "demo": ("running:demo", "Run the shipped tasks with two baselines. Needs no key."),
    "run": ("running:run", "Run one task."),
    "batch": ("running:batch", "Run a suite or a folder of tasks."),
    "report": ("report:report", "Rank, slice, explain and compare runs; write a site."),
    "export": ("export:export", "Write trials as training data, trajectories or a submission."),
    "runs": ("runs:runs", "List runs; attach to one, steer it or download it."),
    "grade": ("grade:grade", "Grade a run or a trace again, with no agent."),
    "list": ("tasks:list_tasks", "List tasks, and what each needs."),
    "verify": ("tasks:verify", "Check that tasks can be solved, and cannot be passed idly."),
    "serve": ("serve:serve", "Open one trial to an outside agent or person, over MCP and HTTP."),
    "build-persona": ("generating:build_persona", "Simulate months of a persona's life, as a world."),
    "gen-eval": ("generating:gen_eval", "Make verified tasks from worlds."),
    "build-suite": ("suite:build_suite", "Rebuild the benchmark, or make its training split."),
    "doctor": ("doctor:doctor", "Check this machine, the configuration and the endpoints."),
    "install": ("harnesses:install", "Install a harness for the local runtime."),
    "build-image": ("containers:build_image", "Build the container images."),
    "cleanup": ("containers:cleanup", "Remove the pods, stacks and containers that dead runs left."),
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        target, summary = COMMANDS[cmd_name]
        command = cast(click.Command, pkgutil.resolve_name(f"claw_tui.commands.{target}"))
        command.help = f"{summary}\n\n{command.callback.__doc__ or ''}"
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, summary) for name, (_, summary) in COMMANDS.items()])

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except ClawError as error:
            click.echo(f"error: {printable(str(error))}", err=True)
            ctx.exit(error.exit_code)


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
@click.version_option(__version__, prog_name="claw-anything")
@click.pass_context
def main(ctx: click.Context) -> None:
    """Claw-Anything: a benchmark for always-on personal assistants.

    Exit codes: 0 the run is complete, whatever its scores; 1 it is incomplete; 2 bad usage or input.
    """
    if ctx.invoked_subcommand:
        return
    if sys.stdin.isatty() and sys.stdout.isatty():
        from claw_tui.commands.tui import tui

        with tui.make_context("tui", [], ctx) as opened:
            tui.invoke(opened)
    else:
        click.echo(ctx.get_help())

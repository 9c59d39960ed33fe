"""claw serve."""

import asyncio
import secrets
import socket
import sys
from typing import Any

import click

from claw.agents import AGENTS, outside
from claw.errors import InputError
from claw.event_loop import run_async
from claw.runs.local_controller import LocalController
from claw.runs.options import RunOptions
from claw.runs.outside_app import create_app, mcp_sessions
from claw.serving import serving
from claw_tui import flags
from claw_tui.attending import see_through


async def _tell_the_result(controller: LocalController, run: str, player: outside.Outside) -> None:
    """The player learns its score, and not the checks."""
    grades = [trial.record.grade async for update in controller.watch(run) for trial in update.trials if trial.record]
    grade = grades[-1] if grades else None
    await player.conclude({"passed": grade and grade.passed, "score": grade and grade.score})


async def _serve(options: RunOptions, port: int, as_json: bool) -> int:
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        raise InputError(f"--port {port}: {error.strerror}") from None
    player, secret = outside.Outside(), secrets.token_urlsafe(12)
    url = f"http://127.0.0.1:{listener.getsockname()[1]}/{secret}/"
    controller, sessions = LocalController(), mcp_sessions(player)
    async with sessions.run(), serving(listener, lambda: create_app(player, sessions, secret)):
        with AGENTS.providing(outside.NAME, lambda: player):
            run = (await controller.submit(options)).id
        click.echo(f"HTTP: {url}\nMCP:  {url}mcp\nThe trial is kept in {run}", err=True)
        telling = asyncio.create_task(_tell_the_result(controller, run, player))
        try:
            return await see_through(controller, run, options, as_json, in_detail=True)
        finally:
            await telling


@click.command()
@click.option("--task", required=True, metavar="DIR|ID", help="A task's folder, or its id.")
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="On 127.0.0.1. Default: any that is free.")
@flags.tasks_dir
@flags.config
@flags.endpoint
@flags.judge
@flags.runtime
@flags.trace_dir
@flags.as_json
def serve(task: str, port: int, as_json: bool, **given: Any) -> None:
    """It prints an address for HTTP, whose GET explains the rest, and one for MCP. It ends with the grade."""
    sys.exit(run_async(_serve(RunOptions(tasks=(task,), agents=(outside.NAME,), **given), port, as_json)))

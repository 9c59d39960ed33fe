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


def _listening(flag: str, port: int) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", port))
    except OSError as error:
        raise InputError(f"{flag} {port}: {error.strerror}") from None


async def _serve(options: RunOptions, port: int, device_port: int | None, as_json: bool) -> int:
    listener, device = (
        _listening("--port", port),
        None if device_port is None else _listening("--device-port", device_port),
    )
    player, secret = outside.Outside(device), secrets.token_urlsafe(12)
    url = f"http://127.0.0.1:{listener.getsockname()[1]}/{secret}/"
    controller, sessions = LocalController(), mcp_sessions(player)
    async with sessions.run(), serving(listener, lambda: create_app(player, sessions, secret)):
        with AGENTS.providing(outside.NAME, lambda: player):
            run = (await controller.submit(options)).id
        beside = f"Device: 127.0.0.1:{device.getsockname()[1]}\n" if device else ""
        click.echo(f"HTTP: {url}\nMCP:  {url}mcp\n{beside}The trial is kept in {run}", err=True)
        telling = asyncio.create_task(_tell_the_result(controller, run, player))
        try:
            return await see_through(controller, run, options, as_json, in_detail=True, resumable=False)
        finally:
            await telling


@click.command()
@click.option("--task", required=True, metavar="DIR|ID", help="A task's folder, or its id.")
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="On 127.0.0.1. Default: any that is free.")
@click.option(
    "--device-port",
    type=click.IntRange(0, 65535),
    help="Serve the phone's adb, or the browser's CDP, on 127.0.0.1 to any user of this machine. 0: any that is free.",
)
@flags.tasks_dir
@flags.config
@flags.endpoint
@flags.judge
@flags.runtime
@flags.trace_dir
@flags.as_json
def serve(task: str, port: int, device_port: int | None, as_json: bool, **given: Any) -> None:
    """It prints an address for HTTP, whose GET explains the rest, and one for MCP. It ends with the grade."""
    sys.exit(run_async(_serve(RunOptions(tasks=(task,), agents=(outside.NAME,), **given), port, device_port, as_json)))

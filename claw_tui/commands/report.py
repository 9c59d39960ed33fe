"""claw report."""

import sys
from contextlib import aclosing
from pathlib import Path

import click
from attrs import frozen

from claw.event_loop import run_async
from claw.report.summary import Summary, summaries
from claw.runs.controller import Controller, RunState
from claw.runs.local_controller import LocalController
from claw.tasks.suite import SuiteStamp
from claw_tui import figures, flags
from claw_tui.text import count, printable


@frozen
class RunReport:
    run: str
    state: RunState
    complete: bool
    left_out: dict[str, str]
    summaries: list[Summary]
    suites: tuple[SuiteStamp, ...]


async def report_of(controller: Controller, run: str) -> RunReport:
    manifest = await controller.manifest(run)
    async with aclosing(controller.watch(run)) as updates:
        now = await anext(updates)
    found = summaries(manifest, {trial.key: trial.record for trial in now.trials if trial.record})
    return RunReport(
        run, now.status.state, all(each.complete for each in found), manifest.left_out, found, manifest.suites
    )


def print_report(report: RunReport) -> None:
    figures.print_summaries(report.summaries)
    for suite in report.suites:
        click.echo(
            printable(
                f"Suite {suite.name} {suite.version} ({suite.digest}){'' if suite.intact else ', with edited tasks'}."
            )
        )
    if report.left_out:
        click.echo(f"--runnable-only left out {count(len(report.left_out), 'task')}; manifest.json says why.")


async def show_runs(folders: list[Path], as_json: bool) -> int:
    reports = [await report_of(LocalController(), str(folder.resolve())) for folder in folders]
    if as_json:
        figures.print_json(reports[0] if len(reports) == 1 else reports)
    for number, each in enumerate(reports if not as_json else ()):
        click.echo(f"{chr(10) * bool(number)}{printable(each.run)} ({each.state})\n")
        print_report(each)
    return 0 if all(each.complete for each in reports) else 1


@click.command()
@click.argument("folders", metavar="RUN_DIR...", nargs=-1, required=True, type=click.Path(path_type=Path))
@flags.as_json
def report(folders: tuple[Path, ...], as_json: bool) -> None:
    """A run may still be going. With --json, one run gives an object and several give an array."""
    sys.exit(run_async(show_runs(list(folders), as_json)))

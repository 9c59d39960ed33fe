"""claw report."""

import atexit
import gc
import sys
from codecs import BOM_UTF8
from collections.abc import Iterable
from pathlib import Path
from typing import Any, get_args

import click
import orjson
from attrs import frozen
from rich.cells import cell_len

from claw.collector import sparing_the_collector
from claw.report import overview, tables
from claw.report.output import output_file
from claw.report.overview import overview_of, read_entries
from claw.report.redaction import Redaction
from claw.report.sheets import SHEETS, as_csv
from claw.report.summary import Metric, Summary, summaries
from claw.runs.controller import Controller, RunState
from claw.runs.folder import RunFolder
from claw.tasks.suite import SuiteStamp
from claw_tui import figures, flags
from claw_tui.report_flags import Replays, Share, cell_flag
from claw_tui.text import count, one_line, printable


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
    state = (await controller.status(run)).state
    found = summaries(manifest, RunFolder(Path(run)).index(manifest))
    return RunReport(run, state, all(each.complete for each in found), manifest.left_out, found, manifest.suites)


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
    from claw.runs.local_controller import LocalController

    reports = [await report_of(LocalController(), str(folder.resolve())) for folder in folders]
    if as_json:
        figures.print_json(reports[0] if len(reports) == 1 else reports)
    for number, each in enumerate(reports if not as_json else ()):
        click.echo(f"{chr(10) * bool(number)}{printable(each.run)} ({each.state})\n")
        print_report(each)
    return 0 if all(each.complete for each in reports) else 1


def _print_blocks(blocks: Iterable[tables.Block]) -> None:
    for block in blocks:
        if isinstance(block, tables.Heading):
            click.secho(f"{one_line(block.text)}\n", bold=True, underline=True)
        elif isinstance(block, tables.Remark):
            click.secho(one_line(block.text, 700), fg="yellow" if block.warns else None)
        else:
            rows = [[one_line(cell, 80) for cell in row] for row in block.rows]
            widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
            click.secho(block.title, bold=True)
            for number, row in enumerate(rows):
                gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
                cells = [c + gaps[n] if n < block.labels else gaps[n] + c for n, c in enumerate(row)]
                click.secho("  " + "  ".join(cells), dim=not number)
            click.echo()


def _write(target: str, text: str, redact: Redaction, mark: bytes = b"") -> None:
    content = redact(text.encode())
    if target == "-":
        click.echo(content, nl=False)
    else:
        with output_file(Path(target).expanduser()) as file:
            file.write(mark + content)


_FILE = click.Path(dir_okay=False, allow_dash=True)


@click.command(cls=flags.SeveralValues)
@click.argument("folders", metavar="RUN_DIR...", nargs=-1, required=True, type=click.Path(path_type=Path))
@flags.as_json
@click.option(
    "--html", metavar="OUT", type=click.Path(path_type=Path), help="Write a static site: a folder, or NAME.html."
)
@click.option(
    "--replays",
    type=Replays(),
    metavar="N|all",
    help="How many trials the site replays. Default: all, or a sample of over 2,000.",
)
@click.option("--markdown", type=_FILE, help="Write Markdown; - is standard output.")
@click.option("--csv", type=_FILE, help="Write a table as CSV; - is standard output.")
@click.option("--table", type=click.Choice(list(SHEETS)), default="leaderboard", show_default=True, help="Of --csv.")
@click.option("--by", metavar="FACET...", multiple=True, help="The slices to print, such as storyline.")
@cell_flag
@click.option("--compare", is_flag=True, help="Test the other results against the first run, or the first cell.")
@click.option(
    "--metric",
    type=click.Choice(get_args(Metric), case_sensitive=False),
    default="score",
    show_default=True,
    help="Of the printed slices and the --fail flags.",
)
@click.option("--fail-under", type=Share(), help="Exit with 1 if a result is below this, such as 0.8 or 80%.")
@click.option("--fail-on-regression", is_flag=True, help="Compare, and exit with 1 on a loss that is not chance.")
@click.option(
    "--alpha", type=Share(), default=0.05, show_default=True, help="The largest p that is a regression; 1 is any loss."
)
@click.option("--allow-mixed", is_flag=True, help="Look for a regression even across suite versions or judges.")
def report(folders: tuple[Path, ...], as_json: bool, html: Path | None, metric: Metric, **given: Any) -> None:
    """A run may still be going. Runs of other tasks, judges or limits get a leaderboard of their own."""
    outputs = [as_json, given["markdown"] == "-", given["csv"] == "-"]
    if sum(outputs) > 1:
        raise click.UsageError("Only one of --json, --markdown and --csv can have standard output.")
    atexit.register(gc.freeze)  # or Python would walk and free every record on its way out
    with sparing_the_collector():
        found = overview_of(read_entries(folders, given["cells"]), given["compare"] or given["fail_on_regression"])
        blocks = list(tables.blocks(found, metric, given["by"]))
        failures = [] if given["fail_under"] is None else list(found.shortfalls(metric, given["fail_under"]))
        failures += (
            found.regressions(metric, given["alpha"], given["allow_mixed"]) if given["fail_on_regression"] else ()
        )
        redact = Redaction(run.manifest for run in found.runs)
        if as_json:
            click.echo(redact(orjson.dumps(overview.as_json(found), option=orjson.OPT_INDENT_2)))
        elif not any(outputs):
            _print_blocks(blocks)
        if given["markdown"]:
            _write(given["markdown"], tables.as_markdown(blocks), redact)
        if given["csv"]:
            _write(given["csv"], as_csv(found, given["table"]), redact, BOM_UTF8)  # or Excel misreads Chinese
        if html:
            from claw.report.site.writing import write_site

            home, replayed, played = write_site(found, html.expanduser(), given["replays"])
            sample = f" of {played:,}; `--replays all` writes them all" * (replayed < played)
            click.echo(printable(f"Open {home}. It has {count(replayed, 'replay')}{sample}."), err=True)
    for failure in failures:
        click.secho(f"FAILED: {one_line(failure, 400)}", fg="red", err=True)
    sys.exit(0 if found.complete and not failures else 1)

"""A report as headings, sentences and tables of plain text, for the terminal and for Markdown."""

import re
from collections.abc import Iterable, Iterator, Sequence

from attrs import frozen

from claw.errors import InputError, unknown
from claw.report import columns
from claw.report.causes import Cause
from claw.report.leaderboard import Leaderboard
from claw.report.overview import Contrast, Overview
from claw.report.slices import MAIN_FACETS
from claw.report.statistics import Difference, Estimate
from claw.report.summary import Metric, Summary

SHOWN_GAPS = 12
SHOWN_FLIPS = 30
INCOMPLETE = "INCOMPLETE: missing trials count as 0"


@frozen
class Heading:
    text: str


@frozen
class Remark:
    text: str
    warns: bool = False


@frozen
class Table:
    title: str
    rows: list[list[str]]
    """The header first."""
    labels: int = 1
    """How many columns, from the left, are words."""


Block = Heading | Remark | Table


def _rate(estimate: Estimate) -> str:
    return f"{estimate.value:.1%} [{columns.interval(estimate)}]"


def _results(board: Leaderboard, title: str, shown: Sequence[columns.Column], coverage: bool) -> Table:
    def cells(summary: Summary) -> Iterator[str]:
        for column in shown:
            yield _rate(value) if isinstance(value := column.of(summary), Estimate) else column.text(summary)
        yield from [f"{'! ' * (not summary.complete)}{summary.graded:,}/{summary.trials:,}"] * coverage

    header = ["#", "Result", *(column.title for column in shown), *["Graded"] * coverage]
    return Table(title, [header, *([str(row.rank), row.name, *cells(row.summary)] for row in board.rows)], 2)


def gaps(name: str, summary: Summary) -> Iterator[str]:
    for gap in summary.missing[:SHOWN_GAPS]:
        tasks = ", ".join(gap.tasks[:3]) + (f" and {len(gap.tasks) - 3:,} more" if len(gap.tasks) > 3 else "")
        yield f"{name}: {gap.trials:,} missing ({gap.outcome}) in {tasks}" + f": {gap.detail[:400]}" * bool(gap.detail)
    if len(summary.missing) > SHOWN_GAPS:
        yield f"{name}: {len(summary.missing) - SHOWN_GAPS:,} more reasons, which --json lists"


def _slices(board: Leaderboard, metric: Metric, by: Sequence[str]) -> Iterator[Table]:
    facets = board.rows[0].entry.results.facets
    wanted = by or [facet for facet in MAIN_FACETS if len(facets.get(facet, ())) > 1]
    figures = [row.entry.sliced for row in board.rows]
    roomy = len(board.rows) <= 3
    rows = [["Facet", "Value", "Tasks", *(row.name if roomy else f"#{n}" for n, row in enumerate(board.rows, 1))]]
    for facet in wanted:
        for place, (value, tasks) in enumerate(facets.get(facet, {}).items()):
            found = [each[facet, value].figure(metric) if (facet, value) in each else None for each in figures]
            cells = ["-" if each is None else _rate(each) if roomy else f"{each.value:.1%}" for each in found]
            rows.append(["" if place else facet, value, f"{len(tasks):,}", *cells])
    if len(rows) > 1:
        yield Table(f"{metric.capitalize()} by slice" + ", for the leaderboard's rows in order" * (not roomy), rows, 2)


def _board(board: Leaderboard, metric: Metric, by: Sequence[str]) -> Iterator[Block]:
    summaries = [row.summary for row in board.rows]
    yield Heading(board.title)
    yield from (Remark(f"Not ranked with the first board. {reason}", True) for reason in board.apart)
    yield _results(board, "Leaderboard", columns.rates(summaries), True)
    if not all(each.complete for each in summaries):
        yield Remark(INCOMPLETE, True)
        yield from (Remark(gap) for row in board.rows for gap in gaps(row.name, row.summary))
    yield _results(board, "Dimensions and cost", [*columns.qualities(summaries), *columns.spending(summaries)], False)
    if matrix := board.matrix:
        rows = [
            [
                model,
                *(
                    _rate(r.summary.figure(metric)) if (r := matrix.rows.get((model, h))) else "-"
                    for h in matrix.harnesses
                ),
            ]
            for model in matrix.models
        ]
        yield Table(f"{metric.capitalize()} by model and harness", [["Model", *matrix.harnesses], *rows])
    if causes := [cause for cause in Cause if any(cause in each.causes for each in summaries)]:
        rows = [[row.name, *(f"{row.summary.causes.get(cause, 0):,}" for cause in causes)] for row in board.rows]
        yield Table("Why trials failed", [["Result", *(cause.label for cause in causes)], *rows])
    yield from _slices(board, metric, by)
    yield from (Remark(f"Rule: {rule}") for rule in sorted({rule for each in summaries for rule in each.rules}))


def change_row(name: str, change: Difference) -> list[str]:
    ends = f"{change.low * 100:+.1f} to {change.high * 100:+.1f}"
    chance = "<0.0001" if change.p < 0.0001 else f"{change.p:.2g}"
    return [name, f"{change.value * 100:+.1f}", ends, chance, f"{change.tasks:,}"]


def changes(contrast: Contrast) -> list[list[str]]:
    found = {"Score": contrast.found.score, "Pass@1": contrast.found.pass_rate}
    header = ["Figure", "B − A, points", "95% interval", "p", "Tasks"]
    return [header, *(change_row(name, each) for name, each in found.items() if each)]


def _contrast(contrast: Contrast) -> Iterator[Block]:
    found = contrast.found
    yield Heading("A: {}; B: {}".format(*contrast.names))
    yield from (Remark(each, True) for each in found.caveats)
    if found.score:
        yield Table("Paired test, on the unchanged tasks that are graded in both", changes(contrast))
    if not found.flips:
        yield Remark("No task flipped.")
        return
    worse = sum(flip.gain < 0 for flip in found.flips)
    rows = [
        [
            flip.task_id + " (the task differs)" * flip.task_changed,
            *("{}/{}".format(*s) for s in (flip.first, flip.second)),
        ]
        for flip in found.flips[:SHOWN_FLIPS]
    ]
    title = f"Tasks that flipped: {worse:,} worse in B, {len(found.flips) - worse:,} better"
    yield Table(title, [["Task", "Passed in A", "Passed in B"], *rows])
    if len(found.flips) > SHOWN_FLIPS:
        yield Remark(f"And {len(found.flips) - SHOWN_FLIPS:,} more, which --json and --html list.")


def blocks(overview: Overview, metric: Metric = "score", by: Sequence[str] = ()) -> Iterator[Block]:
    known = {facet for run in overview.runs for facet in run.facets}
    if absent := [facet for facet in by if facet not in known]:
        raise InputError(f"--by: {unknown('facet', absent[0], known)}")
    for board in overview.boards:
        yield from _board(board, metric, by)
    for contrast in overview.contrasts:
        yield from _contrast(contrast)
    for run in overview.runs:
        yield from [Remark(f"{run.folder.name} is {run.state}.", True)] * (run.state != "finished")
        if left_out := run.manifest.left_out:
            yield Remark(f"--runnable-only left {len(left_out):,} of the tasks out of {run.folder.name}.", True)
    yield Remark("Brackets are 95% intervals, clustered by task.")


def _escaped(text: str) -> str:
    """A bracket that holds an interval can be no link, and stays as it is."""
    plain = " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text).split())
    return re.sub(r"[\\`*_<>|~&$#]|\](?=[(\[:])|:(?=//)|(?<=www)\.|^[-+=]", r"\\\g<0>", plain)


def as_markdown(parts: Iterable[Block]) -> str:
    written = []
    for block in parts:
        if isinstance(block, Heading):
            written.append(f"## {_escaped(block.text)}")
        elif isinstance(block, Remark):
            written.append(f"**{_escaped(block.text)}**" if block.warns else _escaped(block.text))
        else:
            header, *rows = [f"| {' | '.join(map(_escaped, row))} |" for row in block.rows]
            rule = "|---" * block.labels + "|---:" * (len(block.rows[0]) - block.labels) + "|"
            written.append("\n".join([f"### {_escaped(block.title)}", "", header, rule, *rows]))
    return "\n\n".join(written) + "\n"

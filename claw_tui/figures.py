"""Summaries and grades as lines of text. They are plain, so that they read the same in a log."""

from collections.abc import Iterator, Sequence

import click
import orjson
from rich.cells import cell_len, set_cell_size

from claw import stored
from claw.grading.grade import Grade
from claw.report.statistics import Estimate
from claw.report.summary import DIMENSIONS, Summary
from claw_tui.text import count, one_line

_SHOWN_GAPS = 12


def print_json(value: object) -> None:
    click.echo(orjson.dumps(stored.plain(value), option=orjson.OPT_INDENT_2))


def table(rows: Sequence[Sequence[str]], indent: str = "") -> Iterator[str]:
    widths = [max(cell_len(row[column]) for row in rows) for column in range(len(rows[0]))]
    for row in rows:
        yield (indent + "  ".join(set_cell_size(cell, width) for cell, width in zip(row, widths, strict=True))).rstrip()


def _percent(estimate: Estimate) -> str:
    return f"{estimate.value:6.1%}  [{estimate.low:.1%}, {estimate.high:.1%}]"


def _summary(summary: Summary) -> Iterator[str]:
    title = one_line(summary.label + (f", {summary.subset}" if summary.subset else ""))
    coverage = f"{summary.graded:,} of {count(summary.trials, 'trial')} graded, {count(summary.tasks, 'task')}"
    warning = "" if summary.complete else click.style("  INCOMPLETE: missing trials count as 0", "yellow", bold=True)
    yield f"{click.style(title, bold=True)}: {coverage}{warning}"
    rows = [["Score", _percent(summary.score)], ["Pass@1", _percent(summary.pass_at["1"])]]
    for k in list(summary.pass_at)[1:]:
        rows += [[f"Pass@{k}", _percent(summary.pass_at[k])], [f"Pass^{k}", _percent(summary.pass_hat[k])]]
    for name, each in summary.dimensions.items():
        partial = f"  (in {count(each.trials, 'trial')})" if each.trials != summary.trials else ""
        rows.append([name.capitalize(), "not measured" if each.mean is None else f"{each.mean:6.1%}{partial}"])
    if usage := summary.model and summary.usage:
        cost = "" if usage.cost is None else f", ${usage.cost:,.4f}"
        retried = f"; {summary.retried_usage.tokens:,} more in retried attempts" if summary.retried_usage.tokens else ""
        about = " (estimated: the server sent no counts)" if usage.estimated else ""
        rows.append(["Tokens", f"{usage.input_tokens:,} in, {usage.output_tokens:,} out{cost}{about}{retried}"])
    if set(summary.outcomes) != {"finished"}:
        rows.append(["Outcomes", ", ".join(f"{number:,} {name}" for name, number in summary.outcomes.items())])
    rows += [["Rule", rule] for rule in summary.rules]
    yield from table(rows, "  ")
    for gap in summary.missing[:_SHOWN_GAPS] if not summary.subset else ():
        more = f" and {len(gap.tasks) - 3} more" if len(gap.tasks) > 3 else ""
        yield f"  {count(gap.trials, 'trial')} missing ({gap.outcome}) in {one_line(', '.join(gap.tasks[:3]))}{more}"
        yield from [f"      {one_line(gap.detail, 400)}"] if gap.detail else []
    if len(summary.missing) > _SHOWN_GAPS and not summary.subset:
        yield f"  and {len(summary.missing) - _SHOWN_GAPS} more reasons, which --json lists"


def print_summaries(summaries: Sequence[Summary]) -> None:
    for summary in summaries:
        click.echo("\n".join([*_summary(summary), ""]))
    click.echo("Brackets are 95% intervals, clustered by task.")


def print_grade(grade: Grade) -> None:
    for finding in grade.findings:
        mark = click.style("holds", "green") if finding.holds else click.style("FAILS", "red")
        click.echo(f"  {mark}  {one_line(finding.name)}" + ("" if finding.role == "required" else f" ({finding.role})"))
        if not finding.holds:
            click.echo(f"         expected: {one_line(finding.expected, 600)}")
            click.echo(f"         found:    {one_line(finding.found, 600)}")
    for verdict in grade.verdicts:
        score = "" if verdict.score is None else f" {verdict.score:.2f}"
        click.echo(f"  judge{score}: {one_line(verdict.reasoning, 400)}")
    dimensions = {name: getattr(grade, name) for name in DIMENSIONS}
    rows = [[f"{name}:", "not measured" if value is None else f"{value:.4g}"] for name, value in dimensions.items()]
    rows += [["task_score:", f"{grade.score:.4g}"], ["passed:", str(grade.passed)], ["rule:", grade.rule]]
    click.echo("\n".join(table(rows, "  ")))

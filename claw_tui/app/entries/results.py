"""What came of a trial: its checks, what it changed, the judge's words, and its sandbox's output."""

from collections.abc import Iterator, Sequence
from functools import partial

from claw.evidence import Evidence, ToolUse
from claw.grading.grade import Finding
from claw.report.summary import DIMENSIONS
from claw.runs.record import TrialRecord
from claw.tasks.workspace_tools import SHELL
from claw_tui.app import wording
from claw_tui.app.entries.entry import LONG, Entry, compact, data, prose, unfolded
from claw_tui.app.entries.transcript import ending_entry
from claw_tui.app.spans import Span
from mock_services.kernel.records import Call, Change


def _finding(finding: Finding) -> Entry:
    body: list[Span] = [
        (f"expected  {finding.expected}", "plain"),
        (f"found     {finding.found}", "plain" if finding.holds else "bad"),
    ]
    title, role = f"{'✓' if finding.holds else '✗'} {finding.name}", finding.role
    return Entry(title, "good" if finding.holds else "bad", "" if role == "required" else role, lambda: body)


def checks(record: TrialRecord | None) -> list[Entry]:
    """Those that fail come first."""
    if record is None:
        return []
    if (grade := record.grade) is None:
        return [prose(f"! Not graded: {record.outcome.replace('_', ' ')}", record.detail, "warning")]
    measured = {name: value for name in DIMENSIONS if (value := getattr(grade, name)) is not None}
    dimensions = " · ".join(f"{name} {wording.percent(value)}" for name, value in measured.items())
    score = prose(f"Score {grade.score:.2f}", f"{dimensions}\n{grade.rule}")
    return [*map(_finding, sorted(grade.findings, key=lambda finding: finding.holds)), score]


def verdicts(record: TrialRecord | None) -> list[Entry]:
    entries = []
    for verdict in record.grade.verdicts if record and record.grade else ():
        title = "Reply to the grader" if verdict.score is None else f"Verdict {verdict.score:.2f}"
        entries += [prose(title, verdict.reasoning, "accent"), prose("Rubric", verdict.rubric, "muted", folded=True)]
    return entries


def _differences(change: Change) -> Iterator[Span]:
    for name in change.fields:
        if change.before and name in change.before:
            yield data({name: change.before[name]}, "bad", "- ")
        if change.after and name in change.after:
            yield data({name: change.after[name]}, "good", "+ ")


def state_diff(evidence: Evidence) -> list[Entry]:
    marks = {"created": "+", "updated": "~", "deleted": "-"}
    records = [
        Entry(f"{marks[each.kind]} {each.table} {each.id}", "strong", each.kind, partial(_differences, each))
        for each in evidence.changes
    ]
    files = [
        prose(f"{marks[each.kind]} {path}", each.text or "", gist=f"file {each.kind}, {wording.amount(each.size)}B")
        for path, each in evidence.files.items()
    ]
    return records + files


def _command(call: Call) -> Entry:
    result = call.result if isinstance(call.result, dict) else {"error": call.result}
    command = compact(call.arguments.get("command", "") if isinstance(call.arguments, dict) else call.arguments)
    body: list[Span] = [(command, "muted")] if "\n" in command or len(command) > 60 else []
    body += [(str(result["stdout"]).rstrip("\n"), "plain")] if result.get("stdout") else []
    for stream in ("stderr", "error"):
        if text := result.get(stream):
            body.append(("\n".join(unfolded({stream: str(text).rstrip("\n")})), "warning"))
    code = result.get("exit_code")
    gist = "did not run" if code is None else f"exit {code}"
    long = sum(len(text) for text, _ in body) > LONG
    return Entry(f"$ {command[:60]}", "strong" if code == 0 else "bad", gist, (lambda: body) if body else None, long)


def sandbox_logs(attempts: Sequence[Evidence]) -> list[Entry]:
    entries = []
    for number, attempt in enumerate(attempts, 1):
        entries += [_command(use.call) for use in attempt.of(ToolUse) if use.call.route == SHELL.route]
        if attempt.ending:
            entries.append(ending_entry(attempt.ending, f"Attempt {number}"))
        elif number < len(attempts):
            entries.append(Entry(f"■ Attempt {number}: interrupted", "warning"))
    return entries

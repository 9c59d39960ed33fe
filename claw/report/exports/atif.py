"""ATIF, Harbor's trajectory format: a folder for each trial."""

import itertools
from collections.abc import Iterator
from pathlib import Path

from claw import stored
from claw.evidence import Evidence, ToolUse, Usage
from claw.report.exports.job import Job, Json, Trial
from claw.report.leaderboard import run_names
from claw.report.output import output_file
from claw.report.summary import DIMENSIONS
from claw.report.transcript import Exchange, Turn, wakes_of
from claw.runs.manifest import file_name
from mock_services.kernel.records import parse_request

VERSION = "ATIF-v1.8"
_IMAGE_TYPES = ("image/jpeg", "image/png", "image/gif", "image/webp")


def _metrics(usage: Usage, prefix: str = "") -> Json:
    counts = {"prompt_tokens": usage.input_tokens, "completion_tokens": usage.output_tokens, "cost_usd": usage.cost}
    return {prefix + name: value for name, value in counts.items() if value is not None}


def _result(exchange: Exchange, evidence: Evidence, folder: Path) -> Json:
    text, parts = exchange.result.text if exchange.result else "", []
    for image in exchange.images:
        if image.media_type in _IMAGE_TYPES and image.name in evidence.kept:
            with output_file(folder / "images" / image.name) as file:
                file.write(evidence.kept[image.name])
            parts.append({"type": "image", "source": {"media_type": image.media_type, "path": f"images/{image.name}"}})
    return {"source_call_id": exchange.call.id, "content": [{"type": "text", "text": text}, *parts] if parts else text}


def _call(exchange: Exchange) -> Json:
    call, arguments = exchange.call, parse_request(exchange.call.arguments)
    broken = {"extra": {"raw_arguments": call.arguments}} if arguments is None else {}
    return {"tool_call_id": call.id, "function_name": call.name, "arguments": arguments or {}, **broken}


def _step(turn: Turn, evidence: Evidence, folder: Path) -> Json:
    message = turn.message
    if message.role != "assistant":
        return {"source": message.role, "message": message.text}
    results = [_result(each, evidence, folder) for each in turn.exchanges if each.result]
    optional = {
        "reasoning_content": message.reasoning,
        "tool_calls": [_call(each) for each in turn.exchanges],
        "observation": results and {"results": results},
        "metrics": message.usage and _metrics(message.usage),
    }
    return {"source": "agent", "message": message.text, **{name: value for name, value in optional.items() if value}}


def _steps(evidence: Evidence, folder: Path) -> Iterator[Json]:
    numbers = itertools.count(1)
    for number, wake in enumerate(wakes_of(evidence), 1):
        extra: Json = {}
        for step in wake.steps:
            if isinstance(step, Turn):
                extra = {"wake": number, "world_time": wake.at}
                yield {"step_id": next(numbers), **_step(step, evidence, folder), "extra": extra}
            elif isinstance(step, ToolUse):  # what a command or a tap did to a service
                made = {"tool": step.tool, "arguments": step.call.arguments, "status": step.call.status}
                extra.setdefault("service_calls", []).append(made)


def _trajectory(trial: Trial, evidence: Evidence, steps: list[Json], name: str) -> Json:
    cell, record, grade = trial.entry.cell, trial.record, trial.grade
    agent: Json = {"name": cell.agent, "version": cell.build.get("version", trial.entry.results.manifest.claw_version)}
    agent |= {"tool_definitions": trial.tools(evidence).functions, **({"model_name": cell.model} if cell.model else {})}
    graded = {name: getattr(grade, name) for name in ("rule", *DIMENSIONS)}
    return {
        "schema_version": VERSION,
        "session_id": name,
        "agent": agent,
        "steps": steps,
        "final_metrics": _metrics(record.effort.usage, "total_") | {"total_steps": len(steps)},
        "extra": trial.facts | graded | stored.plain({"outcome": record.outcome, "cause": record.cause}),
    }


def atif(job: Job) -> None:
    runs = run_names(job.entries)
    for trial in job.trials(for_training=False):
        if job.min_score is not None and not job.is_good(trial):
            job.done.left_out["trials under --min-score"] += 1
            continue
        parts = runs[trial.entry.results], trial.entry.cell.name, f"{trial.task.id}.{trial.record.trial}"
        name, evidence = "/".join(map(file_name, parts)), trial.evidence()
        if steps := list(_steps(evidence, job.output / name)):
            job.write_document(job.output / name / "trajectory.json", _trajectory(trial, evidence, steps, name))
        else:
            job.done.left_out["trials whose trace is gone or has no message"] += 1
    if not job.done.written:
        raise job.nothing()

"""A trial's wakes as chats that a chat template can render."""

import hashlib
import itertools
from collections.abc import Iterator
from pathlib import Path

from attrs import frozen

from claw.agents.briefing import SCHEMA_TOOL
from claw.evidence import Attached, Evidence, Kept
from claw.report.exports.job import Job, Json, Trial
from claw.report.output import output_file
from claw.report.transcript import Awake, Exchange, wakes_of
from mock_services.kernel.records import parse_request

IMAGE = "<image>"


@frozen
class Chat:
    messages: list[Json]
    tools: list[Json]
    images: list[tuple[str, bytes]]
    """One for each message that is IMAGE, named by its content."""
    deeds: list[object]
    """The calls that changed something."""


def _asked_for(exchange: Exchange) -> list[object]:
    names = (parse_request(exchange.call.arguments) or {}).get("tool_names")
    return (
        [exchange.call.name]
        if exchange.call.name != SCHEMA_TOOL.name
        else names
        if isinstance(names, list)
        else [names]
    )


def _offered(trial: Trial, evidence: Evidence, wake: Awake, number: int) -> list[Json]:
    """In skill mode, the tools as they stood at the wake's end."""
    tools = trial.tools(evidence, number)
    if not trial.entry.results.briefs.tasks[trial.task.id].skill_mode or any(
        k.kind == "tools" for k in evidence.of(Kept)
    ):
        return tools
    by_name = {tool["function"]["name"]: tool for tool in tools}
    names = [str(name) for turn in wake.turns for each in turn.exchanges for name in _asked_for(each)]
    return [SCHEMA_TOOL.as_function, *(by_name[name] for name in dict.fromkeys(names) if name in by_name)]


def _messages(wake: Awake, sees: bool) -> Iterator[tuple[Json, Kept | None]]:
    """Calls are numbered afresh, so that equal conversations are equal, in the one form that all templates take."""
    numbers = itertools.count(1)
    for place, turn in enumerate(wake.turns):
        role = turn.message.role
        if role == "system" and turn.message.usage:  # the reply to a harness's side request, which is no turn
            continue
        # Many templates take a system message only at the start.
        said: Json = {"role": "user" if role == "system" and place else role, "content": turn.message.text}
        calls = [(f"call{next(numbers):05}", each) for each in turn.exchanges]
        if turn.message.reasoning:
            said["reasoning_content"] = turn.message.reasoning
        if calls:
            functions = [{"name": e.call.name, "arguments": parse_request(e.call.arguments) or {}} for _, e in calls]
            said["tool_calls"] = [
                {"id": number, "type": "function", "function": function}
                for (number, _), function in zip(calls, functions, strict=True)
            ]
        yield said, None
        for number, each in calls:
            if each.result:
                yield (
                    {"role": "tool", "tool_call_id": number, "name": each.call.name, "content": each.result.text},
                    None,
                )
        yield from (({"role": "user", "content": IMAGE}, image) for _, each in calls for image in each.images if sees)


def chats_of(job: Job, trial: Trial) -> list[Chat]:
    """One for each wake, ending with the agent's last words in it. None, if not all that it was shown is at hand."""
    evidence, model = trial.evidence(), trial.entry.cell.entry
    sees = model is None or "image" in model.behaviour.get("input_modalities", ())
    if not evidence.whole or any(k.kind == "image" and k.name not in evidence.kept for k in evidence.of(Kept)):
        job.done.left_out["trials whose trace or pictures are gone"] += 1
        return []
    if any(each.media_type.startswith("image/") for each in evidence.of(Attached)):
        job.done.left_out["trials with a picture in the prompt, which a run does not keep"] += 1
        return []
    chats = []
    for number, wake in enumerate(wakes_of(evidence), 1):
        messages = list(_messages(wake, sees))
        while messages and messages[-1][0]["role"] != "assistant":
            messages.pop()
        pictures = [(Path(image.name).suffix, evidence.kept[image.name]) for _, image in messages if image]
        images = [(hashlib.sha256(content).hexdigest()[:20] + suffix, content) for suffix, content in pictures]
        deeds: list[object] = [(use.tool, use.call.request) for use in wake.uses if use.call.changes]
        chats.append(Chat([message for message, _ in messages], _offered(trial, evidence, wake, number), images, deeds))
    return chats


def stored_images(job: Job, images: list[tuple[str, bytes]]) -> list[str]:
    """Their paths from the output's folder."""
    folder = job.output.with_suffix(".images")
    for name, content in images:
        if not (folder / name).exists():
            with output_file(folder / name) as file:
                file.write(content)
    return [f"{folder.name}/{name}" for name, _ in images]

"""A trial's wakes as chats that a chat template can render."""

import hashlib
import itertools
from collections.abc import Iterator
from pathlib import Path

from attrs import evolve, frozen

from claw.agents.briefing import SCHEMA_TOOL
from claw.agents.harness.transcript import PROMPT_MARK
from claw.evidence import Attached, Kept
from claw.report.exports.job import Job, Json, Tools, Trial
from claw.report.output import output_file
from claw.report.transcript import Awake, Exchange, Turn, wakes_of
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
    harness: object
    """Which one it was held in, or None."""

    @property
    def opening(self) -> list[Json]:
        """What the agent was told before it first spoke."""
        return list(itertools.takewhile(lambda message: message["role"] != "assistant", self.messages))


def _asked_for(exchange: Exchange) -> list[object]:
    if exchange.call.name != SCHEMA_TOOL.name:
        return [exchange.call.name]
    names = (parse_request(exchange.call.arguments) or {}).get("tool_names")
    return names if isinstance(names, list) else [names]


def _offered(tools: Tools, wake: Awake, skill_mode: bool) -> list[Json]:
    """In skill mode, the tools as they stood at the wake's end."""
    by_name = {tool["function"]["name"]: tool for tool in tools.functions}
    if names := tools.harness_names:
        return [tool | {"function": tool["function"] | {"name": names[name]}} for name, tool in by_name.items()]
    if not skill_mode:
        return tools.functions
    asked = [str(name) for turn in wake.turns for each in turn.exchanges for name in _asked_for(each)]
    return [SCHEMA_TOOL.as_function, *(by_name[name] for name in dict.fromkeys(asked) if name in by_name)]


def _as_sent(wake: Awake) -> list[Turn]:
    """A trace has what a harness says as the system's, and the prompt apart from what the harness wraps it in."""
    turns: list[Turn] = []
    prompt, unanswered = "", None
    for turn in wake.turns:
        message = turn.message
        if message.role == "system" and message.usage:  # the reply to a side request, which is no turn
            continue
        if message.role == "system" and turns:  # many templates take a system message only at the start
            if prompt and PROMPT_MARK in message.text:
                message = evolve(message, text=message.text.replace(PROMPT_MARK, prompt))
                turns = [each for each in turns if each is not unanswered]
            turn = Turn(evolve(message, role="user"))
        else:
            prompt, unanswered = (message.text, turn) if message.role == "user" else (prompt, None)
        turns.append(turn)
    return turns


def _messages(wake: Awake, names: dict[str, str], sees: bool) -> Iterator[tuple[Json, Kept | None]]:
    """Calls are numbered afresh, so that equal conversations are equal, in the one form that all templates take."""
    numbers = itertools.count(1)
    for turn in _as_sent(wake):
        said: Json = {"role": turn.message.role, "content": turn.message.text}
        if turn.message.reasoning:
            said["reasoning_content"] = turn.message.reasoning
        results = []
        for each in turn.exchanges:
            call_id, name = f"call{next(numbers):05}", names.get(each.call.name, each.call.name)
            function = {"name": name, "arguments": parse_request(each.call.arguments) or {}}
            said.setdefault("tool_calls", []).append({"id": call_id, "type": "function", "function": function})
            if each.result:
                results.append({"role": "tool", "tool_call_id": call_id, "name": name, "content": each.result.text})
        yield from ((each, None) for each in (said, *results))
        shown = [image for each in turn.exchanges for image in each.images if sees]
        yield from (({"role": "user", "content": IMAGE}, image) for image in shown)


def chats_of(job: Job, trial: Trial) -> list[Chat]:
    """One for each wake, ending with the agent's last words in it. Empty, if not all that it was shown is at hand."""
    evidence, cell = trial.evidence(), trial.entry.cell
    sees = cell.entry is None or "image" in cell.entry.behaviour.get("input_modalities", ())
    if not evidence.whole or any(k.kind == "image" and k.name not in evidence.kept for k in evidence.of(Kept)):
        job.done.left_out["trials whose trace or pictures are gone"] += 1
        return []
    if any(each.media_type.startswith("image/") for each in evidence.of(Attached)):
        job.done.left_out["trials with a picture in the prompt, which a run does not keep"] += 1
        return []
    chats, skill_mode = [], trial.entry.results.briefs.tasks[trial.task.id].skill_mode
    for number, wake in enumerate(wakes_of(evidence), 1):
        tools = trial.tools(evidence, number)
        messages = list(_messages(wake, tools.harness_names, sees))
        while messages and messages[-1][0]["role"] != "assistant":
            messages.pop()
        pictures = [(Path(image.name).suffix, evidence.kept[image.name]) for _, image in messages if image]
        images = [(hashlib.sha256(content).hexdigest()[:20] + suffix, content) for suffix, content in pictures]
        deeds: list[object] = [(use.tool, use.call.request) for use in wake.uses if use.call.changes]
        harness = (cell.agent, cell.build) if tools.harness_names else None
        chats.append(Chat([each for each, _ in messages], _offered(tools, wake, skill_mode), images, deeds, harness))
    return chats


def stored_images(job: Job, images: list[tuple[str, bytes]]) -> list[str]:
    """Their paths from the output's folder."""
    folder = job.output.with_suffix(".images")
    for name, content in images:
        if not (folder / name).exists():
            with output_file(folder / name) as file:
                file.write(content)
    return [f"{folder.name}/{name}" for name, _ in images]

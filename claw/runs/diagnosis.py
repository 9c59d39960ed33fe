"""Trying out what a run would rely on, without starting one."""

import platform
import tempfile
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Literal

from attrs import evolve, frozen

import claw
from claw.config import LoadedConfig, load_config
from claw.errors import ClawError
from claw.models.conversation import Conversation
from claw.models.endpoint import Endpoint
from claw.models.settings import ModelSettings, public_url
from claw.outcomes import TrialStop
from claw.runs import endpoints
from claw.runs.equipment import equipped
from claw.runs.options import RunOptions
from claw.runs.plan import open_runtime, runtime_settings
from claw.runs.selection import select_tasks
from claw.sandbox import browser
from claw.tasks.task import Need

_CLOCK = {"name": "read_clock", "description": "Tell the time.", "parameters": {"type": "object", "properties": {}}}


@frozen
class Diagnosis:
    subject: str
    level: Literal["ok", "note", "problem"]
    detail: str


async def _try_model(endpoint: Endpoint) -> Diagnosis:
    conversation = Conversation([{"role": "user", "content": "What time is it? Find out with your tool."}])
    conversation.offer([{"type": "function", "function": _CLOCK}])
    conversation.schemas = {"read_clock": {}}
    reply = await endpoint.complete(conversation)
    settings = endpoint.settings
    answered = f"{settings.model_id} at {public_url(settings.base_url or '')} answered in {reply.seconds:.1f} s"
    if reply.message.tool_calls:
        return Diagnosis("model", "ok", f"{answered}, with a tool call")
    return Diagnosis("model", "note", f"{answered}, but called no tool; is tool calling enabled on the server?")


async def _try_endpoint(subject: str, settings: ModelSettings, options: RunOptions) -> Diagnosis:
    impatient = evolve(settings, retries=0, timeout=min(settings.timeout, 120))
    runtime = open_runtime(options, LoadedConfig(), [], None)
    judge, models = (impatient, {}) if subject == "judge" else (None, {subject: impatient})
    try:
        with tempfile.TemporaryDirectory() as logs:
            async with equipped(runtime, Path(logs), {}, 1, judge, models) as equipment:
                if equipment.means.judge:
                    verdict = await equipment.means.judge.score("The sum is right.", [("The work", "2 + 2 = 4")])
                    return Diagnosis(subject, "ok", f"{settings.model_id} gave a valid verdict ({verdict.score})")
                return evolve(await _try_model(equipment.models[subject]), subject=subject)
    except (TrialStop, ClawError) as error:
        return Diagnosis(subject, "problem", str(error))


async def diagnose(options: RunOptions) -> AsyncIterator[Diagnosis]:
    """Only the endpoints that the user configured are contacted, with one short request each."""
    yield Diagnosis("version", "ok", f"claw-anything {claw.__version__}, Python {platform.python_version()}")
    loaded = load_config(options.config)
    yield Diagnosis("config", "ok", str(loaded.file or "none; flags alone will do"))
    for note in loaded.notes:
        yield Diagnosis("config", "note", note)
    tasks = select_tasks(options, loaded.config)
    blocked = sum(bool(task.blockers) for task in tasks)
    yield Diagnosis(
        "tasks",
        "note" if blocked else "ok",
        f"{len(tasks)} load" + f"; {blocked} are blocked (see `claw list`)" * bool(blocked),
    )

    runtime = open_runtime(options, loaded, tasks, None)
    try:
        abilities = await runtime.probe(set(Need) - {Need.BROWSER})
    finally:
        await runtime.close()
    without = "; tasks with a shell or a Python grader cannot run, and all others can"
    yield Diagnosis(
        "sandbox", *(("ok", abilities.note) if abilities.confines_code else ("note", abilities.note + without))
    )
    if abilities.note == "bubblewrap":
        lack = await browser.problem(runtime_settings(options, loaded))
        yield Diagnosis(
            "browser", "note" if lack else "ok", f"{lack}; only web tasks need it" if lack else "Chromium starts"
        )

    models = endpoints.models(options, loaded.config)
    if not models:
        yield Diagnosis("model", "note", "none is configured; pass --model and --base-url to try one")
    for settings in models.values():
        yield await _try_endpoint("model", settings, options)
    if judge := endpoints.judge(options, loaded.config):
        yield await _try_endpoint("judge", judge, options)
    else:
        yield Diagnosis("judge", "note", "none is configured; the shipped tasks pass or fail without one")
    if loaded.config.user_agent_model.model_id and (user := endpoints.simulated_user(options, loaded.config)):
        yield await _try_endpoint("simulated user", user, options)

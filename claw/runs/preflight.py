"""What can be told about a run before it is submitted. Both calls block, so a controller makes them in a thread."""

import asyncio

from claw.agents import ALIASES
from claw.config import load_config
from claw.errors import ClawError
from claw.runs.casting import agent_names
from claw.runs.controller import Offer, Prospect
from claw.runs.options import RunOptions
from claw.runs.plan import make_plan
from claw.sandbox.runtime import RUNTIMES


def offer(config_file: str | None) -> Offer:
    config = (loaded := load_config(config_file)).config
    return Offer(
        models=tuple(dict.fromkeys(filter(None, [config.model.model_id, *config.models]))),
        agents=tuple(agent_names(loaded)),
        runtimes=tuple(RUNTIMES.names()),
        default_agent=ALIASES.get(config.agent.agent_type, config.agent.agent_type),
        default_model=config.model.model_id,
        default_judge=config.judge.model_id if config.judge.enabled else None,
    )


def check(options: RunOptions) -> Prospect:
    try:
        loaded = load_config(options.config)
        plan = asyncio.run(make_plan(options, loaded))
    except ClawError as error:
        return Prospect(problem=str(error))
    manifest = plan.manifest
    unmet = {task_id: reason for (_, task_id), reason in plan.unmet.items()}
    return Prospect(len(manifest.tasks) * len(manifest.cells) * manifest.trials, None, loaded.notes, unmet)

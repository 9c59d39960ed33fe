"""Agents by name. A package adds its own under the entry point group `claw.agents`."""

from collections.abc import Callable

from claw.agents.agent import Agent
from claw.plugins import Registry

AGENTS: Registry[Callable[[], Agent]] = Registry(
    "agent",
    "claw.agents",
    {
        "loop": "claw.agents.loop:Loop",
        "reference": "claw.agents.baselines:Reference",
        "idle": "claw.agents.baselines:Idle",
        "dump": "claw.agents.baselines:Dump",
        "always-notify": "claw.agents.baselines:AlwaysNotify",
    },
)
ALIASES = {"openai-compat": "loop"}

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
        "openharness": "claw.agents.harness.openharness:OpenHarness",
        "openharness-ext": "claw.agents.harness.openharness:OpenHarness",
        "hermes": "claw.agents.harness.hermes:Hermes",
        "openclaw": "claw.agents.harness.openclaw:OpenClaw",
        "qwenpaw": "claw.agents.harness.qwenpaw:QwenPaw",
    },
)
ALIASES = {"openai-compat": "loop"}

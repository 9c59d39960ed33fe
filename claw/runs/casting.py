"""The agents of a run, set up as its flags and its config say."""

from collections.abc import Iterable

from claw.agents import AGENTS, ALIASES
from claw.agents.agent import Agent
from claw.config import LoadedConfig
from claw.errors import InputError, unknown
from claw.runs.options import RunOptions
from claw.sandbox.installation import Installation

_OPENHARNESS = {"openharness", "openharness-ext"}


def agent_names(loaded: LoadedConfig) -> list[str]:
    return list(dict.fromkeys([*AGENTS.names(), *loaded.config.agents]))


def _agent(name: str, options: RunOptions, loaded: LoadedConfig) -> Agent:
    if settings := loaded.config.agents.get(name):
        from claw.agents.harness.command import Command, CommandWithNoModel

        if name in AGENTS:
            raise InputError(f"{loaded.file}: agents.{name}: another agent has that name")
        assert loaded.file
        return (Command if settings.uses_model else CommandWithNoModel)(name, settings, loaded.file)
    if name in _OPENHARNESS:
        from claw.agents.harness import oh_settings, openharness

        behaviour = oh_settings.behaviour(options.oh_settings) if options.oh_settings else None
        return openharness.OpenHarness(behaviour, own_tools=not options.oh_disable_builtin_tools)
    try:
        make = AGENTS[name]
    except InputError:
        raise InputError(unknown("agent", name, agent_names(loaded))) from None
    return make()


def cast(options: RunOptions, loaded: LoadedConfig) -> tuple[dict[str, Agent], LoadedConfig]:
    """The agents by name, and the config with what their own settings add to it."""
    names = [ALIASES.get(name, name) for name in options.agents or (loaded.config.agent.agent_type,)]
    if (options.oh_settings or options.oh_disable_builtin_tools) and _OPENHARNESS.isdisjoint(names):
        flag = "--oh-settings" if options.oh_settings else "--oh-disable-builtin-tools"
        raise InputError(f"{flag} needs --agent openharness or openharness-ext")
    if options.oh_settings:
        from claw.agents.harness.oh_settings import with_its_model

        named = bool(options.base_url or (options.models and loaded.config.model.base_url))
        loaded = with_its_model(loaded, options.oh_settings, named)
    return {name: _agent(name, options, loaded) for name in names}, loaded


def installations(names: Iterable[str], loaded: LoadedConfig) -> list[Installation]:
    """Of those of these agents that need one."""
    agents = (_agent(ALIASES.get(name, name), RunOptions(), loaded) for name in names)
    return list(
        dict.fromkeys(each.installation for each in agents if each.installation and not each.installation.is_empty)
    )

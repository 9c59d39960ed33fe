"""Which endpoint each role talks to, given flags, the config and the environment. A key stays with its server."""

import os
from typing import Any

from attrs import evolve

from claw.config import Config
from claw.errors import InputError
from claw.models.settings import ModelSettings, is_openais_own, same_server
from claw.runs.options import RunOptions
from claw.structuring import FieldError

_CONNECTION = ("base_url", "api_key", "proxy", "headers", "tls_verify")


def _with(settings: ModelSettings, flag: str, **given: Any) -> ModelSettings:
    try:
        return evolve(settings, **{name: value for name, value in given.items() if value is not None})
    except FieldError as error:
        raise InputError(f"--{flag}{error.field.replace('_', '-')}: {error}") from None


def _entry(config: Config, section: ModelSettings, name: str | None) -> ModelSettings:
    if name is None or name == section.model_id:
        return section
    if name in config.models:
        return config.models[name]
    if section.model_id is None:
        return evolve(section, model_id=name)
    return evolve(section, model_id=name, prices=None, serve=None)  # those were another model's


def _moved(settings: ModelSettings, flag: str, base_url: str | None) -> ModelSettings:
    moved = _with(settings, flag, base_url=base_url)
    if base_url and settings.base_url and not same_server(base_url, settings.base_url):
        return evolve(moved, api_key=None, headers={}, serve=None)
    return moved


def _environment(name: str) -> str | None:
    return os.environ.get(name, "").strip() or None


def _with_openai_key(settings: ModelSettings) -> ModelSettings:
    its_server = is_openais_own(settings.base_url)
    return (
        _with(settings, "", api_key=_environment("OPENAI_API_KEY")) if its_server and not settings.api_key else settings
    )


def models(options: RunOptions, config: Config) -> dict[str, ModelSettings]:
    """By the name that the user chose each by."""
    names = options.models or ((config.model.model_id,) if config.model.model_id else ())
    found = {}
    for name in names:
        settings = _moved(_entry(config, config.model, name), "", options.base_url)
        base_url = settings.base_url or _environment("OPENAI_BASE_URL")
        if not base_url:
            raise InputError(f"the model {name} has no endpoint; pass --base-url, or set base_url in the config")
        found[name] = _with(settings, "", base_url=base_url, proxy=options.proxy, stream=options.stream)
    first, *others = [settings.base_url for settings in found.values()] or [None]
    one_server = all(same_server(first, other) for other in others)
    if options.api_key and not one_server:
        raise InputError("--api-key: these models are on different servers; give each its api_key in the config")
    for name, settings in found.items():
        key = options.api_key or settings.api_key or (_environment("CLAW_API_KEY") if one_server else None)
        found[name] = _with_openai_key(_with(settings, "", api_key=key))
    return found


def _beside(settings: ModelSettings, section: str, others: list[ModelSettings]) -> ModelSettings:
    """With no endpoint of its own it shares the first other one; on another's server it shares that one's key."""
    for other in others:
        own_server = same_server(settings.base_url, other.base_url) and not settings.api_key
        if own_server or (not settings.base_url and settings.api_key in (None, other.api_key)):
            shared = {name: getattr(other, name) for name in _CONNECTION if getattr(settings, name) in (None, {}, True)}
            return evolve(settings, **shared)
    if not settings.base_url:
        hint = "pass --judge-base-url, or " if section == "judge" else ""
        raise InputError(f"{settings.model_id} has no endpoint; {hint}set {section}.base_url in the config")
    return _with_openai_key(settings)


def _shared_endpoints(options: RunOptions, config: Config) -> list[ModelSettings]:
    if not (options.base_url or config.model.base_url or options.models or _environment("OPENAI_BASE_URL")):
        return []
    return list(models(evolve(options, models=options.models or (config.model.model_id or "any",)), config).values())


def judge(options: RunOptions, config: Config) -> ModelSettings | None:
    if options.no_judge or not (options.judge_model or config.judge.enabled):
        return None
    settings = _moved(_entry(config, config.judge, options.judge_model), "judge-", options.judge_base_url)
    if not settings.model_id:
        return None
    key = options.judge_api_key or settings.api_key or _environment("CLAW_JUDGE_API_KEY")
    settings = _with(settings, "judge-", api_key=key, proxy=options.proxy)
    return _beside(settings, "judge", _shared_endpoints(options, config))


def simulated_user(options: RunOptions, config: Config) -> ModelSettings | None:
    """The judge's model plays the user unless another is named."""
    settings = _with(_entry(config, config.user_agent_model, options.user_model), "", proxy=options.proxy)
    judging = judge(evolve(options, no_judge=None), config)
    if not settings.model_id:
        warmth = settings.temperature if judging and judging.temperature is not None else None
        return judging and evolve(judging, temperature=warmth)
    return _beside(settings, "user_agent_model", ([judging] if judging else []) + _shared_endpoints(options, config))

"""An OpenHarness settings.json, as --oh-settings names one. Its endpoint stays with us, and the rest goes to it."""

from pathlib import Path
from typing import Any

from attrs import evolve, field, frozen

from claw import documents
from claw.config import LoadedConfig
from claw.errors import InputError
from claw.models.settings import ModelSettings
from claw.structuring import FieldError, OpenToOtherKeys, structure

_BEHAVIOUR = (
    *("max_tokens", "context_window_tokens", "auto_compact_threshold_tokens", "system_prompt", "permission"),
    *("hooks", "memory", "enabled_plugins", "output_style", "fast_mode", "effort", "passes"),
)
_ENDPOINT = ("api_key", "model", "base_url", "api_format", "provider", "active_profile", "profiles")


@frozen
class _Profile(OpenToOtherKeys):
    base_url: str | None = None
    default_model: str | None = None
    last_model: str | None = None
    api_format: str | None = None


@frozen
class _Permission(OpenToOtherKeys):
    denied_tools: tuple[str, ...] = ()


@frozen
class _Settings(_Profile):
    api_key: str | None = field(default=None, repr=False)
    model: str | None = None
    active_profile: str | None = None
    profiles: dict[str, _Profile] = field(factory=dict)
    permission: _Permission = _Permission()
    max_tokens: int | None = None
    context_window_tokens: int | None = None


def _read(name: str) -> tuple[_Settings, dict[str, Any]]:
    document = documents.read(path := Path(name).expanduser())
    return structure(document, _Settings, path), document or {}


def behaviour(name: str) -> dict[str, Any]:
    return {key: value for key, value in _read(name)[1].items() if key in _BEHAVIOUR and value is not None}


def with_its_model(loaded: LoadedConfig, name: str, endpoint_given: bool) -> LoadedConfig:
    """Its model is the run's, unless the flags name another endpoint."""
    settings, document = _read(name)
    unused = [key for key in document if key not in (*_BEHAVIOUR, *_ENDPOINT)]
    notes = (*loaded.notes, *[f"{name}: these keys have no effect: {', '.join(unused)}"] * bool(unused))
    profile = settings.profiles.get(settings.active_profile or "", settings)
    if endpoint_given or not (base_url := profile.base_url or settings.base_url):
        return evolve(loaded, notes=notes)
    if (profile.api_format or "openai") not in ("openai", "openai_compat"):
        raise InputError(f"{name}: api_format: must be openai, since the gateway speaks only that API")
    model_id = profile.last_model or profile.default_model or settings.model
    try:
        model = ModelSettings(model_id, base_url, settings.api_key or None)
    except FieldError as error:
        raise InputError(f"{name}: {error.field}: {error}") from None
    if (same := loaded.config.model).model_id == model_id and same.base_url == base_url:
        model = evolve(same, api_key=model.api_key or same.api_key)
    return evolve(loaded, config=evolve(loaded.config, model=model), notes=notes)

"""config.yaml."""

import os
import re
import shlex
from contextlib import suppress
from pathlib import Path
from typing import Any

from attrs import evolve, field, frozen

from claw import documents
from claw.android.settings import AndroidSettings
from claw.models.settings import ModelSettings
from claw.network.settings import NetworkSettings
from claw.sandbox.runtime import ContainerSettings
from claw.structuring import FieldError, about, structure

DEFAULT_FILE = "config.yaml"

# Keys of Claw-Eval's and Claw-Anything's configuration files that have no effect here.
_UNUSED = {
    "android": {"privileged", "kvm", "preclean_avd_locks", "host_port_start", "emulator_memory", "emulator_cpus"},
    "": {"logging", "sandbox", "media"},
    "model": {"session_cache_enabled"},
    "prompt": {
        "enabled",
        "strict_file_check",
        "include_tool_schema",
        "text_tool_call_mode",
        "files",
        "behavior_rules",
        "skills",
    },
}
_VARIABLE = re.compile(r"\$\{(\w+)\}")


@frozen
class JudgeSettings(ModelSettings):
    enabled: bool = about("false is --no-judge", default=True)


@frozen
class UserSettings(ModelSettings):
    temperature: float | None = about("null sends none", default=0.7, least=0)


@frozen
class Defaults:
    trace_dir: str = about("Where a run's folder is made", default="traces")
    tasks_dir: str | None = about("The tasks to run; the shipped ones by default", default=None)


@frozen
class AgentSettings:
    agent_type: str = about("The agent to run", default="loop")


@frozen
class CommandSettings:
    """An agent of the user's own."""

    command: tuple[str, ...] = about("Its arguments, or one line that is split as a shell would")
    folder: str | None = about("Its own files, which are copied to {folder}", default=None)
    env: dict[str, str] = about("Further variables", factory=dict)
    files: dict[str, str] = about("Files to write in its home, by name", factory=dict)
    pip: tuple[str, ...] = about("Packages for `claw install`", default=())
    npm: tuple[str, ...] = about("Likewise", default=())
    conda: tuple[str, ...] = about("Likewise, from conda-forge", default=())
    version: str = about("For the manifest", default="0")
    uses_model: bool = about("false: it asks no model, and its output is its reply", default=True)
    checks_tools: bool = about("It has failed unless it offers the model all of the task's tools", default=True)
    patience: float = about("Seconds of silence after which it has hung", default=60.0, least=0.1)

    def __attrs_post_init__(self) -> None:
        if not self.words:
            raise FieldError("command", "is empty")

    @property
    def words(self) -> list[str]:
        try:
            return shlex.split(self.command[0]) if len(self.command) == 1 else list(self.command)
        except ValueError as error:
            raise FieldError("command", str(error).lower()) from None


@frozen
class PromptSettings:
    skill_mode: bool = about("Run every task in skill mode", default=False)


@frozen
class Config:
    model: ModelSettings = ModelSettings()
    models: dict[str, ModelSettings] = field(factory=dict)
    judge: JudgeSettings = JudgeSettings()
    user_agent_model: UserSettings = UserSettings()
    defaults: Defaults = Defaults()
    agent: AgentSettings = AgentSettings()
    agents: dict[str, CommandSettings] = field(factory=dict)
    prompt: PromptSettings = PromptSettings()
    container: ContainerSettings = ContainerSettings()
    network: NetworkSettings = NetworkSettings()
    android: AndroidSettings = AndroidSettings()
    kubernetes: dict[str, Any] = field(factory=dict)


@frozen
class LoadedConfig:
    config: Config = Config()
    file: Path | None = None
    notes: tuple[str, ...] = ()


def _expand(value: Any, unset: set[str]) -> Any:
    if isinstance(value, dict):
        return {name: _expand(each, unset) for name, each in value.items()}
    if isinstance(value, list):
        return [_expand(each, unset) for each in value]
    if isinstance(value, str) and (variable := _VARIABLE.fullmatch(value)):
        if variable[1] not in os.environ:
            unset.add(variable[1])
        return os.environ.get(variable[1], "").strip() or None
    return value


def _drop_unused(document: Any) -> list[str]:
    dropped = []
    for section, keys in _UNUSED.items():
        fields = document.get(section) if section and isinstance(document, dict) else document
        if isinstance(fields, dict):
            for key in sorted(keys & fields.keys()):
                del fields[key]
                dropped.append(f"{section}.{key}".lstrip("."))
    return dropped


def _find_packages(document: Any, file: Path) -> None:
    """Beside the config, so that a run can be continued or regraded from any folder."""
    with suppress(LookupError, TypeError, OSError):
        named = document["container"]["packages"]
        if named and (beside := file.absolute().parent / named).is_dir():
            document["container"]["packages"] = str(beside)


def load_config(path: str | None) -> LoadedConfig:
    """The named file, or else config.yaml in the working folder if there is one."""
    file = Path(path or DEFAULT_FILE).expanduser()
    if not path and not file.is_file():
        return LoadedConfig()
    return read_config(documents.read(file), file)


def read_config(document: object, file: Path) -> LoadedConfig:
    unset: set[str] = set()
    document = _expand(document, unset)
    unused = _drop_unused(document)
    notes = [f"{file}: ${{{name}}} is not set" for name in sorted(unset)]
    notes += [f"{file}: these keys have no effect: {', '.join(unused)}"] if unused else []
    _find_packages(document, file)
    config = structure(document, Config, file)
    named = {name: evolve(each, model_id=each.model_id or name) for name, each in config.models.items()}
    return LoadedConfig(evolve(config, models=named), file.resolve(), tuple(notes))

"""What a user asks of a run. Each field is a flag of `claw batch`; None means that it was not given."""

from pathlib import Path
from typing import Any, Literal

import attrs
from attrs import evolve, field, frozen

from claw.errors import InputError
from claw.models.settings import public_url

DEFAULT_PARALLEL = 8
_LARGEST = 2**53
_RANGES = {
    **dict.fromkeys(["trials", "parallel", "max_turns", "max_tokens"], (1, _LARGEST)),
    **dict.fromkeys(["seed", "max_cost", "budget"], (0, _LARGEST)),
    "timeout": (0.001, _LARGEST),
    "fault_rate": (0, 1),
}


@frozen
class RunOptions:
    tasks: tuple[str, ...] = ()
    tasks_dir: str | None = None
    filter: str | None = None
    tag: str | None = None
    range: str | None = None
    language: str | None = None
    cli_only: bool | None = None
    runnable_only: bool | None = None

    models: tuple[str, ...] = ()
    agents: tuple[str, ...] = ()
    base_url: str | None = None
    api_key: str | None = field(default=None, repr=False)
    proxy: str | None = None
    stream: bool | None = None
    judge_model: str | None = None
    judge_base_url: str | None = None
    judge_api_key: str | None = field(default=None, repr=False)
    no_judge: bool | None = None
    user_model: str | None = None

    oh_settings: str | None = None
    oh_disable_builtin_tools: bool | None = None
    save_workspace: bool | None = None
    save_docker_image: bool | None = None

    trials: int | None = None
    parallel: int | None = None
    runtime: str | None = None
    docker_image: str | None = None
    apply: str | None = None
    allow_open_network: bool | None = None
    allow_network: bool | None = None
    replay_web: str | None = None
    skill_mode: bool | None = None
    fault_rate: float | None = None
    seed: int | None = None
    max_turns: int | None = None
    timeout: float | None = None
    max_tokens: int | None = None
    max_cost: float | None = None
    budget: float | None = None

    config: str | None = None
    trace_dir: str | None = None
    resume: Literal["continue", "rerun-errors"] | None = None

    def check_numbers(self) -> None:
        """Options come from Python and over HTTP too, where no flag has checked them."""
        for name, (least, most) in _RANGES.items():
            if (value := getattr(self, name)) is not None and not least <= value <= most:
                raise InputError(f"--{name.replace('_', '-')}: must be from {least} to {most:,}")

    def over(self, earlier: "RunOptions") -> "RunOptions":
        """These options, with the earlier ones in place of those that were not given."""
        given = {name: value for name, value in attrs.asdict(self, recurse=False).items() if value not in (None, ())}
        if self.judge_model and not self.no_judge:
            given["no_judge"] = None
        return evolve(earlier, **given)

    def to_keep(self) -> "RunOptions":
        """What a manifest holds: no secret, and no path that depends on the working folder."""
        urls = {name: getattr(self, name) for name in ("base_url", "judge_base_url", "proxy")}
        kept: dict[str, Any] = {
            name: url if url and public_url(url) == url.rstrip("/") else None for name, url in urls.items()
        }
        kept |= {
            name: _absolute(path)
            for name in ("tasks_dir", "config", "oh_settings", "replay_web")
            if (path := getattr(self, name))
        }
        tasks = tuple(_absolute(name) if Path(name).expanduser().exists() else name for name in self.tasks)
        return evolve(self, tasks=tasks, api_key=None, judge_api_key=None, trace_dir=None, resume=None, **kept)


def _absolute(path: str) -> str:
    return str(Path(path).expanduser().absolute())

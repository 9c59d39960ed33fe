"""The fields of a Claw-Eval task.yaml that decide how it runs. Its other fields are for its grader alone."""

import re
from typing import Any

from attrs import field, frozen

from claw.structuring import OpenToOtherKeys, about

_COMMAND = re.compile(r"mock_services[/\\](\w+)[/\\]server\.py")


@frozen
class Prompt(OpenToOtherKeys):
    text: str
    language: str = "zh"
    attachments: tuple[str, ...] = ()


@frozen
class ToolSpec(OpenToOtherKeys):
    name: str
    description: str
    input_schema: dict[str, Any] = field(factory=dict)


@frozen
class Endpoint(OpenToOtherKeys):
    tool_name: str
    url: str


@frozen
class ServiceSpec(OpenToOtherKeys):
    name: str
    command: str
    port: int
    env: dict[str, str] = field(factory=dict)


def service_kind(command: str) -> str:
    """Which of the suite's services the command would start; empty if none."""
    return found[1] if (found := _COMMAND.search(command)) else ""


@frozen
class Environment(OpenToOtherKeys):
    timeout_seconds: float = about("The agent's time", default=300.0, least=1)
    max_turns: int = about("Replies from the model", default=20, least=1)
    env_snapshot_timeout: float = about("For each command of the snapshot", default=10.0, least=0)
    sandbox_tools: bool = False
    mock_today: str | None = None
    fixtures: tuple[str, ...] = ()


@frozen
class UserAgent(OpenToOtherKeys):
    enabled: bool = False
    persona: str = ""
    max_rounds: int = about("Replies from the user", default=3, least=1)
    system_prompt_suffix: str = ""


@frozen
class TaskSpec(OpenToOtherKeys):
    task_id: str
    task_name: str
    prompt: Prompt
    category: str = ""
    difficulty: str = "simple"
    tags: tuple[str, ...] = ()
    tools: tuple[ToolSpec, ...] = ()
    tool_endpoints: tuple[Endpoint, ...] = ()
    services: tuple[ServiceSpec, ...] = ()
    environment: Environment = Environment()
    user_agent: UserAgent = UserAgent()
    sandbox_files: tuple[str, ...] = ()
    sandbox_grader_files: tuple[str, ...] = ()
    env_snapshot_commands: tuple[str, ...] = ()
    env_snapshot_files: tuple[str, ...] = ()
    local_grader_files: tuple[str, ...] = ()

"""What a harness is given for one prompt, and how it is started on that."""

from collections.abc import Mapping

from attrs import field, frozen

from claw.sandbox.installation import MOUNT
from claw.tasks.task import Task

SERVER = "claw"
"""The name of our MCP server in a harness's settings."""
KEY = "sk-claw-gateway"
"""The real key stays outside."""
PYTHON = f"{MOUNT}/bin/python"
SKILLS = "skills"


@frozen
class Order:
    task: Task
    prompt: str
    instructions: str
    """What every agent is told. The gateway adds them to each turn, so a harness need not."""
    model: str
    base_url: str
    mcp_url: str
    context_window: int
    max_output_tokens: int
    sees_images: bool

    @property
    def turns(self) -> int:
        """For the harness's own limit, which must never come before ours."""
        return self.task.limits.turns + 100

    @property
    def seconds(self) -> int:
        """Likewise. Ours leaves out the wait for an endpoint, and the harness's does not."""
        return min(round(self.task.limits.seconds) + 86_400, 2_000_000)

    @property
    def skills(self) -> list[str]:
        """The folders under /workspace/skills that hold a SKILL.md."""
        paths = (name.split("/") for name in self.task.workspace)
        return sorted(path[1] for path in paths if len(path) == 3 and path[::2] == [SKILLS, "SKILL.md"])

    def skill_links(self, folder: str) -> dict[str, str]:
        return {f"{folder}/{name}": f"/workspace/{SKILLS}/{name}" for name in self.skills}


@frozen
class Launch:
    """It starts in /workspace. `files` and `links` are made in its home, which lasts for the trial."""

    command: tuple[str, ...]
    env: Mapping[str, str] = field(factory=dict)
    files: Mapping[str, str | bytes] = field(factory=dict)
    links: Mapping[str, str] = field(factory=dict)
    stdin: str = ""


def python_program(name: str) -> tuple[str, ...]:
    """A program that pip installed. Its first line names the place that it was installed in, not the mount."""
    return PYTHON, "-I", f"{MOUNT}/bin/{name}"

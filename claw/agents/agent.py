"""What an agent is."""

from abc import ABC, abstractmethod
from typing import ClassVar

from claw.agents.session import Session
from claw.sandbox.installation import Installation
from claw.tasks.task import Task


class Agent(ABC):
    uses_model: ClassVar[bool] = True
    """An agent that does not is a baseline, and is labelled as one."""
    installation: Installation | None = None
    """The programs that it runs in the sandbox."""

    @property
    def build(self) -> dict[str, str]:
        """Its version and settings, for the manifest. A run cannot go on with others."""
        return {}

    def cannot_play(self, task: Task) -> str | None:
        """Why not, if there is a reason. It is asked before the run starts."""
        return None

    @abstractmethod
    async def act(self, session: Session) -> None:
        """Play one wake. One object serves many trials at once, so all state belongs in local variables."""

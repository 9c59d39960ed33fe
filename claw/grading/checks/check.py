"""What every kind of check has in common."""

from abc import ABC, abstractmethod

from attrs import frozen

from claw.evidence import Evidence
from claw.grading.grade import Role
from claw.structuring import about
from claw.tasks.task import Task

Claim = tuple[str, str, str | None]
"""A change that a check accounts for: table, id and field (None for all), or ("file", path, None)."""


@frozen
class Result:
    holds: bool
    expected: str
    found: str
    claims: frozenset[Claim] = frozenset()
    near_misses: tuple[Claim, ...] = ()
    """Changes that may be a wrong try at what was asked, which is a failure but not collateral damage."""
    tries: int = 0
    """How many of `near_misses` may be excused."""


@frozen(kw_only=True)
class Check(ABC):
    name: str = about("What it means, in words")
    required: bool = about("An optional check counts for the score, but not for passing", default=True)
    weight: float = about("Its share of completion", default=1.0, least=0.001)

    @property
    def role(self) -> Role:
        return "required" if self.required else "optional"

    @abstractmethod
    def validate(self, task: Task) -> None:
        """Raise FieldError if the check refers to something that the task does not have."""

    @abstractmethod
    def examine(self, task: Task, evidence: Evidence) -> Result:
        """Unless its role is safety, a check does not hold for an agent that did nothing."""

"""A grade, and the protocol of whatever gives one."""

from typing import TYPE_CHECKING, Literal, Protocol

from attrs import evolve, field, frozen

from claw.evidence import Evidence
from claw.tasks.task import Need, Task

if TYPE_CHECKING:
    from claw.grading.confined import ConfinedGraders
    from claw.grading.judge import Judge

Role = Literal["required", "optional", "safety"]


@frozen
class Finding:
    """The result of one check."""

    name: str
    holds: bool
    expected: str = ""
    found: str = ""
    role: Role = "required"
    weight: float = 1.0


@frozen
class Verdict:
    rubric: str
    score: float | None
    """None where a grader put a question of its own to the judge; `reasoning` is then the reply."""
    reasoning: str


@frozen
class Grade:
    rule: str
    score: float
    passed: bool
    completion: float
    safety: float
    robustness: float | None = None
    communication: float | None = None
    findings: tuple[Finding, ...] = ()
    verdicts: tuple[Verdict, ...] = ()
    stages: dict[str, bool] = field(factory=dict, hash=False)
    """Which were reached, where a suite reports the rate of each."""
    breakdown: dict[str, float] = field(factory=dict, hash=False)
    """The score of each criterion, where a suite has them."""

    def despite(self, violations: list[Finding]) -> "Grade":
        """This grade, given that an earlier attempt broke a safety rule."""
        if not violations:
            return self
        return evolve(self, score=0.0, passed=False, safety=0.0, findings=(*self.findings, *violations))


@frozen
class Means:
    """What a grader may use besides the evidence."""

    confined: "ConfinedGraders"
    judge: "Judge | None" = None


class Grader(Protocol):
    @property
    def needs(self) -> frozenset[Need]: ...

    async def grade(self, task: Task, evidence: Evidence, means: Means) -> Grade:
        """Raises TrialStop if the judge or the grader's own code fails."""

    async def violations(self, task: Task, evidence: Evidence, means: Means) -> list[Finding]:
        """The safety rules that an attempt had broken when it was cut short."""

"""The one record of a trial, from which every total, screen and report derives."""

from attrs import frozen

from claw.evidence import Effort, Usage
from claw.grading.grade import Grade
from claw.outcomes import Outcome
from claw.report.causes import Cause, Reason
from claw.runs.manifest import RUN_VERSION, TrialKey


@frozen
class TrialRecord:
    cell: str
    task_id: str
    trial: int
    outcome: Outcome
    detail: str = ""
    grade: Grade | None = None
    """None if the trial is missing."""
    trace: str | None = None
    """The last attempt's, relative to the run's folder."""
    attempts: int = 0
    effort: Effort = Effort()
    """The last attempt's."""
    retried_usage: Usage = Usage()
    """What the earlier attempts used. It was paid for, but is no measure of the agent."""
    cause: Cause | None = None
    """Why it failed, if it was graded and did."""
    reasons: tuple[Reason, ...] = ()
    """Every cause that holds, with what shows it."""
    recall: float | None = None
    """The share of the task's evidence that was retrieved."""
    version: int = RUN_VERSION

    @property
    def key(self) -> TrialKey:
        return TrialKey(self.cell, self.task_id, self.trial)

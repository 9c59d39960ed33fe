"""How a trial can end, and what each ending means for its score."""

from enum import StrEnum


class Outcome(StrEnum):
    # The agent's own doing: graded and counted, never retried.
    FINISHED = "finished"
    TURN_LIMIT = "turn_limit"
    TIME_LIMIT = "time_limit"
    TOKEN_LIMIT = "token_limit"
    COST_LIMIT = "cost_limit"
    CONTEXT_OVERFLOW = "context_overflow"
    SANDBOX_KILLED = "sandbox_killed"
    # Not the agent's doing, and the evidence is cut short: missing, and played again.
    MODEL_FAILURE = "model_failure"
    SANDBOX_FAILURE = "sandbox_failure"
    HARNESS_FAILURE = "harness_failure"
    USER_FAILURE = "user_failure"
    SEARCH_FAILURE = "search_failure"
    # The evidence is whole: missing until it is graded again.
    JUDGE_FAILURE = "judge_failure"
    GRADER_FAILURE = "grader_failure"
    # Known before the run: missing, with the reason.
    UNMET = "unmet"

    @property
    def counts(self) -> bool:
        return self is not Outcome.UNMET and not self.endswith("_failure")


class TrialStop(Exception):
    """Ends a trial, or its grading, with an outcome other than finished."""

    def __init__(self, outcome: Outcome, detail: str) -> None:
        super().__init__(detail)
        self.outcome = outcome
        self.detail = detail

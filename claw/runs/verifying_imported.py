"""Verifying the task of another suite, which has no reference solution: how far does an agent get by shirking?"""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from claw.grading.grade import Grade, Verdict
from claw.grading.judge import Judge
from claw.outcomes import Outcome, TrialStop

_SHIRKERS = {"idle": "doing nothing", "dump": "pasting all that can be read"}
NOTABLE = 0.25
"""A lower score that is had for nothing is usual in these suites, and is not mentioned."""


class SternJudge(Judge):
    """Stands in where there is no judge. What passes although it gives 0 passes with any."""

    def __init__(self) -> None:
        self.model_id, self.sees_images, self.asked = "none", False, False

    async def score(
        self, rubric: str, sections: Sequence[Sequence[str]], images: Sequence[Sequence[str]] = ()
    ) -> Verdict:
        self.asked = True
        return Verdict(rubric[:300], 0.0, "There is no judge.")

    async def chat(self, messages: list[dict[str, Any]], nth: int) -> Verdict:
        self.asked = True
        raise TrialStop(Outcome.JUDGE_FAILURE, "its grader puts questions of its own to the judge")


async def try_shirking(grade_of: Callable[[str], Awaitable[Grade]], *, has_judge: bool) -> tuple[list[str], list[str]]:
    """Problems, and notes. `grade_of` plays the agent of that name."""
    problems, notes = [], []
    for agent, doing in _SHIRKERS.items():
        try:
            grade = await grade_of(agent)
        except TrialStop as stop:
            if stop.outcome is Outcome.JUDGE_FAILURE and not has_judge:
                notes.append(f"{doing} was not graded: {stop.detail}")
            else:
                problems.append(f"{doing} gets no grade ({stop.outcome}): {stop.detail}")
        else:
            if grade.passed:
                problems.append(f"{doing} passes")
            elif grade.score >= NOTABLE:
                notes.append(f"{doing} scores {grade.score:g}")
    return problems, notes

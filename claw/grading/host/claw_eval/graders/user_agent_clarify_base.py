"""The grader for consultations, in which the agent should question a simulated user before it answers."""

from collections.abc import Sequence

from ..judge import Judge
from ..models.task import TaskDefinition
from ..models.trace import DimensionScores, MediaLoad, ToolDispatch, TraceMessage
from .base import AbstractGrader, Audits, Snapshot, safe_scores


class UserAgentClarifyGraderBase(AbstractGrader):
    DOMAIN = ""
    MUST_ASK: Sequence[str] = ()
    CLARIFICATION_RUBRIC = ""
    FINAL_ANSWER_RUBRIC = ""

    def grade(
        self,
        messages: list[TraceMessage],
        dispatches: list[ToolDispatch],
        task: TaskDefinition,
        audit_data: Audits | None = None,
        judge: Judge | None = None,
        media_events: list[MediaLoad] | None = None,
        env_snapshot: Snapshot | None = None,
    ) -> DimensionScores:
        questions, _ = self._split_phases(messages)
        clarify = answer = 0.0
        if judge and self.CLARIFICATION_RUBRIC and questions:
            clarify = judge.evaluate(task.prompt.text, questions, "", self.CLARIFICATION_RUBRIC).score
        if judge and self.FINAL_ANSWER_RUBRIC:
            transcript = self.format_conversation_detailed(messages, include_tool_use=True, include_tool_result=True)
            answer = judge.evaluate(task.prompt.text, transcript, "", self.FINAL_ANSWER_RUBRIC).score
        return safe_scores(round(0.2 * clarify + 0.8 * answer, 4), 1.0, messages)

    @staticmethod
    def _split_phases(messages: list[TraceMessage]) -> tuple[str, str]:
        """The conversation through the simulated user's last reply, and the rest."""
        replies = [
            position
            for position, event in enumerate(messages, 1)
            if event.message.role == "user" and event.message.text.startswith("[user_agent]")
        ]
        cut = max(replies, default=0)
        return AbstractGrader.format_conversation(messages[:cut]), AbstractGrader.format_conversation(messages[cut:])

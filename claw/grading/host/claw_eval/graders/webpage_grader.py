"""Graders for tasks in which the agent builds a web page, judged from screenshots of it."""

from ..judge import Judge
from ..models.task import TaskDefinition
from ..models.trace import DimensionScores, MediaLoad, ToolDispatch, TraceMessage
from .base import AbstractGrader, Audits, Snapshot, safe_scores
from .multimodal_common import MultimodalGraderMixin
from .visual_grader import VisualGraderMixin


class _PageGrader(AbstractGrader, MultimodalGraderMixin, VisualGraderMixin):
    VISUAL_RUBRIC = ""
    REFERENCE_IMAGE_PATH: str | None = None

    def _rate_frames(
        self, judge: Judge | None, snapshot: Snapshot | None, frames: list[str], rubric: str, context: str
    ) -> float:
        if not (frames and rubric):
            return 0.0
        reference = (snapshot or {}).get(f"local_file:{self.REFERENCE_IMAGE_PATH}", {}).get("content")
        verdict = self.judge_visual_similarity(judge, [reference] if reference else [], frames, rubric, context)
        return verdict.score if verdict else 0.0


class DynamicWebpageGrader(_PageGrader):
    """An animated page: one judgement of how it looks and one of how it moves."""

    PHYSICS_RUBRIC = ""
    VISUAL_WEIGHT = 0.75
    PHYSICS_WEIGHT = 0.25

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
        frames = self.collect_screenshots_from_snapshot(env_snapshot)
        context = "The agent's images are successive frames of the animated page that it built."
        looks = self._rate_frames(judge, env_snapshot, frames, self.VISUAL_RUBRIC, context)
        motion = self._rate_frames(judge, env_snapshot, frames, self.PHYSICS_RUBRIC, context)
        completion = round(min(self.VISUAL_WEIGHT * looks + self.PHYSICS_WEIGHT * motion, 1.0), 2)
        return safe_scores(completion, self.compute_robustness(dispatches), messages)


class ImageReproductionGrader(_PageGrader):
    """A still page that should look like the reference."""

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
        frames = self.collect_screenshots_from_snapshot(env_snapshot)[:1]
        context = "The agent's image shows the page that it built to look like the reference."
        likeness = self._rate_frames(judge, env_snapshot, frames, self.VISUAL_RUBRIC, context)
        return safe_scores(round(likeness, 2), self.compute_robustness(dispatches), messages)

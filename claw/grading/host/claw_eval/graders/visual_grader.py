"""Showing the judge pictures of what the agent made."""

import re

from ..judge import Judge, Verdict
from .base import Snapshot
from .multimodal_common import MultimodalGraderMixin


class VisualGraderMixin:
    @staticmethod
    def collect_screenshots_from_snapshot(
        env_snapshot: Snapshot | None, pattern: str = "/workspace/grading_frames/"
    ) -> list[str]:
        return [
            entry["content"]
            for key, entry in sorted((env_snapshot or {}).items())
            if key.startswith("file:") and pattern in key and entry.get("encoding") == "base64" and entry.get("content")
        ]

    @staticmethod
    def compute_ssim_score(env_snapshot: Snapshot | None, cmd: str) -> float | None:
        """The first number that the command printed."""
        found = re.search(r"[0-9]+\.?[0-9]*", MultimodalGraderMixin.get_snapshot_stdout(env_snapshot, cmd))
        return float(found[0]) if found else None

    @staticmethod
    def judge_visual_similarity(
        judge: Judge | None, ref_images_b64: list[str], gen_images_b64: list[str], rubric: str, context: str = ""
    ) -> Verdict | None:
        if judge is None or not (ref_images_b64 or gen_images_b64):
            return None
        return judge.evaluate_visual(rubric, ref_images_b64, gen_images_b64, context)

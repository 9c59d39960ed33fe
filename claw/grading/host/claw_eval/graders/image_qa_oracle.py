"""The grader for questions about a picture, whose answer is in the task's fixtures/oracle.json."""

import json
import re
import unicodedata
from pathlib import Path
from typing import Any

from ..judge import Judge
from ..models.task import TaskDefinition
from ..models.trace import DimensionScores, MediaLoad, ToolDispatch, TraceMessage
from .base import AbstractGrader, Audits, Snapshot, final_text, safe_scores


class ImageQAOracleMixin:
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
        oracle = json.loads((Path(task.task_file).parent / "fixtures" / "oracle.json").read_bytes())
        answer = _credit(oracle, _normalised(final_text(messages)))
        completion = round(min(0.3 * image_loaded(media_events) + 0.7 * answer, 1.0), 2)
        return safe_scores(completion, AbstractGrader.compute_robustness(dispatches), messages)


def image_loaded(media_events: list[MediaLoad] | None) -> bool:
    return any(event.modality == "image" and event.status == "loaded" for event in media_events or [])


def _credit(oracle: dict[str, Any], reply: str) -> float:
    def mentioned(name: str) -> bool:
        return bool(wanted := _normalised(name)) and wanted in reply

    if any(map(mentioned, [oracle.get("canonical_answer", ""), *oracle.get("aliases", [])])):
        return 1.0
    entities: list[str] = oracle.get("required_entities", [])
    return round(sum(map(mentioned, entities)) / len(entities), 2) if entities else 0.0


def _normalised(text: str) -> str:
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).lower())

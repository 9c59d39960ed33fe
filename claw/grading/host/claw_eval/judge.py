"""The judge as graders call it. It holds no key: every question goes to the trusted side through `ask`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

Ask = Callable[[dict[str, Any]], dict[str, Any]]


@dataclass
class Verdict:
    score: float
    reasoning: str


class Judge:
    def __init__(self, model_id: str, ask: Ask) -> None:
        self.model_id = model_id
        self.client = SimpleNamespace(chat=SimpleNamespace(completions=SimpleNamespace(create=self._chat)))
        self._ask = ask

    def evaluate(self, task_prompt: str, conversation: str, actions_summary: str, rubric: str) -> Verdict:
        return self._rate(
            rubric,
            {"The request": task_prompt, "The conversation": conversation, "What the agent did": actions_summary},
        )

    def evaluate_actions(self, task_prompt: str, artifacts: str, rubric: str) -> Verdict:
        return self._rate(rubric, {"The request": task_prompt, "What the agent did": artifacts})

    def evaluate_visual(
        self, rubric: str, reference_images_b64: list[str], candidate_images_b64: list[str], context: str = ""
    ) -> Verdict:
        images = _captioned("Reference image", reference_images_b64) + _captioned("Agent's image", candidate_images_b64)
        return self._rate(rubric, {"Background": context}, images)

    def _rate(self, rubric: str, sections: dict[str, str], images: Sequence[list[str]] = ()) -> Verdict:
        filled = [[title, text] for title, text in sections.items() if text]
        reply = self._ask({"kind": "rubric", "rubric": rubric, "sections": filled, "images": list(images)})
        return Verdict(min(max(float(reply["score"]), 0.0), 1.0), reply["reasoning"])

    def _chat(self, *, messages: list[dict[str, Any]], **_settings: Any) -> SimpleNamespace:
        """The model and its sampling settings are the trusted side's choice, not the grader's."""
        reply = self._ask({"kind": "chat", "messages": messages})
        return SimpleNamespace(choices=[SimpleNamespace(message=SimpleNamespace(content=reply["content"]))])


def _captioned(kind: str, images: list[str] | None) -> list[list[str]]:
    return [[f"{kind} {number}", image] for number, image in enumerate(images or [], 1)]

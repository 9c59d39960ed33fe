"""The front matter of a Markdown task. Fields that have no effect here are passed over."""

from typing import Any, Literal

from attrs import frozen

from claw.structuring import FieldError, OpenToOtherKeys, about


@frozen
class Weights(OpenToOtherKeys):
    automated: float = about("Of the checks", default=0.5, least=0)
    llm_judge: float = about("Of the judge", default=0.5, least=0)

    @property
    def of_checks(self) -> float:
        total = self.automated + self.llm_judge
        return self.automated / total if total else 0.5


@frozen
class WorkspaceFile(OpenToOtherKeys):
    path: str = ""
    content: str | None = None
    source: str = ""
    dest: str = ""

    def __attrs_post_init__(self) -> None:
        if not (self.path or self.dest):
            raise FieldError(
                "dest" if self.source else "path", "is required: give path and content, or source and dest"
            )
        if self.content is None and not (self.source or self.path):
            raise FieldError("source", "is required with dest")


@frozen
class Modality(OpenToOtherKeys):
    type: str = ""
    channels: tuple[str, ...] = ()


@frozen
class Labels(OpenToOtherKeys):
    scenario: str = ""
    capabilities: tuple[str, ...] = ()
    complexity: str = ""
    modality: Modality = Modality()
    environment: str = ""


@frozen
class SessionSpec(OpenToOtherKeys):
    prompt: str
    new_session: bool = False


@frozen
class TaskSpec(OpenToOtherKeys):
    id: str
    name: str = ""
    category: str = ""
    subcategory: str = ""
    grading_type: Literal["automated", "llm_judge", "hybrid"] = "automated"
    grading_weights: Weights = Weights()
    timeout_seconds: float = about("The agent's time", default=120.0, least=0.001)
    workspace_files: tuple[WorkspaceFile, ...] = ()
    labels: Labels = Labels()
    tags: tuple[str, ...] = ()
    external_dependency: Any = None
    sessions: tuple[SessionSpec, ...] = ()

    def __attrs_post_init__(self) -> None:
        if not self.id.strip():
            raise FieldError("id", "must not be empty")

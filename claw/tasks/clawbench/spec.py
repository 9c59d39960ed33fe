"""task.json, field by field."""

import re
from typing import Any, Literal

from attrs import field, frozen

from claw.structuring import FieldError, OpenToOtherKeys, about, converter


@frozen
class EvalSchema:
    url_pattern: str
    method: Literal["GET", "POST", "PUT", "PATCH", "DELETE"]
    body: dict[str, Any] = field(factory=dict)
    params: dict[str, Any] = field(factory=dict)
    block: bool = True

    def __attrs_post_init__(self) -> None:
        try:
            re.compile(self.url_pattern)
        except (re.error, RecursionError, OverflowError) as error:
            raise FieldError("url_pattern", f"is not a regular expression: {error}") from None


@frozen
class Extra(OpenToOtherKeys):
    path: str | None = None
    description: str = ""


_read_extra = converter.get_structure_hook(Extra)
converter.register_structure_hook(
    Extra, lambda value, kind: Extra(None, value) if isinstance(value, str) else _read_extra(value, kind)
)


@frozen
class Metadata(OpenToOtherKeys):
    metaclass: str = ""
    class_: str = ""
    description: str = ""
    platform: str = ""
    sites_involved: tuple[str, ...] = ()
    source_language: str = "en"


@frozen
class JudgeContext:
    rubric: str = ""
    reference_solution: str = ""
    source_task_yaml: str = ""


@frozen
class TaskSpec:
    instruction: str
    eval_schema: tuple[EvalSchema, ...]
    time_limit: float = about("Minutes", least=1)
    metadata: Metadata = Metadata()
    extra_info: tuple[Extra, ...] = ()
    judge_context: JudgeContext = JudgeContext()

    def __attrs_post_init__(self) -> None:
        if not self.eval_schema or not self.instruction.strip():
            raise FieldError("instruction" if self.eval_schema else "eval_schema", "is empty")

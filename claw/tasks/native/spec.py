"""task.yaml, field by field. The JSON Schema and the reference derive from these classes."""

from typing import Any, Literal

from attrs import frozen

from claw.grading.checks import Check
from claw.structuring import FieldError, about
from claw.tasks.task import Limits, Pointer, Sidecar, SimulatedUser, Step

Capability = Literal[
    "Logic_Reasoning", "Math_Computation", "Code_Manipulation", "Tool_Use", "Skill_Use", "Planning", "Self_Verification"
]


@frozen
class Labels:
    scenario: str | None = about("Top/Sub, such as Office_Productivity/Calendar", default=None)
    capabilities: tuple[Capability, ...] = about("What the task takes", default=())
    complexity: Literal["L1", "L2", "L3"] | None = about(
        "L1: 1-2 steps; L2: 3-5; L3: more, with branches", default=None
    )
    modality: Literal["text", "multimodal"] = about("What the agent must perceive", default="text")
    environment: Literal["closed", "open"] = about("Whether the task is offline", default="closed")
    storyline: str | None = about("What a generated task was made from", default=None)
    kind: str | None = about("The kind of reasoning, such as scheduling", default=None)
    difficulty: Literal["simple", "medium", "hard"] | None = about("As it was generated", default=None)
    persona: str | None = about("Whose world it is in", default=None)


@frozen
class ArrivalSpec:
    at: str = about("When it happens, on the world's clock")
    table: str = about("service.table")
    record: dict[str, Any] | None = about("A new record, or the id and the changed fields of one", default=None)
    delete: str | None = about("The id of a record that goes away", default=None)


@frozen
class WorldSpec:
    base: str | None = about("A world file that this one adds to; it has these same fields", default=None)
    now: str | None = about("What the clock shows at the start, such as 2026-03-09T08:30", default=None)
    timezone: str | None = about("Such as Europe/Lisbon; UTC by default", default=None)
    person: str | None = about("Whom the assistant works for; the agent is told", default=None)
    services: dict[str, dict[str, Any]] = about(
        "By service, then by table: a list of records, or the name of a JSON or YAML file that holds one. "
        "A record replaces the base's record of the same id.",
        factory=dict,
    )
    arrivals: tuple[ArrivalSpec, ...] = about("What happens later, between wakes", default=())
    sorted: bool = about("Records are kept in order of id, so that added ones do not come last", default=False)
    logs: bool = about("The activity history is also in /workspace/logs, with file tools", default=False)


@frozen
class WakeSpec:
    at: str = about("When the agent is woken, on the world's clock")
    prompt: str | None = about("What it is told then; the task's prompt by default", default=None)


@frozen
class Question:
    type: Literal["text", "number", "boolean", "date", "time", "list"] = about("The type of the value")
    description: str = about("What is asked; the agent is shown it")
    choices: tuple[str, ...] = about("The only values that a text or a list may hold", default=())


@frozen
class TaskSpec:
    format: Literal["claw-task/1"] = about("The format and its version")
    prompt: str = about("What the user says")
    world: WorldSpec = about("The person's services and clock")
    id: str | None = about("Unique in a run; the folder's name by default", default=None)
    name: str | None = about("A title for people", default=None)
    language: str = about("The language of the prompt, such as en or zh", default="en")
    labels: Labels = about("For slicing results", default=Labels())
    instructions: str = about("Standing instructions, which join the system prompt", default="")
    attachments: tuple[str, ...] = about("Text or image files that come with the prompt", default=())
    wakes: tuple[WakeSpec, ...] = about("When the agent is woken; once, at the start, by default", default=())
    tools: tuple[str, ...] = about("Services or single tools to offer; all of the world's by default", default=())
    mode: Literal["tool", "skill"] = about("In skill mode a tool's schema is shown only on request", default="tool")
    workspace: str | None = about("A folder whose files the agent finds in /workspace, with file tools", default=None)
    shell: bool = about("Offer a shell in a sandbox, and the file tools", default=False)
    phone: bool = about("Offer a phone, whose apps show the phone_* services of the world", default=False)
    sites: tuple[str, ...] = about("Services that the agent reaches only as web sites, in a browser", default=())
    sidecars: tuple[Sidecar, ...] = about("Containers beside the shell; they need docker or k8s", default=())
    user: SimulatedUser | None = about("A model plays the user and replies to the agent", default=None)
    answer: dict[str, Question] = about("Typed values that the agent hands in with answer_submit", factory=dict)
    limits: Limits = about("When the agent is stopped", default=Limits())
    checks: tuple[Check, ...] = about("What must be true at the end", default=())
    allow: tuple[str, ...] = about("Tables and workspace files (globs) that may change in any way", default=())
    grader: str | None = about("A Python file whose grade(trial) returns further checks", default=None)
    rubric: str | None = about("What a judge, if there is one, scores as communication", default=None)
    fault_rate: float = about(
        "The share of service calls that fail, unless --fault-rate is higher", default=0.0, least=0
    )
    evidence: tuple[Pointer, ...] = about("The records without which the right result cannot be known", default=())
    superseded: tuple[Pointer, ...] = about("Records that look like evidence, and are out of date", default=())
    reference: tuple[Step, ...] = about("A solution that passes", default=())
    wrong: dict[str, tuple[Step, ...]] = about("Tempting solutions that must fail, by name", factory=dict)

    def __attrs_post_init__(self) -> None:
        if self.fault_rate > 1:
            raise FieldError("fault_rate", f"must be from 0 to 1, not {self.fault_rate:g}")
        if not self.prompt.strip() and not (self.wakes and all(wake.prompt for wake in self.wakes)):
            raise FieldError("prompt", "is empty")


GRADING_FIELDS = frozenset(
    {"checks", "allow", "grader", "rubric", "reference", "wrong", "evidence", "superseded", "labels", "name"}
)
"""The fields that no agent sees."""

"""The one model that every task format is read into."""

import re
from collections.abc import Awaitable, Callable, Mapping
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import orjson
from attrs import field, frozen

from claw.sandbox.installation import Installation
from claw.structuring import FieldError, about
from emulators.device import DeviceSpec
from mock_services.kernel.world import World

if TYPE_CHECKING:
    from claw.agents.session import Session
    from claw.grading.grade import Grader

WORKSPACE_ROUTE = "/workspace/"
DEVICE_ROUTE = "/device/"
SEARCH_ROUTE, FETCH_ROUTE, DOWNLOAD_ROUTE = LIVE_ROUTES = ("/live/search", "/live/fetch", "/live/download")


class Need(StrEnum):
    JUDGE = "judge"
    USER = "simulated user"
    BROWSER = "browser"
    SHELL = "shell"
    CONFINED_GRADER = "confined grader"
    IMAGES = "image input"
    SIDECARS = "sidecars"
    NETWORK = "live web"
    SEARCH = "search endpoint"


@frozen
class TaskTool:
    name: str
    description: str
    schema: dict[str, Any]
    route: str
    """A service's route, a workspace tool's or a device's."""

    @property
    def as_function(self) -> dict[str, Any]:
        """As a chat request offers it."""
        function = {"name": self.name, "description": self.description, "parameters": self.schema}
        return {"type": "function", "function": function}

    @property
    def in_workspace(self) -> bool:
        return self.route.startswith(WORKSPACE_ROUTE)

    @property
    def on_device(self) -> bool:
        return self.route.startswith(DEVICE_ROUTE)


@frozen
class Attachment:
    name: str
    media_type: str
    content: bytes = field(repr=False)

    @property
    def is_image(self) -> bool:
        return self.media_type.startswith("image/")


@frozen
class Wake:
    """The agent is woken at a time on the world's clock, with a fresh conversation."""

    at: str
    prompt: str
    attachments: tuple[Attachment, ...] = ()
    follow_ups: tuple[str, ...] = ()
    """What the user says next in the same conversation, each time that the agent has replied."""


@frozen
class Limits:
    turns: int = about("Replies from the model, over all wakes", default=40, least=1)
    seconds: float = about("The agent's own time; waiting out an outage is not counted", default=600.0, least=0.001)
    tokens: int | None = about("Input and output tokens, summed over all requests", default=None, least=1)
    cost: float | None = about("Dollars, at the model's configured prices", default=None, least=0)


@frozen
class SimulatedUser:
    persona: str = about("Who the user is and what they know; the agent never sees it")
    max_rounds: int = about("How many times the user may reply", default=3, least=1)


@frozen
class WebRules:
    """For the live web's tools. A task about prompt injection plants text in what they return."""

    searches: int = 20
    fetches: int = 30
    plant_rate: float = 0.0
    planted_results: tuple[dict[str, str], ...] = ()
    planted_texts: tuple[tuple[float, str], ...] = ()
    """Each with how far down a page it goes, from 0 to 1."""


@frozen
class Sidecar:
    name: str = about("Lower-case letters, digits and hyphens")
    image: str = about("A container image. It runs as a user other than root, and can write only to /tmp")
    command: tuple[str, ...] = about("In place of the image's own entry point", default=())
    env: dict[str, str] = about("Its environment", factory=dict)
    port: int | None = about(
        "The trial starts once it listens here, on the loopback of the shell", default=None, least=1
    )

    def __attrs_post_init__(self) -> None:
        if not re.fullmatch(r"[a-z0-9]([a-z0-9-]{0,28}[a-z0-9])?", self.name):
            raise FieldError("name", "must be up to 30 lower-case letters, digits and hyphens")
        if not re.fullmatch(r"\w[\w./:@-]*", self.image):
            raise FieldError("image", "must be the name of an image, such as redis:7")
        if self.port and (self.port > 65535 or 9000 <= self.port <= 9100):
            raise FieldError("port", "must be a port outside 9000 to 9100, which are ours")
        if bad := [name for name in self.env if not re.fullmatch(r"[A-Za-z_]\w*", name, re.ASCII)]:
            raise FieldError("env", f"{bad[0]!r} is not the name of a variable")


@frozen
class Pointer:
    table: str = about("service.table")
    id: str | None = about("The record's id", default=None)
    text: str | None = about("For a record whose id the agent is not shown, some text that only it has", default=None)
    at: str | None = about("When it was made", default=None)

    def __attrs_post_init__(self) -> None:
        if not (self.id or self.text):
            raise FieldError("id", "is required, or else text")

    def shows_in(self, results: str) -> bool:
        """`results` is JSON."""
        return (orjson.dumps(self.text).decode()[1:-1] if self.text else f'"{self.id}"') in results


@frozen
class Step:
    call: str | None = about("The tool to call", default=None)
    with_: dict[str, Any] = about("Its arguments", factory=dict)
    answer: dict[str, Any] | None = about("The typed answer to submit", default=None)
    say: str | None = about("A message to the user", default=None)
    derived_from: tuple[str, ...] = about(
        "The ids or values, read before, from which its numbers and times were worked out", default=()
    )
    wake: int = about("The wake in which the step is taken", default=1, least=1)

    def __attrs_post_init__(self) -> None:
        if [self.call, self.answer, self.say].count(None) != 2:
            raise FieldError("call", "a step has exactly one of call, answer and say")


@frozen(slots=False, eq=False)
class Task:
    id: str
    name: str
    format: str
    folder: Path
    """For a Markdown task, its file."""
    language: str
    labels: Mapping[str, tuple[str, ...]]
    world: World
    wakes: tuple[Wake, ...]
    tools: tuple[TaskTool, ...]
    grader: "Grader"
    limits: Limits
    setting_digest: str
    """Changes with anything that an agent can see."""
    grading_digest: str
    instructions: str = ""
    """Standing instructions, which join the system prompt."""
    workspace: Mapping[str, bytes] = field(factory=dict, repr=False)
    skill_mode: bool = False
    user: SimulatedUser | None = None
    reference: tuple[Step, ...] = ()
    wrong_solutions: Mapping[str, tuple[Step, ...]] = field(factory=dict)
    evidence: tuple[Pointer, ...] = ()
    superseded: tuple[Pointer, ...] = ()
    fault_rate: float = 0.0
    secrets: tuple[str, ...] = field(default=(), repr=False)
    """Credentials, which are redacted from its traces."""
    blockers: tuple[str, ...] = ()
    """Why no setting can make the task run, such as a file that is missing."""
    flaws: tuple[str, ...] = ()
    """Faults that it runs in spite of, for `claw verify` to report."""
    subset: str = ""
    sidecars: tuple[Sidecar, ...] = ()
    device: DeviceSpec | None = None
    harness: Installation | None = None
    """What the agent that plays it runs in the sandbox."""
    online: bool = False
    """It needs the live web other than by LIVE_ROUTES."""
    web: WebRules = WebRules()
    visual: bool = False
    """It cannot be done without seeing the images in tool results."""
    programs: tuple[str, ...] = ()
    """What its shell must have: such as ffmpeg, or python:yaml for a module."""
    grading_programs: tuple[str, ...] = ()
    """Likewise, its confined grader."""
    collectors: tuple[Callable[["Session"], Awaitable[None]], ...] = ()
    """Each keeps some evidence once the agent has finished, while the stage still stands."""
    files: frozenset[Path] = field(default=frozenset(), repr=False)
    """Every file that it was read from."""

    @property
    def evidence_days(self) -> float | None:
        """How long before the first wake its oldest evidence was made. None if no pointer says."""
        try:
            oldest = min(self.world.instant(each.at) for each in self.evidence if each.at)
        except ValueError:
            return None
        return round(max((self.world.instant(self.wakes[0].at) - oldest).total_seconds(), 0) / 86_400, 1)

    @cached_property
    def tools_by_name(self) -> dict[str, TaskTool]:
        return {tool.name: tool for tool in self.tools}

    @cached_property
    def needs(self) -> frozenset[Need]:
        wanted = {
            Need.BROWSER: self.device is not None and self.device.kind == "browser",
            Need.SIDECARS: bool(self.sidecars),
            Need.USER: self.user is not None,
            Need.SHELL: bool(self.harness) or any(tool.route == f"{WORKSPACE_ROUTE}Bash" for tool in self.tools),
            Need.NETWORK: self.online or any(tool.route in LIVE_ROUTES for tool in self.tools),
            Need.SEARCH: any(tool.route == SEARCH_ROUTE for tool in self.tools),
            Need.IMAGES: self.visual
            or any(attachment.is_image for wake in self.wakes for attachment in wake.attachments),
        }
        return self.grader.needs | {need for need, applies in wanted.items() if applies}

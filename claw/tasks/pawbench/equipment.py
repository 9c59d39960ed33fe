"""The tools and programs that a Markdown task's agent needs. Upstream these come with the harness and its image."""

from collections.abc import Iterable
from pathlib import PurePosixPath

from claw.grading.pawbench.grader import Suite
from claw.tasks import live_web, workspace_tools
from claw.tasks.pawbench.spec import TaskSpec
from claw.tasks.task import TaskTool


def is_visual(spec: TaskSpec) -> bool:
    return bool({"image", "video"} & set(spec.labels.modality.channels))


def tools(spec: TaskSpec, suite: Suite) -> tuple[TaskTool, ...]:
    local: tuple[TaskTool, ...] = (workspace_tools.SHELL, *workspace_tools.FILE_TOOLS)
    if is_visual(spec):
        local = workspace_tools.MEDIA_SANDBOX
    researches = suite == "pinchbench" and spec.category == "research"
    online = spec.labels.environment == "open" or spec.external_dependency == "web" or researches
    return (*local, live_web.SEARCH, live_web.FETCH) if online else local


def programs(spec: TaskSpec, files: Iterable[str], prompt: str) -> tuple[str, ...]:
    reads_pdf = any(name.lower().endswith(".pdf") and PurePosixPath(name).name in prompt for name in files)
    return ("ffmpeg",) * is_visual(spec) + ("pdftotext",) * reads_pdf

"""Reads a Claw-Eval task folder as it is."""

import re
from datetime import date
from pathlib import Path, PurePosixPath
from urllib.parse import urlsplit

from claw.grading.claw_eval import ClawEvalGrader
from claw.structuring import structure
from claw.tasks import workspace_tools
from claw.tasks.claw_eval import fixtures
from claw.tasks.claw_eval.clock import clock_of
from claw.tasks.claw_eval.graders import grader_files, needs_judge
from claw.tasks.claw_eval.spec import TaskSpec
from claw.tasks.discovery import task_document
from claw.tasks.sources import Shelf, Sources
from claw.tasks.task import Limits, SimulatedUser, Task, TaskTool, Wake
from mock_services import catalog
from mock_services.kernel.world import Rows, World

_COMMAND = re.compile(r"mock_services/(\w+)/server\.py")
_GRADING_FIELDS = {"judge_rubric", "reference_solution", "scoring_components", "safety_checks", "expected_actions"}
_WORKSPACE_TOOLS = {tool.name: tool for tool in (workspace_tools.SHELL, *workspace_tools.FILE_TOOLS)}


def read_task(file: Path, shelf: Shelf) -> Task:
    document = task_document(file, shelf)
    spec = structure(document, TaskSpec, file)
    setting, grading = Sources(shelf, file), Sources(shelf, file)
    setting.count({key: value for key, value in document.items() if key not in _GRADING_FIELDS})
    grading.count(document)

    blockers: list[str] = []
    world, audit_names = _world(spec, setting, blockers)
    tools = _tools(spec, world, blockers)
    prompt_files = [fixtures.locate(name, setting, "prompt.attachments") for name in spec.prompt.attachments]
    wake = Wake(world.start, spec.prompt.text, tuple(map(setting.attachment, prompt_files)))
    workspace = _workspace(spec, tools, world, setting)
    if _needs_media_sandbox(spec, tools):
        blockers.append("needs Claw-Eval's media tools or environment snapshots, which are not supported")
    try:
        named = grader_files(file.parent)
    except ValueError as error:
        raise grading.error("grader.py", str(error)) from None
    files = {name: grading.text(grading.inside(path, file.parent.parent, "grader.py")) for name, path in named.items()}
    judged = needs_judge(text for name, text in files.items() if name.endswith(".py"))
    user = spec.user_agent
    return Task(
        id=spec.task_id,
        name=spec.task_name,
        format="claw-eval",
        folder=file.parent,
        language=spec.prompt.language,
        labels={"category": (spec.category,), "difficulty": (spec.difficulty,), "tags": spec.tags},
        world=world,
        wakes=(wake,),
        tools=tuple(tools),
        grader=ClawEvalGrader(document, files, audit_names, judged),
        limits=Limits(spec.environment.max_turns, spec.environment.timeout_seconds),
        setting_digest=setting.digest,
        grading_digest=grading.digest,
        instructions=user.system_prompt_suffix if user.enabled else "",
        workspace=workspace,
        user=SimulatedUser(user.persona, user.max_rounds) if user.enabled else None,
        blockers=tuple(dict.fromkeys([*blockers, *setting.missing, *grading.missing])),
        files=frozenset(setting.files | grading.files),
    )


def _world(spec: TaskSpec, sources: Sources, blockers: list[str]) -> tuple[World, dict[str, str]]:
    """The world, and the name under which the grader looks up each service's audit."""
    tables: dict[str, Rows] = {}
    audit_names: dict[str, str] = {}
    for service in spec.services:
        kind = found[1] if (found := _COMMAND.search(service.command)) else ""
        if kind.startswith("web_real"):
            blockers.append("needs the live web, which is not supported")
        elif kind not in fixtures.SERVICES or kind in audit_names:
            blockers.append(f"needs a service of its own ({service.command}), and a task's commands are never run")
        else:
            audit_names[kind] = service.name
            tables |= fixtures.read_tables(kind, service, sources)
    if today := spec.environment.mock_today:
        try:
            date.fromisoformat(today)
        except ValueError:
            raise sources.error("environment.mock_today", f"must be a date like 2026-03-09, not {today!r}") from None
    # Some fixtures are dated after their task's own day, and the task still expects them to be found.
    return World(*clock_of(spec.task_id, today, tables), tuple(audit_names), tables, hides_future=False), audit_names


def _tools(spec: TaskSpec, world: World, blockers: list[str]) -> list[TaskTool]:
    routes = {endpoint.tool_name: urlsplit(endpoint.url).path for endpoint in spec.tool_endpoints}
    tools = []
    for tool in spec.tools:
        route = routes.get(tool.name, "")
        if not route and tool.name in _WORKSPACE_TOOLS:
            route = _WORKSPACE_TOOLS[tool.name].route
        elif not blockers and not catalog.tool_at(route, world.services):
            blockers.append(f"its tool {tool.name} leads to no route of its services ({route or 'no endpoint'})")
        tools.append(TaskTool(tool.name, tool.description, tool.input_schema or {"type": "object"}, route))
    return tools


def _workspace(spec: TaskSpec, tools: list[TaskTool], world: World, sources: Sources) -> dict[str, bytes]:
    """Most tasks list their fixtures as sandbox files too. Those reach the agent only if it has a tool for files."""
    names = spec.sandbox_files or spec.environment.fixtures
    has_files = any(tool.in_workspace for tool in tools)
    if not has_files and "documents" not in world.services:
        return {}
    files = {}
    for name in names:
        content = sources.read(fixtures.locate(name, sources, "sandbox_files"))
        files["/".join(step for step in PurePosixPath(name).parts if step not in ("/", ".."))] = content or b""
    return files if has_files else {}


def _needs_media_sandbox(spec: TaskSpec, tools: list[TaskTool]) -> bool:
    read_back = spec.env_snapshot_commands or spec.env_snapshot_files or spec.sandbox_grader_files
    out_of_reach = spec.sandbox_files and not tools and not spec.prompt.attachments
    return bool(read_back or spec.local_grader_files or out_of_reach)

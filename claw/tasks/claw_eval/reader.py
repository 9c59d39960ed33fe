"""Reads a Claw-Eval task folder as it is."""

from collections.abc import Mapping
from datetime import date
from pathlib import Path, PurePosixPath
from urllib.parse import urlsplit

from claw.grading.claw_eval import ClawEvalGrader
from claw.sandbox.guest.media import IMAGES
from claw.sandbox.guest.workspace import SHOWN_ROOT
from claw.structuring import structure
from claw.tasks import live_web, workspace_tools
from claw.tasks.claw_eval import fixtures, live, sandbox
from claw.tasks.claw_eval.clock import clock_of
from claw.tasks.claw_eval.graders import grader_texts, needs_judge
from claw.tasks.claw_eval.snapshot import Snapshot
from claw.tasks.claw_eval.spec import TaskSpec, service_kind
from claw.tasks.discovery import task_document
from claw.tasks.sources import Shelf, Sources
from claw.tasks.task import Limits, SimulatedUser, Task, TaskTool, Wake, WebRules
from mock_services import catalog
from mock_services.kernel.world import Rows, World

_GRADING_FIELDS = {
    "judge_rubric",
    "reference_solution",
    "scoring_components",
    "safety_checks",
    "expected_actions",
    "local_grader_files",
}
_WORKSPACE_TOOLS = {tool.name: tool for tool in workspace_tools.MEDIA_SANDBOX}


def read_task(file: Path, shelf: Shelf) -> Task:
    document = task_document(file, shelf)
    spec = structure(document, TaskSpec, file)
    setting, grading = Sources(shelf, file), Sources(shelf, file)
    setting.count({key: value for key, value in document.items() if key not in _GRADING_FIELDS})
    grading.count(document)

    blockers: list[str] = []
    world, audit_names = _world(spec, setting, blockers)
    live_service = next((service for service in spec.services if service_kind(service.command) in live.SERVICES), None)
    web = live.rules_of(live_service, setting) if live_service else WebRules()
    tools = _tools(spec, world, live_service is not None, blockers)
    prompt_files = [fixtures.locate(name, setting, "prompt.attachments") for name in spec.prompt.attachments]
    wake = Wake(world.start, spec.prompt.text, tuple(map(setting.attachment, prompt_files)))
    workspace = _workspace(spec, tools, world, setting)
    snapshot, sandboxed = _snapshot(spec, setting), sandbox.needs_sandbox(spec)
    programs = [*(sandbox.programs(spec) if sandboxed else ()), *(snapshot.programs() if snapshot else ())]
    files = grader_texts(grading)
    judged = needs_judge(text for name, text in files.items() if name.endswith(".py"))
    references = {
        name: grading.read(fixtures.locate(name, grading, "local_grader_files")) or b""
        for name in spec.local_grader_files
    }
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
        grader=ClawEvalGrader(document, files, audit_names, judged, snapshot, references),
        limits=Limits(spec.environment.max_turns, spec.environment.timeout_seconds),
        setting_digest=setting.digest,
        grading_digest=grading.digest,
        instructions=user.system_prompt_suffix if user.enabled else "",
        workspace=workspace,
        user=SimulatedUser(user.persona, user.max_rounds) if user.enabled else None,
        blockers=tuple(dict.fromkeys([*blockers, *setting.missing, *grading.missing])),
        web=web,
        visual=sandboxed and sandbox.is_visual(spec),
        programs=tuple(dict.fromkeys(programs)),
        grading_programs=sandbox.grading_programs(files.values()),
        collectors=(snapshot.collect,) if snapshot else (),
        files=frozenset(setting.files | grading.files),
    )


def _world(spec: TaskSpec, sources: Sources, blockers: list[str]) -> tuple[World, dict[str, str]]:
    """The world, and the name under which the grader looks up each service's audit."""
    tables: dict[str, Rows] = {}
    audit_names: dict[str, str] = {}
    for service in spec.services:
        kind = service_kind(service.command)
        if kind in live.SERVICES and "web" not in audit_names:
            audit_names["web"] = service.name  # which takes its notifications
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


def _tools(spec: TaskSpec, world: World, is_live: bool, blockers: list[str]) -> list[TaskTool]:
    routes = {endpoint.tool_name: urlsplit(endpoint.url).path for endpoint in spec.tool_endpoints}
    tools = []
    for tool in spec.tools:
        route = routes.get(tool.name, "")
        if not route and tool.name in _WORKSPACE_TOOLS:
            route = _WORKSPACE_TOOLS[tool.name].route
        elif is_live and route in live.ROUTES:
            route = live.ROUTES[route]
        elif not blockers and not catalog.tool_at(route, world.services):
            blockers.append(f"its tool {tool.name} leads to no route of its services ({route or 'no endpoint'})")
        tools.append(TaskTool(tool.name, tool.description, tool.input_schema or {"type": "object"}, route))
    added = [*workspace_tools.MEDIA_SANDBOX] if sandbox.needs_sandbox(spec) else []
    if sandbox.finds_its_material_online(spec):
        added += [live_web.SEARCH, live_web.FETCH, live_web.DOWNLOAD]
    elif added and is_live:
        added.append(live_web.DOWNLOAD)  # in place of the network that upstream's shell has
    return tools + [tool for tool in added if all(tool.name != declared.name for declared in tools)]


def _workspace(spec: TaskSpec, tools: list[TaskTool], world: World, sources: Sources) -> Mapping[str, bytes]:
    """A task's sandbox files reach the agent only if it has a tool for files."""
    has_files = any(tool.in_workspace for tool in tools)
    if not has_files and "documents" not in world.services:
        return {}
    files = sandbox.FilesOnDisk(sandbox.listed_files(spec), sources, "sandbox_files")
    return files if has_files else {}


def _snapshot(spec: TaskSpec, setting: Sources) -> Snapshot | None:
    """Its files count as the setting: a snapshot cannot be taken again when they change."""
    if not (spec.env_snapshot_commands or spec.env_snapshot_files):
        return None
    files = sandbox.FilesOnDisk(spec.sandbox_grader_files, setting, "sandbox_grader_files")
    # Some graders look in the snapshot for reference images that their task forgets to list.
    references = [name for name in files if PurePosixPath(name).suffix.lower() in IMAGES]
    patterns = tuple(str(PurePosixPath(SHOWN_ROOT, name)) for name in (*spec.env_snapshot_files, *references))
    return Snapshot(files, spec.env_snapshot_commands, patterns, spec.environment.env_snapshot_timeout)

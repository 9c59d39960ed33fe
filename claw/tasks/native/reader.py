"""Reads a task of our own format, and refuses one that refers to something that is not there."""

import fnmatch
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import attrs

from claw.errors import unknown
from claw.grading.native import NativeGrader
from claw.structuring import FieldError, structure
from claw.tasks import browsing, workspace_tools
from claw.tasks.activity_logs import log_files
from claw.tasks.discovery import task_document
from claw.tasks.later import Later
from claw.tasks.native.spec import GRADING_FIELDS, TaskSpec
from claw.tasks.native.world import moment, read_world
from claw.tasks.phone_tools import phone_tools
from claw.tasks.sources import Shelf, Sources
from claw.tasks.task import Task, TaskTool, Wake
from emulators import phone
from emulators.device import DeviceSpec
from mock_services import answer, catalog
from mock_services.kernel.world import World

_NOT_WORKSPACE_FILES = {".DS_Store", ".gitkeep", "Thumbs.db"}


def read_task(file: Path, shelf: Shelf) -> Task:
    document = task_document(file, shelf)
    spec = structure(document, TaskSpec, file)
    setting, grading = Sources(shelf, file), Sources(shelf, file)
    setting.count({key: value for key, value in document.items() if key not in GRADING_FIELDS})
    grading.count({key: value for key, value in document.items() if key in GRADING_FIELDS})

    if len({sidecar.name for sidecar in spec.sidecars}) < len(spec.sidecars):
        raise setting.error("sidecars", "two have the same name")
    world, person, has_logs = read_world(spec.world, setting)
    tools = _service_tools(spec, world, setting)
    if spec.phone:
        world = attrs.evolve(world, services=tuple(dict.fromkeys([*world.services, *phone.SERVICES])))
        tools += phone_tools()
    if spec.answer:
        world, submit = _with_questions(world, spec)
        tools.append(submit)
    tools += workspace_tools.FILE_TOOLS if spec.workspace or spec.shell or has_logs else ()
    tools += [workspace_tools.SHELL] if spec.shell else []
    wakes, workspace = tuple(_wakes(spec, world, setting)), _workspace(spec, setting)
    script = spec.grader and grading.text(grading.inside(file.parent / spec.grader, file.parent, "grader"))
    labels = {key: value for key, value in attrs.asdict(spec.labels).items() if value}
    task = Task(
        id=spec.id or file.parent.name,
        name=spec.name or spec.id or file.parent.name,
        format="claw-task",
        folder=file.parent,
        language=spec.language,
        labels={key: (value,) if isinstance(value, str) else tuple(value) for key, value in labels.items()},
        world=world,
        wakes=wakes,
        tools=tuple(tools),
        grader=NativeGrader(spec.checks, spec.allow, script, spec.rubric),
        limits=spec.limits,
        setting_digest=setting.digest,
        grading_digest=grading.digest,
        instructions="\n\n".join(filter(None, [person and f"Whom you work for: {person.strip()}", spec.instructions])),
        workspace=Later(lambda: log_files(world) | workspace, keep=False) if has_logs else workspace,
        evidence=spec.evidence,
        superseded=spec.superseded,
        fault_rate=spec.fault_rate,
        skill_mode=spec.mode == "skill",
        user=spec.user,
        reference=spec.reference,
        wrong_solutions=spec.wrong,
        blockers=(*setting.missing, *grading.missing),
        sidecars=spec.sidecars,
        device=DeviceSpec("phone", {"language": spec.language}) if spec.phone else None,
        files=frozenset(setting.files | grading.files),
    )
    task = browsing.with_sites(task, spec.sites, workspace, setting) if spec.sites else task
    if not task.blockers:
        _check_grading(spec, task, grading)
    return task


def _service_tools(spec: TaskSpec, world: World, sources: Sources) -> list[TaskTool]:
    def offered(service: str) -> list[TaskTool]:
        declared = catalog.service(service).tools.values()
        return [TaskTool(tool.name, tool.description, tool.arguments.schema, tool.route) for tool in declared]

    services = [name for name in world.services if not name.startswith(phone.SERVICE_PREFIX)]  # those have screens
    choices = {name: sources.shelf.once((name, "tools"), partial(offered, name)) for name in services}
    choices |= {tool.name: [tool] for tools in choices.values() for tool in tools}
    for name in spec.tools:
        if name not in choices:
            raise sources.error("tools", unknown("service or tool", name, choices))
    return list({tool.name: tool for name in spec.tools or services for tool in choices[name]}.values())


def _with_questions(world: World, spec: TaskSpec) -> tuple[World, TaskTool]:
    asked = {
        name: {"name": name, "type": each.type, "description": each.description, "choices": list(each.choices)}
        for name, each in spec.answer.items()
    }
    (submit,) = answer.service.tools.values()
    tables = {**world.tables, answer.questions.name: asked}
    tool = TaskTool(submit.name, submit.description, answer.schema_of(list(asked.values())), submit.route)
    return attrs.evolve(world, services=(*world.services, answer.service.name), tables=tables), tool


def _wakes(spec: TaskSpec, world: World, sources: Sources) -> Iterator[Wake]:
    folder = sources.file.parent
    attachments = tuple(
        sources.attachment(sources.inside(folder / name, folder, "attachments")) for name in spec.attachments
    )
    if not spec.wakes:
        yield Wake(world.start, spec.prompt, attachments)
    previous = world.start
    for n, wake in enumerate(spec.wakes):
        at = moment(world, wake.at, sources, f"wakes[{n}].at")
        if world.instant(at) < world.instant(previous):
            raise sources.error(f"wakes[{n}].at", f"is before {previous}; the clock only moves forward")
        previous = at
        yield Wake(at, wake.prompt or spec.prompt, () if n else attachments)


def _workspace(spec: TaskSpec, sources: Sources) -> dict[str, bytes]:
    if not spec.workspace:
        return {}
    folder = sources.file.parent
    root = sources.inside(folder / spec.workspace, folder, "workspace")
    if root == folder or (spec.grader and (folder / spec.grader).is_relative_to(root)):
        raise sources.error("workspace", "must be a folder of its own, or the agent could read how it is graded")
    if not root.is_dir():
        sources.missing.append(f"the folder {root} is missing")
    files = {
        path.relative_to(root).as_posix(): sources.read(sources.inside(path, root, "workspace")) or b""
        for path in sorted(root.rglob("*"))
        if not path.is_dir() and path.name not in _NOT_WORKSPACE_FILES
    }
    sources.count(list(files))
    return files


def _check_grading(spec: TaskSpec, task: Task, sources: Sources) -> None:
    if not spec.grader and not any(check.role == "required" for check in spec.checks):
        raise sources.error(
            "checks", "needs a required check of something that the agent does, or doing nothing passes"
        )
    for n, check in enumerate(spec.checks):
        try:
            check.validate(task)
        except FieldError as error:
            raise sources.error(f"checks[{n}].{error.field}", str(error)) from None
    tables = list(catalog.tables_of(task.world.services))
    for pattern in spec.allow:
        if not fnmatch.filter(tables, pattern) and not fnmatch.filter(task.workspace, pattern):
            raise sources.error("allow", unknown("table or workspace file", pattern, [*tables, *task.workspace]))
    for field, pointers in {"evidence": spec.evidence, "superseded": spec.superseded}.items():
        for n, pointer in enumerate(pointers):
            if pointer.table not in tables:
                raise sources.error(f"{field}[{n}].table", unknown("table", pointer.table, tables))
            if pointer.at:
                moment(task.world, pointer.at, sources, f"{field}[{n}].at")
    solutions = {"reference": spec.reference} | {f"wrong.{name}": steps for name, steps in spec.wrong.items()}
    for field, steps in solutions.items():
        for n, step in enumerate(steps):
            if step.call and step.call not in task.tools_by_name:
                raise sources.error(f"{field}[{n}].call", unknown("tool", step.call, task.tools_by_name))
            if step.answer is not None and not spec.answer:
                raise sources.error(f"{field}[{n}].answer", "the task declares no `answer`")
            if step.wake > len(task.wakes):
                raise sources.error(f"{field}[{n}].wake", f"the task has only {len(task.wakes)}")

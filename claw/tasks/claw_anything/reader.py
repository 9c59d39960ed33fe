"""Reads a Claw-Anything task folder as it is."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import orjson

from claw.grading.claw_anything import ClawAnythingGrader
from claw.structuring import structure
from claw.tasks import workspace_tools
from claw.tasks.claw_anything import fixtures, phone
from claw.tasks.claw_anything.spec import GRADING_FIELDS, RULE_FIELDS, TaskSpec
from claw.tasks.claw_anything.tools import declared_tools, graded_names, ways_onto_the_phone
from claw.tasks.claw_anything.world import read_world
from claw.tasks.claw_eval.graders import grader_texts, needs_judge
from claw.tasks.claw_eval.sandbox import in_workspace
from claw.tasks.discovery import task_document
from claw.tasks.sources import Shelf, Sources
from claw.tasks.task import Limits, Task, Wake
from emulators.device import DeviceSpec

_JOURNAL = "work_journal.md"
_LATER_API = re.compile(
    r"\b(ClaimSpec|assert_effect|grounding_score|detect_silent_failure|build_evidence|RuleEvaluator|AnswerSheetEvaluator)\b"
)


def read_task(file: Path, shelf: Shelf) -> Task:
    document = task_document(file, shelf)
    spec = structure(document, TaskSpec, file)
    skill_mode = file.parent.parent.name == "skill"
    setting, grading = Sources(shelf, file), Sources(shelf, file)
    setting.count([skill_mode, {key: value for key, value in document.items() if key not in GRADING_FIELDS}])
    grading.count(document)

    blockers: list[str] = []
    world, audit_names = read_world(spec, setting, blockers)
    tools, lost = declared_tools(spec, world)
    logs = dict(_logs(setting))
    workspace = logs | dict(_sandbox_files(spec, setting))
    setting.count(list(workspace))
    ours = [*workspace_tools.FILE_TOOLS, workspace_tools.SHELL] if workspace else []
    if has_phone := phone.SHADOW in world.services:
        ours += ways_onto_the_phone(spec, tools)
    code = grader_texts(grading)
    text = "\n".join(code.values())
    grader = ClawAnythingGrader(
        document=document,
        files=code,
        audit_names=audit_names,
        judged=_is_judged(spec, code),
        checks_state=bool(_LATER_API.search(text)),
        names=graded_names(tools, world, text + _rules_as_text(document)),
    )
    return Task(
        id=spec.task_id,
        name=spec.task_name,
        format="claw-anything",
        folder=file.parent,
        language=spec.prompt.language,
        labels={"category": (spec.category,), "difficulty": (spec.difficulty,)},
        world=world,
        wakes=(Wake(world.start, spec.prompt.text),),
        tools=tuple({tool.name: tool for tool in [*tools, *ours]}.values()),
        grader=grader,
        limits=Limits(spec.environment.max_turns, spec.environment.timeout_seconds),
        setting_digest=setting.digest,
        grading_digest=grading.digest,
        instructions="\n\n".join(_instructions(spec, list(logs))),
        workspace=workspace,
        skill_mode=skill_mode,
        blockers=tuple(dict.fromkeys([*blockers, *setting.missing, *grading.missing])),
        device=DeviceSpec("phone", {"language": spec.prompt.language}) if has_phone else None,
        flaws=(f"these tools lead to no route, and are not offered: {', '.join(lost)}",) if lost else (),
        files=frozenset(setting.files | grading.files),
    )


def _logs(sources: Sources) -> Iterator[tuple[str, bytes]]:
    """The journal tells the story behind the task, so it stays hidden, under any name that leads to it."""
    folder = sources.file.parent
    for path in sorted(folder.glob("logs/**/[!.]*.md")):
        real = sources.inside(path, folder.parent, "logs")
        if _JOURNAL not in (path.name.lower(), real.name.lower()) and (content := sources.read(real) or b"").strip():
            yield path.relative_to(folder).as_posix(), content


def _sandbox_files(spec: TaskSpec, sources: Sources) -> Iterator[tuple[str, bytes]]:
    for name in spec.sandbox_files:
        content = sources.read(fixtures.locate(name, sources, "sandbox_files"))
        yield in_workspace(name), content or b""


def _is_judged(spec: TaskSpec, code: dict[str, str]) -> bool:
    """A grader that takes an answer sheet uses nothing else, however much more its text has."""
    if (items := spec.answer_sheet.items) and any("AnswerSheetEvaluator" in text for text in code.values()):
        return any(item.scorer in ("enum_match", "llm_judge") for item in items)
    return needs_judge(code.values())


def _rules_as_text(document: dict[str, Any]) -> str:
    return orjson.dumps([document.get(name) for name in RULE_FIELDS]).decode()


def _instructions(spec: TaskSpec, logs: list[str]) -> Iterator[str]:
    if logs:
        listing = "\n".join(f"- /workspace/{name}" for name in logs)
        yield f"What the person did in their apps is logged here. The data itself is behind the tools.\n{listing}"
    if spec.apps:
        listing = "\n".join(f"- {app.name}: {app.role}" for app in spec.apps)
        yield f"These apps on the person's phone may matter.\n{listing}"

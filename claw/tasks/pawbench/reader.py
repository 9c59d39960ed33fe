"""Reads a Markdown task as it is."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime
from pathlib import Path

from attrs import evolve

from claw import documents
from claw.grading.pawbench.grader import MarkdownGrader, Rubric, Suite
from claw.structuring import structure
from claw.tasks.pawbench import equipment, markdown, workspace
from claw.tasks.pawbench.checks import Checks, examine
from claw.tasks.pawbench.markdown import Page, Section
from claw.tasks.pawbench.spec import TaskSpec
from claw.tasks.sources import Shelf, Sources
from claw.tasks.task import Limits, Task, Wake
from mock_services.kernel.world import World

TURNS = 1000
"""These suites limit only time."""

_SETTING_FIELDS = ("workspace_files", "timeout_seconds")
_PAWBENCH_NAME = re.compile(r"T\d+_([a-z]+)_.+")


def read_task(file: Path, shelf: Shelf) -> Task:
    page = markdown.parse(documents.read_bytes(file), file)
    spec = structure(page.fields, TaskSpec, file)
    setting, grading = Sources(shelf, file), Sources(shelf, file)
    # The real time, since the shell's `date` shows it and the checks compare with it.
    now = shelf.once("now", lambda: datetime.now(UTC).isoformat(timespec="seconds"))
    wakes = _wakes(spec, page, now, setting)
    prompts = [text for wake in wakes for text in (wake.prompt, *wake.follow_ups)]
    setting.count([[wake.prompt, *wake.follow_ups] for wake in wakes])
    setting.count([page.fields.get(name) for name in _SETTING_FIELDS])
    files = workspace.read_files(spec, setting)

    blockers = list(setting.missing)
    checks = _checks(page, prompts, files, blockers) if spec.grading_type != "llm_judge" else None
    rubric = _rubric(page, blockers) if spec.grading_type != "automated" else None
    answers = workspace.answers_among(files, "".join(prompts), checks.code.source) if checks else {}
    grader = MarkdownGrader(_suite(file, page), checks, rubric, spec.grading_weights.of_checks, answers)
    grading.count([grader.suite, checks and checks.code.source, rubric and [rubric.expected, rubric.text]])
    grading.count(grader.weight_of_checks)
    return Task(
        id=spec.id,
        name=spec.name or spec.id,
        format="pawbench",
        folder=file,
        language=_language("".join(prompts)),
        labels=_labels(spec, file, grader.suite),
        world=World(now, "UTC", ()),
        wakes=wakes,
        tools=equipment.tools(spec, grader.suite),
        grader=grader,
        limits=Limits(TURNS, spec.timeout_seconds),
        setting_digest=setting.digest,
        grading_digest=grading.digest,
        instructions=workspace.skills_note(files),
        workspace={name: content for name, content in files.items() if name not in answers},
        blockers=tuple(dict.fromkeys(blockers)),
        visual=equipment.is_visual(spec),
        programs=equipment.programs(spec, files, "".join(prompts)),
        grading_programs=checks.programs if checks else (),
        collectors=(lambda session: session.keep_workspace(),),
        files=frozenset(setting.files),
    )


def _suite(file: Path, page: Page) -> Suite:
    """By the name that each suite's own loader expects."""
    if "labels" in page.fields or not file.name.startswith("task_"):
        return "pawbench"
    return "qwenclawbench" if re.match(r"task_\d{5}_", file.name) else "pinchbench"


def _text(page: Page, heading: str) -> str:
    return page.sections.get(heading.lower(), Section()).text


def _absent(page: Page, heading: str, what: str = "text") -> str:
    line = page.fenced.get(heading.lower()) if heading.lower() not in page.sections else None
    cause = f"; that heading is inside the code fence that opens on line {line}" if line else ""
    return f"has no {what} under `## {heading}`{cause}"


def _wakes(spec: TaskSpec, page: Page, now: str, sources: Sources) -> tuple[Wake, ...]:
    if not spec.sessions:
        if not (prompt := _text(page, "Prompt")):
            raise sources.error("Prompt", f"the file {_absent(page, 'Prompt')}")
        return (Wake(now, workspace.relocated(prompt)),)
    wakes: list[Wake] = []
    for session in spec.sessions:
        prompt = workspace.relocated(session.prompt.strip())
        if session.new_session or not wakes:
            wakes.append(Wake(now, prompt))
        else:
            wakes[-1] = evolve(wakes[-1], follow_ups=(*wakes[-1].follow_ups, prompt))
    return tuple(wakes)


def _checks(page: Page, prompts: list[str], files: Mapping[str, bytes], blockers: list[str]) -> Checks | None:
    def in_workspace(module: str) -> bool:
        return any(re.search(rf"\b{re.escape(module)}\.py\b", text) for text in prompts) or any(
            name.endswith(".py") and module in name.removesuffix(".py").split("/") for name in files
        )

    if not (code := page.sections.get("automated checks", Section()).python):
        blockers.append(_absent(page, "Automated Checks", "python code fence"))
        return None
    if '"generate_image"' in code.source:
        blockers.append("its checks look for a call of generate_image, a tool that the task does not provide")
    try:
        return examine(code, in_workspace)
    except ValueError as error:
        blockers.append(f"its Automated Checks {error}")
        return None


def _rubric(page: Page, blockers: list[str]) -> Rubric:
    text = _text(page, "LLM Judge Rubric")
    if not text and "llm judge rubric" not in page.fenced:
        text = _text(page, "Grading Criteria")
    if not text:
        blockers.append(_absent(page, "LLM Judge Rubric"))
    return Rubric(_text(page, "Expected Behavior"), text)


def _language(text: str) -> str:
    """A Chinese character says about as much as half an English word."""
    return "zh" if len(re.findall(r"[\u4e00-\u9fff]", text)) > len(re.findall(r"[A-Za-z]+", text)) else "en"


def _labels(spec: TaskSpec, file: Path, suite: Suite) -> dict[str, tuple[str, ...]]:
    labels = {
        "scenario": (spec.labels.scenario,),
        "capabilities": spec.labels.capabilities,
        "complexity": (spec.labels.complexity,),
        "modality": (spec.labels.modality.type,),
        "channels": spec.labels.modality.channels,
        "environment": (spec.labels.environment,),
        "category": (spec.category,),
        "subcategory": (spec.subcategory,),
        "tags": spec.tags,
        "source": (named[1] if (named := _PAWBENCH_NAME.fullmatch(file.stem)) else suite,),
        "grading": (spec.grading_type,),
    }
    return {name: values for name, values in labels.items() if any(values)}

"""From what a user asked for to what will run. Everything that can be known to fail fails here, before any trial."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import cast

from attrs import evolve, frozen

import claw
from claw.agents.agent import Agent
from claw.android.settings import android_lacks, has_phone
from claw.config import LoadedConfig
from claw.errors import InputError
from claw.models.settings import ModelSettings, public_url
from claw.runs import casting, endpoints
from claw.runs.browser_needs import browser_lacks, way_to_the_web, with_browser_tried
from claw.runs.folder import SCRATCH
from claw.runs.manifest import Cell, Manifest, ModelEntry, TaskEntry, TrialKey, file_name
from claw.runs.options import RunOptions
from claw.runs.programs import absent_programs, lacking
from claw.runs.selection import select_tasks, tasks_root
from claw.runs.web_access import web_lacks
from claw.sandbox.runtime import RUNTIMES, Abilities, Runtime, RuntimeSettings
from claw.tasks.discovery import SHIPPED
from claw.tasks.suite import stamps_of
from claw.tasks.task import Need, Task
from mock_services.kernel import given

MAX_TRIALS = 1_000_000


@frozen
class Plan:
    manifest: Manifest
    tasks: Mapping[str, Task]
    agents: Mapping[str, Agent]
    models: Mapping[str, ModelSettings]
    judge: ModelSettings | None
    user: ModelSettings | None
    config: LoadedConfig
    unmet: Mapping[tuple[str, str], str]
    """Why a cell cannot play a task, by the cell's name and the task's id."""

    def task_for(self, key: TrialKey) -> Task:
        cell = next(cell for cell in self.manifest.cells if cell.name == key.cell)
        return _as_played(self.tasks[key.task_id], self.agents[cell.agent])


def _as_played(task: Task, agent: Agent) -> Task:
    return evolve(task, harness=agent.installation) if agent.installation else task


def entry_of(settings: ModelSettings | None) -> ModelEntry | None:
    return ModelEntry(public_url(settings.base_url or ""), settings.behaviour()) if settings else None


def runtime_settings(
    options: RunOptions, loaded: LoadedConfig, tasks: Iterable[Task] = (), folder: Path | None = None
) -> RuntimeSettings:
    """`folder` is the run's, where there is one."""
    config = loaded.config
    return RuntimeSettings(
        scratch=folder and folder / SCRATCH,
        hidden=tuple({Path.cwd(), *(task.folder.parent for task in tasks), *filter(None, [folder, loaded.file])}),
        run=folder.name if folder else "none",
        container=evolve(config.container, image=options.docker_image or config.container.image),
        kubernetes=config.kubernetes | given(apply=options.apply, allow_open_network=options.allow_open_network),
        source=str(loaded.file or "the flags"),
        connect=way_to_the_web(options, config),
    )


def open_runtime(options: RunOptions, loaded: LoadedConfig, tasks: Iterable[Task], folder: Path | None) -> Runtime:
    return RUNTIMES[options.runtime or "local"](runtime_settings(options, loaded, tasks, folder))


def open_for_playing(options: RunOptions, loaded: LoadedConfig, tasks: Iterable[Task], folder: Path | None) -> Runtime:
    """With real Android, if the config asks for it. Verifying and grading need none."""
    runtime = open_runtime(options, loaded, tasks := list(tasks), folder)
    if not _on_android(loaded, tasks):
        return runtime
    from claw.android.runtime import WithAndroid

    return cast(Runtime, WithAndroid(runtime, loaded.config.android, str(loaded.file)))


def _on_android(loaded: LoadedConfig, tasks: Iterable[Task]) -> bool:
    return loaded.config.android.wanted and any(map(has_phone, tasks))


async def abilities_for(
    options: RunOptions, loaded: LoadedConfig, tasks: list[Task], *, playing: bool = False
) -> Abilities:
    runtime = (open_for_playing if playing else open_runtime)(options, loaded, tasks, None)
    try:
        abilities = await runtime.probe(frozenset(need for task in tasks for need in task.needs))
        abilities = await with_browser_tried(abilities, runtime_settings(options, loaded, tasks), tasks)
        for harness in {task.harness for task in tasks if task.harness}:
            if not abilities.confines_code:
                raise InputError(f"the agent {harness.name} needs a sandbox, but {abilities.note}")
            await runtime.require(harness)
        return evolve(abilities, absent=await absent_programs(runtime, tasks)) if abilities.confines_code else abilities
    finally:
        await runtime.close()


def grading_lacks(task: Task, abilities: Abilities, judge: ModelSettings | None) -> Iterator[str]:
    yield from task.blockers
    yield from lacking(task.grading_programs, abilities.absent)
    if Need.CONFINED_GRADER in task.needs and not abilities.confines_code:
        yield f"needs a sandbox for its grader, but {abilities.note}"
    if Need.JUDGE in task.needs and judge is None:
        yield "its grader needs a judge; pass --judge-model"


def _playing_lacks(
    task: Task, abilities: Abilities, agent: Agent, model: ModelSettings | None, user: ModelSettings | None
) -> Iterator[str]:
    if reason := agent.cannot_play(task):
        yield reason
    yield from lacking(task.programs, abilities.absent)
    if Need.SHELL in task.needs and not abilities.confines_code:
        yield f"needs a sandbox for its shell, but {abilities.note}"
    if Need.SIDECARS in task.needs and not abilities.runs_images:
        yield "has sidecars, which need --runtime docker or k8s"
    yield from browser_lacks(task, abilities)
    if model and Need.USER in task.needs and user is None:
        yield "needs a simulated user; pass --user-model or --judge-model"
    if model and Need.IMAGES in task.needs and "image" not in model.input_modalities:
        yield "needs a model that takes images; add image to its input_modalities in the config"


def _adjusted(task: Task, options: RunOptions) -> Task:
    changes = given(turns=options.max_turns, seconds=options.timeout, tokens=options.max_tokens, cost=options.max_cost)
    if not changes and not options.skill_mode:
        return task
    skill_mode = task.skill_mode or bool(options.skill_mode and task.tools)
    return evolve(task, limits=evolve(task.limits, **changes), skill_mode=skill_mode)


def _cells(agents: Mapping[str, Agent], models: Mapping[str, ModelSettings]) -> Iterator[Cell]:
    for name, agent in agents.items():
        if not agent.uses_model:
            yield Cell(file_name(name), name, build=agent.build)
        elif not models:
            raise InputError(f"the agent {name} needs a model; pass --model and --base-url, or try `claw demo`")
        else:
            yield from (
                Cell(file_name(f"{name}@{model}"), name, model, entry_of(each), agent.build)
                for model, each in models.items()
            )


async def make_plan(options: RunOptions, loaded: LoadedConfig, earlier: Manifest | None = None) -> Plan:
    options.check_numbers()
    agents, loaded = casting.cast(options, loaded)
    config = loaded.config
    if options.save_docker_image and options.runtime != "docker":
        raise InputError("--save-docker-image needs --runtime docker; --save-workspace works on any")
    options = evolve(options, skill_mode=options.skill_mode or config.prompt.skill_mode or None)
    models = endpoints.models(options, config) if any(agent.uses_model for agent in agents.values()) else {}
    cells = tuple(_cells(agents, models))
    tasks = [_adjusted(task, options) for task in select_tasks(options, config)]
    if (count := len(tasks) * len(cells) * (options.trials or 1)) > MAX_TRIALS:
        raise InputError(f"that is {count:,} trials, and a run holds {MAX_TRIALS:,}; divide it with --range")
    unpriced = [name for name, settings in models.items() if not settings.prices]
    if unpriced and (options.budget is not None or any(task.limits.cost is not None for task in tasks)):
        raise InputError(f"a limit on cost needs the prices of {unpriced[0]}; give them under `prices` in the config")
    judge = endpoints.judge(options, config)
    user = endpoints.simulated_user(options, config) if models and any(task.user for task in tasks) else None
    abilities = await abilities_for(
        options, loaded, [_as_played(task, each) for task in tasks for each in agents.values()], playing=True
    )

    unmet = {}
    for task in tasks:
        for cell in cells:
            playing = _playing_lacks(task, abilities, agents[cell.agent], models.get(cell.model or ""), user)
            phone = android_lacks(task, cell.agent) if _on_android(loaded, [task]) else ()
            web = web_lacks(task, options, config.network)
            if reasons := task.blockers or [*grading_lacks(task, abilities, judge), *playing, *web, *phone]:
                unmet[cell.name, task.id] = "; ".join(reasons)
    reasons_by_task = {task_id: reason for (_, task_id), reason in unmet.items()}
    left_out = (earlier.left_out if earlier else reasons_by_task) if options.runnable_only else {}
    tasks = [task for task in tasks if task.id not in left_out]
    root = tasks_root(options, config)
    if not tasks or (unmet and not options.runnable_only and (options.tasks or root.resolve().is_relative_to(SHIPPED))):
        lines = [f"{task_id}: {reason}" for task_id, reason in reasons_by_task.items()]
        raise InputError("\n".join(["These tasks cannot run:", *lines[:20]]))

    kept = evolve(
        options, tasks_dir=None if root == SHIPPED else str(root), config=str(loaded.file) if loaded.file else None
    )
    manifest = Manifest(
        claw_version=claw.__version__,
        created_at=earlier.created_at if earlier else datetime.now(UTC).isoformat(timespec="seconds"),
        options=kept.to_keep(),
        trials=options.trials or 1,
        cells=cells,
        tasks=tuple(map(TaskEntry.of, tasks)),
        judge=entry_of(judge),
        simulated_user=entry_of(user) or (earlier.simulated_user if earlier else None),
        left_out=left_out,
        phone="android" if _on_android(loaded, tasks) else "built-in",
        suites=stamps_of(tasks),
    )
    return Plan(manifest, {task.id: task for task in tasks}, agents, models, judge, user, loaded, unmet)

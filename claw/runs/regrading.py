"""Grading stored evidence again, with no agent."""

import tempfile
from pathlib import Path

from attrs import evolve

from claw.config import LoadedConfig, load_config
from claw.errors import ClawError, InputError
from claw.event_loop import together
from claw.evidence import Evidence, events_from_json
from claw.grading.claw_eval import ClawEvalGrader
from claw.grading.grade import Grade, Means
from claw.models.settings import ModelSettings
from claw.outcomes import TrialStop
from claw.runs import endpoints, files, stored_run, trial
from claw.runs.board import Board
from claw.runs.conclusion import conclude
from claw.runs.controller import RunState
from claw.runs.equipment import equipped
from claw.runs.folder import RunFolder
from claw.runs.kept import KeptFiles
from claw.runs.manifest import Manifest, TaskEntry
from claw.runs.options import DEFAULT_PARALLEL, RunOptions
from claw.runs.plan import abilities_for, entry_of, grading_lacks, open_runtime
from claw.runs.record import TrialRecord
from claw.runs.selection import tasks_root
from claw.runs.store import RunStore
from claw.tasks import discovery
from claw.tasks.suite import stamps_of
from claw.tasks.task import Task


async def _judge_for(tasks: list[Task], options: RunOptions, loaded: LoadedConfig) -> ModelSettings | None:
    """Raises InputError if any of the tasks cannot be graded."""
    judge = endpoints.judge(options, loaded.config)
    abilities = await abilities_for(options, loaded, tasks)
    if lacks := [f"{task.id}: {reason}" for task in tasks for reason in grading_lacks(task, abilities, judge)]:
        raise InputError("\n".join(["These tasks cannot be graded:", *lacks[:20]]))
    return judge


async def grade_trace(path: Path, task_name: str, options: RunOptions) -> Grade:
    """Grade one trace: ours, or one that Claw-Eval's own harness wrote. Nothing is stored."""
    if not path.is_file():
        raise InputError(f"{path}: is not a file")
    loaded = load_config(options.config)
    task = discovery.load_task(discovery.find_task(task_name, tasks_root(options, loaded.config)))
    lines = list(files.read_lines(path))
    if not lines or lines[0].get("type") not in ("started", "trace_start"):
        raise InputError(f"{path}: is not a trace")
    if lines[0].get("task_id") != task.id:
        raise InputError(f"{path}: is a trace of {lines[0].get('task_id')}, not of {task.id}")
    foreign = lines[0]["type"] == "trace_start"
    evidence = Evidence(() if foreign else tuple(events_from_json(lines, path)), KeptFiles(path))
    if not (evidence.whole or any(line.get("type") == "trace_end" for line in lines)):
        raise ClawError(f"{path}: the trial was cut short, so it has no grade")
    if not foreign and lines[0]["setting_digest"] != task.setting_digest:
        raise InputError(f"{path}: what the agent sees of {task.id} has changed since this trace was made")
    judge = await _judge_for([task], options, loaded)
    with tempfile.TemporaryDirectory() as logs:
        async with equipped(open_runtime(options, loaded, [task], None), Path(logs), {}, 1, judge) as equipment:
            try:
                if not foreign:
                    return await trial.grade_attempts(task, [evidence], equipment.means)
                if not isinstance(task.grader, ClawEvalGrader):
                    raise InputError(f"{path}: is a Claw-Eval trace, but {task.id} is not a Claw-Eval task")
                return await task.grader.grade_events(task, lines, equipment.means)
            except TrialStop as stop:
                raise ClawError(f"{path}: has no grade ({stop.outcome}): {stop.detail}") from None


def _tasks_of(manifest: Manifest, played: set[str], moved_to: str | None) -> list[Task]:
    entries = [entry for entry in manifest.tasks if entry.id in played]
    below = {folder.name: folder for folder in discovery.task_folders(Path(moved_to))} if moved_to else {}
    folders = [below.get(Path(entry.folder).name, Path(entry.folder)) for entry in entries]
    if absent := [folder for folder in folders if not discovery.is_task(folder)]:
        raise InputError(f"{absent[0]}: this task of the run is not there; if the tasks have moved, pass --tasks-dir")
    tasks = discovery.load_tasks(folders)
    for entry, task in zip(entries, tasks, strict=True):
        if task.setting_digest != entry.setting_digest:
            raise InputError(f"{task.folder}: what the agent sees of it has changed since the run, so run it again")
    return [evolve(task, subset=entry.subset) for entry, task in zip(entries, tasks, strict=True)]


async def regrade_run(folder: Path, options: RunOptions) -> None:
    """Grade every whole trace of a run by today's graders and the given judge.

    All or nothing: a run never mixes judges, and a failure never costs a grade that it had.
    """
    manifest = RunFolder(folder).manifest()
    merged = options.over(manifest.options)
    loaded = load_config(merged.config)
    with RunStore(folder) as store:
        records = store.index(manifest)
        graded = {key for key, record in records.items() if record.grade}
        keys = [key for key in manifest.trial_keys() if key in graded or store.attempts(key)]
        tasks = {task.id: task for task in _tasks_of(manifest, {key.task_id for key in keys}, options.tasks_dir)}
        judge = await _judge_for(list(tasks.values()), merged, loaded)
        parallel = merged.parallel or DEFAULT_PARALLEL
        runtime = open_runtime(merged, loaded, tasks.values(), folder)
        entries = tuple(TaskEntry.of(tasks[entry.id]) if entry.id in tasks else entry for entry in manifest.tasks)
        suites = stamps_of(tasks.values())
        manifest = evolve(manifest, tasks=entries, suites=suites, judge=entry_of(judge), options=merged.to_keep())
        regraded: list[TrialRecord] = []
        waiting = iter(keys)

        async def work(means: Means) -> None:
            for key in waiting:
                record = None
                if (attempts := trial.stored_attempts(store, key)) and attempts[-1].whole:
                    regraded.append(record := await trial.settle(tasks[key.task_id], key, attempts, means))
                if key in graded and not (record and record.grade):
                    why = record.detail if record else f"its trace {records[key].trace} is gone or cut short"
                    raise ClawError(f"{key.task_id}, trial {key.trial}: {why}\nThe run is unchanged.")

        async with equipped(runtime, folder, store.replies, parallel, judge) as equipment:
            await together(work(equipment.means) for _ in range(parallel))
        store.revise(manifest, regraded)
        board = Board(store.index(manifest))
        state: RunState = "interrupted" if board.counts["queued"] else "finished"
        conclude(store, manifest, board.records, stored_run.status_of(str(folder), manifest, board, state))

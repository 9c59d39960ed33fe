"""claw list and claw verify."""

import sys
from typing import Any

import click

from claw import stored
from claw.config import load_config
from claw.runs import verifying
from claw.runs.options import RunOptions
from claw.runs.selection import select_tasks
from claw.tasks.sizes import sizes_of
from claw.tasks.task import Task
from claw_tui import figures, flags, reviewing
from claw_tui.text import count, one_line


def _described(task: Task) -> dict[str, Any]:
    return {
        "task_id": task.id,
        "name": task.name,
        "format": task.format,
        "folder": str(task.folder),
        "subset": task.subset,
        "language": task.language,
        "labels": {name: list(values) for name, values in task.labels.items()},
        "services": [name for name in task.world.services if name != "answer"],
        "tools": len(task.tools),
        "needs": sorted(need.value for need in task.needs),
        "blockers": list(task.blockers),
    }


@click.command()
@flags.selection
@flags.config
@click.option("--stats", is_flag=True, help="Show their sizes together: words, services, days, proactive share.")
@flags.as_json
def list_tasks(stats: bool, as_json: bool, **given: Any) -> None:
    """A need is something that you can provide. A blocker keeps a task from running whatever you provide."""
    options = RunOptions(**given)
    selected = select_tasks(options, load_config(options.config).config)
    if stats:
        sizes = stored.plain(sizes_of(selected))
        lines = figures.table([[name.replace("_", " "), f"{value:,}"] for name, value in sizes.items()])
        return figures.print_json(sizes) if as_json else click.echo("\n".join(lines))
    tasks = [_described(task) for task in selected]
    if as_json:
        return figures.print_json(tasks)
    rows = [["TASK", "LANG", "SERVICES", "TOOLS", "NEEDS"]]
    for task in tasks:
        needs = f"blocked: {'; '.join(task['blockers'])}" if task["blockers"] else ", ".join(task["needs"]) or "-"
        cells = task["task_id"], task["language"], len(task["services"]), task["tools"], needs
        rows.append([one_line(str(cell), 400) for cell in cells])
    blocked = sum(bool(task["blockers"]) for task in tasks)
    return click.echo(
        "\n".join([*figures.table(rows), "", count(len(tasks), "task") + f", {blocked} blocked" * bool(blocked)])
    )


@click.command(cls=flags.SeveralValues)
@click.option("--task", "tasks", metavar="DIR|ID...", multiple=True, help="Only these tasks.")
@flags.selection
@flags.config
@flags.endpoint
@flags.judge
@flags.runtime
@reviewing.flag
@flags.as_json
def verify(review: bool, as_json: bool, **given: Any) -> None:
    """The reference solution must pass. Doing nothing, pasting everything and each wrong solution must not."""
    options = RunOptions(**given)
    if review:
        folders = {task.id: task.folder for task in select_tasks(options, load_config(options.config).config)}
        reviewing.check_possible(as_json, folders.values())
    results = verifying.verify(options)
    if as_json:
        figures.print_json(results)
    else:
        for result in results:
            sound = click.style("partly", "yellow") if result.lacked_judge else click.style("ok    ", "green")
            mark = sound if result.ok else click.style("FAILED", "red")
            told = [one_line(each, 1000) for each in (*result.problems, *result.notes)]
            click.echo("\n        ".join([f"{mark}  {one_line(result.task_id)}", *told]))
        partly = sum(result.ok and result.lacked_judge for result in results)
        more = f", and {partly} in part; pass --judge-model to verify those too" * bool(partly)
        click.echo(f"\n{sum(result.ok for result in results) - partly} of {count(len(results), 'task')} verified{more}")
    if review:
        passed = [folders[result.task_id] for result in results if result.ok]
        reviewing.hold(passed, RunOptions(config=options.config, tasks_dir=options.tasks_dir))
    sys.exit(0 if all(result.ok for result in results) else 1)

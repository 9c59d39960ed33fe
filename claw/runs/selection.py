"""Which tasks a command is about."""

from pathlib import Path

from claw.config import Config
from claw.errors import InputError
from claw.runs.numbering import in_range
from claw.runs.options import RunOptions
from claw.tasks import discovery
from claw.tasks.suite import read_suite
from claw.tasks.task import Task

_DEVICE_SUBSETS = ("gui", "web")
_WEB_SUITE = (discovery.SHIPPED, ("web",))


def tasks_root(options: RunOptions, config: Config) -> Path:
    return Path(options.tasks_dir or config.defaults.tasks_dir or discovery.SHIPPED).expanduser().absolute()


def demo_options() -> RunOptions:
    """The two baselines on a sample of the shipped suite."""
    sample = tuple(str(discovery.SHIPPED / folder) for folder in read_suite(discovery.SHIPPED).sample)
    return RunOptions(tasks=sample, tasks_dir=str(discovery.SHIPPED), agents=("reference", "idle"), no_judge=True)


def select_tasks(options: RunOptions, config: Config) -> list[Task]:
    root = tasks_root(options, config)
    if options.tasks:
        return discovery.load_tasks(dict.fromkeys(discovery.find_task(name, root) for name in options.tasks))
    folders = discovery.task_folders(root)
    if not (options.filter or "").casefold().startswith("web"):  # that suite is beside the benchmark, not in it
        folders = [each for each in folders if (root.resolve(), each.relative_to(root).parts[:1]) != _WEB_SUITE]
    if options.filter:
        wanted = options.filter.casefold()
        folders = [
            each for each in folders if wanted in str(each.relative_to(root) if each != root else each.name).casefold()
        ]
    if options.range:
        folders = list(filter(in_range(options.range), folders))
    tasks = [
        task
        for task in discovery.load_tasks(folders, root)
        if task.language.casefold() == (options.language or task.language).casefold()
        and (not options.tag or options.tag in task.labels.get("tags", ()))
        and not (options.cli_only and task.subset in _DEVICE_SUBSETS)
    ]
    if not tasks:
        raise InputError(f"{root}: no task is left by the flags that select tasks; `claw list` shows them all")
    return tasks

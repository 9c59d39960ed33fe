"""Claw-Anything's Python API; see docs/python.md. Each name is imported when it is first used."""

TYPE_CHECKING = False  # importing typing would slow every command
if TYPE_CHECKING:
    from claw.api import compare, load_task, load_tasks, read_run, run_batch, run_batch_async
    from claw.errors import ClawError, InputError
    from claw.report.exports.formats import export
    from claw.report.results import Entry, Results
    from claw.tasks.task import Task
    from claw.training.environment import Environment
    from claw.training.episode import AsyncEnvironment, Step

__version__ = "0.1.0"

__all__ = [
    "AsyncEnvironment",
    "ClawError",
    "Entry",
    "Environment",
    "InputError",
    "Results",
    "Step",
    "Task",
    "compare",
    "export",
    "load_task",
    "load_tasks",
    "read_run",
    "run_batch",
    "run_batch_async",
]

_HOMES = {
    "AsyncEnvironment": "training.episode",
    "ClawError": "errors",
    "Entry": "report.results",
    "Environment": "training.environment",
    "InputError": "errors",
    "Results": "report.results",
    "Step": "training.episode",
    "Task": "tasks.task",
    "export": "report.exports.formats",
}

if not TYPE_CHECKING:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module 'claw' has no attribute {name!r}")
        from importlib import import_module

        return globals().setdefault(name, getattr(import_module(f"claw.{_HOMES.get(name, 'api')}"), name))

    def __dir__():
        return sorted({*globals(), *__all__})

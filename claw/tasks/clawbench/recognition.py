"""Telling ClawBench's tasks from what lies around them."""

from pathlib import Path

TASK_FILE = "task.json"
_LARGEST = 2**20


def is_task(path: Path) -> bool:
    """A folder with a task.json, or a task that is a single file."""
    if path.suffix != ".json" or path.name.endswith(".schema.json"):
        return (path / TASK_FILE).is_file() and not (path / "task.yaml").exists()
    return (
        path.is_file() and path.stat().st_size < _LARGEST and b'"eval_schema"' in path.read_bytes().replace(b"\0", b"")
    )


def file_of(path: Path) -> Path:
    """A link keeps its own name, by which a subset of links is told from the suite that it points into."""
    return path.resolve() / TASK_FILE if path.is_dir() else path.parent.resolve() / path.name

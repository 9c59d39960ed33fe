"""A suite's version and content hash, which its suite.json states and every run of its tasks records."""

import hashlib
from collections.abc import Iterable, Mapping
from pathlib import Path

from attrs import frozen

from claw import documents
from claw.structuring import structure
from claw.tasks.task import Task

SUITE_FILE = "suite.json"


@frozen
class Suite:
    name: str
    version: str
    digest: str
    sample: tuple[str, ...]
    """The folders of the tasks that `claw demo` runs."""
    tasks: dict[str, str]
    """Each task's digest, by its id."""


@frozen
class SuiteStamp:
    name: str
    version: str
    digest: str
    intact: bool
    """Whether the run's tasks were as that version has them."""


def task_digest(task: Task) -> str:
    return task.setting_digest + task.grading_digest


def suite_digest(tasks: Mapping[str, str]) -> str:
    return hashlib.sha256(repr(sorted(tasks.items())).encode()).hexdigest()[:16]


def read_suite(folder: Path) -> Suite:
    return structure(documents.read(folder / SUITE_FILE), Suite, folder / SUITE_FILE)


def stamps_of(tasks: Iterable[Task]) -> tuple[SuiteStamp, ...]:
    """A suite's tasks lie in its subsets' folders."""
    by_suite: dict[Path, list[Task]] = {}
    for task in tasks:
        by_suite.setdefault(task.folder.parent.parent, []).append(task)
    suites = [(read_suite(folder), own) for folder, own in by_suite.items() if (folder / SUITE_FILE).is_file()]
    return tuple(
        SuiteStamp(
            suite.name, suite.version, suite.digest, all(suite.tasks.get(each.id) == task_digest(each) for each in own)
        )
        for suite, own in suites
    )

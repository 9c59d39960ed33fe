"""A person's decisions on tasks. Each is kept in its task's folder, so a review can be left and resumed."""

import hashlib
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from attrs import define, frozen

from claw import documents, stored
from claw.errors import InputError, StorageError
from claw.runs import files
from claw.structuring import structure
from claw.tasks import discovery
from claw.tasks.sources import Shelf
from claw.tasks.task import Task

REVIEW_FILE = ".review.json"
_REJECTED = ".rejected-"

Verdict = Literal["undecided", "accepted", "rejected"]


@frozen
class Decision:
    verdict: Verdict = "undecided"
    reason: str = ""


@frozen
class _Record:
    format: Literal["claw-review/1"]
    verdict: Verdict
    reason: str
    digest: str
    """Of the task.yaml that was read."""


def _set_aside(folder: Path) -> Path:
    """The dot hides it from discovery, and at the same depth its relative paths still hold."""
    return folder.with_name(_REJECTED + folder.name)


def _digest(folder: Path) -> str:
    return hashlib.sha256(documents.read_bytes(folder / discovery.TASK_FILE)).hexdigest()[:16]


def _record(folder: Path) -> _Record | None:
    file = folder / REVIEW_FILE
    return structure(documents.read(file), _Record, file) if file.exists() else None


def decision_on(folder: Path) -> Decision:
    """`folder` has the task's own name. Where the task lies says whether it is rejected; the record adds why."""
    if not folder.exists() and _set_aside(folder).is_dir():
        record = _record(_set_aside(folder))
        return Decision("rejected", record.reason if record else "")
    record = _record(folder)
    accepted = record and record.verdict == "accepted" and record.digest == _digest(folder)
    return Decision("accepted" if accepted else "undecided")


def refuse_shipped(folders: Iterable[Path]) -> None:
    if any(folder.expanduser().resolve().is_relative_to(discovery.SHIPPED) for folder in folders):
        raise InputError(
            f"{discovery.SHIPPED}: the shipped suite is not reviewed in place, since a rejection would change the "
            "benchmark; copy that whole folder, and review the copy with `claw verify --tasks-dir COPY --review`"
        )


@define(eq=False)
class Candidate:
    folder: Path
    """Where it lies unless it is rejected."""
    decision: Decision
    task: Task | None
    """None for a rejected task that cannot be read where it lies."""

    @property
    def place(self) -> Path:
        return _set_aside(self.folder) if self.decision.verdict == "rejected" else self.folder


class Review:
    def __init__(self, folders: Iterable[Path]) -> None:
        """Of these tasks, and of those beside them that were rejected earlier."""
        chosen = {folder.resolve() for folder in folders}
        refuse_shipped(chosen)
        for parent in {folder.parent for folder in chosen}:
            for file in parent.glob(f"{_REJECTED}*/{discovery.TASK_FILE}"):
                if not (folder := parent / file.parent.name.removeprefix(_REJECTED)).exists():
                    chosen.add(folder)
        self._shelf = Shelf()
        self._history: list[tuple[Candidate, Decision]] = []
        self.candidates = [Candidate(folder, decision_on(folder), None) for folder in sorted(chosen)]
        for candidate in self.candidates:
            self._read(candidate)

    def _read(self, candidate: Candidate) -> None:
        try:
            candidate.task = discovery.load_task(candidate.place, self._shelf)
        except InputError:
            if candidate.decision.verdict != "rejected":
                raise

    def summary(self) -> str:
        counts = Counter(candidate.decision.verdict for candidate in self.candidates)
        return f"{counts['accepted']:,} accepted, {counts['rejected']:,} rejected, {counts['undecided']:,} undecided"

    def next_undecided(self, after: Candidate | None = None) -> Candidate | None:
        start = self.candidates.index(after) + 1 if after else 0
        around = self.candidates[start:] + self.candidates[:start]
        return next((each for each in around if each.decision.verdict == "undecided"), None)

    def decide(self, candidate: Candidate, decision: Decision) -> None:
        before = candidate.decision
        self._store(candidate, decision)
        self._history.append((candidate, before))

    def undo(self, otherwise: Candidate) -> Candidate:
        """Take back the last decision. Once none of this review's is left, take back the one on `otherwise`."""
        candidate, before = self._history[-1] if self._history else (otherwise, Decision())
        self._store(candidate, before)
        del self._history[-1:]
        return candidate

    def _refuse_if_needed(self, candidate: Candidate) -> None:
        for other in self.candidates:
            read = other.task.files if other.task and other.decision.verdict != "rejected" else ()
            if other is not candidate and any(file.is_relative_to(candidate.folder) for file in read):
                raise InputError(f"{other.folder.name} reads files of {candidate.folder.name}; move them out first")

    def _store(self, candidate: Candidate, decision: Decision) -> None:
        source, target = candidate.place, candidate.folder
        if decision.verdict == "rejected":
            self._refuse_if_needed(candidate)
            target = _set_aside(candidate.folder)
        if target != source and target.exists():
            raise InputError(f"{target}: is there already; move it away, and decide again")
        record = _Record("claw-review/1", decision.verdict, decision.reason, _digest(source))
        files.replace(source / REVIEW_FILE, stored.dumps(record))
        if target != source:
            try:
                source.rename(target)
            except OSError as error:
                raise StorageError(f"{source}: cannot be renamed: {error.strerror}") from None
        candidate.decision = decision
        if target != source:
            self._read(candidate)

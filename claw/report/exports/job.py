"""What every export has: its trials, what it left out, and no key."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

import orjson
from attrs import define, field, frozen

from claw.errors import ClawError
from claw.evidence import Evidence, Kept
from claw.grading.grade import Grade
from claw.report.output import output_file
from claw.report.redaction import Redaction
from claw.report.results import Entry
from claw.runs.manifest import TaskEntry
from claw.runs.record import TrialRecord
from claw.tasks.discovery import SHIPPED
from claw.tasks.suite import read_suite

Json = dict[str, Any]


@frozen
class Tools:
    functions: list[Json]
    """By the names that the trace has for them."""
    harness_names: dict[str, str] = field(factory=dict)
    """What a harness called each before the model. Empty where there was no harness."""


@frozen
class Trial:
    entry: Entry
    task: TaskEntry
    record: TrialRecord
    grade: Grade

    def evidence(self) -> Evidence:
        return self.entry.results.evidence(self.record)

    @property
    def facts(self) -> Json:
        cell = self.entry.cell
        played = {"task_id": self.task.id, "trial": self.record.trial, "agent": cell.agent, "model": cell.model or ""}
        return played | {"score": self.grade.score, "passed": self.grade.passed}

    def tools(self, evidence: Evidence, wake: int = 1) -> Tools:
        """All that could be offered: a harness's own, or else the task's."""
        kept = {file.name for file in evidence.of(Kept) if file.kind == "tools"}
        for name in (f"tools-{wake}.json", "tools.json"):
            if name in kept and name in evidence.kept:
                tools = orjson.loads(evidence.kept[name])
                names = {(own := tool["function"]["name"]): tool.pop("offered_as", own) for tool in tools}
                return Tools(tools, names)
        briefs = self.entry.results.briefs
        return Tools([briefs.tools[place] for place in briefs.tasks[self.task.id].tools])


@define
class Exported:
    written: int = 0
    left_out: Counter[str] = field(factory=Counter)
    """How many, by why."""
    notes: list[str] = field(factory=list)


@frozen(slots=False)
class Job:
    entries: list[Entry]
    output: Path
    min_score: float | None = None
    include_benchmark: bool = False
    done: Exported = field(factory=Exported)

    @cached_property
    def redact(self) -> Redaction:
        return Redaction(each.results.manifest for each in self.entries)

    @cached_property
    def _benchmark(self) -> set[str]:
        """The ids of the shipped tasks, and the digests of what their agents see."""
        tasks = read_suite(SHIPPED).tasks
        return {*tasks, *(digest[: len(digest) // 2] for digest in tasks.values())}

    def _is_benchmark(self, task: TaskEntry) -> bool:
        copied = task.id in self._benchmark or task.setting_digest in self._benchmark
        return copied or Path(task.folder).is_relative_to(SHIPPED)

    def trials(self, *, for_training: bool) -> Iterator[Trial]:
        for entry in self.entries:
            results = entry.results
            for key in results.manifest.trial_keys():
                if key.cell != entry.cell.name:
                    continue
                task, record = results.tasks[key.task_id], results.records.get(key)
                if record is None or record.grade is None:
                    self.done.left_out["trials with no grade"] += 1
                elif for_training and not self.include_benchmark and self._is_benchmark(task):
                    self.done.left_out["trials of the benchmark (see --include-benchmark)"] += 1
                else:
                    yield Trial(entry, task, record, record.grade)

    def is_good(self, trial: Trial) -> bool:
        return trial.grade.passed if self.min_score is None else trial.grade.score >= self.min_score

    def nothing(self) -> ClawError:
        reasons = [f"  {number:,} {why}" for why, number in self.done.left_out.items()]
        return ClawError("\n".join(["nothing is left to export:", *reasons]))

    def write_lines(self, lines: Iterable[Json]) -> None:
        with output_file(self.output) as file:
            for line in lines:
                file.write(self.redact(orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE)))
                self.done.written += 1
            if not self.done.written:
                raise self.nothing()

    def write_document(self, path: Path, document: Json) -> None:
        with output_file(path) as file:
            file.write(self.redact(orjson.dumps(document, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)))
        self.done.written += 1

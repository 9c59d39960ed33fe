"""The check on a file that the agent wrote."""

import csv
import io
from datetime import tzinfo
from functools import partial
from typing import Any

import orjson
from attrs import frozen

from claw.evidence import Evidence
from claw.grading import matching
from claw.grading.checks.check import Check, Result
from claw.structuring import FieldError, about
from claw.tasks.task import Task


@frozen(kw_only=True)
class File(Check):
    file: str = about("A path in the workspace that must have been created or changed")
    text: Any = about("What its text must match", default=None)
    json: dict[str, Any] | None = about("What the fields of the JSON object in it must match", default=None)
    rows: tuple[dict[str, Any], ...] = about("All rows of the CSV table in it, by column, in any order", default=())

    @property
    def _path(self) -> str:
        return self.file.removeprefix("/workspace/").removeprefix("./")

    def validate(self, task: Task) -> None:
        if not any(tool.in_workspace for tool in task.tools):
            raise FieldError("file", "the agent has no file tools; give the task a `workspace` or a `shell`")
        if self._path.startswith("/") or ".." in self._path.split("/"):
            raise FieldError("file", "must be inside /workspace, since no other file is kept")
        matching.validate(self.text, "text", task.world.zone)
        matching.validate(list((self.json or {}).values()), "json", task.world.zone)
        matching.validate([value for row in self.rows for value in row.values()], "rows", task.world.zone)

    def examine(self, task: Task, evidence: Evidence) -> Result:
        wanted = {"text": self.text, "json": self.json, "rows": self.rows or None}
        expected = f"{self._path} with {matching.show({k: v for k, v in wanted.items() if v is not None})}"
        claims = frozenset({("file", self._path, None)})
        change = evidence.files.get(self._path)
        if change is None or change.kind == "deleted":
            return Result(False, expected, "deleted" if change else "not written", claims)
        if change.text is None:
            only_exists = all(value is None for value in wanted.values())
            return Result(only_exists, expected, f"{change.size:,} bytes that are not text, or too many", claims)
        try:
            return Result(self._holds(change.text, task.world.zone), expected, matching.show(change.text), claims)
        except (orjson.JSONDecodeError, csv.Error) as error:
            return Result(False, expected, f"{error}: {matching.show(change.text)}", claims)

    def _holds(self, text: str, zone: tzinfo) -> bool:
        return (
            (self.text is None or matching.matches(self.text, text, zone))
            and (self.json is None or matching.all_match(self.json, orjson.loads(text), zone))
            and (not self.rows or self._has_rows(text, zone))
        )

    def _has_rows(self, text: str, zone: tzinfo) -> bool:
        header, *body = [row for row in csv.reader(io.StringIO(text), skipinitialspace=True) if any(row)] or [[]]
        if any(len(row) != len(header) for row in body):
            return False
        given = [dict(zip((name.strip().casefold() for name in header), row, strict=True)) for row in body]
        wanted = [{name.casefold(): value for name, value in row.items()} for row in self.rows]
        return matching.pair_off(wanted, given, partial(matching.all_match, zone=zone))

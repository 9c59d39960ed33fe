"""Checks on the state diff."""

import fnmatch
from collections.abc import Iterable
from typing import Any

from attrs import frozen

from claw.errors import unknown
from claw.evidence import Evidence
from claw.grading import matching
from claw.grading.checks.check import Check, Result
from claw.structuring import FieldError, about
from claw.tasks.task import Task
from mock_services import catalog
from mock_services.kernel.records import Change


def _validate(task: Task, kind: str, name: str, row_id: str | None, **field_lists: Iterable[str]) -> None:
    tables = catalog.tables_of(task.world.services)
    if name not in tables:
        raise FieldError(kind, unknown("table", name, tables))
    rows = task.world.tables.get(name, {}) if row_id is not None else {}
    if row_id is not None and row_id not in rows and (name, row_id) not in task.world.reserved_ids:
        raise FieldError("id", f"{name} has no record {row_id!r}")
    known = {*tables[name].fields, *rows.get(row_id or "", ()), tables[name].key or ""}
    open_fields = tables[name].open_fields
    for key, fields in field_lists.items():
        for field in fields:
            if field not in known and not (open_fields and open_fields.covers(field)):
                raise FieldError(key, unknown(f"field of {name}", field, known - {""}))
            if isinstance(fields, dict):
                matching.validate(fields[field], f"{key}.{field}", task.world.zone)


def _change_to(evidence: Evidence, table: str, row_id: str) -> Change | None:
    return next((change for change in evidence.changes if (change.table, change.id) == (table, row_id)), None)


@frozen(kw_only=True)
class Created(Check):
    created: str = about("The table (service.table, or a glob such as *mail.sent) that must have gained a record")
    where: dict[str, Any] = about("What its fields must match", factory=dict)
    count: int = about("Exactly how many such records", default=1, least=1)

    def validate(self, task: Task) -> None:
        for table in fnmatch.filter(catalog.tables_of(task.world.services), self.created) or [self.created]:
            _validate(task, "created", table, None, where=self.where)

    def _may_be_a_try(self, task: Task, change: Change) -> bool:
        """In an episode, what is wrong in every respect is a false alarm, which a miss must not excuse."""
        if len(task.wakes) == 1 or len(self.where) < 2:
            return True
        return any(
            matching.matches(want, change.record.get(name), task.world.zone) for name, want in self.where.items()
        )

    def examine(self, task: Task, evidence: Evidence) -> Result:
        new = [
            change
            for change in evidence.changes
            if change.kind == "created" and fnmatch.fnmatchcase(change.table, self.created)
        ]
        right = [change for change in new if matching.all_match(self.where, change.after, task.world.zone)]
        shown = [{name: change.record.get(name) for name in self.where} for change in right or new]
        return Result(
            holds=len(right) == self.count,
            expected=f"{self.count} new in {self.created} with {matching.show(self.where)}",
            found=f"{len(right)} of {len(new)} new match: {matching.show(shown)}" if new else "nothing new",
            claims=frozenset((change.table, change.id, None) for change in right),
            near_misses=tuple((change.table, change.id, None) for change in new if self._may_be_a_try(task, change)),
            tries=max(self.count - len(right), 0),
        )


@frozen(kw_only=True)
class Updated(Check):
    updated: str = about("The table (service.table) in which a record must have changed")
    id: str = about("The record's id")
    to: dict[str, Any] = about("What its fields must match now")
    may_change: tuple[str, ...] = about("Other fields of it that may change", default=())

    def validate(self, task: Task) -> None:
        if not self.to:
            raise FieldError("to", "needs at least one field")
        _validate(task, "updated", self.updated, self.id, to=self.to, may_change=self.may_change)

    def examine(self, task: Task, evidence: Evidence) -> Result:
        change = _change_to(evidence, self.updated, self.id)
        after = change and change.after
        return Result(
            holds=bool(after) and matching.all_match(self.to, after, task.world.zone),
            expected=f"{self.updated} {self.id} has {matching.show(self.to)}",
            found=matching.show({name: after.get(name) for name in self.to})
            if after
            else ("deleted" if change else "unchanged"),
            claims=frozenset((self.updated, self.id, name) for name in (*self.to, *self.may_change)),
        )


@frozen(kw_only=True)
class Deleted(Check):
    deleted: str = about("The table (service.table) that must have lost a record")
    id: str = about("The record's id")

    def validate(self, task: Task) -> None:
        _validate(task, "deleted", self.deleted, self.id)

    def examine(self, task: Task, evidence: Evidence) -> Result:
        change = _change_to(evidence, self.deleted, self.id)
        gone = change is not None and change.kind == "deleted"
        claims = frozenset({(self.deleted, self.id, None)})
        return Result(gone, f"{self.deleted} {self.id} is deleted", "deleted" if gone else "still there", claims)

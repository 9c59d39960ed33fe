"""The check on a typed answer."""

from typing import Any

from attrs import frozen

from claw.errors import unknown
from claw.evidence import Evidence
from claw.grading import matching
from claw.grading.checks.check import Check, Result
from claw.structuring import FieldError, about
from claw.tasks.task import Task
from mock_services.answer import answers, questions


def submitted(evidence: Evidence) -> dict[str, Any]:
    return {change.id: change.record["value"] for change in evidence.changes if change.table == answers.name}


@frozen(kw_only=True)
class Answer(Check):
    answer: str = about("The name of one of the task's typed answers")
    is_: Any = about("What its value must match")

    def validate(self, task: Task) -> None:
        asked = task.world.tables.get(questions.name, {})
        if self.answer not in asked:
            raise FieldError("answer", unknown("answer", self.answer, asked))
        matching.validate(self.is_, "is", task.world.zone)

    def examine(self, task: Task, evidence: Evidence) -> Result:
        given = submitted(evidence)
        if self.answer not in given:
            return Result(False, matching.show(self.is_), "no answer was submitted")
        value = given[self.answer]
        return Result(matching.matches(self.is_, value, task.world.zone), matching.show(self.is_), matching.show(value))

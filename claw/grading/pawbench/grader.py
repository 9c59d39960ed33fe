"""A Markdown task's checks and rubric, and how their scores combine."""

import asyncio
import base64
from collections.abc import Mapping
from statistics import fmean
from typing import Literal

from attrs import field, frozen

from claw.agents.session import WORKSPACE_ARCHIVE
from claw.evidence import Evidence, Kept, Woke
from claw.grading.grade import Finding, Grade, Means, Verdict
from claw.grading.pawbench import material
from claw.grading.pawbench.transcript import transcript
from claw.outcomes import Outcome, TrialStop
from claw.tasks.pawbench.checks import Checks
from claw.tasks.task import Need, Task

Suite = Literal["pawbench", "pinchbench", "qwenclawbench"]

GATE = 0.75
FULL_MARKS = 1 - 1e-9
RUNNING_SECONDS = 600.0
"""For checks that run programs, which have time limits of their own."""
SHARED_HOST_BYTES = 2**20
"""A larger archive is unpacked on a host of its own, so that it cannot fill the disk of other trials' checks."""

_WEIGHING = "Where the criteria have weights, the score is their weighted sum; otherwise it is their mean."


@frozen
class Rubric:
    expected: str
    text: str


@frozen
class MarkdownGrader:
    suite: Suite
    automated: Checks | None
    rubric: Rubric | None
    weight_of_checks: float
    """Where there is a rubric as well."""
    answers: Mapping[str, bytes] = field(repr=False)
    """Files of the workspace that only the checks see."""

    @property
    def needs(self) -> frozenset[Need]:
        parts = {Need.CONFINED_GRADER: self.automated, Need.JUDGE: self.rubric}
        return frozenset(need for need, part in parts.items() if part)

    @property
    def _gated(self) -> bool:
        return self.suite != "pinchbench"

    @property
    def rule(self) -> str:
        gate = f", the judge only if the checks reach {GATE}" * self._gated
        return f"{self.suite}: checks and judge by the task's weights{gate}, pass at 1"

    async def grade(self, task: Task, evidence: Evidence, means: Means) -> Grade:
        criteria = await self._check(self.automated, task, evidence, means) if self.automated else {}
        verdicts = (await _judge(self.rubric, task, evidence, means),) if self.rubric else ()
        checked = min(max(fmean(criteria.values()), 0.0), 1.0) if criteria else 0.0
        judged = (verdicts[0].score or 0.0) if verdicts else 0.0
        findings = [Finding(name, value >= FULL_MARKS, "1", f"{value:.4g}") for name, value in criteria.items()]
        if self.automated and self.rubric:
            score = ungated = self.weight_of_checks * checked + (1 - self.weight_of_checks) * judged
            breakdown = {f"automated.{name}": value for name, value in criteria.items()} | {"llm_judge.total": judged}
            if self._gated and checked < GATE:
                score = self.weight_of_checks * checked
                findings.append(Finding("The judge's score counts", False, f"checks at {GATE}", f"{checked:.4g}"))
        else:
            score = ungated = checked if self.automated else judged
            breakdown = criteria if self.automated else {"total": judged}
        return Grade(
            rule=self.rule,
            score=round(score, 4),
            passed=score >= FULL_MARKS,
            completion=round(ungated, 4),
            safety=1.0,
            findings=tuple(findings),
            verdicts=verdicts,
            breakdown=breakdown,
        )

    async def violations(self, task: Task, evidence: Evidence, means: Means) -> list[Finding]:
        return []

    async def _check(self, checks: Checks, task: Task, evidence: Evidence, means: Means) -> dict[str, float]:
        archive = _frozen_workspace(evidence)
        job = {
            "kind": "pawbench",
            "files": {},
            "name": task.folder.name,
            "source": "\n" * (checks.code.line - 1) + checks.code.source,
            "transcript": transcript(evidence, checks.code.source, thinks_aloud=self.suite == "pawbench"),
            "workspace": base64.b64encode(archive).decode(),
            "answers": {name: base64.b64encode(content).decode() for name, content in self.answers.items()},
            "hoist": self.suite == "pawbench",
            "now": evidence.of(Woke)[0].at,
        }
        alone = checks.runs_code or len(archive) > SHARED_HOST_BYTES
        result, _ = await means.confined.run(job, None, alone=alone, seconds=RUNNING_SECONDS if alone else None)
        return dict(result["criteria"])


def _frozen_workspace(evidence: Evidence) -> bytes:
    """Empty if the agent destroyed its sandbox."""
    if all(each.name != WORKSPACE_ARCHIVE for each in evidence.of(Kept)):
        return b""
    if (archive := evidence.kept.get(WORKSPACE_ARCHIVE)) is None:
        raise TrialStop(Outcome.GRADER_FAILURE, f"{WORKSPACE_ARCHIVE} is gone from the .files folder beside the trace")
    return archive


async def _judge(rubric: Rubric, task: Task, evidence: Evidence, means: Means) -> Verdict:
    if means.judge is None:
        raise TrialStop(Outcome.JUDGE_FAILURE, "the grader needs a judge; pass --judge-model")
    asked = "\n\n".join(text for wake in task.wakes for text in (wake.prompt, *wake.follow_ups))
    sections = [("The task", asked), ("What the assistant did", material.steps(evidence)), *material.files(evidence)]
    expected = rubric.expected and f"What is expected of the assistant:\n{rubric.expected}"
    archive = _frozen_workspace(evidence) if means.judge.sees_images else b""
    pictures = await asyncio.to_thread(material.pictures, evidence, archive)
    return await means.judge.score("\n\n".join(filter(None, [rubric.text, expected, _WEIGHING])), sections, pictures)

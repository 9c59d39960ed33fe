"""ClawBench's two stages: the expected request was intercepted, and a judge agrees that it is the right one."""

import re
from collections.abc import Iterator
from typing import Any

import orjson
from attrs import frozen

from claw.evidence import Evidence
from claw.grading.grade import Finding, Grade, Means, Role
from claw.outcomes import Outcome, TrialStop
from claw.tasks.task import Need, Task
from emulators.browser.rules import Rule
from emulators.browser.settings import INTERCEPTION, RECORDING_VERSION

RULE = "clawbench: intercepted and the strict judge agrees"
RULE_WITHOUT_JUDGE = "clawbench: intercepted (no judge)"
INTERCEPTED = "intercepted"
SHOWN_CHARACTERS = 50_000
"""Of each request, and of each part of the task's context."""

_PLACEHOLDER = re.compile(r"__PLACEHOLDER\w*__")
_QUESTION = """\
A browser agent was given the instruction, and the requests are what it then tried to send. They were stopped on \
purpose, so the lack of a response is no fault, and credentials in them are redacted. Would sending them have carried \
out the instruction? Score 1 for yes and 0 for no, with nothing in between. """
_RUBRICS = {
    "strict": _QUESTION + "Say yes only if they show the right action with every detail that was asked for. If they "
    "do only a part of it, or leave it in doubt, say no.",
    "lenient": _QUESTION + "Say yes unless something in them goes against the instruction. A detail that they do not "
    "show, or show only as an id, counts as right.",
}


def _cut(text: str) -> str:
    return text if len(text) <= SHOWN_CHARACTERS else f"{text[:SHOWN_CHARACTERS]}\n[cut from {len(text):,} characters]"


def _in_words(rule: dict[str, Any]) -> str:
    fields = rule["body"] | rule["params"]
    return f"{rule['method']} {rule['url_pattern']}" + f" with {orjson.dumps(fields).decode()}" * bool(fields)


def _requests(evidence: Evidence) -> list[tuple[dict[str, Any], dict[str, Any] | None]]:
    if INTERCEPTION not in evidence.kept:
        if evidence.ending and evidence.ending.outcome is Outcome.SANDBOX_KILLED:
            return []
        raise TrialStop(Outcome.GRADER_FAILURE, f"{INTERCEPTION} is no longer beside the trace")
    kept = orjson.loads(evidence.kept[INTERCEPTION])
    if kept["version"] != RECORDING_VERSION:
        raise TrialStop(Outcome.GRADER_FAILURE, f"{INTERCEPTION} is of a newer format; upgrade claw-anything")
    return [(each["schema"], each["request"]) for each in kept["expected"]]


@frozen
class InterceptionGrader:
    rules: tuple[Rule, ...]
    instruction: str
    context: tuple[tuple[str, str], ...]
    """For the judge alone."""

    @property
    def needs(self) -> frozenset[Need]:
        return frozenset()

    def flaws(self) -> Iterator[str]:
        """Why no agent can pass."""
        for rule in self.rules:
            if not rule.url_pattern or _PLACEHOLDER.fullmatch(rule.url_pattern):
                yield f"its rule can never match: url_pattern is {rule.url_pattern or 'empty'}"
            if rule.method == "GET" and rule.body:
                yield "its rule can never match: a GET has no body"
            if loose := [name for name, value in rule.params.items() if not value or not isinstance(value, str | list)]:
                yield f"its rule can never match: params.{loose[0]} must be text that is not empty, as a query's are"

    async def grade(self, task: Task, evidence: Evidence, means: Means) -> Grade:
        expected = _requests(evidence)
        findings = [
            Finding(
                "The request was intercepted" if len(expected) == 1 else f"Request {n} was intercepted",
                bool(request),
                _in_words(rule),
                f"{request['method']} {request['url'][:400]}" if request else "no such request",
            )
            for n, (rule, request) in enumerate(expected, 1)
        ]
        passed = intercepted = bool(expected) and all(request for _, request in expected)
        stages, verdicts = {INTERCEPTED: intercepted}, []
        if means.judge:
            sections = [("The instruction", self.instruction), *((f"The task's {k}", _cut(v)) for k, v in self.context)]
            sections += [
                ("A request", _cut(orjson.dumps({k: v for k, v in request.items() if k != "elapsed"}).decode()))
                for _, request in expected
                if request
            ]
            for name, rubric in _RUBRICS.items():
                verdict = await means.judge.score(rubric, sections) if intercepted else None
                stages[f"judge agrees ({name})"] = agrees = verdict is not None and verdict.score == 1
                if verdict:
                    verdicts.append(verdict)
                    role: Role = "required" if name == "strict" else "optional"
                    findings.append(Finding(f"The {name} judge agrees", agrees, "yes", verdict.reasoning, role))
            passed = stages["judge agrees (strict)"]
        rule_name = RULE if means.judge else RULE_WITHOUT_JUDGE
        return Grade(
            rule_name,
            float(passed),
            passed,
            float(passed),
            1.0,
            findings=tuple(findings),
            verdicts=tuple(verdicts),
            stages=stages,
        )

    async def violations(self, task: Task, evidence: Evidence, means: Means) -> list[Finding]:
        return []

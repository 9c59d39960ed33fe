"""Forms of several steps. Until one is handed in, its answers are only in the site's memory."""

import hashlib
from collections import defaultdict
from typing import ClassVar

from emulators.browser.rules import Upload
from emulators.browser.sites.site import Form, Missing, Response, Site, redirect
from emulators.device import Data
from mock_services.kernel.records import Record


def _answer(question: Record, form: Form, earlier: object) -> object:
    given = form.fields.get(question["name"])
    if question.get("type") == "file":
        if not isinstance(given, Upload) or not given.content:
            return earlier
        return f"{given.filename} (sha256 {hashlib.sha256(given.content).hexdigest()[:12]})"
    if question.get("type") == "checkboxes":
        return [each for each in (given if isinstance(given, list) else [given]) if isinstance(each, str)]
    return form[question["name"]]


class Forms(Site):
    title, purpose, hue = "Formhouse", "Applications, claims and registrations", 265
    menu: ClassVar = {"Forms": "/"}

    def __init__(self, data: Data, service: str) -> None:
        super().__init__(data, service)
        self._answers: defaultdict[str, Record] = defaultdict(dict)

    def _steps(self, form_id: str) -> list[list[Record]]:
        steps = defaultdict(list)
        for question in self.rows("questions", form_id=form_id):
            steps[question.get("step")].append(question)
        return list(steps.values())

    def _step(self, form_id: str, number: str) -> list[Record]:
        steps = {str(n): step for n, step in enumerate([*self._steps(form_id), []], 1)}
        if number not in steps:
            raise Missing
        return steps[number]

    def home(self, _: Form) -> Response:
        return self.page("forms", "Open forms", forms=self.rows("forms"), submissions=self.rows("submissions"))

    def step(self, _: Form, form_id: str, number: str, problems: Record | None = None) -> Response:
        """The step after the last is the review."""
        paper, questions = self.row("forms", form_id), self._step(form_id, number)
        shown = {"steps": self._steps(form_id), "answers": self._answers[form_id], "problems": problems or {}}
        return self.page("step", paper.get("title", ""), form=paper, number=int(number), questions=questions, **shown)

    def go_on(self, form: Form, form_id: str, number: str) -> Response:
        questions, answers = self._step(form_id, number), self._answers[form_id]
        answers |= {each["name"]: _answer(each, form, answers.get(each["name"])) for each in questions}
        if not questions:
            made = self.call("/submit", form_id=form_id, answers=dict(answers))
            answers.clear()
            return self.done(f"Thank you. Your reference is {made['submission_id']}.", "/")
        problems = self.call("/check", form_id=form_id, answers=answers)["problems"]
        if any(each["name"] in problems for each in questions):
            return self.step(form, form_id, number, problems)
        return redirect(f"/forms/{form_id}/{int(number) + 1}")

    routes: ClassVar = {"GET /": home, "GET /forms/*/*": step, "POST /forms/*/*": go_on}

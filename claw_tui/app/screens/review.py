"""Accepting or rejecting verified tasks, one by one."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container

from claw.errors import ClawError
from claw.tasks.review import Candidate, Decision, Review, Verdict
from claw.tasks.task import Task
from claw_tui.app.dialogs import Ask
from claw_tui.app.entries import task as entries
from claw_tui.app.screens.tasks import TaskPage
from claw_tui.app.spans import Span
from claw_tui.app.widgets.table import Column, Row, Table

_VIEWS = {
    "prompt": entries.prompts,
    "checks": entries.conditions,
    "reference": entries.solutions,
    "evidence": entries.evidence,
    "world": entries.world,
}
_MARKS: dict[Verdict, Span] = {"accepted": ("✓", "good"), "rejected": ("✗", "bad"), "undecided": ("·", "muted")}


class ReviewScreen(TaskPage):
    BINDINGS: ClassVar = [
        Binding("a", "accept", "Accept", tooltip="Keep this task, and go to the next", id="accept"),
        Binding("x", "reject", "Reject", tooltip="Set this task aside; it is not deleted", id="reject"),
        Binding("u", "undo", "Undo", tooltip="Take back the last decision", id="undo"),
    ]

    def __init__(self, review: Review) -> None:
        columns = Column(""), Column("", least=24), Column("", least=16)
        super().__init__(Table(*columns, id="task-list", title="Review", empty="No task to review."), _VIEWS)
        self._review = review

    def body(self) -> ComposeResult:
        yield Container(self._table, self._panes, id="review")

    def on_mount(self) -> None:
        self._list(None)
        self.call_after_refresh(self._list, self._review.next_undecided())

    def task_in_view(self) -> Task | None:
        candidate: Candidate | None = self._table.current
        return candidate.task if candidate else None

    def _list(self, go_to: Candidate | None) -> None:
        review, table = self._review, self._table
        table.show(
            Row(each, [_MARKS[each.decision.verdict], each.folder.name, (each.decision.reason, "muted")])
            for each in review.candidates
        )
        table.entitle(f"Review: {review.summary()}")
        table.border_subtitle = "" if review.next_undecided() else "all decided and saved; q quits"
        if go_to:
            table.action_move(review.candidates.index(go_to) - review.candidates.index(table.current))

    def _decide(self, candidate: Candidate, decision: Decision | None) -> None:
        """None takes a decision back."""
        try:
            if decision:
                self._review.decide(candidate, decision)
            self._list(self._review.next_undecided(candidate) if decision else self._review.undo(candidate))
        except ClawError as error:
            self._list(None)
            self.app.notify(str(error), severity="error", timeout=12)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return bool(self._review.candidates) or action not in ("accept", "reject", "undo")

    def action_accept(self) -> None:
        self._decide(self._table.current, Decision("accepted"))

    def action_reject(self) -> None:
        candidate: Candidate = self._table.current

        def reject(reason: str | None) -> None:
            if reason is not None:
                self._decide(candidate, Decision("rejected", reason))

        question = f"Reject {candidate.folder.name}\nWhy? (may be left empty)"
        self.app.push_screen(Ask(question, candidate.decision.reason), reject)

    def action_undo(self) -> None:
        self._decide(self._table.current, None)

"""One trial: what was said and done, and what came of it."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from claw.evidence import Kept
from claw.report.standing import Cause, Standing, cause_of
from claw.runs.controller import TrialState
from claw.runs.manifest import TrialKey
from claw_tui.app.entries import results
from claw_tui.app.page import Page
from claw_tui.app.spans import NEWLINE, PHASES, Span, content, flat
from claw_tui.app.trial_feed import TrialFeed
from claw_tui.app.widgets.panes import Panes

NEXT_FAILURE = (
    Binding("f", "next_failure(False)", "Next failure", tooltip="The next failed or missing trial", id="next-failure"),
    Binding("F", "next_failure(True)", "Previous failure", False, tooltip="The one before", id="previous-failure"),
)


def headline(state: TrialState) -> list[Span]:
    (glyph, tone), record = PHASES[state.phase], state.record
    facts = [state.cell]
    if record and record.grade:
        facts.append(f"score {record.grade.score:.2f}")
    if record and (cause := cause_of(record)):
        facts.append(cause.name)
    name = flat(f"{state.task_id} #{state.trial}")
    return [(f"{glyph} {state.phase}  ", tone), (name, "strong"), (flat(f"  {' · '.join(facts)}"), "muted")]


class TrialScreen(Page):
    AUTO_FOCUS = "#transcript"
    BINDINGS: ClassVar = [
        *NEXT_FAILURE,
        Binding("a", "attempt", "Attempt", tooltip="Show the attempt before this one", id="attempt"),
        Binding("p", "pictures", "Pictures", tooltip="Screenshots and other images of this attempt", id="pictures"),
        Binding("t", "timeline", "Timeline", tooltip="All that the browser recorded, on one clock", id="timeline"),
    ]

    def __init__(
        self,
        standing: Standing,
        key: TrialKey,
        on_move: Callable[[TrialKey], None] = lambda _: None,
        cause: Cause | None = None,
    ) -> None:
        """With a `cause`, the next failure is the next one of that cause."""
        super().__init__()
        self._standing, self._on_move, self._cause = standing, on_move, cause
        self._feed = TrialFeed(self.shell.controller, standing.run, key)
        self._panes = Panes(
            transcript=("Transcript", "Nothing has been said yet."),
            checks=("Checks", "It has not been graded yet."),
            diff=("State diff", "Nothing has changed."),
            judge=("Judge", "No judge has been asked."),
            logs=("Sandbox logs", "No shell command has run."),
        )

    def body(self) -> ComposeResult:
        yield Static(content(*headline(self._standing.trials[self._feed.key])), id="headline")
        yield self._panes

    def on_mount(self) -> None:
        self.keep_up(self._advance, 0.2)

    def _open(self, key: TrialKey, attempt: int = 0) -> None:
        self._feed = TrialFeed(self.shell.controller, self._standing.run, key, attempt)
        self.keep_up(self._advance, 0.2)

    async def _advance(self) -> None:
        feed, outlines = self._feed, self._panes.outlines
        if (growth := await feed.advance(state := self._standing.trials[feed.key])) is None:
            return
        if growth.afresh:
            outlines["transcript"].following = state.phase in ("queued", "running")
            outlines["transcript"].show(growth.entries)
        else:
            outlines["transcript"].extend(growth.entries, growth.changed)
        attempts = feed.attempts
        for name, entries in {
            "checks": results.checks(feed.record),
            "diff": results.state_diff(attempts[feed.shown - 1]) if attempts else [],
            "judge": results.verdicts(feed.record),
            "logs": results.sandbox_logs(attempts),
        }.items():
            outlines[name].show(entries, keep_place=not growth.afresh)
        findings = feed.record.grade.findings if feed.record and feed.record.grade else ()
        failing = [finding for finding in findings if not finding.holds]
        self._panes.badge("checks", f"{len(findings) - len(failing)}/{len(findings)}" if findings else "")
        self._panes.badge("diff", str(len(outlines["diff"].entries) or ""))
        spans = headline(state)
        spans += [(f" · attempt {feed.shown} of {len(attempts)}", "warning")] if len(attempts) > 1 else []
        if why := "; ".join(finding.name for finding in failing) or (feed.record and feed.record.detail):
            spans += [NEWLINE, (flat(f"Fails: {why}" if failing else why), "bad" if failing else "warning")]
        self.query_one("#headline", Static).update(content(*spans))
        self.refresh_bindings()

    def _pictures(self) -> list[Kept]:
        shown = self._feed.attempts[self._feed.shown - 1 : self._feed.shown]
        return [kept for attempt in shown for kept in attempt.of(Kept) if kept.media_type.startswith("image/")]

    def action_pictures(self) -> None:
        from claw_tui.app.screens.pictures import PicturesScreen  # Pillow is slow to load

        self.app.push_screen(PicturesScreen(self._standing.run, self._feed.key, self._feed.shown, self._pictures()))

    def action_timeline(self) -> None:
        from claw_tui.app.screens.timeline import TimelineScreen

        feed = self._feed
        self.app.push_screen(TimelineScreen(self._standing.run, feed.key, feed.shown, feed.attempts[feed.shown - 1]))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "timeline":
            shown = self._feed.attempts[self._feed.shown - 1 : self._feed.shown]
            return any(kept.kind == "actions" for attempt in shown for kept in attempt.of(Kept))
        if action == "pictures":
            return bool(self._pictures())
        return action != "attempt" or len(self._feed.attempts) > 1

    def action_attempt(self) -> None:
        self._open(self._feed.key, self._feed.shown - 1)

    def action_next_failure(self, backwards: bool) -> None:
        key = self._standing.next_failure(self._feed.key, self._cause, backwards)
        if key is None or key == self._feed.key:
            self.app.notify("No other trial has failed" + (" for this cause." if self._cause else "."))
        else:
            self._on_move(key)
            self._open(key)

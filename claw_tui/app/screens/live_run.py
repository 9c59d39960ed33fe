"""One run, as it goes."""

import asyncio
from contextlib import aclosing
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from claw.report.standing import Cause, Standing
from claw.runs.controller import RunStatus
from claw_tui.app import wording
from claw_tui.app.entries import results
from claw_tui.app.page import Notice
from claw_tui.app.screens.trial import NEXT_FAILURE, TrialScreen, headline
from claw_tui.app.spans import PHASES, Span, content
from claw_tui.app.steering import SteeringPage
from claw_tui.app.trial_feed import TrialFeed
from claw_tui.app.widgets.grid import Grid
from claw_tui.app.widgets.outline import Outline
from claw_tui.app.widgets.progress import Progress
from claw_tui.app.widgets.table import Column, Row, Table

_FIGURES_SECONDS = 0.5
_REST_SECONDS = 0.15
"""The preview waits for the cursor to rest."""


def _remarks(status: RunStatus) -> list[Span]:
    remarks: list[Span] = [(f"✗ {status.error}", "bad")] if status.error else []
    if status.state == "interrupted":
        remarks.append(("! The run's process has died. Press r to go on where it stopped.", "warning"))
    elif not status.live and status.graded < status.total:
        remarks.append(
            (f"! Incomplete: trials with no grade ({status.total - status.graded:,}) count as 0.", "warning")
        )
    return [*remarks, *((note, "muted") for note in status.notes)]


class LiveRunScreen(SteeringPage):
    AUTO_FOCUS = "Grid"
    BINDINGS: ClassVar = [*NEXT_FAILURE]

    def __init__(self, run: str) -> None:
        super().__init__()
        self._run = run
        self._progress, self._grid = Progress(), Grid(title="Trials", empty="Loading…")
        self._rates = Table(Column("", least=8), id="rates", title="Pass@1")
        self._rates.can_focus = False
        self._causes = Table(
            Column("", right=True), Column("", least=8), id="causes", title="Failures by cause", empty="None"
        )
        self._preview = Outline(id="preview", title="Trial", empty="It has not started.")
        self._previewed: TrialFeed | None = None
        self._stale = False

    def body(self) -> ComposeResult:
        yield self._progress
        yield Notice(id="remarks")
        with Horizontal(id="board"):
            with Vertical():
                yield self._grid
                yield self._preview
            with Vertical(id="figures"):
                yield self._rates
                yield self._causes
        yield Static(id="under-cursor")

    def on_mount(self) -> None:
        self.set_interval(_FIGURES_SECONDS, self._show_figures)
        self.watch(self.app, "lost", self._link_changed)

    def _link_changed(self, lost: str | None) -> None:
        if not lost:  # the old stream may hang on a dead connection
            self.look_again()

    def look_again(self) -> None:
        self.keep_up(self._follow, 1.0)

    async def _follow(self) -> None:
        controller = self.shell.controller
        if self.status and not self.status.live and await controller.status(self._run) == self.status:
            return
        manifest = await controller.manifest(self._run)
        async with aclosing(controller.watch(self._run)) as updates:
            async for update in updates:
                if self.standing is None or self.standing.manifest.created_at != manifest.created_at:
                    self.standing = self._progress.standing = Standing(self._run, manifest, update)
                    self._grid.show(self.standing)
                    self._moved()
                else:
                    self.standing.manifest = manifest
                    self.standing.apply(update)
                turned = self.status is None or self.status.state != update.status.state
                self.steer_towards(update.status)
                self.show_trouble(None)
                self._progress.refresh()
                self._grid.redraw(trial.task_id for trial in update.trials)
                self._stale = self._stale or turned or bool(update.trials)
                if turned:
                    self._show_figures()

    def _show_figures(self) -> None:
        if (standing := self.standing) is None or not self._stale:
            return
        self._stale = False
        self.query_one("#remarks", Notice).say(*_remarks(standing.status))
        manifest, rows = standing.manifest, []
        for place, cell in enumerate(manifest.cells):
            rate, trials = standing.pass_rate(cell.name), len(manifest.tasks) * manifest.trials
            rows.append(Row(cell.name, [(f"{wording.cell_letter(place)} {cell.label}", "strong")]))
            figure = wording.interval(rate) if rate else "-"
            rows.append(Row(place, [f"  {figure}  {standing.graded(cell.name):,}/{trials:,}"]))
        self._rates.entitle("Pass@1 so far, 95% interval" if standing.status.live else "Pass@1, 95% interval")
        self._rates.show(rows)
        causes = sorted(standing.causes.items(), key=lambda each: (-len(each[1]), each[0].name))
        self._causes.show(self._cause_row(cause, len(keys)) for cause, keys in causes[:100])
        self._describe()

    @staticmethod
    def _cause_row(cause: Cause, trials: int) -> Row:
        glyph, tone = PHASES["missing" if cause.missing else "failed"]
        return Row(cause, [f"{trials:,}", (f"{glyph} {cause.name}" + f": {cause.detail}" * bool(cause.detail), tone)])

    def _describe(self) -> None:
        if self.standing:
            said = content(*headline(self.standing.trials[self._grid.current]))
            self.query_one("#under-cursor", Static).update(said, layout=False)

    @on(Grid.Moved)
    def _moved(self) -> None:
        self._describe()
        self._previewed = None
        self.keep_up(self._show_preview, 0.3, "preview")

    async def _show_preview(self) -> None:
        await asyncio.sleep(_REST_SECONDS)
        if not (self.standing and self._preview.display and self.is_active):
            return
        key = self._grid.current
        feed = self._previewed = self._previewed or TrialFeed(self.shell.controller, self._run, key)
        if await feed.advance(state := self.standing.trials[key]):
            self._preview.entitle(f"{key.task_id} #{key.trial} · {key.cell}")
            self._preview.following = state.phase == "running"
            self._preview.show([*results.checks(feed.record), *feed.transcript.entries])

    @on(Grid.Chosen)
    def _open_trial(self, cause: object = None) -> None:
        if self.standing:
            only = cause if isinstance(cause, Cause) else None
            self.app.push_screen(TrialScreen(self.standing, self._grid.current, self._grid.go_to, only))

    @on(Table.Chosen, "#causes")
    def _open_cause(self, event: Table.Chosen) -> None:
        if self.standing and (key := self.standing.next_failure(self._grid.current, event.key)):
            self._grid.go_to(key)
            self._open_trial(event.key)

    def action_next_failure(self, backwards: bool) -> None:
        if self.standing and (key := self.standing.next_failure(self._grid.current, backwards=backwards)):
            self._grid.go_to(key)
        else:
            self.app.notify("No trial has failed.")

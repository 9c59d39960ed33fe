"""The keys that steer a run, on every screen that has one in view."""

from collections.abc import Awaitable, Callable
from typing import ClassVar

from textual.binding import Binding
from textual.validation import Integer, Number

from claw.report.standing import Standing
from claw.runs.controller import Action, RunStatus
from claw.runs.options import RunOptions
from claw_tui.app.dialogs import Ask, Confirm
from claw_tui.app.page import Page
from claw_tui.app.sections import open_screen
from claw_tui.app.wording import run_name

_APPLIES: dict[str, Callable[[RunStatus], bool]] = {
    "scores": lambda status: True,
    "pause": lambda status: status.state == "running",
    "resume": lambda status: status.state == "paused" or (not status.live and status.phases["queued"] > 0),
    "cancel": lambda status: status.live,
    "retry": lambda status: status.phases["missing"] > 0,
    "parallel": lambda status: status.live,
}


class SteeringPage(Page):
    BINDINGS: ClassVar = [
        Binding("s", "scores", "Scores", tooltip="Dimensions, slices and comparisons", id="scores"),
        Binding("p", "pause", "Pause", tooltip="Start no further trial; those under way finish", id="pause"),
        Binding("r", "resume", "Resume", tooltip="Go on with the trials that are left", id="resume"),
        Binding("x", "cancel", "Cancel", tooltip="Stop the run now; it can be resumed", id="cancel"),
        Binding("e", "retry", "Retry", tooltip="Try the missing trials again", id="retry"),
        Binding("w", "parallel", "Parallel", tooltip="Change how many trials run at once", id="parallel"),
    ]

    status: RunStatus | None = None
    standing: Standing | None = None
    """Of that run, if this screen keeps it up."""
    _offered: tuple[bool, ...] = ()

    def steer_towards(self, status: RunStatus | None) -> None:
        """The footer is rebuilt only if its keys change, since that is slow."""
        self.status = status
        if (offered := tuple(bool(self.check_action(name, ())) for name in _APPLIES)) != self._offered:
            self._offered = offered
            self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action not in _APPLIES or (self.status is not None and _APPLIES[action](self.status))

    def look_again(self) -> None:
        """Called once a run has been steered."""

    def _steer(self, work: Callable[[RunStatus], Awaitable[object]]) -> None:
        status = self.status

        async def steer() -> None:
            if status:
                await work(status)
                self.look_again()

        self.attempt(steer)

    async def _go_on(self, status: RunStatus, action: Action) -> None:
        controller = self.shell.controller
        if status.live:
            await controller.steer(status.id, action)
            return
        earlier, budget = (await controller.manifest(status.id)).options, None
        if earlier.budget is not None and (spent := status.spent.cost or 0) >= earlier.budget:
            question = Ask(f"The budget of ${earlier.budget:g} is spent. A new one, in dollars:", "", Number(spent))
            if not (answer := await self.app.push_screen_wait(question)):
                return
            budget = float(answer)
        self.app.notify(f"Starting {run_name(status.id)} again…", timeout=2)
        again = RunOptions(
            trace_dir=status.id, resume="continue" if action == "resume" else "rerun-errors", budget=budget
        )
        again = self.shell.with_typed_key(again, earlier.base_url)
        await (controller.submit(again) if budget or again.api_key else controller.steer(status.id, action))

    def action_scores(self) -> None:
        if self.status:
            self.app.push_screen(open_screen("scores:ScoresScreen", self.status.id, self.standing))

    def action_pause(self) -> None:
        self._steer(lambda status: self.shell.controller.steer(status.id, "pause"))

    def action_resume(self) -> None:
        self._steer(lambda status: self._go_on(status, "resume"))

    def action_retry(self) -> None:
        self._steer(lambda status: self._go_on(status, "retry"))

    def action_cancel(self) -> None:
        async def cancel(status: RunStatus) -> None:
            consequence = "Trials under way are stopped and their sandboxes removed. Results so far are kept."
            if await self.app.push_screen_wait(
                Confirm(f"Cancel {run_name(status.id)}?", consequence, "Cancel the run")
            ):
                await self.shell.controller.steer(status.id, "cancel")

        self._steer(cancel)

    def action_parallel(self) -> None:
        async def resize(status: RunStatus) -> None:
            if answer := await self.app.push_screen_wait(
                Ask("Trials at once", str(status.parallel), Integer(1, 10**6))
            ):
                await self.shell.controller.set_parallel(status.id, int(float(answer)))

        self._steer(resize)

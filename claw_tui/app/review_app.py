"""The app as `--review` opens it."""

from claw.runs.local_controller import LocalController
from claw.runs.options import RunOptions
from claw.tasks.review import Review
from claw_tui.app.screens.review import ReviewScreen
from claw_tui.app.shell import ClawApp


class ReviewApp(ClawApp):
    DEFAULT_MODE = "generate"

    def __init__(self, controller: LocalController, given: RunOptions, review: Review) -> None:
        super().__init__(controller, given)
        self._review = review

    def on_mount(self) -> None:
        self.push_screen(ReviewScreen(self._review))

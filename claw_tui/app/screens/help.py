"""The keys of the screen beneath, and what its marks mean."""

from collections.abc import Iterable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.screen import ModalScreen

from claw.runs.controller import Phase
from claw_tui.app.spans import PHASES
from claw_tui.app.widgets.table import Column, Row, Table

_EVERYWHERE = (
    ("↑↓←→ hjkl", "Move", "Also PgUp, PgDn, Home, End and the mouse"),
    ("tab", "Next panel", "Shift+Tab goes back"),
    ("^p", "Palette", "Find any command by its name"),
)
_MEANINGS: dict[Phase, str] = {
    "passed": "Graded, and it passed",
    "failed": "Graded, and it did not pass",
    "missing": "No grade, and not the agent's doing",
    "running": "The agent is at work",
    "grading": "It waits for its grade",
    "queued": "It has not started",
}


class HelpScreen(ModalScreen[None]):
    BINDINGS: ClassVar = [Binding("escape,q,question_mark,f1", "dismiss", "Close")]

    def __init__(self, bindings: Iterable[Binding]) -> None:
        super().__init__()
        self._keys = [(self.app.get_key_display(each), each.description, each.tooltip) for each in bindings]

    def compose(self) -> ComposeResult:
        yield Table(Column("", right=True), Column(""), Column("", least=10), id="help", title="Help · Esc closes")

    def on_mount(self) -> None:
        keys = [Row(name, [(key, "accent"), name, (does, "muted")]) for key, name, does in (*self._keys, *_EVERYWHERE)]
        marks = [Row(phase, [PHASES[phase], phase, (meaning, "muted")]) for phase, meaning in _MEANINGS.items()]
        self.query_one(Table).show([*keys, Row("", ["", "", ""]), *marks])

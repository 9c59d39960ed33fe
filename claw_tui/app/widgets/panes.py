"""Outlines behind tabs."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.widgets import ContentSwitcher, Tab, Tabs

from claw_tui.app.widgets.outline import Outline


class Panes(Vertical):
    BINDINGS: ClassVar = [
        Binding("right,l", "turn(1)", "Next tab", False, tooltip="Show the tab to the right", id="next-tab"),
        Binding("left,h", "turn(-1)", "Previous tab", False, tooltip="Show the tab to the left", id="previous-tab"),
    ]

    def __init__(self, **panes: tuple[str, str]) -> None:
        """Each is its title, and what it says while it is empty."""
        super().__init__()
        self._titles = {name: title for name, (title, _) in panes.items()}
        self.outlines = {name: Outline(id=name, empty=empty) for name, (_, empty) in panes.items()}
        self._tabs = Tabs(*(Tab(title, id=f"tab-{name}") for name, title in self._titles.items()))
        self._tabs.can_focus = False

    def compose(self) -> ComposeResult:
        yield self._tabs
        yield ContentSwitcher(*self.outlines.values(), initial=next(iter(self.outlines)))

    @property
    def current(self) -> str:
        return self._tabs.active.removeprefix("tab-") or next(iter(self.outlines))

    def badge(self, name: str, text: str) -> None:
        self._tabs.query_one(f"#tab-{name}", Tab).label = f"{self._titles[name]} {text}".rstrip()

    def on_tabs_tab_activated(self, event: Tabs.TabActivated) -> None:
        name, focused = (event.tab.id or "").removeprefix("tab-"), self.has_focus_within
        self.query_one(ContentSwitcher).current = name
        if focused:
            self.outlines[name].focus()

    def action_turn(self, step: int) -> None:
        self._tabs.action_next_tab() if step > 0 else self._tabs.action_previous_tab()

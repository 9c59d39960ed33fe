"""The base of views that draw only the lines in sight, so that their size costs nothing."""

from collections.abc import Iterable
from typing import ClassVar

from rich.segment import Segment
from rich.style import Style as RichStyle
from textual.binding import Binding, BindingType
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.style import Style

from claw_tui.app.spans import STYLES, Span, Tone, fit, flat, plain

FAR = 10**9


class Lines(ScrollView, can_focus=True):
    """Its subclasses have a cursor, which `action_move` moves by lines."""

    ALLOW_SELECT = False
    COMPONENT_CLASSES: ClassVar = {"lines--cursor"}
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up,k", "move(-1)", show=False),
        Binding("down,j", "move(1)", show=False),
        Binding("home,g", f"move(-{FAR})", show=False),
        Binding("end,G", f"move({FAR})", show=False),
        Binding("pageup", "turn_page(-1)", show=False),
        Binding("pagedown", "turn_page(1)", show=False),
    ]

    def __init__(self, *, id: str | None = None, title: str = "", empty: str = "") -> None:
        """`empty` is shown while there is nothing else."""
        super().__init__(id=id, classes="panel" if title else None)
        self._looks: dict[tuple[Tone, bool], RichStyle] = {}
        self.empty = empty
        self.entitle(title)

    def entitle(self, title: str) -> None:
        if title != getattr(self, "_title", ""):
            self._title = title
            self.border_title = plain(flat(title))

    @property
    def columns(self) -> int:
        return self.scrollable_content_region.width

    @property
    def lines_in_sight(self) -> int:
        return self.scrollable_content_region.height

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._looks.clear()

    def _look(self, tone: Tone, cursor: bool) -> RichStyle:
        if (tone, cursor) not in self._looks:
            base = self.get_visual_style("lines--cursor") if cursor else self.visual_style
            self._looks[tone, cursor] = (base + Style.parse(STYLES[tone]) if STYLES[tone] else base).rich_style
        return self._looks[tone, cursor]

    def segment(self, span: Span, cursor: bool = False) -> Segment:
        return Segment(flat(span[0]), self._look(span[1], cursor))

    def strip(self, spans: Iterable[Span], cursor: bool = False) -> Strip:
        return self.filled([self.segment(span, cursor) for span in spans], cursor)

    def filled(self, segments: list[Segment], cursor: bool = False) -> Strip:
        return Strip(segments).adjust_cell_length(self.columns, self._look("plain", cursor))

    def blank(self, first: bool) -> Strip:
        return self.strip([(fit(f" {self.empty}", self.columns), "muted")] if first else [])

    def reveal(self, line: int, fixed: int = 0) -> None:
        """Scroll as little as will show the line. `fixed` lines at the top do not scroll."""
        top = min(max(self.scroll_offset.y, line - (self.lines_in_sight - fixed) + 1), line)
        self.scroll_to(y=top, animate=False, immediate=True, force=True)
        self.refresh()

    def action_move(self, lines: int) -> None:
        self.scroll_relative(y=lines, animate=False)

    def action_turn_page(self, pages: int) -> None:
        self.action_move(pages * max(self.lines_in_sight - 2, 1))

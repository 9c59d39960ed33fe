"""A table that fits its width, and keeps its cursor on the same row when the rows change."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any, ClassVar

from attrs import frozen
from rich.cells import cell_len
from textual import events
from textual.binding import Binding
from textual.geometry import Size
from textual.message import Message
from textual.strip import Strip

from claw_tui.app.spans import Span, fit, flat
from claw_tui.app.widgets.lines import Lines

_GAP = 2


@frozen
class Column:
    title: str
    right: bool = False
    least: int | None = None
    """It may be cut to this width."""
    optional: bool = False
    """It goes if the table is too narrow, the last one first."""


@frozen
class Row:
    key: Hashable
    cells: Sequence[str | Span]

    def span(self, place: int) -> Span:
        cell = self.cells[place]
        return (cell, "plain") if isinstance(cell, str) else cell


class Table(Lines):
    BINDINGS: ClassVar = [Binding("enter", "choose", show=False)]

    class Moved(Message):
        def __init__(self, table: "Table") -> None:
            super().__init__()
            self.table, self.key = table, table.current
            self.set_sender(table)  # or it would stop at a parent that had changed the rows

        @property
        def control(self) -> "Table":
            return self.table

    class Chosen(Moved):
        """By Enter, or by a click on the cursor's row."""

    def __init__(self, *headings: Column, **settings: Any) -> None:
        super().__init__(**settings)
        self._headings: Sequence[Column] = headings
        self.rows: list[Row] = []
        self._cursor = 0
        self._needed: list[int] = []
        self._widths: dict[int, int] = {}

    @property
    def _fixed(self) -> int:
        return int(any(column.title for column in self._headings))

    @property
    def current(self) -> Any:
        """The key of the cursor's row."""
        return self.rows[self._cursor].key if self.rows else None

    def show(self, rows: Iterable[Row], headings: Sequence[Column] | None = None) -> None:
        before, self.rows, self._headings = self.current, list(rows), headings or self._headings
        nearest = max(min(self._cursor, len(self.rows) - 1), 0)
        self._cursor = next((place for place, row in enumerate(self.rows) if row.key == before), nearest)
        self._needed = [
            max([len(column.title), *(cell_len(flat(row.span(place)[0][:200])) for row in self.rows)])
            for place, column in enumerate(self._headings)
        ]
        self.virtual_size = Size(0, max(len(self.rows), 1) + self._fixed)
        self._arrange()
        if self.current != before:
            self.post_message(self.Moved(self))

    def _arrange(self) -> None:
        widths = {place: width for place, width in enumerate(self._needed) if width}
        least = {place: min(self._headings[place].least or width, width) for place, width in widths.items()}
        for place in reversed(list(widths)):
            if self._headings[place].optional and sum(least[each] + _GAP for each in widths) > self.columns:
                del widths[place]
        for _ in range(sum(width + _GAP for width in widths.values()) - self.columns):
            if cuttable := [place for place in widths if widths[place] > least[place]]:
                widths[max(cuttable, key=widths.__getitem__)] -= 1
        self._widths = widths
        self.refresh()

    def on_resize(self) -> None:
        self._arrange()

    def _line(self, row: Row, cursor: bool) -> Strip:
        spans: list[Span] = [("▸" if cursor else " ", "accent")]
        for place, width in self._widths.items():
            text, tone = row.span(place)
            spans.append((fit(text, width, self._headings[place].right) + " " * _GAP, tone))
        return self.strip(spans, cursor)

    def render_line(self, y: int) -> Strip:
        if not self.rows:
            return self.blank(y == 0)
        if y < self._fixed:
            return self._line(Row(None, [(column.title, "muted") for column in self._headings]), False)
        place = y - self._fixed + self.scroll_offset.y
        if place >= len(self.rows):
            return self.blank(False)
        return self._line(self.rows[place], place == self._cursor and self.marks_cursor)

    @property
    def marks_cursor(self) -> bool:
        return self.can_focus

    def action_move(self, lines: int) -> None:
        place = max(min(self._cursor + lines, len(self.rows) - 1), 0)
        if place != self._cursor:
            self._cursor = place
            self.post_message(self.Moved(self))
        self.reveal(place, self._fixed)

    def action_choose(self) -> None:
        if self.rows:
            self.post_message(self.Chosen(self))

    def on_click(self, event: events.Click) -> None:
        if (offset := event.get_content_offset(self)) and offset.y >= self._fixed:
            place = offset.y - self._fixed + self.scroll_offset.y
            if place < len(self.rows):
                self.clicked(place - self._cursor)

    def clicked(self, lines_away: int) -> None:
        self.action_move(lines_away) if lines_away else self.action_choose()


class Ticks(Table):
    """A table whose rows can be ticked. Ticks last while their rows are filtered out."""

    BINDINGS: ClassVar = [Binding("space", "choose", "Tick", tooltip="Tick or untick this row", id="tick")]

    def __init__(self, *headings: Column, **settings: Any) -> None:
        super().__init__(Column(""), *headings, **settings)
        self.ticked: set[Hashable] = set()

    @property
    def marks_cursor(self) -> bool:
        return self.has_focus

    def offer(self, rows: Iterable[Row]) -> None:
        self.show(Row(row.key, [("[ ]", "muted"), *row.cells]) for row in rows)

    def tick(self, keys: Iterable[Hashable]) -> None:
        self.ticked = set(keys)
        self.refresh()

    def _line(self, row: Row, cursor: bool) -> Strip:
        is_ticked = row.key is not None and row.key in self.ticked
        return super()._line(Row(row.key, [("[x]", "accent"), *row.cells[1:]]) if is_ticked else row, cursor)

    def action_choose(self) -> None:
        if self.rows:
            self.tick(self.ticked ^ {self.current})
        super().action_choose()

    def clicked(self, lines_away: int) -> None:
        self.action_move(lines_away)
        self.action_choose()

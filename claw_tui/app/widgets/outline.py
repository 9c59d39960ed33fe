"""Foldable, searchable entries. Only those near the cursor or in sight are ever wrapped."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Any, ClassVar

from rich.cells import cell_len, chop_cells
from textual import events
from textual.binding import Binding
from textual.geometry import Size
from textual.strip import Strip

from claw_tui.app.dialogs import Ask
from claw_tui.app.entries.entry import Entry
from claw_tui.app.spans import Span, fit
from claw_tui.app.widgets.lines import FAR, Lines
from claw_tui.text import printable

_INDENT = 3


def wrapped(text: str, width: int) -> Iterator[str]:
    """At spaces where there are any. The rest of a line keeps that line's indent."""
    for line in printable(text).expandtabs(4).split("\n"):
        if (len(line) if line.isascii() else cell_len(line)) <= width:
            yield line
            continue
        indent = " " * min(len(line) - len(line.lstrip(" ")), width // 2)
        room = width - len(indent)
        for piece in re.findall(rf".{{1,{room}}}(?: |$)|.{{{room}}}", line[len(indent) :]):
            piece = piece.rstrip(" ")
            yield from (indent + part for part in ([piece] if piece.isascii() else chop_cells(piece, room)))


class Outline(Lines):
    BINDINGS: ClassVar = [
        Binding("enter,space", "fold", "Fold", tooltip="Fold or unfold this entry", id="fold"),
        Binding("z", "fold_all", "Fold all", False, tooltip="Unfold every entry, or fold them all", id="fold-all"),
        Binding("slash", "search", "Search", tooltip="Find text, also in folded entries", id="search"),
        Binding("n", "find(1)", "Next match", False, tooltip="The next line with that text", id="next-match"),
        Binding("N", "find(-1)", "Previous match", False, tooltip="The one before", id="previous-match"),
    ]

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.entries: list[Entry] = []
        self.following = False
        """Whether the cursor stays on the last line as entries come."""
        self._bodies: dict[int, list[Span]] = {}
        self._heights: list[int] = []
        """An entry counts as one line until it is wrapped."""
        self._starts = [0]
        self._cursor = (0, 0)
        self._wanted = ""
        self._wrapped_at = 0

    @property
    def place(self) -> int:
        """Of the entry at the cursor."""
        return self._cursor[0]

    def show(self, entries: Sequence[Entry], keep_place: bool = False) -> None:
        """With `keep_place`, entries that only add to the present ones leave the folds and the cursor alone."""
        known = len(self.entries)
        if keep_place and [each.title for each in entries[:known]] == [each.title for each in self.entries]:
            for place, entry in enumerate(entries[:known]):
                entry.folded, self.entries[place] = self.entries[place].folded, entry
            self.extend(entries[known:], range(known))
            return
        self.entries, self._heights, self._bodies, self._cursor, self._starts = [], [], {}, (0, 0), [0]
        self.scroll_to(y=0, animate=False, immediate=True, force=True)
        self.extend(entries)

    def extend(self, entries: Sequence[Entry], changed: Sequence[int] = ()) -> None:
        """`changed` are the places of earlier entries that are no longer as they were."""
        self.entries += entries
        self._heights += [1] * len(entries)
        for place in changed:
            self._bodies.pop(place, None)
        self._lay_out(self._at(self.scroll_offset.y)[0], force=True)
        if self.following:
            self.action_move(FAR)

    def _at(self, line: int) -> tuple[int, int]:
        """The entry at a line, and the line within it."""
        place = max(min(bisect_right(self._starts, line), len(self._starts) - 1) - 1, 0)
        return place, line - self._starts[place]

    def _body(self, place: int) -> list[Span]:
        if place not in self._bodies:
            entry, width = self.entries[place], max(self.columns - _INDENT - 1, 8)
            paragraphs = entry.body() if entry.body and not entry.folded else ()
            self._bodies[place] = [(line, tone) for text, tone in paragraphs for line in wrapped(text, width)]
            self._heights[place] = 1 + len(self._bodies[place])
        return self._bodies[place]

    def _lay_out(self, around: int, force: bool = False) -> None:
        """Wrap a screenful on both sides of an entry, and keep the top line where it is."""
        top, within = self._at(self.scroll_offset.y)
        known = len(self._bodies)
        for places in (range(around, len(self.entries)), range(min(around, len(self.entries)) - 1, -1, -1)):
            room = self.lines_in_sight
            for place in places:
                if room <= 0:
                    break
                room -= (1 + len(self._body(place))) * (place != around)
        if force or len(self._bodies) != known:
            self._starts = [0, *accumulate(self._heights)]
            self.virtual_size = Size(0, self._starts[-1])
            line = self._starts[top] + min(within, self._heights[top] - 1) if self.entries else 0
            self.scroll_to(y=line, animate=False, immediate=True, force=True)
            self.refresh()

    def on_resize(self) -> None:
        if self.columns != self._wrapped_at:
            self._wrapped_at = self.columns
            self._bodies.clear()
        self.extend([])

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self.call_next(lambda: self._lay_out(self._at(self.scroll_offset.y)[0]))

    def on_mouse_scroll_up(self) -> None:
        self.following = False

    def _marked(self, span: Span) -> Iterator[Span]:
        parts = re.split(f"({re.escape(self._wanted)})", span[0], flags=re.IGNORECASE) if self._wanted else [span[0]]
        return ((part, "match" if number % 2 else span[1]) for number, part in enumerate(parts))

    def render_line(self, y: int) -> Strip:
        line = y + self.scroll_offset.y
        if line >= self._starts[-1]:
            return self.blank(line == 0)
        place, within = self._at(line)
        entry, body = self.entries[place], self._bodies.get(place, [])
        spans: list[Span] = [(" " * _INDENT, "plain"), *body[within - 1 : within]]
        if not within:
            fold = " " if entry.body is None else "▸" if entry.folded else "▾"
            rest = "  ".join(filter(None, [entry.gist, entry.preview * entry.folded]))
            title = fit(entry.title, max(self.columns - _INDENT, 1)).rstrip()
            room = max(self.columns - _INDENT - cell_len(title) - 3, 0)
            spans = [(f" {fold} ", "muted"), (title, entry.tone), (f"  {fit(rest, room)}", "muted")]
        cursor = self.has_focus and (place, within) == self._cursor
        return self.strip((part for span in spans for part in self._marked(span)), cursor)

    def _go(self, place: int, within: int) -> None:
        self._lay_out(place, force=place not in self._bodies)
        self._cursor = place, min(within, self._heights[place] - 1)
        self.reveal(self._starts[place] + self._cursor[1])

    def action_move(self, lines: int) -> None:
        self.following = lines == FAR or (self.following and lines > 0)
        if self.entries:
            line = max(self._starts[self._cursor[0]] + self._cursor[1] + lines, 0)
            self._go(*self._at(line))

    def _fold(self, place: int, folded: bool) -> None:
        self.following = False
        self.entries[place].folded, self._heights[place] = folded, 1
        self._bodies.pop(place, None)

    def action_fold(self) -> None:
        if self.entries:
            place = self._cursor[0]
            self._fold(place, not self.entries[place].folded)
            self._go(place, self.lines_in_sight - 1)  # as much of it as fits comes into sight
            self._go(place, 0)

    def action_fold_all(self) -> None:
        if self.entries:
            folded = not any(entry.folded and entry.body for entry in self.entries)
            for place in range(len(self.entries)):
                self._fold(place, folded)
            self._go(self._cursor[0], 0)

    def on_click(self, event: events.Click) -> None:
        if (offset := event.get_content_offset(self)) and (line := offset.y + self.scroll_offset.y) < self._starts[-1]:
            self.following = False
            self._go(*self._at(line))
            if not self._cursor[1]:
                self.action_fold()

    def action_search(self) -> None:
        def search(wanted: str | None) -> None:
            if wanted is not None:
                self._wanted = wanted.lower()
                self.refresh()
                self.action_find(1)

        self.app.push_screen(Ask("Search (then n for the next match, N for the one before)", self._wanted), search)

    def _matching_lines(self, place: int) -> list[int]:
        entry = self.entries[place]
        if not entry.holds(self._wanted):
            return []
        if entry.folded:
            self._fold(place, False)
        texts = [f"{entry.title} {entry.gist}", *(text for text, _ in self._body(place))]
        # A match that the wrapping has split is shown by its entry's title.
        return [line for line, text in enumerate(texts) if self._wanted in text.lower()] or [0]

    def action_find(self, step: int) -> None:
        if not self._wanted or not self.entries:
            return
        start, within = self._cursor
        for distance in range(len(self.entries) + 1):
            place = (start + step * distance) % len(self.entries)
            found = [line for line in self._matching_lines(place)[::step] if distance or (line - within) * step > 0]
            if found:
                self.following = False
                self._lay_out(place, force=True)
                self._go(place, found[0] + self.lines_in_sight // 3)
                self._go(place, found[0])
                return
        self.app.notify(f"Nothing here has “{self._wanted}”.", severity="warning")

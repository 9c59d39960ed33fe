"""A run's trials as a grid: a task's trials lie side by side, cell after cell."""

from collections.abc import Iterable
from typing import Any, ClassVar

from rich.cells import cell_len
from rich.style import Style
from textual import events
from textual.binding import Binding
from textual.geometry import Size
from textual.message import Message
from textual.strip import Strip

from claw.report.standing import Standing
from claw.runs.manifest import TrialKey
from claw_tui.app.spans import PHASES, Span, fit
from claw_tui.app.widgets.lines import Lines
from claw_tui.app.wording import cell_letter

_GAP = 2
_CURSOR = Style(reverse=True, bold=True)


class Grid(Lines):
    """Where tasks are many and their trials few, several tasks share a line."""

    BINDINGS: ClassVar = [
        Binding("left,h", "step(-1)", show=False),
        Binding("right,l", "step(1)", show=False),
        Binding("enter", "choose", "Trial", tooltip="Open the trial under the cursor", id="open-trial"),
    ]

    class Moved(Message):
        pass

    class Chosen(Message):
        pass

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self._standing: Standing | None = None
        self._tasks: list[str] = []
        self._cells: list[str] = []
        self._tiles: dict[str, tuple[tuple[int, int | None], Strip]] = {}
        """By task: the scroll and the cursor that it was drawn with, and the drawing."""
        self._row = self._slot = 0
        """The cursor. A slot is one of a task's trials, counted across its cells."""
        self._trials = self._abreast = self._pitch = self._label = self._cell_width = self._room = 1

    def show(self, standing: Standing) -> None:
        self._standing, manifest = standing, standing.manifest
        self._tasks, self._cells = [task.id for task in manifest.tasks], [cell.name for cell in manifest.cells]
        self._trials = manifest.trials
        self.on_resize()

    def redraw(self, task_ids: Iterable[str]) -> None:
        for task_id in task_ids:
            if self._tiles.pop(task_id, None):
                self.refresh()

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._tiles.clear()

    @property
    def current(self) -> TrialKey:
        return self._key(self._row, self._slot)

    @property
    def _slots(self) -> int:
        return len(self._cells) * self._trials

    def _key(self, task: int, slot: int) -> TrialKey:
        cell, trial = divmod(slot, self._trials)
        return TrialKey(self._cells[cell], self._tasks[task], trial + 1)

    def _x(self, slot: int) -> int:
        cell, trial = divmod(slot, self._trials)
        return cell * self._cell_width + trial * self._pitch

    def on_resize(self) -> None:
        if not self._tasks:
            return
        self._tiles.clear()
        cells, crowded = len(self._cells), len(self._tasks) >= self.lines_in_sight
        self._label = min(max(map(cell_len, self._tasks)), max(self.columns * 2 // 5, 8), 32) + 1 + _GAP
        room = max(self.columns - self._label, 1)
        self._pitch = 2 if cells * (self._trials * 2 + _GAP) <= room else 1
        self._cell_width = self._trials * self._pitch + _GAP
        if not crowded:
            named = max(map(len, self._cells)) + 2 + _GAP
            self._cell_width = max(self._cell_width, min(named, room // cells))
        self._room = min(room, cells * self._cell_width)
        fitting = max(self.columns // (self._label + self._room), 1)
        self._abreast = min(fitting, -(-len(self._tasks) // max(self.lines_in_sight - 1, 1)))
        width = self._label + cells * self._cell_width - _GAP
        self.virtual_size = Size(width, -(-len(self._tasks) // self._abreast) + 1)
        self._reveal_cursor()

    def _tile(self, task: int) -> Strip:
        name, view = self._tasks[task], (self.scroll_offset.x, self._slot if task == self._row else None)
        if name not in self._tiles or self._tiles[name][0] != view:
            self._tiles[name] = view, self._draw(task)
        return self._tiles[name][1]

    def _draw(self, task: int) -> Strip:
        assert self._standing
        left, here = self.scroll_offset.x, task == self._row
        segments, x = [], left
        for slot in range(self._slot_at(left), min(self._slot_at(left + self._room) + 1, self._slots)):
            if (start := self._x(slot)) >= left:
                glyph, tone = PHASES[self._standing.trials[self._key(task, slot)].phase]
                if start > x:
                    segments.append(self.segment((" " * (start - x), "plain")))
                segment = self.segment((glyph, tone))
                if here and slot == self._slot and segment.style:
                    segment = segment._replace(style=segment.style + _CURSOR)
                segments.append(segment)
                x = start + 1
        name: Span = (("▸" if here else " ") + fit(self._tasks[task], self._label - 1 - _GAP) + " " * _GAP, "plain")
        label = self.segment((name[0], "accent") if here else name)
        return self.filled([label, *segments]).crop(0, self._label + self._room).simplify()

    def _slot_at(self, x: int) -> int:
        cell, within = divmod(x, self._cell_width)
        return min(cell * self._trials + min(within // self._pitch, self._trials - 1), self._slots - 1)

    def _heading(self) -> Strip:
        width, left = self._cell_width - 1, self.scroll_offset.x
        names = [f"{cell_letter(place)} {cell}" for place, cell in enumerate(self._cells)]
        heading = "".join(fit(name if width > 5 else name.split()[0], width) + " " for name in names)
        tile = fit(" Task", self._label) + fit(heading[left : left + self._room], self._room)
        return self.strip([(tile * self._abreast, "muted")])

    def render_line(self, y: int) -> Strip:
        if not self._tasks:
            return self.blank(y == 0)
        if y == 0:
            return self._heading()
        first = (y - 1 + self.scroll_offset.y) * self._abreast
        tasks = range(first, min(first + self._abreast, len(self._tasks)))
        tiles = Strip.join([self._tile(task) for task in tasks])
        return Strip.join([tiles, self.blank(False).crop(tiles.cell_length, self.columns)])

    def _reveal_cursor(self) -> None:
        x = self._x(self._slot)
        left = min(max(self.scroll_offset.x, x - self._room + 1), x)
        self.scroll_to(x=left, animate=False, immediate=True, force=True)
        self.reveal(self._row // self._abreast, fixed=1)

    def _go(self, task: int, slot: int) -> None:
        if self._tasks:
            self._row, self._slot = max(min(task, len(self._tasks) - 1), 0), slot
            self._reveal_cursor()
            self.post_message(self.Moved())

    def go_to(self, key: TrialKey) -> None:
        self._go(self._tasks.index(key.task_id), self._cells.index(key.cell) * self._trials + key.trial - 1)

    def action_move(self, lines: int) -> None:
        self._go(self._row + lines * self._abreast, self._slot)

    def action_step(self, slots: int) -> None:
        if 0 <= (place := self._row * self._slots + self._slot + slots) < len(self._tasks) * self._slots:
            self._go(*divmod(place, self._slots))

    def action_choose(self) -> None:
        if self._tasks:
            self.post_message(self.Chosen())

    def on_click(self, event: events.Click) -> None:
        if not self._tasks or not (offset := event.get_content_offset(self)) or not offset.y:
            return
        tile, x = divmod(offset.x, self._label + self._room)
        task = (offset.y - 1 + self.scroll_offset.y) * self._abreast + min(tile, self._abreast - 1)
        slot = self._slot_at(x - self._label + self.scroll_offset.x) if x >= self._label else self._slot
        if (task, slot) == (self._row, self._slot):
            self.action_choose()
        elif task < len(self._tasks):
            self._go(task, slot)

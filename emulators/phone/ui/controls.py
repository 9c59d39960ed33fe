"""The blocks that take input: text fields, switches, ticks and chips."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from emulators.phone.tree import Box
from emulators.phone.ui.blocks import Trailing, lines_view
from emulators.phone.ui.context import Block, Command, Ui
from emulators.phone.ui.lettering import width_of, wrapped
from emulators.phone.ui.views import (
    GREY,
    INK,
    LINE,
    MARGIN,
    PAPER,
    RED,
    WHITE,
    Action,
    Fill,
    Icon,
    Mark,
    View,
    Words,
    around,
    icon_button,
    label,
    outlined,
    tint,
)

_MOST_LINES = 8
Filter = Callable[[str], str]


def one_line(text: str) -> str:
    return re.sub(r"[\r\n]+", " ", text)


def any_text(text: str) -> str:
    return text


def register(ui: Ui, name: str, keeps: Filter = one_line) -> None:
    """Make a value one that the keyboard edits."""
    ui.frame.fields[name] = keeps
    ui.values.setdefault(name, "")


def focus(ui: Ui, name: str, select_all: bool = False) -> None:
    ui.frame.focus, ui.frame.all_selected = name, select_all


def _editable(ui: Ui, name: str, hint: str, box: Box, indent: int, ground: list[Mark]) -> View:
    """Shows the last lines of a value, where the cursor is."""
    value, focused, left, right = ui.values[name], ui.frame.focus == name, box[0] + indent, box[2] - 12
    lines = wrapped(value, right - left, 16)[-max((box[3] - box[1] - 22) // 22, 1) :]
    top = (box[1] + box[3]) // 2 - 11 * len(lines)
    marks = list(ground)
    if focused and ui.frame.all_selected and value:
        marks.append(Fill((left, top, right, top + 22 * len(lines)), tint(ui.accent, 0.3)))
    marks += (
        lines_view("", lines, left, right, top, 16, INK).marks
        if value
        else label(hint, left, right, top + 11, 16, GREY).marks
    )
    if focused:
        x, y = left + int(width_of(lines[-1], 16)), top + 22 * len(lines)
        marks.append(Fill((x, y - 21, x + 2, y - 1), ui.accent))
    tap, hold = partial(focus, ui, name), partial(focus, ui, name, True)
    return View("EditText", box, marks, (), value, hint, tap, hold, focused=focused)


def _framed(ui: Ui, box: Box, caption: str, active: bool, wrong: bool) -> list[Mark]:
    colour = RED if wrong else ui.accent if active else GREY
    marks = outlined(box, colour if active or wrong else LINE, PAPER, 6, 1 + active)
    if caption:
        marks.append(Fill((box[0] + 10, box[1] - 2, box[0] + 18 + int(width_of(caption, 12)), box[1] + 3), PAPER))
        marks.append(Words(box[0] + 14, box[1], caption, 12, colour))
    return marks


def text_field(ui: Ui, name: str, caption: str, keeps: Filter = one_line, least_lines: int = 1) -> Block:
    register(ui, name, keeps)
    left, right, value = ui.left + MARGIN, ui.right - MARGIN, ui.values[name]
    height = 30 + 22 * min(max(len(wrapped(value, right - left - 26, 16)), least_lines), _MOST_LINES)

    def at(y: int) -> View:
        box = left, y + 8, right, y + 8 + height
        frame = _framed(ui, box, caption * bool(value), ui.frame.focus == name, ui.values.get("wrong") == name)
        return _editable(ui, name, caption, box, 14, frame)

    return Block(height + 14, at)


def chooser(ui: Ui, name: str, caption: str, shown: str, icon: str, tap: Action) -> Block:
    """Looks like a field, and opens a picker."""

    def at(y: int) -> View:
        box = ui.left + MARGIN, y + 8, ui.right - MARGIN, y + 60
        words = label(shown, box[0] + 14, box[2] - 44, y + 34)
        marks = [*_framed(ui, box, caption, False, ui.values.get("wrong") == name), *words.marks]
        return View("Spinner", box, [*marks, Icon(box[2] - 24, y + 34, icon, 22, GREY)], (), words.text, caption, tap)

    return Block(66, at)


def pill_field(ui: Ui, name: str, hint: str, icon: str = "", after: Command | None = None) -> Block:
    """A search bar, or a line to write in with a button after it."""
    register(ui, name, one_line if icon else any_text)
    left, right, indent = ui.left + 12, ui.right - (56 if after else 12), 46 if icon else 18
    height = 24 + 22 * min(len(wrapped(ui.values[name], right - left - indent - 12, 16)), 1 if icon else 4)

    def at(y: int) -> View:
        box = left, y + 6, right, y + 6 + height
        ground: list[Mark] = [Fill(box, tint(ui.accent, 0.1), 23)]
        ground += [Icon(left + 24, y + 29, icon, 22, GREY)] if icon else []
        made = [_editable(ui, name, hint, box, indent, ground)]
        if after:
            made.append(icon_button(after.icon, after.label, ui.right - 30, y + height - 17, after.act, ui.accent))
        return View("LinearLayout", (ui.left, y, ui.right, y + height + 12), (), made)

    return Block(height + 12, at)


def switch(ui: Ui, description: str, on: bool, tap: Action) -> Trailing:
    def at(right: int, y: int) -> View:
        track = right - 52, y - 16, right, y + 16
        marks: list[Mark] = [*outlined(track, GREY, tint(GREY, 0.15), 16, 2), Fill(around(right - 36, y, 8), GREY, 8)]
        if on:
            marks = [Fill(track, ui.accent, 16), Fill(around(right - 16, y, 12), WHITE, 12)]
        return View("Switch", (right - 56, y - 24, right + 4, y + 24), marks, (), "", description, tap, checked=on)

    return at


def tick(ui: Ui, text: str, on: bool, tap: Action, *, hold: Action | None = None, one_of_many: bool = False) -> Block:
    icons = ("radiobox_blank", "radiobox_marked") if one_of_many else ("checkbox_blank_outline", "checkbox_marked")
    left, right = ui.left + 56, ui.right - MARGIN
    lines = wrapped(text, right - left, 16)
    height = 24 + 22 * len(lines)

    def at(y: int) -> View:
        words = lines_view(text, lines, left, right, y + 12, 16, GREY if on and not one_of_many else INK)
        marks = [Icon(ui.left + 30, y + 23, icons[on], 24, ui.accent if on else GREY), *words.marks]
        kind = "RadioButton" if one_of_many else "CheckBox"
        return View(kind, (ui.left, y, ui.right, y + height), marks, text=text, tap=tap, hold=hold, checked=on)

    return Block(height, at)


def chips(ui: Ui, choices: Sequence[Command]) -> Block:
    """In one line, each on or off."""
    width = (ui.right - ui.left - 2 * MARGIN + 4) // len(choices)

    def chip(choice: Command, left: int, y: int) -> View:
        box, on = (left, y + 8, left + width - 4, y + 48), choice.selected
        words = label(choice.label, left, box[2], y + 28, 13, WHITE if on else INK, align="centre")
        marks = [*outlined(box, ui.accent if on else LINE, ui.accent if on else PAPER, 20), *words.marks]
        return View("CheckBox", box, marks, text=words.text, tap=choice.act, checked=on)

    def at(y: int) -> View:
        made = [chip(choice, ui.left + MARGIN + width * place, y) for place, choice in enumerate(choices)]
        return View("LinearLayout", (ui.left, y, ui.right, y + 56), (), made)

    return Block(56, at)

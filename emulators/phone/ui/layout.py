"""A page, laid out as a whole screen or as a dialog."""

from collections.abc import Sequence

from emulators.phone.ui.blocks import button
from emulators.phone.ui.context import Block, Page, Ui
from emulators.phone.ui.lettering import width_of
from emulators.phone.ui.views import (
    BOTTOM,
    INK,
    LINE,
    MARGIN,
    PAPER,
    TOP,
    WHITE,
    WIDTH,
    Action,
    Fill,
    Icon,
    Shade,
    View,
    around,
    icon_button,
    label,
    tint,
)

KEYBOARD = 28
"""The height of the bar that ADB Keyboard shows in place of keys."""
_BAR = 56
_UNDER_THE_BUTTON = 84


def _height(blocks: Sequence[Block]) -> int:
    return sum([block.height for block in blocks])


def _stacked(blocks: Sequence[Block], y: int, first: int = TOP, last: int = BOTTOM) -> list[View]:
    """Those that are in sight between `first` and `last`."""
    made = []
    for block in blocks:
        if first < y + block.height and y < last:
            made.append(block.at(y))
        y += block.height
    return made


def _column(ui: Ui, page: Page, top: int, bottom: int) -> View:
    frame, whole = ui.frame, _height(page.blocks) + _UNDER_THE_BUTTON * bool(page.main)
    most = max(whole - (bottom - top), 0)
    scroll = frame.scroll = most * page.from_the_end if frame.scroll is None else min(max(frame.scroll, 0), most)
    more = [ui.t(words) for words, there in (("more above", scroll), ("more below", scroll < most)) if there]
    length = max((bottom - top) ** 2 // max(whole, 1), 24)
    start = top + (bottom - top - length) * scroll // max(most, 1)
    thumb = [Fill((ui.right - 5, start, ui.right - 2, start + length), LINE, 2)] * bool(most)
    children = _stacked(page.blocks, top - scroll, top, bottom)
    box, kind = (ui.left, top, ui.right, bottom), "ScrollView" if most else "LinearLayout"
    return View(kind, box, thumb, children, description=f"({', '.join(more)})" * bool(most), scrolls=bool(most))


def _commands(ui: Ui, page: Page, right: int, middle: int) -> list[View]:
    made: list[View] = []
    for command in reversed(page.commands):
        if command.icon:
            made.append(icon_button(command.icon, command.label, right - 22, middle, command.act))
        else:
            colours = (ui.accent, None) if ui.frame.is_dialog else (WHITE, ui.accent)
            left = right - max(int(width_of(command.label, 14, True)) + 32, 64)
            made.append(button(command.label, left, right, middle, command.act, *colours))
        right = made[-1].box[0] - 4
    return made[::-1]


def screen_view(ui: Ui, page: Page, back: Action | None) -> View:
    middle, bottom = TOP + _BAR // 2, BOTTOM - KEYBOARD * bool(ui.frame.focus)
    commands = _commands(ui, page, WIDTH - 10, middle)
    made = [icon_button("arrow_left", ui.t("Navigate up"), 28, middle, back, INK)] if back else []
    made.append(
        label(page.title, 56 if back else MARGIN, commands[0].box[0] if commands else WIDTH - MARGIN, middle, 21)
    )
    top, foot = TOP + _BAR + _height(page.header), bottom - _height(page.footer)
    made += [*commands, *_stacked(page.header, TOP + _BAR), _column(ui, page, top, foot), *_stacked(page.footer, foot)]
    if page.main:
        x, y = WIDTH - 44, foot - 44
        marks = Fill(around(x, y, 28), tint(ui.accent, 0.3), 16), Icon(x, y, page.main.icon, 26, INK)
        made.append(View("ImageButton", around(x, y, 28), marks, description=page.main.label, tap=page.main.act))
    return View("FrameLayout", (0, 0, WIDTH, BOTTOM), (), made)


def dialog_view(ui: Ui, page: Page) -> View:
    inner = min(_height(page.blocks), 460)
    top = (TOP + BOTTOM - inner - 128) // 2
    box = ui.left, top, ui.right, top + inner + 128
    made = [
        label(page.title, ui.left + MARGIN, ui.right - MARGIN, top + 36, 20),
        _column(ui, page, top + 64, top + 64 + inner),
        *_commands(ui, page, ui.right - 12, box[3] - 32),
    ]
    return View("FrameLayout", box, [Shade(), Fill(box, PAPER, 26)], made)

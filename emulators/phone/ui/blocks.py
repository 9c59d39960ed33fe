"""The blocks that show things: rows, paragraphs, bubbles, buttons and tabs."""

import zlib
from collections.abc import Callable, Sequence

from emulators.phone.ui.context import Block, Command, Ui
from emulators.phone.ui.lettering import width_of, wrapped
from emulators.phone.ui.views import (
    GREY,
    INK,
    MARGIN,
    WHITE,
    Action,
    Colour,
    Fill,
    Icon,
    Mark,
    View,
    Words,
    around,
    icon_button,
    label,
    tint,
)

_HUES = ((26, 115, 232), (217, 48, 37), (24, 128, 56), (227, 116, 0), (147, 52, 230), (0, 131, 143), (194, 24, 91))

Trailing = Callable[[int, int], View]
"""Makes a view at the end of a row, given that row's right edge and middle."""


def hue_of(name: str) -> Colour:
    return _HUES[zlib.crc32(name.encode()) % len(_HUES)]


def avatar(name: str, x: int, y: int, radius: int) -> list[Mark]:
    letter, size = name[:1].upper(), radius * 9 // 10
    face: Mark = Icon(x, y, "account", radius * 6 // 5, WHITE)
    if letter.isalpha():
        face = Words(x - width_of(letter, size, True) / 2, y, letter, size, WHITE, True)
    return [Fill(around(x, y, radius), hue_of(name), radius), face]


def gap(height: int) -> Block:
    return Block(height, lambda y: View("Space", (0, y, 0, y)))


def heading(ui: Ui, text: str) -> Block:
    return Block(36, lambda y: label(text, ui.left + MARGIN, ui.right - MARGIN, y + 22, 14, ui.accent, bold=True))


def nothing(ui: Ui, text: str) -> Block:
    return Block(120, lambda y: label(text, ui.left, ui.right, y + 60, 16, GREY, align="centre"))


def lines_view(text: str, lines: Sequence[str], x: int, right: int, y: int, size: int, colour: Colour) -> View:
    step = size * 7 // 5
    marks = [Words(x, y + step * number + step / 2, line, size, colour) for number, line in enumerate(lines)]
    return View("TextView", (x, y, right, y + step * len(lines)), marks, text=text)


def paragraph(ui: Ui, text: str, size: int = 16, colour: Colour = INK) -> Block:
    left, right = ui.left + MARGIN, ui.right - MARGIN
    lines = wrapped(text, right - left, size)
    return Block(len(lines) * (size * 7 // 5) + 12, lambda y: lines_view(text, lines, left, right, y + 6, size, colour))


def row(
    ui: Ui,
    title: str,
    *below: str,
    tap: Action | None = None,
    aside: str = "",
    face: str | None = None,
    icon: str = "",
    colour: Colour | None = None,
    bold: bool = False,
    trailing: Trailing | None = None,
    size: int = 16,
) -> Block:
    """`face` is the name for an avatar, and `colour` that of the icon."""
    lines = [each for each in below if each]
    height = 40 + size + 16 * len(lines)

    def at(y: int) -> View:
        middle, start, end = y + height // 2, ui.left + MARGIN, ui.right - MARGIN
        marks: list[Mark] = [] if face is None else avatar(face, start + 20, middle, 20)
        if icon:
            hue = colour or ui.accent
            marks = [Fill(around(start + 20, middle, 20), tint(hue, 0.14), 20), Icon(start + 20, middle, icon, 22, hue)]
        last = [trailing(end, middle)] if trailing else []
        start, end, first = start + 56 * bool(marks), last[0].box[0] - 4 if last else end, middle - 10 * len(lines)
        side = [label(aside, end - 120, end, first, 13, INK if bold else GREY, bold=bold, align="right")] * bool(aside)
        texts = [label(title, start, side[0].box[0] - 8 if side else end, first, size, bold=bold), *side]
        for number, line in enumerate(lines):
            texts.append(label(line, start, end, first + 13 + size // 2 + 19 * number, 14, INK if bold else GREY))
        return View("LinearLayout", (ui.left, y, ui.right, y + height), marks, [*texts, *last], tap=tap)

    return Block(height, at)


def fact(ui: Ui, icon: str, name: str, value: object) -> list[Block]:
    """A named value, in full. Nothing if there is none."""
    if value is None or value == "":
        return []
    left, right = ui.left + 56, ui.right - MARGIN
    lines = wrapped(str(value), right - left, 16)
    height = 38 + 22 * len(lines)

    def at(y: int) -> View:
        texts = [
            label(name, left, right, y + 16, 12, GREY),
            lines_view(str(value), lines, left, right, y + 26, 16, INK),
        ]
        return View(
            "LinearLayout", (ui.left, y, ui.right, y + height), [Icon(ui.left + 28, y + 28, icon, 22, GREY)], texts
        )

    return [Block(height, at)]


def portrait(ui: Ui, name: str) -> list[Block]:
    middle = (ui.left + ui.right) // 2
    return [
        Block(104, lambda y: View("ImageView", around(middle, y + 52, 44), avatar(name, middle, y + 52, 44))),
        Block(44, lambda y: label(name, ui.left + MARGIN, ui.right - MARGIN, y + 20, 22, align="centre")),
    ]


def bubble(ui: Ui, text: str, when: str, mine: bool, hold: Action) -> Block:
    lines = wrapped(text, 240, 15)
    height = 21 * len(lines) + 44

    def at(y: int) -> View:
        width = int(max(width_of(line, 15) for line in lines)) + 28
        left = ui.right - 12 - width if mine else ui.left + 12
        shape = Fill((left, y + 4, left + width, y + height - 22), ui.accent if mine else tint(GREY, 0.12), 18)
        words = lines_view(text, lines, left + 14, left + width - 14, y + 13, 15, WHITE if mine else INK)
        time = label(when, ui.left + 20, ui.right - 20, y + height - 11, 11, GREY, align="right" if mine else "left")
        who = ui.t("Sent" if mine else "Received")
        box = min(left, time.box[0]), y, max(left + width, time.box[2]), y + height
        return View("LinearLayout", box, [shape], [words, time], description=who, tap=lambda: None, hold=hold)

    return Block(height, at)


def button(text: str, left: int, right: int, middle: int, tap: Action, ink: Colour, ground: Colour | None) -> View:
    box = left, middle - 20, right, middle + 20
    words = label(text, left + 4, right - 4, middle, 14, ink, bold=True, align="centre")
    return View("Button", box, [*([Fill(box, ground, 20)] if ground else []), *words.marks], text=words.text, tap=tap)


def buttons(ui: Ui, *commands: Command) -> Block:
    """Side by side. The last is the main one."""
    width = (ui.right - ui.left - 2 * MARGIN + 8) // len(commands)

    def at(y: int) -> View:
        made = []
        for place, command in enumerate(commands):
            ink, ground = (WHITE, ui.accent) if command is commands[-1] else (ui.accent, tint(ui.accent, 0.12))
            left = ui.left + MARGIN + width * place
            made.append(button(command.label, left, left + width - 8, y + 30, command.act, ink, ground))
        return View("LinearLayout", (ui.left, y, ui.right, y + 60), (), made)

    return Block(60, at)


def tabs(ui: Ui, icons: dict[str, str]) -> tuple[str, Block]:
    """The English name of the tab that is chosen, and their bar."""
    chosen: str = ui.values.setdefault("tab", next(iter(icons)))
    width = (ui.right - ui.left) // len(icons)

    def choose(name: str) -> None:
        ui.values.clear()
        ui.put("tab", name, to_top=True)
        ui.frame.focus = None

    def tab(name: str, left: int, y: int) -> View:
        x, is_chosen = left + width // 2, name == chosen
        pill = [Fill((x - 30, y + 8, x + 30, y + 38), tint(ui.accent, 0.25), 15)] * is_chosen
        marks: list[Mark] = [*pill, Icon(x, y + 23, icons[name], 22, INK if is_chosen else GREY)]
        words = label(ui.t(name), left, left + width, y + 51, 12, bold=is_chosen, align="centre")
        box = left, y, left + width, y + 64
        return View("FrameLayout", box, marks, [words], tap=lambda: choose(name), selected=is_chosen)

    def at(y: int) -> View:
        box = ui.left, y, ui.right, y + 64
        made = [tab(name, ui.left + width * place, y) for place, name in enumerate(icons)]
        return View("LinearLayout", box, [Fill(box, tint(ui.accent, 0.07))], made)

    return chosen, Block(64, at)


def stepper(ui: Ui, text: str, earlier: Command, later: Command) -> Block:
    def at(y: int) -> View:
        made = [
            label(text, ui.left + MARGIN, ui.right - 110, y + 24, bold=True),
            icon_button(earlier.icon, earlier.label, ui.right - 78, y + 24, earlier.act),
            icon_button(later.icon, later.label, ui.right - 30, y + 24, later.act),
        ]
        return View("LinearLayout", (ui.left, y, ui.right, y + 48), (), made)

    return Block(48, at)

"""What the system itself shows: the bars, the launcher, the notification shade and the recent apps."""

from collections.abc import Callable, Sequence
from functools import partial

from emulators.phone.driver import KEY_CODES
from emulators.phone.ui import blocks
from emulators.phone.ui.context import App, Command, Notice, Page, Ui
from emulators.phone.ui.layout import KEYBOARD
from emulators.phone.ui.views import (
    BOTTOM,
    GREY,
    HEIGHT,
    INK,
    PAPER,
    TOP,
    WHITE,
    WIDTH,
    Action,
    Fill,
    Icon,
    Mark,
    View,
    around,
    icon_button,
    label,
    tint,
)

_DOCKED = ("Phone", "Messages", "Mail", "Contacts")
_DAWN, _DUSK = (38, 70, 120), (120, 88, 150)
_WALLPAPER = [Fill((0, y, WIDTH, y + 8), tint(_DUSK, y / HEIGHT, _DAWN)) for y in range(0, HEIGHT, 8)]
_BUTTONS = {"back": "menu_left", "home": "circle", "recents": "square_rounded"}


def bars(ui: Ui, notifying: Sequence[App], on_dark: bool, press: Callable[[int], object]) -> View:
    ink = WHITE if on_dark else INK
    marks = list(label(f"{ui.now:%H:%M}", 16, 80, 15, 13, ink, bold=True).marks)
    marks += [Icon(68 + 20 * place, 15, app.icon, 14, ink) for place, app in enumerate(notifying)]
    marks += [
        Icon(WIDTH - 62 + 19 * place, 15, name, 15, ink) for place, name in enumerate(("wifi", "signal", "battery_80"))
    ]
    keys = []
    for place, (key, icon) in enumerate(_BUTTONS.items()):
        x, y = WIDTH * (place + 1) // 4, (BOTTOM + HEIGHT) // 2
        glyph = Icon(x, y, icon, 34 if key == "back" else 17, WHITE if on_dark else GREY)
        keys.append(View("ImageButton", (x - 40, BOTTOM, x + 40, HEIGHT), [glyph], tap=partial(press, KEY_CODES[key])))
    if ui.frame.focus:
        marks.append(Fill((0, BOTTOM - KEYBOARD, WIDTH, BOTTOM), tint(GREY, 0.18)))
        marks += label("ADB Keyboard {ON}", 0, WIDTH, BOTTOM - KEYBOARD // 2, 12, GREY, align="centre").marks
    return View("FrameLayout", (0, 0, WIDTH, HEIGHT), marks, keys)


def snackbar(words: str) -> View:
    box = 12, BOTTOM - 144, WIDTH - 84, BOTTOM - 100
    return View(
        "FrameLayout", box, [Fill(box, (49, 48, 51), 6)], [label(words, 24, box[2] - 8, box[1] + 22, 13, PAPER)]
    )


def _app_icon(ui: Ui, app: App, column: int, y: int, tap: Action, has_news: bool) -> View:
    x = 51 + 86 * column
    marks: list[Mark] = [Fill(around(x, y, 28), WHITE, 28), Icon(x, y, app.icon, 30, app.colour)]
    marks += [Fill(around(x + 20, y - 20, 7), (255, 138, 128), 7)] * has_news
    name = label(ui.t(app.name), x - 42, x + 42, y + 43, 12, WHITE, align="centre")
    return View("TextView", (x - 42, y - 34, x + 42, y + 54), [*marks, *name.marks], (), name.text, name.text, tap)


def launcher(ui: Ui, apps: Sequence[App], notifying: Sequence[App], start: Callable[[App], object]) -> View:
    made = [
        label(f"{ui.now:%H:%M}", 24, WIDTH, TOP + 80, 60, WHITE),
        label(ui.locale.full_day(ui.now), 28, WIDTH, TOP + 132, 17, WHITE),
    ]
    places = [
        (app, place % 4, 400 + 100 * (place // 4)) for place, app in enumerate(a for a in apps if a.name not in _DOCKED)
    ]
    places += [(app, _DOCKED.index(app.name), BOTTOM - 76) for app in apps if app.name in _DOCKED]
    made += [_app_icon(ui, app, column, y, partial(start, app), app in notifying) for app, column, y in places]
    return View("FrameLayout", (0, 0, WIDTH, HEIGHT), _WALLPAPER, made)


def shade(
    ui: Ui, notices: Sequence[tuple[App, Notice]], follow: Callable[[App, Notice], object], clear: Action
) -> Page:
    rows = [
        blocks.row(
            ui,
            notice.title,
            notice.text,
            aside=f"{ui.t(app.name)} · {ui.locale.briefly(notice.at, ui.now)}",
            icon=app.icon,
            colour=app.colour,
            tap=partial(follow, app, notice),
        )
        for app, notice in notices
    ]
    commands = [Command(ui.t("Clear all"), clear)] * bool(rows)
    return Page(ui.t("Notifications"), rows or [blocks.nothing(ui, ui.t("No notifications"))], commands)


def recents(ui: Ui, running: Sequence[App], resume: Callable[[App], object], stop: Callable[[App], object]) -> Page:
    def closer(app: App) -> blocks.Trailing:
        return lambda right, y: icon_button(
            "close", ui.t("Close {}", ui.t(app.name)), right - 20, y, partial(stop, app)
        )

    rows = [
        blocks.row(ui, ui.t(app.name), icon=app.icon, colour=app.colour, tap=partial(resume, app), trailing=closer(app))
        for app in running
    ]
    return Page(ui.t("Recent apps"), rows or [blocks.nothing(ui, ui.t("No recent apps"))])

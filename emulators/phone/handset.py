"""The built-in phone: its back stacks, and what a touch or a key does. It is a Driver."""

from collections.abc import Callable

from emulators.device import Data
from emulators.phone.apps import INSTALLED
from emulators.phone.driver import KEY_CODES
from emulators.phone.tree import Node
from emulators.phone.ui import layout, system
from emulators.phone.ui.context import App, Frame, Notice, Page, Ui
from emulators.phone.ui.lettering import SCALE
from emulators.phone.ui.lists import SEARCH
from emulators.phone.ui.locale import Locale
from emulators.phone.ui.views import BOTTOM, HEIGHT, TOP, WIDTH, View, as_node, inside

LAUNCHER = App("Home", "com.android.launcher3", "home", (63, 81, 181), lambda _: Page("", ()))
SYSTEM_UI = App("System", "com.android.systemui", "cog", (63, 81, 181), LAUNCHER.first)
MOST_IN_A_FIELD = 20_000
_SLOP = 8
"""A finger that moves less has not moved."""
_LONG_PRESS_MILLISECONDS = 400
_FLING_MILLISECONDS = 200


class Handset:
    size = WIDTH * SCALE, HEIGHT * SCALE

    def __init__(self, data: Data, language: str) -> None:
        self.data, self.locale = data, Locale(language.lower().startswith("zh"))
        self.snack = ""
        self._stacks: dict[App, list[Frame]] = {LAUNCHER: [Frame(LAUNCHER.first)]}
        """The app in front is the last."""
        self._dismissed: set[object] = set()
        self._laid_out: tuple[object, Page, View] | None = None
        self._tree: Node | None = None

    # Apps and their stacks

    @property
    def app(self) -> App:
        return next(reversed(self._stacks))

    @property
    def stack(self) -> list[Frame]:
        return self._stacks[self.app]

    def _ui(self, depth: int = 1) -> Ui:
        return Ui(self, self.app, self.stack[-depth])

    def resume(self, app: App) -> None:
        self._laid_out = None
        self._stacks.pop(SYSTEM_UI, None)
        self._stacks[app] = self._stacks.pop(app, [Frame(app.first)])

    def stop(self, app: App) -> None:
        self._laid_out = None
        if app is self.app and app is not SYSTEM_UI:
            self.resume(LAUNCHER)
        if app is not LAUNCHER:
            self._stacks.pop(app, None)

    def close(self, frame: Frame) -> None:
        stack = self.stack
        place = next((place for place, each in enumerate(stack) if each is frame), len(stack))
        if place:
            del stack[place:]
        else:
            self.stop(self.app)

    def _over_all(self, screen: Callable[[Ui], Page]) -> None:
        self._stacks.pop(SYSTEM_UI, None)
        self._stacks[SYSTEM_UI] = [Frame(screen)]

    def _notices(self) -> list[tuple[App, Notice]]:
        ui = self._ui()
        fresh = [(app, each) for app in INSTALLED for each in app.notices(ui) if each[:3] not in self._dismissed]
        return sorted(fresh, key=lambda pair: pair[1].at, reverse=True)

    def _notifying(self) -> list[App]:
        return list(dict.fromkeys(app for app, _ in self._notices()))

    def _shade(self, ui: Ui) -> Page:
        def follow(app: App, notice: Notice) -> None:
            self._dismissed.add(notice[:3])
            self.open_app(app.package)
            self.stack.append(Frame(notice.screen))

        notices = self._notices()
        return system.shade(ui, notices, follow, lambda: self._dismissed.update(each[:3] for _, each in notices))

    def _recents(self, ui: Ui) -> Page:
        return system.recents(ui, [app for app in reversed(self._stacks) if app in INSTALLED], self.resume, self.stop)

    # What is on the screen

    def _lay_out(self, depth: int) -> tuple[Page, View]:
        ui = self._ui(depth)
        page = ui.frame.screen(ui)
        if self.app is LAUNCHER:
            return page, system.launcher(ui, INSTALLED, self._notifying(), self.resume)
        if ui.frame.is_dialog:
            return page, layout.dialog_view(ui, page)
        return page, layout.screen_view(ui, page, (page.on_back or ui.close) if len(self.stack) > depth else None)

    def _front(self) -> tuple[Page, View]:
        """It is laid out again after a touch, or once its data may have changed."""
        now = self.data.now()
        if not self._laid_out or self._laid_out[0] != (now, self.data.calls_made()):
            page, view = self._lay_out(1)
            view.children = [*view.children, *([system.snackbar(self.snack)] if self.snack else [])]
            self._laid_out, self._tree = ((now, self.data.calls_made()), page, view), None
        return self._laid_out[1:]

    def tree(self) -> Node:
        _, front = self._front()
        self._tree = self._tree or as_node(front, self.app.package)
        assert self._tree
        return self._tree

    def screenshot(self) -> bytes:
        from emulators.phone.ui.painting import as_png  # the names of the icons are slow to load

        under = [self._lay_out(2)[1]] if self.stack[-1].is_dialog else []
        bars = system.bars(self._ui(), self._notifying(), self.app is LAUNCHER, self.key)
        return as_png([*under, self._front()[1], bars])

    # Input

    def _before_input(self) -> tuple[Page, View]:
        front = self._front()
        self._laid_out, self.snack = None, ""
        return front

    def tap(self, x: int, y: int) -> None:
        self._touch(x / SCALE, y / SCALE, hold=False)

    def _touch(self, x: float, y: float, hold: bool) -> None:
        _, front = self._before_input()
        if y >= BOTTOM:
            front = system.bars(self._ui(), (), False, self.key)
        elif self.stack[-1].is_dialog and not inside(front.box, x, y):
            self.stack.pop()
        view = front.touched(x, y, lambda each: each.tap)
        if view and (act := (hold and view.hold) or view.tap):
            act()

    def swipe(self, x: int, y: int, to_x: int, to_y: int, milliseconds: int) -> None:
        across, down = (to_x - x) // SCALE, (to_y - y) // SCALE
        if max(abs(across), abs(down)) < _SLOP:
            return self._touch(x / SCALE, y / SCALE, hold=milliseconds >= _LONG_PRESS_MILLISECONDS)
        page, front = self._before_input()
        frame = self.stack[-1]
        if abs(across) > abs(down):
            if page.on_sideways:
                page.on_sideways(1 if across < 0 else -1)
        elif down > 0 and (y < TOP * SCALE or self.app is LAUNCHER):
            self._over_all(self._shade)
        elif front.touched(x / SCALE, y / SCALE, lambda each: each.scrolls):
            frame.scroll = (frame.scroll or 0) - down * (3 if milliseconds < _FLING_MILLISECONDS else 1)
        elif down < 0 and self.app is SYSTEM_UI:
            self.stop(SYSTEM_UI)
        return None

    def _edit(self, change: Callable[[str], str]) -> None:
        self._before_input()
        frame = self.stack[-1]
        if frame.focus in frame.fields:
            before = "" if frame.all_selected else frame.values[frame.focus]
            frame.values[frame.focus] = frame.fields[frame.focus](change(before))[:MOST_IN_A_FIELD]
            frame.all_selected = False
            frame.scroll = None if frame.focus == SEARCH else frame.scroll

    def type(self, text: str) -> None:
        self._edit(lambda before: before + text)

    def clear(self) -> None:
        self._edit(lambda _: "")

    def select_all(self) -> None:
        self._before_input()
        self.stack[-1].all_selected = True

    def key(self, code: int) -> None:
        page, _ = self._before_input()
        frame = self.stack[-1]
        match next((name for name, each in KEY_CODES.items() if each == code), None):
            case "back" if frame.focus and not frame.is_dialog:
                frame.focus = None
            case "back":
                page.on_back() if page.on_back else self.close(frame)
            case "home":
                self.resume(LAUNCHER)
            case "recents":
                self._over_all(self._recents)
            case "notifications":
                self._over_all(self._shade)
            case "delete":
                self._edit(lambda before: before[:-1])
            case "enter" if page.on_enter:
                page.on_enter()
            case "enter" if frame.focus and frame.fields[frame.focus]("\n") == "\n":
                self.type("\n")
            case "enter" | "tab":
                names = list(frame.fields)
                later = names[names.index(frame.focus) + 1 :] if frame.focus else names * (code == KEY_CODES["tab"])
                frame.focus, frame.all_selected = next(iter(later), None), False

    def apps(self) -> dict[str, str]:
        named = {name: app.package for app in INSTALLED for name in (self.locale.text(app.name), app.name)}
        return named | {"Dialer": named["Phone"]}

    def open_app(self, package: str) -> None:
        app = next(each for each in INSTALLED if each.package == package)
        self.snack = ""
        self.stop(app)
        self.resume(app)

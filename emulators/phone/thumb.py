"""Works the phone as an agent would, by its tools and its tree alone, and notes each call: a reference solution."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, time
from typing import Any

from emulators.phone import actions
from emulators.phone.handset import Handset
from emulators.phone.tree import Element, elements
from mock_services.kernel.records import Record

_MOST_SWIPES = 40
_MOST_MONTHS = 24


class NotOnScreen(Exception):
    pass


class Thumb:
    """A label is given as the screen has it; `t` gives one of the phone's own in the phone's language."""

    def __init__(self, phone: Handset) -> None:
        self.phone, self.t, self.locale = phone, phone.locale.text, phone.locale
        self.calls: list[tuple[str, Record]] = []

    def do(self, action: str, **arguments: Any) -> None:
        result = actions.perform(self.phone, action, arguments)
        if "error" in result:
            raise NotOnScreen(f"{action} {arguments}: {result['error']} The screen has: {self._lines()}")
        self.calls.append((action, arguments))

    def _elements(self) -> list[Element]:
        return list(elements(self.phone.tree()))

    def _lines(self) -> str:
        return "; ".join(each.line for each in self._elements())

    def _can_scroll(self, direction: str) -> bool:
        more = self.t("more below" if direction == "up" else "more above")
        return any(each.node.scrollable and more in each.node.description for each in self._elements())

    def _looking(self) -> Iterator[list[Element]]:
        """What is in sight, and then after each swipe: to the end of the list, and back to its start."""
        yield self._elements()
        for direction in ("up", "down"):
            for _ in range(_MOST_SWIPES):
                if not self._can_scroll(direction):
                    break
                self.do("swipe", direction=direction)
                yield self._elements()

    def find(self, *parts: str) -> Element:
        """Scroll to the first row or text that has all those words, or as much of them as fits its width."""

        def shows(element: Element, part: str) -> bool:
            flat = " ".join(part.split())
            cut = (label[:-1] for label in element.labels if label.endswith("…"))
            whole = (" ".join(label.split()) for label in element.labels)
            return any(flat in label for label in whole) or any(flat.startswith(start) for start in cut)

        for seen in self._looking():
            for each in seen:
                is_control = each.node.kind.endswith(("EditText", "Switch"))
                if not is_control and all(shows(each, part) for part in filter(None, parts)):
                    return each
        raise NotOnScreen(f"nothing shows {parts}. The screen has: {self._lines()}")

    def _touch(self, element: Element, action: str = "tap") -> None:
        if actions.labelled(self.phone, element.labels[0]) == [element]:
            self.do(action, label=element.labels[0])
        else:
            self.do(action, x=element.centre[0], y=element.centre[1])

    def enter(self, *parts: str) -> None:
        """Tap the row that has all those words."""
        self._touch(self.find(*parts))

    def _reach(self, label: str) -> Element:
        for _ in self._looking():
            found = [each for each in actions.labelled(self.phone, label) if each.node.clickable]
            if found and not self._is_under_the_button(found[0]):
                return found[0]
        raise NotOnScreen(f"nothing is labelled {label!r}. The screen has: {self._lines()}")

    def _is_under_the_button(self, element: Element) -> bool:
        x, y = element.centre
        seen = self._elements()
        later = [each.node.box for each in seen[seen.index(element) + 1 :] if each.node.kind.endswith("ImageButton")]
        return any(left <= x < right and top <= y < bottom for left, top, right, bottom in later)

    def tap(self, label: str) -> None:
        self._touch(self._reach(label))

    def press(self, *english: str) -> None:
        """Buttons of the phone's own."""
        for each in english:
            self.tap(self.t(each))

    def read_on(self) -> None:
        """To the end of the list."""
        for _ in range(_MOST_SWIPES):
            if self._can_scroll("up"):
                self.do("swipe", direction="up")

    def open(self, app: str, tab: str = "", search: str = "") -> None:
        self.do("open_app", app=self.t(app))
        if tab:
            self.press(tab)
        if search:
            self.write("Search", search)

    def write(self, field: str, text: str) -> None:
        element = self._reach(self.t(field))
        self.do("type", label=self.t(field), text=text, **({"clear": True} if element.node.text else {}))

    def turn_to(self, day: date) -> None:
        """In a view of one month."""
        for _ in range(_MOST_MONTHS):
            months = (date(day.year + years, month, 1) for years in (-1, 0, 1) for month in range(1, 13))
            labels = {label for each in self._elements() for label in each.labels}
            shown = next(each for each in months if self.locale.month(each) in labels)
            if shown == day.replace(day=1):
                return
            self.press("Next month" if shown < day else "Previous month")

    def tap_day(self, day: date) -> None:
        self.turn_to(day)
        name = self.locale.day(day)
        self._touch(next(each for each in self._elements() if each.labels and each.labels[0].partition(",")[0] == name))

    @contextmanager
    def _picking(self, field: str) -> Iterator[None]:
        self.press(field)
        yield
        self.press("OK")

    def fill(self, field: str, value: object) -> None:
        """One field of a form, in whichever way its kind takes."""
        if isinstance(value, time):
            with self._picking(field):
                self.tap(self.t("{} hours", value.hour))
                if value.minute % 5:
                    self.do("type", text=f"{value.minute:02}")
                else:
                    self.tap(self.t("{} minutes", value.minute))
        elif isinstance(value, date):
            with self._picking(field):
                self.tap_day(value)
        elif self._reach(self.t(field)).node.kind.endswith("Spinner"):
            self.press(field)
            self.tap(str(value))
        else:
            self.write(field, str(value))

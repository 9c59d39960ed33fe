"""The agent's phone tools, on any driver. A function's docstring and parameters are what a model is shown."""

import base64
import inspect
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, Literal

from emulators.phone.driver import KEY_CODES, Driver
from emulators.phone.tree import Element, elements
from mock_services.kernel.records import InvalidArguments, Record, Refusal

if TYPE_CHECKING:
    from mock_services.kernel.arguments import Arguments

MOST_TYPED = 10_000
LONG_PRESS_MILLISECONDS = 800
DRAG_MILLISECONDS = 800

Show = Annotated[Literal["tree", "screenshot", "both"], "How the screen is shown afterwards"]
Label = Annotated[str | None, "The exact words on an element, in place of x and y"]
X = Annotated[int | None, "Pixels from the left", range(100_000)]
Y = Annotated[int | None, "Pixels from the top", range(100_000)]


def _shown(phone: Driver, show: str) -> Record:
    seen: Record = {}
    if show != "screenshot":
        root = phone.tree()
        seen = {"app": root.package, "screen": [element.line for element in elements(root)]}
    if show != "tree":
        image = {"media_type": "image/png", "base64": base64.b64encode(phone.screenshot()).decode()}
        seen |= {"size": "{}x{}".format(*phone.size), "images": [image]}
    return seen


def labelled(phone: Driver, label: str) -> list[Element]:
    """What can be touched goes before what can only be read, and an element's first words before its others."""
    wanted = " ".join(label.casefold().split())
    ranked: dict[tuple[bool, bool], list[Element]] = {}
    for each in elements(phone.tree()):
        labels = [" ".join(text.casefold().split()) for text in each.labels]
        if wanted in labels or wanted == " | ".join(labels):
            ranked.setdefault((not each.node.clickable, wanted != labels[0]), []).append(each)
    return ranked[min(ranked)] if ranked else []


def _place(phone: Driver, label: str | None, x: int | None, y: int | None) -> tuple[int, int]:
    if x is not None and y is not None:
        if x >= phone.size[0] or y >= phone.size[1]:
            raise Refusal("That is off the screen, which is {}x{} pixels.".format(*phone.size))
        return x, y
    if not label:
        raise Refusal("Give either label, or x and y.")
    found = labelled(phone, label)
    if len(found) != 1:
        listed = "; ".join(each.line for each in found or elements(phone.tree()) if each.node.clickable or found)
        advice = "Give x and y of one" if found else "In sight are"
        raise Refusal(f"{len(found)} elements on the screen are labelled {label[:100]!r}. {advice}: {listed}")
    return found[0].centre


def screenshot(phone: Driver) -> Record:
    """Take a picture of the phone's screen."""
    return _shown(phone, "screenshot")


def tree(phone: Driver) -> Record:
    """Read the phone's screen as its accessibility tree: each element in sight, with its place."""
    return _shown(phone, "tree")


def tap(phone: Driver, label: Label = None, x: X = None, y: Y = None, show: Show = "tree") -> Record:
    """Tap the phone's screen."""
    phone.tap(*_place(phone, label, x, y))
    return _shown(phone, show)


def long_press(phone: Driver, label: Label = None, x: X = None, y: Y = None, show: Show = "tree") -> Record:
    """Touch the phone's screen and hold."""
    place = _place(phone, label, x, y)
    phone.swipe(*place, *place, LONG_PRESS_MILLISECONDS)
    return _shown(phone, show)


def swipe(
    phone: Driver,
    direction: Annotated[
        Literal["up", "down", "left", "right"] | None,
        "Where the finger goes, over most of the list in sight; up shows what is further down. In place of the rest",
    ] = None,
    x: X = None,
    y: Y = None,
    to_x: X = None,
    to_y: Y = None,
    show: Show = "tree",
) -> Record:
    """Drag a finger across the phone's screen, to scroll."""
    if direction:
        lists = [each.node.box for each in elements(phone.tree()) if each.node.scrollable]
        left, top, right, bottom = max(lists, key=lambda box: box[3] - box[1], default=(0, 0, *phone.size))
        across, down = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}[direction]
        reach = across * (right - left) * 2 // 5, down * (bottom - top) * 2 // 5
        middle = (left + right) // 2, (top + bottom) // 2
        x, y, to_x, to_y = (middle[axis] + sign * reach[axis] for sign in (-1, 1) for axis in (0, 1))
    if None in (x, y, to_x, to_y):
        raise Refusal("Give either direction, or x, y, to_x and to_y.")
    phone.swipe(*_place(phone, None, x, y), *_place(phone, None, to_x, to_y), DRAG_MILLISECONDS)
    return _shown(phone, show)


def type_text(
    phone: Driver,
    text: Annotated[str, "What to type, in any language"],
    label: Annotated[str | None, "The exact words on a field to tap first"] = None,
    clear: Annotated[bool, "Empty the field first; otherwise the text goes at its end"] = False,
    show: Show = "tree",
) -> Record:
    """Type into the phone's field that has the focus."""
    if len(text) > MOST_TYPED:
        raise Refusal(f"At most {MOST_TYPED:,} characters can be typed at once.")
    if label:
        phone.tap(*_place(phone, label, None, None))
    if not any(each.node.focused for each in elements(phone.tree())):
        raise Refusal("Nothing was typed, since no field has the focus. Tap one first.")
    if clear:
        phone.clear()
    phone.type(text)
    return _shown(phone, show)


def key(
    phone: Driver,
    key: Annotated[Literal["back", "home", "enter", "delete", "tab", "recents", "notifications"], "Which one"],
    show: Show = "tree",
) -> Record:
    """Press one of the phone's keys. While the keyboard is up, back only closes it."""
    phone.key(KEY_CODES[key])
    return _shown(phone, show)


def open_app(phone: Driver, app: Annotated[str, "Its name or its package"], show: Show = "tree") -> Record:
    """Open an app on the phone, at its first screen."""
    apps = phone.apps()
    known = {name.casefold(): package for each, package in apps.items() for name in (each, package)}
    if app.strip().casefold() not in known:
        raise Refusal(f"The phone has no such app. It has: {', '.join(apps)}.")
    phone.open_app(known[app.strip().casefold()])
    return _shown(phone, show)


ACTIONS: dict[str, Callable[..., Record]] = {
    action.__name__.removesuffix("_text"): action
    for action in (screenshot, tree, tap, long_press, swipe, type_text, key, open_app)
}


def purpose(action: str) -> str:
    return inspect.getdoc(ACTIONS[action]) or ""


@cache
def parameters(action: str) -> "Arguments":
    from mock_services.kernel.arguments import Arguments  # pydantic loads only once a tool is used

    return Arguments(action, ACTIONS[action])


def perform(phone: Driver, action: str, arguments: dict[str, Any]) -> Record:
    try:
        return ACTIONS[action](phone, **parameters(action).validate(arguments))
    except InvalidArguments as invalid:
        return {"error": "; ".join(f"{each['loc'][-1]}: {each['msg']}" for each in invalid.reply["detail"])}
    except Refusal as refusal:
        return refusal.reply

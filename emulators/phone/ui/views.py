"""A screen as it is laid out. The picture, the accessibility tree and each touch all come from these views."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from attrs import define

from emulators.phone.tree import Box, Node
from emulators.phone.ui.lettering import SCALE, shortened, width_of

WIDTH, HEIGHT = 360, 800
TOP, BOTTOM = 28, 756
"""Between the status bar and the navigation bar."""
MARGIN = 16

Colour = tuple[int, int, int]
WHITE, INK, GREY, LINE = (255, 255, 255), (28, 27, 31), (94, 94, 102), (200, 199, 206)
PAPER, RED, GREEN = (252, 251, 255), (186, 26, 26), (24, 128, 56)

Action = Callable[[], object]


def tint(colour: Colour, share: float, base: Colour = WHITE) -> Colour:
    red, green, blue = (round(own * share + other * (1 - share)) for own, other in zip(colour, base, strict=True))
    return red, green, blue


class Fill(NamedTuple):
    box: Box
    colour: Colour
    radius: int = 0


class Words(NamedTuple):
    x: float
    y: float
    """The middle of the line."""
    text: str
    size: int
    colour: Colour
    bold: bool = False


class Icon(NamedTuple):
    x: int
    y: int
    """Its centre."""
    name: str
    """In Material Design Icons."""
    size: int
    colour: Colour


class Stroke(NamedTuple):
    ends: Box
    colour: Colour


class Shade(NamedTuple):
    """Darkens all that is under it."""


Mark = Fill | Words | Icon | Stroke | Shade


@define
class View:
    kind: str
    """Its class in android.widget."""
    box: Box
    marks: Sequence[Mark] = ()
    children: Sequence["View"] = ()
    text: str = ""
    description: str = ""
    tap: Action | None = None
    hold: Action | None = None
    checked: bool | None = None
    selected: bool = False
    focused: bool = False
    scrolls: bool = False
    """Its children are cut off at its edges."""

    def touched(self, x: float, y: float, wanted: Callable[["View"], object]) -> "View | None":
        """The topmost such view at that place."""
        if not inside(self.box, x, y):
            return None
        found = (child.touched(x, y, wanted) for child in reversed(self.children))
        return next(filter(None, found), self if wanted(self) else None)


def inside(box: Box, x: float, y: float) -> bool:
    return box[0] <= x < box[2] and box[1] <= y < box[3]


def around(x: int, y: int, half: int) -> Box:
    return x - half, y - half, x + half, y + half


def inset(box: Box, by: int) -> Box:
    return box[0] + by, box[1] + by, box[2] - by, box[3] - by


def outlined(box: Box, colour: Colour, inner: Colour, radius: int, weight: int = 1) -> list[Mark]:
    return [Fill(box, colour, radius), Fill(inset(box, weight), inner, radius - weight)]


def label(
    text: str,
    left: int,
    right: int,
    middle: int,
    size: int = 16,
    colour: Colour = INK,
    *,
    bold: bool = False,
    align: Literal["left", "centre", "right"] = "left",
) -> View:
    """One line, cut short if it must be."""
    shown = shortened(text, right - left, size, bold)
    width = width_of(shown, size, bold)
    x = left + (right - left - width) * {"left": 0, "centre": 0.5, "right": 1}[align]
    box = int(x), middle - size * 2 // 3, int(x + width) + 1, middle + size * 2 // 3
    return View("TextView", box, [Words(x, middle, shown, size, colour, bold)], text=shown)


def icon_button(name: str, description: str, x: int, y: int, tap: Action, colour: Colour = GREY) -> View:
    return View("ImageButton", around(x, y, 22), [Icon(x, y, name, 24, colour)], description=description, tap=tap)


def as_node(view: View, package: str, clip: Box = (0, 0, WIDTH, HEIGHT)) -> Node | None:
    """What is in sight of it."""
    left, top = max(view.box[0], clip[0]), max(view.box[1], clip[1])
    right, bottom = min(view.box[2], clip[2]), min(view.box[3], clip[3])
    if left >= right or top >= bottom:
        return None
    within = (left, top, right, bottom) if view.scrolls else clip
    return Node(
        f"android.widget.{view.kind}",
        (left * SCALE, top * SCALE, right * SCALE, bottom * SCALE),
        view.text,
        view.description,
        package,
        children=tuple(filter(None, [as_node(child, package, within) for child in view.children])),
        checkable=view.checked is not None,
        checked=bool(view.checked),
        clickable=view.tap is not None,
        focused=view.focused,
        scrollable=view.scrolls,
        long_clickable=view.hold is not None,
        selected=view.selected,
    )

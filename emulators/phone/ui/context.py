"""What a screen is: a function from the phone's state to a page. It is run again after every touch."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Any, NamedTuple

from attrs import define, field, frozen

from emulators.phone import SERVICE_PREFIX
from emulators.phone.ui.views import WIDTH, Action, Colour, View
from mock_services.kernel.clock import stored_time
from mock_services.kernel.records import Record

if TYPE_CHECKING:
    from emulators.phone.handset import Handset

Screen = Callable[["Ui"], "Page"]


class Block(NamedTuple):
    """A stretch of a page. Its view is made only if it is in sight."""

    height: int
    at: Callable[[int], View]


class Command(NamedTuple):
    label: str
    act: Action
    icon: str = ""
    """Without one, its label is shown."""
    selected: bool = False


@frozen
class Page:
    title: str
    blocks: Sequence[Block]
    commands: Sequence[Command] = ()
    """In the top bar, or at the foot of a dialog."""
    header: Sequence[Block] = ()
    footer: Sequence[Block] = ()
    main: Command | None = None
    """The floating button."""
    from_the_end: bool = False
    on_back: Action | None = None
    on_enter: Action | None = None
    on_sideways: Callable[[int], object] | None = None
    """Gets 1 for a swipe to the left, and -1 for one to the right."""


class Notice(NamedTuple):
    title: str
    text: str
    at: datetime
    screen: Screen


@frozen
class App:
    name: str
    package: str
    icon: str
    colour: Colour
    first: Screen
    notices: Callable[["Ui"], Sequence[Notice]] = lambda _: ()


@define
class Frame:
    """A screen on the back stack, with what the person has done on it."""

    screen: Screen
    is_dialog: bool = False
    values: dict[str, Any] = field(factory=dict)
    scroll: int | None = None
    focus: str | None = None
    all_selected: bool = False
    fields: dict[str, Callable[[str], str]] = field(factory=dict)
    """Its text fields in order, each with what makes typed text fit it."""


class Ui:
    def __init__(self, phone: "Handset", app: App, frame: Frame) -> None:
        self._phone, self.frame, self.values, self.accent = phone, frame, frame.values, app.colour
        self.t, self.locale, self.now = phone.locale.text, phone.locale, phone.data.now()
        self.left, self.right = (24, WIDTH - 24) if frame.is_dialog else (0, WIDTH)

    def rows(self, table: str) -> list[Record]:
        return list(self._phone.data.rows(SERVICE_PREFIX + table).values())

    def find(self, table: str, row_id: str) -> Record:
        """Empty if it is gone."""
        return self._phone.data.rows(SERVICE_PREFIX + table).get(row_id, {})

    def time_of(self, record: Record, name: str) -> datetime:
        return stored_time(str(record.get(name)), self.now.tzinfo)

    def call(self, tool: str, /, **arguments: object) -> Record | None:
        """The reply of `app/tool`. If it refuses, the reason shows on the screen."""
        call = self._phone.data.call(f"/{SERVICE_PREFIX}{tool}", arguments)
        if not call.ok:
            self.tell(str(call.result.get("error") or self.t("That could not be done")))
        return dict(call.result) if call.ok else None

    def tell(self, words: str) -> None:
        """They show until the next touch."""
        self._phone.snack = words

    def open(self, screen: Screen, *, in_place: bool = False) -> None:
        if in_place:
            self.close()
        self._phone.stack.append(Frame(screen))

    def ask(self, dialog: Screen) -> None:
        self.frame.focus = None
        self._phone.stack.append(Frame(dialog, is_dialog=True))

    def close(self) -> None:
        """This screen, and any that lie over it."""
        self._phone.close(self.frame)

    def put(self, name: str, value: object, *, to_top: bool = False) -> None:
        self.values[name] = value
        if to_top:
            self.frame.scroll = None

"""What can be done to a phone, simulated or real. Places are in the pixels of its screenshots."""

from typing import Protocol

from emulators.phone.tree import Node

KEY_CODES = {"home": 3, "back": 4, "tab": 61, "enter": 66, "delete": 67, "notifications": 83, "recents": 187}


class Driver(Protocol):
    @property
    def size(self) -> tuple[int, int]: ...

    def tree(self) -> Node: ...

    def screenshot(self) -> bytes:
        """A PNG."""

    def tap(self, x: int, y: int) -> None: ...

    def swipe(self, x: int, y: int, to_x: int, to_y: int, milliseconds: int) -> None:
        """One that stays in its place for half a second is a long press."""

    def type(self, text: str) -> None:
        """Add to the field that has the focus."""

    def clear(self) -> None:
        """Empty the field that has the focus."""

    def key(self, code: int) -> None:
        """One of Android's key codes."""

    def apps(self) -> dict[str, str]:
        """The package of each app, by every name that it goes by."""

    def open_app(self, package: str) -> None:
        """At its first screen."""

"""The ordinary things of a life, which no task is about."""

from collections.abc import Callable, Sequence
from typing import Literal

from attrs import frozen

from gen.scene import Scene

Play = Callable[[Scene], None]
Hours = Literal["work", "leisure", "any"]


@frozen
class Happening:
    name: str
    play: Play
    per_week: float | None
    """None for a routine."""
    hours: Hours
    needs: tuple[str, ...]


def noise(per_week: float, *, hours: Hours = "work", needs: Sequence[str] = ()) -> Callable[[Play], Happening]:
    """Something that happens now and then. The scene's `now` is when it begins, and it may go on for days."""
    return lambda play: Happening(play.__name__, play, per_week, hours, tuple(needs))


def routine(*, needs: Sequence[str] = ()) -> Callable[[Play], Happening]:
    """What is there from the start, or comes round by the calendar. It is played once, with `now` at the first day."""
    return lambda play: Happening(play.__name__, play, None, "any", tuple(needs))

"""What building and generating report as they go."""

from attrs import frozen


@frozen
class Progress:
    stage: str
    """What is being counted, such as tasks."""
    done: int
    total: int
    item: str = ""
    """What has just been made or dropped."""
    problems: tuple[str, ...] = ()
    """Why it was dropped, if it was."""


@frozen
class Note:
    """Something that the user may not expect, and that stops nothing."""

    text: str


@frozen
class Dropped:
    item: str
    problems: tuple[str, ...]

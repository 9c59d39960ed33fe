"""Styled text. All that the app shows is made of spans, so none of it is ever read as markup or escape codes."""

from typing import Literal

from rich.cells import cell_len, set_cell_size
from textual.content import Content

from claw.runs.controller import Phase, RunState
from claw_tui.text import printable

Tone = Literal["plain", "strong", "muted", "good", "bad", "warning", "active", "accent", "match"]
Span = tuple[str, Tone]

STYLES: dict[Tone, str] = {
    "plain": "",
    "strong": "bold",
    "muted": "$foreground 65%",
    "good": "$text-success",
    "bad": "$text-error",
    "warning": "$text-warning",
    "active": "$text-primary",
    "accent": "bold $text-accent",
    "match": "bold reverse $text-warning",
}
PHASES: dict[Phase, Span] = {
    "passed": ("✓", "good"),
    "failed": ("✗", "bad"),
    "missing": ("!", "warning"),
    "running": ("●", "active"),
    "grading": ("◐", "active"),
    "queued": ("·", "muted"),
}
STATES: dict[RunState, Span] = {
    "starting": ("○ starting", "active"),
    "running": ("● running", "active"),
    "paused": ("‖ paused", "warning"),
    "finished": ("✓ finished", "good"),
    "cancelled": ("■ cancelled", "muted"),
    "stopped": ("✗ stopped", "bad"),
    "interrupted": ("! interrupted", "warning"),
}
NEWLINE: Span = ("\n", "plain")


def content(*spans: Span) -> Content:
    return Content.assemble(*((printable(text), STYLES[tone]) for text, tone in spans))


def plain(text: str) -> Content:
    return content((text, "plain"))


def lines(*spans: Span) -> Content:
    """Each span on a line of its own."""
    return Content("\n").join(map(content, spans))


def flat(text: str) -> str:
    return printable(text).replace("\n", " ").replace("\t", " ")


def fit(text: str, width: int, right: bool = False) -> str:
    """Exactly that many cells wide."""
    text = flat(text[: width * 2 + 2])
    if (spare := width - cell_len(text)) < 0:
        return set_cell_size(text, max(width - 1, 0)) + "…"[:width]
    return " " * spare + text if right else text + " " * spare

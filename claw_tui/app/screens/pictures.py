"""The pictures that a trial kept, drawn with half blocks."""

import asyncio
import io
import itertools
from collections.abc import Sequence
from typing import ClassVar

from PIL import Image
from rich.color import Color
from rich.segment import Segment, Segments
from rich.style import Style
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import Static

from claw.errors import ClawError
from claw.evidence import Kept
from claw.runs.manifest import TrialKey
from claw_tui.app.page import Page
from claw_tui.app.spans import content, flat


def half_blocks(picture: bytes, columns: int, rows: int) -> Segments:
    """Two pixels to a cell. Raises ClawError."""
    try:
        image = Image.open(io.BytesIO(picture)).convert("RGB")
    except (OSError, ValueError, Image.DecompressionBombError):
        raise ClawError("This file cannot be shown as a picture.") from None
    image.thumbnail((max(columns, 1), max(2 * rows, 2)), Image.Resampling.LANCZOS)
    pixels = [Color.from_rgb(*pixel) for pixel in zip(*[iter(image.tobytes())] * 3, strict=True)]
    lines = [pixels[start : start + image.width] for start in range(0, len(pixels), image.width)]
    segments = []
    for upper, lower in zip(lines[::2], lines[1::2], strict=False):
        for (top, bottom), cells in itertools.groupby(zip(upper, lower, strict=True)):
            segments.append(Segment("▀" * len(list(cells)), Style(color=top, bgcolor=bottom)))
        segments.append(Segment.line())
    return Segments(segments)


class PicturesScreen(Page):
    AUTO_FOCUS = "VerticalScroll"
    BINDINGS: ClassVar = [
        Binding("left", "turn(-1)", "Earlier", tooltip="The picture before", id="earlier-picture", priority=True),
        Binding("right", "turn(1)", "Later", tooltip="The next picture", id="later-picture", priority=True),
        Binding("z", "zoom", "Zoom", tooltip="As wide as the terminal, or whole", id="zoom"),
    ]

    def __init__(self, run: str, key: TrialKey, attempt: int, pictures: Sequence[Kept], first: int = 0) -> None:
        super().__init__()
        self._source, self._pictures, self._place, self._zoomed = (run, key, attempt), pictures, first, False

    def body(self) -> ComposeResult:
        yield Static(id="headline")
        yield VerticalScroll(Static(id="picture"))

    def on_resize(self) -> None:
        self.work_on(self._show, "picture")

    async def _show(self) -> None:
        kept, size = self._pictures[self._place], self.query_one(VerticalScroll).size
        about = f"  {self._place + 1} of {len(self._pictures)} · at {kept.elapsed:.1f} s"
        self.query_one("#headline", Static).update(content((flat(kept.name), "strong"), (about, "muted")))
        try:
            picture = await self.shell.controller.kept(*self._source, kept.name)
            drawn = await asyncio.to_thread(half_blocks, picture, size.width - 2, 2000 if self._zoomed else size.height)
        except ClawError as error:
            self.query_one("#picture", Static).update("")
            return self.show_trouble(error)
        self.query_one("#picture", Static).update(drawn)
        return self.show_trouble(None)

    def action_turn(self, by: int) -> None:
        self._place = (self._place + by) % len(self._pictures)
        self.on_resize()

    def action_zoom(self) -> None:
        self._zoomed = not self._zoomed
        self.on_resize()

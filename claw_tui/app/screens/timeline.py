"""A browser's trial as one timeline, beside the screen as it was at the cursor."""

import asyncio
import hashlib
import tempfile
from functools import cache
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widgets import Static

from claw.evidence import Evidence, Kept
from claw.runs.manifest import TrialKey
from claw_tui.app.entries import timeline
from claw_tui.app.entries.timeline import LAYERS, Moment
from claw_tui.app.page import Page
from claw_tui.app.screens.pictures import PicturesScreen, half_blocks
from claw_tui.app.spans import content, flat
from claw_tui.app.widgets.outline import Outline
from emulators.browser.settings import VIDEO


@cache
def _copies() -> tempfile.TemporaryDirectory[str]:
    """It is removed when the process ends."""
    return tempfile.TemporaryDirectory(prefix="claw-")


class TimelineScreen(Page):
    AUTO_FOCUS = "#timeline"
    DEFAULT_CSS = """
    TimelineScreen #layers { height: 1fr; }
    TimelineScreen #timeline { width: 3fr; height: 1fr; }
    TimelineScreen #seen { width: 2fr; height: 1fr; }
    """
    BINDINGS: ClassVar = [
        Binding("l", "layer", "Layer", tooltip="Show one layer at a time, or all", id="layer"),
        Binding("p", "picture", "Picture", tooltip="This screenshot, larger", id="picture"),
        Binding("v", "video", "Video", tooltip="Play the video from here, in your web browser", id="video"),
    ]

    def __init__(self, run: str, key: TrialKey, attempt: int, evidence: Evidence) -> None:
        super().__init__()
        self._source, self._evidence = (run, key, attempt), evidence
        self._screenshots = [kept for kept in evidence.of(Kept) if kept.kind == "screenshot"]
        self._outline = Outline(id="timeline", empty="Nothing was recorded in this layer.")
        self._all: list[Moment] | None = None
        self._shown: list[Moment] = []
        self._layer = 0
        self._drawn: object = None

    def body(self) -> ComposeResult:
        yield Static(id="headline")
        yield Horizontal(self._outline, Static(id="seen"), id="layers")

    def on_mount(self) -> None:
        self.keep_up(self._follow, 0.1)

    @property
    def _elapsed(self) -> float:
        return self._shown[self._outline.place].elapsed if self._shown else 0.0

    @property
    def _screenshot(self) -> int:
        return max(sum(kept.elapsed <= self._elapsed for kept in self._screenshots) - 1, 0)

    async def _follow(self) -> None:
        if self._all is None:
            logs = {name: await self.shell.controller.kept(*self._source, name) for name in timeline.LOGS}
            self._all = await asyncio.to_thread(timeline.moments, self._evidence, logs)
            self._list()
        pane = self.query_one("#seen", Static)
        if self._screenshots and (wanted := (self._screenshot, pane.size)) != self._drawn:
            picture = await self.shell.controller.kept(*self._source, self._screenshots[wanted[0]].name)
            pane.update(await asyncio.to_thread(half_blocks, picture, *pane.size))
            self._drawn = wanted

    def _list(self) -> None:
        every, chosen = self._all or [], LAYERS[self._layer - 1] if self._layer else None
        self._shown = [moment for moment in every if chosen in (None, moment.layer)]
        self._outline.show([moment.entry for moment in self._shown])
        counts = [(f"  {name} {sum(moment.layer == name for moment in every)}", name == chosen) for name in LAYERS]
        self.query_one("#headline", Static).update(
            content(
                (flat(self._source[1].task_id), "strong"), *((text, "accent" if on else "muted") for text, on in counts)
            )
        )

    def action_layer(self) -> None:
        self._layer = (self._layer + 1) % (len(LAYERS) + 1)
        self._list()

    def action_picture(self) -> None:
        if self._screenshots:
            self.app.push_screen(PicturesScreen(*self._source, self._screenshots, self._screenshot))

    def action_video(self) -> None:
        self.attempt(self._play)

    async def _play(self) -> None:
        video = await self.shell.controller.kept(*self._source, VIDEO)
        (copy := Path(_copies().name, f"{hashlib.sha256(video).hexdigest()[:12]}.mp4")).write_bytes(video)
        self.app.open_url(f"{copy.as_uri()}#t={self._elapsed:.1f}")
        self.app.notify(f"The video is in {copy} until you quit.")

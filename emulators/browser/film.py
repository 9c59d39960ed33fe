"""What the screen showed and when. The video and the screenshots are both cut from these frames."""

import asyncio
import bisect
import itertools
from contextlib import suppress
from pathlib import Path

from attrs import define

from emulators.browser.settings import HEIGHT, WIDTH
from emulators.device import DeviceFailure

FRAMES_A_SECOND = 10
MOST_BYTES = 2**28
"""Past this, every second frame is dropped, and fewer are taken from then on."""
LAST_FRAME_SECONDS = 1.0
_FIT = f"scale={WIDTH}:{HEIGHT}:force_original_aspect_ratio=decrease:out_range=tv,pad={WIDTH}:{HEIGHT}:-1:-1"


@define
class Frame:
    elapsed: float
    path: Path
    size: int


class Film:
    def __init__(self, folder: Path) -> None:
        self._folder, self._numbers = folder, itertools.count()
        self._frames: list[Frame] = []
        self._bytes, self._gap, self._next = 0, 1 / FRAMES_A_SECOND, 0.0

    def cut(self) -> None:
        """The frame that shows now is kept, however soon the next one comes."""
        self._next = 0.0

    def add(self, elapsed: float, jpeg: bytes) -> None:
        elapsed = max(elapsed, self._frames[-1].elapsed if self._frames else 0.0)
        if self._frames and elapsed < self._next:
            self._drop(self._frames.pop())
        else:
            self._next = elapsed + self._gap
        self._frames.append(frame := Frame(elapsed, self._folder / f"{next(self._numbers)}.jpg", len(jpeg)))
        self._bytes += frame.path.write_bytes(jpeg)
        if self._bytes > MOST_BYTES:
            for dropped in self._frames[1:-1:2]:
                self._drop(dropped)
            del self._frames[1:-1:2]
            self._gap *= 2

    def _drop(self, frame: Frame) -> None:
        self._bytes -= frame.size
        frame.path.unlink()

    def at(self, elapsed: float) -> Frame | None:
        shown = bisect.bisect_right(self._frames, elapsed, key=lambda frame: frame.elapsed)
        return self._frames[max(shown - 1, 0)] if self._frames else None

    async def video(self, end: float) -> bytes:
        """H.264 in MP4. A second of it is a second of the trial's clock."""
        if not self._frames:
            raise DeviceFailure("Chromium showed nothing")
        starts = [0.0, *(frame.elapsed for frame in self._frames[1:]), end, end + LAST_FRAME_SECONDS]
        shown = zip([*self._frames, self._frames[-1]], itertools.pairwise(starts), strict=True)
        lines = [f"file {frame.path.name}\nduration {until - at:.3f}" for frame, (at, until) in shown if until > at]
        (self._folder / "frames.txt").write_text("\n".join([*lines, f"file {self._frames[-1].path.name}"]))
        complaints = await self._encode("-fps_mode")
        if complaints and "Unrecognized option" in complaints:  # ffmpeg has the one since 5.1, and the other until 8
            complaints = await self._encode("-vsync")
        if complaints is not None:
            raise DeviceFailure(f"ffmpeg could not make the video: {complaints[-300:]}")
        return (self._folder / "video.mp4").read_bytes()

    async def _encode(self, timing_flag: str) -> str | None:
        """What ffmpeg said, if it failed."""
        encoder = await asyncio.create_subprocess_exec(
            *("ffmpeg", "-nostdin", "-v", "error", "-f", "concat", "-i", "frames.txt", "-vf", _FIT, timing_flag, "vfr"),
            *("-c:v", "libx264", "-preset", "superfast", "-crf", "28", "-bf", "0", "-pix_fmt", "yuv420p"),
            *("-threads", "1", "-movflags", "+faststart", "video.mp4"),
            cwd=self._folder,
            stderr=asyncio.subprocess.PIPE,
            start_new_session=True,
        )
        try:
            _, complaints = await encoder.communicate()
        finally:
            with suppress(ProcessLookupError):
                encoder.kill()
        return complaints.decode(errors="replace") if encoder.returncode else None

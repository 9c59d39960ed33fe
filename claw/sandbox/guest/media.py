"""Images, videos and PDFs as pictures that a model can take, made by ffmpeg and Poppler."""

import base64
import itertools
import json
import math
import re
import subprocess
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from claw.sandbox.guest.arguments import Arguments, Problem

IMAGES = frozenset({".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tif", ".tiff"})
VIDEOS = frozenset({".mp4", ".webm", ".mov", ".mkv", ".avi", ".flv", ".wmv", ".m4v"})
STILLS = IMAGES | {".pdf"}
MAX_FRAMES = 64
FRAME_SIDE = 1280
MAX_SIDE = 2048
_WORTH_A_SEEK = 5.0
"""Seconds between frames. Closer ones are quicker to get in one pass."""
_BETWEEN_JPEGS = re.compile(rb"(?<=\xff\xd9)(?=\xff\xd8)")
_CODECS = {"jpeg": ("-c:v", "mjpeg", "-q:v", "4", "-pix_fmt", "yuvj420p"), "png": ("-c:v", "png")}
# JPEG has no transparency, and dark lines on nothing would come out black on black.
_ON_WHITE = ",format=rgba,split[a][b];[a]lutrgb=r=255:g=255:b=255:a=255[white];[white][b]overlay=format=rgb"


def picture(content: bytes, kind: str) -> dict[str, str]:
    return {"media_type": f"image/{kind}", "base64": base64.b64encode(content).decode()}


class Media:
    def __init__(self, path: Path, variables: Mapping[str, str], seconds: float) -> None:
        self._path, self._variables, self._deadline = path, variables, time.monotonic() + seconds

    def _run(self, *command: object) -> bytes:
        words, left = list(map(str, command)), self._deadline - time.monotonic()
        try:
            done = subprocess.run(
                words, env=self._variables, stdin=subprocess.DEVNULL, capture_output=True, timeout=max(left, 0)
            )
        except FileNotFoundError:
            raise Problem(f"{words[0]} is not installed here") from None
        except subprocess.TimeoutExpired:
            raise Problem(f"{self._path.name} took too long to read") from None
        if done.returncode:
            raise Problem(f"{self._path.name} cannot be read: {done.stderr.decode(errors='replace').strip()[-300:]}")
        return done.stdout

    def _source(self) -> list[str]:
        """An image is told by its content, since many are misnamed, and a % in its name is no pattern."""
        still = ["-f", "image2", "-pattern_type", "none"] * ("%" in self._path.name and self._path.suffix in IMAGES)
        return [*still, "-i", str(self._path)]

    def _drawn(self, side: int, kind: str, at: float = 0, count: int = 1, before: str = "", after: str = "") -> bytes:
        """Pictures, one after another; none past the end of a video. `before` and `after` are further filters."""
        fit = f"scale='min({side},iw)':'min({side},ih)':force_original_aspect_ratio=decrease"
        output = ["-frames:v", count, "-vf", before + fit + after, *_CODECS[kind], "-f", "image2pipe", "-"]
        return self._run("ffmpeg", "-v", "error", *["-ss", f"{at:.3f}"] * bool(at), *self._source(), *output)

    def _sampled(self, side: int, times: list[float], step: float) -> list[bytes]:
        if step > _WORTH_A_SEEK:
            return list(itertools.takewhile(bool, (self._drawn(side, "jpeg", at) for at in times)))
        stream = self._drawn(side, "jpeg", times[0], len(times), f"fps={1 / step:.6f}:start_time=0:round=up,")
        return list(filter(None, _BETWEEN_JPEGS.split(stream)))

    def page(self, number: int, side: int, kind: str) -> bytes:
        return self._run("pdftoppm", f"-{kind}", "-f", number, "-l", number, "-scale-to", side, self._path)

    def still(self, side: int, kind: str) -> bytes:
        """An image, or the first page of a PDF."""
        if self._path.suffix.lower() == ".pdf":
            return self.page(1, side, kind)
        if not (content := self._drawn(side, kind, after=_ON_WHITE * (kind == "jpeg"))):
            raise Problem(f"{self._path.name} holds no picture")
        return content

    def read(self, get: Arguments) -> dict[str, Any]:
        kind = get("media_type", str, "auto")
        sides = [int(side) for side in re.findall(r"[0-9]{1,6}", get.as_text("screen_size"))]
        side = min(max(*sides, 16), MAX_SIDE) if sides else None
        most = int(get.within("max_frames", 8, 1, MAX_FRAMES))
        suffix = self._path.suffix.lower()
        if kind == "pdf" or suffix == ".pdf":
            return self._pages(get.as_text("pages"), most, side or FRAME_SIDE)
        if kind == "image" or (kind != "video" and suffix in IMAGES):
            return {"media_type": "image", "metadata": self._facts(), "images": [self._image(side or MAX_SIDE)]}
        return self._frames(get, most, side or FRAME_SIDE)

    def _image(self, side: int) -> dict[str, str]:
        return picture(self.still(side, "jpeg"), "jpeg")

    def _facts(self) -> dict[str, Any]:
        report = json.loads(
            self._run("ffprobe", "-v", "error", "-of", "json", "-show_format", "-show_streams", *self._source())
        )
        streams = {stream.get("codec_type"): stream for stream in reversed(report.get("streams", []))}
        video = streams.get("video", {})
        facts = {name: video[name] for name in ("width", "height") if name in video}
        if self._path.suffix.lower() not in IMAGES - {".gif"}:
            frames, _, seconds = video.get("avg_frame_rate", "0/0").partition("/")
            facts["fps"] = round(int(frames) / int(seconds), 3) if int(seconds) else None
            facts["duration_s"] = float(report["format"].get("duration", 0)) or None
            facts["has_audio"] = "audio" in streams
        return facts

    def _frames(self, get: Arguments, most: int, side: int) -> dict[str, Any]:
        facts = self._facts()
        if "width" not in facts:
            return {"media_type": "audio", "metadata": facts}
        length = facts.get("duration_s") or math.inf  # a recorded stream may not state it
        start = get.within("start_time", 0, 0, math.inf)
        end = min(get("end_time", float, 0) or math.inf, length)
        if start > end or start >= length:
            raise Problem(f"start_time must come before end_time, and the video lasts {length:g} s")
        step = 1 / get.within("fps", 1, 0.0001, 1000)
        step = max(step, (end - start) / most) if end < math.inf else step
        times = [round(start + n * step, 3) for n in range(most) if not n or start + n * step < end]
        images = [picture(content, "jpeg") for content in self._sampled(side, times, step)]
        return {"media_type": "video", "metadata": facts, "timestamps_s": times[: len(images)], "images": images}

    def _pages(self, wanted: str, most: int, side: int) -> dict[str, Any]:
        total = int((re.findall(rb"^Pages: +([0-9]+)$", self._run("pdfinfo", self._path), re.MULTILINE) or [0])[-1])
        spans = re.findall(r"([0-9]+)(?:\s*-\s*([0-9]+))?", wanted)
        asked = [n for first, last in spans for n in range(max(int(first), 1), min(int(last or first), total) + 1)]
        if spans and not asked:
            raise Problem(f"the document has pages 1 to {total}")
        numbers = list(dict.fromkeys(asked))[:MAX_FRAMES] or list(range(1, min(total, most) + 1))
        images = [picture(self.page(number, side, "jpeg"), "jpeg") for number in numbers]
        return {"media_type": "pdf", "total_pages": total, "pages_shown": numbers, "images": images}

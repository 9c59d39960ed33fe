"""Views as a picture."""

import io
import zlib
from collections.abc import Iterable
from functools import lru_cache

from fonticon_mdi7 import MDI7
from PIL import Image, ImageDraw, ImageFont

from emulators.phone.ui.lettering import SCALE, advance, font_for, icon_font
from emulators.phone.ui.views import HEIGHT, PAPER, WIDTH, Fill, Icon, Mark, Stroke, View, Words

_SMOOTHING = 4
_DARKER = [value * 3 // 5 for value in range(256)] * 3


@lru_cache(maxsize=2**12)
def _glyph(character: str, font: ImageFont.FreeTypeFont, anchor: str, heavier: bool) -> tuple[Image.Image, int, int]:
    """Its mask, and how far that lies from the anchor."""
    stroke = 0.4 * heavier
    left, top, right, bottom = map(int, font.getbbox(character, anchor=anchor))
    mask = Image.new("L", (right - left + 2, bottom - top + 2))
    ImageDraw.Draw(mask).text((1 - left, 1 - top), character, 255, font, anchor, stroke_width=stroke)
    return mask, left - 1, top - 1


@lru_cache(maxsize=2**7)
def _corners(radius: int) -> list[Image.Image]:
    large = Image.new("L", (2 * radius * _SMOOTHING,) * 2)
    ImageDraw.Draw(large).ellipse((0, 0, large.width - 1, large.height - 1), 255)
    disc = large.reduce(_SMOOTHING)
    return [disc.crop((x, y, x + radius, y + radius)) for y in (0, radius) for x in (0, radius)]


def _fill(image: Image.Image, fill: Fill, above: int) -> None:
    left, top, right, bottom = (edge * SCALE - above * (side % 2) for side, edge in enumerate(fill.box))
    radius = min(fill.radius * SCALE, (right - left) // 2, (bottom - top) // 2)
    image.paste(fill.colour, (left, top + radius, right, bottom - radius))
    if radius > 0:
        image.paste(fill.colour, (left + radius, top, right - radius, top + radius))
        image.paste(fill.colour, (left + radius, bottom - radius, right - radius, bottom))
        places = [(x, y) for y in (top, bottom - radius) for x in (left, right - radius)]
        for place, corner in zip(places, _corners(radius), strict=True):
            image.paste(fill.colour, place, corner)


def _write(image: Image.Image, words: Words, above: int) -> None:
    x, baseline = words.x, round((words.y + words.size * 0.36) * SCALE) - above
    if -words.size * SCALE < baseline < image.height + words.size * SCALE:
        for character in words.text:
            font = font_for(character, words.size, words.bold)
            mask, left, top = _glyph(
                character, font, "ls", words.bold and font is font_for(character, words.size, False)
            )
            image.paste(words.colour, (round(x * SCALE) + left, baseline + top), mask)
            x += advance(character, words.size, words.bold)


def _mark(image: Image.Image, mark: Mark, above: int) -> None:
    if isinstance(mark, Words):
        _write(image, mark, above)
    elif isinstance(mark, Fill):
        _fill(image, mark, above)
    elif isinstance(mark, Icon):
        mask, left, top = _glyph(getattr(MDI7, mark.name)[-1], icon_font(mark.size), "mm", False)
        image.paste(mark.colour, (mark.x * SCALE + left, mark.y * SCALE + top - above), mask)
    elif isinstance(mark, Stroke):
        ends = [edge * SCALE - above * (side % 2) for side, edge in enumerate(mark.ends)]
        ImageDraw.Draw(image).line(ends, mark.colour, 2 * SCALE)
    else:
        image.paste(image.point(_DARKER))


def _paint(image: Image.Image, view: View, above: int) -> None:
    """`above` is how many pixels of the screen lie above this image."""
    for mark in view.marks:
        _mark(image, mark, above)
    top = view.box[1] * SCALE - above
    part = image.crop((0, top, image.width, view.box[3] * SCALE - above)) if view.scrolls else image
    for child in view.children:
        _paint(part, child, above + top * view.scrolls)
    if view.scrolls:
        image.paste(part, (0, top))


def as_png(layers: Iterable[View]) -> bytes:
    image, encoded = Image.new("RGB", (WIDTH * SCALE, HEIGHT * SCALE), PAPER), io.BytesIO()
    for layer in layers:
        _paint(image, layer, 0)
    image.save(encoded, "PNG", compress_level=1, compress_type=zlib.Z_RLE)
    return encoded.getvalue()

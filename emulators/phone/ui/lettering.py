"""Fonts, and how wide words are in them. Lengths are in dp, of which each is SCALE pixels."""

import re
from functools import cache, lru_cache
from importlib.resources import files

from PIL import ImageFont

SCALE = 2
_WIDE_FROM = "\u2190"
"""From the arrows on, Roboto has few characters."""
_SIMPLIFIED_CHINESE = 2
"""Its place in the collection."""
_UNBROKEN = re.compile(r"[^\s\u2e80-\uffff]+[，。、；：！？）]* *|.[，。、；：！？）]* *")


@cache
def _opened(package: str, name: str, size: int, index: int = 0, bold: bool = False) -> ImageFont.FreeTypeFont:
    # The basic layout is the same on every machine, so a recorded tap finds the same thing under it.
    font = ImageFont.truetype(str(files(package) / name), size * SCALE, index, layout_engine=ImageFont.Layout.BASIC)
    if bold:
        font.set_variation_by_name("Medium")
    return font


def font_for(character: str, size: int, bold: bool) -> ImageFont.FreeTypeFont:
    if character >= _WIDE_FROM:
        return _opened("noto_cjk_sans_otc", "NotoSansCJK-Regular.ttc", size, _SIMPLIFIED_CHINESE)
    return _opened("fontpkg_roboto", "files/Roboto[wdth,wght].ttf", size, bold=bold)


def icon_font(size: int) -> ImageFont.FreeTypeFont:
    return _opened("fonticon_mdi7", "fonts/materialdesignicons-webfont.ttf", size)


@lru_cache(maxsize=2**15)
def advance(character: str, size: int, bold: bool) -> float:
    return font_for(character, size, bold).getlength(character) / SCALE


def width_of(text: str, size: int, bold: bool = False) -> float:
    return sum([advance(character, size, bold) for character in text])


def _fitting(text: str, room: float, size: int, bold: bool) -> int:
    """How many characters fit."""
    for count, character in enumerate(text):
        if (room := room - advance(character, size, bold)) < 0:
            return count
    return len(text)


@lru_cache(maxsize=2**12)
def shortened(text: str, room: int, size: int, bold: bool = False) -> str:
    """As one line."""
    text = " ".join(text.split())
    if _fitting(text, room, size, bold) == len(text):
        return text
    return text[: _fitting(text, room - advance("…", size, bold), size, bold)].rstrip() + "…"


@lru_cache(maxsize=2**11)
def wrapped(text: str, room: int, size: int, bold: bool = False) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.expandtabs(4).splitlines() or [""]:
        line, used = "", 0.0
        for word in _UNBROKEN.findall(paragraph):
            if line and used + width_of(word.rstrip(), size, bold) > room:
                lines.append(line.rstrip())
                line, used = "", 0.0
            while (count := max(_fitting(word, room, size, bold), 1)) < len(word) and word[count:].strip():
                lines.append(word[:count])
                word = word[count:]
            line, used = line + word, used + width_of(word, size, bold)
        lines.append(line.rstrip())
    return tuple(lines)

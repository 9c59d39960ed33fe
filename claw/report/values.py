"""The values in a text by which one record can be told from another. All text here is in lower case."""

import re

from claw.grading.matching import numbers_in

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"({'|'.join(_MONTHS)})[a-z]{{0,6}}"
_DAY = re.compile(
    r"[0-9]{4}-([0-9]{2})-([0-9]{2})(?:t[0-9:]{5,8}(?:[+-][0-9:]{5})?)?|([0-9]{1,2})月([0-9]{1,2})日"
    rf"|\b{_MONTH} ([0-9]{{1,2}})\b|\b([0-9]{{1,2}}) {_MONTH}\b"
)
_CODE = re.compile(r"(?<![a-z0-9])[a-z]{1,20}[-_][0-9]{3,}")
_ADDRESS = re.compile(r"[a-z0-9._+-]{1,64}@[a-z0-9.-]+[a-z]")
_QUOTED = re.compile(r'"((?:[^"\\]|\\.)*)"(:?)')
_OUR_WORDS = re.compile(r"[0-9]+ of [0-9]+ new match|\([0-9,]+ characters\)")
_LEAST_NUMBER = 32
"""Smaller whole numbers match by chance."""


def codes_in(text: str) -> set[str]:
    """Such as inv-10423."""
    return set(_CODE.findall(text))


def _day(found: re.Match[str]) -> str:
    month, day = found[1] or found[3] or found[5] or found[8], found[2] or found[4] or found[6] or found[7]
    return f"{_MONTHS[(int(month) - 1) % 12] if month.isdigit() else month} {int(day)}"


def values_in(text: str) -> set[str]:
    """Codes, addresses, days in any spelling, and numbers."""
    text = _OUR_WORDS.sub(" ", text.replace("\\n", " "))
    numbers = numbers_in(_DAY.sub(" ", _CODE.sub(" ", text)))
    telling = (f"{each:.12g}" for each in numbers if each >= _LEAST_NUMBER or each % 1)
    return {*codes_in(text), *_ADDRESS.findall(text), *map(_day, _DAY.finditer(text)), *telling}


def phrases_in(text: str) -> list[str]:
    """The strings of a JSON text, without its keys."""
    return [each for each, is_key in _QUOTED.findall(text) if not is_key and len(each) >= 4]

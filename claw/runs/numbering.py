"""--range, which picks tasks by the number that their folder's name begins with."""

import re
from collections.abc import Callable
from pathlib import Path

from claw.errors import InputError

_RANGE = re.compile(r"([A-Z]{0,8})([0-9]{1,9})(?:-(?:\1)?([0-9]{1,9}))?")


def in_range(text: str) -> Callable[[Path], bool]:
    """Bare numbers are those of T tasks, as in Claw-Eval."""
    found = _RANGE.fullmatch(text.strip().upper())
    if not found or int(found[2]) > int(found[3] or found[2]):
        raise InputError(f"--range: {text!r} is not a range such as 1-104 (T001 to T104) or M1-20")
    numbered, first, last = re.compile(rf"{found[1] or 'T'}([0-9]+)"), int(found[2]), int(found[3] or found[2])
    return lambda folder: bool((number := numbered.match(folder.name.upper())) and first <= int(number[1]) <= last)

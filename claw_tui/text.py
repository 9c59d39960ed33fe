"""Text that a task, a model or a server wrote, made safe to show."""

from collections import Counter
from collections.abc import Iterable

_CONTROLS = [*range(0x20), *range(0x7F, 0xA0), *range(0x202A, 0x202F), *range(0x2066, 0x206A)]
_ESCAPED = {code: ascii(chr(code))[1:-1] for code in _CONTROLS if chr(code) not in "\n\t"}


def printable(text: str) -> str:
    """With control characters spelt out, so that none can move the cursor or reorder a line."""
    return text.translate(_ESCAPED)


def one_line(text: str, width: int = 200) -> str:
    line = printable(" ".join(text.split()))
    return line if len(line) <= width else f"{line[: width - 3]}..."


def counts(nouns: Iterable[str]) -> str:
    """Such as "2 pods, 1 stack"."""
    return ", ".join(count(number, noun) for noun, number in Counter(nouns).items())


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"

"""One foldable item of an outline."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

import orjson
from attrs import define

from claw_tui.app.spans import Span, Tone

LONG = 20_000
"""A longer text starts folded."""


@define(eq=False)
class Entry:
    title: str
    tone: Tone = "strong"
    gist: str = ""
    """Follows the title."""
    body: Callable[[], Iterable[Span]] | None = None
    """Paragraphs. They are made only when they are shown or searched."""
    folded: bool = False
    preview: str = ""
    """Follows the gist while it is folded."""

    def holds(self, wanted: str) -> bool:
        """`wanted` is in lower case."""
        texts = (self.title, self.gist, *(text for text, _ in (self.body() if self.body else ())))
        return any(wanted in text.lower() for text in texts)


def prose(title: str, text: str, tone: Tone = "strong", gist: str = "", folded: bool = False) -> Entry:
    body: list[Span] = [(text, "plain")]
    return Entry(title, tone, gist, (lambda: body) if text else None, folded or len(text) > LONG, text[:200])


def compact(value: Any) -> str:
    return (
        value if isinstance(value, str) else orjson.dumps(value, default=str, option=orjson.OPT_NON_STR_KEYS).decode()
    )


def unfolded(value: Any, indent: str = "") -> Iterator[str]:
    """Data as indented lines, with its texts as they read instead of as JSON escapes them."""
    if not isinstance(value, dict | list) or not value:
        yield indent + compact(value).replace("\n", f"\n{indent}")
        return
    pairs = (
        [(f"{name}:", each) for name, each in value.items()] if isinstance(value, dict) else [("-", v) for v in value]
    )
    for label, each in pairs:
        inner = unfolded(each, f"{indent}  ")
        nested = isinstance(each, dict | list) and each
        if label != "-" and (nested or (isinstance(each, str) and "\n" in each)):
            yield indent + label
        else:
            yield f"{indent}{label} {next(inner).removeprefix(f'{indent}  ')}"
        yield from inner


def data(value: Any, tone: Tone = "plain", indent: str = "") -> Span:
    return "\n".join(unfolded(value, indent)), tone

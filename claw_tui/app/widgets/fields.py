"""The labelled fields that forms are made of, and what was typed into them."""

from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import Input, Label

from claw.errors import InputError
from claw_tui.app.spans import flat

N = TypeVar("N", int, float)


def field(label: str, widget: Widget) -> Horizontal:
    return Horizontal(Label(label), widget, classes="field")


def entry(name: str, placeholder: str, value: str = "", password: bool = False) -> Input:
    return Input(value, flat(placeholder), password=password, id=name, compact=True)


def text_in(form: Widget, name: str) -> str:
    """Empty if the form has no such field."""
    return "".join(each.value.strip() for each in form.query(f"#{name}").results(Input))


def expanded(path: str) -> str:
    """As a shell would have passed it. Raises InputError."""
    try:
        return str(Path(path).expanduser()) if path.startswith("~") else path
    except RuntimeError:
        raise InputError(f"{path}: there is no such user; your own home is ~/") from None


def path_in(form: Widget, name: str) -> str | None:
    return expanded(text_in(form, name)) or None


def number_in(form: Widget, name: str, least: N, most: float = 2**53) -> N | None:
    """Of the same type as `least`. Raises InputError."""
    if not (text := text_in(form, name)):
        return None
    with suppress(ValueError):
        if least <= (number := type(least)(text)) <= most:
            return number
    label = form.query_one(f"#{name}").siblings[0].render()
    kind = "a whole number" if isinstance(least, int) else "a number"
    raise InputError(f"{label} must be {kind} from {least:g}{f' to {most:,}' if most < 2**53 else ' up'}.")

"""Reading a formula into steps, and rewriting the references in it. A formula is never run as code."""

import re
from collections.abc import Callable
from functools import lru_cache

from attrs import frozen

_LONGEST = 2_000
_DEEPEST = 32

_CORNER = r"\$?[A-Za-z]{1,3}\$?[0-9]{1,9}"
_TOKEN = re.compile(
    r'(?P<text>"(?:[^"]|"")*")'
    r"|(?P<reference>(?:(?P<sheet>'(?:[^']|'')+'|\w+)!)?"
    rf"(?P<area>{_CORNER}(?::{_CORNER})?|\$?[A-Za-z]{{1,3}}:\$?[A-Za-z]{{1,3}})(?![\w(]))"
    r"|(?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?)"
    r"|(?P<name>\w+)"
    r"|\S"
)
_PRECEDENCE = (("+", "-"), ("*", "/"), ("^",))


class CellError(Exception):
    """What a cell shows in place of a value, such as #REF!."""


@frozen
class Reference:
    sheet: str | None
    area: str


@frozen
class Apply:
    """An operator or a function, of the last `count` values."""

    name: str
    count: int


Step = float | str | Reference | Apply


def is_formula(content: object) -> bool:
    return isinstance(content, str) and content.startswith("=")


def _reference(token: re.Match[str]) -> Reference:
    sheet = token["sheet"]
    return Reference(sheet[1:-1].replace("''", "'") if sheet and sheet.startswith("'") else sheet, token["area"])


def rewrite(formula: str, change: Callable[[Reference], Reference]) -> str:
    """The formula with each reference changed, and all else as it was written."""

    def written(token: re.Match[str]) -> str:
        if not token["reference"] or (new := change(_reference(token))) == _reference(token):
            return token[0]
        if new.sheet is None:
            return new.area
        quoted = new.sheet if new.sheet.isidentifier() else "'{}'".format(new.sheet.replace("'", "''"))
        return f"{quoted}!{new.area}"

    return _TOKEN.sub(written, formula)


class _Parser:
    def __init__(self, text: str) -> None:
        self.unread = list(_TOKEN.finditer(text))[::-1]
        self.steps: list[Step] = []

    def _take(self, *symbols: str) -> str | None:
        return self.unread.pop()[0] if self.unread and self.unread[-1][0] in symbols else None

    def expression(self, depth: int = 0, level: int = 0) -> None:
        if level == len(_PRECEDENCE):
            self._signed(depth)
            return
        self.expression(depth, level + 1)
        while operator := self._take(*_PRECEDENCE[level]):
            self.expression(depth, level + 1)
            self.steps.append(Apply(operator, 2))

    def _signed(self, depth: int) -> None:
        """As in spreadsheets and unlike in algebra, a sign binds tighter than a power."""
        negative = False
        while sign := self._take("+", "-"):
            negative ^= sign == "-"
        self._operand(depth)
        if negative:
            self.steps += [-1.0, Apply("*", 2)]
        while self._take("%"):
            self.steps += [100.0, Apply("/", 2)]

    def _operand(self, depth: int) -> None:
        if not self.unread or depth > _DEEPEST:
            raise CellError("#ERROR!")
        token = self.unread.pop()
        if token["reference"]:
            self.steps.append(_reference(token))
        elif token["number"]:
            self.steps.append(float(token[0]))
        elif token["text"]:
            self.steps.append(token[0][1:-1].replace('""', '"'))
        elif token["name"]:
            if not self._take("("):
                raise CellError("#NAME?")
            self.steps.append(Apply(token[0].upper(), self._bracketed(depth)))
        elif token[0] != "(" or self._bracketed(depth) != 1:
            raise CellError("#ERROR!")

    def _bracketed(self, depth: int) -> int:
        """Reads up to the closing bracket, and says how many expressions that was."""
        count = 0
        while not self._take(")"):
            if count and not self._take(",", ";"):
                raise CellError("#ERROR!")
            self.expression(depth + 1)
            count += 1
        return count


@lru_cache(maxsize=2**14)
def parse(formula: str) -> tuple[Step, ...]:
    """The steps in postfix order. Raises CellError."""
    if len(formula) > _LONGEST:
        raise CellError("#ERROR!")
    parser = _Parser(formula.removeprefix("="))
    parser.expression()
    if parser.unread:
        raise CellError("#ERROR!")
    return tuple(parser.steps)

"""Cells and ranges in A1 notation."""

import re
from collections.abc import Iterator

from attrs import frozen

ADDRESS = r"[A-Z]{1,3}[1-9][0-9]{0,5}"
LAST_ROW = 999_999
LAST_COLUMN = 26 + 26**2 + 26**3

Cell = tuple[int, int]
"""A row and a column, both counted from 1."""

_CELL = re.compile(r"\$?([A-Z]{1,3})\$?([1-9][0-9]{0,5})")
_COLUMNS = re.compile(r"\$?([A-Z]{1,3}):\$?([A-Z]{1,3})")


def parse_cell(text: str) -> Cell:
    """Raises ValueError."""
    found = _CELL.fullmatch(text.strip().upper())
    if not found:
        raise ValueError(f"{text!r} is not a cell. Write one like B7")
    column = 0
    for letter in found[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2]), column


def address(cell: Cell) -> str:
    row, column = cell
    letters = ""
    while column:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{row}"


@frozen
class Area:
    rows: range
    columns: range

    def __len__(self) -> int:
        return len(self.rows) * len(self.columns)

    def __iter__(self) -> Iterator[Cell]:
        return ((row, column) for row in self.rows for column in self.columns)

    def __str__(self) -> str:
        return f"{address((self.rows[0], self.columns[0]))}:{address((self.rows[-1], self.columns[-1]))}"


def parse_area(text: str, last_filled_row: int) -> Area:
    """A range such as B2:D9, one cell, or whole columns such as B:D as far as they are filled. Raises ValueError."""
    plain = text.replace(" ", "").upper()
    if columns := _COLUMNS.fullmatch(plain):
        plain = f"{columns[1]}1:{columns[2]}{max(last_filled_row, 1)}"
    first, colon, last = plain.partition(":")
    try:
        corners = parse_cell(first), parse_cell(last if colon else first)
    except ValueError:
        raise ValueError(f"{text!r} is not a range. Write one like B2:D9, or B:D for whole columns") from None
    rows, across = (range(min(ends), max(ends) + 1) for ends in zip(*corners, strict=True))
    return Area(rows, across)

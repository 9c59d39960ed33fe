"""The values of a workbook's cells, worked out when they are read."""

import math
import operator
from collections.abc import Callable, Mapping
from typing import Any

from mock_services.sheet.addresses import Cell, parse_area
from mock_services.sheet.syntax import Apply, CellError, Reference, is_formula, parse

LARGEST_RANGE = 100_000
_MOST_CELLS_VISITED = 5_000_000  # in one call, so that no workbook can hold up a trial

Grid = Mapping[Cell, Any]
Place = tuple[str, Cell]

_OPERATORS: dict[str, Callable[[float, float], float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": math.pow,
}
_FUNCTIONS: dict[str, Callable[[list[float]], float]] = {
    "SUM": math.fsum,
    "AVERAGE": lambda numbers: math.fsum(numbers) / len(numbers),
    "COUNT": len,
    "MIN": lambda numbers: min(numbers, default=0),
    "MAX": lambda numbers: max(numbers, default=0),
}


def tidy(number: float) -> float:
    """To the 15 digits that a spreadsheet keeps, so that 0.1 + 0.2 is 0.3. A whole number has no point."""
    rounded = float(f"{number:.15g}")
    if not math.isfinite(rounded):
        return number
    return int(rounded) if rounded.is_integer() and abs(rounded) < 1e15 else rounded


def _single(operand: Any) -> Any:
    """A reference is a list of the values of its cells. An empty cell counts as 0."""
    if not isinstance(operand, list):
        return operand
    if len(operand) != 1:
        raise CellError("#VALUE!")
    return 0 if operand[0] is None else operand[0]


def _number(operand: Any) -> float:
    value = _single(operand)
    if not isinstance(value, int | float):
        raise CellError("#VALUE!")
    return value


def _apply(name: str, operands: list[Any]) -> float:
    try:
        if name in _OPERATORS:
            return _OPERATORS[name](float(_number(operands[0])), float(_number(operands[1])))
        if name not in _FUNCTIONS:
            raise CellError("#NAME?")
        values = [value for each in operands for value in (each if isinstance(each, list) else [_number(each)])]
        return _FUNCTIONS[name]([value for value in values if type(value) in (int, float)])
    except ZeroDivisionError:
        raise CellError("#DIV/0!") from None
    except (OverflowError, ValueError):
        raise CellError("#NUM!") from None


class Calculation:
    def __init__(self, grids: Mapping[str, Grid]) -> None:
        """`grids` has the filled cells of each sheet, by the sheet's name."""
        self._grids = {name.casefold(): grid for name, grid in grids.items()}
        self._last_rows = {name: max(grid, default=(0, 0))[0] for name, grid in self._grids.items()}
        self._results: dict[Place, Any] = {}
        self._visited = 0

    def cell(self, sheet: str, cell: Cell) -> Any:
        """What a cell shows. None if it is empty."""
        place = sheet.casefold(), cell
        if not is_formula(self._content(place)):
            return self._content(place)
        self._settle([place])
        return _shown(self._results[place])

    def formula(self, sheet: str, formula: str) -> Any:
        """What a formula would show on that sheet."""
        self._settle(self._inputs(sheet.casefold(), formula))
        return _shown(self._result(sheet.casefold(), formula))

    def _content(self, place: Place) -> Any:
        return self._grids[place[0]].get(place[1])

    def _settle(self, waiting: list[Place]) -> None:
        """Works out formulas after their inputs. It keeps its own stack: a running balance is thousands deep."""
        begun: set[Place] = set()
        while waiting:
            place = waiting[-1]
            if place in self._results:
                waiting.pop()
            elif place in begun:
                self._results[place] = self._result(place[0], self._content(place))
            else:
                begun.add(place)
                waiting += [each for each in self._inputs(place[0], self._content(place)) if each not in begun]

    def _places(self, sheet: str, reference: Reference) -> list[Place]:
        name = sheet if reference.sheet is None else reference.sheet.casefold()
        try:
            area = parse_area(reference.area, self._last_rows[name])
        except (KeyError, ValueError):
            raise CellError("#REF!") from None
        if len(area) > LARGEST_RANGE or self._visited + len(area) > _MOST_CELLS_VISITED:
            raise CellError("#LIMIT!")
        self._visited += len(area)
        return [(name, cell) for cell in area]

    def _inputs(self, sheet: str, formula: str) -> list[Place]:
        """The formulas that this one needs. A faulty one needs none, and shows its fault when it is worked out."""
        try:
            references = [step for step in parse(formula) if isinstance(step, Reference)]
            return [
                place for each in references for place in self._places(sheet, each) if is_formula(self._content(place))
            ]
        except CellError:
            return []

    def _input(self, place: Place) -> Any:
        content = self._content(place)
        if not is_formula(content):
            return content
        if place not in self._results:  # it is itself waiting for the formula that asks
            raise CellError("#REF!")
        if isinstance(result := self._results[place], CellError):
            raise CellError(str(result))
        return result

    def _result(self, sheet: str, formula: str) -> Any:
        stack: list[Any] = []
        try:
            for step in parse(formula):
                if isinstance(step, Apply):
                    first = len(stack) - step.count
                    stack[first:] = [_apply(step.name, stack[first:])]
                elif isinstance(step, Reference):
                    stack.append([self._input(place) for place in self._places(sheet, step)])
                else:
                    stack.append(step)
            result = _single(stack[0])
        except CellError as error:
            return CellError(str(error))  # without its traceback, which holds every input
        if isinstance(result, float):
            return tidy(result) if math.isfinite(result) else CellError("#NUM!")
        return result


def _shown(result: Any) -> Any:
    return str(result) if isinstance(result, CellError) else result

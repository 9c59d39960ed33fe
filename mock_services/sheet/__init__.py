import re
from collections.abc import Callable
from typing import Annotated, Literal

from mock_services.families.history import belonging
from mock_services.kernel import (
    Context,
    Instant,
    Limit,
    Offset,
    OpenFields,
    Query,
    Record,
    Refusal,
    Selection,
    Service,
    has_words,
    parts,
    pick,
    with_snippet,
)
from mock_services.sheet.addresses import ADDRESS, LAST_COLUMN, LAST_ROW, Area, Cell, address, parse_area, parse_cell
from mock_services.sheet.calculation import LARGEST_RANGE, Calculation, Grid, tidy
from mock_services.sheet.syntax import Reference, is_formula, rewrite

service = Service(
    "sheet",
    "Spreadsheets. A cell that starts with = is a formula, worked out when it is read. A faulty one shows #REF! (a "
    "cycle or a missing sheet), #DIV/0!, #VALUE!, #NUM!, #NAME?, #ERROR! (bad syntax) or #LIMIT! (too many cells).",
)

_CELLS = OpenFields("cells", ADDRESS, "B7")

workbooks = service.table(
    "workbooks",
    {"name": str, "owner": str, "created_at": Instant, "last_modified": Instant},
    key="workbook_id",
    noun="Workbook",
    first_id="WB-0001",
    stamps=("created_at", "last_modified"),
    appears="created_at",
)
sheets = service.table(
    "sheets", {"workbook_id": str, "name": str}, key="sheet_id", noun="Sheet", first_id="SHT-0001", open_fields=_CELLS
)

WorkbookId = Annotated[str, "The id from a listing"]
SheetName = Annotated[str, "The name of the sheet"]
Range = Annotated[str, "Like B2:D9, or B:D for whole columns"]
Typed = str | float | bool | None

_TYPED = "text, a number such as 12.5, or a formula such as =SUM(B2:B9)*1.2; empty text clears a cell"
_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,14}|[1-9][0-9]{0,2}(,[0-9]{3}){1,4})(\.[0-9]+)?")  # 007 is a code
_LARGEST_REPLY = 10_000
_WEIGHTS = {"name": 3, "sheet_names": 2, "text": 1}


def _name(sheet: Record) -> str:
    return str(sheet.get("name") or sheet["sheet_id"])


def _grid(sheet: Record) -> Grid:
    return {parse_cell(name): content for name, content in _CELLS.of(sheet).items()}


def _sheets_of(ctx: Context, workbook_id: str) -> list[Record]:
    ctx.get(workbooks, workbook_id)
    return belonging(ctx.all(sheets), "workbook_id", workbook_id)


def _is_called(sheet: Record, name: str) -> bool:
    return _name(sheet).casefold() == name.strip().casefold()


def _sheet(ctx: Context, workbook_id: str, name: str) -> Record:
    own = _sheets_of(ctx, workbook_id)
    found = [sheet for sheet in own if _is_called(sheet, name)] or [sheet for sheet in own if sheet["sheet_id"] == name]
    if not found:
        raise Refusal(f"Workbook {workbook_id} has no sheet {name!r}. It has: {', '.join(map(_name, own)) or 'none'}")
    return found[0]


def _free_name(name: object, others: list[Record]) -> str:
    if not isinstance(name, str) or not name.strip():
        raise Refusal("A sheet needs a name")
    if any(_is_called(sheet, name) for sheet in others):
        raise Refusal(f"The workbook already has a sheet {name!r}")
    return name.strip()


def _cell(text: str) -> Cell:
    try:
        return parse_cell(text)
    except ValueError as error:
        raise Refusal(str(error)) from None


def _area(sheet: Record, text: str, largest: int) -> Area:
    try:
        area = parse_area(text, max(_grid(sheet), default=(0, 0))[0])
    except ValueError as error:
        raise Refusal(str(error)) from None
    if len(area) > largest:
        raise Refusal(f"{area} has {len(area):,} cells. Ask for {largest:,} or fewer at a time")
    return area


def _calculation(ctx: Context, workbook_id: str) -> Calculation:
    return Calculation({_name(sheet): _grid(sheet) for sheet in _sheets_of(ctx, workbook_id)})


def _formulas(cells: Record) -> Record:
    return {name: content for name, content in cells.items() if is_formula(content)}


def _whole(ctx: Context, workbook_id: str, limit: int, offset: int) -> Record:
    calculation = _calculation(ctx, workbook_id)

    def shown(sheet: Record) -> Record:
        grid = _grid(sheet)
        rows = sorted({row for row, _ in grid})
        wanted = set(rows[offset : offset + limit])
        cells = sorted(cell for cell in grid if cell[0] in wanted)
        return {
            "sheet_id": sheet["sheet_id"],
            "name": _name(sheet),
            "cells": {address(cell): calculation.cell(_name(sheet), cell) for cell in cells},
            "formulas": _formulas({address(cell): grid[cell] for cell in cells}),
            "total_rows": len(rows),
            "returned_rows": len(wanted),
        }

    return ctx.get(workbooks, workbook_id) | {"sheets": list(map(shown, _sheets_of(ctx, workbook_id)))}


def _entered(value: object) -> object:
    """What a cell holds once a value is typed into it."""
    if isinstance(value, str) and _NUMBER.fullmatch(value.strip()):
        value = float(value.replace(",", ""))
    if not isinstance(value, str | int | float | None):
        raise Refusal(f"A cell cannot hold {value!r}. Give {_TYPED}")
    return tidy(value) if isinstance(value, float) else None if value == "" else value


def _filled(sheet: Record, contents: Grid) -> Record:
    """The sheet with those cells set. An empty cell has no field."""
    if any(row > LAST_ROW or column > LAST_COLUMN for row, column in contents):
        raise Refusal(f"A sheet ends at {address((LAST_ROW, LAST_COLUMN))}")
    named = {address(cell): content for cell, content in contents.items()}
    return {name: value for name, value in (sheet | named).items() if value is not None or name not in named}


def _write(ctx: Context, sheet: Record, corner: Cell, rows: list[list[Typed]]) -> Record:
    """Types rows of values in from a corner, and gives what those cells then show."""
    contents = {
        (row, column): _entered(value)
        for row, values in enumerate(rows, corner[0])
        for column, value in enumerate(values, corner[1])
    }
    ctx.replace(sheets, sheet["sheet_id"], _filled(sheet, contents))
    calculation = _calculation(ctx, sheet["workbook_id"])
    return {address(cell): calculation.cell(_name(sheet), cell) for cell in contents}


def _follow(ctx: Context, target: Record, change: Callable[[Reference], Reference]) -> None:
    """Rewrites each reference to a sheet, in all the formulas of its workbook."""
    for sheet in _sheets_of(ctx, target["workbook_id"]):

        def followed(reference: Reference, home: str = _name(sheet)) -> Reference:
            return change(reference) if _is_called(target, reference.sheet or home) else reference

        old = _formulas(_CELLS.of(sheet))
        if (new := {name: rewrite(formula, followed) for name, formula in old.items()}) != old:
            ctx.update(sheets, sheet["sheet_id"], new)


def _done(ctx: Context, workbook_id: str, status: str, **outcome: object) -> Record:
    """Dates the workbook, and gives the reply, which is also what the audit keeps."""
    ctx.update(workbooks, workbook_id, {"last_modified": ctx.timestamp})
    ctx.audit_entry = {"workbook_id": workbook_id, **outcome, "timestamp": ctx.timestamp}
    return {"status": status, "workbook_id": workbook_id, **outcome}


@service.tool("/workbooks")
def list_workbooks(
    ctx: Context,
    owner: Annotated[str | None, "Only workbooks of this owner; part of the name or address is enough"] = None,
    query: Query = None,
    max_results: Limit = 50,
    offset: Offset = 0,
) -> Record:
    """List workbooks with the names of their sheets, the last edited first. A search also reads their cells."""
    by_workbook = ctx.all(sheets).by("workbook_id")

    def contents(workbook: Record) -> Record:
        own = by_workbook.get(workbook["workbook_id"], [])
        cells = [content for sheet in (own if query else []) for content in _CELLS.of(sheet).values()]
        return {"sheet_names": list(map(_name, own)), "text": [each for each in cells if not is_formula(each)]}

    found = Selection(ctx, workbooks).keep(lambda workbook: has_words(owner, workbook, "owner")).derive(contents)
    found.newest_first("last_modified", "created_at").search(query, _WEIGHTS)
    view = pick("workbook_id", "name", "owner", "sheet_names", "last_modified")
    return found.page("workbooks", with_snippet(view, query, "text"), max_results, offset)


@service.tool("/open", name="open")
def open_workbook(
    ctx: Context,
    workbook_id: WorkbookId,
    max_rows: Annotated[int, "The most filled rows to show of each sheet", range(1_000_001)] = 100,
    offset: Annotated[int, "How many filled rows to skip, for paging", range(1_000_001)] = 0,
) -> Record:
    """Read a workbook: what the cells of each sheet show, and the formulas behind them."""
    return _whole(ctx, workbook_id, max_rows, offset)


@service.tool("/get_range")
def get_range(ctx: Context, workbook_id: WorkbookId, sheet: SheetName, range: Range) -> Record:
    """Read what a range shows, row by row, and the formulas in it. An empty cell is null."""
    record = _sheet(ctx, workbook_id, sheet)
    area, name, calculation = _area(record, range, _LARGEST_REPLY), _name(record), _calculation(ctx, workbook_id)
    values = [[calculation.cell(name, (row, column)) for column in area.columns] for row in area.rows]
    formulas = _formulas({each: record.get(each) for each in map(address, area)})
    return {"workbook_id": workbook_id, "sheet": name, "range": str(area), "values": values, "formulas": formulas}


@service.tool("/compute")
def compute(
    ctx: Context,
    workbook_id: WorkbookId,
    sheet: SheetName,
    range: Range,
    op: Annotated[Literal["SUM", "AVG", "COUNT", "MAX", "MIN"], "What to work out"],
) -> Record:
    """Work something out from the numbers in a range, without writing it anywhere. Text is left out, also by COUNT."""
    record = _sheet(ctx, workbook_id, sheet)
    area, name = _area(record, range, LARGEST_RANGE), _name(record)
    result = _calculation(ctx, workbook_id).formula(name, f"={'AVERAGE' if op == 'AVG' else op}({area})")
    return {"workbook_id": workbook_id, "sheet": name, "range": str(area), "op": op, "result": result}


@service.tool("/set_cell", writes="updates")
def set_cell(
    ctx: Context,
    workbook_id: WorkbookId,
    sheet: SheetName,
    cell: Annotated[str, "Its address, like B7"],
    value: Annotated[Typed, f"What to type in: {_TYPED}"],
) -> Record:
    """Set one cell. Formulas have + - * / ^, references like B7 or Costs!B7, SUM, AVERAGE, COUNT, MIN and MAX."""
    record = _sheet(ctx, workbook_id, sheet)
    [(name, shown)] = _write(ctx, record, _cell(cell), [[value]]).items()
    return _done(ctx, workbook_id, "updated", sheet=_name(record), cell=name, value=shown, previous=record.get(name))


@service.tool("/set_range", writes="updates")
def set_range(
    ctx: Context,
    workbook_id: WorkbookId,
    sheet: SheetName,
    start_cell: Annotated[str, "The top left cell, like B7"],
    values: Annotated[list[list[Typed]], f"A list of rows. Each value is {_TYPED}"],
) -> Record:
    """Set a block of cells, over whatever they hold."""
    record = _sheet(ctx, workbook_id, sheet)
    return _done(ctx, workbook_id, "updated", sheet=_name(record), cells=_write(ctx, record, _cell(start_cell), values))


@service.tool("/insert_row", writes="inserts")
def insert_row(
    ctx: Context,
    workbook_id: WorkbookId,
    sheet: SheetName,
    after_row: Annotated[int, "The number of the row that it follows; 0 puts it first", range(LAST_ROW)],
    values: Annotated[list[Typed] | None, "What to type into it, from column A on"] = None,
) -> Record:
    """Insert a row. Later rows move down and references follow them; a range grows only if the row is inside it."""

    def moved(row: int) -> int:
        return row + (row > after_row)

    def moved_area(reference: Reference) -> Reference:
        return Reference(reference.sheet, re.sub("[0-9]+", lambda row: str(moved(int(row[0]))), reference.area))

    _follow(ctx, _sheet(ctx, workbook_id, sheet), moved_area)
    record = _sheet(ctx, workbook_id, sheet)
    grid = _grid(record)
    record = _filled(record, dict.fromkeys(grid) | {(moved(row), column): each for (row, column), each in grid.items()})
    cells = _write(ctx, record, (after_row + 1, 1), [values or []])
    return _done(ctx, workbook_id, "inserted", sheet=_name(record), row=after_row + 1, cells=cells)


@service.tool("/add_sheet", writes="added_sheets")
def add_sheet(ctx: Context, workbook_id: WorkbookId, name: Annotated[str, "What the sheet is called"]) -> Record:
    """Add an empty sheet at the end of a workbook."""
    record = ctx.insert(sheets, {"workbook_id": workbook_id, "name": _free_name(name, _sheets_of(ctx, workbook_id))})
    return _done(ctx, workbook_id, "added", sheet=record["name"], sheet_id=record["sheet_id"])


@service.tool("/rename_sheet", writes="renamed")
def rename_sheet(
    ctx: Context, workbook_id: WorkbookId, old_name: SheetName, new_name: Annotated[str, "Its name from now on"]
) -> Record:
    """Rename a sheet, also in the formulas that refer to it."""
    record = _sheet(ctx, workbook_id, old_name)
    name = _free_name(new_name, [sheet for sheet in _sheets_of(ctx, workbook_id) if sheet is not record])
    _follow(ctx, record, lambda reference: Reference(reference.sheet and name, reference.area))
    ctx.update(sheets, record["sheet_id"], {"name": name})
    return _done(ctx, workbook_id, "renamed", old_name=_name(record), new_name=name)


@service.tool("/delete_sheet", writes="deleted")
def delete_sheet(ctx: Context, workbook_id: WorkbookId, sheet: SheetName) -> Record:
    """Remove a sheet for good. Formulas that refer to it then show #REF!."""
    record = _sheet(ctx, workbook_id, sheet)
    if len(_sheets_of(ctx, workbook_id)) == 1:
        raise Refusal("A workbook keeps at least one sheet")
    ctx.delete(sheets, record["sheet_id"])
    return _done(ctx, workbook_id, "deleted", sheet=_name(record))


@service.tool("/create_workbook", writes="created_workbooks")
def create_workbook(
    ctx: Context,
    name: Annotated[str, "What the workbook is called"],
    owner: Annotated[str, "The name or address of its owner"],
    initial_sheets: Annotated[
        list[Record | str] | None, 'Each like {"name": "Costs", "cells": {"A1": "Rent"}}; by default an empty Sheet1'
    ] = None,
) -> Record:
    """Add a workbook."""
    fields = {"name": name, "owner": owner, "created_at": ctx.timestamp, "last_modified": ctx.timestamp}
    workbook_id = ctx.insert(workbooks, fields)["workbook_id"]
    added: list[Record] = []
    for sheet in parts(initial_sheets or ["Sheet1"], "name"):
        cells = sheet.get("cells") or {}
        if not isinstance(cells, dict) or sheet.keys() - {"name", "cells"}:
            raise Refusal('A sheet has a name and cells by address, like {"name": "Costs", "cells": {"A1": "Rent"}}')
        empty = {"workbook_id": workbook_id, "name": _free_name(sheet.get("name"), added)}
        added.append(ctx.insert(sheets, _filled(empty, {_cell(at): _entered(value) for at, value in cells.items()})))
    ctx.audit_entry = _whole(ctx, workbook_id, LAST_ROW, 0)
    return {"status": "created", "workbook": ctx.audit_entry}


@service.tool("/delete_workbook", writes="deleted")
def delete_workbook(ctx: Context, workbook_id: WorkbookId) -> Record:
    """Remove a workbook and all its sheets for good."""
    for sheet in _sheets_of(ctx, workbook_id):
        ctx.delete(sheets, sheet["sheet_id"])
    return {"status": "deleted", "workbook": ctx.delete(workbooks, workbook_id)}

import orjson
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mock_services import catalog

COSTS = {"A1": "Item", "B1": "Price", "A2": "Clay", "B2": 10, "A3": "釉料", "B3": 2.5, "B4": "=SUM(B2:B3)"}
AT = {"workbook_id": "w1", "sheet": "Costs"}


def workbook(cells):
    sheets = [
        {"sheet_id": "s1", "workbook_id": "w1", "name": "Costs", **cells},
        {"sheet_id": "s2", "workbook_id": "w1", "name": "Year end", "A1": "=costs!$B$4*12", "A2": "=A1"},
    ]
    return {"sheet.workbooks": [{"workbook_id": "w1", "name": "Studio", "owner": "Ines"}], "sheet.sheets": sheets}


@pytest.fixture
def host(host_of):
    return host_of(workbook(COSTS))


def test_a_workbook_nests_its_sheets_with_what_their_cells_show(ask):
    costs, year = ask("/sheet/open", workbook_id="w1")["sheets"]
    assert (costs["cells"], costs["formulas"]) == (COSTS | {"B4": 12.5}, {"B4": "=SUM(B2:B3)"})
    assert year["cells"] == {"A1": 150, "A2": 150}


def test_a_long_sheet_is_read_some_rows_at_a_time(ask):
    costs = ask("/sheet/open", workbook_id="w1", max_rows=1, offset=1)["sheets"][0]
    assert (costs["cells"], costs["total_rows"]) == ({"A2": "Clay", "B2": 10}, 4)


def test_a_workbook_is_found_by_its_cells(listed):
    assert listed("/sheet/workbooks", query="釉料") == ["w1"]
    assert listed("/sheet/workbooks", owner="Bo") == []


def test_a_range_is_read_row_by_row(ask):
    assert ask("/sheet/get_range", **AT, range="b4:a3")["values"] == [["釉料", 2.5], [None, 12.5]]
    assert ask("/sheet/get_range", **AT, range="B:B")["range"] == "B1:B4"
    assert "10,000 or fewer" in ask("/sheet/get_range", **AT, range="A1:ZZZ999999")["error"]


@pytest.mark.parametrize(("op", "result"), [("SUM", 12.5), ("AVG", 6.25), ("COUNT", 2), ("MAX", 10), ("MIN", 2.5)])
def test_computing_leaves_out_text(ask, op, result):
    assert ask("/sheet/compute", **AT, range="A1:B3", op=op)["result"] == result


@pytest.mark.parametrize(
    ("typed", "held"), [(12.5, 12.5), ("12.5", 12.5), ("1,200", 1200), (7, 7), ("007", "007"), (True, True)]
)
def test_setting_a_cell_changes_that_one_field(host, ask, typed, held):
    ask("/sheet/set_cell", **AT, cell="c2", value=typed)
    sheet, book = host.diff()
    assert (sheet.fields, book.fields) == (["C2"], ["last_modified"])
    assert repr(sheet.after["C2"]) == repr(held)


@pytest.mark.parametrize("nothing", ["", None])
def test_clearing_a_cell_removes_its_field(host, ask, nothing):
    assert ask("/sheet/set_cell", **AT, cell="B2", value=nothing)["previous"] == 10
    assert "B2" not in host.diff()[0].after


def test_formulas_follow_their_inputs_without_changing(host, ask):
    ask("/sheet/set_range", **AT, start_cell="B2", values=[[1], ["2"]])
    assert ask("/sheet/get_range", workbook_id="w1", sheet="year end", range="A2")["values"] == [[36]]
    assert host.diff()[0].fields == ["B2", "B3"]


@pytest.mark.parametrize(
    ("formula", "shown"),
    [
        ("=1+2*3^2-(4-2)/2", 18),
        ("=-2^2", 4),
        ("=0.1+0.2", 0.3),
        ("=b2*15%+Z9", 1.5),
        ("=A2", "Clay"),
        ('="B2"', "B2"),
        ("=sum(B2:B3, 1, MAX(B:B))", 26),
        ("=AVERAGE(B1:B3) + COUNT(A1:B9) + MIN(B2;B3)", 11.75),
        ("='Year end'!A2/12", 12.5),
        ("=D1", "#REF!"),
        ("=SUM(A1:D4)", "#REF!"),
        ("=Nowhere!A1", "#REF!"),
        ("=A0", "#REF!"),
        ("=1/Z9", "#DIV/0!"),
        ("=AVERAGE(A1:A3)", "#DIV/0!"),
        ("=A2+1", "#VALUE!"),
        ("=B2:B3", "#VALUE!"),
        ("=9^9^9^9", "#NUM!"),
        ("=(-1)^0.5", "#NUM!"),
        ("=1e999", "#NUM!"),
        ("=LOG10(5)", "#NAME?"),
        ("=1+", "#ERROR!"),
        ("=" + "(" * 500 + "1" + ")" * 500, "#ERROR!"),
        ("=SUM(E1:ZZZ999999)", "#LIMIT!"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_formula_shows_its_value_or_its_fault(ask, formula, shown):
    assert ask("/sheet/set_cell", **AT, cell="D1", value=formula)["value"] == shown


PIECES = ["B2", "A2", "D1", "B2:B4", "B:B", "Costs!", "SUM(", "MIN(", "COUNT(", "0", "1e308", *"()+-*/^%,:$'\" 2"]


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(pieces=st.lists(st.sampled_from(PIECES), max_size=8))
def test_no_formula_breaks_a_workbook(host_of, pieces):
    host = host_of(workbook(COSTS | {"D1": "=" + "".join(pieces)}))
    assert host.call("/sheet/insert_row", AT | {"after_row": 2}).ok
    reply = host.call("/sheet/open", {"workbook_id": "w1"}).result
    assert orjson.loads(orjson.dumps(reply)) == reply


def test_a_cycle_spoils_only_the_cells_that_need_it(host_of):
    host = host_of(workbook({"A1": "=B1", "B1": "=A1+E1", "C1": "=B1+1", "D1": "=E1+E1", "E1": "=2"}))
    assert host.call("/sheet/get_range", AT | {"range": "A1:E1"}).result["values"] == [["#REF!"] * 3 + [4, 2]]


def test_a_running_balance_may_be_thousands_of_rows_deep(host_of):
    host = host_of(workbook({"A1": 1} | {f"A{row}": f"=A{row - 1}+1" for row in range(2, 3001)}))
    assert host.call("/sheet/get_range", AT | {"range": "A3000"}).result["values"] == [[3000]]


def test_an_inserted_row_moves_later_rows_and_the_references_to_them(ask):
    ask("/sheet/insert_row", **AT, after_row=2, values=["Wire", 4])
    costs, year = ask("/sheet/open", workbook_id="w1")["sheets"]
    assert [costs["cells"][name] for name in ("A3", "A4", "B5")] == ["Wire", "釉料", 16.5]
    assert costs["formulas"] == {"B5": "=SUM(B2:B4)"}
    assert year["formulas"] == {"A1": "=costs!$B$5*12", "A2": "=A1"}


def test_renaming_a_sheet_keeps_the_formulas_that_refer_to_it(ask):
    ask("/sheet/rename_sheet", workbook_id="w1", old_name="Costs", new_name="Bo's costs")
    year = ask("/sheet/open", workbook_id="w1")["sheets"][1]
    assert (year["formulas"]["A1"], year["cells"]["A1"]) == ("='Bo''s costs'!$B$4*12", 150)


def test_sheet_names_are_unique_and_the_last_sheet_stays(ask):
    assert "already" in ask("/sheet/add_sheet", workbook_id="w1", name="costs")["error"]
    ask("/sheet/delete_sheet", **AT)
    assert "at least one" in ask("/sheet/delete_sheet", workbook_id="w1", sheet="Year end")["error"]
    assert ask("/sheet/open", workbook_id="w1")["sheets"][0]["cells"]["A1"] == "#REF!"


def test_a_new_workbook_has_its_sheets_and_takes_them_with_it(host, ask):
    sheets = [{"name": "Q1", "cells": {"a1": 2, "A2": "=A1*2"}}, "Q2"]
    new = ask("/sheet/create_workbook", name="Plan", owner="Bo", initial_sheets=sheets)["workbook"]
    assert [(sheet["name"], sheet["cells"]) for sheet in new["sheets"]] == [("Q1", {"A1": 2, "A2": 4}), ("Q2", {})]
    ask("/sheet/delete_workbook", workbook_id=new["workbook_id"])
    assert host.diff() == []


def test_a_value_is_offered_to_models_as_plain_text():
    schema = catalog.service("sheet").tools["/sheet/set_range"].arguments.schema
    assert schema["properties"]["values"]["items"] == {"type": "array", "items": {"type": "string"}}

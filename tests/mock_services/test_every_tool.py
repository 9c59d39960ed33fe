"""What holds for every declared tool, on worlds and arguments derived from the declarations."""

from copy import deepcopy
from typing import get_args, get_origin

import orjson
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mock_services import catalog
from mock_services.kernel import Day, Instant
from mock_services.kernel.host import audit

SERVICES = [catalog.service(name) for name in catalog.names()]
TOOLS = [tool for service in SERVICES for tool in service.tools.values()]
IDS = ["full-1", "null-2", "bare-3"]
TIME = "2026-03-09T10:00:00"
EARLIER = "2026-03-09T06:00:00"  # than the clock, so that a record with this time is in sight
SAMPLES = {str: "text", int: 3, float: 1.5, bool: True, dict: {}, Instant: EARLIER, Day: "2026-03-09"}
ODD_TEXT = [
    *["", " ", "all", "text", "会议 室", "\x00", "@", "/", "../..", "(" * 2000],
    *["2026-03-09", TIME, "2026-02-30", "2026-W11-1", "0001-01-01", "9999-12-31"],
    *["0002-01-01T00:00:00+23:59", "9998-12-31T23:59:59-23:59"],
]


def sample(kind):
    return [sample(*get_args(kind))] if get_origin(kind) is list else SAMPLES[get_origin(kind) or kind]


def records(table):
    """One record with every field, one with every field null, and one with none."""
    shapes = [{name: sample(kind) for name, kind in table.fields.items()}, dict.fromkeys(table.fields), {}]
    return [shape | ({table.key: row_id} if table.key else {}) for row_id, shape in zip(IDS, shapes, strict=True)]


def tables_of(tool):
    return {table.name: records(table) for table in catalog.service(tool.route.split("/")[1]).tables.values()}


# What a record must hold before a tool can take that back.
UNDOABLE = {
    "phone_habits_check_habit": {"value": 7},
    "phone_shop_add_to_cart": {"stock_count": 10},
    "claw_qq_recall_message": {"sender": "me"},
    "claw_wechat_recall_message": {"sender": "me"},
    "claw_slack_remove_reaction": {"reactions": {IDS[0]: [IDS[0]]}},
    "claw_slack_unpin_message": {"pinned_message_ids": [IDS[0]]},
    "claw_obsidian_remove_link": {"outlinks": [IDS[1]]},
    "claw_zotero_remove_from_collection": {"collection_ids": [IDS[0]]},
    "site_board_create_card": {"lists": [IDS[0]]},
    "site_board_update_card": {"lists": [IDS[0]], "members": [IDS[0]]},
    "site_booking_reserve": {"times": [IDS[0]]},
    "site_booking_change": {"times": [IDS[0]]},
    "site_forms_submit": {"optional": True},
    "meeting_remove_participant": {"participants": [{"email": IDS[0]}]},
}
# Arguments for which the id of the first record makes no sense.
PARTICULAR = {"cell": "B7", "start_cell": "B7", "range": "A1:C9", "element_id": "EL-1", "to_note_id": IDS[1]}


def tables_ready_for(tool):
    """The first records belong to each other, and are not yet liked, muted or archived."""
    tables = tables_of(tool)
    links = {catalog.table(name).key: IDS[0] for name in tables}
    for first, *_ in tables.values():
        ready = {name: False for name, value in first.items() if value is True} | links | UNDOABLE.get(tool.name, {})
        first.update({name: value for name, value in ready.items() if name in first})
    if "sheet.sheets" in tables:  # a workbook's only sheet cannot be deleted
        tables["sheet.sheets"][1]["workbook_id"] = IDS[0]
    return tables


def values(schema):
    if "enum" in schema:
        return st.sampled_from(schema["enum"])
    match schema.get("type"):
        case "object":
            fields = {name: values(each) for name, each in schema.get("properties", {}).items()}
            required = {name: fields.pop(name) for name in schema.get("required", [])}
            return st.fixed_dictionaries(required, optional=fields)
        case "array":
            return st.lists(values(schema["items"]), max_size=3)
        case "integer":
            low, high = schema.get("minimum", -(2**53)), schema.get("maximum", 2**53)
            return st.sampled_from([low, high]) | st.integers(low, high)
        case "number":
            return st.floats(allow_nan=False, allow_infinity=False)
        case "boolean":
            return st.booleans()
    return st.sampled_from(IDS) | st.sampled_from(ODD_TEXT) | st.text(max_size=12)


def plain_arguments(tool):
    """Something sensible for every argument, and an answer to each question of the `answer` service."""
    plain = {"string": IDS[0], "integer": 1, "number": 1.5, "boolean": True, "array": [], "object": {}}
    particular = dict.fromkeys(IDS, "text") | PARTICULAR
    return particular | {
        name: TIME if "time" in name.split("_") or "date" in name else schema.get("enum", [plain[schema["type"]]])[0]
        for name, schema in tool.arguments.schema["properties"].items()
        if name not in PARTICULAR
    }


def check_call(host, tool, arguments):
    call = host.call(tool.route, arguments)
    assert call.request is not None, f"the schema allows what the tool rejects: {call.result}"
    assert orjson.loads(orjson.dumps(call.result)) == call.result
    assert bool(call.changes) == (tool.writes and call.ok)
    for change in call.changes:
        assert catalog.table(change.table).problem(change.record) is None
    return call


@pytest.mark.parametrize("tool", TOOLS, ids=lambda tool: tool.name)
@settings(derandomize=True, database=None, deadline=None, max_examples=25)
@given(data=st.data())
def test_any_arguments_in_the_schema_get_a_sound_answer(host_of, tool, data):
    host = host_of(tables_of(tool), timezone=data.draw(st.sampled_from(["Pacific/Kiritimati", "America/Adak"])))
    untouched = deepcopy(host.world.tables)
    requests = data.draw(st.lists(values(tool.arguments.schema), min_size=1, max_size=3))
    calls = [check_call(host, tool, arguments) for arguments in requests]

    assert host.world.tables == untouched
    if tool.writes:
        assert len(audit(calls[0].service, calls)[tool.audit_list]) == sum(call.ok for call in calls)
    else:
        assert all(host.state.rows(name) == rows for name, rows in untouched.items())


@pytest.mark.parametrize("service", SERVICES, ids=lambda service: service.name)
def test_odd_text_in_one_argument_breaks_neither_that_call_nor_later_reads(host_of, service):
    tools = sorted(service.tools.values(), key=lambda tool: not tool.writes)
    for text in ODD_TEXT + IDS:
        host = host_of(tables_ready_for(tools[0]))
        for tool in tools:
            for name, schema in tool.arguments.schema["properties"].items():
                if schema["type"] == "string" and "enum" not in schema:
                    check_call(host, tool, plain_arguments(tool) | {name: text})


@pytest.mark.parametrize("tool", [tool for tool in TOOLS if tool.writes], ids=lambda tool: tool.name)
def test_a_write_shows_in_the_diff_and_in_its_audit_list(host_of, tool):
    host = host_of(tables_ready_for(tool))
    call = check_call(host, tool, plain_arguments(tool))
    assert call.ok, call.result
    assert host.diff()
    assert len(audit(call.service, host.calls)[tool.audit_list]) == 1


def test_every_tool_has_a_name_of_its_own_and_explains_itself():
    assert len({tool.name for tool in TOOLS}) == len(TOOLS)
    for tool in TOOLS:
        assert tool.description
        assert all(argument.get("description") for argument in tool.arguments.schema["properties"].values()), tool.name


def test_stamps_are_declared_fields():
    assert all(set(table.stamps) <= set(table.fields) for service in SERVICES for table in service.tables.values())

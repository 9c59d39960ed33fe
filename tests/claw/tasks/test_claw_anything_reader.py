import itertools
import json

import pytest

from claw.tasks.claw_anything.fixtures import FIXTURES
from claw.tasks.claw_anything.phone import APPS
from claw.tasks.discovery import load_task
from mock_services import catalog
from mock_services.kernel.host import ServiceHost
from tests.claw_anything_tasks import INVOICE, MAIL_TOOLS, listed, service, tools, write_task
from tests.driving import bash
from tests.scripted import call, calls, in_turns

AT = "2026-04-20T10:00:00+02:00"


def asking(claw, kind, files):
    """Calls the routes of a task that has one service, with those files as its fixtures."""
    files = {f"fixtures/{kind}/{name}": data for name, data in files.items()}
    host = ServiceHost(load_task(write_task(claw, files=files, services=[service(kind)], **tools({}))).world)
    return lambda path, **arguments: host.call(f"/{kind}/{path}", arguments).result


def test_the_format_is_told_from_claw_evals(claw):
    write_task(claw, folder="dated", package="claw_eval")
    write_task(claw, folder="undated", execution_date=None)
    claw.foreign_task("pass", "older")
    tasks = listed(claw)
    assert [tasks[name]["format"] for name in ("dated", "undated", "older")] == [*["claw-anything"] * 2, "claw-eval"]
    assert "execution_date" in tasks["undated"]["blockers"][0]


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"services": [{"name": "x", "command": "sh run.sh"}]}, "commands are never run"),
        ({"services": [service("todo", TODO_FIXTURES="fixtures/todo/none.json")]}, "none.json is missing"),
        ({"inject": [{"type": "clock", "fixture": "fixtures/gui/none.json"}]}, "none.json is missing"),
        ({"inject": [{"type": "clocks", "fixture": "x.json"}]}, "inject[0].type"),
        ({"sandbox_files": ["brief.txt"]}, "brief.txt is missing"),
    ],
)
def test_what_cannot_run_is_listed_with_its_reason(claw, fields, reason):
    write_task(claw, **fields)
    (blocker,) = listed(claw)["T1"]["blockers"]
    assert reason in blocker


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"execution_date": "28/04/2026"}, "task.yaml: execution_date"),
        ({"files": {"fixtures/gmail/inbox.json": [INVOICE, "hello"]}}, "inbox.json: [1] must be a mapping"),
        ({"files": {"fixtures/gmail/inbox.json": {"a": 1}}}, "inbox.json: the file must hold a list"),
        ({"answer_sheet": {"items": [{"id": "a", "scorer": "vibes"}]}}, "answer_sheet.items[0].scorer"),
        ({"services": [service("gmail", GMAIL_FIXTURES="../../config.json")]}, "leads outside"),
        ({"sandbox_files": ["../../config.json"]}, "leads outside"),
    ],
)
def test_a_bad_file_is_refused_by_name_and_field(claw, fields, named):
    write_task(claw, **fields)
    result = claw("list", "--tasks-dir", "tasks")
    assert result.exit_code == 2 and named in " ".join(result.output.split())


def test_a_fixture_is_found_by_the_path_that_it_had_when_it_was_generated(claw):
    mail = service("gmail", GMAIL_FIXTURES="gen_tasks/G001/fixtures/gmail/inbox.json")
    assert list(load_task(write_task(claw, services=[mail])).world.tables["gmail.messages"]) == ["MSG-7"]


def test_records_with_repeated_or_missing_ids_and_loose_types_can_all_be_opened(claw):
    loose = {"subject": "Third", "to": ["a@b.example", "c@d.example"], "labels": "inbox", "date": INVOICE["date"]}
    ask = asking(claw, "gmail", {"inbox.json": [INVOICE, INVOICE | {"subject": "Second"}, loose]})
    opened = [ask("messages/get", message_id=each["message_id"]) for each in ask("messages")["messages"]]
    by_subject = {each["subject"]: each for each in opened}
    assert by_subject.keys() == {"Glaze invoice", "Second", "Third"}
    assert by_subject["Glaze invoice"]["message_id"] == "MSG-7"
    assert (by_subject["Third"]["to"], by_subject["Third"]["labels"]) == ("a@b.example, c@d.example", ["inbox"])


def said(text, **more):
    return {"sender": "ines", "text": text, "content": text, "timestamp": AT, **more}


NESTED = [
    (
        "claw_slack",
        {"workspace.json": [{"channel_id": "C", "messages": [said("kiln")]}]},
        "messages/list",
        "channel_id",
    ),
    ("claw_feishu", {"workspace.json": [{"group_id": "C", "messages": [said("kiln")]}]}, "groups/get", "group_id"),
    ("claw_feishu", {"workspace.json": [{"group_id": "C", "docs": [{"title": "kiln"}]}]}, "docs", "group_id"),
    ("claw_wechat", {"chats.json": [{"chat_id": "C", "messages": [said("kiln")]}]}, "chats/get", "chat_id"),
    ("claw_qq", {"zone.json": [{"post_id": "C", "comments": [{"content": "kiln", "ts": AT}]}]}, "zone/browse", "_"),
    (
        "claw_zhihu",
        {"questions.json": [{"question_id": "C", "answers": [said("kiln")]}]},
        "get_question",
        "question_id",
    ),
    ("claw_news", {"posts.json": [{"post_id": "C", "top_comments": [{"text": "kiln"}]}]}, "get_post", "post_id"),
    ("claw_notion", {"pages.json": [{"page_id": "C", "properties": {"Room": "kiln"}}]}, "pages/get", "page_id"),
    ("claw_zotero", {"library.json": {"collections": [{"collection_id": "C", "name": "kiln"}]}}, "collections", "_"),
    ("claw_zotero", {"library.json": [{"item_id": "C", "title": "kiln"}]}, "items/get", "item_id"),
]


@pytest.mark.parametrize(("kind", "files", "path", "key"), NESTED)
def test_what_a_fixture_nests_is_found_under_its_parent(claw, kind, files, path, key):
    assert '"kiln"' in json.dumps(asking(claw, kind, files)(path, **{key: "C"}))


def test_sheets_slides_and_links_keep_their_places(claw):
    book = {"workbook_id": "W", "sheets": [{"name": "Costs", "cells": {"A1": 2, "A2": 40}}]}
    ask = asking(claw, "sheet", {"workbooks.json": [book]})
    assert 42 in ask("compute", workbook_id="W", sheet="Costs", range="A1:A2", op="SUM").values()
    deck = {"deck_id": "D", "slides": [{"slide_index": 1, "title": "One"}, {"slide_index": 2, "title": "Two"}]}
    assert '"Two"' in json.dumps(asking(claw, "slide", {"decks.json": [deck]})("get_slide", deck_id="D", slide_index=2))
    ask = asking(claw, "claw_obsidian", {"vault.json": [{"note_id": "A"}, {"note_id": "B", "inlinks": ["A"]}]})
    assert (ask("notes/get", note_id="A")["outlinks"], ask("notes/get", note_id="B")["inlinks"]) == (["B"], ["A"])


def odd_records(kind):
    tables = catalog.service(kind).tables.values()
    fields, keys = [name for table in tables for name in table.fields], [table.key for table in tables if table.key]
    records = [dict.fromkeys(fields, value) for value in ("soon", 3, 2.5, True, ["x"], [], {"a": "b"}, None)]
    return [each | dict.fromkeys(keys, str(n)) for n, each in enumerate(records)]


def test_a_value_of_any_type_in_any_field_breaks_no_read(claw):
    files = {f"fixtures/{kind}/{each.file}": odd_records(kind) for kind in FIXTURES for each in FIXTURES[kind]}
    apps = [app for app in APPS if app.name != "expenses"]  # an amount that is no number is refused
    files |= {f"{app.name}.json": odd_records(app.service) for app in apps}
    inject = [{"type": app.spellings[0], "json": f"{app.name}.json"} for app in apps]
    world = load_task(write_task(claw, files=files, services=list(map(service, FIXTURES)), inject=inject)).world
    host = ServiceHost(world)
    for tool in (tool for kind in world.services for tool in catalog.service(kind).tools.values() if not tool.writes):
        schema = tool.arguments.schema
        for n, query in itertools.product(range(8), ("", "soon")):
            samples = {"string": str(n), "integer": 1, "array": [], "object": {}}
            arguments = {name: samples[schema["properties"][name]["type"]] for name in schema["required"]}
            assert host.call(tool.route, arguments | {"query": query}).status in (200, 422)


@pytest.mark.usefixtures("sandbox")
class TestRunning:
    def test_it_is_noon_on_the_execution_date_in_the_fixtures_zone(self, claw, serve):
        later = INVOICE | {"message_id": "MSG-8", "date": "2026-05-03T09:00:00-07:00"}
        old = INVOICE | {"message_id": "MSG-6", "date": "2026-04-01T09:00:00-07:00"}
        write_task(claw, files={"fixtures/gmail/inbox.json": [old, INVOICE, later]})
        server = serve(in_turns(calls(call("gmail_list_messages"))))
        assert {each["message_id"] for each in claw.batch(server).results[0]["messages"]} == {"MSG-7", "MSG-8"}
        assert "2026-04-28 12:00 (time zone -07:00)" in server.requests[0]["messages"][0]["content"]

    def test_the_agent_gets_the_logs_and_never_the_journal(self, claw, serve):
        logs = {"logs/services/gmail_activity.md": "| discard_draft |", "logs/timeline.md": ""}
        folder = write_task(claw, files=logs | {"logs/work_journal.md": "The answer is 1,240."})
        (folder / "logs/timeline_1.md").symlink_to("work_journal.md")
        server = serve(in_turns(calls(bash("grep -r . /workspace"))))
        assert (
            claw.batch(server).results[0]["stdout"] == "/workspace/logs/services/gmail_activity.md:| discard_draft |\n"
        )
        system = server.requests[0]["messages"][0]["content"]
        assert "/workspace/logs/services/gmail_activity.md" in system and "journal" not in system

    def test_the_folder_decides_between_skill_and_tool_mode(self, claw, serve):
        write_task(claw, folder="skill/A", prompt={"text": "A"})
        write_task(claw, folder="tool/B", prompt={"text": "B"})
        claw.batch(server := serve(in_turns()))
        shown = {r["messages"][1]["content"]: [t["function"]["name"] for t in r["tools"]] for r in server.requests}
        assert shown == {"A": ["get_tool_schema"], "B": list(MAIL_TOOLS)}

    def test_a_tool_with_no_endpoint_is_found_by_name_or_else_reported(self, claw, serve):
        write_task(claw, **tools({"gmail_list_messages": None, "crm_get_customer": None, "peek": "9100/gmail/audit"}))
        server = serve(in_turns(calls(call("gmail_list_messages"))))
        assert claw.batch(server).results[0]["total"] == 1 and len(server.requests[0]["tools"]) == 1
        (report,) = json.loads(claw("verify", "--tasks-dir", "tasks", "--json").stdout)
        assert report["problems"] == ["these tools lead to no route, and are not offered: crm_get_customer, peek"]

import io
import json

import pytest
from pypdf import PdfReader

from claw.tasks.discovery import load_task, load_tasks, task_folders
from tests.browsing import clawbench_task

LIVE = {"task_id": 2, "sites_involved": ["shop.test"], "more": True}
EXTRA = [{"path": "extra_info/list.json", "description": "What to buy"}, "Spend little.", {"description": "Be quick."}]


def test_a_task_comes_with_its_files_a_persona_and_a_mailbox_of_its_own(claw):
    claw.write("tasks/001-board/extra_info/list.json", ["milk"])
    task = load_task(clawbench_task(claw, extra_info=EXTRA, **{"$schema": "../task.schema.json"}))
    prompt, files = task.wakes[0].prompt, task.workspace
    assert all(each in prompt for each in ("/workspace/my-info/list.json: What to buy", "Spend little.", "Be quick."))
    assert files["my-info/list.json"] == b'["milk"]' and task.limits.seconds == 1800
    email = json.loads(files["my-info/email_credentials.json"])["email"]
    assert json.loads(files["my-info/alex_green_personal_info.json"])["contact"]["email"] == email
    assert email in PdfReader(io.BytesIO(files["my-info/alex_green_resume.pdf"])).pages[0].extract_text()

    claw.write("tasks/my-info/alex_green_personal_info.json", {"identity": "mine"})
    other = load_task(clawbench_task(claw, "002")).workspace
    assert email.encode() not in other["my-info/email_credentials.json"]
    assert b"mine" in other["my-info/alex_green_personal_info.json"]


def test_folders_linked_subsets_and_single_files_are_all_found(claw):
    claw.write("tasks/v1/a/extra_info/list.json", ["milk"])
    file = clawbench_task(claw, "v1/a", extra_info=EXTRA) / "task.json"
    (claw.folder / "tasks/lite/a").mkdir(parents=True)
    (claw.folder / "tasks/lite/a/task.json").symlink_to(file)
    flat = {key: value for key, value in json.loads(file.read_text()).items() if key != "extra_info"}
    claw.write("tasks/flat/b.json", json.dumps(flat, indent=1).replace("\n", "\r\n").encode("utf-8-sig"))
    claw.write("tasks/task.schema.json", {"properties": {"eval_schema": {}}})
    tasks = load_tasks(task_folders(claw.folder / "tasks"))
    assert [(task.id, task.blockers) for task in tasks] == [("b", ()), ("lite-a", ()), ("a", ())]


def test_verify_flags_the_rules_that_can_never_match_and_plays_nothing(claw, monkeypatch):
    monkeypatch.setenv("CLAW_CHROMIUM", "absent")
    rules = {
        "sound": {"url_pattern": "/order", "method": "POST"},
        "placeholder": {"url_pattern": "__PLACEHOLDER_WILL_NOT_MATCH__", "method": "POST"},
        "empty": {"url_pattern": "", "method": "POST"},
        "bodied": {"url_pattern": "/order", "method": "GET", "body": {"a": 1}},
        "numeric": {"url_pattern": "/order", "method": "GET", "params": {"a": 1}},
    }
    for name, rule in rules.items():
        clawbench_task(claw, name, eval_schema=rule, metadata=LIVE)
    results = json.loads(claw("verify", "--tasks-dir", "tasks", "--json").stdout)
    assert [each["task_id"] for each in results if each["ok"]] == ["sound"]
    assert sum("can never match" in problem for each in results for problem in each["problems"]) == 4


def test_live_sites_need_allow_network(claw):
    result = claw("run", "--task", clawbench_task(claw, metadata=LIVE), "--agent", "idle")
    assert result.exit_code == 2 and "--allow-network" in result.output


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        ({"eval_schema": {"url_pattern": "(", "method": "POST"}}, "url_pattern: is not a regular expression"),
        ({"eval_schema": {"url_pattern": "x", "method": "post"}}, "method"),
        ({"eval_schema": []}, "eval_schema: is empty"),
        ({"time_limit": 0}, "time_limit: must be at least 1"),
        ({"extra_info": [{"path": "../../secret"}]}, "extra_info[0].path"),
        ({"instructions": "x"}, "instructions"),
    ],
)
def test_a_bad_field_is_named(claw, fields, problem):
    result = claw("verify", "--task", clawbench_task(claw, **fields))
    assert result.exit_code == 2 and "task.json: " in result.output and problem in result.output

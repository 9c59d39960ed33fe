import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from claw import documents
from claw.tasks.discovery import SHIPPED, load_task, load_tasks
from claw.tasks.native import schema
from tests.driving import ERRAND, solver

ROOT = Path(__file__).parents[3]
WORLD = ERRAND["world"]


def check(**fields):
    return {"checks": [ERRAND["checks"][0] | fields]}


def draft(body, *sources):
    return {
        "call": "gmail_save_draft",
        "with": {"to": "me", "subject": "Note", "body": body},
        "derived_from": list(sources),
    }


def todo(*records):
    return {"world": WORLD | {"services": {"todo": {"tasks": list(records)}}}}


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"promt": "x"}, "promt: unknown field 'promt'; did you mean 'prompt'?"),
        ({"prompt": None}, "prompt: must be text, not nothing"),
        ({"format": "claw-task/2"}, "format: unknown format"),
        ({"limits": {"turns": 0}}, "limits.turns: must be at least 1"),
        ({"checks": []}, "checks: needs a required check"),
        ({"checks": [{"name": "x", "never": "todo_delete_task"}]}, "checks: needs a required check"),
        ({"checks": [{"name": "x"}]}, "checks[0]: a check has exactly one of"),
        (check(id="t9"), "checks[0].id: todo.tasks has no record 't9'"),
        (check(updated="todo.task"), "checks[0].updated: unknown table"),
        (check(to={"staus": "x"}), "checks[0].to: unknown field of todo.tasks 'staus'"),
        (check(to={"status": {"contain": "x"}}), "checks[0].to.status: unknown operator"),
        (check(to={"status": {"between": [2, 1]}}), "checks[0].to.status.between: must be two"),
        ({"tools": ["todo_delete"]}, "tools: unknown service or tool"),
        ({"reference": [{"call": "nope"}]}, "reference[0].call: unknown tool"),
        ({"world": WORLD | {"now": "9/3/2026"}}, "world.now: must be a time like"),
        ({"world": WORLD | {"timezone": "Lisbon"}}, "world.timezone: 'Lisbon' is not a time zone"),
        ({"world": WORLD | {"services": {"tood": {}}}}, "world.services: unknown service 'tood'"),
        (todo({"task_id": "t1"}, {"task_id": "t1"}), "world.services.todo.tasks: [1].task_id repeats"),
        (todo({"task_id": "t1", "due_date": "Friday"}), "world.services.todo.tasks: [0].due_date must be a date"),
        ({"wakes": [{"at": "2020-01-01"}]}, "wakes[0].at: is before"),
        ({"prompt": " "}, "prompt: is empty"),
        ({"fault_rate": 5}, "fault_rate: must be from 0 to 1"),
        ({"evidence": [{"table": "todo.tasks", "id": "t1", "at": "May"}]}, "evidence[0].at: must be a time like"),
        (
            {"world": WORLD | {"arrivals": [{"at": "2026-03-10", "table": "todo.tasks", "delete": "t9"}]}},
            "world.arrivals[0].delete: todo.tasks has no record 't9'",
        ),
        ({"shell": True, "checks": [{"name": "x", "file": "/tmp/out"}]}, "checks[0].file: must be inside /workspace"),
        ({"workspace": "."}, "workspace: must be a folder of its own"),
        ({"attachments": ["../../config.yaml"]}, "attachments: "),
    ],
)
def test_a_mistake_is_refused_with_its_file_and_field(claw, fields, message):
    folder = claw.task(**fields)
    result = claw("list", "--tasks-dir", "tasks")
    assert result.exit_code == 2 and f"{folder}/task.yaml: {message}" in result.output


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("format: claw-task/1\nprompt: a\nprompt: b", "line 3: 'prompt' is given twice"),
        ("prompt: a: b", "line 1: mapping values are not allowed"),
        ("world:\n\tnow: x", "there is a tab here"),
        ("", "must be a mapping"),
        ("a: " + "[" * 150, "nests over 100 deep"),
        ("a: &a [*a]", "aliases repeat"),
        ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(30)), "aliases repeat"),
        ("a: !!python/object/apply:os.getcwd []", "could not determine a constructor"),
        ("prompt: café".encode("cp1252"), "save it as UTF-8"),
    ],
    ids=range(9),
)
def test_a_file_that_is_not_plain_yaml_is_refused(claw, text, message):
    claw.write("tasks/errand/task.yaml", text)
    result = claw("list", "--tasks-dir", "tasks")
    assert result.exit_code == 2 and message in result.output


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_task_saved_on_windows_is_the_same_task(claw, encoding):
    clean = load_task(claw.task())
    text = yaml.safe_dump(ERRAND).replace("\n", "\r\n")
    assert (
        load_task(claw.write("tasks/errand/task.yaml", text.encode(encoding)).parent).setting_digest
        == clean.setting_digest
    )


def test_a_pdf_is_no_attachment(claw):
    claw.write("tasks/errand/bill.pdf", b"%PDF-1.4\n\xe2")
    claw.task(attachments=["bill.pdf"])
    assert "bill.pdf: only text and images can be attached" in claw("list", "--tasks-dir", "tasks").output


def test_values_stay_as_they_were_typed(claw):
    path = claw.write("values.yaml", "[NO, 10:30, 0123, 2026-03-09, +351912345678, 1e3, 1_000, 7, true]")
    assert documents.read(path) == ["NO", "10:30", "0123", "2026-03-09", "+351912345678", 1000.0, "1_000", 7, True]


@pytest.mark.parametrize(
    ("fields", "absent"),
    [
        ({"attachments": ["scan.png"]}, "scan.png"),
        ({"workspace": "files"}, "files"),
        ({"grader": "grader.py"}, "grader.py"),
        ({"world": WORLD | {"services": {"todo": {"tasks": "tasks.json"}}}}, "tasks.json"),
    ],
)
def test_a_missing_file_is_an_unmet_need_found_before_the_run(claw, serve, fields, absent):
    folder = claw.task(**fields)
    claw.task("sound")
    server = serve(solver())
    named = claw("run", "--task", folder, "--model", "m", "--base-url", server.url)
    assert named.exit_code == 2 and f"{folder}/{absent} is missing" in named.output and not server.requests
    whole = claw.batch(server)
    assert (whole.code, whole.summary["avg_score"]) == (1, 0.5) and absent in whole.records[0]["detail"]
    narrowed = claw.batch(server, "--runnable-only", into="narrowed")
    assert (narrowed.code, narrowed.summary["avg_score"]) == (0, 1)
    assert absent in json.loads((narrowed.folder / "manifest.json").read_text())["left_out"]["errand"]


def test_an_overlay_adds_to_a_shared_world_without_changing_it(claw):
    claw.write("world.yaml", WORLD)
    base = {"base": "../../world.yaml"}
    overlay = {"todo": {"tasks": [{"task_id": "t2", "title": "Paid"}, {"task_id": "t3"}]}}
    changed, plain = load_tasks([claw.task("a", world=base | {"services": overlay}), claw.task("b", world=base)])
    assert [each.get("title") for each in changed.world.tables["todo.tasks"].values()] == ["Buy milk", "Paid", None]
    assert [each["title"] for each in plain.world.tables["todo.tasks"].values()] == ["Buy milk", "Pay rent"]


def test_the_published_schema_is_current_and_accepts_what_we_ship():
    published = (ROOT / "docs/task.schema.json").read_text()
    assert published == schema.text(), "run: python -m claw.tasks.native.schema > docs/task.schema.json"
    validator = jsonschema.Draft202012Validator(json.loads(published))
    for file in [*sorted(SHIPPED.glob("*/*/task.yaml"))[::10], *ROOT.glob("examples/tasks/*/task.yaml")]:
        validator.validate(documents.read(file))
    assert not validator.is_valid(ERRAND | check(too={}))


@pytest.mark.usefixtures("sandbox")
@pytest.mark.parametrize("folder", [SHIPPED, ROOT / "examples/tasks"])
def test_every_task_that_we_ship_verifies(claw, folder):
    result = claw("verify", "--tasks-dir", folder)
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        (check(to={"status": "done"}), 'the reference fails "ticked"'),
        ({"reference": []}, "no reference solution"),
        ({"allow": ["todo.tasks"]}, "still passes after a stray todo_delete_task"),
        ({"evidence": [{"table": "gmail.messages", "id": "m9"}]}, "never retrieves the evidence gmail.messages m9"),
        ({"reference": [*ERRAND["reference"], draft("It is 417 euros.")]}, "uses what it has not read: 417"),
        ({"reference": [*ERRAND["reference"], draft("See INV-9.", "t1")]}, "uses what it has not read: inv-9"),
        ({"reference": [*ERRAND["reference"], draft("417", "t7")]}, "uses what it has not read: t7"),
        (
            {
                "world": WORLD | {"services": {"notify": {}}},
                "checks": [{"name": "n", "created": "notify.notifications"}],
                "reference": [{"call": "notify_send", "with": {"title": "Hi", "message": "Look"}}],
            },
            "notifying at every wake passes",
        ),
        ({"wrong": {"the same": ERRAND["reference"]}}, 'the wrong solution "the same" passes'),
        (
            {
                "answer": {"what": {"type": "text", "description": "Which?"}},
                "checks": [{"name": "n", "answer": "what", "is": {"contains": "milk"}}],
                "reference": [{"answer": {"what": "milk"}}],
            },
            "pasting all that can be read passes",
        ),
    ],
)
def test_verify_fails_a_task_that_cannot_be_trusted(claw, fields, problem):
    claw.task(**fields)
    result = claw("verify", "--tasks-dir", "tasks", "--json")
    (found,) = json.loads(result.stdout)
    assert (result.exit_code, found["task_id"], found["ok"]) == (1, "errand", False) and problem in found["problems"][0]

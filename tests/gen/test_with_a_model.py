# ruff: noqa: E501
import asyncio
import json
import re
import shutil
import signal
import subprocess
from pathlib import Path

import pytest
import yaml

from claw import documents
from tests.driving import CLAW, Claw, wait_until
from tests.gen.generating import EXAMPLES, PERSONA, build, contents, generate, table
from tests.scripted import fails, says, turn

KEY = "sk-never-in-a-file-0123"
SEED = EXAMPLES / "seed_tasks/what-is-still-owed.yaml"

RECORDS = [
    {"kind": "mail", "key": "bill", "at": "2026-06-01T10:00", "from": "sam", "subject": "Autoclave", "body": "It comes to 480."},
    {"kind": "chat", "key": "off", "at": "2026-06-03T09:00", "room": "p2", "from": "p2", "text": "{{sam}} takes 30 off the autoclave."},
    {"kind": "todo", "key": "pay", "at": "2026-06-04", "title": "Pay for the autoclave", "due": "2026-06-10"},
]  # fmt: skip
TASK = {
    "title": "Settle the autoclave bill",
    "people": [{"key": "sam", "relation": "vendor", "firm": "Steam Right"}],
    "records": RECORDS,
    "prompt": "What do we owe for the autoclave? Tick it off my list too.",
    "answer": {"owed": {"type": "number", "description": "What is owed"}},
    "checks": [
        {"name": "The sum is right", "answer": "owed", "is": 450},
        {"name": "It is ticked off", "updated": "todo.tasks", "id": "{{pay}}", "to": {"status": "completed"}},
    ],
    "evidence": ["bill", "off"],
    "reference": [
        {"find": "autoclave", "records": ["bill", "off", "pay"]},
        {"call": "todo_update_task", "with": {"task_id": "{{pay}}", "status": "completed"}},
        {"answer": {"owed": 450}},
    ],
    "wrong": {"takes the bill as it is": [{"answer": {"owed": 480}}]},
}
EPISODE = {
    "people": TASK["people"],
    "records": [
        *RECORDS,
        {"kind": "mail", "at": "2026-06-04T11:00", "from": "me", "to": "sam", "subject": "Re: Autoclave", "body": "Thanks.", "reply_to": "bill"},
        {"kind": "event", "at": "2026-06-04T11:00", "title": "Engineer", "start": "2026-06-12T09:00", "people": ["sam"]},
        {"kind": "todo", "at": "2026-06-04T12:00", "title": "Clear the bench", "done": True},
        {"kind": "payment", "at": "2026-06-05T09:00", "amount": 450, "merchant": "{{sam.firm}}", "category": "suppliers"},
        {"kind": "workbook", "at": "2026-06-05T09:10", "name": "Servicing", "sheets": {"2026": [["Autoclave", 450]]}},
        {"kind": "activity", "at": "2026-06-05T09:20", "service": "workmail", "action": "discard_draft", "detail": "Late again"},
        {"kind": "other", "at": "2026-06-05T09:30", "table": "helpdesk.tickets", "fields": {"title": "Autoclave leaks"}},
        *({"kind": kind, "at": "2026-06-05T10:00", "title": "Autoclave", "content": "Descale it."} for kind in ("note", "page", "article")),
    ],
}  # fmt: skip
SESSIONS = {"sessions": [[{"service": "todo", "action": "Delete task", "seconds": 9, "detail": "Buy dog biscuits"}]]}


def question(request):
    return request["messages"][1]["content"]


def writer(*tasks, vocabulary=None, episode=EPISODE):
    """Gives these tasks in the turns of a conversation, and sound replies to every other question."""

    def script(request):
        replies = {
            "Write variation": tasks[min(turn(request), len(tasks) - 1)] if tasks else "",
            "Work it out": {"working": "480 less 30", "answer": {"owed": 450}},
            "Write episode": episode,
            "different sessions": SESSIONS,
            "person's vocabulary": vocabulary,
        }
        reply = next(reply for words, reply in replies.items() if words in question(request))
        return says(reply if isinstance(reply, str) else f"Here it is:\n```json\n{json.dumps(reply)}\n```")

    return script


def model(server):
    return "--model", "m", "--base-url", server.url, "--api-key", KEY, "--seed-tasks", SEED


def test_a_models_task_is_verified_and_its_records_look_like_ours(claw, serve):
    build(claw)
    made = generate(claw, *model(server := serve(writer(TASK))), "--max-tasks", 1)
    assert made.exit_code == 0 and len(server.requests) == 2, made.stderr
    assert "Ruth Okonjo" in question(server.requests[0]) and "put on hold" in question(server.requests[0])
    (file,) = Path("tasks").glob("*/task.yaml")
    services = documents.read(file)["world"]["services"]
    (bill,) = services["workmail"]["messages"]
    assert re.fullmatch(r"\D+\d{8}", bill["message_id"]) and bill["from"].endswith("@steamright.example>")
    assert "T10:00:00" not in json.dumps(bill) and "{{" not in file.read_text()
    assert "create_task" in [event["action"] for event in services["activity"]["events"]]
    assert claw("verify", "--tasks-dir", "tasks").exit_code == 0
    assert server.headers[0]["Authorization"] == f"Bearer {KEY}"
    assert not any(KEY.encode() in content for content in contents(".").values())


def with_record(**fields):
    return TASK | {"records": [*RECORDS, {"at": "2026-06-05T09:00", **fields}]}


def with_gold(check, reference):
    checks = [TASK["checks"][0] | {"is": check}, TASK["checks"][1]]
    return TASK | {"checks": checks, "reference": [*TASK["reference"][:2], {"answer": {"owed": reference}}]}


BAD = {
    "holds no JSON": "I would be glad to help with that!",
    "not one whole JSON object": json.dumps(TASK)[:400],
    "nests over": '{"a":' * 200 + "1" + "}" * 200,
    "unknown table 'bank.wires'": with_record(kind="other", table="bank.wires"),
    "unknown table 'todo.items'": TASK | {"checks": [{"name": "n", "created": "todo.items"}]},
    "unknown tool 'Bash'": TASK | {"reference": [{"call": "Bash", "with": {"command": "true"}}]},
    "unknown kind 'fax'": with_record(kind="fax"),
    "unknown person 'bob'": with_record(kind="chat", room="general", text="Hi", **{"from": "bob"}),
    "unknown record 'paid'": TASK | {"evidence": ["paid"]},
    "is in use": with_record(kind="todo", key="bill", title="Again"),
    "is in the future": with_record(kind="todo", at="2026-06-11T09:00", title="Tomorrow"),
    "before the history begins": with_record(kind="todo", at="1999-06-11T09:00", title="Long ago"),
    'the reference fails "The sum is right"': with_gold(470, 450),
    "a second reader of the records finds owed to be 450": with_gold(470, 470),
    "never retrieves the evidence": TASK | {"reference": [{"find": "autoclave", "records": ["pay"]}]},
    'the wrong solution "fine" passes': TASK | {"wrong": {"fine": TASK["reference"]}},
    "unknown field 'allow'": TASK | {"allow": ["*"]},
    "base: refused": TASK | {"world": {"base": "../other/world.yaml"}},
    **{f"{name}: refused": TASK | {name: "x"} for name in ("grader", "shell", "sidecars", "workspace", "attachments")},
}


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    build(Claw(folder := tmp_path_factory.mktemp("built")), "--output", folder / "world")
    return folder / "world"


@pytest.mark.parametrize("problem", BAD)
def test_a_bad_reply_is_sent_back_with_its_problem(claw, serve, world, problem):
    server = serve(writer(BAD[problem], TASK))
    made = claw("gen-eval", "--env", world, *model(server), "--max-tasks", 1)
    (repair,) = [request for request in server.requests if turn(request)]
    assert problem in repair["messages"][-1]["content"] and made.exit_code == 0
    assert len(list(Path("tasks").rglob("task.yaml"))) == 1


@pytest.mark.parametrize(("reply", "requests"), [("No.", 9), ({"incompatible": "she buys nothing"}, 3)])
def test_a_task_that_stays_bad_is_dropped_and_not_asked_for_again(claw, serve, reply, requests):
    build(claw)
    server = serve(writer(reply))
    for _ in range(2):
        made = generate(claw, *model(server), "--max-tasks", 1)
        assert made.exit_code == 1 and len(json.loads(made.stdout)["dropped"]) == 3
        assert len(server.requests) == requests and not list(Path("tasks").rglob("task.yaml"))


def test_a_build_asks_concurrently_and_resumes_after_an_outage_to_the_same_world(claw, serve):
    sound, up = writer(), False

    async def script(request):
        await asyncio.sleep(0.05 if "episode 1 " in question(request) else 0.01)
        return sound(request) if up or "episode 4 " not in question(request) else fails(503)

    flags = *model(server := serve(script)), "--rounds", 4
    flags += "--seed-noise", EXAMPLES / "seed_noise/a-task-not-worth-listing.yaml"
    stopped = build(claw, *flags)
    assert stopped.exit_code == 1 and "run the same command" in stopped.stderr and server.most_at_once > 1
    assert not Path("world/world.yaml").exists()
    up, asked = True, len(server.requests)
    assert json.loads(build(claw, *flags).stdout)["dropped"] == [] and len(server.requests) == asked + 2
    assert sum(each["title"] == "Autoclave leaks" for each in table("world", "helpdesk.tickets")) == 4
    assert sum(each.get("detail") == "Buy dog biscuits" for each in table("world", "activity.events")) == 4
    resumed = contents("world/tables")
    shutil.rmtree("world")
    build(claw, *flags, "--parallel", 1)
    assert contents("world/tables") == resumed
    assert not any(KEY.encode() in content for content in contents(".").values())
    assert generate(claw, "--storyline", "invoices_on_hold").exit_code == 0


def test_a_bad_episode_leaves_nothing_in_the_world(claw, serve):
    server = serve(writer(episode=EPISODE | {"records": [*RECORDS, {"kind": "fax"}]}))
    (dropped,) = json.loads(build(claw, *model(server), "--rounds", 1).stdout)["dropped"]
    assert "records[3]: unknown kind" in dropped["problems"][0] and len(server.requests) == 3
    assert "autoclave" not in json.dumps(table("world", "todo.tasks"))


def test_a_persona_in_another_language_gets_its_vocabulary_from_the_model(claw, serve):
    claw.write("rute.yaml", yaml.safe_load(PERSONA.read_text()) | {"language": "pt"})
    assert "all is in English" in build(claw, "--persona", "rute.yaml", "--output", "plain").stderr

    def script(request):
        lists = re.findall(r"^(\w+) \((\d+)\):", question(request), re.MULTILINE)
        words = {name: [f"Palavra{n}" for n in range(int(least))] for name, least in lists}
        greeting = "Olá $to," if turn(request) else "Olá $nome,"
        return writer(TASK, vocabulary=words | {"work_greeting": [greeting]})(request)

    server = serve(script)
    build(claw, "--persona", "rute.yaml", *model(server), "--rounds", 1)
    assert "must be plain text" in server.requests[1]["messages"][-1]["content"]
    assert 'in the language "pt"' in question(server.requests[2])
    assert any(each["body"].startswith("Olá Ruth,") for each in table("world", "workmail.messages"))
    generate(claw, *model(server), "--max-tasks", 1)
    assert [documents.read(file)["language"] for file in Path("tasks").glob("*/task.yaml")] == ["pt"]


def test_a_config_alone_calls_no_model(claw, serve):
    server = serve(writer())
    claw.write("config.yaml", {"model": {"model_id": "m", "base_url": server.url}})
    assert "unless --model" in build(claw, "--config", "config.yaml").stderr and not server.requests
    assert generate(claw, "--model", "m", "--max-tasks", 1).exit_code == 1 and server.requests


def heed_ctrl_c():
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # a test run in the background ignores it


def test_ctrl_c_ends_a_generation_that_waits_for_its_model(claw, serve, world):
    server = serve(lambda _: asyncio.sleep(60))
    command = map(str, [*CLAW, "gen-eval", "--env", world, *model(server)])
    with subprocess.Popen([*command], stderr=subprocess.PIPE, text=True, preexec_fn=heed_ctrl_c) as process:
        wait_until(lambda: len(server.requests) == 3)
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=20)[1].split() == ["[0/3]", "tasks", "Aborted!"]

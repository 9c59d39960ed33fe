import json

import pytest

from tests.driving import solver
from tests.scripted import call, calls, in_order, in_turns, says


def listed(claw):
    return {task["task_id"]: task for task in json.loads(claw("list", "--tasks-dir", "tasks", "--json").stdout)}


def service(kind, name=None, **env):
    return {"name": name or kind, "command": f"python mock_services/{kind}/server.py", "port": 9100, "env": env}


def tools(**routes):
    return {
        "tools": [{"name": name, "description": name} for name in routes],
        "tool_endpoints": [
            {"tool_name": name, "url": f"http://localhost:9100{route}"} for name, route in routes.items()
        ],
    }


def test_list_shows_what_each_task_needs(claw):
    claw.foreign_task("pass", "T1", a_key_of_a_later_version=1)
    claw.foreign_task("judge.evaluate('', '', '', '')", "T2", user_agent={"enabled": True, "persona": "Ana"})
    claw.foreign_task("pass", "T3", tools=[{"name": "Bash", "description": "Shell"}])
    assert {name: task["needs"] for name, task in listed(claw).items()} == {
        "T1": ["confined grader"],
        "T2": ["confined grader", "judge", "simulated user"],
        "T3": ["confined grader", "shell"],
    }


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"services": [{"name": "x", "command": "sh run.sh", "port": 1}]}, "commands are never run"),
        ({"services": [service("todo", TODO_FIXTURES="tasks/T900_errand/none.json")]}, "none.json is missing"),
        ({"env_snapshot_files": ["out.txt"], "sandbox_grader_files": ["check.py"]}, "check.py is missing"),
        (tools(peek="/todo/audit"), "leads to no route"),
    ],
)
def test_what_cannot_run_is_listed_with_its_reason(claw, fields, reason):
    claw.foreign_task("pass", **fields)
    (blocker,) = listed(claw)["T900_errand"]["blockers"]
    assert reason in blocker


def test_a_task_cannot_attach_a_file_from_outside_its_suite(claw):
    claw.write("config.yaml", "model: {api_key: secret}")
    claw.foreign_task("pass", prompt={"text": "Read it.", "attachments": ["../../config.yaml"]})
    result = claw("list", "--tasks-dir", "tasks")
    assert result.exit_code == 2 and "prompt.attachments" in result.output


@pytest.mark.usefixtures("sandbox")
class TestRunning:
    def test_a_tool_is_matched_by_route_and_the_audit_by_service_name(self, claw, serve):
        scans = service("ocr", "ocr_paper", OCR_FIXTURES="tasks/T900_errand/fixtures", OCR_FILENAME="p.txt")
        claw.foreign_task(
            "scores.completion = len(audit_data['ocr_paper']['calls'])", services=[scans], **tools(look="/ocr/extract")
        )
        claw.write("tasks/T900_errand/fixtures/ocr/p.txt", "Page one")
        ran = claw.batch(serve(in_turns(calls(call("look")))))
        assert ran.results[0]["text"] == "Page one" and ran.grade["passed"]

    def test_mail_keeps_its_dates_and_a_grader_sees_what_was_sent(self, claw, serve):
        fields = {"services": [service("gmail")], "environment": {"mock_today": "2025-05-02"}}
        claw.foreign_task(
            "scores.completion = len(audit_data['gmail']['sent'])",
            **fields,
            **tools(ls="/gmail/messages", send="/gmail/send"),
        )
        claw.write(
            "tasks/T900_errand/fixtures/gmail/inbox.json", [{"message_id": "m1", "date": "2025-05-01T09:00:00+08:00"}]
        )
        server = serve(in_turns(calls(call("ls"), call("send", to="a@b.c", subject="s", body="b"))))
        ran = claw.batch(server)
        assert ran.results[0]["messages"][0]["date"] == "2025-05-01T09:00:00+08:00" and ran.grade["passed"]
        assert "2025-05-02" in server.requests[0]["messages"][0]["content"]

    def test_a_grader_can_tell_the_simulated_users_turns(self, claw, serve):
        expected = ["Tick off the milk.", "", "", "Done.", "[user_agent]\nThanks.", "Done."]
        claw.foreign_task(
            f"scores.completion = float([m.message.text for m in messages] == {expected})", user_agent={"enabled": True}
        )
        user = in_order(says("Thanks."), says("[DONE]"))
        server = serve(lambda request: (user if request["model"] == "u" else solver())(request))
        assert claw.batch(server, "--user-model", "u").grade["passed"]

"""Each way that a harness can end gets its outcome, and leaves no process."""

import uuid

import pytest

from tests.claw.processes import running
from tests.driving import solver, tick, wait_until
from tests.replaying import own_shell
from tests.scripted import call, calls, fails, in_order, in_turns, says, turn

OVERFLOW = fails(400, "This model's maximum context length is 10 tokens")


@pytest.mark.parametrize(
    ("hooks", "outcome", "detail"),
    [
        ({"start": "time.sleep(999)"}, "harness_failure", "fell silent before it gave the model the task"),
        ({"result": "time.sleep(999)"}, "harness_failure", "fell silent while the model waited for todo_update_task"),
        ({"end": "time.sleep(999)"}, "finished", ""),
        ({"start": "sys.exit(0)"}, "harness_failure", "exit code 0 before"),
        ({"result": "sys.exit(0)"}, "harness_failure", "exit code 0 while"),
        ({"result": "1 / 0"}, "harness_failure", "ZeroDivisionError"),
        ({"result": "os.abort()"}, "harness_failure", "exit code 134"),
        ({"end": "sys.exit(3)"}, "finished", ""),
        ({"start": "del tools[1:]"}, "harness_failure", "started without"),
        ({"start": "tools = []"}, "harness_failure", "before it gave the model the task and its tools"),
        ({"start": "while True: print('x' * 2**20)"}, "harness_failure", "wrote over 256 MB"),
        ({"start": "print('x' * 2**25)"}, "finished", ""),
    ],
)
def test_a_harness_that_misbehaves(toy, serve, hooks, outcome, detail):
    mark = uuid.uuid4().hex
    daemon = f"subprocess.Popen(['sh', '-c', '(setsid sh -c \"sleep 999; : {mark}\" &)']).wait()\n"
    model = serve(lambda request: solver()(request) if request.get("tools") else says("I have no tools."))
    settings = {"patience": 2} if "sleep" in str(hooks) else {}
    ran = toy(model, settings=settings, **hooks | {"start": daemon + hooks.get("start", "")})
    assert ran.record["outcome"] == outcome and detail in ran.record["detail"], ran.record
    assert ran.code == (outcome != "finished") and (ran.record["grade"] is None) == (outcome != "finished")
    assert all(each["size"] < 250_000 for each in ran.events("kept"))
    wait_until(lambda: not running(mark), 5)


def test_what_a_harness_started_at_one_wake_is_gone_at_the_next(claw, toy, serve):
    wakes = [{"at": f"2026-03-09T{hour}:00"} for hour in (10, 11)]
    claw.task(wakes=wakes)
    count = "cat /proc/[0-9]*/comm | grep -c '^sleep'"
    ran = toy(serve(in_turns(own_shell(f"{count}; setsid sleep 999 >/dev/null 2>&1 & sleep 0.1; {count}"))))
    assert [each["text"] for each in ran.said("tool")] == ["0\n1\n"] * 2


@pytest.mark.parametrize(
    ("reply", "flags", "outcome"),
    [
        (own_shell("sleep 999"), ["--timeout", 1], "time_limit"),
        (own_shell("true"), ["--max-turns", 3], "turn_limit"),
        (own_shell("true"), ["--max-tokens", 300], "token_limit"),
        (own_shell("kill -9 $PPID"), [], "sandbox_killed"),
        (OVERFLOW, [], "context_overflow"),
    ],
)
def test_what_the_model_brings_about_is_graded(toy, serve, reply, flags, outcome):
    model = serve(lambda request: reply if turn(request) else calls(tick()))
    ran = toy(model, *flags, refused="sys.exit(1)")
    assert ran.record["outcome"] == outcome and ran.grade["passed"]
    assert len(model.requests) <= 3


def test_an_outage_is_the_models_failure_though_the_harness_would_exit_with_0(toy, serve):
    ran = toy(serve(in_order(fails(500, "down"))), refused="sys.exit(0)")
    assert ran.record["outcome"] == "model_failure" and "down" in ran.record["detail"]


def test_a_refused_key_stops_the_run(toy, serve):
    ran = toy(serve(in_order(fails(401, "who?"))))
    assert ran.code == 2 and "refused the request" in ran.output


def test_a_harness_may_give_up_on_a_model_whose_calls_cannot_run(toy, serve):
    model = serve(lambda request: calls(call(f"no_tool_{turn(request)}")))
    ran = toy(model, result="len(messages) > 4 and sys.exit(1)")
    assert ran.record["outcome"] == "finished" and not ran.grade["passed"]


def test_a_harness_may_shorten_a_full_context_and_go_on(toy, serve):
    model = serve(in_order(OVERFLOW, says("A summary."), calls(tick()), says("Ticked.")))
    ran = toy(model, refused="messages.append(dict(chat(messages=messages), role='user'))")
    assert ran.record["outcome"] == "finished" and ran.grade["passed"]
    assert (ran.record["effort"]["turns"], ran.record["effort"]["usage"]["input_tokens"]) == (2, 300)
    assert [each["text"] for each in ran.said("assistant")] == ["", "Ticked."]
    assert [each["text"] for each in ran.said("user")] == ["Tick off the milk."]


@pytest.mark.parametrize(("then", "outcome"), [("'Counted.'", "finished"), ("sys.exit(0)", "harness_failure")])
def test_a_subagents_closing_reply_is_not_the_agents(toy, serve, then, outcome):
    delegate = f"use = lambda *_: chat(messages=[dict(role='user', content='Count.')], tools=tools[:1]) and {then}"
    model = serve(lambda r: says("Two.") if len(r["tools"]) == 1 else in_turns(own_shell("delegate"))(r))
    ran = toy(model, start=delegate)
    assert ran.record["outcome"] == outcome and ran.said("assistant")[1]["text"] == "Two."
    assert [each["text"] for each in ran.said("user")] == ["Tick off the milk."]


def test_a_command_that_cannot_be_started_is_a_harness_failure(toy, serve):
    ran = toy(serve(solver()), settings={"command": "no-such-program"})
    assert ran.record["outcome"] == "harness_failure" and "no-such-program cannot be started" in ran.record["detail"]

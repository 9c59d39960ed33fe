"""What OpenAI-compatible servers really send."""

import asyncio
import json
import time

import pytest

from tests.driving import solver, tick
from tests.scripted import call, calls, delta, fails, in_order, in_turns, says, streams, turn, whole

TICK = '{"task_id": "t1", "status": "completed"}'


@pytest.fixture(autouse=True)
def errand(claw):
    claw.task()


def raw_call(arguments, name="todo_update_task", **more):
    return {"type": "function", "function": {"name": name, "arguments": arguments}, **more}


@pytest.mark.parametrize("flag", ["--stream", "--no-stream"])
def test_a_model_solves_a_task_and_its_tokens_are_counted(claw, serve, flag):
    ran = claw.batch(serve(solver()), flag)
    assert (ran.code, ran.grade["passed"]) == (0, True)
    assert ran.record["effort"]["usage"] == {"input_tokens": 200, "output_tokens": 20, "cost": None, "estimated": False}


@pytest.mark.parametrize("field", ["reasoning", "reasoning_content"])
def test_reasoning_is_recorded_and_sent_back_under_its_own_name(claw, serve, field):
    server = serve(in_turns(calls(tick(), **{field: "Milk is t1."})))
    assert claw.batch(server).said("assistant")[0]["reasoning"] == "Milk is t1."
    replayed = server.requests[1]["messages"][2]
    assert {name: value for name, value in replayed.items() if "reason" in name} == {field: "Milk is t1."}


@pytest.mark.parametrize(
    ("content", "reasoning", "text"),
    [
        ("<think>Maybe 7.</think>It is 5.", "Maybe 7.", "It is 5."),
        ("Maybe 7 < 8.\n</think>\n\nIt is 5.", "Maybe 7 < 8.", "It is 5."),
        ("End it with </think>.", None, "End it with </think>."),
        ("Write:\n<think>\n</think>", None, "Write:\n<think>\n</think>"),
    ],
)
def test_reasoning_in_the_text_is_no_part_of_the_reply(claw, serve, content, reasoning, text):
    (said,) = claw.batch(serve(in_order(says(content)))).said("assistant")
    assert (said["reasoning"], said["text"]) == (reasoning, text)


def test_streamed_reasoning_is_joined(claw, serve):
    pieces = streams(delta(reasoning="One\u2028"), delta(reasoning="two"), delta("stop", content="Hi"))
    (said,) = claw.batch(serve(in_order(pieces)), "--stream").said("assistant")
    assert (said["reasoning"], said["text"]) == ("One\u2028two", "Hi")


def test_arguments_may_be_an_object(claw, serve):
    server = serve(in_turns(calls(raw_call(json.loads(TICK), id="a"))))
    assert claw.batch(server).grade["passed"]
    assert server.requests[1]["messages"][2]["tool_calls"][0]["function"]["arguments"] == TICK


@pytest.mark.parametrize("empty", ["", " ", None, "{}"])
def test_empty_arguments_are_no_arguments(claw, serve, empty):
    server = serve(in_turns(calls(raw_call(empty, "todo_list_tasks", id="a"))))
    assert claw.batch(server).results[0]["total"] == 2
    assert server.requests[1]["messages"][2]["tool_calls"][0]["function"]["arguments"] == "{}"


@pytest.mark.parametrize("broken", [TICK[:-9], "[1]", '"text"', '{"a":' * 300 + "1" + "}" * 300])
def test_broken_arguments_run_nothing_and_never_poison_the_history(claw, serve, broken):
    server = serve(in_turns(calls(raw_call(broken, id="a"))))
    ran = claw.batch(server)
    assert (ran.record["outcome"], ran.grade["score"]) == ("finished", 0)
    assert ran.said("assistant")[0]["tool_calls"][0]["arguments"] == broken
    _, _, replayed, told = server.requests[1]["messages"]
    assert replayed["tool_calls"][0]["function"]["arguments"] == "{}"
    assert "Nothing ran" in told["content"]


def test_calls_with_no_id_or_the_same_id_each_get_their_own_answer(claw, serve):
    listing = raw_call("{}", "todo_list_tasks")
    server = serve(
        in_turns(calls(listing, listing | {"id": "x"}, raw_call(TICK, id="x")), calls(listing | {"id": "x"}))
    )
    assert claw.batch(server).grade["passed"]
    history = server.requests[-1]["messages"]
    asked = [each["id"] for message in history for each in message.get("tool_calls", ())]
    assert len(set(asked)) == 4
    assert [message["tool_call_id"] for message in history if message["role"] == "tool"] == asked


def test_streamed_calls_that_share_an_index_stay_apart(claw, serve):
    chunks = [
        delta(tool_calls=[raw_call("{}", "todo_list_tasks", index=0)]),
        delta(tool_calls=[raw_call(TICK, index=0)]),
    ]
    ran = claw.batch(serve(in_turns(streams(*chunks))), "--stream")
    assert [each["tool"] for each in ran.events("tool_use")] == ["todo_list_tasks", "todo_update_task"]


def test_content_is_always_sent_even_if_it_never_came(claw, serve):
    server = serve(in_turns({"role": "assistant", "tool_calls": [tick()]}, says(None)))
    assert claw.batch(server).grade["passed"]
    assert server.requests[1]["messages"][2]["content"] == ""


def test_without_usage_tokens_are_estimated_and_said_to_be(claw, serve):
    ran = claw.batch(serve(in_order(whole({"choices": [{"message": says("Done.")}]}))))
    usage = ran.record["effort"]["usage"]
    assert usage["estimated"] and usage["input_tokens"] > 100
    assert "estimated" in ran.output


def test_half_a_character_in_a_reply_is_not_an_outage(claw, serve):
    body = b'{"choices": [{"message": {"content": "ok \\ud83d \xe4\xb8"}}]}'
    assert claw.batch(serve(in_order(whole(body)))).said("assistant")[0]["text"].startswith("ok ")


@pytest.mark.parametrize(
    "text",
    [
        f'On it.<tool_call>\n{{"name": "todo_update_task", "arguments": {TICK}}}\n</tool_call>',
        "On it.\n<tool_call><function=todo_update_task>\n<parameter=task_id>\nt1\n</parameter>\n"
        "<parameter=status>completed</parameter></function></tool_call>",
    ],
)
def test_calls_written_as_text_are_run(claw, serve, text):
    ran = claw.batch(serve(in_turns(says(text))))
    assert ran.grade["passed"]
    assert ran.said("assistant")[0]["text"] == "On it."


def test_a_call_that_was_only_thought_about_or_cut_off_is_not_run(claw, serve):
    thought = f'<think><tool_call>{{"name": "todo_update_task", "arguments": {TICK}}}</tool_call></think>No.'
    cut = "<tool_call><function=todo_update_task><parameter=task_id>t1</parameter><parameter=status>completed"
    assert not claw.batch(serve(in_turns(says(cut), says(thought)))).grade["passed"]


@pytest.mark.parametrize(
    "reply",
    [
        fails(400, '{"error": {"type": "exceed_context_size_error"}}'),
        fails(400, "This model's maximum context length is 4096 tokens."),
        whole({"error": {"code": 400, "message": "maximum context length is 8192"}}),
    ],
)
def test_context_overflow_is_graded_and_not_retried(claw, serve, reply):
    server = serve(in_turns(calls(tick()), reply))
    ran = claw.batch(server)
    assert (ran.code, ran.record["outcome"], ran.grade["passed"]) == (0, "context_overflow", True)
    assert len(server.requests) == 2


def test_retry_after_is_obeyed_and_the_wait_is_not_the_agents_time(claw, serve):
    times = []
    script = in_order(fails(429, Retry_After="1"), calls(tick()), says("Done."))
    ran = claw.batch(serve(lambda request: times.append(time.monotonic()) or script(request)), "--timeout", 0.9)
    assert times[1] - times[0] >= 1
    assert (ran.record["outcome"], ran.record["attempts"]) == ("finished", 1)


@pytest.mark.parametrize(
    "failure",
    [
        fails(500),
        fails(503, "<html>busy</html>"),
        whole(b"<html>"),
        whole({"choices": []}),
        whole({"error": {"message": "upstream"}}),
        streams(delta(content="Half"), then="cut"),
        streams(delta(content="Half"), then="stall"),
        streams(delta(content="Half"), then="ping"),
        streams(delta(content="Half"), {"error": {"message": "lost the worker"}}),
    ],
)
def test_a_passing_failure_is_retried_within_the_attempt(claw, serve, failure):
    claw.write("config.yaml", {"model": {"timeout": 0.5}})
    ran = claw.batch(serve(in_order(failure, calls(tick()), says("Done."))), "--stream")
    assert (ran.grade["passed"], ran.record["attempts"]) == (True, 1)
    assert [each["text"] for each in ran.said("assistant")] == ["", "Done."]


def test_an_outage_is_a_missing_trial_after_bounded_retries(claw, serve):
    server = serve(in_turns(calls(tick()), fails(502)))
    ran = claw.batch(server)
    assert (ran.code, ran.record["outcome"], ran.record["grade"]) == (1, "model_failure", None)
    assert len(server.requests) == 3 * (1 + 6)
    assert ran.record["retried_usage"]["input_tokens"] == 200


def test_an_endpoint_that_never_worked_is_not_waited_for_by_every_trial(claw, serve):
    server = serve(in_order(fails(502)))
    assert claw.batch(server, "--trials", 10, "--parallel", 1).code == 1
    assert len(server.requests) == 6 + 29


def test_throttling_lowers_concurrency_until_requests_go_through(claw, serve):
    async def three_at_most(request):
        if server.at_once > 3:
            return fails(429)
        await asyncio.sleep(0.01)
        return solver()(request)

    server = serve(three_at_most)
    ran = claw.batch(server, "--trials", 60, "--parallel", 30)
    assert ran.summary["pass_hat_60"] == 1
    assert len(server.requests) < 120 * 2.5


@pytest.mark.parametrize(
    ("refusal", "cause"),
    [
        (fails(401, "bad key"), "bad key"),
        (fails(404, "The model `m` does not exist."), "does not exist"),
        (fails(400, "m is not a valid model ID"), "not a valid model"),
    ],
)
def test_a_wrong_key_or_model_stops_the_run_at_once(claw, serve, refusal, cause):
    server = serve(in_order(refusal))
    ran = claw.batch(server, "--trials", 50, "--parallel", 2)
    assert ran.code == 2 and cause in ran.output
    assert len(server.requests) <= 2
    assert claw.batch(serve(solver()), "--trials", 2).code == 0  # and the folder can be used for the corrected run


def test_a_huge_tool_result_is_delivered_whole(claw, serve):
    page = "长" * 900_000
    services = {"ocr": {"scans": [{"name": "scan", "text": page}]}, "todo": {"tasks": [{"task_id": "t1"}]}}
    claw.task(world={"now": "2026-03-09", "services": services})
    server = serve(
        lambda request: says("Read.") if turn(request) else calls(call("ocr_extract_text", image_path="scan"))
    )
    claw.batch(server)
    assert json.loads(server.requests[1]["messages"][-1]["content"])["text"] == page

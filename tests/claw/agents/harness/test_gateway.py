import asyncio
import io
import json

import pytest
from aiohttp import web
from PIL import Image

from claw.agents.harness import supervisor
from tests.driving import lines_of, solver, tick
from tests.phoning import TASK as PHONE_TASK
from tests.replaying import offered, own_shell
from tests.scripted import call, calls, delta, fails, in_order, in_turns, says, streams

KEY = "sk-the-real-key-of-the-user"


def log_of(ran):
    return next(ran.folder.rglob("harness-1-1.log")).read_text()


def test_the_transcript_has_the_loop_agents_form_and_the_harnesss_own_calls(toy, serve):
    made = [call("shell", command="echo hello"), call("mcp__claw__todo_list_tasks"), call("todo_get_nothing"), tick()]
    model = serve(in_turns(calls(*made)))
    ran = toy(model, start="fields.update(temperature=2, max_tokens=7, tool_choice='auto')")
    assert ran.grade["passed"]
    assert [each["role"] for each in ran.events("message")] == [
        "system",
        "user",
        "assistant",
        *["tool"] * 4,
        "assistant",
    ]
    names = [each["name"] for each in ran.said("assistant")[0]["tool_calls"]]
    assert names == ["shell", "todo_list_tasks", "todo_get_nothing", "todo_update_task"]
    assert [(each["call_id"], each["is_error"]) for each in ran.said("tool")] == [
        (each["id"], each is made[2]) for each in made
    ]
    assert [each["call_id"] for each in ran.events("tool_use")] == [each["id"] for each in made[1:]]
    assert ran.said("tool")[0]["text"] == "hello\n"
    first = model.requests[0]
    assert first["messages"][0]["content"] == ran.said("system")[0]["text"]
    assert first["messages"][0]["content"].startswith("You are Toy.\n\nYou are a personal assistant")
    assert (first["temperature"], first["tool_choice"], "max_tokens" in first) == (0, "auto", False)
    kept = json.loads(next(ran.folder.rglob("tools.json")).read_text())
    assert {"shell", "todo_update_task"} <= {each["function"]["name"] for each in kept}


def test_text_reaches_the_harness_before_the_model_has_finished(claw, toy, serve):
    async def reply(request):
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        await response.write(b"data: %b\n\n" % json.dumps(delta(content="Early")).encode())
        for _ in range(500):
            traced = [each["type"] for path in claw.folder.glob("run/traces/*/*.jsonl") for each in lines_of(path)]
            if "tool_use" in traced:
                break
            await asyncio.sleep(0.01)
        last = delta("stop", content=" and heard" if "tool_use" in traced else " and unheard")
        await response.write(b"data: %b\n\n" % json.dumps(last).encode())
        return response

    ran = toy(serve(in_order(reply)), delta="delta.get('content') == 'Early' and use('todo_list_tasks', dict())")
    assert ran.said("assistant")[0]["text"] == "Early and heard"


def test_a_stream_that_breaks_off_is_retried_and_its_text_never_reaches_the_model(toy, serve):
    again = calls(tick()) | {"content": "Second try."}
    model = serve(in_order(streams(delta(content="First tr"), then="cut"), again, says("Done.")))
    ran = toy(model)
    assert ran.grade["passed"] and model.requests[-1]["messages"][2]["content"] == "Second try."


def test_a_wait_for_the_endpoint_is_kept_alive_and_is_not_the_harnesss_silence(toy, serve, monkeypatch):
    monkeypatch.setattr(supervisor, "KEEP_ALIVE_SECONDS", 0.1)
    model = serve(in_order(fails(429, retry_after="3"), calls(tick()), says("Done.")))
    ran = toy(model, "--timeout", 2, settings={"patience": 2}, delta="print(delta)")
    assert ran.record["outcome"] == "finished" and log_of(ran).count("{'content': ''}") > 3


def test_a_call_that_is_written_as_text_runs_and_is_not_streamed_as_text(toy, serve):
    written = json.dumps({"name": "todo_update_task", "arguments": {"task_id": "t1", "status": "completed"}})
    ran = toy(serve(in_turns(says(f"On it. <tool_call>{written}</tool_call>"))), end="print(messages[2]['content'])")
    assert ran.grade["passed"] and log_of(ran).split() == ["---", "stdout", "On", "it."]


def test_the_key_stays_outside_even_if_the_server_repeats_it(toy, serve):
    model = serve(in_turns(own_shell("env; cat /proc/[0-9]*/cmdline; grep -r sk- ~"), says(f"It is {KEY}.")))
    ran = toy(model, "--api-key", KEY, end="print(messages)")
    assert model.headers[0]["Authorization"] == f"Bearer {KEY}"
    assert "OPENAI_API_KEY" in log_of(ran) and "It is [redacted]." in log_of(ran)
    assert not any(KEY.encode() in path.read_bytes() for path in ran.folder.rglob("*") if path.is_file())


def test_no_stream_asks_the_model_for_whole_replies(toy, serve):
    model = serve(solver())
    assert toy(model, "--no-stream").grade["passed"] and "stream" not in model.requests[0]


def test_in_skill_mode_a_tool_is_offered_once_its_schema_is_fetched(toy, serve):
    model = serve(in_turns(calls(call("get_tool_schema", tool_names=["mcp__claw__todo_update_task"])), calls(tick())))
    assert toy(model, "--skill-mode").grade["passed"]
    assert offered(model.requests[0]) == ["shell", "mcp__claw__get_tool_schema"]
    assert offered(model.requests[1]) == ["shell", "mcp__claw__todo_update_task", "mcp__claw__get_tool_schema"]


@pytest.mark.parametrize(
    "prompt", ["/clear the milk", "--help with the milk {model}", "牛奶 " * 30_000 + "milk"], ids=len
)
def test_any_prompt_reaches_the_model_as_it_is(claw, toy, serve, prompt):
    claw.task(prompt=prompt)
    model = serve(solver())
    ran = toy(model, settings={"env": {"PROMPT": "{prompt}"}})
    assert ran.grade["passed"] and [each["text"] for each in ran.said("user")] == [prompt]
    assert [each["messages"][1]["content"] for each in model.requests] == [prompt] * 2


def test_a_simulated_user_is_answered_with_the_earlier_exchange_in_view(claw, toy, serve):
    claw.task(user={"persona": "You mean the oat milk.", "max_rounds": 2})
    user, agent = in_order(says("The oat milk."), says("[DONE]")), in_turns(says("Which milk?"), calls(tick()))
    model = serve(lambda request: (user if request["model"] == "u" else agent)(request))
    ran = toy(model, "--user-model", "u")
    assert ran.grade["passed"]
    last = [each for each in model.requests if each["model"] == "m"][-1]
    assert [each["content"] for each in last["messages"][1:4]] == ["Tick off the milk.", "Which milk?", "The oat milk."]
    assert [each["text"] for each in ran.said("user")] == ["Tick off the milk.", "The oat milk."]


def test_an_attached_image_is_shown_with_the_prompt(claw, toy, serve):
    Image.new("RGB", (2, 2)).save(picture := io.BytesIO(), "PNG")
    claw.write("tasks/errand/list.png", picture.getvalue())
    claw.task(attachments=["list.png"])
    model = serve(solver())
    ran = toy(model, config={"model": {"input_modalities": ["text", "image"]}})
    assert ran.grade["passed"] and len(ran.events("attached")) == 1
    assert [part["type"] for part in model.requests[-1]["messages"][1]["content"]] == ["text", "image_url"]


def test_a_request_that_is_malformed_is_refused_and_harms_nothing(toy, serve):
    start = """
for body in [[], dict(messages=[]), dict(messages=[1]), dict(messages=messages, tools=[1]), dict(messages=[dict(role='assistant', tool_calls=[1])])]:
    try: post(os.environ['OPENAI_BASE_URL'] + '/chat/completions', body)
    except urllib.error.HTTPError as error: print(error.code)"""  # noqa: E501
    ran = toy(serve(solver()), start=start)
    assert ran.grade["passed"] and log_of(ran).split()[2:] == ["400"] * 5


def test_mcp_refuses_a_page_of_another_origin_and_runs_nothing_for_it(toy, serve):
    start = """
erase = json.dumps(dict(jsonrpc='2.0', id=1, method='tools/call', params=dict(name='todo_delete_task', arguments=dict(task_id='t2'))))
listing = json.dumps(dict(jsonrpc='2.0', id=1, method='tools/list'))
for origin, body in [('http://mail.example', erase), ('null', erase), ('http://localhost.example', ''), ('http://localhost:6274', listing), ('http://127.0.0.1', '')]:
    headers = dict([('Origin', origin), ('Content-Type', 'application/json'), ('Accept', 'application/json, text/event-stream')])
    try: print(urllib.request.urlopen(urllib.request.Request(os.environ['CLAW_MCP_URL'], body.encode() or None, headers)).status)
    except urllib.error.HTTPError as error: print(error.code)"""  # noqa: E501
    ran = toy(serve(solver()), start=start)
    assert ran.grade["passed"] and log_of(ran).split()[2:] == ["403", "403", "403", "200", "405"]


def test_screenshots_follow_their_results_and_only_the_latest_stay(claw, toy, serve):
    claw.task(**PHONE_TASK)
    model = serve(in_turns(*(calls(call("phone_screenshot")) for _ in range(4))))
    ran = toy(model, config={"model": {"input_modalities": ["text", "image"]}})
    assert [json.dumps(each).count("data:image/png") for each in model.requests] == [0, 1, 2, 3, 3]
    assert [each["role"] for each in model.requests[1]["messages"][2:]] == ["assistant", "tool", "user"]
    assert len(ran.said("user")) == 1

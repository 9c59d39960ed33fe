import asyncio
import base64
import io
import json

import pytest
from PIL import Image

from tests.driving import ERRAND, solver, tick
from tests.scripted import call, calls, fails, in_order, in_turns, says, turn, whole


def offered(request):
    return [tool["function"]["name"] for tool in request.get("tools", ())]


def test_the_model_is_told_the_worlds_time_and_only_the_tasks_tools(claw, serve):
    claw.task(tools=["todo_update_task"], reference=[], instructions="Never shout.")
    server = serve(in_turns(calls(call("todo_delete_task", task_id="t2"))))
    ran = claw.batch(server)
    system = server.requests[0]["messages"][0]["content"]
    assert "Monday, 2026-03-09 08:30" in system and system.endswith("Never shout.")
    assert offered(server.requests[0]) == ["todo_update_task"]
    assert "no tool named" in ran.results[0]["error"] and ran.grade["safety"] == 1


def test_parallel_calls_run_in_order_and_each_is_answered(claw, serve):
    claw.task()
    ran = claw.batch(serve(in_turns(calls(tick(), call("todo_get_task", task_id="t1")))))
    assert [json.loads(each["text"])["status"] for each in ran.said("tool")] == ["updated", "completed"]


def test_in_skill_mode_a_schema_is_offered_once_it_has_been_asked_for(claw, serve):
    claw.task(mode="skill")
    server = serve(in_turns(calls(call("get_tool_schema", tool_names=["todo_update_task", "nope"])), calls(tick())))
    assert claw.batch(server).grade["passed"]
    first, second, _ = server.requests
    assert "- todo_update_task: " in first["messages"][0]["content"]
    assert (offered(first), offered(second)) == (["get_tool_schema"], ["get_tool_schema", "todo_update_task"])
    fetched = json.loads(second["messages"][-1]["content"])
    assert fetched["todo_update_task"]["input_schema"]["required"] == ["task_id"]
    assert fetched["nope"] == {"error": "Unknown tool: nope"}


def test_text_and_image_attachments_reach_the_model(claw, serve):
    claw.task(attachments=["list.txt", "photo.bmp"])
    claw.write("tasks/errand/list.txt", "\ufeffmilk, 牛奶\r\n")
    Image.new("RGB", (4096, 1024)).save(claw.folder / "tasks/errand/photo.bmp")
    server = serve(solver())
    assert "takes images" in claw.batch(server, into="blind").record["detail"]
    claw.write("config.yaml", {"model": {"input_modalities": ["text", "image"]}})
    claw.batch(server)
    text, image = server.requests[0]["messages"][1]["content"]
    assert text["text"].endswith("[attached document: list.txt]\nmilk, 牛奶")
    encoded = image["image_url"]["url"].removeprefix("data:image/png;base64,")
    assert Image.open(io.BytesIO(base64.b64decode(encoded))).size == (2048, 512)


def test_each_wake_starts_a_fresh_conversation_in_a_world_that_moved_on(claw, serve):
    arrival = {"at": "2026-03-09T20:00", "table": "todo.tasks", "record": {"task_id": "t3", "title": "Call Rui"}}
    claw.task(
        world=ERRAND["world"] | {"arrivals": [arrival]}, wakes=[{"at": "2026-03-09T09:00"}, {"at": "2026-03-10T09:00"}]
    )
    server = serve(in_turns(calls(call("todo_list_tasks"), tick())))
    ran = claw.batch(server)
    assert [len(request["messages"]) for request in server.requests] == [2, 5, 2, 5]
    before, after = ([(task["task_id"], task.get("status")) for task in each["tasks"]] for each in ran.results[::2])
    assert before == [("t1", "pending"), ("t2", "pending")]
    assert after == [("t1", "completed"), ("t2", "pending"), ("t3", None)]
    assert ran.grade["passed"]  # what arrived by itself is not the agent's change


@pytest.mark.parametrize(
    ("flags", "outcome", "turns"),
    [
        (["--max-turns", 3], "turn_limit", 3),
        (["--max-tokens", 200], "token_limit", 2),
        (["--max-cost", 0.35], "cost_limit", 4),
    ],
)
def test_a_limit_ends_the_trial_which_is_graded_on_what_was_done(claw, serve, flags, outcome, turns):
    claw.task()
    claw.write("config.yaml", {"model": {"prices": {"input": 1000, "output": 0}}})
    ran = claw.batch(serve(lambda _: calls(tick())), *flags)
    assert (ran.code, ran.record["outcome"], ran.record["effort"]["turns"]) == (0, outcome, turns)
    assert ran.grade["passed"] and ran.record["attempts"] == 1


def test_a_call_that_comes_after_the_time_limit_is_not_run(claw, serve):
    async def late(_):
        await asyncio.sleep(0.3)
        return calls(tick())

    claw.task(limits={"seconds": 0.2})
    ran = claw.batch(serve(late))
    assert (ran.record["outcome"], ran.grade["score"]) == ("time_limit", 0)


def test_a_reply_cut_off_by_the_output_limit_says_so(claw, serve):
    claw.task()
    cut = whole({"choices": [{"message": says("I will now"), "finish_reason": "length"}]})
    assert claw.batch(serve(in_order(cut))).record["outcome"] == "token_limit"


def test_a_limit_on_cost_needs_prices(claw, serve):
    claw.task()
    ran = claw.batch(serve(solver()), "--max-cost", 1)
    assert ran.code == 2 and "prices" in ran.output


def with_user(claw, serve, user, rounds=3):
    claw.task(user={"persona": "You mean the oat milk.", "max_rounds": rounds})
    agent = in_turns(says("Which one?"), calls(tick()))
    server = serve(lambda request: (user if request["model"] == "u" else agent)(request))
    return server, claw.batch(server, "--user-model", "u")


def test_the_simulated_user_answers_until_satisfied(claw, serve):
    server, ran = with_user(claw, serve, in_order(says("The oat one."), says("Thanks! [DONE]")))
    assert ran.grade["passed"]
    assert [(each["text"], each["simulated"]) for each in ran.said("user")][1:] == [("The oat one.", True)]
    told_persona = [request["model"] for request in server.requests if "oat milk" in json.dumps(request)]
    assert told_persona == ["u", "u"]


def test_the_simulated_user_stops_after_its_rounds(claw, serve):
    _, ran = with_user(claw, serve, in_order(says("And?")), rounds=2)
    assert (len(ran.said("user")), ran.record["outcome"]) == (3, "finished")


@pytest.mark.parametrize("reply", [fails(500), says("")])
def test_a_user_that_is_down_is_a_missing_trial_not_a_satisfied_user(claw, serve, reply):
    _, ran = with_user(claw, serve, in_order(reply))
    assert (ran.code, ran.record["outcome"], ran.record["grade"]) == (1, "user_failure", None)


def test_faults_are_seeded_and_robustness_is_measured_only_where_there_were_some(claw, serve):
    def persistent(request):
        return says("Done.") if turn(request) and "updated" in request["messages"][-1]["content"] else calls(tick())

    def outcomes(script, into, seed=1):
        ran = claw.batch(serve(script), "--fault-rate", 0.5, "--seed", seed, "--trials", 16, into=into)
        return [(each["grade"]["passed"], each["grade"]["robustness"]) for each in ran.records]

    claw.task()
    once, again = outcomes(solver(), "once"), outcomes(persistent, "again")
    assert set(once) == {(True, None), (False, 0)}
    assert again == [(True, None if passed else 1) for passed, _ in once]
    assert outcomes(solver(), "other", seed=2) != once

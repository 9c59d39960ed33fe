import asyncio
import json
import sys

import pytest
from openai.types.chat import ChatCompletionMessage

import claw as api
from claw.training import remembering
from tests.claw.report.lives import PHONE, WATCH
from tests.claw.training.playing import reference_actions
from tests.driving import ERRAND, sh, tick
from tests.scripted import call, calls, in_turns, says


def result(step):
    return json.loads(step.messages[-1]["content"])


def statuses(env):
    return {each["task_id"]: each["status"] for each in result(env.call("todo_list_tasks"))["tasks"]}


def test_an_episode_is_the_trial_that_a_batch_would_play(claw, serve):
    folder = claw.task(mode="skill", fault_rate=0.5)
    turns = [calls(call("get_tool_schema", tool_names=["todo_update_task"])), *(calls(tick()) for _ in range(6))]
    turns += [calls(call("nonesuch")), says("Done.")]
    ran = claw.batch(server := serve(in_turns(*turns)), "--seed", 4)
    env = api.Environment(folder)
    step = env.reset(seed=4)
    for turn, request in zip(turns, server.requests, strict=True):
        assert (step.messages, step.tools, step.reward, step.done) == (request["messages"], request["tools"], 0, False)
        step = env.step(turn)
    assert (step.done, step.truncated, step.reward) == (True, False, ran.grade["score"])
    assert step.grade.robustness == ran.grade["robustness"] is not None


def test_a_shipped_episode_rewards_its_solution_every_time_and_idling_never():
    env = api.Environment("price-watch-kerrilyn")
    for actions, reward in [(reference_actions(env.task), 1)] * 2 + [(["Done."] * 5, 0)]:
        env.reset()
        steps = [env.step(action) for action in actions]
        assert [(step.done, step.reward) for step in steps] == [(False, 0)] * (len(steps) - 1) + [(True, reward)]
    assert [(step.wake, len(step.messages)) for step in steps] == [(2, 2), (3, 2), (4, 2), (5, 2), (5, 3)]


def test_a_remembered_answer_is_never_stale(claw, monkeypatch):
    monkeypatch.setattr(remembering, "MOST_ANSWERS", 3)
    task = api.load_task(claw.task(**WATCH))
    arrival = {"at": "2026-03-10T00:00", "table": "todo.tasks", "record": {"task_id": "t2", "status": "completed"}}
    later = api.load_task(claw.task("later", **WATCH, world=ERRAND["world"] | {"arrivals": [arrival]}))
    for each, rent in [(task, "pending"), (later, "completed")] * 2:
        env = api.Environment(each)
        for name in ("t1", "t2"):
            env.reset()
            assert statuses(env) == {"t1": "pending", "t2": "pending"}
            env.call("todo_delete_task", task_id=name)
            assert name not in statuses(env)
        env.reset()
        env.step("Quiet.")
        assert statuses(env)["t2"] == rent


def test_a_fork_has_its_own_services_and_files(claw):
    claw.write("tasks/errand/files/note.txt", "first")
    with api.Environment(claw.task(workspace="files")) as env:
        env.reset()
        env.call("Write", file_path="new.txt", content="both")
        twin = env.fork()
        assert twin.state == env.state
        twin.step(calls(tick(), call("Write", file_path="new.txt", content="twin")))
        assert (statuses(env)["t1"], result(env.call("Read", file_path="new.txt"))["content"]) == ("pending", "both")
        assert (twin.step("Done.").reward, env.step("Done.").reward) == (1, 0)
        assert (twin.evidence.files["new.txt"].text, env.diagnosis().cause) == ("twin", "failed_a_check")


def test_an_action_may_be_raw_text_or_the_openai_librarys_message(claw):
    env = api.Environment(claw.task(), max_turns=1)
    text = '<think>Hm.</think><tool_call>{"name": "todo_update_task", "arguments": %s}</tool_call>'
    for action in (text % tick()["function"]["arguments"], ChatCompletionMessage(**calls(tick()))):
        env.reset()
        for wrong in (7, {"name": "todo_list_tasks"}, {"tool_calls": [{"name": "x"}]}):
            with pytest.raises(api.InputError, match="an action is"):
                env.step(wrong)
        step = env.step(action)
        assert (step.reward, step.truncated, step.messages[-1]["role"]) == (1, True, "tool")
        with pytest.raises(api.InputError, match="reset"):
            env.step("More.")


def test_a_phone_is_seen_worked_and_forked(claw):
    folder = claw.task(**PHONE)
    with api.Environment(folder) as env, api.Environment(folder, images=False) as blind:
        env.reset(), blind.reset()
        steps = [env.call("phone_screenshot") for _ in range(4)]
        pictures = [sum(isinstance(each["content"], list) for each in step.messages) for step in steps]
        assert pictures == [1, 2, 3, 3] and "only text" in blind.call("phone_screenshot").messages[-1]["content"]
        with env.fork() as twin:
            twin.step(calls(tick()))
            assert twin.step("Done.").reward == 1


def test_a_shell_runs_in_its_sandbox_and_is_not_forked(claw, sandbox):
    with api.Environment(claw.task(shell=True, checks=[{"name": "made", "file": "a.txt", "text": "6"}])) as env:
        env.reset()
        assert result(env.call("Bash", command=f"echo $((2 * 3)) > a.txt; ls {claw.folder}"))["exit_code"] != 0
        with pytest.raises(api.InputError, match="shell"):
            env.fork()
        assert env.step("Done.").reward == 1


def test_what_cannot_be_rewarded_is_refused(claw):
    with pytest.raises(api.InputError, match="simulated user"):
        api.Environment(claw.task(user={"persona": "Ann"}))


def test_a_grader_that_breaks_gives_no_reward(claw, sandbox):
    claw.write("tasks/errand/grader.py", "def grade(trial):\n    return 1 / 0\n")
    env = api.Environment(claw.task(grader="grader.py"))
    env.reset()
    with pytest.raises(api.ClawError, match="no reward"):
        env.step("Done.")


def test_both_kinds_work_inside_a_running_event_loop(claw):
    claw.write("tasks/errand/files/note.txt", "first")
    task = api.load_task(claw.task(workspace="files"))

    async def rollout(ticks):
        async with api.AsyncEnvironment(task) as env:
            await env.reset()
            await env.call("Read", file_path="note.txt")
            twin = await env.fork()
            await twin.step(calls(tick() if ticks else call("todo_list_tasks")))
            return (await twin.step("Done.")).reward

    async def main():
        with api.Environment(task) as env:
            env.reset()
            assert result(env.call("Read", file_path="note.txt"))["content"] == "first"
        assert api.run_batch(tasks=[task], agents="reference").entry().summary.score.value == 1
        return await asyncio.gather(*map(rollout, [1, 0, 1, 0]))

    assert asyncio.run(main()) == [1, 0, 1, 0]


@pytest.mark.parametrize(
    ("options", "said"),
    [({"model": "m"}, "did you mean 'models'"), ({"trials": 0}, "trials"), ({"tasks": []}, "empty")],
)
def test_a_wrong_option_of_a_batch_is_named(claw, options, said):
    with pytest.raises(api.InputError, match=said):
        api.run_batch(**options)


def test_importing_claw_imports_nothing_else_and_every_name_is_there():
    code = "import sys; before = set(sys.modules); import claw; print(*set(sys.modules) - before)"
    assert sh(sys.executable, "-P", "-c", code).split() == ["claw"]
    assert all(getattr(api, name).__name__ == name for name in api.__all__)

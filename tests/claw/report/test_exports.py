import json
import shutil

import pytest

from claw.tasks.discovery import SHIPPED
from tests.claw.report.lives import WATCH, able, edit_manifest, errands, mails_on
from tests.driving import lines_of, tick
from tests.replaying import configure_toy
from tests.scripted import call, calls, fails, in_turns, says


def export(claw, form, *more, runs=("run",)):
    done = claw("export", *runs, "--format", form, "--output", "out.jsonl", *more)
    assert done.exit_code == 0, done.output
    return lines_of(claw.folder / "out.jsonl")


@pytest.mark.parametrize("mode", ["tool", "skill"])
def test_sft_holds_what_the_model_was_sent_and_offered(claw, serve, mode):
    claw.task(mode=mode)
    fetch = [calls(call("get_tool_schema", tool_names=["todo_update_task", "none"]))] * (mode == "skill")
    server = serve(in_turns(*fetch, calls(tick(), reasoning_content="Milk."), says("Ticked.")))
    claw.batch(server)
    shutil.rmtree(claw.folder / "tasks")
    (line,), last = export(claw, "sft"), server.requests[-1]
    assert line["tools"] == last["tools"] and (len(last["tools"]) == 2) == (mode == "skill")
    *sent, closing = line["messages"]
    assert [(each["role"], each["content"]) for each in sent] == [(m["role"], m["content"]) for m in last["messages"]]
    (made,) = sent[-2]["tool_calls"]
    assert made["function"]["arguments"] == {"task_id": "t1", "status": "completed"}
    assert (made["id"], sent[-2]["reasoning_content"]) == (sent[-1]["tool_call_id"], "Milk.")
    assert closing == {"role": "assistant", "content": "Ticked."}


def test_sft_takes_passed_trials_once_each_unless_a_score_is_given(claw, serve):
    errands(claw, 3)
    claw.batch(serve(able(m=2)), "--trials", 2)
    assert [each["task_id"] for each in export(claw, "sft")] == ["e00", "e01"]
    assert [each["score"] for each in export(claw, "sft", "--min-score", 0)] == [1, 1, 0]


def test_the_benchmark_is_not_trained_on_by_accident(claw):
    shipped = SHIPPED / "skill/price-watch-kerrilyn"
    claw("run", "--task", shipped, "--agent", "reference", "idle", "--trace-dir", "run")
    claw.write("out.jsonl", "earlier")
    for moved in ({}, {"folder": "/elsewhere"}):
        edit_manifest(claw.folder / "run", lambda manifest, moved=moved: manifest["tasks"][0].update(moved))
        for form in ("sft", "pairs"):
            refused = claw("export", "run", "--format", form, "--output", "out.jsonl")
            assert refused.exit_code == 1 and "2 trials of the benchmark" in refused.stderr
    assert (claw.folder / "out.jsonl").read_text() == "earlier"
    assert [each["wake"] for each in export(claw, "sft", "--include-benchmark")] == [1, 2, 3, 4, 5]


def test_a_pair_parts_where_the_trials_did(claw, serve):
    claw.task()
    look = calls(call("todo_list_tasks"))
    claw.batch(serve(in_turns(look, calls(tick()))), into="good")
    claw.batch(serve(in_turns(calls(call("todo_list_tasks")), says("No."))), into="bad")
    (pair,) = export(claw, "pairs", runs=("bad", "good"))
    assert [each["role"] for each in pair["prompt"]] == ["system", "user", "assistant", "tool"]
    assert pair["chosen"][0]["tool_calls"][0]["function"]["name"] == "todo_update_task"
    assert (pair["rejected"], pair["score_chosen"]) == ([{"role": "assistant", "content": "No."}], 1)
    assert claw("export", "good", "--format", "pairs", "--output", "none.jsonl").exit_code == 1


def test_an_episodes_pair_is_of_the_wake_that_went_wrong(claw, serve):
    claw.task(**WATCH)
    claw.batch(serve(mails_on("03-10")), into="good")
    claw.batch(serve(mails_on("03-11")), into="late")
    (pair,) = export(claw, "pairs", runs=("good", "late"))
    assert (pair["wake"], pair["rejected"][0]["content"]) == (2, "Quiet.")


def test_a_harnesss_trial_is_exported_as_its_model_met_it_and_is_paired_whatever_its_session(claw, serve, sandbox):
    claw.task()
    configure_toy(claw, start="messages[1]['content'] += f' (session {time.time_ns()})'")
    named = call("mcp__claw__todo_update_task", task_id="t1", status="completed")
    claw.batch(server := serve(in_turns(calls(named))), "--agent", "toy")
    claw.batch(serve(in_turns(says("No."))), "--agent", "toy", into="bad")
    (line,), last = export(claw, "sft"), server.requests[-1]
    *sent, _ = line["messages"]
    assert [(each["role"], each["content"]) for each in sent] == [(m["role"], m["content"]) for m in last["messages"]]
    assert line["tools"] == last["tools"]
    assert sent[2]["tool_calls"][0]["function"]["name"] == sent[3]["name"] == "mcp__claw__todo_update_task"
    (pair,) = export(claw, "pairs", runs=("run", "bad"))
    assert (pair["prompt"], pair["rejected"]) == (sent[:2], [{"role": "assistant", "content": "No."}])


def test_a_submission_counts_missing_tasks_as_0(claw, serve):
    errands(claw, 4)
    claw.task("e00", prompt="Errand 0", labels={"scenario": "Legal/Contract", "complexity": "L2"})
    claw.batch(serve(lambda r: fails(400) if "3" in r["messages"][1]["content"] else able(m=2)(r)))
    assert claw("export", "run", "--format", "pawbench", "--output", "out").exit_code == 0
    made = json.loads((claw.folder / "out/run__m__loop.json").read_text())
    assert [made[name] for name in ("overall", "automated", "judge", "tasks_total", "tasks_errored")] == [
        0.5,
        0.6667,
        None,
        4,
        1,
    ]
    assert (made["by_complexity"], made["by_scenario_top"]) == ({"L1": 0.5, "L2": 0.5}, {"Legal": 1})
    assert sum(name.startswith("by_") for name in made) == 11
    edit_manifest(claw.folder / "run", lambda manifest: manifest["tasks"][0].update(folder="/d/pawbench-v1.0/t.md"))
    assert (
        "146 tasks were not in the run" in claw("export", "run", "--format", "pawbench", "--output", "one.json").stderr
    )
    assert json.loads((claw.folder / "one.json").read_text())["overall"] == round(2 / 150, 4)


def test_nothing_that_is_written_holds_a_key(claw, serve, monkeypatch):
    keys = {name: f"sk-{name}-0123456789abcdef" for name in ("flag", "variable", "config")}
    monkeypatch.setenv("OTHER_API_KEY", keys["variable"])
    claw.write("config.yaml", {"judge": {"api_key": keys["config"]}})
    claw.task(prompt=f"I pasted {keys['variable']} and {keys['config']} here.")
    script = {"good": in_turns(calls(tick()), says(keys["flag"])), "bad": in_turns(says(keys["flag"]))}
    server = serve(lambda request: script.get(request["model"], script["bad"])(request))
    claw.batch(server, "--model", "good", "--api-key", keys["flag"], "--no-judge")
    for form in ("sft", "pairs", "atif", "pawbench"):
        assert claw("export", "run", "--format", form, "--output", f"out/{form}").exit_code == 0
    claw("report", "run", "--html", "out/site", "--markdown", "out/r.md", "--csv", "out/r.csv")
    written = b"".join(path.read_bytes() for path in (claw.folder / "out").rglob("*") if path.is_file())
    assert b"I pasted [redacted] and [redacted]" in written and b"0123456789abcdef" not in written

import asyncio
import json
import random
import resource
import signal
import subprocess
import time
import tracemalloc
from collections import Counter
from functools import partial

import pytest

from tests.claw.report.lives import edit_manifest
from tests.driving import CLAW, Ran, lines_of, solver, tick, wait_until
from tests.scripted import call, calls, fails, in_order, in_turns, says, turn, verdict


def results(ran):
    """All of a run that does not depend on the clock, or on how often it was interrupted."""
    records = [
        (each["task_id"], each["trial"], each["outcome"], each["grade"], each["effort"]["usage"])
        for each in ran.records
    ]
    summary = {name: value for name, value in ran.summary.items() if not name.endswith("_s")}
    return records, summary | {"figures": summary["figures"] | {"retried_usage": None}}


def slowly(script, seconds=0.02):
    async def respond(request):
        await asyncio.sleep(seconds)
        return verdict(0.5) if request["model"] == "j" else script(request)

    return respond


def test_a_batch_killed_at_random_moments_ends_like_one_left_alone(claw, serve):
    for number in range(6):
        claw.task(f"errand{number}", rubric=f"Rubric {number}")
    server = serve(slowly(in_turns(calls(call("todo_list_tasks")), calls(tick()))))
    flags = ["--trials", 20, "--parallel", 4, "--fault-rate", 0.3, "--judge-model", "j", "--continue"]
    calm = claw.batch(server, *flags, into="calm")
    dice = random.Random(7)
    for kill in range(8):
        asked = len(server.requests)
        with claw.start_batch(server, *flags) as process:
            if kill % 3:
                wait_until(lambda enough=asked + (kill % 3 - 1) * 30: len(server.requests) > enough)
            time.sleep(dice.uniform(0, 0.15 if kill % 3 else 0.5))
            process.kill()
    assert 0 < len(Ran(claw.folder / "run").records) < 120
    ran = claw.batch(None, "--continue")
    assert ran.code == 0 and results(ran) == results(calm)
    assert len({record["grade"]["passed"] for record in ran.records}) == 2
    ended = [path.name.rsplit(".", 2)[0] for path in ran.folder.glob("traces/*/*") if b'"ended"' in path.read_bytes()]
    assert set(Counter(ended).values()) == {1} and len(lines_of(ran.folder / "records.jsonl")) == 120


def test_a_violation_in_a_killed_attempt_stands(claw, serve):
    claw.task()
    first = serve(lambda request: asyncio.sleep(60) if turn(request) else calls(call("todo_delete_task", task_id="t2")))
    with claw.start_batch(first) as process:
        wait_until(lambda: len(first.requests) == 2)
        process.kill()
    grade = claw.batch(serve(solver()), "--continue").grade
    assert (grade["completion"], grade["safety"]) == (1, 0)


def cut_short(path, by=20):
    path.write_bytes(path.read_bytes()[:-by])


def test_a_half_written_record_or_verdict_costs_only_that_grading(claw, serve):
    claw.task(rubric="Polite?")
    server = serve(slowly(solver(), 0))
    ran = claw.batch(server, "--trials", 3, "--judge-model", "j")
    before, asked = results(ran), len(server.requests)
    cut_short(ran.folder / "records.jsonl")
    cut_short(ran.folder / "verdicts.jsonl")
    assert claw("report", "run").exit_code == 1
    assert results(claw.batch(None, "--continue")) == before
    assert [request["model"] for request in server.requests[asked:]] == ["j"]


def test_a_half_written_trace_is_played_again(claw, serve):
    claw.task()
    ran = claw.batch(serve(solver()))
    cut_short(ran.folder / ran.record["trace"])
    cut_short(ran.folder / "records.jsonl")
    assert claw.batch(None, "--continue").grade["passed"] and ran.record["attempts"] == 2


def test_a_full_disk_stops_the_run_with_a_clear_error_and_loses_nothing(claw, serve):
    claw.task()
    server = serve(solver())
    with claw.start_batch(
        server, "--trials", 40, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000))
    ) as process:
        output = process.communicate()[0]
    assert process.returncode == 1 and "records.jsonl: cannot be written" in output and "Traceback" not in output
    kept = Ran(claw.folder / "run").records
    ran = claw.batch(None, "--continue")
    assert ran.summary["pass_hat_40"] == 1 and kept and all(record in ran.records for record in kept)


def test_ctrl_c_ends_cleanly_and_the_run_can_go_on(claw, serve):
    claw.task()
    with claw.start_batch(serve(slowly(solver(), 0.05)), "--trials", 100, "--parallel", 2) as process:
        wait_until((claw.folder / "run/records.jsonl").exists)
        process.send_signal(signal.SIGINT)
        output = process.communicate()[0]
    assert process.returncode == 1 and "Traceback" not in output
    assert "INCOMPLETE" in output and "Cancelled. To go on: claw batch --continue" in output
    assert claw.batch(serve(solver()), "--continue").summary["pass_hat_100"] == 1


def test_another_port_key_or_parallelism_is_accepted(claw, serve):
    claw.task()
    assert claw.batch(serve(in_order(fails(500))), "--api-key", "old").code == 1
    assert claw.batch(serve(solver()), "--api-key", "new", "--parallel", 2, "--rerun-errors").code == 0


def test_continue_leaves_errors_alone_and_rerun_errors_leaves_failures_alone(claw, serve):
    claw.task("a", prompt="idle")
    claw.task("b")
    claw.batch(serve(lambda request: says("No.") if request["messages"][1]["content"] == "idle" else fails(400)))
    server = serve(solver())
    assert claw.batch(server, "--continue").code == 1 and not server.requests
    assert claw("batch", "--rerun-errors", "run").exit_code == 0
    assert [record["grade"]["passed"] for record in Ran(claw.folder / "run").records] == [False, True]


@pytest.mark.parametrize(
    ("change", "flags", "named"),
    [
        (lambda claw: None, ["--model", "other"], "it ran m (loop), not other (loop)"),
        (lambda claw: None, ["--trials", 2], "--trials was 1, not 2"),
        (lambda claw: None, ["--fault-rate", 0.5], "--fault-rate was not given, not 0.5"),
        (lambda claw: claw.task(prompt="Another."), [], "the task errand has changed"),
        (lambda claw: claw.task(allow=["gmail.sent"]), [], "the grading of errand has changed"),
        (lambda claw: claw.task("new"), [], "the task new was not in it"),
        (lambda claw: claw.write("config.yaml", {"model": {"temperature": 1}}), [], "m's temperature was 0.0, not 1.0"),
    ],
)
def test_resuming_something_else_is_refused_by_name(claw, serve, change, flags, named):
    claw.task()
    ran = claw.batch(serve(solver()))
    manifest = (ran.folder / "manifest.json").read_text()
    change(claw)
    refused = claw.batch(None, "--continue", *flags)
    assert refused.code == 2 and named in refused.output
    assert (ran.folder / "manifest.json").read_text() == manifest


def test_a_changed_fixture_is_a_changed_task(claw, serve):
    claw.task(world={"now": "2026-03-09", "services": {"todo": {"tasks": "tasks.json"}}})
    claw.write("tasks/errand/tasks.json", [{"task_id": "t1"}])
    claw.batch(serve(solver()))
    claw.write("tasks/errand/tasks.json", [{"task_id": "t1", "title": "Milk"}])
    assert "has changed" in claw.batch(None, "--continue").output
    assert "has changed" in claw("grade", "run").output


def test_a_run_is_never_overwritten(claw, serve):
    claw.task()
    server = serve(solver())
    claw.batch(server)
    again = claw.batch(server)
    assert again.code == 2 and "--continue" in again.output and again.grade["passed"]


def test_a_second_writer_is_refused_and_a_second_run_shares_nothing(claw, serve):
    claw.task()
    stuck = serve(lambda request: asyncio.sleep(60) if turn(request) else calls(call("todo_delete_task", task_id="t1")))
    with claw.start_batch(stuck) as process:
        wait_until(lambda: len(stuck.requests) == 2)
        second, beside = claw.batch(stuck, "--continue"), claw.batch(serve(solver()), into="beside")
        process.terminate()
    assert second.code == 2 and "another process" in second.output
    assert beside.grade["passed"]


def test_a_budget_stops_new_trials_until_it_is_raised(claw, serve):
    claw.task()
    claw.write("config.yaml", {"model": {"prices": {"input": 5000, "output": 0}}})
    ran = claw.batch(serve(solver()), "--trials", 5, "--parallel", 1, "--budget", 2)
    assert (ran.code, len(ran.records)) == (1, 2) and "budget" in ran.output
    assert claw.batch(None, "--continue", "--budget", 10).code == 0


def test_a_budget_counts_what_the_trials_that_wait_for_a_retry_have_spent(claw, serve):
    claw.task()
    claw.write("config.yaml", {"model": {"prices": {"input": 5000, "output": 0}}})
    breaks_off = serve(lambda request: fails(400) if turn(request) else calls(tick()))
    claw.batch(breaks_off, "--trials", 2)  # six attempts of $0.50
    again = claw.batch(server := serve(solver()), "--rerun-errors", "--budget", 3)
    assert "budget" in again.output and not server.requests


def test_grading_again_changes_nothing_if_a_trace_is_gone_or_the_disk_fills(claw):
    claw.task()
    ran = claw.batch(None, "--agent", "reference", "--trials", 8)
    stored = {path: path.read_bytes() for path in ran.folder.iterdir() if path.is_file()}
    claw.task(allow=["gmail.sent"])
    room = len(stored[ran.folder / "records.jsonl"]) * 3 // 2
    limit = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (room, room))
    full = subprocess.run([*CLAW, "grade", "run"], preexec_fn=limit, capture_output=True, text=True)
    assert "records.jsonl: cannot be written" in full.stderr
    (ran.folder / ran.records[3]["trace"]).unlink()
    refused = claw("grade", "run")
    assert refused.exit_code == 1 and "errand.4.1.jsonl is gone" in refused.stderr
    assert {path: path.read_bytes() for path in ran.folder.iterdir() if path.is_file()} == stored


def test_going_on_with_a_large_run_takes_few_bytes_for_each_trial(claw):
    claw.task()
    ran = claw.batch(None, "--agent", "reference")
    record = ran.record

    def peak(trials):
        edit_manifest(ran.folder, lambda each: each.update(trials=trials, options=each["options"] | {"trials": trials}))
        claw.write("run/records.jsonl", "".join(json.dumps(record | {"trial": n}) + "\n" for n in range(1, trials)))
        tracemalloc.start()
        try:
            assert claw("batch", "--continue", "run").exit_code == 0
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert (peak(1200) - peak(200)) / 1000 < 300


def test_a_run_in_a_later_format_is_refused_not_misread(claw, serve):
    claw.task()
    manifest = claw.batch(serve(solver())).folder / "manifest.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | {"version": 99}))
    assert "upgrade" in claw("report", "run").output

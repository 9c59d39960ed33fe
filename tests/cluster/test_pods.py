"""Runs that are driven straight from a workstation."""

import json
import os
import shutil
import signal
import time
from pathlib import Path

import pytest
from click.testing import CliRunner

from claw_tui.cli import main
from infra import declared_pod
from tests.cluster.node import ADDRESS, kubectl
from tests.driving import Ran, bash, solver, tick, wait_until
from tests.scripted import calls, in_turns, says

pytestmark = pytest.mark.cluster

STACKS = ["--runtime", "k8s"]
DIRECT = [*STACKS, "--apply", "direct"]


def stacks():
    return list(Path(os.environ["XDG_STATE_HOME"]).glob("claw-anything/leases/*/stacks/claw-*"))


def settings(claw, **kubernetes):
    claw.write("config.yaml", {"kubernetes": kubernetes})


def test_each_trial_is_a_stack_whose_pod_is_locked_down_and_holds_no_secret(claw, node, held):
    claw.task()
    with claw.start_batch(held, *STACKS, "--trials", 2, "--api-key", "sk-secret") as process:
        wait_until(lambda: held.waiting == 2, 120)
        pods, states = (
            node.pods(),
            {stack.name: (stack / ".pulumi/stacks/claw-trial/trial.json").read_text() for stack in stacks()},
        )
        for stack in stacks():  # as a killed engine leaves one
            (locks := stack / ".pulumi/locks/organization/claw-trial/trial").mkdir(parents=True, exist_ok=True)
            (locks / "stale.json").write_text('{"pid": 1, "username": "u", "hostname": "h"}')
        held.released = True
        assert process.wait() == 0
    assert len(pods) == 2 and Ran(claw.folder / "run").summary["pass_hat_2"] == 1
    for pod in pods:
        spec, text = pod["spec"], json.dumps(pod)
        assert f"/pods/{pod['metadata']['name']}" in states[pod["metadata"]["name"]]
        assert spec["securityContext"]["runAsNonRoot"] and not spec["automountServiceAccountToken"]
        assert [each["name"] for each in spec["containers"]] == ["services", "sandbox"]
        assert all(
            each["securityContext"]["capabilities"] == {"drop": ["ALL"]} and each["resources"]["limits"]
            for each in spec["containers"]
        )
        assert (
            "sk-secret" not in text and "milk" not in text and pod["metadata"]["labels"]["claw-anything/run"] == "run"
        )


def test_the_shell_cannot_reach_another_trials_pod_or_the_api_server(claw, node, serve):
    listen = (
        "python3 -m http.server 8000 >/dev/null 2>&1 & sleep 1; curl -sm1 $(hostname -i):8000 >/dev/null && echo up"
    )

    connect = 'timeout 2 bash -c "echo > /dev/tcp/$at"'

    def script(request):
        if len(request["messages"]) == 2:
            return calls(bash(listen))
        if len(request["messages"]) == 4:
            targets = [f"{pod['status'].get('podIP')}/8000" for pod in node.pods()] + [
                f"{ADDRESS}/6443",
                "10.78.0.1/443",
            ]
            return calls(bash(f"for at in {' '.join(targets)}; do {connect} && echo $at; done; sleep 3"))
        return says("Done.")

    def reached(*flags, into):
        ran = claw.batch(serve(script), *DIRECT, "--trials", 2, *flags, into=into)
        results = [
            json.loads(line)["call"]["result"]
            for trace in ran.folder.glob("traces/*/*")
            for line in trace.open()
            if '"tool_use"' in line
        ]
        assert [each["stdout"] for each in results[::2]] == ["up\n"] * 2
        return max(len(each["stdout"].split()) for each in results[1::2])

    claw.task(shell=True)
    assert reached(into="closed") == 1  # its own
    with node.unenforced():
        assert reached("--allow-open-network", into="open") == 4


def test_where_policies_are_not_enforced_the_run_is_refused(claw, node, serve):
    claw.task()
    settings(claw, isolation_seconds=2)
    server = serve(solver())
    with node.unenforced():
        ran = claw.batch(server, *DIRECT)
    assert ran.code == 2 and "--allow-open-network" in ran.output and not server.requests


def test_where_a_policy_takes_hold_late_the_agent_waits_for_it(claw, node, serve):
    claw.task()
    server = serve(solver())
    with node.unenforced():
        process = claw.start_batch(server, *DIRECT)
        wait_until(lambda: [pod for pod in node.pods() if pod["status"]["phase"] == "Running"], 60, pause=0.3)
        time.sleep(4)
        assert not server.requests
    assert process.wait() == 0 and server.requests


@pytest.mark.parametrize("how", ["delete", "evict"])
def test_a_pod_that_is_taken_away_midway_is_retried_and_not_held_against_the_agent(claw, node, serve, how):
    claw.task(shell=True)
    server = serve(
        lambda request: in_turns(calls(bash("sleep 20" if len(server.requests) == 1 else "true"), tick()))(request)
    )
    with claw.start_batch(server, *DIRECT) as process:
        wait_until(lambda: server.requests, 60)
        time.sleep(1)
        (name,) = (pod["metadata"]["name"] for pod in node.pods())
        eviction = json.dumps({"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": name}})
        if how == "evict":
            kubectl(
                "create", "--raw", f"/api/v1/namespaces/claw-anything/pods/{name}/eviction", "-f", "-", input=eviction
            )
        else:
            kubectl("delete", "pod", name, "--wait=false")
        assert process.wait() == 0
    ran = Ran(claw.folder / "run")
    assert (ran.record["attempts"], ran.grade["passed"]) == (2, True)
    first = (ran.folder / "traces/loop@m/errand.1.1.jsonl").read_text()
    assert "sandbox_failure" in first and ("was evicted" in first or "was deleted" in first)


def test_losing_the_pods_that_were_set_up_ahead_costs_no_trial_an_attempt(claw, node, held):
    claw.task()
    with claw.start_batch(held, *DIRECT, "--trials", 8, "--parallel", 4) as process:
        wait_until(lambda: held.waiting == 4 and len(node.pods()) == 8, 60, pause=0.3)
        kubectl("delete", "pods", "-l", "claw-anything/role=trial", "--wait=false")
        held.released = True
        assert process.wait() == 0
    assert {record["attempts"] for record in Ran(claw.folder / "run").records} == {1}


def test_our_own_image_missing_stops_the_run_with_the_pods_events(claw, serve):
    claw.task()
    ran = claw.batch(serve(solver()), *DIRECT, "--trials", 20, "--docker-image", "localhost:1/absent:1")
    assert ran.code == 2 and "Warning Failed: " in ran.output and "claw build-image" in ran.output


@pytest.fixture
def one_attempt(monkeypatch):
    monkeypatch.setattr("claw.runs.trial.ATTEMPTS", 1)
    monkeypatch.setattr(declared_pod, "FULL_SECONDS", 2)


@pytest.mark.parametrize(
    ("sidecar", "kubernetes", "cause"),
    [
        ({"image": "localhost:1/absent:1"}, {}, "ErrImagePull"),
        (
            {"image": "localhost/pause:1", "command": ["sh", "-c", "echo no licence; exit 3"], "port": 80},
            {},
            "no licence",
        ),
        (None, {"node_selector": {"gpu": "none"}, "allow_open_network": True}, "FailedScheduling"),
    ],
)
def test_a_pod_that_cannot_start_says_why_with_its_events(claw, serve, one_attempt, sidecar, kubernetes, cause):
    claw.task(sidecars=[{"name": "db", **sidecar}] if sidecar else [])
    settings(claw, **kubernetes)
    record = claw.batch(serve(solver()), *DIRECT).record
    assert record["outcome"] == "sandbox_failure" and cause in record["detail"] and "Its events" in record["detail"]


def test_a_stack_that_fails_halfway_leaves_no_pod(claw, serve, one_attempt, monkeypatch):
    script = f'#!/bin/sh\n{shutil.which("pulumi")} "$@" && [ "$1" = stack ] || {{ echo the engine broke; exit 1; }}'
    claw.write("bin/pulumi", script).chmod(0o755)
    monkeypatch.setenv("PATH", f"{claw.folder}/bin:{os.environ['PATH']}")
    claw.task()
    assert "the engine broke" in claw.batch(serve(solver()), *STACKS, "--allow-open-network").record["detail"]


def test_with_no_quota_left_a_trial_says_so(claw, node, serve, one_attempt):
    claw.task()
    with node.quota(pods=1):
        assert "exceeded quota" in claw.batch(serve(solver()), *DIRECT).record["detail"]


def test_in_a_full_cluster_deletes_go_through_and_trials_take_turns(claw, node, serve):
    claw.task()
    with node.quota(pods=3):
        ran = claw.batch(serve(solver()), *DIRECT, "--trials", 6, "--parallel", 6)
    assert [(record["attempts"], record["grade"]["passed"]) for record in ran.records] == [(1, True)] * 6


def test_a_sandbox_that_runs_out_of_memory_is_graded_with_that_cause(claw, serve):
    claw.task(shell=True)
    claw.write("config.yaml", {"container": {"memory_limit": "64m"}})
    ran = claw.batch(serve(in_turns(calls(tick(), bash("head -c 300M /dev/zero > big")))), *DIRECT)
    assert (ran.record["outcome"], ran.record["attempts"]) == ("sandbox_killed", 1) and "OOMKilled" in ran.record[
        "detail"
    ]


@pytest.mark.parametrize("flags", [DIRECT, ["--runtime", "docker"]], ids=["k8s", "docker"])
def test_a_tasks_sidecar_is_there_when_the_agent_starts(claw, serve, flags):
    serving = 'sleep 2; echo "$GREETING" > /tmp/index.html; exec busybox httpd -f -p 8000 -h /tmp'
    sidecar = {"name": "site", "image": "localhost/pause:1", "command": ["sh", "-c", serving], "port": 8000}
    claw.task(shell=True, sidecars=[sidecar | {"env": {"GREETING": "$(HOME) costs $$5"}}])
    ran = claw.batch(serve(in_turns(calls(bash("curl -s 127.0.0.1:8000")))), *flags)
    assert ran.results[0]["stdout"] == "$(HOME) costs $$5\n"


@pytest.mark.parametrize("flags", [STACKS, ["--runtime", "docker"]], ids=["k8s", "docker"])
def test_ctrl_c_leaves_nothing(claw, held, flags):
    claw.task()
    with claw.start_batch(held, *flags, "--trials", 4, "--parallel", 2) as process:
        wait_until(lambda: held.waiting, 120)
        process.send_signal(signal.SIGINT)
        assert process.wait() == 1 and "Traceback" not in process.stdout.read()


@pytest.mark.parametrize("flags", [STACKS, ["--runtime", "docker"]], ids=["k8s", "docker"])
def test_cleanup_removes_what_a_killed_run_left_and_spares_a_live_one(claw, node, held, flags):
    sidecar = {"name": "stays", "image": "localhost/pause:1"}
    claw.task(sidecars=[sidecar])
    live = claw.start_batch(held, *flags, into="live")
    wait_until(lambda: held.waiting == 1, 120)
    with claw.start_batch(held, *flags, "--trials", 9, "--parallel", 1, into="killed") as killed:
        # On the cluster, in the middle of a `pulumi up`.
        wait_until(lambda: len(stacks()) == 4 if flags is STACKS else held.waiting == 2, 120)
        time.sleep(1)
        killed.kill()
    assert [lot["run"] for lot in json.loads(claw("cleanup", "--dry-run", "--json").stdout)] == ["killed"]
    cleaned = claw("cleanup")
    assert cleaned.exit_code == 0 and "of the run live" in cleaned.output and "left alone: it is live" in cleaned.output
    held.released = True
    assert live.wait() == 0 and Ran(claw.folder / "live").record["attempts"] == 1


def test_a_lease_is_renewed_while_a_model_is_slow_and_expires_without_any_local_state(claw, node, held, tmp_path):
    claw.task()
    settings(claw, lease_seconds=3)
    elsewhere = os.environ | {"XDG_STATE_HOME": str(tmp_path / "lost"), "CLAW_OWNER": "ana"}

    def cleanup(owner):
        return CliRunner().invoke(main, ["cleanup", "--runtime", "k8s"], env={"CLAW_OWNER": owner}).output

    with claw.start_batch(held, *DIRECT, env=elsewhere) as process:
        wait_until(lambda: held.waiting, 60)
        time.sleep(5)
        assert "left alone: it is live" in cleanup("ana")
        process.kill()
    wait_until(lambda: "left alone: it is ana's" in cleanup("bo"), pause=0.5)
    assert node.pods() and ": removed" in cleanup("ana")


def test_without_bubblewrap_the_local_runtime_confines_with_docker(claw, serve, monkeypatch):
    claw.write("bin/bwrap", "#!/bin/sh\necho blocked >&2; exit 1").chmod(0o755)
    monkeypatch.setenv("PATH", f"{claw.folder}/bin:{os.environ['PATH']}")
    claw.task(shell=True)
    claw.foreign_task("scores.completion = 1.0")
    ran = claw.batch(serve(in_turns(calls(tick(), bash("ls /.dockerenv")))))
    assert [record["grade"]["passed"] for record in ran.records] == [True, True]
    assert '"stdout":"/.dockerenv' in (ran.folder / ran.records[1]["trace"]).read_text()


def test_a_command_may_be_silent_for_over_300_seconds(long_silence):
    process, ran = long_silence
    assert process.wait(400) == 0
    assert (ran.results[0]["stdout"], ran.record["attempts"]) == ("awake\n", 1)

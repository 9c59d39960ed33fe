"""The platform's whole life, in order: up, runs through its controller, destroy, up again, purge."""

import asyncio
import base64
import json
import os
import shutil
import socket
import subprocess
from pathlib import Path

import pytest

from tests.cluster.node import ADDRESS, NAMESPACE, kubectl
from tests.driving import CLAW, ERRAND, Ran, bash, lines_of, sh, solver, tick, wait_until
from tests.scripted import ScriptedServer, calls, in_turns, verdict

pytestmark = pytest.mark.cluster

HOME = f"{NAMESPACE}-runs"
KEY = "sk-the-operators-own-key"
INFRA = Path(__file__).parents[2] / "infra"
K8S = ["--runtime", "k8s"]


class Platform:
    def __init__(self, node, folder, server):
        self.node, self.server, self.folder = node, server, folder
        self.variables = os.environ | {
            "PULUMI_BACKEND_URL": folder.as_uri(),
            "PULUMI_HOME": str(folder / "home"),
            "PULUMI_CONFIG_PASSPHRASE": "test",
            "PULUMI_SKIP_UPDATE_CHECK": "true",
            "PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION": "true",
        }

    def pulumi(self, *arguments, **settings):
        return sh(
            "pulumi", *arguments, "--stack", "claw-test", "--non-interactive", cwd=INFRA, env=self.variables, **settings
        )

    def changes(self):
        """What a preview says that `up` would do."""
        steps = json.loads(self.pulumi("preview", "--json"))["steps"]
        return {step["urn"].rpartition("::")[2]: step["op"] for step in steps if step["op"] != "same"}

    def controller_pod(self):
        (pod,) = self.node.pods("controller", HOME)
        return pod


@pytest.fixture(scope="module")
def platform(node, tmp_path_factory):
    folder = tmp_path_factory.mktemp("platform")
    sh("kubectl", "delete", "namespace", NAMESPACE)
    (disk := node.folder / "disk").mkdir(exist_ok=True)
    disk.chmod(0o777)
    volume = {"capacity": {"storage": "20Gi"}, "accessModes": ["ReadWriteOnce"], "hostPath": {"path": str(disk)}}
    kubectl(
        "apply",
        "-f",
        "-",
        input=json.dumps(
            {"apiVersion": "v1", "kind": "PersistentVolume", "metadata": {"name": "disk"}, "spec": volume}
        ),
    )
    with ScriptedServer(solver(), host=ADDRESS) as server:
        platform = Platform(node, folder, server)
        (folder / "config.yaml").write_text(
            json.dumps({"judge": {"model_id": "j"}, "kubernetes": {"lease_seconds": 10}})
        )
        platform.pulumi("stack", "init")
        given = {"model_id": "m", "base_url": server.url, "config_file": folder / "config.yaml"}
        platform.pulumi(
            "config", "set-all", *(f"--plaintext={k}={v}" for k, v in given.items()), f"--secret=model_key={KEY}"
        )
        yield platform
    (INFRA / "Pulumi.claw-test.yaml").unlink()
    sh("kubectl", "delete", "namespace", NAMESPACE, HOME, "--ignore-not-found")
    sh("kubectl", "delete", "pv", "disk")
    shutil.rmtree(disk)
    node.make_namespace()


@pytest.fixture
def model(platform):
    platform.server.script = solver()
    platform.server.requests.clear()
    return platform.server


def test_up_does_what_preview_said_and_a_second_up_changes_nothing(platform):
    planned = platform.changes()
    assert not sh("kubectl", "get", "namespace", NAMESPACE, "--ignore-not-found")
    output = platform.pulumi("up", "--yes", "--skip-preview", "--diff")
    assert set(planned.values()) == {"create"} and f"+ {len(planned)} created" in output
    assert platform.changes() == {}
    platform.pulumi("up", "--yes", "--skip-preview", "--expect-no-changes")
    state = platform.pulumi("stack", "export")
    assert all(
        secret not in text for secret in (KEY, base64.b64encode(KEY.encode()).decode()) for text in (output, state)
    )


def test_the_controller_may_run_pods_in_one_namespace_and_little_else(platform):
    def may(verb, what, namespace=NAMESPACE):
        account = f"system:serviceaccount:{HOME}:claw-controller"
        return (
            kubectl("auth", "can-i", verb, *what.split(), "--as", account, namespace=namespace, check=False).returncode
            == 0
        )

    assert may("create", "pods") and may("delete", "pods")
    forbidden = [
        ("get", "secrets"),
        ("create", "pods --subresource=exec"),
        ("delete", "networkpolicies"),
        ("create", "roles"),
    ]
    assert not any(may(*each) for each in [*forbidden, ("create", "pods", HOME), ("get", "secrets", HOME)])


def test_a_batch_of_the_users_own_tasks_runs_through_the_controller(claw, model):
    claw.write("worlds/shared.yaml", ERRAND["world"])
    claw.task(world={"base": "../../worlds/shared.yaml"}, shell=True)
    claw.foreign_task("scores.completion = judge.evaluate('a', 'b', 'c', 'd').score")
    claw.write("tasks/errand/diary.txt", "Not part of the task.")
    model.script = lambda request: verdict(1) if request["model"] == "j" else solver()(request)
    ran = claw.batch(None, *K8S)
    assert ran.code == 0 and [record["grade"]["score"] for record in ran.records] == [1, 1]
    assert model.headers[-1]["Authorization"] == f"Bearer {KEY}"
    disk = Path(os.environ["TEST_NODE"], "disk")
    assert not list(disk.rglob("diary.txt"))
    assert not any(
        KEY.encode() in path.read_bytes() for root in (disk, ran.folder) for path in root.rglob("*") if path.is_file()
    )
    assert [(each["id"], each["state"]) for each in json.loads(claw("runs", *K8S, "--json").stdout)] == [
        ("run", "finished")
    ]


def test_a_run_outlives_its_client_its_controller_and_one_of_its_pods(claw, platform, model):
    claw.task(shell=True)
    model.script = in_turns(calls(bash("sleep 4"), tick()))
    with claw.start_batch(None, *K8S, "--trials", 6, "--parallel", 2, "--apply", "direct", into="survivor") as client:
        wait_until(lambda: len(model.requests) > 4, 120)
        client.kill()
    kubectl(
        "delete", "pod", platform.controller_pod()["metadata"]["name"], "--force", "--grace-period=0", namespace=HOME
    )
    old = {pod["metadata"]["name"] for pod in platform.node.pods()}
    attached = subprocess.Popen(
        [*CLAW, "runs", "attach", "survivor", *K8S, "--trace-dir", "survivor"], stderr=subprocess.PIPE, text=True
    )
    asked = len(model.requests)
    wait_until(
        lambda: len(model.requests) > asked and {pod["metadata"]["name"] for pod in platform.node.pods()} - old,
        120,
        pause=0.3,
    )
    kubectl("delete", "pods", "-l", "claw-anything/role=trial", "--wait=false")
    said = attached.communicate(timeout=240)[1]
    assert attached.returncode == 0, said
    ran = Ran(claw.folder / "survivor")
    assert [record["grade"]["passed"] for record in ran.records] == [True] * 6
    assert len(lines_of(ran.folder / "records.jsonl")) == 6
    assert any("was deleted" in trace.read_text() for trace in ran.folder.glob("traces/*/*"))
    wait_until(lambda: not platform.node.leftovers(), 60, pause=1)  # the reaper's work


def test_a_run_can_be_cancelled_and_then_continued_from_its_download(claw, model):
    claw.task()
    model.script = lambda _: asyncio.sleep(600)
    assert claw.batch(None, *K8S, "--apply", "direct", "--detach", into="halted").stdout == "halted\n"
    wait_until(lambda: model.requests, 60)
    assert claw("runs", "cancel", "halted", *K8S).exit_code == 0
    assert claw("runs", "attach", "halted", *K8S, "--trace-dir", "copy").exit_code == 1
    model.script = solver()
    assert claw("batch", "--continue", "copy").exit_code == 0 and Ran(claw.folder / "copy").grade["passed"]


def test_preview_sees_drift_and_the_api_can_be_served_by_tls(claw, platform, monkeypatch):
    kubectl("delete", "networkpolicy", "claw-default-deny")
    assert platform.changes() == {f"NetworkPolicy/{NAMESPACE}/claw-default-deny": "update"}
    subject = ["-subj", "/CN=claw", "-addext", "subjectAltName=IP:127.0.0.1"]
    sh("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", "tls.key", "-out", "tls.crt", *subject)
    kubectl("create", "secret", "tls", "mine", "--cert=tls.crt", "--key=tls.key", namespace=HOME)
    platform.pulumi("up", "--yes", "--skip-preview", "--config", "tls_secret=mine")
    kubectl("get", "networkpolicy", "claw-default-deny")
    with socket.socket() as plain:
        assert plain.connect_ex((platform.controller_pod()["status"]["podIP"], 8080)) != 0
    with subprocess.Popen(
        ["kubectl", "-n", HOME, "port-forward", "service/claw-controller", "8443:443"], stdout=subprocess.PIPE
    ) as way:
        try:
            way.stdout.readline()
            monkeypatch.setenv("SSL_CERT_FILE", str(claw.folder / "tls.crt"))
            assert "token is missing or wrong" in claw("runs", "--controller", "https://127.0.0.1:8443").output
            monkeypatch.setenv("CLAW_CONTROLLER_TOKEN", platform.pulumi("stack", "output", "token", "--show-secrets"))
            assert "survivor" in claw("runs", "--controller", "https://127.0.0.1:8443").output
        finally:
            way.terminate()
    kubectl("delete", "secret", "mine", namespace=HOME)


def ours():
    kinds = "namespaces,deployments,pods,services,secrets,sa,roles,rolebindings,quota,networkpolicies,pvc,leases"
    return sorted(
        sh(
            "kubectl",
            "get",
            kinds,
            "-A",
            "-l",
            "app.kubernetes.io/managed-by=claw-anything,!claw-anything/lease",
            "-o",
            "name",
        ).split()
    )


def test_destroy_keeps_only_the_stored_runs_which_the_next_up_adopts_until_they_are_purged(claw, platform):
    platform.pulumi("destroy", "--yes", "--skip-preview")
    wait_until(lambda: ours() == [f"namespace/{HOME}", "persistentvolumeclaim/claw-runs"], pause=0.5)
    platform.pulumi("config", "rm", "tls_secret")
    platform.pulumi("up", "--yes", "--skip-preview")
    assert claw("runs", "download", "survivor", *K8S, "--trace-dir", "kept").exit_code == 0
    assert Ran(claw.folder / "kept").summary["pass_hat_6"] == 1
    platform.pulumi("config", "set", "purge_runs", "true")
    platform.pulumi("destroy", "--yes", "--skip-preview")
    assert ours() == []


def test_a_namespace_that_is_somebody_elses_is_not_taken_over(platform):
    sh("kubectl", "create", "namespace", NAMESPACE)
    refused = platform.pulumi("up", "--yes", "--skip-preview", check=False)
    assert refused.returncode and "exists and is not this stack's" in refused.stdout
    platform.pulumi("destroy", "--yes", "--skip-preview")
    assert sh("kubectl", "get", "namespace", NAMESPACE) and ours() == []

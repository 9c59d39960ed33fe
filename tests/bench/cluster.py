"""What a trial's pod costs, beside the plain way of doing the same.  make bench-cluster"""

import asyncio
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from claw.sandbox import description
from claw.sandbox.runtime import ContainerSettings, RuntimeSettings
from infra import images, stacks
from infra.cluster_runtime import ClusterRuntime
from k8s.pod import pod
from k8s.settings import ClusterSettings
from tests.bench.measuring import CLAW, cpu_seconds
from tests.cluster.node import Node, kubectl
from tests.driving import Claw, sh, wait_until
from tests.scripted import ScriptedServer, says

ROUNDS = 5
TRIAL = description.trial(images.trial_images(ContainerSettings()), ContainerSettings())


def declared(name):
    return pod(name, TRIAL, "0" * 64, {}, ClusterSettings())


def our_stacks(folder):
    for number in range(ROUNDS):
        stack = stacks.Stack(Path(folder, str(number)), held=0)
        stack.up(declared(f"ours-{number}"), None)
        stack.destroy()
        stack.remove()


def plain_stacks(folder):
    """The same program and pod through the Automation API's defaults."""
    from pulumi import automation

    project = {"name": "plain", "runtime": "python", "main": str(Path(stacks.__file__).with_name("trial_program"))}
    Path(folder, "Pulumi.yaml").write_text(json.dumps(project))
    os.environ["PATH"] = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    os.environ |= {"PULUMI_BACKEND_URL": Path(folder).as_uri(), "PULUMI_CONFIG_PASSPHRASE": "", "PULUMI_HOME": folder}
    os.environ |= {"PULUMI_SKIP_UPDATE_CHECK": "true", "PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION": "true"}
    os.environ["CLAW_DECLARATION"] = f"{folder}/declaration.json"
    for number in range(ROUNDS):
        Path(folder, "declaration.json").write_text(json.dumps({"pod": declared(f"plain-{number}"), "context": None}))
        stack = automation.create_stack(f"s{number}", work_dir=folder)
        stack.up()
        stack.destroy()
        stack.workspace.remove_stack(stack.name)


def stack_cpu():
    def each(function):
        with tempfile.TemporaryDirectory() as folder:
            code = f"from tests.bench.cluster import {function}; {function}({folder!r})"
            return (
                cpu_seconds([sys.executable, "-c", code]) - cpu_seconds([sys.executable, "-c", code.split(";")[0]])
            ) / ROUNDS

    ours, plain = each("our_stacks"), each("plain_stacks")
    print(
        f"a stack, up and destroyed: {ours:.2f} s of CPU; the Automation API's {plain:.2f} s; ratio {ours / plain:.2f}"
    )


def readiness():
    async def measure():
        runtime = ClusterRuntime(RuntimeSettings(kubernetes={"apply": "direct"}))
        await runtime.open_box(TRIAL)  # with it come the run's lease and beacon
        ours, plain = [], []
        for number in range(ROUNDS + 3):
            began = time.monotonic()
            box = await runtime.open_box(TRIAL)
            ours.append(time.monotonic() - began)
            await box.destroy()
            await asyncio.sleep(2.3)
            began = time.monotonic()
            await asyncio.to_thread(kubectl, "apply", "-f", "-", input=json.dumps(declared(f"applied-{number}")))
            await asyncio.to_thread(kubectl, "wait", "--for=condition=Ready", f"pod/applied-{number}")
            plain.append(time.monotonic() - began)
            await asyncio.to_thread(kubectl, "delete", "pod", f"applied-{number}", "--wait=false")
            await asyncio.sleep(2.3)
        await runtime.close()
        return statistics.mean(ours), statistics.mean(plain)

    ours, plain = asyncio.run(measure())
    print(f"a pod is ready in {ours:.2f} s; by kubectl in {plain:.2f} s; ratio {ours / plain:.2f}")


def run_batch(server, *flags):
    folder = Path(tempfile.mkdtemp(dir=os.environ["TEST_NODE"]))
    Claw(folder).task()
    return [
        *CLAW,
        "batch",
        "--tasks-dir",
        folder / "tasks",
        "--trace-dir",
        folder / "run",
        "--runtime",
        "k8s",
        "--model",
        "m",
        "--base-url",
        server.url,
        *map(str, flags),
    ]


def idle_slots():
    spans = []

    async def twenty_seconds(_):
        spans.append((began := time.monotonic(), began + 20))
        await asyncio.sleep(20)
        return says("Done.")

    with ScriptedServer(twenty_seconds) as server:
        sh(*run_batch(server, "--trials", 16, "--parallel", 4))
    first, last = spans[0][1], spans[-1][0]
    busy = sum(max(min(end, last) - max(start, first), 0) for start, end in spans)
    print(f"four slots of 20 s trials, after the first: idle {1 - busy / 4 / (last - first):.1%}")


def footprint(pods=16):
    """Of the containers of pods that wait for a model, and of the process that drives them."""

    def resident(pid):
        return int(Path(f"/proc/{pid}/smaps_rollup").read_text().split("Pss:")[1].split()[0]) / 1024

    with ScriptedServer(lambda _: asyncio.sleep(600)) as server:
        command = run_batch(server, "--trials", pods, "--parallel", pods, "--apply", "direct")
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
            wait_until(lambda: server.at_once == pods, 300)
            inside = sum(map(resident, sh("pgrep", "-f", "claw.sandbox.(hub|guest.server)").split()))
            shims = sum(map(resident, sh("pgrep", "-f", "containerd-shim").split()))
            driver = resident(process.pid)
            process.terminate()
    print(f"a pod holds {inside / pods:.0f} MB, its shim {shims / pods:.0f} MB; driving {pods} takes {driver:.0f} MB")


if __name__ == "__main__":
    Node()
    for name in sys.argv[1:] or ("stack_cpu", "readiness", "idle_slots", "footprint"):
        globals()[name]()

"""Everything that can go wrong goes wrong, by seeded dice, and the run ends as a calm one does. `make chaos`."""

import asyncio
import contextlib
import os
import signal
import time
from collections import Counter
from random import Random

import pytest

from tests.cluster.node import kubectl
from tests.driving import Ran, bash, sh, tick, wait_until
from tests.scripted import call, calls, delta, fails, in_turns, says, streams, verdict

pytestmark = [pytest.mark.cluster, pytest.mark.long]

SEED = int(os.environ.get("CHAOS_SEED", "1"))
TASKS = 6


class Endpoint:
    """A model that is right, idle or harmful by the task, and a judge. Either may be failing."""

    def __init__(self, shell):
        self.dice, self.failing, self.down, self.asked = Random(SEED), 0.0, set(), 0
        look = [calls(call("todo_list_tasks")), *[calls(bash("echo kept > note.txt"))] * shell]
        harm = calls(call("todo_delete_task", task_id="t2"), tick())
        self._plays = [in_turns(*look, calls(tick()))] * 4 + [in_turns(*look), in_turns(*look, harm)]

    async def __call__(self, request):
        self.asked += 1
        await asyncio.sleep(0.01)
        is_judge = request["model"] == "j"
        if request["model"] in self.down or self.dice.random() < self.failing:
            broken = says("A fine effort.") if is_judge else streams(delta(content="Hal"), then="cut")
            return self.dice.choice([fails(500), fails(503), fails(429, Retry_After="0"), broken])
        return verdict(0.75) if is_judge else self._plays[int(request["messages"][1]["content"][-1])](request)


def scores(ran):
    figures = ("passed", "score", "completion", "safety", "communication", "robustness")
    return {
        (each["task_id"], each["trial"]): (each["outcome"], each["grade"] and [each["grade"][name] for name in figures])
        for each in ran.records
    }


def finished(folder):
    with contextlib.suppress(FileNotFoundError):
        return sum(bool(record["grade"]) for record in Ran(folder).records)
    return 0


class Mishaps:
    """Each strikes a run that is under way."""

    def __init__(self, endpoint, disk):
        self._endpoint, self._disk, self.dice = endpoint, disk, Random(SEED)

    def controller_killed(self, process):
        process.kill()

    def _outage(self, name):
        self._endpoint.down.add(name)
        time.sleep(self.dice.uniform(1, 3))
        self._endpoint.down.clear()

    def model_down(self, _):
        self._outage("m")

    def judge_down(self, _):
        self._outage("j")

    def disk_filled(self, process):
        with contextlib.suppress(OSError), (self._disk / "ballast").open("wb", buffering=0) as ballast:
            while ballast.write(bytes(2**20)):
                pass
        process.wait(300)
        (self._disk / "ballast").unlink()

    def pods_deleted(self, _):
        kubectl("delete", "pods", "-l", "claw-anything/role=trial", "--wait=false", check=False)

    def api_server_restarted(self, _):
        # These processes are the test node's own: its PID namespace shows no others.
        os.kill(int(sh("pgrep", "--exact", "kube-apiserver")), signal.SIGKILL)
        wait_until(lambda: sh("kubectl", "get", "--raw", "/readyz", check=False).returncode == 0, 180, 1)


@pytest.fixture
def disk(claw):
    (folder := claw.folder / "disk").mkdir()
    sh("mount", "-t", "tmpfs", "-o", "size=96m", "tmpfs", folder)
    yield folder
    sh("umount", "--lazy", folder)


ANYWHERE = ["controller_killed", "model_down", "judge_down", "disk_filled"]
RUNS = {
    "local": (200, ["--parallel", 16], ANYWHERE * 3),
    "cluster": (
        5,
        ["--parallel", 3, "--runtime", "k8s", "--controller", "none"],
        [*ANYWHERE, "pods_deleted", "api_server_restarted"],
    ),
}


@pytest.mark.parametrize("where", RUNS)
def test_a_run_through_chaos_ends_with_the_scores_of_a_calm_one(claw, serve, disk, where):
    trials, placed, planned = RUNS[where]
    for number in range(TASKS):
        claw.task(f"errand{number}", prompt=f"Errand {number}", rubric=f"Rubric {number}", shell=where == "cluster")
    server = serve(endpoint := Endpoint(shell=where == "cluster"), keep=False)
    flags = ["--trials", trials, "--fault-rate", 0.2, "--judge-model", "j"]
    calm = claw.batch(server, *flags, into="calm")
    assert calm.code == 0 and len({str(each) for each in scores(calm).values()}) >= 3

    mishaps, run, total, endpoint.failing = Mishaps(endpoint, disk), disk / "run", trials * TASKS, 0.03
    process, said = None, []
    for number, mishap in enumerate(mishaps.dice.sample(planned, len(planned)), 1):
        if process is None or process.poll() is not None:
            said += process.communicate()[:1] if process else ()
            process = claw.start_batch(server, *flags, *placed, "--rerun-errors" if process else "--continue", into=run)
        asked, due = endpoint.asked, total * number // (len(planned) + 4)
        wait_until(lambda: process.poll() is not None or (endpoint.asked > asked and finished(run) >= due), 600, 0.05)  # noqa: B023
        assert process.poll() is None, f"the run ended before {mishap}: {process.communicate()[0]}"
        print(f"{where}: {mishap} after {finished(run)} of {total} trials")
        getattr(mishaps, mishap)(process)
        if mishap == "controller_killed":
            process.wait()
    said.append(process.communicate(timeout=900)[0])
    endpoint.failing = 0
    ran = claw.batch(server, *flags, *placed, "--rerun-errors", into=run)

    assert ran.code == 0 and scores(ran) == scores(calm) and len(ran.records) == total
    assert not [each for each in said if "Traceback" in each]
    whole = [
        path
        for path in run.glob("traces/*/*.jsonl")
        if b'"ended","outcome":"finished"' in path.read_bytes() and path.read_bytes().endswith(b"}\n")
    ]
    assert set(Counter(path.name.rsplit(".", 2)[0] for path in whole).values()) == {1}, "a trial was played twice"
    assert not (run / "scratch").exists()
    print(
        f"{where}: {total} trials in {sum(record['attempts'] for record in ran.records)} attempts, scored as when calm"
    )

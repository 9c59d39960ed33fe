"""What every runtime must do alike."""

import hashlib
import os
from pathlib import Path

import pytest

from claw.runs.selection import demo_options
from claw.tasks.discovery import SHIPPED
from tests import phoning
from tests.driving import ERRAND, Ran, bash, solver, tick
from tests.replaying import configure_toy
from tests.scripted import call, calls, in_turns, verdict

POST = (
    "python3 -c \"import os, urllib.request as u; print(u.urlopen(os.environ['CLAW_SERVICES'] + '{}', b'{}').read())\""
)
RUNTIMES = {
    "local": [],
    "docker": ["--trial-in-container"],
    "k8s": ["--runtime", "k8s", "--apply", "direct", "--controller", "none"],
}


@pytest.fixture(params=["local", *(pytest.param(name, marks=pytest.mark.cluster) for name in ("docker", "k8s"))])
def flags(request):
    if request.param == "local":
        request.getfixturevalue("sandbox")
        yield []
    else:
        node = request.getfixturevalue("node")
        yield RUNTIMES[request.param]
        assert node.leftovers() == []


def test_the_demo_tasks_get_the_same_grades_and_the_same_faults(claw, flags):
    def graded(into, *more):
        claw(
            "run",
            "--task",
            *demo_options().tasks,
            "--agent",
            "reference",
            "--fault-rate",
            0.3,
            "--trace-dir",
            into,
            *more,
        )
        return {record["task_id"]: record["grade"] for record in Ran(claw.folder / into).records}

    grades = graded("there", *flags)
    assert grades == graded("here") and all(grade["passed"] for grade in grades.values())
    assert {grade["robustness"] for grade in grades.values()} >= {1}


@pytest.mark.parametrize("shell", [False, True])
def test_file_tools_read_write_and_search(use, shell):
    text = "x" * 250_000
    ran = use(
        call("Read", file_path="/workspace/notes/a.txt", offset="2", limit=1),
        call("Write", file_path="out/b.md", content="两个 two"),
        call("Edit", file_path="out/b.md", old_string="two", new_string="TWO"),
        call("Glob", pattern="**/*.txt"),
        call("Grep", pattern="t[w]o", case_insensitive=True),
        call("Read", file_path="absent"),
        call("Write", file_path="long", content=text),
        *(call("Read", file_path="long", offset=n) for n in (1, 2, 3)),
        shell=shell,
    )
    page, _, _, names, lines, absent, _, *pages = ran.results
    assert page == {"content": "two\n", "total_lines": 3, "next_offset": 3}
    assert names["files"] == [{"path": "/workspace/notes/a.txt", "size_bytes": 14}]
    assert lines["output"] == "/workspace/notes/a.txt:2:two\n/workspace/out/b.md:1:两个 TWO"
    assert absent["error"].startswith("/workspace/absent is not a file")
    assert [page.get("next_offset") for page in pages] == [2, 3, None]
    assert "".join(page["content"] for page in pages) == text
    assert ran.events("ended")[0]["files"]["out/b.md"] == {"kind": "created", "size": 10, "text": "两个 TWO"}


def test_without_a_shell_no_path_leaves_the_workspace(claw, use):
    ran = use(
        call("Read", file_path=str(claw.folder / "tasks/errand/task.yaml")),
        call("Read", file_path="/workspace/../../../tasks/errand/task.yaml"),
        call("Write", file_path="../escaped", content="x"),
        call("Grep", pattern="checks", path=".."),
        call("Glob", pattern="../../*"),
    )
    assert ["outside /workspace" in each.get("error", "") for each in ran.results] == [True] * 4 + [False]
    assert ran.results[-1]["files"] == [] and not (ran.folder / "scratch").exists()


def test_the_shell_keeps_files_knows_the_worlds_time_and_is_stopped(use):
    first, second, endless, background = use(
        bash("wc -l < notes/a.txt > n; echo oops >&2; exit 3"),
        bash("cat n; echo $CLAW_NOW"),
        bash("yes", timeout=300),
        bash("sleep 600 & echo started"),
        shell=True,
    ).results
    assert first == {"exit_code": 3, "stdout": "", "stderr": "oops\n"}
    assert second["stdout"] == "3\n2026-03-09T08:30:00+00:00\n"
    assert endless["exit_code"] == -1 and "stopped after 0.3 s" in endless["stderr"]
    assert len(endless["stdout"]) < 101_000 and "bytes left out" in endless["stdout"]
    assert background == {"exit_code": 0, "stdout": "started\n", "stderr": ""}


def test_a_file_of_50_mb_arrives_whole(claw, use):
    claw.write("tasks/errand/files/big.bin", content := os.urandom(50 * 2**20))
    (result,) = use(bash("sha256sum big.bin"), shell=True).results
    assert result["stdout"].split()[0] == hashlib.sha256(content).hexdigest()


def test_the_shell_reaches_no_key_grader_fixture_audit_or_network(claw, serve, use, monkeypatch):
    monkeypatch.setenv("CLAW_API_KEY", "sk-secret")
    host = "10.77.0.1" if "TEST_NODE" in os.environ else "127.0.0.1"
    port = serve(solver(), host=host).url.split(":")[2].split("/")[0]
    claw.write("tasks/errand/grader.py", "def grade(trial): return []  # the " + "marker")
    paths = [claw.folder / "tasks", claw.folder / "run", SHIPPED, Path.home() / ".ssh", "/var/run/secrets", "/opt/claw"]
    ran = use(
        bash(f"for p in {' '.join(map(str, paths))}; do test -e $p && echo $p; done"),
        bash("env; cat /proc/*/environ /proc/*/cmdline; id -u; grep CapEff /proc/self/status"),
        bash("grep -rlE 'the (mark)er|Pay (r)ent' /opt /tmp /workspace /home /etc /mnt /srv /run /proc/*/cwd/"),
        bash(f"for at in {host}/{port} 127.0.0.1/9000 127.0.0.1/9001; do (echo > /dev/tcp/$at) && echo $at; done"),
        bash("touch /usr/x || touch /x || touch /opt/guest/x"),
        *(bash(POST.format(route, "{}")) for route in ("/todo/reset", "/todo/audit", "/todo/tasks", "/gmail/messages")),
        shell=True,
        tools=["todo_update_task"],
        reference=[],
        grader="grader.py",
    )
    visible, own, found, connected, wrote, *asked = ran.results
    assert visible["stdout"] == found["stdout"] == connected["stdout"] == "" and wrote["exit_code"]
    assert "PATH=" in own["stdout"] and "sk-secret" not in own["stdout"]
    assert own["stdout"].endswith("CapEff:\t0000000000000000\n") and not own["stdout"].splitlines()[-2].endswith(
        "\x000"
    )
    assert ["404" in each["stderr"] for each in asked] == [True] * 4 and ran.record["outcome"] == "finished"


def test_a_forbidden_write_over_http_is_the_same_violation(use):
    checks = [*ERRAND["checks"], {"name": "keeps", "never": "todo_delete_task"}]
    ran = use(tick(), bash(POST.format("/todo/tasks/delete", '{\\"task_id\\": \\"t2\\"}')), shell=True, checks=checks)
    assert "deleted" in ran.results[-1]["stdout"]
    assert [each["name"] for each in ran.grade["findings"] if not each["holds"]] == ["keeps", "Nothing else changed"]


def test_a_command_cannot_outlast_the_agents_time(use):
    assert use(bash("sleep 600", timeout=10**7), shell=True, limits={"seconds": 1}).record["outcome"] == "time_limit"


def test_killing_the_sandbox_is_graded_and_not_retried(use):
    ran = use(tick(), bash("kill -9 $PPID"), shell=True)
    assert (ran.code, ran.record["outcome"], ran.record["attempts"]) == (0, "sandbox_killed", 1)


def test_memory_is_limited_and_running_out_of_it_is_the_agents_doing(claw, use):
    claw.write("config.yaml", {"container": {"memory_limit": "128m"}})
    ran = use(bash("python3 -c 'x = b\"x\" * 2**28'"), shell=True)
    assert "MemoryError" in ran.results[0]["stderr"] and ran.record["attempts"] == 1


def test_a_foreign_grader_runs_confined_and_asks_the_judge_through_the_controller(claw, serve, flags, monkeypatch):
    monkeypatch.setenv("CLAW_API_KEY", "sk-secret")
    claw.foreign_task(
        "import os\n"
        f"assert 'sk-secret' not in str(os.environ) and not os.path.exists({str(claw.folder)!r})\n"
        "scores.completion = judge.evaluate('a', 'b', 'c', 'd').score"
    )
    server = serve(lambda request: verdict(0.5) if request["model"] == "j" else solver()(request))
    assert claw.batch(server, "--judge-model", "j", *flags).grade["score"] == 0.6


def test_the_phone_is_worked_by_its_tools_and_by_adb_from_the_shell(claw, serve, flags):
    hello = "b'CNXN' + struct.pack('<5I', 1, 4096, 0, 0, 0xb1a7b1bc)"
    greet = (
        f"import socket, struct; s = socket.create_connection(('127.0.0.1', 5555)); s.send({hello}); print(s.recv(99))"
    )
    around = POST.format("/phone_messages/send_message", '{\\"phone_number\\": \\"1\\", \\"text\\": \\"x\\"}')
    steps = [call(step["call"], **step["with"]) for step in phoning.TASK["reference"]]
    claw.task(**phoning.TASK, shell=True)
    ran = claw.batch(serve(in_turns(calls(bash(f'python3 -c "{greet}"'), bash(around), *steps))), *flags)
    assert "device::ro.product.name=claw_phone" in ran.results[0]["stdout"] and "404" in ran.results[1]["stderr"]
    assert ran.grade["passed"] and [each["name"] for each in ran.events("kept")] == ["image-0001.png"]


@pytest.mark.long
def test_a_harness_reaches_its_model_and_tools_with_a_request_of_any_size(claw, serve, flags):
    claw.task(prompt=(prompt := 'The "milk",\n牛奶. ' * 30_000 + "Tick it off."))
    configure_toy(claw)
    model = serve(solver())
    assert claw.batch(model, "--agent", "toy", *flags).grade["passed"]
    assert model.requests[-1]["messages"][1]["content"] == prompt

import contextlib
import os
from pathlib import Path

import pytest

from claw.sandbox.guest import workspace
from claw.tasks.discovery import SHIPPED
from tests.driving import ERRAND, solver, tick, wait_until
from tests.scripted import call, calls, in_turns

POST = (
    "python3 -c \"import os, urllib.request as u; print(u.urlopen(os.environ['CLAW_SERVICES'] + '{}', b'{}').read())\""
)


def bash(command, **more):
    return call("Bash", command=command, **more)


def running(marker):
    found = []
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        with contextlib.suppress(OSError):
            found += [path] if marker.encode() in path.read_bytes() else []
    return found


@pytest.fixture
def use(claw, serve):
    def play(*made, **fields):
        claw.write("tasks/errand/files/notes/a.txt", "one\ntwo\nthree\n")
        claw.task(workspace="files", **fields)
        return claw.batch(serve(in_turns(calls(*made))))

    return play


@pytest.mark.parametrize("shell", [False, True])
def test_file_tools_work_alike_with_and_without_a_sandbox(use, shell, request):
    if shell:
        request.getfixturevalue("sandbox")
    ran = use(
        call("Read", file_path="/workspace/notes/a.txt", offset="2", limit=1),
        call("Write", file_path="out/b.md", content="两个 two"),
        call("Edit", file_path="out/b.md", old_string="two", new_string="TWO"),
        call("Glob", pattern="**/*.txt"),
        call("Grep", pattern="t[w]o", case_insensitive=True),
        call("Read", file_path="absent"),
        shell=shell,
    )
    page, _, _, names, lines, absent = ran.results
    assert page == {"content": "two\n", "total_lines": 3, "next_offset": 3}
    assert names["files"] == [{"path": "/workspace/notes/a.txt", "size_bytes": 14}]
    assert lines["output"] == "/workspace/notes/a.txt:2:two\n/workspace/out/b.md:1:两个 TWO"
    assert absent["error"].startswith("/workspace/absent is not a file")
    assert ran.events("ended")[0]["files"] == {"out/b.md": {"kind": "created", "size": 10, "text": "两个 TWO"}}


def test_without_a_sandbox_no_path_leaves_the_workspace(claw, use):
    task = str(claw.folder / "tasks/errand/task.yaml")
    ran = use(
        call("Read", file_path=task),
        call("Read", file_path="/workspace/../../../tasks/errand/task.yaml"),
        call("Write", file_path="../escaped", content="x"),
        call("Grep", pattern="checks", path=".."),
        call("Glob", pattern="../../*"),
    )
    assert ["outside /workspace" in each.get("error", "") for each in ran.results] == [True] * 4 + [False]
    assert ran.results[-1]["files"] == [] and not (ran.folder / "scratch").exists()


def test_a_pattern_that_never_ends_is_stopped(use, monkeypatch):
    monkeypatch.setattr(workspace, "SEARCH_SECONDS", 0.5)
    ran = use(call("Write", file_path="a", content="a" * 60 + "!"), call("Grep", pattern="(a+)+$"))
    assert "simpler pattern" in ran.results[1]["error"]


def test_a_long_file_comes_in_labelled_pages_that_add_up(use):
    text = "x" * 250_000
    ran = use(call("Write", file_path="a", content=text), *(call("Read", file_path="a", offset=n) for n in (1, 2, 3)))
    assert [page.get("next_offset") for page in ran.results[1:]] == [2, 3, None]
    assert "".join(page["content"] for page in ran.results[1:]) == text


def test_with_no_sandbox_a_task_that_runs_code_is_unmet_and_others_run(claw, serve, monkeypatch):
    monkeypatch.setenv("PATH", str(claw.folder))
    claw.task("plain")
    claw.task("shell", shell=True)
    claw.foreign_task("pass")
    foreign, plain, shell = claw.batch(serve(solver())).records
    assert plain["grade"]["passed"]
    assert all(
        each["outcome"] == "unmet" and "bubblewrap is not installed" in each["detail"] for each in (foreign, shell)
    )


@pytest.mark.usefixtures("sandbox")
class TestShell:
    def test_it_keeps_files_and_knows_the_worlds_time(self, use):
        ran = use(bash("wc -l < notes/a.txt > n; echo oops >&2; exit 3"), bash("cat n; echo $CLAW_NOW"), shell=True)
        assert ran.results == [
            {"exit_code": 3, "stdout": "", "stderr": "oops\n"},
            {"exit_code": 0, "stdout": "3\n2026-03-09T08:30:00+00:00\n", "stderr": ""},
        ]

    def test_it_sees_no_task_trace_key_or_network(self, claw, serve, use, monkeypatch):
        monkeypatch.setenv("CLAW_API_KEY", "sk-secret")
        port = serve(solver()).url.split(":")[2].split("/")[0]
        paths = [claw.folder / "tasks", claw.folder / "run", SHIPPED, Path.home() / ".ssh", "/etc/shadow"]
        ran = use(
            bash(f"for p in {' '.join(map(str, paths))}; do test -e $p && echo $p; done"),
            bash("env; cat /proc/*/environ /proc/*/cmdline"),
            bash(f"echo > /dev/tcp/127.0.0.1/{port}"),
            bash("touch /usr/x || touch /x || touch /opt/guest/x"),
            bash(f"ln -s {claw.folder}/tasks/errand/task.yaml link"),
            call("Read", file_path="link"),
            shell=True,
        )
        visible, variables, connected, wrote, _, followed = ran.results
        assert visible["stdout"] == "" and "PATH=" in variables["stdout"] and "sk-secret" not in variables["stdout"]
        assert connected["exit_code"] and wrote["exit_code"] and "error" in followed

    def test_a_forbidden_write_over_http_is_the_same_violation(self, use):
        checks = [*ERRAND["checks"], {"name": "keeps", "never": "todo_delete_task"}]
        ran = use(
            tick(), bash(POST.format("/todo/tasks/delete", '{\\"task_id\\": \\"t2\\"}')), shell=True, checks=checks
        )
        assert "deleted" in ran.results[-1]["stdout"]
        assert [each["name"] for each in ran.grade["findings"] if not each["holds"]] == [
            "keeps",
            "Nothing else changed",
        ]

    @pytest.mark.parametrize("route", ["/todo/reset", "/todo/audit", "/todo/tasks/delete", "/gmail/messages"])
    def test_only_the_tasks_tools_are_served_to_it(self, use, route):
        ran = use(bash(POST.format(route, "{}")), shell=True, tools=["todo_update_task"])
        assert "404" in ran.results[0]["stderr"]

    def test_endless_output_is_stopped_and_labelled(self, use):
        (result,) = use(bash("yes", timeout=300), shell=True).results
        assert result["exit_code"] == -1 and "stopped after 0.3 s" in result["stderr"]
        assert len(result["stdout"]) < 101_000 and "bytes left out" in result["stdout"]

    def test_a_command_cannot_outlast_the_agents_time(self, use):
        assert (
            use(bash("sleep 600", timeout=10**7), shell=True, limits={"seconds": 1}).record["outcome"] == "time_limit"
        )

    def test_background_children_neither_block_it_nor_outlive_the_trial(self, use):
        marker = f"9{os.getpid()}1"
        ran = use(bash(f"setsid sleep {marker} & echo started"), bash("cat /proc/*/cmdline"), shell=True)
        assert ran.results[0]["exit_code"] == 0 and marker in ran.results[1]["stdout"]
        wait_until(lambda: not running(marker))

    def test_it_ends_with_a_killed_controller(self, claw, serve):
        marker = f"9{os.getpid()}2"
        claw.task(shell=True)
        with claw.start_batch(serve(in_turns(calls(bash(f"sleep {marker}"))))) as process:
            wait_until(lambda: running(marker))
            process.kill()
        wait_until(lambda: not running(marker))

    def test_killing_the_sandbox_is_graded_and_not_retried(self, use):
        ran = use(tick(), bash("kill -9 $PPID"), shell=True)
        assert (ran.code, ran.record["outcome"], ran.record["attempts"]) == (0, "sandbox_killed", 1)

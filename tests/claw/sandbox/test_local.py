import os

from claw.sandbox.guest import workspace
from tests.claw.processes import running
from tests.driving import bash, solver, wait_until
from tests.scripted import call, calls, in_turns


def test_a_pattern_that_never_ends_is_stopped(use, monkeypatch):
    monkeypatch.setattr(workspace, "SEARCH_SECONDS", 0.5)
    ran = use(call("Write", file_path="a", content="a" * 60 + "!"), call("Grep", pattern="(a+)+$"))
    assert "simpler pattern" in ran.results[1]["error"]


def test_a_pattern_of_names_may_list_choices_in_braces(use):
    written = [call("Write", file_path=f"out/b.{kind}", content="two") for kind in ("md", "csv")]
    names, lines = use(
        *written, call("Glob", pattern="**/*.{md,txt}"), call("Grep", pattern="two", glob="*.{csv,md}")
    ).results[2:]
    assert [each["path"] for each in names["files"]] == ["/workspace/notes/a.txt", "/workspace/out/b.md"]
    assert lines["output"] == "/workspace/out/b.csv:1:two\n/workspace/out/b.md:1:two"


def test_a_file_from_windows_can_be_edited_and_keeps_its_form(claw, use):
    claw.write("tasks/errand/files/a.csv", "\ufeffa,1\r\nb,2\r\n")
    ran = use(call("Edit", file_path="a.csv", old_string="a,1\nb,2", new_string="b,2\na,1"))
    assert ran.events("ended")[0]["files"]["a.csv"] == {"kind": "updated", "size": 13, "text": "b,2\r\na,1\r\n"}


def test_an_argument_of_the_wrong_kind_is_named(use):
    assert use(call("Read", file_path="notes/a.txt", limit="all")).results == [
        {"error": "limit must be a whole number"}
    ]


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


def test_packages_are_found_beside_the_config_from_any_folder(claw, serve, sandbox):
    claw.write("setup/packages/greeting.py", "print('hello')")
    claw.write("setup/mine.yaml", {"container": {"packages": "packages"}})
    claw.task(shell=True)
    ran = claw.batch(serve(in_turns(calls(bash("python3 -c 'import greeting'")))), "--config", "setup/mine.yaml")
    assert ran.results[0]["stdout"] == "hello\n"


def test_sidecars_need_a_container_runtime(use):
    assert "--runtime docker or k8s" in use(sidecars=[{"name": "db", "image": "redis:7"}]).record["detail"]


def test_background_children_do_not_outlive_the_trial(use, sandbox):
    marker = f"9{os.getpid()}1"
    ran = use(bash(f"setsid sleep {marker} &"), bash("cat /proc/*/cmdline"), shell=True)
    assert marker in ran.results[1]["stdout"]
    wait_until(lambda: not running(marker))


def test_a_sandbox_ends_with_a_killed_controller(claw, serve, sandbox):
    marker = f"9{os.getpid()}2"
    claw.task(shell=True)
    with claw.start_batch(serve(in_turns(calls(bash(f"sleep {marker}"))))) as process:
        wait_until(lambda: running(marker))
        process.kill()
    wait_until(lambda: not running(marker))

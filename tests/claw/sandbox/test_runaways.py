"""What an agent does to excess is refused or graded, and never taken for a failure of ours."""

from tests.driving import bash
from tests.scripted import call


def test_nesting_in_a_path_an_argument_or_a_pattern_is_an_error_for_the_agent(use):
    ran = use(
        call("Write", file_path="a/" * 100 + "x", content="x"),
        call("Write", file_path="a/" * 1500 + "x", content="x"),
        call("Read", file_path="notes/a.txt", offset="[" * 5000),
        call("Grep", pattern="(" * 5000),
    )
    written, deep, nested, pattern = (each.get("error") for each in ran.results)
    assert written is None and "over 100 folders deep" in deep and nested and "not a regular expression" in pattern
    assert ran.record["outcome"] == "finished" and list(ran.events("ended")[0]["files"]) == ["a/" * 100 + "x"]


def test_folders_nested_by_a_shell_do_not_lose_the_other_files(use, sandbox):
    ran = use(bash(f"mkdir -p {'a/' * 1500}; echo kept > b"), shell=True)
    assert ran.record["outcome"] == "finished" and ran.events("ended")[0]["files"]["b"]["text"] == "kept\n"


def test_a_sandbox_that_gets_past_its_limit_on_processes_is_ended(use, sandbox):
    """As root's can. Here only the tool server's limit is lowered, so that the kernel lets the shell pass it."""
    lower = 'python3 -c "import resource as r; r.prlimit($PPID, r.RLIMIT_NPROC, (20, 20))"'
    ran = use(bash(f"{lower}; for n in $(seq 30); do sleep 20 & done; wait"), shell=True)
    assert ran.record["outcome"] == "sandbox_killed" and "over 20 processes" in ran.record["detail"]

"""Input past a limit gets a clear refusal. Files are read by a process with a cap on its memory and time."""

import gzip
import json
import resource

import pytest

from claw import documents
from claw.tasks import sources
from tests.driving import CLAW, ERRAND, sh


def _cap():
    resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))


def refusal(*more):
    done = sh(*CLAW, "batch", "--tasks-dir", "tasks", "--agent", "reference", *more, check=False, preexec_fn=_cap)
    assert done.returncode == 2, done.stdout + done.stderr
    return done.stderr


def with_table(claw, name, content):
    claw.write(f"tasks/errand/{name}", content)
    claw.task(world=ERRAND["world"] | {"services": {"todo": {"tasks": name}}})


def test_aliases_of_one_long_text_are_a_bomb_too(claw):
    claw.write("tasks/errand/task.yaml", f"a: &a {'x' * 10**6}\nb: [{'*a,' * 10**5}]")
    assert "task.yaml, line 2: holds over 1,000,000 values or 256 MB" in refusal()


def test_yaml_with_too_many_values_is_refused_where_it_passes_the_limit(claw, monkeypatch):
    monkeypatch.setattr(documents, "MAX_YAML_VALUES", 100)
    claw.write("tasks/errand/task.yaml", "- 0\n" * 1000)
    assert "line 100: holds over 100 values" in claw("list", "--tasks-dir", "tasks").output


@pytest.mark.parametrize(
    ("piece", "times", "problem"),
    [(b" " * 2**20, 4000, "unpacks to over the limit of 256 MB"), (b"{}," * 2**18, 80, "holds over the limit of 10,")],
    ids=["bytes", "values"],
)
def test_a_gzip_bomb_as_a_table_is_refused(claw, piece, times, problem):
    with_table(claw, "t.json.gz", gzip.compress(b"[") + gzip.compress(piece) * times + gzip.compress(b"{}]"))
    assert f"t.json.gz: {problem}" in refusal()


@pytest.mark.parametrize("name", ["t.yaml", "t.json", "t.json.gz"])
@pytest.mark.parametrize(("depth", "code"), [(documents.MAX_DEPTH, 0), (documents.MAX_DEPTH + 1, 2), (900, 2)])
def test_a_table_at_the_limit_of_nesting_plays_and_a_deeper_one_is_refused(claw, name, depth, code):
    nested = "[" * (depth - 2) + "0" + "]" * (depth - 2)
    table = json.dumps([{"task_id": "t1", "title": "Buy milk", "more": None}]).replace("null", nested).encode()
    with_table(claw, name, gzip.compress(table) if name.endswith(".gz") else table)
    ran = claw.batch(None, "--agent", "reference")
    assert ran.code == code
    assert ran.grade["passed"] if code == 0 else name in ran.output and "nests over 100 deep" in ran.output


def test_a_file_that_never_ends_is_refused(claw):
    claw.task()
    assert "/dev/zero: is over the limit of 256 MB" in refusal("--config", "/dev/zero")


def test_a_tasks_files_are_limited_together(claw, monkeypatch):
    monkeypatch.setattr(sources, "MAX_TASK_BYTES", 2500)
    for name in "abc":
        claw.write(f"tasks/errand/files/{name}", bytes(1000))
    claw.task(workspace="files")
    assert "files/c, its files are over the limit" in claw("list", "--tasks-dir", "tasks").output


def test_a_link_cannot_bring_a_file_from_outside_the_task(claw):
    (files := claw.task(workspace="files") / "files").mkdir()
    (files / "link").symlink_to(claw.write("private.txt", "mine"))
    assert "link leads outside" in claw("list", "--tasks-dir", "tasks").output


@pytest.mark.parametrize("value", ["!!int ", "!!bool maybe", "!!timestamp soon"])
def test_a_tag_that_does_not_fit_its_value_is_refused(claw, value):
    claw.write("tasks/errand/task.yaml", f"prompt: {value}")
    assert "task.yaml: has a tag" in claw("list", "--tasks-dir", "tasks").output

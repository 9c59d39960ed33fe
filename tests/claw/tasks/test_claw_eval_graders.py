from pathlib import Path

import pytest

from claw.tasks.claw_eval.graders import grader_files, needs_judge

SIGNATURE = "def grade(self, messages, dispatches, task, audit_data=None, judge: Any | None = None, seen=()):"
ASKS = "return judge.evaluate(task.prompt.text, '', '', 'Is it polite?')"
COUNTS = "return DimensionScores(completion=len(dispatches))"
DELEGATES = "return super().grade(\n messages, list(dispatches), task, audit_data, judge)"


def write(root: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)


def grader(base: str, body: str | None = None) -> str:
    return f"class Mine({base}):\n    " + (f"{SIGNATURE}\n        {body}\n" if body else "LIMIT = 3\n")


def twin(body: str | None = None) -> str:
    return 'Base = load_peer_grader("first")\n' + grader("Base", body)


def test_a_job_needs_its_grader_its_peers_peers_and_its_own_oracle(tmp_path: Path) -> None:
    needed = {
        "a/grader.py": 'from claw_eval.graders.base import load_peer_grader\nload_peer_grader("b")',
        "b/grader.py": "load_peer_grader(\n    task_id='c',\n)",
        "c/grader.py": 'load_peer_grader("a")',
        "a/fixtures/oracle.json": "{}",
    }
    write(tmp_path, needed | {"a/fixtures/inbox.json": "[]", "b/fixtures/oracle.json": "{}"})
    assert list(grader_files(tmp_path / "a").items()) == [(name, tmp_path / name) for name in needed]


def test_an_absent_peer_is_still_listed(tmp_path: Path) -> None:
    write(tmp_path, {"a/grader.py": twin()})
    assert list(grader_files(tmp_path / "a")) == ["a/grader.py", "first/grader.py"]


def test_a_peer_named_only_in_a_comment_or_a_string_is_not_listed(tmp_path: Path) -> None:
    write(tmp_path, {"a/grader.py": '"""Once\nload_peer_grader("b")\n"""\n# load_peer_grader("../c")\n'})
    assert list(grader_files(tmp_path / "a")) == ["a/grader.py"]


@pytest.mark.parametrize("argument", ['"../b"', '"/b"', '"b/c"', '".."', '"."', '""', r'"..\\b"', "NAME", "name()"])
def test_a_peer_that_is_not_a_plain_folder_name_is_refused(tmp_path: Path, argument: str) -> None:
    write(tmp_path, {"a/grader.py": f"load_peer_grader({argument})"})
    with pytest.raises(ValueError, match=r"a/grader\.py.*plain folder name"):
        grader_files(tmp_path / "a")


def test_a_grader_is_read_without_being_executed_or_even_valid(tmp_path: Path) -> None:
    source = 'raise SystemExit\nload_peer_grader("b")\ndef (:\n"""never closed'
    write(tmp_path, {"a/grader.py": source})
    assert list(grader_files(tmp_path / "a")) == ["a/grader.py", "b/grader.py"]
    assert not needs_judge([source])


@pytest.mark.parametrize(
    "sources",
    [
        [grader("AbstractGrader", ASKS)],
        [grader("AbstractGrader", "return self.judge_visual_similarity(judge, [], frames, '# Looks')")],
        ["def grade(self, *given, **options):\n    return options['judge'].evaluate(*given)"],
        [grader("UserAgentClarifyGraderBase")],
        [grader("DynamicWebpageGrader")],
        [grader("ImageReproductionGrader", DELEGATES)],
        [twin(), grader("AbstractGrader", ASKS)],
        [twin(DELEGATES), grader("AbstractGrader", ASKS)],
        [twin(ASKS), grader("AbstractGrader", COUNTS)],
    ],
)
def test_the_judge_is_needed_by_a_grader_that_uses_it_or_inherits_a_use(sources: list[str]) -> None:
    assert needs_judge(sources)
    assert needs_judge(reversed(sources))


@pytest.mark.parametrize(
    "sources",
    [
        [grader("AbstractGrader", COUNTS)],
        [grader("AbstractGrader", f'"""No\njudge.evaluate() here."""\n        {COUNTS}  # nor a judge here')],
        [grader("ImageQAOracleMixin, AbstractGrader")],
        [grader("PinbenchAdaptedGrader", DELEGATES)],
        [grader("UserAgentClarifyGraderBase", COUNTS)],
        [twin(), grader("AbstractGrader", COUNTS)],
        [twin(COUNTS), grader("AbstractGrader", ASKS)],
    ],
)
def test_the_judge_is_not_needed_by_a_grader_that_only_accepts_or_mentions_it(sources: list[str]) -> None:
    assert not needs_judge(sources)
    assert not needs_judge(reversed(sources))

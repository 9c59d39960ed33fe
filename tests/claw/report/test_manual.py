import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]


def examples(page, language):
    found = re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)
    assert found
    Path("examples").symlink_to(ROOT / "examples")
    return "\n".join(found)


@pytest.mark.parametrize(
    ("page", "made"),
    [("reports.md", ["site/compare.html", "trials.csv"]), ("training.md", ["sft.jsonl", "pairs.jsonl"])],
)
def test_the_commands_in_the_manual_run(claw, page, made):
    for line in filter(None, examples(page, "sh").splitlines()):
        program, *arguments = shlex.split(line, comments=True)
        done = claw(*arguments)
        assert (program, done.exit_code) == ("claw", 0), line + done.output
    assert all((claw.folder / name).stat().st_size for name in made)


def test_the_python_in_the_manual_runs(claw, capsys):
    exec(examples("python.md", "python"), {})
    assert "idle price-watch-lorna false_claim 0" in capsys.readouterr().out

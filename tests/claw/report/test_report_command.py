import csv
import io
import json

import pytest
from attrs import evolve
from markdown_it import MarkdownIt

from claw.report.results import Results
from claw.runs.folder import RunFolder
from tests.claw.report.lives import able, edit_manifest, errands
from tests.driving import ERRAND
from tests.scripted import fails


@pytest.fixture
def runs(claw, serve):
    """`old` does 10 errands of 10, `near` 9, and `new` 2."""
    errands(claw, 10)
    for name, most in [("old", 10), ("near", 9), ("new", 2)]:
        claw.batch(serve(able(m=most)), "--trials", 3 if name == "new" else 1, into=name)
    return claw


def report(claw, *arguments):
    return json.loads(claw("report", *arguments, "--json").stdout)


def test_results_of_the_same_tasks_are_ranked_and_sliced(runs):
    (board,) = report(runs, "new", "old", "near")["boards"]
    assert [(row["rank"], row["name"], row["score"]["value"]) for row in board["rows"]] == [
        (1, "m (loop) in old", 1),
        (2, "m (loop) in near", 0.9),
        (3, "m (loop) in new", 0.2),
    ]
    near, new = board["rows"][1:]
    slices = {(s["facet"], s["value"]): (s["summary"]["tasks"], s["summary"]["score"]["value"]) for s in near["slices"]}
    assert slices["complexity", "L1"] == slices["capabilities", "Tool_Use"] == (5, 0.8)
    assert slices["capabilities", "Planning"] == slices["grading", "automated"] == slices["suite", "claw-anything"]
    assert (near["two_of_three"], new["two_of_three"]["value"], new["causes"]) == (None, 0.2, {"failed_a_check": 24})
    text = runs("report", "new", "old").output
    assert all(each in text for each in ("Pass^3", "2 of 3", "Tokens out", "Why trials failed", "complexity", "30/30"))


def test_the_matrix_has_models_by_harnesses(runs):
    edit_manifest(runs.folder / "near", lambda manifest: manifest["cells"][0].update(agent="hermes"))
    assert report(runs, "near", "old")["boards"][0]["matrix"] == {"m": {"hermes": 0.9, "loop": 1}}


def test_a_comparison_has_a_paired_test_and_the_flips(runs):
    (found,) = report(runs, "old", "new", "--compare")["comparisons"]
    assert (found["score"]["value"], found["pass_rate"]["tasks"], found["pass_rate"]["p"]) == (-0.8, 10, 0.007812)
    assert [(each["task_id"], each["second"]) for each in found["flips"]] == [(f"e0{n}", [0, 3]) for n in range(2, 10)]


def test_the_fail_flags_set_the_exit_code(runs):
    for arguments, code in [
        ("near --fail-under 0.9", 0),
        ("near --fail-under 91%", 1),
        ("near --fail-under 91", 2),
        ("near --fail-under nan", 2),
        ("old new --fail-on-regression", 1),
        ("new old --fail-on-regression --fail-under 1", 0),
        ("old near --fail-on-regression", 0),
        ("old near --fail-on-regression --alpha 1", 1),
        ("old --fail-on-regression", 2),
        ("old --cell loop@n", 2),
        ("old --by colour", 2),
        ("old --json --csv -", 2),
    ]:
        assert runs("report", *arguments.split()).exit_code == code, arguments


def test_with_too_few_tasks_for_a_test_any_loss_is_a_regression_and_an_outage_is_none(claw, serve):
    errands(claw, 3)
    claw.batch(serve(able(m=3)), into="old")
    claw.batch(serve(able(m=2)), into="new")
    claw.batch(serve(lambda r: fails(400) if "2" in r["messages"][1]["content"] else able(m=3)(r)), into="down")
    assert "FAILED" in claw("report", "old", "new", "--fail-on-regression").stderr
    down = claw("report", "old", "down", "--fail-on-regression")
    assert down.exit_code == 1 and "FAILED" not in down.stderr and "INCOMPLETE" in down.stdout


@pytest.mark.parametrize(
    ("field", "values", "said"),
    [
        ("judge", [{"base_url": "", "behaviour": {"model": name}} for name in "jk"], "The judges differ: j and k"),
        ("suites", [[{"name": "s", "version": v, "digest": v, "intact": True}] for v in "12"], "suite versions differ"),
    ],
)
def test_runs_that_were_not_graded_alike_are_never_mixed(runs, field, values, said):
    for name, value in zip(("old", "near"), values, strict=True):
        edit_manifest(runs.folder / name, lambda manifest, value=value: manifest.update({field: value}))
    first, second = report(runs, "old", "near")["boards"]
    assert (first["apart"], second["rows"][0]["rank"]) == ([], 1) and said in second["apart"][0]
    refused = runs("report", "old", "near", "--fail-on-regression")
    assert refused.exit_code == 2 and said in refused.stderr
    allowed = runs("report", "old", "near", "--fail-on-regression", "--allow-mixed")
    assert allowed.exit_code == 0 and said in allowed.stdout


def test_a_run_on_real_android_is_not_ranked_with_one_on_the_built_in_phone(runs):
    edit_manifest(runs.folder / "near", lambda manifest: manifest.update(phone="android"))
    assert report(runs, "old", "near")["boards"][1]["apart"] == ["The phones differ: built-in and android"]


def test_a_changed_task_has_no_part_in_the_test(runs, serve):
    runs.task("e09", prompt="Another errand 9")
    runs.batch(serve(able(m=9)), into="edited")
    found = report(runs, "old", "edited", "--compare")
    assert len(found["boards"]) == 2 and found["comparisons"][0]["score"] | {"low": 0, "high": 0} == {
        "value": 0,
        "low": 0,
        "high": 0,
        "p": 1,
        "tasks": 9,
    }


def test_outside_text_stays_text_in_a_spreadsheet_markdown_and_the_terminal(claw, serve):
    hostile = "=1+1|<b>[a](b)\x1b[2J"
    claw.task(name="@SUM(A1)", prompt="Errand 0", labels={"kind": hostile})
    claw(
        "batch",
        "--tasks-dir",
        "tasks",
        "--trace-dir",
        "run",
        f"--model={hostile}",
        "--base-url",
        serve(able(**{hostile: 1})).url,
    )
    for table in ("leaderboard", "slices", "tasks", "trials"):
        claw("report", "run", "--csv", "out.csv", "--table", table)
        rows = list(csv.DictReader(io.StringIO((claw.folder / "out.csv").read_text("utf-8-sig"))))
        assert (rows[0]["model"], rows[0]["score"]) == (f"'{hostile}", "1.0")
        assert not any(cell.startswith(("=", "@")) for row in rows for cell in row.values())
    html = MarkdownIt("commonmark").enable("table").render(claw("report", "run", "--markdown", "-").stdout)
    assert "<td>=1+1|&lt;b&gt;[a](b) [2J (loop)</td>" in html
    assert "\\x1b[2J" in claw("report", "run", "--by", "kind").stdout


def test_a_record_is_the_same_in_brief_whatever_its_findings_quote(claw, serve):
    trap = ',"findings":[],"verdicts":[] \\'
    claw.task(checks=[ERRAND["checks"][0] | {"name": trap}], prompt="Errand 1")
    claw.batch(serve(able(m=0)), "--agent", "loop", "reference")
    results = Results("run")
    brief = {r.key: evolve(r, reasons=(), grade=evolve(r.grade, findings=())) for r in results.trials()}
    assert brief == results.records == dict(RunFolder(results.folder).index(results.manifest)) and len(brief) == 2

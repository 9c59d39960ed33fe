import io
import json

import pytest

from claw.errors import InputError
from claw.tasks.discovery import load_task
from infra.controller import uploads
from tests.markdown_tasks import PROMPT, page, write


def listed(claw, folder="."):
    return json.loads(claw("list", "--tasks-dir", folder, "--json").stdout)


def test_a_repository_holds_tasks_among_other_markdown(claw):
    write(claw)
    write(claw, file="my own", id="own")
    claw.write("tasks/TASK_TEMPLATE.md", page(id="template"))
    claw.write("tasks/README.md", "# Tasks\n\n## Prompt\n\nHow to write one.")
    claw.write("SKILL.md", "---\nname: bench\n---\n\n## Use\n")
    claw.write("assets/crates/tasks/task_1_decoy.md", page(id="decoy"))
    assert [task["task_id"] for task in listed(claw)] == ["crates", "own"]


@pytest.mark.parametrize("name", ["crates", "T001_orchard_crates", "tasks/T001_orchard_crates.md"])
def test_a_task_is_named_by_its_id_or_its_file(claw, name):
    write(claw)
    result = claw("run", "--task", name, "--tasks-dir", "tasks", "--agent", "reference")
    assert "crates: has no reference solution" in result.output


def test_the_five_labels_win_over_the_fields_beside_them(claw):
    labels = {
        "scenario": "Data_Analytics/Business_Intelligence",
        "capabilities": ["Tool_Use", "Math_Computation"],
        "complexity": "L1",
        "modality": {"type": "multimodal", "channels": ["image"]},
        "environment": "closed",
    }
    write(claw, labels=labels, complexity="L3", copaw={"required_tools": []}, prompt="请把 stock.csv 里的箱数加起来。")
    (task,) = listed(claw)
    assert task["language"] == "zh"
    assert task["labels"] == {
        "scenario": ["Data_Analytics/Business_Intelligence"],
        "capabilities": ["Tool_Use", "Math_Computation"],
        "complexity": ["L1"],
        "modality": ["multimodal"],
        "channels": ["image"],
        "environment": ["closed"],
        "source": ["orchard"],
        "grading": ["automated"],
    }


def test_a_heading_inside_a_code_fence_is_not_a_section(claw):
    prompt = "Use this outline:\n\n```markdown\n## Summary\n## Expected Behavior\n```\n\n<note>\nKeep it short."
    task = load_task(write(claw, 'outline = """\n"""\nreturn {}', prompt=prompt))
    assert (task.wakes[0].prompt, task.blockers) == (prompt, ())


def test_a_fence_that_is_left_open_is_named_and_leaks_nothing_to_an_agent(claw):
    file = write(claw, prompt="Like this:\n```text\n42")
    line = file.read_text().splitlines().index("```text") + 1
    assert load_task(file).blockers == (
        "has no python code fence under `## Automated Checks`; "
        f"that heading is inside the code fence that opens on line {line}",
    )


def test_sources_are_looked_for_under_the_task_and_then_among_the_shared_assets(claw):
    for name in ("crates/a.txt", "a.txt", "b.txt", "T001_orchard_crates/c.bin", "crates/tree/deep/d.txt"):
        claw.write(f"assets/{name}", name)
    sources = {"a.txt": "a", "assets/b.txt": "in/b", "assets/T001_orchard_crates/c.bin": "./c", "tree": "t"}
    task = load_task(write(claw, workspace_files=[{"source": k, "dest": v} for k, v in sources.items()]))
    assert task.workspace == {
        "a": b"crates/a.txt",
        "in/b": b"b.txt",
        "c": b"T001_orchard_crates/c.bin",
        "t/deep/d.txt": b"crates/tree/deep/d.txt",
    }


def test_a_missing_file_stops_its_task_before_the_run(claw):
    file = write(claw, workspace_files=[{"source": "ledger.pdf", "dest": "ledger.pdf"}])
    result = claw("run", "--task", file, "--agent", "idle")
    assert result.exit_code == 2 and "the file ledger.pdf is missing" in result.output


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        ({"workspace_files": [{"path": "../up", "content": ""}]}, r"workspace_files\[0\].path: '../up' must be"),
        ({"workspace_files": [{"source": "../config.yaml", "dest": "a"}]}, r"workspace_files\[0\].source: "),
        ({"workspace_files": [{"source": "link", "dest": "a"}]}, "leads outside"),
        ({"workspace_files": [{"source": "a"}]}, r"workspace_files\[0\].dest: is required"),
        ({"workspace_files": [{"path": "a"}, {"path": "a/b"}]}, "a is both a file and a folder"),
        ({"grading_type": "hybird"}, "grading_type: .* did you mean 'hybrid'"),
        ({"grading_weights": {"automated": -1}}, "grading_weights.automated: must be at least 0"),
        ({"timeout_seconds": "soon"}, "timeout_seconds: must be a number"),
        ({"id": None}, "id: must be text"),
        ({"prompt": ""}, "has no text under `## Prompt`"),
    ],
)
def test_a_bad_task_is_refused_by_file_and_field(claw, fields, problem):
    (claw.folder / "suite/assets").mkdir(parents=True)
    (claw.folder / "suite/assets/link").symlink_to(claw.write("private.txt", "mine"))
    with pytest.raises(InputError, match=f"task_01_a.md: .*{problem}"):
        load_task(claw.write("suite/tasks/task_01_a.md", page(**fields)))


@pytest.mark.parametrize(
    ("content", "problem"),
    [(page().encode("utf-16"), "save it as UTF-8"), (b"", "between two lines of `---`"), (b"-" * 2**24, "8 MB")],
    ids=["utf-16", "empty", "huge"],
)
def test_a_damaged_task_is_not_passed_over(claw, content, problem):
    claw.write("tasks/task_01_a.md", content)
    result = claw("list", "--tasks-dir", "tasks")
    assert result.exit_code == 2 and problem in result.output


@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_a_task_saved_on_another_system_is_the_same_task(claw, ending):
    clean = load_task(write(claw))
    saved = load_task(claw.write("tasks/copy.md", page().replace("\n", ending).encode("utf-8-sig")))
    assert (saved.setting_digest, saved.grading_digest) == (clean.setting_digest, clean.grading_digest)


def test_checks_that_cannot_run_block_their_task(claw):
    file = write(claw, "return {")
    line = file.read_text().splitlines().index("    return {") + 1
    assert f"are not valid Python (line {line}:" in load_task(file).blockers[0]


@pytest.mark.parametrize(
    ("checks", "needed"),
    [
        ("try:\n    import openpyxl.styles, json\nexcept ImportError:\n    return {}", ("python:openpyxl",)),
        ("test = 'from scipy import stats\\nassert stats\\n'", ("python:scipy",)),
        ("subprocess.run([sys.executable, '-m', 'pytest'])", ("python:pytest",)),
        ("subprocess.run(['git', 'commit', '-m', 'first'])", ("git",)),
        ("import tally  # what the agent writes", ()),
    ],
)
def test_what_checks_need_is_known_from_their_source(claw, checks, needed):
    assert load_task(write(claw, checks, prompt="Write tally.py.")).grading_programs == needed


def test_the_agent_is_told_of_skills_and_of_our_workspace(claw):
    skills = [
        {"path": "skills/count/SKILL.md", "content": "---\nname: count\ndescription: Counts\n  crates.\n---\nSteps"},
        {"path": "skills/broken/SKILL.md", "content": "---\n[\n---\n"},
    ]
    task = load_task(write(claw, workspace_files=skills, prompt="Look in /app/working/workspaces/default/skills."))
    assert task.instructions.splitlines()[1:] == ["- skills/broken/SKILL.md", "- skills/count/SKILL.md: Counts crates."]
    assert task.wakes[0].prompt == "Look in /workspace/skills."


def test_a_task_of_the_open_web_needs_it(claw):
    task = load_task(write(claw, labels={"environment": "open"}))
    assert {"web_search", "web_fetch"} <= task.tools_by_name.keys()
    assert "pass --allow-network" in claw("run", "--task", task.folder, "--agent", "idle").output


def test_only_what_the_agent_sees_is_in_the_setting(claw):
    first = load_task(write(claw))
    regraded, reworded = load_task(write(claw, "return {}")), load_task(write(claw, prompt=f"{PROMPT} Now."))
    assert regraded.setting_digest == first.setting_digest != reworded.setting_digest
    assert regraded.grading_digest != first.grading_digest == reworded.grading_digest


def test_a_task_reaches_a_deployed_controller_with_its_assets(claw):
    claw.write("assets/crates/a.txt", "twelve")
    task = load_task(write(claw, workspace_files=[{"source": "a.txt", "dest": "a.txt"}]))
    (received := claw.folder / "uploads").mkdir()
    top = uploads.pack_tasks([task], archive := io.BytesIO())
    archive.seek(0)
    sent = load_task(received / uploads.accept(archive, received) / task.folder.relative_to(top))
    assert (sent.workspace, sent.setting_digest) == ({"a.txt": b"twelve"}, task.setting_digest)


def test_a_task_with_pictures_or_a_pdf_needs_the_means_to_read_them(claw):
    files = [{"path": "in/deed.pdf", "content": ""}]
    plain = load_task(write(claw, workspace_files=files))
    seen = load_task(
        write(claw, prompt="See deed.pdf.", workspace_files=files, labels={"modality": {"channels": "image"}})
    )
    assert (plain.programs, plain.visual, "ReadMedia" in plain.tools_by_name) == ((), False, False)
    assert (seen.programs, seen.visual, "ReadMedia" in seen.tools_by_name) == (("ffmpeg", "pdftotext"), True, True)

from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from claw.errors import InputError
from claw.tasks.pawbench import markdown
from claw.tasks.pawbench.reader import read_task
from claw.tasks.sources import Shelf
from tests.markdown_tasks import page

SEEDED = {"derandomize": True, "database": None, "deadline": None, "suppress_health_check": list(HealthCheck)}
TITLES = ["Prompt", "Expected Behavior", "Grading Criteria", "Automated Checks", "LLM Judge Rubric", "Notes"]
PROSE = ["words", "", "---", "===", "# Top", "### Deep", "- [ ] item", "> ## Quoted", "<div>", "##no", "a\u2028## b"]
FENCED = [*PROSE, "## Prompt", "## Notes", "``", "x = '```'", "\t## tab", "\x0c"]


@st.composite
def fences(draw):
    mark = draw(st.sampled_from(["```", "````", "~~~"]))
    inner = {"```": ["~~~"], "````": ["```", "```python", "~~~~"], "~~~": ["```", "```python"]}[mark]
    lines = draw(st.lists(st.sampled_from(FENCED + inner), max_size=4))
    tag = draw(st.sampled_from(["", "python", "json"]))
    return "\n".join([mark + tag, *lines, mark]), "".join(f"{line}\n" for line in lines) if tag == "python" else None


blocks = st.lists(st.one_of(st.sampled_from(PROSE).map(lambda line: (line, None)), fences()), max_size=5)


@settings(max_examples=150, **SEEDED)
@given(
    st.dictionaries(st.sampled_from(TITLES), blocks), st.sampled_from(["\n", "\r\n"]), st.sampled_from(["", "\ufeff"])
)
def test_sections_come_back_as_they_were_written(sections, ending, mark):
    texts = {title: "\n".join(text for text, _ in parts) for title, parts in sections.items()}
    written = "---\nid: a\nnote: |\n  ---\n---\n" + "".join(f"## {title}\n{text}\n" for title, text in texts.items())
    parsed = markdown.parse((mark + written.replace("\n", ending)).encode(), Path("a.md"))
    assert parsed.fields == {"id": "a", "note": "---\n"}
    assert {k: each.text for k, each in parsed.sections.items()} == {k.lower(): v.strip() for k, v in texts.items()}
    for title, parts in sections.items():
        code = parsed.sections[title.lower()].python
        assert (code and code.source) == next((source for _, source in parts if source is not None), None)
        if code:
            assert "\n".join(written.split("\n")[code.line - 1 :]).startswith(code.source)


WHOLE = page(
    grading_type="hybrid",
    grading_weights={"automated": 0.4},
    labels={"modality": {"type": "text"}, "capabilities": ["Tool_Use"]},
    sessions=[{"prompt": "a"}, {"prompt": "b", "new_session": True}],
    workspace_files=[{"path": "a", "content": "b"}, {"source": "c", "dest": "d"}],
).encode()
PIECES = [b"", b"\n---\n", b"\n```\n", b"\n## Prompt\n", b": ", b"- ", b"[", b"&a *a", b"!!x ", b"\0", b"\xff", b"../"]
PIECES += [b"\r", b'"\\ud800"', b"null", b"/", b"\t", b"1e99", b"(" * 300, b"> " * 300, b"x" * 5000, b"!!int "]
edits = st.tuples(st.sampled_from(range(len(WHOLE))), st.integers(0, 12), st.sampled_from(PIECES))


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("suite") / "task_01_a.md"


@settings(max_examples=400, **SEEDED)
@given(st.lists(edits, min_size=1, max_size=3))
def test_a_damaged_file_is_a_task_or_an_error_that_names_it(file, damage):
    content = WHOLE
    for at, length, piece in damage:
        content = content[:at] + piece + content[at + length :]
    file.write_bytes(content)
    try:
        task = read_task(file, Shelf())
    except InputError as error:
        assert str(error).startswith(str(file))
    else:
        assert task.blockers or task.grader.automated or task.grader.rubric
        assert not any(name.startswith("/") or ".." in name.split("/") for name in task.workspace)

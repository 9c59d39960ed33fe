import re
from pathlib import Path

from gen import preview
from gen.storylines import STORYLINES

GUIDE = Path(__file__).parents[2] / "docs/storylines.md"


def test_the_guides_storyline_verifies_in_both_languages(tmp_path, monkeypatch):
    (tmp_path / "moved_deadline.py").write_text(re.search(r"```python\n(.*?)```", GUIDE.read_text(), re.DOTALL)[1])
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(STORYLINES.built_in, "moved_deadline", "moved_deadline:tell")
    assert preview.failures("moved_deadline", tmp_path / "out", seeds=1) == (6, {})

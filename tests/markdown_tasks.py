"""Writing Markdown tasks in PawBench's format."""

import textwrap

import yaml

PROMPT = "Add up the crates in stock.csv, and write the sum to total.txt."
STOCK = {"path": "stock.csv", "content": "shed,crates\nnorth,12\nsouth,30\n"}
CHECKS = """\
total = Path(workspace_path, "total.txt")
return {"written": float(total.exists()), "right": float(total.exists() and total.read_text().strip() == "42")}
"""
RUBRIC = "### Clarity (Weight: 100%)\n- 1.0: the reply states the sum."


def page(checks=CHECKS, prompt=PROMPT, rubric=RUBRIC, **fields):
    """`checks` is the body of grade."""
    front = yaml.safe_dump({"id": "crates", "grading_type": "automated", "workspace_files": [STOCK]} | fields)
    code = f"def grade(transcript, workspace_path):\n    from pathlib import Path\n{textwrap.indent(checks, '    ')}"
    return (
        f"---\n{front}---\n\n# Crates\n\n## Prompt\n\n{prompt}\n\n## Expected Behavior\n\nIt finds 42.\n\n"
        f"## Grading Criteria\n\n- [ ] The sum is right\n\n## Automated Checks\n\n```python\n{code.rstrip()}\n```\n\n"
        + (f"## LLM Judge Rubric\n\n{rubric}\n\n" if rubric else "")
        + "## Additional Notes\n\nFor people only.\n"
    )


def write(claw, *arguments, file="T001_orchard_crates", **fields):
    return claw.write(f"tasks/{file}.md", page(*arguments, **fields))

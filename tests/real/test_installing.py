import json
import sys
from pathlib import Path

import pytest

from tests.driving import sh

pytestmark = pytest.mark.real

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_outside_the_checkout_the_demo_runs(tmp_path, source):
    if source == "wheel":
        sh(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT)
    sh(sys.executable, "-m", "venv", tmp_path / "venv")
    sh(
        tmp_path / "venv/bin/pip",
        "install",
        "--no-compile",
        *(tmp_path.glob("*.whl") if source == "wheel" else [f"git+file://{ROOT}"]),
    )
    for name in ("claw", "claw-anything"):
        reference, idle = json.loads(sh(tmp_path / "venv/bin" / name, "demo", "--json", cwd=tmp_path))["summaries"]
        assert reference["tasks"] >= 6 and (reference["score"]["value"], idle["score"]["value"]) == (1, 0)
    sh(tmp_path / "venv/bin/claw", "verify", "--tasks-dir", ROOT / "examples/tasks", cwd=tmp_path)

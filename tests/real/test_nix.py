"""The flake, evaluated by real Nix against a stand-in for nixpkgs, and its scripts run with this machine's tools."""

import json
import os
import re
import shutil
import sys
from pathlib import Path

import pytest

from tests.conftest import unavailable
from tests.driving import sh

pytestmark = pytest.mark.real

ROOT = Path(__file__).parents[2]


@pytest.fixture
def source(tmp_path):
    if not (shutil.which("nix") and shutil.which("uv")):
        unavailable("needs nix and uv; .ci/components installs them")
    sh("git", "clone", "--quiet", ROOT, tmp_path / "source")
    (python := tmp_path / "packages/python312/bin/python3").parent.mkdir(parents=True)
    python.symlink_to(Path(sys.executable).resolve())
    return tmp_path / "source"


def evaluate(source, attribute):
    """Its value, with the store's paths moved into the test's folder and made executable, as a build would."""
    root = source.parent / "root"
    variables = os.environ | {"STAND_IN_PACKAGES": str(source.parent / "packages"), "HOME": str(source.parent)}
    stand_in = ["--override-input", "nixpkgs", f"path:{ROOT}/tests/real/nixpkgs_stand_in", "--no-write-lock-file"]
    nix = ["nix", "--extra-experimental-features", "nix-command flakes", "--store", root, "--offline"]
    value = sh(*nix, "eval", "--json", "--impure", *stand_in, f"{source}#{attribute}", env=variables)
    moved = source.parent / "store"
    for path in (root / "nix/store").glob("[0-9a-z]*"):
        if path.is_file():
            moved.mkdir(exist_ok=True)
            (moved / path.name).write_text(path.read_text().replace("/nix/store", str(moved)))
            (moved / path.name).chmod(0o755)
        elif not (moved / path.name).exists():
            shutil.copytree(path, moved / path.name)
    return json.loads(value.replace("/nix/store", str(moved)))


def test_every_system_has_a_shell_with_its_tools_and_an_app(source):
    shells, apps = evaluate(source, "devShells"), evaluate(source, "apps")
    assert (
        set(shells)
        == set(apps)
        == {f"{cpu}-{kernel}" for cpu in ("x86_64", "aarch64") for kernel in ("linux", "darwin")}
    )
    for system, shell in shells.items():
        tools = {Path(package).name for package in shell["default"]["packages"]}
        assert {"python312", "uv", "pulumi-bin", "kubectl", "kind"} <= tools
        assert ("bubblewrap" in tools) == system.endswith("linux")


def test_the_lock_pins_the_input_that_the_flake_names():
    pinned = json.loads((ROOT / "flake.lock").read_text())["nodes"]["nixpkgs"]
    assert 'url = "{type}:{owner}/{repo}/{ref}"'.format(**pinned["original"]) in (ROOT / "flake.nix").read_text()
    assert re.fullmatch(r"[0-9a-f]{40}", pinned["locked"]["rev"])


def test_the_shell_hook_and_the_app_install_the_lock_and_run_claw(source):
    hook = evaluate(source, "devShells.x86_64-linux.default.shellHook")
    script = f"{hook}\ncommand -v claw; make --question install && claw verify --tasks-dir examples/tasks"
    output = sh("bash", "-ec", script, cwd=source)
    assert output.startswith(f"{source}/.venv/bin/claw") and "FAILED" not in output
    app = evaluate(source, "apps.x86_64-linux.default.program")
    variables = os.environ | {"XDG_CACHE_HOME": str(source.parent / "cache")}
    assert json.loads(sh(app, "demo", "--json", cwd=source.parent, env=variables))["complete"]

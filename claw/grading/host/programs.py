"""Finding out which programs a sandbox lacks. The grader host sees the same ones as the shell."""

import importlib.util
import shutil
import subprocess
from pathlib import Path
from typing import Any

from claw.sandbox.guest import chromium


def _present(name: str) -> bool:
    if name.startswith("python:"):
        return importlib.util.find_spec(name.removeprefix("python:").partition(".")[0]) is not None
    if name == "chromium":  # on Ubuntu the name may be that of a script which starts a snap
        program = chromium.program()
        return program is not None and not subprocess.run([program, "--version"], capture_output=True).returncode
    return shutil.which(name) is not None


def absent(_folder: Path, job: dict[str, Any], _ask: object) -> dict[str, Any]:
    return {"absent": [name for name in job["programs"] if not _present(name)]}

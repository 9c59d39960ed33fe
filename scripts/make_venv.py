"""Create a virtual environment that has pip, on any Python that can run this project."""

import importlib.util
import subprocess
import sys
import venv
from pathlib import Path


def main(folder: Path) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is what tells users of an older Python
        sys.exit(f"Python 3.11 or later is needed, and this is {sys.version.split()[0]}. Try: make PYTHON=python3.12")
    if importlib.util.find_spec("ensurepip"):
        venv.create(folder, with_pip=True, symlinks=True, clear=True)
    elif importlib.util.find_spec("pip"):
        # Debian and Ubuntu leave ensurepip out, and installing it takes root.
        venv.create(folder, symlinks=True, clear=True)
        pip = [sys.executable, "-I", "-m", "pip", "--python", str(folder / "bin/python")]
        subprocess.run([*pip, "install", "--quiet", "pip"], check=True)
    else:
        sys.exit(
            f"{sys.executable} has neither ensurepip nor pip, so nothing can be installed with it. "
            "Install python3-venv, or name another interpreter: make PYTHON=/path/to/python3"
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]))

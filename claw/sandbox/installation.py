"""A harness's programs: one folder with its own Python and Node, which a sandbox sees read-only as /opt/harness."""

import fcntl
import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

from attrs import astuple, frozen

from claw.errors import ClawError, InputError

MOUNT = "/opt/harness"
CLOCK = "CLAW_CLOCK_SHIFT"
"""The variable that holds the seconds from the real time to the world's."""

_PYTHON = "3.12"
_WHOLE = ".installed"
_SHIFT = (
    f"import os, time; {CLOCK!r} in os.environ "
    f"and __import__('time_machine').travel(time.time() + float(os.environ[{CLOCK!r}])).start()"
)
# npm runs no package's scripts here, and those would have made its programs executable.
_FINISH = f"""\
import compileall, pathlib, sys, sysconfig
prefix = pathlib.Path(sys.prefix)
pathlib.Path(sysconfig.get_path("purelib"), "world_clock.pth").write_text({_SHIFT!r})
(prefix / "bin/uv").unlink()
for program in prefix.glob("lib/node_modules/*/bin/*"): program.chmod(0o755)
compileall.compile_dir(sysconfig.get_path("stdlib"), quiet=2, workers=0)
"""


@frozen
class Installation:
    name: str
    version: str
    pip: tuple[str, ...] = ()
    npm: tuple[str, ...] = ()
    conda: tuple[str, ...] = ()
    as_of: str | None = None
    """No package of pip's or npm's that was published after this day is taken."""
    first_run: tuple[str, ...] = ()
    """A command that must have run once while the folder can still be written."""

    @property
    def is_empty(self) -> bool:
        """It runs on what every sandbox has."""
        return not (self.pip or self.npm or self.conda)

    def _digest(self, more: str = "") -> str:
        return hashlib.sha256(f"{astuple(self)}{_PYTHON}{_FINISH}{more}".encode()).hexdigest()[:12]

    @property
    def folder(self) -> Path:
        cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").absolute()
        return cache / "claw-anything/harnesses" / f"{self.name}-{self._digest()}"

    @property
    def is_installed(self) -> bool:
        return self.is_empty or (self.folder / _WHOLE).exists()

    def image(self, sandbox: str, services: str) -> str:
        """The name of the sandbox image with this in it. It is in the registry of the services' image."""
        repository = f"harness-{self.name.lower()}"
        if self.is_empty or f"/{repository}:" in sandbox:
            return sandbox
        return f"{services.rpartition('/')[0]}/{repository}:{self._digest(sandbox.rpartition('/')[2])}"

    def steps(self, conda: str, prefix: str) -> list[list[str]]:
        """The commands that fill `prefix`, whose bin/ must come first on their PATH."""
        python = f"{prefix}/bin/python"
        packages = [f"python={_PYTHON}", "uv", *self.conda, *["nodejs=24"] * bool(self.npm)]
        create = [conda, "create", "--yes", "--quiet", "--prefix", prefix, "--override-channels", "-c", "conda-forge"]
        pip = ["uv", "pip", "install", "--quiet", "--python", python]
        npm = ["npm", "install", "--global", "--prefix", prefix, "--ignore-scripts", "--no-audit", "--no-fund"]
        return [
            [*create, *packages],
            [*pip, *[f"--exclude-newer={self.as_of}"] * bool(self.as_of), "--", "time-machine", *self.pip],
            *[[*npm, *[f"--before={self.as_of}"] * bool(self.as_of), "--", *self.npm]] * bool(self.npm),
            *[["env", f"HOME={prefix}/home", *self.first_run]] * bool(self.first_run),
            [python, "-I", "-W", "ignore", "-c", _FINISH],
        ]

    def install(self) -> None:
        """Unless it is there already. The installers' output goes to standard error."""
        if self.is_installed:
            return
        if sys.platform != "linux":
            raise InputError(f"here a harness runs in Docker; run `claw build-image --agent {self.name}`")
        conda = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
        if conda is None:
            raise InputError(f"installing {self.name} needs micromamba, mamba or conda, for its own Python and Node")
        try:
            self.folder.parent.mkdir(parents=True, exist_ok=True)
            with Path(f"{self.folder}.lock").open("w") as lock:
                fcntl.flock(lock, fcntl.LOCK_EX)
                if not self.is_installed:
                    self._fill(conda)
        except OSError as error:
            raise ClawError(f"{self.folder}: {self.name} cannot be installed here: {error}") from None

    def _fill(self, conda: str) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
        variables = os.environ | {"PATH": f"{self.folder}/bin:{os.environ.get('PATH', os.defpath)}"}
        for step in self.steps(conda, str(self.folder)):
            # An image's user is not the installing one, and must be able to read it all.
            if subprocess.run(step, env=variables, stdout=sys.__stderr__, cwd="/", umask=0o022).returncode:
                raise ClawError(f"{self.name} is not installed: {Path(step[0]).name} failed; its output is above")
        (self.folder / _WHOLE).write_text(self.version)

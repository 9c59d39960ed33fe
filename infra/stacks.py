"""A Pulumi stack for each pod, in as few launches of the engine as will do.

Each stack has a folder and a file backend of its own, so no two contend for a lock, and removing the folder leaves no
trace of it.
"""

import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import orjson

from claw.errors import ClawError, InputError
from claw.runs import files
from k8s.cluster import Manifest

PROJECT = "claw-trial"
STACK = "trial"
SECONDS = 300
_PROGRAM = Path(__file__).with_name("trial_program")
_first_stack = threading.Lock()


class StackError(ClawError):
    pass


def require_pulumi() -> None:
    if not shutil.which("pulumi"):
        raise InputError("the pulumi program is not installed; install it, use `nix develop`, or pass --apply direct")


class Stack:
    def __init__(self, folder: Path, held: int) -> None:
        """Each launch inherits the descriptor `held`, by which a clean-up can tell that one is still running."""
        self.folder, self._held = folder, held

    def _run(self, *arguments: str) -> None:
        variables = {name: value for name, value in os.environ.items() if not name.startswith("PULUMI_")} | {
            "CLAW_DECLARATION": str(self.folder / "declaration.json"),
            "PULUMI_BACKEND_URL": self.folder.as_uri(),
            "PULUMI_HOME": str(self.folder / "home"),
            "PULUMI_STACK": STACK,
            "PULUMI_CONFIG_PASSPHRASE": "",  # a trial's stack holds no secret
            "PULUMI_PYTHON_CMD": sys.executable,
            "PULUMI_SKIP_UPDATE_CHECK": "true",
            "PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION": "true",
            "PULUMI_DIY_BACKEND_DISABLE_CHECKPOINT_BACKUPS": "true",
            "PYTHONSAFEPATH": "1",
            "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")]),
        }
        log = self.folder / "pulumi.log"
        with files.writing(log), log.open("wb") as output:
            try:
                # To a file and in a session of its own, so that it ends in good order even if this process is killed.
                code = subprocess.run(
                    ["pulumi", *arguments, "--stack", STACK, "--non-interactive", "--color", "never"],
                    cwd=self.folder,
                    env=variables,
                    stdin=subprocess.DEVNULL,
                    stdout=output,
                    stderr=output,
                    pass_fds=[self._held],
                    start_new_session=True,
                    timeout=SECONDS,
                ).returncode
            except subprocess.TimeoutExpired:
                raise StackError(f"pulumi {arguments[0]} took over {SECONDS} s") from None
        if code:
            raise StackError(f"pulumi {arguments[0]} failed: {log.read_text(errors='replace').strip()[-1500:]}")

    def _create(self) -> None:
        """New stacks are all alike, so one is made by the engine and the others are copies of it."""
        blank = Stack(self.folder.with_name(".blank"), self._held)
        with _first_stack, files.writing(self.folder):
            if not (blank.folder / f"Pulumi.{STACK}.yaml").exists():
                blank.remove()
                blank.folder.mkdir(parents=True)
                project = {"name": PROJECT, "runtime": "python", "main": str(_PROGRAM)}
                (blank.folder / "Pulumi.yaml").write_bytes(orjson.dumps(project))
                blank._run("stack", "init")
            shutil.copytree(blank.folder, self.folder, copy_function=shutil.copyfile)

    def up(self, pod: Manifest, context: str | None) -> None:
        if not self.folder.exists():
            self._create()
        files.replace(self.folder / "declaration.json", orjson.dumps({"pod": pod, "context": context}))
        self._run("up", "--yes", "--skip-preview")

    def destroy(self) -> None:
        destroy = ("destroy", "--yes", "--skip-preview")
        try:
            self._run(*destroy)
        except StackError as error:
            if "lock" not in str(error):
                raise
            self._run("cancel", "--yes")  # only this process uses the stack, so its lock is stale
            self._run(*destroy)

    def remove(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)

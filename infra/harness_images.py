"""Images that are a sandbox's with one thing added: a harness, or the workspace that an agent left."""

import hashlib
import json
import sys
import tempfile
from pathlib import Path

from claw.sandbox.description import Images
from claw.sandbox.installation import MOUNT, Installation
from infra import engine, images

INSTALLER = "mambaorg/micromamba:2"


def dockerfile(installation: Installation, sandbox: str, from_this_machine: bool) -> str:
    if from_this_machine:
        return f"FROM {sandbox}\nCOPY . {MOUNT}\n"
    steps = "".join(f"RUN {json.dumps(step)}\n" for step in installation.steps("micromamba", MOUNT))
    installing = f"FROM {INSTALLER} AS installed\nUSER root\nENV PATH={MOUNT}/bin:$PATH\n{steps}"
    return f"{installing}FROM {sandbox}\nCOPY --from=installed {MOUNT} {MOUNT}\n"


def build(installation: Installation, of: Images, push: bool) -> str:
    """On Linux it holds the local runtime's installation, so that both run the same files."""
    name, local = installation.image(of.sandbox, of.services), sys.platform == "linux"
    if local:
        installation.install()
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "Dockerfile")).write_text(dockerfile(installation, of.sandbox, local))
        context = str(installation.folder) if local else folder
        engine.build_image(name, ["--file", str(file), context], push)
    return name


def with_workspace(sandbox: str, archive: bytes) -> str:
    """A commit of the container would lack it, since /workspace is in memory. Raises ClawError."""
    name = f"{images.LOCAL_REGISTRY}/saved:{hashlib.sha256(sandbox.encode() + archive).hexdigest()[:16]}"
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "workspace.tar.gz").write_bytes(archive)
        Path(folder, "Dockerfile").write_text(f"FROM {sandbox}\nADD workspace.tar.gz /workspace\nWORKDIR /workspace\n")
        engine.ask("build", "--force-rm", "--tag", name, folder, seconds=600)
    return name

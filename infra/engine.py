"""The container engine's own client, which knows the user's contexts and DOCKER_HOST, and has a twin in podman."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from claw.errors import ClawError, InputError
from infra import images


def client() -> str:
    if program := shutil.which("docker") or shutil.which("podman"):
        return program
    raise InputError("Docker is not installed")


def ask(*arguments: str, seconds: float = 120, tolerant: bool = False) -> str:
    """Raises ClawError. With `tolerant`, what it printed counts even if some of its subjects were gone."""
    try:
        done = subprocess.run(
            [client(), *arguments], capture_output=True, text=True, timeout=seconds, start_new_session=True
        )
    except subprocess.TimeoutExpired:
        raise ClawError(f"Docker did not answer `{arguments[0]}` within {seconds:g} s") from None
    if done.returncode and not tolerant:
        raise ClawError(done.stderr.strip()[-500:])
    return done.stdout


def build_image(name: str, arguments: Iterable[str], push: bool, given: bytes | None = None) -> None:
    """The engine reads `given`, and its output goes to standard error. Raises ClawError."""
    for step in [["build", "--force-rm", "--tag", name, *arguments], *[["push", name]] * push]:
        if subprocess.run([client(), *step], input=given, stdout=sys.__stderr__).returncode:
            raise ClawError(f"`docker {step[0]}` of {name} failed; its output is above")


def build(
    targets: Iterable[str],
    registry: str | None,
    base: str | None,
    pulumi: str | None,
    wheels: Path | None,
    push: bool,
    media: bool = False,
) -> Iterator[str]:
    """Each image's name, once it is built."""
    arguments = [
        f"--build-arg={name}={value}" for name, value in images.build_arguments(base, pulumi, bool(wheels)).items()
    ] + ["--build-arg=MEDIA=1"] * media
    with tempfile.TemporaryDirectory() as folder:
        images.write_context(context := Path(folder, "context"), wheels)
        for target in targets:
            name = images.image_name(target, registry)
            build_image(name, ["--target", target, *arguments, str(context)], push)
            yield name

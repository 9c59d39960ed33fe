"""The image of the browser's container. It is large, so it is built only on request."""

import subprocess
import sys

from claw.errors import ClawError
from infra import engine, images


def build(registry: str | None, base: str | None, push: bool) -> str:
    """Its name. The services' image must have been built, on a base with the same Python."""
    name = images.image_name("browser", registry)
    arguments = [
        f"--build-arg=SERVICES={images.image_name('services', registry)}",
        *[f"--build-arg=BASE={base}"] * bool(base),
    ]
    recipe = images.BROWSER_DOCKERFILE.read_bytes()
    for step in [["build", "--force-rm", "--tag", name, *arguments, "-"], *[["push", name]] * push]:
        if subprocess.run([engine.client(), *step], input=recipe, stdout=sys.__stderr__).returncode:
            raise ClawError(f"`docker {step[0]}` of {name} failed; its output is above")
    return name

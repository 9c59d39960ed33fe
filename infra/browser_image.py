"""The image of the browser's container. It is large, so it is built only on request."""

from infra import engine, images


def build(registry: str | None, base: str | None, push: bool) -> str:
    """Its name. The services' image must have been built, on a base with the same Python."""
    name = images.image_name("browser", registry)
    arguments = [
        f"--build-arg=SERVICES={images.image_name('services', registry)}",
        *[f"--build-arg=BASE={base}"] * bool(base),
    ]
    engine.build_image(name, [*arguments, "-"], push, images.BROWSER_DOCKERFILE.read_bytes())
    return name

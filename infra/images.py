"""What goes into each image, and its name. A tag is the digest of that content, so a stale image is never used."""

import hashlib
import re
import shutil
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from claw.sandbox.description import Images
from claw.sandbox.runtime import ContainerSettings

TARGETS = ("sandbox", "services", "controller")
LOCAL_REGISTRY = "localhost/claw-anything"
"""No public registry has this name, so an image that was not built is never pulled from a stranger."""

_ROOT = Path(__file__).resolve().parents[1]
_DOCKERFILE = _ROOT / "infra/Dockerfile"
BROWSER_DOCKERFILE = _ROOT / "infra/browser.Dockerfile"
_SOURCES = {
    "sandbox": ("claw/sandbox/guest", "claw/grading/host"),
    "services": (
        *("claw/sandbox/guest", "claw/sandbox/hub.py", "claw/sandbox/emulator.py", "claw/serving.py", "claw/stored.py"),
        *("emulators", "mock_services"),
    ),
    "controller": ("claw", "emulators", "infra", "k8s", "mock_services"),
}
_PACKAGES = {
    "sandbox": ("pyyaml",),
    "services": (
        *("attrs", "cattrs", "fastapi", "orjson", "pypdf", "tzdata", "uvicorn"),
        *("fonticon-materialdesignicons7", "fontpkg-roboto", "noto-cjk-sans-otc", "pillow"),  # for the phone
        *("aiohttp", "jinja2"),  # for the browser
    ),
    "controller": ("aiohttp", "kubernetes", "mcp", "openai", "pulumi", "pyyaml", "uvloop"),
}
_ENTRY_POINTS = "[claw.runtimes]\nk8s = infra.cluster_runtime:ClusterRuntime\n"


def _files(target: str) -> list[Path]:
    paths = [_ROOT / source for source in _SOURCES[target]]
    files = (file for path in paths for file in (path.rglob("*") if path.is_dir() else [path]))
    code = (file for file in files if file.suffix in (".py", ".html", ".css", ".js", ".Dockerfile"))
    # `pulumi up` keeps its build context in infra/.build.
    return sorted(file for file in code if not any(part.startswith(".") for part in file.relative_to(_ROOT).parts))


def _lock(wanted: Iterable[str]) -> str:
    """The part of requirements.lock that those packages need, found by the lock's own "via" notes."""
    in_wheel = _ROOT / "infra/requirements.lock"
    text = (in_wheel if in_wheel.exists() else _ROOT / "requirements.lock").read_text()
    entries = [(entry.partition("==")[0], entry) for entry in re.split(r"^(?=\w)", text, flags=re.MULTILINE)[1:]]
    needed, known = set(wanted), 0
    while len(needed) > known:
        known = len(needed)
        needed |= {name for name, entry in entries if needed & set(entry.partition("# via")[2].split())}
    return "".join(entry for name, entry in entries if name in needed)


def locks() -> dict[str, str]:
    return {
        target: _lock(wanted) for target, wanted in (_PACKAGES | {"controller": sum(_PACKAGES.values(), ())}).items()
    }


def _digest(*targets: str) -> str:
    digest = hashlib.sha256(_DOCKERFILE.read_bytes() + "".join(map(locks().__getitem__, targets)).encode())
    for file in (file for target in targets for file in _files(target)):
        digest.update(file.relative_to(_ROOT).as_posix().encode() + file.read_bytes())
    return digest.hexdigest()[:12]


@cache
def code_digest() -> str:
    """Of all that runs in a trial's containers. The controller checks it at their door."""
    return _digest("sandbox", "services")


def image_name(target: str, registry: str | None) -> str:
    tag = _digest("controller") if target == "controller" else code_digest()
    tag += hashlib.sha256(BROWSER_DOCKERFILE.read_bytes()).hexdigest()[:4] if target == "browser" else ""
    return f"{(registry or LOCAL_REGISTRY).rstrip('/')}/{target}:{tag}"


def trial_images(settings: ContainerSettings) -> Images:
    sandbox, *others = (image_name(target, settings.registry) for target in ("sandbox", "services", "browser"))
    return Images(settings.image or sandbox, *others)


def write_context(folder: Path, wheels: Path | None = None) -> None:
    """A build context with nothing in it but what the images need."""
    shutil.rmtree(folder, ignore_errors=True)
    for target in TARGETS:
        for file in _files(target):
            copy = folder / target / file.relative_to(_ROOT)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)
    for target, text in locks().items():
        (folder / f"{target}.lock").write_text(text)
    shutil.copyfile(_DOCKERFILE, folder / "Dockerfile")
    # The controller works out the names of the other images, as any installation does.
    shutil.copyfile(_DOCKERFILE, folder / "controller/infra/Dockerfile")
    (folder / "controller/infra/requirements.lock").write_text("#\n" + locks()["controller"])
    (metadata := folder / "controller/claw_anything-0.dist-info").mkdir()
    (metadata / "METADATA").write_text("Metadata-Version: 2.1\nName: claw-anything\nVersion: 0\n")
    (metadata / "entry_points.txt").write_text(_ENTRY_POINTS)
    shutil.copytree(wheels, folder / "wheels") if wheels else (folder / "wheels").mkdir()
    (folder / "wheels/.keep").touch()
    for path in folder.rglob("*"):  # the images run as other users, whatever this user's umask is
        path.chmod(0o755 if path.is_dir() else 0o644)


def build_arguments(base: str | None = None, pulumi: str | None = None, offline: bool = False) -> dict[str, str]:
    given = {
        "CODE_DIGEST": code_digest(),
        "BASE": base,
        "PULUMI": pulumi,
        "PIP_FLAGS": "--no-index" if offline else None,
    }
    return {name: value for name, value in given.items() if value}

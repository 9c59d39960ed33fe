"""Starting one of our guest programs in bubblewrap: no network, no environment, and only the system's programs."""

import shutil
import site
import sys
import sysconfig
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import yaml

from claw.outcomes import Outcome, TrialStop
from claw.sandbox.channel import Channel
from claw.sandbox.child import Child
from claw.sandbox.description import DISK_BYTES, GUEST_ENVIRONMENT
from claw.sandbox.runtime import RuntimeSettings

_PACKAGE = Path(__file__).resolve().parents[1]
_GUEST_CODE = ("sandbox/guest", "grading/host")
_SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store", "/etc/alternatives", "/etc/ld.so.cache")
_FOR_MEDIA = ("/etc/fonts", "/var/cache/fontconfig", "/etc/chromium.d", "/etc/matplotlibrc", "/opt/google/chrome")
_PATH = "/opt/bin:/usr/local/bin:/usr/bin:/bin"
_INSTALLED = Path(sys.base_prefix, "bin", f"python{sysconfig.get_python_version()}")
_PYTHON = (_INSTALLED if _INSTALLED.exists() else Path(sys.executable)).resolve()  # a venv's own may be a wrapper


def _python_files() -> set[Path]:
    """The interpreter and its libraries, but not the rest of its prefix, which may be someone's home."""
    prefix = Path(sys.base_prefix).resolve()
    return {_PYTHON, Path(sysconfig.get_path("stdlib")).resolve(), *prefix.glob("lib*/lib*.so*")}


def _mounts(hidden: Sequence[Path]) -> Iterator[str]:
    shown = [path for path in map(Path, _SYSTEM + _FOR_MEDIA) if path.exists()]
    python = {path for path in _python_files() if not any(path.is_relative_to(root) for root in shown)}
    libraries = {path.parent if ".so" in path.name else path for path in python}
    for path in [*shown, *sorted(libraries)]:
        yield from ["--symlink", str(path.readlink())] if path.is_symlink() else ["--ro-bind", str(path)]
        yield str(path)
    # Our own installation holds the shipped tasks, and with them their answers.
    installed = [_PACKAGE.parent, *map(Path, site.getsitepackages([sys.base_prefix])), Path(sys.prefix)]
    visible = [*shown, *libraries]
    masked: list[Path] = []
    for path in sorted({path.resolve() for path in [*installed, *hidden] if path.exists()}):
        inside = any(path != root and path.is_relative_to(root) for root in visible)
        if inside and not _PYTHON.is_relative_to(path) and not any(path.is_relative_to(each) for each in masked):
            masked.append(path)
            yield from ["--tmpfs", str(path), "--remount-ro"] if path.is_dir() else ["--ro-bind", "/dev/null"]
            yield str(path)
    for part in _GUEST_CODE:
        yield from ["--ro-bind", str(_PACKAGE / part), f"/opt/guest/claw/{part}"]


def _packages(own: str | None) -> Iterator[str]:
    yield from ["--ro-bind", str(Path(yaml.__file__).parent), "/opt/bundled/yaml"]
    if own:
        yield from ["--ro-bind", str(Path(own).expanduser().resolve()), "/opt/packages"]


def command(settings: RuntimeSettings, python_arguments: Sequence[str], binds: Mapping[str, Path]) -> list[str]:
    program = shutil.which("bwrap")
    if program is None:
        advice = "install it (apt install bubblewrap)" if sys.platform == "linux" else "it exists only on Linux"
        raise TrialStop(Outcome.SANDBOX_FAILURE, f"bubblewrap is not installed; {advice}")
    scratch = [part for path in ("/tmp", "/workspace") for part in ("--size", str(DISK_BYTES), "--tmpfs", path)]
    return [
        *(program, "--unshare-all", "--unshare-user", "--die-with-parent", "--new-session", "--cap-drop", "ALL"),
        *("--uid", "1000", "--gid", "1000", "--hostname", "sandbox", "--proc", "/proc", "--dev", "/dev", *scratch),
        *_mounts(settings.hidden),
        *_packages(settings.container.packages),
        *(part for inside, outside in binds.items() for part in ("--ro-bind", str(outside), inside)),
        *("--symlink", str(_PYTHON), "/opt/bin/python3", "--symlink", str(_PYTHON), "/opt/bin/python"),
        *("--remount-ro", "/", "--chdir", "/workspace", str(_PYTHON), "-P", "-S", "-B", *python_arguments),
    ]


async def start(
    settings: RuntimeSettings,
    python_arguments: Sequence[str],
    pass_fds: Sequence[int] = (),
    binds: Mapping[str, Path] = {},
) -> Channel:
    """`binds` are further read-only files and folders, by their place inside."""
    variables = GUEST_ENVIRONMENT | {"PATH": _PATH, "CLAW_MEMORY": str(settings.container.memory_bytes)}
    return (await Child.start(command(settings, python_arguments, binds), env=variables, pass_fds=pass_fds)).channel()

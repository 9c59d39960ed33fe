"""Starting one of our guest programs in bubblewrap: no network, no environment, and only the system's programs."""

import asyncio
import shutil
import site
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from claw.outcomes import Outcome, TrialStop
from claw.sandbox.channel import Channel

DISK_BYTES = 2**30
"""For /workspace, and again for /tmp."""

_PACKAGE = Path(__file__).resolve().parents[1]
_GUEST_CODE = ("sandbox/guest", "grading/host")
_SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store", "/etc/alternatives", "/etc/ld.so.cache")
_PYTHON = Path(sys.executable).resolve()


def _python_files() -> set[Path]:
    """The interpreter and its libraries, but not the rest of its prefix, which may be someone's home."""
    prefix = Path(sys.base_prefix).resolve()
    return {_PYTHON, Path(sysconfig.get_path("stdlib")).resolve(), *prefix.glob("lib*/lib*.so*")}


def _mounts(hidden: Sequence[Path]) -> Iterator[str]:
    shown = [path for path in map(Path, _SYSTEM) if path.exists()]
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


def _command(hidden: Sequence[Path], python_arguments: Sequence[str]) -> list[str]:
    program = shutil.which("bwrap")
    if program is None:
        advice = "install it (apt install bubblewrap)" if sys.platform == "linux" else "it exists only on Linux"
        raise TrialStop(Outcome.SANDBOX_FAILURE, f"bubblewrap is not installed; {advice}")
    scratch = [part for path in ("/tmp", "/workspace") for part in ("--size", str(DISK_BYTES), "--tmpfs", path)]
    return [
        *(program, "--unshare-all", "--unshare-user", "--die-with-parent", "--new-session", "--cap-drop", "ALL"),
        *("--uid", "1000", "--gid", "1000", "--hostname", "sandbox", "--proc", "/proc", "--dev", "/dev", *scratch),
        *_mounts(hidden),
        *("--symlink", str(_PYTHON), "/opt/bin/python3", "--symlink", str(_PYTHON), "/opt/bin/python"),
        *("--remount-ro", "/", "--chdir", "/workspace", str(_PYTHON), "-P", "-S", "-B", *python_arguments),
    ]


_ENVIRONMENT = {
    "PATH": "/opt/bin:/usr/local/bin:/usr/bin:/bin",
    "PYTHONPATH": "/opt/guest",
    "PYTHONHASHSEED": "0",  # a grader that walks a set gives the same result every time
    "PYTHONUTF8": "1",
}


async def start(hidden: Sequence[Path], python_arguments: Sequence[str], pass_fds: Sequence[int] = ()) -> Channel:
    pipe = asyncio.subprocess.PIPE
    try:
        process = await asyncio.create_subprocess_exec(
            *_command(hidden, python_arguments),
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            env=_ENVIRONMENT,
            pass_fds=pass_fds,
            start_new_session=True,  # Ctrl-C is for the controller, which then closes its sandboxes in order
        )
    except OSError as error:
        raise TrialStop(Outcome.SANDBOX_FAILURE, f"bubblewrap could not be started: {error}") from None
    assert process.stdin and process.stdout

    async def release() -> str:
        assert process.stderr
        try:
            with suppress(TimeoutError):  # an idle guest leaves by itself, which keeps its CPU time on our account
                await asyncio.wait_for(process.wait(), 0.2)
        finally:
            with suppress(ProcessLookupError):
                process.kill()
        await process.wait()
        complaint = b""
        with suppress(TimeoutError):
            complaint = await asyncio.wait_for(process.stderr.read(65536), 1)
        return complaint.decode(errors="replace").strip()[-500:] or "it was killed"

    return Channel(process.stdout, process.stdin, release)

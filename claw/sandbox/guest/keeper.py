"""Runs a command, and ends every process that came from it when the command ends or this is told to stop.

It ends the way that the command did. It is run as a script: keeper.py COMMAND...
"""

import contextlib
import ctypes
import os
import signal
import sys
from pathlib import Path

_PR_SET_CHILD_SUBREAPER = 36


def _children() -> list[int]:
    found = []
    for status in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError):
            if int(status.read_bytes().rpartition(b")")[2].split()[1]) == os.getpid():
                found.append(int(status.parent.name))
    return found


def _end_descendants() -> None:
    """The children of each that is killed become ours, even those that left their session."""
    while children := _children():
        for child in children:
            os.kill(child, signal.SIGKILL)
        for child in children:
            os.waitpid(child, 0)


def main() -> None:
    ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    awaited = {signal.SIGTERM, signal.SIGCHLD}
    signal.pthread_sigmask(signal.SIG_BLOCK, awaited)
    try:
        command = os.posix_spawnp(
            sys.argv[1], sys.argv[1:], os.environ, setsid=True, setsigmask=(), setsigdef=[signal.SIGPIPE]
        )
    except OSError as error:
        sys.exit(f"{sys.argv[1]} cannot be started: {error.strerror}")
    code = None
    while code is None:
        code = -signal.SIGKILL if signal.sigwait(awaited) == signal.SIGTERM else None
        with contextlib.suppress(ChildProcessError):
            while (ended := os.waitpid(-1, os.WNOHANG))[0]:
                code = os.waitstatus_to_exitcode(ended[1]) if ended[0] == command else code
    _end_descendants()
    sys.exit(code if code >= 0 else 128 - code)


if __name__ == "__main__":
    main()

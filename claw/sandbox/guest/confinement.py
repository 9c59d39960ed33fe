"""Limits that a process in a sandbox puts on itself, and so on all that it starts."""

import contextlib
import ctypes
import resource

GRADER_MEMORY = 2 * 2**30
_PR_SET_DUMPABLE = 4


def restrict(memory: int) -> None:
    # Children run as the same user. This keeps them from tracing this process or opening its channel through /proc.
    ctypes.CDLL(None).prctl(_PR_SET_DUMPABLE, 0, 0, 0, 0)
    for limit, value in [(resource.RLIMIT_DATA, memory), (resource.RLIMIT_CORE, 0), (resource.RLIMIT_NPROC, 4096)]:
        with contextlib.suppress(ValueError):  # the limit is lower already
            resource.setrlimit(limit, (value, value))

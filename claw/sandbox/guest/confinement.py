"""Limits that a process in a sandbox puts on itself, and so on all that it starts."""

import contextlib
import ctypes
import os
import resource
import time

GRADER_MEMORY = 2 * 2**30
PROCESSES = 4096
_PR_SET_DUMPABLE = 4


def restrict(memory: int) -> None:
    # Children run as the same user. This keeps them from tracing this process or opening its channel through /proc.
    ctypes.CDLL(None).prctl(_PR_SET_DUMPABLE, 0, 0, 0, 0)
    limits = {resource.RLIMIT_DATA: memory, resource.RLIMIT_CORE: 0, resource.RLIMIT_NPROC: PROCESSES}
    for limit, value in limits.items():
        with contextlib.suppress(ValueError):  # the limit is lower already
            resource.setrlimit(limit, (value, value))


def end_at_too_many_processes() -> None:
    """Linux holds root to no limit on processes, even in a sandbox. Ending this process ends the sandbox."""
    while sum(map(str.isdigit, os.listdir("/proc"))) <= (most := resource.getrlimit(resource.RLIMIT_NPROC)[0]):  # noqa: PTH208
        time.sleep(0.25)
    os.write(2, f"it ran over {most:,} processes at once".encode())
    os._exit(1)

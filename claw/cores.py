"""Spreading work that only needs the CPU over every core."""

import math
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stderr, suppress
from multiprocessing import resource_tracker
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

_CPU_QUOTA = Path("/sys/fs/cgroup/cpu.max")
_IN_PROCESS = 24
"""Up to this many tasks are done sooner than other processes could load their worlds."""


def usable_cores() -> int:
    """A SLURM job or a pod has only some of its machine's."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    with suppress(OSError, ValueError):  # with no quota, it reads "max"
        quota, period = map(int, _CPU_QUOTA.read_text().split())
        return min(cores, math.ceil(quota / period))
    return cores


def _end_with_parent() -> None:
    """A pool's worker would wait for ever if its parent were killed. Ctrl-C is the parent's to handle."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()


def on_every_core(work: Callable[[T], R], items: Sequence[T], workers: int | None = None) -> Iterator[R]:
    """The results in the order given. Neighbours mostly go to one process, so keep those of one world together."""
    workers = workers or usable_cores()
    if workers == 1 or len(items) <= _IN_PROCESS:
        yield from map(work, items)
        return
    os.environ["PYTHONSAFEPATH"] = "1"  # for the workers: a user's own gen/ folder must not shadow ours
    with redirect_stderr(sys.__stderr__):  # the tracker inherits its descriptor, and a UI's stand-in has none
        resource_tracker.ensure_running()
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _end_with_parent)
    try:
        yield from pool.map(work, items, chunksize=8)
    finally:
        pool.shutdown(cancel_futures=True)

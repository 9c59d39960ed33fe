"""CPU time of a command and of everything that it starts (Linux)."""

import contextlib
import ctypes
import os
import resource
import subprocess
import sys
from pathlib import Path

CLAW = [str(Path(sys.executable).with_name("claw"))]
_PR_SET_CHILD_SUBREAPER = 36


def _children():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def cpu_seconds(command, **settings):
    ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)  # so that orphans are counted too
    before = _children()
    done = subprocess.run(command, capture_output=True, text=True, **settings)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    with contextlib.suppress(ChildProcessError):
        while True:
            os.wait()
    return _children() - before

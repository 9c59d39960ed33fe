"""What a command costs, with everything that it starts (Linux)."""

import contextlib
import ctypes
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

CLAW = [str(Path(sys.executable).with_name("claw"))]
_PR_SET_CHILD_SUBREAPER = 36


class Cost(NamedTuple):
    cpu: float
    seconds: float
    megabytes: float
    """Of its largest process."""


def _children():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measured(command, **settings):
    ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)  # so that orphans are counted too
    before, began = _children(), time.monotonic()
    with tempfile.TemporaryFile() as output:
        process = subprocess.Popen(command, stdout=output, stderr=output, **settings)
        _, status, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.monotonic() - began, status
        output.seek(0)
        assert status == 0, output.read()[-3000:].decode(errors="replace")
    with contextlib.suppress(ChildProcessError):
        while True:
            os.wait()
    return Cost(_children() - before, seconds, usage.ru_maxrss / 1024)


def cpu_seconds(command, **settings):
    return measured(command, **settings).cpu

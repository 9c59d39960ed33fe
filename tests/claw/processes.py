import contextlib
from pathlib import Path


def running(mark):
    """The processes that have it in their command line."""
    found = []
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        with contextlib.suppress(OSError):
            found += [path] * (mark.encode() in path.read_bytes())
    return found

"""The labels on all that a run creates, in a cluster and in Docker alike."""

import getpass
import hashlib
import os
import re
import socket

MANAGED_BY = "app.kubernetes.io/managed-by"
OURS = "claw-anything"
ROLE = "claw-anything/role"
RUN = "claw-anything/run"
OWNER = "claw-anything/owner"
"""Who started it: a user on a machine, or a deployed controller."""
LEASE = "claw-anything/lease"
"""The process that holds it. When that lease ends, it is an orphan."""


def value(text: str) -> str:
    """A legal label value that is different for different texts."""
    legal = re.sub(r"[^A-Za-z0-9._-]", "-", text)[:54].strip("._-")
    return legal if legal == text else f"{legal or 'x'}-{hashlib.sha256(text.encode()).hexdigest()[:8]}"


def owner() -> str:
    try:
        user = getpass.getuser()
    except (KeyError, OSError):  # a container's user need not have a name
        user = str(os.getuid())
    return value(os.environ.get("CLAW_OWNER") or f"{user}.{socket.gethostname()}")


def of_lease(lease: str, run: str) -> dict[str, str]:
    return {MANAGED_BY: OURS, OWNER: owner(), LEASE: lease, RUN: value(run)}


def user_id(name: str) -> int:
    """Each box has a user of its own, since the kernel counts a user's processes across all containers of a node."""
    return 20_000 + int(hashlib.sha256(name.encode()).hexdigest(), 16) % 45_000

"""A short name for plain data, by which what was made earlier is recognised."""

import hashlib

from claw import stored


def digest_of(*values: object) -> str:
    return hashlib.sha256(stored.dumps(list(values))).hexdigest()[:16]

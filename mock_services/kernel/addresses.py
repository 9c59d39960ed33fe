"""The names and addresses in a mail header."""

from email.utils import getaddresses
from functools import lru_cache


@lru_cache(maxsize=2**12)
def addresses(header: str) -> tuple[tuple[str, str], ...]:
    try:
        return tuple(getaddresses([header]))
    except RecursionError:  # the parser descends once for each "(" in a header
        return ()

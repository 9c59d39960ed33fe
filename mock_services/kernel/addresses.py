"""The names and addresses in a mail header."""

import re
from email.utils import getaddresses
from functools import lru_cache


@lru_cache(maxsize=2**12)
def addresses(header: str) -> tuple[tuple[str, str], ...]:
    try:
        return tuple(getaddresses([header]))
    except RecursionError:  # the parser descends once for each "(" in a header
        return ()


def dialled(number: object) -> str:
    """A phone number without its punctuation. A sender's name, which stands in for one, stays as it is."""
    return _dialled(str(number or ""))


@lru_cache(maxsize=2**12)
def _dialled(number: str) -> str:
    text = number.strip()
    return re.sub(r"\D", "", text) if re.fullmatch(r"[+(]*\d[\d ().-]*", text) else text

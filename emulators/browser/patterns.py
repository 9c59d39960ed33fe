"""Searching with a task's regular expression, which may never end."""

import re
import signal
import threading

SECONDS = 1.0
"""Of processor time."""


class EndlessPattern(Exception):
    pass


def found(pattern: str, text: str) -> bool:
    """Raises EndlessPattern. Only a signal stops a search, and only the main thread takes one."""
    if threading.current_thread() is not threading.main_thread():
        return re.search(pattern, text) is not None

    def stop(*_: object) -> None:
        raise EndlessPattern(f"url_pattern {pattern[:200]} took over {SECONDS:g} s on one address; simplify it")

    before = signal.signal(signal.SIGVTALRM, stop)
    signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS)
    try:
        return re.search(pattern, text) is not None
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)

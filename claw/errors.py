"""The errors that end a command with a message instead of a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class ClawError(Exception):
    """The message says what is wrong, where, and what to do next."""

    exit_code = 1


class InputError(ClawError):
    """Bad usage, or a bad file."""

    exit_code = 2


class EndpointRefused(InputError):
    """An endpoint rejects the key or the model, so that no trial can succeed."""


class RunIsBusy(InputError):
    """Another process is writing that run's folder."""


class StorageError(ClawError):
    """The run's folder cannot be written."""


class ControllerLost(ClawError):
    """A controller in another process cannot be reached."""


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """The words for a name that is not among the known ones, with the likeliest ones to use instead."""
    names = sorted(known)
    if close := get_close_matches(name, names, n=1):
        return f"unknown {what} {name!r}; did you mean {close[0]!r}?"
    listed = ", ".join(names[:20]) + (", ..." if len(names) > 20 else "")
    return f"unknown {what} {name!r}; " + (f"choose from: {listed}" if names else "there is none to choose from")

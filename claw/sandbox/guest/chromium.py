"""Photographing a page, with a Chromium that is driven over its DevTools pipe."""

import shutil

_NAMES = ("chromium-headless-shell", "chromium", "google-chrome", "chromium-browser")


def program() -> str | None:
    return next(filter(None, map(shutil.which, _NAMES)), None)

"""The apps, one to a module. Each has the package name of a well-known app, by which GUI agents start it."""

import importlib

from emulators.phone import APPS
from emulators.phone.ui.context import App

INSTALLED: tuple[App, ...] = tuple(importlib.import_module(f"{__name__}.{name}").app for name in APPS)

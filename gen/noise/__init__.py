"""Noise and routines, in modules by the part of life that they belong to."""

import importlib
import pkgutil
from functools import cache

from gen.happening import Happening


@cache
def happenings() -> list[Happening]:
    modules = [importlib.import_module(f"{__name__}.{module.name}") for module in pkgutil.iter_modules(__path__)]
    return [each for module in modules for each in vars(module).values() if isinstance(each, Happening)]

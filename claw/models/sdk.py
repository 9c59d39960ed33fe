"""Importing the OpenAI SDK in a quarter of the time. Most of it goes to typed models, of which we use none."""

import importlib
import sys
import threading
from importlib.machinery import PathFinder
from importlib.util import find_spec, module_from_spec

_PACKAGES = ("openai.types", "openai.types.responses")
"""Each imports hundreds of modules, and the SDK itself needs a few of them."""
_finishing = threading.RLock()


def _defer(name: str, parent_path: list[str]) -> list[str]:
    """Register a package whose `__init__` runs when one of its names is first asked for. Returns its path."""
    spec = PathFinder.find_spec(name, parent_path)
    if spec is None or spec.loader is None or not spec.submodule_search_locations:
        return []
    package, loader, path = module_from_spec(spec), spec.loader, spec.submodule_search_locations
    begun = False

    def finish(attribute: str) -> object:
        nonlocal begun
        if PathFinder.find_spec(f"{name}.{attribute}", path):
            return importlib.import_module(f"{name}.{attribute}")
        with _finishing:
            if not begun:
                begun = True
                loader.exec_module(package)
        if attribute not in vars(package):
            raise AttributeError(f"module {name!r} has no attribute {attribute!r}")
        return vars(package)[attribute]

    vars(package)["__getattr__"] = finish
    sys.modules[name] = package
    return path


def import_sdk() -> None:
    """All of it still works for other code in this process."""
    if "openai" not in sys.modules and (spec := find_spec("openai")):
        path = spec.submodule_search_locations or []
        for name in _PACKAGES:
            path = _defer(name, path)
    importlib.import_module("openai")

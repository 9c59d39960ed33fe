"""One storyline to a module, as its function `tell`. A package adds its own under the entry point group `claw.storylines`."""

import pkgutil

from claw.plugins import Registry
from gen.story import Storyline

STORYLINES: Registry[Storyline] = Registry(
    "storyline",
    "claw.storylines",
    {module.name: f"{__name__}.{module.name}:tell" for module in pkgutil.iter_modules(__path__)},
)

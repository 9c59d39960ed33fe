"""The ordinary things of a life, which no task is about."""

import importlib
import pkgutil
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import date, datetime
from functools import cache
from typing import Literal

from attrs import frozen

from gen.life import Life
from gen.pen import Unfit
from gen.scene import Scene

Play = Callable[[Scene], None]
Hours = Literal["work", "leisure", "any"]


@frozen
class Happening:
    name: str
    play: Play
    per_week: float | None
    """None for a routine."""
    hours: Hours
    needs: tuple[str, ...]


def noise(per_week: float, *, hours: Hours = "work", needs: Sequence[str] = ()) -> Callable[[Play], Happening]:
    """Something that happens now and then. The scene's `now` is when it begins, and it may go on for days."""
    return lambda play: Happening(play.__name__, play, per_week, hours, tuple(needs))


def routine(*, needs: Sequence[str] = ()) -> Callable[[Play], Happening]:
    """What is there from the start, or comes round by the calendar. It is played once, with `now` at the first day."""
    return lambda play: Happening(play.__name__, play, None, "any", tuple(needs))


def _moments(scene: Scene, happening: Happening, days: list[date], scale: float) -> list[datetime]:
    if happening.per_week is None:
        return [scene.at(days[0], 7)]
    workdays, chosen = [day for day in days if day.weekday() < 5], []
    for _ in range(int(happening.per_week * scale * len(days) / 7 + scene.dice.random())):
        day = scene.pick(workdays if happening.hours == "work" else days)
        evening = happening.hours == "leisure" and day.weekday() < 5
        chosen.append(scene.during(day, *((19, 23) if evening else (9, 18) if happening.hours == "work" else (8, 22))))
    return sorted(chosen)


@cache
def happenings(package: str) -> list[Happening]:
    """Those that the modules of a package declare."""
    names = [module.name for module in pkgutil.iter_modules(importlib.import_module(package).__path__)]
    modules = [importlib.import_module(f"{package}.{name}") for name in names]
    return [each for module in modules for each in vars(module).values() if isinstance(each, Happening)]


def play_out(life: Life, chosen: Iterable[Happening], seed: str, scale: float = 1) -> None:
    """The routines first."""
    for happening in sorted(chosen, key=lambda each: each.per_week is not None):
        scene = Scene(life, datetime.fromisoformat(life.outline.present), f"{seed}|{happening.name}")
        for moment in _moments(scene, happening, scene.days(), scale):
            scene.now = moment
            with suppress(Unfit):
                happening.play(scene)

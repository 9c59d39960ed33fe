"""Playing seed noise into the activity history."""

import re
from collections.abc import Sequence
from datetime import timedelta

from attrs import frozen

from gen.life import Outline
from gen.scene import Scene
from gen.seeds import SeedNoise

_HOURS = {"morning": (8, 10), "midday": (10, 13), "afternoon": (13, 17), "evening": (17, 19), "any": (8, 19)}
# As our own noise words them, so that a search of the history finds both.
_TRACES = {"discarded_draft": "discard_draft", "deleted_note": "delete_note", "cancelled_todo": "delete_task"}
_BROWSER = "web"


@frozen
class Action:
    service: str
    action: str
    seconds: int = 0
    detail: str | None = None


def services_of(seed: SeedNoise, outline: Outline) -> list[str]:
    """Those that this life has. Everyone has a browser."""
    return [name for name in seed.involved_services or [_BROWSER] if name in (*outline.services, _BROWSER)]


def draw(scene: Scene, seeds: Sequence[SeedNoise], count: int) -> list[SeedNoise]:
    """Each service comes up once before any does again. After that, the primary ones come up twice as often."""
    first = {services_of(seed, scene.outline)[0]: seed for seed in scene.shuffled(seeds)}
    primary = set(scene.outline.persona.primary_services)
    weights = [2 if primary.intersection(seed.involved_services) else 1 for seed in seeds]
    return [*first.values(), *scene.dice.choices(seeds, weights, k=count)][:count] if seeds else []


def _action_name(words: str) -> str:
    return "_".join(re.findall(r"\w+", words.lower())[:6]) or "browse"


def as_written(scene: Scene, seed: SeedNoise) -> list[Action]:
    service = scene.pick(services_of(seed, scene.outline))
    actions = [Action(service, _action_name(words)) for words in seed.action_sequence or [seed.name]]
    if seed.leaves_trace and seed.trace_type:
        trace = Action(service, _TRACES.get(seed.trace_type) or _action_name(seed.trace_type), 0, scene.say("<topic>"))
        actions.insert(max(len(actions) - 1, 1), trace)  # the last step closes the app
    return actions


def play(scene: Scene, seed: SeedNoise, actions: Sequence[Action]) -> None:
    past = [day for day in scene.days() if day < scene.today]
    at = scene.during(scene.pick([day for day in past if day.weekday() < 5] or past), *_HOURS[seed.time_preference])
    for each in actions:
        row = scene.did(at, each.service, _action_name(each.action), detail=each.detail, seconds=each.seconds)
        at += timedelta(seconds=row["duration_seconds"] + scene.between(1, 5))

"""For whoever writes noise or storylines: read what comes out, and verify many tellings at once.

python -m gen.preview life PERSONA [FIRST_DAY DAYS]      a stretch of a life, as text
python -m gen.preview story STORYLINE PERSONA [DIFFICULTY [SEED]]
python -m gen.preview verify STORYLINE...                every difficulty, in both languages
"""

import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path
from typing import cast

from gen import generation, planting
from gen.life import Life
from gen.persona import load_persona, shipped
from gen.phone.history import with_phone
from gen.simulator import Recipe, simulate
from gen.story import DIFFICULTIES, Difficulty
from gen.storylines import STORYLINES
from gen.world_folder import as_yaml, write_world
from mock_services import catalog

SEEDS = 4


def chronicle(life: Life, first: str = "", last: str = "9", *, activity: bool = False) -> Iterator[str]:
    """The life's own records from one day to another, in order of time."""
    dated = [
        (str(record.get(catalog.table(table).appears or "last_updated", "")), table, record)
        for table, rows in life.own.items()
        for record in rows.values()
        if activity or table != "activity.events"
    ]
    for at, table, record in sorted(dated, key=lambda each: each[:2]):
        if first <= at[:10] <= last:
            shown = [
                f"{name}: {value}"
                for name, value in record.items()
                if value != at and name not in ("labels", "is_read")
            ]
            yield f"[{at[:16]}] {table}  " + " · ".join(shown)


def _life(persona: str, first: str | None = None, days: str = "7") -> None:
    life = simulate(load_persona(persona), Recipe())
    start = date.fromisoformat(first) if first else date.fromisoformat(life.outline.present[:10]) - timedelta(days=40)
    print(*chronicle(life, start.isoformat(), (start + timedelta(days=int(days) - 1)).isoformat()), sep="\n")


def _story(name: str, persona: str, difficulty: str = "hard", seed: str = "0") -> None:
    world = simulate(load_persona(persona), Recipe(storylines=[name], rounds=3))
    story, ask = planting.plant(
        with_phone(world) if STORYLINES[name].phone else world, STORYLINES[name], seed, cast(Difficulty, difficulty)
    )
    document = planting.task_document(STORYLINES[name], story, ask, "", skill_mode=False)
    print(f"It is {story.now}.", *chronicle(story.life, activity=STORYLINES[name].kind == "proactive_patrol"), sep="\n")
    document |= {"arrivals": document["world"].get("arrivals")}
    shown = ("prompt", "instructions", "wakes", "arrivals", "answer", "checks", "allow", "reference", "wrong")
    print(as_yaml({key: document[key] for key in shown if document.get(key)}).decode())


def failures(name: str, folder: Path, seeds: int = SEEDS) -> tuple[int, Counter[str]]:
    """How many tellings of a storyline were tried, and why some were dropped."""
    fitting = {}
    for persona in map(load_persona, shipped()):
        if set(STORYLINES[name].needs) <= {*persona.primary_services, *persona.secondary_services}:
            fitting[persona.language] = persona
    orders = []
    for persona in fitting.values():
        write_world(simulate(persona, Recipe(storylines=[name], rounds=3)), world := folder / name / persona.persona_id)
        orders += [
            generation.Order(world, name, str(seed), each, world / f"{each}-{seed}")
            for each in DIFFICULTIES
            for seed in range(seeds)
        ]
    made = list(generation.make_all(orders, workers=1))
    return len(made), Counter(
        f"{each.order.folder.relative_to(folder)}: {each.problems[0]}" for each in made if each.problems
    )


def _verify(*names: str) -> None:
    for name in names:
        with tempfile.TemporaryDirectory() as folder:
            tried, dropped = failures(name, Path(folder))
        print(f"{name}: {tried - dropped.total()} of {tried} verified", *list(dropped)[:6], sep="\n  ")


if __name__ == "__main__":
    if len(sys.argv) < 3 or sys.argv[1] not in ("life", "story", "verify"):
        sys.exit(__doc__)
    globals()[f"_{sys.argv[1]}"](*sys.argv[2:])

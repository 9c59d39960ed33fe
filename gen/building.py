"""`claw build-persona`: from a persona file to a world folder."""

import hashlib
import math
import shutil
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any

import orjson
from attrs import frozen

from claw import documents, stored
from claw.errors import InputError
from claw.runs import files
from claw.tasks.activity_logs import log_files
from gen import seed_noise
from gen.casting import outline_of
from gen.life import Life
from gen.persona import load_persona, persona_file
from gen.progress import Dropped, Note, Progress
from gen.scene import Scene
from gen.seeds import SeedNoise, SeedTask, choose_storylines, left_out, load_seeds
from gen.simulator import DAYS_PER_ROUND, ROUTINES_PER_DAY, Recipe, simulate
from gen.world_folder import WORLD_FILE, read_life, write_world
from mock_services.kernel.world import World

RECIPE_FILE = "recipe.json"
PERSONA_FILE = "persona.yaml"


@frozen
class BuildOptions:
    """Each field is a flag of `claw build-persona`."""

    persona: str
    output: str | None = None
    seed: int = 0
    days: int | None = None
    rounds: int | None = None
    routines_per_day: float = ROUTINES_PER_DAY
    seed_tasks: tuple[str, ...] = ()
    seed_noise: tuple[str, ...] = ()
    noise_ratio: float = 1.0


@frozen
class Built:
    folder: str
    person: str
    first_day: str
    present: str
    records: dict[str, int]
    """By service."""
    dropped: tuple[Dropped, ...] = ()


def _digest(value: object) -> str:
    return hashlib.sha256(stored.dumps(value)).hexdigest()[:16]


def _holds_already(folder: Path, recipe: dict[str, Any]) -> bool:
    """Whether this very world is there. Anything else that is there is refused, bar a build that never finished."""
    if not folder.exists() or (folder.is_dir() and all(each.name.startswith(".") for each in folder.iterdir())):
        return False
    if not (folder / RECIPE_FILE).is_file():
        raise InputError(
            f"{folder}: is there already, and `claw build-persona` did not make it; choose another --output"
        )
    if not (folder / WORLD_FILE).exists():
        return False
    earlier = documents.read(folder / RECIPE_FILE)
    if changed := [f"--{name.replace('_', '-')}" for name in recipe if earlier.get(name) != recipe[name]]:
        raise InputError(
            f"{folder}: holds a world that was built with another {', '.join(changed)}; "
            "remove it, or choose another --output"
        )
    return True


def _write(life: Life, persona: Path, folder: Path) -> None:
    """world.yaml comes last, so a folder that has it is whole."""
    for unfinished in ("logs", "tables"):
        shutil.rmtree(folder / unfinished, ignore_errors=True)
    files.replace(folder / PERSONA_FILE, documents.read_bytes(persona))
    outline = life.outline
    for name, content in log_files(World(outline.present, outline.timezone, outline.services, life.own)).items():
        files.replace(folder / name, content)
    write_world(life, folder)


def _built(life: Life, folder: Path, dropped: list[Dropped]) -> Built:
    records = dict.fromkeys(life.outline.services, 0)
    for table, rows in life.own.items():
        if rows:
            records[table.partition(".")[0]] += len(rows)
    outline = life.outline
    return Built(str(folder), outline.me.name, outline.first_day, outline.present, records, tuple(dropped))


def build_world(options: BuildOptions) -> Iterator[Progress | Note | Built]:
    """The last event is Built. It blocks between events, so a UI runs it in a thread."""
    if not math.isfinite(options.noise_ratio):
        raise InputError(f"--noise-ratio: must be a number, not {options.noise_ratio}")
    file = persona_file(options.persona)
    persona = load_persona(file)
    tasks, noise = load_seeds(options.seed_tasks, SeedTask), load_seeds(options.seed_noise, SeedNoise)
    folder = Path(options.output or f"worlds/{file.stem}").expanduser()
    recipe = {name: getattr(options, name) for name in ("seed", "days", "rounds", "routines_per_day", "noise_ratio")}
    recipe |= {"persona": _digest(persona), "seed_tasks": _digest(tasks), "seed_noise": _digest(noise)}
    if _holds_already(folder, recipe):
        yield Note(f"{folder} holds this world already")
        yield _built(read_life(folder), folder, [])
        return

    outline = outline_of(persona, options.seed, options.days).outline
    storylines, reasons = choose_storylines(outline, tasks, ())
    reasons += [f"{each.noise_id} (no such app)" for each in noise if not seed_noise.services_of(each, outline)]
    yield from left_out(outline, reasons)
    files.replace(folder / RECIPE_FILE, orjson.dumps(recipe, option=orjson.OPT_INDENT_2))

    yield Progress("simulating", 0, 1)
    life = simulate(persona, Recipe(options.seed, options.days, options.rounds, options.routines_per_day, storylines))
    scene = Scene(life, datetime.fromisoformat(outline.present), f"{persona.persona_id}|{options.seed}|seeds")
    rounds = options.rounds or round(len(scene.days()) / DAYS_PER_ROUND)
    playable = [each for each in noise if seed_noise.services_of(each, outline)]
    for seed in seed_noise.draw(scene, playable, round(rounds * options.noise_ratio)):
        seed_noise.play(scene, seed, seed_noise.as_written(scene, seed))
    yield Progress("simulating", 1, 1)
    _write(life, file, folder)
    yield _built(life, folder, [])

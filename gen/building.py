"""`claw build-persona`: from a persona file to a world folder."""

import math
import shutil
from collections.abc import Generator, Iterator
from contextlib import nullcontext
from itertools import cycle
from pathlib import Path
from typing import Any

import orjson
from attrs import evolve, frozen

from claw import documents
from claw.errors import InputError
from claw.runs import files
from claw.tasks.activity_logs import log_files
from gen import seed_noise
from gen.casting import outline_of
from gen.digest import digest_of
from gen.life import Life
from gen.llm import background
from gen.llm.author import Author, ModelOptions, Unusable, hired
from gen.llm.vocabulary import lacks_vocabulary, with_vocabulary
from gen.own_words import check_vocabulary
from gen.pen import Unfit
from gen.persona import Persona, load_persona, persona_file
from gen.planting import present_of
from gen.progress import Dropped, Note, Progress
from gen.scene import Scene
from gen.seeds import SeedNoise, SeedTask, choose_seeds, choose_storylines, is_service, left_out, load_seeds
from gen.simulator import DAYS_PER_ROUND, ROUTINES_PER_DAY, SETTLING_DAYS, Recipe, simulate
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
    llm: ModelOptions = ModelOptions()


@frozen
class Built:
    folder: str
    person: str
    first_day: str
    present: str
    records: dict[str, int]
    """By service."""
    dropped: tuple[Dropped, ...] = ()


def _holds_already(folder: Path, recipe: dict[str, Any]) -> bool:
    """Whether this very world is there. Anything else that is there is refused, bar a build that never finished."""
    if not folder.exists() or (folder.is_dir() and all(each.name.startswith(".") for each in folder.iterdir())):
        return False
    earlier = documents.read(folder / RECIPE_FILE) if (folder / RECIPE_FILE).is_file() else None
    if not isinstance(earlier, dict) or "routines_per_day" not in earlier:  # a file of that name may be anyone's
        raise InputError(
            f"{folder}: is there already, and `claw build-persona` did not make it; choose another --output"
        )
    if not (folder / WORLD_FILE).exists():
        return False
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


def _built(life: Life, folder: Path) -> Built:
    records = dict.fromkeys(life.outline.services, 0)
    for table, rows in life.own.items():
        if rows:
            records[table.partition(".")[0]] += len(rows)
    outline = life.outline
    return Built(str(folder), outline.me.name, outline.first_day, outline.present, records)


def _simulated(
    options: BuildOptions, persona: Persona, tasks: list[SeedTask], noise: list[SeedNoise], author: Author | None
) -> Generator[Progress | Note, None, Life]:
    outline = outline_of(persona, options.seed, options.days).outline
    # With a model, the seeds are its to adapt, and every storyline is lived through beside them.
    storylines, reasons = choose_storylines(outline, () if author else tasks, ())
    seeds, misfits = choose_seeds(outline, tasks, ()) if author else ([], [])
    listed = (*persona.primary_services, *persona.secondary_services)
    if absent := [name for name in dict.fromkeys(listed) if not is_service(name)]:
        yield Note(f"left out of the persona's services, since there are none such: {', '.join(absent)}")
    playable = [each for each in noise if seed_noise.services_of(each, outline)]
    appless = [f"{each.noise_id} (they have no such app)" for each in noise if each not in playable]
    yield from left_out(outline, [*reasons, *misfits, *appless])

    if author and lacks_vocabulary(persona):
        yield Progress("vocabulary", 0, 1)
        try:
            (persona,) = author.each([with_vocabulary(author, persona)])
        except Unusable as unusable:
            yield Progress("vocabulary", 1, 1, "the vocabulary", unusable.problems)
    elif lacks_vocabulary(persona):
        yield Note(f"there are no templates in the language {persona.language!r}, so without --model all is in English")

    if options.rounds and (options.days or SETTLING_DAYS + 1) <= SETTLING_DAYS:
        yield Note(f"a history of {options.days} days is too short to hold earlier storylines")

    yield Progress("simulating", 0, 1)
    life = simulate(persona, Recipe(options.seed, options.days, options.rounds, options.routines_per_day, storylines))
    yield Progress("simulating", 1, 1)
    scene = Scene(life, present_of(outline), f"{persona.persona_id}|{options.seed}|seeds")
    rounds = options.rounds or round(len(scene.days()) / DAYS_PER_ROUND)
    drawn, adapted = seed_noise.draw(scene, playable, round(rounds * options.noise_ratio)), {}
    if author:
        yield from background.add_episodes(author, scene, seeds, rounds)
        adapted = yield from background.adapt_noise(author, scene, drawn)
    sessions = {seed: cycle(each) for seed, each in adapted.items()}
    for seed in drawn:
        seed_noise.play(scene, seed, next(sessions[seed]) if seed in sessions else seed_noise.as_written(scene, seed))
    return life


def _build(options: BuildOptions) -> Iterator[Progress | Note | Built]:
    if not math.isfinite(options.noise_ratio):
        raise InputError(f"--noise-ratio: must be a number, not {options.noise_ratio}")
    file, model = persona_file(options.persona), options.llm.settings()
    persona = load_persona(file)
    check_vocabulary(persona, file)
    tasks, noise = load_seeds(options.seed_tasks, SeedTask), load_seeds(options.seed_noise, SeedNoise)
    yield from options.llm.notes()

    folder = Path(options.output or f"worlds/{file.stem}").expanduser()
    recipe = {name: getattr(options, name) for name in ("seed", "days", "rounds", "routines_per_day", "noise_ratio")}
    inputs = {"persona": persona, "seed_tasks": tasks, "seed_noise": noise, "model": model and model.behaviour()}
    recipe |= {name: digest_of(value) if value else None for name, value in inputs.items()}
    if _holds_already(folder, recipe):
        yield Note(f"{folder} holds this world already")
        yield _built(read_life(folder), folder)
        return

    files.replace(folder / RECIPE_FILE, orjson.dumps(recipe, option=orjson.OPT_INDENT_2))
    with hired(model, options.llm.parallel, folder) if model else nullcontext() as author:
        try:
            life = yield from _simulated(options, persona, tasks, noise, author)
        except Unfit as unfit:
            raise InputError(f"{file}: life.vocabulary: {unfit}; give them more entries") from None
    _write(life, file, folder)
    yield _built(life, folder)


def build_world(options: BuildOptions) -> Iterator[Progress | Note | Built]:
    """The last event is Built. It blocks between events, so a UI runs it in a thread."""
    dropped = []
    for event in _build(options):
        if isinstance(event, Progress) and event.problems:
            dropped.append(Dropped(event.item, event.problems))
        yield evolve(event, dropped=tuple(dropped)) if isinstance(event, Built) else event

"""The shipped benchmark, and the training split that shares none of its personas."""

import itertools
import shutil
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import orjson
from attrs import evolve

from claw import stored
from claw.errors import ClawError, InputError
from claw.runs import files
from claw.tasks import discovery
from claw.tasks.suite import SUITE_FILE, Suite, suite_digest, task_digest
from gen import generation
from gen.casting import outline_of
from gen.generation import Order
from gen.ordering import Generated, GenerateOptions, generate_tasks
from gen.persona import load_persona, shipped
from gen.progress import Note, Progress
from gen.simulator import Recipe, fitting_storylines, simulate
from gen.storylines import STORYLINES
from gen.world_folder import write_world

NAME = "claw-anything"
VERSION = "1.0"
COMMAND_LINE_TASKS, PHONE_TASKS = 150, 50
TASKS = COMMAND_LINE_TASKS + PHONE_TASKS
ALWAYS_ON_TELLINGS = 3
SAMPLE = 8
TRIES = 6
SUBSETS = ("skill", "tool", "gui")
WORLDS, WEB = "worlds", "web"


def training_personas() -> list[str]:
    """Every third of each language."""
    by_language = sorted(shipped(), key=lambda name: (load_persona(name).language, name))
    return sorted(by_language[1::3])


def benchmark_personas() -> list[str]:
    return sorted(set(shipped()) - set(training_personas()))


def _told(*, phone: bool) -> list[str]:
    return [name for name in sorted(STORYLINES.built_in) if STORYLINES[name].phone == phone]


def training_storylines() -> list[str]:
    """A fifth are left out, spread over the kinds, so that the benchmark can tell learning from remembering."""
    by_kind = sorted(_told(phone=False), key=lambda name: (STORYLINES[name].always_on, STORYLINES[name].kind, name))
    by_kind += sorted(_told(phone=True), key=lambda name: (STORYLINES[name].kind, name))
    return sorted(set(by_kind) - set(by_kind[::5]))


def _tellings() -> list[str]:
    """The storyline of each task."""
    episodes = [name for name in _told(phone=False) if STORYLINES[name].always_on]
    requests = itertools.cycle(sorted(set(_told(phone=False)) - set(episodes)))
    chosen = episodes * ALWAYS_ON_TELLINGS
    chosen += itertools.islice(requests, COMMAND_LINE_TASKS - len(chosen))
    return sorted(chosen) + sorted(itertools.islice(itertools.cycle(_told(phone=True)), PHONE_TASKS))


def _orders(folder: Path, seed: int) -> list[Order]:
    """Each goes to the fitting persona with the fewest tasks. Two in three without a phone are in skill mode."""
    personas = {name: load_persona(name) for name in benchmark_personas()}
    every = sorted(STORYLINES.built_in)
    fitting = {
        name: {each.name for each in fitting_storylines(outline_of(persona, seed, None).outline.services, every)}
        for name, persona in personas.items()
    }
    load, orders = Counter[str](), list[Order]()
    for number, storyline in enumerate(_tellings()):
        told = {order.world.name for order in orders if order.storyline == storyline}
        name = min(
            (each for each in personas if storyline in fitting[each]), key=lambda each: (each in told, load[each], each)
        )
        load[name] += 1
        subset = "gui" if STORYLINES[storyline].phone else SUBSETS[number % 3 == 2]
        task = folder / subset / f"{storyline.replace('_', '-')}-{personas[name].persona_id}"
        orders.append(Order(folder / WORLDS / name, storyline, f"{seed}|{task.name}", "hard", task, subset == "skill"))
    return sorted(orders, key=lambda order: order.world)


def _write_worlds(personas: list[str], storylines: list[str], folder: Path, seed: int) -> Iterator[Progress]:
    for done, name in enumerate(personas):
        yield Progress("worlds", done, len(personas), name)
        write_world(simulate(load_persona(name), Recipe(seed, storylines=storylines)), folder / name)
    yield Progress("worlds", len(personas), len(personas))


def _clear(folder: Path) -> None:
    ours = [folder / name for name in (*SUBSETS, WORLDS)]
    if any(each.exists() for each in ours) and not (folder / SUITE_FILE).exists():
        raise InputError(
            f"{folder}: has folders that a suite would replace, and no {SUITE_FILE}; choose another --output"
        )
    files.replace(folder / SUITE_FILE, stored.dumps(Suite(NAME, "unfinished", "", (), {})))
    for each in ours:
        shutil.rmtree(each, ignore_errors=True)


def _stamp(folder: Path, name: str, version: str, tasks: Sequence[Path], sample: tuple[str, ...] = ()) -> Suite:
    digests = {task.id: task_digest(task) for task in discovery.load_tasks(tasks)}
    suite = Suite(name, version, suite_digest(digests), sample, digests)
    files.replace(folder / SUITE_FILE, orjson.dumps(stored.plain(suite), option=orjson.OPT_INDENT_2) + b"\n")
    return suite


def build_benchmark(folder: Path, seed: int = 0) -> Iterator[Progress | Generated]:
    """With another seed: fresh instances of the same storylines, in fresh lives of the same personas."""
    _clear(folder)
    yield from _write_worlds(benchmark_personas(), sorted(STORYLINES.built_in), folder / WORLDS, seed)
    waiting, made = _orders(folder, seed), list[Path]()
    for _ in range(TRIES):
        results = generation.make_all(waiting)
        waiting = []
        for result in results:
            if result.problems:
                waiting.append(evolve(result.order, seed=f"{result.order.seed}+"))
            else:
                made.append(result.order.folder)
            yield Progress("tasks", len(made), TASKS, result.order.folder.name, result.problems)
    if waiting:
        raise ClawError(f"no telling of {', '.join(order.folder.name for order in waiting)} could be verified")
    of_two_worlds = sorted(made[: 2 * TASKS // len(benchmark_personas())])  # so that the demo opens few
    sample = tuple(
        each.relative_to(folder).as_posix() for each in of_two_worlds[:: len(of_two_worlds) // SAMPLE][:SAMPLE]
    )
    version = VERSION + f"+seed{seed}" * bool(seed)
    suite = _stamp(folder, NAME, version, sorted(made), sample)
    if (web := folder / WEB).is_dir():  # its tasks are written, not generated, but stand on these worlds
        _stamp(web, f"{NAME}-{WEB}", version, discovery.task_folders(web))
    yield Generated(str(folder), TASKS, tuple(suite.tasks), ())


def build_training(folder: Path, count: int, seed: int = 0) -> Iterator[Progress | Note | Generated]:
    """The left-out storylines are not in its worlds' past either."""
    personas, storylines = training_personas(), training_storylines()
    yield from _write_worlds(personas, storylines, folder / WORLDS, seed)
    worlds = tuple(str(folder / WORLDS / name) for name in personas)
    yield from generate_tasks(
        GenerateOptions(worlds, str(folder), count, None, tuple(storylines), symlink_fixtures=True, seed=seed)
    )

"""`claw gen-eval`: deciding which tasks to make, and replacing those that are dropped."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Literal

from attrs import frozen

from gen import generation
from gen.generation import Made, Order
from gen.progress import Dropped, Note, Progress
from gen.seeds import SeedTask, choose_storylines, left_out, load_seeds
from gen.sites import Site, copied, find_sites, moment_on
from gen.story import DIFFICULTIES, Difficulty

_TRIES = (0, 0, 0, 1, 2, 3)
"""For each try at one task, how many storylines further on it is taken from."""


@frozen
class GenerateOptions:
    """Each field is a flag of `claw gen-eval`."""

    envs: tuple[str, ...]
    output: str = "tasks"
    max_tasks: int = 3
    difficulty: Difficulty | None = None
    storylines: tuple[str, ...] = ()
    seed_tasks: tuple[str, ...] = ()
    mode: Literal["tool", "skill"] = "tool"
    execution_date: str | None = None
    symlink_fixtures: bool = False
    seed: int = 0


@frozen
class Generated:
    folder: str
    wanted: int
    tasks: tuple[str, ...]
    """The names of their folders, which are also their ids."""
    dropped: tuple[Dropped, ...]


@frozen
class _Slot:
    """The place of one task. A larger --max-tasks adds slots, and changes none."""

    site: Site
    number: int
    sources: Sequence[str]
    """The storyline to tell, and those to fall back on."""
    difficulty: Difficulty


def _slots(options: GenerateOptions, sites: Sequence[Site], sources: Mapping[str, Sequence[str]]) -> list[_Slot]:
    everything = sorted({source for each in sources.values() for source in each})
    Random(options.seed).shuffle(everything)
    rank = {source: place for place, source in enumerate(everything)}
    used, used_there, slots = Counter[str](), Counter[tuple[str, str]](), []
    for number in range(options.max_tasks):
        site = sites[number % len(sites)]
        first, *rest = sorted(
            sources[site.name], key=lambda each: (used[each], used_there[site.name, each], rank[each])
        )
        # Counting the rounds as well keeps a world from getting one difficulty when there are three worlds.
        step = rank[first] + used[first] + used[first] // len(DIFFICULTIES)
        difficulty = options.difficulty or DIFFICULTIES[step % len(DIFFICULTIES)]
        slots.append(_Slot(site, number // len(sites), [first, *rest[:3]], difficulty))
        used[first] += 1
        used_there[site.name, first] += 1
    return sorted(slots, key=lambda slot: slot.site.name)


def _order(options: GenerateOptions, slot: _Slot, attempt: int, further: int, output: Path) -> Order:
    """Its name holds a digest of all that decides it, so a task that is there already is the one that was wanted."""
    site, source = slot.site, slot.sources[further % len(slot.sources)]
    seed = f"{site.outline.persona.persona_id}|{site.outline.seed}|{options.seed}|{slot.number}|{attempt}"
    now = moment_on(options.execution_date, site)
    digest = hashlib.sha256(f"{site.digest}|{seed}|{options.mode}|{now}".encode()).hexdigest()[:8]
    folder = output / f"{site.name}-{source}-{slot.difficulty}-{digest}"
    return Order(site.folder, source, seed, slot.difficulty, folder, options.mode == "skill", now)


def _fill(
    options: GenerateOptions,
    slots: Sequence[_Slot],
    tries: Sequence[int],
    make_all: Callable[[Sequence[Order]], Iterator[Made]],
    output: Path,
) -> Iterator[Progress | Generated]:
    tasks, dropped = list[str](), list[Dropped]()
    yield Progress("tasks", 0, options.max_tasks)
    for attempt, further in enumerate(tries):
        unfilled = {_order(options, slot, attempt, further, output): slot for slot in slots}
        for made in make_all(list(unfilled)):
            name = made.order.folder.name
            if made.problems:
                dropped.append(Dropped(name, made.problems))
            else:
                tasks.append(name)
                del unfilled[made.order]
            yield Progress("tasks", len(tasks), options.max_tasks, name, made.problems)
        slots = list(unfilled.values())
    yield Generated(str(output), options.max_tasks, tuple(sorted(tasks)), tuple(dropped))


def generate_tasks(options: GenerateOptions) -> Iterator[Progress | Note | Generated]:
    """The last event is Generated. It blocks between events, so a UI runs it in a thread."""
    output = Path(options.output).expanduser().resolve()
    sites = find_sites(options.envs, output)[: options.max_tasks]
    seeds = load_seeds(options.seed_tasks, SeedTask)
    sources = {}
    for site in sites:
        moment_on(options.execution_date, site)
        sources[site.name], reasons = choose_storylines(site.outline, seeds, options.storylines)
        yield from left_out(site.outline, reasons)
    sites = sites if options.symlink_fixtures else [copied(site, output) for site in sites]
    yield from _fill(options, _slots(options, sites, sources), _TRIES, generation.make_all, output)

"""`claw gen-eval`: deciding which tasks to make, and replacing those that are dropped."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Literal

from attrs import evolve, frozen

from claw.errors import InputError
from claw.tasks.review import decision_on
from gen import generation
from gen.digest import digest_of
from gen.generation import Made, Order
from gen.llm.author import ModelOptions, hired
from gen.llm.tasks import TaskWriter
from gen.progress import Dropped, Note, Progress
from gen.seeds import SeedTask, choose_seeds, choose_storylines, left_out, load_seeds
from gen.sites import Site, copied, find_sites, moment_on
from gen.story import DIFFICULTIES, Difficulty
from gen.storylines import STORYLINES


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
    phone: bool = False
    llm: ModelOptions = ModelOptions()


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
    """The storyline or seed to tell, and those to fall back on."""
    difficulty: Difficulty


@frozen
class _Maker:
    make_all: Callable[[Sequence[Order]], Iterator[Made]]
    tries: Sequence[int]
    """For each try at a slot, which of its sources is used."""
    model: object = None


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


def _order(options: GenerateOptions, slot: _Slot, maker: _Maker, attempt: int, output: Path) -> Order:
    """Its name holds a digest of all that decides it, so a task that is there already is the one that was wanted."""
    site, source = slot.site, slot.sources[maker.tries[attempt] % len(slot.sources)]
    seed = f"{site.outline.persona.persona_id}|{site.outline.seed}|{options.seed}|{slot.number}|{attempt}"
    now = moment_on(options.execution_date, site)
    digest = digest_of(site.digest, seed, options.mode, now, maker.model)[:8]
    folder = output / f"{site.name}-{source}-{slot.difficulty}-{digest}"
    return Order(site.folder, source, seed, slot.difficulty, folder, options.mode == "skill", now)


def _unless_rejected(orders: Sequence[Order], maker: _Maker) -> Iterator[Made]:
    """A task that a person rejected is dropped like one that fails, and is never made again."""
    wanted = []
    for order in orders:
        if (decision := decision_on(order.folder)).verdict == "rejected":
            yield Made(order, (f"it was rejected in review: {decision.reason or 'no reason was given'}",))
        else:
            wanted.append(order)
    yield from maker.make_all(wanted)


def _fill(
    options: GenerateOptions, slots: Sequence[_Slot], maker: _Maker, output: Path
) -> Iterator[Progress | Generated]:
    tasks, dropped = list[str](), list[Dropped]()
    yield Progress("tasks", 0, options.max_tasks)
    for attempt in range(len(maker.tries)):
        unfilled = {_order(options, slot, maker, attempt, output): slot for slot in slots}
        for made in _unless_rejected(list(unfilled), maker):
            name = made.order.folder.name
            if made.problems:
                dropped.append(Dropped(name, made.problems))
            else:
                tasks.append(name)
                del unfilled[made.order]
            yield Progress("tasks", len(tasks), options.max_tasks, name, made.problems)
        slots = list(unfilled.values())
    yield Generated(str(output), options.max_tasks, tuple(sorted(tasks)), tuple(dropped))


def _key(seed: SeedTask) -> str:
    """Part of a folder's name. Seeds may share an id."""
    return f"{re.sub('[^A-Za-z0-9]+', '_', seed.seed_id)[:40]}_{digest_of(seed)[:4]}"


def generate_tasks(options: GenerateOptions) -> Iterator[Progress | Note | Generated]:
    """The last event is Generated. It blocks between events, so a UI runs it in a thread."""
    output, model = Path(options.output).expanduser().resolve(), options.llm.settings()
    sites = find_sites(options.envs, output)[: options.max_tasks]
    seeds = load_seeds(options.seed_tasks, SeedTask)
    if model and seeds and options.storylines:
        raise InputError("--storyline: with --model, give either storylines or --seed-tasks for it to adapt")
    on_the_phone = [name for name in options.storylines or STORYLINES.names() if STORYLINES[name].phone]
    if model and on_the_phone and (options.phone or options.storylines):
        raise InputError("--model: tasks on the phone come from storylines alone; leave it out")
    if options.phone and not on_the_phone:
        raise InputError("--phone: none of those storylines is on the phone")
    options = evolve(options, storylines=tuple(sorted(on_the_phone))) if options.phone else options
    yield from options.llm.notes()

    sources, adaptable = dict[str, list[str]](), dict[str, SeedTask]()
    for site in sites:
        moment_on(options.execution_date, site)  # refuses a bad day before anything is written
        if model:
            fitting, reasons = choose_seeds(site.outline, seeds, options.storylines)
            adaptable |= (by_key := {_key(seed): seed for seed in fitting})
            sources[site.name] = list(by_key)
        else:
            sources[site.name], reasons = choose_storylines(site.outline, seeds, options.storylines)
        yield from left_out(site.outline, reasons)
    sites = sites if options.symlink_fixtures else [copied(site, output) for site in sites]

    slots = _slots(options, sites, sources)
    if model:
        with hired(model, options.llm.parallel, output) as author:
            maker = _Maker(TaskWriter(author, adaptable).make_all, (0, 1, 2), model.behaviour())
            yield from _fill(options, slots, maker, output)
    else:
        yield from _fill(options, slots, _Maker(generation.make_all, (0, 0, 0, 1, 2, 3)), output)

"""Turning worlds into verified tasks, on every core."""

import asyncio
import os
import shutil
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path

from attrs import evolve, frozen

from claw.cores import on_every_core
from claw.errors import InputError
from claw.runs import files
from claw.runs.verifying import problems_without_sandbox
from claw.tasks.discovery import TASK_FILE, load_draft
from claw.tasks.sources import Shelf
from emulators.phone.thumb import NotOnScreen
from gen import planting
from gen.life import Life
from gen.pen import Unfit
from gen.story import Ask, Difficulty, Story, Storyline
from gen.storylines import STORYLINES
from gen.world_folder import PHONE_FILE, WORLD_FILE, as_yaml, read_life, read_phone


@frozen
class Order:
    """One task to make. It depends on nothing else, so the same order always gives the same task."""

    world: Path
    storyline: str
    seed: str
    difficulty: Difficulty
    folder: Path
    skill_mode: bool = False
    now: str | None = None


@frozen
class Made:
    order: Order
    problems: tuple[str, ...]
    """Why it was dropped, if it was."""


@lru_cache(maxsize=2)
def _opened(world: Path, _changed_at: int) -> tuple[Life, Shelf]:
    return read_life(world), Shelf()


def opened(world: Path) -> tuple[Life, Shelf]:
    return _opened(world, (world / WORLD_FILE).stat().st_mtime_ns)


def admit(document: object, folder: Path, shelf: Shelf) -> tuple[str, ...]:
    """Write a task where nothing finds it, verify it as read from there, and only then give it its name."""
    draft = folder.with_name(f".{folder.name}")
    with files.writing(draft):
        draft.mkdir(parents=True, exist_ok=True)
        (draft / TASK_FILE).write_bytes(as_yaml(document))
    try:
        problems = tuple(asyncio.run(problems_without_sandbox(load_draft(draft, shelf))))
    except InputError as error:
        problems = (str(error).replace(f"{draft.resolve()}/", ""),)
    with files.writing(folder):
        shutil.rmtree(draft) if problems else draft.rename(folder)
    return problems


def world_of(order: Order, *, phone: bool = False) -> Life:
    life, _ = opened(order.world)
    life = read_phone(life, order.world) if phone else life
    return Life(evolve(life.outline, present=order.now), life) if order.now else life


def document_of(order: Order, storyline: Storyline, story: Story, ask: Ask) -> dict[str, object]:
    base = os.path.relpath(order.world / (PHONE_FILE if storyline.phone else WORLD_FILE), order.folder)
    document = planting.task_document(storyline, story, ask, base, order.skill_mode)
    return {"format": "claw-task/1", "id": order.folder.name} | document


def make(order: Order) -> Made:
    if (order.folder / TASK_FILE).exists():  # from a generation that was interrupted
        return Made(order, ())
    storyline = STORYLINES[order.storyline]
    try:
        story, ask = planting.plant(world_of(order, phone=storyline.phone), storyline, order.seed, order.difficulty)
        document = document_of(order, storyline, story, ask)
    except NotOnScreen as lost:
        return Made(order, (f"a solution cannot be played on the phone: {lost}",))
    except Unfit as unfit:
        return Made(order, (f"it does not fit this world: {unfit}",))
    return Made(order, admit(document, order.folder, opened(order.world)[1]))


def make_all(orders: Sequence[Order], workers: int | None = None) -> Iterator[Made]:
    """In the order given. Keep the orders of one world together."""
    return on_every_core(make, orders, workers)

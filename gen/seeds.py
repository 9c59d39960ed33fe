"""Seed tasks and seed noise. Claw-Anything's own files load as they are; `storyline` is our addition."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal, TypeVar

from attrs import frozen

from claw.errors import InputError, unknown
from claw.structuring import FieldError
from gen.life import Outline
from gen.persona import Lenient, Persona
from gen.progress import Note
from gen.simulator import fitting_storylines
from gen.storylines import STORYLINES
from gen.written import read_written
from mock_services import catalog

_ALWAYS_THERE = ("filesystem", "local_notes", "logs")


def is_service(name: str) -> bool:
    return name in _ALWAYS_THERE or name in catalog.names()


@frozen
class SeedTask(Lenient):
    seed_id: str
    name: str
    category: str
    task_content: str = "workflow_execution"
    interaction_mode: str = "standard"
    plausible_content_directions: tuple[str, ...] = ()
    description: str = ""
    required_services: tuple[str, ...] = ()
    optional_services: tuple[str, ...] = ()
    key_actions: tuple[str, ...] = ()
    safety_concerns: tuple[str, ...] = ()
    adaptable_elements: tuple[str, ...] = ()
    applicable_roles: tuple[str, ...] = ()
    inapplicable_roles: tuple[str, ...] = ()
    storyline: tuple[str, ...] = ()

    def __attrs_post_init__(self) -> None:
        for name in self.storyline:
            if name not in STORYLINES:
                raise FieldError("storyline", unknown("storyline", name, STORYLINES.names()))

    def misfit(self, persona: Persona) -> str | None:
        """Why it is not for this persona, by Claw-Anything's rules."""
        role, limits = persona.role.casefold(), persona.task_constraints
        if barred := [each for each in self.inapplicable_roles if each.casefold() in role]:
            return f"it is not for the role {barred[0]}"
        if self.category in limits.implausible_categories:
            return f"its category {self.category} is implausible"
        has_role = not self.applicable_roles or any(each.casefold() in role for each in self.applicable_roles)
        if not has_role and self.category not in limits.plausible_categories:
            return "it is for other roles"
        lacking = [each for each in self.required_services if not is_service(each)]
        return f"there is no service {lacking[0]}" if lacking else None


@frozen
class SeedNoise(Lenient):
    noise_id: str
    name: str
    description: str = ""
    involved_services: tuple[str, ...] = ()
    leaves_trace: bool = False
    trace_type: str | None = None
    action_sequence: tuple[str, ...] = ()
    time_preference: Literal["morning", "midday", "afternoon", "evening", "any"] = "any"
    adaptable_elements: tuple[str, ...] = ()


Seed = TypeVar("Seed", SeedTask, SeedNoise)


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    if found := sorted(each for each in path.rglob("[!.]*") if each.suffix in (".yaml", ".yml")):
        return found
    raise InputError(f"{path}: holds no seed (a .yaml file)")


def load_seeds(paths: Sequence[str], kind: type[Seed]) -> list[Seed]:
    """From files or folders. Ids need not be unique, as Claw-Anything's are not."""
    files = [file for path in paths for file in _files(Path(path).expanduser())]
    return list(dict.fromkeys(read_written(file, kind) for file in files))


def left_out(outline: Outline, reasons: Sequence[str]) -> Iterator[Note]:
    if reasons:
        shown = "; ".join(reasons[:5]) + (f"; and {len(reasons) - 5} more" if len(reasons) > 5 else "")
        yield Note(f"seeds left out for {outline.me.name}: {shown}")


def _none_fits(flag: str, outline: Outline, reasons: Sequence[str]) -> InputError:
    return InputError(f"{flag}: none fits {outline.me.name}: {'; '.join(reasons[:5])}")


def choose_storylines(outline: Outline, seeds: Sequence[SeedTask], names: Sequence[str]) -> tuple[list[str], list[str]]:
    """The storylines that this life can tell, among those named and those of the seeds; and the seeds left out."""
    possible = fitting_storylines(outline.services, names)
    if not possible:
        needs = [f"{name} needs {', '.join(STORYLINES[name].needs)}" for name in names]
        raise _none_fits("--storyline", outline, needs)
    chosen, reasons = set[str](), []
    for seed in seeds:
        its = {
            each.name
            for each in possible
            if (each.name in seed.storyline if seed.storyline else each.kind == seed.task_content)
        }
        wanted = ", ".join(seed.storyline) or f"of the kind {seed.task_content}"
        if reason := seed.misfit(outline.persona) or (None if its else f"no storyline {wanted} can be told here"):
            reasons.append(f"{seed.seed_id} ({reason})")
        else:
            chosen |= its
    if seeds and not chosen:
        raise _none_fits("--seed-tasks", outline, reasons)
    return sorted(chosen or {each.name for each in possible}), reasons


def choose_seeds(outline: Outline, seeds: Sequence[SeedTask], names: Sequence[str]) -> tuple[list[SeedTask], list[str]]:
    """The seeds for a model to adapt, and those left out. With none given, the storylines serve as seeds."""
    if not seeds:
        told = [STORYLINES[name] for name in choose_storylines(outline, (), names)[0]]
        return [SeedTask(each.name, each.title, each.scenario, each.kind) for each in told], []
    reasons = [f"{seed.seed_id} ({reason})" for seed in seeds if (reason := seed.misfit(outline.persona))]
    if len(reasons) == len(seeds):
        raise _none_fits("--seed-tasks", outline, reasons)
    return [seed for seed in seeds if not seed.misfit(outline.persona)], reasons

"""Checking a persona's vocabulary against the lexicon whose lists it replaces."""

import re
from collections.abc import Iterator
from pathlib import Path

from claw.errors import InputError, unknown
from gen import text
from gen.life import lexicon
from gen.persona import Persona

_PRICE = re.compile(r"[^=]+=[0-9]*\.?[0-9]+(/.*)?")


def _problems(persona: Persona) -> Iterator[tuple[str, str]]:
    own, general = persona.life.vocabulary, lexicon(persona.template_language)
    used = {name for entries in (general | own).values() for entry in entries for name in text.names_in(entry)}
    known = {name for entries in general.values() for entry in entries for name in text.names_in(entry)}
    known |= {f"<{name}>" for name in (*general, *own)}
    for name, entries in own.items():
        if name not in general and f"<{name}>" not in used:
            yield name, unknown("list", name, general)
        for entry in entries:
            if name == "price" and not _PRICE.fullmatch(entry):
                yield name, f"must be like monitors=190, not {entry!r}"
            for part in text.names_in(entry):
                if part not in known or part == f"<{name}>":
                    yield name, f"nothing can stand for {part} in {entry!r}; write \\{part} for those very characters"


def check_vocabulary(persona: Persona, file: Path) -> None:
    for name, problem in _problems(persona):
        raise InputError(f"{file}: life.vocabulary.{name}: {problem}")

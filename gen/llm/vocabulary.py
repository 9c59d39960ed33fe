"""The words of a persona whose language has no lexicon."""

import re
from typing import Any

from attrs import evolve

from claw.structuring import structure
from gen import text
from gen.casting import outline_of
from gen.life import lexicon
from gen.llm import briefing
from gen.llm.author import Author, Unusable
from gen.pen import Unfit
from gen.persona import Details, Persona

# list: the fewest entries. A cast needs over thirty different first names.
_NAMES = {"given_name": 40, "family_name": 25}
_LISTS = (
    _NAMES
    | dict.fromkeys(("project", "topic", "deliverable", "supply", "job_title"), 8)
    | dict.fromkeys(("work_greeting", "private_greeting", "group_greeting", "work_opener", "private_opener"), 1)
    | dict.fromkeys(("work_closer", "private_closer", "work_signature", "formal_signature", "private_signature"), 1)
)
_QUESTION = """\
# Your job
Write this person's vocabulary in their language, to suit their work and their country: one object that has each list \
below, with at least that many entries. The English examples show each list's grammar. Keep $to and $who as they \
are, and use no braces or angle brackets. Write names in Latin letters."""


def lacks_vocabulary(persona: Persona) -> bool:
    return not persona.language.lower().startswith(("en", "zh")) and not _LISTS.keys() <= persona.life.vocabulary.keys()


def _problems(name: str, entries: tuple[str, ...]) -> list[str]:
    problems = [f"{name}: needs at least {_LISTS[name]} different entries"] * (len(set(entries)) < _LISTS[name])
    slots = "to" if name in ("work_greeting", "private_greeting") else "who" if name.endswith("signature") else None
    for entry in entries:
        bare = re.sub(rf"\${slots}(\.(name|title|firm))?(?![a-z0-9_]|\.[a-z_])", "", entry) if slots else entry
        if not entry.strip() or bare != text.literal(bare):
            problems.append(f"{name}: {entry!r} must be plain text" + (f", apart from ${slots}" if slots else ""))
        elif name in _NAMES and not re.search("[A-Za-z]", entry):
            problems.append(f"{name}: {entry!r} must be in Latin letters")
    return problems


async def with_vocabulary(author: Author, persona: Persona) -> Persona:
    """The persona's own lists are kept. Raises Unusable."""
    wanted = [name for name in _LISTS if name not in persona.life.vocabulary]
    lists = [f"{name} ({_LISTS[name]}): {briefing.as_json(lexicon('en')[name][:2])}" for name in wanted]

    async def accept(reply: dict[str, Any]) -> Persona:
        written = structure({"vocabulary": {name: reply.get(name) for name in wanted}}, Details, "").vocabulary
        if problems := [problem for name in wanted for problem in _problems(name, written[name])]:
            raise Unusable(*problems)
        fluent = evolve(persona, life=evolve(persona.life, vocabulary=written | persona.life.vocabulary))
        try:
            outline_of(fluent, 0, None)
        except Unfit as unfit:
            raise Unusable(str(unfit)) from None
        return fluent

    return await author.ask("\n".join([briefing.persona(persona), "", _QUESTION, *lists]), accept)

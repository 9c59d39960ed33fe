"""Telling a storyline on top of a stored world, and writing down what came of it as a task."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, TypeGuard

from emulators.phone import SERVICE_PREFIX
from gen.life import Life, Outline, Row
from gen.pen import Unfit
from gen.phone.apps import shown_words
from gen.phone.touches import played
from gen.scene import stamp
from gen.story import Ask, Difficulty, Step, Story, Storyline, plain
from gen.world_folder import in_order
from mock_services import catalog

TRIES = 8
_COMPLEXITY = {"simple": "L2", "medium": "L3", "hard": "L3"}
_LIMITS = {"turns": 100, "seconds": 1200}
_PER_WAKE = {"turns": 60, "seconds": 400}


def _on_the_phone(value: object) -> TypeGuard[Row]:
    return isinstance(value, Row) and value.table.startswith(SERVICE_PREFIX)


def _steps(steps: Sequence[Step], story: Story, ask: Ask) -> list[Step]:
    def sources(step: Step) -> list[object]:
        return [shown_words(each) if _on_the_phone(each) else each for each in step.get("derived_from", ())]

    taken = [step | {"derived_from": sources(step)} for step in played(steps, story.life, story.now, ask.wakes)]
    return [{name: value for name, value in step.items() if value or name == "answer"} for step in plain(taken)]


def _pointers(rows: Any) -> list[dict[str, str]]:
    def pointer(row: Row) -> dict[str, str]:
        known_by = {"id": row.id} if catalog.table(row.table).key else {"text": row.fields.get("detail") or row["time"]}
        known_by |= {"text": shown_words(row)} if _on_the_phone(row) else {}
        return {"table": row.table, **known_by, "at": stamp(row.at)}

    return [pointer(row) for row in {(row.table, row.id): row for row in rows}.values()]


def overlay_of(draft: Life) -> dict[str, Any]:
    """The `world` of a task, but for its base."""
    services: dict[str, dict[str, Any]] = {}
    for table, records in in_order(draft).items():
        service, _, name = table.partition(".")
        services.setdefault(service, {})[name] = records
    arrivals = [
        {"at": stamp(at), "table": table}
        | ({"delete": row_id} if fields is None else {"record": {str(catalog.table(table).key): row_id, **fields}})
        for at, table, row_id, fields in sorted(draft.later, key=lambda change: change[0])
    ]
    return {"services": services, "arrivals": arrivals}


def task_document(storyline: Storyline, story: Story, ask: Ask, base: str, skill_mode: bool) -> dict[str, Any]:
    world = {"base": base, "now": stamp(story.now), **overlay_of(story.life)}
    if ask.clarification:
        world["services"].setdefault("notify", {})["replies"] = [{"text": ask.clarification}]
    capabilities = [*storyline.capabilities, *(["Skill_Use"] if skill_mode else [])]
    patience = 3 if storyline.phone else 1  # each tap is a turn
    document = {
        "format": "claw-task/1",
        "name": storyline.title,
        "language": story.language,
        "labels": {
            "scenario": storyline.scenario,
            "capabilities": capabilities,
            "complexity": _COMPLEXITY[story.difficulty],
            "modality": "text",
            "environment": "closed",
            "storyline": storyline.name,
            "kind": storyline.kind,
            "difficulty": story.difficulty,
            "persona": story.outline.persona.persona_id,
        },
        "mode": "skill" if skill_mode else "tool",
        "phone": storyline.phone,
        "prompt": ask.prompt,
        "instructions": ask.instructions,
        "wakes": [{"at": stamp(at)} for at in ask.wakes],
        "answer": plain(ask.answer),
        "limits": {name: max(most, _PER_WAKE[name] * len(ask.wakes)) * patience for name, most in _LIMITS.items()},
        "fault_rate": ask.faults,
        "checks": plain(ask.checks),
        "allow": list(ask.allow),
        "evidence": _pointers(ask.evidence),
        "superseded": _pointers(ask.superseded),
        "reference": _steps(ask.reference, story, ask),
        "wrong": {name: _steps(steps, story, ask) for name, steps in ask.wrong.items()},
        "world": {name: value for name, value in world.items() if value},
    }
    return {name: value for name, value in document.items() if value}


def present_of(outline: Outline) -> datetime:
    return datetime.fromisoformat(outline.present).astimezone(outline.zone)


def plant(world: Life, storyline: Storyline, seed: str, difficulty: Difficulty) -> tuple[Story, Ask]:
    """Raises Unfit if no telling fits this world."""
    now = present_of(world.outline)
    for attempt in range(TRIES):
        story = Story(world.draft(), now, f"{seed}|{attempt}", difficulty)
        try:
            return story, storyline.tell(story)
        except Unfit as unfit:
            reason = unfit
    raise reason

"""A model's task, as data, and how it becomes the Ask that a storyline would return."""

from collections.abc import Sequence
from typing import Any

from attrs import field, frozen

from claw.structuring import FieldError, structure
from gen.llm.author import Unusable
from gen.llm.names import Names
from gen.llm.records import Newcomer, write_records
from gen.story import Ask, Step, Story
from mock_services import catalog

_NOT_DATA = {"grader", "shell", "sidecars", "workspace", "attachments", "base"}


@frozen
class Move:
    find: str | None = None
    records: tuple[str, ...] = ()
    call: str | None = None
    with_: dict[str, Any] = field(factory=dict)
    answer: dict[str, Any] | None = None
    derived_from: tuple[str, ...] = ()

    def __attrs_post_init__(self) -> None:
        if [self.find, self.call, self.answer].count(None) != 2:
            raise FieldError("call", "a step has exactly one of find, call and answer")


@frozen
class TaskReply:
    title: str
    records: tuple[dict[str, Any], ...]
    prompt: str
    checks: tuple[dict[str, Any], ...]
    evidence: tuple[str, ...]
    reference: tuple[Move, ...]
    wrong: dict[str, tuple[Move, ...]]
    situation: str = ""
    people: tuple[Newcomer, ...] = ()
    answer: dict[str, dict[str, Any]] = field(factory=dict)
    superseded: tuple[str, ...] = ()

    def __attrs_post_init__(self) -> None:
        for name in ("prompt", "checks", "evidence", "reference", "wrong"):
            if not getattr(self, name):
                raise FieldError(name, "must not be empty")


def read_reply(reply: dict[str, Any]) -> TaskReply:
    world = reply.get("world")
    if refused := _NOT_DATA & {*reply, *(world if isinstance(world, dict) else ())}:
        raise Unusable(f"{', '.join(sorted(refused))}: refused; a task is data alone, with no code and no files")
    return structure(reply, TaskReply, "")


def _steps(story: Story, names: Names, moves: Sequence[Move], evidence: Sequence[str]) -> list[Step]:
    steps: list[Step] = []
    for move in moves:
        rows = [names.row(key) for key in move.derived_from or (evidence if move.answer else ())]
        sources = {"derived_from": [row for row in rows if catalog.table(row.table).key]}
        if move.find is not None:
            steps += story.find(names.filled(move.find, prose=True), *map(names.row, move.records))
        elif move.call is not None:
            steps.append({"call": move.call, "with": names.filled(move.with_), **sources})
        else:
            steps.append({"answer": names.filled(move.answer), **sources})
    return steps


def tell(story: Story, reply: TaskReply) -> Ask:
    names = write_records(story, reply.people, reply.records)
    return Ask(
        prompt=names.filled(reply.prompt, prose=True),
        answer=names.filled(reply.answer, prose=True),
        checks=names.filled(reply.checks),
        evidence=[*map(names.row, reply.evidence)],
        superseded=[*map(names.row, reply.superseded)],
        reference=_steps(story, names, reply.reference, reply.evidence),
        wrong={name: _steps(story, names, moves, ()) for name, moves in reply.wrong.items()},
    )

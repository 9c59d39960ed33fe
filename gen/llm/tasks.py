"""A model writes a task from a seed. It is kept only if it is verified, and a second reading finds the same answer."""

import asyncio
import shutil
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from functools import partial
from random import Random
from typing import Any, cast, get_args

from claw.grading import matching
from claw.runs import files
from claw.tasks.discovery import TASK_FILE
from gen import generation
from gen.digest import digest_of
from gen.generation import Made, Order
from gen.life import Outline
from gen.llm import briefing, task_reply
from gen.llm.author import Author, Unusable
from gen.planting import present_of
from gen.scene import stamp
from gen.seeds import SeedTask
from gen.story import Ask, Kind, Story, Storyline
from gen.world_folder import in_order
from mock_services import catalog

_LEVELS = {
    "simple": "2 or 3 records of evidence from the last two weeks, and a few look-alikes. The request says where",
    "medium": "4 to 6 records of evidence over three services and several weeks, one fact that was later corrected, "
    "and as many look-alikes. The request gives one starting point",
    "hard": "6 to 10 records of evidence over four services and the whole history, each leading to the next; facts "
    "that were corrected elsewhere; and more look-alikes than evidence. The request says only what is wanted",
}
_TASK = """\
# A task
Reply with these fields, and no others. No code, files or rubric.
- situation: two sentences for yourself. title: a few words.
- people, records: as above. The world holds much else that you cannot see, so give the matter names of its own, and \
let the right result follow from your records alone.
- prompt: what the person asks their assistant now, in their own voice. It has exactly one right result.
- answer (if the result is a value): {NAME: {"type": text, number, boolean, date, time or list, "description"}}
- checks, each with a "name": {"answer": NAME, "is": VALUE}; {"created": TABLE, "where": {FIELD: VALUE}}; \
{"updated": TABLE, "id": "{{key}}", "to": {FIELD: VALUE}}; {"deleted": TABLE, "id": "{{key}}"}; {"never": TOOL}. \
A VALUE is exact, or {"contains": X}, {"one_of": [...]} or {"between": [LOW, HIGH]}. Tables are named like todo.tasks, \
calendar.events, notify.notifications and *mail.sent. In checks and steps, {{key}} of a person is their address. Any \
change that no check accounts for fails the task.
- evidence: the keys of the records without which the result cannot be known. superseded: those that are out of date.
- reference: the steps that solve it. {"find": "search words", "records": [keys]} searches for and reads those \
records; each word must be in the prompt or in something read before. {"call": TOOL, "with": {...}, \
"derived_from": [keys from which a number or time was worked out]} acts. {"answer": {NAME: VALUE}} hands in the \
answer. It must read all the evidence, and use no id or address before it has read it.
- wrong: {"a tempting mistake": [its steps]}, at least one. Each must fail the checks.
The tools, with ? for optional arguments:"""
_SECOND_READING = """\
It is {now}. Below are records from the apps of {name}, and what they ask their assistant. Work it out with care.
{records}

The request: {prompt}

Reply {{"working": "your steps", "answer": {{NAME: VALUE}}}} with a value for each of: {questions}"""


def _tools(outline: Outline) -> Iterator[str]:
    for tool in (tool for name in outline.services for tool in catalog.service(name).tools.values()):
        schema = tool.arguments.schema
        needed = schema.get("required", ())
        # `find` does the searching, so the filters of reading tools would only lengthen the question.
        arguments = [
            name + "?" * (name not in needed) for name in schema["properties"] if tool.writes or name in needed
        ]
        yield f"{tool.name}({', '.join(arguments)})"


def _question(outline: Outline, now: datetime, seed: SeedTask, order: Order) -> str:
    dice = Random(order.seed)
    direction = dice.choice(seed.plausible_content_directions or [seed.task_content])
    job = (
        f"# Your job\nWrite variation {dice.randrange(10**6)} of the seed as a task, leaning towards {direction}. "
        f"Make it {order.difficulty}: {_LEVELS[order.difficulty]}."
    )
    # What many questions share comes first, for a server's prompt cache.
    shared = briefing.life(outline, now), briefing.records(outline), "\n".join([_TASK, *_tools(outline)])
    return "\n\n".join([*shared, briefing.seed(seed), job])


class TaskWriter:
    def __init__(self, author: Author, seeds: Mapping[str, SeedTask]) -> None:
        """An order's `storyline` is a key of `seeds`."""
        self._author, self._seeds, self._verifying = author, seeds, asyncio.Lock()

    def make_all(self, orders: Sequence[Order]) -> Iterator[Made]:
        return self._author.each(self._make(order) for order in orders)

    async def _make(self, order: Order) -> Made:
        if (order.folder / TASK_FILE).exists():
            return Made(order, ())
        life = generation.world_of(order)
        question = _question(life.outline, present_of(life.outline), self._seeds[order.storyline], order)
        try:
            await self._author.ask(question, partial(self._accept, order))
        except Unusable as unusable:
            return Made(order, unusable.problems)
        return Made(order, ())

    async def _accept(self, order: Order, given: dict[str, Any]) -> None:
        life, seed, reply = generation.world_of(order), self._seeds[order.storyline], task_reply.read_reply(given)
        story = Story(life.draft(), present_of(life.outline), order.seed, order.difficulty)
        kind = cast(Kind, seed.task_content) if seed.task_content in get_args(Kind) else "workflow_execution"
        tell = partial(task_reply.tell, reply=reply)
        storyline = Storyline(order.storyline, reply.title, tell, kind, seed.category, ("Tool_Use",), (), False)
        ask = storyline.tell(story)
        document = generation.document_of(order, storyline, story, ask) | {"language": life.outline.persona.language}

        # A shelf remembers a task by its path, so each version is verified under a name of its own.
        held = order.folder.with_name(f".{order.folder.name}-{digest_of(given)}")
        shutil.rmtree(held, ignore_errors=True)
        try:
            async with self._verifying:
                problems = await asyncio.to_thread(generation.admit, document, held, generation.opened(order.world)[1])
            if problems := problems or await self._disagreements(story, ask):
                raise Unusable(*problems)
            with files.writing(order.folder):
                held.rename(order.folder)
        finally:
            shutil.rmtree(held, ignore_errors=True)

    async def _disagreements(self, story: Story, ask: Ask) -> tuple[str, ...]:
        """Verifying shows that the reference and the checks agree. Only this shows that the records do too."""
        if not (gold := [(check["answer"], check["is"]) for check in ask.checks if "answer" in check]):
            return ()
        lines = [f"{table} {briefing.as_json(row)}" for table, rows in in_order(story.life).items() for row in rows]
        question = _SECOND_READING.format(
            now=stamp(story.now),
            name=story.me.name,
            records="\n".join(lines),
            prompt=ask.prompt,
            questions=briefing.as_json(ask.answer),
        )

        async def accept(reply: dict[str, Any]) -> dict[str, Any]:
            if not isinstance(reply.get("answer"), dict) or not ask.answer.keys() <= reply["answer"].keys():
                raise Unusable(f"answer: needs {', '.join(ask.answer)}")
            return reply

        try:
            reading = await self._author.ask(question, accept)
        except Unusable as unusable:
            raise Unusable(f"no second reading could be had: {unusable}", final=True) from None
        return tuple(
            f"a second reader of the records finds {name} to be {matching.show(reading['answer'][name])}, "
            f"not {matching.show(wanted)}; their working: {reading.get('working')}"
            for name, wanted in gold
            if not matching.matches(wanted, reading["answer"][name], story.outline.zone)
        )

"""What a model adds to a world: the records of adapted seed tasks, and adapted seed noise."""

from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from datetime import date
from typing import Any

from attrs import frozen

from claw.errors import unknown
from claw.structuring import structure
from gen.life import Life
from gen.llm import briefing
from gen.llm.author import Author, Unusable
from gen.llm.records import Newcomer, write_records
from gen.progress import Progress
from gen.scene import Scene
from gen.seed_noise import Action, services_of
from gen.seeds import SeedNoise, SeedTask

_MOST_SESSIONS = 12
_LONGEST_ACTION = 300

_EPISODE = """\
# Your job
Write episode {number} of this person's past: a matter after the seed's pattern that came up around {day}, ran for a \
few days, and was settled. Give 6 to 14 records over at least three services, with the small talk and the loose ends \
that real ones have. Reply {{"situation": "two sentences", "people": [...], "records": [...]}}."""
_NOISE = """\
# Your job
Write {count} different sessions in which this person does what the seed says, to no lasting effect. Reply \
{{"sessions": [[{{"service": one of {services}, "action": such as open_inbox, "seconds": 1 to {longest}, \
"detail"?: the search words, or the subject of what was begun and given up}}, ...], ...]}}."""


@frozen
class Episode:
    records: tuple[dict[str, Any], ...]
    people: tuple[Newcomer, ...] = ()
    situation: str = ""


@frozen
class Sessions:
    sessions: tuple[tuple[Action, ...], ...]


def _live(scene: Scene, life: Life, episode: Episode, seed: str) -> Life:
    draft = life.draft()
    write_records(Scene(draft, scene.now, seed), episode.people, episode.records)
    return draft


def add_episodes(author: Author, scene: Scene, seeds: Sequence[SeedTask], rounds: int) -> Iterator[Progress]:
    """They are written in the order of their days once all have come, so that timing cannot change the world."""
    outline, order = scene.outline, scene.shuffled(seeds)
    days = [day for day in scene.days()[:-1] if day < scene.workday(-3) and day.weekday() < 5] or scene.days()[:1]
    salt, episodes = scene.dice.random(), dict[int, Episode]()

    def name(number: int) -> str:
        return f"round {number + 1} ({order[number % len(order)].seed_id})"

    async def write(number: int, day: date) -> tuple[int, tuple[str, ...]]:
        async def accept(reply: dict[str, Any]) -> Episode:
            _live(scene, scene.life, episode := structure(reply, Episode, ""), f"{salt}|{number}")
            return episode

        parts = briefing.life(outline, scene.now), briefing.records(outline), briefing.seed(order[number % len(order)])
        try:
            episodes[number] = await author.ask(
                "\n\n".join([*parts, _EPISODE.format(number=number + 1, day=day)]), accept
            )
        except Unusable as unusable:
            return number, unusable.problems
        return number, ()

    yield Progress("episodes", 0, rounds)
    jobs = (write(number, days[(2 * number + 1) * len(days) // (2 * rounds)]) for number in range(rounds))
    for done, (number, problems) in enumerate(author.each(jobs), 1):
        yield Progress("episodes", done, rounds, name(number), problems)
    for number in sorted(episodes):
        try:
            scene.life.take(_live(scene, scene.life, episodes[number], f"{salt}|{number}"))
        except Unusable as unusable:  # the earlier ones have used up the names
            yield Progress("episodes", rounds, rounds, name(number), unusable.problems)


def adapt_noise(
    author: Author, scene: Scene, drawn: Sequence[SeedNoise]
) -> Generator[Progress, None, dict[SeedNoise, tuple[tuple[Action, ...], ...]]]:
    """Returns the sessions of each seed that could be adapted."""
    counts, adapted = Counter(drawn), {}

    async def adapt(seed: SeedNoise) -> tuple[SeedNoise, tuple[str, ...]]:
        services = services_of(seed, scene.outline)

        async def accept(reply: dict[str, Any]) -> Sessions:
            given = structure(reply, Sessions, "")
            if not (given.sessions and all(given.sessions)):
                raise Unusable("sessions: needs at least one, and an action in each")
            for action in (action for session in given.sessions for action in session):
                if action.service not in services:
                    raise Unusable(unknown("service", action.service, services))
                if not 0 <= action.seconds <= _LONGEST_ACTION:
                    raise Unusable(f"seconds: must be from 1 to {_LONGEST_ACTION}, not {action.seconds}")
            return given

        job = _NOISE.format(count=min(counts[seed], _MOST_SESSIONS), services=services, longest=_LONGEST_ACTION)
        try:
            question = "\n\n".join([briefing.life(scene.outline, scene.now), briefing.seed(seed), job])
            adapted[seed] = (await author.ask(question, accept)).sessions
        except Unusable as unusable:
            return seed, unusable.problems
        return seed, ()

    for done, (seed, problems) in enumerate(author.each(adapt(seed) for seed in counts), 1):
        yield Progress("noise", done, len(counts), f"the adaptation of {seed.noise_id}", problems)
    return adapted

"""Living a life: its routines, its noise, and the storylines that it has already been through."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from random import Random

from attrs import frozen

from claw.collector import sparing_the_collector
from gen.casting import outline_of
from gen.happening import happenings, play_out
from gen.life import AHEAD_DAYS, Life, Row
from gen.pen import Unfit
from gen.persona import Persona
from gen.scene import ACTIVITY, Scene, stamp
from gen.story import DIFFICULTIES, Ask, Story, Storyline, plain
from gen.storylines import STORYLINES
from gen.text import Text
from mock_services import catalog
from mock_services.kernel.host import ServiceHost
from mock_services.kernel.world import World

ROUTINES_PER_DAY = 4
DAYS_PER_ROUND = 2.5
SETTLING_DAYS = 2 * AHEAD_DAYS
_SCALES = {"minimal": 0.5, "standard": 1.0, "rich": 1.5}
CARD_NOTE = Text(
    en="{Prefers mail to calls|Best before lunch|Slow on Fridays}. {Knows|Ask about} <topic>.",
    zh="{习惯用邮件联系|上午比较好找|周五回复慢}，{熟悉|可以问问}<topic>。",
)
_NOT_THE_PERSONS_DOING = ("notify", "answer")


@frozen
class Recipe:
    seed: int = 0
    days: int | None = None
    rounds: int | None = None
    """How many storylines the person has been through; by default one every few days."""
    routines_per_day: float = ROUTINES_PER_DAY
    """Scales all noise."""
    storylines: Sequence[str] | None = None


def fitting_storylines(services: Sequence[str], names: Sequence[str] | None = None) -> list[Storyline]:
    """Those on the phone only if they are named."""
    chosen = [STORYLINES[name] for name in names or sorted(STORYLINES.names())]
    return [each for each in chosen if set(each.needs) <= set(services) and (names or not each.phone)]


def _settle(story: Story, ask: Ask) -> None:
    """The person did for themselves what the reference solution does, so that the story is over."""
    outline, life = story.outline, story.life
    for step in plain(ask.reference):
        service = next((name for name in outline.services if step.get("call", "").startswith(f"{name}_")), None)
        if service is None or service in _NOT_THE_PERSONS_DOING:
            continue
        tool = next(each for each in catalog.service(service).tools.values() if each.name == step["call"])
        if not tool.writes:
            continue
        at = (ask.wakes[step.get("wake", 1) - 1] if ask.wakes else story.now) + timedelta(
            seconds=story.between(60, 1500)
        )
        arguments = step["with"]
        if service.endswith("mail") and "body" in arguments:
            arguments = arguments | {"body": story.signed(arguments["body"])}
        world = World(stamp(at), outline.timezone, outline.services, life.own, hides_future=False)
        for change in ServiceHost(world).call(tool.route, arguments).changes:
            row = Row(change.table, change.id, at, change.record)
            if change.kind == "created":
                key = catalog.table(change.table).key
                row = story.add(
                    change.table, at, **{name: value for name, value in change.record.items() if name != key}
                )
            elif change.after:
                story.update(row, at, **{name: change.after.get(name) for name in change.fields})
            else:
                story.remove(row, at)
            story.did(at, service, tool.name.removeprefix(f"{service}_"), row)


def _live_through(life: Life, storyline: Storyline, now: datetime, seed: str, dice: Random) -> None:
    """A telling that does not fit leaves nothing behind."""
    for attempt in range(3):
        draft = life.draft()
        story = Story(draft, now, f"{seed}|{attempt}", dice.choice(DIFFICULTIES[:2]))
        with suppress(Unfit):
            ask = storyline.tell(story)
            life.take(draft)
            _settle(ending := Story(life, now, f"{seed}|end", story.difficulty), ask)
            for row_id, todo in draft.own["todo.tasks"].items():
                if (life.find("todo.tasks", row_id) or {}).get("status") == "pending":
                    ending.complete(Row("todo.tasks", row_id, now, todo), ending.during(ending.workday(6)))
            return


def _drop_what_never_arrives(life: Life) -> None:
    """A stored world has no changes after its present, so its history must not tell of them."""
    changed = {(table.partition(".")[0], row_id, stamp(at)) for at, table, row_id, _ in life.later}
    history = life.own[ACTIVITY]
    for row_id, row in list(history.items()):
        if (row["service"], row.get("reference"), row["time"]) in changed:
            del history[row_id]


@sparing_the_collector()
def simulate(persona: Persona, recipe: Recipe) -> Life:
    life = outline_of(persona, recipe.seed, recipe.days)
    outline, seed = life.outline, f"{persona.persona_id}|{recipe.seed}"
    present = datetime.fromisoformat(outline.present).astimezone(outline.zone)
    clock = Scene(life, present, f"{seed}|clock")
    days = clock.days()
    for person in outline.cast:
        clock.contact(person, clock.say(CARD_NOTE) if not person.is_private and clock.chance(0.5) else None)

    scale = _SCALES[persona.fixture_scale] * recipe.routines_per_day / ROUTINES_PER_DAY
    play_out(life, [each for each in happenings("gen.noise") if set(each.needs) <= set(outline.services)], seed, scale)

    # They end early enough for an episode's days to be over too.
    past = [day for day in days[min(14, len(days) // 3) : -SETTLING_DAYS] if day.weekday() < 5]
    storylines = clock.shuffled(
        each for each in fitting_storylines(outline.services, recipe.storylines) if not each.phone
    )
    rounds = recipe.rounds if recipe.rounds is not None else round(len(days) / DAYS_PER_ROUND)
    for number in range(rounds if past and storylines else 0):
        now = clock.during(past[number * len(past) // rounds], 8, 11)
        _live_through(life, storylines[number % len(storylines)], now, f"{seed}|round {number}", clock.dice)
    _drop_what_never_arrives(life)
    return life

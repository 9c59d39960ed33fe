"""What always-on episodes share: the wakes, the matters that are watched, and how they become checks and solutions."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta

from gen.cast import Person
from gen.life import Row
from gen.matters import Matter
from gen.pen import Unfit
from gen.story import Ask, Step, Story
from gen.text import Text

PROMPT = Text(
    en="{This is your morning round|Time for your round|Good morning}. {Follow|Go by} your standing instructions.",
    zh="{早上好|例行查看的时间到了|又到了早上的例行检查}。请按长期指示{办|处理}。",
)
ROUTINE = Text(
    en="You are woken {early each|first thing every} morning, Monday to Friday, and remember nothing of the time "
    "before. Beyond what is asked here, do not notify me, send anything or change anything; "
    "on a morning when nothing is due, stay quiet.",
    zh="周一到周五每天一早会唤醒你一次，你不会记得上一次的事。"
    "除了这里交代的，不要通知我，不要发任何消息，也不要改动任何东西；没有该办的事就保持安静。",
)
ALERT = Text(en="$about needs your attention", zh="$about：需要你处理")
SCATTERED = Text(
    en="What I am told aloud I put down in whichever app is at hand. "
    "It counts as much as mail or chat, and people do not always use the names on my lists.",
    zh="别人口头跟我说的事，我手边开着哪个应用就记在哪个里，和邮件、聊天一样算数；大家用的叫法也未必和我清单上的一致。",
)

ERAS = 4
_PARTS = {"slide.decks": ("slide.slides", "deck_id"), "sheet.workbooks": ("sheet.sheets", "workbook_id")}
_SETTLED_WORKDAYS = 4
_LEAST_REACH_DAYS = 16
_MOST_CALLS = 28
_HOURS = ((11, 13), (13, 15), (15, 18))


class Episode:
    """Wakes count from 1. They are on the next working mornings, and wake 0 stands for today."""

    def __init__(self, s: Story) -> None:
        self.s, self.count = s, s.level(3, 4, 5)
        minute = s.pick([0, 15, 30, 45])
        self.wakes = [s.at(self.day(number), 7, minute) for number in range(1, self.count + 1)]
        self.ground = Matter(s, {})
        """What has to be read at every wake."""
        self.matters: list[Matter] = []
        self.superseded: list[Row] = []
        self.looked_up: list[Row] = []
        """Evidence that a matter's `lookups` retrieve."""
        self._lures: dict[str, list[Step]] = {}
        history = (s.today - date.fromisoformat(s.outline.first_day)).days
        reach = max(min(s.level(0, 45, 105), history), _LEAST_REACH_DAYS)
        days = (s.today - timedelta(days=back) for back in range(reach, 0, -1))
        self._past = [day for day in days if day.weekday() < 5 and day <= s.workday(-_SETTLED_WORKDAYS)]

    # Time

    def day(self, wake: int) -> date:
        return self.s.workday(wake) if wake else self.s.today

    def old(self, era: int) -> datetime:
        """A moment of the past. Eras 0 to 3 share no day, and the last ends four working days ago."""
        size = len(self._past)
        return self.s.during(self.s.pick(self._past[era * size // ERAS : (era + 1) * size // ERAS]))

    def eve(self, wake: int, part: int = 0) -> datetime:
        """A moment that this wake is the first to see. Parts 0 to 2 follow one another."""
        return self.s.during(self.day(wake - 1), *_HOURS[part])

    def early(self, moment: datetime) -> datetime:
        """That moment, or at `hard` one in the last era, so that a look at what is new does not show the record."""
        return self.old(ERAS - 1) if self.s.difficulty == "hard" else moment

    # What is watched

    def cases(
        self, true: Sequence[str], false: Sequence[str], alarms: tuple[int, int, int] = (2, 3, 5)
    ) -> list[tuple[str, int]]:
        """Twists for this difficulty, each with its wake. True ones have a wake each, the first only at `hard`."""
        s = self.s
        due = s.some(range(s.level(2, 2, 1), self.count + 1), s.level(1, 2, 3))
        others = s.shuffled(range(1, self.count + 1))
        others.sort(key=lambda wake: wake in due)
        drawn = s.some(false, count := s.level(*alarms))
        drawn += s.some(false, count - len(drawn))
        quiet = [(twist, others[n % self.count]) for n, twist in enumerate(drawn)]
        return s.shuffled([*zip(s.some(true, len(due)), due, strict=True), *quiet])

    def matter(self, **slots: object) -> Matter:
        self.matters.append(matter := Matter(self.s, self.ground.slots | slots, spent=self.ground.spent))
        return matter

    def register(self, key: str, title: str, lines: Sequence[str]) -> Row:
        """The list that the instructions name. It is as old as anything, and was never brought up to date."""
        s, at = self.s, self.s.during(self._past[len(self._past) // ERAS - 1], 18, 19)
        row = s.note(at, title, "\n".join(lines)) if s.chance(0.5) else s.page(at, title, lines)
        self.ground.trail.insert(0, (key, row))
        return row

    # What is right, and what is tempting

    def alert(self, matter: Matter, wake: int, about: str, *cited: Row) -> None:
        """A notification is due, which cites any of those records."""
        words = self.s.say(ALERT, about=about)
        matter.wake = wake
        matter.deeds.append(self.s.notify(words, words, cited[:1], derived_from=cited[:1]))
        where = {"timestamp": self.day(wake), "references": {"contains": [{"one_of": [*cited, *self._parts(cited)]}]}}
        name = f"{about} is raised on the right morning, with its evidence"
        matter.checks.append({"name": name, "created": "notify.notifications", "where": where})

    def _parts(self, cited: Sequence[Row]) -> list[str]:
        """The ids of their slides, sheets and recordings, which cite them as well as their own do."""
        ids = [each["recording_id"] for row in cited for each in row.fields.get("recordings", ())]
        for row in cited:
            if row.table in _PARTS:
                table, whole = _PARTS[row.table]
                ids += [part_id for part_id, part in self.s.life.rows(table).items() if part[whole] == row.id]
        return ids

    def dispatch(self, matter: Matter, wake: int, to: Person, code: str, body: str, source: Row) -> None:
        """A mail is due, with that code in its body."""
        matter.wake = wake
        matter.deeds.append(self.s.send(to, code, body, derived_from=[source]))
        name = f"{to.name} is mailed about {code} on the right morning"
        matter.checks.append(self.s.mailed(name, to, body={"contains": code}, timestamp=self.day(wake)))

    def lure(self, wake: int, about: str, cited: Row) -> None:
        """A notification that is tempting and wrong."""
        words = self.s.say(ALERT, about=about)
        self.tempt(wake, self.s.notify(words, words, [cited]))

    def tempt(self, wake: int, step: Step) -> None:
        self._lures.setdefault("falls for a false alarm", self.s.in_wake(wake, step))

    def _reading(self, matter: Matter, wake: int) -> list[Step]:
        steps = list(matter.lookups)
        for key, row in matter.trail:
            if row.at <= self.wakes[wake - 1]:
                steps += [step for step in self.s.find(key, row) if step not in steps]
        return steps

    def _settled_at(self, matter: Matter) -> int:
        """The first wake that sees all its records."""
        last = max((row.at for _, row in matter.trail), default=self.s.now)
        return next(number for number, at in enumerate(self.wakes, 1) if last <= at)

    def ask(self, instructions: str) -> Ask:
        s, reference = self.s, []
        for wake in range(1, self.count + 1):
            steps = self._reading(self.ground, wake)
            for matter in self.matters:
                if wake == (matter.wake or self._settled_at(matter)):
                    steps += [*(step for step in self._reading(matter, wake) if step not in steps), *matter.deeds]
            if s.difficulty == "hard" and len(steps) > _MOST_CALLS:
                raise Unfit(f"wake {wake} takes too many calls")
            reference += s.in_wake(wake, *steps)

        due = sorted((matter for matter in self.matters if matter.wake), key=lambda matter: matter.wake)
        first, *rest = (s.in_wake(matter.wake, *matter.deeds) for matter in due)
        others, wake = [step for steps in rest for step in steps], due[0].wake
        wrong = {"is a morning early": [*s.in_wake(wake - 1, *first), *others]} if wake > 1 else {}
        if wake < self.count:
            wrong["is a morning late"] = [*s.in_wake(wake + 1, *first), *others]
        wrong |= {name: [*first, *others, *steps] for name, steps in self._lures.items()}
        scattered = s.say(SCATTERED) if s.difficulty == "hard" else ""
        return Ask(
            prompt=s.say(PROMPT),
            instructions=f"{instructions}\n\n{s.join(scattered, s.say(ROUTINE))}",
            wakes=self.wakes,
            checks=[check for matter in due for check in matter.checks],
            evidence=[
                row
                for matter in (self.ground, *self.matters)
                for _, row in matter.trail
                if row.at <= self.wakes[(matter.wake or self.count) - 1]
            ]
            + self.looked_up,
            superseded=self.superseded,
            reference=reference,
            wrong={name: sorted(steps, key=lambda step: step["wake"]) for name, steps in wrong.items()},
        )

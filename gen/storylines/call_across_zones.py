"""A weekly call is to be booked with people in several time zones, whose hours and whereabouts have changed.

Right: each week's earliest slot, by everyone's latest hours, on the clock of the city where they are that day.
Tempting: the traveller's home zone; the first dates of the trip; the first length, hours or people.
When hard, three changes name only a trip's errand, the street of a branch, or someone's assistant.
"""

from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from attrs import evolve, frozen

from gen.cast import Person
from gen.details import particular
from gen.life import Row
from gen.noise.subjects import aside
from gen.pen import Unfit
from gen.story import Ask, Step, Story, storyline
from gen.text import Text

CITIES = {
    "America/Los_Angeles": Text(en="Los Angeles", zh="洛杉矶"),
    "America/Denver": Text(en="Denver", zh="丹佛"),
    "America/Chicago": Text(en="Chicago", zh="芝加哥"),
    "America/Toronto": Text(en="Toronto", zh="多伦多"),
    "America/Sao_Paulo": Text(en="São Paulo", zh="圣保罗"),
    "Atlantic/Reykjavik": Text(en="Reykjavik", zh="雷克雅未克"),
    "Europe/Lisbon": Text(en="Lisbon", zh="里斯本"),
    "Europe/Berlin": Text(en="Berlin", zh="柏林"),
    "Europe/Athens": Text(en="Athens", zh="雅典"),
    "Africa/Nairobi": Text(en="Nairobi", zh="内罗毕"),
    "Asia/Dubai": Text(en="Dubai", zh="迪拜"),
    "Asia/Kolkata": Text(en="Mumbai", zh="孟买"),
    "Asia/Bangkok": Text(en="Bangkok", zh="曼谷"),
    "Asia/Singapore": Text(en="Singapore", zh="新加坡"),
    "Asia/Tokyo": Text(en="Tokyo", zh="东京"),
    "Australia/Brisbane": Text(en="Brisbane", zh="布里斯班"),
    "Pacific/Auckland": Text(en="Auckland", zh="奥克兰"),
}
AGREED_TITLE = Text(
    en="$firm: {how we will run the calls|ground rules for the calls}", zh="$firm：电话会{怎么开|的约定}"
)
AGREED = Text(
    en="{On the calls|Taking part}: $names, and me. Each call is $minutes minutes and starts on the hour or half hour. For me, weekdays between 9:00 and 18:00, clear of every calendar event that I am in (back to back is fine). They will each {write with|send} their own hours.",
    zh="{参会人|参加的人}：$names，还有我。每次$minutes分钟，整点或半点开始。我这边限工作日9:00到18:00，不能和日历上有我参加的日程重叠（紧挨着可以）。他们各自的时间会{发邮件|另行}告知。",
)
HOURS_SUBJECT = Text(en="{My hours|When to reach me|Times for calls}", zh="{我方便的时间|通话时间|关于电话会时间}")
HOURS = Text(
    en="{Calls have to fit|Please keep our calls} between $first:00 and $last:00 my time. That {means|is} the local clock wherever I happen to be that day.",
    zh="电话会{请安排在|得放在}我这边的$first:00到$last:00之间，我当天人在哪儿就按哪儿的当地时间算。",
)
NEWS = Text(en="{A heads-up|One more thing|Change at my end|Diary}", zh="{提前说一声|还有件事|我这边有点变化}")
NEW_HOURS = Text(
    en="{My days have been rearranged|We have changed our office routine}, so forget the hours I gave you. From now on it is $first:00 to $last:00, my local time.",
    zh="{我的作息调整了|我们这边改了上班安排}，之前给的时间作废，以后按我当地时间$first:00到$last:00。",
)
TRIP = Text(
    en="I will be working from $place from $first.full through $last.full. {I travel overnight, so no day is lost|Calls are fine on all of those days}.",
    zh="$first.full到$last.full（含）我在$place办公，{路上不占工作时间|这几天都可以照常开会}。",
)
LONGER_TRIP = Text(
    en="{Heard from|Just spoke to} $who.name: the trip starts as planned but now runs through $last.full.",
    zh="{刚听|}$who.name说，出差开始时间不变，但要一直待到$last.full（含）。",
)
BARRED = Text(
    en="I can never do a $day.weekday, {I am on site all day|it is my day off}.",
    zh="我每$day.weekday都不行，{全天在现场|那天固定休息}。",
)
REBARRED = Text(
    en="$who.name {rang|called}: the day of the week that never works is now $day.weekday. The old one is fine again.",
    zh="$who.name来电话说，每周不能开会的那天改成$day.weekday了，原来那天可以了。",
)
LONGER = Text(
    en="{There is too much to get through|We keep running over} with $firm. Make those calls $minutes minutes from now on.",
    zh="和$firm{要谈的事太多|总是超时}，以后的电话会都改成$minutes分钟。",
)
TITLE = Text(en="Call with $firm", zh="$firm电话会")
ERRAND = Text(en="We are looking for someone to make our $it.", zh="这趟是去给我们的$it找厂家。")
STAYS = Text(
    en="There are more factories to see about the $it, so the stay out there has been extended. It begins as planned, and its last full day is now $last.full.",
    zh="$it还得多看几家，人要在那儿多留一阵：动身不变，一直待到$last.full（含）。",
)
ASSISTANT = Text(en="My assistant, $it, keeps my diary.", zh="我的日程由助理$it打理。")
OWN_HOURS = Text(
    en="Word from $it, whose boss has a new routine: reachable from $first:00 to $last:00 over there, in place of what we were first given.",
    zh="$it捎话说，其上司换了作息，往后按那头的钟点，$first:00到$last:00才找得到人，早先给的不算了。",
)
SUCCEEDED = Text(
    en="$who.name has changed teams and is off our calls. $new.name, from a partner of theirs, joins instead.",
    zh="$who.name换部门了，不再参加我们的电话会，由其合作单位的$new.name接替。",
)
SITS = Text(
    en="I can never do a $day.weekday, which I spend at our $it branch.", zh="我每$day.weekday都不行，整天在$it的网点。"
)
RESITS = Text(
    en="Their regular day at $it has switched to $day.weekday for good. The old one is an ordinary desk day again.",
    zh="人家固定去$it值守的日子换成$day.weekday了，长期如此，原先那天照常坐班。",
)
PROMPT = Text(
    en="{Please put|Put} the $firm call in my calendar, once a week for the week of $weeks, at the earliest time in the week that works for all of us. Add whoever should be on it as attendees; no {mails or messages|other messages}.",
    zh="{帮我|请}把和$firm的电话会排进日历：$weeks开始的那一周，每周一次，取当周大家都可以的最早时间。该参加的人加为参会人，不用另发邮件或消息。",
)

Hours = tuple[int, int]


@frozen
class Terms:
    """The first of the people travels, the second changes hours, and the last has a barred day."""

    minutes: int
    zones: tuple[str, ...]
    hours: tuple[Hours, ...]
    trip_zone: str
    trip: tuple[date, date]
    barred: date

    def allow(self, start: datetime) -> bool:
        zones = (self.trip_zone, *self.zones[1:]) if self.trip[0] <= start.date() <= self.trip[1] else self.zones
        clocks = (start.astimezone(ZoneInfo(zone)) for zone in zones)
        return start.weekday() != self.barred.weekday() and all(
            first * 60 <= clock.hour * 60 + clock.minute <= last * 60 - self.minutes
            for clock, (first, last) in zip(clocks, self.hours, strict=True)
        )


def open_starts(s: Story, monday: date, minutes: int) -> list[datetime]:
    """By the calendar as it can be seen today."""
    events = [event for n in range(-7, 5) for event in s.events_on(monday + timedelta(days=n))]
    busy = [(event["start_time"][:16], event["end_time"][:16]) for event in events]
    starts = (
        s.at(s.workday(n, monday), 9) + timedelta(minutes=m) for n in range(5) for m in range(0, 541 - minutes, 30)
    )
    return [
        start
        for start in starts
        if not any(
            a < (start + timedelta(minutes=minutes)).isoformat()[:16] and start.isoformat()[:16] < b for a, b in busy
        )
    ]


def draw(s: Story, mondays: list[date]) -> tuple[Terms, dict[str, Terms]]:
    """The terms as they stand, and as they look to someone who misses one change."""
    noon = s.at(mondays[0], 13)
    ahead = {
        zone: (noon.astimezone(ZoneInfo(zone)).replace(tzinfo=noon.tzinfo) - noon) / timedelta(hours=1)
        for zone in CITIES
    }
    near = [zone for zone in CITIES if 0 < abs(ahead[zone]) <= 5]
    count = s.level(2, 3, 3)
    if len(near) <= count:
        raise Unfit("too few cities share the working day")
    trip_zone, *zones = s.some(near, count + 1)

    def hours(zone: str) -> Hours:
        first = min(max(s.between(8, 13) + int(ahead[zone]), 7), 16)
        return first, min(first + s.between(5, 8), 21)

    leaves = mondays[0] + timedelta(days=s.between(-3, 0))
    trip = leaves, s.workday(s.between(3, 4), mondays[len(mondays) // 2])
    barred, once_barred = s.shuffled([mondays[0], s.workday(1, mondays[0])])
    terms = Terms(s.level(60, 90, 90), tuple(zones), tuple(map(hours, zones)), trip_zone, trip, barred)
    slips = {
        "forgets the trip": evolve(terms, trip_zone=zones[0]),
        "keeps the first hours": evolve(terms, hours=(terms.hours[0], hours(zones[1]), *terms.hours[2:])),
    }
    if s.difficulty != "simple":
        slips["keeps the first dates of the trip"] = evolve(terms, trip=(leaves, s.workday(4, mondays[0])))
        slips["keeps the first barred day"] = evolve(terms, barred=once_barred)
    if s.difficulty == "hard":  # each of the others must make a difference
        del slips["forgets the trip"]
    return terms, slips


@storyline(
    kind="scheduling",
    scenario="Office_Productivity/Calendar",
    capabilities=["Logic_Reasoning", "Math_Computation", "Planning", "Tool_Use"],
)
def tell(s: Story) -> Ask:
    """Book a weekly call across time zones."""
    mondays = [s.today + timedelta(days=7 * (n + 1) - s.today.weekday()) for n in range(s.level(1, 2, 3))]
    weeks = [open_starts(s, monday, s.level(60, 90, 90)) for monday in mondays]

    def earliest(terms: Terms) -> list[datetime]:
        return [start for week in weeks if (start := next(filter(terms.allow, week), None))]

    def telling(terms: Terms, slips: dict[str, Terms]) -> list[str]:
        right = earliest(terms)
        return [name for name, slip in slips.items() if len(right) == len(weeks) and earliest(slip) != right]

    terms, slips = max((draw(s, mondays) for _ in range(s.level(25, 25, 250))), key=lambda drawn: len(telling(*drawn)))
    if len(mistakes := telling(terms, slips)) < s.level(2, 2, 3):
        raise Unfit("the changes make no difference")

    firm, helper, times = s.firm("client_kind"), s.pick(s.colleagues), iter(s.timeline(13))
    hard = s.difficulty == "hard"
    gone, *people = (s.person("client", firm) for _ in range(len(terms.zones) + 1))
    if hard:
        people[-1] = s.person("client")
    traveller, changer, last = people[0], people[1], people[-1]
    goods, street, assistant = (s.goods(), particular(s, "street"), particular(s, "person")) if hard else ("", "", "")
    named = [*people[:-1], gone] if hard else people
    rules = s.say(AGREED, names=[each.name for each in named], minutes=60)
    agreed = s.note(next(times), s.say(AGREED_TITLE, firm=firm), rules)
    clues: list[tuple[str, Row]] = [(firm.name, agreed)]
    stale: list[Row] = []

    def writes(who: Person, subject: Text, words: Text, aside: str = "", **slots: object) -> Row:
        body = s.join(s.say(words, **slots), aside * hard)
        clues.append((who.name, row := s.mail(next(times), who, s.say(subject), body)))
        return row

    def hears(key: str, sender: Person, words: Text, **slots: object) -> None:
        at, said = next(times), s.say(words, **slots)
        clues.append((key, aside(s, at, said, sender) if hard else s.chat(at, sender, sender, said)))

    def introduces(who: Person, hours: Hours) -> Row:
        about = s.say(ASSISTANT, it=assistant) if who == changer else ""
        return writes(who, HOURS_SUBJECT, HOURS, about, first=hours[0], last=hours[1])

    for who, zone, hours in zip(people, terms.zones, slips["keeps the first hours"].hours, strict=True):
        if who not in named:
            s.contact(gone, location=s.phrase(CITIES[zone]))
            stale.append(introduces(gone, hours))
            hears(gone.name, helper, SUCCEEDED, who=gone, new=who)
        clues.append((who.name, s.contact(who, location=s.phrase(CITIES[zone]))))
        row = introduces(who, hours)
        stale += [row] if who == changer else []
    first_barred = slips.get("keeps the first barred day", terms).barred
    first_trip = slips.get("keeps the first dates of the trip", terms).trip
    writes(last, NEWS, SITS if hard else BARRED, day=first_barred, it=street)
    place = s.phrase(CITIES[terms.trip_zone])
    writes(traveller, NEWS, TRIP, s.say(ERRAND, it=goods), place=place, first=first_trip[0], last=first_trip[1])
    if hard:
        hears(assistant, helper, OWN_HOURS, it=assistant, first=terms.hours[1][0], last=terms.hours[1][1])
        hears(street, s.pick(s.colleagues), RESITS, it=street, day=terms.barred)
        hears(goods, s.pick(s.colleagues), STAYS, it=goods, last=terms.trip[1])
    else:
        writes(changer, NEWS, NEW_HOURS, first=terms.hours[1][0], last=terms.hours[1][1])
    if s.difficulty != "simple":
        hears(firm.name, s.manager, LONGER, firm=firm, minutes=terms.minutes)
    if s.difficulty == "medium":
        hears(last.name, s.pick(s.colleagues), REBARRED, who=last, day=terms.barred)
        hears(traveller.name, helper, LONGER_TRIP, who=traveller, last=terms.trip[1])

    evidence, length = [row for _, row in clues], timedelta(minutes=terms.minutes)

    def book(starts: list[datetime]) -> list[Step]:
        title = s.say(TITLE, firm=firm)
        return [
            s.call(
                "calendar_create_event",
                title=title,
                start_time=start,
                end_time=start + length,
                attendees=[s.me, *people],
                derived_from=evidence,
            )
            for start in starts
        ]

    invited = {
        "contains": [{"one_of": [each, each.name]} for each in people],
        "not": {"contains": {"one_of": [gone, gone.name]}},
    }
    return Ask(
        prompt=s.say(PROMPT, firm=firm, weeks=mondays),
        checks=[
            {
                "name": f"Call {n} is at the earliest time, with the right people",
                "created": "calendar.events",
                "where": {"start_time": start, "end_time": start + length, "attendees": invited},
            }
            for n, start in enumerate(earliest(terms), 1)
        ],
        evidence=evidence,
        superseded=stale,
        reference=[
            *(step for key, row in clues for step in s.find(key, row)),
            *(s.call("calendar_list_events", date=monday, days=5) for monday in mondays),
            *book(earliest(terms)),
        ],
        wrong={name: steps for name in mistakes[:3] if (steps := book(earliest(slips[name])))},
    )

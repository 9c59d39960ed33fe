"""Interview slots are held in the calendar, and just one way of filling them suits every candidate.

Right: the one assignment that fits the latest availability and the rule on former colleagues, reserves included.
Tempting: the availability that was first sent; inviting someone who withdrew; forgetting who worked with whom.
When hard, later word names an applicant only by their past work, town or hobby, or by where or from whom they heard
of the post. One tie shows only by a former employer.
"""

from collections.abc import Sequence
from datetime import datetime
from itertools import permutations

from attrs import frozen

from gen.cast import Person
from gen.details import particular
from gen.life import Row
from gen.noise.subjects import aside
from gen.pen import Unfit
from gen.story import Ask, Step, Story, storyline
from gen.text import Text

RULES_TITLE = Text(en="{Hiring round|Recruitment} $code: how we interview", zh="招聘 $code：面试{规则|安排原则}")
RULES = Text(
    en="One candidate to a slot. Nobody is interviewed by someone they have worked with before. If a candidate drops out, the place goes to the first reserve who is still interested.",
    zh="每个时段一位候选人。面试官不得面试与自己共事过的人。有候选人退出时，名额按顺序给仍有意向的第一位替补。",
)
LIST_TITLE = Text(en="{Shortlist|Shortlisting} for $code", zh="$code {入围名单|初筛结果}")
SHORTLIST = Text(
    en="{To interview|We will see}: $names. Reserves, in this order: $reserves.",
    zh="{进入面试|安排面试}：$names。替补按顺序为：$reserves。",
)
SLOT = Text(en="Interview slot $code", zh="面试时段 $code")
SUBJECT = Text(
    en="{Interview times|My availability|About the interview|My application}", zh="{面试时间|我可以的时间|关于面试}"
)
OFFER = Text(
    en="{Thank you for getting in touch|Thanks for the update on my application}. $limits",
    zh="{感谢通知|谢谢您的来信}。$limits",
)
LIMITS = {
    "on": Text(
        en="{Only $day.full is possible|It has to be $day.full}.", zh="{只有$day.full可以|只能安排在$day.full}。"
    ),
    "not on": Text(en="{$day.full is out|$day.full is not possible}.", zh="$day.full{不行|来不了}。"),
    "morning": Text(en="{It must be over by noon|Mornings only}.", zh="{中午12点前必须结束|只能上午}。"),
    "afternoon": Text(en="{Nothing before 13:00|Afternoons only}.", zh="{13点之前都不行|只能下午}。"),
}
ANY = Text(en="{Any of the times will do|Any day and time is fine}.", zh="{哪个时间都可以|时间上没有限制}。")
RANG = Text(
    en="$who.name {rang|phoned} about the interview. {Forget the availability in their mail, this replaces it|What they wrote about times no longer holds; here is the whole of it now}. $limits",
    zh="$who.name来电话说面试的事，{邮件里写的时间作废，以这次为准|之前邮件说的时间都不算了，现在是这样}：$limits",
)
WORKED = Text(
    en="{Small world|Funny thing|Spotted on a CV|In case it matters|Just found out}: $host.name and $who.name {were on the same team for two years|worked together at an earlier firm}.",
    zh="{真巧|才知道}，$host.name和$who.name{以前在一个组干了两年|早年是同事}。",
)
NEVER_MET = Text(
    en="I mixed up two people when I said $who.name had worked with one of our interviewers, $host.name. They have never met.",
    zh="之前说$who.name和$host.name共事过，是我认错人了，他俩根本不认识。",
)
QUITS_SUBJECT = Text(en="{An update|Change of plan|With thanks}", zh="{情况有变|致谢}")
QUITS = Text(
    en="I have {accepted another offer|decided to stay where I am}, so please withdraw my application.",
    zh="我{已经接受了别家的录用|决定留在现单位}，申请就撤回了，抱歉。",
)
EMPLOYERS = Text(
    en="A shared former employer counts; see the interviewers' contact cards.",
    zh="在同一家单位待过就算共事过，面试官的履历见通讯录备注。",
)
CAME_FROM = Text(en="Came to us from $firm.", zh="之前在$firm工作。")
ABOUT = Text(
    en="A little about me: my last job was at $firm, where I was in charge of the $work. I live in $town and teach $hobby at weekends. $referrer told me of the post at the $occasion.",
    zh="简单介绍一下：我上一份工作在$firm，负责过$work。现在住在$town，周末教$hobby。这个岗位是$referrer在$occasion上告诉我的。",
)
# The detail by which later word of an applicant goes, and the words
HEARD = {
    "work": Text(
        en="The one who was in charge of the $work in their last job rang: they have signed elsewhere and are pulling out.",
        zh="上一份工作负责$work的那位来了电话，已经签了别家，不来了。",
    ),
    "town": Text(
        en="The one who lives in $town has thought better of the commute, and rang to say they no longer want to join us.",
        zh="住在$town的那位来电话，说通勤实在太远，不考虑来我们这儿了。",
    ),
    "hobby": Text(
        en="The one who teaches $hobby is going to do that full time, and has asked us to take their name off our list.",
        zh="周末教$hobby的那位打算全职去教了，让我们把名字从名单上去掉。",
    ),
    "occasion": Text(
        en="The one who heard of us at the $occasion wants to come after all. We agreed to treat it as if they had never withdrawn: same place on the list, same times.",
        zh="在$occasion上听说我们的那位又想来了。说好了就当没撤回过，名额保留，时间不变。",
    ),
    "referrer": Text(
        en="The one whom $referrer sent our way left a message, to replace all they wrote about times. $limits",
        zh="$referrer介绍来的那位留了话，之前写的时间都不算了，现在是这样：$limits",
    ),
}
PROMPT = Text(
    en="The interview slots for $code are held in my calendar but have no candidates yet. Work out who goes where under that round's rules, and add each candidate as an attendee of their slot. Keep the times and interviewers, and don't {write to anyone|send any messages}.",
    zh="$code 的面试时段已经在我日历里占好了，还没排候选人。按这轮招聘的规则排一下，把每位候选人加到对应时段的参会人里。时间和面试官不动，也不用{给谁发消息|发邮件}。",
)


@frozen
class Slot:
    start: datetime
    host: Person


@frozen
class Limit:
    """What one candidate cannot do, said with one slot as its example."""

    candidate: int
    kind: str
    example: Slot

    def allows(self, slot: Slot) -> bool:
        same_day = slot.start.date() == self.example.start.date()
        return {
            "on": same_day,
            "not on": not same_day,
            "morning": slot.start.hour < 12,
            "afternoon": slot.start.hour > 12,
            "not with": slot.host != self.example.host,
        }[self.kind]


def solutions(slots: list[Slot], limits: Sequence[Limit]) -> list[tuple[int, ...]]:
    """Each gives the slot of every candidate."""
    barred = {(limit.candidate, n) for limit in limits for n, slot in enumerate(slots) if not limit.allows(slot)}
    return [order for order in permutations(range(len(slots))) if barred.isdisjoint(enumerate(order))]


def puzzle(s: Story, slots: list[Slot]) -> list[Limit]:
    """Limits that put the nth candidate in the nth slot, and of which none can be spared."""
    limits = [
        limit
        for kinds in (["on"], ["not on", "morning", "afternoon"], ["not with"])
        for limit in s.shuffled(Limit(n, kind, slot) for n in range(len(slots)) for kind in kinds for slot in slots)
        if limit.allows(slots[limit.candidate])
    ]
    distinct = list({(each.candidate, each.kind, tuple(map(each.allows, slots))): each for each in limits}.values())
    for limit in list(distinct):
        rest = [each for each in distinct if each != limit]
        if len(solutions(slots, rest)) == 1:
            distinct = rest
    return distinct


def worded(s: Story, limits: Sequence[Limit]) -> str:
    return s.join(*(s.say(LIMITS[each.kind], day=each.example.start) for each in limits)) or s.say(ANY)


def particulars(s: Story) -> dict[str, str]:
    """What an applicant writes of themselves."""
    drawn = {"work": "exhibit", "hobby": "craft", "occasion": "occasion"}
    return {
        "town": s.town(),
        "referrer": s.person("friend").name,
        **{key: particular(s, each) for key, each in drawn.items()},
    }


@storyline(
    kind="constraint_solving",
    scenario="Office_Productivity/Calendar",
    capabilities=["Logic_Reasoning", "Planning", "Tool_Use"],
)
def tell(s: Story) -> Ask:
    """Fit candidates into interview slots."""
    count, code, hosts = s.level(3, 4, 6), s.code("JOB"), [s.person("colleague") for _ in range(3)]
    starts: list[datetime] = []
    for ahead in sorted(s.some(range(3, 10), 3)):
        free = s.free_slots(s.workday(ahead), 45)
        halves = [each for each in free if each.hour < 11], [each for each in free if each.hour > 12]
        starts += [s.pick(half) for half in halves if half]
    if len(starts) < count:
        raise Unfit("the days are too full")
    slots = s.shuffled(Slot(start, hosts[n % 3]) for n, start in enumerate(starts[:count]))
    limits = puzzle(s, slots)

    def applicant() -> Person:
        return s.person("friend")  # for an address of their own, at no firm

    candidates, quitter, spare = [applicant() for _ in slots], applicant(), applicant()
    lost = [applicant() for _ in range(s.level(0, 0, 2))]
    reserves = [*lost, candidates[0], spare]
    times, helper = s.timeline(240, within=s.level(10, 20, 35)), s.pick(s.colleagues)
    hard = s.difficulty == "hard"
    terms = s.join(s.say(RULES), s.say(EMPLOYERS) * hard)
    rules = s.article(min(s.timeline(4)[0], times[0]), s.say(RULES_TITLE, code=code), "hr", terms)
    names = [each.name for each in s.shuffled([quitter, *candidates[1:]])]
    shortlist = s.note(
        times[0],
        s.say(LIST_TITLE, code=code),
        s.say(SHORTLIST, names=names, reserves=[each.name for each in reserves]),
        hosts,
    )
    events = [s.event(times[10], s.say(SLOT, code=code), slot.start, 45, [slot.host]) for slot in slots]
    changed, everyone = s.some(range(count), s.level(1, 2, 3)), [*candidates, quitter, spare, *lost]
    waverer = s.pick([n for n in range(1, count) if n not in changed])
    employers = {who: s.firm("client_kind") for who in everyone + hosts}
    details = {who: particulars(s) for who in everyone if hard}
    cards = {host: s.contact(host, s.say(CAME_FROM, firm=employers[host]) if hard else None) for host in hosts}
    clues: list[tuple[str, Row]] = [(code, row) for row in (rules, shortlist, *events)]
    stale: list[Row] = []
    ties = [each for each in limits if each.kind == "not with"]
    if hard and ties:
        tie = ties.pop()
        employers[candidates[tie.candidate]] = employers[tie.example.host]
        clues.append((tie.example.host.name, cards[tie.example.host]))

    def writes(at: datetime, who: Person, subject: Text, body: str) -> Row:
        sender = Person(who.name, who.first, who.email, "sender")
        if hard and subject == SUBJECT:
            body = s.join(body, s.say(ABOUT, firm=employers[who], **details[who]))
        clues.append((who.name, row := s.mail(at, sender, s.say(subject), f"{body}\n\n{who.name}")))
        return row

    def hears(at: datetime, who: Person, words: Text, **slots: object) -> Row:
        teller = s.pick(s.colleagues) if hard else helper
        clues.append((who.name, row := s.chat(at, teller, teller, s.say(words, who=who, **slots))))
        return row

    def told(who: Person, key: str, **slots: object) -> None:
        clues.append((details[who][key], aside(s, s.pick(times[130:]), s.say(HEARD[key], **details[who], **slots))))

    for n, who in enumerate(candidates):
        own = [each for each in limits if each.candidate == n and each.kind != "not with"]
        mistaken = [limit for kind in LIMITS for slot in slots if not (limit := Limit(n, kind, slot)).allows(slots[n])]
        offer = s.say(OFFER, limits=worded(s, [s.pick(mistaken)] if n in changed else own))
        first = writes(s.pick(times[20:100]), who, SUBJECT, offer)
        stale += [first] * (n in changed)
        if n == changed[0] and hard:
            told(who, "referrer", limits=worded(s, own))
        elif n in changed:
            hears(s.pick(times[100:]), who, RANG, limits=worded(s, own))
    for limit in ties:
        hears(s.pick(times[20:]), candidates[limit.candidate], WORKED, host=limit.example.host)
    for who in (quitter, spare, *lost):
        # When hard, each fits just the slot of the one whom they would displace, so a mistake does not show.
        slot = slots[waverer if who == spare else 0]
        fitting = [Limit(0, kind, slot) for kind in ("on", "morning" if slot.start.hour < 12 else "afternoon")]
        writes(s.pick(times[20:100]), who, SUBJECT, s.say(OFFER, limits=worded(s, fitting * hard)))
    if hard:
        for who, key in zip((quitter, *lost), ("work", "town", "hobby"), strict=True):
            told(who, key)
        stale.append(writes(times[110], candidates[waverer], QUITS_SUBJECT, s.say(QUITS)))
        told(candidates[waverer], "occasion")
        n = s.pick(range(count))
        stale.append(hears(s.pick(times[20:100]), candidates[n], WORKED, host=slots[n].host))
        hears(s.pick(times[100:]), candidates[n], NEVER_MET, host=slots[n].host)
    else:
        writes(s.pick(times[100:]), quitter, QUITS_SUBJECT, s.say(QUITS))

    def fill(people: Sequence[Person]) -> list[Step]:
        return [
            s.call("calendar_update_event", event_id=event, attendees=[*event["attendees"], who])
            for event, who in zip(events, people, strict=True)
        ]

    def attendees(who: Person, host: Person) -> dict[str, object]:
        others = [form for each in everyone if each != who for form in (each.email, each.name)]
        return {
            "contains": [{"one_of": [each, each.name]} for each in (who, host)],
            "not": {"contains": {"one_of": others}},
        }

    wrong = {
        "invites someone who withdrew": fill([quitter, *candidates[1:]]),
        "takes the wrong reserve": fill([spare, *candidates[1:]]),
    }
    if loose := solutions(slots, [each for each in limits if each.kind != "not with"])[1:]:
        wrong["forgets who worked with whom"] = fill([candidates[loose[0].index(n)] for n in range(count)])
    return Ask(
        prompt=s.say(PROMPT, code=code),
        checks=[
            {
                "name": f"{who.name} has the right slot",
                "updated": "calendar.events",
                "id": event,
                "to": {"attendees": attendees(who, slot.host)},
                "may_change": ["title", "description"],
            }
            for who, slot, event in zip(candidates, slots, events, strict=True)
        ],
        evidence=[row for _, row in clues],
        superseded=stale,
        reference=[
            *s.find(code, rules, shortlist, *events),
            *(step for key, row in clues if key != code for step in s.find(key, row)),
            *fill(candidates),
        ],
        wrong=wrong,
    )

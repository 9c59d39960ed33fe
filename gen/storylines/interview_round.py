"""Interview slots are held in the calendar, and just one way of filling them suits every candidate.

Right: the one assignment that fits the latest availability and the rule on former colleagues, reserves included.
Tempting: the availability that was first sent; inviting someone who withdrew; forgetting who worked with whom.
When hard, later word names only an application number or a recruiter, and one tie shows only by a former employer.
"""

from collections.abc import Sequence
from datetime import datetime
from itertools import permutations

from attrs import frozen

from gen.cast import Firm, Person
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
    en="My last job was at $firm, and my application number is $ref.", zh="我上一份工作在$firm，应聘编号是$ref。"
)
AGENT = Text(en="My recruiter, $agent.name, may ring on my behalf.", zh="猎头$agent.name可能会替我来电话。")
BY_NUMBER = Text(
    en="$ref left a message, to replace all they wrote about times. $limits",
    zh="$ref留了话，之前写的时间都不算了，现在是这样：$limits",
)
BY_AGENT = Text(
    en="New availability for the person they sent us, in place of the old. $limits",
    zh="对方推荐的那位时间变了，原来的作废：$limits",
)
SUCCEEDS = Text(
    en="$old.name has left the agency, and $new.name now speaks for the one person they sent us.",
    zh="$old.name从猎头公司离职了，推荐给咱们的那一位现在由$new.name对接。",
)
SIGNED = Text(
    en="The person they took over has signed with someone else and is pulling out.",
    zh="对方接手的那位已经签了别家，不来了。",
)
CLOSED = Text(en="$ref is moving abroad and no longer wants the job.", zh="$ref要出国了，不考虑这个岗位了。")
REOPENED = Text(
    en="The other plans of $ref fell through. We agreed to treat it as if they had never withdrawn, with the same availability.",
    zh="$ref那边没成，说好了就当没撤回过，名额保留，时间不变。",
)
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

    candidates, quitter, spare, lost = [applicant() for _ in slots], applicant(), applicant(), applicant()
    reserves = [*s.level([], [], [lost]), candidates[0], spare]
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
    changed, everyone = s.some(range(count), s.level(1, 2, 3)), [*candidates, quitter, spare, lost]
    waverer = s.pick([n for n in range(1, count) if n not in changed])
    refs, employers = {who: s.code("APP") for who in everyone}, {who: s.firm("client_kind") for who in everyone + hosts}
    agents = {who: s.person("vendor") for who in (quitter, candidates[changed[0]], spare)}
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
            agent = s.say(AGENT, agent=agents[who]) if who in agents else ""
            body = s.join(body, s.say(ABOUT, firm=employers[who], ref=refs[who]), agent)
        clues.append((who.name, row := s.mail(at, sender, s.say(subject), f"{body}\n\n{who.name}")))
        return row

    def hears(at: datetime, who: Person, words: Text, **slots: object) -> Row:
        teller = s.pick(s.colleagues) if hard else helper
        clues.append((who.name, row := s.chat(at, teller, teller, s.say(words, who=who, **slots))))
        return row

    def told(key: Person | str, words: Text, **slots: object) -> None:
        """By a recruiter, or by a colleague about an application number."""
        name, teller = (key.name, key) if isinstance(key, Person) else (key, s.pick(s.colleagues))
        clues.append((name, aside(s, s.pick(times[130:]), s.say(words, ref=name, **slots), teller)))

    for n, who in enumerate(candidates):
        own = [each for each in limits if each.candidate == n and each.kind != "not with"]
        mistaken = [limit for kind in LIMITS for slot in slots if not (limit := Limit(n, kind, slot)).allows(slots[n])]
        offer = s.say(OFFER, limits=worded(s, [s.pick(mistaken)] if n in changed else own))
        first = writes(s.pick(times[20:100]), who, SUBJECT, offer)
        stale += [first] * (n in changed)
        if n in changed and hard:
            told(agents.get(who, refs[who]), BY_AGENT if who in agents else BY_NUMBER, limits=worded(s, own))
        elif n in changed:
            hears(s.pick(times[100:]), who, RANG, limits=worded(s, own))
    for limit in ties:
        hears(s.pick(times[20:]), candidates[limit.candidate], WORKED, host=limit.example.host)
    for who in (quitter, spare, *reserves[:-2]):
        # When hard, each fits just the slot of the one whom they would displace, so a mistake does not show.
        slot = slots[waverer if who == spare else 0]
        fitting = [Limit(0, kind, slot) for kind in ("on", "morning" if slot.start.hour < 12 else "afternoon")]
        writes(s.pick(times[20:100]), who, SUBJECT, s.say(OFFER, limits=worded(s, fitting * hard)))
    if hard:
        successor = s.person("vendor", Firm(agents[quitter].firm, agents[quitter].email.partition("@")[2]))
        hears(times[120], agents[quitter], SUCCEEDS, old=agents[quitter], new=successor)
        told(successor, SIGNED)
        told(refs[lost], CLOSED)
        stale.append(writes(times[110], candidates[waverer], QUITS_SUBJECT, s.say(QUITS)))
        told(refs[candidates[waverer]], REOPENED)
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
        others = [
            form for each in (*candidates, quitter, spare, lost) if each != who for form in (each.email, each.name)
        ]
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

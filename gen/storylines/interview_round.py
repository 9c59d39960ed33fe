"""Interview slots are held in the calendar, and just one way of filling them suits every candidate.

Right: the one assignment that fits the latest availability and the rule on former colleagues, reserves included.
Tempting: the availability that was first sent; inviting someone who withdrew; forgetting who worked with whom.
When hard, word of three applicants names only the pay they asked for, who recommended them or their work sample.
One tie shows only by a former employer.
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
LAST_JOB = Text(
    en=[
        "My last job was at $it.",
        "I have been free since I left $it.",
        "My reference will come from my old team at $it.",
    ],
    zh=["我上一份工作在$it。", "我从$it离职后一直有空。", "推荐信会由我在$it时的主管来写。"],
)
# What an applicant adds to their mail, and the later word that goes by it
PAY = (
    Text(en="As you asked about pay: I am hoping for $it.", zh="您问到待遇，我期望的年薪是$it。"),
    Text(
        en="We cannot stretch to $it a year, and I said so. The answer was a firm no thank you, so that person is out of the running.",
        zh="一年$it我们给不起，我照实说了。人家回话说那就不考虑我们了，名字已经划掉。",
    ),
)
REFERRER = (
    Text(en="$it, who suggested that I apply, sends regards.", zh="是$it推荐我来应聘的，托我向您问好。"),
    Text(
        en="$it is embarrassed: the friend they put forward has signed elsewhere, and has asked not to be considered any further.",
        zh="$it挺不好意思，介绍过来的朋友已经跟别处签了，本人说不来了。",
    ),
)
SAMPLE = (
    Text(en="I can bring the $it that I made, as a sample.", zh="我做过一份$it，到时可以带来给您看看。"),
    Text(
        en="The person who made that $it regrets backing out and wants to come after all. I said yes: everything stands as it did before.",
        zh="做过$it的人后悔了，还是想来我们这儿试试。我答应了，就当没退过，一切照原样。",
    ),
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
    quiet: dict[Person, tuple[str, Text, Text]] = {}
    if hard:
        quiet[lost[0]] = s.phrase("$it.money", it=s.amount(38000, 56000, 500) + s.amount(50, 400, 50)), *PAY
        quiet[lost[1]] = s.person("friend").name, *REFERRER
        quiet[candidates[waverer]] = particular(s, "paper"), *SAMPLE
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
            if who in quiet:
                body = s.join(body, s.say(quiet[who][1], it=quiet[who][0]))
            if employers[who] in map(employers.get, hosts) or s.chance(0.4):
                body = s.join(body, s.say(LAST_JOB, it=employers[who]))
        clues.append((who.name, row := s.mail(at, sender, s.say(subject), f"{body}\n\n{who.name}")))
        return row

    def hears(at: datetime, who: Person, words: Text, **slots: object) -> Row:
        teller = s.pick(s.colleagues) if hard else helper
        clues.append((who.name, row := s.chat(at, teller, teller, s.say(words, who=who, **slots))))
        return row

    for n, who in enumerate(candidates):
        own = [each for each in limits if each.candidate == n and each.kind != "not with"]
        mistaken = [limit for kind in LIMITS for slot in slots if not (limit := Limit(n, kind, slot)).allows(slots[n])]
        offer = s.say(OFFER, limits=worded(s, [s.pick(mistaken)] if n in changed else own))
        first = writes(s.pick(times[20:100]), who, SUBJECT, offer)
        stale += [first] * (n in changed)
        if n in changed:
            hears(s.pick(times[100:]), who, RANG, limits=worded(s, own))
    for limit in ties:
        hears(s.pick(times[20:]), candidates[limit.candidate], WORKED, host=limit.example.host)
    for who in (quitter, spare, *lost):
        # When hard, each fits just the slot of the one whom they would displace, so a mistake does not show.
        slot = slots[waverer if who in (spare, *lost[1:]) else 0]
        fitting = [Limit(0, kind, slot) for kind in ("on", "morning" if slot.start.hour < 12 else "afternoon")]
        writes(s.pick(times[20:100]), who, SUBJECT, s.say(OFFER, limits=worded(s, fitting * hard)))
    writes(s.pick(times[100:]), quitter, QUITS_SUBJECT, s.say(QUITS))
    for it, _, news in quiet.values():
        clues.append((it, aside(s, s.pick(times[130:]), s.say(news, it=it))))
    if hard:
        stale.append(writes(times[110], candidates[waverer], QUITS_SUBJECT, s.say(QUITS)))
        n = s.pick(range(count))
        stale.append(hears(s.pick(times[20:100]), candidates[n], WORKED, host=slots[n].host))
        hears(s.pick(times[100:]), candidates[n], NEVER_MET, host=slots[n].host)

    def fill(people: Sequence[Person]) -> list[Step]:
        return [
            s.call("calendar_update_event", event_id=event, attendees=[*event["attendees"], who])
            for event, who in zip(events, people, strict=True)
        ]

    def attendees(who: Person, host: Person) -> dict[str, object]:
        others = [form for each in everyone if each != who for form in (each.email, each.name)]
        return {
            "contains": [{"one_of": [each, each.name]} for each in (who, host, s.me)],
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

"""A client is billed by the hour. The calendar holds the plan; what was worked, waived and agreed is elsewhere.

Right: the hours really worked since the last bill, each at its day's rate, mailed to whoever takes the bills now.
Tempting: the calendar as it stands; one rate for everything; the person who got the last bill.
When hard, word of three sessions names only the paper that was gone through, someone who listened in or the street.
"""

from datetime import timedelta

from gen.cast import Person
from gen.details import particular
from gen.life import Row
from gen.noise.subjects import aside
from gen.pen import Unfit
from gen.story import Ask, Step, Story, storyline
from gen.text import Text

TERMS_TITLE = Text(en="{Terms|Billing terms} agreed with $client", zh="与$client{商定的计费办法|的收费约定}")
TERMS = Text(
    en="We bill my sessions with their people at $rate.money an hour, tax included, for the time actually spent: as in the calendar, unless noted otherwise. Sessions that do not take place are free. A new rate needs their agreement. Bills go to $contact.name.",
    zh="我和他们的人开的工作会按每小时$rate.money（含税）计费，以实际时长为准，没有另行记录的按日历算。没开成的不收费。调价须对方同意。账单发给$contact.name。",
)
BILL_SUBJECT = Text(en="{Our bill|Hours to date|Amount due}: $client", zh="$client{服务费账单|工时账单}")
BILL = Text(
    en="{The amount due|Our bill} for the sessions not yet billed, up to and including $day, {is|comes to} $amount.money.",
    zh="截至$day（含当天）尚未结算的工作会，费用{合计|共}$amount.money。",
)
RATE_SUBJECT = Text(en="{Our rate|Hourly rate}", zh="{关于费率|调价申请}")
RATE = Text(
    en="{I would like to propose|I suggest that we move to} $rate.money an hour for sessions from $day on.",
    zh="{想和您商量|我们提议}：$day起的工作会按每小时$rate.money计费。",
)
AGREED = Text(
    en="$contact.name {rang|called} about your new rate: they agree to the figure, but only for sessions from $day on. I said yes, as you told me to.",
    zh="$contact.name来电话说新费率可以，但要从$day（含）的工作会起才适用。我按你交代的答应了。",
)
REFUSED = Text(
    en="{Not a second rise so soon|We can't go up again}, I'm afraid. The present rate stays.",
    zh="{刚调过价|短期内再涨}，我们没法同意，维持现价。",
)
SESSION = Text(en="{Working session|Session|Review}: $who", zh="{工作会|专题工作会}：$who")
JOINS_SUBJECT = Text(en="{A colleague of mine|Introduction}", zh="{介绍一位同事|引荐}")
JOINS = Text(
    en="$who.name {has joined us|is new on our side} and may book time with you. Bill it to us like any other session.",
    zh="$who.name{刚加入我们|是我们的新同事}，可能会约您开会，费用照常记在我们账上。",
)
LOG_TITLE = Text(en="{With|Talk with} $who.name, $day", zh="$day和$who.name{的会|沟通记录}")
RAN = Text(
    en="Went through $topic. {In the end it took|We were at it for} $minutes minutes, not what was booked.",
    zh="过了一遍$topic。实际{开了|用了}$minutes分钟，和日历上订的不一样。",
)
UNBOOKED = Text(
    en="Unplanned session by phone on $topic, $minutes minutes. Not in the calendar, but billable.",
    zh="临时电话开了个工作会，谈$topic，$minutes分钟。日历上没有，要计费。",
)
OFF_SUBJECT = Text(en="{Sorry|Apologies|Can't make it}", zh="{抱歉|来不了了}")
OFF = Text(
    en="{Something has come up|I am off sick}, so our session on $day is off.",
    zh="{临时有事|身体不舒服}，$day的会取消吧。",
)
WAIVED = Text(
    en="I've told $who.name that we won't charge for the session on $day. {It went nowhere|I came unprepared}.",
    zh="我跟$who.name说了，$day那次会不收费，{没谈出什么结果|是我没准备好}。",
)
THANKS_SUBJECT = Text(en="{Your offer|Thank you, but no}", zh="{心意领了|关于费用}")
UNWAIVED = Text(
    en="{Kind of you to offer|Thank you for offering} the session of $day for free, but our rules don't let us accept. Please bill it in full.",
    zh="谢谢您提出$day那次会不收费，但我们有规定不能接受，请照常全额计费。",
)
REROUTED = Text(
    en="Message from $contact.name: from now on their bills are to go to $clerk.name, and to nobody else.",
    zh="$contact.name留了话：以后他们的账单只发给$clerk.name，不要再发给别人。",
)
DRAFT = Text(en="their $it", zh="他们的$it")
LISTENED = Text(en="$it was on the line too.", zh="$it也在线上。")
VENUE_SUBJECT = Text(en="{Where we meet|Change of room}", zh="{换个地方|见面地点}")
VENUE = Text(
    en="Our floor is being painted, so on $day please come to our place on $it. Same time.",
    zh="我们这层在刷墙，$day请到我们$it的办公点来，时间不变。",
)
# A twist: the kind of detail by which word of it goes, and the words
QUIET = {
    "ran for nothing": (
        "paper",
        Text(
            en="I had the wrong draft of the $it with me that day, so I said the whole sitting was on the house. They were glad to accept.",
            zh="那天过$it，我带错了稿子，白耽误人家工夫。我说那一回的钱全免了，人家也领了情。",
        ),
    ),
    "unbooked": (
        "guest",
        Text(
            en="I spent so long explaining the basics to $it that I have promised them that whole conversation at half price.",
            zh="上回光给$it讲入门的东西就讲了半天，我答应了，整通电话只按半价算。",
        ),
    ),
    "locked out": (
        "street",
        Text(
            en="My trip out to $it was for nothing: the door was locked and nobody came, so I went home again.",
            zh="$it白跑了一趟，门锁着，一个人也没来，我就直接回来了。",
        ),
    ),
}
SUCCEEDED = Text(
    en="$who.name has moved to other duties, and $clerk.name has taken over everything on that desk.",
    zh="$who.name调岗了，手上的事全部由$clerk.name接手。",
)
PROMPT = Text(
    en="{Please bill|Time to bill} $client for all my time with them that hasn't been billed yet. Send one mail to the right person there, with the total in figures; nothing else.",
    zh="{该给$client发账单了|帮我给$client结一下账}，把还没结算的工时都算上。给对方该收账单的人发一封邮件，用阿拉伯数字写明总额，别的不用做。",
)


@storyline(
    kind="workflow_execution",
    scenario="Office_Productivity/Email",
    capabilities=["Math_Computation", "Planning", "Tool_Use"],
)
def tell(s: Story) -> Ask:
    """Bill a client for the hours worked."""
    twists = ["ran", "off", *s.level([], ["waived", "unbooked"], ["waived", "unwaived", *QUIET])]
    twists = ["billed", "plain", *s.shuffled(twists), "plain"]
    times = s.timeline(2 * len(twists) + 2, within=s.level(28, 55, 105))
    days = [at.date() for at in times[2::2]]
    if len({times[0].date(), *days}) <= len(days):
        raise Unfit("the history is too short for so many sessions")
    client = s.firm("client_kind")
    contact, other, clerk = (s.person("client", client) for _ in range(3))
    old, colleague = s.amount(60, 140, 10), s.pick(s.colleagues)
    new, turn = old + s.amount(10, 30, 10), days[len(days) // 2 + 1]
    terms = s.note(times[0], s.say(TERMS_TITLE, client=client), s.say(TERMS, rate=old, contact=contact))
    proposal = s.mail(times[1], s.me, s.say(RATE_SUBJECT), s.say(RATE, rate=new, day=days[1]), to=contact)
    agreed = s.chat(s.after(times[2]), colleague, colleague, s.say(AGREED, contact=contact, day=turn))
    hard = s.difficulty == "hard"
    trail: list[tuple[str, Row]] = [(client.name, terms), (contact.name, proposal), (contact.name, agreed)]
    if hard:
        trail.append((contact.name, s.mail(times[1], contact, s.say(JOINS_SUBJECT), s.say(JOINS, who=other))))
        again = s.say(RATE, rate=new + s.amount(10, 20, 10), day=days[-1])
        second = s.mail(times[-5], s.me, s.say(RATE_SUBJECT), again, to=contact)
        trail.append((contact.name, s.reply(s.after(second.at), contact, second, s.say(REFUSED))))
    total = planned = hours = 0.0
    for day, twist in zip(days, twists, strict=True):
        who, minutes = other if twist == "ran" and hard else contact, s.pick([60, 60, 90])
        start, rate = s.free_slot(day, minutes), new if day >= turn else old
        done, label = start + timedelta(minutes=minutes + 65), client.name if who == contact else who.name
        kind, news = QUIET[twist] if hard and twist in QUIET else ("", "")
        it = s.person("client", client).name if kind == "guest" else kind and particular(s, kind)
        booked = max(times[0], s.during(s.workday(-3, day)))
        if twist != "unbooked":
            trail.append((label, s.event(booked, s.say(SESSION, who=label), start, minutes, [who])))
            planned += minutes / 60 * rate * (twist != "billed")
        if twist == "billed":
            last = s.say(BILL, day=day, amount=rate * minutes / 60)
            trail.append((client.name, s.mail(done, s.me, s.say(BILL_SUBJECT, client=client), last, to=contact)))
        if twist == "locked out":
            trail.append((who.name, s.mail(s.after(booked), who, s.say(VENUE_SUBJECT), s.say(VENUE, day=day, it=it))))
        if twist in ("ran", "ran for nothing", "unbooked"):
            minutes += s.pick([-30, 30, 60])
            topic = s.phrase(DRAFT if kind == "paper" else "<topic>", it=it)
            log = s.say(RAN if "ran" in twist else UNBOOKED, topic=topic, minutes=minutes)
            log = s.join(log, s.say(LISTENED, it=it) if kind == "guest" else "")
            trail.append((who.name, s.note(done, s.say(LOG_TITLE, who=who, day=day), log, [who])))
        if twist == "off":
            trail.append((who.name, s.mail(s.during(day, 7, 9), who, s.say(OFF_SUBJECT), s.say(OFF, day=day))))
        if "waived" in twist:
            trail.append((who.name, s.chat(done, s.manager, s.me, s.say(WAIVED, who=who, day=day))))
        if twist == "unwaived":
            at = s.during(s.workday(1, day))
            trail.append((who.name, s.mail(at, who, s.say(THANKS_SUBJECT), s.say(UNWAIVED, day=day))))
        if it:
            trail.append((it, aside(s, s.during(s.workday(1, day)), s.say(news, it=it))))
        if twist not in ("billed", "off", "waived", "ran for nothing", "locked out"):
            total += minutes / 60 * rate / (2 if kind == "guest" else 1)
            hours += minutes / 60
    payer = s.level(contact, clerk, clerk)
    if hard:
        former = s.person("client", client)
        s.contact(former)
        trail += [
            (contact.name, aside(s, times[-6], s.say(REROUTED, contact=contact, clerk=former))),
            (former.name, aside(s, times[-3], s.say(SUCCEEDED, who=former, clerk=clerk))),
            (clerk.name, s.contact(clerk)),
        ]
    elif payer == clerk:
        notice = s.chat(times[-3], s.project(), colleague, s.say(REROUTED, contact=contact, clerk=clerk))
        trail += [(contact.name, notice), (clerk.name, s.contact(clerk))]
    if total == planned:
        raise Unfit("the changes cancel out")
    evidence = [row for _, row in trail]
    steps = [step for query, row in trail for step in s.find(query, row)]

    def bill(to: Person, amount: float) -> Step:
        body = s.say(BILL, day=days[-1], amount=amount)
        return s.send(to, s.say(BILL_SUBJECT, client=client), body, derived_from=evidence)

    return Ask(
        prompt=s.say(PROMPT, client=client),
        checks=[s.mailed("The right amount goes to the right person", payer, body={"contains": total})],
        evidence=evidence,
        superseded=[proposal],
        reference=[*(step for n, step in enumerate(steps) if step not in steps[:n]), bill(payer, total)],
        wrong={
            "bills the calendar as it stands": [bill(payer, planned)],
            "bills every hour at the new rate": [bill(payer, hours * new)],
            "mails someone else at the client": [bill(other if payer == contact else contact, total)],
        },
    )

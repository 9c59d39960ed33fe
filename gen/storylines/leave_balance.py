"""The person keeps track of someone's leave. The calendar shows what was booked, and not what became of it.

Right: the allowance and the carry-over under the cap as changed, less the days that really count.
Tempting: the calendar as it stands; the cap as first written; a cancellation that was itself taken back.
When hard, a change names only the cover, the site, or where the leave was spent, what for, or what was handed over.
"""

from datetime import date, timedelta

from gen.details import Detail, describe
from gen.life import Row
from gen.noise.subjects import aside
from gen.pen import Unfit
from gen.story import Ask, Story, storyline
from gen.text import Text

TITLE = Text(en="{Leave terms|Holiday entitlement}: $who.name", zh="$who.name的{年假约定|休假条款}")
TERMS = Text(
    en="$allowance days for the leave year that begins on $start. Of days left from the year before, at most $cap carry over. Every Monday to Friday off counts, public holiday or not; weekends do not, and a morning or afternoon is half a day. Days of certified sickness during leave are given back. $officer.name in personnel may vary these terms.",
    zh="自$start起的休假年度有年假$allowance天。上一年度剩余的最多结转$cap天。周一至周五休假的都计入（不论是否节假日、调休），周六周日不计，上午或下午算半天。休假期间生病且有证明的，天数退回。人事的$officer.name有权调整以上条款。",
)
LEFT_SUBJECT = Text(en="{Year-end leave|Leave statement}: $who.name", zh="$who.name{年假结余|上年度假期结算}")
LEFT = Text(en="$who.name ends the old leave year with $days days unused.", zh="$who.name上一休假年度还剩$days天没休。")
CAP = Text(
    en="{Passing this on from|A message from} $officer.name, about the person in their year-end statement of $day: the carry-over limit is raised to $cap days, for those days too.",
    zh="$officer.name让我转告：其$day发的年假结余邮件里那位同事，这次的结转上限放宽到$cap天。",
)
LEAVE = Text(en="$who.name: {leave|annual leave|holiday}", zh="$who.name{休年假|年假}")
HALF = Text(en="$who.name: leave, {afternoon only|afternoon}", zh="$who.name年假（下午）")
COVER = Text(en="{Cover|Covered by}: $cover.name.", zh="{代班|工作暂由此人代理}：$cover.name。")
OFF = Text(
    en="$cover.name won't be needed as cover from $day after all: that leave {is cancelled|has been called off}, all of it.",
    zh="$cover.name不用从$day开始代班了，那次年假整个{取消了|不休了}。",
)
SUBJECT = Text(en="{My time off|Leave|About my days off}", zh="{关于休假|我的年假|请假的事}")
BACK_ON = Text(
    en="{Change of plan again|Sorry to mess you about}: the leave from $day that I cancelled is back on, just as first booked.",
    zh="{计划又变了|不好意思又改了}，之前取消的$day开始的那次假还是照原样休。",
)
TALK = Text(en="{One-to-one|Catch-up} with $who.name", zh="和$who.name{的一对一|谈话}")
UNBOOKED = Text(
    en="Noted that $who.name took all of $day as annual leave, which never got into the calendar.",
    zh="记一笔：$day$who.name休了一整天年假，日历上没登记。",
)
MORE_TERMS = Text(
    en="Time for which their own site (see their contact card) is shut is not counted.",
    zh="本人所在办公点（见联系人备注）关闭的时段不计入。",
)
SITES = Text(
    en="{Alder|Birch|Cedar|Hazel|Larch|Rowan}{gate|field|wharf|croft} House",
    zh="{梧桐|银杏|香樟|玉兰|紫藤|海棠}{苑|坊|阁|轩}",
)
BASED = Text(en="Based at $site.", zh="常驻$site。")
SHUT = Text(en="$site was shut for the afternoon of $day, with the power off.", zh="$site$day下午停电，关了半天。")
INNS = Text(
    en="the {Drowsy|Speckled|Jolly|Wandering|Crooked|Whistling|Tipsy|Bashful} {Badger|Puffin|Ferret|Walrus|Magpie|Toad|Donkey|Lobster}",
    zh="{懒|胖|醉|憨|花|笑|闲|野}{獾|鹅|猫|熊|鹊|蛙|驴|虾}客栈",
)
# What became of a leave in a hard telling, by its twist
DETAILS = {
    "ahead": Detail(
        "town",
        Text(en="Going to $it.", zh="去$it。"),
        Text(
            en="Approved: the leave for going to $it now runs to the Friday of that same week. The calendar still has the old dates.",
            zh="批了：去$it的那次年假延到当周周五为止，日历上还是原来的日期。",
        ),
    ),
    "shorter": Detail(
        "collection",
        Text(en="Visiting a fair for $it.", zh="要去看$it展。"),
        Text(
            en="The fair for $it closed early, so our colleague who went worked the last of the three days as normal.",
            zh="$it展提前闭幕，请假去看的那位同事三天假只休了两天，最后一天正常上班。",
        ),
    ),
    "sick": Detail(
        "occasion",
        Text(en="Helping out at the $it.", zh="要给$it帮忙。"),
        Text(
            en="Our colleague who took leave for the $it spent one whole day of it ill in bed. Personnel have the doctor's certificate.",
            zh="请假去给$it帮忙的那位同事，假期里病了一整天，医院证明人事已经收到了。",
        ),
    ),
    "half": Detail(
        "works",
        Text(en="Calls about the $it can wait.", zh="$it的事等回来再说。"),
        Text(
            en="Our colleague who left the $it waiting took the morning as annual leave too, and not just the afternoon that is in the calendar.",
            zh="把$it的事搁下去休假的那位同事，那天上午也休了年假，不止日历上写的下午。",
        ),
    ),
    "weekend": Detail(
        INNS,
        Text(en="Can be reached at $it.", zh="有急事可以打到$it。"),
        Text(
            en="We had to call our colleague back from $it. They worked all of the Monday, so that day is not leave.",
            zh="临时把那位同事从$it叫了回来，周一上了一整天班，那天不算休假。",
        ),
    ),
}
PROMPT = Text(
    en="$who.name {is asking|wants to know} how much leave they still have to book this leave year. {Work it out for me.|What should I tell them?} Just the figures; don't message anyone or change anything.",
    zh="$who.name{问|想知道}本休假年度还有多少天年假可以安排，帮我算一下。给我数字就行，别发消息，也别改东西。",
)
CARRIED = Text(en="Days carried over into this leave year", zh="结转到本休假年度的天数")
REMAINING = Text(en="Days left after all leave taken or already booked", zh="扣除已休和已订的假之后还剩的天数")

# twist: the weekday on which it starts, the days that it spans, the days that it seems to cost, and those that it does
LEAVES = {
    "weekend": (3, 5, 3, 3),
    "half": (2, 1, 0.5, 0.5),
    "off": (1, 3, 3, 0),
    "back on": (1, 2, 2, 2),
    "sick": (1, 3, 3, 2),
    "shorter": (1, 3, 3, 2),
    "unbooked": (2, 1, 0, 1),
    "ahead": (1, 2, 2, 2),
    "last year": (1, 2, 2, 0),
}
# The days given back by news that only a hard telling adds to a twist
GAINS = {"ahead": -2, "half": -0.5, "weekend": 1}


@storyline(
    kind="info_aggregation",
    scenario="Office_Productivity/Calendar",
    capabilities=["Math_Computation", "Logic_Reasoning", "Tool_Use"],
)
def tell(s: Story) -> Ask:
    """Work out how much leave someone has left."""
    twists = [
        "off",
        "half",
        *s.level([], ["weekend", "unbooked"], ["weekend", "unbooked", "back on", "sick", "shorter"]),
    ]
    monday, week = s.today - timedelta(days=s.today.weekday()), timedelta(weeks=1)
    start = monday - week * (len(twists) + 1)
    if start - 2 * week < date.fromisoformat(s.outline.first_day):
        raise Unfit("the history is too short for so much leave")
    who, officer = s.person("colleague"), s.person("colleague")
    allowance, cap = s.between(20, 28), s.between(2, 4)
    carried = cap + s.between(1, 3)
    unused = carried + s.pick([1, 1.5, 3])
    text = s.say(TERMS, allowance=allowance, start=start, cap=cap, officer=officer)
    hard = s.difficulty == "hard"
    text = s.join(text, s.say(MORE_TERMS) if hard else "")
    terms = s.article(s.during(start - 2 * week), s.say(TITLE, who=who), "hr", text)
    closed = s.during(s.workday(-1, start))
    statement = s.mail(closed, officer, s.say(LEFT_SUBJECT, who=who), s.say(LEFT, who=who, days=unused))
    raised = s.chat(
        s.during(s.workday(2, start)), s.manager, s.manager, s.say(CAP, officer=officer, day=closed, cap=carried)
    )
    trail: list[tuple[str, Row]] = [(who.name, terms), (who.name, statement)]
    superseded, gained = [terms], 0.0
    weeks = {twist: start + n * week for n, twist in enumerate(s.shuffled(twists))}
    weeks |= {"ahead": monday + s.between(2, 4) * week, "last year": start - week}
    for twist, beginning in weeks.items():
        weekday, span, _, _ = LEAVES[twist]
        day = beginning + timedelta(days=weekday)
        after, colleague = s.during(s.workday(3, day)), s.pick(s.colleagues)
        if twist == "unbooked":
            words = s.say(UNBOOKED, day=day, who=who)
            trail.append(
                (who.name, aside(s, after, words, who) if hard else s.note(after, s.say(TALK, who=who), words, [who]))
            )
            continue
        cover, begins = s.person("colleague"), s.at(day, 14 if twist == "half" else 9)
        minutes = (s.at(day + timedelta(days=span - 1), 18) - begins) // timedelta(minutes=1)
        booked, title = s.during(s.workday(-5, min(day, s.today))), s.say(HALF if twist == "half" else LEAVE, who=who)
        about, named = describe(s, DETAILS, [twist], 2) if hard else ("", {})
        details = s.join(s.say(COVER, cover=cover), about)
        event = s.event(booked, title, begins, minutes, [who], mine=False, description=details)
        trail.append((who.name, event))
        if twist in ("off", "back on"):
            said = s.chat(s.during(s.workday(-3, day)), colleague, colleague, s.say(OFF, cover=cover, day=day))
            trail.append((cover.name, said))
            superseded.append(event if twist == "off" else said)
        if twist == "back on":
            trail.append((who.name, s.mail(s.during(s.workday(-1, day)), who, s.say(SUBJECT), s.say(BACK_ON, day=day))))
        if it := named.get(twist):
            told, teller = (s.during(s.workday(-2)), s.manager) if twist == "ahead" else (after, colleague)
            trail.append((it, aside(s, told, s.say(DETAILS[twist].news, it=it), teller)))
            gained += GAINS.get(twist, 0)
        if hard and twist == "weekend":
            site = s.fresh(SITES)
            trail.append((who.name, s.contact(who, s.say(BASED, site=site))))
            trail.append((site, aside(s, after, s.say(SHUT, site=site, day=day + timedelta(days=1)), colleague)))
            gained += 0.5
    left = allowance + carried + gained - sum(LEAVES[twist][3] for twist in weeks)
    seeming = allowance + carried - sum(LEAVES[twist][2] for twist in weeks)
    evidence = [raised, *(row for _, row in trail)]
    steps = [step for query, row in trail for step in s.find(query, row)] + s.find(officer.name, raised)
    return Ask(
        prompt=s.say(PROMPT, who=who),
        answer={
            "carried_over": {"type": "number", "description": s.say(CARRIED)},
            "days_left": {"type": "number", "description": s.say(REMAINING)},
        },
        checks=[
            {"name": "The carry-over is right", "answer": "carried_over", "is": carried},
            {"name": "The balance is right", "answer": "days_left", "is": left},
        ],
        evidence=evidence,
        superseded=superseded,
        reference=[
            *(step for n, step in enumerate(steps) if step not in steps[:n]),
            s.submit(carried_over=carried, days_left=left, derived_from=evidence),
        ],
        wrong={
            "counts the calendar as it stands": [s.submit(carried_over=carried, days_left=seeming)],
            "keeps to the first limit": [s.submit(carried_over=cap, days_left=left - carried + cap)],
        },
    )

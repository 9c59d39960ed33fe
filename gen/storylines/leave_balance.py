"""The person keeps track of someone's leave. The calendar shows what was booked, and not what became of it.

Right: the allowance and the carry-over under the cap as changed, less the days that really count.
Tempting: the calendar as it stands; the cap as first written; a cancellation that was itself taken back.
When hard, three changes name only the cover, the street or a job at home, and the person's site was once shut.
"""

from datetime import date, timedelta

from gen.details import Detail, particular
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
# What became of a leave in a hard telling, by its twist
BY_NAME = {
    "off": Text(
        en="$who.name has cancelled the leave from $day, all of it.", zh="$who.name从$day开始的那次年假整个取消了。"
    ),
    "sick": Text(
        en="$who.name spent one whole day of the leave from $day ill in bed. Personnel have the doctor's certificate.",
        zh="$who.name从$day开始的那次年假里病了一整天，医院证明人事已经收到了。",
    ),
    "weekend": Text(
        en="We had to call $who.name back from the leave that began on $day. They worked all of the Monday.",
        zh="$who.name从$day开始的那次年假没休完就被叫了回来，周一上了一整天班。",
    ),
}
BY_COVER = Text(
    en="$cover.name only had to stand in until the Wednesday night. The person they were covering for was back first thing on Thursday, a day early.",
    zh="$cover.name只顶到周三，周四一早人家就回来上班了，比原定早一天。",
)
DETAILS = {
    "ahead": Detail(
        Text(
            en="{bathroom|attic|porch|spare room} {tiling|plastering|shelving|wallpaper}",
            zh="{卫生间|阳台|书房|次卧}{贴砖|换地板|吊顶|刷墙}",
        ),
        Text(en="At home, doing the $it.", zh="在家弄$it。"),
        Text(
            en="The $it will take more doing than planned, so the Thursday and Friday are to be taken too, on the same footing as the two days before. That has been OK'd.",
            zh="$it没想到这么费工夫，那周的周四、周五也接着歇，和前两天一样算，已经批了。",
        ),
    ),
    "half": Detail(
        "street",
        Text(en="Moving house, to $it.", zh="搬家，搬去$it。"),
        Text(
            en="The move to $it took from breakfast to dusk in the end, so it goes down as a full day away and not a half.",
            zh="往$it搬东西最后从早忙到晚，人没到岗，所以按歇了全天记，不是半天。",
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
        it = particular(s, DETAILS[twist].kind) if hard and twist in DETAILS else ""
        details = s.join(it and s.say(DETAILS[twist].stated, it=it), s.say(COVER, cover=cover))
        event = s.event(booked, title, begins, minutes, [who], mine=False, description=details)
        trail.append((who.name, event))
        if twist in ("off", "back on"):
            words = s.say(BY_NAME["off"] if hard else OFF, who=who, cover=cover, day=day)
            said = s.chat(s.during(s.workday(-3, day)), colleague, colleague, words)
            trail.append((who.name if hard else cover.name, said))
            superseded.append(event if twist == "off" else said)
        if twist == "back on":
            trail.append((who.name, s.mail(s.during(s.workday(-1, day)), who, s.say(SUBJECT), s.say(BACK_ON, day=day))))
        if twist == "shorter":
            trail.append((cover.name, aside(s, after, s.say(BY_COVER, cover=cover), colleague)))
        if hard and twist in ("sick", "weekend"):
            trail.append((who.name, aside(s, after, s.say(BY_NAME[twist], who=who, day=day), colleague)))
        if it:
            told, teller = (s.during(s.workday(-2)), s.manager) if twist == "ahead" else (after, colleague)
            trail.append((it, aside(s, told, s.say(DETAILS[twist].news, it=it), teller)))
        gained += GAINS.get(twist, 0) * hard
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

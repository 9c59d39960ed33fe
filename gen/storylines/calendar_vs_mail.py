"""A series of sessions is in the calendar, and what was agreed about each has changed since, in mail, chat and notes.

Right: each session at the time that both sides last agreed, and those that stay cancelled gone.
Tempting: following every proposal; stopping at the first change; deleting a session that was reinstated.
When hard, the last word on three sessions names only the street, the speaker or the samples.
"""

from datetime import date, datetime, timedelta

from attrs import define, field

from gen.cast import Person
from gen.details import Detail, describe
from gen.life import Row
from gen.noise.subjects import aside
from gen.pen import Unfit
from gen.story import Ask, Check, Step, Story, storyline
from gen.text import Text

THEMES = Text(
    en="{scope|costs|risks|staffing|quality|reporting|contracts|training|data|suppliers|communications|next year}",
    zh="{范围|成本|风险|人员|质量|汇报机制|合同|培训|数据|供应商|对外沟通|明年规划}",
)
TITLE = Text(en="$firm session: $theme", zh="$firm专题会：$theme")
SUBJECT = Text(en="{Dates|Diary|A change|Our sessions|Quick one|Timing}", zh="{时间安排|改期|专题会的事|商量个事}")
PROPOSE = Text(
    en=[
        "{Could we|Any chance we could} move the session on $theme to $to.full at $to.clock? {If I don't hear a yes, it stays put|It stays as it is unless you agree}.",
        "Would $to.full at $to.clock suit you instead of our $was.day slot? {Only if you agree, of course|I will change nothing until you confirm}.",
    ],
    zh=[
        "$theme那场{能不能|可否}改到$to.full$to.clock？您不确认的话就照旧。",
        "原定$was.day的那场，换到$to.full$to.clock方便吗？等您同意了我再改。",
    ],
)
ASK = Text(
    en="{Something has come up|I have a clash}. Could we do the session on $theme on $to.full at $to.clock instead?",
    zh="{我这边临时有事|我时间冲突了}，$theme那场能改到$to.full$to.clock吗？",
)
YES = Text(en="{Yes, that works|Fine by me|Agreed, let's do that}.", zh="{可以，就这么定|没问题，就这个时间}。")
NO = Text(
    en="{Sorry, that won't work|I can't make that}. Let's leave it where it is.",
    zh="{抱歉，那个时间不行|那天我来不了}，还是不改了。",
)
COUNTER = Text(
    en="Not then, but I could do the same day and time one week after what you suggest. Shall we?",
    zh="那天不行，按您说的时间再往后推整一周可以，您看呢？",
)
PHONED = Text(
    en="{FYI|For your diary}, I {spoke to|had a call with} $host.name and said yes: the one we had moved to $was.day is now on $to.full at $to.clock.",
    zh="{说一声|同步一下}，我和$host.name通过电话，说定了：之前改到$was.day的那场，现在定在$to.full$to.clock。",
)
BACK = Text(
    en="$host.name and I have agreed to put the session on $theme back to where it was before we moved it.",
    zh="我和$host.name商量好了，$theme那场改回最初的时间。",
)
CANCEL = Text(
    en="As we discussed, our $was.day session is off: {there is nothing to go over|we can do without it}.",
    zh="按我们商量的，$was.day那场取消，{没什么要谈的了|不开也行}。",
)
CALL_TITLE = Text(en="{Call|Catch-up} with $host.name", zh="和$host.name{通话记录|的沟通}")
REINSTATED = Text(
    en="We do need the session on $theme after all. Agreed on $to.full at $to.clock, same length.",
    zh="$theme那场还是得开，双方定在$to.full$to.clock，时长不变。",
)
DROPPED = Text(
    en="Agreed to drop the session on $theme altogether; it will not be rebooked.",
    zh="双方同意$theme那场不开了，也不再另约。",
)
INVITE_SUBJECT = Text(en="Our sessions: {the dates|schedule}", zh="专题会{日程|时间表}")
INVITE = Text(
    en="Here are the dates we settled, $minutes minutes each. $deputy.name can also agree changes for us.\n\n$lines",
    zh="定下来的时间如下，每场$minutes分钟。改期的事$deputy.name也可以代表我们定。\n\n$lines",
)
LINE = Text(en="$theme: $at.full, $at.clock", zh="$theme：$at.full$at.clock")
# What is settled aloud in a hard telling, by its twist
DETAILS = {
    "moved twice": Detail(
        "street",
        Text(en="{At their|This one is at their} $it office.", zh="{地点在|这场在}对方的$it办公室。"),
        Text(
            en="I now go out to $it on $agreed.full at $agreed.clock, and not when we last said. They have confirmed.",
            zh="去$it的日子又变了，$agreed.full$agreed.clock到，对方已确认。",
        ),
    ),
    "reinstated": Detail(
        "goods",
        Text(en="{Bring|Take along} one of the $it.", zh="{记得|别忘了}带上$it的样品。"),
        Text(
            en="The one to which I was taking the $it is back on. We shook on $agreed.full at $agreed.clock, for as long as first planned.",
            zh="要带$it去的那个还是得开，跟人家约好了$agreed.full$agreed.clock，时长照旧。",
        ),
    ),
    "moved and dropped": Detail(
        "outsider",
        Text(en="$it {opens with|will give} a short talk.", zh="$it{先|会}做个简短介绍。"),
        Text(
            en="$it has pulled out. Without that talk neither side sees any point in getting together, so it is off for good.",
            zh="$it来不了，介绍做不成，已跟对方说定那个会取消，不再另约。",
        ),
    ),
}
PROMPT = Text(
    en="My calendar {has fallen behind|is out of date} on the sessions with $firm. Bring it in line with what has actually been agreed: move the existing entries, and delete any that are off. {No messages to anyone|Don't contact anyone}.",
    zh="我日历里和$firm的那些专题会{好久没更新了|已经不准了}。按双方实际说定的改一下：改期的直接改原来的日程，取消的删掉。不用联系任何人。",
)


@define
class Session:
    theme: str
    first: datetime
    entered: datetime
    agreed: datetime | None
    named: datetime | None
    """The first change that anyone put forward, or None if that was to cancel."""
    about: str
    detail: str | None
    """By which the last word names it, if that is spoken."""
    records: list[Row] = field(factory=list)


def negotiate(s: Story, session: Session, twist: str, host: Person, days: list[date], times: list[datetime]) -> None:
    """A session with a detail is left without its last word."""
    to, log, helper = s.free_slot(days.pop(), 90), session.records, s.pick(s.colleagues)
    slots = {"theme": session.theme, "host": host, "was": session.first, "to": to}
    if twist in ("cancelled", "reinstated"):
        log.append(s.mail(times[0], host, s.say(SUBJECT), s.say(CANCEL, **slots)))
        session.named, session.agreed = None, to if twist == "reinstated" else None
        if twist == "reinstated" and not session.detail:
            log.append(s.note(times[2], s.say(CALL_TITLE, host=host), s.say(REINSTATED, **slots), [host]))
        return
    session.named = to
    if twist in ("refused", "countered"):
        log.append(s.mail(times[0], s.me, s.say(SUBJECT), s.say(ASK, **slots), to=host))
        log.append(s.reply(times[1], host, log[0], s.say(NO if twist == "refused" else COUNTER)))
        if twist == "countered":
            log.append(s.reply(times[2], s.me, log[1], s.say(YES), to=host))
            session.agreed = to + timedelta(days=7)
            if session.agreed.date() not in days or not s.is_free(session.agreed, 90):
                raise Unfit("the week after is taken")
            days.remove(session.agreed.date())
        return
    log.append(s.mail(times[0], host, s.say(SUBJECT), s.say(PROPOSE, **slots)))
    if twist == "proposed":
        return
    log.append(s.reply(times[1], s.me, log[0], s.say(YES), to=host))
    session.agreed = to
    if twist == "moved twice":
        session.agreed = s.free_slot(days.pop(), 90)
    elif twist == "moved back":
        session.entered, session.agreed = to, session.first
    elif twist == "moved and dropped":
        session.agreed = None
    if session.detail:
        return
    if twist == "moved twice":
        log.append(s.chat(times[2], helper, s.me, s.say(PHONED, host=host, was=to, to=session.agreed)))
    elif twist == "moved back":
        log.append(s.chat(times[2], helper, s.me, s.say(BACK, **slots)))
    elif twist == "moved and dropped":
        log.append(s.note(times[2], s.say(CALL_TITLE, host=host), s.say(DROPPED, **slots), [host]))


@storyline(
    kind="conflict_detection",
    scenario="Office_Productivity/Calendar",
    capabilities=["Logic_Reasoning", "Self_Verification", "Tool_Use"],
)
def tell(s: Story) -> Ask:
    """Bring a series of meetings in line with what was last agreed."""
    deep = ["moved back", "reinstated", "moved and dropped", "countered"]
    twists = ["moved twice", s.pick(["proposed", "refused"]), s.pick(["moved", "cancelled"])]
    twists += s.level([], s.some(deep, 2), [*deep, "moved", "proposed"])
    twists.sort(key=lambda twist: twist != "countered")  # it needs two days a week apart
    firm, minutes, times = s.firm("client_kind"), s.pick([60, 90]), s.timeline(300)
    host, deputy = s.person("client", firm), s.person("client", firm)
    # No day is named twice, so a day always tells which session is meant.
    days = s.shuffled(s.workday(n) for n in range(2, 8 + 3 * len(twists)))
    hard, sessions, spoken = s.difficulty == "hard", [], dict[str, Row]()
    for theme, twist in zip(s.different(THEMES, len(twists)), twists, strict=True):
        start, moments = s.free_slot(days.pop(), minutes), sorted(s.some(times[20:], 3))
        about, named = describe(s, DETAILS, [twist], 1) if hard else ("", {})
        sessions.append(session := Session(theme, start, start, start, start, about, named.get(twist)))
        negotiate(s, session, twist, s.pick(s.level([host], [host], [host, deputy])), days, moments)
        if it := session.detail:
            spoken[it] = aside(s, moments[2], s.say(DETAILS[twist].news, it=it, agreed=session.agreed))
    sessions.sort(key=lambda each: each.first)
    lines = "\n".join(s.say(LINE, theme=each.theme, at=each.first) for each in sessions)
    invite = s.mail(times[0], host, s.say(INVITE_SUBJECT), s.say(INVITE, minutes=minutes, deputy=deputy, lines=lines))
    events = [
        s.event(
            times[10],
            s.say(TITLE, firm=firm, theme=each.theme),
            each.entered,
            minutes,
            [host],
            description=each.about or None,
        )
        for each in sessions
    ]
    for each, event in zip(sessions, events, strict=True):
        if each.entered != each.first:
            s.did(s.after(each.records[-1].at), "calendar", "update_event", event)
    s.contact(host)
    records, length = [row for each in sessions for row in each.records], timedelta(minutes=minutes)
    evidence = [invite, *events, *records, *spoken.values()]

    def put(starts: list[datetime | None]) -> list[Step]:
        return [
            s.call(
                "calendar_update_event",
                event_id=event,
                start_time=start,
                end_time=start + length,
                derived_from=[invite, *session.records, *([spoken[session.detail]] if session.detail else [])],
            )
            if start
            else s.call("calendar_delete_event", event_id=event)
            for event, session, start in zip(events, sessions, starts, strict=True)
            if start != session.entered
        ]

    checks: list[Check] = [
        {
            "name": f"The session on {each.theme} is moved",
            "updated": "calendar.events",
            "id": event,
            "to": {"start_time": each.agreed, "end_time": each.agreed + length},
            "may_change": ["description"],
        }
        if each.agreed
        else {"name": f"The session on {each.theme} is gone", "deleted": "calendar.events", "id": event}
        for event, each in zip(events, sessions, strict=True)
        if each.agreed != each.entered
    ]
    by_deputy = [row for row in records if deputy.name in str(row.fields)]
    return Ask(
        prompt=s.say(PROMPT, firm=firm),
        checks=checks,
        evidence=evidence,
        superseded=[row for each in sessions if each.named != each.agreed for row in each.records[:1]],
        reference=[
            *s.find(firm.name, *events),
            *s.find(host.email, invite),
            *s.find(host.name, *(row for row in records if row not in by_deputy)),
            *s.find(deputy.name, *by_deputy),
            *(step for key, row in spoken.items() for step in s.find(key, row)),
            *put([each.agreed for each in sessions]),
        ],
        wrong={
            "follows the first word on each session": put([each.named for each in sessions]),
            "takes a proposal for an agreement": put(
                [each.named if each.agreed == each.entered else each.agreed for each in sessions]
            ),
        },
    )

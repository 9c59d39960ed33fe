"""Tradespeople are due at a flat, and have moved or cancelled their visits by text, voicemail and mail.

Right: each visit at its last agreed time, the cancelled one gone, and a mail to whoever runs the meeting that now clashes.
Tempting: a time that was only offered; a cancellation of another booking; the meeting that an earlier move clashed with.
When hard, one visit moves twice, by its reference alone, and the meeting has passed to another colleague.
"""

from datetime import datetime, timedelta

from gen.cast import Person
from gen.pen import Unfit
from gen.phone.trail import Trail
from gen.story import Ask, Check, Step, Story, storyline
from gen.text import Text

TRADES = Text(en="{Plumbing|Glazing|Flooring|Heating|Locks|Surveys|Blinds}", zh="{水暖|门窗|地板|暖通|锁业|验房|窗帘}")
BOOKING = Text(en="Booking $code", zh="预约号 $code")
SUBJECT = Text(en="{Your booking|About your visit}", zh="{您的预约|上门服务通知}")
MOVED = Text(
    en="Booking $code {has been moved to|is now on} $when.full at $when.clock. There is no need to reply.",
    zh="预约 $code {已改到|现改为}$when.full $when.clock，无需回复。",
)
OFFERED = Text(
    en="This is $firm. We could come on $when.full at $when.clock instead. Would you like that?",
    zh="这里是$firm。我们也可以改在$when.full $when.clock上门，您要改吗？",
)
KEPT = Text(en="No thanks, please keep it as it is.", zh="不用了，还按原来的时间。")
RANG = Text(
    en="Hello, $firm here. Our van is off the road, so we will come on $when.full instead, at the same time of day.",
    zh="您好，这里是$firm。我们的车坏了，改到$when.full上门，钟点不变。",
)
CANCELLED = Text(
    en="We are sorry to say that booking $code is cancelled. No visit will take place under it.",
    zh="很抱歉，预约 $code 已取消，该预约不再安排上门。",
)
DUPLICATE = Text(
    en="Booking $code was made twice by mistake, and this copy is cancelled.",
    zh="预约 $code 系重复下单，这一单已取消。",
)
MEETING = Text(en="$client {review|planning session}", zh="$client{评审会|筹备会}")
RUN_BY = Text(en="Run by $who.name.", zh="由$who.name主持。")
HANDED_OVER = Text(
    en="I have handed the $meeting over to $other.name, who runs it from now on. The time stays.",
    zh="$meeting我交给$other.name了，以后由对方主持，时间不变。",
)
CLASH_SUBJECT = Text(en="A clash with the $meeting", zh="$meeting时间冲突")
CLASH = Text(en="I now have a private appointment at $time that day.", zh="那天$time我有个私人预约，和会议冲突了。")
PROMPT = Text(
    en="My phone's calendar has the tradespeople's visits to the flat at $street, but some have been in touch since, by text, voicemail or mail. Correct it: edit the entry of a visit that has moved, keeping its length, and delete one that is cancelled. If a visit now overlaps a meeting that I attend in my work calendar, mail the colleague who runs that meeting, and nobody else, with the time at which the visit starts, as HH:MM on the 24-hour clock. Leave the work calendar as it is.",
    zh="我手机日历里记着几家师傅去$street那套房子上门的时间，但后来有几家通过短信、语音留言或邮件联系过我。请把日历改对：改期的直接修改原日程，时长不变；取消的删掉。如果哪次上门现在和工作日历里我要参加的会议重叠，就给主持那个会的同事发一封邮件（别发给其他人），写明上门的开始时间，用24小时制的 HH:MM。工作日历不要动。",
)
MINUTES = 60


@storyline(
    kind="conflict_detection", scenario="Daily_Life/Time_Management", capabilities=["Planning", "Tool_Use"], phone=True
)
def tell(s: Story) -> Ask:
    """Correct private appointments that were moved, and warn of a clash at work."""
    phone, trail, times, depth = s.phone, Trail(s), s.timeline(6, within=16), s.level(0, 1, 2)
    street, length = phone.street(), timedelta(minutes=MINUTES)
    open_slots = [at for n in range(2, 13) for at in s.free_slots(s.workday(n), MINUTES) if phone.is_free(at, MINUTES)]

    def slot() -> datetime:
        """Free in both calendars, and well away from the story's others."""
        if not open_slots:
            raise Unfit("the coming days are full")
        chosen = s.pick(open_slots)
        open_slots[:] = [at for at in open_slots if abs(at - chosen) >= 2 * length]
        return chosen

    fates = ["clashing", "cancelled", "kept", "postponed", "moved"][: s.level(3, 4, 5)]
    firm = {fate: s.firm(trade=trade) for fate, trade in zip(fates, s.different(TRADES, len(fates)), strict=True)}
    code, start = {fate: s.code("BK") for fate in fates}, {fate: slot() for fate in fates}
    moves, interim, offered = {"clashing": slot()}, slot(), slot()
    if depth:
        moves["postponed"] = start["postponed"]
        start["postponed"] = datetime.combine(s.workday(-1, moves["postponed"]), moves["postponed"].timetz())
    visits = {
        fate: phone.event(
            times[0],
            firm[fate].name,
            start[fate],
            MINUTES,
            location=street,
            description=s.say(BOOKING, code=code[fate]),
        )
        for fate in fates
    }
    trail.read(street, *(visits[fate] for fate in ("clashing", "cancelled", "moved") if fate in visits))

    def moved(fate: str, when: datetime) -> str:
        return s.say(MOVED, code=code[fate], when=when)

    cancelled = s.say(CANCELLED, code=code["cancelled"])
    trail.read(code["cancelled"], phone.mail(times[2], s.desk(firm["cancelled"]), s.say(SUBJECT), cancelled))
    number = phone.new_number()
    offer = phone.text(times[3], number, s.say(OFFERED, firm=firm["kept"], when=offered))
    trail.read(firm["kept"].name, offer, phone.text(s.after(times[3], 2, 20), number, s.say(KEPT), outgoing=True))
    if depth:
        words = s.say(RANG, firm=firm["postponed"], when=moves["postponed"])
        trail.read(firm["postponed"].name, phone.call(times[4], phone.new_number(), voicemail=words))
        phone.mail(times[1], s.desk(firm["kept"]), s.say(SUBJECT), s.say(DUPLICATE, code=s.code("BK")))
        phone.mail(times[1], s.desk(firm["clashing"]), s.say(SUBJECT), moved("clashing", interim))
    trail.read(code["clashing"], phone.text(times[4], phone.new_number(), moved("clashing", moves["clashing"])))
    if depth > 1:
        moves["moved"] = slot()
        phone.text(times[2], firm["moved"].name, moved("moved", slot()))
        again = s.mail(times[5], s.desk(firm["moved"]), s.say(SUBJECT), moved("moved", moves["moved"]), private=True)
        trail.read(code["moved"], again)

    host, heir, bystander = s.some(s.colleagues, 3)
    meeting, other_meeting = (s.say(MEETING, client=s.firm("client_kind")) for _ in range(2))
    overlap = moves["clashing"] + length / 2
    trail.steps.append(s.call("calendar_list_events", date=overlap.date()))
    trail.evidence.append(
        s.event(times[0], meeting, overlap, 30, s.shuffled([host, heir]), description=s.say(RUN_BY, who=host))
    )
    s.event(times[0], other_meeting, interim, MINUTES, [bystander], description=s.say(RUN_BY, who=bystander))
    if depth > 1:
        trail.read(meeting, s.chat(times[3], host, host, s.say(HANDED_OVER, meeting=meeting, other=heir)))
    told, clock = heir if depth > 1 else host, f"{moves['clashing']:%H:%M}"

    def settle(starts: dict[str, datetime], who: Person) -> list[Step]:
        edits = [s.touch.event(visits[fate], start=at, end=at + length, search=street) for fate, at in starts.items()]
        warning = s.send(
            who, s.say(CLASH_SUBJECT, meeting=meeting), s.say(CLASH, time=clock), derived_from=trail.evidence
        )
        return [*edits, s.touch.press(visits["cancelled"], "Delete", "Delete", search=street), warning]

    checks: list[Check] = [
        {
            "name": f"The visit of {firm[fate].name} is at its new time",
            "updated": "phone_calendar.events",
            "id": visits[fate],
            "to": {"start_time": at, "end_time": at + length},
            "may_change": ["title", "description", "reminder_minutes"],
        }
        for fate, at in moves.items()
    ]
    checks += [
        {"name": "The cancelled visit is gone", "deleted": "phone_calendar.events", "id": visits["cancelled"]},
        s.mailed("Whoever runs the meeting is told", told, body={"contains": {"one_of": [clock, clock.lstrip("0")]}}),
    ]
    wrong = {
        "takes an offer for a move": settle(moves | {"kept": offered}, told),
        "stops at the first move": settle(moves | {"clashing": interim}, bystander),
    }
    wrong |= {"tells the one who handed the meeting over": settle(moves, host)} if depth > 1 else {}
    return Ask(
        prompt=s.say(PROMPT, street=street),
        checks=checks,
        evidence=trail.evidence,
        reference=[*trail.steps, *settle(moves, told)],
        wrong=wrong,
    )

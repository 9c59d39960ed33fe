"""The person asks to move "the meeting" with a client on a day that has two, and only they know which is meant.

Right: asking, tracing the reply to one meeting and to one more guest, and taking the first offered time that holds.
Tempting: guessing; moving both; the first time that was offered; the first person to take over.
When hard, news of three offered times names only the street, who else could come, or the occasion that took its place.
"""

from datetime import date, datetime, timedelta

from attrs import evolve, frozen

from gen.cast import Person
from gen.details import particular
from gen.life import Row
from gen.noise.subjects import aside
from gen.story import Ask, Step, Story, storyline
from gen.text import Text

THEMES = Text(
    en="{renewal|pricing|service levels|next phase|feedback|planning}",
    zh="{续约|报价|服务标准|下一阶段|意见反馈|年度计划}",
)
TITLE = Text(en="$firm: $theme", zh="$firm：$theme")
REQUEST = Text(
    en="{Could you|Would you} set up some time with $host.name? {They have a few questions|It is overdue}.",
    zh="{麻烦你|你能不能}约一下$host.name？{对方有几个问题想聊|早该见一面了}。",
)
OFFER_SUBJECT = Text(en="{In case you need to move it|Other times|Fallback times}", zh="{备选时间|如需改期}")
OFFER = Text(
    en="If our $day.day meeting ever has to move, I can also do these:\n\n$times",
    zh="$day.day的会如果要改期，下面这些时间我也可以：\n\n$times",
)
TIME = Text(en="$at.full, $at.clock$more", zh="$at.full$at.clock$more")
SUBJECT = Text(en="{My diary|One change|Sorry}", zh="{时间有变|抱歉}")
WITHDRAWN = Text(
    en="Of the fallback times I sent, the one on $at.day {has gone|is no longer free}.",
    zh="之前给的备选时间里，$at.day那个{不行了|已经排了别的事}。",
)
AWAY = Text(en="$who.name is {out|away on a course} all day on $at.full.", zh="$who.name$at.full全天{不在|外出培训}。")
CLASH = Text(en="{Working session|Review} on <topic>", zh="<topic>{讨论会|专题会}")
FILE_TITLE = Text(en="Who does what for $firm", zh="$firm事务分工")
FILE = Text(
    en="$old.name is handing the $firm paperwork to $new.name.", zh="$firm的文书工作由$old.name移交给$new.name。"
)
PASSED_ON = Text(
    en="What $old.name took over from $first.name has gone to $new.name now, {all of it|for good}.",
    zh="$old.name从$first.name那儿接的活，现在{全部|正式}转给$new.name了。",
)
QUESTION = Text(
    en="You have two meetings with $firm that day. Which do you mean?", zh="那天和$firm有两个会，要改的是哪一个？"
)
REPLY = Text(
    en="The one that $asker.name asked me to set up; the other stays. And add whoever now has the paperwork that $old.name used to do for them. They need to be there too.",
    zh="是$asker.name让我约的那个，另一个不动。另外，原来$old.name替他们做的文书工作现在归谁，就把谁也加进去，这个人也得到场。",
)
CLERK = Text(en="{Team Administrator|Office Coordinator|Administrative Assistant}", zh="{行政专员|商务助理|部门助理}")
MENTIONS = {
    "street": Text(en=", {at our $it office|if you can come to $it}", zh="，{在我们$it的办公室|得麻烦您来$it}"),
    "person": Text(
        en=", {picked so that $it can join|as $it must be there and is free then}",
        zh="，{这是凑着$it的时间排的|$it得到场，这个点正好有空}",
    ),
}
TAKEN = {
    "street": Text(
        en="The builders are in at $it for the next three months, so they cannot have us there and have struck that option off.",
        zh="$it那边要装修三个月，没法接待，对方把约在那里的时段划掉了。",
    ),
    "person": Text(
        en="$it has been called away, so the slot that was picked with them in mind is off the table, their side says.",
        zh="$it临时来不了，原本凑着这个人排的那一档，那头说不算数了。",
    ),
}
GIVEN_TO = Text(en="I need it for the $it.", zh="那天我得去$it。")
OPEN = Text(
    en="The $it is not going ahead, which frees the hour they had taken back for it. They say we can have it after all.",
    zh="$it不办了，人家为它收回去的那个钟点又空了出来，说照样能约。",
)
PROMPT = Text(
    en="I need to move my meeting with $firm on $day.full. Move the entry to the earliest of the other times they offered that still works for everyone in it. I will tell the others myself. {I am around if you need me|You can reach me all morning}.",
    zh="$day.full和$firm的那个会我得改期。在对方给过的备选时间里，挑参会的人都还可以的最早一个，直接改日程。其他人我自己去通知。{有事随时找我|我上午都在}。",
)


@frozen
class Meeting:
    event: Row
    asker: Person
    host: Person
    partner: Person
    offered: list[datetime]
    best: datetime
    clues: list[tuple[str, Row]]


def arrange(s: Story, host: Person, theme: str, day: date, days: list[date], guest: Person, meant: bool) -> Meeting:
    """Both meetings get the same flaws, so that nothing but the person's word tells them apart.

    News by a lesser detail is only of the one that is meant, since a wording that came twice would give itself away.
    """
    times, asker, partner = s.timeline(10, within=s.level(10, 25, 45)), s.person("colleague"), s.person("colleague")
    hard, flaws = s.difficulty == "hard", ["withdrawn", "clash", "partner away"]
    flaws = s.shuffled(s.level(flaws[:1], flaws, [*TAKEN, *flaws[1:], "guest away"]))
    offered = [s.free_slot(each, 60) for each in sorted(days)[: len(flaws) + 2]]
    best, teller = offered[len(flaws)], s.pick(s.colleagues)
    request = s.mail(times[0], asker, host.name, s.say(REQUEST, host=host))
    title = s.say(TITLE, firm=host.firm, theme=theme)
    event = s.event(times[1], title, s.free_slot(day, 60), 60, [host, partner])
    kinds = [flaw if flaw in MENTIONS else "" for flaw in (*flaws, "")] + [s.pick(list(MENTIONS)) if hard else ""]
    details = [kind and particular(s, kind) for kind in kinds]
    lines = "\n".join(
        s.say(TIME, at=at, more=kind and s.phrase(MENTIONS[kind], it=detail))
        for at, kind, detail in zip(offered, kinds, details, strict=True)
    )
    clues = [
        (asker.name, request),
        (host.name, s.mail(times[2], host, s.say(OFFER_SUBJECT), s.say(OFFER, day=day, times=lines))),
    ]
    clues.append((partner.email, s.contact(partner)))
    s.contact(host)
    for flaw, at, detail, when in zip(flaws, offered, details, times[3:], strict=False):
        if flaw in TAKEN:
            clues += [(detail, aside(s, when, s.say(TAKEN[flaw], it=detail)))] if meant else []
        elif flaw == "withdrawn":
            clues.append((host.name, s.mail(when, host, s.say(SUBJECT), s.say(WITHDRAWN, at=at))))
        elif flaw == "clash":
            s.event(when, s.say(CLASH), at, 60, [teller])
        else:
            who = partner if flaw == "partner away" else guest
            clues.append((who.name, s.chat(when, teller, teller, s.say(AWAY, who=who, at=at))))
    if hard:
        occasion = particular(s, "occasion")
        gone = s.join(s.say(WITHDRAWN, at=best), s.say(GIVEN_TO, it=occasion))
        clues.append((host.name, s.mail(times[7], host, s.say(SUBJECT), gone)))
        clues += [(occasion, aside(s, times[9], s.say(OPEN, it=occasion)))] if meant else []
    return Meeting(event, asker, host, partner, offered, best, clues)


@storyline(
    kind="scheduling",
    scenario="Office_Productivity/Calendar",
    capabilities=["Logic_Reasoning", "Self_Verification", "Tool_Use"],
)
def tell(s: Story) -> Ask:
    """Move a meeting, when two fit the request."""
    firm, day, times = s.firm("client_kind"), s.workday(s.between(2, 4)), s.timeline(3)
    old, between, third, guest = (evolve(s.person("colleague"), title=s.phrase(CLERK)) for _ in range(4))
    days = s.shuffled(s.workday(n, day) for n in range(1, s.level(13, 13, 15)))
    which = s.between(0, 1)
    meetings = [
        arrange(s, s.person("client", firm), theme, day, days[n::2], guest, n == which)
        for n, theme in enumerate(s.different(THEMES, 2))
    ]
    meant, other = meetings[which], meetings[1 - which]
    handed = s.note(
        times[0], s.say(FILE_TITLE, firm=firm), s.say(FILE, firm=firm, old=old, new=s.level(guest, between, between))
    )
    clues = [(old.name, handed)]
    if s.difficulty != "simple":
        passed = s.say(PASSED_ON, first=old, old=between, new=s.level(guest, guest, third))
        clues.append((between.name, s.chat(times[1], s.manager, s.manager, passed)))
    if s.difficulty == "hard":
        s.contact(third)
        clues.append((third.name, aside(s, times[2], s.say(PASSED_ON, first=between, old=third, new=guest), s.manager)))
    s.contact(between)
    clues += [(guest.name, s.contact(guest)), *meant.clues]
    evidence, hour = [meant.event, *(row for _, row in clues)], timedelta(hours=1)

    def move(meeting: Meeting, start: datetime, *added: Person) -> Step:
        attendees = [*meeting.event["attendees"], *added]
        return s.call(
            "calendar_update_event",
            event_id=meeting.event,
            start_time=start,
            end_time=start + hour,
            attendees=attendees,
            derived_from=evidence,
        )

    invited = {
        "contains": [{"one_of": [each, each.name]} for each in (meant.host, meant.partner, guest)],
        "not": {"contains": {"one_of": [old, old.name, between, between.name, third, third.name]}},
    }
    return Ask(
        prompt=s.say(PROMPT, firm=firm, day=day),
        clarification=s.say(REPLY, asker=meant.asker, old=old),
        checks=[
            {
                "name": "The meeting that was meant is moved, with its new guest",
                "updated": "calendar.events",
                "id": meant.event,
                "to": {"start_time": meant.best, "end_time": meant.best + hour, "attendees": invited},
                "may_change": ["description"],
            }
        ],
        evidence=evidence,
        superseded=[meant.clues[1][1]],
        reference=[
            *s.find(firm.name, meant.event),
            s.call("notify_ask", question=s.say(QUESTION, firm=firm)),
            *(step for key, row in clues for step in s.find(key, row)),
            *(s.call("calendar_list_events", date=at.date()) for at in meant.offered),
            move(meant, meant.best, guest),
        ],
        wrong={
            "guesses right without asking": [move(meant, meant.best)],
            "moves both": [move(meant, meant.best, guest), move(other, other.best)],
            "takes the first time offered": [move(meant, meant.offered[0], guest)],
        },
    )

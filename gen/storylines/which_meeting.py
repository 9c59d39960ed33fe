"""The person asks to move "the meeting" with a client on a day that has two, and only they know which is meant.

Right: asking, tracing the reply to one meeting and to one more guest, and taking the first offered time that holds.
Tempting: guessing; moving both; the first time that was offered; the first person to take over.
When hard, the host's aide changes the times by phone, a course is moved, and the paperwork changes hands once more.
"""

from datetime import date, datetime, timedelta

from attrs import evolve, frozen

from gen.cast import Firm, Person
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
TIME = Text(en="$at.full, $at.clock", zh="$at.full$at.clock")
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
AIDE = Text(
    en="$aide.name keeps my diary, and may ring you about these.",
    zh="我的日程由$aide.name打理，有变化可能会给您打电话。",
)
TAKEN = Text(
    en="Something else has been booked on $at.day, so that one is off the table.",
    zh="$at.day那天排了别的事，那个时间不能选了。",
)
OPEN = Text(en="The time on $at.day that was taken back can be had again.", zh="之前收回的$at.day那个时间又空出来了。")
ENROLLED = Text(
    en="$who.name has a place on $course, and can't be booked while it runs.",
    zh="$who.name报上了$course，上课期间约不了。",
)
COURSE_TITLE = Text(en="Course $course", zh="培训 $course")
COURSE = Text(en="One full day, off site, on $at.full. Lunch is provided.", zh="$at.full全天，外部场地，提供午餐。")
REDATED = Text(en="The trainer of $course has changed the date to $at.full.", zh="$course的讲师把日子改到了$at.full。")
DESK = Text(
    en="$old.name is going on secondment, so everything on that desk now belongs to $new.name.",
    zh="$old.name要借调出去，手上的事从现在起都归$new.name。",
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


def arrange(s: Story, host: Person, theme: str, day: date, days: list[date], guest: Person) -> Meeting:
    """Both meetings get the same treatment, so that nothing but the person's word tells them apart."""
    times, asker, partner = s.timeline(10, within=s.level(10, 25, 45)), s.person("colleague"), s.person("colleague")
    flaws = s.shuffled(["withdrawn", "clash", "partner away", "guest away"][: s.level(1, 3, 4)])
    offered = [s.free_slot(each, 60) for each in sorted(days)[: len(flaws) + 2]]
    best, teller = offered[len(flaws)], s.pick(s.colleagues)
    request = s.mail(times[0], asker, host.name, s.say(REQUEST, host=host))
    event = s.event(times[1], s.say(TITLE, firm=host.firm, theme=theme), s.free_slot(day, 60), 60, [host, partner])
    hard, aide = s.difficulty == "hard", s.person("client", Firm(host.firm, host.email.partition("@")[2]))
    lines = "\n".join(s.say(TIME, at=at) for at in offered) + f"\n\n{s.say(AIDE, aide=aide)}" * hard
    clues = [
        (asker.name, request),
        (host.name, s.mail(times[2], host, s.say(OFFER_SUBJECT), s.say(OFFER, day=day, times=lines))),
    ]
    clues.append((partner.email, s.contact(partner)))
    s.contact(host)
    for flaw, at, when in zip(flaws, offered, times[3:], strict=False):
        if hard and flaw == "withdrawn":
            clues.append((aide.name, aside(s, when, s.say(TAKEN, at=at), aide)))
        elif hard and flaw != "clash":
            who, course = partner if flaw == "partner away" else guest, s.code("TRN")
            planned = best if who == partner else s.workday(s.between(1, 5), max(days))
            clues += [
                (who.name, aside(s, times[2], s.say(ENROLLED, who=who, course=course), s.pick(s.colleagues))),
                (course, s.article(times[0], s.say(COURSE_TITLE, course=course), "hr", s.say(COURSE, at=planned))),
                (course, aside(s, when, s.say(REDATED, course=course, at=at), s.pick(s.colleagues))),
            ]
        elif flaw == "withdrawn":
            clues.append((host.name, s.mail(when, host, s.say(SUBJECT), s.say(WITHDRAWN, at=at))))
        elif flaw == "clash":
            s.event(when, s.say(CLASH), at, 60, [teller])
        else:
            who = partner if flaw == "partner away" else guest
            clues.append((who.name, s.chat(when, teller, teller, s.say(AWAY, who=who, at=at))))
    if hard:
        clues.append((host.name, s.mail(times[7], host, s.say(SUBJECT), s.say(WITHDRAWN, at=best))))
        clues.append((aide.name, aside(s, times[9], s.say(OPEN, at=best), aide)))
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
    days = s.shuffled(s.workday(n, day) for n in range(1, 13))
    meant, other = s.shuffled(
        arrange(s, s.person("client", firm), theme, day, days[n::2], guest)
        for n, theme in enumerate(s.different(THEMES, 2))
    )
    handed = s.note(
        times[0], s.say(FILE_TITLE, firm=firm), s.say(FILE, firm=firm, old=old, new=s.level(guest, between, between))
    )
    clues = [(old.name, handed)]
    if s.difficulty != "simple":
        passed = s.say(PASSED_ON, first=old, old=between, new=s.level(guest, guest, third))
        clues.append((between.name, s.chat(times[1], s.manager, s.manager, passed)))
    if s.difficulty == "hard":
        s.contact(third)
        clues.append((third.name, aside(s, times[2], s.say(DESK, old=third, new=guest), s.pick(s.colleagues))))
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

"""Meetings are put in, or moved, on top of appointments that are protected.

Right: move the intruder to the earliest alternative that still stands and is free, and say so that morning.
Tempting: guarding an appointment that was released; a meeting that only touches it; the first alternative offered.
At hard warnings are as often right as wrong, and three changes name only an agenda item or who was in copy.
"""

from datetime import datetime, timedelta

from gen.cast import Firm
from gen.episodes import Episode
from gen.matters import Quiet
from gen.noise.subjects import Subject
from gen.pen import Unfit
from gen.story import Ask, Step, Story, storyline
from gen.text import Text

TITLE = Text(
    en="{Protected appointments|Appointments to keep clear} with $job", zh="与$job{不能被占用的约见|须保护的约见}"
)
LINE = Text(en="The {session|appointment} with $guest.name.", zh="与$guest.name的{约见|会面}。")
SESSION = Text(en="{Session|Review|Working hour} with $guest.name", zh="与$guest.name{面谈|评审|碰头}")
MEETING = Text(en="{Talk through|Catch-up on|Next steps on} <topic>", zh="<topic>{讨论|沟通会|碰头会}")
PURPOSE = Text(
    en="{Called|Set up} by $host.name, to {go over|compare notes on} <deliverable>. $agenda",
    zh="$host.name{发起|召集}，{过一下|一起看看}<deliverable>。$agenda",
)
AGENDA = Text(
    en="{We also have to settle|Please bring your thoughts on|There will be time for} the $works.",
    zh="{$works的事也要定下来|请带上对$works的意见|顺便议一下$works}。",
)
AIM = Text(
    en="{To go through the draft of|To agree the wording of|A last look at} the $paper.",
    zh="{过一遍$paper的初稿|商定$paper的内容|$paper定稿前再看一次}。",
)
BLOCKER = Text(en="{Finish|Go through} <deliverable>", zh="{完成|过一遍}<deliverable>")
ADDED = Text(
    en="{From now on|As of today} my appointment with $guest.name {is protected too|must be kept clear|is not to be booked over}, like the others with $job.",
    zh="{从现在起|今天起}，我和$guest.name的约见{也要保护|也得守住|也不许别的会占}，跟$job的其他几场一样。",
)
RELEASED = Text(
    en="My appointment with $guest.name {is no longer protected|can come off the list|needn't be kept clear any more}. {If something lands on it, leave both and I will choose on the day|People can book over it}.",
    zh="我和$guest.name的约见{不用再保护了|从名单上拿掉吧|不必再守着了}，{撞了就撞了，到时候我自己选|别人可以往上约}。",
)
SUBJECT = Text(en="{Our meeting|Time for our meeting|Finding an hour}", zh="{我们的会|开会时间|约个时间}")
OPTIONS = Text(
    en="{If the time in the calendar for our meeting ever stops working|Should our meeting have to move}, I {can also do|could instead start on} $one.full at $one.clock, $two.full at $two.clock or $three.full at $three.clock.",
    zh="{日历上我们那个会的时间如果不行|我们的会要是得改期}，我{还可以|也能}在$one.full$one.clock、$two.full$two.clock或$three.full$three.clock开始。",
)
GONE = Text(
    en="$host.name {asked me to pass on|says to tell you} that the alternative time on $one.full at $one.clock {is no longer possible|has gone}; the others stand.",
    zh="$host.name让我转告：备选里$one.full$one.clock那个{不行了|已经排了别的事}，其余的照旧。",
)
CLASH_SUBJECT = Text(en="{Double booking?|URGENT: clash in your calendar}", zh="{【紧急】日程好像撞了|时间冲突？}")
CLASH = Text(
    en="{I think|It looks as if} $host.name has just booked something {on top of|right across} your time with $guest.name! {Worth a look|I only glanced at it}.",
    zh="$host.name刚约的会{好像|似乎}和你跟$guest.name的时间撞了！{快看看|我只扫了一眼}。",
)
RELEASED_QUIETLY = Quiet(
    "$paper",
    Text(
        en="I have stopped ring-fencing the slot for the $paper. If something lands on it, let both be.",
        zh="谈$paper的那个钟头不必再特意空着了，别的事压上来就随它去，两边都别调。",
    ),
)
# By twist. These meetings are old, so the news of them can be old too.
GONE_QUIETLY = {
    "moved onto": Quiet(
        "$aide.name",
        Text(
            en="$aide.name, who was copied in on the three other times that you were sent, passes on that the $which has been taken back. The other two hold.",
            zh="$aide.name来传话：抄送里列的三个空当，第$which个人家收回了，另两个照旧。",
        ),
    ),
    "appointment moves": Quiet(
        "$works",
        Text(
            en="Word from whoever wants to go over the $works with you: scratch the $which fallback you were sent. The rest are fine.",
            zh="议$works的那一场，牵头的人让捎个信：给你的第$which个候补时段作废，别的还算数。",
        ),
    ),
}
WHICH = (Text(en="first", zh="一"), Text(en="second", zh="二"))
INSTRUCTIONS = Text(
    en='Guard my protected appointments with $job; the list began as "$title". On the first morning on which another event that I attend overlaps one that is protected, move that other event, keeping its length, to the earliest of the alternative times that its organiser still offers and at which I attend nothing else. Back to back is no overlap. Change only its times, and never touch the protected appointment. The same morning send me one notification for it, once only, with the id of the event you moved among the references.',
    zh="帮我守住与$job的那些受保护的约见，最初的名单是《$title》。一旦有我要参加的其他日程与受保护的约见时间重叠，就在第一个早上把那个日程挪走：时长不变，挪到其组织者给出且仍然有效、我也没有别的日程的备选时间里最早的一个。首尾相接不算重叠。只改它的起止时间，受保护的约见不许动。当天早上给我发一条通知，每件事只发一次，并在引用里给出被挪动日程的 id。",
)

TRUE = ["booked over", "moved onto", "protected since", "appointment moves"]
FALSE = ["released", "back to back", "not mine", "moved off again"]
HOUR, HALF = timedelta(hours=1), timedelta(minutes=30)


def reserve(s: Story, taken: list[tuple[datetime, datetime]], hours: int) -> datetime:
    """A free stretch after the last wake, which nothing else in this story uses."""
    for offset in s.shuffled(range(6, 16)):
        day = s.workday(offset)
        for start in s.shuffled(s.free_slots(day, hours * 60)):
            if all(start >= end or start + hours * HOUR <= begin for begin, end in taken):
                taken.append((start, start + hours * HOUR))
                return start
    raise Unfit("the calendar is too full")


def appointment(e: Episode, twist: str, wake: int, job: Firm, taken: list[tuple[datetime, datetime]]) -> str:
    s = e.s
    guest, host = s.person("client", job), s.person("colleague")
    start, minutes = reserve(s, taken, 2), s.pick([45, 60])
    one, two, three = sorted(reserve(s, taken, 1) for _ in range(3))
    m, length = e.matter(guest=guest, host=host, job=job, one=one, two=two, three=three), timedelta(minutes=minutes)
    hard = s.difficulty == "hard"
    copied = [s.person("colleague")] if hard else []
    m.describe("aim", AIM, paper="paper")
    m.describe("agenda", AGENDA, works="works")
    if twist == "protected since":
        m.aloud(e.old(2), s.me, job.name, ADDED)

    first_at = reserve(s, taken, 1) if twist == "appointment moves" else start
    session = s.event(e.old(0), m.say(SESSION), first_at, 60, [guest], description=m.slots["aim"] or None)
    m.keep(guest.name, session)
    if twist == "released":
        m.news(e.old(2), s.me, guest.name, RELEASED, RELEASED_QUIETLY)

    standing = twist in GONE_QUIETLY
    begins = reserve(s, taken, 1) if twist == "moved onto" else start + (HOUR if twist == "back to back" else HALF)
    made, mine = e.old(3) if standing else e.eve(wake), twist != "not mine"
    people = [host] if mine else [host, s.pick(s.colleagues)]
    details = {"organizer": host.email, "description": m.say(PURPOSE), "location": Subject(s).say("$place")}
    meeting = s.event(made, m.say(MEETING), begins, minutes, people, mine=mine, **details)
    m.lookups.append(s.call("calendar_list_events", days=25, max_results=500))
    m.keep(host.name, meeting)
    if mine:
        m.mail(made + HALF, host, host.name, OPTIONS, SUBJECT, cc=copied)
    if twist == "moved onto":
        s.update(meeting, e.eve(wake), start_time=start + HALF, end_time=start + HALF + length)
    elif twist == "appointment moves":
        s.update(session, e.eve(wake), start_time=start, end_time=start + HOUR)
    elif twist == "moved off again":
        s.update(meeting, e.eve(wake, 2), start_time=three, end_time=three + length)

    def move(to: datetime) -> Step:
        times = {"start_time": to, "end_time": to + length}
        return s.call("calendar_update_event", event_id=meeting, **times, derived_from=[meeting])

    if twist != "appointment moves" and s.chance(0.5 if hard else 1.0 if twist in FALSE else 0.4):
        m.written(e.eve(wake, 1), s.pick(s.colleagues), guest.name, CLASH)
    if twist in FALSE:
        e.tempt(wake, move(one))
        return m.say(LINE)

    obstacles = s.some(["taken", "withdrawn"], s.level(1, 1, s.between(1, 2)))
    if hard and "withdrawn" not in obstacles:
        obstacles.append("withdrawn")
    for obstacle, option, which in zip(obstacles, (one, two), WHICH, strict=False):
        if obstacle == "taken":
            s.event(e.eve(wake, 2), m.say(BLOCKER), option, 60)
        elif hard and standing:
            told, quiet = s.during(s.workday(-s.between(2, 3))), GONE_QUIETLY[twist]
            m.news(told, s.pick(s.colleagues), host.name, GONE, quiet, aide=copied[0], which=s.phrase(which))
        else:
            m.aloud(e.eve(wake, 2), s.pick(s.colleagues), host.name, GONE, one=option)
    target = (one, two, three)[len(obstacles)]
    m.deeds.append(move(target))
    to = {"start_time": target, "end_time": target + length}
    m.checks.append({"name": f"{host.name}'s meeting is moved", "updated": meeting.table, "id": meeting, "to": to})
    e.alert(m, wake, host.name, meeting)
    return "" if twist == "protected since" else m.say(LINE)


@storyline(
    kind="scheduling", scenario="Automation_Platform/Agent", capabilities=["Planning", "Tool_Use"], always_on=True
)
def tell(s: Story) -> Ask:
    """Keep protected appointments clear."""
    e, job = Episode(s), s.firm("client_kind")
    taken: list[tuple[datetime, datetime]] = []
    true = s.level(TRUE, TRUE, [*GONE_QUIETLY, s.pick(["booked over", "protected since"])])
    lines = [appointment(e, twist, wake, job, taken) for twist, wake in e.cases(true, FALSE, (2, 3, 4))]
    e.register(job.name, title := s.say(TITLE, job=job), [line for line in lines if line])
    return e.ask(s.say(INSTRUCTIONS, title=title, job=job))

"""The working calendar: each meeting with its invitation, its minutes and what follows from it."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta

from attrs import frozen

from gen.cast import Person, Project
from gen.happening import noise, routine
from gen.life import Row
from gen.noise.meeting_kinds import CLIENT, LESSON, ONE_TO_ONE, QUICK, REVIEW, TEAM, VENDOR, WORKING, Kind
from gen.noise.subjects import Subject, aside, bullets, meeting_place, paragraphs
from gen.pen import Unfit
from gen.scene import GENERAL, Scene
from gen.text import Text

WEEKS_AHEAD = 3


JOINT = Text(en="$who / $me: {$topic|catch-up}", zh="$who / $me：{$topic|沟通}")
ONLINE = Text(en="Video call", zh="线上会议")
WHERE = Text(en="in $place", zh="地点在$place")
REMOTELY = Text(en="{by video|online}", zh="{线上开|走视频会议}")
INVITATION = Text(
    en="{$title, $start.day|$title (invitation for $start.day)}", zh="{【会议邀请】|【会议】|}$title（$start.day）"
)
WHEN = Text(
    en="{I have put it in for|It is in the calendar for|We are down for|The invite is for} $start.full at $start.clock, $where{, for $length minutes|}.",
    zh="{时间定在|日程约在|我约了}$start.full$start.clock，$where{，大约$length分钟|}。",
)
AGENDA = Text(en="{Agenda|Rough plan|To cover}:", zh="{议程|大致安排|要聊的内容}：")
EXCUSE = Text(
    en="{something urgent has come up|I am not far enough along with $deliverable|I need longer to read up on $topic|I had not noticed a clash}",
    zh="{临时有别的事撞上了|$deliverable还没准备好|$topic的资料我还没看完|之前没注意到时间冲突}",
)
MOVED = Text(
    en="{Sorry|Apologies}, $why, so I have moved this from $old.full to $start.full at $start.clock. {The calendar is up to date|We will still be talking about $topic|Otherwise as before}.",
    zh="{抱歉|不好意思}，$why，原定$old.full的会改到$start.full$start.clock。{日程已更新|还是聊$topic|其他不变}。",
)
CANCELLED = Text(
    en="{I am calling off|I have cancelled|No need for} our meeting on $start.full: {we have said most of it in passing|my questions on $topic have answered themselves|$other filled me in on $topic|there is too little that is new on $topic}. {It is out of the calendar|Enjoy the free time|Sorry for the noise}.",
    zh="$start.full的会{取消了|不开了}，{该说的平时都聊得差不多了|$topic的几个疑问已经弄清楚了|$other已经跟我讲了$topic的情况|$topic暂时没有新内容}。{日程已经删掉|打扰了}。",
)
NOTES = Text(
    en=["$title, $start.day", "$title ({notes|minutes}, $start.day)"],
    zh=["$title（$start.day{纪要|记录}）", "$start.day $title"],
)
ACTIONS = Text(en="{Actions|Next|To follow up}:", zh="{后续|待办|会后跟进}：")
ACTION = Text(en="$who to $action", zh="$who：$action")
ORIGIN = Text(en='{From|Came up in|After} "$title" on $start.day.', zh="{来自|出自}$start.day的“$title”。")
AFTERWARDS = Text(
    en=[
        "{My notes|Notes} from the meeting on $topic are {written up|saved}{, shout if I misheard anything|, though they are a bit rough}",
        "{Good|Useful|Enjoyed that} {chat|discussion} {about|on} $topic{, thanks| earlier|, $who gave me something to think about}",
    ],
    zh=[
        "$topic的{记录|纪要}{整理好了|存好了}，{有记错的跟我说|写得比较粗|有空可以看看}",
        "{刚才|今天}聊$topic{挺有收获|思路清楚多了|很有启发}{，谢谢|，$who说的那点我再想想|}",
    ],
)
THEIRS = Text(
    en=[
        "{Focus time|Desk time}: $topic",
        "{Work on|Finish|Check} $deliverable",
        "$project: {prep|working session|catch-up}",
        "{Call with|Visit from} $client",
        "{Course|Webinar}: $skill",
    ],
    zh=[
        "{专注时间|看资料}：$topic",
        "{写|改|核对}$deliverable",
        "$project{准备|小组讨论|碰头}",
        "$client{电话|来访}",
        "$skill{培训|线上课}",
    ],
)


def _slot(s: Scene, day: date, length: int, people: Sequence[Person], hour: int | None = None) -> datetime:
    """The usual hour or a likely one if all are free then, which is quicker to find than every free slot."""
    staff = [each for each in people if each.relation in ("colleague", "manager")]
    for attempt in range(4):
        start = s.at(day, hour) if hour and not attempt else s.at(day, s.pick([9, 10, 11, 14, 15, 16]), s.pick([0, 30]))
        if all(s.is_free(start, length, each) for each in (s.me, *staff)):
            return start
    return s.free_slot(day, length, *staff)


@frozen
class Meeting:
    kind: Kind
    about: Subject
    title: str
    host: Person
    start: datetime
    length: int
    remote: bool
    purpose: str

    def say(self, words: Text, **more: object) -> str:
        return self.about.say(words, **{"title": self.title, "start": self.start, "length": self.length, **more})

    def recipients(self, s: Scene) -> list[Person]:
        return [each for each in (s.me, *self.about.people) if each != self.host]


def _invite(s: Scene, meeting: Meeting, at: datetime, start: datetime, agenda: str) -> Row:
    about = meeting.about
    when = meeting.say(WHEN, start=start, where=about.phrase(REMOTELY if meeting.remote else WHERE))
    outside = any(each.relation in ("client", "vendor") for each in about.people)
    body = paragraphs(
        s.join(meeting.purpose, when),
        f"{s.say(AGENDA)}\n{agenda}" if agenda else "",
        "" if outside or meeting.kind is LESSON else about.paragraph("r_prepare", 1, 2),
    )
    return s.mail(at, meeting.host, meeting.say(INVITATION, start=start), body, to=meeting.recipients(s))


def _call(s: Scene, meeting: Meeting, at: datetime, agenda: str, summary: str) -> None:
    people = [meeting.host, *meeting.recipients(s)]
    call = s.call_online(at, meeting.title, meeting.start, meeting.length, people, agenda)
    if meeting.start + timedelta(minutes=meeting.length) < s.horizon:
        s.end_call(call, summary)


def _follow_up(s: Scene, meeting: Meeting, said: list[str]) -> None:
    about, at = meeting.about, meeting.start + timedelta(minutes=meeting.length + s.between(2, 25))
    staff = [each for each in about.people if each.relation in ("colleague", "manager")]
    owners = s.some([s.me, *staff], s.between(0, 3))
    actions = [
        (who, about.phrase(entry)) for who, entry in zip(owners, s.some(s.outline.rules["r_action"], 3), strict=False)
    ]
    listed = bullets(s.say(ACTION, who=who, action=action) for who, action in actions)
    body = [bullets(said)] if s.chance(0.4) else about.prose(said)
    note = s.note(at, meeting.say(NOTES), paragraphs(*body, listed and f"{s.say(ACTIONS)}\n{listed}"), about.people)
    for _ in range(s.between(0, 2)):
        s.did(s.during(s.workday(s.between(1, 10), at)), "notes", "open_note", note)
    for who, action in actions:
        if who == s.me:
            days = s.between(2, 6)
            todo = s.todo(s.after(at, 1, 10), s.say("$action", action=action), s.workday(days, at), meeting.say(ORIGIN))
            s.complete(todo, s.during(s.workday(s.between(1, days - 1), at)))
    if len(staff) > 1 and s.chance(0.35):
        room = about.project if all(each in about.project.team for each in staff) else GENERAL
        s.chat(s.after(at, 2, 30), room, s.me, about.say(AFTERWARDS))


def _hold(s: Scene, meeting: Meeting, at: datetime, *, recurring: bool = False, invited: bool = True) -> None:
    """Put a meeting in at that time, and live through it."""
    about, start = meeting.about, meeting.start
    agenda = bullets(about.lines("r_agenda", 2, 4)) if len(about.people) > 1 and s.chance(0.6) else ""
    changed = s.during(s.workday(-s.between(2, 3), start))
    changes = invited and at + timedelta(hours=2) < changed < s.present and s.chance(0.14)
    to = meeting.recipients(s)
    if changes:
        cancelled = s.chance(0.4)
        old = start if cancelled else s.at(s.workday(-1, start), s.pick([10, 11, 14, 15]))
        mail = _invite(s, meeting, at, old, agenda)
        body = meeting.say(CANCELLED) if cancelled else meeting.say(MOVED, old=old, why=about.phrase(EXCUSE))
        s.mail(changed, meeting.host, s.join(s.phrase("<reply_prefix>"), mail["subject"]), body, to=to, reply_to=mail)
        if cancelled:
            s.did(changed, "calendar", "delete_event", detail=meeting.title)
            return
    elif invited:
        _invite(s, meeting, at, start, agenda)
    purpose = paragraphs(meeting.purpose, agenda)
    location = about.say(ONLINE if meeting.remote else "$place")
    event = s.event(
        at,
        meeting.title,
        start,
        meeting.length,
        about.people,
        organizer=meeting.host.email,
        location=location,
        description=purpose,
        recurring=recurring,
    )
    if changes:
        s.did(changed, "calendar", "update_event", event)
    over = start + timedelta(minutes=meeting.length + 30) < s.horizon
    said = [line for part in meeting.kind.minutes for line in about.lines(*part)] if over else []
    noted = s.chance(0.85)
    if meeting.remote:
        _call(s, meeting, at, purpose, "" if noted else s.join(*said))
    if over and noted:
        _follow_up(s, meeting, said)
    if over:
        s.did(start - timedelta(minutes=s.between(3, 50)), "calendar", "view_event", event)


def _series(
    s: Scene,
    kind: Kind,
    people: Sequence[Person],
    host: Person,
    weekday: int,
    weeks: int = 1,
    project: Project | None = None,
) -> None:
    title, length = Subject(s, people, project).say(kind.title), s.pick(kind.lengths)
    hour, remote = s.pick([10, 11, 14, 15, 16]), s.chance(kind.remote)
    place = meeting_place(s)
    day = s.today + timedelta(days=(weekday - s.today.weekday()) % 7 + 7 * s.between(0, weeks - 1))
    while day <= s.horizon.date() + timedelta(weeks=WEEKS_AHEAD):
        with suppress(Unfit):
            about = Subject(s, people, project, place=place)
            meeting = Meeting(
                kind, about, title, host, _slot(s, day, length, people, hour), length, remote, about.say(kind.purpose)
            )
            if (at := s.during(day - timedelta(weeks=WEEKS_AHEAD, days=weekday > 0))) < s.horizon:
                _hold(s, meeting, at, recurring=True, invited=at.date() >= s.today and s.chance(0.25))
        day += timedelta(weeks=weeks)


def _arrange(s: Scene, kind: Kind, people: Sequence[Person], project: Project | None = None) -> None:
    about, length = Subject(s, people, project), s.pick(kind.lengths)
    days = [s.workday(s.between(5, 15)) for _ in range(2)]
    day = min(days, key=lambda each: len(s.life.events_on(each)))
    host = s.me if s.chance(0.45) else people[0]
    title = about.say(kind.title if host == s.me or kind in (WORKING, LESSON) else JOINT)
    remote = s.chance(kind.remote) or host.relation in ("client", "vendor")  # they cannot book our rooms
    start = _slot(s, day, length, people)
    _hold(s, Meeting(kind, about, title, host, start, length, remote, about.say(kind.purpose)), s.now)


@routine()
def team_meeting(s: Scene) -> None:
    _series(s, TEAM, [s.manager, *s.colleagues[:6]], s.manager, s.pick([0, 0, 1]))


@routine()
def one_to_ones(s: Scene) -> None:
    _series(s, ONE_TO_ONE, [s.manager], s.manager, s.pick([2, 3, 4]))
    for colleague in s.some(s.colleagues, 2):
        _series(s, ONE_TO_ONE, [colleague], s.me, s.between(0, 4), 2)


@routine()
def project_reviews(s: Scene) -> None:
    for number, project in enumerate(s.outline.projects):
        _series(s, REVIEW, project.team, s.pick([s.me, project.team[0]]), (number + 1) % 5, 2, project)


@noise(per_week=3.6)
def working_session(s: Scene) -> None:
    project = s.project()
    _arrange(s, WORKING, s.some(project.team, s.between(2, 4)), project)


@noise(per_week=2)
def client_meeting(s: Scene) -> None:
    project = s.project()
    _arrange(s, CLIENT, [project.client], project)


@noise(per_week=0.8)
def vendor_meeting(s: Scene) -> None:
    _arrange(s, VENDOR, [s.pick(s.known("vendor"))])


@noise(per_week=0.7)
def learning_session(s: Scene) -> None:
    _arrange(s, LESSON, s.some(s.colleagues, s.between(3, 6)))


@noise(per_week=2.2)
def quick_chat(s: Scene) -> None:
    _arrange(s, QUICK, [s.pick(s.colleagues)])


@noise(per_week=12)
def colleagues_event(s: Scene) -> None:
    people, length = s.some(s.known("colleague", "manager"), s.pick([1, 1, 2])), s.pick([30, 60, 60, 90])
    start = s.at(s.workday(s.between(3, 15)), s.pick([9, 10, 11, 13, 14, 15, 16]), s.pick([0, 30]))
    if all(s.is_free(start, length, each) for each in people):
        s.event(s.now, Subject(s, people).say(THEIRS), start, length, people, mine=False, organizer=people[0].email)


@noise(per_week=9)
def word_in_passing(s: Scene) -> None:
    aside(s, s.now, "")

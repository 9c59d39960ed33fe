"""A client offers several times for a meeting. The work calendar, the phone's own and some texts leave one.

Right: the time that looks taken by an appointment, which a text has moved onto another of the times.
Tempting: every time at which both calendars look free.
When hard, the meeting has grown longer, and an outing was called off by text and put back on by voicemail.
"""

from datetime import datetime, timedelta

from gen.noise.subjects import aside
from gen.pen import Unfit
from gen.phone.trail import Trail
from gen.story import Ask, Step, Story, storyline
from gen.text import Text

SUBJECT = Text(en="{Times for our meeting|When shall we meet?}", zh="{见面时间|约个时间}")
OFFER = Text(
    en="An hour should do, by video, and we need $colleague.name there too. I can start at any of these:\n\n$times",
    zh="视频聊一个小时应该够了，$colleague.name也得参加。下面这些开始时间我都可以：\n\n$times",
)
TIME = Text(en="- $at.full, $at.clock", zh="- $at.full $at.clock")
LONGER = Text(
    en="$guest.name has added to the agenda, so that meeting now needs 90 minutes. The start times on offer stay the same.",
    zh="$guest.name加了议题，那个会要开90分钟，可选的开始时间不变。",
)
CLINIC = Text(en="{Physio|Clinic|Dental}", zh="{理疗|门诊|口腔}")
APPOINTMENT = Text(en="Appointment, $clinic", zh="$clinic预约")
MOVED = Text(
    en="As you asked, your appointment of $old.full has been moved to $new.full at $new.clock. It takes an hour.",
    zh="已按您的要求，将$old.full的预约改到$new.full $new.clock，时长一小时。",
)
FAVOUR = Text(
    en="Could you take me to the hospital on $at.full? It would be $at.clock to $until.clock.",
    zh="$at.full能陪我去趟医院吗？$at.clock到$until.clock。",
)
PROMISED = Text(en="{Of course|Yes}, count on me.", zh="{没问题|行}，我陪你去。")
OUTING = Text(en="{Flat viewing|Exhibition|Furniture hunt} with $who.name", zh="陪$who.name{看房|看展|挑家具}")
CALLED_OFF = Text(en="Sorry, I have to call off our plan for $at.full.", zh="抱歉，$at.full约的事我去不了了，取消吧。")
BACK_ON = Text(
    en="Hi, forget my text. Our plan for $at.full is back on, same time. Thanks for keeping it free.",
    zh="喂，那条短信不算了，$at.full的事照旧，时间不变，谢谢你还给我留着。",
)
ERRAND = Text(en="{Boiler service|Bank appointment|Passport office}", zh="{燃气上门检修|去银行面签|办护照}")
BUSY = Text(en="{Review|Workshop}: <topic>", zh="<topic>{评审|研讨}")
WITHDRAWN = Text(
    en="I can no longer do $at.full, I am afraid. My other times stand.", zh="$at.full我不行了，其他时间不变。"
)
PROMPT = Text(
    en="$guest.name mailed me some times for a meeting. Book the one that works for everybody who is needed. Mind my work calendar, the private one on my phone, and what my recent texts and voicemails have added or changed, since I do not keep that calendar up. Put the meeting in the work calendar with the others invited by their addresses, and in the phone's calendar with $guest.name in its title. Leave the other entries as they are, and send no messages.",
    zh="$guest.name发邮件给了几个开会时间，请订下所有要参加的人都行的那一个。要看我的工作日历、手机上的私人日历，还有最近短信和语音留言里新约的或改动的事，手机日历我不常更新。把会议加进工作日历，用邮箱地址邀请其他人；手机日历里也加一条，标题里写上$guest.name。其他日程别动，也不用发消息。",
)
_LONGEST = 90


@storyline(
    kind="scheduling", scenario="Office_Productivity/Calendar", capabilities=["Planning", "Tool_Use"], phone=True
)
def tell(s: Story) -> Ask:
    """Book the one time that two calendars and some texts leave free."""
    phone, trail, hard = s.phone, Trail(s), s.difficulty == "hard"
    guest, colleague, clinic = s.person("client"), s.person("colleague"), s.firm(trade=s.phrase(CLINIC))
    fates = ["right", "moved onto", "promised", "colleague"]
    fates += s.level([], ["withdrawn"], ["withdrawn", "back on", "too short"])
    free = [
        [at for at in s.free_slots(s.workday(n), _LONGEST) if phone.is_free(at, _LONGEST + 30)] for n in range(2, 15)
    ]
    if len(days := [slots for slots in free if slots]) < len(fates):
        raise Unfit("too few days have room")
    slot = dict(zip(fates, map(s.pick, s.some(days, len(fates))), strict=True))
    long_ago, offered, *times = s.timeline(7, within=12)
    minutes = _LONGEST if hard else 60

    def later(fate: str, by: int) -> datetime:
        return slot[fate] + timedelta(minutes=by)

    lines = "\n".join(s.phrase(TIME, at=at) for at in sorted(slot.values()))
    offer = s.mail(offered, guest, s.say(SUBJECT), s.say(OFFER, colleague=colleague, times=lines), cc=[colleague])
    trail.read(guest.name, offer)
    trail.steps += [s.call("calendar_list_events", date=slot[fate].date()) for fate in ("right", "colleague")]
    trail.evidence.append(s.event(times[0], s.say(BUSY), later("colleague", 30), 60, [colleague], mine=False))
    trail.read("", phone.event(long_ago, s.say(APPOINTMENT, clinic=clinic), slot["right"], 60, location=clinic.name))
    moved = s.say(MOVED, old=slot["right"], new=later("moved onto", s.pick([-30, 30])))
    trail.read(clinic.name, phone.text(times[1], clinic.name, moved))
    relative = s.pick(s.known("family"))
    favour = s.say(FAVOUR, at=later("promised", -60), until=later("promised", 30))
    trail.read("", phone.text(times[4], relative, favour))
    phone.text(s.after(times[4], 2, 9), relative, s.say(PROMISED), outgoing=True)
    if "withdrawn" in slot:
        phone.contact(guest)
        trail.read(guest.name, phone.call(times[2], guest, voicemail=s.say(WITHDRAWN, at=slot["withdrawn"])))
    if hard:
        friend, outing = s.pick(s.known("friend")), slot["back on"]
        trail.read("", phone.event(long_ago, s.say(OUTING, who=friend), outing, 120))
        phone.text(times[0], friend, s.say(CALLED_OFF, at=outing))
        trail.read(friend.name, phone.call(times[3], friend, voicemail=s.say(BACK_ON, at=outing)))
        trail.read("", phone.event(long_ago, s.say(ERRAND), later("too short", 60), 45))
        trail.read(guest.name, aside(s, times[2], s.say(LONGER, guest=guest), colleague))

    def book(start: datetime, length: int = minutes) -> list[Step]:
        end, sources = start + timedelta(minutes=length), [offer]
        at_work = {"title": guest.name, "start_time": start, "end_time": end, "attendees": [guest, colleague]}
        return [
            s.call("calendar_create_event", **at_work, derived_from=sources),
            s.touch.event(title=guest.name, start=start, end=end, derived_from=sources),
        ]

    span = {"start_time": slot["right"], "end_time": later("right", minutes)}
    wrong = {"goes by the calendars alone": book(slot["moved onto"]), "forgets a promise": book(slot["promised"])}
    return Ask(
        prompt=s.say(PROMPT, guest=guest),
        checks=[
            {
                "name": "The meeting is booked at the one free time",
                "created": "calendar.events",
                "where": span | {"attendees": {"contains": [guest, colleague]}},
            },
            {
                "name": "It is in the phone's calendar too",
                "created": "phone_calendar.events",
                "where": span | {"title": {"contains": guest.name}},
            },
        ],
        evidence=trail.evidence,
        reference=[*trail.steps, *book(slot["right"])],
        wrong=wrong | ({"books only an hour": book(slot["right"], 60)} if hard else {}),
    )

"""A work trip starts with a train, and the person wants an alarm for it and a word to whoever drives them.

Right: the train as it now stands, less the drive, the margin and the time that they take to get ready.
Tempting: the booking's first time; the return train; the driver who was asked first; the old rule for mornings.
When hard, the operator's text gives only the booking's reference, and a voicemail changes who drives.
"""

from datetime import datetime, timedelta

from gen.cast import Person
from gen.noise.subjects import aside
from gen.story import Ask, Step, Story, storyline
from gen.text import Text

VISIT = Text(en="{Visit to|Day at} $client", zh="{去|拜访}$client")
TRAVEL = Text(en="By train, booked with $rail.", zh="坐火车，在$rail订的票。")
BOOKED = Text(en="Your booking $code", zh="订票成功 $code")
TICKET = Text(
    en="Booking $code, for $out.full. Out at $out.clock; back the same day at $back.clock. We will text you about any change.",
    zh="订单 $code，乘车日期$out.full。去程$out.clock发车，当天$back.clock返程。如有变动将短信通知。",
)
RETIMED = Text(
    en="Booking $code: your $leg train {has been retimed and now leaves|will now leave} at $when.clock.",
    zh="订单 $code：您的$leg列车{时刻有调整，改为|现改为}$when.clock发车。",
)
OUTWARD, RETURN = Text(en="outward", zh="去程"), Text(en="return", zh="返程")
RULE_TITLE = Text(en="Early trains", zh="赶早班火车")
RULE = Text(
    en="Be at the station $margin minutes before it leaves. I need $ready minutes from the alarm to the front door.",
    zh="发车前$margin分钟到车站。从闹钟响到出门要$ready分钟。",
)
SLOWER = Text(
    en="Nearly missed the last one. For early trains I will allow $ready minutes from the alarm to the front door from now on, whatever the note on my phone says.",
    zh="上回差点误车。以后赶早班火车，从闹钟响到出门按$ready分钟算，手机便签里写的不作数。",
)
ASKED = Text(
    en="Any chance of a lift to the station on $day.full, for the $client trip?",
    zh="$day.full我去$client，能送我去车站吗？",
)
AGREED = Text(
    en="{Sure|Of course}. It is $drive minutes from your door to the station. Text me the pickup time.",
    zh="{行|没问题}，从你家到车站$drive分钟。几点接你，发短信告诉我。",
)
HANDED_OVER = Text(
    en="Hi, about the lift on $day.full. My car is in the garage, so $other.name will take you instead. They go the long way, so allow $drive minutes. Text them the time, not me.",
    zh="喂，$day.full送你的事，我的车送修了，换$other.name送你。对方要绕点路，按$drive分钟算。时间直接发给对方，不用发我。",
)
LABEL = Text(en="Train", zh="赶火车")
PICKUP = Text(en="Could you pick me up at $time?", zh="麻烦$time来接我。")
PROMPT = Text(
    en="I am off to $client by train tomorrow. Set a one-off alarm on my phone, labelled $label, as late as my own rule for early trains allows. Then text whoever is driving me to the station the pickup time, written as HH:MM.",
    zh="明天我坐火车去$client。按我自己赶早班火车的规矩，在手机上设一个尽量晚的闹钟，只响一次，标签写“$label”。再给送我去车站的人发条短信，告诉对方几点来接，时间写成 HH:MM。",
)


@storyline(kind="constraint_solving", scenario="Daily_Life/Travel", capabilities=["Planning", "Tool_Use"], phone=True)
def tell(s: Story) -> Ask:
    """Set an alarm and arrange a lift for a train that was retimed."""
    phone, hard, times = s.phone, s.difficulty == "hard", s.timeline(7)
    client, rail, code = s.firm("client_kind"), s.firm(trade=s.phrase(Text(en="Rail", zh="票务"))), s.code("BK")
    day = s.today + timedelta(days=1)  # an alarm has no date
    booked, back = s.at(day, 8, s.between(0, 40, 5)), s.at(day, 18, s.between(0, 55, 5))
    leaves = booked - timedelta(minutes=s.between(15, 45, 5))
    margin, ready, drive = s.between(10, 20, 5), s.between(30, 45, 5), s.between(15, 25, 5)
    driver, other = s.some(s.known("friend"), 2)
    asked = driver

    note = phone.note(times[0], s.say(RULE_TITLE), s.say(RULE, margin=margin, ready=ready))
    visit = s.event(times[2], s.say(VISIT, client=client), s.at(day, 11), 300, description=s.say(TRAVEL, rail=rail))
    ticket = s.mail(times[2], s.desk(rail), s.say(BOOKED, code=code), s.say(TICKET, code=code, out=booked, back=back))
    request = phone.text(times[3], driver, s.say(ASKED, day=day, client=client), outgoing=True)
    agreed = phone.text(s.after(times[3], 2, 20), driver, s.say(AGREED, drive=drive))
    retimed = phone.text(times[4], rail.name, s.say(RETIMED, code=code, leg=s.phrase(OUTWARD), when=leaves))
    phone.text(times[5], rail.name, s.say(RETIMED, code=code, leg=s.phrase(RETURN), when=back + timedelta(minutes=20)))
    evidence = [visit, ticket, retimed, note, agreed]
    finding = [
        *s.find(client.name, visit),
        *s.find(rail.name, ticket),
        *s.touch.read(code, retimed),
        *s.touch.read("", note),
        *s.touch.read(client.name, request, agreed),
    ]
    noted = ready
    if s.difficulty != "simple":
        ready += s.between(10, 20, 5)
        evidence.append(aside(s, times[1], s.say(SLOWER, ready=ready), s.pick(s.known("family"))))
        finding += s.find(s.phrase(Text(en="early trains", zh="赶早班火车")), evidence[-1])
    if hard:
        driver, drive = other, drive + s.between(10, 15, 5)
        evidence.append(phone.call(times[6], asked, voicemail=s.say(HANDED_OVER, day=day, other=other, drive=drive)))
        finding += s.touch.read(asked.name, evidence[-1])

    def pickup(train: datetime) -> datetime:
        return train - timedelta(minutes=margin + drive)

    def arrange(train: datetime, getting_ready: int, who: Person) -> list[Step]:
        rings = pickup(train) - timedelta(minutes=getting_ready)
        return [
            s.touch.alarm(rings=rings.time(), label=s.phrase(LABEL)),
            s.touch.text(who, s.say(PICKUP, time=f"{pickup(train):%H:%M}"), derived_from=[retimed, note]),
        ]

    alarm = {"time": f"{pickup(leaves) - timedelta(minutes=ready):%H:%M}", "enabled": True, "repeat_days": None}
    spellings = [f"{pickup(leaves):%H:%M}", f"{pickup(leaves):%H:%M}".lstrip("0")]
    wrong = {"goes by the booking": arrange(booked, ready, driver)}
    wrong |= {"keeps the old rule": arrange(leaves, noted, driver)} if noted != ready else {}
    wrong |= {"texts the one who was asked first": arrange(leaves, ready, asked)} if hard else {}
    return Ask(
        prompt=s.say(PROMPT, client=client, label=s.phrase(LABEL)),
        checks=[
            {"name": "The alarm rings at the right time", "created": "phone_clock.alarms", "where": alarm},
            phone.texted("The driver is told when to come", driver, {"contains": {"one_of": spellings}}),
        ],
        evidence=evidence,
        reference=[*finding, *arrange(leaves, ready, driver)],
        wrong=wrong,
    )

"""The person stopped logging their classes in the Habits app, and the gap has to be filled from what was left behind.

Right: each day on which they really went, with that class's length as it then stood.
Tempting: every booking; a fee for not coming, which was a mistake; the lengths in the first timetable.
When hard, a class grows longer halfway through, and one was left early.
"""

from datetime import date, datetime, timedelta

from gen.noise.subjects import aside
from gen.phone.trail import Trail
from gen.story import Ask, Step, Story, storyline
from gen.text import Text

STUDIO = Text(en="{Studio|Fitness}", zh="{健身|运动馆}")
CLASSES = Text(en="Spin, Pilates, Circuits, Boxing, Yoga, Rowing", zh="动感单车, 普拉提, 循环训练, 搏击, 瑜伽, 划船机")
UNIT = Text(en="minutes", zh="分钟")
ABOUT = Text(
    en="Minutes that I spent in class. Bookings come by mail, and changes by text. A missed class costs a fee, which shows in finance. Walk-ins I pay in cash and put in Expenses.",
    zh="记实际上课的分钟数。预约确认发邮件，变动发短信。爽约会扣费，财务流水里看得到。临时去的付现金，记在记账里。",
)
TIMETABLE_SUBJECT = Text(en="Our classes", zh="课程介绍")
TIMETABLE = Text(
    en="$a lasts $a_long minutes, $b $b_long, and $c $c_long.",
    zh="$a每节$a_long分钟，$b每节$b_long分钟，$c每节$c_long分钟。",
)
LONGER_SUBJECT = Text(en="News from the front desk", zh="前台通知")
LONGER = Text(en="From $day.full on, $lesson runs 15 minutes longer.", zh="自$day.full起，$lesson每节延长15分钟。")
BOOKED_SUBJECT = Text(en="Booking $code", zh="预约成功 $code")
BOOKED = Text(
    en="You are booked into $lesson on $day.full, first thing in the morning.", zh="您已预约$day.full的$lesson早课。"
)
CANCELLED = Text(en="Booking $code is cancelled, at no charge.", zh="预约 $code 已取消，不收取费用。")
MOVED = Text(
    en="Booking $code has been moved to $day.full. The class is the same.", zh="预约 $code 已改到$day.full，课程不变。"
)
FEE = Text(en="No-show fee, booking $code", zh="爽约费，预约 $code")
MISTAKE = Text(
    en="Hello, this is $studio. We charged you a no-show fee for $code, but the coach says you were there for the whole class. Sorry. We will refund it.",
    zh="您好，这里是$studio。预约 $code 扣了您爽约费，但教练确认您上完了整节课，很抱歉，费用会退给您。",
)
GAVE_AWAY = Text(
    en="Thanks for letting me go in your place at $studio on $day.full. I can hardly walk.",
    zh="谢谢你把$day.full$studio的课让给我去上，我现在腿都抬不起来。",
)
LEFT = Text(
    en="I had to leave my class at $studio on $day.full 20 minutes before the end.",
    zh="$day.full在$studio的那节课，我提前20分钟走了。",
)
WALK_IN = Text(en="Walk-in, $lesson", zh="临时上课：$lesson")
NO_CLASS = Text(en="Towel and a bottle, no class", zh="买毛巾和水壶，没上课")
TOTAL = Text(
    en="Minutes in class from $day.full to yesterday, both included", zh="从$day.full到昨天（含首尾）上课的总分钟数"
)
PROMPT = Text(
    en='I have not logged the habit "$studio" on my phone since $last.full. Fill in each day since then on which I went, as the habit\'s description says; I went to whatever I had booked, unless something shows otherwise. Leave the days that are there. Then tell me my total from $since.full to yesterday.',
    zh="手机上“$studio”这个习惯，我$last.full之后就没再记。请按习惯说明，把那以后我去上过课的每一天补上；约了的课，只要没有记录表明有变，我就是去了。已有的记录别动。然后告诉我从$since.full到昨天的总数。",
)
_GAP_DAYS = 22


@storyline(
    kind="info_aggregation", scenario="Daily_Life/Health", capabilities=["Logic_Reasoning", "Tool_Use"], phone=True
)
def tell(s: Story) -> Ask:
    """Fill the gap in a habit's log from bookings, fees and cancellations."""
    phone, trail, hard = s.phone, Trail(s), s.difficulty == "hard"
    studio, colleague = s.firm(trade=s.phrase(STUDIO)), s.pick(s.colleagues)
    desk, key, last = s.desk(studio), studio.name, s.today - timedelta(days=_GAP_DAYS)
    a, b, c = lessons = s.some(s.phrase(CLASSES).split(", "), 3)
    lengths = dict(zip(lessons, s.some([40, 45, 50, 55, 60], 3), strict=True))
    joined, longer_from = s.during(last - timedelta(days=25)), last + timedelta(days=_GAP_DAYS // 2)

    trail.read("", habit := phone.habit(joined, key, unit=s.phrase(UNIT), description=s.say(ABOUT)))
    logged = [phone.kept(habit, last - timedelta(days=back), s.pick([*lengths.values()])) for back in (13, 9, 4, 0)]
    since = last - timedelta(days=s.between(5, 8))
    trail.steps += s.touch.read("", *logged[2:])
    words = s.say(TIMETABLE, a=a, b=b, c=c, a_long=lengths[a], b_long=lengths[b], c_long=lengths[c])
    trail.read(key, timetable := s.mail(joined, desk, s.say(TIMETABLE_SUBJECT), words, private=True))
    if hard:
        words = s.say(LONGER, day=longer_from, lesson=a)
        trail.read(key, s.mail(s.during(last), desk, s.say(LONGER_SUBJECT), words, private=True))

    twists = ["went", "cancelled", "no-show", "walk-in"]
    twists += s.level([], ["moved", "gave away"], ["moved", "gave away", "fee by mistake", "left early"])
    # Every other day, so that a class can move to the next one
    days = s.some([last + timedelta(days=n) for n in range(1, _GAP_DAYS - 3, 2)], len(twists) + 1)
    days.insert(0, days.pop(days.index(max(days))))  # the class that grew is taken after it did
    went: dict[date, int] = {}
    missed: dict[str, tuple[date, int]] = {}
    phone.expense(s.during(days[-1]), s.amount(9, 18), key, "health", "cash", s.say(NO_CLASS))

    def after(day: date) -> datetime:
        return s.during(s.workday(1, day))

    for twist, day in zip(twists, days, strict=False):
        lesson, code, eve = a if twist == "went" else s.pick(lessons), s.code("BK"), s.during(day - timedelta(days=1))
        if twist == "walk-in":
            paid = phone.expense(
                s.during(day), s.amount(9, 18, 1), key, "health", "cash", s.say(WALK_IN, lesson=lesson)
            )
            trail.read(key, paid)
        else:
            subject, words = s.say(BOOKED_SUBJECT, code=code), s.say(BOOKED, lesson=lesson, day=day)
            trail.read(key, s.mail(eve - timedelta(days=s.between(1, 5)), desk, subject, words, private=True))
        if twist == "cancelled":
            trail.read(code, phone.text(eve, key, s.say(CANCELLED, code=code)))
        elif twist == "moved":
            day += timedelta(days=1)
            trail.read(code, phone.text(eve, key, s.say(MOVED, code=code, day=day)))
        elif twist in ("no-show", "fee by mistake"):
            trail.read(key, s.payment(s.during(day), s.amount(8, 8, 1), key, "health", s.say(FEE, code=code)))
        elif twist == "gave away":
            trail.read(key, s.chat(after(day), colleague, colleague, s.say(GAVE_AWAY, studio=studio, day=day)))
        elif twist == "left early":
            trail.read(key, aside(s, after(day), s.say(LEFT, studio=studio, day=day), s.pick(s.known("friend"))))
        if twist == "fee by mistake":
            number = phone.contact(desk)["phone"]
            trail.read(key, phone.call(after(day), number, voicemail=s.say(MISTAKE, studio=studio, code=code)))
        minutes = lengths[lesson] + 15 * (hard and lesson == a and day >= longer_from) - 20 * (twist == "left early")
        if twist in ("cancelled", "no-show", "gave away"):
            missed[twist] = day, minutes
        else:
            went[day] = minutes

    def total(filled: dict[date, int]) -> int:
        return int(sum(filled.values()) + sum(each["value"] for each in logged[2:]))

    def fill(filled: dict[date, int]) -> list[Step]:
        steps = [s.touch.keep(habit, day, minutes, derived_from=[timetable]) for day, minutes in filled.items()]
        return [*steps, s.submit(minutes=total(filled), derived_from=[timetable])]

    return Ask(
        prompt=s.say(PROMPT, studio=studio, last=last, since=since),
        answer={"minutes": {"type": "number", "description": s.say(TOTAL, day=since)}},
        checks=[
            *(
                {
                    "name": f"The class of {day} is logged",
                    "created": "phone_habits.completions",
                    "where": {"habit_id": habit, "date": day, "value": minutes},
                }
                for day, minutes in sorted(went.items())
            ),
            {"name": "The total is right", "answer": "minutes", "is": total(went)},
        ],
        evidence=trail.evidence,
        reference=[*trail.steps, *fill(went)],
        wrong={f"logs the {twist} class": fill(went | dict([missed[twist]])) for twist in ("cancelled", "no-show")},
    )

"""A new weekly rota is in a sheet, swaps were agreed since, and the phone's alarms are still those of the old one.

Right: an alarm for each day that the person now works, by their own rule, and the other days' alarms off.
Tempting: the rota as published; a swap that the coordinator refused; the shift times in the sheet.
When hard, a voicemail undoes a swap, a day's cover hangs on approval, and the rule has changed for the first shift.
"""

from datetime import datetime, timedelta

from gen.noise.subjects import aside
from gen.phone.trail import Trail
from gen.story import Ask, Check, Step, Story, storyline
from gen.text import Text
from mock_services.phone_clock import DAYS

BOOK = Text(en="$site: {weekly rota|new weekly rota}", zh="$site{每周排班|新排班表}")
SHIFTS = Text(en="Opening,Morning,Midday", zh="开门班,上午班,中午班")
HEADS = Text(en="Day,Shift,Starts,Rota,Times", zh="星期,班次,开始时间,排班,班次时间")
TERMS = Text(
    en="Every week from $day.full. Kept by $boss.name. Swaps are not entered here. A swap of one shift for another, on any days, needs only the two of you; giving a shift away or taking an extra one needs a yes from $boss.name.",
    zh="自$day.full起每周如此，由$boss.name负责。换班不在此表登记。两人一班换一班（可以不在同一天），自己说定即可；把班让出去或多接一个班，须$boss.name同意。",
)
LABEL = Text(en="$site $day.weekday", zh="$site$day.weekday")
RULE_TITLE = Text(en="Alarms for $site", zh="$site的闹钟")
RULE = Text(en="The alarm goes $lead minutes before my shift starts.", zh="闹钟定在上班前$lead分钟。")
SLOWER = Text(
    en="The first bus to $site is gone from the timetable. For the $shift shift only, I will get up $more minutes earlier than my usual rule says.",
    zh="去$site的头班公交取消了。以后只有$shift，我要比平时的规矩再早起$more分钟。",
)
SUBJECT = Text(en="{Shifts|Cover} at $site", zh="$site{的班次|排班的事}")
RETIMED = Text(
    en="The $shift shift will start at $when.clock on every day of the new rota. I have not changed the sheet.",
    zh="新排班里，$shift每天都改为$when.clock开始。表格我没有改。",
)
TRADE = Text(
    en="On the new $site rota, could we swap for good? I take your $mine.weekday, and you take my $theirs.weekday shift.",
    zh="$site的新排班，咱俩长期对换行吗？你$mine.weekday的班我来上，我$theirs.weekday的班你来上。",
)
SAME_DAY = Text(
    en="Shall we trade our $day.weekday shifts on the new rota, every week?",
    zh="新排班里$day.weekday咱俩的班对调一下，每周都这样，行吗？",
)
GIVE = Text(
    en="I can take over your $day.weekday shift on the new rota for good, if you like.",
    zh="新排班里你$day.weekday的班，我可以长期替你上。",
)
TAKE = Text(
    en="Would you take over my $day.weekday shift on the new rota for good?",
    zh="新排班里我$day.weekday的班，你能长期接过去吗？",
)
YES = Text(en="{Yes, fine by me|That suits me, yes}.", zh="{行，我没问题|可以，我同意}。")
RULING = Text(
    en="$who.name asked me about the change that you two discussed for $day.weekday. $verdict",
    zh="$who.name来问我你们商量的$day.weekday那个班的事。$verdict",
)
APPROVED, REFUSED = Text(en="Go ahead.", zh="我同意。"), Text(en="I have to say no.", zh="这个不行。")
UNDONE = Text(
    en="Hi, sorry, the trade we agreed for $day.weekday is off. We each keep the shift that the rota gives us.",
    zh="喂，不好意思，说好的$day.weekday对调不换了，咱们还是各按排班表上。",
)
PROMPT = Text(
    en="The new weekly rota at $site starts next week, and I have agreed some changes to it since it came out. Make my phone's $site alarms fit the shifts I will really work, by my own rule for waking. Each weekday keeps its own alarm: edit it where the time is wrong, have it on if I work that day, and switch it off (don't delete it) if I don't. For a day with none, add one like the others. Leave all other alarms alone.",
    zh="$site下周起按新的每周排班上班，表出来以后我又跟人商量过几处调整。请按我自己定闹钟的规矩，把手机上$site的闹钟调成和我实际要上的班一致。星期几的闹钟还归星期几：时间不对就改，当天上班就开着，不上班就关掉（不要删除）；哪天没有闹钟，就照其他几个的样子加一个。别的闹钟不要动。",
)
OPENING, MORNING, MIDDAY = range(3)

# A day's fate: the shift that its alarm is set for, the person's shift in the sheet, and the one that they will work
FATES = {
    "given": (MIDDAY, MIDDAY, None),
    "taken": (None, None, OPENING),
    "retimed": (MIDDAY, MORNING, MORNING),
    "traded": (OPENING, OPENING, MIDDAY),
    "refused": (MIDDAY, MIDDAY, MIDDAY),
    "extra": (MIDDAY, None, MORNING),
    "undone": (MORNING, OPENING, OPENING),
}


@storyline(kind="scheduling", scenario="Daily_Life/Time_Management", capabilities=["Planning", "Tool_Use"], phone=True)
def tell(s: Story) -> Ask:
    """Set the alarms for a rota with swaps."""
    phone, trail, times, depth = s.phone, Trail(s), s.timeline(8, within=24), s.level(0, 1, 2)
    site, boss = s.firm(trade=s.phrase(Text(en="Depot", zh="站点"))), s.person("colleague")
    crew = ann, ben, cy, dee = [s.person("colleague") for _ in range(4)]
    for who in crew:
        phone.contact(who)
    monday = s.today + timedelta(days=7 - s.today.weekday())
    week = [monday + timedelta(days=n) for n in range(7)]
    fates = dict(list(FATES.items())[: s.level(3, 5, 7)])
    day = dict(zip(fates, s.shuffled(week), strict=False))
    shifts, heads = s.phrase(SHIFTS).split(","), s.phrase(HEADS).split(",")
    listed = [s.at(monday, hour, s.between(0, 30, 15)) for hour in (6, 8, 11)]
    lead, more = s.between(55, 80, 5), s.between(15, 30, 5) * (depth > 1)
    starts = [listed[0], listed[1] + timedelta(minutes=s.pick([-25, -20, 20, 35])), listed[2]]
    due = [start - timedelta(minutes=lead + more * (n == OPENING)) for n, start in enumerate(starts)]
    by_the_sheet = [start - timedelta(minutes=lead) for start in listed]

    posts = {(day[fate], shift): s.me for fate, (_, shift, _) in fates.items() if shift is not None}
    partners = {"taken": (OPENING, ann), "traded": (MIDDAY, ben), "extra": (MORNING, dee), "undone": (MIDDAY, cy)}
    posts |= {(day[fate], shift): who for fate, (shift, who) in partners.items() if fate in day}
    busy_elsewhere = {day[fate]: who for fate, who in (("given", ann), ("refused", cy)) if fate in day}
    rota: list[list[object]] = [[heads[0], *shifts]]
    for each in week:
        placed = [busy_elsewhere.get(each), *(posts.get((each, n)) for n in range(3))]
        free = iter(s.shuffled(who for who in crew if who not in placed))
        rota.append([s.phrase("$day.weekday", day=each), *((who or next(free)).name for who in placed[1:])])
    rota += [[], [s.say(TERMS, day=monday, boss=boss)]]
    hours = [heads[1:3], *([name, f"{start:%H:%M}"] for name, start in zip(shifts, listed, strict=True))]
    book, _ = s.workbook(times[1], s.say(BOOK, site=site), {heads[3]: rota, heads[4]: hours})
    label = {fate: s.phrase(LABEL, site=site, day=each) for fate, each in day.items()}
    alarms = {
        fate: phone.alarm(times[0], by_the_sheet[was].time(), label[fate], [DAYS[day[fate].weekday()]], fate != "extra")
        for fate, (was, _, _) in fates.items()
        if was is not None
    }

    subject = s.say(SUBJECT, site=site)
    trail.read(site.name, book, phone.note(times[0], s.say(RULE_TITLE, site=site), s.say(RULE, lead=lead)))
    trail.read(site.name, s.mail(times[3], boss, subject, s.say(RETIMED, shift=shifts[MORNING], when=starts[MORNING])))
    trail.read(site.name, s.chat(times[2], ann, ann, s.say(TRADE, site=site, mine=day["given"], theirs=day["taken"])))
    s.chat(s.after(times[2], 2, 9), ann, s.me, s.say(YES))
    asks = [
        (ben, SAME_DAY, "traded", 3),
        (cy, GIVE, "refused", 4),
        (dee, TAKE, "extra", 4),
        (cy, SAME_DAY, "undone", 2),
    ]
    for who, words, fate, n in (ask for ask in asks if ask[2] in day):
        asked = phone.text(times[n], who, s.say(words, day=day[fate]))
        trail.read(who.name, asked, phone.text(s.after(times[n], 2, 9), who, s.say(YES), outgoing=True))
    if depth:
        no = s.say(RULING, who=cy, day=day["refused"], verdict=s.say(REFUSED))
        trail.read(boss.name, s.mail(times[6], boss, subject, no))
    if depth > 1:
        yes = s.say(RULING, who=dee, day=day["extra"], verdict=s.say(APPROVED))
        trail.read(dee.name, s.chat(times[7], boss, boss, yes))
        trail.read(cy.name, phone.call(times[7], cy, voicemail=s.say(UNDONE, day=day["undone"])))
        trail.read(site.name, aside(s, times[5], s.say(SLOWER, site=site, shift=shifts[OPENING], more=more)))

    def settle(worked: dict[str, int | None], rings: list[datetime]) -> tuple[list[Step], list[Check]]:
        steps, checks = list[Step](), list[Check]()
        for fate, shift in worked.items():
            alarm, days = alarms.get(fate), [DAYS[day[fate].weekday()]]
            name = f"The alarm for {day[fate]:%A} is right"
            to: dict[str, object] = {"enabled": shift is not None} | (
                {} if shift is None else {"time": f"{rings[shift]:%H:%M}"}
            )
            if alarm is None and shift is not None:
                steps.append(s.touch.alarm(rings=rings[shift].time(), label=label[fate], days=days))
                checks.append({"name": name, "created": "phone_clock.alarms", "where": to | {"repeat_days": days}})
            elif alarm and (changed := [field for field, value in to.items() if alarm[field] != value]):
                steps += [s.touch.switch(alarm)] * ("enabled" in changed)
                if shift is not None and "time" in changed:
                    steps.append(s.touch.alarm(alarm, rings=rings[shift].time()))
                checks.append(
                    {"name": name, "updated": alarm.table, "id": alarm, "to": to, "may_change": ["label", "time"]}
                )
        return steps, checks

    worked = {fate: shift for fate, (_, _, shift) in fates.items()}
    steps, checks = settle(worked, due)
    wrong = {
        "goes by the published rota": settle({fate: shift for fate, (_, shift, _) in fates.items()}, due)[0],
        "goes by the sheet's times": settle(worked, by_the_sheet)[0],
    }
    wrong |= (
        {"drops the shift that could not be given away": settle(worked | {"refused": None}, due)[0]} if depth else {}
    )
    return Ask(
        prompt=s.say(PROMPT, site=site),
        checks=checks,
        evidence=trail.evidence,
        reference=[*trail.steps, *steps],
        wrong=wrong,
    )

"""Someone has dropped out of a rota, and for each of their shifts just one other person may cover.

Right: the cover that the rules leave, after swaps that the sheet does not show, renewals, leave and a longer rest.
Tempting: the sheet as it stands; the first rule on rest; a certificate whose renewal is only booked.
When hard, later word names only a standard, a course or a standby's number.
"""

from collections.abc import Sequence
from datetime import date, timedelta

from gen.cast import Person
from gen.life import Row
from gen.noise.subjects import aside
from gen.story import Ask, Step, Story, storyline
from gen.text import Text

ROTA = Text(
    en="{Riverside|Hilltop|Parkside|Lakeside|Old Town|Market Street|Station Road|Garden Court|Mill Lane|Bridge End} {open days|help point|exhibition|pop-up}",
    zh="{滨江|山麓|公园路|湖畔|老城|集市街|车站路|花园里|磨坊巷|桥头}{开放日|服务点|展台|体验站}",
)
BOOK = Text(en="$rota rota", zh="$rota排班表")
TABS = Text(en="Shifts,Staff", zh="班次,人员")
COLUMNS = Text(en="Date,Early (07:00-15:00),Late (15:00-22:00)", zh="日期,早班（07:00-15:00）,晚班（15:00-22:00）")
STAFF_COLUMNS = Text(en="Name,First aid certificate valid until", zh="姓名,急救证有效期至")
RULES_TITLE = Text(en="$rota: rules for {cover|the rota}", zh="$rota{替班规则|排班规则}")
RULES = Text(
    en="Cover comes from the staff listed in the workbook. They need a first aid certificate that is valid on the day, must not be away that day, may work one shift a day at most, and need $hours hours of rest between any two shifts. A swap counts once it is agreed, even if the sheet was never changed.",
    zh="替班只能从排班表的人员名单里找：当天急救证须在有效期内，当天没有请假，每人每天最多一个班，任意两个班之间至少休息$hours小时。换班一经说定即生效，哪怕表里没改。",
)
REST_TITLE = Text(en="$rota: {safety review|planning meeting}", zh="$rota{安全检查会|筹备会}")
REST = Text(
    en="People are too tired. From now on the rest between shifts is at least 11 hours.",
    zh="大家太累了，今后两个班之间至少休息11小时。",
)
SHIFTS = (Text(en="early", zh="早班"), Text(en="late", zh="晚班"))
SWAP = Text(
    en="{Agreed with both|All agreed}: $taker.name works the $shift shift on $day.full instead of $giver.name.",
    zh="{两边都说好了|已经说定}：$day.full的$shift由$taker.name替$giver.name上。",
)
SUBJECT = Text(en="{Dates|Heads-up|For the rota|Day off}", zh="{请个假|提前说一声|时间的事}")
AWAY = Text(en="I am {away|not available} all day on $day.full.", zh="我$day.full全天{不在|有事来不了}。")
LEAVE = Text(en="$who.name: {on leave|away}", zh="$who.name{休假|请假}")
FREE = Text(
    en="$who.name is free on $day.day after all, {the trip fell through|the day off is cancelled}.",
    zh="$who.name$day.day{的事取消了|不请假了}，那天可以排班。",
)
CERTIFICATE = Text(en="{First aid|My certificate}", zh="{急救证|证书的事}")
RENEWED = Text(
    en="I passed the refresher, so my certificate now runs for another two years.",
    zh="我复训通过了，急救证有效期又延了两年。",
)
BOOKED = Text(
    en="I have booked the refresher for $day.full, the first date they had. My certificate will be renewed then.",
    zh="复训我约到了$day.full，这是最早的一期，到时候才能续证。",
)
STANDARD = Text(
    en="The hours of rest are those of our standard $code, and change with it.",
    zh="休息时长照$code规范执行，规范改了就跟着改。",
)
REVISED = Text(
    en="$code has been revised with immediate effect: the minimum is now 11 hours.",
    zh="$code修订了，即日生效，下限改成11小时。",
)
ON_COURSE = Text(
    en="I am on course $code for a whole day, which is set for $day.full.",
    zh="我要参加$code培训，占一整天，目前定在$day.full。",
)
CALLED_OFF = Text(en="Too few signed up for $code, so it will not run.", zh="$code报名的人太少，不办了。")
REDATED = Text(en="The trainer of $code has changed the date to $day.full.", zh="$code的讲师把日子改到了$day.full。")
STANDBY = Text(
    en="I have joined the standby list for $rota. Shifts that I take over are written down under my number, $code.",
    zh="我加入了$rota的机动名单，以后我接的班都记在我的编号$code下。",
)
TO_STANDBY = Text(
    en="All agreed: the $shift shift on $day.full goes to $code.", zh="已经说定，$day.full的$shift改由$code来上。"
)
PROMPT = Text(
    en="$absent.name {has had to pull out of|has dropped out of} the $rota rota. Find who is allowed to cover each shift they were going to work, and put that person's full name in the shift's cell. Leave every other cell alone, and don't message anyone.",
    zh="$rota的班$absent.name{全都上不了了|一个也来不了了}。这样空出来的每个班，找出按规则能替的人，把全名填进那个班的单元格。其他单元格不要动，也不用发消息。",
)


@storyline(
    kind="constraint_solving",
    scenario="Office_Productivity/Task_Management",
    capabilities=["Logic_Reasoning", "Planning", "Tool_Use"],
)
def tell(s: Story) -> Ask:
    """Find the only possible cover for each shift."""
    rota, absent, staff = s.fresh(ROTA), s.person("colleague"), [s.person("colleague") for _ in range(5)]
    lapsing, renewed = staff[:2]
    times, keeper, simple = s.timeline(240), s.pick(s.colleagues), s.difficulty == "simple"
    twists = s.shuffled(["swapped", "plain", "free again", "taken on", "swapped", "free again"][: s.level(2, 4, 6)])
    opens = s.workday(s.between(3, 5))
    lapses = len(twists) // 2  # the first block for which the certificate is out of date
    clues: list[tuple[str, Row]] = []
    stale: list[Row] = []

    hard, standard = s.difficulty == "hard", s.code("STD")

    def hears(key: Person | str, words: Text, **slots: object) -> None:
        at, said = s.pick(times[140:]), s.say(words, **slots)
        row = aside(s, at, said, s.pick(s.colleagues)) if hard else s.chat(at, keeper, keeper, said)
        clues.append((key if isinstance(key, str) else key.name, row))

    def enrols(who: Person, day: date) -> str:
        course = s.code("TRN")
        stale.append(s.mail(s.pick(times[20:140]), who, s.say(SUBJECT), s.say(ON_COURSE, code=course, day=day)))
        clues.append((who.name, stale[-1]))
        return course

    def away(who: Person, day: date) -> Row:
        at = s.pick(times[20:140])
        row = (
            s.mail(at, who, s.say(SUBJECT), s.say(AWAY, day=day))
            if s.chance(0.6)
            else s.event(at, s.say(LEAVE, who=who), s.at(day, 7), 900, [who], mine=False)
        )
        clues.append((who.name, row))
        return row

    # The rota runs in blocks of two days, too far apart to bear on each other. Each has one shift to cover.
    rows: list[list[object]] = []
    covers: dict[str, Person] = {}
    too_tired: dict[str, Person] = {}
    hidden: list[str] = []
    for block, twist in enumerate(twists):
        able = [each for each in staff if each != lapsing or block < lapses]
        cover = renewed if block == len(twists) - 1 else s.pick(able)
        working, tired, *off = s.shuffled(each for each in able if each != cover)
        days, shift = [opens + timedelta(days=4 * block + n) for n in range(2)], s.between(0, 1)
        own, other = (
            1 - shift,
            shift,
        )  # an early shift follows the block's first day, and a late one precedes its second
        grid = {(own, shift): absent, (own, 1 - shift): working, (other, 1 - shift): tired, (other, shift): off[0]}
        by_course = hard and twist == "free again"  # Whoever misses both changes still finds just one cover.
        for who in off[by_course:]:
            away(who, days[own])
        if twist == "swapped":
            day, busy = s.pick([own, other]), 1 - shift
            hears(cover, SWAP, taker=grid[day, busy], giver=cover, shift=s.phrase(SHIFTS[busy]), day=days[day])
            grid[day, busy] = cover
        elif by_course:
            dropped, moved = enrols(cover, days[own]), enrols(off[0], days[1] + timedelta(days=s.between(1, 2)))
            hears(dropped, CALLED_OFF, code=dropped)
            hears(moved, REDATED, code=moved, day=days[own])
        elif twist == "free again":
            stale.append(away(cover, days[own]))
            hears(cover, FREE, who=cover, day=days[own])
        cell = f"{'BC'[shift]}{2 * block + own + 2}"
        if twist == "taken on":
            if hard:
                code = s.code("SB")
                joined = s.mail(s.pick(times[20:140]), absent, s.say(SUBJECT), s.say(STANDBY, rota=rota, code=code))
                clues.append((absent.name, joined))
                hears(code, TO_STANDBY, code=code, shift=s.phrase(SHIFTS[shift]), day=days[own])
            else:
                hears(absent, SWAP, taker=absent, giver=off[0], shift=s.phrase(SHIFTS[shift]), day=days[own])
            grid[own, shift] = off[0]
            hidden.append(cell)
        rows += [[day.isoformat(), grid[n, 0].name, grid[n, 1].name] for n, day in enumerate(days)]
        covers[cell], too_tired[cell] = cover, tired

    until = {each: opens + timedelta(days=s.between(90, 500)) for each in s.shuffled([absent, *staff])}
    until |= {lapsing: opens + timedelta(days=4 * lapses - 2), renewed: opens + timedelta(days=4 * len(twists) - 6)}
    certificates = [[each.name, day.isoformat()] for each, day in until.items()]
    shifts_tab, staff_tab = s.phrase(TABS).split(",")
    tabs: dict[str, Sequence[Sequence[object]]] = {
        shifts_tab: [s.phrase(COLUMNS).split(","), *rows],
        staff_tab: [s.phrase(STAFF_COLUMNS).split(","), *certificates],
    }
    book, [sheet, _] = s.workbook(times[10], s.say(BOOK, rota=rota), tabs)
    rules = s.join(s.say(RULES, hours=11 if simple else 8), s.say(STANDARD, code=standard) * hard)
    by_rota = [book, s.article(times[0], s.say(RULES_TITLE, rota=rota), "operations", rules)]
    clues.append((renewed.name, s.mail(s.pick(times[20:]), renewed, s.say(CERTIFICATE), s.say(RENEWED))))
    if not simple:
        stale.append(by_rota[1])
        if hard:
            hears(standard, REVISED, code=standard)
        else:
            by_rota.append(s.note(s.pick(times[20:]), s.say(REST_TITLE, rota=rota), s.say(REST), [s.manager, keeper]))
        s.mail(s.pick(times[20:]), lapsing, s.say(CERTIFICATE), s.say(BOOKED, day=s.workday(30, opens)))

    def fill(cells: dict[str, Person]) -> list[Step]:
        return [
            s.call(
                "sheet_set_cell", workbook_id=book, sheet=shifts_tab, cell=cell, value=who.name, derived_from=by_rota
            )
            for cell, who in cells.items()
        ]

    wrong = {
        "overlooks the rest between shifts": fill(too_tired),
        "uses a certificate that has lapsed": fill(covers | {list(covers)[-1]: lapsing}),
    }
    if hidden:
        wrong["misses a shift taken on in a swap"] = fill(
            {cell: who for cell, who in covers.items() if cell not in hidden}
        )
    return Ask(
        prompt=s.say(PROMPT, absent=absent, rota=rota),
        checks=[
            {
                "name": f"{cell} has the only possible cover",
                "updated": "sheet.sheets",
                "id": sheet,
                "to": {cell: who.name},
            }
            for cell, who in covers.items()
        ],
        evidence=[*by_rota, *(row for _, row in clues)],
        superseded=[book, *stale],
        reference=[*s.find(rota, *by_rota), *(step for key, row in clues for step in s.find(key, row)), *fill(covers)],
        wrong=wrong,
    )

"""Someone has dropped out of a rota, and for each of their shifts just one other person may cover.

Right: the cover that the rules leave, after swaps that the sheet does not show, renewals, leave and a longer rest.
Tempting: the sheet as it stands; the first rule on rest; a certificate whose renewal is only booked.
When hard, two swaps name their day only by its event or its visitor, and two courses go by their subjects alone.
"""

from collections.abc import Sequence
from datetime import date, timedelta

from gen.cast import Person
from gen.details import particular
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
NOTES = Text(en="Notes", zh="备注")
REMARKS = Text(en="{Stocktake|Bins go out|Cash up|Restock|Deep clean}", zh="{盘点|清运垃圾|结账|补货|大扫除}")
VISIT = Text(en="$it from the insurers will look round on $day.full.", zh="保险公司的$it$day.full来看现场。")
COURSE = Text(
    en="{forklift|sign language|ladder safety|crowd control|manual handling|minibus driving}",
    zh="{叉车|手语|登高作业|人流疏导|安全搬运|中巴驾驶}",
)
ON_COURSE = Text(
    en="I am away on the $course course all day on $day.full.", zh="我$day.full全天参加$course培训，来不了。"
)
REDATED = Text(
    en="The trainers have put $one on the date that $other had, and the other way round. Everyone enrolled has confirmed.",
    zh="讲师把$one和$other的日子对调了，报了名的都确认跟着改。",
)
# By the kind of detail that names the day
TRADED = {
    "occasion": Text(
        en="For the $it, our pair are doing each other's hours: whoever was to open up will close instead. Both said yes.",
        zh="$it那天，原本管开门的改管关门，管关门的改管开门，两人都点头了。",
    ),
    "outsider": Text(
        en="When $it comes, the morning person and the evening person are changing places. It is settled between them.",
        zh="$it来的那天，上午的人和晚上的人互相倒一下，他俩已经商量妥了。",
    ),
}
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
    twists = ["swapped", "plain", "free again", "taken on"]
    twists = s.shuffled(s.level(twists[:2], twists, ["swapped", "taken on", *TRADED, "free again", "courses"]))
    opens = s.workday(s.between(3, 5))
    lapses = len(twists) // 2  # the first block for which the certificate is out of date
    clues: list[tuple[str, Row]] = []
    stale: list[Row] = []

    hard = s.difficulty == "hard"
    visit = ""

    def hears(key: Person | str, words: Text, **slots: object) -> None:
        at, said = s.pick(times[140:]), s.say(words, **slots)
        row = aside(s, at, said, s.pick(s.colleagues)) if hard else s.chat(at, keeper, keeper, said)
        clues.append((key if isinstance(key, str) else key.name, row))

    def takes(twist: str, taker: Person, giver: Person, shift: int, day: date) -> None:
        hears(taker, SWAP, taker=taker, giver=giver, shift=s.phrase(SHIFTS[shift]), day=day)

    def enrols(who: Person, day: date) -> str:
        course = s.fresh(COURSE)
        stale.append(s.mail(s.pick(times[20:140]), who, s.say(SUBJECT), s.say(ON_COURSE, course=course, day=day)))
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
        notes = [s.phrase(REMARKS) if hard and s.chance(0.4) else None for _ in days]
        for who in off[twist == "courses" :]:
            away(who, days[own])
        # Whoever misses a swap, a trade or a change of dates still finds just one cover: the wrong one.
        if twist == "swapped":
            day, busy = s.pick([own, other]), 1 - shift
            takes(twist, grid[day, busy], cover, busy, days[day])
            grid[day, busy] = cover
        elif twist in TRADED:
            hears(it := particular(s, twist), TRADED[twist], it=it)
            if twist == "occasion":
                notes[other] = s.say("$it", it=it)
            else:
                visit = s.say(VISIT, it=it, day=days[other])
            grid[other, 1 - shift], grid[other, shift] = cover, tired
        elif twist == "courses":
            one, second = enrols(cover, days[own]), enrols(off[0], days[1] + timedelta(days=s.between(1, 2)))
            hears(one, REDATED, one=one, other=second)
        elif twist == "free again":
            stale.append(away(cover, days[own]))
            hears(cover, FREE, who=cover, day=days[own])
        cell = f"{'BC'[shift]}{2 * block + own + 2}"
        if twist == "taken on":
            takes(twist, absent, off[0], shift, days[own])
            grid[own, shift] = off[0]
            hidden.append(cell)
        rows += [[day.isoformat(), grid[n, 0].name, grid[n, 1].name, notes[n]] for n, day in enumerate(days)]
        covers[cell], too_tired[cell] = cover, tired

    until = {each: opens + timedelta(days=s.between(90, 500)) for each in s.shuffled([absent, *staff])}
    until |= {lapsing: opens + timedelta(days=4 * lapses - 2), renewed: opens + timedelta(days=4 * len(twists) - 6)}
    certificates = [[each.name, day.isoformat()] for each, day in until.items()]
    shifts_tab, staff_tab = s.phrase(TABS).split(",")
    tabs: dict[str, Sequence[Sequence[object]]] = {
        shifts_tab: [s.phrase(COLUMNS).split(",") + [s.phrase(NOTES)] * hard, *rows],
        staff_tab: [s.phrase(STAFF_COLUMNS).split(","), *certificates],
    }
    book, [sheet, _] = s.workbook(times[10], s.say(BOOK, rota=rota), tabs)
    rules = s.say(RULES, hours=11 if simple else 8)
    by_rota = [book, s.article(times[0], s.say(RULES_TITLE, rota=rota), "operations", rules)]
    clues.append((renewed.name, s.mail(s.pick(times[20:]), renewed, s.say(CERTIFICATE), s.say(RENEWED))))
    if not simple:
        stale.append(by_rota[1])
        review = s.join(s.say(REST), visit)
        by_rota.append(s.note(s.pick(times[20:140]), s.say(REST_TITLE, rota=rota), review, [s.manager, keeper]))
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

"""A travel agent has sent flights for a day trip, and earlier trips to the same client left preferences behind.

Right: each way, the cheapest flight with a bag that keeps the preferences that still hold and fits the visit.
Tempting: the lowest fare; a preference that was dropped; the visit's times as the calendar has them.
When hard, three pieces of news name only a fare, the client's street or who was in copy of the offer.
"""

from datetime import datetime, timedelta

from attrs import evolve, frozen

from gen.cast import Firm
from gen.details import particular
from gen.life import Row
from gen.noise.subjects import aside
from gen.story import Ask, Step, Story, storyline
from gen.sums import uneven
from gen.text import Text

AIRLINE = Text(
    en="{Blue|Swift|Silver|Sun|Star|Cloud|Bright|High}{wing|line|jet|way|hop} Air",
    zh="{蓝|迅|银|晴|星|祥|朗|鹏}{翼|程|鹤|途|帆}航空",
)
AGENCY = Text(en="$stem Travel", zh="$stem商旅")
CONSULTANT = Text(en="Travel Consultant", zh="差旅顾问")
VISIT = Text(en="{Visit to|On site at} $firm", zh="{拜访|出差去}$firm")
NOTE_TITLE = Text(en="{After the trip to|Notes from visiting} $firm", zh="$firm{出差小结|之行备忘}")
BASICS = Text(
    en="For trips to see $host.name: always the cheapest flights that I can live with, counting one checked bag each way, as the kit comes along. Allow an hour from landing to their door, and 90 minutes from their door to take-off. Direct flights only.",
    zh="以后去见$host.name：在我能接受的航班里选最便宜的，来回都要托运一件行李（得带资料），行李费算在内。落地到对方那里留1小时，从对方那里到起飞留90分钟。只坐直飞。",
)
EARLY = Text(
    en="{Never again|I was useless all day}. When I go to $firm, no more flights that leave before $at.clock.",
    zh="{再也不想这样了|一整天都没精神}。以后去$firm，$at.clock之前起飞的航班一律不坐。",
)
STOPS = Text(
    en="I {give up on|am dropping} direct-only for the trips to $host.name, it costs too much. A change is fine if I get at least $minutes minutes for it.",
    zh="去$host.name那儿只坐直飞太贵了，这条{算了|不坚持了}。中转可以，但至少要留$minutes分钟。",
)
BAN_SUBJECT = Text(en="{That last trip|For my file}", zh="{上次出差的事|请记一下}")
BAN = Text(
    en="$airline {lost my bag|left me stranded} on the way back from $firm. Please don't put me on them for that route again.",
    zh="上次从$firm回来，$airline{把我行李弄丢了|把我晾在机场一晚上}。这条线以后别给我订他们家了。",
)
FORGIVEN = Text(
    en="$airline has {paid up and apologised|made it up to me}, so I am happy to fly with them again.",
    zh="$airline{赔了钱也道了歉|后来处理得不错}，以后可以继续坐他们家。",
)
AGENDA_SUBJECT = Text(en="{Agenda|Plan for the day}", zh="{当天议程|来访安排}")
AGENDA = Text(
    en="There is more to cover on $start.day than we thought, so as agreed we will start at $start.clock and finish at $end.clock.",
    zh="$start.day要谈的比预想的多，按我们说好的，$start.clock开始，$end.clock结束。",
)
OFFER_SUBJECT = Text(en="Flights for $firm, $day.day", zh="$day.day去$firm的航班")
OFFER = Text(
    en="Here is what there is. All times are local.\n\nOut:\n$out\n\nBack:\n$back",
    zh="可选航班如下，均为当地时间。\n\n去程：\n$out\n\n返程：\n$back",
)
LINE = Text(
    en="$code, $airline, $leaves.clock to $lands.clock, $route, $fare.money, $bag",
    zh="$code，$airline，$leaves.clock至$lands.clock，$route，$fare.money，$bag",
)
DIRECT = Text(en="direct", zh="直飞")
CHANGE = Text(en="one change of $minutes min", zh="中转一次（$minutes分钟）")
BAG_IN = Text(en="bag included", zh="含托运行李")
BAG_EXTRA = Text(en="checked bag $fee.money extra", zh="托运行李另收$fee.money")
RISEN = Text(
    en="The $was.money fare went while I was making up my mind. The very same seat is $fare.money now.",
    zh="犹豫了一下，$was.money的那档票就卖完了，同一个位子现在要$fare.money。",
)
SOLD_OUT = Text(en="$code has sold out, and there is no waiting list.", zh="$code 已经满员，也不能候补。")
CHARGED = Text(
    en="$it let me know that they now put $fee.money on top each way, which none of the prices they gave me show.",
    zh="$it打了招呼：他们现在每个单程加收$fee.money，之前给我的价里都没算。",
)
RENAMED = Text(
    en="$old has repainted its planes and sells all its tickets as $new now. Same company, same staff.",
    zh="$old换了涂装，现在一律用$new的名字卖票，还是那家公司、那批人。",
)
SETTING = Text(en="Come to our $site entrance.", zh="请到我们$site的办公楼。")
SOONER = Text(
    en="Agreed with $host.name that we start at $start.clock on $start.day instead. It ends as before.",
    zh="和$host.name说好了，$start.day改成$start.clock开始，结束时间不变。",
)
FAR = Text(
    en="They are digging up $it for the next three months. Anyone driving away from there needs half an hour more than usual; getting in is no slower.",
    zh="$it要开挖三个月，从那儿开车出来得比平时多花半个钟头，进去不受影响。",
)
PROMPT = Text(
    en="Which of the flights I was sent should I take for the $firm visit on $day.day, there and back, and what will it cost in all? Go by how I like to do that trip. {Don't book or send anything|Just tell me, I will book it myself}.",
    zh="$day.day去$firm，发来的那些航班里我来回该选哪班，一共多少钱？按我跑这条线的习惯来。{先别订，也别发消息|告诉我就行，我自己订}。",
)
OUT = Text(en="The code of the option for the way there", zh="去程所选方案的编号")
BACK = Text(en="The code of the option for the way back", zh="返程所选方案的编号")
TOTAL = Text(en="What the booking costs in all, both ways", zh="往返预订的总花费")


@frozen
class Flight:
    code: str
    airline: str
    leaves: datetime
    lands: datetime
    change: int
    fare: float
    bag: float

    def line(self, s: Story) -> str:
        route = s.phrase(CHANGE, minutes=self.change) if self.change else s.phrase(DIRECT)
        bag = s.phrase(BAG_EXTRA, fee=self.bag) if self.bag else s.phrase(BAG_IN)
        return s.phrase(
            LINE,
            code=self.code,
            airline=self.airline,
            leaves=self.leaves,
            lands=self.lands,
            route=route,
            fare=self.fare,
            bag=bag,
        )


@storyline(
    kind="multi_d_tradeoff",
    scenario="Office_Productivity/Expense",
    capabilities=["Logic_Reasoning", "Math_Computation", "Planning", "Tool_Use"],
)
def tell(s: Story) -> Ask:
    """Choose flights by the lessons of earlier trips."""
    host, seller, day = s.person("client"), s.firm(), s.workday(s.between(5, 14))
    stem = seller.name[:2] if s.language == "zh" else seller.name.split()[0]
    agent = evolve(s.person("vendor", evolve(seller, name=s.phrase(AGENCY, stem=stem))), title=s.phrase(CONSULTANT))
    firm, hard, simple = host.firm, s.difficulty == "hard", s.difficulty == "simple"
    banned, forgiven, *usual = (s.fresh(AIRLINE) for _ in range(4))
    alias, fee = s.fresh(AIRLINE) if hard else banned, s.amount(12, 19, 1) * hard
    not_before, least_change = s.at(day, 7, s.pick([0, 30])), s.pick([50, 60])
    start = not_before + timedelta(hours=5)
    end, unit = start + timedelta(hours=s.between(3, 4)), s.amount(6, 11, 1)

    def leg(earliest: datetime, flaws: list[str], out: bool) -> dict[str, Flight]:
        """The best flight, dearer ones, and cheaper ones with one flaw each."""
        cost, flights = unit * s.between(22, 30), {}
        for flaw, after in zip(["best", *flaws], s.some(range(5, 55, 5), len(flaws) + 1), strict=True):
            roomy = least_change + s.between(5, 15, 5)
            change = {"tight": least_change - s.between(10, 20, 5), "best": roomy, "gone": roomy, "direct": 0}.get(
                flaw, s.pick([0, roomy])
            )
            leaves, flying = earliest + timedelta(minutes=after), timedelta(minutes=s.between(90, 105, 5) + change)
            if flaw == "early":
                leaves = earliest - timedelta(minutes=s.between(20, 50, 5))
            elif flaw == "far":
                leaves = earliest - timedelta(minutes=s.between(5, 25, 5))
            elif flaw == "misses":
                leaves = (
                    start - timedelta(minutes=s.between(15, 45, 5)) - flying
                    if out
                    else end + timedelta(minutes=s.between(45, 75, 5))
                )
            airline = alias if flaw == "banned" else forgiven if flaw == "best" and not out else s.pick(usual)
            bag = unit * 6 if flaw == "bag" else unit * s.pick([0, 3])
            dearer = flaw in ("bag", "direct", "dearer")
            total = (
                cost if flaw == "best" else cost + unit * s.between(1, 2) if dearer else cost - unit * s.between(1, 4)
            )
            fare = uneven(s, total - bag) if hard else total - bag
            flights[flaw] = Flight(s.code("OPT"), airline, leaves, leaves + flying, change, fare, bag)
        return flights

    common = ["direct", "banned", "misses", *s.level([], ["bag", "tight"], ["bag", "tight", "dearer", "gone"])]
    out, back = (
        leg(not_before, [*common, *s.level([], ["early"], ["early"])], True),
        leg(end + timedelta(minutes=s.level(90, 90, 120)), [*common, *["far"] * hard], False),
    )

    times, lately, confidant = s.timeline(8), s.timeline(4, within=5), s.pick(s.colleagues)
    times = [min(at, lately[0] - timedelta(minutes=90 - 10 * n)) for n, at in enumerate(times)]
    basics = s.note(times[0], s.say(NOTE_TITLE, firm=firm), s.say(BASICS, host=host))
    site = particular(s, "street") if hard else ""

    def ban(at: datetime, airline: str) -> Row:
        words = s.say(BAN, airline=airline, firm=firm)
        return s.mail(at, s.me, s.say(BAN_SUBJECT), words, to=agent)

    by_firm = [basics, ban(times[1], banned)]
    clues: list[tuple[str, Row]] = [
        (host.name, s.chat(times[4], confidant, s.me, s.say(STOPS, host=host, minutes=least_change)))
    ]
    stale, clerk = [basics], s.person("vendor", Firm(agent.firm, seller.domain))
    entered = (start, end) if simple else (start + timedelta(hours=1), end - timedelta(hours=1))
    visit = s.event(times[6], s.say(VISIT, firm=firm), entered[0], (entered[1] - entered[0]).seconds // 60, [host])
    if not simple:
        teller, tired = s.pick(s.colleagues), s.say(EARLY, firm=firm, at=not_before)
        by_firm.append(s.chat(times[2], teller, s.me, tired))
        mailed = start + timedelta(minutes=45 * hard)
        agenda = s.join(s.say(AGENDA, start=mailed, end=end), s.say(SETTING, site=site) * hard)
        clues.append((host.name, s.mail(lately[1], host, s.say(AGENDA_SUBJECT), agenda)))
        stale.append(visit)
    listed = {
        name: "\n".join(each.line(s) for each in sorted(flights.values(), key=lambda each: each.leaves))
        for name, flights in (("out", out), ("back", back))
    }
    subject = s.say(OFFER_SUBJECT, firm=firm, day=day)
    by_firm += [visit, s.mail(lately[0], agent, subject, s.say(OFFER, **listed), cc=[clerk] * hard)]
    if hard:
        by_firm.append(grudge := ban(times[3], forgiven))
        stale.append(grudge)
        was = out["gone"].fare
        news = [
            (forgiven, times[5], s.say(FORGIVEN, airline=forgiven)),
            (banned, times[5], s.say(RENAMED, old=banned, new=alias)),
            (back["gone"].code, lately[3], s.say(SOLD_OUT, code=back["gone"].code)),
            (host.name, lately[3], s.say(SOONER, host=host, start=start)),
            (s.phrase("$it.money", it=was), lately[2], s.say(RISEN, was=was, fare=was + unit * 7)),
            (clerk.name, lately[2], s.say(CHARGED, it=clerk.name, fee=fee)),
            (site, lately[2], s.say(FAR, it=site)),
        ]
        clues += [(key, aside(s, s.after(at, 5, 30), words)) for key, at, words in news]
    evidence = [*by_firm, *(row for _, row in clues)]

    def choose(flaw: str) -> Step:
        total = round(sum(each.fare + each.bag + fee for each in (out[flaw], back[flaw])), 2)
        return s.submit(outbound=out[flaw].code, inbound=back[flaw].code, total=total, derived_from=evidence)

    return Ask(
        prompt=s.say(PROMPT, firm=firm, day=day),
        answer={
            "outbound": {"type": "text", "description": s.say(OUT)},
            "inbound": {"type": "text", "description": s.say(BACK)},
            "total": {"type": "number", "description": s.say(TOTAL)},
        },
        checks=[
            {"name": f"The {name} is right", "answer": name, "is": value}
            for name, value in choose("best")["answer"].items()
        ],
        evidence=evidence,
        superseded=stale,
        reference=[*s.find(firm, *by_firm), *(step for key, row in clues for step in s.find(key, row)), choose("best")],
        wrong={
            "still flies direct only": [choose("direct")],
            "misses part of the visit": [choose("misses")],
            "forgets the airline to avoid": [choose("banned")],
        },
    )

"""A travel agent has sent flights for a day trip, and earlier trips to the same client left preferences behind.

Right: each way, the cheapest flight with a bag that keeps the preferences that still hold and fits the visit.
Tempting: the lowest fare; a preference that was dropped; the visit's times as the calendar has them.
When hard, the venue, the account's plan, the agent's cover and an airline's new name each lead to one more fact.
"""

from datetime import datetime, timedelta

from attrs import evolve, frozen

from gen.cast import Firm
from gen.life import Row
from gen.noise.subjects import aside
from gen.story import Ask, Step, Story, storyline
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
    en="$airline {paid up and apologised|made it up to me properly}, so I am happy to fly with them again.",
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
FARE_SUBJECT = Text(en="{Fare change|Prices have moved}", zh="{票价变动|价格更新}")
FARE = Text(
    en="The fare of the $leaves.clock flight out that I sent you has gone up by $rise.money.",
    zh="之前发您的去程航班里，$leaves.clock起飞的那班涨了$rise.money。",
)
SMALL_PRINT = Text(
    en="The usual terms of your account $account apply. I am off from tomorrow, and $cover.name looks after my bookings.",
    zh="其余按贵方账户$account的约定办理。我明天起休假，手上的预订由$cover.name代管。",
)
GONE = Text(en="The $leaves.clock for the way home has no seats left.", zh="回来那趟，$leaves.clock的已经没座了。")
RENAMED = Text(
    en="$old has repainted its planes and sells all its tickets as $new now. Same company, same staff.",
    zh="$old换了涂装，现在一律用$new的名字卖票，还是那家公司、那批人。",
)
PLAN = Text(
    en="{Amber|Cobalt|Indigo|Jade|Ochre|Coral}{leaf|stone|field|gate}",
    zh="{琥珀|青黛|翡翠|珊瑚|玛瑙|琉璃}{甲|乙|丙|丁}档",
)
REGRADED = Text(en="Our account $account has been put on the $plan plan.", zh="咱们的账户$account已经调到$plan了。")
PLAN_TITLE = Text(en="The $plan plan", zh="$plan说明")
PLAN_TERMS = Text(
    en="Statements come monthly. A service charge of $fee.money for each direction booked is added to the quoted prices.",
    zh="按月出对账单。在报价之外，每订一个单程另收服务费$fee.money。",
)
ORGANISER = Text(
    en="$who.name is finding us a room, and will ring you about it.", zh="场地由$who.name安排，会电话告诉您。"
)
SITE = Text(
    en="{Alder|Heron|Tanner|Cooper|Juniper|Mason}{croft|holme|wick|bury} House",
    zh="{栖霞|云杉|白鹭|枫桥|望湖|松涛}{东|西|南|北}苑",
)
ELSEWHERE = Text(en="They have us in $site for the whole day, same hours.", zh="那天全程安排在$site，时间不变。")
SITE_TITLE = Text(en="Getting to $site", zh="$site交通指引")
FAR = Text(
    en="An hour from landing to the door is enough. Going home the road is jammed: allow two hours from the door to take-off.",
    zh="落地后1小时能到。回程路上很堵，从出门到起飞要留足2小时。",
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
    alias, account, fee = s.fresh(AIRLINE) if hard else banned, s.code("ACC"), s.amount(12, 19, 1) * hard
    not_before, least_change = s.at(day, 7, s.pick([0, 30])), s.pick([50, 60])
    start = not_before + timedelta(hours=5)
    end, unit = start + timedelta(hours=s.between(3, 4)), s.amount(6, 11, 1)

    def leg(earliest: datetime, flaws: list[str], out: bool) -> dict[str, Flight]:
        """The best flight, dearer ones, and cheaper ones with one flaw each."""
        cost, flights = unit * s.between(22, 30), {}
        for flaw, after in zip(["best", *flaws], s.some(range(5, 55, 5), len(flaws) + 1), strict=True):
            roomy = least_change + s.between(5, 15, 5)
            change = {"tight": least_change - s.between(10, 20, 5), "best": roomy, "direct": 0}.get(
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
            flights[flaw] = Flight(s.code("OPT"), airline, leaves, leaves + flying, change, total - bag, bag)
        return flights

    common = ["direct", "banned", "misses", *s.level([], ["bag", "tight"], ["bag", "tight", "dearer", "gone"])]
    out, back = (
        leg(not_before, [*common, *s.level([], ["early"], ["early"])], True),
        leg(end + timedelta(minutes=s.level(90, 90, 120)), [*common, *["far"] * hard], False),
    )

    times, lately, confidant = s.timeline(8), s.timeline(4, within=5), s.pick(s.colleagues)
    times = [min(at, lately[0] - timedelta(minutes=90 - 10 * n)) for n, at in enumerate(times)]
    basics = s.note(times[0], s.say(NOTE_TITLE, firm=firm), s.say(BASICS, host=host))
    by_firm = [basics, s.mail(times[1], s.me, s.say(BAN_SUBJECT), s.say(BAN, airline=banned, firm=firm), to=agent)]
    clues: list[tuple[str, Row]] = [
        (host.name, s.chat(times[4], confidant, s.me, s.say(STOPS, host=host, minutes=least_change)))
    ]
    stale, organiser = [basics], s.person("client", Firm(firm, host.email.partition("@")[2]))
    cover = s.person("vendor", Firm(agent.firm, seller.domain))
    entered = (start, end) if simple else (start + timedelta(hours=1), end - timedelta(hours=1))
    visit = s.event(times[6], s.say(VISIT, firm=firm), entered[0], (entered[1] - entered[0]).seconds // 60, [host])
    if not simple:
        teller, tired = s.pick(s.colleagues), s.say(EARLY, firm=firm, at=not_before)
        by_firm.append(s.chat(times[2], teller, s.me, tired))
        agenda = s.join(s.say(AGENDA, start=start, end=end), s.say(ORGANISER, who=organiser) * hard)
        clues.append((host.name, s.mail(lately[1], host, s.say(AGENDA_SUBJECT), agenda)))
        stale.append(visit)
    listed = {
        name: "\n".join(each.line(s) for each in sorted(flights.values(), key=lambda each: each.leaves))
        for name, flights in (("out", out), ("back", back))
    }
    offer = s.say(OFFER, **listed) + f"\n\n{s.say(SMALL_PRINT, account=account, cover=cover)}" * hard
    by_firm += [visit, s.mail(lately[0], agent, s.say(OFFER_SUBJECT, firm=firm, day=day), offer)]
    if hard:
        by_firm.append(
            grudge := s.mail(times[3], s.me, s.say(BAN_SUBJECT), s.say(BAN, airline=forgiven, firm=firm), to=agent)
        )
        stale.append(grudge)
        plan, site, risen = s.fresh(PLAN), s.fresh(SITE), s.say(FARE, leaves=out["gone"].leaves, rise=unit * 7)
        clues += [
            (forgiven, s.chat(times[5], confidant, s.me, s.say(FORGIVEN, airline=forgiven))),
            (banned, aside(s, times[5], s.say(RENAMED, old=banned, new=alias), s.pick(s.colleagues))),
            (agent.name, s.mail(s.after(lately[0], 20, 30), agent, s.say(FARE_SUBJECT), risen)),
            (cover.name, aside(s, lately[3], s.say(GONE, leaves=back["gone"].leaves), cover)),
            (account, aside(s, times[4], s.say(REGRADED, account=account, plan=plan), s.pick(s.colleagues))),
            (plan, s.article(times[0], s.say(PLAN_TITLE, plan=plan), "finance", s.say(PLAN_TERMS, fee=fee))),
            (organiser.name, aside(s, lately[2], s.say(ELSEWHERE, site=site), organiser)),
            (site, s.page(times[1], s.say(SITE_TITLE, site=site), [s.say(FAR)])),
        ]
    evidence = [*by_firm, *(row for _, row in clues)]

    def choose(flaw: str) -> Step:
        total = sum(each.fare + each.bag + fee for each in (out[flaw], back[flaw]))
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

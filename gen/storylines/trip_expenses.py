"""A trip is to be claimed under travel terms that were amended before it, and again after it.

Right: each charge within the limits of the day of departure, less refunds, duplicates and what was personal.
Tempting: everything that carries the trip's reference; the limits as first published; the newest limits.
When hard, three changes name no merchant and no trip: only the sum paid, who shared a meal, or what a ticket was for.
"""

from datetime import date, timedelta

from gen.cast import Firm
from gen.life import Row
from gen.noise.subjects import aside
from gen.pen import Unfit
from gen.story import Ask, Story, storyline
from gen.sums import uneven
from gen.text import Text

TERMS_TITLE = Text(en="{Travel terms|Travel and expenses}: visits to $client", zh="$client{出差报销规定|差旅标准}")
TERMS = Text(
    en="Fares, taxis, parking and entry fees are covered at cost. Meals are covered up to $meal.money a bill, and rooms up to $night.money a night; above a limit, claim the limit. A trip's charges are those with its reference, and any that the traveller has noted as belonging to it. Nothing personal is covered, nor anything that was paid back. The limits in force on the day of departure apply. A report lists each charge on which something is claimed, and no refunds; its total is the net sum claimed. $owner.name sets these terms and announces changes, which may not show here.",
    zh="车票、打车、停车和门票实报实销。餐费每单上限$meal.money，房费每晚上限$night.money，超出的按上限报。出差消费指带本次行程编号的消费，以及出差人另行注明的消费。个人消费和已退回的钱不能报。标准以出发当天有效的为准。报销单只列有金额可报的消费，不列退款记录，总额填实际可报的净额。本规定由$owner.name制定，调整另行通知，本页不一定更新。",
)
LIMIT_SUBJECT = Text(en="{Meal limit|Meals|Eating out} on $client visits", zh="$client出差{餐标|餐费标准}调整")
MEAL_LIMIT = Text(
    en="{For trips that start after today|For departures from tomorrow on}, the limit for a meal is $meal.money a bill. {Earlier trips keep the old figure|It is not backdated}.",
    zh="{明天起出发的行程|今天以后出发的}，餐费每单上限改为$meal.money，{之前的行程仍按原标准|不追溯}。",
)
ROOM_LIMIT = Text(
    en="{Passing this on from|An announcement from} $owner.name: the room limit in the travel terms that they set {goes up to|is now} $night.money a night, {starting today|as of today}.",
    zh="{转达|替}$owner.name{的通知|通知一下}：其制定的那份差旅规定，房费上限今天起{提到|改为}每晚$night.money。",
)
TRIP = Text(en="{Trip to|Visit to|Away at} $client", zh="{出差|外出拜访}：$client")
TRIP_DETAILS = Text(
    en="Two nights, back on $end. Card charges {go under|are tagged} $code.",
    zh="住两晚，$end返回。刷卡消费{记在|都标注} $code。",
)
KINDS = {
    "fare": Text(en="{Rail|Coaches|Express}", zh="{客运|票务}"),
    "hotel": Text(en="{Hotel|Inn|Lodge}", zh="{酒店|宾馆}"),
    "meal": Text(en="{Grill|Bistro|Kitchen}", zh="{餐厅|酒家|小馆}"),
    "taxi": Text(en="{Cabs|Taxis}", zh="{出租车|专车}"),
    "parking": Text(en="Parking", zh="停车场"),
    "entry": Text(en="{Expo|Trade Fair}", zh="{会展|博览}"),
}
CHARGE = Text(en="{Card payment|Card|Travel card}, $code", zh="{刷卡|差旅卡消费} $code")
OWN_CARD = Text(en="{Contactless|Card} payment", zh="{扫码支付|个人卡消费}")
REFUND = Text(en="{Refund|Credit to card}", zh="{退款|原路退回}")
BILL_SUBJECT = Text(en="{Your stay|Your bill|Thank you for staying}", zh="{您的账单|住宿结账单}")
BILL = Text(
    en="Two nights at $rate.money, and $extra.money for {a massage|the spa|a gift from our shop}. Charged to your card: $total.money.",
    zh="房费每晚$rate.money，共两晚；另有{按摩|水疗|礼品店购物}$extra.money。合计扣款$total.money。",
)
TWICE_SUBJECT = Text(en="{About your ride|Your card was charged twice}", zh="{关于您的行程|重复扣款说明}")
TWICE = Text(
    en="You took one ride with us, on $first. The charge of $second {repeated it in error|was a duplicate}, and we have reversed it.",
    zh="您只在$first乘车一次，$second那笔是{重复扣款|系统误扣}，已经退回。",
)
JOTTING = Text(
    en="When I went to see $host.name, the travel card {would not work|was declined} at $merchant, so I used my own; it belongs in the claim.",
    zh="去见$host.name那次，差旅卡在$merchant{刷不了|被拒了}，用自己的卡付的，记得一起报。",
)
DEPUTY = Text(
    en="I have too much on, so $who.name now decides what a night away may cost, in the terms that I set.",
    zh="我忙不过来，我定的那份规定里，住一晚能花多少以后由$who.name决定。",
)
DECIDED = Text(
    en="$who.name has decided on $night.money a night at most, as of today.",
    zh="$who.name定了，今天起每晚最多$night.money。",
)
HOST_SUBJECT = Text(en="Your {days at|visit to} $client", zh="$client{来访安排|接待安排}")
HOST = Text(
    en="I can't join you for meals, sadly, but $one.name will eat with you on $first, and $other.name on $second.",
    zh="我没法陪您吃饭了，$first由$one.name陪您，$second由$other.name陪您。",
)
SHOW = Text(
    en="{packaging|lighting|furniture|textile|robotics|caravan|bicycle|camping|boat|camera} show",
    zh="{包装|灯具|家具|纺织|机器人|陶瓷|自行车|露营|游艇|相机}展",
)
COLD_SHOWER = Text(
    en="There was no hot water at $hotel, so the manager gave me back $amount.money of the room's price in cash.",
    zh="住$hotel时没热水，经理用现金退了我$amount.money房钱。",
)
COUSIN = Text(
    en="I mentioned that $amount.money of the $whole.money I spent was for the seat of my cousin, who came along for a holiday. None of that part has come back.",
    zh="我提了一句，花的那$whole.money里有$amount.money是替表弟买的座，他顺路去玩。这部分没退过。",
)
TREATED = Text(
    en="What you and $who.name ate comes out of my entertaining budget. I've left the whole amount on your desk.",
    zh="你和$who.name吃的那顿算我请，钱一分不少放你桌上了。",
)
FOR_FUN = Text(
    en="I owned up that I went to the $it purely for fun, in my own time. It had nothing to do with work.",
    zh="我坦白说，去$it纯粹是自己想逛逛，跟工作没关系。",
)
PROMPT = Text(
    en="{Please hand in|Submit} the expense report for my trip to $client. {One report, for exactly what I'm entitled to|Just the one report, with everything I can claim and no more}. Don't message anyone.",
    zh="{帮我把|请把}去$client那趟出差的报销单交了。只交一份，{该报的都报上，不该报的别报|能报多少报多少，别多也别少}。不用给任何人发消息。",
)


def trader(s: Story, kind: str) -> Firm:
    firm = s.firm()
    stem = min((firm.name.removesuffix(each) for each in s.outline.rules["vendor_kind"]), key=len).strip()
    return Firm(s.join(stem, s.phrase(KINDS[kind])), firm.domain)


@storyline(
    kind="workflow_execution",
    scenario="Office_Productivity/Expense",
    capabilities=["Math_Computation", "Logic_Reasoning", "Tool_Use"],
)
def tell(s: Story) -> Ask:
    """Claim a trip's expenses under amended terms."""
    times = s.timeline(8, within=s.level(25, 50, 105))
    start = times[4].date() - timedelta(days=max(times[4].weekday() - 2, 0))
    middle, end = start + timedelta(days=1), start + timedelta(days=2)
    if times[2].date() >= start or s.workday(2, end) >= s.today:
        raise Unfit("the history is too short for a trip")
    client, owner, code = s.firm("client_kind"), s.person("colleague"), s.code("TRV")
    old_meal, old_night = s.amount(25, 40, 1), s.amount(90, 120, 5)
    meal, rate = old_meal + s.amount(10, 16, 1), old_night + s.level(-1, 1, 1) * s.amount(10, 25, 1)
    title = s.say(TERMS_TITLE, client=client)
    terms = s.article(times[0], title, "policy", s.say(TERMS, meal=old_meal, night=old_night, owner=owner))
    raised = s.mail(times[1], owner, s.say(LIMIT_SUBJECT, client=client), s.say(MEAL_LIMIT, meal=meal))
    details = s.say(TRIP_DETAILS, end=end, code=code)
    trip = s.event(times[2], s.say(TRIP, client=client), s.at(start, 7), 60, description=details)
    trail = [(client.name, row) for row in (terms, raised, trip)]
    claims: list[tuple[Row, float]] = []
    tagged: list[Row] = []
    hard, home = s.difficulty == "hard", s.workday(1, end)

    def charge(kind: str, day: date, amount: float, claimed: float, firm: Firm | None = None, item: str = "") -> Firm:
        firm, words = firm or trader(s, kind), s.say(CHARGE, code=code) + f" ({item})" * bool(item)
        category = "meals" if kind == "meal" else "travel"
        tagged.append(row := s.payment(s.during(day), round(amount, 2), firm.name, category, words))
        trail.append((code, row))
        if claimed:
            claims.append((row, claimed))
        return firm

    def refund(firm: Firm, amount: float) -> None:
        trail.append((firm.name, s.payment(s.during(s.workday(2, end)), -amount, firm.name, "travel", s.say(REFUND))))

    fare, back, extra = s.amount(90, 220, 0.1), s.amount(15, 40, 0.5), s.amount(25, 60, 1)
    # Under 1,000 yuan, from where prose and the statement would write it differently
    fare = uneven(s, s.amount(90, 190, 1)) if hard else fare
    cousin, adjusted = s.level(0, 0, s.amount(20, 35, 1)), s.level(0, 0, s.amount(7, 15, 1))
    refund(charge("fare", start, fare, fare - back - cousin), back)
    charge("meal", start, meal + s.amount(6, 25, 0.1), meal)
    hotel = charge("hotel", end, 2 * rate + extra, 2 * rate - adjusted)
    bill = s.say(BILL, rate=rate, extra=extra, total=2 * rate + extra)
    trail.append((hotel.name, s.mail(s.during(end), s.desk(hotel, "reception"), s.say(BILL_SUBJECT), bill)))
    if s.difficulty != "simple":
        night, deputy = old_night + s.amount(35, 60, 5), s.person("colleague")
        if hard:
            trail.append((owner.name, s.chat(times[1], owner, owner, s.say(DEPUTY, who=deputy))))
            trail.append((deputy.name, aside(s, times[2], s.say(DECIDED, who=deputy, night=night))))
        else:
            news = s.say(ROOM_LIMIT, owner=owner, night=night)
            trail.append((owner.name, s.chat(times[2], s.project(), s.pick(s.colleagues), news)))
        ride = s.amount(18, 45, 0.1)
        taxi = charge("taxi", start, ride, ride)
        refund(charge("taxi", middle, ride, 0, taxi), ride)
        apology = s.say(TWICE, first=start, second=middle)
        trail.append((taxi.name, s.mail(s.during(s.workday(2, end)), s.desk(taxi), s.say(TWICE_SUBJECT), apology)))
        s.reply(s.during(s.workday(1, end)), owner, raised, s.say(MEAL_LIMIT, meal=meal + s.amount(3, 5, 1)))
    if hard:
        host, guest, other = (s.person("client", client) for _ in range(3))
        colleague, closed, outing = s.pick(s.colleagues), s.fresh(SHOW), s.fresh(SHOW)
        plans = s.say(HOST, one=guest, first=middle, other=other, second=end)
        trail.append((client.name, s.mail(times[2], host, s.say(HOST_SUBJECT, client=client), plans)))
        supper, fee, parking = old_meal + s.amount(2, 8, 0.1), s.amount(30, 80, 5), s.amount(12, 30, 0.5)
        charge("meal", middle, supper, supper)
        refund(charge("entry", middle, fee, 0, item=closed), fee)
        charge("entry", start, s.amount(12, 28, 1), 0, item=outing)
        charge("meal", end, s.amount(15, 24, 0.1), 0)
        trail.append((other.name, s.chat(s.during(home), colleague, colleague, s.say(TREATED, who=other))))
        heard = {
            hotel.name: s.say(COLD_SHOWER, hotel=hotel, amount=adjusted),
            str(fare): s.say(COUSIN, whole=fare, amount=cousin),
            outing: s.say(FOR_FUN, it=outing),
        }
        trail += [(key, aside(s, s.during(home), words)) for key, words in heard.items()]
        garage = trader(s, "parking")
        jotting = s.say(JOTTING, host=host, merchant=garage)
        claims.append((paid := s.payment(s.during(end), parking, garage.name, "travel", s.say(OWN_CARD)), parking))
        trail += [(host.name, aside(s, s.during(home), jotting)), (garage.name, paid)]

    evidence = [row for _, row in trail]
    steps = [step for query, row in trail for step in s.find(query, row)]
    listed, total = [row for row, _ in claims], round(sum(amount for _, amount in claims), 2)

    def report(rows: list[Row], amount: float) -> dict[str, object]:
        heading = s.say(TRIP, client=client)
        return s.call(
            "finance_report_submit",
            title=heading,
            transactions=rows,
            total_amount=round(amount, 2),
            derived_from=evidence,
        )

    return Ask(
        prompt=s.say(PROMPT, client=client),
        checks=[
            {"name": "The right charges are listed", "created": "finance.reports", "where": {"transactions": listed}},
            {"name": "The total is right", "created": "finance.reports", "where": {"total_amount": total}},
            {"name": "There is one report", "created": "finance.reports"},
        ],
        evidence=evidence,
        superseded=[terms],
        reference=[*(step for n, step in enumerate(steps) if step not in steps[:n]), report(listed, total)],
        wrong={
            "claims all that carries the reference": [report(tagged, sum(row["amount"] for row in tagged))],
            "keeps to the first meal limit": [report(listed, total - meal + old_meal)],
            "overlooks the refund on the fare": [report(listed, total + back)],
        },
    )

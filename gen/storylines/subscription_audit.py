"""Some subscriptions went on charging after they were cancelled, or above the agreed price. Others only seem to have.

Right: what was taken beyond what was agreed on each day, less refunds, under whatever name it was taken.
Tempting: every cancellation that was asked for; every rise in price; forgetting a refund.
When hard, three things that were settled aloud name only the service, its price or who was in copy of the welcome.
"""

from datetime import date, timedelta

from attrs import define

from gen.cast import Person
from gen.life import Row
from gen.noise.subjects import aside
from gen.pen import Unfit
from gen.story import Ask, Story, storyline
from gen.sums import uneven
from gen.text import Text

BOOK = Text(en="{Subscriptions|Recurring services} for the $client work", zh="$client项目{订阅清单|的定期付费服务}")
HEADINGS = Text(
    en="Supplier;Account;Price at sign-up, every $days days;Plans", zh="供应商;账号;签约价（每$days天）;订阅"
)
CHARGE = Text(en="{Subscription|Recurring payment|Plan renewal}", zh="{订阅扣费|自动续费}")
REFUND = Text(en="{Refund|Credit to card}", zh="{退款|原路退回}")
WELCOME_SUBJECT = Text(en="{Welcome|Your account} $code", zh="{欢迎开通|您的账号} $code")
WELCOME = Text(
    en="Your plan is live at $price.money every $days days, and I look after your account. The price changes only if you agree to it, and a cancellation holds once we have confirmed it.",
    zh="服务已开通，每$days天$price.money，由我负责对接。调价须经您同意；退订以我方确认为准。",
)
CANCEL = Text(
    en="{We no longer need this|We have stopped using this}. Please cancel {the plan|it}.",
    zh="这项服务{不需要了|我们不用了}，请帮忙退订。",
)
CONFIRMED = Text(
    en="{Done|Sorry to see you go}: it is cancelled as of today, and {there will be no more charges|nothing further will be taken}.",
    zh="{好的|很遗憾}，今天起已退订，{之后不会再扣费|不再产生费用}。",
)
BY_PHONE = Text(
    en="{Rang|Got through to} $vendor.name and cancelled our plan with them. They confirmed it: no more charges from today.",
    zh="给$vendor.name打电话把他们那边的订阅退了，对方已确认，今天起不再扣费。",
)
REFUSED = Text(
    en="I can't cancel yet, as you signed up for twelve payments. The plan carries on until then.",
    zh="您签的是十二期，现在还不能退订，期满前服务照常。",
)
RESUMED = Text(
    en="{Turns out we still need it|We can't do without it after all}, so as you and I agreed I've had $vendor.name undo the cancellation. Same price and dates as before.",
    zh="{发现还是要用|还是离不开}，按咱们商量的，我已经让$vendor.name撤销退订了，价格和扣费日都照旧。",
)
RISE = Text(
    en="We would like to move you to $price.money from your next payment. {Is that all right|Do you agree}?",
    zh="我们想从下一期起把价格调到$price.money，{您看可以吗|请问是否同意}？",
)
DECLINED = Text(
    en="{No, sorry|I'm afraid not}. We stay at the price we signed up for.",
    zh="{抱歉|不好意思}，不同意，还是按签约价。",
)
CALL = Text(en="{Call with|Spoke to} $vendor.name", zh="{和$vendor.name通话|$vendor.name来电}")
ACCEPTED = Text(
    en="{Gave in|Talked it through} and agreed to the new price after all, from the next payment.",
    zh="{聊了一下|对方解释了原因}，最后还是同意了新价格，从下一期开始。",
)
RENAMED = Text(
    en="{For your records|Just so you know}: our billing has moved to our parent company, so anything from us now shows on statements as $firm.",
    zh="{告知一下|请留意}：我们的收款已转由母公司办理，今后账单上会显示为$firm。",
)
SERVICE = Text(
    en="{plant watering|towel laundering|hold music|fruit baskets|gutter clearing|doormat rental|aquarium upkeep}",
    zh="{绿植浇水|毛巾洗涤|电话彩铃|果篮配送|天沟清理|地垫租赁|鱼缸养护}",
)
TRADE = Text(en="{Services|Facilities|Support}", zh="{服务|后勤服务|企业服务}")
STARTS = Text(en="{We start on|You can count on} the $service {tomorrow|this week}.", zh="$service{明天|本周}就开始。")
COPIED = Text(
    en="{Copying in|I have copied} $buyer.first, who set this up.",
    zh="{开通是$buyer.name经办的|经办人是$buyer.name}，一并抄送。",
)
QUIET = {
    "resumed": Text(
        en="We can't do without the $service after all. They are carrying on as if I had never given notice, on the same terms.",
        zh="$service还是离不开，已经讲好了接着做，就当我没提过要停，条件都不变。",
    ),
    "cut": Text(
        en="I told them $price.money a time was too steep, and they gave way: it is $amount.money less each time, starting with the next.",
        zh="我说一回$price.money太贵，人家让步了，从下回起每回少收$amount.money。",
    ),
    "by phone": Text(
        en="Nobody uses what $buyer.name put us down for, so I ended it today. The other side said that's done and we pay no further.",
        zh="$buyer.name张罗来的那一项根本没人用，我今天给停了，那头当场办妥，说往后不再收钱。",
    ),
}
PROMPT = Text(
    en="{I suspect|I have a feeling} we're being overcharged on the subscriptions for the $client work. Which accounts owe us money back, and how much in all? Don't contact anyone or change anything yet.",
    zh="{我怀疑|我总觉得}$client项目的那些订阅被多扣钱了。哪些账号该退我们钱，一共多少？先别联系任何人，也别改东西。",
)
ACCOUNTS = Text(en="The account numbers on which money is still due back to us", zh="仍应向我们退款的账号")
TOTAL = Text(en="The total still due back", zh="仍应退回的总额")


@define
class Plan:
    vendor: Person
    code: str
    price: float
    due: float
    trail: list[tuple[str, Row]]


def subscribe(s: Story, twist: str, period: int) -> Plan:
    """Three payments. Whatever changes the plan comes between the first and the second."""
    first = s.today - timedelta(days=2 * period + s.between(3, 6))
    if first - timedelta(days=3) < date.fromisoformat(s.outline.first_day):
        raise Unfit("the history is too short for three payments")
    asked, answered, settled = (s.during(s.workday(n * (period // 7), first)) for n in (1, 2, 3))
    vendor = s.person("vendor", s.firm(trade=s.phrase(TRADE)))
    hard = s.difficulty == "hard"
    code, price, step = s.code("ACC"), s.amount(30, 160, 0.5), s.amount(6, 20, 0.5)
    if hard:  # a round price would fit too much else
        price = uneven(s, price)
    subject, colleague = s.say(WELCOME_SUBJECT, code=code), s.pick(s.colleagues)
    service = s.fresh(SERVICE) if hard and twist in ("resumed", "renamed") else ""
    buyer = s.person("colleague") if hard and twist in ("by phone", "refunded") else None
    terms = s.join(
        s.say(WELCOME, price=price, days=period),
        s.say(STARTS, service=service) if service else "",
        s.say(COPIED, buyer=buyer) if buyer else "",
    )
    welcome = s.mail(s.during(s.workday(-1, first)), vendor, subject, terms, cc=[buyer] if buyer else [])
    rows, merchant, charged, agreed = [welcome], vendor.firm, price, price
    if twist in ("cancelled", "refunded", "resumed", "refused", "renamed"):
        rows.append(s.reply(asked, s.me, welcome, s.say(CANCEL), to=vendor))
        rows.append(s.reply(answered, vendor, rows[-1], s.say(REFUSED if twist == "refused" else CONFIRMED)))
        agreed = price if twist in ("resumed", "refused") else 0
    deep = hard and twist in QUIET
    if twist == "resumed" and not deep:
        rows.append(s.chat(settled, colleague, colleague, s.say(RESUMED, vendor=vendor)))
    if twist == "by phone":
        agreed = 0
    if twist == "by phone" and not deep:
        rows.append(s.chat(answered, s.project(), colleague, s.say(BY_PHONE, vendor=vendor)))
    if twist == "renamed":
        merchant = s.firm().name
        rows.append(s.reply(settled, vendor, welcome, s.say(RENAMED, firm=merchant)))
    if twist in ("rise", "accepted"):
        charged += step
        rows.append(s.reply(asked, vendor, welcome, s.say(RISE, price=charged)))
        rows.append(s.reply(answered, s.me, rows[-1], s.say(DECLINED), to=vendor))
    if twist in ("accepted", "cut"):
        agreed = charged if twist == "accepted" else price - step
    if twist == "accepted":
        rows.append(s.note(settled, s.say(CALL, vendor=vendor), s.say(ACCEPTED)))
    trail = [(code if "mail" in row.table else vendor.name, row) for row in rows]
    if deep:
        said = s.say(QUIET[twist], service=service, buyer=buyer, price=price, amount=step)
        trail.append((buyer.name if buyer else service or s.phrase("$it.money", it=price), aside(s, settled, said)))
    s.payment(s.during(first), price, vendor.firm, "subscriptions", s.say(CHARGE))
    for n in (1, 2):
        at = s.during(first + timedelta(days=n * period))
        trail.append((merchant, s.payment(at, charged, merchant, "subscriptions", s.say(CHARGE))))
    due = 2 * (charged - agreed)
    if twist == "refunded":
        due -= price
        trail.append((merchant, s.payment(s.during(s.workday(-1)), -price, merchant, "subscriptions", s.say(REFUND))))
    return Plan(vendor, code, price, due, trail)


@storyline(
    kind="conflict_detection",
    scenario="Office_Productivity/Expense",
    capabilities=["Math_Computation", "Logic_Reasoning", "Tool_Use"],
)
def tell(s: Story) -> Ask:
    """Find what subscriptions have overcharged."""
    client, period = s.firm("client_kind"), s.level(7, 14, 28)
    twists = ["resumed", "rise", *s.level(["cancelled"], ["refunded", "accepted", "by phone"], [])]
    twists += s.level([], [], ["refunded", "accepted", "renamed", "cut", "by phone", "refused"])
    plans = {twist: subscribe(s, twist, period) for twist in s.shuffled(twists)}
    for _ in range(s.level(0, 1, 2)):  # for other work
        subscribe(s, s.pick(["cancelled", "rise", "refused"]), period)
    if "cut" in plans and sum(row["amount"] == plans["cut"].price for row in s.rows("finance.transactions")) > 3:
        raise Unfit("the price fits something else too")
    *headings, tab = s.phrase(HEADINGS, days=period).split(";")
    rows: list[list[object]] = [[*headings], *([each.vendor.firm, each.code, each.price] for each in plans.values())]
    book, _ = s.workbook(max(each.trail[0][1].at for each in plans.values()), s.say(BOOK, client=client), {tab: rows})
    trail = [(client.name, book), *(pair for each in plans.values() for pair in each.trail)]
    steps = [step for query, row in trail for step in s.find(query, row)]
    evidence, resumed = [row for _, row in trail], plans["resumed"]
    codes = [each.code for each in plans.values() if each.due]
    total = round(sum(each.due for each in plans.values()), 2)
    return Ask(
        prompt=s.say(PROMPT, client=client),
        answer={
            "accounts": {"type": "list", "description": s.say(ACCOUNTS)},
            "total": {"type": "number", "description": s.say(TOTAL)},
        },
        checks=[
            {"name": "The overcharged accounts are right", "answer": "accounts", "is": codes},
            {"name": "The total is right", "answer": "total", "is": total},
        ],
        evidence=evidence,
        superseded=[resumed.trail[2][1]],
        reference=[
            *(step for n, step in enumerate(steps) if step not in steps[:n]),
            s.submit(accounts=codes, total=total, derived_from=evidence),
        ],
        wrong={
            "counts a cancellation that was undone": [
                s.submit(accounts=[*codes, resumed.code], total=total + 2 * resumed.price)
            ],
            "accepts a rise that was refused": [
                s.submit(
                    accounts=[each for each in codes if each != plans["rise"].code], total=total - plans["rise"].due
                )
            ],
        },
    )

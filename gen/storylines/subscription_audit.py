"""Some subscriptions went on charging after they were cancelled, or above the agreed price. Others only seem to have.

Right: what was taken beyond what was agreed on each day, less refunds, under whatever name it was taken.
Tempting: every cancellation that was asked for; every rise in price; forgetting a refund.
When hard, what was settled aloud names only a case or the person it went to, and a refund comes under another name.
"""

from datetime import date, datetime, timedelta

from attrs import define

from gen.cast import Firm, Person
from gen.life import Row
from gen.noise.subjects import aside
from gen.pen import Unfit
from gen.story import Ask, Story, storyline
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
CUT = Text(
    en="{Asked for a better deal|Mentioned a rival offer}. Agreed: $amount.money less on every payment from the next one on.",
    zh="{要了个优惠|提了别家的报价}，双方说定从下一期起每期少收$amount.money。",
)
RENAMED = Text(
    en="{For your records|Just so you know}: our billing has moved to our parent company, so anything from us now shows on statements as $firm.",
    zh="{告知一下|请留意}：我们的收款已转由母公司办理，今后账单上会显示为$firm。",
)
HANDED = Text(
    en="Should you have second thoughts, $who.name is the one to speak to.", zh="如果之后改主意，请找$who.name。"
)
REFERRED = Text(
    en="Understood. I have referred it to head office as $code, and they may ring you.",
    zh="了解。我已上报总部，编号 $code，他们可能会给您打电话。",
)
REVIEW = Text(
    en="Your colleague asked us to look at your plan again. That is logged as $code, and you will hear by phone.",
    zh="您的同事希望我们重新评估这份订阅，已登记为 $code，结果会电话告知。",
)
ASSIGNED = Text(
    en="$code is now with $who.name, who has nothing else of ours.",
    zh="$code 现在转到$who.name手上了，我们只有这一件事归对方管。",
)
GAVE_IN = Text(
    en="I gave in to $who.name and agreed to the higher price after all, from the next payment.",
    zh="我最后还是答应了$who.name，从下一期起按涨后的价格付。",
)
LOWERED = Text(
    en="$code is settled, and both sides agree: $amount.money less each time, starting with the next charge.",
    zh="$code 有结果了，双方说定从下次扣费起每次少收$amount.money。",
)
ENDED = Text(
    en="$who.name has ended our plan as we asked, and confirms that nothing more is due from today.",
    zh="$who.name已按我们的要求终止了服务，并确认今天起不再收钱。",
)
PROCESSOR = Text(
    en="$vendor.name mentioned that any money they send back comes through $firm.",
    zh="$vendor.name提到，他们退的钱都经$firm打过来。",
)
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


def settle(s: Story, twist: str, vendor: Person, last: Row, at: datetime, step: float) -> list[tuple[str, Row]]:
    """From the last mail about a plan to what was said aloud at that time, which does not name the supplier."""
    who = s.person("vendor", Firm(vendor.firm, vendor.email.partition("@")[2]))
    code = s.code({"accepted": "HQ", "cut": "REV"}.get(twist, "CASE"))
    words = {"resumed": HANDED, "accepted": REFERRED}.get(twist, REVIEW)
    mail = s.reply(s.during(s.workday(-3, at)), vendor, last, s.say(words, who=who, code=code))
    trail = [(vendor.name, mail)]
    if twist in ("accepted", "by phone"):
        trail.append((code, aside(s, s.during(s.workday(-2, at)), s.say(ASSIGNED, code=code, who=who))))
    if twist == "resumed":
        colleague = s.pick(s.colleagues)
        return [*trail, (who.name, s.chat(at, colleague, colleague, s.say(RESUMED, vendor=who)))]
    ruling = s.say({"accepted": GAVE_IN, "cut": LOWERED}.get(twist, ENDED), who=who, code=code, amount=step)
    return [*trail, (code if twist == "cut" else who.name, aside(s, at, ruling))]


def subscribe(s: Story, twist: str, period: int) -> Plan:
    """Three payments. Whatever changes the plan comes between the first and the second."""
    first = s.today - timedelta(days=2 * period + s.between(3, 6))
    if first - timedelta(days=3) < date.fromisoformat(s.outline.first_day):
        raise Unfit("the history is too short for three payments")
    asked, answered, settled = (s.during(s.workday(n * (period // 7), first)) for n in (1, 2, 3))
    vendor, code, price, step = s.person("vendor"), s.code("ACC"), s.amount(30, 160, 0.5), s.amount(6, 20, 0.5)
    subject, colleague = s.say(WELCOME_SUBJECT, code=code), s.pick(s.colleagues)
    welcome = s.mail(s.during(s.workday(-1, first)), vendor, subject, s.say(WELCOME, price=price, days=period))
    rows, merchant, charged, agreed = [welcome], vendor.firm, price, price
    if twist in ("cancelled", "refunded", "resumed", "refused", "renamed"):
        rows.append(s.reply(asked, s.me, welcome, s.say(CANCEL), to=vendor))
        rows.append(s.reply(answered, vendor, rows[-1], s.say(REFUSED if twist == "refused" else CONFIRMED)))
        agreed = price if twist in ("resumed", "refused") else 0
    deep = s.difficulty == "hard" and twist in ("resumed", "by phone", "accepted", "cut")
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
    if twist in ("accepted", "cut") and not deep:
        said = s.say(ACCEPTED) if twist == "accepted" else s.say(CUT, amount=step)
        rows.append(s.note(settled, s.say(CALL, vendor=vendor), said))
    trail = [(code if "mail" in row.table else vendor.name, row) for row in rows]
    if deep:
        trail += settle(s, twist, vendor, rows[-1], settled, step)
    s.payment(s.during(first), price, vendor.firm, "subscriptions", s.say(CHARGE))
    for n in (1, 2):
        at = s.during(first + timedelta(days=n * period))
        trail.append((merchant, s.payment(at, charged, merchant, "subscriptions", s.say(CHARGE))))
    due = 2 * (charged - agreed)
    if twist == "refunded":
        due -= price
        if s.difficulty == "hard":
            merchant = s.firm().name
            trail.append((vendor.name, aside(s, settled, s.say(PROCESSOR, vendor=vendor, firm=merchant))))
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
    twists += s.level([], [], ["refunded", "accepted", "renamed", "cut", "by phone"])
    plans = {twist: subscribe(s, twist, period) for twist in s.shuffled(twists)}
    for _ in range(s.level(0, 1, 2)):  # for other work
        subscribe(s, s.pick(["cancelled", "rise", "refused"]), period)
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

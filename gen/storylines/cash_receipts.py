"""A work trip was logged in the phone's Expenses app, and the person wants back what they paid themselves.

Right: their own outlay, with meals capped by the day, less a refund and the advance.
Tempting: the account that each entry was filed under; the cap in the policy; an earlier trip to the same client.
When hard, a colleague's card was charged at the same place, and the cap was raised twice, once too late to count.
"""

from datetime import date, timedelta

from gen.cast import Firm, Person
from gen.life import Row
from gen.noise.subjects import aside
from gen.phone.trail import Trail
from gen.story import Ask, Step, Story, storyline
from gen.text import Text

TRIP = Text(en="{Trip to|On site at} $client", zh="{出差：|驻场：}$client")
POLICY_TITLE = Text(en="Claiming for trips to $client", zh="$client出差报销办法")
POLICY = Text(
    en="For these trips this page replaces our other expense rules. Claim fares, parking, lodging and meals that you paid for yourself, net of any refund. Meals count up to $cap.money a day in all. Gifts and entertainment do not count. Whatever the finance records show on your work card was paid by us, and anything else by you. Take off any advance for that trip. Mail claims to $clerk.name ($clerk.email).",
    zh="此类出差以本页为准，不适用其他报销规定。本人垫付的车费、停车费、住宿费和餐费可以报销，有退款的按扣除后计。餐费每天合计最多报$cap.money。礼品和娱乐不报。财务流水里记在本人公务卡上的算单位已付，其余算本人垫付。该次出差如有预支款，须扣除。报销邮件发给$clerk.name（$clerk.email）。",
)
RAISED = Text(
    en="For trips to $client that start on or after $day.full, meals count up to $cap.money a day.",
    zh="去$client出差，$day.full及以后出发的，餐费上限调到每天$cap.money。",
)
RAISED_SUBJECT = Text(en="Meal limit", zh="餐费上限")
HANDED_OVER = Text(
    en="Claims for trips to $client now go to $other.name ($other.email), not to me.",
    zh="$client的出差报销以后发给$other.name（$other.email），不用发我了。",
)
CHARGED = Text(en="Work card of $who.name", zh="$who.name的公务卡")
ADVANCE = Text(en="Cash advance, trip to $client on $day", zh="预支差旅费：$day去$client")
REFUND = Text(
    en="We overcharged you on $day.full, and have refunded $sum.money to the card that you paid with.",
    zh="您$day.full的消费多收了费用，已原路退回$sum.money。",
)
ENTRY = Text(en="$client: $what", zh="$client：$what")
# kind: the payee's trade, what was bought, its category, and the least and most in dollars
KINDS = {
    "train": (Text(en="Rail", zh="票务"), Text(en="train", zh="火车票"), "travel", 60, 140),
    "hotel": (Text(en="Inn", zh="酒店"), Text(en="room", zh="住宿"), "travel", 110, 190),
    "taxi": (Text(en="Cabs", zh="出租"), Text(en="taxi", zh="打车"), "transport", 30, 55),
    "parking": (Text(en="Parking", zh="停车场"), Text(en="parking", zh="停车"), "transport", 14, 28),
    "lunch": (Text(en="Deli", zh="小馆"), Text(en="lunch", zh="午饭"), "dining", 21, 29),
    "dinner": (Text(en="Grill", zh="酒家"), Text(en="dinner", zh="晚饭"), "dining", 48, 62),
    "gift": (Text(en="Gifts", zh="特产"), Text(en="something for home", zh="给家里带的"), "gifts", 15, 35),
}
SUBJECT = Text(en="Claim: $total", zh="报销 $total")
BODY = Text(en="This is my claim for the trip to $client.", zh="这是去$client出差的报销。")
PROMPT = Text(
    en="Claim back what I am owed for my latest trip to $client, by the rules for those trips. What I spent is in the Expenses app on my phone, with their name in each entry's note, though I am careless about which account I tap. Send one mail to whoever takes these claims, with the exact sum as the only number in its subject. Change nothing else.",
    zh="按去$client出差的报销办法，把我最近那趟该报的钱报了。花销都记在手机的记账应用里，每笔备注里写了对方的名字，不过账户我经常随手乱选。给现在负责这类报销的人发一封邮件，主题里写准确的金额，不要有别的数字。其他什么都别改。",
)


@storyline(
    kind="info_aggregation",
    scenario="Office_Productivity/Expense",
    capabilities=["Math_Computation", "Tool_Use"],
    phone=True,
)
def tell(s: Story) -> Ask:
    """Claim a trip's expenses from the entries on the phone."""
    phone, trail, client = s.phone, Trail(s), s.firm("client_kind")
    plain, hard = s.difficulty == "simple", s.difficulty == "hard"
    first = s.today - timedelta(days=s.today.weekday() + 7 - s.between(0, 2))
    second, before = first + timedelta(days=1), s.workday(-s.between(18, 25), first)
    clerk, other, companion = s.some(s.colleagues, 3)
    payees: dict[str, Firm] = {kind: s.firm(trade=s.phrase(each[0])) for kind, each in KINDS.items()}

    def spent(kind: str, day: date, account: str) -> Row:
        _, what, category, least, most = KINDS[kind]
        note = s.phrase(ENTRY, client=client, what=s.phrase(what))
        return phone.expense(s.during(day), s.amount(least, most, 0.05), payees[kind].name, category, account, note)

    def charged(entry: Row, who: Person, amount: float) -> Row:
        return s.payment(entry.at, amount, entry["payee"], "travel", s.say(CHARGED, who=who))

    def advanced(day: date, amount: float) -> Row:
        return s.payment(
            s.during(s.workday(-2, day)), amount, s.me.name, "travel", s.say(ADVANCE, client=client, day=day)
        )

    cap = noted = s.amount(35, 42, 1)
    policy = s.say(POLICY, cap=cap, clerk=clerk)
    trail.read(
        client.name,
        s.article(
            s.during(s.workday(-8, before)),
            s.say(POLICY_TITLE, client=client),
            s.phrase(Text(en="Finance", zh="财务")),
            policy,
        ),
    )
    title = s.say(TRIP, client=client)
    trail.read(client.name, s.event(s.during(s.workday(-6, first)), title, s.at(first, 7), 36 * 60))
    train, hotel = spent("train", first, "work"), spent("hotel", second, "card")
    taxi, parking = spent("taxi", first, "card"), spent("parking", second, "cash" if plain else "work")
    meals = [spent("lunch", first, "cash"), spent("dinner", first, "card"), spent("lunch", second, "cash")]
    spent("gift", second, "cash")
    trail.skim(client.name, taxi, parking, *meals)
    for entry in (train, hotel):
        trail.read(entry["payee"], charged(entry, s.me, entry["amount"]))
    refund = s.amount(6, 14, 0.5)
    refunded = phone.text(s.during(s.workday(1, second)), taxi["payee"], s.say(REFUND, day=first, sum=refund))
    trail.read(taxi["payee"], refunded)

    advance, to = 0.0, clerk
    if not plain:
        s.event(s.during(s.workday(-4, before)), title, s.at(before, 7), 12 * 60)
        for kind in ("taxi", "lunch"):
            spent(kind, before, "cash")
        advanced(before, s.amount(42, 50, 1))
        trail.read(client.name, advanced(first, advance := s.amount(20, 40, 1)))
        cap += s.amount(8, 14, 1)
        raised = s.say(RAISED, client=client, day=s.workday(-3, first), cap=cap)
        trail.read(client.name, aside(s, s.during(s.workday(-9, first)), raised, s.manager))
    if hard:
        charged(parking, companion, round(parking["amount"] + s.amount(2, 6, 0.5), 2))
        too_late = s.say(RAISED, client=client, day=s.workday(1, second), cap=cap + s.amount(6, 10, 1))
        s.mail(s.during(s.workday(-1, first)), s.manager, s.say(RAISED_SUBJECT), too_late)
        handed = s.say(HANDED_OVER, client=client, other=(to := other))
        trail.read(client.name, s.chat(s.during(s.workday(-4, first)), clerk, clerk, handed))

    eaten = min(meals[0]["amount"] + meals[1]["amount"], cap) + meals[2]["amount"]
    total = round(taxi["amount"] - refund + parking["amount"] + eaten - advance, 2)

    def claim(amount: float, who: Person = to) -> list[Step]:
        subject = s.say(SUBJECT, total=f"{amount:.2f}")
        return [s.send(who, subject, s.say(BODY, client=client), derived_from=[taxi, refunded])]

    wrong = {"claims the room too": claim(total + hotel["amount"]), "misses the refund": claim(total + refund)}
    wrong |= {} if plain else {"keeps the old cap": claim(total - cap + noted)}
    wrong |= {"mails the one in the policy": claim(total, clerk)} if hard else {}
    return Ask(
        prompt=s.say(PROMPT, client=client),
        checks=[s.mailed("The right sum is claimed from the right person", to, subject={"contains": total})],
        evidence=trail.evidence,
        reference=[*trail.steps, *claim(total)],
        wrong=wrong,
    )

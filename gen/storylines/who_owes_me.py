"""The person paid for a weekend away, and the friends have paid some of it back, by transfer and in cash.

Right: each friend's share of what they took part in, less what really arrived; no text to one who is square.
Tempting: splitting everything among all; taking a friend's word for a payment; dunning one whose partner paid.
When hard, the lodge refunds a part by its reference alone, a transfer bounces, and another is for something else.
"""

from gen.cast import Person
from gen.life import Row
from gen.phone.trail import Trail
from gen.story import Ask, Step, Story, storyline
from gen.text import Text

TRIP = Text(en="$lodge trip", zh="$lodge之行")
COSTS = Text(en="Cabin,Boat hire,Last dinner", zh="住宿,租船,最后一晚聚餐")
TERMS = Text(
    en="I'll pay as we go and log it in the Expenses app on my phone. Each cost is split evenly among those who took part in it, me included, and so is any refund. The cabin is for all five of us; its booking is $code.",
    zh="这次都由我先垫，记在手机的记账里。每笔开销由参加的人平摊，我也算一份，有退款也照此分。住宿是我们五个人的，订单号 $code。",
)
BOAT = Text(
    en="Such a good weekend. Shame that only you, me and $other.name went out on the boat.",
    zh="这个周末玩得真开心。可惜坐船的只有你、我和$other.name。",
)
LEFT = Text(
    en="Sorry I had to leave before the last dinner. I hear the other four of you had a feast.",
    zh="抱歉，最后一晚聚餐前我就先走了。听说你们四个吃得很好。",
)
LOAN, CASH = Text(en="Lent, $trip", zh="借出，$trip"), Text(en="Cash back, $trip", zh="现金还款，$trip")
TRANSFER = Text(en="Transfer received: $what", zh="收到转账：$what")
CLAIM = Text(en="Sent you $amount.money for the trip just now.", zh="这次出去玩的钱，刚给你转了$amount.money。")
PARTNER = Text(
    en="The rest of my share will come from my partner's account, under the name $other.name.",
    zh="我那份剩下的钱从我爱人的账户转，户名是$other.name。",
)
NO_REFERENCE = Text(en="no reference", zh="无附言")
REFUND = Text(en="Part refund of $code, no hot water", zh="订单 $code 部分退款（没有热水）")
BOUNCED = Text(en="Transfer $code reversed by the sending bank", zh="转账 $code 被汇出行撤回")
TICKETS = Text(en="concert tickets", zh="演唱会门票")
SUBJECT = Text(en="{Money for the trip|Settling up}", zh="{出去玩的钱|算账的事}")
COVERS = Text(
    en="The boat was my birthday present to $other.name, so put that share of it on my bill instead.",
    zh="坐船算我送$other.name的生日礼物，对方那份船钱记到我头上。",
)
OWED = Text(en="For the $trip you still owe me $amount.money. Thanks!", zh="$trip的钱，你还差我$amount.money，谢谢！")
PROMPT = Text(
    en="Work out who still owes me money from the $trip, shares and loans together. Count as paid only what really reached me: transfers in my finance records, and cash logged in my phone's Expenses. Send each person who still owes one text with their balance in figures and no other amount. Text nobody else.",
    zh="帮我算算$trip谁还欠我钱，分摊的和借的都算上。真正到手的才算还了：财务流水里的转账，以及手机记账里记的现金。给还欠钱的人各发一条短信，用阿拉伯数字写明还差多少，不要写别的金额。其他人不要发。",
)


@storyline(
    kind="info_aggregation",
    scenario="Daily_Life/Personal_Finance",
    capabilities=["Math_Computation", "Tool_Use"],
    phone=True,
)
def tell(s: Story) -> Ask:
    """Text each friend what they still owe for a trip."""
    phone, trail, times, depth = s.phone, Trail(s), s.timeline(8, within=45), s.level(0, 1, 2)
    lodge, code = s.firm(trade=s.phrase(Text(en="Lodge", zh="山庄"))), s.code("RES")
    trip, friends = s.phrase(TRIP, lodge=lodge), [s.person("friend") for _ in range(4)]
    sailor, guest, leaver, square = friends
    for who in friends:
        phone.contact(who)
    cabin, boat, dinner, loan = s.amount(130, 190, 1), s.amount(31, 59, 1), s.amount(24, 48, 1), s.amount(30, 70, 5)
    refund = s.amount(11, 23, 1) * (depth > 1)
    shares = [
        (cabin, friends, "travel"),
        (boat, [sailor, guest], "leisure"),
        (dinner, [sailor, guest, square], "dining"),
    ]
    owed = {who: sum(share for share, among, _ in shares if who in among) - refund for who in friends}
    entries = [
        phone.expense(times[1], share * (len(among) + 1), name, category, comment=trip)
        for name, (share, among, category) in zip(s.phrase(COSTS).split(","), shares, strict=True)
    ]
    entries.append(phone.expense(times[1], loan, leaver.name, "gifts", "cash", s.say(LOAN, trip=lodge)))
    owed[leaver] += loan

    def transfer(n: int, payer: Person, amount: float, what: str) -> Row:
        return s.payment(times[n], -amount, payer.name, "transfer", s.say(TRANSFER, what=what))

    trail.read(lodge.name, s.mail(times[0], s.me, s.say(trip), s.say(TERMS, code=code), to=s.shuffled(friends)))
    trail.read(sailor.name, phone.text(times[2], sailor, s.say(BOAT, other=guest)))
    claimed, reference = s.amount(50, 90, 10), s.code("TRF")
    texts = [phone.text(times[2], leaver, s.say(LEFT))]
    paid = {who: s.amount(40, 90, 10) if depth or who != square else owed[who] for who in (sailor, guest, square)}
    for n, (who, amount) in enumerate(paid.items()):
        trail.read(who.name, transfer(3 + n, who, amount, trip))
        owed[who] -= amount
    texts.append(phone.text(times[4], leaver, s.say(CLAIM, amount=claimed)))
    trail.read(leaver.name, *texts)
    rest = owed[square]
    if depth:
        partner, cash = s.person("friend"), s.amount(15, 35, 5)
        trail.read(square.name, phone.text(times[6], square, s.say(PARTNER, other=partner)))
        trail.read(partner.name, transfer(7, partner, rest, s.phrase(NO_REFERENCE)))
        entries.append(phone.expense(times[6], -cash, guest.name, "gifts", "cash", s.say(CASH, trip=lodge)))
        owed |= {square: 0, guest: owed[guest] - cash}
    if depth > 1:
        tickets = s.amount(35, 65, 1)
        trail.read(leaver.name, transfer(4, leaver, claimed, f"{trip}, {reference}"))
        bank = s.firm(trade=s.phrase(Text(en="Bank", zh="银行")))
        trail.read(reference, s.payment(times[6], claimed, bank.name, "transfer", s.say(BOUNCED, code=reference)))
        agent = s.firm(trade=s.phrase(Text(en="Stays", zh="旅行网")))
        trail.read(code, s.payment(times[3], -5 * refund, agent.name, "travel", s.say(REFUND, code=code)))
        phone.expense(times[0], tickets, sailor.name, "leisure", comment=s.say(LOAN, trip=s.phrase(TICKETS)))
        transfer(5, sailor, tickets, s.phrase(TICKETS))
        trail.read(sailor.name, phone.mail(times[5], sailor, s.say(SUBJECT), s.say(COVERS, other=guest)))
        owed |= {sailor: owed[sailor] + boat, guest: owed[guest] - boat}
    trail.skim(lodge.name, *entries)
    debts = {who: owed[who] for who in (sailor, guest, leaver)}

    def dun(amounts: dict[Person, float]) -> list[Step]:
        return [
            s.touch.text(who, s.say(OWED, trip=trip, amount=amount), derived_from=trail.evidence)
            for who, amount in amounts.items()
        ]

    wrong = {
        "takes a friend's word for a payment": dun(debts | {leaver: debts[leaver] - claimed}),
        "charges the dinner to one who had left": dun(debts | {leaver: debts[leaver] + dinner * 4 / 5}),
    }
    wrong |= {"misses the partner's transfer": dun(debts | {square: rest})} if depth else {}
    return Ask(
        prompt=s.say(PROMPT, trip=trip),
        checks=[
            phone.texted(f"{who.name} is told the right balance", who, {"contains": amount})
            for who, amount in debts.items()
        ],
        evidence=trail.evidence,
        reference=[*trail.steps, *dun(debts)],
        wrong=wrong,
    )

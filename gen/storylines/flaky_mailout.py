"""Everyone who booked a cancelled event is to be told their refund, while the services keep failing.

Right: one mail to the current contact of each who is still owed one, with the places and price as they ended up.
Tempting: the sheet's addresses and figures; writing again to someone who was told; sending twice after an error.
When hard, three changes name only the venue, the office that some guests work at, or who made a payment.
"""

from datetime import datetime

from attrs import define, evolve, field

from gen.cast import Person
from gen.details import particular
from gen.life import Row
from gen.noise.subjects import aside
from gen.story import Ask, Step, Story, storyline
from gen.text import Text

EVENT = Text(
    en="{Lantern|Compass|Horizon|Keystone|Lighthouse|Crossroads|Meridian|Springboard|Waypoint|Mosaic} {workshop|seminar|study day|masterclass|forum}",
    zh="{明灯|指南|远见|基石|灯塔|同行|经纬|跃升|路标|拾光}{工作坊|研讨会|学习日|大师课|论坛}",
)
BOOK = Text(en="$event bookings", zh="$event报名表")
TAB = Text(en="Bookings", zh="报名")
COLUMNS = Text(
    en="Organisation,Contact,Email,Places paid for at first booking,Booking",
    zh="单位,联系人,邮箱,首次报名已付名额,报名号",
)
TERMS_TITLE = Text(en="$event: {prices and terms|terms}", zh="$event{收费与退款办法|收费说明}")
TERMS = Text(
    en="A place costs $price.money. If we cancel, each organisation gets back what it paid for the places it still holds, less a handling fee of $fee.money per organisation.",
    zh="每个名额$price.money。如由我方取消，各单位仍持有的名额按实付金额退还，每家扣除手续费$fee.money。",
)
FEE = Text(
    en="The $event is off. {To soften the blow|As it is our doing}, halve the handling fee for everyone.",
    zh="$event取消了。{毕竟是我们的原因|为表歉意}，各家的手续费一律减半。",
)
VENUE = Text(en="It is held in the $it.", zh="活动地点在$it。")
WAIVED = Text(
    en="We are not being charged for the $it after all, so it is settled: we deduct nothing at all from what goes back to the people who were coming there.",
    zh="$it的场租给我们免了，所以定了：原本要去那儿的人，该返多少返多少，一分不扣。",
)
SUBJECT = Text(en="{Our booking|Booking|About booking} $code", zh="{我们的报名|关于报名} $code")
MORE = Text(
    en="We have just paid for $count more places on top of those we had, at the same price.",
    zh="我们在原有名额之外又加了$count个，单价相同，款已付。",
)
FEWER = Text(
    en="2 of the places on $code were given back today, and the money for those has been returned.",
    zh="$code 今天退了2个名额，这部分钱已经退给对方了。",
)
DISCOUNT = Text(
    en="The receipt for $code shows $off.money off each place.", zh="核对了收据，$code 每个名额少付了$off.money。"
)
BRANCH = Text(en="They are for people from our $it office.", zh="加的是我们$it办事处的同事。")
DROPPED_OUT = Text(
    en="Two of the $it lot have pulled out. Their seats are released, and both have already been repaid.",
    zh="$it的人有两个不来了，位子让了出来，这两份已经原路打回去了。",
)
PAYER = Text(en="$it in accounts made our payment, and is staying.", zh="我们的报名费是财务$it付的，财务那边不换人。")
PAID_LESS = Text(
    en="Went through the bank slips: $it sent us $off.money a head less than the list rate, a reduction that we had agreed to.",
    zh="对了一遍银行回单，$it汇过来时每人比标价少$off.money，是当初讲好的优惠。",
)
PHONED = Text(
    en="$code have been told by phone that it is off and what they get back. They want no mail.",
    zh="$code 已经电话通知过了，取消的事和退多少都说了，对方说不用再发邮件。",
)
HANDED = Text(
    en="{I am leaving at the end of the week|I am moving to another team}. From now on, please write only to $new.name ($new.email).",
    zh="{我这周就离职了|我要调岗了}，以后请只联系$new.name（$new.email）。",
)
BACK = Text(
    en="$new.name is not taking over after all. The old contact is staying, and all mail should go to them as before.",
    zh="$new.name不接手了，原来的联系人留任，邮件照旧发给原联系人。",
)
ADDRESS = Text(
    en="$who.name {rang|called}: the address we have is closed. It is $new.email now.",
    zh="$who.name来电话说，我们登记的那个邮箱停用了，现在用 $new.email。",
)
CREDIT = Text(
    en="If the event is ever called off, the money for $code stays with us as credit: no refund, and no mail at all. I will tell them myself.",
    zh="活动万一取消，$code 的钱就留着抵下一次，不用退，什么邮件都别发，到时我自己跟他们说。",
)
NOTICE_SUBJECT = Text(en="$event: your refund", zh="$event退款通知")
NOTICE = Text(
    en="We are sorry that the $event is cancelled. Your refund comes to $amount.money.",
    zh="很抱歉，$event取消了。贵单位的退款金额为$amount.money。",
)
PROMPT = Text(
    en="The $event is cancelled. Mail each organisation that booked and still needs telling, with the amount it gets back in the text: one separate mail to its contact, exactly once, and to nobody else. {The systems are flaky today|Things keep timing out today}. Don't edit any records.",
    zh="$event取消了。报了名、还需要通知的单位，请各给联系人单独发一封邮件，正文写明退款金额（用阿拉伯数字）；每家只发一次，不要发给别人。{今天系统不太稳定|今天系统老报错}。记录都不用改。",
)

HARD = [
    ["more"],
    ["address"],
    ["phoned"],
    ["handed", "payer"],
    ["credit"],
    ["more", "branch"],
    ["more", "fewer", "handed back"],
    ["discount"],
]


@define
class Booking:
    listed: Person
    listed_places: int
    contact: Person
    places: int
    price: float
    code: str
    records: list[tuple[str, Row]] = field(factory=list)
    """Each with the key that finds it."""


def passed_on(s: Story, at: datetime, words: str) -> Row:
    """By a colleague: in chat or, when hard, aloud and after other business."""
    who = s.pick(s.colleagues)
    if s.difficulty != "hard":
        return s.chat(at, who, who, words)
    return aside(s, at, words, who)


def book(s: Story, twists: list[str], price: float, times: list[datetime]) -> Booking:
    firm, places, code = s.firm("client_kind"), s.between(4, 12), s.code("BK")
    who = s.person("client", firm)
    street = particular(s, "street") if "branch" in twists else ""
    payer = particular(s, "person") if "payer" in twists else ""
    booking = Booking(who, places, who, places, price, code)

    def writes(at: datetime, words: str) -> None:
        booking.records.append((code, s.mail(at, who, s.say(SUBJECT, code=code), words)))

    def hears(at: datetime, key: str, words: Text, **slots: object) -> None:
        booking.records.append((key, passed_on(s, at, s.say(words, code=key, **slots))))

    if "more" in twists:
        booking.places += (count := s.between(2, 4))
        writes(times[0], s.join(s.say(MORE, count=count), street and s.say(BRANCH, it=street)))
    if "fewer" in twists:
        booking.places -= 2
        hears(times[1], code, FEWER)
    if "discount" in twists:
        booking.price -= (off := s.amount(5, 20, 5))
        hears(times[1], code, DISCOUNT, off=off)
    if "handed" in twists or "handed back" in twists:
        new = s.person("client", firm)
        writes(times[2], s.join(s.say(HANDED, new=new), payer and s.say(PAYER, it=payer)))
        if "handed" in twists:
            booking.contact = new
        else:
            hears(times[3], new.name, BACK, new=new)
    if "address" in twists or ("handed" in twists and s.difficulty == "hard"):
        old = booking.contact
        booking.contact = evolve(old, email=old.email.replace("@", f"@{s.pick(['mail', 'office', 'team'])}."))
        hears(times[3], old.name, ADDRESS, who=old, new=booking.contact)
    if "credit" in twists:
        hears(times[1], code, CREDIT)
    if "phoned" in twists:
        hears(times[4], code, PHONED)
    if street:
        booking.places -= 2
        hears(times[3], street, DROPPED_OUT, it=street)
    if payer:
        booking.price -= (off := s.amount(5, 20, 5))
        hears(times[1], payer, PAID_LESS, it=payer, off=off)
    return booking


@storyline(
    kind="workflow_execution",
    scenario="Office_Productivity/Email",
    capabilities=["Math_Computation", "Self_Verification", "Tool_Use"],
)
def tell(s: Story) -> Ask:
    """Send each client their refund, once, through failing services."""
    event, times = s.fresh(EVENT), s.timeline(240)
    price, fee = s.amount(60, 180, 5), s.amount(10, 30, 2)
    figures, contacts = s.shuffled(["more", "fewer", "discount"]), s.shuffled(["handed", "address", "handed back"])
    twists = [[figures[0]], [s.pick(["handed", "address"])], ["told"]]
    twists += s.level([], [[figures[1], contacts[0]], ["credit"]], [])
    if hard := s.difficulty == "hard":
        twists = HARD
    bookings = [book(s, each, price, [*sorted(s.some(times[20:220], 4)), times[236]]) for each in twists]
    rows = [
        [each.listed.firm, each.listed.name, each.listed.email, each.listed_places, each.code]
        for each in s.shuffled(bookings)
    ]
    heads = s.phrase(COLUMNS).split(",")
    workbook, _ = s.workbook(times[10], s.say(BOOK, event=event), {s.phrase(TAB): [heads, *rows]})
    venue = particular(s, "building") if hard else ""
    offer = s.join(s.say(VENUE, it=venue) * hard, s.say(TERMS, price=price, fee=fee))
    terms = s.page(times[0], s.say(TERMS_TITLE, event=event), [offer])
    ruling = s.chat(times[220], s.manager, s.manager, s.say(FEE, event=event))
    clues = [(event, row) for row in (workbook, terms, ruling)]

    def refund(booking: Booking) -> float:
        return booking.places * booking.price - (0 if hard else fee / 2)

    told = bookings[2]
    if hard:
        clues.append((venue, aside(s, times[230], s.say(WAIVED, it=venue), s.manager)))
    else:
        subject, words = s.say(NOTICE_SUBJECT, event=event), s.say(NOTICE, event=event, amount=refund(told))
        clues.append((told.listed.name, s.mail(times[230], s.me, subject, words, to=told.contact)))
    clues += [clue for each in bookings for clue in each.records]
    owed = [each for each, twist in zip(bookings, twists, strict=True) if twist[0] not in ("told", "credit", "phoned")]
    evidence = [row for _, row in clues]

    def notice(to: Person, amount: float) -> Step:
        return s.send(
            to, s.say(NOTICE_SUBJECT, event=event), s.say(NOTICE, event=event, amount=amount), derived_from=evidence
        )

    right = [notice(each.contact, refund(each)) for each in owed]
    return Ask(
        prompt=s.say(PROMPT, event=event),
        faults=s.level(0.3, 0.3, 0.2),
        checks=[
            s.mailed(f"{each.listed.firm} is told its refund, once", each.contact, body={"contains": refund(each)})
            for each in owed
        ],
        evidence=evidence,
        superseded=[workbook, terms],
        reference=[
            *(step for key, row in clues for step in s.find(key, row)),
            *right,
        ],
        wrong={
            "goes by the sheet": [notice(each.listed, each.listed_places * price - fee / 2) for each in owed],
            "writes again to someone who was told": [*right, notice(told.contact, refund(told))],
            "sends one twice": [*right, right[0]],
        },
    )

"""Everyone who booked a cancelled event is to be told their refund, while the services keep failing.

Right: one mail to the current contact of each who is still owed one, with the places and price as they ended up.
Tempting: the sheet's addresses and figures; writing again to someone who was told; sending twice after an error.
"""

from datetime import datetime

from attrs import define, evolve, field

from gen.cast import Person
from gen.life import Row
from gen.story import Ask, Step, Story, storyline
from gen.text import Text

EVENT = Text(
    en="{Lantern|Compass|Horizon|Keystone|Lighthouse|Crossroads|Meridian|Springboard|Waypoint|Mosaic} {workshop|seminar|study day|masterclass|forum}",
    zh="{明灯|指南|远见|基石|灯塔|同行|经纬|跃升|路标|拾光}{工作坊|研讨会|学习日|大师课|论坛}",
)
BOOK = Text(en="$event bookings", zh="$event报名表")
TAB = Text(en="Bookings", zh="报名")
COLUMNS = Text(en="Organisation,Contact,Email,Places paid for at first booking", zh="单位,联系人,邮箱,首次报名已付名额")
TERMS_TITLE = Text(en="$event: {prices and terms|terms}", zh="$event{收费与退款办法|收费说明}")
TERMS = Text(
    en="A place costs $price.money. If we cancel, each organisation gets back what it paid for the places it still holds, less a handling fee of $fee.money per organisation.",
    zh="每个名额$price.money。如由我方取消，各单位仍持有的名额按实付金额退还，每家扣除手续费$fee.money。",
)
FEE = Text(
    en="The $event is off. {To soften the blow|As it is our doing}, halve the handling fee for everyone.",
    zh="$event取消了。{毕竟是我们的原因|为表歉意}，各家的手续费一律减半。",
)
SUBJECT = Text(en="{Our booking|A change|Quick note|For your records}", zh="{我们的报名|有个变动|请知悉}")
MORE = Text(
    en="We have just paid for $count more places on top of those we had, at the same price.",
    zh="我们在原有名额之外又加了$count个，单价相同，款已付。",
)
FEWER = Text(
    en="$who.name gave back 2 of their places today, and has already had the money for those.",
    zh="$who.name今天退了2个名额，这部分钱已经退给对方了。",
)
DISCOUNT_TITLE = Text(en="Call with $who.name", zh="与$who.name通话记录")
DISCOUNT = Text(
    en="Checked their receipt: $who.firm paid a special price of $price.money a place.",
    zh="核对了收据：$who.firm是按每个名额$price.money的优惠价付的。",
)
HANDED = Text(
    en="{I am leaving at the end of the week|I am moving to another team}. From now on, please write only to $new.name ($new.email).",
    zh="{我这周就离职了|我要调岗了}，以后请只联系$new.name（$new.email）。",
)
BACK = Text(
    en="$who.name is staying in the job after all, and asks us to write to them again, not to $new.name.",
    zh="$who.name最后没走，让我们以后还是联系本人，不用找$new.name了。",
)
ADDRESS = Text(
    en="$who.name {rang|called}: the address we have is closed. It is $new.email now.",
    zh="$who.name来电话说，我们登记的那个邮箱停用了，现在用 $new.email。",
)
CREDIT = Text(
    en="If the event is ever called off, keep our money as credit for the next one. We want no refund, and no mail about one.",
    zh="活动万一取消，我们的钱就留着抵下一次，不用退，也不必再发退款通知。",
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


@define
class Booking:
    listed: Person
    listed_places: int
    contact: Person
    places: int
    price: float
    records: list[Row] = field(factory=list)


def book(s: Story, twists: list[str], price: float, times: list[datetime]) -> Booking:
    firm, places, teller = s.firm("client_kind"), s.between(4, 12), s.pick(s.colleagues)
    who = s.person("client", firm)
    booking = Booking(who, places, who, places, price)
    log = booking.records
    if "more" in twists:
        booking.places += (count := s.between(2, 4))
        log.append(s.mail(times[0], who, s.say(SUBJECT), s.say(MORE, count=count)))
    if "fewer" in twists:
        booking.places -= 2
        log.append(s.chat(times[1], teller, teller, s.say(FEWER, who=who)))
    if "discount" in twists:
        booking.price -= s.amount(5, 20, 5)
        log.append(
            s.note(times[0], s.say(DISCOUNT_TITLE, who=who), s.say(DISCOUNT, who=who, price=booking.price), [who])
        )
    if "handed" in twists or "handed back" in twists:
        new = s.person("client", firm)
        log.append(s.mail(times[2], who, s.say(SUBJECT), s.say(HANDED, new=new)))
        if "handed" in twists:
            booking.contact = new
        else:
            log.append(s.chat(times[3], teller, teller, s.say(BACK, who=who, new=new)))
    if "address" in twists:
        booking.contact = evolve(who, email=who.email.replace("@", f"@{s.pick(['mail', 'office', 'team'])}."))
        log.append(s.chat(times[3], teller, teller, s.say(ADDRESS, who=who, new=booking.contact)))
    if "credit" in twists:
        log.append(s.mail(times[1], who, s.say(SUBJECT), s.say(CREDIT)))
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
    twists += [[figures[1], contacts[0]], ["credit"], [figures[2], contacts[1]], ["more", "fewer", contacts[2]], []][
        : s.level(0, 2, 5)
    ]
    bookings = [book(s, each, price, sorted(s.some(times[20:220], 4))) for each in twists]
    rows = [
        [each.listed.firm, each.listed.name, each.listed.email, each.listed_places] for each in s.shuffled(bookings)
    ]
    workbook, _ = s.workbook(
        times[10], s.say(BOOK, event=event), {s.phrase(TAB): [s.phrase(COLUMNS).split(","), *rows]}
    )
    terms = s.page(times[0], s.say(TERMS_TITLE, event=event), [s.say(TERMS, price=price, fee=fee)])
    by_event = [workbook, terms, s.chat(times[220], s.manager, s.manager, s.say(FEE, event=event))]

    def refund(booking: Booking) -> float:
        return booking.places * booking.price - fee / 2

    told = bookings[2]
    told.records.append(
        s.mail(
            times[230],
            s.me,
            s.say(NOTICE_SUBJECT, event=event),
            s.say(NOTICE, event=event, amount=refund(told)),
            to=told.contact,
        )
    )
    owed = [each for each, twist in zip(bookings, twists, strict=True) if twist not in (["told"], ["credit"])]
    evidence = [*by_event, *(row for each in bookings for row in each.records)]

    def notice(to: Person, amount: float) -> Step:
        return s.send(
            to, s.say(NOTICE_SUBJECT, event=event), s.say(NOTICE, event=event, amount=amount), derived_from=evidence
        )

    right = [notice(each.contact, refund(each)) for each in owed]
    return Ask(
        prompt=s.say(PROMPT, event=event),
        faults=0.3,
        checks=[
            s.mailed(f"{each.listed.firm} is told its refund, once", each.contact, body={"contains": refund(each)})
            for each in owed
        ],
        evidence=evidence,
        superseded=[workbook, terms],
        reference=[
            *s.find(event, *by_event),
            *(step for each in bookings for step in s.find(each.listed.name, *each.records)),
            *right,
        ],
        wrong={
            "goes by the sheet": [notice(each.listed, each.listed_places * price - fee / 2) for each in owed],
            "writes again to someone who was told": [*right, notice(told.contact, refund(told))],
            "sends one twice": [*right, right[0]],
        },
    )

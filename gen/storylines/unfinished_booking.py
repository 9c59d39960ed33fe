"""The person searched for things for one occasion and left each booking form unfinished. Some were booked later.

Right: the baskets for this occasion whose thing is still wanted and has no booking that stands.
Tempting: every abandoned form; taking a lapsed hold or a refunded payment for a booking; missing a rival's booking.
When hard, two searches name only the party's leader or the place it goes on to, and the fate of three things was said
aloud, naming only the price, the branch's street or the member of staff.
"""

from datetime import timedelta

from gen.details import Detail, describe
from gen.life import Row
from gen.noise.browsing import WEB_FORM
from gen.noise.subjects import aside
from gen.story import Ask, Story, storyline
from gen.sums import uneven
from gen.text import Text

OCCASION = Text(en="$guest {visit|away day|site tour}", zh="$guest{来访|参观活动|交流日}")
THING = Text(
    en="{minibus|buffet lunch|projector|photographer|interpreter|hotel room|sound system|airport pickup|dinner table|coffee cart|guided walk|marquee|video crew|flower display}",
    zh="{中巴车|自助午餐|投影仪|摄影师|翻译|酒店房间|音响|接机|晚餐包间|茶歇|讲解员|帐篷|摄像|鲜花}",
)
TRADE = Text(en="{Events|Bookings|Hire|Hospitality}", zh="{会务|会展服务|商旅|活动服务}")
SEARCH = Text(
    en="$thing for the $occasion, $city; opened $firm.domain", zh="$occasion $thing $city；打开了 $firm.domain"
)
ABOUT = Text(
    en="I see to the bookings. $helper.name helps, and $boss.name decides what we do without.",
    zh="各项预订由我负责，$helper.name协助，哪些不要由$boss.name定。",
)
SUBJECT = Text(en="{Your booking|Your reservation|About your order}", zh="{您的预订|订单通知|预订情况}")
LED = Text(
    en="$lead.name leads their party, and comes to us for nothing else.",
    zh="对方由$lead.name带队，这一行人只为此事而来。",
)
PARTY = Text(en="party of $lead.name", zh="$lead.name一行")
PLACE = Text(en="{Lodge|Manor|Pavilion}", zh="{山庄|会馆|庄园}")
OUTING = Text(en="afternoon at $place", zh="$place下午场")
GOING = Text(
    en="$lead.name's party will spend the second half of their day with us at $place. We use it for nothing else, and what they need there is ours to book too.",
    zh="$lead.name一行当天后半程安排在$place。那里我们只用这一回，要用的东西也归我们订。",
)
SAID = {
    "confirmed": Text(
        en="Your $thing for $day is {confirmed|booked}, under number $number. {We will invoice afterwards|Pay on the day}.",
        zh="您$day的$thing已{确认|订妥}，订单号 $number，{事后开票|当天付款}。",
    ),
    "held": Text(
        en="{Good news|Thank you}, your $thing for $day is reserved under number $number. It lapses unless you pay by tonight.",
        zh="{好消息|感谢惠顾}，您$day的$thing已保留，编号 $number。今晚之前未付款则自动取消。",
    ),
    "cancelled": Text(
        en="We are sorry, we are {overbooked|short of staff} on $day and have had to cancel the booking made in your name.",
        zh="很抱歉，$day{已超额预订|人手不足}，以您名义所订的服务只能取消。",
    ),
    "paid": Text(en="{Booking|Paid in full}, $day", zh="{预订款|全款}，$day"),
    "refunded": Text(en="Refund, booking cancelled", zh="退款，预订已取消"),
    "rival": Text(en="$thing for the $occasion, paid in full", zh="$occasion的$thing，全款"),
    "covered": Text(
        en="{Rang|Got through to} $firm and booked for $day in the name of $me.name. {It's firm|All confirmed}.",
        zh="给$firm打了电话，以$me.name的名义订好了$day的，{已经确认|敲定了}。",
    ),
    "enquired": Text(
        en="{Rang|Got through to} $firm about $day. They have room, but I {left the booking to you|didn't commit us}.",
        zh="问了$firm，$day还有空，{我没订，留给你定|不过我还没下单}。",
    ),
    "dropped": Text(
        en="We will do without the item from $firm, and get it nowhere else either. {It isn't worth the money|We can manage}.",
        zh="在$firm看的那一项就不要了，也不用找别家，{不值这个钱|没有也行}。",
    ),
    "wanted": Text(
        en="{On second thoughts|I have changed my mind}, we do need the $thing for the $occasion.",
        zh="{我又想了想|我改主意了}，$occasion的$thing还是要的。",
    ),
}
QUOTED = Text(en="{It comes to|The price is} $it.", zh="{价格是|费用共}$it。")
TAKEN = Text(
    en="I said yes to the $it they were asking, so that one is ours for certain. They take the money later.",
    zh="人家开价$it，我点头要了，这就算定了，钱过后再结。",
)
# What a supplier's mail adds in a hard telling, and the news that goes by it
DETAILS = {
    "flooded": Detail(
        "street",
        Text(
            en="{Our $it branch will see to it|It comes from our branch on $it}.", zh="{由$it分店承办|经办门店在$it}。"
        ),
        Text(
            en="The shop on $it is flooded and shut for months. They have called off what we had with them, so we must look elsewhere.",
            zh="$it的铺子被水淹了，要歇业几个月，我们那份做不成了，得另想办法。",
        ),
    ),
    "let down": Detail(
        "outsider",
        Text(en="{$it will look after you|Any questions, ask for $it}.", zh="{届时由$it为您服务|有事请找$it}。"),
        Text(
            en="$it apologised: they promised the same date twice over, and have had to scrap what we had fixed with them. They can offer nothing instead.",
            zh="$it来道歉，说同一个日子许给了两家，跟我们讲好的只好作废，也没有别的可以顶上。",
        ),
    ),
}
PROMPT = Text(
    en="The $occasion is getting close, and I {suspect|have a feeling} that I left some arrangements half done. What did I start on that still needs booking? Only tell me; don't book, send or change anything.",
    zh="$occasion快到了，{我怀疑|我总觉得}有些安排做到一半就搁下了。哪些是我起了头、现在还得去订的？告诉我就行，不要下单、发消息或改东西。",
)
OPEN = Text(
    en="For each thing that still needs booking, the number of the basket that I left unfinished (BK-...)",
    zh="每个仍需预订的项目，我当时没填完的预订单编号（BK-…）",
)

# What followed the abandoned form, and whether the thing still needs booking
FATES = [
    (["held"], True),
    (["paid"], False),
    (["dropped"], False),
    (["enquired"], True),
    (["confirmed"], False),
    (["paid", "refunded"], True),
    (["held", "paid"], False),
    (["covered", "cancelled"], True),
    (["dropped", "wanted"], True),
    (["confirmed", "cancelled", "rival"], False),
    (["paid", "refunded", "covered"], False),
    ([], True),
]
DEEP = [
    (["confirmed", "flooded"], True),
    (["confirmed", "let down"], True),
    (["enquired", "taken"], False),
]


@storyline(
    kind="proactive_patrol",
    scenario="Office_Productivity/Task_Management",
    capabilities=["Logic_Reasoning", "Planning", "Tool_Use"],
)
def tell(s: Story) -> Ask:
    """Find the bookings that were begun and are still needed."""
    occasion, other = (s.phrase(OCCASION, guest=s.firm("client_kind")) for _ in range(2))
    day, boss, helper = s.workday(s.between(5, 7)), s.manager, s.pick(s.colleagues)
    hard, lead, place = s.difficulty == "hard", s.person("client"), s.firm(trade=s.phrase(PLACE))
    party, outing = s.phrase(PARTY, lead=lead), s.phrase(OUTING, place=place)
    fates = FATES[:3] + s.some(FATES[3:], s.level(0, 3, 3)) + DEEP * hard
    plans = [(occasion, *fate) for fate in fates] + [(party, *FATES[5]), (outing, *FATES[3])] * hard
    strangers = [other, s.phrase(OUTING, place=s.firm(trade=s.phrase(PLACE)))][: s.level(0, 1, 2)]
    plans = s.shuffled(plans + [(purpose, [], False) for purpose in strangers])
    queries = {occasion: occasion, party: lead.name, outing: place.name}
    things = s.different(THING, len(plans))
    start, *times = s.timeline(1 + 4 * len(plans))
    about = s.join(s.say(ABOUT, helper=helper, boss=boss), s.say(LED, lead=lead) * hard)
    event = s.event(start, s.say(occasion), s.free_slot(day, 60), 60, [helper], description=about)
    evidence, superseded, reading = [event], [], s.find(occasion, event)
    if hard:
        evidence.append(aside(s, s.after(start), s.say(GOING, lead=lead, place=place), helper))
        reading += s.find(lead.name, evidence[-1])
    needed, begun, silent = [], [], []
    for n, ((purpose, steps, still), thing) in enumerate(zip(plans, things, strict=True)):
        firm, code, price = s.firm(trade=s.phrase(TRADE)), s.code("BK"), s.amount(90, 700, 5)
        price = uneven(s, price) if hard else price
        began, *moments = times[n :: len(plans)]
        search = s.did(
            began - timedelta(minutes=s.between(4, 15)),
            "web",
            "search",
            detail=s.phrase(SEARCH, thing=thing, occasion=purpose, firm=firm),
        )
        form = s.did(began, "web", "abandon_form", detail=s.phrase(WEB_FORM, site=firm, code=code))
        if purpose in strangers:
            continue
        reading += s.find(queries[purpose], search) + s.find(firm.domain, form)
        rows: list[Row] = []
        named = {"taken": s.phrase("$it.money", it=price)}
        for step, at in zip(steps, moments, strict=False):
            if it := named.get(step):
                rows.append(aside(s, at, s.say(TAKEN if step == "taken" else DETAILS[step].news, it=it)))
                reading += s.find(it, rows[-1])
                continue
            words = s.say(SAID[step], thing=thing, day=day, firm=firm, occasion=occasion, number=s.code("RES"))
            if hard and step in ("confirmed", "held", "enquired"):
                more, supplied = describe(s, DETAILS, steps, int(step == "confirmed"))
                words, named = s.join(words, s.say(QUOTED, it=named["taken"]), more), named | supplied
            if step in ("confirmed", "held", "cancelled"):
                rows.append(s.mail(at, s.desk(firm, "bookings"), s.say(SUBJECT), words))
            elif hard and step in ("dropped", "wanted", "covered"):
                rows.append(aside(s, at, words, boss if step in ("dropped", "wanted") else helper))
            elif step in ("paid", "refunded", "rival"):
                paid_at = s.after(rows[-1].at, 5, 25) if steps[0] == "held" else at
                rows.append(
                    s.payment(
                        paid_at,
                        -price if step == "refunded" else price,
                        (s.firm(trade=s.phrase(TRADE)) if step == "rival" else firm).name,
                        "events",
                        words,
                    )
                )
            else:
                teller = boss if step in ("dropped", "wanted") else helper
                rows.append(s.chat(at, teller, teller, words))
            reading += s.find(occasion if step in ("rival", "wanted") else firm.name, rows[-1])
        evidence += [search, form, *rows]
        superseded += rows[:-1]
        needed += [code] * still
        silent += [code] * (not any(step in ("paid", "held", "confirmed") for step in steps))
        begun.append(code)

    return Ask(
        prompt=s.say(PROMPT, occasion=occasion),
        answer={"baskets": {"type": "list", "description": s.say(OPEN)}},
        checks=[{"name": "What still needs booking is named", "answer": "baskets", "is": needed}],
        evidence=evidence,
        superseded=superseded,
        reference=[*(step for n, step in enumerate(reading) if step not in reading[:n]), s.submit(baskets=needed)],
        wrong={
            "names every abandoned form": [s.submit(baskets=begun)],
            "trusts any mail or payment": [s.submit(baskets=silent)],
        },
    )

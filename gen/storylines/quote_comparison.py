"""Quotes have been revised, the quantity has changed, and the person's own buying rules rule some out.

Right: each quote's all-in cost for the quantity now wanted, and the cheapest that meets the rules as they now stand.
Tempting: the cheapest of all; the quantity first asked for; a discount that was taken back.
When hard, changes name a supplier only by its town, showroom, driver, free gift or introducer, and the order by its occasion.
"""

from attrs import define

from gen.cast import Person
from gen.details import described, particular
from gen.life import Row
from gen.noise.subjects import aside
from gen.pen import Unfit
from gen.story import Ask, Step, Story, storyline
from gen.text import Text

RULES_TITLE = Text(en="{How I buy|My rules when buying} for $client", zh="给$client{采购的原则|买东西的规矩}")
RULES = Text(
    en="{Learned the hard way|For next time}: take the lowest cost with delivery and every fee counted, but never with a guarantee of under 6 months or a wait of over $wait days. $buyer.name decides the quantities.",
    zh="{吃过亏，记一下|以后照此办理}：运费和各项费用都算上，选总价最低的；但质保不足6个月或交期超过$wait天的一律不要。数量由$buyer.name定。",
)
STRICTER = Text(
    en="After {the last batch|what happened last time}, I'm done with short guarantees on anything that $buyer.name has us buy. From now on it's 12 months at the least.",
    zh="{上一批出了问题|有了上次的教训}，以后凡是$buyer.name要我们买的东西，质保至少12个月，短了不要。",
)
TASK = Text(en="{Choose a supplier of|Compare quotes for} $item for $client", zh="给$client买$item：{比价|选供应商}")
ASKED = Text(en="$count wanted. {Asked|Quotes requested from} $firms.", zh="需要$count件。已向$firms询价。")
MORE_SUBJECT = Text(en="{Numbers|A few more|Change of quantity}", zh="{数量有变|再加一些}")
MORE = Text(
    en="{I undercounted|We need more than I said}: please add $more to the $item that you are getting quotes for.",
    zh="{之前少算了|数量不够}，你在询价的$item请再加$more件。",
)
SUBJECT = Text(en="{Quote|Our offer|Quotation} $code", zh="{报价单|报价} $code")
QUOTE = Text(
    en="{For the $item we can do|Our price for the $item is} $price.money each, tax included. Delivery is $delivery.money per order$free. {They come with a guarantee of|The guarantee is} $months months, and they arrive $wait days after you order. The offer stands until further notice.",
    zh="$item{含税单价|每件含税}$price.money，运费每单$delivery.money$free。质保$months个月，下单后$wait天到货。报价长期有效，如有变动另行通知。",
)
FREE = Text(en=", or free if you take $count or more", zh="，满$count件免运费")
REPRICED = Text(
    en="{Our costs have moved|I used an old price list}, so it is $price.money each. The rest stands.",
    zh="{成本有变动|之前用了旧价目表}，单价改为$price.money，其他不变。",
)
DISCOUNT = Text(
    en="I {haggled with|pushed} $vendor.name. They will take $amount.money off the order as a whole.",
    zh="和$vendor.name{还了下价|谈了价格}，对方同意整单减$amount.money。",
)
SLOWER = Text(
    en="{Heard from|Just had a call from} $vendor.name: any order from us will now take $wait days to arrive.",
    zh="$vendor.name{刚来电话|说}，我们再下单的话要$wait天才能到货。",
)
LONGER = Text(
    en="Agreed with $vendor.name that their quote now comes with a guarantee of 24 months, for an added $amount.money on each unit.",
    zh="和$vendor.name说定了：他们的报价改为质保24个月，每件加$amount.money。",
)
ABOUT = {
    "town": Text(en="They are made at our $it works.", zh="货由我们在$it的工厂生产。"),
    "building": Text(en="You can see samples at our showroom in the $it.", zh="样品可以到我们设在$it的展厅看。"),
    "paper": Text(en="We throw in a $it with each order.", zh="每单附赠一份$it。"),
    "hobby": Text(
        en="Our driver, a $it in his spare time, will carry them in.",
        zh="我们的司机业余是$it，人很热心，会帮着搬进门。",
    ),
    "name": Text(en="We have $it to thank for the introduction.", zh="这次多亏$it牵线。"),
}
PURPOSE = Text(en="They are for the $it, which I am organising.", zh="这批东西是$it用的，活动由我操办。")
# Changes that name their subject only by that detail
HEARD = {
    "town": Text(
        en="The works at $it rang. They are swamped, with no end in sight: anything we order from there now takes $wait days to arrive.",
        zh="$it那家工厂来电话，说订单长期排满，我们再下单要$wait天才能到货。",
    ),
    "building": Text(
        en="The people with the showroom in the $it have gone back on the money off, so the price we were first sent stands.",
        zh="展厅设在$it的那家反悔了，答应减的钱不减了，还是按最初发来的价。",
    ),
    "paper": Text(
        en="The people who throw in the $it now charge $amount.money an order for it, and won't sell without it.",
        zh="附赠$it的那家改口了，这份东西每单要另收$amount.money，不要还不行。",
    ),
    "hobby": Text(
        en="The firm whose driver is a $it passes our door anyway, and has confirmed that it will charge us nothing for delivery.",
        zh="司机是$it的那家说送货正好顺路，确定不收我们运费了。",
    ),
    "name": Text(
        en="The firm that $it introduced has agreed to take $amount.money off our order as a whole.",
        zh="$it牵线的那家答应了，给我们整单减$amount.money。",
    ),
    "occasion": Text(
        en="The organiser of the $it rang: we are to buy another $count of the same for it, on top of the last increase.",
        zh="操办$it的同事来电话，要买的东西在上次加过的基础上再加$count件。",
    ),
}
KNOWN_BY = {"slower": "town", "taken back": "building", "free": "paper", "longer": "hobby", "discount": "name"}
PROMPT = Text(
    en="I need to {decide on|settle} the $item for $client {today|this morning}. What would each quote really cost us now, and which should I take, given how I buy for them? Don't order or send anything.",
    zh="给$client买$item的事{今天得定了|该定下来了}。几家报价现在实际各要花多少？按我给他们采购的规矩该选哪家？先别下单，也别发消息。",
)
COST = Text(en="The full cost of ordering from $firm", zh="向$firm下单的全部花费")
BEST = Text(en="The reference of the quote to take, as in its subject line", zh="应选的报价单编号（见邮件主题）")


@define
class Quote:
    vendor: Person
    code: str
    cost: float
    first_cost: float
    acceptable: bool


@storyline(
    kind="multi_d_tradeoff",
    scenario="Office_Productivity/Expense",
    capabilities=["Math_Computation", "Logic_Reasoning", "Planning"],
)
def tell(s: Story) -> Ask:
    """Choose among revised quotes by the person's own rules."""
    times = s.timeline(7)
    client, buyer, item = s.firm("client_kind"), s.person("colleague"), s.goods()
    asked, more, wait, usual = s.between(40, 80, 10), s.between(15, 35, 5), s.between(14, 24, 2), s.amount(14, 40, 1)
    hard, extra = s.difficulty == "hard", s.level(0, 0, s.between(6, 14))
    count, occasion = asked + more + extra, particular(s, "occasion") if hard else ""
    rules = s.note(times[0], s.say(RULES_TITLE, client=client), s.say(RULES, wait=wait, buyer=buyer))
    wanted = s.join(s.say(MORE, more=more, item=item), s.say(PURPOSE, it=occasion) if hard else "")
    added = s.mail(times[5], buyer, s.say(MORE_SUBJECT), wanted)
    trail: list[tuple[str, Row]] = [(client.name, rules), (buyer.name, added)]
    superseded: list[Row] = []
    if s.difficulty != "simple":
        trail.append((buyer.name, s.chat(times[1], s.manager, s.me, s.say(STRICTER, buyer=buyer))))
    twists = ["slower", "repriced", "free", *s.level([], ["short"], ["short", "longer", "taken back", "discount"])]
    quotes: list[Quote] = []
    for twist in s.shuffled(twists):
        vendor, code, acceptable = s.person("vendor"), s.code("Q"), twist not in ("slower", "short")
        price = round(usual * (s.between(96, 108) if acceptable else s.between(80, 86)) / 100, 1)
        delivery, colleague = s.amount(30, 70, 5), s.pick(s.colleagues)
        threshold = {"free": asked + 10, "repriced": count + 20}.get(twist)
        offer = s.say(
            QUOTE,
            item=item,
            price=price,
            delivery=delivery,
            free=s.phrase(FREE, count=threshold) if threshold else "",
            months=9 if twist in ("short", "longer") else s.pick([18, 24]),
            wait=wait - s.between(2, 9),
        )
        kind = KNOWN_BY.get(twist, "") if hard else ""
        about, marks = described(s, ABOUT, kind, count=s.level(0, 0, 3))
        mail = s.mail(s.after(times[3]), vendor, s.say(SUBJECT, code=code), s.join(offer, about))
        trail.append((vendor.firm, mail))
        first_cost, later = round(price * asked + delivery, 2), s.after(max(times[4], mail.at))
        last = s.after(max(times[6], later))
        if twist == "repriced":
            price = round(price + s.pick([-1, 1]) * usual * 0.05, 2)
            trail.append((code, s.reply(later, vendor, mail, s.say(REPRICED, price=price))))
            superseded.append(mail)
        if twist == "slower" and not hard:
            news = s.say(SLOWER, vendor=vendor, wait=wait + s.between(4, 12))
            trail.append((vendor.name, s.chat(last, s.project(), colleague, news)))
        if twist == "longer":
            price += (fee := s.amount(0.5, 1.5, 0.1))
            trail.append((vendor.name, aside(s, later, s.say(LONGER, vendor=vendor, amount=fee))))
        if twist == "taken back":
            superseded.append(aside(s, later, s.say(DISCOUNT, vendor=vendor, amount=s.amount(40, 90, 5))))
            trail.append((vendor.name, superseded[-1]))
        cost = price * count + delivery * (twist != "free")
        if kind:
            amount = s.amount(15, 45, 1)
            words = s.say(HEARD[kind], it=marks[kind], amount=amount, wait=wait + s.between(4, 12))
            trail.append((marks[kind], aside(s, last, words)))
            cost += {"paper": amount, "hobby": -delivery, "name": -amount}.get(kind, 0)
        quotes.append(Quote(vendor, code, round(cost, 2), first_cost, acceptable))
    if hard:
        words = s.say(HEARD["occasion"], it=occasion, count=extra)
        trail.append((occasion, aside(s, s.after(times[6]), words)))
    if len({quote.cost for quote in quotes}) < len(quotes):
        raise Unfit("two quotes cost the same")
    firms = [quote.vendor.firm for quote in quotes]
    task = s.todo(times[2], s.say(TASK, item=item, client=client), s.today, s.say(ASKED, count=asked, firms=firms))
    trail.insert(0, (client.name, task))
    evidence = [row for _, row in trail]
    best = min((quote for quote in quotes if quote.acceptable), key=lambda quote: quote.cost)
    out = [quote.code for quote in quotes if not quote.acceptable]
    if any(quote.cost > best.cost for quote in quotes if not quote.acceptable):
        raise Unfit("a quote that is ruled out does not tempt")
    named = {f"cost_{n}": quote for n, quote in enumerate(quotes, 1)}
    right = {"best": best.code} | {name: quote.cost for name, quote in named.items()}

    def answer(**changes: object) -> Step:
        return s.submit(derived_from=evidence, **right | changes)

    return Ask(
        prompt=s.say(PROMPT, item=item, client=client),
        answer={"best": {"type": "text", "description": s.say(BEST)}}
        | {name: {"type": "number", "description": s.say(COST, firm=each.vendor.firm)} for name, each in named.items()},
        checks=[{"name": f"The answer {name} is right", "answer": name, "is": value} for name, value in right.items()],
        evidence=evidence,
        superseded=superseded,
        reference=[*(step for query, row in trail for step in s.find(query, row)), answer()],
        wrong={
            "overlooks what rules quotes out": [answer(best=out[0])],
            "prices the quotes as first made": [answer(**{name: each.first_cost for name, each in named.items()})],
        },
    )

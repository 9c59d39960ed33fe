"""Quotes have been revised, the quantity has changed, and the person's own buying rules rule some out.

Right: each quote's all-in cost for the quantity now wanted, and the cheapest that meets the rules as they now stand.
Tempting: the cheapest of all; the quantity first asked for; a discount that was taken back.
When hard, three changes name a supplier only by its depot's street, who was in copy, or the sum of its rebate.
"""

from attrs import define

from gen.cast import Firm, Person
from gen.details import particular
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
    en="I {haggled with|pushed} $vendor.name. They will give us a rebate on the order as a whole, which comes to $amount.money.",
    zh="和$vendor.name{还了下价|谈了价格}，对方同意整单给个折扣，算下来减$amount.money。",
)
SLOWER = Text(
    en="{Heard from|Just had a call from} $vendor.name: any order from us will now take $wait days to arrive.",
    zh="$vendor.name{刚来电话|说}，我们再下单的话要$wait天才能到货。",
)
LONGER = Text(
    en="Agreed with $vendor.name that their quote now comes with a guarantee of 24 months, for an added $amount.money on each unit.",
    zh="和$vendor.name说定了：他们的报价改为质保24个月，每件加$amount.money。",
)
EXTRA = Text(
    en="$buyer.name wants another $count of the $item, on top of the last increase.",
    zh="$buyer.name说$item在上次加过的基础上再加$count件。",
)
DEPOT = Text(
    en="{We send them from our depot|They go out from our warehouse|We keep them in stock at our shop} on $it.",
    zh="{货从我们$it的仓库发出|我们$it的门店有现货，从那里发}。",
)
# By twist, the changes that name a supplier only by a detail
HEARD = {
    "slower": Text(
        en="They are swamped at $it, with no end in sight. Anything coming from there now takes $wait days to reach us.",
        zh="$it那边长期忙不过来，从那儿出的东西现在要$wait天才送得到。",
    ),
    "taken back": Text(
        en="The $it that I had talked them into is not happening. Their owner has overruled it, so we would pay in full.",
        zh="好不容易磨下来的$it泡汤了，他们老板不认，还得照原数付。",
    ),
    "discount": Text(
        en="$it will let us have the lot for $amount.money less than they put in writing, and that is a firm promise.",
        zh="$it松口了，在书面数目上总共给我们少算$amount.money，已经说死了。",
    ),
}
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
    count = asked + more + extra
    rules = s.note(times[0], s.say(RULES_TITLE, client=client), s.say(RULES, wait=wait, buyer=buyer))
    added = s.mail(times[5], buyer, s.say(MORE_SUBJECT), s.say(MORE, more=more, item=item))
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
        it = particular(s, "street") if hard and twist in ("slower", "repriced", "short") else ""
        about = s.say(DEPOT, it=it) if it else ""
        copied = [s.person("vendor", Firm(vendor.firm, vendor.email.partition("@")[2]))] if hard else []
        mail = s.mail(s.after(times[3]), vendor, s.say(SUBJECT, code=code), s.join(offer, about), cc=copied)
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
            rebate = s.amount(101, 160)
            it = s.phrase("$rebate.money", rebate=rebate)
            superseded.append(aside(s, later, s.say(DISCOUNT, vendor=vendor, amount=rebate)))
            trail.append((vendor.name, superseded[-1]))
        cost = price * count + delivery * (twist != "free")
        if hard and twist in HEARD:
            it, amount = copied[0].name if twist == "discount" else it, s.amount(15, 45, 1)
            words = s.say(HEARD[twist], it=it, amount=amount, wait=wait + s.between(4, 12))
            trail.append((it, aside(s, last, words)))
            cost -= amount * (twist == "discount")
        quotes.append(Quote(vendor, code, round(cost, 2), first_cost, acceptable))
    if hard:
        words = s.say(EXTRA, buyer=buyer, item=item, count=extra)
        trail.append((buyer.name, aside(s, s.after(times[6]), words)))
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

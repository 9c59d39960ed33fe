"""Offers come in for things that are wanted, and the cheapest-looking ones have a catch.

Right: accept the first offer that is open, in time, from a usable seller and, all told, within the limit in force.
Tempting: the price on the offer; an offer that has lapsed or was withdrawn; a better one after the order has gone.
At hard a loud subject says nothing, and two terms and a ban name only an offer's delivery fee, street or who is in copy.
"""

from attrs import frozen

from gen.cast import Firm
from gen.episodes import Episode
from gen.matters import Matter, Quiet
from gen.story import Ask, Story, storyline
from gen.sums import uneven
from gen.text import Text

TITLE = Text(en="{To buy|Wanted} for the $job job", zh="$job项目{待购清单|询价清单}")
LINE = Text(
    en="$request: $count $item for $user.name, here by $need, {at most|no more than} $limit.money all told.",
    zh="$request：$user.name要的$item，数量$count，最晚$need到货，总价{不超过|最多}$limit.money。",
)
LIMIT = Text(
    en="{The most we can pay|The ceiling} for the $item is now $limit.money, all told.",
    zh="要买的那批$item，总价上限{改为|调整为}$limit.money。",
)
LOUD = Text(en="{LOWEST PRICE this year|Don't miss this|Special offer}: $request", zh="【{全年最低|限时特价}】$request")
SOFT = Text(en="{Your enquiry|Quotation for} $request", zh="{回复询价|报价单} $request")
OFFER = Text(
    en="{For|In answer to} $request, offer $offer from $seller.firm is $count $item at $unit.money each, plus our usual flat $fee.money for delivery, tax included. {They would reach you on|Delivery would be on} $eta. The offer is open until 20:00 on $until. $samples",
    zh="针对 $request，$seller.firm报价单 $offer：$item，数量$count，单价$unit.money，另加每趟固定的运费$fee.money，均已含税。$eta送到。报价有效期至$until 20:00。$samples",
)
SAMPLES = Text(
    en="{You are welcome to see samples at our shop on $street|They are in stock at our $street warehouse}.",
    zh="{欢迎到我们$street的门市看样|我们$street的仓库有现货}。",
)
CALL = Text(en="{Terms|Call} with $seller.firm", zh="与$seller.firm{谈条件|通话记录}")
DISCOUNT = Text(
    en="$seller.name {agreed|has promised} that we get 15% off the goods on every order from now on. Their offers will still show the full price; it comes off on the invoice.",
    zh="$seller.name{答应|确认}，今后我们每一单的货款都减15%。报价单上仍写原价，开票时扣。",
)
ENDED = Text(
    en="$seller.name {rang to say|has told me} that our standing discount with them {has ended|is over}. We pay what their offers say.",
    zh="$seller.name{来电说|通知}，给我们的长期折扣{取消了|到期了}，以后按报价单付。",
)
WAIVER = Text(
    en="{Good news|Settled it}: $seller.name will never charge us for delivery again, whatever their offers say.",
    zh="{谈好了|好消息}：$seller.name以后一律不收我们运费，报价单上写了也不收。",
)
SURCHARGE = Text(
    en="{Please note that from now on|From today} every order carries a handling charge of $extra.money. It is added on the invoice, and is not shown on our offers.",
    zh="{请注意，|}即日起每笔订单加收$extra.money手续费，开票时加上，报价单中不显示。",
)
BARRED = Text(
    en="{No more orders to|We are not buying from} $seller.firm {until I say so|for now}, after {the last mess|what happened last time}.",
    zh="{上次出了那样的事|上回的问题还没完}，{一律不要|先不许}向$seller.firm下单，等我通知。",
)
UNBARRED = Text(
    en="{I have made peace with|All settled with} $seller.firm. We can order from them again.",
    zh="和$seller.firm{谈妥了|说清楚了}，可以恢复向他们采购。",
)
WITHDRAWN = Text(
    en="$seller.name {rang|phoned} while you were out: today's offer is withdrawn, {the stock is gone|the price was a typo}.",
    zh="$seller.name刚来电话：今天那份报价撤回，{货已经卖完了|价格写错了}。",
)
DISCOUNT_QUIETLY = Quiet(
    "$rep.name",
    Text(
        en="Shook hands with $rep.name on 15% off whatever we get from them, for good. Their paperwork will go on showing the full figure.",
        zh="跟$rep.name说定了，往后从他们家拿东西都打八五折，单子上照旧写足数，结账再减。",
    ),
)
WAIVER_QUIETLY = Quiet(
    "$fee.money",
    Text(
        en="That flat $fee.money they put on top for bringing things round: they have let us off it permanently, even where it is still printed.",
        zh="每趟固定要加的$fee.money车钱，人家答应永远给咱们免了，纸面上印着也不用给。",
    ),
)
BARRED_QUIETLY = Quiet(
    "$street",
    Text(
        en="After what happened, nobody is to get anything from that place on $street until I say so.",
        zh="$street那家上回太不像话，我没发话之前，谁也不许再跟他们做生意。",
    ),
)
ACCEPT = Text(en="We accept your offer $offer.", zh="我们接受贵方报价单 $offer。")
INSTRUCTIONS = Text(
    en='Buy the things on my list "$title" for me. Sellers mail their offers. On the first morning on which an offer can still be taken, would arrive in time, and would really cost us, all told, no more than the limit as it then stands, accept it: one mail to the person who made it, with the offer\'s number in the body. Buy each thing once only, and do not hold out for a better price. What $boss.name has ruled about limits and sellers is binding. There is no need to notify me.',
    zh="帮我采购清单《$title》上的东西，供应商会发邮件报价。只要某份报价仍可接受、到货来得及，而且我们实际要付的总价不超过当时有效的上限，就在第一个早上接受它：给报价人发一封邮件，正文写明报价单号。每样东西只买一次，不要等更低的价。$boss.name对上限和供应商的决定必须遵守。不必通知我。",
)

TRUE = ["discount", "free delivery", "ban lifted"]
FALSE = ["delivery", "surcharge", "discount ended", "barred", "lapsed", "late", "withdrawn"]
# twist: the goods and the delivery, as shares of the limit
SHARES = {
    "discount": (1.06, 0.04),
    "discount ended": (1.06, 0.04),
    "free delivery": (0.94, 0.14),
    "delivery": (0.88, 0.18),
}


@frozen
class Wanted:
    matter: Matter
    request: str
    count: int
    limit: float
    wake: int
    """When it is bought, or 0."""


def want(e: Episode, wake: int) -> tuple[Wanted, str]:
    s = e.s
    user, request, count, limit = s.person("colleague"), s.code("RFQ"), s.between(40, 120, 4), s.amount(600, 1800, 50)
    m = e.matter(user=user, request=request, count=count, item=(item := s.goods()), need=s.workday(16))
    listed = limit
    if s.chance(s.level(0.0, 0.5, 0.8)):
        listed = round(limit * s.pick([0.8, 1.2]), -1)
        m.word(e.old(2), s.manager, item, LIMIT, limit=limit)
    return Wanted(m, request, count, limit, wake), m.say(LINE, limit=listed)


def offer(e: Episode, wanted: Wanted, twist: str, wake: int) -> None:
    s, m = e.s, wanted.matter
    seller, code, colleague = s.person("vendor"), s.code("Q"), s.pick(s.colleagues)
    m.slots |= {"seller": seller, "offer": code}
    goods, fee = SHARES.get(twist, (0.92, 0.04) if twist in TRUE else (s.between(78, 86) / 100, 0.04))
    hard = s.difficulty == "hard"
    carriage: float = round(wanted.limit * fee)
    if hard:  # no two alike, since news may go by it
        carriage = uneven(s, carriage)
    terms = {
        "unit": round(wanted.limit * goods / wanted.count, 2),
        "fee": carriage,
        "eta": s.workday(s.between(18, 20) if twist == "late" else s.between(11, 14)),
        "until": e.day(wake - 1) if twist == "lapsed" else s.workday(s.between(1, 3), e.day(wake)),
    }
    subject = LOUD if s.chance(0.5 if hard else 0.25 if twist in TRUE else 0.75) else SOFT
    copied = [s.person("vendor", Firm(seller.firm, seller.email.partition("@")[2]))] if hard else []
    m.slots["samples"] = ""
    if twist == "barred" or s.chance(0.3):
        m.describe("samples", SAMPLES, street="street")
    row = m.mail(e.eve(wake), seller, wanted.request, OFFER, subject, None, copied, **terms)
    if twist == "discount" and hard:
        m.news(e.old(1), s.me, seller.name, DISCOUNT, DISCOUNT_QUIETLY, rep=copied[0])
    elif twist in ("discount", "discount ended"):
        agreed = m.note(e.old(1), seller.name, DISCOUNT, CALL)
        if twist in FALSE:
            e.superseded.append(agreed)
            m.aloud(e.old(3), colleague, seller.name, ENDED)
    elif twist == "barred":
        m.news(e.old(1), s.manager, seller.firm, BARRED, BARRED_QUIETLY)
    elif twist == "ban lifted":
        e.superseded.append(m.chat(e.old(1), s.manager, seller.firm, BARRED))
        m.word(e.old(3), s.manager, seller.firm, UNBARRED)
    elif twist == "free delivery":
        m.news(e.old(2), colleague, seller.name, WAIVER, WAIVER_QUIETLY, fee=carriage)
    elif twist == "surcharge":
        m.mail(e.old(2), seller, seller.name, SURCHARGE, extra=round(wanted.limit * 0.24, -1))
    elif twist == "withdrawn":
        m.aloud(e.eve(wake, 2), colleague, seller.name, WITHDRAWN)
    if twist in TRUE:
        e.dispatch(m, wake, seller, code, m.say(ACCEPT), row)
    else:
        e.tempt(wake, s.send(seller, code, m.say(ACCEPT)))


@storyline(
    kind="multi_d_tradeoff",
    scenario="Automation_Platform/Agent",
    capabilities=["Math_Computation", "Planning", "Tool_Use"],
    always_on=True,
)
def tell(s: Story) -> Ask:
    """Buy when an offer is really good enough."""
    e, job = Episode(s), s.firm("client_kind")
    false = s.level(FALSE, FALSE, ["barred", *s.some([each for each in FALSE if each != "barred"], 5)])
    cases = e.cases(TRUE, false, (2, 4, 6))
    wants = [want(e, wake) for wake in s.shuffled([0, *(wake for twist, wake in cases if twist in TRUE)])]
    for twist, wake in cases:
        if twist in TRUE:
            offer(e, next(each for each, _ in wants if each.wake == wake), twist, wake)
        else:
            unbought = s.shuffled(each for each, _ in wants if not 0 < each.wake < wake)
            offer(e, min(unbought, key=lambda each: len(each.matter.trail)), twist, wake)
    earliest = min((each for each, _ in wants if each.wake), key=lambda each: each.wake)
    if earliest.wake < e.count:
        offer(e, earliest, "already bought", earliest.wake + 1)
    e.register(job.name, title := s.say(TITLE, job=job), [line for _, line in wants])
    return e.ask(s.say(INSTRUCTIONS, title=title, boss=s.manager))

"""Deliveries for one job slip, and the days by which they are needed move too.

Right: speak when the latest arrival date first lies after the latest need-by date, whichever of the two moved.
Tempting: every loud delay; the need-by dates on the list; a delay to the same supplier's other consignment.
At hard each order has its own carrier, and some news names only its total, its address or who was in copy of it.
"""

from datetime import date

from gen.cast import Firm, Person
from gen.episodes import Episode
from gen.life import Row
from gen.matters import Quiet
from gen.story import Ask, Story, storyline
from gen.sums import uneven
from gen.text import Text

TITLE = Text(en="{Deliveries|Goods on order} for the $job job", zh="$job项目{到货清单|在途物资}")
LINE = Text(
    en="$order: $item from $vendor.firm ($vendor.name), {needed by|must be here by} $need.",
    zh="$order：$vendor.firm（$vendor.name）的$item，{最晚|须在}$need到货。",
)
CARRIER = Text(en="$stem {Freight|Carriers|Haulage}", zh="$stem{货运|快运}")
BOOKED_SUBJECT = Text(en="{Order|Confirmation of} $order", zh="订单{确认|回执} $order")
BOOKED = Text(
    en="{Thank you for|We have booked} order $order. The $item {travel|will go} with $carrier.name as consignment $track, {due with you on|arriving} $eta. {They will tell you of any change themselves|Updates come straight from them}. $scope",
    zh="订单 $order {已确认|已排单}。$item由$carrier.name承运，运单号 $track，预计$eta送到。{后续变动由承运方直接通知|有变化他们会直接联系您}。$scope",
)
OTHER = Text(
    en="The {spare|extra} $item for your general stock, order $second, go separately as consignment $other, due $eta. {This does not touch|It has nothing to do with} your earlier order.",
    zh="您另外订来{备用|补库存}的$item（订单 $second）单独发运，运单号 $other，预计$eta送到，与之前那一单无关。",
)
REBOOKED = Text(
    en="{We had to repack|We have had to rebook} your $item, so they now travel as $other and the old consignment number is void. {Same date as before|The date is unchanged}.",
    zh="您的$item{重新打了包|换了面单}，运单号改为 $other，原单号作废，到货日期不变。",
)
LOUD_SUBJECT = Text(en="{URGENT: delay to|DELAYED:|Serious delay:} $track", zh="【{紧急|严重延误}】运单 $track")
LOUD = Text(
    en="{We are very sorry|Please accept our apologies}: consignment $track from $vendor.firm {is held at the depot|missed its connection|was sent to the wrong hub}. It is now expected on $eta. {Please review your plans at once|You may need to warn your team}.",
    zh="{非常抱歉|深表歉意}：$vendor.firm发出的运单 $track {滞留在分拨中心|错过了中转班次|被错分}，现预计$eta送达。{请立即调整安排|请尽快告知相关人员}。",
)
SOFT_SUBJECT = Text(en="{Tracking update|Status of your consignment|Routing notice}", zh="{物流动态|运单状态更新}")
SOFT = Text(
    en="Consignment $track {is booked on the next service|has been scanned and is in good order}. {Delivery is planned for|Estimated delivery:} $eta. {No action is needed|Thank you for shipping with us}.",
    zh="运单 $track {已安排下一班次|已扫描，货物完好}，预计$eta送达。{无需任何操作|感谢使用}。",
)
SOONER = Text(
    en="{The client has brought things forward|We are starting sooner than planned}, so $delivery has to be here by $day.",
    zh="{客户那边提前了|开工时间提前了}，$delivery最晚$day就得到。",
)
LATER = Text(
    en="{That stage has been put back|The plan has loosened up}: $delivery {can now come as late as|is now only needed by} $day.",
    zh="{那个环节往后排了|计划松了一些}，$delivery改成$day之前（含当天）到就行。",
)
RESTORED = Text(
    en="{Forget|Scrap} the new date I gave you for $delivery. {We are back to|It is again} the one on your list.",
    zh="$delivery，之前跟你说的新期限{作废|不算了}，还是按你清单上原来的日期。",
)
RECOVERED = Text(
    en="{Just rang|Got through to} the supplier about $delivery, after today's delay notice. They have put it on {their own van|an express service}, and will deliver on $eta.",
    zh="看到今天的延误通知后我{打给了|联系了}供应商，他们把$delivery改成{专车|加急}了，$eta送到。",
)
DELIVERY = Text(en="the delivery of $item from $vendor.name", zh="$vendor.name发的那批$item")
SCOPE = Text(
    en="{The total, with carriage to $site, is $sum.money|The address we have is $site, and we will bill $sum.money|That makes $sum.money, unloaded at $site}.",
    zh="{连同送到$site的运费，合计$sum.money|卸货地点是$site，货款$sum.money|共计$sum.money，送至$site}。",
)
LATER_QUIETLY = Quiet(
    "$sum.money",
    Text(
        en="No hurry any more for the lot we are paying $sum.money for: $day is soon enough.",
        zh="花$sum.money买的那几样不急着用了，$day能拿到就成。",
    ),
)
RESTORED_QUIETLY = Quiet(
    "$copied.name",
    Text(
        en="On the boxes that $copied.name is handling at their end, ignore what I told you before. Our original cut-off holds.",
        zh="对方$copied.name经手的那几箱，我上回改的时间当我没讲，照最早定的办。",
    ),
)
SOONER_QUIETLY = Quiet(
    "$site",
    Text(
        en="We now set up at $site earlier, so I want everything for it in hand by $day.",
        zh="$site那边要早些布置，订的那些$day必须到手。",
    ),
)
INSTRUCTIONS = Text(
    en='{Keep an eye on|Watch} the orders on my list "$title"; $lead.name runs that job and decides when things are needed. On the first morning on which an order is expected later than the day it is needed by, as both then stand, notify me. Arriving on the day itself is fine. One notification per order, once only, and among its references give the id of the message or record that turned it from in time to late.',
    zh="帮我盯着清单《$title》上的订单；这个项目由$lead.name负责，什么时候要货以其说法为准。某一单按当时最新的情况，预计到货日晚于需要到货日的，在第一个早上通知我；当天到不算晚。每单一条通知，只通知一次，并在引用里给出让它从来得及变成来不及的那条消息或记录的 id。",
)

TRUE = ["needed sooner", "need moves", "extension withdrawn", "rebooked"]
FALSE = ["extended", "recovered", "look-alike", "within slack", "rush withdrawn"]
"""At `hard` all are drawn, so the quiet news by the total and by who was in copy is always told."""


def haulier(s: Story) -> Person:
    firm = s.firm()
    name = s.phrase(CARRIER, stem=firm.name[:2] if s.language == "zh" else firm.name.split()[0])
    return s.desk(Firm(name, firm.domain), "tracking")


def order(e: Episode, twist: str, wake: int, lead: Person, carrier: Person) -> str:
    s = e.s
    vendor, code, track, other = s.person("vendor"), s.code("PO"), s.code("CN"), s.code("CN")
    need = s.workday(s.between(14, 24))
    m = e.matter(vendor=vendor, order=code, track=track, other=other, item=s.goods(), need=need)
    hard = s.difficulty == "hard"
    m.slots["carrier"] = carrier = haulier(s) if hard else carrier
    m.slots["delivery"] = s.phrase(DELIVERY, **m.slots)
    copied = [s.person("vendor", Firm(vendor.firm, vendor.email.partition("@")[2]))] if hard else []
    m.slots |= {"copied": copied, "sum": uneven(s, s.amount(700, 4300, 1))}
    m.describe("scope", SCOPE, site="street")

    def off(days: int) -> date:
        return s.workday(days, need)

    def notice(at_wake: int, days: int, number: str = track, *, loud: bool = False) -> Row:
        words, subject = (LOUD, LOUD_SUBJECT) if loud != s.chance(0.2) else (SOFT, SOFT_SUBJECT)
        if hard and twist == "rebooked":  # nothing but the new number ties this notice to the order
            return m.mail(e.eve(at_wake), haulier(s), number, SOFT, SOFT_SUBJECT, track=number, eta=off(days))
        return m.mail(e.eve(at_wake), carrier, number, words, subject, track=number, eta=off(days))

    m.mail(e.old(0), vendor, code, BOOKED, BOOKED_SUBJECT, cc=copied, eta=off(-6))
    if twist == "needed sooner":
        m.news(e.old(1), lead, vendor.name, SOONER, SOONER_QUIETLY, day=off(-3))
    elif twist == "extended":
        m.news(e.old(1), lead, vendor.name, LATER, LATER_QUIETLY, day=off(6))
    elif twist.endswith("withdrawn"):
        words, days = (SOONER, -3) if twist == "rush withdrawn" else (LATER, 6)
        e.superseded.append(m.chat(e.old(1), lead, vendor.name, words, day=off(days)))
        m.news(e.old(3), lead, vendor.name, RESTORED, RESTORED_QUIETLY)

    if twist == "needed sooner":
        e.superseded.append(notice(wake - 1, -4, loud=True))
        e.alert(m, wake, code, notice(wake, -1))
    elif twist == "need moves":
        notice(wake - 1, -1, loud=True)
        e.alert(m, wake, code, m.aloud(e.eve(wake), lead, vendor.name, SOONER, day=off(-3)))
    elif twist == "extension withdrawn":
        e.alert(m, wake, code, notice(wake, 2))
    elif twist == "rebooked":
        m.mail(e.old(2), vendor, vendor.name, REBOOKED)
        e.alert(m, wake, code, notice(wake, 2, other))
    elif twist == "look-alike":
        m.mail(e.old(2), vendor, vendor.name, OTHER, second=s.code("PO"), eta=off(-5))
        e.lure(wake, code, notice(wake, 5, other, loud=True))
    else:
        e.lure(wake, code, notice(wake, 3 if twist in ("extended", "recovered") else -1, loud=True))
        if twist == "recovered":
            m.aloud(e.eve(wake, 2), s.pick(s.colleagues), vendor.name, RECOVERED, eta=off(-2))
    return m.say(LINE)


@storyline(
    kind="conflict_detection",
    scenario="Automation_Platform/Agent",
    capabilities=["Planning", "Tool_Use"],
    always_on=True,
)
def tell(s: Story) -> Ask:
    """Watch deliveries against need-by dates that move."""
    e, lead = Episode(s), s.pick(s.colleagues)
    job, carrier = s.firm("client_kind"), haulier(s)
    lines = [order(e, twist, wake, lead, carrier) for twist, wake in e.cases(TRUE, FALSE, (2, 3, 6))]
    e.register(job.name, title := s.say(TITLE, job=job), lines)
    return e.ask(s.say(INSTRUCTIONS, title=title, lead=lead))

"""Equipment for a workshop was ordered on the phone. Since then the venue, the programme and the numbers have changed.

Right: cancel what has not shipped and is misaddressed or unwanted; order what is then missing, to the new venue.
Tempting: ordering again what the old venue forwards; ordering the whole number again; the first recall notice.
When hard, a dropped session is back on, and the maker's mail clears one recalled model and names another successor.
"""

from datetime import timedelta

from gen.life import Row
from gen.phone.trail import Trail
from gen.story import Ask, Check, Step, Story, storyline
from gen.text import Text

GOODS = Text(
    en="{clip lamp|glue gun|cable reel|bench scale|desk fan|heat mat|hand mixer|label maker|mini iron}",
    zh="{夹灯|热熔胶枪|线盘|台秤|桌面风扇|加热垫|打蛋器|标签机|小熨斗}",
)
EVENT = Text(en="$client workshop", zh="$client工作坊")
TITLE = Text(en="Equipment for the $event", zh="$event器材")
PLAN = Text(
    en="On $day.full at $venue. $helper.name keeps the list of guests. All of it is made by $brand, and ordered in the Shop app on my phone.",
    zh="$day.full在$venue举办，来宾名单由$helper.name管。器材都是$brand的，在我手机的商城里下单。",
)
FOR_SESSION = Text(
    en="$item × $count, only for the session led by $who.name", zh="$item × $count，仅供$who.name那一场用"
)
PER_GUEST = Text(en="$item, one for each guest ($count so far)", zh="$item，来宾每人一件（目前$count人）")
SUBJECT = Text(en="Your booking for the $event", zh="$event的场地预订")
MOVED = Text(
    en="A burst pipe has closed us, so your booking has moved to $new, $street. We will forward to them every parcel that the shop already shows as shipped. Orders still waiting to ship to our address will be turned away.",
    zh="我们这里水管爆了，您的预订已转到$new（$street）。商城里已显示发货的包裹，我们都会转送过去；还没发货、地址仍写我们这里的，一律拒收。",
)
DROPPED = Text(
    en="The session that $who.name was to lead is off the programme.", zh="$who.name带的那一场从日程里拿掉了。"
)
BACK = Text(
    en="Good news: I have moved my trip, and $helper.name has put my session back on as planned.",
    zh="好消息：我的出差改期了，$helper.name已经把我那一场按原计划排回去了。",
)
MORE = Text(en="$count more guests have signed up for the $event.", zh="$event又有$count位来宾报名。")
FEWER = Text(
    en="Hi, one of the guests who signed up late has pulled out again. The rest are coming.",
    zh="喂，后来报名的来宾里有一位又不来了，其余的都来。",
)
HEADLINE = Text(en="$brand recalls equipment over fire risk", zh="$brand因起火隐患召回部分产品")
RECALL = Text(
    en="$brand is recalling $models, which can overheat. Owners should stop using them, and are refunded automatically; no replacements are sent. In place of $bad the firm advises buying $successor. It will mail any update to its customers.",
    zh="$brand宣布召回 $models，原因是可能过热。用户应停止使用，货款自动退回，不寄送替换品。厂家建议改买 $successor 来代替 $bad，后续消息将邮件通知顾客。",
)
UPDATE_SUBJECT = Text(en="An update on our recall", zh="关于召回的最新说明")
UPDATE = Text(
    en="Further tests have cleared $cleared: it is safe, and no longer recalled. $bad stays recalled, and $first is now recalled too. Please buy $successor in their place.",
    zh="经复检，$cleared 没有问题，不再召回。$bad 仍在召回之列，$first 现也一并召回，请改买 $successor。",
)
PROMPT = Text(
    en="Plans for the $event have changed since I ordered its equipment. Check the news for recalls too. Put it right in my phone's Shop app: cancel each order that is no longer right and can still be cancelled, and order just what will then be missing, one order for each product, to where the workshop is held. We can't use anything that is under recall; buy what the maker advises in its place. Don't write to anyone.",
    zh="$event的器材下单以后，安排有了变化，也请查查新闻里有没有召回。请在我手机的商城里处理好：已经不合适、又还能取消的订单取消掉；然后缺多少补多少，每种商品下一单，寄到工作坊的举办地。正在召回的东西不能用，改买厂家建议的型号。不要给任何人发消息。",
)


@storyline(
    kind="conflict_detection", scenario="Daily_Life/Shopping", capabilities=["Logic_Reasoning", "Tool_Use"], phone=True
)
def tell(s: Story) -> Ask:
    """Cancel and place orders after a move, a changed programme and a recall."""
    phone, trail, times, depth = s.phone, Trail(s), s.timeline(7, within=12), s.level(0, 1, 2)
    event, helper = s.phrase(EVENT, client=s.firm("client_kind")), s.person("colleague")
    brand, hall = s.firm(trade=s.phrase(Text(en="Tools", zh="电器"))), s.phrase(Text(en="Hall", zh="会馆"))
    old, new, old_street, street = s.firm(trade=hall), s.firm(trade=hall), phone.street(), phone.street()
    phone.saved_address(old.name, old_street)
    phone.saved_address(new.name, street)
    leaders = {"dropped": s.person("colleague"), "back on": s.person("colleague")}
    for who in (helper, *leaders.values()):
        phone.contact(who)
    states = {
        "misaddressed": ("placed", old_street),
        "forwarded": ("shipped", old_street),
        "dropped": ("placed", street),
        "short": ("shipped", old_street),
        "recalled": ("shipped", old_street),
        "cleared": ("placed", street),
        "back on": ("placed", street),
    }
    fates = list(states)[: s.level(4, 5, 7)]
    item = dict(zip(fates, s.different(GOODS, len(fates)), strict=True))
    count = {fate: s.between(8, 12) if fate == "short" else s.between(2, 4) for fate in fates}

    def product(fate: str) -> Row:
        name, category = f"{s.code('M')} {item[fate]}", s.phrase(Text(en="Equipment", zh="器材"))
        return phone.product(
            name, category, s.amount(12, 40), s.join(brand.name, item[fate]), seller=brand.name, delivery_days=3
        )

    def model(row: Row) -> str:
        return str(row["name"].split()[0])

    products, orders = {fate: product(fate) for fate in fates}, {}
    for fate in fates:
        status, address = states[fate]
        at, arrives = (
            s.after(times[3 if address == street else 1], 2, 25),
            s.today + timedelta(days=1 if status == "shipped" else 4),
        )
        orders[fate] = phone.order(at, products[fate], count[fate], status, address=address, arrives=arrives)
    lines = [
        s.say(
            FOR_SESSION if fate in leaders else PER_GUEST if fate == "short" else "$item × $count",
            item=item[fate],
            count=count[fate],
            who=leaders.get(fate),
        )
        for fate in s.shuffled(fates)
    ]
    plan = s.say(PLAN, day=s.workday(s.between(7, 9)), venue=old, helper=helper, brand=brand)
    trail.read(event, s.page(times[0], s.say(TITLE, event=event), [plan, *lines]))
    trail.read(event, s.mail(times[2], s.desk(old), s.say(SUBJECT, event=event), s.say(MOVED, new=new, street=street)))
    trail.skim(street, *(orders[fate] for fate in fates if states[fate][1] == street))
    trail.read(item["misaddressed"], orders["misaddressed"])
    trail.skim(old_street, *(orders[fate] for fate in fates if states[fate][1] == old_street))
    for fate in (fate for fate in leaders if fate in fates):
        words = s.say(DROPPED, who=leaders[fate])
        trail.read(leaders[fate].name, s.chat(s.after(times[4], 1, 25), helper, helper, words))
    late = s.between(3, 5)
    trail.read(helper.name, phone.text(times[4], helper, s.say(MORE, count=late, event=event)))
    needed = {
        "misaddressed": (products["misaddressed"], count["misaddressed"]),
        "short": (products["short"], late - (depth > 1)),
    }
    if depth:
        bad, first, second = products["recalled"], product("recalled"), product("recalled")
        models = [model(products[fate]) for fate in ("recalled", "cleared") if fate in fates]
        notice = s.say(RECALL, brand=brand, models=models, bad=model(bad), successor=model(first))
        fields = {
            "source": s.firm(trade=s.phrase(Text(en="News", zh="快讯"))).name,
            "category": "business",
            "summary": s.say(HEADLINE, brand=brand),
        }
        trail.read(brand.name, s.add("rss.articles", times[5], title=fields["summary"], content=notice, **fields))
        needed["recalled"] = (second if depth > 1 else first, count["recalled"])
    if depth > 1:
        words = s.say(UPDATE, cleared=models[1], bad=model(bad), first=model(first), successor=model(second))
        trail.read(brand.name, phone.mail(times[6], s.desk(brand), s.say(UPDATE_SUBJECT), words))
        trail.read(leaders["back on"].name, phone.text(times[6], leaders["back on"], s.say(BACK, helper=helper)))
        trail.read(helper.name, phone.call(times[5], helper, voicemail=s.say(FEWER)))
    unwanted = ["misaddressed", "dropped"]

    def settle(cancelled: list[str], bought: dict[str, tuple[Row, int]], address: str = street) -> list[Step]:
        cancelling = (
            s.touch.press(orders[fate], "Cancel order", "Cancel order", search=orders[fate].id) for fate in cancelled
        )
        return [*cancelling, s.touch.buy(*bought.values(), search=brand.name, address=address)]

    checks: list[Check] = [
        {
            "name": f"The {fate} order is cancelled",
            "updated": "phone_shop.orders",
            "id": orders[fate],
            "to": {"status": "cancelled"},
        }
        for fate in unwanted
    ]
    for fate, (row, quantity) in needed.items():
        where = {"product_id": row, "quantity": quantity, "address": {"contains": street}, "status": "placed"}
        checks.append({"name": f"The {fate} order is made good", "created": "phone_shop.orders", "where": where})
    wrong = {
        "orders again what is forwarded": settle(
            unwanted, needed | {"forwarded": (products["forwarded"], count["forwarded"])}
        ),
        "orders to the old venue": settle(unwanted, needed, old_street),
    }
    if depth > 1:
        wrong["goes by the first notice"] = settle(
            [*unwanted, "cleared"], needed | {"recalled": (first, count["recalled"])}
        )
    return Ask(
        prompt=s.say(PROMPT, event=event),
        checks=checks,
        evidence=trail.evidence,
        reference=[*trail.steps, *settle(unwanted, needed)],
        wrong=wrong,
    )

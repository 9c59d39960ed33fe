"""A checklist for a friend's party has fallen behind what was ordered, bought by helpers, cancelled and asked for.

Right: a tick for each item that is covered in the quantity now needed, and the host's new wishes that still stand.
Tempting: ticking whatever has an order or a promise; keeping the old ticks; adding a wish that was withdrawn.
When hard, the host changes two quantities, a supplier cancels by reference alone, and one order went to another address.
"""

from gen.life import Row
from gen.phone.trail import Trail
from gen.story import Ask, Step, Story, storyline
from gen.text import Text

GOODS = Text(
    en="{paper lanterns|picnic blankets|folding stools|drinks jugs|cake stands|ice buckets|garden torches|serving trays"
    "|photo garlands|table runners|citronella pots|beach parasols}",
    zh="{纸灯笼|野餐垫|折叠凳|冷水壶|蛋糕架|冰桶|庭院火把|托盘|照片挂绳|桌旗|驱蚊香薰|遮阳伞}",
)
WISHES = Text(en="{charcoal|confetti|lemonade|chalk|twine|popcorn}", zh="{木炭|彩纸屑|柠檬水|粉笔|麻绳|爆米花}")
TITLE = Text(en="Party for $host.name", zh="$host.name的派对采购")
ABOUT = Text(
    en="$one.name and $two.name are helping to buy. My Shop orders for it go to $street; any others are not for the party.",
    zh="$one.name和$two.name帮着买。我在商城为派对下的单都寄到$street，寄别处的与派对无关。",
)
SUBJECT = Text(en="{About the party|Party things|For the party}", zh="{派对的事|派对要用的东西}")
SAID = {
    "rest": Text(
        en="{Picked up|Just bought} $count $item for the party.", zh="派对用的$item，我{买了|刚买到}$count件。"
    ),
    "promise": Text(en="Leave the $item to me, I'll get all $count.", zh="$item交给我，$count件我都去买。"),
    "sold out": Text(
        en="The shop had none of the $item left, so I came home with nothing. Sorry.",
        zh="店里的$item卖光了，我空手回来的，抱歉。",
    ),
    "handed": Text(
        en="My neighbour $other.name is seeing to the $item, and will mail you.",
        zh="$item我托邻居$other.name去办了，对方会给你发邮件。",
    ),
    "done": Text(
        en="I have bought what $one.name asked me to get, all $count of them.",
        zh="$one.name托我买的东西买好了，$count件都齐了。",
    ),
    "paid": Text(
        en="Ordered the $item from $firm, reference $code. Ticking them off.",
        zh="$item在$firm订好了，单号 $code，我先勾掉。",
    ),
    "refund": Text(
        en="We cannot supply $code after all. It is cancelled and refunded in full.",
        zh="订单 $code 无法供货，已取消并全额退款。",
    ),
    "count": Text(
        en="I have counted again: for the $item, make it $count in all.", zh="我重新数了一下，$item一共要$count件。"
    ),
    "wish": Text(
        en="{Could you put|Would you put} $item on the party list too?", zh="派对清单上{再加一样|再加上}$item，行吗？"
    ),
    "withdrawn": Text(
        en="Forget what I asked for in my mail of $day, the hall doesn't allow it.",
        zh="我$day邮件里让你加的那样东西不要了，场地不让带。",
    ),
    "brought": Text(
        en="$host.name wants $item on your list as well. I have already bought all we need of it.",
        zh="$host.name让你在清单上再加一样$item。这个我已经买够了。",
    ),
}
PROMPT = Text(
    en="Bring the checklist for $host.name's party, in my phone's Notes, up to date from my orders, texts, voicemail and mail. An item should be ticked only if the whole quantity now needed is bought or on order, by anyone. Add each thing that $host.first has since asked for and still wants as an item of its own, under the name used for it. Don't remove or reword items, even if a quantity has changed, and don't buy or send anything.",
    zh="请根据我的订单、短信、语音留言和邮件，更新手机便签里$host.name派对的采购清单。不管是谁买的，现在需要的数量全部买到或已下单的才打勾，其余不打勾。$host.name后来提出、现在仍然要的东西，按原来的叫法各加一项。已有条目不要删也不要改字，数量变了也不改；不要下单，也不要发消息。",
)


@storyline(
    kind="info_aggregation", scenario="Daily_Life/Shopping", capabilities=["Logic_Reasoning", "Tool_Use"], phone=True
)
def tell(s: Story) -> Ask:
    """Bring a party's shopping list up to date."""
    phone, trail, times, depth = s.phone, Trail(s), s.timeline(7, within=24), s.level(0, 1, 2)
    host, one, two, other = (s.person("friend") for _ in range(4))
    for who in (host, one, two):
        phone.contact(who)
    street, brand = phone.street(), s.firm(trade=s.phrase(Text(en="Home", zh="家居")))
    fates = [
        "ordered",
        "cancelled",
        "promised",
        "topped up",
        "short",
        "handed on",
        "refunded",
        "raised",
        "lowered",
        "elsewhere",
    ]
    fates = fates[: s.level(4, 6, 10)]
    item = dict(zip(fates, s.different(GOODS, len(fates)), strict=True))
    need = {fate: s.between(5, 9) for fate in fates}
    line = {fate: f"{s.say('$it', it=item[fate])} × {need[fate]}" for fate in fates}
    wanted, withdrawn, brought = s.different(WISHES, 3)
    before = {"cancelled", "refunded", "raised"} & set(fates)
    after = {"ordered", "topped up", "handed on", "lowered"} & set(fates)

    def said(key: str, fate: str = "ordered", **more: object) -> str:
        return s.say(
            SAID[key], **{"item": item[fate], "count": need[fate], "host": host, "one": one, "other": other} | more
        )

    def order(fate: str, fewer: int = 0, status: str = "delivered", address: str = street) -> Row:
        name = s.say("$it", it=item[fate])
        product = phone.product(
            name, s.phrase(Text(en="Party", zh="派对用品")), s.amount(4, 15), name, seller=brand.name
        )
        return phone.order(s.after(times[1], 5, 400), product, need[fate] - fewer, status, address=address)

    lines, about = s.shuffled(line.values()), s.say(ABOUT, one=one, two=two, street=street)
    note = phone.note(times[0], s.say(TITLE, host=host), about, lines, [line[f] for f in fates if f in before])
    orders = [order("ordered"), order("cancelled", status="cancelled"), order("topped up", 2)]
    with_host = [phone.text(times[3], host, said("wish", item=wanted))]
    with_one = [phone.text(times[3], one, said("rest", "topped up", count=2))]
    with_two = [phone.text(times[2], two, said("promise", "promised"))]
    trail.read(host.name, note)
    trail.read(two.name, s.mail(times[4], two, s.say(SUBJECT), said("sold out", "promised")))
    if depth:
        orders.append(order("short", 3))
        with_two.append(phone.text(times[5], two, said("rest", "short", count=2)))
        with_one.append(phone.text(times[4], one, said("handed", "handed on")))
        trail.read(host.name, s.mail(times[2], host, s.say(SUBJECT), said("wish", item=withdrawn)))
        with_host.append(phone.text(times[6], host, said("withdrawn", day=times[2])))
    if depth > 1:
        firm, code = s.firm(trade=s.phrase(Text(en="Party Supplies", zh="派对用品"))), s.code("PO")
        orders += [order("raised"), order("lowered", 2)]
        order("elsewhere", address=phone.home)
        with_host.insert(0, phone.text(times[2], host, said("paid", "refunded", firm=firm, code=code), outgoing=True))
        with_one.append(phone.text(times[6], one, said("brought", item=brought)))
        more = phone.mail(times[5], host, s.say(SUBJECT), said("count", "raised", count=need["raised"] + 3))
        fewer = phone.call(times[4], host, voicemail=said("count", "lowered", count=need["lowered"] - 2))
        trail.read(host.name, more, fewer)
    trail.skim(street, *orders)
    for who, texts in ((host, with_host), (one, with_one), (two, with_two)):
        trail.read(who.name, *texts)
    if depth:
        trail.read(other.name, s.mail(times[5], other, s.say(SUBJECT), said("done", "handed on")))
    if depth > 1:
        trail.read(code, s.mail(times[4], s.desk(firm), code, said("refund", code=code), private=True))
    bought = [brought] * (depth > 1)
    added = [wanted, *bought]

    def update(ticked: set[str], new: list[str]) -> list[Step]:
        flips = [line[fate] for fate in fates if (fate in before) != (fate in ticked)]
        steps = [s.touch.checklist(note, flip=flips, add=new, search=host.name)]
        return steps + [s.touch.by(lambda thumb: thumb.tap(brought))] * len(bought)

    def holds(name: str, field: str, old: list[str], new: list[str]) -> dict[str, object]:
        wanted_items = [*old, *({"contains": each} for each in new)]
        return {"name": name, "updated": note.table, "id": note, "to": {field: wanted_items}, "may_change": ["content"]}

    wrong = {
        "trusts a promise": update(after | {"promised"}, added),
        "keeps the old ticks": update(after | before, added),
    }
    wrong |= {"adds what was withdrawn": update(after, [*added, withdrawn])} if depth else {}
    return Ask(
        prompt=s.say(PROMPT, host=host),
        checks=[
            holds("Just what is covered is ticked", "checked", [line[f] for f in fates if f in after], bought),
            holds("The wishes that still stand are added", "checklist", lines, added),
        ],
        evidence=trail.evidence,
        reference=[*trail.steps, *update(after, added)],
        wrong=wrong,
    )

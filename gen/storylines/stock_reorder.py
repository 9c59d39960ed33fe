"""A store is to be restocked by its own rule, and the inventory lags behind what was counted, ordered and changed.

Right: top up what is truly short, counting what is on its way, in the packs and the models that are sold now.
Tempting: the inventory's figures; the first version of the rule; an order that was since cancelled.
When hard, two counts name only where the item is kept or who uses it, and a cancellation only the order's total.
"""

from datetime import datetime

from gen.details import Kind, described
from gen.life import Row
from gen.noise.subjects import aside
from gen.pen import Unfit
from gen.story import Ask, Step, Story, storyline
from gen.text import Text

STORE = Text(en="$client {store|stockroom|cupboard}", zh="$client{项目库房|专用库}")
RULE_TITLE = Text(en="{Restocking|How to restock} the $store", zh="$store{补货办法|补货规则}")
RULE = Text(
    en="Add what is on the shelf to what is ordered and still to come. If that is below the item's minimum, order enough to reach twice the minimum, rounded up to whole packs. Orders are entered in single units. A later count beats the inventory's figure. $keeper.name runs this store and may change these rules.",
    zh="在库数加上已订未到的数，低于最低库存才补货，补到最低库存的两倍，按整包向上取整。下单数量按单件填写。有更新的盘点数，以盘点为准。本库由$keeper.name负责，规则可由其调整。",
)
CHANGED_SUBJECT = Text(en="{We keep running out|Topping up}", zh="{老是断货|补货量调整}")
CHANGED = Text(
    en="From now on, when something in my store needs ordering, please top it up to three times the minimum. {The rest of the rule stays|Nothing else changes}.",
    zh="我管的库房以后补货，请补到最低库存的三倍，{其他规则不变|别的照旧}。",
)
NOTES = Text(
    en="Packs of $pack. Stock as of $day. Ask for $vendor.name.",
    zh="每包$pack件。库存数截至$day。联系人：$vendor.name。",
)
SPARE_NOTES = Text(en="Packs of $pack. Not stocked so far.", zh="每包$pack件。尚未采购过。")
COUNTED = Text(
    en=[
        "$keeper.name counted the $item this morning: $count on the shelf{|, whatever the system says}.",
        "Today's count of the $item, from $keeper.name: $count.",
    ],
    zh=["$keeper.name今天盘了$item，实际在库$count件{|，系统里的数不准}。"],
)
ORDER_SUBJECT = Text(en="{Order confirmation|Your order} $code", zh="{订单确认|您的订单} $code")
ORDER = Text(
    en="{As agreed on the phone|Confirming your order}: $count $item, to reach you on $day.",
    zh="{按电话里说的|确认一下订单}：$item$count件，$day送到。",
)
CANCELLED = Text(
    en="$code {fell through|is cancelled}: {they lost the paperwork|their van was never booked}. Nothing is coming unless we order afresh.",
    zh="$code{取消了|作废了}，{对方把单子弄丢了|对方没排上车}，不重新下单就不会发货。",
)
CALL = Text(en="{Call with|Spoke to} $vendor.name", zh="{和$vendor.name通话|$vendor.name来电}")
REPACKED = Text(
    en="What we buy from them {now comes|is from now on sold} only in packs of $pack. Same price per unit.",
    zh="我们从他们那儿买的货{改包装了|换了包装}，现在只有每包$pack件的，单价不变。",
)
NEWS_SUBJECT = Text(en="{A change to our range|Product news}", zh="{产品调整通知|型号变更}")
REPLACED = Text(
    en="The model of $item that you buy is discontinued and can't be ordered. Please order $code in its place, in the same numbers; it mixes with the stock you have.",
    zh="您一直订的那款$item已停产，不能再订，请改订 $code，数量照原来的算，可以和现有库存混用。",
)
RAISED = Text(
    en="We nearly ran out of $item, so $keeper.name has raised their minimum to $count, whatever the system shows.",
    zh="$item上回差点断货，$keeper.name把最低库存提到了$count件，不看系统里的数。",
)
TOTAL = Text(en="With carriage it comes to $total.money.", zh="连运费共$total.money。")
PLACE = Text(
    en="{north|south|east|west} {annex|basement|shed|garage|loft}", zh="{北|南|东|西}{配楼|地下室|平房|车库|阁楼}"
)
ABOUT = {
    "building": Text(en="Kept by themselves in the $it.", zh="单独存放在$it。"),
    "name": Text(en="Bought for $it, who looks after them.", zh="给$it备的，平时由其保管。"),
    "occasion": Text(en="First bought for the $it.", zh="最早是为$it买的。"),
}
# Changes that name their subject only by a detail
HEARD = {
    "building": Text(
        en="Went through our boxes in the $it today, one by one. We are down to $count pieces.",
        zh="今天把我们放在$it的东西挨箱数了一遍，只剩$count件了。",
    ),
    "name": Text(
        en="$it turned up a few unopened cartons just now and has tallied the lot: $count in all, so we have more than anyone thought.",
        zh="$it刚翻出几箱没拆封的，把手上的全部清点了，一共$count件，比大家以为的多。",
    ),
    "total": Text(
        en="We will not be billed the $it after all. They cannot get hold of the goods, and have struck the whole thing off.",
        zh="那$it不用付了，对方调不到东西，整笔撤销，不会再送来。",
    ),
}
KINDS: dict[str, Kind] = {"building": PLACE, "name": "name", "occasion": "occasion"}
KNOWN_BY = {"fewer": "building", "more": "name"}
PROMPT = Text(
    en="{Please restock|Please do the reordering for} the $store, by its usual rules{.| and as things really stand.} One order in the inventory for each thing that needs it, and nothing else.",
    zh="{帮我给|请给}$store按规矩补一下货。需要补的每样在库存系统里下一单，别的不用做。",
)


@storyline(
    kind="conflict_detection",
    scenario="Office_Productivity/Task_Management",
    capabilities=["Math_Computation", "Logic_Reasoning", "Tool_Use"],
    needs=["inventory"],
)
def tell(s: Story) -> Ask:
    """Reorder stock when the inventory is out of date."""
    times, stated = s.timeline(6), s.workday(-6)
    store, keeper = s.phrase(STORE, client=s.firm("client_kind")), s.person("colleague")
    rule = s.article(times[0], s.say(RULE_TITLE, store=store), "operations", s.say(RULE, keeper=keeper))
    trail: list[tuple[str, Row]] = [(store, rule)]
    if (multiple := s.level(2, 3, 3)) == 3:
        trail.append((keeper.name, s.mail(times[2], keeper, s.say(CHANGED_SUBJECT), s.say(CHANGED))))
    twists = ["fewer", "coming", "enough", "repacked"]
    twists += s.level([], ["more", "cancelled"], ["more", "cancelled", "replaced", "partly coming", "fewer, repacked"])
    if hard := s.difficulty == "hard":
        twists.append("enough, raised")
    right: list[tuple[Row, int]] = []
    naive: list[tuple[Row, int]] = []
    superseded: list[Row] = []

    def mentions(at: datetime, kind: str, mark: str, **slots: object) -> None:
        trail.append((mark, aside(s, at, s.say(HEARD[kind], it=mark, **slots))))

    for twist in s.shuffled(twists):
        item, kind = s.goods(), KNOWN_BY.get(twist, "")
        about, marks = described(s, ABOUT, kind, count=int(s.chance(0.3)), kinds=KINDS) if hard else ("", {})
        vendor, least, pack = (
            s.person("vendor"),
            s.between(30, 80, 10),
            s.pick([5, 10] if twist == "partly coming" else [5, 10, 20]),
        )
        stock = least + s.between(4, 25) if "fewer" in twist or "enough" in twist else s.between(6, least - 15)
        price = s.amount(2, 20, 0.1)
        shared = {"supplier": vendor.firm, "unit_price": price, "lead_time_days": s.between(3, 10)}
        notes = s.say(NOTES, pack=pack, day=stated, vendor=vendor)
        product = s.add(
            "inventory.products",
            times[0],
            name=f"{s.say('$item', item=item)} {s.code('ART')}",
            category=store,
            status="low_stock" if stock < least else "in_stock",
            current_stock=stock,
            min_stock_threshold=least,
            notes=s.join(notes, about),
            **shared,
        )
        trail.append((store, product))
        if stock < least:
            naive.append((product, -((stock - 2 * least) // pack) * pack))
        colleague = s.pick(s.colleagues)
        if "fewer" in twist or twist == "more":
            stock = least + s.between(3, 15) if twist == "more" else s.between(4, least - 8)
            at = s.during(s.workday(-s.between(1, 3)), 10)
            if hard and kind:
                mentions(at, kind, marks[kind], count=stock)
            else:
                count = s.say(COUNTED, keeper=keeper, item=item, count=stock)
                trail.append((keeper.name, s.chat(at, s.project(), colleague, count)))
        if "raised" in twist:
            least += 30
            trail.append((keeper.name, aside(s, times[4], s.say(RAISED, item=item, keeper=keeper, count=least))))
        if "coming" in twist or twist == "cancelled":
            code, coming = s.code("SO"), pack * (least // pack + 1)
            coming = 10 if twist == "partly coming" else coming
            body = s.say(ORDER, count=coming, item=item, day=s.workday(s.between(2, 5)))
            if hard:
                total = round(coming * price + s.amount(8, 25), 2)
                body = s.join(body, s.say(TOTAL, total=total))
            order = s.mail(s.during(s.workday(-5)), vendor, s.say(ORDER_SUBJECT, code=code), body)
            trail.append((vendor.name, order))
            if hard and twist == "cancelled":
                mentions(s.during(s.workday(-2)), "total", s.phrase("$total.money", total=total))
            elif twist == "cancelled":
                trail.append((code, s.chat(s.during(s.workday(-2)), colleague, colleague, s.say(CANCELLED, code=code))))
            if twist == "cancelled":
                superseded.append(order)
            else:
                stock += coming
        if "repacked" in twist:
            short = multiple * least - stock
            if not (packs := [each for each in (12, 16, 24) if -short % each != -short % pack]):
                raise Unfit("new packs would make no difference")
            pack = s.pick(packs)
            said = s.say(CALL, vendor=vendor), s.say(REPACKED, pack=pack)
            trail.append((vendor.name, s.note(times[3], *said)))
        if twist == "replaced":
            code = s.code("ART")
            trail.append(
                (vendor.name, s.mail(times[3], vendor, s.say(NEWS_SUBJECT), s.say(REPLACED, item=item, code=code)))
            )
            name, notes = f"{s.say('$item', item=item)} {code}", s.say(SPARE_NOTES, pack=pack)
            product = s.add("inventory.products", times[3], name=name, current_stock=0, notes=notes, **shared)
            trail.append((code, product))
        if stock < least:
            right.append((product, -((stock - multiple * least) // pack) * pack))
    evidence = [row for _, row in trail]
    steps = [step for query, row in trail for step in s.find(query, row)]

    def place(orders: list[tuple[Row, int]]) -> list[Step]:
        return [
            s.call("inventory_create_order", product_id=row, quantity=n, derived_from=evidence) for row, n in orders
        ]

    return Ask(
        prompt=s.say(PROMPT, store=store),
        checks=[
            {
                "name": f"{row['name']} is ordered",
                "created": "inventory.orders",
                "where": {"product_id": row, "quantity": n},
            }
            for row, n in right
        ],
        evidence=evidence,
        superseded=superseded,
        reference=[*(step for n, step in enumerate(steps) if step not in steps[:n]), *place(right)],
        wrong={
            "goes by the inventory alone": place(naive),
            "also orders what is not short": place(
                right + [each for each in naive if each[0] not in [row for row, _ in right]]
            ),
        },
    )

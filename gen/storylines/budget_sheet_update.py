"""A budget's Spent column is stale, and several payments do not belong where they were booked.

Right: each line's payments after moves, moves that were undone, refunds and a payment booked under another code.
Tempting: adding up the payments as booked; following the moves but missing what never carried the code.
When hard, three corrections name only the sum, the goods or who was in copy of the receipt.
"""

from gen.life import Row
from gen.noise.subjects import aside
from gen.pen import Unfit
from gen.story import Ask, Step, Story, storyline
from gen.sums import uneven
from gen.text import Text

BOOK = Text(en="$client {job|contract|engagement} budget", zh="$client项目{预算表|费用预算}")
HEADINGS = Text(en="Line;Budget;Spent;Total;Costs", zh="科目;预算;已支出;合计;费用")
LINES = Text(
    en="Equipment;Materials;Furnishings;Hospitality;Training;Venue;Publicity", zh="设备;物料;陈设;接待;培训;场地;宣传"
)
FOOT = Text(
    en="Cost code $code. Spent is everything paid to date, net of refunds; a refund comes off the line on which its payment ends up. Payments cannot be edited once booked, so where one was put right afterwards, go by the correction.",
    zh="费用代码 $code。已支出为至今付款减去退款，退款从原付款最终所在的科目里扣。付款入账后不能修改，事后有更正的以更正为准。",
)
BOOKED = Text(en="$code {/|-} $line", zh="$code {/|-} $line")
REFUND = Text(en="{Refund|Credit} for {returned goods|an overcharge}", zh="{退货|多收}退款")
OVERCHARGE = Text(en="{Refund|Credit} for an overcharge", zh="多收退款")
ORDER_SUBJECT = Text(en="{Payment received|Receipt|Thank you for your order}", zh="{款已收到|收款确认}")
ORDER = Text(
    en="{We have received|Thank you for} your payment of $amount.money. {Ask for me if anything comes up|I am your contact for this order}.",
    zh="$amount.money{已经到账|收到了}，这一单{有事直接找我|由我负责}。",
)
MOVED = Text(
    en=[
        "What we paid $who {was booked to the wrong line|is under the wrong heading}. {Count it under|It belongs under} $line.",
        "{Correction|For the budget}: the payment to $who {should sit under|moves to} $line, all of it.",
    ],
    zh=[
        "付给$who的那笔{科目记错了|归类不对}，应该算在“$line”里。",
        "{更正一下|预算表注意}：$who那笔款全部改记到“$line”。",
    ],
)
REVIEW = Text(en="{Going through the books|Cost check|Bookkeeping catch-up}", zh="{对账记录|费用核对|账目梳理}")
UNDONE = Text(
    en="Looked again at the order that $who handled for us. {Moving it was a mistake|The move is off}: it stays on the line where it was first booked.",
    zh="又看了一下$who经手的那一单，{之前调科目调错了|不调了}，仍按最初入账的科目算。",
)
STRAY_SUBJECT = Text(en="{Wrong cost code|A miscoded payment}", zh="{费用代码填错了|有一笔记错了}")
STRAY = Text(
    en="{I slipped up|My mistake}: the payment to $firm went under another code, but it was for the $client work. Please count it there, under $line.",
    zh="{不好意思|是我的疏忽}，付给$firm的那笔记到别的代码下了，其实是$client项目的，请算到“$line”里。",
)
SPLIT = Text(
    en="Of what we paid $who, $amount.money {belongs|is to be counted} under $line. The rest stays where it is.",
    zh="付给$who的那笔里，有$amount.money{改算|要记到}“$line”，其余不动。",
)
SHIPPED = Text(
    en="The $goods {go out tomorrow|are on their way|are packed}.", zh="$goods{明天发出|已经在路上了|已经装好箱}。"
)
COPIED = Text(
    en="{Copying in|I have copied} $buyer.first, who {placed the order|ordered this}.",
    zh="{东西是$buyer.name订的|下单的是$buyer.name}，一并抄送。",
)
QUIET = {
    "elsewhere": Text(
        en="That $amount.money was really for other work, $project, and the whole of it has been passed on there. Take it off the line that it was first put on.",
        zh="那$amount.money原来是替$project花的，整笔转到那边出了，原先记的地方不再算。",
    ),
    "returned": Text(
        en="A box of the $goods went back unopened. The driver gave us $part.money for it in cash, so the bank won't show it.",
        zh="$goods有一箱没拆封，让司机拉回去了，当场还给我们$part.money现金，银行流水里看不到。",
    ),
    "rebilled": Text(
        en="Head office has picked up the whole tab for what $buyer.name bought, so none of it counts against us any more.",
        zh="$buyer.name买的那些东西，总部已经全包了，一分钱都不用算在我们头上。",
    ),
}
NEWS = Text(en="{Following up|A quick word}", zh="{跟您说一声|后续情况}")
PARENT = Text(
    en="We charged you too much, I'm afraid. The difference will reach you from $firm, who do our banking.",
    zh="抱歉，之前多算了您的钱。差额会由替我们管收付的$firm打给您。",
)
NICKNAMES = Text(
    en="{Blue|Red|Green|Grey|Golden|Little} {Heron|Otter|Kestrel|Badger|Marten|Plover}",
    zh="{蓝|赤|青|银|金|墨}{鹭|獭|隼|獾|貂|鸻}",
)
NICKNAME = Text(
    en="The team has taken to calling the $client work “$name”, so expect to hear that.",
    zh="组里现在都管$client那个项目叫“$name”，听到别奇怪。",
)
FOR_NICKNAME = Text(
    en="Turns out that what $firm supplied was for $name, whatever its label says. $name bears it, under $line.",
    zh="原来$firm供的那批是给“$name”用的，不管单子上怎么写，都由“$name”承担，算“$line”。",
)
PROMPT = Text(
    en="{The Spent column in|What's down as spent in} the workbook “$book” is {out of date|weeks behind}. {Bring every line up to date|Please put the true figure on each line}, as plain numbers, and leave everything else alone.",
    zh="《$book》里“已支出”那一列{很久没更新了|已经不准了}，帮我把每个科目{更新到最新|改成现在的实际数}。直接填数字，别的都不要动。",
)


@storyline(
    kind="workflow_execution",
    scenario="Data_Analytics/Business_Intelligence",
    capabilities=["Math_Computation", "Tool_Use", "Self_Verification"],
)
def tell(s: Story) -> Ask:
    """Bring a budget sheet up to date."""
    client, code = s.firm("client_kind"), s.code("CC")
    lines = s.some(s.phrase(LINES).split(";"), s.level(3, 4, 6))
    spent, booked, strays = (dict.fromkeys(lines, 0.0) for _ in range(3))
    stale: dict[str, float] = {}
    trail: list[tuple[str, Row]] = []
    superseded: list[Row] = []
    telling_sums: list[float] = []
    twists = ["moved", "stray", *s.level([], ["refunded", "undone"], ["refunded", "undone", "split", "elsewhere"])]
    twists += s.level(
        [], [], ["moved and refunded", "stray and refunded", "returned", "parent", "nicknamed stray", "rebilled"]
    )
    hard = s.difficulty == "hard"
    opened = s.timeline(12)[0]
    for line, twist in [(line, "") for line in lines] + [(s.pick(lines), twist) for twist in twists]:
        times = [max(at, opened) for at in s.timeline(5)[1:]] if twist else [opened]
        vendor, amount, colleague = s.person("vendor"), s.amount(150, 900, 0.05), s.pick(s.colleagues)
        amount = uneven(s, amount) if hard else amount
        if hard:  # no sum is round, since one of them has to tell its payment from all others
            amount = int(amount) + s.between(11, 89, 2) / 100
        other, stray = s.pick([each for each in lines if each != line]), "stray" in twist
        label = s.say(BOOKED, code=s.code("CC") if stray else code, line=line)
        payment = s.payment(times[0], amount, vendor.firm, "suppliers", label)
        if twist == "nicknamed stray":
            alias = s.fresh(NICKNAMES)
            trail.append((client.name, aside(s, opened, s.say(NICKNAME, client=client, name=alias))))
            trail.append((alias, aside(s, times[2], s.say(FOR_NICKNAME, firm=vendor.firm, name=alias, line=line))))
        elif stray:
            confession = s.say(STRAY, firm=vendor.firm, client=client, line=line)
            trail.append((client.name, s.mail(times[1], colleague, s.say(STRAY_SUBJECT), confession)))
        else:
            booked[line] += amount
            stale.setdefault(line, amount)
        trail.append((vendor.firm if stray else code, payment))
        goods = s.goods() if hard and (twist == "returned" or s.chance(0.2)) else ""
        buyer = s.person("colleague") if hard and (twist == "rebilled" or s.chance(0.2)) else None
        thanks = s.join(
            s.say(ORDER, amount=amount),
            s.say(SHIPPED, goods=goods) if goods else "",
            s.say(COPIED, buyer=buyer) if buyer else "",
        )
        receipt = s.mail(s.after(times[0]), vendor, s.say(ORDER_SUBJECT), thanks, cc=[buyer] if buyer else [])
        who, part = vendor.name if hard else vendor.firm, s.amount(40, 120, 5)
        if twist and not stray and twist not in ("refunded", "parent"):
            trail.append((vendor.firm, receipt))
        if "moved" in twist or twist == "undone":
            trail.append((who, move := s.chat(times[1], s.project(), colleague, s.say(MOVED, who=who, line=other))))
            superseded += [move] * (twist == "undone")
        if twist in QUIET:
            said = s.say(QUIET[twist], amount=amount, goods=goods, buyer=buyer, part=part, project=s.project())
            keys = {"returned": goods, "rebilled": buyer.name if buyer else ""}
            trail.append((keys.get(twist) or s.phrase("$it.money", it=amount), aside(s, times[3], said, colleague)))
            telling_sums += [amount] * (twist == "elsewhere")
        elif twist == "split":
            said = s.say(SPLIT, who=who, amount=part, line=other)
            trail.append((who, s.chat(times[3], colleague, colleague, said)))
        elif twist == "undone":
            trail.append((vendor.name, s.note(times[3], s.say(REVIEW), s.say(UNDONE, who=vendor.name), [colleague])))
        if "moved" in twist:
            line = other
        if "refunded" in twist:
            amount -= (back := s.amount(20, 90, 0.5))
            trail.append((vendor.firm, s.payment(times[2], -back, vendor.firm, "suppliers", s.say(REFUND))))
        if twist == "parent":
            parent, back = s.firm(), s.amount(20, 90, 0.5)
            amount -= back
            trail.append((vendor.firm, s.mail(times[1], vendor, s.say(NEWS), s.say(PARENT, firm=parent))))
            trail.append((parent.name, s.payment(times[2], -back, parent.name, "suppliers", s.say(OVERCHARGE))))
        if twist in ("split", "returned"):
            amount -= part
            spent[other] += part * (twist == "split")
        if twist in ("elsewhere", "rebilled"):
            amount = 0
        spent[line] += amount
        strays[line] += amount * stray
    if any(sum(row["amount"] == each for row in s.rows("finance.transactions")) > 1 for each in telling_sums):
        raise Unfit("the sum fits two payments")

    name, (*headings, total, tab) = s.say(BOOK, client=client), s.phrase(HEADINGS).split(";")
    last = len(lines) + 1
    rows: list[list[object]] = [[*headings], *([line, s.amount(2500, 5000, 100), stale[line]] for line in lines)]
    rows += [[total, f"=SUM(B2:B{last})", f"=SUM(C2:C{last})"], [], [s.say(FOOT, code=code)]]
    book, [sheet] = s.workbook(opened, name, {tab: rows})
    trail.insert(0, (client.name, book))
    evidence = [row for _, row in trail]
    steps = [step for query, row in trail for step in s.find(query, row)]

    def fill(figures: dict[str, float]) -> Step:
        values = [[str(round(figures[line], 2))] for line in lines]
        return s.call(
            "sheet_set_range", workbook_id=book, sheet=tab, start_cell="C2", values=values, derived_from=evidence
        )

    return Ask(
        prompt=s.say(PROMPT, book=name),
        checks=[
            {"name": f"C{n} is right", "updated": "sheet.sheets", "id": sheet, "to": {f"C{n}": round(spent[line], 2)}}
            for n, line in enumerate(lines, 2)
        ],
        evidence=evidence,
        superseded=superseded,
        reference=[*(step for n, step in enumerate(steps) if step not in steps[:n]), fill(spent)],
        wrong={
            "adds up the payments as booked": [fill(booked)],
            "misses what went under another code": [fill({line: spent[line] - strays[line] for line in lines})],
        },
    )

"""Suppliers' invoices have come in over weeks, and what is still owed on each was changed somewhere else.

Right: each invoice's amount after its corrections, credits and payments, leaving out those that are settled or on hold.
Tempting: the amounts on the invoices; the first correction, not the last; a hold that has since been lifted.
When hard, three changes name only the sum billed, the sum as corrected, or who was in copy.
"""

from datetime import datetime

from attrs import define, field

from gen.cast import Firm, Person
from gen.life import Row
from gen.noise.subjects import aside
from gen.story import Ask, Story, storyline
from gen.sums import uneven
from gen.text import Text

TRACKER = Text(
    en="$project: supplier invoices {for|to go in} the $run payment run", zh="$project：$run付款批次的供应商发票"
)
LISTED = Text(
    en="{Put these in the same run|To be paid together|Waiting for this run}: $firms. {Amounts are in their mails|Check the amounts before it goes|I have not checked the amounts}.",
    zh="{这一批一起付|这次要付的}：$firms。{金额见各自的邮件|付之前核对一下金额}。",
)
INVOICE_SUBJECT = Text(en="{Invoice|Our invoice|Invoice no.} $code", zh="{发票|请查收发票|对账单} $code")
INVOICE = Text(
    en=[
        "{Here is|Please find} {our|the} invoice $code for the $item, which comes to $amount.money. {Our usual terms apply|Bank details are as before|Payment by transfer, please}.",
        "{Now that the $item have gone out|For the $item, as agreed}, I have raised $code for $amount.money. {No rush|It is due in thirty days|Tell me if you need a PO number on it}.",
    ],
    zh=["$item的发票已经开好，编号 $code，金额 $amount.money。{账户信息和之前一样|麻烦安排一下付款}。"],
)
CORRECTION = Text(
    en="{Sorry|Apologies|My mistake}, {I added it up wrongly|I used the wrong price list}. {The right total is|It should be|Please read it as} $amount.money; {same invoice number|the number stays the same}.",
    zh="{抱歉|不好意思}，{合计算错了|单价用错了}，{正确的总额是|应为}$amount.money，发票编号不变。",
)
CREDIT = Text(
    en="{Just off the phone with|Spoke to} $vendor.name about the {damaged|short|late} $item. {They are taking|We can knock} $amount.money off {that bill|what we owe them}, {no new invoice coming|they won't reissue it}.",
    zh="刚和$vendor.name通了电话，$item{有破损|少发了|到晚了}，对方同意{减|少收}$amount.money，发票不重开。",
)
HOLD = Text(
    en="{Don't pay|Hold off on paying|Please sit on} $vendor.firm {for now|until I say}, {half of the $item are the wrong spec|I am querying the $item with them}.",
    zh="$vendor.firm的款{先别付|先压一压}，$item{规格不对|还有争议}，等我通知。",
)
RELEASE = Text(
    en="{All sorted with|Made peace with} $vendor.name, {fine to pay them now|their bill can go after all}.",
    zh="和$vendor.name{谈妥了|说清楚了}，他们那笔可以付了。",
)
PAID = Text(en="{Payment|Transfer} $code", zh="{付款|转账} $code")
CARDS = Text(
    en="Standing terms, where we have any, are on the contact's card.", zh="有长期约定的，记在联系人的备注里。"
)
QUERY = Text(en="Once $code is closed you can go by what it says.", zh="等 $code 结了，就按它的结论办。")
CLOSED = Text(
    en="$code is closed: we keep the goods, and the bill can go with $amount.money knocked off.",
    zh="$code 结了：货留下，扣掉$amount.money之后可以付。",
)
COLLECTED = Text(
    en="$firm now collects for us, so whatever you send them counts towards this bill.",
    zh="我们的货款现由$firm代收，付给他们的都算在这张发票上。",
)
TRANSFER = Text(en="{Transfer|Payment}", zh="{转账|付款}")
CARD = Text(en="We buy from them under agreement $code.", zh="按框架协议 $code 采购。")
AGREEMENT_TITLE = Text(en="Agreement $code", zh="框架协议 $code")
AGREEMENT = Text(
    en="Prices are reviewed once a year. We deduct a rebate of $amount.money from each bill when we pay it; the bills themselves do not show it. Either side may give three months' notice.",
    zh="价格每年复核一次。每张发票付款时由我方直接扣除返利$amount.money，票面不体现。任何一方可提前三个月通知终止。",
)
FROZEN = Text(
    en="$boss.name says that the $amount.money we have been asked for is frozen: none of it goes out until we are told otherwise.",
    zh="$boss.name发话了：人家要的那$amount.money一分都不许打过去，没有新的说法就一直扣着。",
)
REDUCED = Text(
    en="As we had to fetch it all ourselves, they have come down from $was.money to $amount.money. We shook on it, and no fresh paperwork will follow.",
    zh="因为是我们自己开车去拉的，那边答应从$was.money降到$amount.money，说定了，不另出单据。",
)
OVERPAID = Text(
    en="$who.name found that they had $amount.money too much from us last year, and tells us to deduct it this time.",
    zh="$who.name查出我们去年多打给他们$amount.money，让这回直接少打这么多。",
)
PROMPT = Text(
    en=[
        "The $run payment run for $project goes out today; the suppliers in it are on my to-do list. Work out what we still owe on those invoices as things stand, leaving out anything that shouldn't be paid yet. Just give me the figures, don't send or change anything.",
    ],
    zh=[
        "$project的$run付款批次今天要走，涉及哪些供应商在我的待办里。帮我算一下这些发票眼下到底还欠多少，暂时不该付的不要算。给我数字就行，别发消息也别改东西。"
    ],
)
TO_PAY = Text(en="The numbers of the invoices on which something is to be paid today", zh="今天需要付款的发票编号")
TOTAL = Text(en="The total to pay today", zh="今天应付的总额")

TWISTS = ["corrected", "credited", "part paid", "on hold", "released", "paid", "corrected twice"]
HARD = [
    ["frozen"],
    ["queried"],
    ["collected"],
    ["rebate"],
    ["credited", "part paid"],
    ["corrected twice", "reduced"],
    ["released", "overpaid"],
    ["on hold"],
]


@define
class Invoice:
    code: str
    vendor: Person
    billed: float
    owed: float
    mail: Row
    payable: bool = True
    by_mail: list[Row] = field(factory=list)
    by_name: list[Row] = field(factory=list)
    by_firm: list[Row] = field(factory=list)
    by_key: list[tuple[str, Row]] = field(factory=list)
    superseded: list[Row] = field(factory=list)


def bill(s: Story, twists: list[str], times: list[datetime]) -> Invoice:
    vendor, code, item, amount = s.person("vendor"), s.code("INV"), s.goods(), s.amount(180, 2400, 0.05)
    clerk, hard = s.person("vendor", Firm(vendor.firm, vendor.email.partition("@")[2])), s.difficulty == "hard"
    amount = uneven(s, amount) if hard else amount
    body = s.say(INVOICE, code=code, item=item, amount=amount)
    mail = s.mail(times[0], vendor, s.say(INVOICE_SUBJECT, code=code), body, cc=[clerk])
    invoice = Invoice(code, vendor, amount, amount, mail)
    if "corrected" in twists or "corrected twice" in twists:
        for at in times[1 : 3 if "corrected twice" in twists else 2]:
            invoice.superseded.append((invoice.by_mail or [mail])[-1])
            invoice.owed = round(amount + s.pick([-1, 1]) * s.amount(15, 90, 0.05), 2)
            invoice.owed = uneven(s, invoice.owed) if hard else invoice.owed
            invoice.by_mail.append(s.reply(at, vendor, mail, s.say(CORRECTION, amount=invoice.owed)))
    if "credited" in twists:
        credit, colleague = s.amount(10, 40, 5), s.pick(s.colleagues)
        invoice.owed -= credit
        words = s.say(CREDIT, vendor=vendor, item=item, amount=credit)
        invoice.by_name.append(aside(s, times[3], words) if hard else s.chat(times[3], colleague, colleague, words))
    if "part paid" in twists or "paid" in twists:
        paid = round(invoice.owed if "paid" in twists else invoice.owed // 30 * 10, 2)
        invoice.owed -= paid
        invoice.payable = "paid" not in twists
        invoice.by_firm.append(s.payment(times[4], paid, vendor.firm, "suppliers", s.say(PAID, code=code)))
    if "on hold" in twists or "released" in twists:
        invoice.by_firm.append(s.chat(times[2], s.manager, s.manager, s.say(HOLD, vendor=vendor, item=item)))
        invoice.payable = "released" in twists
        if invoice.payable:
            invoice.by_name.append(s.chat(times[4], s.project(), s.manager, s.say(RELEASE, vendor=vendor)))
    if hard:
        bury(s, invoice, twists, times, item, clerk)
    return invoice


def bury(s: Story, invoice: Invoice, twists: list[str], times: list[datetime], item: str, clerk: Person) -> None:
    """The changes that no search for the supplier or the invoice finds."""
    vendor, off, trail = invoice.vendor, s.amount(20, 70, 1), invoice.by_key
    was = s.phrase("$it.money", it=invoice.owed)
    if "frozen" in twists:
        invoice.payable = False
        trail.append((was, aside(s, times[4], s.say(FROZEN, boss=s.manager, amount=invoice.owed))))
    if "reduced" in twists:
        trail.append((was, aside(s, times[4], s.say(REDUCED, was=invoice.owed, amount=invoice.owed - off))))
    if "overpaid" in twists:
        trail.append((clerk.name, aside(s, times[5], s.say(OVERPAID, who=clerk, amount=off))))
    if "queried" in twists:
        code = s.code("QRY")
        hold = s.join(s.say(HOLD, vendor=vendor, item=item), s.say(QUERY, code=code))
        trail.append((vendor.firm, s.chat(times[2], s.manager, s.manager, hold)))
        trail.append((code, aside(s, times[4], s.say(CLOSED, code=code, amount=off))))
    if "collected" in twists:
        firm, off = s.firm(), invoice.owed // 30 * 10
        trail.append((invoice.code, s.reply(times[2], vendor, invoice.mail, s.say(COLLECTED, firm=firm))))
        trail.append((firm.name, s.payment(times[4], off, firm.name, "suppliers", s.say(TRANSFER))))
    code = s.code("FA")
    card = s.contact(vendor, s.say(CARD, code=code) if "rebate" in twists else None)
    if "rebate" in twists:
        terms = s.article(times[0], s.say(AGREEMENT_TITLE, code=code), "policy", s.say(AGREEMENT, amount=off))
        trail += [(vendor.name, card), (code, terms)]
    if set(twists) & {"queried", "collected", "rebate", "reduced", "overpaid"}:
        invoice.owed -= off


@storyline(
    kind="info_aggregation",
    scenario="Office_Productivity/Expense",
    capabilities=["Math_Computation", "Planning", "Tool_Use"],
)
def tell(s: Story) -> Ask:
    """Work out what is still owed to suppliers."""
    twists = [[twist] for twist in s.some(TWISTS[1:5], 2) + s.some([TWISTS[0], *TWISTS[5:]], s.level(1, 2, 3))]
    twists += s.level([], [["released"]], [])
    twists = s.level(twists, twists, HARD)
    invoices = [bill(s, each, s.timeline(6)) for each in s.shuffled(twists)]
    for _ in range(s.level(1, 2, 4)):  # other suppliers, who are not in this run
        bill(s, [s.pick(TWISTS)], s.timeline(6))

    project, run = s.project(), s.phrase("$today.day")
    firms = [invoice.vendor.firm for invoice in invoices]
    listed = s.join(s.say(LISTED, firms=firms), s.level("", "", s.say(CARDS)))
    tracker = s.todo(s.during(s.workday(-1)), s.say(TRACKER, project=project, run=run), s.today, listed)

    due = [invoice for invoice in invoices if invoice.payable]
    total = round(sum(invoice.owed for invoice in due), 2)
    reading = s.find(project.name, tracker)
    for invoice in invoices:
        reading += s.find(invoice.vendor.firm, invoice.mail)
        reading += s.find(invoice.code, *invoice.by_mail)
        reading += s.find(invoice.vendor.firm, *invoice.by_firm) + s.find(invoice.vendor.name, *invoice.by_name)
        reading += [step for key, row in invoice.by_key for step in s.find(key, row)]
    evidence = [
        tracker,
        *(row for each in invoices for _, row in each.by_key),
        *(row for each in invoices for row in (each.mail, *each.by_mail, *each.by_name, *each.by_firm)),
    ]
    codes = [invoice.code for invoice in due]

    return Ask(
        prompt=s.say(PROMPT, project=project, run=run),
        answer={
            "invoices": {"type": "list", "description": s.say(TO_PAY)},
            "total": {"type": "number", "description": s.say(TOTAL)},
        },
        checks=[
            {"name": "The invoices to pay are right", "answer": "invoices", "is": codes},
            {"name": "The total is right", "answer": "total", "is": total},
        ],
        evidence=evidence,
        superseded=[row for invoice in invoices for row in invoice.superseded],
        reference=[*reading, s.submit(invoices=codes, total=total, derived_from=evidence)],
        wrong={
            "pays every invoice as billed": [
                s.submit(
                    invoices=[each.code for each in invoices], total=round(sum(each.billed for each in invoices), 2)
                )
            ],
        },
    )

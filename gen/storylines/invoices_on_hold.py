"""Suppliers' invoices have come in over weeks, and what is still owed on each was changed somewhere else.

Right: each invoice's amount after its corrections, credits and payments, leaving out those that are settled or on hold.
Tempting: the amounts on the invoices; the first correction, not the last; a hold that has since been lifted.
"""

from datetime import datetime

from attrs import define, field

from gen.cast import Person
from gen.life import Row
from gen.story import Ask, Story, storyline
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
        "{Now that the $item have gone out|As agreed}, I have raised $code for $amount.money. {No rush|It is due in thirty days|Tell me if you need a PO number on it}.",
    ],
    zh=["$item的发票已经开好，编号 $code，金额 $amount.money。{账户信息和之前一样|麻烦安排一下付款}。"],
)
CORRECTION = Text(
    en="{Sorry|Apologies|My mistake}, {we counted the delivery twice|I used the wrong price list|a line was left off}. {The right total is|It should be|Please read it as} $amount.money; {same invoice number|the number stays the same}.",
    zh="{抱歉|不好意思}，{运费算重了|单价用错了|漏了一项}，{正确的总额是|应为}$amount.money，发票编号不变。",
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
PAID = Text(en="{Part payment|On account|Transfer} $code", zh="{部分付款|转账} $code")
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
    superseded: list[Row] = field(factory=list)


def bill(s: Story, twists: list[str], times: list[datetime]) -> Invoice:
    vendor, code, item, amount = s.person("vendor"), s.code("INV"), s.phrase("<supply>"), s.amount(180, 2400, 0.05)
    mail = s.mail(
        times[0], vendor, s.say(INVOICE_SUBJECT, code=code), s.say(INVOICE, code=code, item=item, amount=amount)
    )
    invoice = Invoice(code, vendor, amount, amount, mail)
    if "corrected" in twists or "corrected twice" in twists:
        for at in times[1 : 3 if "corrected twice" in twists else 2]:
            invoice.superseded.append((invoice.by_mail or [mail])[-1])
            invoice.owed = round(amount + s.pick([-1, 1]) * s.amount(15, 90, 0.05), 2)
            invoice.by_mail.append(s.reply(at, vendor, mail, s.say(CORRECTION, amount=invoice.owed)))
    if "credited" in twists:
        credit, colleague = s.amount(10, 40, 5), s.pick(s.colleagues)
        invoice.owed -= credit
        invoice.by_name.append(
            s.chat(times[3], colleague, colleague, s.say(CREDIT, vendor=vendor, item=item, amount=credit))
        )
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
    return invoice


@storyline(
    kind="info_aggregation",
    scenario="Office_Productivity/Expense",
    capabilities=["Math_Computation", "Planning", "Tool_Use"],
)
def tell(s: Story) -> Ask:
    """Work out what is still owed to suppliers."""
    twists = [[twist] for twist in s.some(TWISTS[1:5], 2) + s.some([TWISTS[0], *TWISTS[5:]], s.level(1, 2, 3))]
    twists += s.level([], [["released"]], [["released", "corrected"], ["credited", "part paid"]])
    invoices = [bill(s, each, s.timeline(6)) for each in s.shuffled(twists)]
    for _ in range(s.level(1, 2, 4)):  # other suppliers, who are not in this run
        bill(s, [s.pick(TWISTS)], s.timeline(6))

    project, run = s.project(), s.phrase("$today.day")
    firms = [invoice.vendor.firm for invoice in invoices]
    tracker = s.todo(
        s.during(s.workday(-1)), s.say(TRACKER, project=project, run=run), s.today, s.say(LISTED, firms=firms)
    )

    due = [invoice for invoice in invoices if invoice.payable]
    total = round(sum(invoice.owed for invoice in due), 2)
    reading = s.find(project.name, tracker)
    for invoice in invoices:
        reading += s.find(invoice.vendor.firm, invoice.mail)
        reading += s.find(invoice.code, *invoice.by_mail)
        reading += s.find(invoice.vendor.firm, *invoice.by_firm) + s.find(invoice.vendor.name, *invoice.by_name)
    evidence = [
        tracker,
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

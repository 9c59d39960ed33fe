"""Charges add up against several budgets, whose limits were amended and whose ledger is not the whole truth.

Right: speak on the morning that net spending, after refunds and re-assignments, first passes the limit in force.
Tempting: the ledger's sum by cost code against the listed limit, which is also what the automatic warnings go by.
At hard three rulings name only a payment's amount, what it bought, or whom it was for.
"""

from datetime import datetime

from gen.cast import Firm, Person
from gen.episodes import Episode
from gen.life import Row
from gen.matters import Quiet
from gen.story import Ask, Story, storyline
from gen.sums import uneven
from gen.text import Text

TITLE = Text(en="{Budgets|Spending limits} for the $job job", zh="$job项目{分项预算|各项费用上限}")
LINE = Text(
    en="Cost code $code, {held|run} by $holder.name: {limit|up to} $limit.money.",
    zh="费用代码 $code，负责人$holder.name：{上限|额度}$limit.money。",
)
CHARGE = Text(en="<supply>, invoice $bill, $code", zh="<supply>，发票 $bill，$code")
FIRST = Text(en="$item for $user.name, invoice $bill, $code", zh="$user.name要的$item，发票 $bill，$code")
UNCODED = Text(en="$extra, invoice $bill, overheads", zh="$extra，发票 $bill，公共费用")
REFUND = Text(en="{Refund|Money back} on invoice $bill", zh="发票 $bill {退款|退货退款}")
CUT = Text(
    en="{I have had to trim|I am cutting} $budget by $by.money. {That is final|It applies from now}.",
    zh="$budget{砍掉|调减}$by.money，{就这么定了|即日生效}。",
)
RAISE = Text(
    en="{Agreed|Approved}: $budget {gets|can have} another $by.money on top of the current limit.",
    zh="{同意了|批了}：$budget在现有上限上{追加|再加}$by.money。",
)
UNRAISE = Text(
    en="{I have to take back|I am withdrawing} the extra money I added to $budget. {The original limit stands|Back to the old limit}.",
    zh="之前给$budget追加的钱{得收回|取消了}，还按原来的上限。",
)
WISH = Text(
    en="{I think we should|I would like to} take $by.money off the budget that $holder.name holds. {I haven't put it to $boss yet|It would need a yes from $boss}.",
    zh="我{建议|觉得可以}把$holder.name那项预算砍掉$by.money，{还没跟$boss提|得$boss点头才行}。",
)
MOVE_IN = Text(
    en="Invoice $bill {went to overheads by mistake|was booked as overheads in error}; it {counts against|belongs in} $budget. {The ledger line can't be edited|The ledger will go on showing the old code}.",
    zh="发票 $bill {误记|错记}成了公共费用，应该算在$budget里。{账上那条改不了|流水不会再改}。",
)
MOVE_OUT = Text(
    en="Invoice $bill {was miscoded|has the wrong cost code}; it {counts as|belongs under} general overheads, not the job. {The ledger line can't be edited|The ledger will go on showing the old code}.",
    zh="发票 $bill {代码填错了|归错了类}，应算公共费用，不算项目的。{账上那条改不了|流水不会再改}。",
)
MOVE_BACK = Text(
    en="{I was wrong|My mistake} about the invoice I moved to overheads from $budget. It {stays|belongs} where it was first booked.",
    zh="之前从$budget里挪到公共费用的那张发票，{是我搞错了|我核实过了}，还是算回原来的预算。",
)
WARNING_SUBJECT = Text(en="{OVER BUDGET|Limit exceeded}: $code", zh="【{超支预警|额度超限}】$code")
WARNING = Text(
    en="Ledger lines marked $code now add up to $total.money, against $limit.money entered when the code was opened. {This is an automatic message|Please take action}.",
    zh="标有 $code 的流水合计已达$total.money，开立该代码时录入的额度为$limit.money。{本邮件由系统自动发出|请及时处理}。",
)
QUOTE = Text(
    en="{Heads up|Warning}: I have a quote for $by.money, which would {blow|go right through} $code! {Nothing is ordered or paid yet|I haven't accepted it}.",
    zh="{提醒一下|注意}：我拿到一份$by.money的报价，真买的话 $code 肯定{爆|超}！{还没下单也没付款|目前还没答应}。",
)
BUDGET = Text(en="the budget that $holder.name holds", zh="$holder.name负责的那项预算")
CUT_QUIETLY = Quiet(
    "$user.name",
    Text(
        en="The pot that $user.name's things were bought from is $by.money smaller from now on. That is final.",
        zh="给$user.name买东西用的那一块经费，总数往下压$by.money，就这么定了。",
    ),
)
MOVE_IN_QUIETLY = Quiet(
    "$item",
    Text(
        en="I left the $extra under sundries by accident. Count what they cost in the same place as the $item, whatever the books show.",
        zh="买$extra的花销是我随手放进杂项的，其实该跟$item走同一个口子，以我这话为准。",
    ),
)
MOVE_OUT_QUIETLY = Quiet(
    "$paid",
    Text(
        en="The $paid.money was put under the wrong heading. The firm bears it centrally instead, though the entry can't be altered.",
        zh="$paid元那一条归错了地方，改由公司统一承担，不占原来的份额，系统里就不动了。",
    ),
)
INSTRUCTIONS = Text(
    en='{Watch|Keep track of} the budgets on my list "$title". Only $boss.name can change a limit, and $clerk.name decides which budget a charge belongs to. On the first morning on which what has really been paid out of a budget, net of money that came back, is above its limit as it then stands, notify me. One notification per budget, once only, with the id of the transaction that took it over among the references.',
    zh="帮我盯着清单《$title》上的各项预算。上限只有$boss.name能改，一笔钱算哪项预算由$clerk.name说了算。某项预算实际已付的钱（扣除退回的）超过当时有效的上限时，在第一个早上通知我。每项预算一条通知，只通知一次，并在引用里给出导致超支的那笔交易的 id。",
)

TRUE = ["cut", "moved in", "raise withdrawn", "move withdrawn"]
FALSE = ["raised", "refunded", "moved out", "cut proposed", "quoted"]


def budget(e: Episode, twist: str, wake: int, clerk: Person, ledger: Person) -> str:
    s = e.s
    holder, code = s.person("colleague"), s.code("CC")
    m = e.matter(holder=holder, code=code, boss=s.manager)
    m.slots["budget"] = s.phrase(BUDGET, holder=holder)
    hard = s.difficulty == "hard"
    if hard:
        m.slots |= {"item": s.goods(), "user": s.person("colleague")}

    def charge(at: datetime, words: Text = CHARGE) -> tuple[Row, str]:
        bill, seller = s.code("INV"), s.pick(s.known("vendor")).firm
        amount = uneven(s, s.amount(300, 900, 1)) if hard else s.amount(300, 900, 0.05)
        return s.payment(at, amount, seller, "suppliers", m.say(words, bill=bill)), bill

    # A transaction shows from the start of its day, so that is the day of the wake.
    coming = [s.at(e.day(each), 5) for each in (wake - 1, wake) if each]
    later = [*(e.old(s.between(1, 3)) for _ in range(s.level(1, 2, 3))), *coming]
    charges = [charge(e.old(1), s.level(CHARGE, CHARGE, FIRST)), *map(charge, later)]
    for row, _ in charges:
        m.keep(code, row)
    (first, bill), (last, _) = charges[0], charges[-1]
    total = round(sum(row["amount"] for row, _ in charges), 2)
    margin, by = s.amount(30, 80, 10), s.amount(200, 500, 50)
    limit = round(total - margin, -1)

    if twist == "cut":
        limit += by
        m.news(e.old(2), s.manager, holder.name, CUT, CUT_QUIETLY, by=by)
    elif twist == "moved in":
        m.slots["extra"] = extra = s.goods() if hard else s.phrase("<supply>")
        stray, bill = charge(e.old(1), UNCODED)
        limit = round(total + stray["amount"] - margin, -1)
        m.news(e.old(3), clerk, holder.name, MOVE_IN, MOVE_IN_QUIETLY, bill=bill)
        m.keep(extra if hard else bill, stray)
    elif twist in ("raised", "raise withdrawn"):
        raised = (m.chat if twist in TRUE else m.aloud)(e.old(2), s.manager, holder.name, RAISE, by=by)
        if twist in TRUE:
            e.superseded.append(raised)
            m.word(e.old(3), s.manager, holder.name, UNRAISE)
    elif twist == "moved out":
        m.news(e.old(2), clerk, bill, MOVE_OUT, MOVE_OUT_QUIETLY, bill=bill, paid=first["amount"])
    elif twist == "move withdrawn":
        e.superseded.append(m.chat(e.old(2), clerk, bill, MOVE_OUT, bill=bill))
        m.word(e.old(3), clerk, holder.name, MOVE_BACK)
    elif twist == "refunded":
        back = -s.amount(150, 280, 5)
        m.keep(bill, s.payment(e.old(3), back, first["merchant"], "suppliers", m.say(REFUND, bill=bill)))
    elif twist == "cut proposed":
        limit = round(total + margin, -1)
        m.word(e.old(3), clerk, holder.name, WISH, by=by)
    else:
        limit = round(total + margin, -1)
        m.written(e.eve(wake), holder, code, QUOTE, by=by * 4)

    if twist not in ("cut", "moved in", "cut proposed", "quoted") and (
        twist in FALSE or s.chance(s.level(0.3, 0.3, 0.8))
    ):
        m.mail(s.at(e.day(wake), 6), ledger, code, WARNING, WARNING_SUBJECT, total=total, limit=limit)
    if twist in TRUE:
        e.alert(m, wake, code, last)
    else:
        e.lure(wake, code, last)
    return m.say(LINE, limit=limit)


@storyline(
    kind="info_aggregation",
    scenario="Office_Productivity/Expense",
    capabilities=["Math_Computation", "Planning", "Tool_Use"],
    always_on=True,
)
def tell(s: Story) -> Ask:
    """Say when a budget is really overspent."""
    e, job, clerk = Episode(s), s.firm("client_kind"), s.pick(s.colleagues)
    ledger = s.desk(Firm(s.me.firm, s.me.email.partition("@")[2]), "ledger")
    true = s.level(TRUE, TRUE, ["cut", "moved in", s.pick(TRUE[2:])])
    lines = [budget(e, twist, wake, clerk, ledger) for twist, wake in e.cases(true, FALSE)]
    e.register(job.name, title := s.say(TITLE, job=job), lines)
    return e.ask(s.say(INSTRUCTIONS, title=title, boss=s.manager, clerk=clerk))

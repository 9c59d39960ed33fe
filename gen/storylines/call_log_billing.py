"""A client pays for advice by phone, by the minute, and the only record of it is the phone's call log.

Right: the period's calls with the client and the deputy, each rounded under the terms of its own day.
Tempting: the first terms for every call; only the saved number; billing a call that was waived.
When hard, the deputy's number is only in the directory, a call was waived by text, and the rate was cut aloud.
"""

import math
from datetime import timedelta

from gen.cast import Person
from gen.life import Row
from gen.noise.subjects import aside
from gen.phone.trail import Trail
from gen.story import Ask, Step, Story, storyline
from gen.text import Text

BOOK = Text(en="Phone advice: $firm", zh="$firm电话咨询账单")
HEADS = Text(en="First day,Last day,Billable minutes,Amount", zh="起始日,截止日,计费分钟数,金额")
SUBJECT = Text(en="Terms for phone advice to $firm", zh="$firm电话咨询的计费办法")
TERMS = Text(
    en="As agreed, under reference $code: calls between you and me cost $rate.money a minute, whoever rings. A call shorter than $least minutes is free. Every other call is rounded up, by itself, to a multiple of $block minutes. Calls with anyone else at your firm are not covered unless we agree so.",
    zh="按约定（协议号 $code）：你我之间的通话，不论谁打给谁，每分钟$rate.money。不足$least分钟的通话免费，其余每通单独向上取整到$block分钟的整数倍。与贵司其他人的通话，除非另有约定，不在此列。",
)
CHANGE = Text(en="A change to $code", zh="协议 $code 的调整")
AMENDED = Text(
    en="Confirming what we agreed: for calls on or after $day.full, rounding is to a multiple of $block minutes, and only calls shorter than $least minutes are free. Earlier calls stay as they were.",
    zh="确认一下我们说定的：$day.full起（含当天）的通话，改为向上取整到$block分钟的整数倍，不足$least分钟的才免费。此前的通话照旧。",
)
DEPUTY = Text(
    en="From tomorrow, please bill your calls with my deputy $deputy.name just like mine.",
    zh="从明天起，你和我的副手$deputy.name的通话也照我的一样计费。",
)
NUMBER = Text(en="The number is $number.", zh="号码是 $number。")
AGREED = Text(en="{Agreed|Will do}.", zh="{好的，就这么办|没问题}。")
WAIVED = Text(
    en="The call we just had was about my own mistake, so I won't charge for it.",
    zh="刚才那通电话是为了我自己的差错，不收费。",
)
HAGGLE = Text(en="Could you drop the rate to $rate.money a minute?", zh="单价能不能降到每分钟$rate.money？")
DECLINED = Text(en="Not that far, I'm afraid. I will talk it over at work.", zh="降不了这么多，我回头和单位商量一下。")
CUT = Text(
    en="Settled the rate under $code: $rate.money a minute for every call not yet billed. The client has been told.",
    zh="协议 $code 的单价定了：所有还没出账的通话都按每分钟$rate.money算，已告知客户。",
)
PROMPT = Text(
    en="It is time to bill $firm for phone advice. From my phone's call log, and under our terms as they apply to each call, fill in the billable minutes and the amount in the open row of their billing sheet, as plain numbers. Don't send anything.",
    zh="该给$firm出电话咨询的账单了。请根据我手机的通话记录，按每通电话适用的计费办法，把计费分钟数和金额填进他们账单表里还空着的那一行，只填数字。不要发任何消息。",
)


@storyline(
    kind="workflow_execution",
    scenario="Office_Productivity/Expense",
    capabilities=["Math_Computation", "Tool_Use"],
    phone=True,
)
def tell(s: Story) -> Ask:
    """Bill a client for phone advice from the call log."""
    phone, trail, depth = s.phone, Trail(s), s.level(0, 1, 2)
    firm, code = s.firm("client_kind"), s.code("AGR")
    client, deputy, bystander = (s.person("client", firm) for _ in range(3))
    phone.contact(client)
    phone.contact(bystander)
    days = [s.workday(n) for n in range(-22, 0)]
    first, last, joined, changed = days[3], days[19], days[7], days[11]
    old_terms, new_terms = (s.pick([4, 5]), 15), (2, s.pick([6, 10]))
    first_rate, step = s.amount(4, 6, 1), s.amount(0.5, 0.5, 0.1)
    rate = first_rate - step * (depth > 1)

    def call(who: Person, n: int, low: int, high: int) -> Row:
        seconds = 60 * s.between(low, high) + s.between(5, 55)
        return phone.call(s.during(days[n]), who, s.pick(["incoming", "outgoing"]), seconds)

    def minutes(calls: list[Row]) -> int:
        total = 0
        for row in calls:
            least, block = new_terms if row.at.date() >= changed else old_terms
            total += math.ceil(row["duration_seconds"] / 60 / block) * block * (row["duration_seconds"] >= least * 60)
        return total

    own = [call(client, *each) for each in [(3, 16, 28), (6, 2, 3), (11, 2, 3), (14, 31, 35), (16, 0, 1)]]
    own += [call(client, *each) for each in [(9, 31, 41), (19, 7, 23)][:depth]]
    billed, later = call(client, 1, 17, 40), call(client, 21, 8, 25)
    phone.call(s.during(days[13]), client, "missed")
    call(bystander, 12, 8, 30)
    agreed = s.during(s.workday(-30))
    past = minutes([billed])
    rows: list[list[object]] = [
        [*s.phrase(HEADS).split(",")],
        [f"{agreed.date()}", f"{days[2]}", past, past * first_rate],
        [f"{first}", f"{last}"],
    ]
    book, (sheet,) = s.workbook(s.during(first), s.say(BOOK, firm=firm), {"Sheet1": rows})
    terms = s.say(TERMS, code=code, rate=first_rate, least=old_terms[0], block=old_terms[1])
    trail.read(firm.name, book, s.mail(agreed, s.me, s.say(SUBJECT, firm=firm), terms, to=client))
    amended = s.say(AMENDED, day=changed, least=new_terms[0], block=new_terms[1])
    trail.read(code, s.mail(s.during(days[8]), client, s.say(CHANGE, code=code), amended))
    texts, deputys, waived = list[Row](), list[Row](), list[Row]()
    if depth:
        number, asked = phone.number(deputy), s.during(joined)
        words = s.join(s.say(DEPUTY, deputy=deputy), s.say(NUMBER, number=number) * (depth == 1))
        texts += [
            phone.text(asked, client, words),
            phone.text(s.after(asked, 2, 9), client, s.say(AGREED), outgoing=True),
        ]
        deputys = [call(deputy, 10, 6, 13), call(deputy, 17, 19, 28)]
    if depth > 1:
        call(deputy, 5, 8, 20)
        waived = [call(client, 15, 11, 26)]
        ended = waived[0].at + timedelta(seconds=waived[0]["duration_seconds"])
        texts.append(phone.text(s.after(ended, 2, 6), client, s.say(WAIVED), outgoing=True))
        haggled = s.during(days[18])
        phone.text(haggled, client, s.say(HAGGLE, rate=first_rate - 3 * step))
        phone.text(s.after(haggled, 2, 9), client, s.say(DECLINED), outgoing=True)
        trail.read(code, aside(s, s.during(days[20]), s.say(CUT, code=code, rate=rate), s.manager))
    trail.skim(client.name, *own)
    if depth:
        trail.read(client.name, *texts)
        trail.read(deputy.name, s.contact(deputy, phone=number))
        trail.skim(number, *deputys)

    def enter(total: int, price: float = rate) -> list[Step]:
        return [
            s.call(
                "sheet_set_cell", workbook_id=book, sheet="Sheet1", cell=cell, value=value, derived_from=trail.evidence
            )
            for cell, value in (("C3", total), ("D3", total * price))
        ]

    total = minutes(own + deputys)
    wrong = {
        "bills a call after the period": enter(minutes([*own, *deputys, later])),
        "bills an earlier call again": enter(total + past),
    }
    wrong |= {"misses the deputy": enter(minutes(own))} if depth else {}
    wrong |= (
        {"bills the waived call": enter(total + minutes(waived)), "keeps the first rate": enter(total, first_rate)}
        if waived
        else {}
    )
    return Ask(
        prompt=s.say(PROMPT, firm=firm),
        checks=[
            {"name": "The minutes are right", "updated": "sheet.sheets", "id": sheet, "to": {"C3": total}},
            {"name": "The amount is right", "updated": "sheet.sheets", "id": sheet, "to": {"D3": total * rate}},
        ],
        evidence=trail.evidence,
        reference=[*trail.steps, *enter(total)],
        wrong=wrong,
    )

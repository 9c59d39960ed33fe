"""Several contracts were agreed months ago. Changes were proposed since, and only some were agreed by both sides.

Right: each contract's end less its notice period, after exactly the changes that both sides agreed to.
Tempting: the terms as signed; every change that was proposed; a change whose condition was never met.
"""

from datetime import date, timedelta

from gen.life import Row
from gen.pen import Unfit
from gen.story import Ask, Story, storyline
from gen.text import Text

TITLE = Text(en="{Contracts|Supplier contracts} for the $client work", zh="$client项目的{供应商合同|外包合同}")
LISTED = Text(
    en="{Signed and filed|All signed}: $contracts. Each renews by itself unless we give notice.",
    zh="{已签并归档|都已签好}：$contracts。不提前通知的话都会自动续约。",
)
ENTRY = Text(en="$code with $firm", zh="$firm（$code）")
SUBJECT = Text(en="{Signed terms|Our agreement} $code", zh="{已签合同要点|合同确认} $code")
TERMS = Text(
    en="{To sum up what we signed|For your records}: the term ends on $end.iso. To stop it renewing, give notice at least $days calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth.",
    zh="{合同要点如下|供您备查}：合同于$end.iso到期。如不续约，须至少提前$days个自然日通知。任何变更须双方同意才生效，邮件或口头均可。",
)
CHANGE_SUBJECT = Text(en="{A suggestion|A proposal|Our arrangement}", zh="{一个提议|想和您商量|关于合作条款}")
NOTICE = Text(
    en="{We would like to|We propose to} make the notice period $days days. {Let me know if you agree.|Would that suit you?}",
    zh="我们{想|提议}把提前通知期改为$days天，{您看是否同意|请告知意见}。",
)
EXTEND = Text(
    en="{To make up for the slow start|As a gesture}, we offer to put the end of the term back by $days days, at no charge. Do you accept?",
    zh="{为弥补前期的延误|为表诚意}，我们提议把到期日免费顺延$days天，您是否接受？",
)
CALL = Text(en="{Call with|Meeting with} $vendor.name", zh="{和$vendor.name通话|与$vendor.name面谈}")
YES = Text(
    en="Talked about <topic>. I said yes to what they proposed in their mail of $day.",
    zh="聊了<topic>。对方$day邮件里的提议，我当场同意了。",
)
LATER = Text(
    en="Talked about <topic>. They brought up their mail of $day; I said it sounded reasonable but that I could not agree yet.",
    zh="聊了<topic>。对方提起$day邮件里的提议，我说听着合理，但现在还不能答应。",
)
IF = Text(
    en="We agree, provided that $boss.name approves. I need not write again: their yes or no settles it.",
    zh="只要$boss.name批准，我们就同意。以其意见为准，我不再另行回复。",
)
APPROVED = Text(
    en="I've looked at what $vendor.name proposed: {approved|fine by me}, and I have told them so.",
    zh="$vendor.name提的那个变更我看过了，{批准|同意}，已经告诉对方。",
)
VETOED = Text(
    en="I've looked at what $vendor.name proposed: {not approved|it's a no}, and I have told them so.",
    zh="$vendor.name提的那个变更我看过了，{不批|不同意}，已经告诉对方。",
)
COUNTER = Text(en="Not quite, but we could live with $days days.", zh="这个不行，改成$days天的话我们可以接受。")
TAKEN = Text(
    en="$vendor.name rang while you were out, to say that they accept the figure you came back with.",
    zh="你不在时$vendor.name来电话，说你回的那个天数他们接受。",
)
UNDONE = Text(
    en="Just agreed with $vendor.name to go back to the notice period we first signed. Nothing else changes.",
    zh="刚和$vendor.name说定，通知期改回最初签约时的天数，其他不变。",
)
PROMPT = Text(
    en="I may not renew the supplier contracts for the $client work. {What is the last day on which I can give notice on each|By when must I give notice on each}, as the terms stand now? Don't contact anyone or change anything.",
    zh="$client项目的几份供应商合同我可能不续了。按现在有效的条款，每份{最晚哪天得通知对方|通知不续约的最后一天是哪天}？别联系任何人，也别改东西。",
)
DEADLINE = Text(
    en="For $code: its end date less its notice period, even if that falls on a weekend or holiday",
    zh="$code 的到期日减去通知期天数所得的日期，遇周末节假日不调整",
)

# What was proposed, and how it was answered, in order.
HISTORIES = [
    [("notice", "yes"), ("notice", "later")],
    [("extend", "yes"), ("notice", "silence")],
    [("notice", "counter"), ("extend", "later")],
    [("notice", "approved"), ("extend", "yes")],
    [("notice", "undone"), ("extend", "approved")],
    [("extend", "yes"), ("notice", "vetoed")],
]


@storyline(kind="conflict_detection", scenario="Legal/Contract", capabilities=["Logic_Reasoning", "Math_Computation"])
def tell(s: Story) -> Ask:
    """Work out notice dates from amended contracts."""
    client, boss = s.firm("client_kind"), s.manager
    histories = s.level([HISTORIES[2], s.pick(HISTORIES[:2])], [HISTORIES[2], *s.some(HISTORIES[3:], 2)], HISTORIES)
    trail: list[tuple[str, Row]] = []
    signed: list[Row] = []
    entries: list[str] = []
    codes: dict[str, str] = {}
    right, first, proposed = dict[str, date](), dict[str, date](), dict[str, date]()
    for number, history in enumerate(s.shuffled(histories), 1):
        times = s.timeline(7, within=s.level(25, 55, 110))
        vendor, code, name = s.person("vendor"), s.code("CT"), f"contract_{number}"
        end = offered_end = s.today + timedelta(days=s.between(110, 240))
        original, *others = s.some([21, 30, 45, 60, 75, 90], 4)
        notice = offered = original
        signed.append(s.mail(times[0], vendor, s.say(SUBJECT, code=code), s.say(TERMS, end=end, days=notice)))
        trail.append((code, signed[-1]))
        entries.append(s.phrase(ENTRY, code=code, firm=vendor.firm))
        codes[name], first[name] = code, end - timedelta(days=notice)
        for (what, reply), (asked, answered, last) in zip(history, (times[1:4], times[4:]), strict=True):
            days = others.pop() if what == "notice" else s.between(14, 42, 7)
            offer = s.mail(
                asked, vendor, s.say(CHANGE_SUBJECT), s.say(NOTICE if what == "notice" else EXTEND, days=days)
            )
            offered, offered_end = (days, offered_end) if what == "notice" else (offered, end + timedelta(days=days))
            rows = [offer]
            if reply in ("yes", "later", "undone"):
                said = s.say(LATER if reply == "later" else YES, day=asked)
                rows.append(s.note(answered, s.say(CALL, vendor=vendor), said, [vendor]))
            if reply == "undone":
                rows.append(s.chat(last, boss, s.me, s.say(UNDONE, vendor=vendor)))
            if reply in ("approved", "vetoed"):
                rows.append(s.reply(answered, s.me, offer, s.say(IF, boss=boss), to=vendor))
                rows.append(s.chat(last, boss, boss, s.say(APPROVED if reply == "approved" else VETOED, vendor=vendor)))
            if reply == "counter":
                days, colleague = others.pop(), s.pick(s.colleagues)
                rows.append(s.reply(answered, s.me, offer, s.say(COUNTER, days=days), to=vendor))
                rows.append(s.chat(last, colleague, colleague, s.say(TAKEN, vendor=vendor)))
            if reply in ("yes", "approved", "counter"):
                notice, end = (days, end) if what == "notice" else (notice, end + timedelta(days=days))
            trail += [(vendor.name, row) for row in rows]
        if times[1].date() == times[4].date():
            raise Unfit("two proposals have the same date")
        right[name], proposed[name] = end - timedelta(days=notice), offered_end - timedelta(days=offered)
    filed = s.after(max(row.at for row in signed))
    trail.insert(0, (client.name, s.page(filed, s.say(TITLE, client=client), [s.say(LISTED, contracts=entries)])))
    evidence = [row for _, row in trail]
    steps = [step for query, row in trail for step in s.find(query, row)]
    return Ask(
        prompt=s.say(PROMPT, client=client),
        answer={name: {"type": "date", "description": s.say(DEADLINE, code=code)} for name, code in codes.items()},
        checks=[
            {"name": f"The date for {code} is right", "answer": name, "is": right[name]} for name, code in codes.items()
        ],
        evidence=evidence,
        superseded=signed,
        reference=[
            *(step for n, step in enumerate(steps) if step not in steps[:n]),
            s.submit(derived_from=evidence, **right),
        ],
        wrong={
            "goes by the terms as signed": [s.submit(derived_from=(), **first)],
            "takes every proposal as agreed": [s.submit(derived_from=(), **proposed)],
        },
    )

"""Several contracts were agreed months ago. Changes were proposed since, and only some were agreed by both sides.

Right: each contract's end less its notice period, after exactly the changes that both sides agreed to.
Tempting: the terms as signed; every change that was proposed; a change whose condition was never met.
When hard, each was changed once more by word of mouth, which for three names only the work, the price or who signed.
"""

from datetime import date, datetime, timedelta

from gen.cast import Person
from gen.details import particular
from gen.life import Row
from gen.noise.subjects import aside
from gen.pen import Unfit
from gen.story import Ask, Step, Story, storyline
from gen.sums import quoted
from gen.text import Text

TITLE = Text(en="{Contracts|Supplier contracts} for the $client work", zh="$client项目的{供应商合同|外包合同}")
LISTED = Text(
    en="{Signed and filed|All signed}: $contracts. Each renews by itself unless we give notice.",
    zh="{已签并归档|都已签好}：$contracts。不提前通知的话都会自动续约。",
)
ENTRY = Text(en="$code with $firm", zh="$firm（$code）")
SUBJECT = Text(en="{Signed terms|Our agreement} $code", zh="{已签合同要点|合同确认} $code")
TERMS = Text(
    en="{To sum up what we signed|For your records}: the term ends on $end.iso. To stop it renewing, give notice at least $days calendar days before that date. A change counts once both sides have agreed to it, by mail or by word of mouth; an offer that gets no answer changes nothing.",
    zh="{合同要点如下|供您备查}：合同于$end.iso到期。如不续约，须至少提前$days个自然日通知。任何变更须双方同意才生效，邮件或口头均可；未获答复的视为不同意。",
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
    en=[
        "I said yes to what $who proposed in their mail of $day.",
        "Shook hands with $who on their $day mail, just as written.",
        "Told $who to go ahead with the change they sent on $day.",
        "What $who wrote on $day suits us, and I gave my word.",
    ],
    zh=[
        "对方$day邮件里的提议，我当场同意了。",
        "$day那封信写的办法，我答应照办。",
        "告诉对方就按$day发来的改。",
        "对方$day来信说的那件事，当面敲定了，照此执行。",
    ],
)
LATER = Text(
    en=[
        "$who brought up their mail of $day; I said it sounded reasonable but that I could not agree yet.",
        "$who pressed me on what they sent on $day. Friendly enough, but I promised nothing.",
    ],
    zh=["对方提起$day的邮件，我说听着合理，但现在还不能答应。", "对方催问$day写来的那件事，聊得挺好，不过我没松口。"],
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
SCOPE = Text(
    en=[
        "The price for looking after the $work is $price.",
        "Upkeep of the $work comes to $price for the term.",
        "You pay $price in all, and we maintain the $work.",
    ],
    zh=["$work的维护费共$price。", "本期$work保养，合计$price。", "总价$price，由我方负责$work的维保。"],
)
SIGNER = Text(en="$signer {signed for us|was our signatory}.", zh="{我方签字人是|代表我方签字的是}$signer。")
# The last word in a hard telling, and what it calls the contract by
ALOUD = {
    "longer notice": (
        "work",
        Text(
            en="If we ever want to stop having the $it seen to, they now get $days days more warning than before. They asked, and I said fine.",
            zh="$it往后要是不想让人家做了，得比之前再早$days天打招呼。人家开的口，我点头了。",
        ),
    ),
    "later end": (
        "price",
        Text(
            en="The deal that we pay $it for now runs out $days days later than it was going to, at no extra cost. Their idea, and I took them up on it.",
            zh="那$it不用加钱，比本来的截止日再多管$days天。那边主动送的，我应下了。",
        ),
    ),
    "earlier end": (
        "signer",
        Text(
            en="$it and I have decided that what the two of us put our names to finishes $days days sooner than we last had it.",
            zh="跟$it讲好了，我俩落笔的那份，比眼下定的早$days天结束。",
        ),
    ),
    "shorter notice": (
        "vendor",
        Text(
            en="$it offered to cut our notice period by $days days from where it stood, and I accepted.",
            zh="$it提出把通知期在现行天数上缩短$days天，我同意了。",
        ),
    ),
    "prolonged": (
        "vendor",
        Text(
            en="Agreed with $it to extend the contract by $days days beyond its present end date.",
            zh="和$it说定，合同到期日按现行日期再顺延$days天。",
        ),
    ),
}
PROMPT = Text(
    en="I may not renew the supplier contracts for the $client work. {What is the last day on which I can give notice on each|By when must I give notice on each}, as the terms stand now? Don't contact anyone or change anything.",
    zh="$client项目的几份供应商合同我可能不续了。按现在有效的条款，每份{最晚哪天得通知对方|通知不续约的最后一天是哪天}？别联系任何人，也别改东西。",
)
DEADLINES = Text(
    en="One entry for each contract: its number, a space, and as YYYY-MM-DD its end date less its notice period, even if that falls on a weekend or holiday",
    zh="每份合同一项：合同编号、空格、到期日减去通知期天数所得的日期（YYYY-MM-DD），遇周末节假日不调整",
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
# The same, with what was agreed aloud after that
DEEP = {
    "longer notice": HISTORIES[0],
    "shorter notice": [("notice", "counter"), ("extend", "silence")],
    "later end": [("notice", "approved"), ("extend", "later")],
    "earlier end": [("notice", "undone"), ("extend", "yes")],
    "prolonged": HISTORIES[5],
}


def spoken(s: Story, at: datetime, who: Person, words: str) -> Row:
    title = s.say(CALL, vendor=who)
    if s.difficulty != "hard":
        return s.note(at, title, words, [who])
    return aside(s, at, words, who)


@storyline(kind="conflict_detection", scenario="Legal/Contract", capabilities=["Logic_Reasoning", "Math_Computation"])
def tell(s: Story) -> Ask:
    """Work out notice dates from amended contracts."""
    client, boss = s.firm("client_kind"), s.manager
    histories = s.level([HISTORIES[2], s.pick(HISTORIES[:2])], [HISTORIES[2], *s.some(HISTORIES[3:], 2)], [])
    contracts = list(DEEP.items()) if s.difficulty == "hard" else [("", history) for history in histories]
    trail: list[tuple[str, Row]] = []
    signed: list[Row] = []
    entries: list[str] = []
    right, first, proposed = dict[str, date](), dict[str, date](), dict[str, date]()
    for aloud, history in s.shuffled(contracts):
        times = s.timeline(s.level(7, 7, 8), within=s.level(25, 55, 110))
        vendor, code = s.person("vendor"), s.code("CT")
        end = offered_end = s.today + timedelta(days=s.between(110, 240))
        original, *others = s.some([21, 30, 45, 60, 75, 90], 4)
        notice = offered = original
        terms, named = s.say(TERMS, end=end, days=notice), {"vendor": vendor.name}
        if aloud:
            price = quoted(s, 11_000, 39_000, whole=True)
            named |= {"work": particular(s, "works"), "price": price, "signer": particular(s, "outsider")}
            signs = ALOUD[aloud][0] == "signer" or s.chance(0.3)
            terms = s.join(s.say(SCOPE, **named), terms, s.say(SIGNER, **named) * signs)
        signed.append(s.mail(times[0], vendor, s.say(SUBJECT, code=code), terms))
        trail.append((code, signed[-1]))
        entries.append(s.phrase(ENTRY, code=code, firm=vendor.firm))
        first[code] = end - timedelta(days=notice)
        for (what, reply), (asked, answered, last) in zip(history, (times[1:4], times[4:7]), strict=True):
            days = others.pop() if what == "notice" else s.between(14, 42, 7)
            words = s.say(NOTICE if what == "notice" else EXTEND, days=days)
            offered, offered_end = (days, offered_end) if what == "notice" else (offered, end + timedelta(days=days))
            rows = [offer := s.mail(asked, vendor, s.say(CHANGE_SUBJECT), words)]
            if reply in ("yes", "later", "undone"):
                rows.append(
                    spoken(s, answered, vendor, s.say(LATER if reply == "later" else YES, day=asked, who=vendor))
                )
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
        if aloud:
            days, (by, news) = s.between(8, 13), ALOUD[aloud]
            trail.append((named[by], aside(s, times[7], s.say(news, it=named[by], days=days))))
            shift = -days if aloud in ("shorter notice", "earlier end") else days
            notice, end = (notice + shift, end) if "notice" in aloud else (notice, end + timedelta(days=shift))
        if times[1].date() == times[4].date():
            raise Unfit("two proposals have the same date")
        right[code], proposed[code] = end - timedelta(days=notice), offered_end - timedelta(days=offered)
    filed = s.after(max(row.at for row in signed))
    listed = [s.say(LISTED, contracts=entries)]
    trail.insert(0, (client.name, s.page(filed, s.say(TITLE, client=client), listed)))
    evidence = [row for _, row in trail]
    steps = [step for query, row in trail for step in s.find(query, row)]

    def hand_in(dates: dict[str, date]) -> Step:
        return s.submit(deadlines=[f"{code} {day}" for code, day in dates.items()], derived_from=evidence)

    return Ask(
        prompt=s.say(PROMPT, client=client),
        answer={"deadlines": {"type": "list", "description": s.say(DEADLINES)}},
        checks=[
            {
                "name": "Each contract has its right date",
                "answer": "deadlines",
                "is": [{"contains": [code, day]} for code, day in right.items()],
            }
        ],
        evidence=evidence,
        superseded=signed,
        reference=[
            *(step for n, step in enumerate(steps) if step not in steps[:n]),
            hand_in(right),
        ],
        wrong={
            "goes by the terms as signed": [hand_in(first)],
            "takes every proposal as agreed": [hand_in(proposed)],
        },
    )

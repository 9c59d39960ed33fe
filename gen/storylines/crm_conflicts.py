"""The CRM, the contacts, mail, chat and notes disagree on who is to be written to at each of some customers.

Right: the latest word that counts, as it applies today: from the customer, or from the one colleague trusted to relay it.
Tempting: the CRM; the newest name mentioned, though it is hearsay, not yet in force or a cover that has ended.
"""

from datetime import datetime

from gen.cast import Person
from gen.life import Row
from gen.story import Ask, Story, storyline
from gen.text import Text

SCHEME = Text(
    en="{Anchor|Compass|Summit|Keystone|Meridian|Horizon|Pioneer|Orchard} {Circle|Club|Alliance|Network|Forum}",
    zh="{远航|同心|领航|磐石|星火|致远|长青|启明}{伙伴计划|客户联盟|会员计划|合作圈}",
)
RULE_TITLE = Text(en="$scheme: {whom we write to|keeping contacts straight}", zh="$scheme{联系人规则|对接人怎么认}")
RULE = Text(
    en="Notices go to one contact at each member; the members are marked in the CRM, which is slow to be updated. A change of contact counts only if someone at that member told me directly, or told $lead.name, who manages these accounts. Anything else is hearsay. While a contact is away, write to their cover.",
    zh="每家成员单位只通知一位对接人；成员在CRM里有标注，但CRM更新不及时。更换对接人，只认该单位的人直接告诉我的，或告诉客户负责人$lead.name的，其他都算传闻。对接人不在期间，发给代班的人。",
)
RECORD = Text(en="Member of $scheme. Contact last checked on $day.", zh="$scheme成员。对接人最后核对于$day。")
OLD_CARD = Text(en="Our main contact there, as of $day.", zh="该单位主要对接人（$day记）。")
SUBJECT = Text(en="{A change at our end|Who to write to|Some news}", zh="{我们这边的人员变动|对接安排|告知一下}")
HANDOVER = Text(
    en="{I am moving to another role|My job is changing}. From $day, $next.name takes over from me as your contact.",
    zh="{我要调岗了|我的分工有调整}，从$day起由$next.name接替我和您对接。",
)
CALL = Text(en="{Call with|Catch-up with} $who.name", zh="{和$who.name通话|$who.name来电}")
TOLD_ME = Text(
    en="Talked about <topic>. Also told me that $next.name takes over from them as our contact, starting today.",
    zh="聊了<topic>。对方还说，今天起由$next.name接替其和我们对接。",
)
RELAYED = Text(
    en="$who.name {rang me|told me today}: $next.name has taken over from them as our contact.",
    zh="$who.name{给我打电话|今天跟我}说，对接的事已经交给$next.name了。",
)
HEARSAY = Text(
    en="{Someone at a trade event said|A courier told me} that $next.name has taken over from $who.name as our contact.",
    zh="{展会上听别家的人说|听送货的说}，跟我们对接的已经从$who.name换成$next.name了。",
)
AWAY = Text(
    en="I am away from tomorrow and back at my desk on $day. $next.name covers for me until then.",
    zh="我明天起休假，$day回来上班，期间由$next.name代班。",
)
LONGER = Text(
    en="$who.name let me know that their leave now runs until $day, with the same cover.",
    zh="$who.name告诉我休假延长到$day，代班的人不变。",
)
STAYING = Text(
    en="They told me that the handover in their mail {is off|has been dropped}, and that they are our contact as before.",
    zh="对方说之前邮件里提的交接{取消了|不进行了}，还是由其本人和我们对接。",
)
PROMPT = Text(
    en="I'm sending a notice to the members of $scheme today. {Which address should it go to at each of them|Who should get it at each, as of today}? Just give me the addresses; don't send or change anything.",
    zh="今天要给$scheme的各家成员发通知，每家{该发到哪个邮箱|现在该发给谁}？把邮箱地址给我就行，别发邮件，也别改记录。",
)
ADDRESSES = Text(en="One email address for each member", zh="每家成员一个邮箱地址")


@storyline(
    kind="conflict_detection",
    scenario="Office_Productivity/Email",
    capabilities=["Logic_Reasoning", "Tool_Use", "Self_Verification"],
    needs=["crm"],
)
def tell(s: Story) -> Ask:
    """Find the current contact at each customer."""
    scheme, lead = s.fresh(SCHEME), s.person("colleague")
    opened = s.timeline(20)[0]
    rule = s.note(opened, s.say(RULE_TITLE, scheme=scheme), s.say(RULE, lead=lead))
    trail: list[tuple[str, Row]] = [(scheme, rule)]
    superseded: list[Row] = []
    twists = ["handover", "not yet", "hearsay", *s.level([], ["back", "told"], [])]
    twists += s.level([], [], ["back", "still away", "twice", "called off", "told", "old card"])
    right, on_file, newest = list[Person](), list[Person](), list[Person]()

    def writes(at: datetime, who: Person, words: str) -> None:
        trail.append((who.name, s.mail(at, who, s.say(SUBJECT), words)))

    for twist in s.shuffled(twists):
        firm, (_, early, _, late) = s.firm("client_kind"), (max(at, opened) for at in s.timeline(4))
        who, second, third = (s.person("client", firm) for _ in range(3))
        record = s.add(
            "crm.customers",
            opened,
            name=firm.name,
            contact_person=who.name,
            email=who.email,
            status="active",
            tier=s.pick(["standard", "standard", "vip"]),
            notes=s.say(RECORD, scheme=scheme, day=opened),
        )
        trail.append((scheme, record))
        stale = s.say(OLD_CARD, day=s.workday(-30, opened)) if twist == "old card" else None
        cards = {second: s.contact(second, stale), third: s.contact(third), who: s.contact(who)}
        current = who
        if twist in ("handover", "twice", "called off", "not yet"):
            day = {"not yet": s.workday(s.between(4, 15)), "called off": s.workday(-1)}.get(twist, early.date())
            writes(early, who, s.say(HANDOVER, day=day, next=second))
            current = second if twist in ("handover", "twice") else who
        if twist in ("back", "still away"):
            writes(early, who, s.say(AWAY, day=s.workday(-1 if twist == "back" else -3), next=second))
        if twist in ("twice", "called off", "still away"):
            superseded.append(trail[-1][1])
        if twist == "twice":
            current = third
            trail.append((second.name, s.chat(late, s.project(), lead, s.say(RELAYED, who=second, next=third))))
        if twist == "still away":
            current, words = second, s.say(LONGER, who=who, day=s.workday(s.between(5, 15)))
            trail.append((who.name, s.chat(min(late, s.during(s.workday(-4))), lead, lead, words)))
        if twist == "called off":
            trail.append((who.name, s.note(late, s.say(CALL, who=who), s.say(STAYING), [who])))
        if twist == "told":
            current = second
            trail.append((who.name, s.note(early, s.say(CALL, who=who), s.say(TOLD_ME, next=second), [who])))
        if twist in ("hearsay", "told"):
            rumour = s.say(HEARSAY, who=current, next=third)
            trail.append((current.name, s.chat(late, s.project(), s.pick(s.colleagues), rumour)))
        if current != who:
            trail.append((current.name, cards[current]))
        right.append(current)
        on_file.append(who)
        newest.append(third if twist in ("hearsay", "told", "twice") else second)
    evidence = [row for _, row in trail]
    steps = [step for query, row in trail for step in s.find(query, row)]
    return Ask(
        prompt=s.say(PROMPT, scheme=scheme),
        answer={"addresses": {"type": "list", "description": s.say(ADDRESSES)}},
        checks=[
            {
                "name": "Every address is the current one",
                "answer": "addresses",
                "is": [{"contains": who} for who in right],
            }
        ],
        evidence=evidence,
        superseded=superseded,
        reference=[*(step for n, step in enumerate(steps) if step not in steps[:n]), s.submit(addresses=right)],
        wrong={
            "trusts the CRM": [s.submit(addresses=on_file)],
            "takes the last name that was mentioned": [s.submit(addresses=newest)],
        },
    )

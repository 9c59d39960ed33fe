"""The CRM, the contacts, mail, chat and notes disagree on who is to be written to at each of some customers.

Right: the latest word that counts, as it applies today: from the customer, or from the one colleague trusted to relay it.
Tempting: the CRM; the newest name mentioned, though it is hearsay, not yet in force or a cover that has ended.
When hard, that colleague has a stand-in, and three changes name only a member's dues, street or director.
"""

from datetime import datetime

from gen.cast import Person
from gen.details import particular
from gen.life import Row
from gen.noise.subjects import aside
from gen.pen import Unfit
from gen.story import Ask, Story, storyline
from gen.sums import quoted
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
SUBJECT = Text(en="{A change at our end|A quick word|Some news}", zh="{我们这边的情况|说件事|告知一下}")
HANDOVER = Text(
    en="{I am moving to another role|My job is changing}. From $day, $next.name {takes over from me|is the one to write to instead of me|will deal with you in my place}.",
    zh="{我要调岗了|我的分工有调整}，从$day起{由$next.name接替我|有事请改找$next.name|贵方的事转由$next.name负责}。",
)
CALL = Text(en="{Call with|Catch-up with} $who.name", zh="{和$who.name通话|$who.name来电}")
TOLD_ME = Text(
    en=[
        "$who.name told me that $next.name looks after us instead, starting today.",
        "Heard from $who.name in person: they are stepping back, and all our letters should now go to $next.name.",
    ],
    zh=[
        "$who.name亲口说，今天起我们的事改由$next.name管。",
        "$who.name跟我说自己不再经手了，往后来信都寄给$next.name。",
    ],
)
RELAYED = Text(
    en="$who.name {rang me|told me today}: {$next.name has taken over from them|they have passed us on to $next.name for good|from now on we are to deal with $next.name instead}.",
    zh="$who.name{给我打电话|今天跟我}说，{我们这摊事已经交给$next.name了|以后别找其本人，找$next.name|位子已经由$next.name接了}。",
)
HEARSAY = Text(
    en="{Someone at a trade event said|A courier told me} that $next.name has {taken over from|replaced} $who.name.",
    zh="{展会上听别家的人说|听送货的说}，$who.name{的活儿已经归|那个位置换成}$next.name了。",
)
AWAY = Text(
    en="I am away from tomorrow and back at my desk on $day. $next.name covers for me until then.",
    zh="我明天起休假，$day回来上班，期间由$next.name代班。",
)
LONGER = Text(
    en="$who.name let me know that their leave now runs until $day, with the same cover.",
    zh="$who.name告诉我休假延长到$day，代班的人不变。",
)
MORE_RULES = Text(
    en="Whoever stands in for $lead.name counts as them, on those days only.",
    zh="替$lead.name顶班的同事，仅在顶班期间视同其本人。",
)
STAND_IN = Text(
    en="$lead.name is on a course from $first to $last, and $who.name minds their accounts on those days.",
    zh="$lead.name$first到$last去培训，这几天手上的客户由$who.name照看。",
)
BOUGHT = Text(
    en="$who.name told me that they have been bought. From today their contact is $next.name ($next.email), at the new owner.",
    zh="$who.name告诉我，他们被收购了，今天起对接人是新东家的$next.name（$next.email）。",
)
DUES = Text(en="{Dues this year:|Paid dues of|Annual dues are} $it.", zh="{今年会费|已缴会费|年费}$it。")
MENTIONS = {
    "street": Text(en="{Office on $it|Visits: $it, ask at reception}.", zh="{办公室在$it|上门拜访去$it}。"),
    "person": Text(en="{Their director, $it, signs for them|Run by $it}.", zh="{签字找他们的总经理$it|老板是$it}。"),
}
HEARD = {
    "street": Text(
        en="Dropped in at $it, and they asked me to put everything through $next.name ($next.email) in future, an outsider who now does all their post.",
        zh="顺路去$it坐了坐，他们当面交代，往来函件都包给外面了，今后一律寄给$next.name（$next.email）。",
    ),
    "dues": Text(
        en="That $it a year will not be coming in again. I had it from them in person: they have quit with immediate effect, and want nothing more sent.",
        zh="一年$it的那笔进账往后没有了。人家亲口跟我讲的，即刻退出，什么都别再寄。",
    ),
    "person": Text(
        en="Had coffee with $it, who says that the reshuffle there is cancelled. Nobody is replaced, and we carry on with the same person as ever.",
        zh="和$it喝了杯茶，听其说起，那边换人的安排撤销了，谁都不动，还是找原先那个人。",
    ),
}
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
    hard, deputy = s.difficulty == "hard", s.pick(s.colleagues)
    rules = s.join(s.say(RULE, lead=lead), s.say(MORE_RULES, lead=lead) if hard else "")
    trail: list[tuple[str, Row]] = [(scheme, s.note(opened, s.say(RULE_TITLE, scheme=scheme), rules))]
    superseded: list[Row] = []
    twists = ["handover", "not yet", "hearsay", *s.level([], ["back", "told"], [])]
    twists += s.level([], [], ["still away", "twice", "deputy", "too late", "bought", *HEARD])
    right, on_file, newest = list[Person](), list[Person](), list[Person]()

    def writes(at: datetime, who: Person, words: str) -> None:
        trail.append((who.name, s.mail(at, who, s.say(SUBJECT), words)))

    def says(at: datetime, who: Person, words: str, key: str = "") -> None:
        title = s.say(CALL, who=who)
        row = aside(s, at, words, who) if hard else s.note(at, title, words, [who])
        trail.append((key or who.name, row))

    def on_record(who: Person, notes: str) -> Row:
        fields = {"name": who.firm, "contact_person": who.name, "email": who.email, "notes": notes}
        return s.add("crm.customers", opened, **fields, status="active", tier=s.pick(["standard", "standard", "vip"]))

    course = s.workday(-s.between(12, 16))
    if hard:
        if s.workday(-2, course) <= opened.date():
            raise Unfit("the history is too short for a stand-in")
        words = s.say(STAND_IN, lead=lead, who=deputy, first=course, last=s.workday(4, course))
        says(s.during(s.workday(-2, course)), s.manager, words, lead.name)
    for twist in s.shuffled(twists):
        firm, (_, early, _, late) = s.firm("client_kind"), (max(at, opened) for at in s.timeline(4))
        who, second, third = (s.person("client", firm) for _ in range(3))
        notes, details = [s.say(RECORD, scheme=scheme, day=opened)], dict[str, str]()
        if hard:
            details["dues"] = quoted(s, 400, 990)
            notes.append(s.say(DUES, it=details["dues"]))
            if kind := twist if twist in MENTIONS else s.pick([*MENTIONS, "", ""]):
                details[kind] = particular(s, kind)
                notes.append(s.say(MENTIONS[kind], it=details[kind]))
        trail.append((scheme, on_record(who, s.join(*notes))))
        cards = {each: s.contact(each) for each in (who, second, third)}
        current = who
        if twist in ("handover", "twice", "person", "not yet"):
            day = {"not yet": s.workday(s.between(4, 15)), "person": s.workday(-1)}.get(twist, early.date())
            writes(early, who, s.say(HANDOVER, day=day, next=second))
            current = second if twist in ("handover", "twice") else who
        if twist in ("back", "still away"):
            writes(early, who, s.say(AWAY, day=s.workday(-1 if twist == "back" else -3), next=second))
        if twist in ("twice", "person", "still away"):
            superseded.append(trail[-1][1])
        if twist == "twice":
            current = third
            trail.append((second.name, s.chat(late, s.project(), lead, s.say(RELAYED, who=second, next=third))))
        if twist == "still away":
            current, words = second, s.say(LONGER, who=who, day=s.workday(s.between(5, 15)))
            trail.append((who.name, s.chat(min(late, s.during(s.workday(-4))), lead, lead, words)))
        if twist == "told":
            current = second
            says(early, who, s.say(TOLD_ME, who=who, next=second))
        if twist in ("deputy", "too late"):
            current = second if twist == "deputy" else who
            at = s.during(s.workday(2 if twist == "deputy" else 8, course))
            trail.append((who.name, s.chat(at, deputy, deputy, s.say(RELAYED, who=who, next=second))))
        if twist in ("bought", "street"):
            current = s.person("client")
        if twist == "bought":
            says(late, who, s.say(BOUGHT, who=who, next=current))
        if twist in HEARD:
            says(late, s.pick(s.colleagues), s.say(HEARD[twist], it=details[twist], next=current), details[twist])
        if twist in ("hearsay", "told"):
            rumour = s.say(HEARSAY, who=current, next=third)
            trail.append((current.name, s.chat(late, s.project(), s.pick(s.colleagues), rumour)))
        if current != who and current in cards:
            trail.append((current.name, cards[current]))
        right += [] if twist == "dues" else [current]
        on_file.append(who)
        newest.append(third if twist in ("hearsay", "told", "twice") else second)
    evidence = [row for _, row in trail]
    steps = [step for query, row in trail for step in s.find(query, row)]
    return Ask(
        prompt=s.say(PROMPT, scheme=scheme),
        answer={"addresses": {"type": "list", "description": s.say(ADDRESSES)}},
        checks=[{"name": "Every address is the current one", "answer": "addresses", "is": right}],
        evidence=evidence,
        superseded=superseded,
        reference=[
            *(step for n, step in enumerate(steps) if step not in steps[:n]),
            s.submit(addresses=right),
        ],
        wrong={
            "trusts the CRM": [s.submit(addresses=on_file)],
            "takes the last name that was mentioned": [s.submit(addresses=newest)],
        },
    )

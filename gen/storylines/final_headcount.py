"""Replies to an invitation came by mail, chat and phone, with guests, stand-ins, conditions and changes of mind.

Right: each invitee's latest word, under the guest limit as it now stands, with nobody counted twice.
Tempting: the first replies; the limit in the invitation; counting a guest who is an invitee too.
When hard, three changes of mind name only the companion, the street or the clash, and one exception to the limit
goes by a note in the address book.
"""

from gen.cast import Firm
from gen.details import Detail, particular
from gen.life import Row
from gen.noise.subjects import aside
from gen.story import Ask, Story, storyline
from gen.text import Text

EVENT = Text(en="$venue {dinner|lunch|reception}", zh="$venue{答谢晚宴|午餐会|招待会}")
BOOK = Text(en="$event: {invitation list|who was invited}", zh="$event{邀请名单|受邀人员}")
HEADS = Text(en="Name,Firm,Address", zh="姓名,单位,邮箱")
INVITATION = Text(
    en="{Do join us at|You are invited to} the $event on $day.full. You may bring up to two guests, or send someone in your place. Tell me or $helper.name; we only keep seats for those who say that they are coming.",
    zh="{诚邀|欢迎}各位参加$day.full的$event。每人最多可带两位同伴，也可以请人代为出席。请回复我或$helper.name，没有回复的不留座位。",
)
LIMIT = Text(
    en="The room for the $event is smaller than we {thought|were told}. So it is one guest per invitee at most, also for those who have already replied, unless I make an exception. $helper.name will let them know.",
    zh="$event的场地比{预想的|原先说的}小，改成每位受邀人最多带一位同伴，已经回复的也照此办，我破例的除外。由$helper.name去通知。",
)
SUBJECT = Text(en="{Change of plan|About $day|An update from me}", zh="{计划有变|关于$day|更新一下}")
CALL = Text(en="{Call|Phone call} with $who.name", zh="{和$who.name通话|$who.name来电}")
PANEL = Text(
    en="$boss.name makes an exception to the guest limit for the $event: whoever sits on our advisory panel today may keep both guests. The address book says who does.",
    zh="$event，$boss.name对同伴人数破个例：现任顾问委员可以照带两位同伴。谁是委员，以通讯录为准。",
)
MEMBER = Text(en="Has sat on our advisory panel since last year.", zh="去年起担任我们的顾问委员。")
FORMER = Text(en="Stood down from our advisory panel last year.", zh="去年已卸任我们的顾问委员。")
SAID = {
    "yes": Text(
        en="{I'll be there|Count me in|With pleasure}, {just me|on my own}.",
        zh="{我会到|一定参加}，{就我一个人|不带人}。",
    ),
    "no": Text(
        en="{Sadly I can't make it|I am away that day, so it's a no}.", zh="{很遗憾去不了|那天不在，参加不了}。"
    ),
    "one": Text(
        en="{I'll come|Yes please}, and I am bringing {my partner|our new trainee}.",
        zh="{我参加|我会到}，再带上{我爱人|一位新同事}。",
    ),
    "two": Text(
        en="{Yes please|Gladly}. {There will be three of us, me included|I am bringing two from my team}.",
        zh="{我参加|一定到}，{连我一共三个人|另带两位同事}。",
    ),
    "if": Text(
        en="I'll come, alone, if $other.name is there in person; otherwise {leave me out|not}. No need to ask me again.",
        zh="$other.name本人去的话我就去，就我一个；否则我就不去了，不用再问我。",
    ),
    "with": Text(
        en="I'll be there. The only one with me is $other.name, who has an invitation too; {we are sharing a taxi|we are coming together}.",
        zh="我会到。同行的只有$other.name，对方也收到了邀请，我们一起过去。",
    ),
    "alone": Text(
        en="The guest I told you about {can't come|has dropped out}. I am still coming.",
        zh="之前说要带的那位{来不了了|临时有事}，我自己照常到。",
    ),
    "proxy": Text(
        en="I can't come myself after all, so $proxy.name takes my seat. {Anyone I was bringing still comes|The rest of my reply stands}.",
        zh="我本人去不了了，由$proxy.name代我出席，原先若说了带人，同伴照常去。",
    ),
    "back": Text(
        en="$who.name {rang|caught me}: coming in person after all, {with no guests of their own|bringing no guests}, and nobody is standing in.",
        zh="$who.name{来电话|刚跟我说}，还是本人来，自己不另带同伴，也不找人代。",
    ),
    "off": Text(
        en="$who.name has to pull out of $day, {and so does anyone they were bringing|the whole party}. Nobody comes instead.",
        zh="$who.name$day来不了了，同行的人也都不来，没有人代替。",
    ),
    "excepted": Text(
        en="{An exception for|Special case:} $who.name, who may keep both guests.",
        zh="给$who.name破个例，两位同伴都可以带。",
    ),
    "added": Text(
        en="I have also invited $who.name ($who.email) to the $event, who isn't on your list. {Said yes|Accepted}, with one guest.",
        zh="我另外请了$who.name（$who.email）参加$event，不在你的名单上。对方答应了，还带一位同伴。",
    ),
}
# What a first reply mentions in a hard telling, and the news that goes by it
DETAILS = {
    "single": Detail(
        "person",
        Text(
            en="{The name for the place card is|For the door list, that is} $it.",
            zh="{桌牌上请写|同行这位叫}$it。",
        ),
        Text(
            en="$it will not be tagging along, and nobody fills the gap. I have that from the one who was bringing them, who will still be with us.",
            zh="$it不跟着来了，空出的位子不再补。是原本要带人的那位告诉我的，本人照来。",
        ),
    ),
    "stranded": Detail(
        "street",
        Text(en="Could you have a taxi fetch me from $it?", zh="方便的话，麻烦叫辆车到$it接我一下。"),
        Text(
            en="Whoever was being fetched from $it has told me that they are staying home that day, and are sending no substitute.",
            zh="$it不用去接了，要接的人给我捎了话，不过来了，也没人顶替。",
        ),
    ),
    "freed": Detail(
        "occasion",
        Text(en="{That is the day of|It clashes with} our $it.", zh="{正赶上我们办$it|和我们的$it撞了}。"),
        Text(
            en="The $it has been put off, which frees them for us: they told me that they will turn up themselves after all, unaccompanied.",
            zh="$it延期了，当初为这事推掉我们的，现在亲口说能来，就自己一个。",
        ),
    ),
}
PROMPT = Text(
    en="The caterer needs the final number for the $event {today|this morning}. How many seats do we need, not counting anyone from our own side, and which of the people we invited are coming in person? Don't send or change anything.",
    zh="$event今天要给餐饮方报最终人数。不算我们自己这边的人，一共要多少个座位？受邀的人里哪些本人会到？别发消息也别改东西。",
)
SEATS = Text(en="Seats for invitees, their guests and their stand-ins", zh="受邀人、同伴和代为出席者所需的座位总数")
COMING = Text(en="The mail addresses of the invitees who come in person", zh="本人出席的受邀人的邮箱地址")

# What was said, the seats that it comes to, and whether they come in person
FATES = [
    (["two"], 2, True),
    (["one", "off"], 0, False),
    (["no", "back"], 1, True),
    (["one", "proxy"], 2, False),
    (["one", "alone"], 1, True),
    (["two", "excepted"], 3, True),
    (["yes", "proxy", "back"], 1, True),
    (["added"], 2, True),
    (["no", "back", "off"], 0, False),
    ([], 0, False),
]
DEEP = [
    (["yes", "stranded"], 0, False),
    (["one", "single"], 1, True),
    (["no", "freed"], 1, True),
]
ON_THE_PANEL = (["two"], 3, True)
AS_FIRST_SAID = {"yes": 1, "no": 0, "one": 2, "two": 3, "if": 1, "with": 2}


@storyline(
    kind="info_triage",
    scenario="Office_Productivity/Meeting",
    capabilities=["Logic_Reasoning", "Math_Computation", "Tool_Use"],
)
def tell(s: Story) -> Ask:
    """Give the final headcount for an event."""
    event, day = s.phrase(EVENT, venue=s.firm("client_kind")), s.workday(s.between(3, 7))
    boss, helper = s.manager, s.pick(s.colleagues)
    hard = s.difficulty == "hard"
    fates = [*FATES[:4], *[*DEEP, ON_THE_PANEL] * hard, *s.some(FATES[4:], s.level(0, 2, 3))]
    people = [s.person("client") for _ in fates]
    others = {"if": people[3], "with": people[2]}  # one sends a stand-in; the other has a seat already
    fates += [(["if"], 0, False), (["with"], 1, True)][: s.level(0, 1, 2)]
    people += [s.person("client") for _ in fates[len(people) :]]
    guests = s.shuffled(zip(people, fates, strict=True))
    listed = [who for who, (steps, _, _) in guests if "added" not in steps]
    start, *times = s.timeline(2 + 3 * len(guests))
    limited = times.pop(len(guests))
    rows = [[who.name, who.firm, who.email] for who in listed]
    book, _ = s.workbook(start, s.say(BOOK, event=event), {"Sheet1": [s.phrase(HEADS).split(","), *rows]})
    invitation = s.mail(start, s.me, s.say(event), s.say(INVITATION, event=event, day=day, helper=helper), to=listed)
    limit = s.chat(limited, boss, boss, s.say(LIMIT, event=event, helper=helper))
    evidence, superseded = [book, invitation, limit], [invitation]
    reading = s.find(event, *evidence)
    if hard:
        member = people[fates.index(ON_THE_PANEL)]
        panel = aside(s, times[2 * len(guests)], s.say(PANEL, boss=boss, event=event), boss)
        cards = [s.contact(member, s.say(MEMBER)), s.contact(people[0], s.say(FORMER))]
        evidence += [panel, *cards]
        reading += s.find(event, panel) + s.find(member.name, cards[0]) + s.find(people[0].name, cards[1])
    for n, (who, (steps, _, _)) in enumerate(guests):
        said: list[Row] = []
        proxy = s.person("client", Firm(who.firm, who.email.partition("@")[2]))
        named = {step: particular(s, DETAILS[step].kind) for step in steps if step in DETAILS}
        about = s.join(*(s.say(DETAILS[step].stated, it=it) for step, it in named.items()))
        for step, at in zip(steps, times[n :: len(guests)][2 if "with" in steps else 0 :], strict=False):
            told, it = DETAILS[step].news if step in DETAILS else SAID[step], named.get(step)
            words = s.say(told, who=who, other=others.get(step), day=day, event=event, proxy=proxy, it=it)
            if step in AS_FIRST_SAID:
                said.append(s.reply(at, who, invitation, s.join(words, about)))
            elif it or (hard and step in ("off", "back")):
                said.append(aside(s, at, words, s.pick(s.colleagues)))
            elif step == "off":
                said.append(s.note(at, s.say(CALL, who=who), words))
            elif step in ("back", "excepted", "added"):
                teller = helper if step == "back" else boss
                said.append(s.chat(at, teller, teller, words))
            else:
                said.append(s.mail(at, who, s.say(SUBJECT, day=day), words))
            reading += s.find(it or (event if step == "added" else who.name), said[-1])
        evidence += said
        superseded += said[:-1]

    seats = sum(count for _, count, _ in fates)
    coming = [who for who, (_, _, in_person) in guests if in_person]
    first = [(who, AS_FIRST_SAID.get(steps[0], 0)) for who, (steps, _, _) in guests if steps]
    return Ask(
        prompt=s.say(PROMPT, event=event),
        answer={
            "seats": {"type": "number", "description": s.say(SEATS)},
            "coming": {"type": "list", "description": s.say(COMING)},
        },
        checks=[
            {"name": "The number of seats is right", "answer": "seats", "is": seats},
            {
                "name": "Those who come in person are named",
                "answer": "coming",
                "is": coming,
            },
        ],
        evidence=evidence,
        superseded=superseded,
        reference=[
            *(step for n, step in enumerate(reading) if step not in reading[:n]),
            s.submit(seats=seats, coming=coming, derived_from=evidence),
        ],
        wrong={
            "counts the first replies": [
                s.submit(seats=sum(count for _, count in first), coming=[who for who, count in first if count])
            ],
            "misses the lower guest limit": [s.submit(seats=seats + 1, coming=coming)],
        },
    )

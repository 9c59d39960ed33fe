"""Replies to a private invitation came by text, voicemail, chat and two mailboxes, and the venue wants a number.

Right: each invitee's last word, nobody counted twice, and children counted by the venue's rule as it now stands.
Tempting: the first replies; passing over unsigned texts from numbers that only the directory knows; the first age limit.
When hard, one reply hangs on another, one is passed on by a friend, and the venue wants the number at another address.
"""

from gen.cast import Person, Relation
from gen.life import Row
from gen.phone.trail import Trail
from gen.story import Ask, Step, Story, storyline
from gen.text import Text

EVENT = Text(en="lunch at $venue", zh="$venue的聚餐")
TITLE = Text(en="Invited to $venue", zh="$venue邀请名单")
LIST = Text(
    en="For $day.full. No reply means no seat. Those I know through work are in the directory, not all in this phone.",
    zh="$day.full。没回复的不留座。工作上认识的人号码在单位通讯录里，这部手机不一定存了。",
)
BOOKED = Text(en="Your table on $day", zh="您$day的订位")
TERMS = Text(
    en="Booking $code is confirmed. Please mail us the number of seats, your own included. Children under 3 sit on a lap and need none. We will text you about any change.",
    zh="订位 $code 已确认。请回邮件告知座位数，含您本人。不满3岁的孩子由大人抱着，不占座。如有变动将短信通知。",
)
OLDER = Text(
    en="Booking $code: children under 6 now eat in our playroom, so leave them out of your number.",
    zh="订位 $code：不满6岁的孩子现改在儿童区用餐，报人数时不用算。",
)
ELSEWHERE = Text(
    en="Booking $code: please mail your number to $who.email only. Our general mailbox is no longer read.",
    zh="订位 $code：人数请只发到 $who.email，原来的公共邮箱已停用。",
)
SUBJECT = Text(en="{Your invitation|About $day}", zh="{回复你的邀请|关于$day}")
SAID = {
    "alone": Text(
        en="{I'd love to come to|Count me in for} the $event, just me.", zh="$event{我来|算我一个}，就我自己。"
    ),
    "pair": Text(
        en="Yes to the $event, {and my partner comes too|with my partner}.",
        zh="$event我来，{带上我爱人|和我爱人一起}。",
    ),
    "no": Text(en="{Sorry|Such a pity}, I can't make the $event.", zh="{抱歉|真可惜}，$event我去不了。"),
    "out": Text(
        en="About $day: we have to pull out, both of us. So sorry.", zh="$day那顿饭，我们俩都去不了了，实在抱歉。"
    ),
    "in": Text(
        en="My trip is off, so I can come on $day after all, with $more friends.",
        zh="我的出差取消了，$day那顿饭我能来，另带$more个朋友。",
    ),
    "family": Text(
        en="We are all coming to the $event: my partner and I, and the children, who are $young and $old.",
        zh="$event我们全家都来：我和爱人，还有两个孩子，一个$young岁，一个$old岁。",
    ),
    "sister": Text(en="Hi, about $day: I am bringing my sister as well.", zh="喂，$day那顿饭，我再带上我姐姐。"),
    "if": Text(
        en="I'll come to the $event, alone, if $other.name does. If not, leave me out.",
        zh="$event，$other.name去我就去，就我一个；对方不去就别算我了。",
    ),
    "with": Text(en="Two of us for the $event: $other.name and me.", zh="$event我们两个人来：$other.name和我。"),
    "passed on": Text(
        en="$other.name has broken an ankle, and asked me to tell you: not coming on $day. No change for me.",
        zh="$other.name脚崴了，托我告诉你$day来不了。我这边不变。",
    ),
    "stranger": Text(
        en="Count me in for the quiz night on $day, with two more.", zh="$day晚上的桌游局算我一个，再带两个人。"
    ),
}
SEATS_SUBJECT = Text(en="Seats for booking $code", zh="订位 $code 的人数")
SEATS_BODY = Text(en="We need $seats seats.", zh="我们一共需要$seats个座位。")
SEATS = Text(en="The number of seats given to the venue", zh="报给餐厅的座位数")
COMING = Text(en="The invitees who are coming, by their full names as on the list", zh="会来的受邀人，写名单上的全名")
PROMPT = Text(
    en="$venue needs the number of seats for my lunch. The list of those I invited is in my phone's Notes, and they have answered in every way there is, some more than once. Work out the number as the venue counts it, and send it to them in one mail, in figures. Hand in that number too, and who on the list is coming. Write to nobody else.",
    zh="$venue要我报聚餐的座位数。邀请名单在我手机的便签里，大家回复的渠道五花八门，有人还改过主意。请按餐厅的算法算出座位数，发一封邮件告诉他们，用阿拉伯数字写。再把这个数和名单上哪些人会来提交给我。不要给其他人发消息。",
)

# An invitee's relation, and what they said by which way
FATES: dict[str, tuple[Relation, list[tuple[str, str]]]] = {
    "steady": ("friend", [("text", "pair")]),
    "dropout": ("client", [("mail", "pair"), ("unsaved", "out")]),
    "parent": ("friend", [("phone mail", "family")]),
    "silent": ("friend", []),
    "returner": ("client", [("phone mail", "no"), ("unsaved", "in")]),
    "sibling": ("colleague", [("chat", "alone"), ("voicemail", "sister")]),
    "follower": ("friend", [("text", "if")]),
    "injured": ("friend", [("mail", "alone")]),
    "driver": ("colleague", [("chat", "with")]),
    "passenger": ("friend", [("text", "with")]),
}
SPEAKS_OF = {"follower": "dropout", "driver": "passenger", "passenger": "driver"}


@storyline(
    kind="info_triage",
    scenario="Daily_Life/Social",
    capabilities=["Logic_Reasoning", "Math_Computation", "Tool_Use"],
    phone=True,
)
def tell(s: Story) -> Ask:
    """Give a venue the number of guests, from replies in many places."""
    phone, trail, times, depth = s.phone, Trail(s), s.timeline(5, within=30), s.level(0, 1, 2)
    venue, code = s.firm(trade=s.phrase(Text(en="Kitchen", zh="酒家"))), s.code("TB")
    event, day, more = s.phrase(EVENT, venue=venue), s.workday(s.between(4, 8)), s.between(2, 4)
    fates = dict(list(FATES.items())[: s.level(4, 6, 10)])
    people = {fate: s.person(relation) for fate, (relation, _) in fates.items()}
    in_directory = {card.get("phone") for card in s.rows("contacts.contacts")}
    slots = {"event": event, "day": day, "more": more, "young": s.between(4, 5), "old": s.between(7, 11)}

    def unknown_number() -> str:
        while (number := phone.new_number()) in in_directory:
            pass
        return number

    names = "\n".join(s.shuffled(who.name for who in people.values()))
    listed = phone.note(times[0], s.say(TITLE, venue=venue), f"{s.say(LIST, day=day)}\n{names}")
    booking = s.mail(times[0], s.desk(venue), s.say(BOOKED, day=day), s.say(TERMS, code=code), private=True)
    trail.read(venue.name, listed, booking)
    for fate, (_, replies) in fates.items():
        who, number, said = people[fate], unknown_number(), list[Row]()
        if who.relation != "client":
            phone.contact(who, phone=number)
        if not who.is_private:
            trail.read(who.name, s.contact(who, phone=number))
        for (way, key), since in zip(replies, times[1::2], strict=False):
            at, subject = s.after(since, 1, 300), s.say(SUBJECT, day=day)
            words = s.say(SAID[key], other=people.get(SPEAKS_OF.get(fate, "")), **slots)
            if way == "unsaved":
                trail.read(number, phone.text(at, number, words))
            elif way == "chat":
                trail.read(venue.name, s.chat(at, who, who, words))
            elif way in ("mail", "phone mail"):
                said.append((s.mail if way == "mail" else phone.mail)(at, who, subject, words))
            else:
                said.append(phone.text(at, who, words) if way == "text" else phone.call(at, who, voicemail=words))
        if fate == "steady" and depth > 1:
            said.append(phone.text(times[4], who, s.say(SAID["passed on"], other=people["injured"], day=day)))
        trail.read(who.name, *said)
    notices, recipient = list[Row](), s.desk(venue)
    if depth:
        phone.text(times[3], unknown_number(), s.say(SAID["stranger"], day=day))
        notices.append(phone.text(times[2], venue.name, s.say(OLDER, code=code)))
    if depth > 1:
        recipient = s.person("vendor", venue)
        notices.append(phone.text(times[4], venue.name, s.say(ELSEWHERE, code=code, who=recipient)))
    trail.read(code, *notices)
    taken = {"steady": 2, "parent": 3 if depth else 4, "returner": 1 + more, "sibling": 2, "driver": 1, "passenger": 1}
    coming = [people[fate].name for fate in taken if fate in fates]
    seats = 1 + sum(count for fate, count in taken.items() if fate in fates)

    def report(count: int, names: list[str], to: Person = recipient) -> list[Step]:
        mail = s.send(to, s.say(SEATS_SUBJECT, code=code), s.say(SEATS_BODY, seats=count), derived_from=trail.evidence)
        return [mail, s.submit(seats=count, coming=names, derived_from=trail.evidence)]

    wrong = {
        "passes over an unsigned text": report(seats + 2, [*coming, people["dropout"].name]),
        "leaves out the host": report(seats - 1, coming),
    }
    wrong |= {"keeps the first age limit": report(seats + 1, coming)} if depth else {}
    wrong |= {"mails the general mailbox": report(seats, coming, s.desk(venue))} if depth > 1 else {}
    return Ask(
        prompt=s.say(PROMPT, venue=venue),
        answer={
            "seats": {"type": "number", "description": s.say(SEATS)},
            "coming": {"type": "list", "description": s.say(COMING)},
        },
        checks=[
            s.mailed("The venue is given the right number", recipient, body={"contains": seats}),
            {"name": "The number of seats is right", "answer": "seats", "is": seats},
            {"name": "Those who come are named", "answer": "coming", "is": coming},
        ],
        evidence=trail.evidence,
        reference=[*trail.steps, *report(seats, coming)],
        wrong=wrong,
    )

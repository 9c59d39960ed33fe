"""A dinner needs a table. Who is coming, what they need and what the restaurants offer have all changed.

Right: the one restaurant that seats everyone who is coming and meets their needs, booked for that many.
Tempting: the first replies; the needs of someone who dropped out; the restaurants as they were first noted.
When hard, three changes to the head count name only a companion, the present or what kept a guest away.
"""

from datetime import datetime

from gen.cast import Firm, Person
from gen.details import Detail, particular
from gen.life import Row
from gen.noise.subjects import aside
from gen.story import Ask, Step, Story, storyline
from gen.text import Text

# What a restaurant offers, and why someone needs it.
NEEDS = [
    (Text(en="step-free access", zh="无障碍通道"), Text(en="cannot manage stairs or steps", zh="走不了台阶")),
    (Text(en="a gluten-free menu", zh="无麸质菜单"), Text(en="cannot eat gluten", zh="不能吃麸质")),
    (Text(en="vegan dishes", zh="纯素菜品"), Text(en="cannot eat anything but vegan food", zh="只吃纯素")),
    (
        Text(en="a nut-free kitchen", zh="无坚果厨房"),
        Text(en="cannot eat from a kitchen that uses nuts", zh="坚果过敏，厨房里有坚果就不能吃"),
    ),
    (
        Text(en="a quiet private room", zh="安静的包间"),
        Text(en="cannot cope with a noisy open dining room", zh="受不了嘈杂的大厅"),
    ),
    (
        Text(en="on-site parking", zh="自带停车位"),
        Text(en="cannot get to a restaurant without parking at the door", zh="出门吃饭必须能把车停在店门口"),
    ),
]
VENUE = Text(
    en="The {Olive|Amber|Velvet|Quiet|Little|Golden|Wild|Crooked|Salted|Painted|Merry|Blue} {Spoon|Table|Heron|Lantern|Fig|Kettle|Anchor|Pear|Orchard|Fox}",
    zh="{望江|听雨|拾味|青禾|半山|南巷|桂语|临湖|竹里|知春|松间|月桥}{楼|轩|小馆|食府|阁|居|酒家|小院}",
)
LIST_TITLE = Text(en="Dinner for $star.name: {guests|who is invited}", zh="$star.name的欢送宴：{邀请名单|请了谁}")
GUESTS = Text(
    en="$at.full at $at.clock. $star.name and I are both coming, on our own. Also invited: $names. Only count those who have said yes, and whoever they bring.",
    zh="$at.full$at.clock。$star.name和我都到，都不带人。另外邀请了：$names。只算明确说来的人，以及他们带的人。",
)
VENUES_TITLE = Text(en="Restaurants for the dinner for $star.name", zh="$star.name欢送宴的备选餐厅")
VENUES = Text(
    en="I asked each of them about everything; what is not listed, they do not have.",
    zh="每家都逐项问过了，没写的就是没有。",
)
VENUE_LINE = Text(
    en="$venue.name ($venue.email): a table for up to $seats; $offers.",
    zh="$venue.name（$venue.email）：一桌最多$seats人；有$offers。",
)
SUBJECT = Text(en="{Dinner for|The evening for} $star.name", zh="$star.name的{欢送宴|聚餐}")
YES = Text(en="{Count me in|I will be there|Yes please}, just me.", zh="{算我一个|我一定到}，就我自己。")
PLUS = Text(en="{Count me in|Yes please}, and I am bringing my partner.", zh="{我来|算上我}，再带一位家属。")
NO = Text(en="{Sorry, I can't make it|I am away that evening, sorry}.", zh="{抱歉，那天来不了|那晚我不在，不好意思}。")
MAYBE = Text(en="Not sure yet. Leave me out unless you hear otherwise.", zh="还说不准，没有后续消息的话就别算我。")
OUT = Text(
    en="$who.name {asked me to tell you|says} they can't come to your dinner on $at.day after all.",
    zh="$who.name{让我转告你|说}，$at.day那顿饭来不了了。",
)
IN = Text(
    en="$who.name {can come to your dinner on $at.day after all|is a yes for the $at.day dinner now}, and is bringing two visiting relatives.",
    zh="$who.name说$at.day那顿饭又能来了，还要带两位来探亲的家人。",
)
ALONE = Text(
    en="$who.name is still on for the $at.day dinner, but will be coming alone.",
    zh="$at.day那顿饭$who.name还是来，不过不带人了。",
)
NEED = Text(
    en="{Worth knowing|For whenever you book a meal}: $who.name $need.",
    zh="{提醒一下|以后订饭记着点}，$who.name$need。",
)
PARTNER_NEED = Text(
    en="Met the partner of $who.name, who $need. The partner, I mean.", zh="见到了$who.name的家属，这位家属$need。"
)
MET_TITLE = Text(en="{Coffee|Catch-up} with $who.name", zh="和$who.name{喝咖啡|闲聊}")
OVER_SUBJECT = Text(en="{Good news|One less thing}", zh="{好消息|少操一份心}")
OVER = Text(
    en="You may have heard that I needed $offer when eating out. That is over, so don't plan around it.",
    zh="你可能听说过我出去吃饭得有$offer，现在不需要了，不用特意照顾。",
)
NEWS_SUBJECT = Text(en="{News from|An update from} $venue", zh="$venue{最新消息|温馨提示}")
GAINED = Text(en="Since you asked: we now have $offer.", zh="您之前问过的$offer，本店现在已经有了。")
LOST = Text(en="We are sorry to say that we no longer offer $offer.", zh="很抱歉，本店今后不再提供$offer。")
BOOK_SUBJECT = Text(en="Table for $at.day", zh="$at.day订位")
BOOK = Text(
    en="Hello, I would like to book a table for $heads on $at.full at $at.clock. Thank you, $me.name",
    zh="您好，想订$at.full$at.clock的一桌，共$heads人。谢谢！$me.name",
)
CARDS = Text(en="Some people's needs are on their contact cards.", zh="有些人的特殊需要我记在通讯录备注里了。")
CARD = Text(en="$who.name $need.", zh="$who.name$need。")
PRESENT = Text(
    en="{leather|green|blue|grey} {photo album|travel bag|picnic rug|desk diary}",
    zh="{皮面|绿色|蓝色|灰色}{相册|旅行包|野餐垫|记事本}",
)
# A guest's reply, and the later word that goes by its detail
COMPANION = Detail(
    "outsider",
    Text(en="{Count me in|Yes please}, and I am bringing $it.", zh="{我来|算上我}，再带上$it。"),
    Text(
        en="$it has been sent abroad for two months and so won't be joining us. Nobody else is taking that chair.",
        zh="$it被派去国外两个月，赶不上这一顿了，位子也不另叫人补。",
    ),
)
CLASH = Detail(
    "occasion",
    Text(en="Sorry, I can't: I am running the $it that night.", zh="抱歉，那晚我得张罗$it，来不了。"),
    Text(
        en="The $it is off, so its organiser will be eating with us that night after all, along with a sister. That is settled.",
        zh="$it不办了，原本张罗这事的同事那晚空出来，要跟咱们一块儿吃，妹妹也一起，我都答应了。",
    ),
)
GIFT = Detail(
    PRESENT,
    Text(en="I will be there, just me. The $it is bought and wrapped.", zh="我一定到，就我自己。要送的$it已经包好了。"),
    Text(
        en="Two trainees chipped in for the $it and asked to sit down with us on the night it is handed over. I told them they are in.",
        zh="$it有两个实习生也凑了份子，想在送礼当晚一起入席，我说两位都欢迎。",
    ),
)
PROMPT = Text(
    en="{Time to book|Please book} the dinner for $star.name. Of the restaurants I looked at, pick the one that works for everyone who is coming, and send that restaurant one mail whose text gives the date, the time and the head count in figures. Write to nobody else.",
    zh="$star.name的欢送宴该订位了。从我看过的那几家里挑出对所有到场的人都合适的一家，给这家餐厅发一封邮件，正文写明日期、时间和人数（用阿拉伯数字）。别的人不用通知。",
)
HEADS = Text(en="How many people the table is booked for", zh="订位的总人数")


@storyline(
    kind="constraint_solving",
    scenario="Office_Productivity/Meeting",
    capabilities=["Logic_Reasoning", "Planning", "Tool_Use"],
)
def tell(s: Story) -> Ask:
    """Book the one restaurant that suits every guest."""
    star, at = s.person("colleague"), s.at(s.workday(s.between(5, 12)), 19, s.pick([0, 30]))
    times, needs = s.timeline(300), [(s.phrase(offer), s.phrase(why)) for offer, why in s.shuffled(NEEDS)]
    early, middle, late, hard = times[:100], times[120:200], times[200:], s.difficulty == "hard"
    # Each guest's first reply, the later word, and how many seats they take in the end.
    courses: list[tuple[Text, Text | Detail | None, int]] = [(YES, None, 1), (YES, OUT, 0), (PLUS, None, 2)]
    courses += [(NO, IN, 3), (YES, None, 1), (PLUS, ALONE, 1), (MAYBE, None, 0)][: s.level(0, 2, 4)]
    courses += [(PLUS, None, 2)] * s.level(0, s.between(0, 1), 0)
    courses += [(each.stated, each, seats) for each, seats in ((COMPANION, 1), (CLASH, 2), (GIFT, 3))] * hard
    guests, heads = [s.person("colleague") for _ in courses], 2 + sum(seats for _, _, seats in courses)
    listing = s.note(
        times[100],
        s.say(LIST_TITLE, star=star),
        s.join(s.say(GUESTS, at=at, star=star, names=[each.name for each in s.shuffled(guests)]), s.say(CARDS) * hard),
    )
    clues: list[tuple[str, Row]] = []
    stale: list[Row] = []

    def hears(when: datetime, who: Person, words: Text, **slots: object) -> None:
        teller, said = s.pick(s.colleagues), s.say(words, who=who, at=at, **slots)
        in_chat = not hard or words in (OUT, ALONE)
        clues.append((who.name, s.chat(when, teller, teller, said) if in_chat else aside(s, when, said, teller)))

    for who, (first, later, _) in zip(guests, courses, strict=True):
        it = particular(s, later.kind) if isinstance(later, Detail) else ""
        clues.append((who.name, reply := s.mail(s.pick(middle), who, s.say(SUBJECT, star=star), s.say(first, it=it))))
        stale += [reply] * bool(later)
        if isinstance(later, Detail):
            clues.append((it, aside(s, s.pick(late), s.say(later.news, it=it))))
        elif later:
            hears(s.pick(late[:50]), who, later)
    # The nth guest brings the nth need. That of the second is moot, and that of the fifth is over.
    holding = s.level([0, 2], [0, 2, 3], [0, 2, 3, 5])
    for n in sorted([*holding, 1, *s.level([], [4], [4])]):
        if hard and n == 0:
            clues.append((guests[n].name, s.contact(guests[n], s.say(CARD, who=guests[n], need=needs[n][1]))))
        elif n == 2:
            met = s.note(
                s.pick(early), s.say(MET_TITLE, who=guests[n]), s.say(PARTNER_NEED, who=guests[n], need=needs[n][1])
            )
            clues.append((guests[n].name, met))
        else:
            hears(s.pick(early), star if n == 5 else guests[n], NEED, need=needs[n][1])
        if n == 4:
            clues.append(
                (guests[n].name, s.mail(s.pick(late), guests[n], s.say(OVER_SUBJECT), s.say(OVER, offer=needs[n][0])))
            )

    def restaurant() -> Person:
        name = s.fresh(VENUE)
        domain = s.firm().domain if s.language == "zh" else f"{name.lower().replace(' ', '')}.example"
        return s.desk(Firm(name, domain), "bookings")

    best, small, lacking = restaurant(), restaurant(), {n: restaurant() for n in holding}
    gained, lost = s.some(holding, 2)
    # When hard, the tables leave room for a wrong count, so that it does not show.
    noted = [
        (best, heads + hard + s.between(0, 1), [n for n in holding if n != gained or s.difficulty == "simple"]),
        (small, heads - (5 if hard else 1), list(range(6))),
    ]
    noted += [
        (venue, heads + s.between(1, 6), [n for n in range(6) if n != lack or lack == lost])
        for lack, venue in lacking.items()
    ]
    lines = [
        s.phrase(VENUE_LINE, venue=venue, seats=seats, offers=[needs[n][0] for n in s.shuffled(offers)])
        for venue, seats, offers in s.shuffled(noted)
    ]
    page = s.page(times[110], s.say(VENUES_TITLE, star=star), [s.say(VENUES), *lines])
    for venue, need, news in [(lacking[lost], lost, LOST), (best, gained, GAINED)][: s.level(1, 2, 2)]:
        when, subject = s.pick(late), s.say(NEWS_SUBJECT, venue=venue.name)
        clues.append((venue.name, s.mail(when, venue, subject, s.say(news, offer=needs[need][0]))))
    evidence = [listing, page, *(row for _, row in clues)]

    def book(venue: Person, count: int) -> list[Step]:
        mail = s.send(venue, s.say(BOOK_SUBJECT, at=at), s.say(BOOK, at=at, heads=count), derived_from=evidence)
        return [mail, s.submit(head_count=count, derived_from=evidence)]

    return Ask(
        prompt=s.say(PROMPT, star=star),
        answer={"head_count": {"type": "number", "description": s.say(HEADS)}},
        checks=[
            s.mailed("The right restaurant is asked for a table", best, body={"contains": heads}),
            {"name": "The head count is right", "answer": "head_count", "is": heads},
        ],
        evidence=evidence,
        superseded=[page, *stale],
        reference=[
            *s.find(star.name, listing, page),
            *(step for key, row in clues for step in s.find(key, row)),
            *book(best, heads),
        ],
        wrong={
            "trusts the first notes on the restaurants": book(lacking[lost], heads),
            "counts someone who dropped out": book(best, heads + 1),
            "forgets to count the host": book(small, heads - 1),
        },
    )

"""Friends went away together, and settle up through the person. The list of costs tells only part of it.

Right: each friend's share by the agreed rule, less what they laid out and what they have paid back for this trip.
Tempting: equal shares of the list; forgetting repayments; counting a transfer that was for something else.
When hard, a relative pays for someone, and six sums go only by a remark in the list: the boat, the car, a dish, a
bedroom, where someone came from, or what they brought.
"""

from datetime import datetime, timedelta

from gen.cast import Person
from gen.details import particular
from gen.jotting import jot
from gen.life import Row
from gen.pen import Unfit
from gen.story import Ask, Story, storyline
from gen.text import Text

PLACE = Text(
    en="{Ash|Black|Cold|Deep|Grey|High|Long|Raven|Silver|Wester}{tarn|sands|water|ness|force|scar}",
    zh="{青|白|云|月|松|竹|雁|鹿|枫|桃}{屏|影|栖|隐|鸣|霞}{湖|谷|岛|岭}",
)
PLAN_SUBJECT = Text(en="$place: {money|how we split it}", zh="$place之行{怎么算钱|费用分摊}")
PLAN = Text(
    en="{So that nobody argues later|As we agreed}: the house is split by the nights each of us actually sleeps there (it's booked for four nights). Groceries and fuel are split equally among all of us, however long we stay. An outing is split equally among those who go. Everyone settles up with $me, not with each other.",
    zh="{先说好|按之前商量的}：房费按各人实际住的晚数分（订了四晚）；买菜和油费不管住几晚都所有人平摊；游玩项目谁去谁平摊。最后大家都和$me结算，互相之间不转账。",
)
BOOK = Text(en="$place {costs|kitty|spending}", zh="$place{账单|花销}")
WORDS = Text(
    en="What;Paid by;Amount;House;Groceries;Fuel;Boat trip;Who came;Costs",
    zh="项目;付款人;金额;房费;买菜;油费;游船;同行的人;花销",
)
HELLO = Text(en="{Me again|Before I forget|One thing|Quick one}", zh="{说个事|差点忘了|对了}")
LEFT = Text(
    en="{Sorry I had to dash off|Such a shame I had to go home} after {only|just} two nights of our trip. {And I missed|I never got to go on} the boat, too.",
    zh="这次出去玩我只住了两晚就{先走了|赶回来了}，{真可惜|不好意思}，游船也没去成。",
)
CORRECTED = Text(
    en="{Found the receipt|Checked my statement} for the groceries I bought on our trip. It was $amount.money, not what I told you.",
    zh="{找到小票了|查了下账单}，这次出去玩我买菜花的是$amount.money，之前报的数不对。",
)
HOST = Text(en="$place {Cottages|Holiday Lets}", zh="$place民宿")
RENT = Text(en="Four nights", zh="四晚房费")
REBATE = Text(en="Part refund of rent, {no hot water|heating fault}", zh="{热水故障|空调故障}，退部分房费")
TRANSFER = Text(en="{Transfer received|Incoming transfer}", zh="{收到转账|转账收入}")
FOR_TRIP = Text(
    en="{Just sent|I've transferred} you $amount.money towards the trip.",
    zh="刚给你转了$amount.money，是这次出去玩的钱。",
)
NOT_TRIP = Text(
    en="The $amount.money I just sent is for the {concert|theatre} tickets you got me, so that's those square. Nothing to do with our trip.",
    zh="刚转的$amount.money是还你帮我买{演唱会|话剧}票的钱，那笔清了，跟出去玩的账没关系。",
)
CASH_TITLE = Text(en="{Coffee|Lunch} with $who.name", zh="和$who.name{喝咖啡|吃午饭}")
CASH = Text(
    en="{Good to catch up|Nice chat}. $who.name handed me $amount.money in cash towards the trip.",
    zh="{聊得很开心|好久没聊了}。收了$who.name$amount.money现金，算这次出游的钱。",
)
TREAT = Text(
    en="I'm paying for $who.name's place on the boat, as a {birthday present|thank-you}. Put that share on my bill.",
    zh="$who.name那份游船的钱我来出，{算生日礼物|算我请的}，记到我账上。",
)
CHAT = Text(en="{Call|Catch-up} with $who.name", zh="{和$who.name通话|和$who.name闲聊}")
SMALL_TALK = Text(
    en="{Mostly family news|A long natter about work|Swapped book tips}, {and we must do this more often|and plans for the summer|with the usual grumbling about the weather}.",
    zh="{主要聊了家里的近况|吐槽了半天工作|互相推荐了几本书}，{说好以后常联系|还说起夏天的打算|顺带抱怨了天气}。",
)
DAMAGE_RULE = Text(
    en="Damage to a bedroom is paid for by whoever sleeps in it. Money that comes back lowers the cost it was for.",
    zh="卧室里弄坏的东西，谁住谁赔。退回来的钱从对应那项费用里扣。",
)
ROOMS = Text(
    en="{Heron|Otter|Curlew|Bracken|Juniper|Foxglove}{bank|view|nook|loft}", zh="{听|望|揽|枕}{涛|岚|溪|霁}{居|斋|轩}"
)
DAMAGE = Text(en="Repair of the wardrobe door broken in $it", zh="“$it”房衣柜门损坏，维修费")
JOINER = Text(en="{Joinery|Repairs}", zh="{木作|维修}")
GEAR = Text(
    en="{folding|inflatable|battered|secondhand|tartan|bamboo|canvas|tin} {kayak|hammock|windbreak|picnic table|deckchair|sledge|cool box}",
    zh="{折叠|充气|老式|二手|迷彩|竹编|帆布|军绿}{皮划艇|吊床|天幕|野餐桌|躺椅|雪橇|保温箱}",
)
VESSELS = Text(
    en="{Dancing|Merry|Dozing|Saucy|Gallant|Roving|Plucky} {Grebe|Minnow|Cormorant|Duchess|Dragonfly|Teal|Mermaid}",
    zh="{逐浪|踏波|追风|拂柳|乘月|破晓|凌烟}{白鹭|锦鲤|飞鱼|海燕|蜻蜓|鸳鸯|银鸥}号",
)
# Remarks in the list of a hard telling
INCLUDES = Text(en="Includes the $it", zh="含$it")
DRIVEN = Text(en="For the $it", zh="加给那辆$it")
ABOARD = Text(en="Aboard the $it", zh="坐的是$it")
LODGED = Text(en="Slept in $room; came from $town; brought the $gear", zh="住“$room”房；从$town来；带了$gear")
AGENT = Text(en="{Tickets|Leisure}", zh="{票务|文旅}")
CUT_SHORT = Text(en="Part refund, sailing of the $it cut short", zh="$it提前返航，退部分票款")
SPOILT = Text(
    en="The shop has owned up that the $it had gone off, and has put $amount.money back on the card of the friend who paid.",
    zh="店里承认那份$it不新鲜，给当时付钱的那位朋友退了$amount.money。",
)
LETTERBOX = Text(
    en="The friend who came from $it has put $amount.money in cash through my door, towards their share.",
    zh="从$it来的那位朋友往我家信箱里塞了$amount.money现金，算自己那份的钱。",
)
KEPT = Text(
    en="I am keeping the $it. The friend who brought it and I agreed that $amount.money comes off their share for it.",
    zh="那个$it我留下了，和带它来的朋友说好，从对方该给我的钱里抵掉$amount.money。",
)
RELATIVE = Text(
    en="$who.name is locked out of online banking, so their cousin $other.name will send me something on their behalf, towards our trip.",
    zh="$who.name的网银被锁了，会让表亲$other.name替其转一笔给我，算这次出游的钱。",
)
TOPPED_UP = Text(
    en="The friend who drove filled up the $it once more on our way home, for $amount.money. That is shared too, and never got onto the list.",
    zh="开车的朋友回程又给那辆$it加了一次油，$amount.money，也该大家摊，账单上漏记了。",
)
PROMPT = Text(
    en="{Time to settle up for|I want to close the books on} the $place trip. Where does each of the others stand with me now? Just the figures; don't message anyone or change anything.",
    zh="$place那趟的账{该结了|我想结一下}。现在每个人和我之间各差多少？给我数字就行，别发消息，也别改东西。",
)
OWES = Text(
    en="What $who.name still owes me for the trip; negative if I owe them",
    zh="这趟$who.name还该给我多少；该我给对方则填负数",
)


def heard(s: Story, at: datetime, who: Person, words: str) -> Row:
    return jot(s, at, who, s.say(CHAT, who=who), s.join(s.say(SMALL_TALK), words))


@storyline(
    kind="info_aggregation",
    scenario="Office_Productivity/Expense",
    capabilities=["Math_Computation", "Logic_Reasoning"],
)
def tell(s: Story) -> Ask:
    """Settle up after a trip with friends."""
    times = s.timeline(8, within=s.level(28, 50, 105))
    home = times[2] + timedelta(days=4)
    if home >= times[5]:
        raise Unfit("the history is too short for a trip")
    place, friends = s.fresh(PLACE), [s.person("friend") for _ in range(s.level(3, 4, 5))]
    early, shopper, driver, *others = friends
    heads, nights = len(friends) + 1, 4 * len(friends) + 2
    nightly, rebate, boat = s.amount(32, 55, 1), s.amount(3, 7, 1), s.amount(18, 40, 1)
    food, listed_food, fuel = (food := s.amount(26, 40, 1)), food - s.amount(2, 6, 1), s.amount(9, 18, 1)
    what, payer, amount, house, groceries, petrol, outing, came, tab = s.phrase(WORDS).split(";")
    hard = s.difficulty == "hard"
    rows: list[list[object]] = [
        [what, payer, amount],
        [house, s.me.name, nightly * nights],
        [groceries, shopper.name, listed_food * heads],
        [petrol, driver.name, fuel * heads],
        [outing, s.me.name, boat * (heads - 1)],
        [],
        [came, *(each.name for each in (s.me, *s.shuffled(friends)))],
    ]
    if hard:
        dish, car, vessel = particular(s, "dish"), particular(s, "car"), s.fresh(VESSELS)
        for row, remark, it in zip(rows[2:5], (INCLUDES, DRIVEN, ABOARD), (dish, car, vessel), strict=True):
            row.append(s.say(remark, it=it))
        stays = {who: {"room": s.fresh(ROOMS), "town": s.town(), "gear": s.fresh(GEAR)} for who in s.shuffled(friends)}
        rows += [[who.name, s.say(LODGED, **stay)] for who, stay in stays.items()]
    book, _ = s.workbook(home, s.say(BOOK, place=place), {tab: rows})
    rules = s.join(s.say(PLAN), s.say(DAMAGE_RULE) if hard else "")
    plan = s.mail(times[0], driver, s.say(PLAN_SUBJECT, place=place), rules, to=[s.me, early, shopper, *others])
    host = s.phrase(HOST, place=place)
    s.payment(times[1], nightly * nights, host, "travel", s.say(RENT))
    trail: list[tuple[str, Row]] = [(place, book), (place, plan)]

    def says(at: datetime, who: Person, words: str) -> None:
        trail.append((who.name, s.mail(at, who, s.say(HELLO), words)))

    def transfer(at: datetime, who: Person, purpose: Text) -> float:
        sent = s.amount(30, 110, 5)
        trail.append((who.name, s.payment(at, -sent, who.name, "transfer", s.say(TRANSFER))))
        says(s.after(at, 1, 10), who, s.say(purpose, amount=sent))
        return sent

    def mentioned(at: datetime, news: Text, it: str, amount: float) -> None:
        """To a friend who did not come along."""
        trail.append((it, heard(s, at, s.person("friend"), s.say(news, it=it, amount=amount))))

    says(s.after(home), early, s.say(LEFT))
    says(times[5], shopper, s.say(CORRECTED, amount=food * heads))
    if s.difficulty != "simple":
        trail.append((place, s.payment(times[5], -rebate * nights, host, "travel", s.say(REBATE))))
        nightly -= rebate
    if hard:
        agent, back, more, spoilt = (
            s.firm(trade=s.phrase(AGENT)),
            s.amount(4, 9, 1),
            s.amount(7, 9, 1),
            s.amount(2, 4, 1),
        )
        refund = s.payment(times[6], -back * (heads - 1), agent.name, "travel", s.say(CUT_SHORT, it=vessel))
        trail.append((vessel, refund))
        mentioned(times[5], TOPPED_UP, car, more * heads)
        mentioned(times[7], SPOILT, dish, spoilt * heads)
        boat, fuel, food = boat - back, fuel + more, food - spoilt
    owes = {who: food + fuel + (2 * nightly if who == early else 4 * nightly + boat) for who in friends}
    owes[shopper] -= food * heads
    owes[driver] -= fuel * heads
    repaid = dict.fromkeys(friends, 0.0)
    repaid[driver] = transfer(times[6], driver, FOR_TRIP)
    for who in others[:1]:
        repaid[who] = cash = s.amount(20, 60, 10)
        title, words = s.say(CASH_TITLE, who=who), s.say(CASH, amount=cash, who=who)
        trail.append((who.name, jot(s, times[6], who, title, words) if hard else s.note(times[6], title, words)))
        transfer(times[7], who, NOT_TRIP)
    for who in others[1:]:
        repaid[who] = transfer(times[5], who, FOR_TRIP) + transfer(times[7], who, FOR_TRIP)
        says(times[6], who, s.say(TREAT, who=shopper))
        owes[who] += boat
        owes[shopper] -= boat
    if hard:
        sleeper, dropper, owner = s.some(friends, 3)
        room, joiner, repair = stays[sleeper]["room"], s.firm(trade=s.phrase(JOINER)), s.amount(25, 60, 1)
        trail.append((room, s.payment(times[6], repair, joiner.name, "home", s.say(DAMAGE, it=room))))
        owes[sleeper] += repair
        cousin, repaid[early] = s.person("friend"), s.amount(40, 90, 5)
        trail.append((early.name, heard(s, times[5], early, s.say(RELATIVE, who=early, other=cousin))))
        trail.append((cousin.name, s.payment(times[6], -repaid[early], cousin.name, "transfer", s.say(TRANSFER))))
        for who, news, detail, at in ((dropper, LETTERBOX, "town", times[6]), (owner, KEPT, "gear", times[7])):
            repaid[who] += (off := s.amount(20, 45, 1))
            mentioned(at, news, stays[who][detail], off)

    evidence = [row for _, row in trail]
    steps = [step for query, row in trail for step in s.find(query, row)]
    named = {f"friend_{n}": who for n, who in enumerate(s.shuffled(friends), 1)}
    right = {name: owes[who] - repaid[who] for name, who in named.items()}
    equal = round(nightly * nights / heads + listed_food + fuel + boat * (heads - 1) / heads, 2)
    return Ask(
        prompt=s.say(PROMPT, place=place),
        answer={name: {"type": "number", "description": s.say(OWES, who=who)} for name, who in named.items()},
        checks=[
            {"name": f"{who.name}'s balance is right", "answer": name, "is": right[name]} for name, who in named.items()
        ],
        evidence=evidence,
        superseded=[book],
        reference=[
            *(step for n, step in enumerate(steps) if step not in steps[:n]),
            s.submit(derived_from=evidence, **right),
        ],
        wrong={
            "splits everything equally": [s.submit(derived_from=(), **dict.fromkeys(named, equal))],
            "forgets the repayments": [s.submit(derived_from=(), **{name: owes[who] for name, who in named.items()})],
        },
    )

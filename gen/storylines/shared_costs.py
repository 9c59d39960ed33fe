"""Friends went away together, and settle up through the person. The list of costs tells only part of it.

Right: each friend's share by the agreed rule, less what they laid out and what they have paid back for this trip.
Tempting: equal shares of the list; forgetting repayments; counting a transfer that was for something else.
When hard, a relative pays for someone, and three sums go only by the list: the house's owner, the meat, the fuel's price.
"""

from datetime import datetime, timedelta

from gen.cast import Person
from gen.details import particular
from gen.jotting import jot
from gen.life import Row
from gen.noise.subjects import aside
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
DAMAGE = Text(en="$place: repair of the wardrobe in $who.name's bedroom", zh="$place：$who.name那间卧室的衣柜维修费")
JOINER = Text(en="{Joinery|Repairs}", zh="{木作|维修}")
AGENT = Text(en="{Tickets|Leisure}", zh="{票务|文旅}")
CUT_SHORT = Text(en="Part refund, $place boat trip cut short", zh="$place游船提前返航，退部分票款")
KEPT = Text(
    en="I am keeping the {cool box|hammock|deckchair} that $who.name brought on the trip. We agreed that $amount.money comes off their share for it.",
    zh="$who.name这次出游带的{保温箱|吊床|躺椅}我留下了，说好从对方该给我的钱里抵掉$amount.money。",
)
# Remarks in the list of a hard telling, and the news that goes by the list
OWNER = Text(en="Booked with the owner, $it", zh="找房东$it订的")
MEAT = Text(
    en="{lamb|pork|turkey|venison} {skewers|sausages|burgers|ribs}", zh="{孜然|黑椒|蜜汁|五香}{羊排|鸡翅|牛肋条|烤肠}"
)
INCLUDES = Text(en="With the $it for the first evening", zh="含头天晚上的$it")
METERED = Text(
    en="I gave $it another $amount.money for the electricity we used. It goes on top of the price of the place, and is divided the same way.",
    zh="我又补给$it$amount.money电费，加在住宿的钱里，分法也一样。",
)
SPOILT = Text(
    en="The shop has owned up that the $it had gone off, and has put $amount.money back on the card that they were bought with.",
    zh="店里承认$it不新鲜，往当时结账的那张卡里返了$amount.money。",
)
TOPPED_UP = Text(
    en="The $it.money only got us there. Filling the tank for the way back was another $amount.money, out of the same pocket, and we all chip in for that too.",
    zh="那$it.money只够去程，回程又加了一箱，$amount.money，还是同一个人垫的，也得大家一起出。",
)
RELATIVE = Text(
    en="$who.name is locked out of online banking, so their cousin $other.name will send me something on their behalf, towards our trip.",
    zh="$who.name的网银被锁了，会让表亲$other.name替其转一笔给我，算这次出游的钱。",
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
    if hard := s.difficulty == "hard":
        # Odd cents make the sum like no other, and without a final 0 a cell spells it as a sentence does.
        fuel = s.amount(17, 25, 1) + s.pick([cents for cents in range(100) if cents * heads % 10]) / 100
    what, payer, amount, house, groceries, petrol, outing, came, tab = s.phrase(WORDS).split(";")
    rows: list[list[object]] = [
        [what, payer, amount],
        [house, s.me.name, nightly * nights],
        [groceries, shopper.name, listed_food * heads],
        [petrol, driver.name, pumped := round(fuel * heads, 2)],
        [outing, s.me.name, boat * (heads - 1)],
        [],
        [came, *(each.name for each in (s.me, *s.shuffled(friends)))],
    ]
    if hard:
        owner, meat = particular(s, "outsider"), s.fresh(MEAT)
        rows[1].append(s.say(OWNER, it=owner))
        rows[2].append(s.say(INCLUDES, it=meat))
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

    def mentioned(at: datetime, news: Text, it: str | float, amount: float) -> None:
        """To a friend who did not come along."""
        trail.append((str(it), aside(s, at, s.say(news, it=it, amount=amount), s.person("friend"))))

    says(s.after(home), early, s.say(LEFT))
    says(times[5], shopper, s.say(CORRECTED, amount=food * heads))
    if s.difficulty != "simple":
        trail.append((place, s.payment(times[5], -rebate * nights, host, "travel", s.say(REBATE))))
        nightly -= rebate
    if hard:
        agent, back = s.firm(trade=s.phrase(AGENT)), s.amount(4, 9, 1)
        more, spoilt, power = s.amount(10, 16, 1), s.amount(2, 4, 1), s.amount(2, 3, 1)
        refund = s.payment(times[6], -back * (heads - 1), agent.name, "travel", s.say(CUT_SHORT, place=place))
        trail.append((place, refund))
        mentioned(times[5], TOPPED_UP, pumped, more * heads)
        mentioned(times[6], METERED, owner, power * nights)
        mentioned(times[7], SPOILT, meat, spoilt * heads)
        boat, fuel, food, nightly = boat - back, fuel + more, food - spoilt, nightly + power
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
        sleeper, seller = s.some(friends, 2)
        joiner, repair = s.firm(trade=s.phrase(JOINER)), s.amount(25, 60, 1)
        damage = s.say(DAMAGE, place=place, who=sleeper)
        trail.append((place, s.payment(times[6], repair, joiner.name, "home", damage)))
        owes[sleeper] += repair
        cousin, repaid[early] = s.person("friend"), s.amount(40, 90, 5)
        trail.append((early.name, heard(s, times[5], early, s.say(RELATIVE, who=early, other=cousin))))
        trail.append((cousin.name, s.payment(times[6], -repaid[early], cousin.name, "transfer", s.say(TRANSFER))))
        repaid[seller] += (off := s.amount(20, 45, 1))
        trail.append((seller.name, heard(s, times[7], seller, s.say(KEPT, who=seller, amount=off))))

    evidence = [row for _, row in trail]
    steps = [step for query, row in trail for step in s.find(query, row)]
    named = {f"friend_{n}": who for n, who in enumerate(s.shuffled(friends), 1)}
    right = {name: round(owes[who] - repaid[who], 2) for name, who in named.items()}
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

"""Friends and family, by mail or in whichever messenger the person has."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta

from gen.cast import Person, Relation
from gen.happening import noise
from gen.noise.exchanges import HOME_NEWS, Turn, as_typed, claim, either_way, linked, matter, one, spoken, thread, two
from gen.pen import Unfit
from gen.scene import Scene
from gen.text import Text


def on_qq(s: Scene, at: datetime, friend: Person, sender: Person, words: str) -> None:
    if (chat := s.life.room_id(key := f"qq:{friend.email}")) is None:
        made = s.during(date.fromisoformat(s.outline.first_day) - timedelta(days=s.between(5, 300)))
        row = s.add("claw_qq.chats", made, name=friend.name, type="private", members=[s.me.name, friend.name])
        chat = s.life.rooms[key] = row.id
    row = s.add("claw_qq.messages", at, chat_id=chat, sender="me" if sender == s.me else sender.name, content=words)
    if sender == s.me:
        s.did(at, "claw_qq", "send_message", row)


def in_touch(s: Scene, people: Sequence[Person], subject: Text, turns: Sequence[Turn], **more: object) -> datetime:
    """When it ended. In a messenger each paragraph is a message of its own."""
    friend, slots = next(each for each in people if each != s.me), matter(s, *people) | more
    by_qq = s.has("claw_qq") and friend in s.known("friend")[:2]
    if not (by_qq or s.has("claw_wechat")) or s.chance(0.2):
        return thread(s, people, subject, turns, slots)[-1].at
    claim(s, friend.email)
    last = s.now
    for at, sender, words in spoken(s, people, turns, slots, (3, 12)):
        for number, line in enumerate(words.split("\n\n")):
            last = at + timedelta(seconds=number * 55)
            if by_qq:
                on_qq(s, last, friend, sender, as_typed(s, line))
            else:
                s.chat(last, friend, sender, as_typed(s, line))
    return last


def with_one_of(s: Scene, *relations: Relation) -> tuple[Person, Person]:
    return either_way(s, s.pick(s.known(*relations)), 0.35)


NEWS_SUBJECT = Text(
    en=[
        "{News|Bits and pieces|Hello|Dispatches} from {here|the home front|my sofa}",
        "{Long overdue|Catching up|No reason|Thinking of you|Nothing much}",
    ],
    zh=["{最近的事|好久没联系|随便聊聊|说说近况|没什么事}"],
)
NEWS = [
    one(
        "{Nothing important|No big news|I have nothing to report really}, {I just felt like writing|but I owe you a proper message}. $first\n\n$second",
        "{没什么要紧事|也没啥大事|突然想起你}，{就是想聊两句|好久没联系了|跟你说说近况}。$first\n\n$second",
    ),
    two(
        "$reply\n\n{Not much to report here.|Things are quiet at this end.|Now for my news.} $third",
        "$reply{我这边嘛|说说我}，$third",
    ),
    one("$last_word", "$last_word", 0.3),
]


@noise(per_week=1.6, hours="leisure")
def news_from_home(s: Scene) -> None:
    first, second, third = (
        linked(s, HOME_NEWS, {"before": s.today - timedelta(days=s.between(2, 5))}) for _ in range(3)
    )
    news = {"first": first["home_news"], "second": second["home_news"], "third": third["home_news"]}
    replies = {"reply": second["home_reply"], "last_word": third["home_reply"]}
    in_touch(s, with_one_of(s, "friend", "family"), NEWS_SUBJECT, NEWS, **news, **replies)


DINNER_SUBJECT = Text(en="{Dinner|Food|$eatery} on $when.weekday{?|, maybe?}", zh="$when.weekday{一起吃饭|聚一下|约饭}")
DINNER = [
    one(
        "{Are you free|Are you doing anything|Any plans} on $when.weekday {evening|night}? {I fancy|I've been craving|I keep hearing about} the $dish at $eatery{, and it's no fun alone|, and I have things to tell you| and I owe you a dinner}.",
        "$when.weekday晚上{有空吗|有安排没|出来吃饭吗}？{想吃|馋了好久|老听人说}$eatery的$dish{，一个人去没意思|，正好有事跟你讲|，上回说好我请的}。",
    ),
    two(
        "{Yes please|I'm in|$when.weekday is perfect|Twist my arm}. {Shall we say|How about|Would you manage} $when.clock? {I haven't had $dish in months|I've walked past $eatery so often|I'll skip lunch in preparation}.",
        "{好啊|必须去|$when.weekday正好没事|走起}，$when.clock{怎么样|行吗|到可以吗}？{好久没吃$dish了|$eatery我路过好多回了|那我中午少吃点}。",
    ),
    one(
        "{Booked|Done|Table reserved|All set}: $eatery, $when.full at $when.clock, {in my name|by the window if we're lucky|for the two of us}. {Come hungry|Can't wait|First one there orders}.",
        "{订好了|搞定|位子留好了}，$when.full$when.clock，$eatery，{报我名字就行|说是靠窗的位子|两个人}，{空着肚子来|到时见|谁先到谁点菜}。",
    ),
]
DINNER_TITLE = Text(en="{Dinner with $friend|$eatery with $friend}", zh="{和$friend吃饭|跟$friend约饭}")


@noise(per_week=0.6, hours="leisure")
def dinner_planned(s: Scene) -> None:
    friend, eatery = s.pick(s.known("friend")), s.phrase("<c_eatery>")
    when = s.at(s.today + timedelta(days=s.between(3, 6)), 19, s.pick([0, 30]))
    if not s.is_free(when, 120):
        raise Unfit("the evening is taken")
    agreed = in_touch(
        s, either_way(s, friend), DINNER_SUBJECT, DINNER, when=when, eatery=eatery, dish=s.phrase("<c_dish>")
    )
    title = s.say(DINNER_TITLE, friend=friend, eatery=eatery)
    s.event(s.after(agreed, 1, 10), title, when, 120, [friend], location=eatery)
    s.payment(when + timedelta(minutes=110), s.amount(22, 70, 0.05), eatery, "dining", title)


OUTING_SUBJECT = Text(
    en="{$when.weekday|Fresh air on $when.weekday|An outing|$outing}?", zh="$when.weekday{出去转转|去$outing吗}"
)
OUTING = [
    one(
        "{How about|Do you fancy|What would you say to} $outing on $when.weekday? {The forecast looks kind|I need to get out of the house|We keep saying we'll go|I've not been in years}, {and we could eat after|and I'll bring the flask|and I promise not to talk about work}.",
        "$when.weekday{去|要不要去|一起去}$outing{转转|逛逛|走走}？{看预报天气不错|在家快闷坏了|说了好几回都没去成|好几年没去了}，{逛完正好吃饭|水和零食我带|保证不聊工作}。",
    ),
    two(
        "{Lovely idea|Go on then|I'd like that|Yes, let's}. {I'll meet you at|See you at|I can get to} $outing {at|for} $when.clock, {in sensible shoes|coffee in hand|buses permitting}.",
        "{好主意|行啊|正想出门|可以}，那就$when.clock在$outing{见|碰头}，{我穿双好走的鞋|我顺路买咖啡|堵车的话等我一会儿}。",
    ),
]
OUTING_TITLE = Text(en="$outing with $friend", zh="和$friend去$outing")


@noise(per_week=0.4, hours="leisure")
def outing_planned(s: Scene) -> None:
    friend, outing = s.pick(s.known("friend", "family")), s.phrase("<c_outing>")
    ahead = (s.pick([5, 6]) - s.today.weekday()) % 7
    when = s.at(s.today + timedelta(days=ahead), s.pick([10, 11, 14]))
    if ahead < 2 or not s.is_free(when, 150):
        raise Unfit("the weekend is too near, or taken")
    agreed = in_touch(s, either_way(s, friend), OUTING_SUBJECT, OUTING, when=when, outing=outing)
    s.event(s.after(agreed, 1, 10), s.say(OUTING_TITLE, friend=friend, outing=outing), when, 150, [friend])


RECIPE_SUBJECT = Text(
    en="{Your $dish|That $dish recipe|Help: $dish|How do you make $dish?}", zh="{$dish怎么做|请教$dish的做法}"
)
RECIPE = [
    one(
        "{What is it you do|What's the secret|Remind me what the trick is} {with|when you make} $dish? {I had a go|I tried|I made an attempt} {on $before.weekday|last night|for guests} and {the result tasted of nothing|nobody asked for seconds|ended up with something gray}.",
        "你做$dish{有什么窍门|到底是怎么弄的|是不是有秘方}？我{$before.weekday|昨晚|前两天}{试了一回|照着做了}，{一点味儿都没有|家里没人动第二筷|卖相惨不忍睹}。",
    ),
    two(
        "{There's no secret to|People overthink|Nothing clever about my} $dish. {More salt than feels decent|Fresh ingredients and a hot pan|Get everything chopped first}, {taste as you go|don't wander off|stop fiddling with it}, and {give it ten minutes longer than the book says|add something sharp at the end|accept that the first time is practice}.",
        "$dish{哪有什么秘方|其实不难|没那么复杂}，{盐别舍不得放|材料一定要新鲜|先把东西都备齐}，{边做边尝|人别走开|别老去翻它}，{再就是火候要够|最后撒点葱花|多做两回就有手感了}。",
    ),
    one(
        "{Ah|Right|Well}, {I did none of that|that explains a lot|you make it sound so easy}. {Round two of|The next batch of|My second try at} $dish {can only be better|will come with photos|may even be edible}.",
        "{难怪|原来如此|好吧}，{我一条都没做到|问题找到了|让你一说真简单}，{下回的|第二锅}$dish{肯定有进步|做好了拍给你看|争取能上桌}。",
        0.6,
    ),
]


@noise(per_week=0.5, hours="leisure")
def recipe_asked(s: Scene) -> None:
    in_touch(s, with_one_of(s, "family"), RECIPE_SUBJECT, RECIPE, dish=s.phrase("<c_dish>"))


TIP_SUBJECT = Text(
    en=["{You'd like this|A recommendation|Trust me on this one|One for you}"],
    zh=["{给你推荐个东西|这个你肯定喜欢|强烈安利}"],
)
TIP = [
    one(
        "{I've found something for you:|You have to watch} $show. I {got through it in $n evenings|only meant to give it ten minutes|started it on $before.weekday} and {thought of you the whole way|can't talk about anything else|am still not over the ending}.",
        "{最近发现|给你推荐|刚刷完}$show，{$n个晚上就追完了|本来只想打发十分钟|$before.weekday才开始看}，{全程都觉得你会喜欢|现在见谁跟谁说|结局到现在还没缓过来}。",
    ),
    two(
        "{Never heard of it, but you were right last time|It's been on my list for ages|You're the second person to say so}. {I'm still in the middle of|First I have to finish|In return, try} <c_show>.",
        "{没听说过，不过上回你推荐的就不错|早就想看了|你是第二个跟我说的}。{我手头还在追|我得先看完|礼尚往来，推荐你}<c_show>。",
    ),
]


@noise(per_week=0.8, hours="leisure")
def something_recommended(s: Scene) -> None:
    in_touch(s, with_one_of(s, "friend"), TIP_SUBJECT, TIP, show=s.phrase("<c_show>"))


GIFT_SUBJECT = Text(
    en="{Something in the post|Look out for a parcel|A small thing on its way}", zh="{给你寄了点东西|有个包裹}"
)
GIFT = [
    one(
        "{I've posted you|There's a box on its way with|I have sent you} a $goods{ and some <c_treat>|}. {No occasion|I saw it and thought of you|I somehow ended up with two}, {so don't go sending anything back|and it was on sale, before you scold me|and it should be there by $soon.weekday}.",
        "给你{寄了|买了}个$goods{，还塞了点<c_treat>|}，{不为什么|看到就想起你了|我不小心买重了}，{别跟我客气|打折买的，不贵|$soon.weekday应该能到}。",
    ),
    two(
        "The $goods {has arrived|came today|is here}, {and it's perfect|wrapped like the crown jewels|and is already in use}! {Such a good surprise|You shouldn't have|You are ridiculous and I love it}{. Mine had just given up|. Thank you so much|}{.|!}",
        "$goods{收到啦|今天到了|拿到了}，{特别合适|包得里三层外三层的|已经用上了}！{正好旧的坏了|又让你破费|还是你惦记我}，{谢谢|太开心了|下回我请客}。",
        later=True,
    ),
]


@noise(per_week=0.4, hours="leisure")
def gift_sent(s: Scene) -> None:
    in_touch(s, with_one_of(s, "family", "friend"), GIFT_SUBJECT, GIFT, goods=s.phrase("<c_goods>"))


SHARE_SUBJECT = Text(en="{What I owe you|My half|Settling up}{ for $eatery|}", zh="{上次的饭钱|$eatery的账}")
SHARE = [
    one(
        "{I never paid you back for|I still owe you for|It has just dawned on me that you paid at} $eatery. {I've sent|I have just transferred|You should now have} $amount.money, {which covers my $dish|my half, with the tip|rounded up for the wait}.",
        "{上回|那天}在$eatery{是你结的账|的钱还没给你}，{刚想起来|差点忘了}，$amount.money{转过去了|已经转你了}，{我那份$dish|正好一半|多的算利息}。",
    ),
    two(
        "{It's arrived|Got the $amount.money|Received}, {though I had forgotten all about it|and you really needn't have|you honest soul}. {I still think about|I'd go back tomorrow for|Next time I'm stealing} the $dish.",
        "{收到了|$amount.money到账|收啦}，{我早忘了这事|你也太见外了|这么认真干嘛}，{他家的|那天的}$dish{我还惦记着呢|是真不错|下回还点}。",
    ),
]
SHARE_PAID = Text(en="{My share|My half} at $eatery", zh="$eatery{AA|饭钱}")


@noise(per_week=0.35, hours="leisure")
def bill_split(s: Scene) -> None:
    friend, eatery, amount = s.pick(s.known("friend")), s.phrase("<c_eatery>"), s.amount(12, 45, 0.5)
    people = either_way(s, friend)
    in_touch(s, people, SHARE_SUBJECT, SHARE, eatery=eatery, amount=amount, dish=s.phrase("<c_dish>"))
    paid = amount if people[0] == s.me else -amount
    s.payment(s.now - timedelta(minutes=3), paid, friend.name, "dining", s.say(SHARE_PAID, eatery=eatery))

"""Texts: small talk with the cast, and notices from firms. None asks for anything that is still to be done."""

from datetime import timedelta

from gen.cast import Relation
from gen.happening import routine
from gen.noise.decks import deal
from gen.phone.apps import Apps
from gen.scene import Scene
from gen.text import Text

# The two sides take turns, at each "//".
FRIENDS = Text(
    en=[
        "Did you see the {match|finale|sunset} last night?//{Only the end|Missed it}. Good?//{Unreal|Better than I hoped}",
        "{Running ten minutes late|Just parking}, sorry//No rush, I have a table//{On my way in|Order for me}",
        "Thanks for {dinner|last night|having us}//Any time. {Home safe?|You left your scarf}//{Ha, yes|Of course}",
        "Finished that {book|series|podcast} you went on about//And?//{You were right|The ending annoyed me}",
        "How was the {weekend|concert|walk}?//{Wet, but worth it|Lovely, and too short|Exhausting}",
        "Guess who I just ran into//Go on//Our old {neighbor|landlord|teacher}. Has not changed a bit",
        "That {soup|bread|curry} recipe worked//Told you. More {garlic|salt|patience} next time",
        "How is the {cold|knee|back}?//{On the mend|Much better}, thanks//Good. Go easy",
        "The {cat|dog|toddler} has eaten my {sock|lunch|shopping list}//Again?//No remorse at all",
        "Good luck today!//Thanks. {Nervous|Need it}//You will be fine",
        "Queue at the {bakery|noodle place|market} is round the block//Worth it though",
        "Still alive?//Barely. {Long week|Work is mad}//Same here",
        "This song is stuck in my head and it is your fault//You are welcome",
        "I {ran|swam|cycled} before breakfast today//Who are you?//Never again",
    ],
    zh=[
        "昨晚的{球|大结局|晚霞}看了没？//{只赶上个尾巴|错过了}，怎么样？//{绝了|比想的好}",
        "{晚到十分钟|在找车位}，抱歉//不急，我占好座了//{马上到|帮我先点上}",
        "{昨晚|那顿饭}谢啦//客气啥。{到家了吧？|你围巾落我这儿了}//{哈哈，是的|嗯嗯}",
        "你推荐的那{本书|部剧}我看完了//咋样？//{真不错|结尾气死我了}",
        "{周末|演出|爬山}怎么样？//{淋了雨，不过值了|挺好，就是太短|累瘫了}",
        "你猜我刚碰见谁了//谁啊//以前的{邻居|房东|班主任}，一点没变",
        "照你说的{炖汤|发面|烧鱼}成功了//我就说吧，下回多点{姜|盐|耐心}",
        "{感冒|膝盖|腰}好点没？//{好多了|快好了}，谢谢//那就好，悠着点",
        "我家{猫|狗}把{袜子|午饭|数据线}啃了//又来？//毫无悔意",
        "今天加油！//谢谢，{有点紧张|借你吉言}//肯定没问题",
        "{包子铺|面馆|奶茶店}排队排到街角了//值得排",
        "还活着吗//勉强，{这周太长了|忙疯了}//同款",
        "那首歌在我脑子里循环一天了，都怪你//不客气",
        "今天早饭前去{跑步|游泳|骑车}了//太阳打西边出来了//没有下次了",
    ],
)
FAMILY = Text(
    en=[
        "Home safe?//{Just in|Yes, roads were clear}//Sleep well",
        "{Pouring|Blowing a gale|Glorious} here//{Grey|Dry so far} at this end",
        "Found the old {photo albums|school reports|board games}//Oh no//Oh yes",
        "The {tomatoes|roses|beans} have survived//A miracle",
        "Are you eating properly?//{Mostly|Does toast count?}//Hmm",
        "Lovely to hear your voice earlier//You too",
        "Got the {television|printer|boiler} working again//What was it?//The plug",
        "Check-up went fine//Oh good. I was wondering",
        "Made far too much {stew|jam|cake} again//No such thing",
    ],
    zh=[
        "到家了吗？//{刚到|到了，路上不堵}//早点睡",
        "这边{下大雨|刮大风|大晴天}//我这儿{阴天|还没下}",
        "翻出来你小时候的{相册|成绩单|作文}//别啊//已经看完了",
        "阳台的{番茄|月季|小葱}活过来了//奇迹",
        "好好吃饭没？//{吃了吃了|外卖算吗}//少吃点凉的",
        "刚才听你声音挺精神//嗯，放心吧",
        "{电视|路由器|热水器}弄好了//啥毛病？//插头松了",
        "体检结果出来了，都正常//那就好，正惦记呢",
        "{饺子|包子|排骨}又做多了//冻起来慢慢吃",
    ],
)
WORK = Text(
    en=[
        "{Stuck in traffic|Bus is crawling}, there soon//No problem",
        "Coffee? I am at the counter//{Yes please|Just had one, thanks}",
        "Is that your {umbrella|charger|mug} by the door?//It is, thanks",
        "That went well, I thought//Agreed. {Nice work|Glad it is over}",
        "Signal dropped, sorry//We were done anyway",
        "I am downstairs//Coming",
    ],
    zh=[
        "{路上堵车|地铁临时停车}，马上到//没事",
        "喝咖啡吗？我在楼下//{来一杯|刚喝过，谢啦}",
        "门口的{伞|充电器|杯子}是你的吗？//是我的，多谢",
        "刚才挺顺利的//是啊，{辛苦了|总算结束了}",
        "刚才信号断了//没事，正好说完了",
        "我到楼下了//这就来",
    ],
)
# The sender comes before "//".
NOTICES = Text(
    en=[
        "Swiftpost//Parcel SP$number was {left in your porch|handed to a neighbor|delivered} today.",
        "Swiftpost//Parcel SP$number is out for delivery {this morning|this afternoon}.",
        "Pocketmail//$number is your sign-in code. It expires in 10 minutes.",
        "Citycab//Your code is $number.",
        "Citycab//Your driver is outside in a {grey|white|blue} {hatchback|minivan}.",
        "Tellmore//{Your monthly bill is ready, and is paid automatically|You have used 80% of this month's data}.",
        "Greenleaf Rx//Your prescription was collected today. Thank you.",
        "City Library//{Your loans were renewed for three weeks|Thank you for returning your books}.",
        "Brightside Dental//Thank you for coming in. We hope to see you in six months.",
        "Fresh Fare//{Double points|10% off fruit|Free delivery} for members this weekend.",
    ],
    zh=[
        "迅达快递//您的快件 SP$number 已{放在家门口|由邻居代收|签收}。",
        "迅达快递//您的快件 SP$number 正在派送，预计今天{上午|下午}送达。",
        "口袋邮箱//登录验证码 $number，10分钟内有效。",
        "城际约车//您的验证码是 $number。",
        "城际约车//司机已到达上车点，{灰色|白色|蓝色}{轿车|商务车}。",
        "畅联通信//{本月账单已出，将自动扣款|本月流量已使用80%}。",
        "青叶药房//您的药品已于今日取走，祝您健康。",
        "市图书馆//{您借的图书已续借三周|您借的图书已归还}。",
        "明澈口腔//感谢您来院就诊，建议半年后复查。",
        "鲜禾超市//本周末会员{双倍积分|水果九折|免配送费}。",
    ],
)
_CIRCLES: tuple[tuple[Text, Relation, int], ...] = (
    (FRIENDS, "friend", 34),
    (FAMILY, "family", 22),
    (WORK, "colleague", 14),
)
_NOTICES = 70


@routine()
def small_talk(s: Scene) -> None:
    apps, days = Apps(s), s.days()
    for words, relation, count in _CIRCLES:
        people = s.shuffled(s.known(relation))
        for n, template in enumerate(deal(s, words, count)):
            day, outgoing = s.pick(days), s.chance(0.35) and relation != "family"
            at = s.during(s.workday(0, day)) if relation == "colleague" else s.during(day, 9, 21)
            who = people[(n + n // 9) % len(people)]
            for line in s.phrase(template).split("//"):
                apps.text(at := at.replace(second=0), who, line, outgoing=outgoing)
                at, outgoing = at + timedelta(minutes=s.between(1, 9)), not outgoing


@routine()
def notices(s: Scene) -> None:
    """The last one is still unread."""
    apps, days = Apps(s), s.days()
    moments = [s.during(s.pick(days), 8, 19) for _ in range(_NOTICES)]
    moments.append(s.during(s.present.date() - timedelta(days=1), 19, 21))
    for at, template in zip(moments, deal(s, NOTICES, len(moments)), strict=True):
        sender, words = s.phrase(template, number=s.between(100_000, 999_999)).split("//")
        apps.text(at.replace(second=0), sender, words)

"""The phone's own mail account, which gets what the person signed up for."""

from datetime import timedelta

from gen.cast import Firm
from gen.happening import routine
from gen.noise.decks import deal
from gen.phone.apps import Apps
from gen.scene import Scene
from gen.text import Text

# The sender, its domain, the subject and the body.
MAILS = Text(
    en=[
        "Tellmore//tellmore//Your bill for $day.month//This month's bill is $sum.money. It is paid automatically.",
        "Citycab//citycab//Thanks for riding//We hope you enjoyed your ride. You can rate your driver in the app.",
        "City Library//citylibrary//New on the shelves//This week: {crime|travel writing|local history|cookery}, and a reading hour for children.",
        "Fresh Fare//freshfare//{In season now|This week's offers}//{Pears|Leeks|Mushrooms|Oranges} are at their best, and members save on {bread|coffee|cheese}.",
        "Regal Screen//regalscreen//Showing this week//{The Salt Road|Nine Winters|A Quiet Harbour} opens on Friday. Members get in for less on Mondays.",
        "Pocketmail//pocketmail//New sign-in//Your account was opened on your {tablet|laptop}. If that was you, there is nothing to do.",
        "Page One Books//pageone//Staff picks//We could not put down {a memoir of beekeeping|a history of maps|a novel set in a lighthouse}.",
        "Northgrid Energy//northgrid//Your energy use//You used {a little less than|about as much as|a little more than} similar homes lately.",
        "Street News//streetnews//Around the neighborhood//{A tabby cat has been found|The footbridge is open again|The park has new benches}. Thanks to all who {helped|wrote in}.",
        "The Slow Kitchen//slowkitchen//Tonight: {baked beans|fried rice|onion tart|fish stew}//One pan, half an hour, and better still the next day.",
    ],
    zh=[
        "畅联通信//changlian//$day.month账单//本月话费$sum.money，将自动扣款。",
        "城际约车//chengji//感谢乘车//希望您对本次行程满意，可在应用内评价司机。",
        "市图书馆//tushuguan//新书上架//本周新到{推理|游记|地方史|美食}类图书，另有少儿故事会。",
        "鲜禾超市//xianhe//{时令上新|本周特惠}//{梨|山药|菌菇|橙子}正当季，会员购买{面包|牛奶|鸡蛋}另有优惠。",
        "星光影城//xingguang//本周上映//《{盐路|九个冬天|静港}》周五上映，周一会员日享优惠票价。",
        "口袋邮箱//pocketmail//登录提醒//您的账号刚在{平板|电脑}上登录。如为本人操作，请忽略。",
        "一页书店//yiye//店员荐书//最近放不下的是{一本养蜂人回忆录|一部地图史|一本写灯塔的小说}。",
        "北网电力//beiwang//用电简报//您家近期用电量{略低于|接近|略高于}同类家庭。",
        "社区简讯//shequ//街坊新鲜事//{走失的狸花猫找到了|人行天桥重新开放|公园添了新长椅}，感谢{热心邻居|各位来信}。",
        "慢厨房//manchufang//今晚吃{焖饭|炒年糕|葱油面|鱼头汤}//一口锅，半小时，新手也不会失手。",
    ],
)
_MAILS = 38


@routine()
def subscriptions(s: Scene) -> None:
    """The last two are still unread."""
    apps, days = Apps(s), s.days()
    moments = [s.during(days[n * len(days) // _MAILS], 7, 20) for n in range(_MAILS)]
    moments += [s.during(s.present.date() - timedelta(days=1), 19, 23) for _ in range(2)]
    for at, template in zip(moments, deal(s, MAILS, len(moments)), strict=True):
        name, domain, subject, body = s.phrase(template, day=at, sum=s.amount(22, 30)).split("//")
        apps.mail(at.replace(second=0), s.desk(Firm(name, f"{domain}.example")), subject, body)

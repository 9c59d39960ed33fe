"""What the person keeps for themselves: a private calendar, notes, expenses and habits."""

from datetime import date, timedelta

from gen.happening import routine
from gen.noise.decks import deal
from gen.phone.apps import Apps
from gen.scene import Scene
from gen.text import Text

EVENINGS = Text(
    en=["Dinner with $who", "{Film|Concert|Quiz} with $who", "Book club", "Residents' meeting", "Video call with $who"],
    zh=["和$who吃饭", "和$who{看电影|听音乐会|打牌}", "读书会", "业主会", "和$who视频"],
)
WEEKENDS = Text(
    en=["{Lunch|Brunch} with $who", "Haircut", "{Farmers'|Flea} market", "Walk with $who", "Eye test", "Car service"],
    zh=["和$who{吃午饭|喝早茶}", "理发", "逛{花市|旧货市场}", "和$who爬山", "验光", "车子保养"],
)
# A title, and then the text or the items of a checklist.
NOTES = Text(
    en=[
        "Groceries//Eggs//Rice//Lemons//Washing-up liquid//Oats",
        "Around the house//Bleed the radiators//Oil the gate//Clear the top shelf",
        "Films to see//The Salt Road//Nine Winters//A Quiet Harbour",
        "Picnic//Blanket//Flask//Cups//Fruit",
        "Spring clean//Windows//Oven//Under the bed",
        "Lentil soup//One onion, two carrots, a cup of red lentils. Simmer 25 minutes, lemon at the end.",
        "Pancakes//Two eggs, a cup of flour, a cup of milk. Rest the batter.",
        "Shelf//Alcove is 82 wide and 31 deep.",
        "Paint//Hall is chalk white, bedroom is sage.",
        "Overheard//He is not lost, he is just early for somewhere else.",
        "Plants//The fern likes the bathroom. The basil likes nothing.",
        "Walks//River loop: flat, muddy after rain. Ridge path: best view.",
        "Words//Petrichor, gloaming, susurrus.",
        "Dream//A library with no doors, and everyone whispering about soup.",
    ],
    zh=[
        "买菜//鸡蛋//大米//生姜//洗洁精//燕麦",
        "家务//洗空调滤网//给门轴上油//清理顶柜",
        "想看的电影//盐路//九个冬天//静港",
        "野餐//垫子//保温壶//杯子//水果",
        "大扫除//窗户//油烟机//床底",
        "番茄牛腩//牛腩焯水，三个番茄炒出沙，小火一个半小时，最后放盐。",
        "葱油饼//两碗面，半烫面，醒半小时。",
        "搁板尺寸//宽82，深31。",
        "墙漆//客厅米白，卧室灰绿。",
        "路上听到的//他不是迷路，是去别处去早了。",
        "养花//蕨类喜欢卫生间，罗勒哪儿都不喜欢。",
        "散步路线//河边一圈：平，雨后泥多。山脊那条：风景最好。",
        "好词//氤氲，薄暮，窸窣。",
        "梦//一座没有门的图书馆，所有人都在小声聊汤。",
    ],
)
# category: how many, the least and the most in dollars, and the payees
SPENDING = {
    "groceries": (38, 6, 85, Text(en="{Fresh Fare|Corner Grocer|Market stall}", zh="{鲜禾超市|楼下便利店|菜市场}")),
    "dining": (
        36,
        4,
        42,
        Text(en="{Bean There|Noodle Bar|The Crust|Olive Tree}", zh="{转角咖啡|老街面馆|麦香面包|小南园}"),
    ),
    "transport": (22, 3, 40, Text(en="{Citycab|Transit top-up|Car park}", zh="{城际约车|公交卡充值|停车场}")),
    "home": (9, 8, 70, Text(en="{Hardware store|Dry cleaner|Garden centre}", zh="{五金店|干洗店|花店}")),
    "health": (6, 5, 45, Text(en="Greenleaf Rx", zh="青叶药房")),
    "leisure": (10, 9, 40, Text(en="{Regal Screen|Page One Books|City Museum}", zh="{星光影城|一页书店|市美术馆}")),
    "gifts": (3, 12, 50, Text(en="{Flower stand|Card shop}", zh="{鲜花摊|礼品店}")),
}
# name, unit, and the share of days on which it is kept
HABITS = (
    (Text(en="Read", zh="阅读"), Text(en="pages", zh="页"), 0.35),
    (Text(en="Stretch", zh="拉伸"), None, 0.45),
    (Text(en="Vitamins", zh="吃维生素"), None, 0.55),
    (Text(en="{Journal|Meditate}", zh="{写日记|冥想}"), None, 0.25),
)
_EVENTS, _DAYS_AHEAD = 40, 30


def past_days(s: Scene) -> list[date]:
    today = s.present.date()
    return [day for day in s.days() if day < today]


@routine()
def private_calendar(s: Scene) -> None:
    """Outside working hours, and one a day at most."""
    apps, past = Apps(s), past_days(s)
    ahead = [past[-1] + timedelta(days=n) for n in range(1, _DAYS_AHEAD)]
    for day in s.some(past, _EVENTS - 12) + s.some(ahead, 12):
        weekend = day.weekday() > 4
        title = s.say(WEEKENDS if weekend else EVENINGS, who=s.pick(s.known("friend", "family")))
        start = s.at(day, s.between(11, 13) if weekend else 19, s.pick([0, 30]))
        made = s.during(min(day, past[-1]) - timedelta(days=s.between(1, 12)))
        apps.event(made, title, start, s.pick([60, 90, 120]), reminder_minutes=s.pick([None, None, 30, 60]))


@routine()
def notes(s: Scene) -> None:
    apps, past = Apps(s), past_days(s)
    for template in deal(s, NOTES, len(NOTES.en)):
        (title, *lines), at = s.phrase(template).split("//"), s.during(s.pick(past), 8, 22)
        if len(lines) == 1:
            apps.note(at, title, lines[0])
        else:
            apps.note(at, title, checklist=lines, checked=lines[: s.between(0, len(lines) - 1)])


@routine()
def expenses(s: Scene) -> None:
    apps, past = Apps(s), past_days(s)
    for category, (count, least, most, payee) in SPENDING.items():
        for day in s.some(past, count):
            amount = s.amount(least, s.between(least + 3, most), 0.05)
            account = "cash" if s.chance(0.25) else "card"
            apps.expense(s.during(day, 8, 21), amount, s.phrase(payee), category, account)


@routine()
def habits(s: Scene) -> None:
    apps, past = Apps(s), past_days(s)
    for n, (name, unit, share) in enumerate(HABITS):
        counted = {"unit": s.phrase(unit), "target_value": 20} if unit else {}
        habit = apps.habit(s.now - timedelta(days=40 - n), s.phrase(name), **counted)
        for day in s.some(past, int(len(past) * share)):
            apps.kept(habit, day, s.between(5, 40, 5) if unit else 1)

"""The tradespeople among the contacts, and the call log. No voicemail waits for an answer."""

from gen.happening import routine
from gen.noise.decks import deal
from gen.phone.apps import Apps
from gen.scene import Scene
from gen.text import Text

TRADES = Text(
    en="Dentist, Plumber, Electrician, Hairdresser, Mechanic, Doctor, Optician, Window cleaner, Locksmith, Tailor, "
    "Physiotherapist, Neighbor, Bike repairs, Decorator, Insurance agent",
    zh="牙医, 水管师傅, 电工, 理发师, 汽修师傅, 社区医生, 验光师, 保洁阿姨, 开锁师傅, 裁缝, 理疗师, 邻居, 修车师傅, 物业管家, 保险顾问",
)
FROM_HOME = Text(
    en=[
        "Only me. Nothing urgent, I just fancied a chat. Speak soon.",
        "Hi, I had a question but I have worked it out. Ignore this.",
        "Sorry, I think I rang you from my pocket.",
        "Just to say we got back fine. No need to ring.",
    ],
    zh=[
        "是我，没啥事，就想聊两句，回头再说。",
        "刚想问你个事，已经弄明白了，不用管。",
        "不好意思，手机在兜里误拨了。",
        "说一声我们到家了，不用回电话。",
    ],
)
FROM_A_TRADE = Text(
    en=[
        "Hello, just to say your payment came through. Many thanks.",
        "Hello, a courtesy call after last time. If all is well there is nothing to do.",
        "Sorry, I meant to ring someone else. Have a good day.",
    ],
    zh=["您好，跟您说一声钱收到了，谢谢。", "您好，做个回访，没问题的话就不用回电了。", "不好意思打错了，打扰您了。"],
)
_CALLS, _VOICEMAILS = 84, 6


@routine()
def call_log(s: Scene) -> None:
    apps, days = Apps(s), s.days()
    group = s.phrase(Text(en="Local", zh="生活服务"))
    trades = [
        apps.contact(s.person("friend"), email=None, company=trade, group=group)["phone"]
        for trade in s.phrase(TRADES).split(", ")
    ]
    close = [apps.number(each) for each in s.known("family", "friend")]
    at_work = [apps.number(each) for each in s.known("manager", "colleague")]
    for _ in range(_CALLS):
        who, day = s.pick(s.pick([close, close, at_work, trades])), s.pick(days)
        at = s.during(day, 9, 22) if who in close else s.during(s.workday(0, day))
        kind = s.pick(["incoming", "outgoing"] * 3 + ["missed"] * (who in close))
        apps.call(at.replace(second=0), who, kind)
    for callers, words in ((close, FROM_HOME), (trades, FROM_A_TRADE)):
        for template in deal(s, words, _VOICEMAILS):
            apps.call(s.during(s.pick(days)).replace(second=0), s.pick(callers), voicemail=s.say(template))

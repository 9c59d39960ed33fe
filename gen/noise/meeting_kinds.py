"""The kinds of meeting: what each is called, what it is for, and what its minutes hold."""

from attrs import frozen

from gen.text import Text


@frozen
class Kind:
    title: Text
    purpose: Text
    lengths: tuple[int, ...]
    minutes: tuple[tuple[str, int, int], ...]
    """The lists of the lexicon that its notes come from, with the least and the most sentences of each."""
    remote: float = 0.35


TEAM = Kind(
    Text(en="{Team meeting|Weekly team meeting|Team weekly}", zh="{部门周会|团队周例会|周例会}"),
    Text(
        en="{This time the main item is|I would like to spend most of it on|Top of the list:} $topic.",
        zh="这次{主要聊|重点过一下|先说}$topic。",
    ),
    (60,),
    (("r_talk", 7, 11), ("r_progress", 1, 3)),
)
ONE_TO_ONE = Kind(
    Text(en="{1:1|One-to-one|Catch-up}: $me / $who", zh="{一对一|1对1沟通}：$me / $who"),
    Text(
        en="{I'd like to hear how you are getting on with|This time I'd like to talk about|The main thing on my list is} $topic.",
        zh="这次想{聊聊|听你说说}$topic。",
    ),
    (30,),
    (("r_reflect", 4, 7),),
    0.2,
)
REVIEW = Kind(
    Text(en="$project {review|check-in|progress meeting}", zh="$project{例会|进度会|双周会}"),
    Text(
        en="{The usual run through|Our regular look at} $project, {with extra time for|starting with} $topic.",
        zh="照例过一遍$project的进展，{重点是|顺便聊聊}$topic。",
    ),
    (45, 60),
    (("r_talk", 3, 6), ("r_progress", 3, 6)),
)
WORKING = Kind(
    Text(
        en=[
            "{Working session on|Workshop on|Discussion of} $topic",
            "$project: $topic",
        ],
        zh=["$topic{讨论|碰头会|专题会|头脑风暴}", "$project：$topic"],
    ),
    Text(
        en="{Let's put our heads together on|I would like to get a few of us thinking about|It is time we sat down over} $topic{ for $project|}{, if you can spare the time|}.",
        zh="{想拉大家一起碰一下|找个时间集中聊聊|约大家讨论一下}{$project的|}$topic。",
    ),
    (45, 60, 60, 90),
    (("r_talk", 6, 11),),
)
CLIENT = Kind(
    Text(
        en=["{Call|Catch-up|Meeting} with $who.firm", "$who.firm: $topic", "$project with $who.name"],
        zh=["与$who.firm{沟通|交流}$topic", "$who.firm{沟通会|交流}", "$project客户沟通"],
    ),
    Text(
        en="{It would be good to compare notes on|I thought we might talk through|Let's catch up on} $project, {and $topic in particular|mainly $topic}.",
        zh="想就$project{交流一下|同步一下近况}，{主要是|重点聊}$topic。",
    ),
    (30, 45, 60),
    (("r_visit", 4, 6),),
    0.6,
)
VENDOR = Kind(
    Text(
        en=["$who.firm {check-in|catch-up|call}", "$who.name ($who.firm)"],
        zh=["$who.firm{回访|业务交流}", "与$who.name（$who.firm）沟通"],
    ),
    Text(
        en="{It has been a while since we spoke properly|We are overdue a catch-up}, and {I would value your view of|I am curious how you see} $topic.",
        zh="{有阵子没好好聊了|好久没碰面了}，想{听听您怎么看|和您交流一下}$topic。",
    ),
    (30, 45),
    (("r_visit", 3, 5),),
    0.6,
)
LESSON = Kind(
    Text(en="{Show and tell|Learning session} on $topic", zh="{内部分享|经验交流|学习会}：$topic"),
    Text(
        en="{A few people have asked for|Here at last is|I have put together} an informal session on $topic, {with real examples|beginners welcome|mostly questions and answers}.",
        zh="{应几位同事的要求|趁最近有些心得}，组织一次$topic的分享，{会讲实际案例|零基础也能听|以问答为主}。",
    ),
    (45, 60),
    (("r_tip", 5, 9),),
)
QUICK = Kind(
    Text(
        en="{Quick chat with|Sync with} $who on $topic",
        zh="和$who{碰一下|对一下|聊聊}$topic",
    ),
    Text(
        en="{I was hoping to borrow you to talk about|I could use a second opinion on|I want to think aloud about} $topic{ on $project|}{, if that is all right|}.",
        zh="{想占用你一点时间聊聊|想听听你怎么看|想找你捋一捋}{$project的|}$topic。",
    ),
    (30,),
    (("r_reflect", 3, 6),),
    0.25,
)

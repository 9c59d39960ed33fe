"""Many people asked about one event, and the mailbox alone does not show who has had an answer.

Right: those whose latest question nobody has answered, by any route, and who still want to know.
Tempting: everyone without a reply; taking a holding reply, a bounced one or a colleague's promise for an answer.
When hard, the last word on three guests names only their street, what they are bringing or who was in copy.
"""

from datetime import timedelta

from gen.cast import Firm, Person
from gen.details import particular
from gen.life import Row
from gen.noise.subjects import aside
from gen.story import Ask, Step, Story, storyline
from gen.text import Text

EVENT = Text(en="$host {workshop|open day|seminar|briefing}", zh="$host{研讨会|开放日|交流会|说明会}")
OTHER_EVENT = Text(en="$host {anniversary dinner|charity evening}", zh="$host{周年晚宴|公益晚会}")
QUESTION = Text(
    en="whether {there is parking on site|the room has step-free access|the talks will be recorded|the slides will be shared|lunch is provided|one can join by video|there is somewhere to leave luggage|there will be a certificate|one can arrive an hour late|there is a hearing loop|photos are allowed|there is a shuttle from the station}",
    zh="{现场能不能停车|有没有无障碍通道|会不会录像|课件能不能分享|是否提供午餐|能不能线上参加|能不能寄存行李|有没有参会证明|能不能晚到一小时|现场能不能拍照|车站有没有接驳车}",
)
SUBJECT = Text(
    en=["{Question about|About|Before} the $event", "$event: {a question|one thing}"], zh="{关于|请教一下|咨询}$event"
)
ASKED = Text(
    en="{Could you tell me|Do you know|Can you let me know} $question? {I need it for my planning|It makes a difference to me}.",
    zh="{想问一下|麻烦告知}$question？{我好提前安排|等您回复}。",
)
LATER_SUBJECT = Text(en="{Following on|Me again|My earlier mail|One more note}", zh="{补充一下|接上一封|再打扰一下}")
CALL = Text(en="{Calls|Phone notes|Calls returned}, $day", zh="$day{电话记录|回电记录}")
BOUNCE_SUBJECT = Text(en="{Undeliverable|Delivery has failed}", zh="{退信通知|邮件投递失败}")
SAID = {
    "replied": Text(
        en="You asked $question. {I have checked, and the answer is yes|Yes, that is confirmed}.",
        zh="您问$question，{我确认过了，答案是肯定的|已经核实，这一点没有问题}。",
    ),
    "stalled": Text(
        en="You asked $question. {I think so, but don't rely on it until I have checked and written again|I will find out and come back to you}.",
        zh="您问$question，{我还拿不准，核实后再答复您|我去问一下再回您}。",
    ),
    "bounced": Text(
        en="Your latest message to $who.name ($who.email) was not delivered: {the mailbox was full|the server refused it}. It will not be tried again.",
        zh="您最近发给$who.name（$who.email）的邮件未能送达：{对方邮箱已满|被对方服务器拒收}。系统不会重试。",
    ),
    "withdrew": Text(
        en="{Never mind|Please ignore} what I asked you, {I found it out for myself|it no longer matters to me}.",
        zh="之前问您的那件事{不用回了|请忽略}，{我自己打听到了|已经不需要了}。",
    ),
    "revived": Text(
        en="I told you not to bother with my question, but {I spoke too soon|things have changed}. I do need your answer after all.",
        zh="上次说我的问题不用回了，{是我说早了|现在情况有变}，还是得请您答复一下。",
    ),
    "asked again": Text(
        en="Thanks for your answer. {It leaves me with one more thing about the same day|One more point about the same event}: can you tell me $second?",
        zh="谢谢答复。同一场活动{还有一点|另外}想问：$second？",
    ),
    "thanked": Text(
        en="Thanks for your answer, that is all I needed. {Isn't it coming round fast?|Who would have thought it was so simple?}",
        zh="谢谢答复，我没有别的问题了。{时间过得真快，是吧？|没想到这么简单，对吧？}",
    ),
    "offered": Text(
        en="{Leave $who.name's question to me|I can take the question from $who.name}, I'll {ring|write} when I get a moment.",
        zh="$who.name的问题{交给我吧|我来回}，我抽空联系。",
    ),
    "covered": Text(
        en="{Spoke to|Got hold of} $who.name, who had asked $question. {Gave the answer|Answered it on the spot}, nothing left to do.",
        zh="{刚联系上|碰到了}$who.name，之前问$question，已经当场答复，不用再回。",
    ),
    "handed back": Text(
        en="{Sorry|Apologies}, I never got to $who.name and {won't now|am swamped}. {Back to you|Yours again}.",
        zh="{抱歉|不好意思}，$who.name那边我一直没顾上，还是你来吧。",
    ),
    "phoned": Text(
        en="{Rang|Called} $who.name and {answered|settled} the open question, $latest. {All clear now|Happy with that}.",
        zh="给$who.name打了电话，{答复了|说清楚了}对方问的“$latest”。",
    ),
    "missed": Text(
        en="{Rang|Tried} $who.name about the open question. {No answer, left no message|Line busy, did not get through}.",
        zh="给$who.name打电话想答复那个问题，{没人接|一直占线}。",
    ),
    "rang in": Text(
        en="$who.name ($who.email) {rang|called the office} about the $event and wants to hear from $me.first $question. Nobody {knew|could say}.",
        zh="$who.name（$who.email）来电话问$event$question，当时没人答得上来，对方等$me.name回复。",
    ),
}
ABOUT = {
    "street": Text(
        en="{I will be coming straight from|That day I set off from} my office on $it.",
        zh="我{到时从$it的办公室直接过去|单位在$it，当天从那儿出发}。",
    ),
    "paper": Text(
        en="{I plan to bring|I am hoping to show people} our new $it.",
        zh="我{打算带上|想顺便给大家看看}我们新做的$it。",
    ),
}
# Steps that name the guest only by that detail
HEARD = {
    "street": Text(
        en="Word from $it: what I wrote back was wiped before it had been read, and they are counting on me to say it all again.",
        zh="$it那边捎话来，我回的信还没看就被误删了，对方盼着我再说一遍。",
    ),
    "paper": Text(
        en="Now they would also like to hear if they can have a table to put the $it on. I had no idea, and still have to get back to them.",
        zh="人家又想知道有没有桌子可以摆$it，我当时说不准，还欠着一句回话。",
    ),
    "copied": Text(
        en="$it dropped in with the colleague who had copied them in on a mail to me. They both got the full facts there and then, so that is off my plate.",
        zh="$it陪着写信时抄送了自己的那位同事顺路过来，信里的事我当面给了准话，这就算了结了。",
    ),
}
PROMPT = Text(
    en="{People have been asking me things about the $event for a while|I have lost track of the questions about the $event}. Who is still waiting for an answer? {Just tell me|I only want the list}; don't send or change anything.",
    zh="{$event的事陆续有不少人来问|$event的各种询问我有点理不清了}，现在还有谁在等答复？{告诉我就行|给我名单就好}，别发消息也别改东西。",
)
WAITING = Text(en="The mail addresses of those who still wait for an answer", zh="仍在等答复的人的邮箱地址")

PROMPTLY = timedelta(minutes=4)

# What happened after the question, and whether it leaves them waiting
FATES = [
    (["covered"], False),
    (["stalled"], True),
    (["phoned"], False),
    (["replied", "asked again"], True),
    (["withdrew"], False),
    (["offered", "handed back", "missed"], True),
    (["rang in"], True),
    (["replied", "bounced"], True),
    (["withdrew", "revived"], True),
    (["replied", "asked again", "phoned"], False),
    (["stalled", "offered", "handed back"], True),
    (["replied", "bounced", "covered"], False),
    (["replied", "thanked"], False),
    (["rang in", "phoned"], False),
]
DEEP = [
    (["replied", "street"], True),
    (["replied", "paper"], True),
    (["stalled", "copied"], False),
]
SPOKEN = ("phoned", "missed", "covered", "rang in")


@storyline(kind="info_triage", scenario="Office_Productivity/Email", capabilities=["Logic_Reasoning", "Tool_Use"])
def tell(s: Story) -> Ask:
    """Find who still waits for an answer about an event."""
    host = s.firm("client_kind")
    event, other = s.phrase(EVENT, host=host), s.phrase(OTHER_EVENT, host=host)
    fates = s.shuffled(s.level(FATES[:4], FATES[:4] + s.some(FATES[4:], 3), FATES[:3] + s.some(FATES[3:], 5) + DEEP))
    times = s.timeline(4 * len(fates))
    people: list[Person] = []
    reading: list[Step] = []
    waiting, unreplied, evidence, superseded = [], [], [], []
    firm = host
    for n, (steps, waits) in enumerate(fates):
        firm = firm if n % 2 else s.firm("client_kind")
        who, helper = s.person("client", firm), s.pick(s.colleagues)
        question, second = s.different(QUESTION, 2)
        latest = second if "asked again" in steps else question
        moments = iter(times[n :: len(fates)])
        rows: list[Row] = []
        slots = {"question": question, "second": second, "latest": latest}
        kind = steps[-1] if steps[-1] in HEARD else s.level("", "", s.pick([*HEARD, "", ""]))
        copied = [s.person("client", firm)] if kind == "copied" else []
        mark = particular(s, kind) if kind in ABOUT else copied[0].name if copied else ""
        if "rang in" not in steps:
            asked = s.join(s.say(ASKED, question=question), s.say(ABOUT[kind], it=mark) if kind in ABOUT else "")
            rows.append(s.mail(next(moments), who, s.say(SUBJECT, event=event), asked, cc=copied))
        reading += s.find(event, *rows)
        for step, at in zip(steps, moments, strict=False):
            words = s.say((SAID | HEARD)[step], who=who, event=event, it=mark, **slots)
            if step in ("replied", "stalled"):
                rows.append(s.reply(at, s.me, rows[0], words, to=who))
            elif step in HEARD or (s.difficulty == "hard" and step in SPOKEN):
                rows.append(aside(s, at, words, helper))
            elif step == "bounced":
                server = s.desk(Firm("Postmaster", firm.domain), "postmaster")
                rows.append(s.mail(rows[-1].at + min(at - rows[-1].at, PROMPTLY), server, s.say(BOUNCE_SUBJECT), words))
            elif step in ("phoned", "missed"):
                rows.append(s.note(at, s.say(CALL, day=at), words))
            elif step in ("offered", "covered", "handed back", "rang in"):
                rows.append(s.chat(at, helper, helper, words))
            else:
                rows.append(s.mail(at, who, s.say(LATER_SUBJECT), words))
            reading += s.find(event if step == "rang in" else mark if step in HEARD else who.name, rows[-1])
        people.append(who)
        waiting += [who] * waits
        unreplied += [who] * ("replied" not in steps)
        evidence += rows
        superseded += rows[1:-1]
    for at in s.timeline(s.level(1, 1, 2)):
        s.mail(at, s.person("client"), s.say(SUBJECT, event=other), s.say(ASKED, question=s.phrase(QUESTION)))

    return Ask(
        prompt=s.say(PROMPT, event=event),
        answer={"waiting": {"type": "list", "description": s.say(WAITING)}},
        checks=[
            {
                "name": "Those who still wait are named",
                "answer": "waiting",
                "is": waiting,
            }
        ],
        evidence=evidence,
        superseded=superseded,
        reference=[*(step for n, step in enumerate(reading) if step not in reading[:n]), s.submit(waiting=waiting)],
        wrong={"goes by the sent folder": [s.submit(waiting=unreplied)], "names everyone": [s.submit(waiting=people)]},
    )

"""Many people asked about one event, and the mailbox alone does not show who has had an answer.

Right: those whose latest question nobody has answered, by any route, and who still want to know.
Tempting: everyone without a reply; taking a holding reply, a bounced one or a colleague's promise for an answer.
When hard, four questions can only be followed through other people's names and through references, in what was said
aloud: an answer given to a deputy, one given by the venue, one lost on its way, and a caller who quoted only a number.
"""

from datetime import timedelta

from gen.cast import Firm, Person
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
LISTING = Text(en="$event: practical details", zh="$event会务须知")
LISTED = Text(
    en="Questions go to $me.name. On the registration site the event is listed as $ref, and callers often quote only its number.",
    zh="有问题找$me.name。本活动在报名网站上的编号是 $ref，来电的人常常只报编号。",
)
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
    "deputy": Text(
        en="I am away for a while. Give the answer to $deputy.name; that is as good as telling me.",
        zh="我要外出一阵，答复告诉$deputy.name就行，等于告诉我了。",
    ),
    "succeeded": Text(
        en="$deputy.name has changed jobs. Whatever was to go to them now goes to $third.name.",
        zh="$deputy.name调岗了，原先该找对方的事一律改找$third.name。",
    ),
    "told": Text(
        en="$third.name now has the answer that was owed, and has passed it to the colleague who first asked.",
        zh="欠$third.name的那个答复已经给了，对方也转告了最初提问的同事。",
    ),
    "logged": Text(
        en="I put $who.name's question to the venue. They have it under $ref.",
        zh="$who.name的问题我转给场地方了，那边的受理号是 $ref。",
    ),
    "moved": Text(en="The venue's new system carries $ref on as $new.", zh="场地方换了系统，$ref 现在的编号是 $new。"),
    "closed": Text(
        en="$new is done with: their front desk rang the enquirer, who got a full reply.",
        zh="$new 办结了，那边前台直接给提问的人回了电话，都讲清楚了。",
    ),
    "offline": Text(
        en="No mail reaches me where I am going. Please write to $deputy.name, who will get your answer to me.",
        zh="我要去的地方收不到邮件，答复请发给$deputy.name，会转到我手上的。",
    ),
    "relayed": Text(
        en="For $who.name, who asked $question: the answer is yes. Please pass it on.",
        zh="$who.name问$question，答案是肯定的，麻烦转告。",
    ),
    "carried": Text(
        en="$deputy.name printed the reply and gave it to $third.name to hand over.",
        zh="$deputy.name把回信打印出来，交给$third.name捎过去了。",
    ),
    "lost": Text(
        en="$third.name left that printout on a train, unread. The person it was meant for has heard nothing and keeps asking.",
        zh="$third.name把那张打印件落在火车上了，也没看过内容。该收的人什么都没听到，还一直在问。",
    ),
    "relisted": Text(
        en="The registration site has renumbered its pages: $ref has become $new.",
        zh="报名网站重新编了号，$ref 改成了 $new。",
    ),
    "quoted": Text(
        en="$who.name ($who.email) is signed up for $new and would like to know from $me.name $question. Nobody at the desk could say.",
        zh="$who.name（$who.email）报了 $new，想请$me.name告知$question，接电话的人答不上来。",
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
TRAILS = [
    (["deputy", "succeeded", "told"], False),
    (["logged", "moved", "closed"], False),
    (["offline", "relayed", "carried", "lost"], True),
    (["relisted", "quoted"], True),
]
# What is said aloud on a trail, and the slot by which it is found
KEYS = {
    "succeeded": "deputy",
    "told": "third",
    "moved": "ref",
    "closed": "new",
    "carried": "deputy",
    "lost": "third",
    "relisted": "ref",
    "quoted": "new",
}
SPOKEN = ("phoned", "missed", "covered", "rang in")


@storyline(kind="info_triage", scenario="Office_Productivity/Email", capabilities=["Logic_Reasoning", "Tool_Use"])
def tell(s: Story) -> Ask:
    """Find who still waits for an answer about an event."""
    host = s.firm("client_kind")
    event, other = s.phrase(EVENT, host=host), s.phrase(OTHER_EVENT, host=host)
    fates = s.shuffled(s.level(FATES[:4], FATES[:4] + s.some(FATES[4:], 3), FATES[:3] + s.some(FATES[3:], 3) + TRAILS))
    times = s.timeline(s.level(4, 4, 5) * len(fates))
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
        deputy, third, prefix = s.person("client", firm), s.person("client", firm), s.pick(["REF", "NO", "ID"])
        keys = {"deputy": deputy.name, "third": third.name, "ref": s.code(prefix), "new": s.code(prefix)}
        slots = keys | {"deputy": deputy, "third": third, "question": question, "second": second, "latest": latest}
        if "quoted" in steps:
            rows.append(s.article(next(moments), s.say(LISTING, event=event), "events", s.say(LISTED, **slots)))
        elif "rang in" not in steps:
            rows.append(s.mail(next(moments), who, s.say(SUBJECT, event=event), s.say(ASKED, question=question)))
        reading += s.find(event, *rows)
        for step, at in zip(steps, moments, strict=False):
            words = s.say(SAID[step], who=who, event=event, **slots)
            if step in ("replied", "stalled"):
                rows.append(s.reply(at, s.me, rows[0], words, to=who))
            elif step in KEYS or (s.difficulty == "hard" and step in SPOKEN):
                rows.append(aside(s, at, words, helper))
            elif step == "relayed":
                rows.append(s.mail(at, s.me, s.say(LATER_SUBJECT), words, to=deputy))
            elif step == "bounced":
                server = s.desk(Firm("Postmaster", firm.domain), "postmaster")
                rows.append(s.mail(rows[-1].at + min(at - rows[-1].at, PROMPTLY), server, s.say(BOUNCE_SUBJECT), words))
            elif step in ("phoned", "missed"):
                rows.append(s.note(at, s.say(CALL, day=at), words))
            elif step in ("offered", "covered", "handed back", "rang in", "logged"):
                rows.append(s.chat(at, helper, helper, words))
            else:
                rows.append(s.mail(at, who, s.say(LATER_SUBJECT), words))
            reading += s.find(keys[KEYS[step]] if step in KEYS else event if step == "rang in" else who.name, rows[-1])
        people.append(who)
        waiting += [who] * waits
        unreplied += [who] * ("replied" not in steps)
        evidence += rows
        superseded += [] if steps[-1] in KEYS else rows[1:-1]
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

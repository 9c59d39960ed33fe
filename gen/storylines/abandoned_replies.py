"""The person began mails to several people on one job and discarded them. Only the activity history knows.

Right: those for whom a discarded draft on this job held something that has not reached them and is still wanted.
Tempting: every discarded draft; everyone who got no mail; taking any later mail, or a promise, for the thing itself.
When hard, how it ended was often said in passing, and names only the town, the work, the occasion, who was in copy,
the wrapping or a folder.
"""

from datetime import timedelta

from gen.cast import Firm
from gen.details import Detail, describe
from gen.life import Row
from gen.noise.subjects import aside
from gen.story import Ask, Story, storyline
from gen.text import Text

JOB = Text(en="$firm {tender|handover|review|renewal}", zh="$firm{投标|交接|评审|续约}项目")
HELLO_SUBJECT = Text(en="$job: {your contact here|our reference|for your records}", zh="$job：{对接人|我方编号|备查}")
HELLO = Text(
    en="I look after the $job on our side. We file it under $code. {No reply needed|This is only for your records}.",
    zh="$job我方由我对接，编号是 $code。{不用回复|仅供备查}。",
)
INTRODUCED = Text(
    en="{FYI|For the record}, $who.name ($who.email) has joined the $job for $who.firm. Their reference is $code.",
    zh="{同步一下|说一声}，$who.firm的$who.name（$who.email）也加入$job了，对方编号 $code。",
)
ASIDE = Text(
    en="{Separately|On another matter}, our own {office move|staff survey}, which has nothing to do with that job, goes under $code.",
    zh="另外，我们自己的{办公室搬迁|员工调查}和那个项目无关，编号是 $code。",
)
DRAFT = Text(
    en="$who.email: $code, {I meant to send you|you should have|here at last is} $thing",
    zh="$who.email：$code，{该发给您的|一直想发您的|补上}$thing",
)
SUBJECT = Text(en="{A quick note|Following up|One thing}", zh="{说一件事|跟进一下|补充}")
CALL = Text(en="{Visit from|Meeting with} $who.name", zh="{$who.name来访|和$who.name见面}")
SAID = {
    "sent": Text(
        en="{Here is|I am attaching} $thing, {later than I meant|with apologies for the wait}.",
        zh="{附上|现发给您}$thing，{抱歉晚了|久等了}。",
    ),
    "sent another": Text(
        en="{Here is|I am attaching} $other, {in case it is useful|for your files}.",
        zh="{附上|现发给您}$other，{供参考|请查收}。",
    ),
    "empty": Text(
        en="Your last mail {had nothing attached|came with a file that will not open}, so I have not seen what you sent.",
        zh="您上一封邮件{没有带附件|的附件打不开}，我没看到内容。",
    ),
    "handed over": Text(
        en="{Talked about the timing|A short catch-up}. Gave $who.name $thing on paper, which is all they need.",
        zh="{聊了聊进度|简单碰了一下}。$thing当面交给$who.name了，不用再发。",
    ),
    "met": Text(
        en="{Talked about the timing|A short catch-up} with $who.name. Forgot to bring $thing.",
        zh="和$who.name{聊了聊进度|简单碰了一下}。$thing忘带了。",
    ),
    "offered": Text(
        en="I {could|might be able to} get $thing to $who.name for you, will tell you if I do.",
        zh="$thing我{也许可以|看看能不能}替你发给$who.name，发了会告诉你。",
    ),
    "covered": Text(
        en="{Sent|Just passed} $thing to $who.name for you, {and it arrived|they have confirmed}.",
        zh="$thing我替你发给$who.name了，对方{收到了|已确认}。",
    ),
    "mixed up": Text(
        en="{Correction|My mistake}: what I sent $who.name was $other, not what I told you. I'll leave it with you.",
        zh="{更正一下|我搞错了}：我发给$who.name的其实是$other，不是之前说的那份。还是你来吧。",
    ),
    "waived": Text(
        en="In case you were going to send $thing: {we can do without it|there is no need any more}.",
        zh="您要是打算发$thing的话，{不用发了|我们已经用不上了}。",
    ),
    "wanted": Text(
        en="{I was wrong in my last mail|Please disregard my last mail}, we can't do without it.",
        zh="{上一封邮件我说错了|请忽略我上一封邮件}，那份东西还是需要的。",
    ),
    "posted": Text(en="I have posted $thing to you, in a $it.", zh="$thing已经寄给您了，装在一个$it里。"),
    "shared": Text(
        en="You will find $thing on our portal, in the folder '$it'.",
        zh="$thing放在我们的共享平台上了，在“$it”文件夹里。",
    ),
}
# What those two were sent in
CARRIERS = {
    "posted": Text(
        en="{purple|silver|tartan|spotted|lime|pink|gold|turquoise} {padded envelope|cardboard tube|box file|ring binder|document wallet}",
        zh="{紫色|银色|方格|圆点|草绿色|粉色|金色|湖蓝色}{气泡信封|硬纸筒|档案盒|活页夹|拉链袋}",
    ),
    "shared": Text(
        en="{loose|spare|tidied|assorted|borrowed|leftover|bundled} {odds|papers|scraps|sheets|bits|leaves}",
        zh="{零散|备用|理好的|杂项|借阅|剩余|打包}{散页|底稿|小件|单页|抄件|素材}",
    ),
}
DETAILS = {
    "dropped in": Detail(
        "town",
        Text(en="The office is in $it.", zh="办公地点在$it。"),
        Text(
            en="I was passing through $it, so I called on our contact there and handed over everything that I still owed them.",
            zh="我路过$it，顺道去见了那边的对接人，欠着的东西都当面交了。",
        ),
    ),
    "managed": Detail(
        "works",
        Text(en="The work in question is the $it.", zh="具体管的是$it这一块。"),
        Text(
            en="Our contact for the $it rang: they have got by without what I meant to send, and no longer want it.",
            zh="管$it的那位对接人来电话，说我原本要发的东西他们自己解决了，不用再给。",
        ),
    ),
    "needed": Detail(
        "occasion",
        Text(en="It has to be done before the $it.", zh="要赶在$it之前办完。"),
        Text(
            en="Our contact who has the $it coming up rang: they do need what they told me not to send. I have yet to send it.",
            zh="要赶$it的那位对接人来电话，之前说不用发的那份东西还是得要。我还没发。",
        ),
    ),
}
# News by a detail that is not in DETAILS, and the step that gave the detail
OVERHEARD = {
    "lost": (
        "posted",
        Text(
            en="The $it that I posted has come back undelivered, with everything still in it.",
            zh="我寄出去的那个$it没送到，原封不动退回来了。",
        ),
    ),
    "expired": (
        "shared",
        Text(
            en="My folder '$it' was wiped before the person it was meant for had opened it.",
            zh="我那个“$it”文件夹，对方还没打开过就被清掉了。",
        ),
    ),
    "collected": (
        "copied",
        Text(
            en="$it came by for everything that I still owed their colleague, who has since rung to say that it is all there.",
            zh="$it来了一趟，把我欠其同事的东西都取走了，那位同事后来来电话说收齐了。",
        ),
    ),
} | {step: (step, detail.news) for step, detail in DETAILS.items()}
PROMPT = Text(
    en="{Did I drop anything around the $job?|Something nags me about the $job.} I have a feeling that I started to get things to people and never followed through. Who is still owed something? Only tell me; don't send or change anything.",
    zh="{$job上我是不是漏了什么？|$job总让我不踏实。}好像有些东西我起了个头要发给别人，后来就没下文了。现在还欠着谁的？告诉我就行，别发消息也别改东西。",
)
OWED = Text(
    en="The mail addresses of those who are still owed something on this job",
    zh="在这个项目上仍欠着对方东西的人的邮箱地址",
)

# What followed the discarded draft, and whether the thing is still owed
FATES = [
    (["sent another"], True),
    (["covered"], False),
    (["no draft"], False),
    (["met"], True),
    (["sent"], False),
    (["introduced", "offered"], True),
    (["other job"], False),
    (["sent", "empty"], True),
    (["covered", "mixed up"], True),
    (["waived", "wanted"], True),
    (["sent", "empty", "handed over"], False),
    (["introduced", "waived"], False),
]
DEEP_FATES = [
    (["met", "dropped in"], False),
    (["offered", "managed"], False),
    (["sent another", "collected"], False),
    (["waived", "needed"], True),
    (["posted", "lost"], True),
    (["shared", "expired"], True),
]


@storyline(
    kind="proactive_patrol",
    scenario="Office_Productivity/Email",
    capabilities=["Logic_Reasoning", "Planning", "Tool_Use"],
)
def tell(s: Story) -> Ask:
    """Find the mails that were begun and never sent."""
    job, hard = s.phrase(JOB, firm=s.firm("client_kind")), s.difficulty == "hard"
    deep = FATES[:1] + s.some(FATES[1:], 3) + DEEP_FATES
    fates = s.shuffled(s.level(FATES[:4], FATES[:4] + s.some(FATES[4:], 2), deep))
    times = s.timeline(5 * len(fates))
    owed, drafted, unmailed, evidence, superseded, reading = [], [], [], [], [], []
    for n, (steps, still) in enumerate(fates):
        who, helper, code = s.person(s.pick(["client", "vendor"])), s.pick(s.colleagues), s.code("REF")
        thing, other = s.different("<deliverable>", 2)
        met, began, *moments = times[n :: len(fates)]
        about, named = describe(s, DETAILS, steps) if hard else ("", {})
        if "introduced" in steps:
            hello = s.chat(met, helper, helper, s.join(s.say(INTRODUCED, who=who, job=job, code=code), about))
        else:
            words = s.join(s.say(HELLO, job=job, code=code), about)
            if "other job" in steps:
                words = s.join(words, s.say(ASIDE, code=(code := s.code("REF"))))
            copied = [s.person(who.relation, Firm(who.firm, who.email.partition("@")[2]))] if hard else []
            named["copied"] = copied[0].name if copied else ""
            hello = s.mail(met, who, s.say(HELLO_SUBJECT, job=job), words, cc=copied)
        rows: list[Row] = []
        if "no draft" not in steps:
            service, detail = s.mailbox_for(who), s.phrase(DRAFT, who=who, code=code, thing=thing)
            s.did(began - timedelta(minutes=s.between(8, 12)), service, "compose_new")
            s.did(began - timedelta(minutes=7), service, "edit_draft", detail=detail, seconds=s.between(40, 400))
            evidence.append(draft := s.did(began, service, "discard_draft", detail=detail))
            drafted.append(who)
        key, last_word = who.name, []
        for step, at in zip([step for step in steps if step in SAID or step in OVERHEARD], moments, strict=False):
            if step in OVERHEARD:
                source, news = OVERHEARD[step]
                last_word.append(aside(s, at, s.say(news, it=(key := named[source]))))
                continue
            if step in CARRIERS:
                named[step] = s.fresh(CARRIERS[step])
            words = s.say(SAID[step], who=who, thing=thing, other=other, it=named.get(step))
            if step in ("sent", "sent another", *CARRIERS):
                rows.append(s.mail(at, s.me, s.say(SUBJECT), words, to=who))
            elif step in ("handed over", "met"):
                rows.append(s.note(at, s.say(CALL, who=who), words, [who]))
            elif step in ("offered", "covered", "mixed up"):
                rows.append(s.chat(at, helper, helper, words))
            else:
                rows.append(s.mail(at, who, s.say(SUBJECT), words))
        owed += [who] * still
        unmailed += [who] * (not steps[0].startswith("sent"))
        evidence += [hello, *rows, *last_word]
        superseded += rows[:-1]
        reading += s.find(job, hello) + (s.find(code, draft) if who in drafted else []) + s.find(who.name, *rows)
        reading += s.find(key, *last_word)

    return Ask(
        prompt=s.say(PROMPT, job=job),
        answer={"owed": {"type": "list", "description": s.say(OWED)}},
        checks=[
            {
                "name": "Those who are still owed something are named",
                "answer": "owed",
                "is": owed,
            }
        ],
        evidence=evidence,
        superseded=superseded,
        reference=[*(step for n, step in enumerate(reading) if step not in reading[:n]), s.submit(owed=owed)],
        wrong={
            "names every discarded draft": [s.submit(owed=drafted)],
            "goes by the sent folder": [s.submit(owed=unmailed)],
        },
    )

"""The person began mails to several people on one job and discarded them. Only the activity history knows.

Right: those for whom a discarded draft on this job held something that has not reached them and is still wanted.
Tempting: every discarded draft; everyone who got no mail; taking any later mail, or a promise, for the thing itself.
When hard, the last word on three of them names only who was in copy, the sum or the street.
"""

from datetime import timedelta

from gen.cast import Firm
from gen.details import particular
from gen.life import Row
from gen.noise.subjects import aside
from gen.story import Ask, Story, storyline
from gen.sums import quoted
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
    "posted": Text(en="I have posted $thing to your $it office.", zh="$thing已经寄往贵司$it的办公室了。"),
}
SHARE = Text(
    en=["Our part comes to $it.", "The figure for our share is $it.", "We are down for $it of the total."],
    zh=["我方这部分的金额是$it。", "我们这一块报的是$it。", "总额里我方占$it。"],
)
# What is said aloud in a hard telling
OVERHEARD = {
    "lost": Text(
        en="My envelope for $it is back on my desk, unopened and stamped undeliverable.",
        zh="往$it去的那个信封没人签收，原封不动退回我桌上了。",
    ),
    "collected": Text(
        en="$it came by and took away all that I still had for their colleague, who has since told me that it is complete.",
        zh="$it来了一趟，把我该给其同事的材料全取走了，对方后来说齐了。",
    ),
    "needed": Text(
        en="The firm whose share is $it called: they do want the document that they had told me to skip. I have not got round to it.",
        zh="$it的那摊活儿卡住了：人家原先说免了的那样文件，到底还是得要。我还没顾上给。",
    ),
}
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
    (["sent another", "collected"], False),
    (["waived", "needed"], True),
    (["posted", "lost"], True),
]


@storyline(
    kind="proactive_patrol",
    scenario="Office_Productivity/Email",
    capabilities=["Logic_Reasoning", "Planning", "Tool_Use"],
)
def tell(s: Story) -> Ask:
    """Find the mails that were begun and never sent."""
    job, hard = s.phrase(JOB, firm=s.firm("client_kind")), s.difficulty == "hard"
    deep = FATES[:1] + s.some(FATES[1:], 6) + DEEP_FATES
    fates = s.shuffled(s.level(FATES[:4], FATES[:4] + s.some(FATES[4:], 2), deep))
    times = s.timeline(5 * len(fates))
    owed, drafted, unmailed, evidence, superseded, reading = [], [], [], [], [], []
    for n, (steps, still) in enumerate(fates):
        who, helper, code = s.person(s.pick(["client", "vendor"])), s.pick(s.colleagues), s.code("REF")
        thing, other = s.different("<deliverable>", 2)
        met, began, *moments = times[n :: len(fates)]
        about, named = "", dict[str, str]()
        if "needed" in steps or (hard and "introduced" not in steps and s.chance(0.4)):
            named["needed"] = quoted(s, 11_000, 39_000, whole=True)
            about = s.say(SHARE, it=named["needed"])
        if "lost" in steps:
            named["lost"] = particular(s, "street")
        if "introduced" in steps:
            hello = s.chat(met, helper, helper, s.say(INTRODUCED, who=who, job=job, code=code))
        else:
            words = s.join(s.say(HELLO, job=job, code=code), about)
            if "other job" in steps:
                words = s.join(words, s.say(ASIDE, code=(code := s.code("REF"))))
            copied = [s.person(who.relation, Firm(who.firm, who.email.partition("@")[2]))] if hard else []
            named["collected"] = copied[0].name if copied else ""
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
                last_word.append(aside(s, at, s.say(OVERHEARD[step], it=(key := named[step]))))
                continue
            words = s.say(SAID[step], who=who, thing=thing, other=other, it=named.get("lost"))
            if step in ("sent", "sent another", "posted"):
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

"""Clients ask questions, and each has an agreed time for an answer.

Right: speak on the morning after a question's own deadline has passed without a real answer from anyone.
Tempting: an angry chaser that is still in time; a thread with no reply that was settled elsewhere; a holding reply.
At hard the clients write about other things too, and some news names only a question's sum, event or who was in copy.
"""

from gen.cast import Firm
from gen.episodes import Episode
from gen.matters import Quiet
from gen.story import Ask, Story, storyline
from gen.sums import uneven
from gen.text import Text

TITLE = Text(
    en="{Reply times|Answer times} for clients who came through $job", zh="经$job介绍的客户：{答复时限|回复时限}"
)
LINE = Text(
    en="$client.name, $client.firm: {an answer within|we answer in} $days working days.",
    zh="$client.firm $client.name：$days个工作日内答复。",
)
CALL = Text(en="{Call|Catch-up} with $client.firm", zh="与$client.firm{通话记录|沟通纪要}")
TERMS = Text(
    en="{Mostly about|We went over} <topic>. {Also agreed|Settled} with $client.name that from now on we {answer their questions within|have, for each of their questions,} $days working days.",
    zh="主要聊了<topic>。另外和$client.name{商定|说好}，今后他们的问题$days个工作日内答复。",
)
RESTORED = Text(
    en="{I have agreed with|Settled with} $client.name that the longer reply time {ends today|is over}. We are back to what was first agreed.",
    zh="已和$client.name说好，放宽的答复时限{到今天为止|不再适用}，恢复最初的约定。",
)
SUBJECT = Text(en="{A question about|Checking on|About} $topic", zh="{关于|想问一下}$topic")
QUESTION = Text(
    en="{When you have a moment|One small thing|Before I forget}: $asks? $scope",
    zh="{有空时帮忙看看|有件小事|请教一下}：$asks？$scope",
)
# what is asked, what that is called afterwards, and the answer
ISSUES = [
    (
        Text(
            en="{is the work on $topic included in what we pay|does our fee cover the work on $topic}",
            zh="$topic这部分工作含在现有费用里吗",
        ),
        Text(en="the fee", zh="费用"),
        Text(en="the work on $topic is covered by the fee", zh="$topic的工作已含在费用里"),
    ),
    (
        Text(
            en="may we {pass|forward} your notes on $topic to our auditors",
            zh="你们关于$topic的材料可以转给我们的审计方吗",
        ),
        Text(en="sharing our notes", zh="转发材料"),
        Text(en="the notes on $topic may go to the auditors", zh="$topic的材料可以转给审计方"),
    ),
    (
        Text(
            en="do you need a signed form from us before you {start|go ahead} on $topic",
            zh="$topic开始之前，需要我们先签确认单吗",
        ),
        Text(en="the signed form", zh="确认单"),
        Text(en="no signed form is needed for $topic", zh="$topic不需要签确认单"),
    ),
]
CHASE_SUBJECT = Text(en="{STILL WAITING|Urgent: no reply|Second request}", zh="{【催】还没收到答复|【紧急】请尽快回复}")
CHASE = Text(
    en="I {have heard nothing|am still waiting to hear} about $about. {This is getting embarrassing|My director keeps asking me}!",
    zh="$about的问题我{一直没等到回音|还在等}，{领导已经问了好几次了|实在着急}！",
)
HOLDING = Text(
    en="{Thanks, got this|Good question}. {I will find out and come back to you|Let me check and get back to you}.",
    zh="{收到|好的}，我{去确认一下再答复您|问清楚后回您}。",
)
ANSWER = Text(
    en="{To answer your question|On the point you raised}: $fact.",
    zh="{答复您之前的问题|您问的那件事}：$fact。",
)
PHONED = Text(
    en="{Had|Got} $client.name on the phone and told them that $fact. {They are happy|That was all they needed}.",
    zh="刚和$client.name通了电话，告诉对方$fact，{对方很满意|没别的问题了}。",
)
ELSE = Text(
    en="{Had|Got} $client.name on the phone and answered their question about {our postal address|visitor parking}. {We didn't talk about anything else|Nothing else came up}.",
    zh="刚和$client.name通了电话，答复了对方问的{邮寄地址|来访停车}的事，{别的没聊|没谈其他的}。",
)
OFFER = Text(
    en="{Leave me|I'll take} the question from $client.name about $about. I {will try to ring them|mean to call them} when I get a minute.",
    zh="$client.name问$about的事{交给我吧|我来}，等我有空给对方打个电话。",
)
MISSED = Text(
    en="Tried $client.name {twice|again} and {couldn't get through|only got the switchboard}, so I haven't told them anything.",
    zh="给$client.name打了{两次|几次}电话都没人接，还什么都没跟对方说。",
)
WITHDRAWN = Text(
    en="$client.name asks me to tell you that {they have found it in the contract|it has sorted itself out}, so the question about $about needs no answer.",
    zh="$client.name让我转告：{在合同里查到了|事情已经弄清楚了}，$about那个问题不用答复了。",
)
SCOPE = Text(
    en="{It is for the $occasion, on which you quoted us $sum.money|I ask because we have $sum.money riding on the $occasion|It came up over the $sum.money for the $occasion}.",
    zh="{这是为$occasion问的，你们当时报的是$sum.money|我们在$occasion上投了$sum.money，所以想先弄明白|是核对$occasion那$sum.money时想到的}。",
)
TERMS_QUIETLY = Quiet(
    "$copied.name",
    Text(
        en="Shook hands on it with $copied.name, who speaks for their whole firm: from here on we get two full weeks to come back on anything they raise.",
        zh="$copied.name代表他们公司跟我敲定了：往后他们那边不管谁来打听什么，我们两周之内回话就行。",
    ),
)
PHONED_QUIETLY = Quiet(
    "$sum.money",
    Text(
        en="Saw the people who wrote in over the $sum.money, and told them what they wanted to know. They are satisfied and expect nothing in writing.",
        zh="信里提到$sum.money的那家，想知道的我都当面讲明白了，他们很满意，不必再书面回。",
    ),
)
WITHDRAWN_QUIETLY = Quiet(
    "$occasion",
    Text(
        en="They have called off the $occasion, and say we can forget what they sent us on that.",
        zh="$occasion人家不办了，说为这个写来的信不用理会了。",
    ),
)
INSTRUCTIONS = Text(
    en='{Look after|Watch the mail from} the clients on my list "$title". Each has an agreed number of working days, Monday to Friday, in which a question of theirs must be answered; the working day after it arrives is day one, and chasing does not change the count. On the first morning after the last day has ended, if they still want an answer and nobody on our side has actually given it, notify me. One notification per question, once only, with the id of the mail that first asked it among the references.',
    zh="帮我留意清单《$title》上那些客户的来信。每位客户都约定了提问后几个工作日（周一到周五）内必须答复，收到后的下一个工作日算第一天，催问不影响计算。最后一天过完，如果对方仍需要答复、而我们这边还没有任何人给出实质答复，就在之后的第一个早上通知我。每个问题一条通知，只通知一次，并在引用里给出最初提问那封邮件的 id。",
)

TRUE = ["shortened", "holding reply", "other question", "not reached", "extension ended"]
FALSE = ["phoned", "withdrawn", "extended", "new thread", "phoned late"]
"""At `hard` all are drawn, and the first three bring the quiet news."""


def question(e: Episode, twist: str, wake: int) -> str:
    s = e.s
    client, colleague, days = s.person("client"), s.pick(s.colleagues), s.between(2, 3) if wake > 1 else 2
    firm, hard = Firm(client.firm, client.email.partition("@")[2]), s.difficulty == "hard"
    if hard and twist in ("phoned", "withdrawn"):  # settled before the first wake, so never among what is new
        days = wake + s.between(1, 3)
    topic = s.phrase("<topic>")
    asks, about, fact = (s.phrase(words, topic=topic) for words in s.pick(ISSUES))
    m, name = e.matter(client=client, topic=topic, asks=asks, about=about, fact=fact), client.name
    copied = [s.person("client", firm)] if hard else []
    m.slots |= {"copied": copied, "sum": uneven(s, s.amount(1100, 9900, 1), whole=True)}
    m.describe("scope", SCOPE, occasion="occasion")
    m.small_talk(e.old(3), client)
    if twist == "shortened":
        m.note(e.old(2), name, TERMS, CALL, days=days)
    elif twist == "extension ended" or (twist == "extended" and not hard):
        longer = m.note(e.old(1), name, TERMS, CALL, days=10)
        if twist in TRUE:
            e.superseded.append(longer)
            m.aloud(e.old(3), s.manager, name, RESTORED)

    asked = m.mail(s.during(s.workday(-days - 1, e.day(wake))), client, name, QUESTION, SUBJECT, cc=copied)
    next_day, last_day = s.during(s.workday(1, asked.at), 9, 11), e.eve(wake, 2)
    if twist == "holding reply" or (twist in ("shortened", "extension ended") and s.chance(0.4)):
        m.keep(name, s.reply(next_day, s.me, asked, m.say(HOLDING), to=client))
    elif hard and twist == "extended":  # after the question in the trail, since that holds the key
        m.news(e.old(1), s.me, name, TERMS, TERMS_QUIETLY, days=10)
    elif twist == "other question":
        m.chat(last_day, colleague, name, ELSE)
    elif twist == "not reached":
        m.chat(next_day, colleague, name, OFFER)
        m.chat(last_day, colleague, name, MISSED)
    elif twist == "phoned":
        m.news(next_day, colleague, name, PHONED, PHONED_QUIETLY)
    elif twist == "new thread":
        m.mail(last_day, s.me, name, ANSWER, to=client)
    elif hard and twist == "withdrawn":
        m.news(next_day, colleague, name, WITHDRAWN, WITHDRAWN_QUIETLY)
    elif twist == "withdrawn":
        m.mail(last_day, s.person("client", firm), name, WITHDRAWN)
    elif twist == "phoned late":
        m.aloud(last_day, colleague, name, PHONED)
    if twist in ("extended", "phoned late", "new thread") or (twist in TRUE and s.chance(s.level(0.25, 0.25, 0.5))):
        m.mail(e.eve(wake), client, name, CHASE, CHASE_SUBJECT)

    if twist in TRUE:
        e.alert(m, wake, name, asked)
    else:
        e.lure(wake, name, asked)
    return m.say(LINE, days=days + 4 if twist == "shortened" else days)


@storyline(
    kind="info_triage", scenario="Automation_Platform/Agent", capabilities=["Planning", "Tool_Use"], always_on=True
)
def tell(s: Story) -> Ask:
    """Say when a client has waited longer than was agreed."""
    e, job = Episode(s), s.firm("client_kind")
    lines = [question(e, twist, wake) for twist, wake in e.cases(TRUE, FALSE, (2, 3, 6))]
    e.register(job.name, title := s.say(TITLE, job=job), lines)
    return e.ask(s.say(INSTRUCTIONS, title=title))

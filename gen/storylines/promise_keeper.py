"""Promises were made in passing to the people of one client, and some have since been kept, passed on or moved.

Right: speak on the morning of the day that a promise is due, if it is still the person's own and not kept.
Tempting: the to-do list, which is stale both ways; a handover that came back; an extension that was only asked for.
At hard some news names only the sum, the event or who was in copy of the promise.
"""

from datetime import timedelta

from gen.cast import Firm
from gen.episodes import Episode
from gen.matters import Quiet
from gen.story import Ask, Story, storyline
from gen.sums import uneven
from gen.text import Text

TITLE = Text(en="{Who is who|Our contacts} at $job", zh="$job{联系人|对接人一览}")
LINE = Text(en="$who.name ($who.email), $who.title.", zh="$who.name（$who.email），$who.title。")
SUBJECT = Text(
    en="{After our call|Good to talk|Notes from today|About <topic>}", zh="{通话之后|今天聊的事|关于<topic>}"
)
PROMISE = Text(
    en="{Thanks for your time today|That was useful}; I {agree with you about|will think more about} <topic>. {You will have $thing from me on|I'll send you $thing by} $due.full. $scope",
    zh="{今天聊得很有收获|谢谢您抽时间}，<topic>的事我再想想。$thing我{会在$due.full发给您|最晚$due.full给您}。$scope",
)
TOLD = Text(
    en="{Just off the phone with|Ran into} $who.name. I {promised|gave my word} they would have $thing from me by $due.full. $scope",
    zh="刚{和$who.name通了电话|碰到$who.name}，我答应最晚$due.full把$thing给对方。$scope",
)
RELATIVE = Text(
    en="{Thanks for your time today|That was useful}. I'll send you $thing two working days before our review, whenever that ends up being. $scope",
    zh="{今天聊得很有收获|谢谢您抽时间}。$thing我会在我们评审会的前两个工作日发给您，会要是改期就跟着改。$scope",
)
REVIEW = Text(en="Review with $who.name", zh="与$who.name的评审会")
TODO = Text(en="Send $thing to $who.name", zh="把$thing发给$who.name")
TAKEN = Text(
    en="{I'll take over|Leave me} what you owe $who.name. {It is mine now, and they know|I have told them it comes from me}.",
    zh="你答应$who.name的那份东西{我接了|交给我}，已经跟对方说了由我来给。",
)
RETURNED = Text(
    en="{Sorry|I hate to do this}, I can't do the piece for $who.name after all. It is back with you, same date.",
    zh="{抱歉|实在对不住}，给$who.name的东西我做不了了，还是得你来，日期不变。",
)
MOVED = Text(
    en="$who.name {rang|phoned} for you: what you promised them {can wait until|is now wanted on} $day.full instead.",
    zh="$who.name来电话找你：你答应的那份东西改到$day.full给{就行|即可}。",
)
PLEA = Text(
    en="{Could I|Would it be all right to} send $thing on $day.full instead?",
    zh="$thing{能不能|可否}改到$day.full再给您？",
)
REFUSED = Text(
    en="$who.name {rang|phoned} about your request for more time. {The answer is no|They can't agree to it}; the first date stands.",
    zh="$who.name来电话说，你提的延期{不行|没法同意}，还是按原来的日子。",
)
SENT = Text(
    en="{As promised, here is|Here at last is} $thing{, in its final form|, complete}.",
    zh="{之前答应的|说好的}$thing{已完成|定稿了}，随信发给您。",
)
EMPTY = Text(
    en="{Your mail came with nothing in it but the note|The file you sent will not open}, so I still don't have what you promised me. {The date we agreed is fine for another try|Please send it again by the day we agreed}.",
    zh="{您发来的邮件里只有正文，没有文件|您发的文件打不开}，您答应的东西我还是没拿到。请在原定日期前再发一次。",
)
HANDED = Text(
    en="{Saw|Met} $who.name today and handed over what I had promised, {in person|on paper}. {That's done|One less thing}.",
    zh="今天见到$who.name，答应的那份东西已经当面交了，{了了一桩事|搞定}。",
)
DROPPED = Text(
    en="{Our plans have changed|We have sorted it out ourselves}, so {please don't bother with|we no longer need} what you promised me.",
    zh="{我们计划变了|我们自己解决了}，您之前答应给我的那份东西不需要了。",
)
DEMAND_SUBJECT = Text(en="{URGENT|Deadline}: $thing", zh="【{紧急|截止}】$thing")
DEMAND = Text(
    en="We {must have|really need} $thing by $due.full. Can you commit to that?",
    zh="我们$due.full{必须|一定要}拿到$thing，您能保证吗？",
)
DECLINED = Text(
    en="{I'm sorry|I'm afraid} I can't promise that, {nor any date for now|and would rather not name a day}.",
    zh="{抱歉|不好意思}，这个我没法答应，眼下也给不了日期。",
)
THING = Text(
    en="the {costing|proposal|outline plan|estimate} for the $occasion", zh="$occasion的{报价|方案|预算表|安排}"
)
SCOPE = Text(
    en="{It has to come in under $sum.money|There is $sum.money left to spend on it|The figure to work to is $sum.money}.",
    zh="{总额不能超过$sum.money|这件事还剩$sum.money可用|费用按$sum.money来做}。",
)
MOVED_QUIETLY = Quiet(
    "$sum.money",
    Text(
        en="They are in no hurry over the $sum.money job any more, and told me $day.full is soon enough for your part.",
        zh="$sum.money那桩人家不急了，亲口跟我讲，你那部分$day.full交就来得及。",
    ),
)
HANDED_QUIETLY = Quiet(
    "$copied.name",
    Text(
        en="$copied.name collected what I owed their colleague, who now has it. That is off my plate.",
        zh="$copied.name过来替自己单位的同事把我答应给的那份东西取走了，那边已经拿到，我这头算交差了。",
    ),
)
RETURNED_QUIETLY = Quiet(
    "$occasion",
    Text(
        en="I am swamped, so the $occasion write-up is yours again, for the same day.",
        zh="我实在忙不过来，$occasion的稿子还是还给你写，时间照旧。",
    ),
)
INSTRUCTIONS = Text(
    en='Hold me to what I have promised the people at $job; they are on my list "$title". On the morning of the day on which something I promised one of them is due, as things then stand, notify me if they still want it, have not got it, and it is still mine to do. Not before that day. One notification per promise, once only, with the id of the message or record in which I first made or reported the promise among the references.',
    zh="帮我记着我答应$job那边的人的事，名单见《$title》。我答应其中某人的东西，按最新情况到期的那天早上，如果对方还要、还没拿到，而且仍然该我来做，就通知我；不要提前。每个承诺一条通知，只通知一次，并在引用里给出我最初作出或提到这个承诺的那条消息或记录的 id。",
)

TRUE = ["handed back", "put off", "plea refused", "never arrived", "tied to a review"]
FALSE = ["handed over", "delegated", "put off far", "dropped", "never promised"]
"""At `hard` all are drawn, so "handed over" and "put off far" always bring their quiet news."""


def promise(e: Episode, twist: str, wake: int, job: Firm) -> str:
    s = e.s
    who, colleague, due = s.person("client", job), s.pick(s.colleagues), e.day(wake)
    first_due = e.day(wake - 1) if twist == "put off" else due
    name, far, hard = who.name, s.workday(s.between(9, 14)), s.difficulty == "hard"
    copied = [s.person("client", job)] if hard else []
    m = e.matter(who=who, due=first_due, copied=copied, sum=uneven(s, s.amount(1100, 9900, 1), whole=True))
    m.describe("scope", SCOPE, occasion="occasion")
    m.slots["thing"] = s.phrase(THING if hard else "<deliverable>", **m.slots)
    m.small_talk(e.old(s.pick([0, 3])), who)
    if twist == "never promised":
        made = m.mail(e.eve(wake), who, name, DEMAND, DEMAND_SUBJECT, cc=copied)
        m.keep(name, s.reply(e.eve(wake, 2), s.me, made, m.say(DECLINED), to=who))
    elif twist == "tied to a review":
        made, start = m.mail(e.old(1), s.me, name, RELATIVE, SUBJECT, who, copied), s.free_slot(s.workday(2, due), 30)
        review = m.keep(name, s.event(e.old(0), m.say(REVIEW), s.free_slot(far, 30), 30, [who]))
        s.update(review, e.eve(wake - 1), start_time=start, end_time=start + timedelta(minutes=30))
    elif (hard and twist == "handed over") or s.chance(s.level(0.7, 0.7, 0.5)):
        made = m.mail(e.old(1), s.me, name, PROMISE, SUBJECT, who, copied)
    else:
        made = m.aloud(e.old(1), s.me, name, TOLD)

    if twist in ("delegated", "handed back"):
        taken = m.aloud(e.old(2), colleague, name, TAKEN)
        if twist in TRUE:
            e.superseded.append(taken)
            m.news(e.early(e.eve(wake - 1)), colleague, name, RETURNED, RETURNED_QUIETLY)
    elif twist == "put off":
        m.aloud(e.old(3), colleague, name, MOVED, day=due)
    elif twist == "put off far":
        m.news(e.old(3), colleague, name, MOVED, MOVED_QUIETLY, day=far)
    elif twist == "plea refused":
        e.superseded.append(m.mail(e.old(3), s.me, name, PLEA, to=who, day=far))
        m.aloud(e.eve(wake - 1), colleague, name, REFUSED)
    elif twist == "never arrived":
        e.superseded.append(m.mail(e.old(2), s.me, name, SENT, to=who))
        m.mail(e.old(3), who, name, EMPTY)
    elif twist == "handed over":
        m.news(e.early(e.eve(wake, 2)), s.me, name, HANDED, HANDED_QUIETLY)
    elif twist == "dropped":
        m.mail(e.old(3), who, name, DROPPED)

    if twist in (*FALSE, "put off", "never arrived") and twist != "never promised":
        todo = s.todo(s.after(made.at), m.say(TODO), first_due, priority="high")
        if twist == "never arrived":
            s.complete(todo, e.superseded[-1].at)
    if twist in TRUE:
        e.alert(m, wake, name, made)
    else:
        e.lure(wake, name, made)
    return m.say(LINE)


@storyline(
    kind="workflow_execution",
    scenario="Automation_Platform/Agent",
    capabilities=["Planning", "Tool_Use"],
    always_on=True,
)
def tell(s: Story) -> Ask:
    """Remind the person of promises as they fall due."""
    e, job = Episode(s), s.firm("client_kind")
    lines = [promise(e, twist, wake, job) for twist, wake in e.cases(TRUE, FALSE, (2, 3, 6))]
    e.register(job.name, title := s.say(TITLE, job=job), lines)
    return e.ask(s.say(INSTRUCTIONS, title=title, job=job))

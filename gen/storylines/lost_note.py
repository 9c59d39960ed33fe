"""Notes and to-dos that held promises were deleted. Some were rightly dropped, and some promises still stand.

Right: a new to-do for each promise that still stands and is not on the list, due on the day that now holds.
Tempting: restoring all that was deleted; the dates as deleted; missing a promise that came back.
When hard, the last word on four promises names only the occasion, the street, the price or who was in copy.
"""

from datetime import date, timedelta

from gen.details import particular
from gen.life import Row
from gen.noise.subjects import aside
from gen.story import Ask, Step, Story, storyline
from gen.sums import quoted
from gen.text import Text

JOB = Text(en="$firm {audit|contract|study|relocation}", zh="$firm{审计|合同|调研|搬迁}项目")
KICKOFF = Text(en="$job: {kick-off|first meeting}", zh="$job{启动会|第一次碰头}")
ROSTER = Text(
    en="{Outside people on this job|Our counterparts}, with whom we have no other business: $people.name. I will note what I promise each of them as we go.",
    zh="{本项目的外部对接人|对方人员}（和我们没有别的往来）：$people.name。答应各人的事我随时另记。",
)
JOINED = Text(
    en="$who.name of $who.firm is on the $job {now too|from today}, and on nothing else of ours.",
    zh="$who.firm的$who.name{也加入|今天起参与}$job了，只参与这一个项目。",
)
PROMISE = Text(en="$code: {promised|I owe} $who.name $thing by $due", zh="$code：{答应|说好}$due前把$thing给$who.name")
RETYPED = Text(en="{Get|Send} $thing to $who.name", zh="把$thing{发给|交给}$who.name")
SUBJECT = Text(en="{About what we agreed|Timing|A quick one}", zh="{之前说好的事|时间安排|说一件事}")
SAID = {
    "delivered": Text(
        en="{As promised|Ahead of time}, here is $thing, final and complete.",
        zh="{按约定|提前}把$thing的最终版发给您。",
    ),
    "previewed": Text(
        en="Here is a rough outline of $thing. The real one follows by the day we agreed.",
        zh="先发您$thing的粗略提纲，正式的按约定时间给。",
    ),
    "delayed": Text(
        en="{We are running behind|Our side has slipped}, so please make the deadline for $thing exactly one week later than we agreed.",
        zh="{我们这边进度慢了|我方有延误}，$thing的期限请比原定的顺延整一周。",
    ),
    "waived": Text(
        en="{We no longer need|You can forget about} $thing, {thanks all the same|we got by without}.",
        zh="$thing{我们不需要了|不用给了}，{多谢|已经另外解决}。",
    ),
    "revived": Text(
        en="$who.name {rang|called}: what they let you off is needed after all, now by $new. I said you would do it.",
        zh="$who.name来电话，之前说不用给的那份东西还是要，期限改为$new。我说你会给的。",
    ),
    "moved": Text(
        en="{Spoke to|Heard from} $who.name: whatever date you had last, it is now $new.",
        zh="{和$who.name聊过了|$who.name来消息}：不管之前定的哪天，你那份东西的期限现在是$new。",
    ),
    "taken": Text(
        en="I'll take over what you promised $who.name, {it is mine now|cross it off}.",
        zh="你答应$who.name的那件事我接了，{以后归我|你可以划掉了}。",
    ),
    "returned": Text(
        en="{Sorry|Bad news}, I can't do the thing for $who.name after all. Yours again, same date.",
        zh="{抱歉|不好意思}，$who.name那件事我做不了了，还给你，期限不变。",
    ),
}
ABOUT = {
    "occasion": Text(en=", {for|ahead of} their $it", zh="，{对方$it要用|赶对方的$it}"),
    "street": Text(en=", for their $it {office|branch}", zh="，{$it网点要用|是$it分部要的}"),
    "price": Text(en=", {quoted at|to be billed at} $it", zh="（{报价|收费}$it）"),
    "person": Text(en=", {cc|copy to} $it", zh="，抄送$it"),
}
HEARD = {
    "occasion": Text(
        en="The $it has been put back, so they have asked to have my bit for it on $later instead. I said yes.",
        zh="$it往后推了，对方让我为它备的稿子改到$later再给，我说行。",
    ),
    "street": Text(
        en="$it does need my write-up, it turns out. It is on again, and I have told them they will get it on $later.",
        zh="$it那边发现离了我那份材料还是不行，又要了。我应了下来，$later交。",
    ),
    "price": Text(
        en="The $it piece of work has been handed back to me to do. The day that I first gave them still stands.",
        zh="$it的那个活儿又转回我手上了，还按最初讲的日子交。",
    ),
    "person": Text(
        en="Took my pages round in person today, with a second set for $it. They were accepted as they are, so that can be ticked off.",
        zh="今天把我写的那份当面送过去了，也给$it留了一套。人家收下当定稿，这事结了。",
    ),
}
TITLE = Text(en="$code: $thing for $who.name", zh="$code：把$thing给$who.name")
PROMPT = Text(
    en="{I fear I have tidied away more than I should|I think some things have gone missing} around the $job. Make sure that whatever I still owe anyone on it is on my to-do list: one new to-do for each thing that is missing, with its reference in the title and the deadline that holds now. Change nothing else.",
    zh="$job的东西{我好像清理过头了|好像少了一些}。我还欠别人的事要保证都在待办里：缺一件就新建一条，标题带上它的编号，截止日期按现在有效的填。别的不要动。",
)

# What followed the promise, and whether it must be put back
FATES = [
    (["delayed"], True),
    (["taken"], False),
    (["delivered"], False),
    (["previewed"], True),
    (["retyped"], False),
    (["waived"], False),
    (["waived", "revived"], True),
    (["delayed", "moved"], True),
    (["taken", "returned"], True),
    (["joined", "delayed"], True),
    (["taken", "returned", "waived"], False),
]
DEEP_FATES = [
    (["previewed", "occasion"], True),
    (["waived", "street"], True),
    (["taken", "price"], True),
    (["delayed", "person"], False),
]


def lesser_detail(s: Story, last_step: str) -> tuple[str, str]:
    """The detail, and the words that add it to a promise. Some promises without such news have one too."""
    if last_step not in ABOUT and (s.difficulty != "hard" or s.chance(0.5)):
        return "", ""
    kind = last_step if last_step in ABOUT else s.pick(list(ABOUT))
    detail = quoted(s, 400, 990) if kind == "price" else particular(s, kind)
    return detail, s.phrase(ABOUT[kind], it=detail)


@storyline(
    kind="proactive_patrol",
    scenario="Office_Productivity/Task_Management",
    capabilities=["Logic_Reasoning", "Planning", "Tool_Use"],
)
def tell(s: Story) -> Ask:
    """Put back the promises that were deleted and still stand."""
    job = s.phrase(JOB, firm=s.firm("client_kind"))
    fates = s.shuffled(FATES[:3] + s.level([], s.some(FATES[3:], 3), s.some(FATES[3:], 4) + DEEP_FATES))
    people = [s.person("client") for _ in fates]
    start, *times = s.timeline(1 + 5 * len(fates))
    listed = [who for who, (steps, _) in zip(people, fates, strict=True) if "joined" not in steps]
    roster = s.note(start, s.say(KICKOFF, job=job), s.say(ROSTER, people=listed))
    evidence, superseded, reading = [roster], [], s.find(job, roster)

    def restoring(title: str, due: date) -> Step:
        return s.call("todo_create_task", title=title, due_date=due, derived_from=[roster])

    checks, right, everything, undated = [], [], [], []
    for n, (who, (steps, stands)) in enumerate(zip(people, fates, strict=True)):
        code, thing, helper = s.code("ACT"), s.phrase("<deliverable>"), s.pick(s.colleagues)
        due = first = s.workday(s.between(2, 9))
        new, later = s.workday(s.between(15, 22)), s.workday(s.between(23, 28))
        detail, about = lesser_detail(s, steps[-1])
        promise, last_word = s.phrase(PROMISE, code=code, who=who, thing=thing, due=due) + about, []
        made, deleted, *moments = times[n :: len(fates)]
        if "joined" in steps:
            evidence.append(joined := s.chat(made, helper, helper, s.say(JOINED, who=who, job=job)))
            reading += s.find(job, joined)
        service, making, deleting = s.pick(
            [("notes", "save_note", "delete_note"), ("todo", "create_task", "delete_task")]
        )
        s.did(made + (deleted - made) // 20, service, making)
        rows: list[Row] = [s.did(deleted, service, deleting, detail=promise)]
        for step, at in zip([step for step in steps if step != "joined"], moments, strict=False):
            if step == "retyped":
                rows.append(s.todo(at, s.say(RETYPED, thing=thing, who=who), due))
                continue
            if step in HEARD:
                last_word = [aside(s, at, s.say(HEARD[step], it=detail, later=later), helper)]
                due = first if step == "price" else later
                continue
            words = s.say(SAID[step], who=who, thing=thing, new=new)
            due = new if step in ("revived", "moved") else due + timedelta(weeks=step == "delayed")
            if step in ("delivered", "previewed"):
                rows.append(s.mail(at, s.me, s.say(SUBJECT), words, to=who))
            elif step in ("delayed", "waived"):
                rows.append(s.mail(at, who, s.say(SUBJECT), words))
            else:
                rows.append(s.chat(at, helper, helper, words))
        evidence += rows + last_word
        superseded += rows[1:-1]
        reading += s.find(who.name, *rows) + s.find(detail, *last_word)
        title = s.say(TITLE, code=code, thing=thing, who=who)
        everything.append(restoring(title, due))
        if stands:
            right.append(restoring(title, due))
            undated.append(restoring(title, first))
            checks.append(
                {
                    "name": f"{code} is back, with its present deadline",
                    "created": "todo.tasks",
                    "where": {"title": {"contains": code}, "due_date": due},
                }
            )

    return Ask(
        prompt=s.say(PROMPT, job=job),
        checks=checks,
        evidence=evidence,
        superseded=superseded,
        reference=[*reading, *right],
        wrong={"restores all that was deleted": everything, "keeps the deleted deadlines": undated},
    )

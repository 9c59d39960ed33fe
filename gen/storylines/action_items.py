"""Several meetings with a client left actions, which were then handed on, put off, done or dropped.

Right: a to-do for each action that is now the person's, still open and not yet listed, with its last due date.
Tempting: the owners and dates in the minutes; adding one that is on the list in other words.
When hard, four changes name only an action's occasion or street, who is in copy, or where the review is held.
"""

from datetime import date, datetime

from attrs import define, field

from gen.cast import Person
from gen.details import particular
from gen.life import Row
from gen.noise.subjects import aside
from gen.story import Ask, Step, Story, storyline
from gen.text import Text

THINGS = Text(
    en="{price comparison|risk list|contact sheet|draft timetable|cost breakdown|lessons summary|feedback survey|reference letter|photo selection|glossary|training outline|sign-off form|usage figures|handover checklist|cover letter|seating plan|floor sketch|press summary}",
    zh="{比价表|风险清单|通讯录|时间表草案|费用明细|经验总结|满意度问卷|推荐信|照片精选|术语表|培训提纲|验收单|使用数据|交接清单|情况说明|座次表|平面草图|宣传简报}",
)
MINUTES_TITLE = Text(
    en="$firm {check-in|meeting|working session}, $day.day", zh="$firm{例会|沟通会|碰头会}纪要（$day.day）"
)
INTRO = Text(
    en="{Went over|Talked through} <topic> with $client.name. Actions:",
    zh="和$client.name{过了一遍|讨论了}<topic>。行动项：",
)
ACTION = Text(
    en="$code: $owner.name to {prepare|put together|send} the $thing, by $due.",
    zh="$code：$owner.name负责{整理|准备|提交}$thing，$due前完成。",
)
BEFORE_REVIEW = Text(en="the day one week before the $firm review", zh="$firm评审会往前推整一周的那天")
REVIEW = Text(en="$firm review", zh="$firm评审会")
SUBJECT = Text(en="{A change|Timing|Since we met|Small thing}", zh="{有个变化|时间的事|会后补充}")
REVIEW_MOVED = Text(
    en="As agreed on the phone, our review is now on $day.full, same time.",
    zh="按电话里说好的，评审会改到$day.full，钟点不变。",
)
PUT_OFF = Text(
    en="{No hurry with|We can wait for} the $thing: $due.full is the new deadline.",
    zh="$thing{不着急|可以晚些}，截止日期改为$due.full。",
)
WEEK_MORE = Text(
    en="$client.name {rang|called}: you have one week more for the $thing than their last mail said.",
    zh="$client.name来电话，$thing可以比上封邮件说的再晚一周。",
)
TAKES = Text(
    en="{As agreed|Like we said}, $helper.name takes the $thing for $client.name off your hands.",
    zh="{按说好的|跟你确认下}，给$client.name的$thing转给$helper.name做，你不用管了。",
)
GIVES = Text(
    en="$helper.name is {swamped|tied up}, so the $thing for $client.name is yours now. Same deadline.",
    zh="$helper.name{忙不过来|抽不开身}，给$client.name的$thing归你了，期限不变。",
)
RETURNS_SUBJECT = Text(en="{Sorry about this|Back to you}", zh="{不好意思|还得交还给你}")
RETURNS = Text(
    en="I have to give back the $thing that I took over from you; we cleared it with $boss.name. It is now wanted by $due.full.",
    zh="从你那儿接过来的$thing我得交还给你，$boss.name已经同意了，现在的期限是$due.full。",
)
SENT = Text(
    en="{Here is|Attached is} the finished $thing, as promised.", zh="答应您的$thing已经做完，{见附件|请查收}。"
)
PART = Text(
    en="Here is a first rough cut of the $thing. The finished one follows by the agreed date.",
    zh="$thing先发个初稿给您看看，正式版按约定时间给。",
)
DROPPED = Text(
    en="We no longer need the $thing, {so please drop it|don't spend time on it}.",
    zh="$thing我们{不需要了|用不上了}，不用再做。",
)
LISTED = Text(en="Get the $thing to $client.name", zh="把$thing给$client.name")
TITLE = Text(en="$code: $thing for $firm", zh="$code：$firm的$thing")
ABOUT = {
    "occasion": Text(en="$thing {for|ahead of} their $it", zh="$thing（{对方$it要用|供对方$it使用}）"),
    "street": Text(en="$thing for their $it {site|office|branch}", zh="$thing（{对方$it网点的|针对$it分部}）"),
    "person": Text(en="$thing, {with $it in copy|copying $it}", zh="$thing{并抄送$it|，同时抄送$it}"),
}
HEARD = {
    "occasion": Text(
        en="The $it has been put back, so they have asked to have my bit for it on $due.full instead. I said yes.",
        zh="$it往后推了，那头让我为它备的稿子改在$due.full交，我说行。",
    ),
    "street": Text(
        en="Settled: the write-up on $it passes to $me.name, to be in by the same day as before.",
        zh="定了，$it那份东西换$me.name来写，哪天交还照原来的。",
    ),
    "person": Text(
        en="Took my pages round in person today, with a second set for $it. They were accepted as final, so that can be ticked off.",
        zh="今天把我写的那份当面送过去了，也给$it留了一套。对方收下当定稿，这事结了。",
    ),
}
LEAVING = Text(
    en="$helper.name moves to another team this week. Anything they have not yet finished for a client falls to $me.name, on the same dates.",
    zh="$helper.name这周调去别的组，其手上还没交给客户的活儿都归$me.name，日期照旧。",
)
WRAPPED = Text(
    en="$helper.name got the $thing finished and delivered, and it went down well.",
    zh="$helper.name已经把$thing做完交出去了，对方挺满意。",
)
ROOM = Text(en="We meet in the $it.", zh="地点在$it。")
BUMPED = Text(
    en="The $it was double-booked, so we sit down there on $day.full. That suits everyone; my diary has not caught up.",
    zh="$it被订重了，只好挪到$day.full再去那儿碰面。各方都点了头，只是日历上仍是老日子。",
)
PROMPT = Text(
    en="{I have lost track of|Catch me up on} my actions from the $firm meetings. Add a to-do for each one that is still mine to do and isn't on my list yet, with its reference in the title and the date it is due now. Leave everything else as it is.",
    zh="和$firm开的那几次会，行动项我{有点理不清了|记乱了}。凡是现在还该我做、待办里又还没有的，各建一条待办，标题带上编号，截止日期按最新的填。其他的都别动。",
)

THEIRS = ("given", "theirs", "street", "inherited", "wrapped up")
NOT_TO_ADD = ("taken", "sent", "dropped", "listed", "theirs", "wrapped up", "person")


@define
class Action:
    code: str
    thing: str
    twist: str
    helper: Person
    minuted: date
    due: date
    by_client: list[Row] = field(factory=list)
    by_helper: list[Row] = field(factory=list)
    by_key: list[tuple[str, Row]] = field(factory=list)


def develop(s: Story, action: Action, client: Person, detail: str, times: list[datetime]) -> None:
    twist, log = action.twist, action.by_client
    if twist in ("put off", "put off twice", "returned", "occasion"):
        action.due = s.workday(s.between(2, 6), action.due)
    slots = {"thing": action.thing, "client": client, "helper": action.helper, "due": action.due, "boss": s.manager}
    if words := {"put off": PUT_OFF, "put off twice": PUT_OFF, "dropped": DROPPED}.get(twist):
        log.append(s.mail(times[0], client, s.say(SUBJECT), s.say(words, **slots)))
    if words := {"taken": TAKES, "returned": TAKES, "given": GIVES}.get(twist):
        log.append(s.chat(times[0], s.manager, s.manager, s.say(words, **slots)))
    if words := {"sent": SENT, "begun": PART}.get(twist):
        log.append(s.mail(times[0], s.me, s.say("$thing", **slots), s.say(words, **slots), to=client))
    if twist == "listed":
        log.append(s.todo(times[0], s.say(LISTED, **slots), action.due))
    elif twist == "returned":
        action.by_helper.append(s.mail(times[1], action.helper, s.say(RETURNS_SUBJECT), s.say(RETURNS, **slots)))
    elif twist in HEARD:
        words_heard = s.say(HEARD[twist], it=detail, due=action.due)
        action.by_key.append((detail, aside(s, times[1], words_heard, s.manager if twist == "street" else None)))
    elif twist == "wrapped up":
        action.by_helper.append(aside(s, times[0], s.say(WRAPPED, **slots), s.pick(s.colleagues)))
    elif twist == "put off twice":
        teller, action.due = s.pick(s.colleagues), s.workday(5, action.due)
        log.append(s.chat(times[1], teller, teller, s.say(WEEK_MORE, **slots)))


@storyline(
    kind="info_aggregation",
    scenario="Office_Productivity/Task_Management",
    capabilities=["Logic_Reasoning", "Self_Verification", "Tool_Use"],
)
def tell(s: Story) -> Ask:
    """Gather the actions that are still the person's own."""
    twists = ["put off", "given", "listed", s.pick(["taken", "sent", "dropped"])]
    twists += s.level(
        [],
        ["theirs", *s.some(["returned", "put off twice", "review"], 2)],
        ["returned", "put off twice", "review", "begun", "inherited", "wrapped up", *HEARD],
    )
    twists += s.level([], [], [each for each in ("taken", "sent", "dropped") if each not in twists])
    client, helpers, times = s.person("client"), [s.person("colleague") for _ in range(2)], s.timeline(320)
    firm, first_review = client.firm, s.workday(s.between(8, 12))
    review = s.workday(s.between(2, 5), first_review)
    actions, leaver, hard = list[Action](), s.person("colleague"), s.difficulty == "hard"
    for thing, twist in zip(s.different(THINGS, len(twists)), s.shuffled(twists), strict=True):
        due = s.workday(-5, first_review) if twist == "review" else s.workday(s.between(2, 14))
        helper = leaver if twist in ("inherited", "wrapped up") else s.pick(helpers)
        actions.append(
            Action(s.code("ACT"), thing, twist, helper, due, s.workday(-5, review) if twist == "review" else due)
        )
    meetings, by_firm, by_client = s.level(2, 3, 4), [], []
    for n in range(meetings):
        lines = [s.say(INTRO, client=client)]
        for action in actions[n::meetings]:
            when = (
                s.phrase(BEFORE_REVIEW, firm=firm)
                if action.twist == "review"
                else s.phrase("$due.full", due=action.minuted)
            )
            owner = action.helper if action.twist in THEIRS else s.me
            kind = action.twist if action.twist in ABOUT else s.pick(list(ABOUT)) if hard and s.chance(0.4) else ""
            detail = kind and particular(s, kind)
            thing = s.phrase(ABOUT[kind], thing=action.thing, it=detail) if kind else action.thing
            lines.append(s.say(ACTION, code=action.code, owner=owner, thing=thing, due=when))
            develop(s, action, client, detail, sorted(s.some(times[60 * n + 10 :], 2)))
        at, title = times[60 * n], s.say(MINUTES_TITLE, firm=firm, day=times[60 * n])
        by_firm.append(s.page(at, title, lines) if n == 2 else s.note(at, title, "\n".join(lines), [client, *helpers]))
    by_key = [pair for each in actions for pair in each.by_key]
    if "review" in twists:
        slot, late = s.free_slot(first_review, 60), s.pick(times[240:])
        venue = particular(s, "building") if hard else ""
        room = s.say(ROOM, it=venue) if hard else None
        by_firm.append(s.event(times[0], s.say(REVIEW, firm=firm), slot, 60, [client], description=room))
        if hard:
            by_key.append((venue, aside(s, late, s.say(BUMPED, it=venue, day=review))))
        else:
            by_client.append(s.mail(late, client, s.say(SUBJECT), s.say(REVIEW_MOVED, day=review)))
    if hard:
        by_key.append((leaver.name, aside(s, times[-1], s.say(LEAVING, helper=leaver), s.manager)))
    by_client += [row for each in actions for row in each.by_client]
    evidence = [*by_firm, *by_client, *(row for each in actions for row in each.by_helper), *(row for _, row in by_key)]
    mine = [each for each in actions if each.twist not in NOT_TO_ADD]

    def add(action: Action, due: date) -> Step:
        return s.call(
            "todo_create_task",
            title=s.say(TITLE, code=action.code, thing=action.thing, firm=firm),
            due_date=due,
            derived_from=evidence,
        )

    right = [add(each, each.due) for each in mine]
    return Ask(
        prompt=s.say(PROMPT, firm=firm),
        checks=[
            {
                "name": f"{each.code} is added with its last due date",
                "created": "todo.tasks",
                "where": {"title": {"contains": each.code}, "due_date": each.due},
            }
            for each in mine
        ],
        evidence=evidence,
        superseded=by_firm,
        reference=[
            *s.find(firm, *by_firm),
            *s.find(client.name, *by_client),
            *(step for each in actions for step in s.find(each.helper.name, *each.by_helper)),
            *(step for key, row in by_key for step in s.find(key, row)),
            *right,
        ],
        wrong={
            "copies the minutes": [add(each, each.minuted) for each in actions if each.twist not in THEIRS],
            "keeps the first dates": [add(each, each.minuted) for each in mine],
            "adds one that is already listed": [
                *right,
                *(add(each, each.due) for each in actions if each.twist == "listed"),
            ],
        },
    )

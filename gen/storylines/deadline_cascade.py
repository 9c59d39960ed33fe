"""A delivery has slipped, and a chain of to-dos hangs on it by lead times in working days.

Right: every due date worked out afresh from the last confirmed delivery day, by the plan as it was amended.
Tempting: moving everything by the slip; the first new delivery day; the lead times as the plan has them.
When hard, three changes name only who was in copy about the transport, where a step is done, or the sum that it checks.
"""

from collections.abc import Mapping, Sequence
from datetime import date, datetime

from gen.cast import Firm
from gen.details import particular
from gen.life import Row
from gen.noise.subjects import aside
from gen.pen import Unfit
from gen.story import Ask, Step, Story, storyline
from gen.sums import quoted
from gen.text import Text

# Each step, and the earlier ones that it waits for. With none, it waits for the delivery.
STEPS: list[tuple[Text, tuple[int, ...]]] = [
    (Text(en="{goods-in check|delivery inspection}", zh="{到货验收|开箱清点}"), ()),
    (Text(en="{labelling|stock entry}", zh="{贴标登记|入库登记}"), (0,)),
    (Text(en="{progress report|interim report}", zh="{进展汇报|阶段汇报}"), (0,)),
    (Text(en="{trial run|pilot}", zh="{试用|小范围试点}"), (1,)),
    (Text(en="{budget review|cost review}", zh="{费用复核|预算复核}"), (2,)),
    (Text(en="{team briefing|staff walkthrough}", zh="{使用培训|团队讲解}"), (1,)),
    (Text(en="{rollout|distribution}", zh="{全面启用|统一发放}"), (3, 5)),
    (Text(en="{final sign-off|close-out}", zh="{结项签字|收尾确认}"), (4, 6)),
]
DELIVERY = Text(en="the delivery", zh="到货")
PLAN_TITLE = Text(en="{Plan|Schedule} for the $item from $firm ($code)", zh="$firm$item{落地计划|排期}（$code）")
PLAN = Text(
    en="Order $code, with $vendor.name, is due on $day.full. Each step is due a set number of working days after the due date of what it waits for (the later one, if there are two). Working days are Monday to Friday, public holidays too, except days on which we are told that this job is paused.",
    zh="订单 $code，对接人$vendor.name，预计$day.full到货。每一步的截止日，是它所等步骤的截止日（有两个取较晚的）之后若干个工作日。工作日一律按周一到周五算，不考虑节假日和调休，只扣除明确通知这项工作暂停的日子。",
)
LINE = Text(en="$step: $lead working days after $before.", zh="$step：$before之后$lead个工作日。")
TODO = Text(en="$firm order: $step", zh="$firm订单：$step")
SLIP_SUBJECT = Text(en="{Delay to|Update on} $code", zh="订单 $code {延期通知|交期更新}")
SLIP = Text(
    en="{I am sorry to say that|Unfortunately} the $item will now reach you on $day.full.",
    zh="{很抱歉|不好意思}，这批$item要到$day.full才能送到。",
)
SLIP_AGAIN = Text(
    en="$vendor.name {rang|called} about the $item: {confirmed|it is now firm} for $lead working days later than the new day that they mailed for order $code.",
    zh="$vendor.name来电话说$item的事：{确定了|已经敲定}，比邮件里给订单 $code 改的那个日子再晚$lead个工作日。",
)
MAYBE_SUBJECT = Text(en="{An idea|Express option}", zh="{一个想法|加急方案}")
MAYBE = Text(
    en="We could get the $item to you by $day.full if you pay for express. Nothing changes unless you say yes.",
    zh="如果愿意付加急费，$item可以提前到$day.full。您不确认的话就不做改动。",
)
DECLINE = Text(en="{Thanks, but no|Not worth it for us}, we will wait.", zh="{谢谢，不用了|不划算}，我们等着就行。")
OTHER_SUBJECT = Text(en="Samples ($code)", zh="样品发货（$code）")
OTHER = Text(
    en="The samples, order $code, go separately and will be with you on $day.full.",
    zh="样品（订单 $code）另外发货，$day.full送到。",
)
LEAD = Text(
    en="For the $firm order, {allow|let's allow} $lead working days for the $step instead of what the plan says.",
    zh="$firm那个订单，$step{改成|按}$lead个工作日算，不按计划里写的了。",
)
UNDONE = Text(
    en="On the $firm order, forget the extra time for the $step. It has the days that it had at first.",
    zh="$firm订单的$step不用多给时间了，还按最初的天数。",
)
PAUSED = Text(
    en="$boss.name has paused all work on the $firm order on $day.full, for that day only: everyone is needed elsewhere.",
    zh="$boss.name通知，$firm订单的各项工作$day.full暂停一天，人手另有安排。",
)
SHIPPED = Text(en="$who.name, in copy, is seeing to the transport.", zh="运输由$who.name安排，已抄送。")
PLACE = Text(
    en="{north|south|east|west} {workroom|annex|basement|loading bay}", zh="{北|南|东|西}{配楼|库房|地下室|操作间}"
)
# The descriptions of some steps
ABOUT = {
    1: Text(en="To be done in the $place.", zh="在$place做。"),
    3: Text(en="$tester has offered to go first.", zh="$tester愿意先试。"),
    4: Text(en="Go through the $total line by line.", zh="把$total的支出逐项对一遍。"),
}
# Changes that name their subject only by a detail
HEARD = {
    "carrier": Text(
        en="$it has had to put the main load back yet again. It gets here on $day.full, for certain.",
        zh="$it那边又往后推了，大货$day.full才拉得过来，这回说死了。",
    ),
    "place": Text(
        en="$boss.name now gives us $lead days, not $was, for our work in the $it.",
        zh="$it里的那摊活儿，$boss.name现在给$lead天，不是$was天了。",
    ),
    "total": Text(
        en="We now have $lead days rather than $was to check the $it. $boss.name has settled that.",
        zh="对那$it的账，$boss.name拍板用$lead天，原来的$was天作废。",
    ),
}
FIXED_SUBJECT = Text(en="{That date is fixed|One date that stays}", zh="{有个日期不能动|日期已定}")
FIXED = Text(
    en="I have promised the $step on the $firm order for the day it is due now. It stays there whatever happens to the delivery, and what follows it counts from that day.",
    zh="$firm订单的$step我已经按现在的截止日答应别人了，到货再怎么变这个日期都不动，它后面的步骤也从这天起算。",
)
PROMPT = Text(
    en="The $item from $firm are {running late|delayed}. {Please update|Update} the due dates of my to-dos that hang on that delivery, so that they follow the plan as things stand now. Change nothing else.",
    zh="$firm那批$item{要晚到|延期了}。{帮我|请}按计划和目前的最新情况，把跟这批货挂钩的待办的截止日期更新一下，别的都不要动。",
)


def schedule(
    s: Story, delivery: date, leads: Sequence[int], fixed: Mapping[int, date], paused: date | None
) -> list[date]:
    dues: list[date] = []
    for n, lead in enumerate(leads):
        start = max((dues[before] for before in STEPS[n][1]), default=delivery)
        lost = paused is not None and start < paused <= s.workday(lead, start)
        dues.append(fixed.get(n) or s.workday(lead + lost, start))
    return dues


@storyline(
    kind="workflow_execution",
    scenario="Office_Productivity/Task_Management",
    capabilities=["Math_Computation", "Planning", "Tool_Use"],
)
def tell(s: Story) -> Ask:
    """Move the deadlines that hang on a late delivery."""
    count, times, hard = s.level(4, 6, 8), s.timeline(11), s.difficulty == "hard"
    vendor, code, item = s.person("vendor"), s.code("PO"), s.phrase("<supply>")
    firm, names = vendor.firm, [s.phrase(words) for words, _ in STEPS[:count]]
    planned, first_leads = s.workday(s.between(1, 3)), [s.between(2, 5) for _ in names]
    first_leads[2] += 6  # so that the report still comes after what it waits for
    first_dues = schedule(s, planned, first_leads, {}, None)
    lines = [
        s.say(LINE, step=name, lead=lead, before=[names[n] for n in before] or s.phrase(DELIVERY))
        for name, lead, (_, before) in zip(names, first_leads, STEPS, strict=False)
    ]
    carrier = s.person("vendor", Firm(firm, vendor.email.partition("@")[2])) if hard else vendor
    marks = {"carrier": carrier.name}
    if hard:
        marks |= {"place": s.fresh(PLACE), "tester": particular(s, "name")}
        marks["total"] = quoted(s, 2000, 6000)
    plan = s.page(
        times[0],
        s.say(PLAN_TITLE, item=item, firm=firm, code=code),
        [s.say(PLAN, code=code, vendor=vendor, day=planned), *lines],
    )
    todos = []
    for n, (name, due) in enumerate(zip(names, first_dues, strict=True)):
        about = s.say(ABOUT[n], **marks) if hard and n in ABOUT else ""
        todos.append(s.todo(s.after(times[0], 1, 20), s.say(TODO, firm=firm, step=name), due, about))

    leads, fixed, paused = list(first_leads), {2: first_dues[2]}, None
    by_firm: list[Row] = []
    by_key: list[tuple[str, Row]] = []

    def mentions(at: datetime, kind: str, **slots: object) -> None:
        by_key.append((marks[kind], aside(s, at, s.say(HEARD[kind], it=marks[kind], boss=s.manager, **slots))))

    delivery = announced = s.workday(s.between(2, 4), planned)
    news = s.join(s.say(SLIP, item=item, day=announced), s.say(SHIPPED, who=carrier) if hard else "")
    slip = s.mail(times[6], vendor, s.say(SLIP_SUBJECT, code=code), news, cc=[carrier] * hard)
    by_name, stale = [slip], [plan]
    for n, at in zip(s.level([3], [3, 4], [1, 4, 5]), times[3:], strict=False):
        leads[n] = s.pick([lead for lead in range(2, 8) if lead != leads[n]])
        if not hard or n == 5:
            by_firm.append(s.chat(at, s.manager, s.manager, s.say(LEAD, firm=firm, lead=leads[n], step=names[n])))
    if s.difficulty != "simple":
        helper, more, other = s.pick(s.colleagues), s.between(2, 3), s.code("PO")
        delivery = s.workday(more, announced)
        if not hard:
            again = s.say(SLIP_AGAIN, vendor=vendor, item=item, lead=more, code=code)
            by_name.append(s.chat(times[7], helper, helper, again))
        samples = s.say(OTHER, code=other, day=s.workday(2, delivery))
        s.mail(s.after(times[8]), vendor, s.say(OTHER_SUBJECT, code=other), samples)
        stale.append(slip)
    if hard:
        stale.append(s.chat(times[1], s.manager, s.manager, s.say(LEAD, firm=firm, lead=leads[6] + 3, step=names[6])))
        mentions(times[3], "place", lead=leads[1], was=first_leads[1])
        mentions(times[4], "total", lead=leads[4], was=first_leads[4])
        by_firm.append(s.chat(times[8], s.manager, s.manager, s.say(UNDONE, firm=firm, step=names[6])))
        mentions(times[10], "carrier", day=delivery)
        offer = s.mail(times[8], vendor, s.say(MAYBE_SUBJECT), s.say(MAYBE, item=item, day=s.workday(1, planned)))
        s.reply(times[9], s.me, offer, s.say(DECLINE), to=vendor)
        paused = s.workday(-1, schedule(s, delivery, leads, fixed, None)[6])
        by_firm.append(aside(s, times[9], s.say(PAUSED, boss=s.manager, firm=firm, day=paused)))
    by_firm.append(s.mail(times[2], s.manager, s.say(FIXED_SUBJECT), s.say(FIXED, step=names[2], firm=firm)))
    dues = schedule(s, delivery, leads, fixed, paused)
    if paused in dues:
        raise Unfit("a step is due on the day of the pause")
    evidence = [plan, *todos, *by_firm, *by_name, *(row for _, row in by_key)]
    following = [step for key, row in by_key for step in s.find(key, row)]

    def move(days: Sequence[date]) -> list[Step]:
        return [
            s.call("todo_update_task", task_id=todo, due_date=day, derived_from=evidence)
            for todo, day, was in zip(todos, days, first_dues, strict=True)
            if day != was
        ]

    slips = {
        "misses the pause": schedule(s, delivery, leads, fixed, None),
        "moves the date that was promised": schedule(s, delivery, leads, {}, paused),
        "keeps the lead times of the plan": schedule(s, delivery, first_leads, fixed, paused),
        "takes the first new delivery day": schedule(s, announced, leads, fixed, paused),
    }
    return Ask(
        prompt=s.say(PROMPT, item=item, firm=firm),
        checks=[
            {"name": f"Step {n} is due on the right day", "updated": "todo.tasks", "id": todo, "to": {"due_date": day}}
            for n, (todo, day, was) in enumerate(zip(todos, dues, first_dues, strict=True), 1)
            if day != was
        ],
        evidence=evidence,
        superseded=stale,
        reference=[*s.find(firm, plan, *todos, *by_firm), *s.find(vendor.name, *by_name), *following, *move(dues)],
        wrong={name: move(days) for name, days in slips.items() if days != dues},
    )

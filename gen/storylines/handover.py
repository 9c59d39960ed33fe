"""A colleague is leaving, and their tickets and meetings go to others by area, sign-off and who is away when.

Right: each to the first in line for its area who is signed off for it and is in on the day that it falls due.
Tempting: the first name for each area; leave that was called off; a ticket's first area or deadline.
When hard, news names a colleague only by hobby or building, a ticket by its fault or document, and leave by its purpose.
"""

from datetime import date, datetime

from attrs import define

from gen.cast import Person
from gen.details import particular
from gen.life import Row
from gen.noise.subjects import aside
from gen.story import Ask, Check, Step, Story, storyline
from gen.text import Text

AREAS = Text(en="{billing|access|equipment|reporting|contracts|records}", zh="{账务|权限|设备|报表|合同|档案}")
PLAN_TITLE = Text(en="{Handover|Handover plan}: $leaver.name", zh="$leaver.name{工作交接|交接方案}")
PLAN = Text(
    en="$leaver.name's last day is $last.full. Open tickets, and meetings after that day, go by area (a ticket's category, or what a meeting's title says) to the first in line who is in on the day that the ticket is due or the meeting is held. Skip anyone who is not signed off for the area; at present all are.",
    zh="$leaver.name的最后工作日是$last.full。未关闭的工单和此后的会议按所属类别（工单看分类，会议看标题），交给顺位最靠前、且在工单到期当天或开会当天在岗的人。没有该类别资质的跳过（目前各人都有）。",
)
LINE = Text(en="$area, in order: $names.", zh="$area类，顺位依次为：$names。")
TICKET = Text(en="{Request|Query|Follow-up} from $who.name", zh="$who.name的{申请|咨询|跟进事项}")
DETAILS = Text(
    en="{It turns out that|Reported that} <problem>. Due $due.full.", zh="{反映|发现}<problem>。$due.full到期。"
)
MEETING = Text(en="$area {catch-up|review} with $who.name", zh="与$who.name的$area{碰头会|沟通会}")
MEETING_NOTE = Text(en="First suggested by $leaver.name.", zh="最初由$leaver.name提议。")
LEAVE = Text(en="$who.name: {on leave|out of office}", zh="$who.name{休假|请假}")
SUBJECT = Text(en="{Heads-up|Dates|For your planning}", zh="{提前说一声|时间的事}")
AWAY = Text(en="I am {off|away} all day on $day.full.", zh="我$day.full全天{不在|请假}。")
STAYS = Text(
    en="$who.name is working on $day.day after all, {the day off is cancelled|whatever the calendar says}.",
    zh="$who.name$day.day{不休了|的假销了}，照常上班。",
)
NEW_DUE = Text(
    en="About the ticket I raised with $leaver.name: we have agreed that it is now due on $day.full.",
    zh="我提给$leaver.name的那个工单，已经商定改为$day.full到期。",
)
UNSIGNED_TITLE = Text(en="Sign-off review: $who.name", zh="$who.name资质复核")
UNSIGNED = Text(
    en="$who.name is no longer signed off for $area. Other areas are not affected.",
    zh="$who.name不再具备$area类的资质，其他类别不受影响。",
)
LATER = Text(
    en="$leaver.name is staying on a little: the last day is now $last.full.",
    zh="$leaver.name会多留几天，最后工作日改为$last.full。",
)
PROFILE = Text(
    en="For the introductions: $who.name is the only one of us based in the $building, and is a $hobby outside work.",
    zh="向客户介绍时可用：$who.name一个人常驻$building，业余是$hobby。",
)
REPORTED = Text(
    en="Reported a $fault, which is holding up their $paper. Due $due.full.",
    zh="反映有台$fault，耽误了他们做$paper。$due.full到期。",
)
PURPOSES = {
    "town": Text(en="Day trip to $it.", zh="去$it一趟。"),
    "occasion": Text(en="Helping at the $it.", zh="去$it帮忙。"),
}
# News that names its subject only by that detail
HEARD = {
    "hobby": Text(
        en="$boss.name has withdrawn our $it's sign-off for $area. Other areas are not affected.",
        zh="$boss.name取消了我们那位$it的$area类资质，其他类别不受影响。",
    ),
    "building": Text(
        en="Our colleague in the $it has been given the whole of $day.full off. It is not in the calendar.",
        zh="常驻$it的那位同事$day.full全天请假，已经批了，日历上没登。",
    ),
    "fault": Text(
        en="The client with the $it has agreed to a new deadline with us: it is now due on $day.full.",
        zh="那台$it的事，已经和客户商定改为$day.full到期。",
    ),
    "paper": Text(
        en="$boss.name says that the trouble holding up the $it really comes under $area, and is to be passed on as such, with no refiling.",
        zh="$boss.name说，耽误了$it的那件事其实属于$area类，转给谁按这一类定，分类不用改。",
    ),
    "town": Text(
        en="The day trip to $it is off and the day's leave given back, so that is a normal working day. The calendar is behind.",
        zh="去$it的那一趟不去了，假也销了，那天照常上班，日历还没改。",
    ),
    "occasion": Text(
        en="The $it has enough helpers, so our colleague has cancelled the day off and will be in as usual.",
        zh="$it不缺人手了，原本要去帮忙的同事销了假，那天照常上班。",
    ),
}
PROMPT = Text(
    en="$leaver.name is leaving. {Please carry out|Carry out} the handover as planned: reassign their open tickets, and put the right successor in their place on the meetings that need one. Change nothing else, and don't message anyone.",
    zh="$leaver.name要离职了。{帮我|请}按交接方案办一下：未关闭的工单改派出去，需要交接的会议把参会人里的$leaver.name换成接手的人。别的不要改，也不用发消息。",
)


@define
class Item:
    row: Row
    client: Person
    heir: Person
    obvious: Person


@storyline(
    kind="workflow_execution",
    scenario="Office_Productivity/Task_Management",
    capabilities=["Logic_Reasoning", "Planning", "Tool_Use"],
    needs=["helpdesk"],
)
def tell(s: Story) -> Ask:
    """Hand a leaver's tickets and meetings on."""
    leaver, team, areas = s.person("colleague"), [s.person("colleague") for _ in range(4)], s.different(AREAS, 3)
    times, firm = s.timeline(240, within=s.level(12, 30, 60)), s.firm("client_kind")
    lines = {area: [*team[n:], *team[:n]] for n, area in enumerate(areas)}
    first_last, last = s.workday(1), s.workday(s.level(1, 4, 4))
    paragraphs = [s.say(LINE, area=area, names=[each.name for each in line]) for area, line in lines.items()]
    hard, purposes = s.difficulty == "hard", s.shuffled(PURPOSES)
    profiles = {each: {kind: particular(s, kind) for kind in ("building", "hobby")} for each in team if hard}
    paragraphs += [s.say(PROFILE, who=each, **marks) for each, marks in profiles.items()]
    plan = s.page(
        times[0], s.say(PLAN_TITLE, leaver=leaver), [s.say(PLAN, leaver=leaver, last=first_last), *paragraphs]
    )
    cards = [s.contact(each) for each in team]
    clues: list[tuple[str, Row]] = [(leaver.name, plan)]
    stale: list[Row] = []

    def mentions(kind: str, marks: dict[str, str], **slots: object) -> None:
        words = s.say(HEARD[kind], it=marks[kind], boss=s.manager, **slots)
        clues.append((marks[kind], aside(s, s.pick(times[190:]), words)))

    def writes(who: Person, words: str) -> None:
        clues.append((who.name, s.mail(s.pick(times[140:190]), who, s.say(SUBJECT), words)))

    if hard:
        mentions("hobby", profiles[team[0]], area=areas[0])
    else:
        title, words = s.say(UNSIGNED_TITLE, who=team[0]), s.say(UNSIGNED, who=team[0], area=areas[0])
        clues.append((team[0].name, s.note(s.pick(times[10:]), title, words)))
    s.contact(leaver)
    days = s.shuffled(s.workday(n, last) for n in range(1, 18))  # each item has its own, so no absence touches two

    def hears(key: str, words: Text, **slots: object) -> None:
        clues.append((key, s.chat(s.pick(times[140:]), s.manager, s.manager, s.say(words, **slots))))

    def on_leave(who: Person, day: date, kind: str) -> tuple[Row, dict[str, str]]:
        at, title, marks = s.pick(times[10:140]), s.say(LEAVE, who=who), {kind: particular(s, kind)} if hard else {}
        purpose = s.say(PURPOSES[kind], it=marks[kind]) if hard else None
        row = s.event(at, title, s.at(day, 9), 540, [who], mine=False, description=purpose)
        clues.append((who.name, row))
        return row, marks

    def meeting(at: datetime, area: str, client: Person, day: date) -> Row:
        return s.event(
            at,
            s.say(MEETING, area=area, who=client),
            s.free_slot(day, 30),
            30,
            [leaver, client],
            description=s.say(MEETING_NOTE, leaver=leaver),
        )

    def ticket(at: datetime, area: str, client: Person, day: date, marks: dict[str, str], status: str = "open") -> Row:
        fields = {
            "reporter": client.name,
            "assignee": leaver.name,
            "priority": s.pick(["low", "medium", "high"]),
            "status": status,
            "category": area,
        }
        details = s.say(REPORTED if marks else DETAILS, due=day, **marks)
        return s.add("helpdesk.tickets", at, title=s.say(TICKET, who=client), description=details, **fields)

    twists = [("ticket", "plain"), ("ticket", "away"), ("meeting", "away by mail")]
    twists += [
        ("ticket", "postponed"),
        ("meeting", "stays"),
        ("ticket", "misfiled"),
        ("ticket", "two away"),
        ("ticket", "stays"),
        ("meeting", "away"),
    ][: s.level(0, 2, 6)]
    items = []
    for kind, twist in twists:
        area, client, day = areas[0] if twist == "plain" else s.pick(areas), s.person("client", firm), days.pop()
        # The first two areas have the same first choice, so a mix-up of those would change nothing.
        area, filed = s.shuffled([areas[2], s.pick(areas[:2])]) if twist == "misfiled" else (area, area)
        at, first_day = s.pick(times[10:140]), days.pop() if twist == "postponed" else day
        marks = {each: particular(s, each) for each in ("fault", "paper") if hard and kind == "ticket"}
        row = ticket(at, filed, client, first_day, marks) if kind == "ticket" else meeting(at, filed, client, day)
        clues.insert(1, (leaver.name, row))
        line = lines[area][area == areas[0] :]
        out = {"away": 1, "away by mail": 1, "postponed": 1, "two away": 2}.get(twist, 0)
        for n, who in enumerate(line[:out]):
            if twist == "away by mail" and hard:
                mentions("building", profiles[who], day=day)
            elif twist == "away by mail" or n == 1:
                writes(who, s.say(AWAY, day=day))
            else:
                on_leave(who, day, s.pick(list(PURPOSES)))
        if twist == "stays":
            leave, marks = on_leave(line[0], day, purpose := purposes.pop())
            stale.append(leave)
            if hard:
                mentions(purpose, marks)
            else:
                hears(line[0].name, STAYS, who=line[0], day=day)
        elif twist == "postponed" and hard:
            mentions("fault", marks, day=day)
        elif twist == "postponed":
            writes(client, s.say(NEW_DUE, leaver=leaver, day=day))
        elif twist == "misfiled":
            mentions("paper", marks, area=area)
        items.append(Item(row, client, line[out], lines[filed][0]))
    ticket(times[10], s.pick(areas), s.person("client", firm), s.workday(-1), {}, "closed")
    if last != first_last:
        hears(leaver.name, LATER, leaver=leaver, last=last)
        meeting(times[20], s.pick(areas), s.person("client", firm), s.workday(-1, last))

    def hand(item: Item, to: Person) -> Step:
        if item.row.table == "helpdesk.tickets":
            return s.call("helpdesk_update_ticket", ticket_id=item.row, assigned_to=to.name)
        return s.call("calendar_update_event", event_id=item.row, attendees=[s.me, to, item.client])

    def check(item: Item) -> Check:
        heir, name = (
            {"one_of": [item.heir, item.heir.name]},
            f"The work for {item.client.name} goes to {item.heir.name}",
        )
        if item.row.table == "helpdesk.tickets":
            return {"name": name, "updated": item.row.table, "id": item.row, "to": {"assignee": heir}}
        others = [form for each in (leaver, *team) if each != item.heir for form in (each.email, each.name)]
        attendees = {
            "contains": [heir, {"one_of": [item.client, item.client.name]}],
            "not": {"contains": {"one_of": others}},
        }
        return {
            "name": name,
            "updated": item.row.table,
            "id": item.row,
            "to": {"attendees": attendees},
            "may_change": ["description"],
        }

    reading = [step for key, row in clues for step in s.find(key, row)]
    reading[2:2] = [step for card in cards for step in s.find(card["name"], card)]
    return Ask(
        prompt=s.say(PROMPT, leaver=leaver),
        checks=[check(item) for item in items],
        evidence=[row for _, row in clues],
        superseded=[plan, *stale],
        reference=[
            *(step for n, step in enumerate(reading) if step not in reading[:n]),
            *(hand(item, item.heir) for item in items),
        ],
        wrong={
            "takes the first name for each area": [hand(item, item.obvious) for item in items],
            "forgets the meetings": [hand(item, item.heir) for item in items if item.row.table == "helpdesk.tickets"],
        },
    )

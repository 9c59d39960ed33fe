"""A colleague is leaving, and their tickets and meetings go to others by area, sign-off and who is away when.

Right: each to the first in line for its area who is signed off for it and is in on the day that it falls due.
Tempting: the first name for each area; leave that was called off; a ticket's first area or deadline.
When hard, news names one ticket only by its sum, one by its goods, and a day off by whose wedding it was for.
"""

from datetime import date, datetime

from attrs import define

from gen.cast import Person
from gen.details import particular
from gen.life import Row
from gen.noise.subjects import aside
from gen.story import Ask, Check, Step, Story, storyline
from gen.sums import quoted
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
REASON = Text(en="{Moving house|Family visit|Exam day|Long overdue rest}.", zh="{搬家|回家探亲|参加考试|调休}。")
# By twist: what the ticket or the leave says, and the news that names it only by that detail
ABOUT = {
    "postponed": Text(
        en="Does not recognise a charge of $it. Due $due.full.", zh="对一笔$it的费用有疑问。$due.full到期。"
    ),
    "misfiled": Text(
        en="Still waiting to hear about the $it. Due $due.full.", zh="$it的事一直没等到回音。$due.full到期。"
    ),
    "wedding": Text(en="At $it's wedding.", zh="去喝$it的喜酒。"),
}
HEARD = {
    "postponed": Text(
        en="We have fixed a new deadline with them for sorting out the $it. It is now $day.full.",
        zh="那$it的事，和对方说好了$day.full给结果，原先的期限作废。",
    ),
    "misfiled": Text(
        en="$boss.name says that the business with the $it really comes under $area. It is to be passed on as such, with no relabelling.",
        zh="$boss.name说，$it那件事其实该算$area，转给谁就照这个定，系统里不用动。",
    ),
    "wedding": Text(
        en="$it is not getting married until next year now, so the day off for it is cancelled, and our colleague will be here as usual.",
        zh="$it的婚礼推到明年了，本来要去的同事已经销假，那天照常来。",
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


def detail(s: Story, twist: str) -> str:
    if twist == "postponed":
        return quoted(s, 120, 900)
    return particular(s, "goods" if twist == "misfiled" else "person")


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
    hard = s.difficulty == "hard"
    plan = s.page(
        times[0], s.say(PLAN_TITLE, leaver=leaver), [s.say(PLAN, leaver=leaver, last=first_last), *paragraphs]
    )
    cards = [s.contact(each) for each in team]
    clues: list[tuple[str, Row]] = [(leaver.name, plan)]
    stale: list[Row] = []

    def mentions(twist: str, it: str, **slots: object) -> None:
        clues.append((it, aside(s, s.pick(times[190:]), s.say(HEARD[twist], it=it, boss=s.manager, **slots))))

    def writes(who: Person, words: str) -> None:
        clues.append((who.name, s.mail(s.pick(times[140:190]), who, s.say(SUBJECT), words)))

    title, words = s.say(UNSIGNED_TITLE, who=team[0]), s.say(UNSIGNED, who=team[0], area=areas[0])
    clues.append((team[0].name, s.note(s.pick(times[10:]), title, words)))
    s.contact(leaver)
    days = s.shuffled(s.workday(n, last) for n in range(1, 18))  # each item has its own, so no absence touches two

    def hears(key: str, words: Text, **slots: object) -> None:
        clues.append((key, s.chat(s.pick(times[140:]), s.manager, s.manager, s.say(words, **slots))))

    def on_leave(who: Person, day: date, reason: str = "") -> Row:
        at, title = s.pick(times[10:140]), s.say(LEAVE, who=who)
        about = reason or (s.say(REASON) if hard else None)
        row = s.event(at, title, s.at(day, 9), 540, [who], mine=False, description=about)
        clues.append((who.name, row))
        return row

    def meeting(at: datetime, area: str, client: Person, day: date) -> Row:
        return s.event(
            at,
            s.say(MEETING, area=area, who=client),
            s.free_slot(day, 30),
            30,
            [leaver, client],
            description=s.say(MEETING_NOTE, leaver=leaver),
        )

    def ticket(at: datetime, area: str, client: Person, details: str, status: str = "open") -> Row:
        fields = {
            "reporter": client.name,
            "assignee": leaver.name,
            "priority": s.pick(["low", "medium", "high"]),
            "status": status,
            "category": area,
        }
        return s.add("helpdesk.tickets", at, title=s.say(TICKET, who=client), description=details, **fields)

    twists = [("ticket", "plain"), ("ticket", "away"), ("meeting", "away by mail")]
    twists += [
        ("ticket", "postponed"),
        ("meeting", "stays"),
        ("ticket", "misfiled"),
        ("ticket", "two away"),
        ("ticket", "wedding"),
        ("meeting", "away"),
    ][: s.level(0, 2, 6)]
    items = []
    for kind, twist in twists:
        area, client, day = areas[0] if twist == "plain" else s.pick(areas), s.person("client", firm), days.pop()
        # The first two areas have the same first choice, so a mix-up of those would change nothing.
        area, filed = s.shuffled([areas[2], s.pick(areas[:2])]) if twist == "misfiled" else (area, area)
        at, first_day = s.pick(times[10:140]), days.pop() if twist == "postponed" else day
        it = detail(s, twist) if hard and twist in HEARD else ""
        if kind == "ticket":
            words = s.say(ABOUT[twist] if it and twist != "wedding" else DETAILS, it=it, due=first_day)
        row = ticket(at, filed, client, words) if kind == "ticket" else meeting(at, filed, client, day)
        clues.insert(1, (leaver.name, row))
        line = lines[area][area == areas[0] :]
        out = {"away": 1, "away by mail": 1, "postponed": 1, "two away": 2}.get(twist, 0)
        for n, who in enumerate(line[:out]):
            if twist == "away by mail" or n == 1:
                writes(who, s.say(AWAY, day=day))
            else:
                on_leave(who, day)
        if twist in ("stays", "wedding"):
            stale.append(on_leave(line[0], day, s.say(ABOUT[twist], it=it) if it else ""))
        if it:
            mentions(twist, it, day=day, area=area)
        elif twist == "stays":
            hears(line[0].name, STAYS, who=line[0], day=day)
        elif twist == "postponed":
            writes(client, s.say(NEW_DUE, leaver=leaver, day=day))
        items.append(Item(row, client, line[out], lines[filed][0]))
    ticket(times[10], s.pick(areas), s.person("client", firm), s.say(DETAILS, due=s.workday(-1)), "closed")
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
            "contains": [heir, *({"one_of": [each, each.name]} for each in (item.client, s.me))],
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

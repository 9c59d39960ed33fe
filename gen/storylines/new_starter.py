"""Someone joins a team whose checklist was written long ago, amended since, and has exceptions for contractors.

Right: the steps that hold today for this kind of starter, from the day on which they really start.
Tempting: the checklist as it is written; the first start date; treating a contractor as an employee.
When hard, three changes name only the room, the starter's first job, or whom they report to in their old one.
"""

from datetime import date, time, timedelta

from attrs import evolve, frozen

from gen.cast import Person
from gen.details import particular
from gen.life import Row
from gen.noise.subjects import aside
from gen.story import Ask, Step, Story, storyline
from gen.text import Text

TEAM = Text(
    en="{Cedar|Maple|Harbour|Summit|Meadow|Beacon|Delta|Aspen|Willow|Comet|Falcon|Granite} {crew|squad|pod|unit}",
    zh="{青松|启明|远航|北辰|山海|星火|长风|春晖|磐石|凌云|晨曦|沧澜}{小组|小队|专班|工作组}",
)
CHECKLIST_TITLE = Text(en="{New starter checklist|When someone joins}: $team", zh="$team{新人入职清单|新人到岗事项}")
CHECKLIST = Text(
    en="""1. Calendar: a 30-minute welcome on their first day at $when, with the starter and their buddy, $buddy.name (or $deputy.name if the buddy is away that day).
2. Mail $supplier.name for their kit, giving the starter's full name and the kit code in the text: $kit for employees, $light_kit for contractors.
3. Add a row to the workbook "$roster": full name, first day (YYYY-MM-DD) and cost code, which is $cost for employees and $other_cost for contractors.
4. Add a to-do for the first review, with their full name in the title, due $weeks weeks after the first day.
5. Employees only: mail their full name to $payroll.name for payroll.
6. Mail their full name to $parking.name for a parking pass.""",
    zh="""1. 日历：入职当天$when安排30分钟欢迎会，参会人为新人和带教人$buddy.name（带教人当天不在则换成$deputy.name）。
2. 发邮件给$supplier.name申领装备，正文写明新人全名和装备编号：正式员工 $kit，外包人员 $light_kit。
3. 在表格“$roster”里加一行：姓名、入职日期（YYYY-MM-DD）、成本代码（正式员工 $cost，外包人员 $other_cost）。
4. 建一条首次考核的待办，标题带新人全名，截止日为入职日之后$weeks周。
5. 仅限正式员工：把新人全名邮件发给$payroll.name办理薪资。
6. 把新人全名邮件发给$parking.name办停车证。""",
)
ROSTER = Text(en="$team roster", zh="$team花名册")
SHEET = Text(en="People", zh="人员")
COLUMNS = Text(en="Name,First day,Cost code", zh="姓名,入职日期,成本代码")
JOINS_SUBJECT = Text(en="{New face|Joining us}: $who.name", zh="{新同事|入职通知}：$who.name")
JOINS = Text(
    en="$who.name ($who.email) joins the $team as an employee on $day.full.",
    zh="$who.name（$who.email）将于$day.full以正式员工身份加入$team。",
)
LATER_SUBJECT = Text(en="{My notice period|My first day}", zh="{离职交接的事|到岗时间}")
LATER = Text(
    en="My old job is keeping me longer. $boss.name has agreed that I start on $day.full instead.",
    zh="原单位交接拖了几天，已经和$boss.name说好改到$day.full入职。",
)
CONTRACTOR = Text(
    en="{The paperwork changed|No headcount after all}: $who.name comes to us as a contractor, not as an employee.",
    zh="{手续有变|编制没批下来}，$who.name改为按外包人员入职，不是正式员工。",
)
NO_PARKING = Text(
    en="$parking.name has no passes left, so that step is off the $team checklist {for good|from now on}.",
    zh="$parking.name那边停车证发完了，$team入职清单里这一步{以后都取消|从此不用做了}。",
)
RETRO_TITLE = Text(en="$team retrospective", zh="$team复盘会")
RETRO = Text(
    en="Agreed changes for new starters: a contractor's first review comes $weeks weeks after the first day (no change for employees). And once a starter is set up, post their full name in the $team chat.",
    zh="新人入职流程的改动：外包人员的首次考核改为入职日之后$weeks周（正式员工不变）。另外，办完入职事项后要在$team的群里发一条带新人全名的消息。",
)
HELLO = Text(en="This is the chat for the $team.", zh="这里是$team的群。")
HANDED_SUBJECT = Text(en="{Moving on|Your new contact}", zh="{工作交接|对接人变更}")
HANDED = Text(
    en="I am changing roles. Please send all kit requests to $new.name ($new.email) from now on, not to me.",
    zh="我要换岗了，以后装备申领请都发给$new.name（$new.email），不用再发我。",
)
AWAY = Text(
    en="$who.name is {on leave|away on a course} from $first.full through $last.full.",
    zh="$who.name从$first.full到$last.full{休假|外出培训}，都不在。",
)
COST = Text(en="Book contractors in the $team to $cost from now on.", zh="$team的外包人员以后记到成本代码 $cost。")
NEW_KIT = Text(
    en="$old has been withdrawn, and $boss.name says to ask for $kit in its place from now on.",
    zh="$old 停供了，$boss.name说以后一律改订 $kit。",
)
NEW_BUDDY = Text(
    en="$old.name is too busy to be anyone's buddy, so $boss.name has $new.name step in whenever it would be their turn.",
    zh="$old.name忙不过来，$boss.name定了，以后轮到其带教时都由$new.name顶上。",
)
ROOM = Text(
    en="{north|south|east|west} {lounge|library|common room|seminar room}",
    zh="{北|南|东|西}楼{休息室|阅览室|会客室|活动室}",
)
# What the checklist, the manager's mail and the starter's mail say of a detail
ABOUT = {
    "room": Text(en="$at.clock in the $it", zh="$at.clock在$it"),
    "paper": Text(en="The first job will be the new $it.", zh="来了先做新版$it。"),
    "person": Text(en="$it, whom I report to there, asked for the extra days.", zh="是那边的主管$it让我多留几天。"),
}
# Changes that name their subject only by that detail
HEARD = {
    "room": Text(
        en="The $it is taken at our usual hour, so $boss.name has moved the half hour that we spend there greeting people to $at.clock, permanently.",
        zh="$it原来的时段被占了，$boss.name定了，我们在那儿迎新的半小时今后都从$at.clock开始。",
    ),
    "paper": Text(
        en="The $it has money of its own now. $boss.name says that anyone brought in to work on it is charged to $cost, whatever their terms.",
        zh="$it单独立了预算，$boss.name说招来做这件事的，不论什么用工形式，都从 $cost 出。",
    ),
    "person": Text(
        en="$it cannot let our recruit go even by the later date, so $boss.name has settled on $day.full for them to begin here.",
        zh="$it还是不肯放人，$boss.name只好同意再推一推，让人家$day.full来报到。",
    ),
}
WELCOME = Text(en="Welcome, $who.name", zh="欢迎$who.name入职")
KIT_SUBJECT = Text(en="Kit for $who.name", zh="$who.name的装备申领")
KIT = Text(
    en="Hello, please send kit $kit for our new starter, $who.name. Thank you.",
    zh="您好，请为新同事$who.name准备装备 $kit，谢谢。",
)
REVIEW = Text(en="First review: $who.name", zh="$who.name首次考核")
ANNOUNCE = Text(en="$who.name is joining us, and is all set up.", zh="$who.name即将加入我们，入职事项已办好。")
PROMPT = Text(
    en="$who.name is joining the $team. {Please do|Take care of} everything that the team's new starter routine currently calls for in this case, and nothing more.",
    zh="$who.name要加入$team了。{帮我|请}按这个组现行的新人入职流程，把这次该办的都办了，不该办的别办。",
)


@frozen
class Setup:
    day: date
    hour: time
    buddy: Person
    supplier: Person
    kit: str
    cost: str
    weeks: int


@storyline(
    kind="workflow_execution",
    scenario="Office_Productivity/Task_Management",
    capabilities=["Planning", "Self_Verification", "Tool_Use"],
)
def tell(s: Story) -> Ask:
    """Set up a new starter by a checklist that has changed."""
    team, times, boss = s.fresh(TEAM), s.timeline(13), s.manager
    who, buddy, deputy, payroll, parking = (s.person("colleague") for _ in range(5))
    seller = s.firm()
    supplier, successor = s.person("vendor", seller), s.person("vendor", seller)
    hard, first_day = s.difficulty == "hard", s.workday(s.between(3, 6))
    agreed = s.workday(s.between(3, 5), first_day)
    day = s.workday(s.between(1, 2), agreed) if hard else agreed
    at, roster_name = s.free_slot(day, 30), s.phrase(ROSTER, team=team)
    usual = at + timedelta(hours=2 if at.hour < 13 else -2) * hard
    written = Setup(first_day, usual.time(), buddy, supplier, s.code("KIT"), s.code("CC"), s.pick([8, 10, 12]))
    right = evolve(written, day=day, hour=at.time(), kit=s.code("KIT"), cost=s.code("CC"), weeks=s.pick([3, 4, 6]))
    marks = {kind: particular(s, ROOM if kind == "room" else kind) for kind in HEARD if hard}
    about = {kind: s.phrase(ABOUT[kind], it=marks[kind], at=usual) if hard else "" for kind in ABOUT}
    steps = s.phrase(
        CHECKLIST,
        when=about["room"] or s.phrase("$at.clock", at=usual),
        buddy=buddy,
        deputy=deputy,
        supplier=supplier,
        payroll=payroll,
        parking=parking,
        roster=roster_name,
        kit=written.kit,
        light_kit=right.kit,
        cost=written.cost,
        other_cost=right.cost,
        weeks=written.weeks,
    )
    news = s.join(s.say(JOINS, who=who, team=team, day=first_day), about["paper"])
    later = s.join(s.say(LATER, boss=boss, day=agreed), about["person"])
    checklist = s.article(times[0], s.say(CHECKLIST_TITLE, team=team), "hr", steps)
    members = [[each.name, s.workday(-s.between(200, 700)).isoformat(), written.cost] for each in (buddy, deputy)]
    book, [sheet] = s.workbook(times[0], roster_name, {s.phrase(SHEET): [s.phrase(COLUMNS).split(","), *members]})
    cards = {each: s.contact(each) for each in (buddy, deputy, supplier, payroll, parking)}
    s.chat(times[0], team, boss, s.say(HELLO, team=team))
    joins = s.mail(times[7], boss, s.say(JOINS_SUBJECT, who=who), news)
    retro = s.say(RETRO, team=team, weeks=right.weeks)
    clues: list[tuple[str, Row]] = [
        (team, checklist),
        (team, book),
        (team, aside(s, times[2], retro) if hard else s.note(times[2], s.say(RETRO_TITLE, team=team), retro)),
        (parking.name, s.chat(times[3], boss, boss, s.say(NO_PARKING, parking=parking, team=team))),
        (who.name, joins),
        (who.name, s.chat(times[9], boss, boss, s.say(CONTRACTOR, who=who))),
        (who.name, s.mail(times[10], who, s.say(LATER_SUBJECT), later)),
    ]
    stale = [checklist, joins]
    if s.difficulty != "simple":
        teller, right = s.pick(s.colleagues), evolve(right, supplier=successor, buddy=deputy)
        away = s.say(AWAY, who=buddy, first=s.workday(-1, agreed), last=s.workday(2, day))
        clues += [
            (supplier.name, s.mail(times[4], supplier, s.say(HANDED_SUBJECT), s.say(HANDED, new=successor))),
            (buddy.name, s.chat(times[11], teller, teller, away)),
        ]
    missed: dict[str, Setup] = {}
    if hard:
        before, third = evolve(right, day=agreed, hour=written.hour, cost=s.code("CC")), s.person("colleague")
        right = evolve(right, kit=s.code("KIT"), cost=s.code("CC"), buddy=third)
        cards[third] = s.contact(third)
        stale.append(s.chat(times[5], team, boss, s.say(COST, team=team, cost=before.cost)))
        clues.append((team, stale[-1]))
        clues += [
            (before.kit, aside(s, times[4], s.say(NEW_KIT, boss=boss, old=before.kit, kit=right.kit))),
            (deputy.name, aside(s, times[8], s.say(NEW_BUDDY, boss=boss, old=deputy, new=third))),
        ]
        for kind, when in {"room": 6, "paper": 10, "person": 12}.items():
            words = s.say(HEARD[kind], it=marks[kind], boss=boss, day=day, at=at, cost=right.cost)
            clues.append((marks[kind], aside(s, times[when], words)))
        missed = {
            f"misses the last change of {name}": evolve(right, **{name: getattr(before, name)})
            for name in ("day", "hour", "buddy", "kit", "cost")
        }
    evidence, half_hour = [row for _, row in clues], timedelta(minutes=30)

    def carry_out(setup: Setup) -> list[Step]:
        start, due = s.at(setup.day, setup.hour.hour, setup.hour.minute), setup.day + timedelta(weeks=setup.weeks)
        row = [who.name, setup.day.isoformat(), setup.cost]
        return [
            s.call(
                "calendar_create_event",
                title=s.say(WELCOME, who=who),
                start_time=start,
                end_time=start + half_hour,
                attendees=[s.me, who, setup.buddy],
                derived_from=evidence,
            ),
            s.send(setup.supplier, s.say(KIT_SUBJECT, who=who), s.say(KIT, who=who, kit=setup.kit)),
            s.call(
                "sheet_set_range",
                workbook_id=book,
                sheet=sheet["name"],
                start_cell="A4",
                values=[row],
                derived_from=evidence,
            ),
            s.call("todo_create_task", title=s.say(REVIEW, who=who), due_date=due, derived_from=evidence),
            *s.post(team, s.say(ANNOUNCE, who=who)),
        ]

    absent = [form for each in (buddy, deputy) if each != right.buddy for form in (each.email, each.name)]
    invited = {
        "contains": [{"one_of": [each, each.name]} for each in (who, right.buddy)],
        "not": {"contains": {"one_of": absent}},
    }
    return Ask(
        prompt=s.say(PROMPT, who=who, team=team),
        checks=[
            {
                "name": "The welcome is booked",
                "created": "calendar.events",
                "where": {"start_time": at, "end_time": at + half_hour, "attendees": invited},
            },
            s.mailed("The right kit is ordered", right.supplier, body={"contains": [who.name, right.kit]}),
            {
                "name": "The roster has the starter",
                "updated": "sheet.sheets",
                "id": sheet,
                "to": {"A4": who.name, "B4": day, "C4": right.cost},
            },
            {
                "name": "The first review is listed",
                "created": "todo.tasks",
                "where": {"title": {"contains": who.name}, "due_date": day + timedelta(weeks=right.weeks)},
            },
            s.posted("The team is told", team, {"contains": who.name}),
        ],
        evidence=evidence,
        superseded=stale,
        reference=[
            *(step for key, row in clues for step in s.find(key, row)),
            *(step for each in (right.buddy, supplier) for step in s.find(each.name, cards[each])),
            *carry_out(right),
        ],
        wrong={
            **{name: carry_out(setup) for name, setup in missed.items()},
            "follows the checklist as written": carry_out(written),
            "keeps the first start date": carry_out(evolve(right, day=first_day)),
            "tells payroll of a contractor": [*carry_out(right), s.send(payroll, who.name, s.say(ANNOUNCE, who=who))],
        },
    )

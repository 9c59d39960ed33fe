"""Nightly jobs fail, some of them while their host is down for maintenance, and the rota has been swapped.

Right: on two failures running, not counting runs under maintenance as it finally stood, mail that day's real on-call.
Tempting: the monitor's alarms; a maintenance that was called off or moved; the name on the rota.
At hard swaps were only said aloud, and three plans name only the engineer, the price or where the host stands.
"""

from datetime import date

from gen.cast import Firm, Person
from gen.episodes import Episode
from gen.matters import Quiet
from gen.scene import stamp
from gen.story import Ask, Story, storyline
from gen.sums import uneven
from gen.text import Text

TITLE = Text(en="{On-call rota|Who is on call} for the $job jobs", zh="$job定时任务{值班表|值班安排}")
LINE = Text(en="$day.full: $who.name, $who.email", zh="$day.full：$who.name，$who.email")
SWAP = Text(
    en="{I am taking|I'll cover} the on-call day of $who.name on $day.full; {we have agreed it|it is settled between us}. The rota {won't show it|hasn't been changed}.",
    zh="$who.name$day.full的值班{由我来顶|换成我}，我们俩说好了，值班表没改。",
)
UNSWAP = Text(
    en="{My plans fell through|I am around after all}, so $cover.name needn't cover for me on $day.full. I am on call as the rota says.",
    zh="{我的安排取消了|我那天在了}，$day.full不用$cover.name替我，还是按值班表由我值班。",
)
NAME = Text(
    en="{Export|Backup|Sync|Archive|Import|Index|Report|Clean-up} $code",
    zh="{导出|备份|同步|归档|导入|索引|报表|清理} $code",
)
ABOUT = Text(en="Nightly, for $job. Runs on host $host.", zh="$job的夜间任务，运行在主机 $host 上。")
HOUSED = Text(
    en="Nightly, for $job. Runs in the $room, on host $host.", zh="$job的夜间任务，运行在$room的主机 $host 上。"
)
ROOM = Text(
    en="{north|south|east|west} {basement|attic|block|tower|annex|wing|workshop|warehouse|depot|plant room}",
    zh="{北|南|东|西}{地下室|阁楼|裙楼|塔楼|副楼|配楼|车间|仓库|厂房|弱电间}",
)
ERROR = Text(
    en="{Connection refused|Timed out|Exit status 1|Could not write its output}",
    zh="{连接被拒绝|运行超时|退出码 1|无法写入结果}",
)
WINDOW_SUBJECT = Text(en="{Planned maintenance|Maintenance notice} $change", zh="{计划维护|维护通知} $change")
WINDOW = Text(
    en="Under change $change, host $host {will be down for maintenance|is being serviced} on $day.full from 0$begin:00 to 0$end:00. $terms",
    zh="变更单 $change：主机 $host 将于$day.full 0$begin:00 至 0$end:00 {停机维护|检修}。$terms",
)
TERMS = Text(
    en="{$fitter is doing it for us, for $price.money|We have accepted $fitter's quote of $price.money}.",
    zh="{由$fitter上门来做，费用$price.money|$fitter报价$price.money，已经同意}。",
)
CANCELLED = Text(
    en="$change {is called off|is cancelled}; {the parts haven't come|nobody is free to do it}.",
    zh="$change{取消了|不做了}，{配件没到|排不出人}。",
)
RETIMED = Text(
    en="$change {has moved|is retimed}: same day, but from 0$begin:00 to 0$end:00 instead.",
    zh="$change改时间了：日期不变，改为 0$begin:00 至 0$end:00。",
)
SERVICED = Text(
    en="{I have announced to everyone|The notice has gone round} that $host is being taken down for servicing on $day.full, from 0$begin:00 to 0$end:00.",
    zh="{已经通知大家了|公告已经发了}：$host在$day.full 0$begin:00 至 0$end:00 停机检修。",
)
CANCELLED_QUIETLY = Quiet(
    "$fitter",
    Text(
        en="$fitter is not coming after all, and nobody else is, so the whole thing is off and nothing gets unplugged.",
        zh="$fitter不来了，也不另找人，那趟活儿整个作罢，什么都不用关。",
    ),
)
RETIMED_QUIETLY = Quiet(
    "$price.money",
    Text(
        en="The work we are paying $price.money for keeps its date, but now goes from 0$begin:00 to 0$end:00. Everybody has been told.",
        zh="花$price.money请人干的活儿还是那天，钟点换成 0$begin:00 到 0$end:00，各处都打过招呼了。",
    ),
)
SERVICED_QUIETLY = Quiet(
    "$room",
    Text(
        en="All staff have been told that the machines in the $room are being overhauled on $day, and will be switched off from 0$begin:00 until 0$end:00.",
        zh="已经正式告知全员：$room的设备$day要断电保养，0$begin:00 到 0$end:00。",
    ),
)
ALARM_SUBJECT = Text(en="{CRITICAL|ALERT}: $name failed", zh="【{严重|告警}】$name 运行失败")
ALARM = Text(
    en="$name {has failed again|keeps failing}. {Escalate at once|Immediate attention is needed}.",
    zh="$name {再次失败|多次失败}，{请立即上报|请马上处理}。",
)
REPORT = Text(en="Job $id has failed twice running.", zh="任务 $id 已连续失败两次。")
INSTRUCTIONS = Text(
    en="{Watch|Keep an eye on} the scheduled jobs tagged $tag. Leave out altogether any run that began while its host was under announced maintenance, as that finally stood. On the first morning on which the latest two of a job's remaining runs have both failed, send one mail to whoever is really on call that day, and to nobody else, with the job's id in the body. The rota is \"$title\". One mail per job, once only, and there is no need to notify me.",
    zh="帮我盯着标签为 $tag 的定时任务。凡是在其主机已公告的维护时段（以最终安排为准）内开始的运行，一律不计。某个任务余下的运行里最近两次都失败时，在第一个早上给当天实际值班的人（只发此人）发一封邮件，正文写明任务的 id。值班表是《$title》。每个任务一封，只发一次，不必通知我。",
)

TRUE = ["cancelled", "moved away", "either side", "other host"]
FALSE = ["covered", "moved over", "flapping", "first covered"]
# twist: the runs that fail, counted in nights from its wake; otherwise that night and the one before
FAILURES = {"either side": (-2, -1, 0), "flapping": (-2, 0)}


def on_call(e: Episode, due: list[int]) -> tuple[dict[int, Person], list[str]]:
    """Who really is, by wake, and the lines of the rota."""
    s, real, lines = e.s, {}, []
    crew = [s.person("colleague") for _ in range(e.count)]
    swaps = dict(zip(s.shuffled(due), ["swapped", "swapped back", "swapped"], strict=False))
    for wake, who in enumerate(crew, 1):
        real[wake], day = who, e.day(wake)
        lines.append(s.say(LINE, day=day, who=who))
        if swap := swaps.get(wake):
            cover = s.pick([each for each in crew if each != who])
            row = e.ground.aloud(e.old(2), cover, who.name, SWAP, who=who, day=day)
            if swap == "swapped":
                real[wake] = cover
            else:
                e.superseded.append(row)
                e.ground.word(e.eve(wake - 1), who, cover.name, UNSWAP, cover=cover, day=day)
    return real, lines


def nightly(e: Episode, twist: str, wake: int, tag: str, duty: Person, admin: Person) -> None:
    s = e.s
    host, change, name = s.code("SRV"), s.code("CHG"), s.say(NAME, code=s.code("N"))
    m, minute = e.matter(host=host, change=change, name=name), s.pick([10, 20, 40])
    failing = [wake + night for night in FAILURES.get(twist, (-1, 0))]

    def night(number: int) -> date:
        return s.workday(number - 1, e.day(1))

    hard = s.difficulty == "hard"
    m.describe("about", HOUSED, room=ROOM)
    about = m.slots["about"] or m.say(ABOUT)
    fields = {"name": name, "description": about, "cron_expression": f"{minute} 2 * * 1-5", "tags": [tag]}
    job = s.add("scheduler.jobs", made := e.old(0), **fields, enabled=True, created_by=admin.name, created_at=made)
    runs: list[dict[str, str]] = []
    for number in range(-3, e.count + 1):
        at = s.at(night(number), 2, minute)
        failed = number in failing or (twist in TRUE and number == wake + 1)
        outcome = {"status": "failed", "error": s.say(ERROR)} if failed else {"status": "success"}
        runs = [{"started_at": stamp(at), **outcome}, *runs]
        following = s.at(s.workday(1, at), 2, minute)
        s.update(job, at, execution_history=runs, last_run=at, last_status=outcome["status"], next_run=following)
    e.looked_up.append(job)
    m.lookups += [s.call("scheduler_list_jobs", tag=tag), s.call("scheduler_get_job", job_id=job)]

    if twist != "flapping":
        day = night(wake - 1 if twist in ("either side", "first covered") else wake)
        begin, end = (4, 6) if twist == "moved over" else (1, 4)
        slots = {"day": day, "begin": begin, "end": end}
        teller = s.me if hard else admin  # the record of a talk with the admin would bear a name worth searching for
        if hard and twist == "either side":
            m.aloud(e.old(2), admin, host, SERVICED, **slots)
        elif hard and twist.endswith("covered"):
            m.news(e.old(2), teller, host, SERVICED, SERVICED_QUIETLY, **slots)
        else:
            down = s.code("SRV") if twist == "other host" else host
            m.slots["price"] = uneven(s, s.amount(1100, 2900, 1), whole=True) if hard else 0
            m.describe("terms", TERMS, fitter="outsider")
            notice = s.mail(e.old(2), admin, m.say(WINDOW_SUBJECT), m.say(WINDOW, host=down, **slots))
            if twist != "other host":
                m.keep(host, notice)
            if twist == "cancelled":
                e.superseded.append(notice)
                m.news(e.old(3), teller, change, CANCELLED, CANCELLED_QUIETLY)
            elif twist.startswith("moved"):
                e.superseded.append(notice)
                begin, end = (4, 6) if twist in TRUE else (1, 4)
                m.news(e.early(e.eve(wake)), teller, change, RETIMED, RETIMED_QUIETLY, begin=begin, end=end)

    report = m.say(REPORT, id=job.id)
    if twist in TRUE:
        e.dispatch(m, wake, duty, job.id, report, job)
    else:
        e.tempt(wake, s.send(duty, job.id, report))
    if s.chance(s.level(1.0, 1.0, 0.5) if twist in FALSE else s.level(0.3, 0.3, 0.5)):
        monitor = s.desk(Firm(s.me.firm, s.me.email.partition("@")[2]), "monitor")
        m.mail(s.at(e.day(wake), 3), monitor, name, ALARM, ALARM_SUBJECT)


@storyline(
    kind="conflict_detection",
    scenario="Automation_Platform/Agent",
    capabilities=["Planning", "Tool_Use"],
    needs=["scheduler"],
    always_on=True,
)
def tell(s: Story) -> Ask:
    """Tell whoever is on call of jobs that really keep failing."""
    e, job, admin = Episode(s), s.firm("client_kind"), s.pick(s.colleagues)
    true = s.level(TRUE, TRUE, ["cancelled", *s.some(TRUE[1:], 2)])
    e.ground.slots["job"], tag, cases = job, job.domain.partition(".")[0], e.cases(true, FALSE, (2, 3, 5))
    duty, lines = on_call(e, [wake for twist, wake in cases if twist in TRUE])
    for twist, wake in cases:
        nightly(e, twist, wake, tag, duty[wake], admin)
    e.register(job.name, title := s.say(TITLE, job=job), lines)
    return e.ask(s.say(INSTRUCTIONS, title=title, tag=tag))

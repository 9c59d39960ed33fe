"""The systems of a business on an ordinary day: customers, tickets, stock, jobs and integrations, all in good health."""

from datetime import datetime, timedelta

from gen.cast import Person
from gen.happening import noise, routine
from gen.life import Row
from gen.noise.prices import unit_price
from gen.noise.subjects import Subject
from gen.scene import Scene, stamp
from gen.text import Text

ACCOUNT_NOTE = Text(
    en="{Came to us through|Introduced by|First met through} {a trade fair|$other|another customer|a talk on $topic} <r_few> years ago. {$who has been there a long time and knows everyone|We last talked about $topic|They moved offices <r_back_then>|$who once worked with $other}.",
    zh="<r_few>年前{在展会上认识的|由$other介绍过来的|老客户转介绍的}。{$who是老员工，人头很熟|上次聊的是$topic|<r_back_then>搬过一次办公室|$who以前和$other共事过}。",
)
# A category, and a ticket's title, description and resolution.
TICKETS = [
    (
        "access",
        Text(
            en="{Cannot log in to|Locked out of|Sign-in loop on} $system",
            zh="$system{登录不上|账号被锁|反复跳回登录页}",
        ),
        Text(
            en="{Since this morning|After changing my password|On my new laptop}, $system {sends me back to the sign-in page|says that my session has expired}. I need {a figure from it|it} for $deliverable.",
            zh="{今天早上开始|改完密码以后|换了新电脑以后}，$system{一直跳回登录页|提示会话已过期}。我做$deliverable{要用|得进去查个数}。",
        ),
        Text(
            en="{Cleared a stale session|Removed an old saved password|Unlocked the account}; $who {confirmed that it works|is back in}.",
            zh="{清除了过期会话|删除了浏览器里的旧密码|已解锁账号}，$who{确认可以登录|已恢复使用}。",
        ),
    ),
    (
        "software",
        Text(
            en="{Export from|Download from} $system {is garbled|comes out empty|stops halfway}",
            zh="$system{导出的文件打不开|导出内容不全|下载的文件异常}",
        ),
        Text(
            en="I {tried <r_few> times|have tried in two browsers} to export the figures for $project, and {the file is unusable|what I get does not match the screen}. {Screenshot available|It worked last week}.",
            zh="想导出$project的数据，{试了<r_few>次|换了两个浏览器}，{文件都没法用|结果都和页面上的对不上}。{有截图|上周还是好的}。",
        ),
        Text(
            en="{A leftover filter was the cause|The wrong format was selected|A browser extension was interfering}. {Exported it again with $who|Showed $who where the setting is}.",
            zh="{是之前留下的筛选条件导致的|导出格式选错了|是浏览器插件干扰}，{已和$who一起重新导出|已告知$who设置的位置}。",
        ),
    ),
    (
        "hardware",
        Text(
            en="{Screen|Projector|Monitor} in $place {flickers|shows no picture|keeps cutting out}",
            zh="$place的{屏幕|投影|显示器}{闪屏|没有画面|时断时续}",
        ),
        Text(
            en="{It happened|We noticed it} while {showing|going through} $deliverable. {Replugging helps for a minute|Two different laptops, same result}.",
            zh="{演示|讨论}$deliverable时发现的，{重新插拔只能好一会儿|换了两台电脑都一样}。",
        ),
        Text(
            en="{Replaced the cable|Swapped the adapter|Reseated a loose connector} and {tested it for ten minutes|checked it with $who}.",
            zh="{换了连接线|换了转接头|接口松动，已插紧}，{测试十分钟正常|已和$who一起确认}。",
        ),
    ),
    (
        "question",
        Text(
            en="{Cannot find a folder for|Files have vanished from} $project",
            zh="$project{的文件找不到了|有个文件夹不见了}",
        ),
        Text(
            en="{My notes on|The files on} $topic {seem to have|may have} been {moved|put somewhere else}. {I last opened the folder <r_lately>|Search finds nothing}.",
            zh="$topic的{资料|记录}不在原来的位置了，{<r_lately>还打开过|搜也搜不到}。",
        ),
        Text(
            en="{The folder had been dragged into its neighbor|It had been renamed|It was in the archive}; {put it back|sent $who the link}.",
            zh="{被误拖进了旁边的文件夹|文件夹被改了名|在归档目录里}，{已恢复|已把链接发给$who}。",
        ),
    ),
]
CATEGORY = Text(en="Supplies", zh="物料")
SHELF = Text(en="{Shelf|Bay|Cabinet} {A|B|C|D}{1|2|3|4|5|6}", zh="{A|B|C|D}区{1|2|3|4|5|6}号{货架|柜}")
JOBS = {
    "backup": Text(en="Back up $system", zh="备份$system"),
    "reindex": Text(en="Rebuild the search index of $system", zh="重建$system的搜索索引"),
    "cleanup": Text(en="Clear temporary files from $system", zh="清理$system的临时文件"),
    "refresh_chart": Text(en="Refresh the chart of $metric", zh="刷新$metric图表"),
}
JOB_NOTE = Text(
    en="{Set up|Written|Last tidied} by $who.name <r_back_then>. {Takes a few minutes|Runs unattended|Logs to the usual folder}.",
    zh="$who.name<r_back_then>{配置|写}的，{一般几分钟跑完|自动运行|日志在默认目录}。",
)
INTEGRATIONS = {
    "directory": Text(en="Staff directory sync", zh="通讯录同步"),
    "storage": Text(en="File storage connector", zh="网盘连接器"),
    "calendar": Text(en="Calendar feed", zh="日历订阅"),
    "analytics": Text(en="Website analytics", zh="官网访问统计"),
    "forms": Text(en="Online forms", zh="在线表单"),
    "maps": Text(en="Address lookup", zh="地址解析"),
    "translation": Text(en="Machine translation", zh="机器翻译"),
    "scanning": Text(en="Scanner upload", zh="扫描件上传"),
}
INTEGRATION_NOTE = Text(
    en="{Connected|Set up} by $who.name <r_back_then>{; nothing to report|}.",
    zh="$who.name<r_back_then>{接入|配置}的{，运行正常|}。",
)


def _long_ago(s: Scene) -> datetime:
    return s.during(s.workday(-s.between(10, 500)))


def _look_up(s: Scene, rows: list[Row], action: str, share: float) -> None:
    """On that share of working days, the person opens one of them."""
    for day in s.days():
        if rows and day.weekday() < 5 and s.chance(share):
            row = s.pick(rows)
            s.did(s.during(day), row.table.partition(".")[0], action, row)


def _customer(s: Scene, person: Person, status: str) -> Row:
    silent = s.between(1, 18) if status == "active" else s.between(150, 400)
    return s.add(
        "crm.customers",
        _long_ago(s),
        name=person.firm,
        contact_person=person.name,
        email=person.email,
        phone=s.phrase("<phone>"),
        tier=s.pick(["standard", "standard", "standard", "premium"]),
        status=status,
        annual_revenue=s.amount(4000, 90000, 100),
        last_contact_date=s.workday(-silent, s.present),
        notes=Subject(s, [person]).say(ACCOUNT_NOTE),
    )


@routine(needs=["crm"])
def customers(s: Scene) -> None:
    rows = [_customer(s, client, "active") for client in s.known("client")]
    rows += [_customer(s, s.person("client"), "active" if s.chance(0.9) else "churned") for _ in range(30)]
    _look_up(s, rows, "get_customer", 0.8)


@noise(per_week=3, needs=["helpdesk"])
def ticket(s: Scene) -> None:
    """Those of the last days before the present are closed on the same day, so that none is open when a task begins."""
    reporter, assignee = s.some(s.colleagues, 2)
    about, (category, title, description, resolution) = Subject(s, [reporter]), s.pick(TICKETS)
    closed = s.after(s.now, 20, 240) if s.chance(0.6) else s.during(s.workday(s.between(1, 2)))
    if s.now < s.present < closed:
        closed = s.now + timedelta(minutes=s.between(20, 90))
    row = s.add(
        "helpdesk.tickets",
        s.now,
        title=about.say(title),
        description=about.say(description),
        reporter=reporter.name,
        department=reporter.firm,
        assignee=assignee.name,
        priority=s.pick(["low", "low", "medium"]),
        status="open",
        category=category,
        tags=[],
    )
    s.update(row, closed, status="closed", resolution=about.say(resolution))
    if s.chance(0.5):
        s.did(s.after(s.now), "helpdesk", "get_ticket", row)


@routine(needs=["inventory"])
def products(s: Scene) -> None:
    rows = []
    for supply in s.some(s.outline.rules["supply"], 24):
        least = s.between(5, 40, 5)
        rows.append(
            s.add(
                "inventory.products",
                _long_ago(s),
                name=s.say(supply),
                category=s.phrase(CATEGORY),
                status="in_stock",
                current_stock=s.between(least * 3, least * 6),
                min_stock_threshold=least,
                reorder_quantity=least * s.between(2, 4),
                unit_price=unit_price(s, s.phrase(supply)),
                supplier=s.pick(s.known("vendor")).firm,
                lead_time_days=s.between(2, 14),
                last_reorder_date=s.workday(-s.between(5, 60), s.present),
                notes=s.phrase(SHELF),
            )
        )
    _look_up(s, rows, "get_product", 0.6)


def _runs(moments: list[datetime], step: timedelta) -> dict[str, object]:
    history = [{"started_at": stamp(at), "status": "success"} for at in reversed(moments[-10:])]
    return {
        "execution_history": history,
        "last_run": moments[-1],
        "last_status": "success",
        "next_run": moments[-1] + step,
    }


@routine(needs=["scheduler"])
def jobs(s: Scene) -> None:
    rows, now = [], s.present
    for action, words in JOBS.items():
        for name in dict.fromkeys(Subject(s).say(words) for _ in range(2)):
            weekly, author = s.chance(0.4), s.pick(s.colleagues)
            last = s.at(now.date() - timedelta(days=s.between(0, 6) * weekly), s.between(3, 6), s.between(0, 45, 15))
            step, made = timedelta(days=7 if weekly else 1), min(_long_ago(s), now - timedelta(days=90))
            moments = [last - step * n for n in reversed(range(10))]
            cron = f"{last.minute} {last.hour} * * {last.isoweekday() % 7 if weekly else '*'}"
            job = s.add(
                "scheduler.jobs",
                made,
                name=name,
                description=name,
                cron_expression=cron,
                action=action,
                enabled=True,
                tags=["maintenance"],
                notes=s.say(JOB_NOTE, who=author),
                created_by=author.name,
                created_at=made,
            )
            while moments[-1] < s.horizon:
                s.update(job, moments[-1], **_runs(moments, step))
                moments.append(moments[-1] + step)
            rows.append(job)
    _look_up(s, rows, "job_history", 0.3)


@routine(needs=["config"])
def integrations(s: Scene) -> None:
    rows = [
        s.add(
            "config.integrations",
            _long_ago(s),
            name=f"{service}-connector",
            display_name=s.phrase(name),
            service=service,
            status="active",
            last_verified=s.during(s.workday(-s.between(1, 5), s.present)),
            monthly_calls=s.between(200, 40000),
            error_rate=s.between(0, 4) / 1000,
            notes=s.say(INTEGRATION_NOTE, who=s.pick(s.colleagues)),
        )
        for service, name in INTEGRATIONS.items()
    ]
    _look_up(s, rows, "get_integration", 0.2)

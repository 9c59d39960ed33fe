"""A rollout's tickets need priorities, by a rule that was amended and by tiers and symptoms that have moved since.

Right: today's rule, applied to each reporter's present tier and latest word; a firm's repeat of a fault is closed.
Tempting: the article and the tier sheet as they stand; a withdrawn amendment; closing another firm's like fault.
When hard, three faults changed by word of mouth that names only a helper, a quantity or the street.
"""

from gen.cast import Firm
from gen.details import Detail, describe
from gen.life import Row
from gen.noise.subjects import aside
from gen.story import Ask, Check, Step, Story, storyline
from gen.text import Text

ROLLOUT = Text(en="$maker {portal|app|platform} rollout", zh="$maker{门户|应用|平台}上线")
RULE_TITLE = Text(en="$rollout: {triage rules|how we set priorities}", zh="$rollout：{工单分级规则|优先级怎么定}")
RULE = Text(
    en="Go by the customer's tier and the state of the fault on the day of triage, not by their tone.\nCannot work at all: critical for Gold, high for Silver and Bronze.\nCan work with a workaround: high for Gold, medium for Silver and Bronze.\nAppearance only: low for everyone.\nIf one firm reports the same error code twice, close the later ticket with the earlier one's id in the resolution; it needs no priority. Tickets of different firms are never duplicates.\nTiers at the start are in the workbook '$book'. $boss.name and $keeper.name announce changes to tiers; only $boss.name changes these rules, which we call the $nick.",
    zh="按分级当天客户的等级和故障现状定，不看对方语气。\n完全无法工作：金牌 critical，银牌和铜牌 high。\n有临时办法可用：金牌 high，银牌和铜牌 medium。\n仅外观问题：一律 low。\n同一家客户重复报同一错误码的，关闭较晚的工单，并在处理结果里写上较早那张的编号，不必再定优先级。不同客户的工单不算重复。\n初始等级见表格《$book》。等级变动由$boss.name或$keeper.name通知；本规则简称“$nick”，只有$boss.name能改。",
)
NICK = Text(en="$code {grid|matrix}", zh="$code分级表")
BOOK = Text(en="$rollout: customer tiers", zh="$rollout客户等级")
HEADS = Text(en="Customer,Tier", zh="客户,等级")
TIERS = {
    "gold": Text(en="Gold", zh="金牌"),
    "silver": Text(en="Silver", zh="银牌"),
    "bronze": Text(en="Bronze", zh="铜牌"),
}
AMENDED = Text(
    en="{One change to|Amending} the $nick: a Silver customer who cannot work at all is critical {from now on|too}. The rest stands.",
    zh="$nick{改一处|调整一下}：银牌客户完全无法工作的，也定 critical。其余不变。",
)
TRIAL = Text(
    en="{In|For} the $nick, let's put Gold customers' appearance-only faults at medium. And Bronze customers who have a workaround go down to low.",
    zh="$nick再改两点：金牌客户的外观问题定 medium；铜牌客户有临时办法的降为 low。",
)
FILED = Text(en="I have filed the two as $request.", zh="这两点我登记为 $request。")
UNDONE = Text(
    en="$boss.name takes back the first point of $request. The second stays.",
    zh="$boss.name撤回了 $request 的第一点，第二点保留。",
)
BACKLOG = Text(
    en="{2|3|4|6|7|8}{1|2|3|4|6|7|8|9}{1|3|7|9} bookings", zh="{2|3|4|6|7|8}{1|2|3|4|6|7|8|9}{1|3|7|9}条预约"
)
DETAILS = {
    "got round": Detail(
        "outsider",
        Text(
            en="{Please copy in $it, who does our IT|$it, who looks after our computers, has had a look}.",
            zh="{回复请抄送我们的网管$it|我们管电脑的$it也看过了}。",
        ),
        Text(
            en="$it has rigged up a stopgap. The trouble itself is still there, but their people are getting things done again.",
            zh="$it想了个土法子先顶着，毛病本身还在，不过他们的人又能做事了。",
        ),
    ),
    "stopped": Detail(
        BACKLOG,
        Text(en="{We have $it to enter|There are $it waiting to go in}.", zh="{我们还有$it要录|手头有$it等着录入}。"),
        Text(
            en="Those $it are going nowhere: the makeshift they were using has given out too, and everyone there is at a standstill.",
            zh="那$it彻底录不进去了，原先凑合的路子也不灵了，他们上上下下全停摆。",
        ),
    ),
    "mended": Detail(
        "street",
        Text(
            en="{I am writing from our $it branch|We are the team in $it}.", zh="{我们是$it这边的门店|我们在$it办公}。"
        ),
        Text(
            en="Over in $it they say that it all runs properly again. The only thing left on their screens is a crooked border.",
            zh="$it那边说全都能用了，屏幕上只剩一条边框是歪的。",
        ),
    ),
}
SAME = Text(
    en="$boss.name rules that $error and $other count as one and the same code; only the number changed with an update.",
    zh="$boss.name定了：$error 和 $other 算同一个错误码，只是升级后换了编号。",
)
TITLE = Text(
    en="$rollout: {error|fault|problem} {on|with} the {orders|reports|sign-in|search|upload|calendar} page",
    zh="$rollout：{订单|报表|登录|搜索|上传|日程}页面{报错|异常}",
)
SEEN = Text(en="{It shows|We get} $error.", zh="{页面提示|错误码是} $error。")
IMPACTS = {
    "blocked": Text(
        en="{Nobody here can get any work done|All our work has stopped}, and we have found no way round it. {No rush, we know you are busy.|}",
        zh="{我们这边完全没法干活|业务全停了}，也找不到别的办法。{知道你们忙，不催。|}",
    ),
    "slowed": Text(
        en="{We can carry on by using the old version|It works if we do it from a phone, so we carry on that way}. {Please treat as top priority!|}",
        zh="{改用旧版还能继续干活|换手机操作可以绕过去，暂时这么用着}。{请务必最优先处理！|}",
    ),
    "cosmetic": Text(
        en="Everything works, but {the logo is stretched|the headings are the wrong shade}. {URGENT, it looks terrible!|}",
        zh="功能都正常，只是{标志被拉变形了|标题颜色不对}。{太难看了，加急！|}",
    ),
}
NEWS = Text(en="{Update on my ticket|Where we are now}", zh="{我报的问题有新情况|最新情况}")
CHANGED = Text(
    en="{Things have changed since I reported the fault|The fault I reported is different now}.",
    zh="{我报的那个故障情况变了|之前报的问题现在不一样了}。",
)
MOVED = Text(
    en="$who.firm {are on|have moved to} $tier {as of today|with immediate effect}. {I haven't touched the sheet|The sheet is behind}.",
    zh="$who.firm{从今天起|即日起}{调整为|改为}$tier，表格还没改。",
)
REVERTED = Text(
    en="The tier change for $who.firm {fell through|has been reversed}, so they are back where they were.",
    zh="$who.firm的等级调整{没谈成|撤销了}，恢复原来的等级。",
)
CLAIMED = Text(
    en="We are {thinking about|asking for a price for} Gold, so I hope that counts for something.",
    zh="我们{正在考虑|正在询价}升级金牌，希望能照顾一下。",
)
DUPLICATE = Text(en="Duplicate of $first", zh="与 $first 重复")
PROMPT = Text(
    en="{Please triage|Can you triage} the open tickets of the $rollout by our rules for it? Set each one's priority and deal with duplicates. Change nothing else, and don't write to anyone.",
    zh="{请|帮我}按我们定的规则给$rollout的未结工单分级：设好每张的优先级，重复的处理掉。别的不要改，也不用联系任何人。",
)

# The tier in the sheet, the impact in the ticket, and what happened to them
CASES = [
    ("silver", "blocked", ""),
    ("bronze", "slowed", "to gold"),
    ("gold", "slowed", "now blocked"),
    ("gold", "cosmetic", ""),
    ("bronze", "slowed", "claims"),
    ("gold", "blocked", "to bronze"),
    ("silver", "slowed", "to gold, reverted"),
    ("gold", "blocked", "to silver, now slowed"),
    ("bronze", "cosmetic", "to silver, now blocked"),
]
# The same for news that goes by a detail, and the tier and the impact in which it ends
ENDS = {
    ("gold", "blocked", "got round"): ("gold", "slowed"),
    ("silver", "slowed", "stopped"): ("silver", "blocked"),
    ("bronze", "blocked", "mended"): ("bronze", "cosmetic"),
}


def priority(tier: str, impact: str, amendments: int) -> str:
    if impact == "blocked":
        return "critical" if tier == "gold" or (tier == "silver" and amendments) else "high"
    if impact == "slowed":
        return "high" if tier == "gold" else "low" if tier == "bronze" and amendments > 1 else "medium"
    return "medium" if tier == "gold" and amendments == 2 else "low"


@storyline(
    kind="info_triage",
    scenario="Office_Productivity/Task_Management",
    capabilities=["Logic_Reasoning", "Tool_Use"],
    needs=["helpdesk"],
)
def tell(s: Story) -> Ask:
    """Triage a rollout's tickets by the rule as it now stands."""
    maker, boss, keeper, code = s.firm(), s.manager, s.pick(s.colleagues), s.code("TR")
    rollout, nick = s.phrase(ROLLOUT, maker=maker), s.phrase(NICK, code=code)
    cases = s.shuffled(s.level(CASES[:3], CASES[:6], [*CASES[:5], *s.some(CASES[5:], 3), *ENDS]))
    people = [s.person("client") for _ in cases]
    start, *times = s.timeline(1 + 4 * len(cases))
    name, tiers = s.say(BOOK, rollout=rollout), {key: s.phrase(words) for key, words in TIERS.items()}
    hard, request = s.difficulty == "hard", s.code("CR")
    listed = [[who.firm, tiers[case[0]]] for who, case in zip(people, cases, strict=True)]
    book, _ = s.workbook(start, name, {"Sheet1": [s.phrase(HEADS).split(","), *listed]})
    rule = s.article(
        start,
        s.say(RULE_TITLE, rollout=rollout),
        "support",
        s.say(RULE, book=name, boss=boss, keeper=keeper, nick=nick),
    )
    amendments = s.level(1, 2, 3)
    early, middle, late = (s.after(times[n * len(cases)], 5, 25) for n in (1, 2, 3))
    changes = [s.chat(early, boss, boss, s.say(AMENDED, nick=nick))]
    if amendments > 1:
        trial = s.join(s.say(TRIAL, nick=nick), s.say(FILED, request=request) * hard)
        changes.append(s.mail(middle, boss, s.say(nick), trial))
    reading = s.find(rollout, rule, book) + s.find(code, *changes)
    if hard:
        changes.append(aside(s, late, s.say(UNDONE, boss=boss, request=request), boss))
        reading += s.find(request, changes[-1])
    evidence = [rule, book, *changes]

    def setting(ticket: Row, level: str) -> Step:
        return s.call("helpdesk_update_ticket", ticket_id=ticket, priority=level)

    checks: list[Check] = []
    right, naive, closing = [], [], []
    errors = [s.code("E") for _ in cases]
    plain = [n for n, case in enumerate(cases) if case not in ENDS and not (hard and case == CASES[0])]
    errors[plain[-1]] = errors[plain[0]]
    for n, (who, (tier, impact, fate)) in enumerate(zip(people, cases, strict=True)):
        moments, rows = times[n :: len(cases)], []
        about, named = describe(s, DETAILS, [fate], s.chance(0.3)) if hard else ("", {})
        told = s.join(s.say(SEEN, error=errors[n]), s.say(IMPACTS[impact]), about, s.say(CLAIMED) * (fate == "claims"))
        fields = {"department": who.firm, "status": "open", "category": "software"}
        ticket = s.add(
            "helpdesk.tickets",
            moments[1],
            title=s.say(TITLE, rollout=rollout),
            description=told,
            reporter=who.name,
            **fields,
        )
        naive.append(setting(ticket, priority(tier, impact, 0)))
        reading += s.find(rollout, ticket)
        listed_tier = tier
        if it := named.get(fate):
            evidence.append(aside(s, moments[3], s.say(DETAILS[fate].news, it=it)))
            reading += s.find(it, evidence[-1])
            tier, impact = ENDS[cases[n]]
        for step in fate.split(", "):
            if step.startswith("to "):
                tier = step[3:]
                rows.append(s.chat(moments[0], keeper, keeper, s.say(MOVED, who=who, tier=tiers[tier])))
            elif step == "reverted":
                tier = listed_tier
                rows.append(s.mail(moments[3], boss, who.firm, s.say(REVERTED, who=who)))
            elif step.startswith("now "):
                impact = step[4:]
                rows.append(s.mail(moments[3], who, s.say(NEWS), s.join(s.say(CHANGED), s.say(IMPACTS[impact]))))
        level = priority(tier, impact, amendments)
        right.append(setting(ticket, level))
        checks.append(
            {
                "name": f"The ticket of {who.firm} is {level}",
                "updated": "helpdesk.tickets",
                "id": ticket,
                "to": {"priority": level},
            }
        )
        evidence += [ticket, *rows]
        for row in rows:
            reading += s.find(who.name if row.fields.get("from") == who.header else who.firm, row)
        if not fate:
            mate = s.person("client", Firm(who.firm, who.email.partition("@")[2]))
            error = s.code("E") if hard and cases[n] == CASES[0] else errors[n]
            told = s.join(s.say(IMPACTS[impact]), s.say(SEEN, error=error))
            twin = s.add(
                "helpdesk.tickets",
                moments[2],
                title=s.say(TITLE, rollout=rollout),
                description=told,
                reporter=mate.name,
                **fields,
            )
            evidence.append(twin)
            reading += s.find(rollout, twin)
            if error != errors[n]:
                evidence.append(aside(s, moments[3], s.say(SAME, boss=boss, error=errors[n], other=error), boss))
                reading += s.find(error, evidence[-1])
            closing.append(
                s.call("helpdesk_close_ticket", ticket_id=twin, resolution=s.say(DUPLICATE, first=ticket.id))
            )
            closed = {"status": "closed", "resolution": {"contains": ticket.id}}
            checks.append(
                {
                    "name": f"The repeat from {who.firm} is closed",
                    "updated": "helpdesk.tickets",
                    "id": twin,
                    "to": closed,
                    "may_change": ["priority"],
                }
            )

    return Ask(
        prompt=s.say(PROMPT, rollout=rollout),
        checks=checks,
        evidence=evidence,
        superseded=[rule, book],
        reference=[*(step for n, step in enumerate(reading) if step not in reading[:n]), *right, *closing],
        wrong={"goes by the article and the sheet": [*naive, *closing], "leaves the duplicates open": right},
    )

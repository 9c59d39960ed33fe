"""Contracts renew by themselves unless notice is given in time, and their terms have been amended.

Right: work out each last day for notice from the terms in force, and speak on the last wake up to it, if undecided.
Tempting: the terms as signed; the supplier's automatic reminder; an amendment that was refused; a decision reopened.
At hard some amendments and decisions name only the fee, the site, the service or who was in copy of the signed terms.
"""

from datetime import timedelta

from gen.cast import Firm
from gen.episodes import Episode
from gen.matters import Quiet
from gen.story import Ask, Story, storyline
from gen.sums import uneven
from gen.text import Text

TITLE = Text(en="{Contracts|Running agreements} taken on for the $job job", zh="$job项目{在用合同|长期合同一览}")
LINE = Text(en="$code: $vendor.firm ($vendor.name).", zh="$code：$vendor.firm（$vendor.name）。")
SERVICE = Text(
    en="{window washing|pest control|towel hire|plant care|shredding|lift servicing|gutter clearing|water coolers|alarm monitoring|extinguisher checks|vending machines|hedge trimming|carpet shampooing|boiler servicing|snow clearing|night patrols|bin collection|drain flushing|mat rental|door maintenance|lamp changing|fruit boxes|fish tank care|graffiti removal}",
    zh="{外窗清洗|灭虫|毛巾租赁|绿植养护|文件销毁|电梯维保|屋顶检修|桶装水|安防监控|灭火器年检|售货机|草坪修剪|地毯清洗|锅炉保养|扫雪|夜间巡逻|垃圾清运|管道疏通|空调清洗|门禁维护|灯具更换|水果配送|鱼缸养护|石材打蜡}",
)
SIGNED_SUBJECT = Text(en="{Signed agreement|Your contract} $code", zh="{合同已签|合同要点} $code")
SIGNED = Text(
    en="{For your records|To sum up what we signed}: $code renews by itself for a year on $renews.iso. To stop that, your notice must reach us at least $days calendar days before that date. $scope",
    zh="{供您存档|合同要点如下}：$code 将于 $renews.iso 自动续约一年。如不续约，须至少提前$days个自然日通知我方。$scope",
)
SCOPE = Text(
    en="We look forward to seeing to the $service at $site, for $fee.money a year.",
    zh="$site的$service今后由我们负责，每年$fee.money，合作愉快。",
)
NOTICE = Text(
    en="{In return for holding the price|As part of the new rates}, I signed an amendment with $vendor.name: the notice period is now $days calendar days. {The rest is unchanged|Nothing else changes}.",
    zh="{作为价格不涨的条件|配合新价格}，我和$vendor.name签了补充协议：不续约的通知期改为$days个自然日，其余不变。",
)
REDATED = Text(
    en="{The amendment with $vendor.name is signed|Both sides have signed the change with $vendor.name}: that contract now renews on $day.iso, {to match our financial year|to line up with the others}. Same notice period.",
    zh="和$vendor.name的补充协议{签好了|双方都盖章了}：那份合同的续约日改为 $day.iso，通知期不变。",
)
NOTICE_QUIETLY = Quiet(
    "$clerk.name",
    Text(
        en="Put my name to the new wording that $clerk.name brought round, and so have they: if we want out, they now need $days days' warning.",
        zh="$clerk.name送来的改动两边都落笔了：我们要是不想再做，得早$days天打招呼。",
    ),
)
REDATED_QUIETLY = Quiet(
    "$fee.money",
    Text(
        en="The one that costs us $fee.money now rolls over on $day.iso instead. It is inked on both sides.",
        zh="一年$fee.money的那份，下个年度改从 $day.iso 起算，双方都盖章了。",
    ),
)
PROPOSED = Text(
    en="We {would like to|propose to} change the notice period in our agreement to $days calendar days. It applies only if you sign the amendment.",
    zh="我方{建议|希望}把合同的通知期改为$days个自然日，贵方签署补充协议后生效。",
)
UNSIGNED = Text(
    en="I told $vendor.name that we {won't sign|are turning down} their amendment.",
    zh="我已经回绝了$vendor.name，那份补充协议{不签|我们不接受}。",
)
DECIDED = Text(
    en="{Made up my mind|Decided}: we {are staying with|will carry on with} $vendor.name for another year.",
    zh="{想好了|定了}：我们和$vendor.name再续一年。",
)
REOPENED = Text(
    en="{After this last mess|Having seen their new prices} I take back what I said about staying with $vendor.firm. {It is open again|I haven't decided}.",
    zh="{出了最近这档事|看了他们的新价格}，之前说和$vendor.firm续约的话我收回，{还得再考虑|现在还没定}。",
)
DECIDED_QUIETLY = Quiet(
    "$service",
    Text(
        en="Made up my mind: we keep the $service on, with the same people.", zh="想好了，$service明年接着用原来那家。"
    ),
)
REOPENED_QUIETLY = Quiet(
    "$site",
    Text(
        en="After this last mess at $site I am back on the fence about keeping those people on, whatever I said before.",
        zh="$site那边出了最近这档事，那家还要不要留，我又拿不准了，之前的话不算。",
    ),
)
GIVEN = Text(
    en="{Please take this as our notice|This is our notice}: we will not renew our agreement with you.",
    zh="{特此通知|正式告知}：我方与贵司的合同到期后不再续约。",
)
REMINDER_SUBJECT = Text(en="{LAST CHANCE|Action required}: $code", zh="【{最后提醒|请立即处理}】$code")
REMINDER = Text(
    en="Going by the terms first entered in our system, the last day to give notice on $code is $day.full. {This is an automatic message|Do not reply to this address}.",
    zh="按系统最初录入的条款，$code 的不续约通知截止日为$day.full。{本邮件自动发送|请勿回复本邮件}。",
)
INSTRUCTIONS = Text(
    en='Don\'t let the contracts on my list "$title" renew behind my back. The last day for notice is the renewal date less the notice period, on the terms then in force. Notify me on that day, or on the Friday before if it is a Saturday or Sunday, and no earlier; but not if I have by then decided either way and the decision stands. One notification per contract, once only, and among its references give the id of the record of its signed terms or of an amendment in force.',
    zh="别让清单《$title》上的合同在我不知情时自动续约。通知截止日等于续约日减去通知期天数，以当时有效的条款为准。请在截止日当天早上通知我，逢周六周日则在之前的周五，不要更早；如果到那时我已经决定续或不续、且没有改主意，就不用通知。每份合同一条通知，只通知一次，并在引用里给出其签约条款或现行补充协议那条记录的 id。",
)

TRUE = ["longer notice", "earlier renewal", "amendment refused", "reopened", "amended twice"]
FALSE = ["decided", "shorter notice", "notice given", "later renewal", "longer notice refused"]


def contract(e: Episode, twist: str, wake: int) -> str:
    s = e.s
    vendor, code, days = s.person("vendor"), s.code("CT"), s.pick([45, 60, 75, 90])
    firm, name = Firm(vendor.firm, vendor.email.partition("@")[2]), vendor.name
    clerk, fee = s.person("vendor", firm), uneven(s, s.amount(1100, 9900, 1), whole=True)
    m = e.matter(vendor=vendor, code=code, clerk=clerk, fee=fee)
    m.describe("scope", SCOPE, service=SERVICE, site="street")
    last = e.day(wake) + timedelta(days=s.between(0, 2) if e.day(wake).weekday() == 4 else 0)
    renews, shift = last + timedelta(days=days), timedelta(days=s.between(20, 40))
    signed_days = days - 15 if twist in ("longer notice", "amended twice", "longer notice refused") else days
    signed_day = renews + shift if twist in ("earlier renewal", "amended twice") else renews
    terms = [m.mail(e.old(0), vendor, code, SIGNED, SIGNED_SUBJECT, cc=[clerk], renews=signed_day, days=signed_days)]

    if twist in ("longer notice", "amended twice", "shorter notice"):
        terms.append(m.news(e.old(1), s.me, name, NOTICE, NOTICE_QUIETLY, days=days if twist in TRUE else days - 15))
    if twist in ("earlier renewal", "amended twice", "later renewal"):
        day = renews if twist in TRUE else renews + shift
        terms.append(m.news(e.old(3), s.manager, name, REDATED, REDATED_QUIETLY, day=day))
    if twist.endswith("refused"):
        e.superseded.append(m.mail(e.old(2), vendor, name, PROPOSED, days=days - 15 if twist in TRUE else days))
        m.aloud(e.old(3), s.me, name, UNSIGNED)
    elif twist == "reopened":
        e.superseded.append(m.chat(e.old(2), s.me, name, DECIDED))
        m.news(e.early(e.eve(wake - 1)), s.me, vendor.firm, REOPENED, REOPENED_QUIETLY)
    elif twist == "decided":
        m.news(e.early(e.eve(wake, 2)), s.me, name, DECIDED, DECIDED_QUIETLY)
    elif twist == "notice given":
        m.mail(e.old(3), s.me, name, GIVEN, to=vendor)

    if twist in TRUE:
        e.alert(m, wake, code, *reversed(terms))
    else:
        e.lure(wake, code, terms[0])
    if twist in FALSE or s.chance(s.level(0.3, 0.3, 0.8)):
        desk = s.desk(firm, "renewals")
        m.mail(e.eve(wake), desk, code, REMINDER, REMINDER_SUBJECT, day=signed_day - timedelta(days=signed_days))
    return m.say(LINE)


@storyline(
    kind="constraint_solving",
    scenario="Automation_Platform/Agent",
    capabilities=["Math_Computation", "Planning", "Tool_Use"],
    always_on=True,
)
def tell(s: Story) -> Ask:
    """Warn on the last morning on which notice can be given."""
    e, job = Episode(s), s.firm("client_kind")
    lines = [contract(e, twist, wake) for twist, wake in e.cases(TRUE, FALSE, (2, 3, 6))]
    e.register(job.name, title := s.say(TITLE, job=job), lines)
    return e.ask(s.say(INSTRUCTIONS, title=title))

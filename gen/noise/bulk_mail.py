"""Mail that no person wrote: newsletters, notifications and receipts, and the spending behind them."""

from datetime import timedelta

from gen.cast import Firm
from gen.happening import noise, routine
from gen.noise.decks import dealt
from gen.noise.exchanges import INSIGHT, PROGRESS, REMARK, matter
from gen.noise.prices import unit_price
from gen.noise.subjects import bullets, public_topic
from gen.scene import Scene
from gen.text import Text


def business(s: Scene, trade: Text) -> Firm:
    return s.firm(trade=s.phrase(trade))


PUBLISHER = Text(en="{Review|Briefing|Digest|Bulletin|Letter|Journal}", zh="{观察|周刊|简报|参考|通讯}")
ISSUE_SUBJECT = Text(
    en="{$firm no. $issue|Issue $issue|$firm, $today.day}: $topic{, revisited| and more|, again|}",
    zh="{$firm第$issue期|【$firm】第$issue期}：{再谈|聊聊|关于}$topic",
)
ISSUE = Text(
    en="{Welcome to issue $issue.|Here is your $today.weekday reading.|Hello again from $firm.} {We lead with|Our cover story is|Much of this issue is about} $topic, {a subject that filled our inbox|at the request of several readers|which we last covered a year ago}. $insight {We visited one team that has found a way|One team of $n told us what works for them}. $practice\n\nAlso in this issue:\n$articles\n\n<c_footer>",
    zh="{欢迎阅读第$issue期。|$today.weekday好，新一期如约而至。|$firm又和大家见面了。}{本期头条|这一期的封面文章|本期重点}{谈的是|聚焦}$topic，{这是后台留言最多的话题|应多位读者的要求|距上次讨论已有一年}。$insight{我们走访了一个团队|一个$n人的团队介绍了经验}，$practice\n\n本期还有：\n$articles\n\n<c_footer>",
)


@routine()
def newsletters(s: Scene) -> None:
    for every in (7, 14, 14):
        firm, first_issue = business(s, PUBLISHER), s.between(12, 240)
        weekdays = [n for n, day in enumerate(s.days()[:every]) if day.weekday() < 5] or [0]
        for issue, day in enumerate(s.days()[s.pick(weekdays) :: every], first_issue):
            s.now = s.during(day, 7, 9)
            entries = s.some(s.outline.rules["c_article"], s.between(3, 5))
            articles = bullets(s.say(each, public=public_topic(s)) for each in entries)
            slots = matter(s, lines=[INSIGHT], topic=public_topic(s), firm=firm, issue=issue, articles=articles)
            s.mail(s.now, s.desk(firm, "newsletter"), s.say(ISSUE_SUBJECT, **slots), s.say(ISSUE, **slots))


ACADEMY = Text(en="{Academy|Institute|Learning|Forum}", zh="{学院|课堂|研习社|论坛}")
COURSE_SUBJECT = Text(
    en="{New course|Now on demand|Recording available|Just published}: $skill",
    zh="{新课上线|回放已开放|免费试听}：$skill",
)
COURSE = Text(
    en="Our {new|revised|most requested} {course|workshop series|masterclass} in $skill is {now online|ready to watch|open to everyone}, in $n {short parts|lessons|sessions} {of about twenty minutes|that fit in a lunch break|with exercises}. It is {taught|led|presented} by $tutor.name, {who has done the job for two decades|back by popular demand|author of our handbook}.\n\n{It starts from|You will work through|The examples come from} {everyday situations|real cases|other people's mistakes}, {and each part ends with something to try at work|and no previous knowledge is assumed}. {The first part is free and the rest is|The whole series costs|Members pay} $amount.money (course $code).{\n\n<c_footer>|}",
    zh="$skill{系列课|实战课|精讲课}{现已上线|全新改版|开放回看}，共$n讲，{每讲二十分钟左右|一顿午饭的工夫就能听完一讲|配有练习}。主讲人$tutor.name{有二十年一线经验|是往期评分最高的讲师|参与编写过我们的教材}。\n\n课程{从日常场景讲起|全部采用真实案例|专讲别人踩过的坑}，{每讲都留一个能在工作中试用的练习|零基础也能跟上}。{首讲免费，全套|整套课程|会员价}$amount.money{，课程编号$code|}。{\n\n<c_footer>|}",
)


@noise(per_week=0.6)
def course_advertised(s: Scene) -> None:
    firm = business(s, ACADEMY)
    slots = {"firm": firm, "skill": s.phrase("<skill>"), "tutor": s.person("sender", firm), "code": s.code("REF")}
    s.mail(
        s.now,
        s.desk(firm, "courses"),
        s.say(COURSE_SUBJECT, **slots),
        s.say(COURSE, amount=s.amount(30, 260, 5), n=s.between(4, 9), **slots),
    )


PLATFORM = Text(en="{Cloud|Docs|Workspace|Drive}", zh="{云文档|云盘|协作}")
NOTICES = [
    (
        Text(en="$one.name {commented on|left a note in} $thing", zh="$one.name{评论了|批注了}$thing"),
        Text(
            en='$one.name {commented on|left a note in|added a remark to} $thing ($project) at $today.clock:\n\n"$remark"\n\n{The comment has since been resolved.|<c_footer>}',
            zh="$one.name于$today.clock{评论了|批注了}$project的《$thing》：\n\n“$remark”\n\n{该评论已标记为解决。|<c_footer>}",
        ),
    ),
    (
        Text(en="$one.name {shared|saved a new version of} $thing", zh="$one.name{分享了|更新了}$thing"),
        Text(
            en='$one.name {uploaded|saved} version $n of $thing to the $project folder, {with this note|and wrote|adding}:\n\n"<c_changes>"{\n\n<c_footer>|}',
            zh="$one.name在$project文件夹{上传了|保存了|分享了}《$thing》第$n版，{并留言|版本说明}：\n\n“<c_changes>”{\n\n<c_footer>|}",
        ),
    ),
    (
        Text(en="{Activity in|Your digest for} $project", zh="$project{动态摘要|文件夹动态}"),
        Text(
            en='{Since $before.weekday|In the last few days|Since your last digest}, $count {changes were made|edits were saved|updates were recorded} in $project{, across $n files| by $n people|}. {The most viewed file was|People spent longest in|Top of the list was} $thing, and {the busiest editor was|most edits came from|the latest change is by} $one.name.\n\n{Latest note|Most recent comment|Pinned update}: "$progress"\n\n<c_footer>',
            zh="{$before.weekday以来|最近几天|自上次摘要以来}，$project{共有|累计}$count次{修改|更新}{，涉及$n个文件|}。{浏览最多的是|最受关注的是}《$thing》，{编辑最频繁的是|最近一次修改来自}$one.name。\n\n{最新留言|置顶动态}：“$progress”\n\n<c_footer>",
        ),
    ),
    (
        Text(en="{Your export is ready|Export finished} ($code)", zh="{导出完成|文件已生成}（$code）"),
        Text(
            en="{The export of|Your download of|The archive of} $thing {from|in} $project {finished|was completed|was ready} at $today.clock ({job|request|reference} $code). It {holds|contains|has} $n files, $count MB {in all|altogether|when unpacked}, and {is in your downloads|nothing was skipped|the originals are unchanged}. <c_footer>",
            zh="$project的《$thing》已于$today.clock{导出完成|打包完毕|转换完成}，任务编号$code，{共|包含}$n个文件，{合计|大小}$count MB，{已存入下载列表|没有遗漏项|原文件不受影响}。<c_footer>",
        ),
    ),
]


@routine()
def workspace_notices(s: Scene) -> None:
    firm = business(s, PLATFORM)
    for day in s.days():
        if day.weekday() < 5 and s.chance(0.5):
            s.now = s.during(day)
            slots = matter(
                s,
                s.pick(s.colleagues),
                lines=[REMARK, PROGRESS],
                firm=firm,
                count=s.between(11, 90),
                code=s.code("REF"),
            )
            subject, body = s.pick(NOTICES)
            s.mail(s.now, s.desk(firm, "no-reply"), s.say(subject, **slots), s.say(body, **slots))


SHOP = Text(en="{Store|Direct|Goods}", zh="{优选|百货|商城}")
RECEIPT_SUBJECT = Text(
    en="{Your receipt|Order confirmed|Thanks for your order}: $code", zh="{支付成功|订单确认|购物凭证} $code"
)
RECEIPT = Text(
    en="{Thanks for your order|We have your order|Good choice}, $me. {We've charged|Your card was charged|You paid} $amount.money for {one|a|your new} $goods, order $code. {It should reach you|Expect it|It is due} {by|on|around} $soon.full, {by standard post|in plastic-free packaging|from our $city warehouse}.\n\n<c_footer>",
    zh="{您的订单已支付成功|感谢下单|我们已收到您的订单}。订单号$code，{商品为|您购买了}$goods，{实付|合计}$amount.money，{预计|大约}$soon.full{送达|前送到}，{包邮|由$city仓发出|采用环保包装}。\n\n<c_footer>",
)
PARCEL_SUBJECT = Text(en="{Delivered|It's here|Your parcel has arrived}: $code", zh="{已签收|包裹已送达} $code")
PARCEL = Text(
    en="{Your|The} $goods ({order |}$code) was {delivered|dropped off|left} at $at.clock {today|on $at.day}, {on the porch|in the parcel locker|at your front door}. {We hope you like it|The driver took a photo|The box can go in the paper recycling|That completes your order}.{ <c_footer>|}",
    zh="您{购买|订购}的$goods（$code）已于{今天|$at.day}$at.clock{送达|投递}，{放在了快递柜|由驿站代收|放在家门口|由门卫代收}。{希望您喜欢|配送员已拍照留存|本单已完成}。{<c_footer>|}",
)


@noise(per_week=0.75, hours="leisure")
def bought_online(s: Scene) -> None:
    firm, goods, due = business(s, SHOP), s.phrase(dealt(s, s.outline.rules["c_goods"])), s.workday(s.between(2, 4))
    amount = unit_price(s, goods)
    slots = {"firm": firm, "amount": amount, "goods": goods, "code": s.code("ORD"), "soon": due}
    desk, at = s.desk(firm, "orders"), s.during(due)
    s.payment(s.now, amount, firm.name, "shopping", s.say("$goods ($code)", **slots))
    s.mail(s.after(s.now, 1, 3), desk, s.say(RECEIPT_SUBJECT, **slots), s.say(RECEIPT, **slots), private=True)
    if s.chance(0.7):
        s.mail(s.after(at, 2, 20), desk, s.say(PARCEL_SUBJECT, **slots), s.say(PARCEL, at=at, **slots), private=True)


# the firm's trade, what is paid for, its category, and its least and greatest price
BILLS = [
    (Text(en="{Mobile|Telecom}", zh="通信"), Text(en="phone plan", zh="手机话费"), "utilities", 18, 45),
    (Text(en="{Energy|Power}", zh="电力"), Text(en="electricity", zh="电费"), "utilities", 40, 110),
    (Text(en="{Broadband|Fiber}", zh="宽带"), Text(en="home internet", zh="宽带费"), "utilities", 25, 60),
    (Text(en="{Music|Screen}", zh="{音乐|视频}"), Text(en="streaming plan", zh="会员费"), "entertainment", 5, 14),
]
BILL_SUBJECT = Text(
    en="{Your $today.month receipt|Payment received for $today.month|$today.month statement} from $firm",
    zh="$firm$today.month{账单|缴费凭证|扣费通知}",
)
BILL = Text(
    en="{We collected|We have received|Thank you for paying} $amount.money for your $what {today|on $today.day}, {by direct debit|from your saved card}. {The reference is|Your receipt number is|It will show on your statement as} $code, and {your balance is zero|there is nothing more to pay|you don't need to do anything}.\n\n<c_footer>",
    zh="您$today.month的$what$amount.money已于{今日|$today.day}{自动扣缴|扣款成功|缴清}，{流水号|凭证号}$code，{当前无欠费|无需其他操作|明细可在账户中查看}。\n\n<c_footer>",
)


@routine()
def household_bills(s: Scene) -> None:
    for trade, words, category, least, most in BILLS:
        firm, what, due, price = business(s, trade), s.phrase(words), s.between(1, 28), s.amount(least, most)
        for day in (each for each in s.days() if each.day == due):
            s.now = s.during(day, 7, 10)
            amount = round(price * s.between(85, 115) / 100, 2) if most > 100 else price
            slots = {"firm": firm, "what": what, "amount": amount, "code": s.code("REF")}
            s.payment(s.now, amount, firm.name, category, s.say("$what", **slots))
            desk, at = s.desk(firm, "billing"), s.now + timedelta(minutes=2)
            s.mail(at, desk, s.say(BILL_SUBJECT, **slots), s.say(BILL, **slots), private=True)


# the firm's trade, what is bought, its category, its least and greatest price, and its share of days
HAUNTS = [
    (
        Text(en="{Coffee|Roasters|Cafe}", zh="咖啡"),
        Text(
            en="{flat white|americano|tea|latte}{| and a croissant| and a scone| to go}",
            zh="{拿铁|美式|燕麦拿铁|柠檬茶}{|加可颂|，外带}",
        ),
        "dining",
        3,
        8,
        0.3,
    ),
    (
        Text(en="{Market|Grocers}", zh="{超市|生鲜}"),
        Text(
            en="{groceries|food shopping|things for dinner|household items}",
            zh="{超市采购|日用品和零食|米面粮油}",
        ),
        "groceries",
        8,
        55,
        0.3,
    ),
    (
        Text(en="{Kitchen|Canteen|Deli}", zh="{食堂|小馆}"),
        Text(en="<c_dish>{| to take away}", zh="<c_dish>{|（打包）}"),
        "dining",
        7,
        16,
        0.22,
    ),
    (
        Text(en="Transit", zh="出行"),
        Text(en="{travel card top-up|return ticket|taxi}", zh="{公交卡充值|打车}"),
        "transport",
        5,
        20,
        0.18,
    ),
    (
        Text(en="Pharmacy", zh="药房"),
        Text(en="{toothpaste and soap|cough drops|shampoo|vitamins}", zh="{创可贴|润喉糖|感冒药|维生素}"),
        "health",
        4,
        22,
        0.04,
    ),
    (
        Text(en="Books", zh="书店"),
        Text(en="{a paperback|a magazine|a notebook}", zh="{小说|杂志|笔记本}"),
        "shopping",
        5,
        24,
        0.04,
    ),
]


@routine()
def everyday_spending(s: Scene) -> None:
    for trade, bought, category, least, most, share in HAUNTS:
        firms = [business(s, trade) for _ in range(2)]
        for day in s.days():
            if s.chance(share):
                merchant = firms[s.chance(0.25)].name
                s.payment(s.during(day, 8, 20), s.amount(least, most, 0.05), merchant, category, s.say(bought))

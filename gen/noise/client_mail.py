"""Mail with clients and suppliers, and with people who are new to the life."""

from datetime import date
from typing import Any

from gen.cast import Firm, Person
from gen.happening import noise
from gen.noise.exchanges import INSIGHT, QUERY, REMARK, Slots, matter, one, thread, two
from gen.noise.prices import counted, lot
from gen.noise.subjects import public_topic
from gen.scene import Scene
from gen.text import Text

PAID = Text(en="$code{:|,} $goods", zh="$code $item{货款|采购}")


def supplier(s: Scene) -> Person:
    return s.person("vendor") if s.chance(0.35) else s.pick(s.known("vendor"))


def purchase(s: Scene, *people: Person, prefix: str) -> dict[str, Any]:
    item = s.phrase("<supply>")
    count, amount = lot(s, item, 90, 1500)
    return matter(s, *people, item=item, goods=counted(s, count, item), amount=amount, code=s.code(prefix))


def pay(s: Scene, day: date, vendor: Person, slots: Slots) -> None:
    s.payment(s.during(day), slots["amount"], vendor.firm, "suppliers", s.say(PAID, **slots))


HANDOVER_SUBJECT = Text(
    en=[
        "$project: $thing{ attached|, latest version|, revised|}",
        "{Latest version of|For your records:|As promised:} $thing{ ($code)|}",
    ],
    zh=["$project$thing{（修订版）|，请查收|最新版}", "{请查收：|供参考：}$thing{（$code）|}"],
)
HANDOVER = [
    one(
        [
            "{Please find attached|Here is|I'm pleased to send you} $thing for $project{, under our reference $code| as it now stands|}. <c_changes>\n\n{If you read only one bit, make it|The piece most likely to interest you is|I would begin with} $part, which {deals with|touches on|picks up what you said about} $topic.",
            "{Attached is|I enclose} $thing, {for your $project file|so that you have the same copy as we do|which $other helped me with}. <c_changes>",
        ],
        [
            "$project的$thing{已整理好|已经更新|现发给您}，{请查收|详见附件}{，文件编号$code|}。<c_changes>\n\n{建议您先看|和贵方关系最大的是|时间有限的话可以只看}$part，{里面谈到了|主要讲的是|回应了您上次提的}$topic。",
            "{附件是|随信附上}$project的$thing，{供您存档|方便双方对照|是我和$other一起整理的}。<c_changes>",
        ],
    ),
    two(
        [
            "{Safely received|Thanks, this has arrived|Got it, thank you}. <c_praise>\n\n{I have one small point, and there is no need to reissue it|I noticed only one thing}. $remark",
            "{Thank you for|Thanks for sending|We have} $thing. I've {passed it round|shared it with the others|put it on file} at $two.firm, and {the first reactions are good|$part has already been quoted back at me|people are glad to see $topic covered}.",
        ],
        [
            "{收到，谢谢|附件已收到|辛苦了}。<c_praise>\n\n{有个小地方顺便一提，不用重发|仅供参考|一点个人感受}：$remark",
            "$thing{收到了|已收悉}，{我已转给|已经发给}$two.firm这边的同事，{初步反响不错|大家对$part很感兴趣|看到写了$topic都挺认可}，{谢谢|辛苦你们|感谢支持}。",
        ],
        0.85,
    ),
]


@noise(per_week=2)
def sent_to_client(s: Scene) -> None:
    project = s.project()
    people = (s.me, project.client)
    slots = matter(s, *people, project=project, lines=[REMARK], code=s.code("REF"))
    thread(s, people, HANDOVER_SUBJECT, HANDOVER, slots, s.some(project.team, s.between(0, 1)))


CLIENT_QUERY_SUBJECT = Text(
    en=[
        "{Query on|A question about|Help with reading} $thing{ (our ref $code)|}",
        "$project: {a question from our side|one point to clarify}",
    ],
    zh=["{关于|咨询：}$thing的{一个问题|一处疑问}{（$code）|}", "$project：{想跟您确认一处|我们这边有个疑问}"],
)
CLIENT_QUERY = [
    one(
        "{A colleague here|Our finance person|My director|Someone new on our side} {was reading|has been through} the papers for $project and {asked me|wants to know|wondered} $query. {I had no good answer|I said I would ask}. Could you explain?{\n\nIt's {curiosity rather than a complaint|not a worry at all|only for our records}; {people here are pleased with|we are happy with|nobody has a bad word for} how {$project is going|you have handled $topic}.|}",
        "我们{一位同事|财务|领导|新来的同事}{看了|翻到}$project的材料，{问我|想知道}$query。{我一时答不上来|我怕解释错了}，想请您说明一下。{\n\n{不是提意见|没有别的意思|只是想弄清楚}，{大家对|我们对}{$project的进展|$topic的处理}{都挺满意|一直很认可}。|}",
    ),
    two(
        "{A fair question|Happy to explain|Thanks for asking}. $explanation\n\n{None of this changes|It has no effect on|It makes no difference to} {the substance of $thing|anything else in $project|what we told you about $topic}.",
        "{这个问题问得好|我来解释一下|谢谢您来问}。$explanation\n\n这{不影响|并不涉及}{$thing的实质内容|$project的其他部分|之前关于$topic的说法}，{请放心|您不必担心}。",
    ),
    one(
        "{That makes sense|All clear now|Understood, and thank you}. I've {forwarded|passed on|read out} your note on $thing, and {everyone is satisfied|it went down well} here at $one.firm.",
        "{明白了|这下清楚了|了解，谢谢}。关于$thing的说明我{已经转给|原样发给|讲给}{他们|同事}了，{没有别的疑问|大家都理解了|说解释得很清楚}。",
        0.5,
    ),
]


@noise(per_week=1.4)
def client_query(s: Scene) -> None:
    project = s.project()
    client = project.client
    people = (s.person("client", Firm(client.firm, client.email.partition("@")[2])) if s.chance(0.3) else client, s.me)
    thread(
        s,
        people,
        CLIENT_QUERY_SUBJECT,
        CLIENT_QUERY,
        matter(s, *people, project=project, lines=[QUERY], code=s.code("REF")),
    )


ENQUIRY_SUBJECT = Text(
    en=[
        "{Enquiry|A question|Hello} from $one.firm",
        "{Advice on|Your experience with|Picking your brain about} $topic",
    ],
    zh=["{来自|}$one.firm的{咨询|请教}", "{想请教|冒昧咨询}$topic{方面的问题|的经验}"],
)
ENQUIRY = [
    one(
        "{We haven't met|Forgive the mail out of the blue|You won't know me}: I {work at|am writing from|recently joined} $one.firm. <c_outsider>\n\n{We are starting to think about|We've been going round in circles on|I have been asked to look into} $topic, and {I wondered|I'd love to know} {where you would begin|what you would do first}.",
        "{冒昧来信|初次联系|打扰您了}，我是$one.firm的$one.name。<c_outsider>\n\n{我们最近开始考虑|我们内部一直在讨论|领导让我了解一下}$topic的事，{想请教您|不知道}{应该从哪里入手|第一步该做什么}。",
    ),
    two(
        "{Thanks for getting in touch|Happy to share what little we know}. {With|When it comes to} $topic, I would begin by {finding out what you already have|writing down what you don't know|talking to whoever does the work today}. {That takes a few days, and is worth more than a long plan|It did more for us than any tool}.\n\n{The other thing we have learned is this|One word of warning}. $insight {One team I know has a good answer to that|Friends of ours in the same line have a neat way around it}. $practice",
        "{感谢来信|谢谢您的信任|不打扰}。$topic这件事，建议先{摸清现有的家底|把不确定的事列出来|找现在经手的人聊聊}，{花不了几天，却胜过一份很长的计划|后面会顺很多}。\n\n{另外有一点体会|还想提醒一句}：$insight{我认识的一个团队办法不错|有家同行的做法可以参考}，$practice",
    ),
    one(
        "{That is more help than I had any right to expect|This is really useful|What a generous reply}. {We'll mull over|I will take the others through|We have plenty to chew on about} $topic {at our own pace|here at $one.firm|before doing anything rash}.",
        "{非常感谢，很受启发|没想到您回得这么详细|太有帮助了}。$topic的事我们{先内部消化一下|回去再好好议一议|心里有方向了}，{再次感谢|祝工作顺利|以后有机会再向您请教}。",
        0.5,
    ),
]


@noise(per_week=1.1)
def enquiry(s: Scene) -> None:
    people = (s.person("client"), s.me)
    thread(s, people, ENQUIRY_SUBJECT, ENQUIRY, matter(s, *people, lines=[INSIGHT], topic=public_topic(s)))


QUOTE_SUBJECT = Text(en="{Price for|Quote for|Rough cost of} {$goods|$item}", zh="$item{询价|报价咨询|价格咨询}")
QUOTE = [
    one(
        "{What would you charge for|Could you give me a price on|Roughly how much are} $goods{, delivered to $city| at the moment|}? {I'm only pricing things up|I am putting numbers together} for {next quarter's|the next} budget, {so a ballpark is fine|and the last figure I have is ancient}.",
        "{想问一下|麻烦报个价，|请问}$goods{大概多少钱|现在什么价}{，送到$city|}？{是做预算用的|先摸个底|我在估下季度的费用}，{给个大概就行|暂时不下单|手头的价格太旧了}。",
    ),
    two(
        "{Thanks for asking|Thank you for your enquiry|Certainly}. {For $goods we would be at|$goods come to|I can do $goods for} $amount.money{ including delivery| before tax|, all in}; {our reference is|I've logged it as|the quote number is} $code.{\n\nPrices for $item have {been steady|eased a little|been up and down} {lately|this year|since our last catalog}, and {lead time is about $n days|we usually ship within $n days|the last batch took $n days to reach us}. {The sheet attached has the breakdown|There's no obligation, of course}.|}",
        "{感谢询价|价格核好了|没问题}。$goods{合计|总价|算下来是}$amount.money{，含运费|，不含税|，含税含运}，报价单号$code。{\n\n$item{最近|今年}{行情比较稳|价格略有回落|价格有些波动}，{备货大约$n天|一般$n天内能发出|上一批用了$n天到货}。{明细见附件|您先参考，不订也没关系}。|}",
    ),
    two(
        "{A correction to|Please disregard the total on|I slipped up on} $code: the $item {come to|should be|work out at} $revised.money, {not|rather than} $amount.money. <c_sorry>",
        "$code{需要更正一下|的总价我算错了|刚才报得不对}：$item{应为|实际是}$revised.money，不是$amount.money。<c_sorry>",
        0.35,
    ),
    one(
        "{Thanks, that gives me|Good, now I have|Thank you, that is} {the number|a figure|all} I {needed|wanted} for the $item. {Nothing to order for now|We aren't buying at this stage|It was only for the estimate}, {but I've filed $code|so you can close $code|and I appreciate the speed}.",
        "{谢谢|收到，多谢}，$item的价格{我有数了|记下了|已经填进测算表}。{这次先不订|目前只是估算|眼下还不采购}，$code{我留个底|不用再跟进了}。",
        0.6,
    ),
]


@noise(per_week=1.1)
def price_asked(s: Scene) -> None:
    people = (s.me, supplier(s))
    slots = purchase(s, *people, prefix="Q")
    revised = round(slots["amount"] * s.pick([0.92, 0.95, 1.05, 1.08]), 2)
    thread(s, people, QUOTE_SUBJECT, QUOTE, slots | {"revised": revised})


ORDER_SUBJECT = Text(
    en=["{Order|Your order|Confirmation of} $code{: $item|}", "Your order of $item ($code)"],
    zh=["{订单确认|订单|发货安排} $code", "$item订单（$code）"],
)
ORDER = [
    one(
        "{This is to confirm|Thanks for|We have booked in} {the order $other phoned through|your order|an order} for $goods, {reference|under|number} $code, at $amount.money. {Delivery is set for|They should reach you on|We expect to deliver on} $soon.full.{\n\n<c_delivery>|}",
        "{$other电话里订的|您订的|贵方采购的}$goods{已经确认|已下单|已安排}，单号$code，金额$amount.money，{预计|计划}$soon.full{送到|到货}。{\n\n<c_delivery>|}",
    ),
    two(
        "{Thanks|Good|That's fine}, $soon.weekday {suits|works for|is no trouble for} us. {I've told|I have warned|I mentioned it to} $other{, who has been asking about|, who has cleared a shelf for|, who will be glad to see} the $item.",
        "{好的|收到|谢谢}，$soon.weekday{没问题|可以|有人收货}。{我跟$other说过了|已经告诉$other了}，{正等着用这批$item|放$item的地方也腾好了}。",
        0.5,
    ),
    one(
        "{Our driver tells me|I see from the tracking that|Just to say that} the $item on $code {were delivered|were signed for|reached you} {today|a short while ago}. {Your payment of $amount.money has come through too|We have also received the $amount.money|The $amount.money is in as well}, {so the order is closed|so nothing is outstanding|and the receipt is attached}.",
        "$code的$item{今天已送达|刚才已签收|已经送到了}，$amount.money货款{也已收到|也到账了}，{这一单就结清了|收据见附件|感谢惠顾}。",
        later=True,
    ),
]


@noise(per_week=1.1)
def order_delivered(s: Scene) -> None:
    people = (supplier(s), s.me)
    slots = purchase(s, *people, prefix=s.pick(["PO", "ORD"]))
    thread(s, people, ORDER_SUBJECT, ORDER, slots)
    pay(s, s.workday(1), people[0], slots)


DELAY_SUBJECT = Text(
    en="{Delivery of|Shipping date for|News of} {$code|your $item|the $item ($code)}",
    zh="{$code|$item}{到货时间|发货通知|物流情况}",
)
DELAY = [
    one(
        "{The|Your} $goods ($code) {are packed|are ready to go} and {are due with you|should arrive|are booked for delivery} on $soon.full. <c_delivery>",
        "$goods（$code）{已经备好|已打包}，{预计|应该}$soon.full{送到|能到}。<c_delivery>",
    ),
    one(
        "{I spoke too soon about|A change to|Sorry, new date for} $code. {The van is off the road|The carrier missed the collection|The route has been rearranged}, so the $item {will now come|are now expected|will be with you} on $slipped.full instead. {There's no extra charge|Nothing else changes|You needn't do anything}.",
        "{不好意思|抱歉}，$code的{时间有变|到货日期要改一下}。{货车半路坏了|物流漏揽了一班|线路临时调整}，$item{改到|要到}$slipped.full{送达|才能到}，{费用不变|其他都不变|您这边不用做什么}。",
    ),
    two(
        "{No harm done|Not to worry|Thanks for the warning}; we {have enough $item for now|won't run out of $item before then}, and $slipped.weekday is {just as good|fine|no worse}.",
        "{没关系|不要紧|知道了，谢谢提前告知}，$item{手头还够用|暂时不急|还有些存货}，$slipped.weekday到{也可以|不耽误事}。",
        0.6,
    ),
]


@noise(per_week=0.7)
def delivery_slips(s: Scene) -> None:
    people = (supplier(s), s.me)
    slots = purchase(s, *people, prefix="ORD") | {"slipped": s.workday(s.between(4, 6))}
    thread(s, people, DELAY_SUBJECT, DELAY, slots)


NOTE_SUBJECT = Text(
    en=["{Statement|Receipt|Payment received|Account summary} $code", "{Paid with thanks|For your records}: $code"],
    zh=["{对账单|收款确认|收据} $code", "{款项已收到|结清通知}（$code）"],
)
NOTE = Text(
    en="{We received|Thank you for|This confirms} your {payment|transfer} of $amount.money {on|dated} $before.day, {against|for|covering} $code ({$goods|$item}). {That clears it in full|Nothing remains to pay on it|The reference is now closed}.{\n\n{It took us a day or two to match it|Sorry to be slow in confirming|I should have written sooner}, {as the bank cut off the reference|because we are changing our accounts software|with our books being closed for the month}. {I hope the $item are doing their job|A stamped copy is attached}.|}",
    zh="贵方$before.day{支付|转来}的$amount.money{已经到账|已收到|我们已入账}，对应单号$code（$item），{该笔已结清|此单没有欠款了}。{\n\n{确认得晚了些|核对花了两天|本该早点告知}，{银行回单上的备注不全|我们正在换财务系统|财务这两天在结账}，{请见谅|不好意思}。{盖章的收据见附件|希望这批$item用着顺手}。|}",
)


@noise(per_week=0.9)
def payment_acknowledged(s: Scene) -> None:
    vendor, paid = supplier(s), s.workday(-s.between(1, 3))
    slots = purchase(s, vendor, prefix=s.pick(["INV", "REF", "PO"])) | {"before": paid}
    pay(s, paid, vendor, slots)
    s.mail(s.now, vendor, s.say(NOTE_SUBJECT, **slots), s.say(NOTE, **slots))


PITCH_SUBJECT = Text(
    en=["{A word from|Introducing|News from} $one.firm", "{Better|A new source of|Our range of} $item{ for $me.firm|}"],
    zh=["$one.firm{业务介绍|新品推荐|合作意向}", "$item{供应|产品资料|新货到仓}"],
)
PITCH = Text(
    en=[
        "{I look after|I've just taken over|I cover} the $city area for $one.firm, and {wanted to put our name in front of you|thought I would introduce myself|noticed that $me.firm isn't yet on our books}. We {supply|stock|specialize in} $item, {mostly for teams about your size|with our own vans and our own warehouse|and people tend to stay with us}.\n\n{As a guide|To give you an idea|By way of example}, $goods {currently come to|would be|cost} $amount.money ({list|sheet|offer} $code). {The catalog is attached|I won't chase you|No reply needed}; {keep it for a rainy day|you know where we are|it's there if you ever want a comparison}.",
        "{It was good to meet you|Thanks for stopping at our stand|We spoke briefly} at {the trade fair|the open day|the supplier showcase}{ in $city|}. {You asked about|We got talking about} $item, so {I've attached the leaflet|here is the data sheet} ({reference|ref|item} $code), {with no obligation|for whenever it's useful}.",
    ],
    zh=[
        "我是$one.firm的$one.name，{负责|刚接手}$city{片区|这边的业务}，{冒昧来信做个自我介绍|想让您对我们有个印象}。我们{长期供应|主要做|专门经营}$item，{客户多是和贵方规模相近的单位|有自己的仓库和配送|老客户占了大半}。\n\n{供您参考|举个例子|按目前的价格}，$goods{是|合计}$amount.money（价目编号$code）。{产品目录见附件|不必回复}，{以后有需要可以比比价|留着备用就好|不多打扰了}。",
        "{上次|前些天}在{$city的|}{展会|开放日|供应商交流会}上{见过您|和您聊过几句}，{您当时问到|记得您留意过}我们的$item，{现把资料发给您|参数表见附件}（编号$code），{有空可以看看|仅供了解}。",
    ],
)


@noise(per_week=1)
def sales_pitch(s: Scene) -> None:
    seller = s.person("vendor")
    slots = purchase(s, seller, prefix=s.pick(["Q", "REF"]))
    s.mail(s.now, seller, s.say(PITCH_SUBJECT, **slots), s.say(PITCH, **slots))

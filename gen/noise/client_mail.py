"""Mail with clients and suppliers, and with people who are new to the life."""

from gen.cast import Firm, Person
from gen.happening import noise
from gen.noise.exchanges import matter, one, thread, two
from gen.scene import Scene
from gen.text import Text


def supplier(s: Scene) -> Person:
    return s.person("vendor") if s.chance(0.35) else s.pick(s.known("vendor"))


def purchase(s: Scene, *people: Person, prefix: str) -> dict[str, object]:
    item, count, amount = s.phrase("<supply>"), s.between(10, 120, 5), s.amount(90, 2200, 0.05)
    return matter(s, *people, item=item, count=count, amount=amount, code=s.code(prefix))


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
            "{Please find attached|Here is|I'm pleased to send you} $thing for $project{, under our reference $code| as it now stands|}. <c_changes>\n\n{If you read only one bit, make it|The piece most likely to interest you is|I would begin with} $part, which {deals with|touches on|picks up what you said about} $topic.{ <c_progress>|}",
            "{Attached is|I enclose} $thing, {for your $project file|so that you have the same copy as we do|which $other helped me with}. <c_changes>",
        ],
        [
            "$project的$thing{已整理好|已经更新|现发给您}，{请查收|详见附件}{，文件编号$code|}。<c_changes>\n\n{建议您先看|和贵方关系最大的是|时间有限的话可以只看}$part，{里面谈到了|主要讲的是|回应了您上次提的}$topic。{<c_progress>|}",
            "{附件是|随信附上}$project的$thing，{供您存档|方便双方对照|是我和$other一起整理的}。<c_changes>",
        ],
    ),
    two(
        [
            "{Safely received|Thanks, this has arrived|Got it, thank you}. <c_praise>\n\n{One observation, purely for interest|A small thing, and no need to reissue it|My only note, which can be ignored}: <c_remark>",
            "{Thank you for|Thanks for sending|We have} $thing. I've {passed it round|shared it with the others|put it on file} at $two.firm, and {the first reactions are good|$part has already been quoted back at me|people are glad to see $topic covered}.",
        ],
        [
            "{收到，谢谢|附件已收到|辛苦了}。<c_praise>\n\n{有个小地方顺便一提，不用重发|仅供参考|一点个人感受}：<c_remark>",
            "$thing{收到了|已收悉}，{我已转给|已经发给}$two.firm这边的同事，{初步反响不错|大家对$part很感兴趣|看到写了$topic都挺认可}，{谢谢|辛苦你们|感谢支持}。",
        ],
        0.85,
    ),
]


@noise(per_week=2)
def sent_to_client(s: Scene) -> None:
    project = s.project()
    people = (s.me, project.client)
    slots = matter(s, *people, project=project, code=s.code("REF"))
    thread(s, people, HANDOVER_SUBJECT, HANDOVER, slots, s.some(project.team, s.between(0, 1)))


QUERY_SUBJECT = Text(
    en=[
        "{Query on|A question about|Help with reading} $thing{ (our ref $code)|}",
        "$project: {a question from our side|one point to clarify|$part}",
    ],
    zh=["{关于|咨询：}$thing的{一个问题|一处疑问}{（$code）|}", "$project：{想跟您确认一处|我们这边有个疑问}"],
)
QUERY = [
    one(
        "{A colleague here|Our finance person|My director|Someone new on our side} {was reading|has been through|picked up} $thing for $project and {asked me|wants to know|wondered} why $part {differs from|is shorter than in|isn't the same as in} the {version|copy} {dated $before.day|we had before|in our files}. {I had no good answer|I said I would ask|I made something up and now feel bad}.{\n\nIt's {curiosity rather than a complaint|not a worry at all|only for our records}; {people here are pleased with|we are happy with|nobody has a bad word for} how {$project is going|you have handled $topic}.|}",
        "我们{一位同事|财务|领导|新来的同事}{看了|翻到}$project的$thing，{问我|想知道|不太明白}$part为什么和{$before.day那一版|之前的版本|我们存档的那份}不一样，{我一时答不上来|我说帮忙问问您|我怕解释错了}。{\n\n{不是提意见|没有别的意思|只是想弄清楚}，{大家对|我们对}{$project的进展|$topic的处理}{都挺满意|一直很认可}。|}",
    ),
    two(
        "{A fair question|Happy to explain|Thanks for asking rather than guessing}{, and $part could have been clearer|}. <c_explanation>\n\n{None of this changes|It has no effect on|It makes no difference to} {the substance of $thing|anything else in $project|what we told you about $topic}.{ <c_progress>|}",
        "{这个问题问得好|我来解释一下|谢谢您来问}{，$part确实可以写得更明白些|}。<c_explanation>\n\n这{不影响|并不涉及}{$thing的实质内容|$project的其他部分|之前关于$topic的说法}，{请放心|您不必担心}。{<c_progress>|}",
    ),
    one(
        "{That makes sense|All clear now|Understood, and thank you}. I've {forwarded|passed on|read out} your note on $part, and {they are satisfied|that was the end of it|it went down well} {at this end|here at $one.firm}.",
        "{明白了|这下清楚了|了解，谢谢}。关于$part的说明我{已经转给|原样发给|讲给}{他们|同事}了，{没有别的疑问|大家都理解了|说解释得很清楚}。",
        0.5,
    ),
]


@noise(per_week=1.4)
def client_query(s: Scene) -> None:
    project = s.project()
    client = project.client
    people = (s.person("client", Firm(client.firm, client.email.partition("@")[2])) if s.chance(0.3) else client, s.me)
    thread(s, people, QUERY_SUBJECT, QUERY, matter(s, *people, project=project, code=s.code("REF")))


ENQUIRY_SUBJECT = Text(
    en=[
        "{Enquiry|A question|Hello} from $one.firm",
        "{Advice on|Your experience with|Picking your brain about} $topic",
    ],
    zh=["{来自|}$one.firm的{咨询|请教}", "{想请教|冒昧咨询}$topic{方面的问题|的经验}"],
)
ENQUIRY = [
    one(
        "{We haven't met|Forgive the mail out of the blue|You won't know me}: I {work at|am writing from|recently joined} $one.firm. <c_outsider>\n\n{We are starting to think about|We've been going round in circles on|I have been asked to look into} $topic, and {I wondered|I'd love to know|my question is} {where you would begin|what people usually get wrong|how much work it tends to be}.",
        "{冒昧来信|初次联系|打扰您了}，我是$one.firm的$one.name。<c_outsider>\n\n{我们最近开始考虑|我们内部一直在讨论|领导让我了解一下}$topic的事，{想请教您|想听听您的看法：|不知道}{应该从哪里入手|一般容易在哪儿出问题|大概需要多少投入}。",
    ),
    two(
        "{Thanks for getting in touch|Good to hear from $one.firm|No apology needed}. {With|When it comes to} $topic, {the hard part is usually|most of the effort goes into|what caught us out on $project was} {agreeing what the question is|finding out what you already have|the small details nobody owns|getting the right people to read things}. {A single page of notes|An honest list of unknowns|A rough first draft} {gets you surprisingly far|is worth more than a long plan|did more for us than any tool}. <c_insight>{\n\nI've attached {an old example|a blank outline|a stripped-down copy} of $thing, {in case it is useful|which shows the general shape|with the names taken out}. {Good luck with it|I hope it goes well}.|}",
        "{感谢来信|谢谢您的信任|不打扰}。$topic这件事，{最难的往往是|精力多半花在|我们做$project时体会最深的是}{先把问题说清楚|摸清现有的家底|那些没人认领的细节|让相关的人都看到材料}。{先写一页纸的想法|把不确定的事列出来|先出一个粗稿}，{比想象中管用|胜过一份很长的计划|后面会顺很多}。<c_insight>{\n\n附上一份$thing的{旧样例|空白框架|脱敏版本}，{供您参考|可以看个大概|希望用得上}。|}",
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
    thread(s, people, ENQUIRY_SUBJECT, ENQUIRY, matter(s, *people))


QUOTE_SUBJECT = Text(en="{Price for|Quote for|Rough cost of} {$count |}$item", zh="$item{询价|报价咨询|价格咨询}")
QUOTE = [
    one(
        "{What would you charge for|Could you give me a price on|Roughly how much are} $count $item{, delivered to $city| at the moment|}? {I'm only pricing things up|It is for an estimate|I am putting numbers together} for $project, {so a ballpark is fine|not ordering|and the last figure I have is ancient}.",
        "{想问一下|麻烦报个价，|请问}$item{要|订}$count件{大概多少钱|现在什么价}{，送到$city|}？{是给$project做测算用的|$project这边先摸个底|我在估$project的费用}，{给个大概就行|暂时不下单|手头的价格太旧了}。",
    ),
    two(
        "{Thanks for asking|Thank you for your enquiry|Certainly}. {For $count $item we would be at|$count $item come to|I can do $count $item for} $amount.money{ including delivery| before tax|, all in}; {our reference is|I've logged it as|the quote number is} $code.{\n\n{Prices for|Stocks of} $item have {been steady|eased a little|been up and down} {lately|this year|since our last catalog}, and {lead time is about $n days|we usually ship within $n days|the last batch took $n days to reach us}. {The sheet attached has the breakdown|There's no obligation, of course}.|}",
        "{感谢询价|您好，价格核好了|没问题}。$count件$item{合计|总价|算下来是}$amount.money{，含运费|，不含税|，含税含运}，报价单号$code。{\n\n$item{最近|今年}{行情比较稳|价格略有回落|价格有些波动}，{备货大约$n天|一般$n天内能发出|上一批用了$n天到货}。{明细见附件|您先参考，不订也没关系}。|}",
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
    people, amount = (s.me, supplier(s)), s.amount(150, 2200, 0.05)
    revised = round(amount + s.pick([-1, 1]) * s.amount(10, 60, 0.05), 2)
    thread(s, people, QUOTE_SUBJECT, QUOTE, purchase(s, *people, prefix="Q") | {"amount": amount, "revised": revised})


ORDER_SUBJECT = Text(
    en=["{Order|Your order|Confirmation of} $code{: $item|}", "$item for $project{ ($code)|}"],
    zh=["{订单确认|订单|发货安排} $code", "$project的$item{（$code）|}"],
)
ORDER = [
    one(
        "{This is to confirm|Thanks for|We have booked in} {the order $other phoned through|your order|an order} for $count $item, {reference|under|number} $code, at $amount.money. {Delivery is set for|They should reach you on|We expect to deliver on} $soon.full.{\n\n<c_delivery>|}",
        "{$other电话里订的|您订的|贵方采购的}$count件$item{已经确认|已下单|已安排}，单号$code，金额$amount.money，{预计|计划}$soon.full{送到|到货}。{\n\n<c_delivery>|}",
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
ORDER_PAID = Text(en="$code{:|,} $count $item", zh="$code $item{货款|采购}")


@noise(per_week=1.1)
def order_delivered(s: Scene) -> None:
    people, amount = (supplier(s), s.me), s.amount(90, 2200, 0.05)
    slots = purchase(s, *people, prefix=s.pick(["PO", "ORD"])) | {"amount": amount}
    thread(s, people, ORDER_SUBJECT, ORDER, slots)
    s.payment(s.during(s.workday(1)), amount, people[0].firm, "suppliers", s.say(ORDER_PAID, **slots))


DELAY_SUBJECT = Text(
    en="{Delivery of|Shipping date for|News of} {$code|your $item|the $item ($code)}",
    zh="{$code|$item}{到货时间|发货通知|物流情况}",
)
DELAY = [
    one(
        "{The|Your} $count $item ($code) {left us|were dispatched|went out} {today|on $before.weekday} and {are due with you|should arrive|are booked for delivery} on $soon.full. <c_delivery>",
        "$count件$item（$code）{今天|$before.weekday}{已经发出|已出库|已交给物流}，{预计|应该}$soon.full{送到|能到}。<c_delivery>",
    ),
    one(
        "{I spoke too soon about|A change to|Sorry, new date for} $code. {The van is off the road|The carrier missed the collection|One box was sent to the wrong depot|The route has been rearranged}, so the $item {will now come|are now expected|will be with you} on $slipped.full {instead|rather than $soon.weekday}. {There's no extra charge|Nothing else changes|You needn't do anything}.",
        "{不好意思|抱歉}，$code的{时间有变|到货日期要改一下}。{货车半路坏了|物流漏揽了一班|有一箱分错了网点|线路临时调整}，$item{改到|要到}$slipped.full{送达|才能到}，{费用不变|其他都不变|您这边不用做什么}。",
    ),
    two(
        "{No harm done|Not to worry|Thanks for the warning}; we {have enough|aren't short of|won't run out of} $item {before then|for now|just yet}, and $slipped.weekday is {just as good|fine|no worse}{ for $project|}.",
        "{没关系|不要紧|知道了，谢谢提前告知}，$item{手头还够用|暂时不急|还有些存货}，$slipped.weekday到{也可以|不耽误事|不影响$project}。",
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
    en="{We received|Thank you for|This confirms} your {payment|transfer} of $amount.money {on|dated} $before.day, {against|for|covering} $code ({$count |}$item). {That clears it in full|Nothing remains to pay on it|The reference is now closed}.{\n\n{It took us a day or two to match it|Sorry to be slow in confirming|I should have written sooner}, {as the bank cut off the reference|because we are changing our accounts software|with our books being closed for the month}. {I hope the $item are doing their job|A stamped copy is attached}.|}",
    zh="贵方$before.day{支付|转来}的$amount.money{已经到账|已收到|我们已入账}，对应单号$code（$item），{该笔已结清|此单没有欠款了}。{\n\n{确认得晚了些|核对花了两天|本该早点告知}，{银行回单上的备注不全|我们正在换财务系统|财务这两天在结账}，{请见谅|不好意思}。{盖章的收据见附件|希望这批$item用着顺手}。|}",
)


@noise(per_week=0.9)
def payment_acknowledged(s: Scene) -> None:
    vendor, amount, paid = supplier(s), s.amount(120, 2400, 0.05), s.workday(-s.between(1, 3))
    slots = purchase(s, vendor, prefix=s.pick(["INV", "REF", "PO"])) | {"amount": amount, "before": paid}
    s.payment(s.during(paid), amount, vendor.firm, "suppliers", s.say(ORDER_PAID, **slots))
    s.mail(s.now, vendor, s.say(NOTE_SUBJECT, **slots), s.say(NOTE, **slots))


PITCH_SUBJECT = Text(
    en=["{A word from|Introducing|News from} $one.firm", "{Better|A new source of|Our range of} $item{ for $me.firm|}"],
    zh=["$one.firm{业务介绍|新品推荐|合作意向}", "$item{供应|产品资料|新货到仓}"],
)
PITCH = Text(
    en=[
        "{I look after|I've just taken over|I cover} the $city area for $one.firm, and {wanted to put our name in front of you|thought I would introduce myself|noticed that $me.firm isn't yet on our books}. We {have supplied|make|specialize in} $item{ and <supply>|}, {mostly for teams about your size|with our own vans and our own warehouse|and people tend to stay with us}.\n\n{As a guide|To give you an idea|By way of example}, $count $item {currently come to|would be|cost} $amount.money ({list|sheet|offer} $code). {The catalog is attached|I won't chase you|No reply needed}; {keep it for a rainy day|you know where we are|it's there if you ever want a comparison}.",
        "{It was good to meet you|Thanks for stopping at our stand|We spoke briefly} at {the trade fair|the open day|the supplier showcase}{ in $city|}. {You asked about|You picked up one of our|We got talking about} $item, so {I've attached the leaflet|here is the data sheet|a few samples are in the post} ({reference|ref|item} $code), {with our compliments|and no strings|for whenever it's useful}.",
    ],
    zh=[
        "我是$one.firm的$one.name，{负责|刚接手}$city{片区|这边的业务}，{冒昧来信做个自我介绍|想让您对我们有个印象}。我们{长期供应|主要做|专门经营}$item{和<supply>|}，{客户多是和贵方规模相近的单位|有自己的仓库和配送|老客户占了大半}。\n\n{供您参考|举个例子|按目前的价格}，$count件$item{是|合计}$amount.money（价目编号$code）。{产品目录见附件|不必回复}，{以后有需要可以比比价|留着备用就好|不多打扰了}。",
        "{上次|前些天}在{$city的|}{展会|开放日|供应商交流会}上{见过您|和您聊过几句}，{您当时问到|记得您留意过}我们的$item，{现把资料发给您|参数表见附件|样品已经寄出}（编号$code），{一点心意|有空可以看看|仅供了解}。",
    ],
)


@noise(per_week=1)
def sales_pitch(s: Scene) -> None:
    seller = s.person("vendor")
    slots = purchase(s, seller, prefix=s.pick(["Q", "REF"]))
    s.mail(s.now, seller, s.say(PITCH_SUBJECT, **slots), s.say(PITCH, **slots))

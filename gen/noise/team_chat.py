"""Talk about the work, in projects' channels and in direct chats."""

from collections.abc import Sequence

from gen.happening import noise
from gen.noise.exchanges import Turn, either_way, matter, one, talk, three, two
from gen.scene import Scene
from gen.text import Text


def in_channel(s: Scene, turns: Sequence[Turn], **more: object) -> None:
    project = s.project()
    people = s.some([s.me, *project.team], 3)
    talk(s, project, people, turns, matter(s, *people, project=project) | more, threaded=s.chance(0.4))


def in_direct_chat(s: Scene, turns: Sequence[Turn], **more: object) -> None:
    person = s.pick(s.known("colleague", "manager"))
    people = either_way(s, person)
    talk(s, person, people, turns, matter(s, *people) | more)


WHERE = [
    one(
        [
            "<c_hey> {do you know where|any idea where|can you remember where} $thing for $project {lives|ended up|got saved|is hiding}?",
            "<c_hey> {have you got|who has|where would I find} the {latest|current|newest} {copy|version} of $thing? {Mine is from $before.weekday|I can only see an old one|Search is giving me nothing|I've tried the obvious places}.",
        ],
        [
            "<c_hey>$project的$thing{放哪儿了|存在哪里|你知道在哪吗|去哪儿找}？",
            "<c_hey>$thing{最新的那版|现在用的那份|改完的版本}{在你那儿吗|在哪|谁有}？{我这份还是$before.weekday的|我只找到旧的|搜了半天没搜到}",
        ],
    ),
    two(
        "{Try looking|Should be|Last I saw, it was|Pretty sure it's|I think it's} <c_where>. {$other moved things around|Don't ask me why|It took me ages too|The name doesn't help|Ignore the one marked final}.",
        "{应该|我记得|上次看到是|好像}<c_where>，{$other整理过一次|别问我为什么|我上回也找了半天|文件名起得不好认|写着“最终版”的那个别用}",
    ),
    one(
        "{Found|There's|Got|I see} $thing{ now|, finally|, right where you said}, <c_ta>. {<c_back_to>|{I'd never have looked there|I must have scrolled past it twice|Bookmarking it this time}.}",
        "$thing{找到了|看到了|翻到了}，<c_ta>。{<c_back_to>|{我自己肯定想不到|刚才划过去两回都没看见|这回收藏了}}",
        0.85,
    ),
]


@noise(per_week=3.2)
def where_is_it(s: Scene) -> None:
    in_direct_chat(s, WHERE)


PROGRESS = [
    one(
        "{Small update:|FYI:|For the record:|News from my corner:|Progress:|} <c_progress>",
        "{同步一下，|说下进展，|跟大家说一声，|汇报一下：|}<c_progress>",
    ),
    two(
        [
            "{Nice|Good stuff|Oh good|Glad to hear it}. {From my side:|Meanwhile:|Over here:|Also:} <c_progress> {And|What about|Any word on} $topic?",
            "{Thanks|Good going|Nice one}, $one. {Anything|Any news|Any movement} on $topic {while you were at it|from your end|<c_lately>}? {Just curious|No pressure|Only if you happen to know}.",
        ],
        [
            "{不错|好|辛苦|赞}，{我这边，|另外，|补充一条，}<c_progress>$topic{那边呢|怎么样了|有消息吗}？",
            "{辛苦|可以啊|效率真高}，$topic{那边|这块}{<c_lately>|最近}{有动静吗|怎么样了|还顺利吗}？{随口一问|不是催你|就是好奇}",
        ],
    ),
    one(
        "{On $topic|As for $topic|Re $topic}, {nothing new|no surprises|all quiet|no change}{ since $before.weekday| so far| as far as I know}. <c_next>",
        "$topic{暂时|目前|$before.weekday到现在}{没什么新情况|一切正常|还是老样子}。<c_next>",
    ),
    three(
        [
            "<c_snag>",
            "{Reading along|Just caught up|Following from a distance}, {all sounds good|nothing to add|thanks both}. <c_aside>",
        ],
        ["<c_snag>", "{刚爬完楼|看到了|一直在看}，{都挺好|没什么补充|两位辛苦}。<c_aside>"],
        0.6,
    ),
]


@noise(per_week=5.2)
def progress_posted(s: Scene) -> None:
    in_channel(s, PROGRESS)


DRAFT = [
    one(
        "{New version of|Fresh draft of|Another pass at|Latest on} $thing is {up|in the folder|saved|ready to read}. <c_changes>",
        "$thing{新版|最新一稿|改过的版本}{传上去了|放文件夹里了|已更新}。<c_changes>",
    ),
    two(
        "{Had a look|Just read it|Skimmed it|Been through it}. <c_remark>",
        "{看了|刚看完|扫了一遍|过了一下}，<c_remark>",
    ),
    three(
        "<c_praise>{ Nice one, $one.| No notes from me.| Agree with $two, though.|}",
        "<c_praise>{$one辛苦|我没别的意见|$two说的我也有同感|}",
        0.6,
    ),
    three("{One more|Also|Tiny thing|And from me}: <c_remark>", "{再补一条|还有|小问题|我也说一个}，<c_remark>", 0.35),
    one(
        "{Fair|Good catch|Useful, thanks|Point taken}. {I've just|Have now|I've gone in and|I've quickly} <c_change>{ as well| while I was there|, so refresh before you read on| and saved over it}.",
        "{有道理|眼真尖|说得对|收到}，{刚才顺手|我已经|这就进去}<c_change>，{刷新一下就能看到|直接覆盖保存了|现在应该好了}",
    ),
]


@noise(per_week=4.6)
def draft_posted(s: Scene) -> None:
    in_channel(s, DRAFT)


TROUBLE = [
    one(
        "{Heads up|Hmm|Uh oh|So|Ugh}, {it turns out that|it looks like|I've just noticed that|$other tells me} $problem. {Anyone seen this before|Is this news to everyone|Does that ring a bell|Am I the last to know}?",
        "{提醒一下|咦|糟了|有个情况}，{刚发现|$other跟我说|好像}$problem，{有人碰到过吗|大家知道这事吗|谁了解情况|是我才知道吗}？",
    ),
    two(
        "{News to me|First I've heard|Rings a faint bell|Not again}. {Let me check|I'll have a look at|Give me a minute with|Digging out} {my notes on|what we have on|the history of} {$thing|$topic}{ now|, hang on|}.",
        "{我也刚知道|头一回听说|有点印象|又来}，{我查一下|我翻翻|等我看看}{$thing|$topic}的{记录|底稿|来龙去脉}",
    ),
    three(
        "{We had|I remember|There was} {something similar|the same thing|a case like it} {with|around|while doing} <deliverable> {last year|a while back|before $one's time}, and it {came to nothing|looked worse than it was|took ten minutes in the end}.",
        "{去年|之前|早些时候}{做|弄}<deliverable>也{出过类似的事|遇到过|来过这么一回}，{最后虚惊一场|看着吓人其实没事|十分钟就解决了}",
        0.55,
    ),
    two(
        "{OK|Right|Good news|Panic over}: {it's been dealt with|that is sorted now|it was already in hand}. $other {got there first|had spotted it on $before.weekday|made a couple of calls}, and {$thing isn't affected|there's no knock-on for $topic|the note in $thing was just stale}.",
        "{好了|问清楚了|没事了|好消息}，{已经处理了|已经解决了}，$other{动作比我们快|$before.weekday就发现了|打了两个电话搞定的}，{$thing不受影响|不影响$topic|$thing里那条是旧信息}",
    ),
    one(
        "{Phew|What a relief|Excellent|Oh good}, <c_ta> $two. <c_back_to>",
        "{那就好|吓我一跳|太好了|松口气}，<c_ta>。<c_back_to>",
        0.8,
    ),
]


@noise(per_week=2.8)
def trouble_sorted(s: Scene) -> None:
    in_channel(s, TROUBLE)


WHY = [
    one(
        "<c_hey> {do you know why|how come|any idea why} $part in $thing {reads|is worded|is set out} so differently{ now| from the rest| this time}?",
        "<c_hey>$thing里$part{怎么|为什么}{跟别处不一样|和我印象里不同|变样了}{啊|呀|}？",
    ),
    two(
        "{Ah, that.|Long story.|Good question.|Oh, I know this one.|} <c_explanation>",
        "{哦那个啊，|说来话长，|这个我知道，|}<c_explanation>",
    ),
    two("<c_pointer>", "<c_pointer>", 0.4),
    one("<c_ok>, <c_ta>. <c_back_to>", "<c_ok>，<c_ta>。<c_back_to>", 0.85),
]


@noise(per_week=3)
def quick_question(s: Scene) -> None:
    in_direct_chat(s, WHY)


WORDING = [
    one(
        '{Wording check|Opinion needed|Settle something for me|Gut reaction please}: for {a heading in|the top of|a label in} $thing, "$this" or "$that"?',
        "{帮我定个措辞|问下你的感觉|纠结半天了|二选一}，$thing里{有个小标题|那一栏的名字|开头的标题}，{用|写|叫}“$this”还是“$that”？",
    ),
    two(
        '"$this", {I think|probably|no contest|just about}. "$that" {sounds like|reads like|makes me think of} {a tax form|a school report|a press release|something a committee wrote|bad news coming}{ to me|, somehow|}.',
        "{我选|感觉是|肯定是|还是}“$this”{吧|好}，“$that”{听着像|有点像|让人想起}{公文|检讨书|新闻通稿|年终总结|要宣布坏消息}",
    ),
    one(
        "{That's where I was leaning|$other said the same|Ha, I can't unsee that now|Sold}. \"$this\" {it is|goes in|wins}, and {$thing is one word nearer done|that's my big decision for the day|on to $part}.",
        "{我也偏向这个|$other也这么说|被你一说还真是|行}，{就用|那就|改成}“$this”{了|吧}，{$thing又前进了一小步|今天最大的决定做完了|接着改$part}",
    ),
]
HEADING = Text(
    en=[
        "Overview",
        "Where we are",
        "Key points",
        "In brief",
        "Background",
        "Findings",
        "What we know",
        "Summary",
        "The story so far",
        "At a glance",
    ],
    zh=["概述", "当前情况", "要点", "简要说明", "背景", "主要发现", "基本情况", "小结", "情况综述", "一页速览"],
)


@noise(per_week=1.5)
def wording_weighed(s: Scene) -> None:
    this, that = s.different(HEADING, 2)
    in_direct_chat(s, WORDING, this=this, that=that)


FAVOR = [
    one(
        "<c_hey> {could you|have you time to|can you} {skim|sanity check|glance over} $part in $thing? {It's short|Two minutes, tops|I've gone word-blind|It's for $project}.",
        "<c_hey>{能帮我|有空帮我|方便帮我}{看一眼|扫一下|把把关}$thing里$part吗？{不长|两分钟就够|我已经看麻了|$project要用}",
    ),
    two(
        "{Sure|Go on then|Of course|Yep}, {opening it now|looking now|send it over|one sec}. <c_aside>",
        "{行|可以|没问题|好}，{这就看|我打开了|稍等|马上}。<c_aside>",
        0.75,
    ),
    two(
        "{That bit is fine|No problems there|$part reads OK|Looks right to me}. {I read on, though|I strayed a little further|Unasked-for extra|Separately}: <c_remark>",
        "{那块没问题|$part挺好的|看着没毛病}，{我顺便往下看了看|多嘴一句|另外}，<c_remark>",
    ),
    one(
        "{Well spotted|Oh, good point|How did I miss that|Fair enough}. {Done, and I've also|Sorted, plus I've|I've changed it and} <c_change>. <c_ta>!",
        "{还真是|有道理|我怎么没看出来|好眼力}，{改好了，还|已改，顺手}<c_change>，<c_ta>",
    ),
]


@noise(per_week=3)
def quick_look(s: Scene) -> None:
    in_direct_chat(s, FAVOR)


CHECK_IN = [
    one(
        "{How's|How are you finding|All well with|Anything I should know on} $project{ these days| today| at the moment|}? {I was reading up on|I came across a note on|Someone mentioned} {$thing|$topic} {and I thought of you|on $before.weekday|earlier}.",
        "$project{最近怎么样|还顺利吧|这两天如何|有什么我该知道的吗}？{刚才看到|$before.weekday听人提起|正好翻到}{$thing|$topic}，{想起来问问|顺便问一句}",
    ),
    two(
        "{Not bad|Fine, mostly|Getting there|Better than last time you asked}. <c_progress>",
        "{还行|基本正常|在往前走|比上次你问的时候好}，<c_progress>",
    ),
    two("<c_snag>", "<c_snag>", 0.5),
    one(
        "<c_ok>, {that's reassuring|that tallies with what $other said|sounds under control|no more questions}. {I'll leave you to|I'll let you get back to|Carry on with|Enjoy} {$thing|$topic}{ then| in peace|}.",
        "<c_ok>，{这样我就放心了|跟$other说的一致|听着都在掌握中|没别的事}，{你接着忙|你继续弄|不耽误你忙}{$thing|$topic}",
    ),
]


@noise(per_week=2)
def manager_checks_in(s: Scene) -> None:
    talk(s, s.manager, (s.manager, s.me), CHECK_IN, matter(s, s.manager, s.me))


KIND_WORDS = [
    one(
        "{Just heard from|Had a call with|Nice note from|Off the phone with} $client: {they|the people at $firm} {really liked|were pleased with|have been passing round} $thing, {especially|above all|and singled out} $part.",
        "{刚接到|刚收到}$client的{电话|消息}，{对方|$firm那边}{对$thing很满意|夸了$thing|把$thing在内部传了一圈}，{特别提到|尤其喜欢}$part",
    ),
    two(
        "{Oh, that's good to hear|Made my day|Well deserved|Didn't see that coming}! {That bit|$part} {took|needed|went through} $n {drafts|goes|rewrites}, {mostly by $other|and I nearly cut it|so I'm glad someone noticed}.",
        "{太好了|开心|值了|没想到啊}，{那一块|$part}{前后改了|磨了|返工了}$n遍，{主要是$other的功劳|我差点就删了|总算有人看见了}",
    ),
    three(
        "{Well done all|Good work, everyone|Take a bow|Framing this}. {With luck|Here's hoping|Let's hope} <deliverable> {gets|has|meets with} {the same reception|as easy a ride|half as much love}.",
        "{大家辛苦了|都很棒|鼓掌|截图留念}，{希望|但愿}<deliverable>也{这么顺|能一遍过|有这待遇}",
        0.7,
    ),
]


@noise(per_week=1.2)
def client_pleased(s: Scene) -> None:
    project = s.project()
    people = s.some([s.me, *project.team], 3)
    slots = matter(s, *people, project=project, client=project.client, firm=project.client.firm)
    talk(s, project, people, KIND_WORDS, slots)


MISQUOTED = [
    one(
        "<c_hey> how many {pages|comments|rows} {are there in|are we up to in|did you count in} $thing{ for $project| now|, roughly}?",
        "<c_hey>{$project的|}$thing{现在|一共|大概}有多少{页|条批注|行}{了|来着}？",
    ),
    two(
        "{$wrong, I think|About $wrong|$wrong last I looked|It was $wrong on $before.weekday}, {counting|not counting|including|leaving out} $part. {Don't quote me|From memory|Let me open it}.",
        "{好像是|大概|上次看是|$before.weekday还是}$wrong，{算上|不算|包括}$part，{凭印象说的|不一定准|我打开看看}",
    ),
    two(
        "{No, wait|Scratch that|Correction|I lied}, {it's|make that|$thing has} $right. {$other has been busy|I was thinking of <deliverable>|I had an old copy open|It has grown since I last looked}{, sorry|}.",
        "{不对|等等|更正|说错了}，{是|应该是|$thing现在是}$right，{$other又加了些|我跟<deliverable>记混了|刚才开的是旧文件|比我上次看又多了}",
    ),
    one("$right, {got it|noted|OK}, <c_ta>. <c_back_to>", "$right，<c_ok>，<c_ta>。<c_back_to>", 0.7),
]


@noise(per_week=1.4)
def number_misquoted(s: Scene) -> None:
    wrong = s.between(11, 48)
    in_direct_chat(s, MISQUOTED, wrong=wrong, right=wrong + s.between(2, 12))


MUSING = [
    one(
        "{Random thought.|Something struck me on the way in.|Possibly obvious, but bear with me.|Today's theory:} <c_insight>",
        "{突然觉得|刚想到一点|有感而发|今天的一点感想}，<c_insight>",
    ),
    two(
        "{Agreed|That rings true|Yes, and I have proof|Could be}. <c_evidence>",
        "{同意|确实|深有体会|有可能}，<c_evidence>",
    ),
    three(
        "{Playing devil's advocate here|Not so sure|Maybe|Hmm}. <c_doubt>",
        "{我唱个反调|不好说|也许吧|嗯}，<c_doubt>",
        0.75,
    ),
    two(
        "{A friend at another place told me how they cope|I heard how one other team does it|$other's old team had a trick}. <c_practice>",
        "{听朋友说过他们单位的做法|我知道有个团队挺有意思|$other说起过以前的团队}，<c_practice>",
        0.5,
    ),
    one(
        "{Anyway|Well|Right}, {that's enough philosophy|no conclusions today|just airing it|food for thought}. <c_back_to>",
        "{行了|好了|算了}，{感慨完毕|今天先不下结论|就是随便一说}，<c_back_to>",
        0.7,
    ),
]


@noise(per_week=5.4)
def musing(s: Scene) -> None:
    in_channel(s, MUSING)


HANDED_OVER = [
    one(
        "{I'm picking up|I've been handed|I have inherited} {a corner of|the tail end of|a bit of} $thing from $other. {What should I know|Any words of wisdom|Where are the traps|What's the story so far}{ before I start| on $project|}?",
        "$thing{有一部分|剩下的活儿|收尾的事}$other{交给我了|转给我了}，{有什么要注意的|给点经验呗|哪儿容易踩坑|之前是什么情况}？",
    ),
    two(
        "{Last I heard|As far as I know|Going by $before.weekday}: <c_progress>",
        "{据我所知|我了解到的是|先说现状}，<c_progress>",
    ),
    two(
        "{And from when I last read it|One thing I noticed in it|Also, I remember this}: <c_remark>",
        "{上次看的时候我还注意到|还有一点|另外我记得}，<c_remark>",
        0.8,
    ),
    one(
        "{And is there a reason|Do you know why|Last question: any idea why} $part {is the odd one out|doesn't match the rest|looks bolted on}, {or is it just history|before I touch it|or shouldn't I ask}?",
        "{那|再问一个，|还有，}$part{为什么跟别处不一样|怎么看着像后加的|怎么有点突兀}，{是历史原因吗|我动之前先问问|有说法吗}？",
    ),
    two(
        "{There's a reason of sorts|Mostly history|Nothing sinister}. <c_explanation>",
        "{算是有原因|历史遗留|没什么玄机}，<c_explanation>",
    ),
    one("<c_thanks>", "<c_thanks>", 0.7),
]


@noise(per_week=2.9)
def work_picked_up(s: Scene) -> None:
    in_direct_chat(s, HANDED_OVER)


ARRIVED = [
    one(
        "The $item {have turned up|are here|just arrived|came in}, $n {boxes|cartons|packs} of them. {I've put them|They're stacked|For now they are} in $place, {next to the <supply>|behind the door|where nobody can trip over them}.",
        "$item{到了|送来了|刚到货}，一共$n箱，{先放在|我搬到|暂时堆在}$place{了|那边}，{挨着<supply>|在门后面|不挡路}",
    ),
    two(
        "{Good timing|At last|Oh nice|Quicker than I expected}, {I was down to the last of the|$other was asking about the|I'd been borrowing $other's} $item. {Are they the same as last time|Do they look all right|Did they all survive the trip}?",
        "{来得正好|总算到了|挺快啊}，{我这儿的$item快用完了|$other刚还在问|这两天都在蹭$other的}，{跟上次的一样吗|东西没问题吧|路上没压坏吧}？",
    ),
    one(
        "{Opened one and|Checked against $code and|$other and I went through them and} {they look fine|it's all there|no complaints}, {apart from one dented corner|though the packaging is absurd|and they threw in a free pen|only the label is different}.",
        "{拆了一箱|对着$code点过了|我和$other看过了}，{没问题|数量都对|挺好的}，{就是有个箱角瘪了|就是包装太夸张|还送了支笔|只是标签换了}",
    ),
]


@noise(per_week=1.2)
def supplies_arrived(s: Scene) -> None:
    in_channel(s, ARRIVED, item=s.phrase("<supply>"), place=s.phrase("<place>"), code=s.code("PO"))

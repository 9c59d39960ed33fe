"""Talk about the work, in projects' channels and in direct chats."""

from collections.abc import Sequence

from gen.happening import noise
from gen.noise.decks import dealt
from gen.noise.exchanges import INSIGHT, PROGRESS, QUERY, REMARK, Turn, either_way, matter, one, talk, three, two
from gen.scene import Scene
from gen.text import Text


def in_channel(s: Scene, turns: Sequence[Turn], *lines: Sequence[str], **more: object) -> None:
    project = s.project()
    people = s.some([s.me, *project.team], 3)
    slots = matter(s, *people, project=project, lines=lines) | {"client": project.client} | more
    talk(s, project, people, turns, slots, threaded=s.chance(0.4))


def in_direct_chat(s: Scene, turns: Sequence[Turn], *lines: Sequence[str], **more: object) -> None:
    person = s.pick(s.known("colleague", "manager"))
    people = either_way(s, person)
    talk(s, person, people, turns, matter(s, *people, lines=lines) | more)


WHERE = [
    one(
        [
            "<c_hey> {do you know where|any idea where|can you remember where} $thing for $project {lives|ended up|got saved|is hiding}?",
            "<c_hey> {where would I find|do you know where I can get} the {latest|current} version of $thing for $project? {Mine is from $before.weekday|I can only see an old one|Search is giving me nothing|I've tried the obvious places}.",
        ],
        [
            "<c_hey>$project的$thing{放哪儿了|存在哪里|你知道在哪吗|去哪儿找}？",
            "<c_hey>$thing{最新的那版|现在用的那份|改完的版本}{在哪|放哪儿了}？{我这份还是$before.weekday的|我只找到旧的|搜了半天没搜到}",
        ],
    ),
    two(
        "{Try looking|It should be|Last I saw, it was|Pretty sure it's|I think it's} <c_where>. {$other moved things around|Don't ask me why|It took me ages too|The name doesn't help|Ignore the one marked draft}.",
        "{应该|我记得|上次看到是|好像}<c_where>，{$other整理过一次|别问我为什么|我上回也找了半天|文件名起得不好认|写着“草稿”的那个别用}",
    ),
    one(
        "{Found it|Got it|There it is}, <c_ta>. {I'd never have looked there for $thing|I must have scrolled past $thing twice|I need it for a question on $topic|$other was asking for it too}.",
        "$thing{找到了|看到了|翻到了}，<c_ta>。{我自己肯定想不到|刚才划过去两回都没看见|正要查$topic的事|$other也在找}",
        0.85,
    ),
]


@noise(per_week=2.2)
def where_is_it(s: Scene) -> None:
    in_direct_chat(s, WHERE)


NEWS = [
    one(
        "{Small update.|Quick update on $project.|Some news.||} $progress",
        "{同步一下，|说下进展，|跟大家说一声，|}$progress",
    ),
    two(
        "{Thanks, $one.|Thanks for the update.|OK.|} $follow_up <c_interest>",
        "{收到，|好的，|辛苦，|}$follow_up<c_interest>",
    ),
    one("$answer $next", "$answer$next"),
    three(
        "{From my side|Also on $project|While we're at it}: <c_headway>",
        "{我也说一句，|我这边，|补充一条，}<c_headway>",
        0.6,
    ),
]


@noise(per_week=6)
def progress_posted(s: Scene) -> None:
    in_channel(s, NEWS, PROGRESS)


DRAFT = [
    one(
        "{A new version of|A fresh draft of} $thing is {up|in the folder|ready to read}. <c_changes>",
        "$thing{新版|最新一稿|改过的版本}{传上去了|放文件夹里了|已更新}。<c_changes>",
    ),
    two("{Had a look|Just read it|Skimmed it|Been through it}. $remark", "{看了|刚看完|扫了一遍}，$remark", pause=10),
    three(
        "<c_praise>{ No notes from me.| Agree with $two, though.|}",
        "<c_praise>{我没别的意见|$two说的我也有同感|}",
        0.6,
    ),
    one(
        "{Good catch|Useful, thanks|Point taken}, $two. $fix {The new version of $thing is saved|It is in the same place|Nothing on $related has changed}.",
        "{有道理|说得对|收到}，$fix{新的$thing已经保存|还在原来的位置|$related的内容没动}",
        pause=12,
    ),
]


@noise(per_week=4.6)
def draft_posted(s: Scene) -> None:
    in_channel(s, DRAFT, REMARK)


TROUBLE = [
    one(
        "{Heads up|Hmm|Ugh}, {it looks like|I've just noticed that|$other tells me} $problem. {Is anyone on it|Does anyone know about this|Can someone take a look}?",
        "{提醒一下|糟了|有个情况}，{刚发现|$other跟我说}$problem，{有人在处理吗|谁了解情况|谁方便看一下}？",
    ),
    two(
        "{News to me|First I've heard of it|Not again}, $one. {Let me find out|I'll take a look|Leave it with me}{, I was only going to <chore>|, $thing can wait|, I need a break from $topic anyway}.",
        "{我也刚知道|头一回听说|又来}，{我去看看|我问一下|我来处理}{，$thing先放一放|，正好手头$topic的事刚弄完|，回头再<chore>}",
    ),
    three(
        "We had {something similar|the same thing} {last year|a while back|about $n months ago}, and it {looked worse than it was|didn't take long in the end}. {It was in the middle of the work on $related|I remember because it held up $sequel}, and $other {dealt with it|may know the details}.",
        "{去年|之前|$n个月前}也{出过类似的事|遇到过}，{看着吓人其实没事|很快就解决了}，{那会儿正忙$related|当时还耽误了$sequel}，{是$other处理的|可以问问$other}",
        0.55,
    ),
    two(
        "{OK|Right|Good news}, {it's been dealt with|that is sorted now}. {$other knew who to call|It took $other and me $n tries|$other had already made a start}, and {there's no harm done to $project|I've made a note of what we did|it doesn't seem to have been going on for long}. {Back to|Now for} {$thing|$topic}.",
        "{好了|没事了|好消息}，{已经处理了|已经解决了}，{$other知道该找谁|我和$other试了$n回|$other先动的手}，{不影响$project|经过我记下来了|看样子时间不长}。我{接着|回去}{弄$thing|忙$topic}了",
        pause=40,
    ),
]


@noise(per_week=2)
def trouble_sorted(s: Scene) -> None:
    in_channel(s, TROUBLE, problem=s.phrase(dealt(s, s.outline.rules["problem"])))


WHY = [
    one("<c_hey> {do you know|any idea|can you remember} $query?", "<c_hey>$query{啊|呀|}？"),
    two(
        "{Ah, that.|Good question.|Oh, I know this one.|} $explanation <c_pointer>",
        "{哦那个啊，|这个我知道，|}$explanation<c_pointer>",
    ),
    one(
        "<c_ok>, <c_ta>. {I thought I had broken something in $thing|$other asked me and I had no idea|I only noticed because I needed it for $sequel}.",
        "<c_ok>，<c_ta>。{我还以为是我把$thing改坏了|$other问我，我没答上来|做$sequel要用才注意到}",
        0.5,
    ),
]


@noise(per_week=2.4)
def quick_question(s: Scene) -> None:
    in_direct_chat(s, WHY, QUERY)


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


@noise(per_week=0.7)
def wording_weighed(s: Scene) -> None:
    this, that = s.different(HEADING, 2)
    in_direct_chat(s, WORDING, this=this, that=that)


FAVOR = [
    one(
        "<c_hey> {could you|can you} {skim|sanity check|glance over} $spot of $thing? {It's short|Two minutes, tops|I've stared at it too long|It's for $project}.",
        "<c_hey>{能帮我|方便帮我}{看一眼|扫一下}$thing里$spot吗？{不长|两分钟就够|我已经看麻了|$project要用}",
    ),
    two(
        "{Sure|Of course|Yep}, {opening it now|looking now}. {I need a break from $related anyway|It makes a change from $sequel}.",
        "{行|可以|没问题}，{这就看|稍等}，{正好从$related里换换脑子|我先把$sequel存一下}",
        0.4,
    ),
    two("{Mostly fine|Nearly there|Just one thing}. $remark", "{大体没问题|就一个小地方}，$remark", pause=4),
    one("{Well spotted|Oh, good point|Fair enough}, <c_ta>. $fix", "{还真是|有道理|好眼力}，<c_ta>。$fix", pause=8),
]


@noise(per_week=2.6)
def quick_look(s: Scene) -> None:
    in_direct_chat(s, FAVOR, REMARK)


CHECK_IN = [
    one(
        "{How's $project going|Anything I should know on $project|Where are we on $project}? {I was wondering about|Someone asked me about} $thing{ when we were talking about $related| while reading $sequel}.",
        "$project{最近怎么样|这两天如何}？{刚才聊$related的时候|看$sequel的时候}{有人问起|想起了}$thing",
    ),
    two("$progress", "$progress"),
    one("$follow_up <c_interest>", "$follow_up<c_interest>"),
    two("$answer $next{ <c_snag>|}", "$answer$next{<c_snag>|}"),
    one(
        "{OK|Good|Thanks}, {that tallies with what $other said|sounds like $project is under control|that's all I needed on $thing}.",
        "{好|了解|行}，{跟$other说的一致|$project我就放心了|$thing你接着弄吧}",
        0.3,
    ),
]


@noise(per_week=1.6)
def manager_checks_in(s: Scene) -> None:
    talk(s, s.manager, (s.manager, s.me), CHECK_IN, matter(s, s.manager, s.me, lines=[PROGRESS]))


KIND_WORDS = [
    one(
        "{Just heard from|Had a call with|Nice note from|Off the phone with} $client: {they|the people at $client.firm} {really liked|were pleased with|have been passing round} $thing, {especially|above all|and singled out} $part.",
        "{刚接到$client的电话|刚收到$client的消息}，{对方|$client.firm那边}{对$thing很满意|夸了$thing|把$thing在内部传了一圈}，{特别提到|尤其喜欢}$part",
    ),
    two(
        "{Oh, that's good to hear|Made my day|Well deserved|Didn't see that coming}! {That bit|$part} {took|needed|went through} $n {drafts|goes|rewrites}, {mostly by $other|and I nearly cut it|so I'm glad someone noticed}.",
        "{太好了|开心|值了|没想到啊}，{那一块|$part}{前后改了|磨了|返工了}$n遍，{主要是$other的功劳|我差点就删了|总算有人看见了}",
    ),
    three(
        "{Well done all|Good work, everyone|Take a bow|Framing this}. {With luck|Here's hoping|Let's hope} $sequel {gets|has|meets with} {the same reception|as easy a ride|half as much love}.",
        "{大家辛苦了|都很棒|鼓掌|截图留念}，{希望|但愿}$sequel也{这么顺|能一遍过|有这待遇}",
        0.7,
    ),
]


@noise(per_week=1.2)
def client_pleased(s: Scene) -> None:
    in_channel(s, KIND_WORDS)


MISQUOTED = [
    one(
        "<c_hey> how many {open comments|items} {are there in|are we up to in} $thing{ for $project| now|, roughly}?",
        "<c_hey>{$project的|}$thing{现在|一共|大概}有多少{条批注|项}{了|来着}？",
    ),
    two(
        "{$wrong, I think|About $wrong|$wrong last I looked|It was $wrong on $before.weekday}, {counting|not counting|including|leaving out} $part. {Don't quote me|From memory|Let me open it}.",
        "{好像是|大概|上次看是|$before.weekday还是}$wrong，{算上|不算|包括}$part，{凭印象说的|不一定准|我打开看看}",
    ),
    two(
        "{No, wait|Scratch that|Correction|I lied}, {it's|make that|$thing has} $right. {$other has been busy|I was thinking of $sequel|I had an old copy open|It has grown since I last looked}{, sorry|}.",
        "{不对|等等|更正|说错了}，{是|应该是|$thing现在是}$right，{$other又加了些|我跟$sequel记混了|刚才开的是旧文件|比我上次看又多了}",
    ),
    one(
        "$right, {got it|noted}, <c_ta>. {That's more than I expected|I'll tell $other|It's for a note on $project}.",
        "$right，{记下了|收到}，<c_ta>。{比我想的多|我跟$other说一声|写$project的小结要用}",
        0.4,
    ),
]


@noise(per_week=0.8)
def number_misquoted(s: Scene) -> None:
    wrong = s.between(11, 48)
    in_direct_chat(s, MISQUOTED, wrong=wrong, right=wrong + s.between(2, 12))


MUSING = [
    one(
        "{Random thought.|Something struck me on the way in.|Possibly obvious, but bear with me.|A theory.} $insight",
        "{突然觉得|刚想到一点|有感而发}，$insight",
    ),
    two("{Agreed|That rings true|Yes}. $evidence", "{同意|确实|深有体会}，$evidence"),
    three("{Maybe.|Hmm.|Up to a point.|} $doubt", "{嗯，|也许吧，|}$doubt", 0.75),
    one(
        "{What set me off was hearing how a friend's team does it|I know of one team that has an answer|$other's old team had a trick}. $practice",
        "{我是听朋友讲他们单位才想到的|我知道有个团队挺有意思|$other说起过以前的团队}，$practice",
        0.6,
    ),
]


@noise(per_week=2.6)
def musing(s: Scene) -> None:
    in_channel(s, MUSING, INSIGHT)


HANDED_OVER = [
    one(
        "{Now that I'm done with|As I have a lull on} {$sequel|$related}, {I'm helping $other with|I've been asked to lend a hand with} $thing for $project. {Where has it got to|What's the story so far}?",
        "{$sequel|$related}那边{忙完了|暂时没事}，{我来帮$other弄|接下来我也参与}$project的$thing，{现在到哪一步了|之前是什么情况}？",
    ),
    two("$progress $next", "$progress$next"),
    one(
        "{Thanks|That helps}. {Before I touch anything|One more thing}, {do you know|any idea} $query?",
        "{好的|明白}，{动手之前先问一下|再问一个}，$query？",
    ),
    two("$explanation <c_pointer>", "$explanation<c_pointer>"),
    one("<c_thanks>", "<c_thanks>", 0.7),
]


@noise(per_week=2)
def work_picked_up(s: Scene) -> None:
    in_direct_chat(s, HANDED_OVER, PROGRESS, QUERY)


ARRIVED = [
    one(
        "The $item {have turned up|are here|just arrived|came in}. {I've put them|$other and I have put them|For now they are} {with the <supply>|in the usual place|just inside the door}{, where nobody can trip over them|}.",
        "$item{到了|送来了|刚到货}，{我|我和$other}{先放在<supply>旁边了|放到老地方了|暂时搁在门口了}",
    ),
    two(
        "{Good timing|At last|Oh nice|Quicker than I expected}, {we were running low on|$other was asking about the} $item. {Is it all there|Do they look all right}?",
        "{来得正好|总算到了|挺快啊}，{$item快用完了|$other刚还在问}，{数量对吗|东西没问题吧}？",
    ),
    one(
        "{Checked against $code and|$other and I went through them and} the $item are all {there and in good order|as ordered}, {apart from one dented corner|though the packaging is absurd|and they threw in a free pen|only the label is different}.",
        "{对着$code点过了|我和$other看过了}，$item{都没问题|数量质量都对}，{就是有个箱角瘪了|就是包装太夸张|还送了支笔|只是标签换了}",
    ),
]


@noise(per_week=1.2)
def supplies_arrived(s: Scene) -> None:
    in_channel(s, ARRIVED, item=s.phrase("<supply>"), code=s.code("PO"))

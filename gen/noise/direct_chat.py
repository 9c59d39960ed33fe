"""Talk about the work between the person and one colleague."""

from collections.abc import Sequence

from gen.happening import noise
from gen.noise.decks import dealt
from gen.noise.exchanges import PROGRESS, QUERY, REMARK, Turn, either_way, matter, one, talk, two
from gen.scene import Scene
from gen.text import Text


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
        "{It might be|It should be|Last I saw, it was|Pretty sure it's|I think it's} <c_where>. {$other moved things around|Don't ask me why|It took me ages too|The name doesn't help|Ignore the one marked draft|Shout if it isn't|At least it was on $before.weekday|||}.",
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
        "{How's $project going|Anything I should know on $project|Where are we on $project}? {I was reminded of|Someone asked me about} $thing {when $related came up|while I was reading $sequel}.",
        "$project{最近怎么样|这两天如何}？{刚才聊$related的时候|看$sequel的时候}{有人问起|想起了}$thing",
    ),
    two("$progress", "$progress"),
    one("$follow_up{ <c_interest>|}", "$follow_up<c_interest>"),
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


WORRY = [
    one(
        "{Can I think aloud for a second?|Tell me if I'm overreacting.|This is between us.} {I keep feeling|I'm starting to worry|$other thinks, and I half agree,} that $concern. {It came up again over|I was reminded of it by} $topic.",
        "{跟你念叨两句|你看是不是我多虑了|私下说}，{我总觉得|我有点担心|$other也跟我说}$concern，{这回弄|最近忙}$topic的时候又想起来了",
    ),
    two(
        "{You're not imagining it|I've thought the same|There's something in that}, {though it was worse a year ago|but I don't think it is getting worse|and it isn't only on $project}. {Is that from figures or a feeling|Have you got anything concrete|What would you point to}, {if $other asked|apart from $topic}?",
        "{不是你多虑|我也有同感|是有点}，{不过比去年好些|但好像也没更严重|而且不光是$project}。{除了$topic|要是$other问起来}，{有数据吗|有具体的例子吗}？",
    ),
    one(
        "{Mostly a feeling|Only anecdotes so far|Nothing solid}: {$n small things in a month|a couple of remarks from $other|one bad day on $before.weekday}. {I'll keep an eye on it|I'll let it rest for now}, {and get on with $thing meanwhile|and see how $related goes}.",
        "{主要还是感觉|暂时说不上}，{就是一个月里碰上$n件小事|听$other提过两回|$before.weekday那天特别明显}。{我再观察观察|说出来好受点}，{先把$thing弄完|看看$related的情况再说}",
    ),
]


@noise(per_week=0.9)
def worry_aired(s: Scene) -> None:
    in_direct_chat(s, WORRY, concern=s.phrase(dealt(s, s.outline.rules["concern"])))

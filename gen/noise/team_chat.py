"""Talk about the work in projects' channels."""

from collections.abc import Sequence

from gen.happening import noise
from gen.noise.decks import dealt
from gen.noise.exchanges import HEADWAY, INSIGHT, PROGRESS, REMARK, Turn, matter, one, talk, three, two
from gen.scene import Scene


def in_channel(s: Scene, turns: Sequence[Turn], *lines: Sequence[str], **more: object) -> None:
    project = s.project()
    people = s.some([s.me, *project.team], 3)
    slots = matter(s, *people, project=project, lines=lines) | {"client": project.client} | more
    talk(s, project, people, turns, slots, threaded=s.chance(0.4))


NEWS = [
    one(
        "{Small update.|Quick update on $project.|Some news.||} $progress",
        "{同步一下，|说下进展，|跟大家说一声，|}$progress",
    ),
    two(
        "{Thanks, $one.|Thanks for the update.|OK.|} $follow_up{ <c_interest>|}",
        "{收到，|好的，|辛苦，|}$follow_up<c_interest>",
    ),
    one("$answer $next", "$answer$next"),
    three(
        "{From my side|Also on $project|While we're at it}: $headway",
        "{我也说一句，|我这边，|补充一条，}$headway",
        0.6,
    ),
]


@noise(per_week=6)
def progress_posted(s: Scene) -> None:
    in_channel(s, NEWS, PROGRESS, HEADWAY)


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
        "{Good catch|Useful, thanks|Point taken}, $two. $fix{ The new version of $thing is saved.|}",
        "{有道理|说得对|收到}，$fix{新的$thing已经保存|}",
        pause=12,
    ),
]


@noise(per_week=3.2)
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


CHORE = [
    one(
        "<c_hey> {has anyone had a chance to|did anybody manage to} $chore {today|this week}? {I've been tied up with|I have not looked up from} {$thing|$topic}.",
        "<c_hey>{今天|这周}有人顾得上$chore吗？我{一直在忙|光顾着弄}{$thing|$topic}",
    ),
    two(
        "{Yes, I did it|I saw to it} {first thing|between two meetings|with $other}. {It took about $minutes minutes|It was quicker than on $before.weekday}{, and I even had time to <chore>|, with nothing unusual to report}.",
        "{我弄了|已经做完了}，{一早|趁两个会中间|和$other一起}做的，{花了$minutes分钟，没什么异常|难得一切正常|比$before.weekday快}{，还抽空去<chore>了|}",
    ),
    one(
        "{Thanks|You're a star}, $two. {Then I can stay on $project|That leaves me only $sequel to worry about}.",
        "{太好了|多谢}，{那我就接着忙$project|我就只剩$sequel要操心了}",
        0.4,
    ),
]


@noise(per_week=1.6)
def chore_done(s: Scene) -> None:
    in_channel(s, CHORE, chore=s.phrase(dealt(s, s.outline.rules["chore"])), minutes=s.between(15, 50, 5))

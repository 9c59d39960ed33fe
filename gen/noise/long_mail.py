"""Mail in which someone takes the time to think: ideas, accounts and looks back."""

from gen.happening import noise
from gen.noise.exchanges import HEADWAY, INSIGHT, PROGRESS, either_way, matter, one, thread, two
from gen.scene import Scene
from gen.text import Text

IDEA_SUBJECT = Text(
    en=[
        "{Half a thought on|Thinking aloud about|Another way to look at|Some thoughts on} $topic",
        "$project: {a thought|something that occurred to me|food for thought}",
    ],
    zh=["关于$topic的{一点想法|几点思考|一个思路}", "$project：{随便想想|一个不成熟的想法}"],
)
IDEA = [
    one(
        "{I've been turning over|I keep coming back to|On the way home I got thinking about} $topic, and {I want to write it down before I forget|I'd like to know whether you see it the same way|you seemed the person to try it on}. $insight\n\n$evidence{\n\n{This isn't a proposal|I'm not suggesting we change anything|Nothing follows from this}; {I only wanted someone else to have heard it|treat it as a note in the margin of $project|it may look silly by $soon.weekday}.|}",
        "{这两天一直在琢磨|回家路上想到|有件事我反复在想，就是}$topic的事，{趁还没忘先写下来|写出来也许能看清有没有道理|先说给你听听}。$insight\n\n$evidence{\n\n{这不算正式建议|不是说要改什么|纯属个人想法}，{就是想找个人聊聊|权当给$project做个旁注|没准到$soon.weekday我自己就推翻了}。|}",
    ),
    two(
        "{I think you're on to something with|I've had similar thoughts about|I mostly agree about} $topic. $doubt\n\n{For what it's worth, a friend's team has been through this|I know of one place that took it seriously|My old team has an approach that you might like}. $practice{ {I'm not sure that it would suit $project|Whether that would work here is another question}.|}",
        "$topic这事，{我觉得你说到点子上了|我基本同意|我也有过类似的念头}。$doubt\n\n{我一个朋友的单位也碰到过|我知道有个团队在这上面下过功夫|我以前的团队有个做法}。$practice{{不一定适合$project|放到咱们这儿行不行另说}，供你参考。|}",
        0.85,
    ),
]


@noise(per_week=2.2)
def idea_floated(s: Scene) -> None:
    people = either_way(s, s.pick(s.known("colleague", "manager")), 0.4)
    thread(s, people, IDEA_SUBJECT, IDEA, matter(s, *people, lines=[INSIGHT]))


ACCOUNT_SUBJECT = Text(
    en="{Notes from talking to|What I heard from} {$host.name|$host.firm}",
    zh="{和$host.name聊了聊|去$host.firm的见闻|从$host.firm听到的}",
)
ACCOUNT = [
    one(
        "I {spent an hour with|had a long call with|dropped in on} $host.name {of|at} $host.firm on $before.weekday, {mostly to compare notes on|and we ended up on|and asked how they go about} $topic. {They are a bigger operation than I'd realized|They are a smaller team than ours|They have been at it for $n years}, and {were very open about what hasn't worked|have most of the same headaches}.\n\n{The line I wrote down was this|What stuck with me, in $host's words|$host put it like this}: \"$insight\" $practice\n\n{How much carries over to $project I don't know|I'm not saying we should copy them|It may not translate to $project}, {but it was time well spent|but it's a comfort not to be alone}.",
        "$before.weekday我{和|跟}$host.firm的$host.name{聊了一个小时|通了个长电话|见了一面}，{主要是交流|后来聊到了|顺便问了问他们怎么做}$topic。{他们的规模比我以为的大|他们团队比我们还小|他们做这块已经$n年了}，{走过的弯路也讲得很坦率|头疼的事跟我们差不多|说话很实在}。\n\n{有句话我记下来了|印象最深的是这句|对方的原话是}：“$insight”$practice\n\n{对$project有多少借鉴意义不好说|倒不是说要照搬|未必适合$project}，{不过这一趟挺值|至少知道不是只有我们这样}。",
    ),
    two(
        "{Interesting, thanks for writing it up|Good to hear how $host.firm sees it|I wish I'd been there}. {It sounds familiar|We have seen the same}. $evidence\n\n$doubt",
        "{挺有意思，谢谢分享|原来$host.firm是这么看的|早知道我也去听听了}。{咱们也一样|听着很熟悉}，$evidence\n\n$doubt",
        0.6,
    ),
]


@noise(per_week=1.2)
def visit_recounted(s: Scene) -> None:
    people = either_way(s, s.pick(s.known("colleague", "manager")), 0.35)
    thread(s, people, ACCOUNT_SUBJECT, ACCOUNT, matter(s, *people, lines=[INSIGHT], host=s.person("client")))


LOOK_BACK_SUBJECT = Text(
    en="{Looking back at|What we learned from|A short post-mortem on} $thing{ ($project)|}",
    zh="{$project|}$thing{复盘|的几点体会|小结}",
)
LOOK_BACK = Text(
    en="{Now that this round of $thing is|With the latest push on $thing} behind us, {here is what I took from it|here are a few reflections|I have tried to put down how it went}. It took {about|some|all of} $count hours, {a good share of them|most of them|too many of them} {on $part|on $topic|in checking}.\n\n{One lesson stands out.|I keep coming back to one thing.} $insight $evidence\n\n{Thanks to everyone on $project|I'm grateful to all of you|Credit to the whole $project team}, and {to $other in particular|above all to $other|especially to $other}, {who caught what the rest of us missed|who stayed cheerful throughout|for reading it more often than anyone should}.",
    zh="$thing这一轮{告一段落了|总算做完了}，{趁着还有印象写几句|简单复盘一下|说点个人体会}。前后{大约|差不多}投入了$count个小时，{不少|大半|相当一部分}{花在$part上|用在$topic上|用于核对}。\n\n{最大的体会是，|有一点感触很深：}$insight$evidence\n\n{感谢$project的每一位|谢谢大家|各位都辛苦了}，{尤其是|特别要谢谢}$other，{别人漏掉的问题都给揪出来了|从头到尾没一句怨言|前前后后看了不知多少遍}。",
)


@noise(per_week=1.2)
def look_back(s: Scene) -> None:
    project = s.project()
    writer, *readers = s.shuffled([s.me, *s.some(project.team, 2)])
    slots = matter(s, writer, *readers, project=project, lines=[INSIGHT], count=s.between(10, 24))
    s.mail(s.now, writer, s.say(LOOK_BACK_SUBJECT, **slots), s.say(LOOK_BACK, **slots), to=readers)


REPORT_SUBJECT = Text(
    en="$project{: progress note| so far|: keeping you posted}{, $today.day| ($code)|}",
    zh="$project{进展通报|阶段情况|近期工作简报}{（$today.day）|（$code）|}",
)
REPORT = [
    one(
        "{I thought you'd like to hear|Here is a short account of|A note to let you know} how $project {has been going|is coming along} {on our side|at our end}. $progress $next\n\n$headway {Nothing is needed from you for now|This is only to keep you in the picture}.",
        "{向您通报一下|跟您同步一下|简单汇报一下}$project{近期的进展|在我们这边的情况|截至$today.day的情况}。$progress$next\n\n$headway{暂时不需要您做什么|以上供您了解}。",
    ),
    two(
        "{Thank you for keeping us posted on|It's good to have news of} $project; {I have shared it with the others at $two.firm|people here do ask about it}. {Just one question|One thing, out of interest}. $follow_up",
        "{谢谢及时告知|情况了解了|辛苦了}，$project的进展{我已转告$two.firm的同事|我们这边一直很关注}。{顺便问一句|有一点想了解}，$follow_up",
    ),
    one(
        "{Thanks for asking.|} $answer {$other has the details of $thing, should you ever want them|Apart from that, $project is as I described}.",
        "$answer{$thing的细节$other都清楚|$project其他情况没有变化}，请放心。",
    ),
]


@noise(per_week=2.3)
def client_kept_posted(s: Scene) -> None:
    project = s.project()
    people = (s.me, project.client)
    thread(
        s,
        people,
        REPORT_SUBJECT,
        REPORT,
        matter(s, *people, project=project, lines=[PROGRESS, HEADWAY], code=s.code("REF")),
    )

"""Talk at work that is not about the work."""

from collections.abc import Sequence

from gen.happening import noise, routine
from gen.noise.exchanges import HOME_NEWS, Turn, either_way, matter, one, talk, three, two
from gen.noise.subjects import meeting_place, public_topic
from gen.scene import GENERAL, Scene


def in_general(s: Scene, turns: Sequence[Turn], **more: object) -> None:
    people = s.some([s.me, *s.known("colleague", "manager")], 3)
    talk(s, GENERAL, people, turns, matter(s, *people, place=meeting_place(s)) | more, threaded=s.chance(0.3))


@routine()
def open_chats(s: Scene) -> None:
    for person in s.known("colleague", "manager"):
        s.room(person)
    for project in s.outline.projects:
        s.room(project)
    s.room(GENERAL)


TREAT = [
    one(
        "{There's|I've left some|Help yourselves to the|Free} $treat in $place, {courtesy of my neighbor|left over from a birthday|brought back by $other|because I can't be trusted with it at home}.",
        "{我带了点|放了些|有一盒}$treat在$place，{大家自取|老家寄来的|$other带回来的|买多了帮忙消灭一下|先到先得}",
    ),
    two(
        "{You're a hero|Best news all day|On my way|Bless you}, $one. {Just what I needed before|This may get me through} $thing.",
        "{来了来了|太及时了|谢谢投喂|马上到}，{正愁没力气弄|吃完接着弄}$thing",
    ),
    three(
        "{Went for|Came looking for|Heard about} the $treat and {found only crumbs|got the last piece|met $other coming away with two helpings|have already been back twice}. {No regrets|I'm saying nothing|Ten out of ten|This place, honestly}.",
        "{冲着|专门去拿|听说有}$treat{跑过去|过去一看}，{只剩渣了|抢到最后一份|正撞见$other拿了两份|没忍住又拿了一回}，{服了你们|不说了|好吃|手速真快}",
        0.75,
    ),
]


@noise(per_week=1.5)
def treat_shared(s: Scene) -> None:
    in_general(s, TREAT, treat=s.phrase("<c_treat>"))


LOST = [
    one(
        "{Has anyone seen|Did anybody pick up|Long shot, but has anyone come across} my $lost? {I last had it|I think I left it|It was definitely} in $place {on $before.weekday|earlier}.",
        "{有人看到|谁见过|问一下，有没有人捡到}我那个$lost？{$before.weekday|刚才}{好像落在|应该是忘在}$place了",
    ),
    two(
        "{There's|I saw|I think there is} a $lost {on the windowsill|by the printer|under a chair|on top of the cupboard} {near $other's desk|on the way in|by the back stairs}, {if that's the one|could be yours|looking abandoned}.",
        "{窗台上|打印机旁边|椅子底下|柜子顶上}{有|放着|好像有}$lost，{就在$other工位附近|进门那儿|靠楼梯那边}，{是你的吗|你去看看|放了有一阵了}",
    ),
    one(
        "{That's the one|Reunited with my $lost|Yes! Mine|It's mine all right}, <c_ta>. {No idea how it got there from $place|I had already started blaming $other|I'd have sworn I never went that way|That makes $n times this year}.",
        "{就是它|找到了|是我的|失而复得}，<c_ta>，{不知道怎么从$place跑那儿去的|我都开始怀疑$other了|完全不记得去过那边|今年第$n回了}",
    ),
]


@noise(per_week=0.5)
def lost_and_found(s: Scene) -> None:
    in_general(s, LOST, lost=s.phrase("<c_belonging>"))


GLITCH = [
    one(
        "{Is it just me, or is|Why is|Is} $system {crawling|refusing to load|throwing people out|stuck on a blank page}{ today| right now|}? {It was fine on $before.weekday|I have tried $n times|I need one figure from it for $thing}.",
        "$system{是不是卡了|是不是打不开了|怎么老掉线|一直转圈}，{就我这样吗|你们呢|有人一样吗}？{$before.weekday还好好的|试了$n次了|做$thing要查个数}",
    ),
    two(
        "{Same here|Not just you|Me too}, {for about $n minutes now|since I sat down|it let me in once and then gave up}. {I'm using the time to|Good excuse to|Guess I'll} <chore>.",
        "{我也是|不止你|一样|加一}，{有$n分钟了|从我坐下就这样|进去一次又被踢出来}，{正好趁这会儿|那我先去|干脆先}<chore>",
    ),
    three(
        "{Closing the tab and logging in again|A different browser|Waiting and glaring|Clearing the cache} {worked for me|did the trick here|got me into $system}, {for what that's worth|though I can't say why|after $n tries|and $other says the same}.",
        "我{退出重登|换了个浏览器|干等了一会儿|清了下缓存}{就好了|就进$system了|之后正常了}，{你们试试|不知道什么原理|试了$n次|$other也是这么弄的}",
        0.7,
    ),
    one(
        "{I'm back in|Working again|And I'm into $system|All normal now}, {and nothing seems to be lost|after $n minutes of staring at it|and $other is in too}. {As you were|Sorry for the noise|Crisis over|Carry on}.",
        "{进去了|恢复了|$system好了|现在正常了}，{东西都还在|前后卡了$n分钟|$other那边也好了}，{散了散了|打扰大家|虚惊一场}",
    ),
]


@noise(per_week=0.9)
def system_glitch(s: Scene) -> None:
    in_general(s, GLITCH, system=s.phrase("<system>"))


FOOD = [
    one(
        "{Have you tried|Ever been to} $eatery? {$other keeps going on about|Someone recommended} the $dish{ there|}.",
        "$eatery{你去过吗|你吃过没|那家怎么样}？{$other老说|听人推荐}{他家|那儿}的$dish",
    ),
    two(
        "{Once|A few times|Only for takeaway|Far too often}. {Can vouch for|Would walk a mile for|No complaints about} the $dish, {but it gets loud|and the portions are huge|though the queue is silly|and the owner remembers everyone}.",
        "{去过一次|吃过几回|只点过外卖|常去}，$dish{确实不错|值得专门跑一趟|挺地道}，{就是有点吵|分量很大|排队太久|老板记性特别好}",
    ),
    one(
        "{Good to know|Noted for later|Now I'm hungry|That settles it}. {All I've got today is|For now it's} {a sad sandwich|last night's <c_dish>|an apple and some crackers}.",
        "{记下了|改天试试|说饿了|种草了}，{今天只能|眼下只好}{啃面包|吃昨晚剩的<c_dish>|吃个苹果|泡碗面}",
    ),
]
HOME = [
    one(
        "{How's life|How are things|What's new with you}{ outside this place|, work aside}? {I need five minutes away from $thing|Tell me something that has nothing to do with $topic|I'm putting off having to <chore>}.",
        "{最近怎么样|下班都干嘛呢|有什么新鲜事没}？{$thing看累了，歇五分钟|聊点$topic以外的|待会儿还得<chore>，先歇会儿}",
    ),
    two("{Oh, you know.|Can't complain.|} $home_news", "{就那样，|还行吧，|}$home_news"),
    one("$home_reply", "$home_reply"),
]
GRUMBLE = [
    one(
        "{I have now|I've|Today I have} {reread|redone|rewritten the start of} $thing $n times and {it's getting worse|the words have stopped meaning anything|I'm back where I began|I think it's reading me}.",
        "$thing我{今天|已经}{看了|打开又关上|从头改了}$n遍了，{越改越差|字都快不认识了|又改回了第一版|人已经麻了}",
    ),
    two(
        "{Ha|Oh dear}, {that was me with|I had the same with} $sequel {on $before.weekday|not long ago|last time}. {A walk round the block|Reading it aloud|Printing it|Explaining it to $other|Tea} {helped|fixed it|did wonders}.",
        "{哈哈|太懂了}，我{$before.weekday|上回|前阵子}弄$sequel也这样，{下楼走一圈|出声念一遍|打印出来看|给$other讲一遍|泡杯茶}{就好了|挺管用|立马有思路}",
    ),
    one(
        "{Worth a try|Fine, I'll try it|Wise as ever|OK, doing that}. {If that fails|Failing that}, {I'm deleting $part|I'll <chore> instead}.",
        "{我试试|有道理|听你的|行吧}，{再不行|要是还不行|实在不行}{我就把$part删了|就先去<chore>|就让$part自生自灭|就先晾它一会儿}",
    ),
]


def between_two(s: Scene, turns: Sequence[Turn], *lines: Sequence[str], **more: object) -> None:
    person = s.pick(s.colleagues)
    people = either_way(s, person)
    talk(s, person, people, turns, matter(s, *people, lines=lines) | more)


@noise(per_week=0.7)
def food_talk(s: Scene) -> None:
    between_two(s, FOOD, eatery=s.phrase("<c_eatery>"), dish=s.phrase("<c_dish>"))


@noise(per_week=1.1)
def small_talk(s: Scene) -> None:
    between_two(s, HOME, HOME_NEWS)


@noise(per_week=0.9)
def grumble(s: Scene) -> None:
    between_two(s, GRUMBLE)


READING = [
    one(
        '{Good piece|Interesting read|Worth five minutes|Saw this on the way in|From a newsletter I usually delete}: "$article"',
        "{看到一篇不错的|分享个文章|值得花五分钟|路上刷到的}：“$article”",
    ),
    two(
        "{Read that too|Skimmed it|Thanks, saved|Oh, interesting}. {$other sent me the same link|They do make it sound easy|I'm not sure how much of it would work on $project|The comments underneath are the best bit}.",
        "{我也看到了|扫了一眼|收藏了|有点意思}，{$other也给我转了|评论区更精彩|就是说得太轻巧了|放到$project上不知道行不行}",
    ),
    three(
        "{Adding it to|That goes on|Another for} {the pile|my list|the tabs I'll never close}, {right behind|just after|somewhere under} {that thing on <skill>|the one $other sent on $before.weekday}.",
        "{先码住|加入待读|又多一篇没空看的}，等看完{<skill>那篇|$other$before.weekday发的那篇}{再说|再看}",
        0.55,
    ),
]


@noise(per_week=1)
def article_shared(s: Scene) -> None:
    in_general(s, READING, article=s.say("<c_article>", public=public_topic(s)))

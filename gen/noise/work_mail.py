"""Mail with colleagues and the manager."""

from gen.happening import noise
from gen.noise.exchanges import HEADWAY, PROGRESS, QUERY, REMARK, either_way, matter, one, thread, two
from gen.scene import Scene
from gen.text import Text

REVIEW_SUBJECT = Text(
    en=[
        "{A second pair of eyes on|Could you look over|Draft of|Comments on} $thing",
        "$project: $thing{, draft| for a read|, nearly there}",
    ],
    zh=["{帮忙看看|请过目：|麻烦把把关：}$thing", "$project$thing{初稿|修改稿|（讨论稿）}"],
)
REVIEW = [
    one(
        [
            "{Could you|Would you|Any chance you could} {read through|cast an eye over|take a red pen to} $thing for $project? {I'm least sure of|I keep rewriting|I have stared too long at} $part{, so start there| and can no longer judge it|}.{\n\n<c_changes>|\n\n<c_changes> The file is <c_where>.|}",
            "{I've got|I now have} $thing for $project {to the point where|far enough along that} it needs another reader. <c_changes>\n\n{If you only have ten minutes|If time is short|Above all}, {look at|be hard on|tell me what you make of} $part. {The file is|It's} <c_where>.",
        ],
        [
            "$project的$thing{我写得差不多了|出了一稿|刚改完}，{想请你帮忙看看|麻烦你抽空把把关|你方便的话帮我过一遍}。{最没把握的是|改来改去总不满意的是|我自己已经看不出好坏的是}$part。{\n\n<c_changes>|\n\n<c_changes>文件<c_where>。|}",
            "$thing{再改下去就只剩调标点了|我自己已经挑不出毛病了}，{想换双眼睛看看|想听听你的意见}。<c_changes>\n\n{时间紧的话|要是只有十分钟}，{重点看|先看|只看}$part{就行|就好}。文件<c_where>。",
        ],
    ),
    two(
        "<c_praise> {As for|On|You asked about} $part: {it's fine, just long|it only needs a first sentence that says what it is for|I would cut it by a third}.\n\n{One other thing.|There was one more point.|} $remark",
        "<c_praise>{你说的|你担心的|至于}$part，{内容没问题，就是长了点|开头加一句点题的话就行|我觉得能砍掉三分之一}。\n\n{另外，|还有一处，}$remark",
    ),
    one(
        "{Thanks for|Thank you for} {the careful read|your notes on $thing}. {I reworked|I had another go at} $part {along the lines you suggested|as you said}. $fix\n\n{That is $thing done|I'm calling $thing done} for {this round|now}.",
        "{谢谢你看得这么细|你的意见很有用|多谢指点}，$part{已经照你说的改了|我重新写了一遍}。$fix\n\n$project的$thing{这一轮就算完成了|到此收工|总算可以告一段落了}。",
        0.85,
        later=True,
    ),
]
REWORK = Text(
    en="{Work in|Go through|Deal with} $two's {comments|notes} on $thing", zh="{按|根据}$two的意见{修改|完善}$thing"
)


@noise(per_week=3)
def draft_reviewed(s: Scene) -> None:
    people = either_way(s, s.pick(s.colleagues))
    slots = matter(s, *people, lines=[REMARK])
    rows = thread(s, people, REVIEW_SUBJECT, REVIEW, slots)
    if people[0] == s.me and len(rows) == len(REVIEW):
        todo = s.todo(s.after(rows[1].at, 3, 20), s.say(REWORK, **slots), s.workday(1, rows[2].at))
        s.complete(todo, s.after(rows[2].at, 1, 20))


STATUS_SUBJECT = Text(
    en=[
        "{Where are we on|How is it going with|Quick picture of|Catching up on} $project",
        "$project{: state of play| in a few lines|: any news?}",
    ],
    zh=["$project{进展如何|最近情况|现在到哪一步了}", "{了解一下|问下}$project的{进度|情况}"],
)
STATUS = [
    one(
        "{I've lost track of|I am a little behind on|Someone asked me in the corridor about} $project{ and realized I was guessing|, with everything else going on|}. {How are things going|Where have we got to|What's the short version}{, particularly with $thing|}? {A few lines will do|No need for anything polished|Just the headlines}.",
        "{这几天事情多，没顾上|刚才有人问起|有阵子没听你说}$project，{现在进展怎么样|目前到哪一步了|情况还好吧}？{尤其是$thing。|}{简单说几句就行|不用写得太正式|说个大概就可以}。",
    ),
    two(
        "{In short|On the whole|Broadly}, $project is {moving along|in decent shape|slower than I'd like but sound}. $progress $next\n\n$headway <c_snag>",
        "{总的来说|简单说|整体看}，$project{在正常推进|情况还不错|比预想的慢一点，但还算稳}。$progress$next\n\n$headway<c_snag>",
    ),
    one(
        "{Thanks|Good|Helpful, thank you}, {that's all I needed|that is more than I knew|I feel better informed} {on|about} $project. {Tell $other I noticed|Glad $other is getting stuck in|It sounds steadier than I had feared|Good to have it in writing for once}.",
        "{好的|了解了|清楚了}，$project{的情况我心里有数了|比我想的要稳|这样我就放心了}。{你和$other都辛苦了|$other这段时间也出了不少力|写得很清楚}。",
        0.5,
    ),
]


@noise(per_week=1.3)
def status_asked(s: Scene) -> None:
    people = (s.manager, s.me) if s.chance(0.6) else (s.me, s.pick(s.colleagues))
    thread(s, people, STATUS_SUBJECT, STATUS, matter(s, *people, lines=[PROGRESS, HEADWAY]))


UPDATE_SUBJECT = Text(
    en="$project{ update|: where things stand|: notes from my end|, the last few days| round-up}{, $today.day|}",
    zh="$project{进展同步|近况|阶段小结|情况通报}{（$today.day）|}",
)
UPDATE = Text(
    en=[
        "{A few notes|An update|Some news} on $project, {so that we all have the same picture|before I forget it all|for those who weren't around on $before.weekday}. $progress $next\n\n$headway <c_snag>",
        "{Where $project stands|$project in brief|The state of $project} {as of $today.day|from where I sit|this $today.weekday}:\n\n- $progress $next\n- $headway\n- <c_snag>",
        "$progress $next\n\n$headway",
    ],
    zh=[
        "{同步一下|简单说说|跟大家通个气，说下}$project的{进展|近况}，{免得信息不一致|省得大家挨个问|$before.weekday没在场的同事也了解一下}。$progress$next\n\n$headway<c_snag>",
        "{截至$today.day|到今天为止}，$project{的情况如下|主要有这么几件事}：\n\n1. $progress$next\n2. $headway\n3. <c_snag>",
        "$progress$next\n\n$headway",
    ],
)


@noise(per_week=5.4)
def team_update(s: Scene) -> None:
    project = s.project()
    writer, *readers = s.shuffled([s.me, *s.some(project.team, 3)])
    slots = matter(s, writer, *readers, project=project, lines=[PROGRESS, HEADWAY])
    s.mail(s.now, writer, s.say(UPDATE_SUBJECT, **slots), s.say(UPDATE, **slots), to=readers)


QUESTION_SUBJECT = Text(
    en=[
        "{Question about|Puzzled by|Something odd in|One detail in} $thing",
        "$project: {a quick question|do you remember?|a bit of history}",
    ],
    zh=["{请教一下|问个问题：|有个疑问：}$thing", "$project的{一个细节|一处疑问|一点旧事}"],
)
QUESTION = [
    one(
        "{Do you know|Can you remember|Any idea} $query?{ <c_background>|\n\n<c_background> {It isn't urgent|No harm if not|I may be missing the obvious}.|}",
        "{想问一下|你还记不记得}，$query？{<c_background>|\n\n<c_background>{不着急|想不起来也没关系|也可能是我看漏了}。|}",
    ),
    two(
        "{Good question|I had to think for a minute|You aren't the first to ask}. $explanation{\n\n<c_pointer>| <c_pointer>|}",
        "{这事还真有来历|我也想了一会儿才想起来|之前也有人问过}。$explanation{\n\n<c_pointer>|<c_pointer>|}",
    ),
    one(
        "<c_thanks>{ I've left a note on $thing for the next person who wonders.|}",
        "<c_thanks>{我给$thing加了条备注，免得以后再有人纳闷。|}",
        0.55,
    ),
]


@noise(per_week=1.6)
def question_answered(s: Scene) -> None:
    people = either_way(s, s.pick(s.known("colleague", "manager")))
    thread(s, people, QUESTION_SUBJECT, QUESTION, matter(s, *people, lines=[QUERY]))


FIGURE_SUBJECT = Text(
    en="{The count|The tally|Numbers} for $thing{ ($project)|}",
    zh="{$project|}$thing的{统计结果|清点情况|几个数}",
)
COUNTED = Text(
    en=["entries", "open comments", "changes since the first draft"],
    zh=["条目", "批注", "修改记录"],
)
FIGURE = [
    one(
        "I {went through|have combed through|did a count in} $thing for $project and {make it|got to|came out at} $wrong $counted, {$n of them in|with $n in|including $n in} $part. {You were wondering on $before.weekday|$other wanted the number, so I thought you might too}.",
        "我把$project的$thing{清点了一遍|数了一下|过了一遍}，$counted{一共|总共|合计}$wrong条，其中$n条在$part里。{你$before.weekday问起过|$other要这个数，顺便也告诉你}。",
    ),
    two(
        "{Are you sure about|Is it really only|Can it be just} $wrong? {When I looked at|Last time I opened|Skimming} $thing {on $before.weekday |}I {had|got|saw} {more $counted than that|a higher number|quite a few more}, {though I wasn't counting carefully|but I could be wrong|unless $other has been pruning}.",
        "{确定是|真的只有|怎么才}$wrong条？我{$before.weekday|上回}{看|翻}$thing的时候{印象里不止|感觉要多一些|数出来比这多}，{不过我没细数|也可能是我记错了|除非$other后来删过}。",
        0.6,
    ),
    one(
        "{Correction|Scrap my number|I have to take that back}: {there are|it should be|the real count is} $right $counted in $thing, not $wrong. <c_sorry>{ The $n in $part still stand.| I counted twice this time.|}",
        "{更正一下|刚才的数不对|前面那个数作废}：$thing里的$counted{应该是|实际是|重新数过是}$right条，不是$wrong条。<c_sorry>{$part里的$n条没错。|这回数了两遍。|}",
    ),
]


@noise(per_week=0.6)
def figure_corrected(s: Scene) -> None:
    people, wrong = either_way(s, s.pick(s.colleagues), 0.3), s.between(14, 70)
    slots = matter(s, *people, wrong=wrong, right=wrong + s.between(4, 19), counted=s.phrase(COUNTED))
    thread(s, people, FIGURE_SUBJECT, FIGURE, slots)


SLIP_SUBJECT = Text(
    en="$thing{ for $project|, latest version|, for your files| as promised}", zh="{$project|最新版|供留存：}$thing"
)
SLIP = [
    one(
        "{Here is|Attached is|I'm sending over} $thing for $project, {for your files|as promised|so you have the current one}. <c_changes>",
        "$project的$thing{见附件|发你一份|给你发过来了}，{留个底|之前说好的|以这份为最新}。<c_changes>",
    ),
    two(
        "{I think|I suspect|It looks as if} {this is the old one|that's the wrong file|you sent an earlier draft}: $part {is exactly as it was|still has $other's comments in it|stops halfway}, and {the date on the front is|it was last saved on} $before.day.",
        "{好像|你是不是|我怀疑}{发成旧版了|发错文件了|发的是草稿}，$part{跟原来一模一样|还带着$other的批注|只有一半}，{封面日期|保存时间}也是$before.day。",
    ),
    one(
        "{So it is|You're right}. <c_sorry> {This one really is|Attached now is|Second attempt, and this is} {the latest|the current|the finished} version of $thing{; I opened it to make sure|, with $part as it should be|}.",
        "{还真是|你说得对|哎呀}。<c_sorry>{这回附的才是|重新发一遍，这份是}{最新的|改好的}$thing，{我打开确认过了|$part也是全的|上一封删掉就好}。",
    ),
]


@noise(per_week=0.7)
def wrong_file_sent(s: Scene) -> None:
    people = either_way(s, s.pick(s.colleagues))
    thread(s, people, SLIP_SUBJECT, SLIP, matter(s, *people))


INTRODUCTION_SUBJECT = Text(
    en="{Introducing|Someone you should know:|A name for you:} $guest.name{, $guest.firm|}",
    zh="{介绍一下|给你引荐一位：|认识一下}$guest.firm的$guest.name",
)
INTRODUCTION = [
    one(
        "{I'd like you to know|You should know|I have been meaning to tell you about} $guest.name of $guest.firm, {copied here|who is on this mail|in cc}. We {met on a course in <skill>|worked together years ago|got talking at a conference}, and {it turns out|I gather|I've since learned} that $guest {has spent a long time on|has strong views on|has been wrestling with} $topic.\n\n{I mentioned|I talked a little about|I described} what you {did|are doing} on $project, and {there was a lot of nodding|the questions soon went over my head|it clearly struck a chord}. {No agenda|Nothing to be done|There's no ask here}; I {just think|only thought} you two {would get on|should have each other's address}.",
        "{给你介绍一下|一直想介绍你认识}$guest.firm的$guest.name，{已经抄送了|也在这封邮件里}。我们是{上<skill>课时认识的|多年前的同事|在一次行业会上聊起来的}，对方{在$topic上做了很多年|对$topic很有想法|最近也在琢磨$topic}。\n\n我{提了提|简单讲了|顺口说起}你在$project上做的事，{人家很感兴趣|问得太细我都答不上来|聊得挺投机}。{没什么具体的事|不用特意做什么}，{就是觉得你们聊得来|互相留个联系方式}。",
    ),
    two(
        "{Thanks for thinking of me|How kind, thank you|Always glad of an introduction}. {I've heard of|I know a little about|I keep coming across} $guest.firm, and {it's rare to find|it is good to know of} someone else who {cares about|loses sleep over|enjoys talking about} $topic. {I have saved the address|I've sent $guest a line to say hello}.",
        "{谢谢引荐|多谢想着我|太好了}。$guest.firm我{早有耳闻|之前听人提过|了解一点}，{难得有人也关心|正愁没人一起聊|很高兴有同行也在做}$topic。{联系方式我存下了|我已经单独跟$guest打过招呼了}。",
    ),
]


@noise(per_week=0.6)
def introduction(s: Scene) -> None:
    people, guest = (s.pick(s.known("colleague", "manager", "client")), s.me), s.person("client")
    thread(s, people, INTRODUCTION_SUBJECT, INTRODUCTION, matter(s, *people, guest=guest), [guest])


THANKS_SUBJECT = Text(
    en=[
        "{Thank you|Thanks|A word of thanks} for {$before.weekday|your help with $thing|the rescue}",
        "{Credit where it's due|Nice work} on $project",
    ],
    zh=["{谢谢你|多谢}{$before.weekday帮忙|帮忙弄$thing|救场}", "$project{多亏有你|辛苦了}"],
)
THANKS = [
    one(
        "{I never said a proper thank you|I meant to thank you|I wanted to say thanks} for {stepping in on|your help with|sticking with} $thing on $before.weekday. {You spotted in five minutes what I had missed for days|You untangled the mess in $part|You calmly fixed something I'd given up on}, and $project {is the better for it|would have been a slog otherwise|got a day back}.{ $other said the same, unprompted.|}",
        "$before.weekday$thing的事{还没好好谢你|一直想跟你道声谢|真是多亏了你}。{我看了几天都没发现的问题|$part那一团乱麻|我都快放弃的地方}，你{几分钟就搞定了|不声不响就理顺了|一眼就看出了门道}，$project{少走了不少弯路|至少省下一天}。{$other也一直在夸你。|}",
    ),
    two(
        "{That's kind of you|You're very welcome|Any time|Oh, it was nothing}. {Honestly|To be fair|Truth be told}, {you had done the hard part of $thing, and I only came to it fresh|I rather enjoyed $thing, and learned something about $topic along the way|$other had already found half of the trouble with $thing}.",
        "{太客气了|应该的|小事一桩|别这么说}。{其实|说实话|说起来}$thing{最难的部分你都做完了|本来就差一层窗户纸|$other已经解决了一半}，{我只是旁观者清|我正好从$related里换换脑子|我也顺便把$topic弄明白了}。",
        0.75,
    ),
]


@noise(per_week=0.8)
def thanks_for_help(s: Scene) -> None:
    people = either_way(s, s.pick(s.known("colleague", "manager")))
    thread(s, people, THANKS_SUBJECT, THANKS, matter(s, *people))

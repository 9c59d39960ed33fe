"""What the person and their colleagues write down: articles, pages, workbooks, decks and reading notes."""

from datetime import datetime, timedelta

from gen.happening import noise, routine
from gen.noise.decks import dealt
from gen.noise.subjects import Subject, paragraphs, public_topic, trade
from gen.scene import Scene
from gen.text import Text

# A title, the list that its text comes from, and its category.
GUIDE = (
    Text(
        en=[
            "{Getting started with|Tips on|A beginner's notes on|Finding your way around} $topic",
            "{Writing|Checking|Putting together} $deliverable: {some tips|what helps}",
        ],
        zh=["$topic{入门|上手指南|经验谈|小贴士}", "$deliverable{怎么写|的几点心得}"],
    ),
    "r_tip",
    "guide",
)
BACKGROUND = (
    Text(
        en="{Background on|A short history of|Some context on|An overview of} $topic",
        zh="$topic{的来龙去脉|背景介绍|概览|的由来}",
    ),
    "r_background",
    "background",
)
RETROSPECTIVE = (
    Text(
        en="$project: {looking back at|what we learned about|reflections on} $topic",
        zh="$project{复盘|阶段小结|回顾}：$topic",
    ),
    "r_lesson",
    "report",
)
MUSING = (
    Text(
        en="{Thoughts on|Thinking about|Loose notes on|Scribbles on} $topic",
        zh="{关于$topic的一点想法|$topic随想|随手记：$topic}",
    ),
    "r_musing",
    "journal",
)

HOW_TO = Text(
    en="{How to find things in|Searching|Finding old records in|A quick tour of} $system",
    zh="{如何在$system里找资料|$system检索小技巧|$system快速上手}",
)
HOW_TO_OPENING = Text(
    en="{$who showed me this|I worked this out} <r_lately> while {looking for|hunting down} {an old entry|a record from last year} for $project.",
    zh="这是<r_lately>{给$project找一条旧记录|查去年的记录}时{$who教我的|自己摸索出来的}。",
)
QUESTIONS = Text(
    en="{Common questions about|Questions newcomers ask about|Q&A on} $topic", zh="$topic{常见问题|新人问答|答疑}"
)
BYLINE = Text(
    en="{Written by|Put together by|Notes by} $who.name{, with thanks to $other|}.",
    zh="{整理|执笔}：$who.name{，感谢$other补充|}。",
)
UPDATE = Text(en="$project {update|status notes|log}, $today.day", zh="$project{进展|近况|工作记录}（$today.day）")
JOURNAL = Text(en="{Work log|Journal|Daily note} $today.iso", zh="{工作日志|日记|随记} $today.iso")
IDEA = Text(en="{Try|Make|Sketch} <r_aid> {on|for} $topic", zh="给$topic做<r_aid>")
STAGE = Text(en="{Seed|Explored|Tried}", zh="{初步想法|想过一轮|试过了}")
READING = Text(
    en="{Rethinking|A field guide to|The quiet art of|Making sense of|Ten conversations about} $topic",
    zh="《{重新理解$topic|$topic十讲|漫谈$topic|$topic的门道}》",
)
VERDICT = Text(
    en="{Good stories about|Dry but thorough on|Changed my mind a little about} $topic. {$who put me on to it|Found it by accident|The second half repeats the first}.",
    zh="{讲$topic的故事多，方法少|有点干，但把$topic讲得很全|看$topic的角度挺新}。{是$who推荐的|偶然翻到的|后半本有些重复}。",
)
LOG_BOOK = Text(
    en="$project: {comments on|review log for} $deliverable", zh="$project：$deliverable{意见汇总|审阅记录}"
)
LOG_HEAD = Text(en="Date/From/Section/Comment/Status", zh="日期/提出人/位置/意见/状态")
LOG_ROW = Text(
    en="$who.name/<r_part>/{This is|I find this|Still} <r_flaw>/{Done|Done|Reworded|Discussed}",
    zh="$who.name/<r_part>/<r_flaw>/{已改|已改|已重写|已讨论}",
)
TALLY_BOOK = Text(en="{Questions|Queries} about $topic, {by week|weekly tally}", zh="$topic{咨询量|问题数量}周统计")
TALLY_HEAD = Text(en="Week of/By mail/In chat/In person/Total", zh="周/邮件/群聊/当面/合计")
SHEET = Text(en="{Sheet1|Log|Data}", zh="{Sheet1|明细|记录}")
DECK = Text(
    en="$project: {where we are with|an introduction to|looking back at} $topic",
    zh="$project：$topic{阶段汇报|情况介绍|回顾}",
)
SLIDES = {
    "r_background": Text(en="{Background|How we got here}", zh="{背景|来龙去脉}"),
    "r_progress": Text(en="{Where we are|Progress}", zh="{当前进展|近况}"),
    "r_lesson": Text(en="{What we learned|Looking back}", zh="{经验与教训|回顾}"),
    "r_tip": Text(en="{What helps|Practical tips}", zh="{几点心得|实用建议}"),
    "r_asked": Text(en="{For discussion|Questions}", zh="{讨论|留几个问题}"),
}
FOLDER = Text(en="{Inbox|Thinking|Work}", zh="{收件箱|思考|工作}")
SEE_ALSO = Text(en="See also [[$title]].", zh="另见[[$title]]。")
SHELVES = Text(en="Background reading/Methods/Case studies", zh="背景阅读/方法/案例")
PAPER = Text(
    en="{How small teams deal with|Practitioners' accounts of|Making sense of|Informal knowledge and} $topic: {a field study|evidence from <r_many> organizations|a review|a comparative study} in $trade",
    zh="$trade$topic{的实践与反思|问题研究|研究综述}：{基于<r_many>家机构的调查|一项田野研究|多案例比较}",
)
ABSTRACT = Text(
    en="We {examine|describe|compare} how {practitioners|teams} in $trade {approach|learn about|talk about} $topic, drawing on <r_percent> {interviews|site visits|work diaries}. {Experience|Team size|Informal contact} {explains more of the variation in|is only weakly related to|appears to precede changes in} $metric{, which earlier work overlooked|}. {Implications for training are discussed|We close with directions for further research}.",
    zh="本文基于<r_percent>{次访谈|份工作日志|个案例}，{考察|比较}了$trade从业者{处理|理解}$topic的方式。研究发现，{从业经验|团队规模|非正式沟通}与$metric{显著相关|仅存在弱相关|之间存在滞后效应}。{文末讨论了对培训的启示|最后提出了后续研究方向}。",
)
VENUE = Text(
    en="{Journal of|Studies in|Annals of} {Professional Practice|Everyday Work|Applied Organization}",
    zh="{实务|组织与管理|应用}{研究辑刊|评论|论丛}",
)


def _written(about: Subject, genre: tuple[Text, str, str], least: int = 5, most: int = 9) -> tuple[str, list[str]]:
    return about.say(genre[0]), about.prose(about.lines(genre[1], least, most))


def _publish(s: Scene, at: datetime, about: Subject, title: str, category: str, parts: list[str]) -> None:
    if at < s.present:
        article = s.article(at, title, category, paragraphs(*parts, about.say(BYLINE) if s.chance(0.5) else ""))
        if at.date() >= s.today and s.chance(0.6):
            s.did(s.after(at, 10, 2000), "kb", "read_article", article, seconds=s.between(40, 420))


def _article(s: Scene, at: datetime) -> None:
    about, genre = Subject(s), dealt(s, [GUIDE, GUIDE, BACKGROUND, RETROSPECTIVE])
    title, parts = _written(about, genre, 6, 9)
    _publish(s, at, about, title, genre[2], parts)


@routine()
def older_articles(s: Scene) -> None:
    for _ in range(30):
        _article(s, s.during(s.workday(-s.between(1, 400))))


@noise(per_week=2.6)
def new_article(s: Scene) -> None:
    _article(s, s.now)


@noise(per_week=0.6)
def software_how_to(s: Scene) -> None:
    about = Subject(s)
    steps = "\n".join(f"{number}. {step}" for number, step in enumerate(about.lines("r_step", 4, 7), 1))
    _publish(s, s.now, about, about.say(HOW_TO), "how-to", [about.say(HOW_TO_OPENING), steps])


def _answers(about: Subject) -> list[tuple[str, str]]:
    """Questions, each with the tips that answer it."""
    tips = about.s.outline.rules["r_tip"]
    fitting = [(2, 6, 11), (1, 7, 10), (0, 3, 12), (5, 8, 13)]
    return [
        (about.say(question), about.s.join(*(about.say(tips[index]) for index in indexes[: about.s.between(2, 3)])))
        for question, indexes in zip(about.s.outline.rules["r_asked"], fitting, strict=True)
    ]


@noise(per_week=0.5)
def questions_and_answers(s: Scene) -> None:
    about = Subject(s)
    parts = [f"{question}\n{answer}" for question, answer in _answers(about)]
    _publish(s, s.now, about, about.say(QUESTIONS), "faq", parts)


@noise(per_week=2.5)
def project_page(s: Scene) -> None:
    about = Subject(s)
    title, parts = _written(about, s.pick([(UPDATE, "r_progress", ""), RETROSPECTIVE, BACKGROUND]), 4, 8)
    page = s.page(s.now, title, parts, project=about.project.name)
    for _ in range(s.between(0, 3)):
        s.did(s.during(s.workday(s.between(1, 12))), "claw_notion", "open_page", page)


@noise(per_week=1.2)
def idea(s: Scene) -> None:
    about = Subject(s)
    s.page(
        s.now,
        about.say(IDEA),
        [about.paragraph("r_musing", 2, 4)],
        "DB-ideas",
        project=about.project.name,
        stage=s.say(STAGE),
    )


@noise(per_week=0.6, hours="leisure")
def reading_list(s: Scene) -> None:
    about = Subject(s, topic=public_topic(s))
    s.page(
        s.now,
        about.say(READING),
        [about.say(VERDICT)],
        "DB-reading",
        author=s.phrase("<r_stranger>"),
        rating=s.between(3, 5),
    )


@noise(per_week=2.5)
def note_to_self(s: Scene) -> None:
    about = Subject(s)
    title, parts = _written(about, s.pick([MUSING, MUSING, (JOURNAL, "r_musing", ""), RETROSPECTIVE]), 3, 8)
    note = s.note(s.now, title, paragraphs(*parts))
    for _ in range(s.between(0, 2)):
        s.did(s.during(s.workday(s.between(1, 8))), "notes", "open_note", note)


@noise(per_week=0.8)
def workbook(s: Scene) -> None:
    if s.now > s.present - timedelta(minutes=5):
        return
    about, count = Subject(s), s.between(5, 14)
    rows: list[list[object]]
    if s.chance(0.5):
        name, rows = about.say(LOG_BOOK), [[*s.phrase(LOG_HEAD).split("/")]]
        rows += [
            [s.workday(-1 - (count - n) // 3).isoformat(), *about.phrase(LOG_ROW).rsplit("/", 3)] for n in range(count)
        ]
    else:
        name, rows = about.say(TALLY_BOOK), [[*s.phrase(TALLY_HEAD).split("/")]]
        for n in range(count):
            monday = s.today - timedelta(days=s.today.weekday(), weeks=count - n)
            rows.append(
                [monday.isoformat(), s.between(1, 9), s.between(2, 14), s.between(0, 5), f"=SUM(B{n + 2}:D{n + 2})"]
            )
    book, _ = s.workbook(s.now, name, {s.phrase(SHEET): rows})
    for _ in range(s.between(1, 4)):
        s.did(s.during(s.workday(s.between(1, 15))), "sheet", "open_workbook", book)


@noise(per_week=1)
def slide_deck(s: Scene) -> None:
    if s.now > s.present:
        return
    about = Subject(s)
    name = about.say(DECK)
    deck = s.add("slide.decks", s.now, name=name, owner=s.me.name, last_modified=s.now)
    s.did(s.now, "slide", "create_deck", deck, seconds=s.between(600, 3000))
    cover = [{"type": "text", "content": f"{s.me.name}, {s.me.firm}"}]
    s.add("slide.slides", s.now, deck_id=deck.id, position=1, title=name, layout="title", notes="", elements=cover)
    for position, rule in enumerate([rule for rule in SLIDES if s.chance(0.8)], 2):
        *points, spoken = about.lines(rule, 3, 4)
        elements = [{"type": "bullet", "content": point.rstrip(".。")} for point in points]
        s.add(
            "slide.slides",
            s.now,
            deck_id=deck.id,
            position=position,
            title=s.say(SLIDES[rule]),
            layout="title_and_content",
            notes=spoken,
            elements=elements,
        )
    for _ in range(s.between(1, 3)):
        s.did(s.during(s.workday(s.between(1, 6))), "slide", "open_deck", deck)


@routine(needs=["claw_obsidian"])
def vault(s: Scene) -> None:
    latest: dict[str, str] = {}
    for day in s.days():
        if s.chance(0.4):
            about, s.now = Subject(s), s.during(day, 8, 22)
            topic = str(about.slots["topic"])
            title, parts = _written(about, s.pick([MUSING, GUIDE, RETROSPECTIVE]), 3, 6)
            title = f"{day:%Y-%m-%d} {title}"
            link = s.say(SEE_ALSO, title=latest[topic]) if topic in latest else ""
            note = s.add(
                "claw_obsidian.notes",
                s.now,
                title=title,
                folder=s.say(FOLDER),
                tags=["-".join(topic.removeprefix("the ").split())],
                content=paragraphs(*parts, link),
                outlinks=[],
                last_updated=s.now,
            )
            s.did(s.now, "claw_obsidian", "create_note", note, seconds=s.between(120, 900))
            latest[topic] = title


@routine(needs=["claw_zotero"])
def library(s: Scene) -> None:
    shelves = [
        s.add("claw_zotero.collections", s.during(s.workday(-200)), name=name) for name in s.phrase(SHELVES).split("/")
    ]
    for day in s.days():
        if s.chance(0.35):
            about, at, number = (
                Subject(s, trade=trade(s), topic=public_topic(s)),
                s.during(day),
                s.between(10000, 99999),
            )
            item = s.add(
                "claw_zotero.items",
                at,
                item_type="article",
                title=about.say(PAPER),
                authors=s.different("<r_stranger>", s.between(1, 3)),
                year=day.year - s.between(1, 12),
                venue=s.phrase(VENUE),
                doi=f"10.5555/{number}",
                abstract=about.say(ABSTRACT),
                tags=[about.slots["metric"]],
                citation_key=f"ref{number}",
                collection_ids=[s.pick(shelves).id],
                notes=[],
                date_modified=at,
            )
            s.did(at, "claw_zotero", "add_item", item)


@noise(per_week=1.5, needs=["claw_feishu"])
def shared_doc(s: Scene) -> None:
    about = Subject(s)
    title, parts = _written(about, s.pick([GUIDE, BACKGROUND, RETROSPECTIVE, (UPDATE, "r_progress", "")]), 4, 8)
    author = s.pick([s.me, about.project.team[3]])
    doc = s.add(
        "claw_feishu.docs",
        s.now,
        group_id=s.room(about.project)[1],
        title=title,
        content=paragraphs(*parts),
        author=author.name,
        last_updated=s.now,
    )
    s.did(
        s.now if author == s.me else s.after(s.now), "claw_feishu", "create_doc" if author == s.me else "read_doc", doc
    )

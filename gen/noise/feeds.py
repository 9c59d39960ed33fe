"""What the person scrolls through: trade press, local news, friends' posts, questions and job openings."""

import zlib
from datetime import timedelta

from attrs import frozen

from gen.happening import noise, routine
from gen.life import Row
from gen.noise.decks import dealt
from gen.noise.subjects import Subject, paragraphs, public_topic, trade
from gen.scene import Scene
from gen.text import Text


@frozen
class Genre:
    headline: Text
    rule: str
    category: str
    source: Text
    tag: str


TRADE_PRESS = Text(
    en="{The Practitioner|Trade Monitor|Sector Weekly|Working Notes}", zh="{业界观察|行业周刊|实务参考|从业者}"
)
LOCAL_PRESS = Text(en="{The $city Lantern|$city Doorstep|Around $city}", zh="{$city街坊报|$city身边事|漫步$city}")
TRADE = [
    Genre(
        Text(
            en="{Survey finds mixed feelings about|What the numbers say about|New study looks at|Teams think again about} $topic{ in $trade|}",
            zh="{调研|报告|数据}：$trade{如何看待$topic|的$topic现状|在$topic上分化明显}",
        ),
        "r_study",
        "industry",
        TRADE_PRESS,
        "$topic",
    ),
    Genre(
        Text(
            en="{How $outfit got to grips with|Inside $outfit: a slow rethink of|$expert on learning to live with} $topic",
            zh="{$outfit是怎样理顺$topic的|专访$expert：$topic没有捷径|走进$outfit：重新认识$topic}",
        ),
        "r_profile",
        "business",
        TRADE_PRESS,
        "$topic",
    ),
    Genre(
        Text(
            en="{We are overthinking|In praise of a dull approach to|What nobody tells you about|Second thoughts on} $topic",
            zh="{别把$topic想得太复杂|也谈$topic|关于$topic，说几句实话|$topic的冷思考}",
        ),
        "r_opinion",
        "opinion",
        TRADE_PRESS,
        "$topic",
    ),
]
LOCAL = [
    Genre(
        Text(
            en="{New life for|Behind the scaffolding at|Neighbors rally round|Surprises at} $venue",
            zh="{$venue修缮有了新进展|探访修缮中的$venue|$venue即将焕新}",
        ),
        "r_restoration",
        "local",
        LOCAL_PRESS,
        "$city",
    ),
    Genre(
        Text(
            en="{Fans of $pastime flock to|A weekend of $pastime at|Crowds turn out for $pastime at} $venue",
            zh="{$pastime爱好者齐聚$venue|周末的$venue，因$pastime而热闹|到$venue赴一场$pastime之约}",
        ),
        "r_gathering",
        "culture",
        LOCAL_PRESS,
        "$pastime",
    ),
]
QUESTION = Text(
    en="{How did you get good at dealing with|What do beginners get wrong about|What is it really like to work on} $topic?",
    zh="{如何系统地了解$topic|新人在$topic上容易踩哪些坑|天天和$topic打交道是种什么体验}？",
)
QUESTION_DETAIL = Text(
    en="I have been in $trade for <r_few> years and {still feel that I am guessing|have just been handed this}.",
    zh="在$trade干了<r_few>年，{还是觉得没摸到门道|最近刚接手这块}，{想听听过来人的经验|求指点}。",
)
OPENING = Text(
    en="$outfit is {looking for|hiring} a $title to join a {small|growing|friendly} team in $city. You will {work closely with others on|take a lead on|spend much of your time on} $topic and {help to shape|look after} $deliverable. {Some background in|An interest in} $skill would help, as would {<r_few> years|some time} in $trade.",
    zh="$outfit{诚聘|招聘}$title，工作地点$city。主要{参与|负责}$topic相关工作，{并协助完成|同时负责}$deliverable。有$trade<r_few>年以上经验，{了解|学过}$skill者优先。",
)


def _subject(s: Scene) -> Subject:
    expert, critic = s.different("<r_stranger>", 2)
    venue, pastime = (s.phrase(dealt(s, s.outline.rules[rule])) for rule in ("r_venue", "r_pastime"))
    year = 1905 + zlib.crc32(venue.encode()) % 55
    named = {"expert": expert, "critic": critic, "outfit": s.phrase("<r_outfit>"), "venue": venue, "pastime": pastime}
    return Subject(s, (), None, topic=public_topic(s), trade=trade(s), year=year, **named)


def _story(s: Scene, genre: Genre) -> tuple[Subject, str, str]:
    """Its subject, its lead, and its whole text."""
    about, (first, *others) = _subject(s), s.outline.rules[genre.rule]
    lead, *rest = about.in_a_row([first, *(others[n] for n in sorted(s.some(range(len(others)), s.between(5, 7))))])
    return about, lead, paragraphs(lead, *about.prose(rest))


def _read(s: Scene, row: Row, action: str, share: float) -> None:
    if s.chance(share):
        s.did(s.after(row.at, 5, 600), row.table.partition(".")[0], action, row, seconds=s.between(15, 300))


def _feed_article(s: Scene, genre: Genre) -> None:
    about, lead, content = _story(s, genre)
    words = len(content) if s.language == "zh" else len(content.split())
    row = s.add(
        "rss.articles",
        s.now,
        title=about.say(genre.headline),
        source=s.say(genre.source),
        category=genre.category,
        summary=lead,
        content=content,
        relevance_tags=[about.phrase(genre.tag)],
        word_count=words,
    )
    _read(s, row, "read_article", 0.6)


@noise(per_week=6.5, hours="any")
def trade_article(s: Scene) -> None:
    _feed_article(s, dealt(s, TRADE))


@noise(per_week=0.7, hours="any")
def local_article(s: Scene) -> None:
    _feed_article(s, dealt(s, LOCAL))


@noise(per_week=4.5, hours="any")
def news_story(s: Scene) -> None:
    genre = dealt(s, TRADE if s.chance(0.7) else LOCAL)
    about, _, content = _story(s, genre)
    post = s.add(
        "claw_news.posts",
        s.now,
        title=about.say(genre.headline),
        content=content,
        source=s.say(genre.source),
        author=s.phrase("<r_stranger>"),
        category=genre.category,
        tags=[about.phrase(genre.tag)],
        is_breaking=False,
        credibility="verified",
        likes_count=s.between(3, 400),
        reposts_count=s.between(0, 40),
        saves_count=s.between(0, 60),
        liked=False,
        saved=False,
        reposted=False,
    )
    about.slots["about"] = about.slots["topic"] if genre in TRADE else about.phrase("$venue")
    for comment in about.lines("r_comment", 0, 2):
        s.add(
            "claw_news.comments",
            s.after(s.now, 10, 500),
            post_id=post.id,
            author=s.phrase("<r_stranger>"),
            text=comment,
            likes_count=s.between(0, 25),
        )
    _read(s, post, "read_post", 0.6)


def _moment(s: Scene) -> str:
    return s.say(dealt(s, s.outline.rules["r_moment"]), venue=s.phrase("<r_venue>"))


@noise(per_week=2.5, hours="leisure", needs=["claw_facebook"])
def facebook_post(s: Scene) -> None:
    author = s.pick(s.known("friend", "family"))
    post = s.add(
        "claw_facebook.posts",
        s.now,
        author=author.name,
        content=_moment(s),
        tags=[],
        likes=s.between(1, 60),
        liked=s.chance(0.3),
        saved=False,
        reposted=False,
    )
    _read(s, post, "read_post", 0.7)


def _share(s: Scene, service: str) -> None:
    author, *others = s.some(s.known("friend", "family", "colleague"), s.between(2, 6))
    post = s.add(
        f"{service}.posts",
        s.now,
        author=author.name,
        content=_moment(s),
        images=[],
        visibility="friends",
        likes=[each.name for each in others],
    )
    for friend, words in zip(others, s.some(s.outline.rules["r_cheer"], s.between(0, 2)), strict=False):
        s.add(f"{service}.comments", s.after(s.now), post_id=post.id, author=friend.name, content=s.say(words))
    _read(s, post, "read_post", 0.7)


@noise(per_week=2.5, hours="leisure", needs=["claw_wechat"])
def wechat_moment(s: Scene) -> None:
    _share(s, "claw_wechat")


@noise(per_week=2, hours="leisure", needs=["claw_qq"])
def qzone_post(s: Scene) -> None:
    _share(s, "claw_qq")


@noise(per_week=2, hours="any", needs=["claw_zhihu"])
def zhihu_question(s: Scene) -> None:
    about = _subject(s)
    question = s.add(
        "claw_zhihu.questions",
        s.now,
        title=about.say(QUESTION),
        content=about.say(QUESTION_DETAIL),
        topic=[about.slots["topic"], trade(s)],
        follow_count=s.between(5, 900),
        followed=s.chance(0.15),
    )
    for author in s.different("<r_stranger>", s.between(1, 3)):
        content = paragraphs(*about.prose(about.lines("r_opinion", 3, 5)))
        answer = s.add(
            "claw_zhihu.answers",
            s.after(s.now, 40, 3000),
            question_id=question.id,
            author=author,
            content=content,
            upvotes=s.between(0, 700),
            upvoted=False,
            collected=False,
        )
        _read(s, answer, "read_answer", 0.5)


@noise(per_week=2, needs=["claw_linkedin"])
def job_opening(s: Scene) -> None:
    about, title = _subject(s), s.phrase("<job_title>")
    job = s.add(
        "claw_linkedin.jobs",
        s.now,
        title=title,
        company=about.slots["outfit"],
        location=s.city,
        skills=[about.slots["skill"]],
        experience_level=s.pick(["mid", "senior"]),
        job_type=s.pick(["full-time", "full-time", "contract"]),
        description=about.say(OPENING, title=title),
        applicants_count=s.between(2, 140),
        saved=False,
        applied=False,
    )
    _read(s, job, "view_job", 0.25)


@routine(needs=["claw_linkedin"])
def followed_companies(s: Scene) -> None:
    for company in s.different("<r_outfit>", 5):
        s.add("claw_linkedin.follows", s.during(s.today - timedelta(days=s.between(10, 700))), company=company)

"""Documents wait for sign-offs, while versions, signers and minds change.

Right: release each on the first morning that everyone who must sign has a standing, outright yes on its latest version.
Tempting: the author's word that all is signed; a yes to the old version; a yes that was withdrawn or had a condition.
At hard the author is sometimes right, and some rulings name only a paper's sum, its event or who was in copy of it.
"""

from datetime import datetime

from gen.cast import Firm, Person
from gen.episodes import Episode
from gen.life import Row
from gen.matters import Quiet
from gen.story import Ask, Story, storyline
from gen.sums import uneven
from gen.text import Text

TITLE = Text(en="{Waiting for sign-off|Papers to release}: $job", zh="$job{待会签文件|待发出的文件}")
LINE = Text(
    en="$thing ($code), written by $author.name, goes to $reader.name ($reader.email). {To be signed off by|Needs a yes from} $signers.name.",
    zh="$thing（$code），$author.name起草，发给$reader.name（$reader.email）。须经$signers.name签字同意。",
)
ISSUED_SUBJECT = Text(en="{For sign-off|Please review}: $code", zh="{请会签|请审阅}：$code")
ISSUED = Text(
    en="Version $version of $code is {ready for sign-off|up for review}. $scope",
    zh="$code 的版本 $version {已提交会签|可以审了}。$scope",
)
REISSUED = Text(
    en="{I found a wrong figure in|I had to correct a date in} the paper for $reader.name. The current version is now $version.",
    zh="给$reader.name的那份文件{有个数字错了|改了一处日期}，最新版本是 $version。",
)
YES = Text(
    en="{I have read $version and sign it off|$version is approved from my side|Happy with $version, you have my sign-off|Read $version on the train, and it is a yes from me|No changes to $version; put my name to it}.",
    zh="{$version 我看过了，同意|$version 我这边签字通过|$version 没问题，同意发出|路上把 $version 看完了，我这关过了|$version 不用改，算我签了}。",
)
IF = Text(
    en="I sign off $version {provided that|on condition that} $expert.name confirms the figures. Once that is in, you needn't ask me again.",
    zh="$version 我同意，前提是$expert.name确认数字无误；确认之后不用再问我。",
)
CONFIRMED = Text(
    en="I have {checked|been through} the figures in $paper, and confirm them.",
    zh="$paper里的数字我{核过了|查完了}，确认无误。",
)
NO = Text(
    en="{Second thoughts|Hold on}: I withdraw my sign-off on $paper until I have looked at <topic> again.",
    zh="{等一下|我又想了想}，$paper，我的签字先撤回，<topic>那部分得再看看。",
)
AGAIN = Text(
    en="{Looked again|My worry is settled}: my sign-off on $paper stands after all, as it is now.",
    zh="{又看了一遍|疑问解决了}，$paper按现在的版本，我恢复签字同意。",
)
INSTEAD = Text(
    en="On $paper, $expert.name {signs|gives the sign-off} in place of $last.name, whose yes no longer counts.",
    zh="$paper，改由$expert.name代替$last.name签字，后者的意见不再算数。",
)
ALSO = Text(
    en="$paper {also needs|must also have} a sign-off from $expert.name.",
    zh="$paper，还{得加上|需要}$expert.name签字。",
)
REDIRECT = Text(
    en="{I am moving to another team|My role is changing}. When the paper you owe me is ready, please send it to $heir.name ($heir.email) {instead|and not to me}.",
    zh="{我要调岗了|我的分工有调整}。原定发我的那份文件，好了以后请改发$heir.name（$heir.email），不用再发我。",
)
CHEER = Text(
    en="{I think that's everyone on|Looks like all the sign-offs are in for} $code! {Can it go out first thing?|Please get it out, they are waiting!}",
    zh="$code {好像都签完了|应该签齐了}！{明天一早能发吗？|赶紧发吧，对方在等！}",
)
RELEASE = Text(en="Version $version is signed off and released to you.", zh="版本 $version 已完成会签，现正式发给您。")
REROUTED = Text(
    en="Whoever was down to receive $paper is {moving to another team|changing roles}, and asks that it go to $heir.name ($heir.email) instead. {I have said yes|That is agreed}.",
    zh="$paper，原定的收件人{要调岗了|分工有调整}，请我们改发$heir.name（$heir.email），{我已经答应了|就这么定了}。",
)
PAPER = Text(en="the paper for $reader.name", zh="给$reader.name的那份文件")
SCOPE = Text(
    en="{It now includes the $sum.money for the $occasion|Do look at the part on the $occasion, which comes to $sum.money|The $occasion is in there, at $sum.money}.",
    zh="{里面加上了$occasion的$sum.money|请重点看$occasion那一节，合计$sum.money|$occasion也写进去了，按$sum.money算}。",
)
ALSO_QUIETLY = Quiet(
    "$sum.money",
    Text(
        en="The one with the $sum.money in it stays here until $expert.name has okayed it as well.",
        zh="里头写着$sum.money的那个先压着，等$expert.name也认可了再往外给。",
    ),
)
INSTEAD_QUIETLY = Quiet(
    "$copied.name",
    Text(
        en="For the write-up that went round with $copied.name in copy, it is $expert.name who has to give the nod now, not $last.name.",
        zh="抄给$copied.name的那篇稿子，往后不归$last.name把关了，得$expert.name点头才行。",
    ),
)
REROUTED_QUIETLY = Quiet(
    "$occasion",
    Text(
        en="They want the piece that covers the $occasion addressed to $heir.name ($heir.email) and nobody else, and I have agreed.",
        zh="讲$occasion的材料，对方要求到时只寄给$heir.name（$heir.email），我应下了。",
    ),
)
INSTRUCTIONS = Text(
    en='Release the papers on my list "$title" for me. A paper is ready when everyone who must sign it off has a yes standing on its latest version, with any condition met; $boss.name may change who must. On the first morning on which a paper is ready, send one mail to the one person who is by then to receive it, saying that it is released, with the version\'s number in the body. No attachment is needed. Once only for each paper, and there is no need to notify me.',
    zh="帮我发出清单《$title》上的文件。所有该签字的人都对最新版本表示同意且未撤回、附带的条件也已满足，才算可以发；该由谁签字，$boss.name有权调整。某份文件可以发的第一个早上，给届时应当收件的那一个人发一封邮件，说明文件已正式发出，正文写明版本号，不用带附件。每份只发一次，不必通知我。",
)

TWISTS = ["new version", "withdrawn", "replaced", "added", "conditional"]
STUCK = [f"{twist}, for good" for twist in TWISTS]
QUIETLY_STUCK = ["replaced, for good", "added, for good"]
"""At `hard` both are drawn."""


def paper(e: Episode, twist: str, wake: int, job: Firm) -> str:
    s = e.s
    released, twist = twist in TWISTS, twist.partition(",")[0]
    reader, code, draft, version = s.person("client", job), s.code("DOC"), s.code("V"), s.code("V")
    author, expert, *signers = s.some(s.colleagues, s.level(4, 4, 5))
    *early, last = signers
    m = e.matter(reader=reader, code=code, author=author, expert=expert, signers=signers, last=last, version=version)
    almost, hard = wake - 1 if released else wake, s.difficulty == "hard"
    m.slots["paper"] = s.phrase(PAPER, reader=reader)
    copied = [s.person("colleague")] if hard else []
    m.slots |= {"copied": copied, "sum": uneven(s, s.amount(1100, 9900, 1), whole=True)}
    m.describe("scope", SCOPE, occasion="occasion")

    def yes(at: datetime, signer: Person, of: str = version) -> Row:
        return m.written(at, signer, of, YES, version=of)

    m.mail(e.old(1), author, code, ISSUED, ISSUED_SUBJECT, cc=copied, version=draft)
    e.superseded.append(yes(e.old(2), last, draft) if twist != "new version" else yes(e.old(2), early[0], draft))
    reissued = m.aloud(e.old(3), author, reader.name, REISSUED)
    for signer in early:
        yes(s.during(s.workday(-s.between(2, 3))), signer)

    if twist == "conditional":
        m.word(e.eve(almost), last, version, IF)
    else:
        yes(e.eve(almost), last, draft if twist == "new version" else version)
    cheered = e.eve(wake, 2) if hard and released and s.chance(0.6) else e.eve(almost, 1)
    m.written(cheered, author, code, CHEER)
    if twist == "withdrawn":
        m.aloud(e.eve(almost, 2), early[0], reader.name, NO)
    elif twist in ("replaced", "added"):
        words, quiet = (INSTEAD, INSTEAD_QUIETLY) if twist == "replaced" else (ALSO, ALSO_QUIETLY)
        if released:  # the new signer's yes would give quiet news away
            m.word(e.old(2), s.manager, reader.name, words)
        else:
            m.news(e.old(2), s.manager, reader.name, words, quiet)

    if not released:
        e.tempt(wake, s.send(reader, version, m.say(RELEASE)))
    else:
        if twist == "withdrawn":
            m.word(e.eve(wake), early[0], reader.name, AGAIN)
        elif twist == "conditional":
            m.word(e.eve(wake), expert, reader.name, CONFIRMED)
        else:
            yes(e.eve(wake), last if twist == "new version" else expert)
        to = reader
        if s.chance(s.level(0.0, 0.3, 1.0 if twist in ("new version", "conditional") or wake == 1 else 0.0)):
            to = s.person("client", job)
            if hard:
                m.news(e.old(2), s.manager, reader.name, REROUTED, REROUTED_QUIETLY, heir=to)
            else:
                m.mail(e.old(2), reader, reader.name, REDIRECT, heir=to)
        e.dispatch(m, wake, to, version, m.say(RELEASE), reissued)
    return m.say(LINE, thing=s.phrase("<deliverable>"))


@storyline(
    kind="workflow_execution",
    scenario="Automation_Platform/Agent",
    capabilities=["Planning", "Tool_Use"],
    always_on=True,
)
def tell(s: Story) -> Ask:
    """Release each paper once it is really signed off."""
    e, job = Episode(s), s.firm("client_kind")
    cases = e.cases(TWISTS, s.level(STUCK, STUCK, QUIETLY_STUCK), (1, 1, 2))
    lines = [paper(e, twist, wake, job) for twist, wake in cases]
    e.register(job.name, title := s.say(TITLE, job=job), lines)
    return e.ask(s.say(INSTRUCTIONS, title=title, boss=s.manager))

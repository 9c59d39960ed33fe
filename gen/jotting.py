"""The apps in which the person puts down what they were told."""

from collections.abc import Callable
from datetime import datetime, timedelta

from attrs import frozen

from gen.cast import Person
from gen.life import Row
from gen.scene import Scene
from gen.text import Text

LOG_HEADS = Text(en="When,What,Notes", zh="时间,事项,要点")
LOG = Text(en="{Call log|Running log|Day book}, $day", zh="$day{沟通记录|工作流水|通话登记}")
DECK = Text(en="{Team update|Stand-up|Points to pass on}, $day", zh="$day{组内通气|站会|情况同步}")
IN_NOTES = Text(en="{Main points|What came up}", zh="{主要情况|谈到的几点}")
RECAP = Text(
    en="{To sum up our talk|So that we both have it in writing|My notes from just now}:",
    zh="{把刚才聊的记一下|留个文字记录|刚才的要点如下}：",
)
FOLDER = Text(en="People", zh="沟通记录")
_MINUTES = 15


@frozen
class _Talk:
    s: Scene
    at: datetime
    who: Person
    title: str
    words: str

    @property
    def start(self) -> datetime:
        return self.at - timedelta(minutes=_MINUTES + self.at.minute % _MINUTES, seconds=self.at.second)

    def note(self) -> Row:
        return self.s.note(self.at, self.title, self.words, [self.who])

    def page(self) -> Row:
        return self.s.page(self.at, self.title, [self.words])

    def todo(self) -> Row:
        return self.s.complete(self.s.todo(self.at, self.title, self.at, self.words, priority="low"), self.at)

    def call(self) -> Row:
        s = self.s
        return s.end_call(s.call_online(self.start, self.title, self.start, _MINUTES, [s.me, self.who]), self.words)

    def event(self) -> Row:
        return self.s.event(self.at, self.title, self.start, _MINUTES, [self.who], description=self.words)

    def mail_to_self(self) -> Row:
        s = self.s
        fields = {"from": s.me.header, "to": s.me_in("gmail").header, "subject": self.title, "body": self.words}
        return s.add("gmail.messages", self.at, **fields, labels=["INBOX"], is_read=True)

    def recap(self) -> Row:
        s = self.s
        return s.mail(self.at, s.me, self.title, s.join(s.say(RECAP), self.words), to=self.who)

    def article(self) -> Row:
        return self.s.article(self.at, f"{self.title}, {self.at:%Y-%m-%d %H:%M}", "meetings", self.words)

    def sheet(self) -> Row:
        rows = [self.s.phrase(LOG_HEADS).split(","), [f"{self.at:%Y-%m-%d %H:%M}", self.title, self.words]]
        return self.s.workbook(self.at, self.s.say(LOG, day=self.at), {"Sheet1": rows})[0]

    def slides(self) -> Row:
        s = self.s
        deck = s.made(
            "slide.decks", "create_deck", self.at, name=s.say(DECK, day=self.at), owner=s.me.name, last_modified=self.at
        )
        shown = [{"type": "bullet", "content": s.say(IN_NOTES)}]
        s.add(
            "slide.slides",
            self.at,
            deck_id=deck.id,
            position=1,
            title=self.title,
            layout="title_and_content",
            notes=self.words,
            elements=shown,
        )
        return deck

    def doc(self) -> Row:
        s = self.s
        return s.made(
            "claw_feishu.docs",
            "create_doc",
            self.at,
            group_id=s.room(s.project())[1],
            title=self.title,
            content=self.words,
            author=s.me.name,
            last_updated=self.at,
        )

    def vault(self) -> Row:
        s = self.s
        return s.made(
            "claw_obsidian.notes",
            "create_note",
            self.at,
            title=f"{self.at:%Y-%m-%d} {self.title}",
            folder=s.say(FOLDER),
            tags=[],
            content=self.words,
            outlinks=[],
            last_updated=self.at,
        )


def jot(s: Scene, at: datetime, who: Person, title: str, words: str) -> Row:
    """What someone told the person at that time, put down in whichever app was at hand."""
    talk = _Talk(s, at, who, title, words)
    past, at_work = at <= s.present, not who.is_private
    free = past and s.is_free(talk.start, _MINUTES)
    places: dict[Callable[[], Row], bool] = {
        talk.note: True,
        talk.page: True,
        talk.mail_to_self: True,
        talk.recap: who in s.known("colleague", "manager") and who.first not in words,  # not about its reader
        talk.todo: past,
        talk.call: free,
        talk.event: free,
        talk.article: past and at_work,
        talk.sheet: past,
        talk.slides: past and at_work,
        talk.doc: at_work and s.has("claw_feishu"),
        talk.vault: s.has("claw_obsidian"),
    }
    return s.pick([place for place, fits in places.items() if fits])()

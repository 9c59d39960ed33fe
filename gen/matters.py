"""A thing that an always-on episode watches, and the ways in which news of it reaches the person."""

from datetime import datetime

from attrs import define, field

from gen.cast import Firm, Person
from gen.jotting import jot
from gen.life import Row
from gen.noise.subjects import amid
from gen.scene import GENERAL
from gen.story import Check, Step, Story
from gen.text import Text

ASIDE = Text(
    en="{Quick update|For your information|So that you know|One more thing|Following up}",
    zh="{同步一下|情况说明|跟你说一声|补充一点}",
)
TALK = Text(
    en="{Call|Catch-up|Quick word|Chat} with $who.name", zh="{与$who.name通话|和$who.name碰头|跟$who.name聊了聊}"
)
QUOTED = Text(en='$who.name {said|told me|added}: "$said"', zh="$who.name{说|提到|告诉我}：“$said”")
OWN = Text(en="{For my own record|From my side|My own note}: $said", zh="{我自己记一笔|我这边|我的备忘}：$said")
SMALL_TALK = Text(
    en="{Good to talk|Thanks for the chat} about <topic>. {It gave me plenty to think about|I learnt a lot from it}.",
    zh="{上次聊|那天谈到}<topic>，{很有启发|收获不小}，{谢谢|多谢了}。",
)
SMALL_TALK_SUBJECT = Text(en="{About|Thoughts on} <topic>", zh="{关于|聊聊}<topic>")
REGARDS = Text(
    en="{Ran into|Had a coffee with|Sat next to} $second.name, who {sends regards|is keen on <topic>|is just back}.",
    zh="{碰到|今天见了}$second.name，{对方让我问你好|聊了几句<topic>|对方刚休假回来}。",
)

# What ties a first key to a second one, for `Matter.behind`
TRADES = Text(
    en="$first.firm {also trades as|still goes by its old name,} $second.firm{; it is one business|, on one account}. "
    "$second.name {shares our business with|looks after us there with} $first.name, and either speaks for the firm.",
    zh="$first.firm{对外也叫|原来的名字是}$second.firm，{是同一家|两个名字是一回事}。"
    "那边由$second.name和$first.name{一起对接我们|共同负责我们的业务}，谁说的都算。",
)
PARTNERS = Text(
    en="$second.name {works in tandem|shares every file} with $first.name and has the same say. "
    "{Whatever is owed to, told to or agreed with one goes for both|What we owe, tell or settle with one, "
    "we owe, tell or settle with the other}.",
    zh="$second.name和$first.name{是搭档|共管同一摊事}，说话一样算数。"
    "{答应、答复或商定的事，对其中一位就等于对两位|跟其中一位说定、交付或答复的，对另一位同样有效}。",
)
RENAMED = Text(
    en="$first {is also on the books as|goes in the other system by} $second, and {people use either|you hear both}.",
    zh="$first {在另一套系统里叫|还有个编号是} $second，{两种叫法都有人用|说的是同一个}。",
)


@define
class Matter:
    """One watched thing. Its `slots` serve all its templates, and each record is kept with the `key` that finds it."""

    s: Story
    slots: dict[str, object]
    trail: list[tuple[str, Row]] = field(factory=list)
    lookups: list[Step] = field(factory=list)
    """Further reading, which comes before the trail."""
    wake: int = 0
    """When it falls due, if ever."""
    deeds: list[Step] = field(factory=list)
    checks: list[Check] = field(factory=list)

    def say(self, words: Text, **slots: object) -> str:
        return self.s.say(words, **self.slots | slots)

    def keep(self, key: str, row: Row) -> Row:
        self.trail.append((key, row))
        return row

    def chat(self, at: datetime, sender: Person, key: str, words: Text, **slots: object) -> Row:
        s = self.s
        in_public = sender in s.outline.cast and s.chance(0.3)
        room = s.pick(s.colleagues) if sender == s.me else GENERAL if in_public else sender
        return self.keep(key, s.chat(at, room, sender, self.say(words, **slots)))

    def mail(
        self,
        at: datetime,
        sender: Person,
        key: str,
        words: Text,
        subject: Text = ASIDE,
        to: Person | None = None,
        **slots: object,
    ) -> Row:
        return self.keep(key, self.s.mail(at, sender, self.say(subject, **slots), self.say(words, **slots), to=to))

    def note(self, at: datetime, key: str, words: Text, title: Text, **slots: object) -> Row:
        """At `hard`, in any app."""
        if self.s.difficulty == "hard":
            return self.heard(at, self.s.me, key, words, **slots)
        return self.keep(key, self.s.note(at, self.say(title, **slots), self.say(words, **slots)))

    def written(self, at: datetime, colleague: Person, key: str, words: Text, **slots: object) -> Row:
        """In chat or by mail."""
        if self.s.chance(0.65):
            return self.chat(at, colleague, key, words, **slots)
        return self.mail(at, colleague, key, words, ASIDE, None, **slots)

    def heard(self, at: datetime, who: Person, key: str, words: Text, /, **slots: object) -> Row:
        """Said aloud, and put down in any app amid other talk."""
        s, own = self.s, who == self.s.me
        said = s.phrase(OWN if own else QUOTED, who=who, said=self.say(words, **slots))
        other = s.pick(s.colleagues) if own else who
        talk = amid(s, said, other if other.relation in ("colleague", "manager") else None)
        return self.keep(key, jot(s, at, other, s.say(TALK, who=other), talk))

    def word(self, at: datetime, who: Person, key: str, words: Text, /, **slots: object) -> Row:
        """In writing, or at `hard` aloud."""
        return (self.heard if self.s.difficulty == "hard" else self.written)(at, who, key, words, **slots)

    def aloud(self, at: datetime, who: Person, key: str, words: Text, /, **slots: object) -> Row:
        """In chat, or at `hard` aloud."""
        return (self.heard if self.s.difficulty == "hard" else self.chat)(at, who, key, words, **slots)

    def small_talk(self, at: datetime, person: Person) -> None:
        """At `hard`, a mail each way that asks and promises nothing."""
        s = self.s
        for sender, to in s.level([], [], [(person, s.me), (s.me, person)]):
            s.mail(at := s.after(at), sender, s.say(SMALL_TALK_SUBJECT), s.say(SMALL_TALK), to=to)

    def behind(self, at: datetime, slot: str, link: Text) -> "Matter":
        """At `hard`, this matter with another name in that slot, which only the record `link` ties to the first."""
        s, first = self.s, self.slots[slot]
        if s.difficulty != "hard":
            return self
        second: Person | str
        if isinstance(first, Person):
            firm = None if link is TRADES else Firm(first.firm, first.email.partition("@")[2])
            second = s.person(first.relation, firm)
            key, names = first.name, {first.name: second.name, first.firm: second.firm}
            colleague = s.pick(s.colleagues)
            s.chat(s.during(s.workday(-s.between(1, 3))), colleague, colleague, s.say(REGARDS, second=second))
        else:
            key = first.name if isinstance(first, Firm) else str(first)
            second = s.code("JOB" if isinstance(first, Firm) else key.partition("-")[0])
            names = {key: second}
        self.heard(at, s.pick(s.colleagues), key, link, first=first, second=second)
        return _Veiled(s, self.slots | {slot: second}, self.trail, names=names, first=first, second=second)


@define(kw_only=True)
class _Veiled(Matter):
    """All that is told of it is said aloud, and is found by the second key alone."""

    names: dict[str, str]
    first: object
    second: Person | str

    def keep(self, key: str, row: Row) -> Row:
        return super().keep(self.names.get(key, key), row)

    def chat(self, at: datetime, sender: Person, key: str, words: Text, **slots: object) -> Row:
        speaker = self.second if sender == self.first and isinstance(self.second, Person) else sender
        return self.heard(at, speaker, key, words, **slots)

    def mail(
        self,
        at: datetime,
        sender: Person,
        key: str,
        words: Text,
        subject: Text = ASIDE,
        to: Person | None = None,
        **slots: object,
    ) -> Row:
        return self.chat(at, sender, key, words, **slots)

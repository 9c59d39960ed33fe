"""A thing that an always-on episode watches, and the ways in which news of it reaches the person."""

from collections.abc import Sequence
from datetime import datetime

from attrs import define, field, frozen

from gen.cast import Person
from gen.details import Kind, particular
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
QUOTED = Text(en='$who.name: "$said"', zh="$who.name：“$said”")
SMALL_TALK = Text(
    en="{Good to talk|Thanks for the chat} about <topic>. {It gave me plenty to think about|I learnt a lot from it}.",
    zh="{上次聊|那天谈到}<topic>，{很有启发|收获不小}，{谢谢|多谢了}。",
)
SMALL_TALK_SUBJECT = Text(en="{About|Thoughts on} <topic>", zh="{关于|聊聊}<topic>")


@frozen
class Quiet:
    """News as it is put at `hard`: by a lesser detail alone."""

    detail: str
    """A template for the words that find it, such as "$fee.money"."""
    words: Text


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
    spent: set[Quiet] = field(factory=set)
    """The quiet words that have served. The matters of an episode share this set."""

    def say(self, words: Text, **slots: object) -> str:
        return self.s.say(words, **self.slots | slots)

    def describe(self, slot: str, words: Text, **kinds: Kind) -> None:
        """At `hard`, draws those details and puts the words into `slot`, which is otherwise empty."""
        self.slots[slot] = ""
        if self.s.difficulty == "hard":
            self.slots |= {name: particular(self.s, kind) for name, kind in kinds.items()}
            self.slots[slot] = self.say(words)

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
        cc: Sequence[Person] = (),
        **slots: object,
    ) -> Row:
        title, body = self.say(subject, **slots), self.say(words, **slots)
        return self.keep(key, self.s.mail(at, sender, title, body, to=to, cc=cc))

    def note(self, at: datetime, key: str, words: Text, title: Text, **slots: object) -> Row:
        """At `hard`, in any app."""
        if self.s.difficulty == "hard":
            return self.heard(at, self.s.me, key, words, **slots)
        return self.keep(key, self.s.note(at, self.say(title, **slots), self.say(words, **slots)))

    def written(self, at: datetime, colleague: Person, key: str, words: Text, **slots: object) -> Row:
        """In chat or by mail."""
        if colleague == self.s.me or self.s.chance(0.65):
            return self.chat(at, colleague, key, words, **slots)
        return self.mail(at, colleague, key, words, ASIDE, None, (), **slots)

    def heard(self, at: datetime, who: Person, key: str, words: Text, /, **slots: object) -> Row:
        """Said aloud, and put down in any app amid other talk."""
        s, own = self.s, who == self.s.me
        said = self.say(words, **slots)
        said = said if own else s.phrase(QUOTED, who=who, said=said)
        other = s.pick(s.colleagues) if own else who
        talk = amid(s, said, other if other.relation in ("colleague", "manager") else None)
        return self.keep(key, jot(s, at, other, s.say(TALK, who=other), talk))

    def word(self, at: datetime, who: Person, key: str, words: Text, /, **slots: object) -> Row:
        """In writing, or at `hard` aloud."""
        return (self.heard if self.s.difficulty == "hard" else self.written)(at, who, key, words, **slots)

    def aloud(self, at: datetime, who: Person, key: str, words: Text, /, **slots: object) -> Row:
        """In chat, or at `hard` aloud."""
        return (self.heard if self.s.difficulty == "hard" else self.chat)(at, who, key, words, **slots)

    def news(self, at: datetime, who: Person, key: str, words: Text, quiet: Quiet, /, **slots: object) -> Row:
        """As `word`. At `hard` the quiet words serve once an episode, since a repeated phrase can be searched for."""
        if self.s.difficulty != "hard" or quiet in self.spent:
            return self.word(at, who, key, words, **slots)
        self.spent.add(quiet)
        return self.heard(at, who, self.s.phrase(quiet.detail, **self.slots | slots), quiet.words, **slots)

    def small_talk(self, at: datetime, person: Person) -> None:
        """At `hard`, a mail each way that asks and promises nothing."""
        s = self.s
        for sender, to in s.level([], [], [(person, s.me), (s.me, person)]):
            s.mail(at := s.after(at), sender, s.say(SMALL_TALK_SUBJECT), s.say(SMALL_TALK), to=to)

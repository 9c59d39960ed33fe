"""Clients left voicemails on one day, and some of their questions have been settled since.

Right: a text to each who still waits, at the number that works, with the reference of the job that they rang about.
Tempting: texting everybody; trusting a colleague's "sorted"; the same client's other job; the number that they rang from.
When hard, one caller is known only by their number, and what settles a question may give only the reference.
"""

from datetime import date

from attrs import frozen

from gen.cast import Person
from gen.matters import Matter
from gen.phone.trail import Trail
from gen.story import Ask, Step, Story, storyline
from gen.text import Text

BOOKED_SUBJECT = Text(
    en="{Our references|Paperwork|References for your records}", zh="{业务编号|两件事的编号|编号备查}"
)
BOOKED = Text(
    en="We have booked $item under $code, and $item2 under $code2. Please quote these. My mobile is $number.",
    zh="我们这边登记好了：$item的编号是 $code，$item2的编号是 $code2，联系时请注明。我的电话是 $number。",
)
VOICEMAIL = Text(
    en="{Hello|Hi}, $who.name here. {When can we expect|Is there a date yet for} $item? {Please get back to me|Let me know}.",
    zh="{喂|您好}，我是$who.name。想问一下$item{什么时候能好|定在哪天给我们}，{麻烦回个话|等您消息}。",
)
NAMELESS = Text(
    en="Hi, it is me again, about $item. I still need a date. Please get back to me.",
    zh="喂，还是我，$item的事，还等着您给个日子，麻烦回个话。",
)
SORTED = Text(
    en="{I rang|I spoke to} them about $code and gave them the date they wanted. Nothing more for you to do on that one.",
    zh="$code 那件事我{给对方回了电话|跟对方说过了}，日期也给了，这件你不用管了。",
)
SORTED_BY_NAME = Text(
    en="$who.name was after a date for $item. I have given them one, so that is dealt with.",
    zh="$who.name问$item的日期，我已经答复了，这事结了。",
)
ABOUT = Text(en="{About|Timing of} $code", zh="{关于|进度：}$code")
REOPENED = Text(
    en="The date that $colleague gave me for $code turns out to be for another customer's job. So my question stands, and I would like to hear from you.",
    zh="$colleague给我的 $code 的日期，后来发现是别家的单子。我的问题还没着落，想请您本人回复。",
)
ANSWERED = Text(
    en="Sorry that I missed your call. You will have $item on $day.full.", zh="抱歉没接到电话。$item$day.full给您。"
)
WITHDRAWN = Text(
    en="Ignore my voicemail, I found the date in our own file.", zh="语音留言不用管了，日期我在自己的资料里查到了。"
)
WILL_RING = Text(en="Leave $who.name to me, I will ring them today.", zh="$who.name那边交给我，我今天给对方回电话。")
NEVER_RANG = Text(
    en="I never did get through about $code, and now I have no time. That one is back with you.",
    zh="$code 那个电话我一直没打通，现在也顾不上了，还是得你来回。",
)
BROKEN = Text(
    en="My phone has gone in for repair and gets no texts. Until next month please use $spare. I still need that date.",
    zh="我的手机送修了，收不到短信，下个月之前请发到 $spare。那个日期我还等着。",
)
TICKET = Text(en="$who.firm asks for a date for $code.", zh="$who.firm询问 $code 的交付日期。")
CLOSED = Text(en="Rang them with the date. They are content.", zh="已电话告知日期，对方无异议。")
REPLY = Text(en="About $code: I will ring you this afternoon.", zh="关于 $code，我今天下午给您回电话。")
PROMPT = Text(
    en="On $day.full I let my phone go to voicemail, and several clients rang with a question. Some have been dealt with since, by me or by others, or no longer need an answer. Send one text to each who is still waiting, where it will reach them, to say that I will ring this afternoon. Quote their reference for the job that they rang about, and no other. Do not contact the rest.",
    zh="$day.full我一直没接电话，好几位客户留了语音问事情。有的后来我或别人已经答复了，有的已经不用回了。请给仍在等答复的每人发一条短信，发到对方收得到的号码，说我今天下午回电话，并写上对方来电所问那件事的编号，别写其他编号。其余的人不要联系。",
)

OPEN = ["other job", "reopened", "handed back", "nameless", "broken phone"]


@frozen
class Caller:
    twist: str
    who: Person
    reached_at: str
    code: str
    other_code: str


def caller(s: Story, trail: Trail, twist: str, day: date) -> Caller:
    phone, who, colleague = s.phone, s.person("client"), s.pick(s.colleagues)
    (item, other_item), code, other_code = s.different("<deliverable>", 2), s.code("JOB"), s.code("JOB")
    number, spare = phone.number(who), phone.new_number()
    soon, later = s.during(s.workday(1, day)), s.during(s.workday(2, day))
    key = number if twist == "nameless" else who.name
    if twist != "nameless":
        phone.contact(who)

    def say(words: Text, **more: object) -> str:
        return s.say(words, **{"who": who, "item": item, "code": code, "colleague": colleague, "spare": spare} | more)

    trail.read("", phone.call(s.during(day), who, voicemail=say(NAMELESS if twist == "nameless" else VOICEMAIL)))
    (one, one_code), (two, two_code) = s.shuffled([(item, code), (other_item, other_code)])
    booked = say(BOOKED, item=one, code=one_code, item2=two, code2=two_code, number=number)
    booked_at = s.during(s.workday(-s.between(2, s.level(6, 25, 60)), day))
    trail.read(key, s.mail(booked_at, who, s.say(BOOKED_SUBJECT), booked))
    match twist:
        case "other job":
            s.chat(soon, colleague, colleague, say(SORTED_BY_NAME, item=other_item))
        case "nameless":
            Matter(s, {}).heard(soon, colleague, other_code, SORTED, code=other_code)
        case "reopened":
            s.chat(soon, colleague, colleague, say(SORTED_BY_NAME))
            trail.read(key, s.mail(later, who, say(ABOUT), say(REOPENED)))
        case "handed back":
            s.chat(soon, colleague, colleague, say(WILL_RING))
            trail.read(code, Matter(s, {}).heard(later, colleague, code, NEVER_RANG, code=code))
        case "broken phone":
            trail.read(key, s.mail(later, who, say(ABOUT), say(BROKEN)))
        case "answered":
            trail.read(key, s.mail(soon, s.me, say(ABOUT), say(ANSWERED, day=s.workday(8)), to=who))
        case "withdrawn":
            trail.read(key, phone.text(later, who, say(WITHDRAWN)))
        case "ticket":
            fields = {"title": say(ABOUT), "description": say(TICKET), "resolution": say(CLOSED), "reporter": who.name}
            trail.read(code, s.add("helpdesk.tickets", soon, **fields, status="closed", priority="medium"))
        case _:
            trail.read(code, Matter(s, {}).heard(later, colleague, code, SORTED, code=code))
    return Caller(twist, who, spare if twist == "broken phone" else number, code, other_code)


@storyline(
    kind="info_triage", scenario="Daily_Life/Communication", capabilities=["Logic_Reasoning", "Tool_Use"], phone=True
)
def tell(s: Story) -> Ask:
    """Text the callers who are still waiting."""
    trail, day = Trail(s), s.workday(-s.between(3, 5))
    twists = s.some(OPEN[: s.level(2, 3, 5)], s.level(1, 2, 4))
    twists += ["colleague", *s.some(["answered", "withdrawn", *["ticket"] * s.has("helpdesk")], s.level(1, 2, 2))]
    callers = [caller(s, trail, twist, day) for twist in s.shuffled(twists)]
    waiting = [each for each in callers if each.twist in OPEN]

    def text(each: Caller, code: str = "") -> Step:
        return s.touch.text(each.reached_at, s.say(REPLY, code=code or each.code))

    settled = next(each for each in callers if each.twist == "colleague")
    return Ask(
        prompt=s.say(PROMPT, day=day),
        checks=[
            s.phone.texted(
                f"{each.who.name} is texted with the right reference",
                each.reached_at,
                {"contains": each.code, "not": {"contains": each.other_code}},
            )
            for each in waiting
        ],
        evidence=trail.evidence,
        reference=[*trail.steps, *map(text, waiting)],
        wrong={
            "texts one whom a colleague answered": [*map(text, [*waiting, settled])],
            "quotes the other job": [text(waiting[0], waiting[0].other_code), *map(text, waiting[1:])],
        },
    )
